"""A picture on the clipboard."""

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication

from workbench.export.figures.pictures import Png

DONE = "The picture is on the clipboard."


def put(picture: Png) -> None:
    """Copy both image and PNG file: Qt will not decode a large picture, and encodes slowly."""
    data = QMimeData()
    data.setImageData(picture.image)
    data.setData("image/png", picture.file)
    QGuiApplication.clipboard().setMimeData(data)
