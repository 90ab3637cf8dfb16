"""The dice inspector: the totals and the tools stay in view, above one page at a time."""

from collections.abc import Mapping
from enum import Enum
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QSlider,
    QStackedWidget,
    QTabBar,
    QWidget,
)

from solvers.dice import moves
from solvers.dice.model import Shape
from workbench.dice.editing.builder import Builder, Tool
from workbench.dice.inspector.die_card import DieCard
from workbench.dice.inspector.puzzle_form import PuzzleForm
from workbench.dice.inspector.totals import TallyCard, Totals
from workbench.dice.painting.camera import PRESETS, Display
from workbench.dice.painting.scene import scene_of
from workbench.editing.check_list import CheckList
from workbench.widgets.basics import Segments, box, button, column, label, row

_SHORTEST_PAGE = 110


class Topic(Enum):
    PUZZLE = "Puzzle"
    DIE = "Die"
    TALLY = "Tally"
    RULES = "Rules"
    VIEW = "View"


class Panel(QWidget):
    def __init__(self, builder: Builder, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self._builder, self._fill = builder, actions["fill"]
        self.totals = Totals(builder.desk)
        self.tool = Segments("Tool", [tool.value for tool in Tool])
        self.tool.chosen.connect(lambda index: builder.choose(list(Tool)[index]))
        for tool, each in zip(Tool, self.tool.buttons, strict=True):
            each.setToolTip(actions[tool.value].toolTip())
        self.display = Segments("Display", [display.value for display in Display])
        self.display.chosen.connect(lambda index: builder.display(list(Display)[index]))
        self.tabs = QTabBar(drawBase=False, usesScrollButtons=False)
        self.tabs.setAccessibleName("Inspector page")
        self.form = PuzzleForm(builder)
        self.die = DieCard(builder, actions)
        self.tally = TallyCard(builder)
        self.viewpoint = Viewpoint(builder, actions)
        self._fills: list[QPushButton] = []
        pages = {
            Topic.PUZZLE: _scrolling(self.form, self._fill_link()),
            Topic.DIE: _scrolling(self.die, self._fill_link()),
            Topic.TALLY: self.tally,
            Topic.RULES: _scrolling(CheckList(builder.desk)),
            Topic.VIEW: _scrolling(self.viewpoint),
        }
        self._pages = QStackedWidget()
        for topic in Topic:
            self.tabs.addTab(topic.value)
            self._pages.addWidget(pages[topic])
        # A page takes the height that is left and scrolls within it, so the totals never leave.
        self._pages.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self._pages.setMinimumHeight(_SHORTEST_PAGE)
        layout = column(self.totals, self.tool, self.display, self.tabs, spacing=5)
        layout.addWidget(self._pages, 1)
        self.setLayout(layout)
        policy = self.sizePolicy()
        policy.setVerticalStretch(1)
        self.setSizePolicy(policy)
        self.tabs.currentChanged.connect(self._turn_page)
        builder.inspected.connect(self._show_die)
        builder.desk.mode_changed.connect(self._show_form)
        builder.changed.connect(self._refresh)
        builder.desk.changed.connect(self._refresh)
        self._refresh()

    @property
    def topic(self) -> Topic:
        return list(Topic)[self.tabs.currentIndex()]

    def _open(self, topic: Topic) -> None:
        self.tabs.setCurrentIndex(list(Topic).index(topic))

    def _turn_page(self, index: int) -> None:
        self._pages.setCurrentIndex(index)
        self._builder.number_places(self.topic is Topic.TALLY)

    def _show_die(self) -> None:
        """The other pages were opened on purpose, and are of use while dice are turned."""
        if self.topic is Topic.PUZZLE:
            self._open(Topic.DIE)

    def _show_form(self) -> None:
        if self._builder.shaping:
            self._open(Topic.PUZZLE)

    def _fill_link(self) -> QPushButton:
        self._fills.append(button("Fill the empty places", self._builder.fill, "link"))
        return self._fills[-1]

    def _refresh(self) -> None:
        builder = self._builder
        self.tool.choose(list(Tool).index(builder.tool))
        self.display.choose(list(Display).index(builder.screen.display))
        empty = (
            builder.document.puzzle.shape is Shape.GIVEN and moves.dice_left(builder.document) > 0
        )
        self._fill.setEnabled(empty)
        for link in self._fills:
            link.setVisible(empty)


class Viewpoint(QWidget):
    def __init__(self, builder: Builder, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self._builder = builder
        self.presets = {}
        for name, angles in PRESETS.items():
            short = "".join(word[0] for word in name.split("-")) if "-" in name else name
            self.presets[name] = each_view = button(short, partial(builder.look_from, *angles))
            each_view.setAccessibleName(actions[name].text())
            each_view.setToolTip(actions[name].toolTip())
            each_view.setMinimumWidth(1)
        self.lift = QSlider(Qt.Orientation.Horizontal)
        self.lift.setPageStep(1)
        self.lift.setAccessibleName("Layers lifted off")
        self.lift.valueChanged.connect(builder.lift)
        self.setLayout(
            column(
                label("Look from"),
                row(*self.presets.values(), spacing=4),
                row(label("Lift layers off", wrap=False), self.lift, spacing=10),
                label("Drag the background to orbit, and hold Shift to pan.", "muted"),
            )
        )
        builder.changed.connect(self._refresh)
        builder.desk.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        most = max(0, scene_of(self._builder.frame()).levels - 1)
        self.lift.blockSignals(True)
        self.lift.setMaximum(most)
        self.lift.setValue(self._builder.screen.lifted)
        self.lift.blockSignals(False)
        self.lift.setEnabled(most > 0)


def _scrolling(content: QWidget, link: QPushButton | None = None) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    below = [row(link, None)] if link else []
    area.setWidget(box(column(content, *below, None, spacing=2)))
    return area
