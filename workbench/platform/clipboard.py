"""Pictures on the clipboard, where each system has its own name for a PNG file."""

import re
import sys

from PySide6.QtCore import QBuffer, QMimeData
from PySide6.QtGui import QColor, QGuiApplication, QImage, QImageWriter, QPainter, QPixmap

DONE = "The picture is on the clipboard."
# Windows' own comes first. Asked for the other, Qt would encode the bitmap and lose the puzzle.
_PNG_FORMATS = ('application/x-qt-windows-mime;value="PNG"', "image/png")
_ADDRESS = re.compile(r"\s*(https?|data|blob):\S+\s*")


def put_picture(image: QImage, png_file: bytes, paper: QColor) -> None:
    """Copy both bitmap and PNG file: Qt will not decode a large picture, and encodes slowly."""
    data = QMimeData()
    # Programs take the transparent parts of a bitmap for black, except on macOS.
    needs_paper = image.hasAlphaChannel() and sys.platform != "darwin"
    data.setImageData(_laid_on(paper, image) if needs_paper else image)
    for name in _PNG_FORMATS:
        data.setData(name, png_file)
    QGuiApplication.clipboard().setMimeData(data)


def content_of(data: QMimeData) -> str | bytes:
    """The text, or else the picture as a file. A browser adds a picture's address as text."""
    text = data.text()
    return text if text and not _ADDRESS.fullmatch(text) else picture_in(data) or text


def picture_in(data: QMimeData) -> bytes:
    """The file as it was copied, and so with any puzzle that it carries, or else the bitmap."""
    files = (bytes(data.data(name).data()) for name in (*_PNG_FORMATS, "image/jpeg"))
    if file := next(filter(None, files), b""):
        return file
    buffer = QBuffer()
    if isinstance(bitmap := data.imageData(), QImage | QPixmap):
        QImageWriter(buffer, b"png").write(
            bitmap if isinstance(bitmap, QImage) else bitmap.toImage()
        )
    return bytes(buffer.data().data())


def kept(data: QMimeData) -> QMimeData:
    """A copy of what can be opened, which outlasts the drop that brought it."""
    copy = QMimeData()
    copy.setUrls(data.urls())
    copy.setText(data.text())
    copy.setData(_PNG_FORMATS[-1], picture_in(data))
    return copy


def _laid_on(paper: QColor, image: QImage) -> QImage:
    bitmap = QImage(image.size(), QImage.Format.Format_RGB32)
    bitmap.fill(paper)
    with QPainter(bitmap) as painter:
        painter.drawImage(0, 0, image)
    return bitmap
