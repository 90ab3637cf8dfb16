"""Typing the clue of a region, a row or a column on the board, where it is written."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF

from solvers.board import clues
from solvers.board.clue_text import EXAMPLES
from solvers.rules.groups import Cell, Groups
from workbench.board.editing import pointing
from workbench.board.editing.hand import FlatDesk
from workbench.board.painting.plan import BoardPlan
from workbench.board.painting.scene import BoardScene
from workbench.desk.notices import Prompt
from workbench.painting import draw
from workbench.painting.draw import CELL

FIRST_KEYS = frozenset("0123456789=≠!<>≤≥*×x")


class ClueWriter:
    def __init__(self, desk: FlatDesk, plan: Callable[[], BoardPlan]) -> None:
        self._desk, self._plan = desk, plan
        self.open_card: Callable[[int], None] = lambda index: None

    def groups_at(self, scene: BoardScene, point: QPointF) -> Groups | None:
        """The region whose tag is at a point, or the row or column that ends there."""
        groups = self._groups_at(scene, point)
        return groups if groups and self._plan().board.groups(groups) else None

    def _groups_at(self, scene: BoardScene, point: QPointF) -> Groups | None:
        if (tag := scene.tag_at(point)) and tag.tag.region:
            return Groups(regions=(tag.tag.region.name,))
        puzzle, (row, column) = self._desk.document.puzzle, draw.cell_at(point)
        nearest = pointing.clamped(puzzle, (row, column))
        written = (spot.rect for spot in scene.plan.spots.values() if not spot.one_line)
        near = abs(row - nearest[0]) + abs(column - nearest[1]) == 1
        in_tray = scene.tray_rect.contains(point)
        if (row == nearest[0]) == (column == nearest[1]) or in_tray:
            return None
        if not (near or any(rect.contains(point) for rect in written)):
            return None
        return self.line("row" if row == nearest[0] else "column", nearest)

    def line(self, axis: clues.Axis, through: Cell) -> Groups:
        return clues.line(self._plan().board, axis, through[axis == "column"])

    def ask(self, groups: Groups, first_key: str = "") -> None:
        """Asks for the groups' clue, or opens the card of a rule that cannot be typed as one."""
        board, rules = self._plan().board, self._plan().rules
        if fault := board.groups_fault(groups):
            self._desk.refuse(fault)
            return
        text = first_key or clues.clues_text(rules, groups)
        if not text and (about := next(clues.cards_about(rules, groups), None)):
            self.open_card(about[0])
            return
        name, at = board.groups(groups)[0].name, self.place(groups)
        self._desk.reveal(draw.cell_rect(draw.cell_at(at)))
        words = f"The clue of {name}, such as {EXAMPLES}. Then press Enter."
        take = partial(self._write, groups)
        self._desk.prompted.emit(Prompt(at, "Clue", words, text, take, begun=bool(first_key)))

    def place(self, groups: Groups) -> QPointF:
        plan, box = self._plan(), groups.within
        if box is None:
            own = (tag for tag in plan.tags if tag.region and tag.region.name in groups.regions)
            return next(own).place.corner
        past = QPointF(1.4 if groups.rows else 0.5, 1.4 if groups.columns else 0.5)
        return (QPointF(box.right, box.bottom) + past) * CELL

    def _write(self, groups: Groups, text: str) -> None:
        document = self._desk.document
        self._desk.commit("Type Clue", clues.set_clues(document, groups, text))
