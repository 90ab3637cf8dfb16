"""A copied part on its way to the board. It follows the pointer until it is put down."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from solvers.board.selection.part import Part
from solvers.rules.groups import Cell
from workbench.family.view import view_of
from workbench.painting import draw, shapes
from workbench.painting.frame import Frame, Show
from workbench.painting.theme import Theme, faded

_MOST_DRAWN = 900  # Of a part with more places, only the outline is drawn.


class Ghost:
    def __init__(self, part: Part, corner: Cell) -> None:
        """The part lies in the top left corner of a board of its own, as `alone` leaves it."""
        self.part, self.corner = part, corner

    def centre_on(self, point: QPointF) -> None:
        puzzle, (row, column) = self.part.document.puzzle, draw.cell_at(point)
        self.corner = row - (puzzle.rows - 1) // 2, column - (puzzle.columns - 1) // 2

    def step(self, down: int, right: int) -> None:
        self.corner = self.corner[0] + down, self.corner[1] + right

    def paint(self, painter: QPainter, theme: Theme) -> None:
        document, outline = self.part.document, shapes.outline(self.part.places, 0, 7)
        with draw.saved(painter):
            painter.translate(draw.cell_rect(self.corner).topLeft())
            if len(self.part.places) <= _MOST_DRAWN:
                with draw.saved(painter):
                    painter.setOpacity(0.75)
                    show = Show(tray=False, values=False, mistakes=False, answers=False)
                    view_of(document.kind).paint(painter, Frame(document, show), theme)
            painter.fillPath(outline, faded(theme.accent, 0.14))
            painter.strokePath(outline, draw.pen(theme.paper, 4.5))
            painter.strokePath(outline, draw.pen(theme.accent, 2.5, dashed=True))
