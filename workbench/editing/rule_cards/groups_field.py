"""The input for the groups that a rule is about."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QMenu, QPushButton

from solvers.board.board import Board
from solvers.core.limits import MAX_BOARD_SIDE
from solvers.core.words import capital, few
from solvers.rules.groups import Groups, Rectangle
from solvers.rules.scope import Scope
from workbench.editing.rule_cards.fields import Field, Link
from workbench.widgets.basics import box, button, caption, column, command, row, tool_button
from workbench.widgets.inputs import NumberField, Switch, captioned, word

_KINDS = {"rows": "Rows", "columns": "Columns", "diagonals": "Diagonals", "board": "Whole board"}
_OTHERS = {
    "sides": ("Sides", "The sides of each part"),
    "parts": ("Parts", "Each connected part"),
    "blocks": ("Blocks", "The board cut into blocks"),
    "windows": ("All blocks", "Every block of a size, overlapping"),
    "unused": ("Unused", "The unused dominoes"),
}
_SIZED = ("blocks", "windows")
_STARTERS = (Groups(rows=True), Groups(board=True))
_BOUNDS = {"top": "First row", "bottom": "Last row", "left": "First column", "right": "Last column"}


class GroupsField(Field):
    def __init__(self, name: str, link: Link) -> None:
        super().__init__(name, link)
        self._groups = Groups()
        self._whole = Rectangle(0, 0, 0, 0)
        self._has_unused = False
        self._names: dict[str, str] = {}
        self._kinds = {
            kind: Switch(text, partial(self._tick, kind)) for kind, text in _KINDS.items()
        }
        self._regions = QPushButton()
        self._regions.setAccessibleName("Regions")
        self._regions.setCheckable(True)
        self._menu = QMenu(self._regions)
        self._menu.aboutToShow.connect(self._fill_menu)
        self._regions.setMenu(self._menu)
        self._click = tool_button(
            command(self, "Click Regions on the Board", self._pick, icon="pointer")
        )
        self._within = Switch("In a rectangle", self._toggle_within)
        drag = button("Drag it", lambda: link.pick(self._confine), "link", "Drag it on the board")
        drag.setAccessibleName("Drag the rectangle on the board")
        self._bounds = {
            bound: NumberField(words, 1, MAX_BOARD_SIDE, partial(self._move_bound, bound))
            for bound, words in _BOUNDS.items()
        }
        top, bottom, left, right = self._bounds.values()
        self._rectangle = box(
            column(
                captioned("Rows", top, word("to"), bottom, None),
                captioned("Columns", left, word("to"), right, None),
                spacing=4,
            )
        )
        self._regions.setStyleSheet("QPushButton { padding: 3px 10px; }")
        *straight, whole = self._kinds.values()
        lines = (
            row(*straight, None, spacing=8),
            row(whole, None, self._click, self._regions, spacing=2),
        )
        self._block = [
            NumberField(f"Block {side}", 1, MAX_BOARD_SIDE, self._size_blocks)
            for side in ("height", "width")
        ]
        self._blocks = box(captioned("Blocks", self._block[0], word("by"), self._block[1], None))
        within = row(self._within, None, drag)
        self.setLayout(column(*lines, self._blocks, within, self._rectangle, spacing=4))

    def put(self, rule: Any, scope: Scope) -> None:
        assert isinstance(scope, Board), "another kind of board needs an input of its own"
        groups = self._groups = getattr(rule, self.name)
        self._whole = Rectangle(0, 0, scope.rows - 1, scope.columns - 1)
        # A region that is gone stays in the menu for as long as the rule names it.
        self._names = {name: scope.region_name(name) for name in (*scope.regions, *groups.regions)}
        self._has_unused = "unused" in scope.words
        self._click.setHidden(not scope.regions)
        for kind, tick in self._kinds.items():
            tick.setChecked(getattr(groups, kind))
        self._kinds["board"].setText("Whole rectangle" if groups.within else _KINDS["board"])
        others = [short for kind, (short, _) in _OTHERS.items() if getattr(groups, kind)]
        names = few([*groups.regions, *others], 3)
        self._regions.setText(caption(names if 0 < len(names) <= 12 else "Regions, more") + " ▾")
        self._regions.setChecked(bool(names))
        self._blocks.setHidden(not (groups.blocks or groups.windows))
        for number, size in zip(
            self._block, groups.blocks or groups.windows or (2, 2), strict=True
        ):
            number.put(size)
        self._within.setChecked(groups.within is not None)
        self._rectangle.setHidden(groups.within is None)
        for bound, number in self._bounds.items():
            number.put(getattr(groups.within or self._whole, bound) + 1)

    def _tick(self, kind: str, wanted: bool) -> None:
        self._revise(**{kind: wanted})

    def _fill_menu(self) -> None:
        self._menu.clear()
        if not self._names:
            self._menu.addAction("Draw regions with the Regions tool").setEnabled(False)
        else:
            self._menu.addAction("Click them on the board", self._pick)
        for name, words in self._names.items():
            action = self._menu.addAction(caption(capital(words)))
            action.setCheckable(True)
            action.setChecked(name in self._groups.regions)
            action.triggered.connect(lambda _=False, name=name: self._toggle_region(name))
        self._menu.addSeparator()
        for kind, (_, words) in _OTHERS.items():
            action = self._menu.addAction(words)
            action.setCheckable(True)
            action.setChecked(bool(getattr(self._groups, kind)))
            action.setVisible(kind != "unused" or self._has_unused or action.isChecked())
            action.triggered.connect(lambda _=False, kind=kind: self._toggle_other(kind))

    def _toggle_other(self, kind: str) -> None:
        if kind not in _SIZED:
            self._tick(kind, not getattr(self._groups, kind))
        else:
            self._revise(**{kind: None if getattr(self._groups, kind) else self._block_size})

    def _size_blocks(self, _: int) -> None:
        self._revise(**{kind: self._block_size for kind in _SIZED if getattr(self._groups, kind)})

    @property
    def _block_size(self) -> tuple[int, ...]:
        return tuple(number.value() for number in self._block)

    def _pick(self) -> None:
        self.link.pick_regions(self._groups.regions, self._take_regions)

    def _take_regions(self, names: tuple[str, ...]) -> None:
        """Take the regions clicked. The first replaces the groups a new card starts with."""
        if self._groups in _STARTERS:
            self.take(Groups(regions=names))
        else:
            self._revise(regions=names)

    def _toggle_region(self, name: str) -> None:
        named = self._groups.regions
        others = tuple(each for each in named if each != name)
        self._revise(regions=others if name in named else (*named, name))

    def _toggle_within(self, wanted: bool) -> None:
        self._revise(within=self._whole if wanted else None)

    def _move_bound(self, bound: str, number: int) -> None:
        self._confine(replace(self._groups.within or self._whole, **{bound: number - 1}))

    def _confine(self, rectangle: Rectangle) -> None:
        self._revise(within=rectangle)

    def _revise(self, **fields: object) -> None:
        self.take(replace(self._groups, **fields))
