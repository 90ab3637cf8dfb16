"""The painters' work as small pieces of SVG, which share their styles, letters and shapes."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import groupby
from typing import TypeAlias
from xml.etree import ElementTree

from PySide6.QtCore import QBuffer, QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtSvg import QSvgGenerator

from solvers.core.control import Control
from workbench.export.figures.svg_lettering import LetteringPainter, Letters
from workbench.painting import draw
from workbench.painting.theme import DARK, FIGURE_THEMES, LIGHT, Theme

Themed: TypeAlias = Callable[[QPainter, Theme], None]

# Empty cells are tinted as in the window, so that a white or a black square shows on them.
THEMES = {
    "light": replace(FIGURE_THEMES["light"], slot=LIGHT.slot),
    "dark": replace(FIGURE_THEMES["dark"], slot=DARK.slot, line=QColor("#737c8e")),
}

_DECIMAL = re.compile(r"-?\d+\.\d+(?:e[-+]?\d+)?|-?\d+e[-+]?\d+")
_UNMOVED = "matrix(1,0,0,1,0,0)"
_STYLE = ("fill", "stroke", "opacity")


class Art:
    """Draws the pictures of one page. They need its `styles` and `definitions` to be seen."""

    def __init__(self, control: Control, prefix: str = "a") -> None:
        self._control, self._prefix = control, prefix
        self._letters = Letters(f"{prefix}l")
        self._others = 0
        self._styles: dict[str, str] = {}
        self._shared: dict[tuple[str, str], str] = {}  # the id of each tag with its content

    def another(self) -> "Art":
        """One for pictures that the page keeps sealed. No two on a page share a name."""
        self._others += 1
        return Art(self._control, prefix=f"z{self._others}z")

    @property
    def styles(self) -> str:
        return "\n".join(f".{name}{{{style}}}" for style, name in self._styles.items())

    @property
    def definitions(self) -> str:
        shared = (f'<{tag} id="{name}"{rest}' for (tag, rest), name in self._shared.items())
        return _rounded(self._letters.definitions) + "\n".join(shared)

    def has_letters(self, drawing: str) -> bool:
        return f'"#{self._prefix}l' in drawing

    def sprite(self, drawing: str) -> str:
        """The id by which a drawing can be used any number of times."""
        return self._share("g", f">{drawing}</g>")

    def in_both_themes(self, paint: Themed, bounds: QRectF) -> str:
        """The drawing twice over, of which the style sheet shows the one that suits the reader."""
        drawn = {name: self.drawn(paint, bounds, theme) for name, theme in THEMES.items()}
        return "".join(f'<g class="{name}">{each}</g>' for name, each in drawn.items() if each)

    def drawn(self, paint: Themed, bounds: QRectF, theme: Theme) -> str:
        """What `paint` draws, in the units of the scene."""
        buffer, generator = QBuffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
        whole = draw.grown(bounds, draw.CELL).toAlignedRect()
        generator.setOutputDevice(buffer)
        generator.setSize(whole.size())
        painter = LetteringPainter(generator, self._control, self._letters)
        with painter:
            painter.setWindow(whole)
            painter.setViewport(whole)
            paint(painter, theme)
        svg = ElementTree.fromstring(painter.lettered(bytes(buffer.data().data()).decode()))
        # Qt opens a group at every change of pen, whether or not anything is drawn with it.
        marks = (mark for group in svg[-1] for mark in self._marks(group))
        runs = groupby(marks, key=lambda mark: mark[0])
        return "".join(f"<g {head}>{''.join(shape for _, shape in run)}</g>" for head, run in runs)

    def _marks(self, group: ElementTree.Element) -> Iterator[tuple[str, str]]:
        """Each shape of one of Qt's groups, with the attributes of the group that it needs."""
        moved = group.get("transform", _UNMOVED)
        transform = "" if moved == _UNMOVED else f' transform="{_rounded(moved)}"'
        for child in group:
            is_text = _tag(child) == "g"
            head = f'class="{self._style(group.attrib | (child.attrib if is_text else {}))}"'
            for shape in child if is_text else [child]:
                yield head + transform, self._shape(shape)

    def _style(self, attributes: dict[str, str]) -> str:
        kept = (f"{name}:{value}" for name, value in attributes.items() if name.startswith(_STYLE))
        return self._styles.setdefault(";".join(kept), f"{self._prefix}{len(self._styles)}")

    def _shape(self, shape: ElementTree.Element) -> str:
        named = ((name.rpartition("}")[2], value) for name, value in shape.attrib.items())
        rest = "".join(f' {name}="{value}"' for name, value in named if name != "vector-effect")
        rest = _rounded(rest.replace(' fill-rule="nonzero"', "")) + "/>"
        if _tag(shape) == "path":  # Most paths come again, as an outline or in the other theme.
            return f'<use href="#{self._share("path", rest)}"/>'
        return f"<{_tag(shape)}{rest}"

    def _share(self, tag: str, rest: str) -> str:
        return self._shared.setdefault((tag, rest), f"{self._prefix}s{len(self._shared)}")


def view_box(rect: QRectF) -> str:
    return " ".join(f"{each:.1f}" for each in (rect.x(), rect.y(), rect.width(), rect.height()))


def _tag(element: ElementTree.Element) -> str:
    return element.tag.rpartition("}")[2]


def _rounded(text: str) -> str:
    """The text with its numbers no finer than can be seen. A small one may be a scale."""

    def shorter(found: re.Match[str]) -> str:
        number = float(found[0])
        return f"{round(number, 1 if abs(number) >= 10 else 3):g}"

    return _DECIMAL.sub(shorter, text)
