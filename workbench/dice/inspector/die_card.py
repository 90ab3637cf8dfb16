"""The inspector's card for one die: its net, and the buttons that turn it."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF
from PySide6.QtGui import QAction, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from solvers.dice import moves
from solvers.dice.model import FACE_NAMES, ORDINARY, TURNS, Numbers, Turn, place_name
from solvers.dice.tally import tally
from workbench.dice.editing.builder import Builder
from workbench.dice.inspector.totals import sum_of
from workbench.dice.painting import net
from workbench.painting import draw
from workbench.widgets import style
from workbench.widgets.basics import box, column, label, row, tool_button

_NET_SIDE = 33
_NET_RIM = 2
_TURN_BUTTONS = (("back", "away", "spin"), ("left", "towards", "right"), ("pin", "", "remove"))


class Net(QWidget):
    """A die unfolded round its top, with north up."""

    def __init__(self) -> None:
        super().__init__()
        self.turn: Turn = moves.UPRIGHT
        self.hidden: frozenset[int] = frozenset()
        self._numbers: Numbers = ORDINARY
        self.setFixedSize(4 * _NET_SIDE + 2 * _NET_RIM, 3 * _NET_SIDE + 2 * _NET_RIM)
        self.setAccessibleName("The die unfolded")
        self.setToolTip("North above, south below, and between them west, top, east and bottom")

    def show_die(self, turn: Turn, numbers: Numbers, hidden: frozenset[int]) -> None:
        self.turn, self._numbers, self.hidden = turn, numbers, hidden
        self.setAccessibleDescription(
            ", ".join(
                f"{FACE_NAMES[face]} {numbers[side - 1]}{' hidden' * (face in hidden)}"
                for face, side in enumerate(TURNS[turn])
            )
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = style.theme()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(_NET_RIM, _NET_RIM)
            net.paint_net(painter, theme, _NET_SIDE, self.turn, self._numbers, self.hidden)
            for words, x, y in (
                ("N", 0.8, 0.22),
                ("W", 0.2, 0.78),
                ("E", 2.5, 0.78),
                ("below", 3.5, 0.78),
                ("S", 0.8, 2.78),
            ):
                draw.text(painter, QPointF(x, y) * _NET_SIDE, words, 10, theme.muted)


class DieCard(QFrame):
    """The die that the turning commands act on."""

    def __init__(self, builder: Builder, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self._builder = builder
        self.setProperty("role", "card")
        self.title, self.detail = label(role="strong"), label(role="muted")
        self.net = Net()
        self.buttons = {
            name: tool_button(actions[name]) for line in _TURN_BUTTONS for name in line if name
        }
        grid = QGridLayout()
        grid.setSpacing(2)
        for y, line in enumerate(_TURN_BUTTONS):
            for x, name in enumerate(line):
                if name:
                    grid.addWidget(self.buttons[name], y, x)
        grid.setContentsMargins(0, 0, 0, 0)
        self._turning = box(row(self.net, None, box(grid)))
        layout = column(self.title, self.detail, self._turning, spacing=3)
        layout.setContentsMargins(10, 8, 10, 8)
        self.setLayout(layout)
        builder.changed.connect(self._refresh)
        builder.desk.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        builder = self._builder
        document, spot = builder.document, builder.selected
        turn, hidden = builder.next_turn, frozenset[int]()
        title, detail = "The next die from the tray", "Click a die to select and turn it."
        if builder.carry:
            turn, title, detail = (
                builder.carry.turn,
                "The die in hand",
                "Turn it before you lay it.",
            )
        elif spot is not None:
            title, detail = place_name(spot).capitalize(), "No die yet: turning puts one there."
            for each in tally(document.puzzle, document.arrangement).each:
                x, y, z = each.die.at
                if (x, y) == spot[:2] and z <= spot[2] < z + each.die.repeat:
                    turn, hidden = each.die.turn, frozenset(range(6)).difference(each.showing)
                    detail = f"Shows {sum_of(each)}" if each.showing else "Every face is hidden"
                    detail += ", pinned" * moves.is_pinned(document, spot)
        elif not builder.has_spare_die:
            title = "No die is selected"
        self._turning.setVisible(bool(builder.carry or spot or builder.has_spare_die))
        self.title.setText(title)
        self.detail.setText(detail)
        self.net.show_die(turn, document.puzzle.numbers, hidden)
