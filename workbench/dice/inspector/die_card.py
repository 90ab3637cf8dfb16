"""The inspector's card for one die: its net, and the buttons that turn it."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QToolButton

from solvers.dice import tipping
from solvers.dice.editing import moves
from solvers.dice.model import Spot, looks_on, place_name, site_of
from solvers.dice.pip_count import count_pips
from solvers.rules.groups import Site
from workbench.dice.editing.builder import Builder
from workbench.dice.editing.writing import FaceWriter
from workbench.dice.inspector.net_view import Net
from workbench.dice.painting.numbering import numbering_of
from workbench.widgets.basics import box, button, column, label, row, tool_button

_BUTTONS = {"spin": "Spin", "back": "Spin back", "pin": "Pin", "remove": "Take off"}
_HOW = "Click a face to bring it to the top."
_HOW_TO_WRITE = "Choose a face and type. Delete rubs it out."


class DieCard(QFrame):
    """Shows the die that the turning commands act on."""

    def __init__(
        self, builder: Builder, writer: FaceWriter, actions: Mapping[str, QAction]
    ) -> None:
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
        self.blanks = Net("The faces of this die", _HOW_TO_WRITE, editable=True)
        self.blanks.typed.connect(lambda face, text: writer.type(text, self._site(face)))
        self.blanks.cleared.connect(lambda face: writer.put(self._site(face), None))
        self.blanks.chosen.connect(writer.forget)
        self._links = {
            actions[name]: button(words, actions[name].trigger, "link")
            for name, words in (("fill", "Fill the empty places"), ("hand", "Switch hand"))
        }
        for action, link in self._links.items():
            action.enabledChanged.connect(link.setVisible)
        links = row(*self._links.values(), None, spacing=0)
        layout = column(self.title, self.detail, self._turning, self.blanks, links, spacing=2)
        layout.setContentsMargins(10, 5, 10, 5)
        self.setLayout(layout)
        builder.changed.connect(self._refresh)
        builder.desk.changed.connect(self._refresh)
        self._refresh()

    def _site(self, face: int) -> Site:
        assert self._builder.selected is not None, "the net shows only for a selected die"
        return site_of(self._builder.selected, face)

    def _show_blanks(self, spot: Spot | None) -> None:
        document = self._builder.document
        self._turning.hide()
        self.title.setVisible(spot is not None)
        self.detail.setText(
            _HOW_TO_WRITE if spot else "Point at a blank face and type, or click it."
        )
        if spot is not None:
            self.title.setText(place_name(spot).capitalize())
            look = looks_on(document.puzzle, document.arrangement)[spot]
            self.blanks.show_die(look, numbering_of(document))

    def _refresh(self) -> None:
        builder = self._builder
        document, spot = builder.document, builder.selected
        self.blanks.setVisible(bool(document.puzzle.values) and spot is not None)
        if document.puzzle.values:
            self._show_blanks(spot)
            return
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
