"""Strips, as the application sees them."""

from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from solvers.core.results import Outcome
from solvers.strips.checker import shown_number
from solvers.strips.model import Largest, Marks, Number, Picture, Placement, Puzzle, StripsDocument
from workbench.editing.piece_editor import CONTROLS
from workbench.family.view import Cutout, View, about_pins
from workbench.painting import draw
from workbench.painting.frame import Frame, Show
from workbench.painting.surface import AnnotationSurface
from workbench.painting.theme import Theme
from workbench.strips.game import StripsGame
from workbench.strips.painting.painter import paint, paint_flights
from workbench.strips.painting.scene import StripsFrame, StripsScene, StripsScreen, surface_of
from workbench.strips.painting.strip import BODY, paint_strip

if TYPE_CHECKING:
    from workbench.desk.desk import Desk
    from workbench.editing.editor import Editor

_SQUARE_MILLIMETRES = 15


class StripsView(View[Puzzle, Placement, Marks]):
    rules = (
        "Each strip has five squares, black or white. Lay all the strips on a board five squares "
        "high, upright or flat and either way round, without overlap.\n\n"
        "The board must show a number. Digits are three squares wide, with one white column "
        "between them, so 3, 7, 11 or 15 strips show 1, 2, 3 or 4 digits, and 47 strips show 12. "
        "A number of several digits may not begin with 0.\n\n"
        "The goal is the largest number, the smallest, one given number, or a painted picture. "
        "Pinned strips stay where they are. The ten digits are drawn under the board."
    )
    first_step = (
        "Click the squares of the strips to paint them black, or make a puzzle from a number."
    )
    controls = (
        *CONTROLS,
        ("Design: click or sweep", "Paint the squares of a strip, or of the picture"),
        ("Design: drag a strip's letter", "Move it to another place in the list"),
        ("Design: arrow keys, then Space", "Change the colour of a square; Shift+arrow sweeps"),
        ("Design: X or full stop", "Paint the square black or white, and go on to the next"),
    )
    has_overlay = True
    marks = ("verdicts", "goal", "chart")
    true_scale = _SQUARE_MILLIMETRES / draw.CELL

    def bounds(self, frame: StripsFrame) -> QRectF:
        return draw.grown(StripsScene(frame).bounds, 1)

    def paint(self, painter: QPainter, frame: StripsFrame, theme: Theme) -> None:
        paint(painter, frame, theme)

    def paint_flights(self, painter: QPainter, frame: StripsFrame, theme: Theme) -> None:
        paint_flights(painter, frame, theme)

    def tray_rect(self, frame: StripsFrame) -> QRectF:
        scene = StripsScene(frame)
        return scene.tray if scene.has_tray else QRectF()

    def surface(self, frame: StripsFrame) -> AnnotationSurface:
        return surface_of(frame)

    def legend(self, frame: StripsFrame) -> tuple[str, ...]:
        found = []
        if frame.document.puzzle.pins:
            found.append(about_pins(frame))
            found += ["Their grey squares count as white"] if frame.show.figure else []
        if frame.screen_as(StripsScreen).recolour:
            found.append("A small square shows the colour that a square would need")
        return tuple(found)

    def has_chart(self, frame: StripsFrame) -> bool:
        return StripsScene(frame).has_chart

    def caption(self, document: StripsDocument, outcome: Outcome[Placement]) -> str:
        """The best number. Where the goal is given, the picture is the whole answer."""
        return "" if isinstance(document.puzzle.goal, Number | Picture) else outcome.message

    def game(self, frame: StripsFrame) -> StripsGame:
        return StripsGame(frame)

    def wanted(self, document: StripsDocument) -> str:
        return (
            f"The {'largest' if isinstance(document.puzzle.goal, Largest) else 'smallest'} number"
        )

    def editor(self, desk: "Desk[Puzzle, Placement, Marks]") -> "Editor[Puzzle, Placement, Marks]":
        from workbench.strips.editor import StripsEditor

        return StripsEditor(desk)

    def cutouts(self, document: StripsDocument) -> list[Cutout]:
        pinned = {pin.strip for pin in document.puzzle.pins}
        return [
            Cutout(draw.grown(BODY, 1), _SQUARE_MILLIMETRES / draw.CELL, partial(_cutout, strip))
            for index, strip in enumerate(document.puzzle.strips)
            if index not in pinned
        ]

    def cover(self, document: StripsDocument) -> StripsFrame:
        """The cover picture: the strips side by side as they come, or else the goal's picture."""
        puzzle = document.puzzle
        free = replace(puzzle, pins=())
        count = 0 if isinstance(puzzle.goal, Picture) else min(len(puzzle.strips), puzzle.width)
        jumble = tuple(Placement(strip, 0, strip, True) for strip in range(count))
        if shown_number(free, jumble):
            jumble = ()
        shown = replace(document, puzzle=free, arrangement=jumble, marks=Marks())
        return Frame(
            shown, Show(values=False, chart=False, tray=False, mistakes=False, answers=False)
        )


def _cutout(strip: str, painter: QPainter, theme: Theme) -> None:
    paint_strip(painter, strip, theme)


VIEW = StripsView()
