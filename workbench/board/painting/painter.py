"""The order in which any flat board is painted. A family paints its own part of each layer."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from PySide6.QtGui import QPainter

from solvers.board.model import FlatPlacement
from solvers.core.checks import Verdict
from solvers.rules.groups import Cell
from workbench.board.painting import highlights, regions, tags, values
from workbench.board.painting.scene import BoardScene, BoardScreen
from workbench.painting import annotations, draw
from workbench.painting.theme import Theme, region_colour


class BoardPainter(ABC):
    """Paints one frame of a flat board, layer by layer."""

    covered: Mapping[Cell, FlatPlacement]  # These are the cells that are hidden under pieces.
    leaves_gaps = False  # Whether the board shows between the pieces.
    legible = True  # Whether cells are drawn large enough for writing.

    def __init__(self, painter: QPainter, scene: BoardScene, theme: Theme) -> None:
        self.painter, self.scene, self.theme = painter, scene, theme
        self.frame, self.show = scene.frame, scene.frame.show

    def paint(self) -> None:
        self.paint_pieces()
        self.paint_marks()

    def paint_pieces(self) -> None:
        """Paints the board, and the pieces at rest on it."""
        painter, scene = self.painter, self.scene
        with draw.saved(painter):
            self.ground()
            if self.frame.underlay:
                self.frame.underlay.paint(painter)
                self.over_underlay()
            regions.under_pieces(painter, scene.regions.values(), self.theme, self.show.figure)
            if self.theme.saves_ink and self.leaves_gaps:
                regions.inked_borders(painter, scene.regions.values(), self.theme)
            if self.frame.document.annotations:
                annotations.paint(painter, self.frame, scene.surface, self.theme, "under")
            self.pieces()

    def paint_marks(self) -> None:
        """Paints all that lies over those pieces, and the tray."""
        painter, scene, frame, theme = self.painter, self.scene, self.frame, self.theme
        with draw.saved(painter):
            if theme.saves_ink and not self.leaves_gaps:
                regions.inked_borders(painter, scene.regions.values(), theme)
            elif theme.saves_ink and self.covered:
                regions.dotted_borders(painter, scene.regions.values(), theme)
            regions.over_pieces(painter, scene.regions.values(), self.covered, theme)
            screen = frame.screen_as(BoardScreen)
            if drawn := scene.plan.regions.get(screen.region or screen.pointed):
                regions.selection(painter, drawn, theme)
            if self.show.highlights:
                self._highlights()
            if self.show.mistakes and not frame.designing:
                self.mistakes()
            self.sides()
            if self.show.highlights:
                self.offered()
                if self._lit and frame.clash:
                    highlights.clash(painter, self._lit, theme)
            if not self.show.shades_givens(theme):
                self.pins()
            if frame.document.annotations:
                annotations.paint(painter, frame, scene.surface, theme, "over")
            if self.legible:
                self._writing()  # It comes late, so that nothing crosses a tag.
            self.tray()
            if not frame.flights_apart:
                self.flights()

    @abstractmethod
    def ground(self) -> None:
        """Paints the empty board."""

    def over_underlay(self) -> None:  # noqa: B027
        """Paints again whatever the ground has of the puzzle, which a traced picture has veiled."""

    @abstractmethod
    def pieces(self) -> None:
        """Paints the pieces at rest, and what shows between them."""

    @abstractmethod
    def analysis(self) -> None:
        """Marks what lies in every solution, in some, or in none."""

    @abstractmethod
    def changes(self) -> None:
        """Marks the pieces that were not in the solution shown before."""

    def mistakes(self) -> None:
        self.outline_culprits(self.culprits())

    @abstractmethod
    def sides(self) -> None:
        """Paints what lies between cells, such as walls or cuts."""

    @abstractmethod
    def offered(self) -> None:
        """Paints the pieces that a hint offers, or that a trial supposes."""

    @abstractmethod
    def pins(self) -> None: ...

    @abstractmethod
    def tray(self) -> None: ...

    @abstractmethod
    def flights(self) -> None:
        """Paints pieces on their way from the tray. With no tray they settle from just above."""

    def culprits(self) -> frozenset[Cell]:
        return frozenset((at[0], at[1]) for check in self.frame.checks for at in check.culprits)

    def outline_culprits(self, cells: frozenset[Cell]) -> None:
        if cells:
            broken = (each.tag.region for each in self.scene.tags if each.verdict is Verdict.BROKEN)
            told = {cell for region in broken if region for cell in region.cells}
            highlights.culprits(self.painter, cells, told, self.theme)

    def _highlights(self) -> None:
        frame = self.frame
        if frame.analysis and self.scene.analysed:
            self.analysis()
            highlights.legend(
                self.painter, self.scene.legend_at, frame.analysis.complete, self.theme
            )
        if frame.changed and self.show.answers and not frame.designing:
            self.changes()
        if self._lit and not frame.clash:
            highlights.lit(self.painter, self._lit, self.theme)

    @property
    def _lit(self) -> frozenset[Cell]:
        return frozenset((at[0], at[1]) for at in self.frame.lit)

    def _writing(self) -> None:
        painter, scene, theme = self.painter, self.scene, self.theme
        seen, plan = draw.visible(painter), scene.plan
        for index, spot in plan.spots.items():
            if seen.intersects(spot.rect):
                values.paint(painter, spot, scene.readings[index], theme, self.show)
        for each in (each for each in scene.tags if seen.intersects(each.rect)):
            region = each.tag.region
            colour = region_colour(plan.regions[region.name].hue, theme) if region else theme.muted
            tags.paint(painter, each, colour, theme, bare=self.show.figure)
        if self.show.labels:
            draw.board_labels(painter, plan.board.rows, plan.board.columns, theme, self.show)
            if self.show.highlights:
                highlights.lit_labels(painter, self.frame.lit, theme, self.show)
