"""The input for the dominoes that a rule names: typed, or picked from the set."""

from functools import partial
from math import isqrt
from typing import Any

from PySide6.QtWidgets import QGridLayout, QMenu, QPushButton, QWidgetAction

from solvers.dominoes import edits
from solvers.dominoes.pieces import Domino, domino, domino_name
from solvers.rules.scope import Scope
from workbench.editing.rule_cards.fields import Field, Link
from workbench.widgets.basics import box, button, row
from workbench.widgets.inputs import Entry

_HIGHEST_IN_TABLE = 12
_MOST_OFFERED = 150


class DominoesField(Field):
    def __init__(self, name: str, link: Link) -> None:
        super().__init__(name, link)
        self._chosen: tuple[Domino, ...] = ()
        self._offered: list[Domino] = []
        self._entry = Entry(self.caption, self._typed, "Dominoes: 4-0 2-0")
        self._pick = QPushButton("Pick ▾")
        self._pick.setAccessibleName("Pick dominoes")
        self._menu = QMenu(self._pick)
        self._menu.aboutToShow.connect(self._fill_menu)
        self._pick.setMenu(self._menu)
        self.setLayout(row(self._entry, self._pick))

    def put(self, rule: Any, scope: Scope) -> None:
        self._chosen = tuple(domino(*pips) for pips in getattr(rule, self.name))
        self._entry.put(edits.dominoes_text(getattr(rule, self.name)))
        self._offered = sorted(scope.stock) if len(scope.stock) <= _MOST_OFFERED else []
        self._pick.setHidden(not self._offered)

    def _typed(self, text: str) -> None:
        self.take(edits.parse_dominoes(text))

    def _fill_menu(self) -> None:
        """Buttons rather than entries, so that the menu stays open for the next domino."""
        self._menu.clear()
        grid = QGridLayout()
        grid.setSpacing(3)
        grid.setContentsMargins(4, 4, 4, 4)
        table, across = self._offered[-1][0] <= _HIGHEST_IN_TABLE, isqrt(len(self._offered)) + 1
        for index, piece in enumerate(self._offered):
            chip = button(domino_name(piece), partial(self._toggle, piece))
            chip.setCheckable(True)
            chip.setChecked(piece in self._chosen)
            chip.setStyleSheet("QPushButton { padding: 4px 6px; min-width: 0; }")
            grid.addWidget(chip, *(piece if table else divmod(index, across)))
        chips = QWidgetAction(self._menu)
        chips.setDefaultWidget(box(grid))
        self._menu.addAction(chips)

    def _toggle(self, piece: Domino) -> None:
        others = tuple(each for each in self._chosen if each != piece)
        self.take(others if piece in self._chosen else (*others, piece))
