"""The dice inspector."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QAction, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QScrollArea, QSlider, QWidget

from solvers.dice import moves
from solvers.dice.model import FACE_NAMES, ORDINARY, TURNS, Numbers, Shape, Turn, place_name
from solvers.dice.tally import tally
from workbench import draw, style
from workbench.check_list import CheckList
from workbench.dice import net
from workbench.dice.camera import PRESETS, Display
from workbench.dice.hands import Hands, Tool
from workbench.dice.scene import scene_of
from workbench.dice.settings import Settings
from workbench.dice.totals import TallyTree, Totals, sum_of
from workbench.widgets import Section, Segments, box, button, column, label, row, tool_button

_NET_SIDE = 33
_NET_RIM = 2
_TURN_BUTTONS = (("back", "away", "spin"), ("left", "towards", "right"), ("pin", "", "remove"))


class Panel(QWidget):
    def __init__(self, hands: Hands, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.totals = Totals(hands.desk)
        self.settings = Settings(hands)
        self.controls = Controls(hands, actions)
        self.die = DieCard(hands, actions)
        self.tally = TallyTree(hands)
        self.setLayout(
            column(
                self.totals,
                Section("Puzzle", self.settings),
                Section("Tool and view", self.controls),
                Section("Die", self.die),
                Section("Rules, checked on the board", CheckList(hands.desk)),
                Section("Tally", self.tally),
                None,
                spacing=6,
            )
        )
        self._hands = hands
        hands.inspected.connect(self._show_die)
        hands.desk.mode_changed.connect(self._show_settings)

    def _show_die(self) -> None:
        self._scroll_to(self.die)

    def _show_settings(self) -> None:
        if self._hands.shaping:
            self._scroll_to(self.settings.shape)

    def _scroll_to(self, part: QWidget) -> None:
        holder = self.parentWidget()
        while holder is not None and not isinstance(holder, QScrollArea):
            holder = holder.parentWidget()
        if holder is not None:
            holder.ensureWidgetVisible(part, 0, 6)


class Controls(QWidget):
    def __init__(self, hands: Hands, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self._hands, self._fill = hands, actions["fill"]
        self.tool = Segments("Tool", [tool.value for tool in Tool])
        self.tool.chosen.connect(lambda index: hands.choose(list(Tool)[index]))
        for tool, each in zip(Tool, self.tool.buttons, strict=True):
            each.setToolTip(actions[tool.value].toolTip())
        self.display = Segments("Display", [display.value for display in Display])
        self.display.chosen.connect(lambda index: hands.display(list(Display)[index]))
        self.presets = {}
        for name, angles in PRESETS.items():
            short = "".join(word[0] for word in name.split("-")) if "-" in name else name
            self.presets[name] = each_view = button(short, partial(hands.look_from, *angles))
            each_view.setAccessibleName(actions[name].text())
            each_view.setToolTip(actions[name].toolTip())
            each_view.setMinimumWidth(1)
        self.lift = QSlider(Qt.Orientation.Horizontal)
        self.lift.setPageStep(1)
        self.lift.setAccessibleName("Layers lifted off")
        self.lift.valueChanged.connect(hands.lift)
        self.fill = button("Fill the empty places", hands.fill, "link")
        self.setLayout(
            column(
                self.tool,
                self.display,
                row(*self.presets.values(), spacing=4),
                row(label("Lift layers off", wrap=False), self.lift, spacing=10),
                row(self.fill, None),
                spacing=6,
            )
        )
        hands.changed.connect(self._refresh)
        hands.desk.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        hands = self._hands
        self.tool.choose(list(Tool).index(hands.tool))
        self.display.choose(list(Display).index(hands.sight.display))
        most = max(0, scene_of(hands.frame()).levels - 1)
        self.lift.blockSignals(True)
        self.lift.setMaximum(most)
        self.lift.setValue(hands.sight.lifted)
        self.lift.blockSignals(False)
        self.lift.setEnabled(most > 0)
        puzzle = hands.document.puzzle
        empty = puzzle.size > len(puzzle.pinned + hands.document.arrangement)
        self._fill.setEnabled(puzzle.shape is Shape.GIVEN and empty)
        self.fill.setVisible(puzzle.shape is Shape.GIVEN)
        self.fill.setEnabled(empty)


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

    def __init__(self, hands: Hands, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self._hands = hands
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
        layout = column(self.title, self.detail, row(self.net, None, box(grid)), spacing=3)
        layout.setContentsMargins(10, 8, 10, 8)
        self.setLayout(layout)
        hands.changed.connect(self._refresh)
        hands.desk.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        hands = self._hands
        document, spot = hands.document, hands.selected
        turn, hidden = hands.next_turn, frozenset[int]()
        title, detail = "The next die from the tray", "Click a die to select and turn it."
        if hands.carry:
            turn, title, detail = hands.carry.turn, "The die in hand", "Turn it before you lay it."
        elif spot is not None:
            title, detail = place_name(spot).capitalize(), "No die yet: turning puts one there."
            for each in tally(document.puzzle, document.arrangement).each:
                x, y, z = each.die.at
                if (x, y) == spot[:2] and z <= spot[2] < z + each.die.repeat:
                    turn, hidden = each.die.turn, frozenset(range(6)).difference(each.showing)
                    detail = f"Shows {sum_of(each)}" if each.showing else "Every face is hidden"
                    detail += ", pinned" * moves.is_pinned(document, spot)
        self.title.setText(title)
        self.detail.setText(detail)
        self.net.show_die(turn, document.puzzle.numbers, hidden)
