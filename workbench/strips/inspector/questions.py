"""The inspector's questions about a puzzle: its nearest layout, its numbers, and why not."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QLineEdit, QPushButton, QWidget

from solvers.core.errors import PuzzleError
from solvers.core.words import counted
from solvers.strips import search
from workbench.strips.editing.design import StripsDesk
from workbench.strips.editing.reasons import Reasons
from workbench.widgets.basics import button, column, heading, label, row, scroll_to, set_role

PAGE = 12


class NearestCard(QFrame):
    """The card about the nearest layout, shown while the puzzle is known to be impossible."""

    def __init__(self, desk: StripsDesk, reasons: Reasons) -> None:
        super().__init__()
        self._reasons = reasons
        self.message = label()
        self.lay = button("Show It on the Board", reasons.show_nearest_to_goal)
        layout = column(self.message, row(self.lay, None))
        layout.setContentsMargins(12, 9, 12, 9)
        self.setLayout(layout)
        self.setProperty("role", "card")
        self.setAccessibleName("Nearest layout")
        reasons.changed.connect(self.refresh)
        desk.result_changed.connect(self.refresh)

    def refresh(self) -> None:
        reply = self._reasons.to_goal
        self.message.setText(reply.message if reply else "Looking for the nearest layout…")
        self.lay.setVisible(bool(reply and reply.nearest))
        self.setVisible(self._reasons.impossible)


class NumberList(QWidget):
    """The numbers that the strips make, found a page at a time since there can be millions."""

    def __init__(self, desk: StripsDesk, reasons: Reasons) -> None:
        super().__init__()
        self._desk, self._reasons = desk, reasons
        self._known: list[str] = []  # It has one number beyond the last page shown, if any.
        self._ended = False
        self._page: int | None = None
        self.start = button("List Them, Largest First", lambda: self.turn_to(0))
        self.larger = button("‹ Larger", lambda: self._turn(-1), "link")
        self.smaller = button("Smaller ›", lambda: self._turn(1), "link")
        self.summary = label(role="muted")
        self.summary.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.buttons = [self._number_button(place) for place in range(PAGE)]
        self._grid = QGridLayout()
        self._grid.setSpacing(4)
        foot = row(self.larger)
        foot.addWidget(self.summary, 1)
        foot.addWidget(self.smaller)
        title = heading("Numbers that the strips make")
        self.setLayout(column(title, self.start, self._grid, foot, spacing=4))
        desk.puzzle_changed.connect(self._forget)
        self._forget()

    def turn_to(self, page: int) -> None:
        wanted = (page + 1) * PAGE + 1 - len(self._known)
        if self._ended or wanted <= 0:
            self._show(page)
            return
        puzzle, below = self._desk.document.puzzle, self._known[-1] if self._known else ""

        def found(numbers: list[str]) -> None:
            self._known += numbers
            self._ended = len(numbers) < wanted
            self._show(page)

        self._desk.work.run(
            "Listing numbers", lambda control: search.numbers(puzzle, control, wanted, below), found
        )

    def _number_button(self, place: int) -> QPushButton:
        result = button("", lambda: self._reasons.show_number(self.buttons[place].text()))
        result.setParent(self)
        result.setMinimumWidth(1)
        return result

    def _turn(self, step: int) -> None:
        self.turn_to((self._page or 0) + step)

    def _forget(self) -> None:
        self._known, self._ended = [], False
        self._show(None)

    def _show(self, page: int | None) -> None:
        begun, self._page = self._page is not None, page
        first = (page or 0) * PAGE
        numbers = [] if page is None else self._known[first : first + PAGE]
        across = 4 if self._desk.document.puzzle.digits <= 4 else 2
        for place, each in enumerate(self.buttons):
            self._grid.addWidget(each, *divmod(place, across))
            each.setVisible(place < len(numbers))
            if place < len(numbers):
                each.setText(numbers[place])
                each.setAccessibleName(f"Show {numbers[place]}")
        if numbers and not begun:
            self.buttons[0].setFocus()
        if page is not None:
            scroll_to(self)
        more = len(self._known) > first + PAGE
        self.start.setVisible(page is None)
        for each, possible in ((self.larger, bool(page)), (self.smaller, more)):
            each.setVisible(page is not None and (more or page > 0))
            each.setEnabled(possible)
        self.summary.setVisible(page is not None)
        if not numbers:
            self.summary.setText("They make no number.")
        elif not (page or more):
            self.summary.setText(f"Exactly {counted(len(numbers), 'number')}. Click to lay out.")
        else:
            total = f" of {len(self._known):,}" if self._ended else ""
            self.summary.setText(f"{first + 1:,} to {first + len(numbers):,}{total}")


class WhyNot(QWidget):
    def __init__(self, reasons: Reasons) -> None:
        super().__init__()
        self._reasons = reasons
        self.number = QLineEdit(placeholderText="Type a number", maxLength=40)
        self.number.setAccessibleName("Why not this number?")
        self.number.returnPressed.connect(self._ask)
        self.reply = label()
        asking = row(self.number, button("Why Not?", self._ask))
        self.setLayout(column(heading("Why not another number?"), asking, self.reply, spacing=4))
        reasons.changed.connect(self._show_reply)
        self._show_reply()

    def begin(self) -> None:
        self.number.setFocus()
        self.number.selectAll()
        scroll_to(self)

    def ask_about(self, number: str) -> None:
        self.number.setText(number)
        self._ask()

    def _ask(self) -> None:
        try:
            self._reasons.ask(self.number.text())
        except PuzzleError as error:
            self._say(str(error), "bad")
        else:
            self._say("", "")

    def _show_reply(self) -> None:
        self._say(self._reasons.reply.message if self._reasons.reply else "", "")

    def _say(self, text: str, role: str) -> None:
        self.reply.setText(text)
        self.reply.setHidden(not text)
        set_role(self.reply, role)
        if text:
            scroll_to(self)
