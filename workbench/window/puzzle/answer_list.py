"""The different answers that a question has, each a way to a layout that gives it."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QListView, QListWidget, QListWidgetItem

from solvers.core.results import Outcome
from solvers.core.words import roughly
from solvers.rules.cards.goals import brief
from workbench.desk.desk import AnyDesk
from workbench.widgets.basics import tooltip

_MOST_WORDY = 6  # of more answers, only the first says what its figure counts


class AnswerList(QListWidget):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__()
        self._desk = desk
        self._examples: dict[int | str, tuple[Any, ...]] = {}
        self._shares: dict[int | str, int] = {}
        self.setObjectName("answers")
        self.setAccessibleName("Answers")
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setSpacing(2)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.itemClicked.connect(self._show)
        self.itemActivated.connect(self._show)

    def put(self, outcome: Outcome[Any] | None) -> None:
        examples = dict(outcome.examples) if outcome else {}
        self.setHidden(not examples)
        shares = dict(outcome.shares) if outcome else {}
        if (examples, shares) != (self._examples, self._shares):
            self._examples, self._shares = examples, shares
            self.clear()
            for answer in examples:
                text = brief(answer)
                if ways := shares.get(answer, 0):
                    noun = "layouts" if ways > 1 else "layout"
                    wordy = len(examples) <= _MOST_WORDY or not self.count()
                    text += f"  ({roughly(ways)} {noun})" if wordy else f"  ({roughly(ways)})"
                item = QListWidgetItem(text, self)
                item.setToolTip(tooltip(f"Show a layout that gives {brief(answer)}"))
            self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        if self.count():
            self.doItemsLayout()
            first, last = (self.visualItemRect(self.item(row)) for row in (0, self.count() - 1))
            line = first.height() + self.spacing()
            self.setFixedHeight(last.top() - first.top() + line + 4)  # The result card scrolls.

    def _show(self, item: QListWidgetItem) -> None:
        layout = list(self._examples.values())[self.row(item)]
        self._desk.answers.show_example(layout)
