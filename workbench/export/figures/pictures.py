"""A figure as an image, a PNG or an SVG."""

import re
from collections.abc import Sequence
from html import escape
from typing import Any, NamedTuple

from PIL import Image
from PySide6.QtCore import QBuffer, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtSvg import QSvgGenerator

from solvers.core.control import Control
from solvers.core.errors import PuzzleError
from solvers.formats import png, puzzle_file
from workbench.export.figures.drawing import Drawing, Paint, Problems
from workbench.export.figures.sheet import still_drawing
from workbench.export.figures.stoppable import StoppableBuffer, StoppablePainter
from workbench.export.figures.svg_lettering import LetteringPainter, Letters
from workbench.export.item import ExportItem
from workbench.export.options import ExportOptions

MAX_SIDE = 16_384
MAX_MEGAPIXELS = 100
_SCREEN_DPI = 96
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


class Png(NamedTuple):
    image: QImage
    file: bytes
    paper: QColor  # what a transparent picture is drawn for
    problems: Problems


def refuse_oversize(width: int, height: int = 1, megapixels: int = MAX_MEGAPIXELS) -> None:
    size = f"{width:,} by {height:,} pixels" if height > 1 else f"{width:,} pixels wide"
    if max(width, height) > MAX_SIDE:
        raise PuzzleError(f"The picture would be {size}; the limit is {MAX_SIDE:,} a side.")
    if width * height > megapixels * 1_000_000:
        raise PuzzleError(f"The picture would be {size}; the limit is {megapixels} megapixels.")


def render(
    figure: Drawing, width: int, transparent: bool = False, paint: Paint | None = None
) -> QImage:
    refuse_oversize(width, figure.height_at(width))
    # Always with an alpha channel, or Qt would smooth text for one screen's coloured subpixels.
    image = QImage(width, figure.height_at(width), QImage.Format.Format_ARGB32_Premultiplied)
    if image.isNull():
        raise PuzzleError("There is not enough memory for a picture of this size.")
    image.fill(Qt.GlobalColor.transparent if transparent else figure.theme.paper)
    with StoppablePainter(image, figure.control) as painter:
        figure.paint_at(painter, width, paint)
    return image


def encode_png(image: QImage, control: Control, dpi: int = _SCREEN_DPI) -> bytes:
    """Encode a PNG with Pillow, as Qt's writer cannot be stopped. Converts `image` in place."""
    mode = "RGBA" if image.hasAlphaChannel() else "RGB"
    image.convertTo(
        QImage.Format.Format_RGBA8888 if mode == "RGBA" else QImage.Format.Format_RGB888
    )
    control.check()
    size, buffer = (image.width(), image.height()), StoppableBuffer(control)
    bits: Any = image.constBits()
    pixels = Image.frombuffer(mode, size, bits, "raw", mode, image.bytesPerLine(), 1)
    pixels.save(buffer, "png", dpi=(dpi, dpi))
    return buffer.getvalue()


def png_of(items: Sequence[ExportItem], options: ExportOptions, control: Control) -> Png:
    figure = still_drawing(items, options, control)
    image = render(figure, options.width, options.transparent)
    if not options.transparent:
        image.convertTo(QImage.Format.Format_RGB32)
    file = encode_png(image, control, options.dpi if options.unit == "mm" else _SCREEN_DPI)
    if options.embed and len(items) == 1:
        carried = items[0].carried(figure.frame, options)
        file = png.carrying(file, puzzle_file.dumps_quickly(carried))
    return Png(image, file, figure.theme.paper, figure.problems)


def svg_file(figure: Drawing, title: str, options: ExportOptions, control: Control) -> bytes:
    width, height = options.width, figure.height_at(options.width)
    refuse_oversize(width, height)
    buffer, generator = QBuffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
    generator.setOutputDevice(buffer)
    generator.setSize(QSize(width, height))
    generator.setViewBox(QRectF(0, 0, width, height))
    letters = Letters()
    painter = LetteringPainter(generator, control, letters)
    with painter:
        if not options.transparent:
            painter.fillRect(QRectF(0, 0, width, height), figure.theme.paper)
        figure.paint_at(painter, width)
    drawing = bytes(buffer.data().data()).decode()
    # Qt's own head gives every size in millimetres, and describes the file as "Generated with Qt".
    size = f'width="{width}" height="{height}"'
    if options.unit == "mm":
        high = options.millimetres * height / width
        size = f'width="{options.millimetres}mm" height="{high:.2f}mm"'
    title = escape(_NOT_IN_XML.sub(" ", title)) if options.title else ""
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'version="1.1" {size} viewBox="0 0 {width} {height}">\n<title>{title}</title>\n'
        f"<defs>\n{letters.definitions}</defs>\n"
        f"{painter.lettered(drawing[drawing.index('<defs') :])}"
    ).encode()
