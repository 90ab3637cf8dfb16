"""From Pillow's pictures to Qt's."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtGui import QImage

if TYPE_CHECKING:
    from PIL.Image import Image


def qimage_of(picture: Image) -> QImage:
    """A copy of the picture that owns its pixels, in a format that Qt draws quickly."""
    pixels = picture.convert("RGBA").tobytes()
    formats = QImage.Format
    borrowed = QImage(pixels, *picture.size, 4 * picture.width, formats.Format_RGBA8888)
    return borrowed.convertToFormat(formats.Format_ARGB32_Premultiplied)
