"""What drops down from New: a picture of each puzzle to start from."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from workbench.starters import Starter, starters
from workbench.widgets import style
from workbench.widgets.basics import button, heading
from workbench.window.gallery.example_card import WIDTH, ExampleCard, nearest

_MOST_ACROSS = 6


class NewPopup(QFrame):
    starter_chosen = Signal(object)
    collection_chosen = Signal()

    def __init__(self, parent: QWidget, kinds: Sequence[str]) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setProperty("role", "popup")
        self.setAccessibleName("New puzzle")
        self.cards: dict[Starter, ExampleCard] = {}
        grid, line, place = QGridLayout(self), 0, 0
        grid.setContentsMargins(14, 8, 14, 14)
        for kind in kinds:
            if place + len(starters(kind)) > _MOST_ACROSS:
                line, place = line + 2, 0
            grid.addWidget(heading(kind), line, place, 1, len(starters(kind)))
            for number, starter in enumerate(starters(kind)):
                grid.addWidget(self._card(starter, number), line + 1, place)
                place += 1
        if kinds[1:]:
            gather = "Gather many puzzles in one file, to print as a booklet"
            choose = partial(self._choose, self.collection_chosen.emit)
            collection = button("New Collection", choose, tip=gather)
            corner = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom
            grid.addWidget(collection, line + 1, place, 1, -1, corner)

    def drop_from(self, source: QWidget) -> None:
        """Show the cards below a button, and wholly within its window."""
        self.adjustSize()
        window, corner = source.window().geometry(), source.mapToGlobal(QPoint(0, source.height()))
        left = max(window.left(), min(corner.x(), window.right() - self.width()))
        self.move(left, max(window.top(), min(corner.y() + 4, window.bottom() - self.height())))
        self.show()
        next(iter(self.cards.values())).setFocus()

    def _card(self, starter: Starter, number: int) -> ExampleCard:
        name, advice = f"new-{starter.kind}-{number}", starter.advice or "Start from nothing."
        card = ExampleCard(name, starter.title, starter.text, lambda: starter.document, advice)
        card.setAccessibleName(f"{starter.title}: {starter.kind}")
        card.setFixedWidth(style.sized(WIDTH))
        card.clicked.connect(lambda: self._choose(partial(self.starter_chosen.emit, starter)))
        card.stepped.connect(lambda *way: nearest(self.cards.values(), card, *way).setFocus())
        self.cards[starter] = card
        return card

    def _choose(self, tell: Callable[[], object]) -> None:
        self.close()
        tell()
