"""A picture on the clipboard."""

from PySide6.QtGui import QGuiApplication, QImage

DONE = "The picture is on the clipboard."


def put(picture: bytes) -> None:
    QGuiApplication.clipboard().setImage(QImage.fromData(picture))
