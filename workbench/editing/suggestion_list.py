"""Verified edits as cards, each applied with one click."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QFrame, QWidget

from solvers.core.document import Cell
from solvers.setter.setter import aim_of
from solvers.setter.suggestions import Suggestion
from workbench.desk.desk import AnyDesk
from workbench.editing.editor import focus_board
from workbench.widgets.basics import button, column, discard, label, row

_CARDS_AT_ONCE = 6
_DETAILS_SHOWN = 3
_POINTED = (QEvent.Type.Enter, QEvent.Type.FocusIn)
_LEFT = (QEvent.Type.Leave, QEvent.Type.FocusOut)


class SuggestionCard(QFrame):
    """One suggested edit. Pointing at it, or focusing its button, lights the cells it changes."""

    def __init__(self, desk: AnyDesk, suggestion: Suggestion[Any, Any], verb: str) -> None:
        super().__init__()
        self.suggestion, self._desk = suggestion, desk
        details = list(suggestion.details)
        if len(details) > _DETAILS_SHOWN + 1:
            details[_DETAILS_SHOWN:] = [f"and {len(details) - _DETAILS_SHOWN} more"]
        self.button = button(verb, partial(self._apply, verb))
        self.button.setAccessibleName(f"{verb}: {suggestion.title}")
        self.button.setAccessibleDescription("; ".join(suggestion.details))
        top = row()
        top.addWidget(label(suggestion.title, "strong"), 1)
        top.addWidget(self.button)
        layout = column(top, label("\n".join(details), "muted"), spacing=2)
        layout.setContentsMargins(10, 6, 8, 8)
        self.setLayout(layout)
        self.setProperty("role", "card")
        self.installEventFilter(self)
        self.button.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in _POINTED and self.isVisible():
            self._desk.light(self.suggestion.cells)
        elif kind in _LEFT and (watched is self or kind is QEvent.Type.FocusOut):
            self._desk.light()
        return False

    def _apply(self, verb: str) -> None:
        desk, suggestion = self._desk, self.suggestion
        desk.player.land()
        focus_board(desk)  # before this button goes, or the focus would jump to the toolbar
        desk.commit(f"{verb} “{suggestion.title}”", suggestion.applied(desk.document))
        desk.confirm(f"Done: the puzzle has exactly one {aim_of(desk.document.puzzle.rules)}.")


class SuggestionList(QWidget):
    def __init__(self, desk: AnyDesk, notation: Callable[[Cell], str]) -> None:
        """`notation` explains, by the example of one cell, how the details name places."""
        super().__init__()
        self._desk, self._notation = desk, notation
        self._waiting: list[Callable[[], Suggestion[Any, Any]]] = []
        self._verb = ""
        self.cards: list[SuggestionCard] = []
        self.summary = label(role="muted")
        self.more = button("", self._show_more, "link")
        self._column = column(spacing=6)
        self.setLayout(column(self.summary, self._column, row(self.more, None), spacing=6))
        self.hide()

    def present(
        self, summary: str, suggestions: Sequence[Callable[[], Suggestion[Any, Any]]], verb: str
    ) -> None:
        """List the suggestions. Each is made only when shown, since there can be thousands."""
        self.clear()
        self.summary.setText(summary)
        self._waiting, self._verb = list(suggestions), verb
        self._show_more()
        if self.cards and (cells := self.cards[0].suggestion.cells):
            self.summary.setText(f"{summary} {self._notation(cells[0])}".strip())
        self.show()
        self._desk.repaint()

    def clear(self) -> None:
        self.hide()
        for card in self.cards:
            discard(card)
        self.cards, self._waiting = [], []

    def _show_more(self) -> None:
        for make in self._waiting[:_CARDS_AT_ONCE]:
            self.cards.append(SuggestionCard(self._desk, make(), self._verb))
            self._column.addWidget(self.cards[-1])
        del self._waiting[:_CARDS_AT_ONCE]
        self.more.setText(f"Show more ({len(self._waiting):,} left)")
        self.more.setHidden(not self._waiting)
