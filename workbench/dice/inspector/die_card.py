"""The inspector's card for one die: its net, and the buttons that turn it."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QToolButton

from solvers.dice import tipping
from solvers.dice.editing import moves
from solvers.dice.model import place_name
from solvers.dice.pip_count import count_pips
from workbench.dice.editing.builder import Builder
from workbench.dice.inspector.net_view import Net
from workbench.dice.painting.numbering import numbering_of
from workbench.widgets.basics import box, button, column, label, row, tool_button

_BUTTONS = {"spin": "Spin", "back": "Spin back", "pin": "Pin", "remove": "Take off"}
_HOW = "Click a face to bring it to the top."


class DieCard(QFrame):
    """Shows the die that the turning commands act on."""

    def __init__(self, builder: Builder, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self._builder = builder
        self.setProperty("role", "card")
        self.title, self.detail = label(role="strong"), label(role="muted")
        self.net = Net("The die unfolded", _HOW)
        self.net.chosen.connect(lambda face: builder.turn(partial(tipping.brought_up, face=face)))
        self.buttons: dict[str, QToolButton] = {}
        for name, words in _BUTTONS.items():
            actions[name].setIconText(words)
            self.buttons[name] = tool_button(actions[name], with_text=True)
            self.buttons[name].setStyleSheet("QToolButton { padding: 2px 6px; }")
        self._turning = box(row(self.net, None, column(*self.buttons.values(), spacing=0)))
        self._links = {
            actions[name]: button(words, actions[name].trigger, "link")
            for name, words in (("fill", "Fill the empty places"), ("hand", "Switch hand"))
        }
        for action, link in self._links.items():
            action.enabledChanged.connect(link.setVisible)
        links = row(*self._links.values(), None, spacing=0)
        layout = column(self.title, self.detail, self._turning, links, spacing=2)
        layout.setContentsMargins(10, 5, 10, 5)
        self.setLayout(layout)
        builder.changed.connect(self._refresh)
        builder.desk.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        builder = self._builder
        document, spot = builder.document, builder.selected
        lie, hidden = builder.next_die, frozenset[int]()
        title, detail = "", "Click a die to select it and turn it."
        if builder.carry:
            lie, title, detail = builder.carry.lie, "The die in hand", "Turn it before you lay it."
        elif spot is not None:
            title, detail = place_name(spot).capitalize(), "No die yet: turning puts one there."
            lie = builder.die_for(spot).lie
            if die := moves.die_at(document, spot):
                counted = next(
                    each
                    for each in count_pips(document.puzzle, document.arrangement).each
                    if each.die.at[:2] == spot[:2]
                    and 0 <= spot[2] - each.die.at[2] < each.die.repeat
                )
                lie, hidden = die.lie, frozenset(range(6)).difference(counted.showing)
                detail = "Pinned" if moves.is_pinned(document, spot) else _HOW
        self._turning.setVisible(bool(builder.carry or spot))
        self.title.setVisible(bool(title))
        self.title.setText(title)
        self.detail.setText(detail)
        self.net.show_die(lie, numbering_of(document), hidden)
