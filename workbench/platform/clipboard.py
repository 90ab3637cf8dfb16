"""Pictures on the clipboard, where each system has its own name for a PNG file."""

import sys

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter

DONE = "The picture is on the clipboard."
# Windows' own comes first. Asked for the other, Qt would encode the bitmap and lose the puzzle.
_PNG_FORMATS = ('application/x-qt-windows-mime;value="PNG"', "image/png")


def put_picture(image: QImage, png_file: bytes, paper: QColor) -> None:
    """Copy both bitmap and PNG file: Qt will not decode a large picture, and encodes slowly."""
    data = QMimeData()
    # Programs take the transparent parts of a bitmap for black, except on macOS.
    needs_paper = image.hasAlphaChannel() and sys.platform != "darwin"
    data.setImageData(_laid_on(paper, image) if needs_paper else image)
    for name in _PNG_FORMATS:
        data.setData(name, png_file)
    QGuiApplication.clipboard().setMimeData(data)


def png_in(data: QMimeData) -> bytes:
    """The PNG file as it was copied, and so with any puzzle that it carries."""
    files = (bytes(data.data(name).data()) for name in _PNG_FORMATS)
    return next(filter(None, files), b"")


def _laid_on(paper: QColor, image: QImage) -> QImage:
    bitmap = QImage(image.size(), QImage.Format.Format_RGB32)
    bitmap.fill(paper)
    with QPainter(bitmap) as painter:
        painter.drawImage(0, 0, image)
    return bitmap
