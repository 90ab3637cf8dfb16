"""A picture on the clipboard."""

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication

from workbench.export.figures.pictures import Png

DONE = "The picture is on the clipboard."


def put(picture: Png) -> None:
    """In both forms, since Qt refuses to decode a large picture and is slow to encode one."""
    data = QMimeData()
    data.setImageData(picture.image)
    data.setData("image/png", picture.file)
    QGuiApplication.clipboard().setMimeData(data)
