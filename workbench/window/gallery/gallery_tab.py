"""The first tab: each family with New and its examples."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QPushButton, QScrollArea, QWidget

from solvers.families import KINDS
from workbench import examples
from workbench.family.gallery_entry import gallery_entry_of
from workbench.widgets.basics import box, button, column, heading, label, row
from workbench.window.gallery.example_card import WIDTH, ExampleCard, nearest

_ARROWS = (Qt.Key.Key_Right, Qt.Key.Key_Down, Qt.Key.Key_Left, Qt.Key.Key_Up)


class Gallery(QScrollArea):
    """The gallery of examples. Its families stand side by side, so none is below the fold."""

    example_chosen = Signal(str)
    new_chosen = Signal(str)
    maker_chosen = Signal(str)
    open_chosen = Signal()
    collection_chosen = Signal()

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.cards: dict[str, ExampleCard] = {}
        self.new_buttons = {}
        self._grids: list[tuple[QGridLayout, list[ExampleCard]]] = []
        self._across = 0
        columns = QGridLayout()
        columns.setHorizontalSpacing(22)
        columns.setVerticalSpacing(5)
        for place, kind in enumerate(KINDS):
            entry = gallery_entry_of(kind)
            new = self.new_buttons[kind] = button(
                "New", partial(self.new_chosen.emit, kind), "primary"
            )
            new.setAccessibleName(f"New {kind} puzzle")
            new.setMinimumWidth(64)
            new.setAutoDefault(True)  # so that Enter presses it
            new.installEventFilter(self)
            top = row(new, None, spacing=4)
            if entry.maker:
                make = partial(self.maker_chosen.emit, kind)
                top.insertWidget(1, button(entry.maker, make, "link", "Have the program make one"))
            blurb = label(entry.blurb, "statement")
            blurb.setAlignment(Qt.AlignmentFlag.AlignTop)
            groups = column(spacing=4)
            for words, names in examples.groups(kind).items():
                grid = QGridLayout()
                grid.setSpacing(8)
                self._grids.append((grid, [self._card(name) for name in names]))
                groups.addWidget(heading(words))
                groups.addLayout(grid)
            groups.addStretch()
            columns.addWidget(label(kind.title(), "title", wrap=False), 0, place)
            columns.addWidget(blurb, 1, place)
            columns.addLayout(top, 2, place)
            columns.addLayout(groups, 3, place)
            columns.setColumnStretch(place, 1)
        columns.setRowStretch(3, 1)
        welcome = row()
        welcome.addWidget(
            label(
                "Pick an example, start a new puzzle, or paste or drop one, even as a screenshot.",
                "statement",
            ),
            1,
        )
        gather = "Gather many puzzles in one file, to print as a booklet"
        welcome.addWidget(button("New Collection", self.collection_chosen.emit, tip=gather))
        welcome.addWidget(button("Open a File…", self.open_chosen.emit))
        layout = column(welcome, columns, spacing=14)
        layout.setContentsMargins(24, 14, 24, 24)
        self.setWidget(box(layout, "paper"))
        self.setAccessibleName("Gallery")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._arrange(2)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange(max(1, (self.width() // len(KINDS) - 20) // WIDTH))
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROWS:
            self._visit(next(iter(self.cards.values())))
        else:
            super().keyPressEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Down leads from a New button to the cards below it."""
        pressed = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress
        down = pressed and isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Down
        if down and isinstance(watched, QPushButton):
            self._step(watched, 0, 1)
            return True
        return super().eventFilter(watched, event)

    def _step(self, start: QWidget, right: int, down: int) -> None:
        self._visit(nearest(self.cards.values(), start, right, down))

    def _visit(self, card: QWidget) -> None:
        card.setFocus(Qt.FocusReason.TabFocusReason)
        self.ensureWidgetVisible(card, 0, 40)

    def _card(self, name: str) -> ExampleCard:
        load = partial(examples.example, name)
        card = self.cards[name] = ExampleCard(name, examples.title(name), examples.text(name), load)
        card.clicked.connect(lambda: self.example_chosen.emit(name))
        card.stepped.connect(lambda right, down: self._step(card, right, down))
        return card

    def _arrange(self, across: int) -> None:
        across = min(across, 3)
        if across == self._across:
            return
        self._across = across
        for grid, cards in self._grids:
            for place, card in enumerate(cards):
                grid.addWidget(card, *divmod(place, across))
            for place in range(3):
                grid.setColumnStretch(place, int(place < across))
