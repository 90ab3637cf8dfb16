"""The input for the dominoes that a rule names: typed, or picked from the set."""

from typing import Any

from solvers.dominoes import edits
from solvers.dominoes.pieces import domino
from solvers.rules.scope import Scope
from workbench.dominoes.inspector.palette import Palette
from workbench.editing.rule_cards.fields import Field, Link
from workbench.widgets.basics import row
from workbench.widgets.inputs import Entry

_MOST_OFFERED = 150


class DominoesField(Field):
    def __init__(self, name: str, link: Link) -> None:
        super().__init__(name, link)
        self._entry = Entry(self.caption, self._typed, "Dominoes: 4-0 2-0")
        self._palette = Palette("Pick dominoes", self.take)
        self.setLayout(row(self._entry, self._palette))

    def put(self, rule: Any, scope: Scope) -> None:
        named = getattr(rule, self.name)
        self._entry.put(edits.dominoes_text(named))
        offered = sorted(scope.stock) if len(scope.stock) <= _MOST_OFFERED else []
        self._palette.put(offered, tuple(dict.fromkeys(domino(*pips) for pips in named)))

    def _typed(self, text: str) -> None:
        self.take(edits.parse_dominoes(text))
