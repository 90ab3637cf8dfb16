"""Text in an SVG as outlines, so that it needs no font, with each letter's outline stored once."""

import re
from typing import Any

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPaintDevice, QPainterPath, QRawFont, QTextLayout, QTextOption

from solvers.core.control import Control
from workbench.export.figures.stoppable import StoppablePainter

_STAND_IN = re.compile(r"<text\b([^>]*)>\s*(\d+)\s*</text>")
_FILL = re.compile(r'\bfill(?:-opacity)?="[^"]*"')
_COMMANDS = {
    QPainterPath.ElementType.MoveToElement: "M",
    QPainterPath.ElementType.LineToElement: "L",
    QPainterPath.ElementType.CurveToElement: "C",
    QPainterPath.ElementType.CurveToDataElement: " ",
}


class Letters:
    """The outlines of the letters used so far, which several drawings of one file can share."""

    def __init__(self, prefix: str = "letter") -> None:
        self._prefix = prefix
        self._names: dict[tuple[object, ...], str] = {}
        self._outlines: dict[str, str] = {}  # the path data of each, by its id

    def name(self, font: QRawFont, face: tuple[object, ...], glyph: int) -> str:
        """The id of a glyph's outline, which is stored on first use; empty for a space."""
        if (key := (*face, glyph)) not in self._names:
            outline = _path_data(font.pathForGlyph(glyph))
            self._names[key] = f"{self._prefix}{len(self._outlines)}" if outline else ""
            if outline:
                self._outlines[self._names[key]] = outline
        return self._names[key]

    @property
    def definitions(self) -> str:
        return "".join(f'<path id="{name}" d="{d}"/>\n' for name, d in self._outlines.items())


class LetteringPainter(StoppablePainter):
    """A painter that has Qt write a number for each line, in its colour and transform.

    `lettered` then exchanges the numbers for the letters.
    """

    def __init__(self, device: QPaintDevice, control: Control, letters: Letters) -> None:
        super().__init__(device, control)
        self._lines: list[str] = []
        self._letters = letters

    def drawText(self, start: QPointF, words: str) -> None:  # type: ignore[override]
        super().drawText(start, str(len(self._lines)))
        layout, unwrapped = QTextLayout(words, self.font()), QTextOption()
        unwrapped.setWrapMode(QTextOption.WrapMode.NoWrap)
        layout.setTextOption(unwrapped)
        layout.beginLayout()
        line = layout.createLine()
        layout.endLayout()
        corner, letters = start - QPointF(0, line.ascent()), []
        for run in layout.glyphRuns():
            font = run.rawFont()
            face = font.familyName(), font.styleName(), font.weight(), font.pixelSize()
            for glyph, at in zip(run.glyphIndexes(), run.positions(), strict=True):
                x, y = (corner + at).toTuple()
                if name := self._letters.name(font, face, glyph):
                    letters.append(f'<use xlink:href="#{name}" x="{x:.2f}" y="{y:.2f}"/>')
        self._lines.append("".join(letters))

    def lettered(self, drawing: str) -> str:
        def line(found: re.Match[str]) -> str:
            fill = " ".join(_FILL.findall(found[1]))
            return f'<g {fill} stroke="none" fill-rule="nonzero">{self._lines[int(found[2])]}</g>'

        return _STAND_IN.sub(line, drawing)


def _path_data(path: QPainterPath) -> str:
    elements: list[Any] = [path.elementAt(index) for index in range(path.elementCount())]
    drawn = "".join(f"{_COMMANDS[each.type]}{each.x:.2f},{each.y:.2f}" for each in elements)
    return "" if path.isEmpty() else drawn
