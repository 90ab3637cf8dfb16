"""Colours. Painters get a theme as an argument, so an export need not match the screen."""

from dataclasses import dataclass, replace
from typing import Any

from PySide6.QtGui import QColor


@dataclass(frozen=True, eq=False)
class Theme:
    name: str
    paper: QColor  # behind everything on the canvas
    board: QColor
    slot: QColor  # an empty cell of the board
    tray: QColor
    ivory: QColor  # the face of a piece
    pip: QColor  # pips and black squares: dark on ivory in every theme
    edge: QColor  # the outline of a piece
    shadow: QColor
    ink: QColor  # text on paper, board or panel
    muted: QColor  # lesser text
    line: QColor  # dividers and faint outlines
    panel: QColor  # behind widgets
    accent: QColor  # selection, ghosts and pins
    on_accent: QColor
    holds: QColor
    broken: QColor
    highlight: QColor
    given: QColor  # in a figure, a piece or a face that belongs to the puzzle
    tint: QColor  # an author's, over whatever lies there
    pencil: QColor  # an author's rings and arrows
    saves_ink: bool = False  # outline areas instead of filling them, and draw no shadows

    @property
    def is_dark(self) -> bool:
        return self.paper.lightness() < 128

    @property
    def has_shadows(self) -> bool:
        return self.shadow.alpha() > 0

    @property
    def shaded(self) -> "Theme":
        """This theme with shaded faces, for a piece that belongs to the puzzle."""
        return replace(self, ivory=self.given)


def _theme(name: str, saves_ink: bool = False, **colours: str) -> Theme:
    return Theme(name, **{key: QColor(code) for key, code in colours.items()}, saves_ink=saves_ink)


LIGHT = _theme(
    "light",
    paper="#f3f1ec",
    board="#dfdacd",
    slot="#e9e5da",
    tray="#e8e4d9",
    ivory="#fffdf6",
    pip="#1f2430",
    edge="#948d7a",
    shadow="#301f2430",
    ink="#1f2430",
    muted="#5f6672",
    line="#dcdde2",
    panel="#ffffff",
    accent="#2563c9",
    on_accent="#ffffff",
    holds="#1b7f4d",
    broken="#c22f2f",
    highlight="#d97a06",
    given="#ddd6c6",
    pencil="#a3195b",
    tint="#55ffcc00",
)
DARK = _theme(
    "dark",
    paper="#1b1e25",
    board="#454c5b",
    slot="#515969",
    tray="#383e4b",
    ivory="#efebdf",
    pip="#14171e",
    edge="#8d897d",
    shadow="#66000000",
    ink="#e9eaee",
    muted="#b0b7c4",
    line="#3c424e",
    panel="#242831",
    accent="#6ba1f7",
    on_accent="#0e1524",
    holds="#52c68b",
    broken="#ff7b72",
    highlight="#f5a233",
    given="#c2bba9",
    pencil="#f27bb0",
    tint="#55ffcc00",
)
PRINT = _theme(
    "print",
    saves_ink=True,
    paper="#ffffff",
    board="#ffffff",
    slot="#ffffff",
    tray="#ffffff",
    ivory="#ffffff",
    pip="#000000",
    edge="#000000",
    shadow="#00000000",
    ink="#000000",
    muted="#404040",
    line="#909090",
    panel="#ffffff",
    accent="#000000",
    on_accent="#ffffff",
    holds="#000000",
    broken="#000000",
    highlight="#000000",
    given="#d0d0d0",
    pencil="#000000",
    tint="#24000000",
)


def _for_figures(theme: Theme, **colours: str) -> Theme:
    """A theme's variant for figures: no shadows, and ink for the editor's blue and green."""
    changed: dict[str, Any] = {key: QColor(code) for key, code in colours.items()}
    plain = replace(theme, accent=theme.ink, holds=theme.ink, shadow=PRINT.shadow)
    return replace(plain, **changed)


THEMES = {theme.name: theme for theme in (LIGHT, DARK, PRINT)}
FIGURE_THEMES = {
    "light": _for_figures(
        LIGHT,
        paper="#ffffff",
        board="#ffffff",
        slot="#ffffff",
        tray="#ffffff",
        ivory="#ffffff",
        edge="#1f2430",
        line="#b4b7be",
        muted="#50555f",
    ),
    "dark": _for_figures(
        DARK, board="#1b1e25", slot="#1b1e25", tray="#1b1e25", edge="#5a5850", line="#596170"
    ),
    "print": PRINT,
}
_HUES = ("#7a4fd0", "#0b8792", "#c93a7c", "#5c8216", "#2f6fd0", "#a85c14", "#a03ab5", "#566580")
REGION_HUES = len(_HUES)


def faded(colour: QColor, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(colour.alphaF() * opacity)
    return result


def mixed(base: QColor, other: QColor, share: float) -> QColor:
    """`base` moved `share` of the way towards `other`."""
    return QColor.fromRgbF(
        base.redF() + (other.redF() - base.redF()) * share,
        base.greenF() + (other.greenF() - base.greenF()) * share,
        base.blueF() + (other.blueF() - base.blueF()) * share,
    )


def region_colour(index: int, theme: Theme) -> QColor:
    if theme.saves_ink:
        return theme.ink
    hue = QColor(_HUES[index % REGION_HUES])
    return mixed(hue, theme.ink, 0.28) if theme.is_dark else hue
