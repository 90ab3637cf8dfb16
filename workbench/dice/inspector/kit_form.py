"""The inspector's fields for the dice themselves: their hand and numbers, or each on its net."""

import time
from collections.abc import Callable
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QColor, qGray
from PySide6.QtWidgets import QColorDialog, QWidget

from solvers.dice.colours import colours_of, named
from solvers.dice.editing import edits, kit_edits
from solvers.dice.editing.moves import UPRIGHT
from solvers.dice.formats import read_numbers, read_values
from solvers.dice.model import TURNS, DiceDocument, Hand, Lie, place_name, upwards
from workbench.dice.editing.builder import DiceDesk
from workbench.dice.inspector.net_view import Net
from workbench.dice.painting.numbering import numbering_of
from workbench.widgets import dialogs
from workbench.widgets.basics import box, button, column, command, label, row, tool_button, tooltip
from workbench.widgets.inputs import Choice, Entry, Menu, captioned

_OWN, _UNKNOWN = "own", "unknown"
_KINDS = {
    Hand.RIGHT: "Alike, right-handed",
    Hand.LEFT: "Alike, left-handed",
    Hand.EITHER: "Alike, hand not known",
    _OWN: "Each my own",
    _UNKNOWN: "Numbers not known",
}
_STYLES = {"pips": "Pips", "numerals": "Numerals", "colours": "Colours"}
_SECONDS_FOR_SECOND_DIGIT = 1.0
_MOST_SWATCHES = 9


class KitForm(QWidget):
    def __init__(self, desk: DiceDesk) -> None:
        super().__init__()
        self._desk, self._index = desk, 0
        self._last_typed: tuple[tuple[int, int], str, float] = (-1, -1), "", 0.0
        self.kind = Choice("Kind of dice", _KINDS, self._choose_kind)
        self.kind.setToolTip(
            tooltip("On a right-handed die, 1, 2 and 3 run anticlockwise round their corner.")
        )
        self.numbers = Entry("Numbers on the dice", self._type_numbers, "1 2 3 4 5 6")
        self.numbers.setToolTip(
            tooltip("In place of 1 to 6: the first is opposite the last, the second the fifth.")
        )
        self._alike = box(captioned("Numbers", self.numbers))
        self.values = Entry("Numbers that a face may have", self._type_values, "1 to 6")
        self.values.setToolTip(
            tooltip("Any face may have any of these, such as 0 to 9 or 1 2 4 8.")
        )
        self._unknown = box(captioned("Possible", self.values))
        self.style_choice = Choice("Faces are drawn as", _STYLES, self._choose_style)
        self.net = Net(
            "The net of this die",
            "Click a face and type its number, or its colour’s letter. Enter goes on.",
            editable=True,
        )
        self.net.typed.connect(self._type_face)
        self.net.chosen.connect(self._refresh)
        self.which = label(role="strong", wrap=False)
        back, on = (
            tool_button(command(self, words, partial(self._turn, step), icon=icon))
            for words, step, icon in (("Previous Die", -1, "left"), ("Next Die", 1, "right"))
        )
        self.colour = button(
            "Colour…",
            lambda: self._choose_colour(self._number),
            "link",
            "Choose another colour for all the faces that have this one",
        )
        copy, remove = (
            button("Add a copy", self._copy, "link"),
            button("Remove", self._remove, "link"),
        )
        remove.setAccessibleName("Remove this die from the set")
        self.place = Menu("Place of this die")
        self.place.setSizeAdjustPolicy(Menu.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.place.activated.connect(self._fix)
        links = (row(each, None) for each in (copy, remove))
        self._beside = box(column(row(back, self.which, on, None, spacing=0), *links, spacing=0))
        self._net = box(
            row(self.net, column(self._beside, row(self.colour, None), None, spacing=0), None)
        )
        self.swatches = [button("", partial(self._paint, place)) for place in range(_MOST_SWATCHES)]
        self._palette = box(row(*self.swatches, None, spacing=3))
        self._place = box(captioned("Place", self.place))
        kind, style = captioned("Dice", self.kind), captioned("Faces", self.style_choice)
        lines = (kind, self._alike, self._unknown, style)
        self.setLayout(column(*lines, self._net, self._palette, self._place, spacing=5))
        desk.edited.connect(self._refresh)
        self._refresh()

    @property
    def _number(self) -> int:
        """The number on the marked face of the net."""
        return self._desk.document.puzzle.kit[self._index][TURNS[UPRIGHT][self.net.face] - 1]

    def _refresh(self) -> None:
        document = self._desk.document
        puzzle, own = document.puzzle, len(document.puzzle.dice)
        self._index = min(self._index, max(own - 1, 0))
        self.kind.put(_OWN if own else _UNKNOWN if puzzle.values else puzzle.hand)
        self.values.put(_spelt(puzzle.values))
        self.numbers.put(" ".join(map(str, puzzle.numbers)))
        self.style_choice.put(
            "colours" if puzzle.colours else "numerals" if document.marks.numerals else "pips"
        )
        self._alike.setVisible(not (own or puzzle.values))
        self._unknown.setVisible(bool(puzzle.values))
        self._net.setVisible(bool(own or puzzle.colours) and not puzzle.values)
        self.colour.setVisible(bool(puzzle.colours))
        self.colour.setText(f"Change {named(puzzle, self._number)}…")
        self._palette.setVisible(bool((own or puzzle.values) and puzzle.colours))
        colours = list(colours_of(puzzle).values())
        for swatch, colour in zip_longest(self.swatches, colours[:_MOST_SWATCHES]):
            swatch.setVisible(colour is not None)
            if colour is not None:
                ink = "white" if qGray(QColor(colour.code).rgb()) < 140 else "black"
                swatch.setText(colour.letter)
                does = "Change" if puzzle.values else "Paint the marked face"
                swatch.setAccessibleName(f"{does} {colour.name}")
                swatch.setToolTip(swatch.accessibleName())
                look = f"background: {colour.code}; color: {ink}; padding: 3px 0; min-width: 26px"
                swatch.setStyleSheet(f"QPushButton {{ {look} }}")
        for part in (self._beside, self._place):
            part.setVisible(bool(own))
        self.net.show_die(Lie(UPRIGHT, self._index), numbering_of(document))
        if own:
            self.which.setText(f"Die {self._index + 1:,} of {own:,}")
            spots, at = sorted(puzzle.spots, key=upwards), puzzle.dice[self._index].at
            with QSignalBlocker(self.place):
                self.place.clear()
                self.place.addItems(
                    ["Anywhere", *(place_name(spot).capitalize() for spot in spots)]
                )
                self.place.setCurrentIndex(
                    -1 if at and at not in spots else [None, *spots].index(at)
                )

    def _edit(
        self,
        name: str,
        edit: Callable[..., DiceDocument],
        *values: object,
        merge: str | None = None,
    ) -> None:
        self._desk.attempt(name, lambda: edit(self._desk.history.document, *values), merge)
        self._refresh()

    def _choose_kind(self, kind: str) -> None:
        if isinstance(kind, Hand):
            self._edit("Kind of Dice", kit_edits.set_hand, kind)
        elif kind == _UNKNOWN:
            self._edit("Kind of Dice", kit_edits.make_unknown)
        elif not self._desk.document.puzzle.dice:
            self._edit("Kind of Dice", kit_edits.make_own)

    def _type_numbers(self, text: str) -> None:
        document = edits.set_numbers(self._desk.history.document, read_numbers(text))
        self._desk.commit("Numbers on the Dice", document, merge="numbers")

    def _type_values(self, text: str) -> None:
        document = kit_edits.set_values(self._desk.history.document, read_values(text))
        self._desk.commit("Numbers on the Dice", document, merge="numbers")

    def _choose_style(self, name: str) -> None:
        def styled(document: DiceDocument) -> DiceDocument:
            coloured = kit_edits.set_coloured(document, name == "colours")
            return edits.set_numerals(coloured, name == "numerals")

        self._edit("Faces", styled)

    def _type_face(self, face: int, digit: str) -> None:
        """Takes a colour's letter or a digit. A second digit typed at once joins the first."""
        if not digit.isdecimal():
            letters = [each.letter for each in colours_of(self._desk.document.puzzle).values()]
            if digit.upper() in letters and self._desk.document.puzzle.dice:
                self._paint(letters.index(digit.upper()))
            return
        where, now = (self._index, face), time.monotonic()
        last, first, then = self._last_typed
        goes_on = last == where and now - then < _SECONDS_FOR_SECOND_DIGIT
        typed = first + digit if goes_on else digit
        self._last_typed = where, digit if typed == digit else "", now
        if self._desk.document.puzzle.dice:
            self._edit("Edit Die", kit_edits.set_face, *where, int(typed), merge=f"face {where}")
        else:
            self._desk.refuse("These dice are alike: type their six numbers above.")

    def _paint(self, place: int) -> None:
        value = list(colours_of(self._desk.document.puzzle))[place]
        if self._desk.document.puzzle.values:
            self._choose_colour(value)
            return
        self._edit("Edit Die", kit_edits.set_face, self._index, self.net.face, value)
        self.net.go_on()

    def _turn(self, step: int) -> None:
        self._index = (self._index + step) % len(self._desk.document.puzzle.dice)
        self._refresh()

    def _copy(self) -> None:
        self._edit("Add Die to the Set", kit_edits.copy_die, self._index)
        self._turn(len(self._desk.document.puzzle.dice) - 1 - self._index)

    def _remove(self) -> None:
        self._edit("Remove Die from the Set", kit_edits.remove_die, self._index)

    def _fix(self, place: int) -> None:
        spots = [None, *sorted(self._desk.document.puzzle.spots, key=upwards)]
        self._edit("Place of the Die", kit_edits.fix_place, self._index, spots[place])

    def _choose_colour(self, number: int) -> None:
        dialog = QColorDialog(
            QColor((self._desk.document.puzzle.colours or {}).get(str(number), "white")), self
        )
        dialog.setWindowTitle(f"Colour of {number}")
        if dialogs.run(dialog):
            self._edit("Colour", kit_edits.set_colour, number, dialog.selectedColor().name())


def _spelt(values: tuple[int, ...]) -> str:
    is_a_run = len(values) > 2 and max(values) - min(values) == len(values) - 1
    return f"{min(values)} to {max(values)}" if is_a_run else " ".join(map(str, values))
