"""Breaking plain text into lines, in any script."""

from collections.abc import Iterator
from itertools import islice

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetricsF, QTextLayout, QTextOption

_WIDEST_LINE = 600  # characters; bounds the work on a text that is mostly cut off


def wrapped(text: str, font: QFont, width: float, most: int = 200) -> list[str]:
    """The text wrapped into at most `most` lines, ending in an ellipsis if there was more."""
    lines = list(islice(_lines(text[: most * _WIDEST_LINE], font, width), most + 1))
    if len(lines) > most:
        rest = f"{lines[-2]} {lines.pop()}…"
        lines[-1] = QFontMetricsF(font).elidedText(rest, Qt.TextElideMode.ElideRight, width)
    return lines


def _lines(text: str, font: QFont, width: float) -> Iterator[str]:
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    for paragraph in text.expandtabs(4).splitlines():
        units = paragraph.encode("utf-16-le", "replace")  # Qt counts in UTF-16
        layout = QTextLayout(paragraph, font)
        layout.setTextOption(option)
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width)
            start = 2 * line.textStart()
            yield units[start : start + 2 * line.textLength()].decode("utf-16-le").rstrip()
        layout.endLayout()
