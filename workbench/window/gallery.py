"""The first tab: each family with New and its examples."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QScrollArea

from solvers.families import KINDS
from solvers.titles import statement_of
from workbench import examples
from workbench.family.gallery_entry import gallery_entry_of
from workbench.painting import draw
from workbench.painting.theme import Theme
from workbench.widgets import style
from workbench.widgets.basics import box, button, column, label, row, tooltip
from workbench.window.thumbnails import thumbnail

_CARD_WIDTH, _CARD_HEIGHT, _TITLE_HEIGHT = 150, 142, 32


class ExampleCard(QAbstractButton):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.name = name
        self._title = examples.title(name)
        self._thumbnail: tuple[tuple[object, ...], QPixmap] | None = None
        self._drawer = QTimer(self, singleShot=True, interval=0)
        self._drawer.timeout.connect(self._draw_thumbnail)
        self.setAccessibleName(self._title)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setMinimumWidth(110)
        self.setFixedHeight(_CARD_HEIGHT)

    @property
    def has_thumbnail(self) -> bool:
        return self._thumbnail is not None

    def sizeHint(self) -> QSize:
        return QSize(_CARD_WIDTH, _CARD_HEIGHT)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = style.theme()
        active = self.underMouse() or self.hasFocus()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            outline = draw.pen(theme.accent, 2) if active else draw.pen(theme.line)
            draw.rounded(painter, draw.grown(QRectF(self.rect()), -1.5), 10, theme.panel, outline)
            middle = QPointF(self.width() / 2, self.height() - _TITLE_HEIGHT / 2 - 3)
            title, room = self._title, self.width() - 14
            draw.text(painter, middle, title, 13, theme.ink, bold=True, most=room)
            if self._thumbnail:
                painter.drawPixmap(0, 0, self._thumbnail[1])
        # After the window shows, and only for cards in view, so that the program starts quickly.
        if self._thumbnail is None or self._thumbnail[0] != self._look(theme):
            self._drawer.start()

    def _look(self, theme: Theme) -> tuple[object, ...]:
        return theme, self.size(), self.devicePixelRatioF()

    def _draw_thumbnail(self) -> None:
        document = examples.example(self.name)
        self.setAccessibleDescription(statement_of(document))
        self.setToolTip(tooltip(statement_of(document)))
        room = QRectF(self.rect()).adjusted(10, 10, -10, -_TITLE_HEIGHT - 2)
        picture = thumbnail(document, self.size(), room, self.devicePixelRatioF())
        self._thumbnail = (self._look(style.theme()), picture)
        self.update()


class Gallery(QScrollArea):
    """The families stand side by side, so that none is below the fold."""

    example_chosen = Signal(str)
    new_chosen = Signal(str)
    maker_chosen = Signal(str)
    open_chosen = Signal()

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.cards: dict[str, ExampleCard] = {}
        self.new_buttons = {}
        self._grids: list[tuple[QGridLayout, list[ExampleCard]]] = []
        self._across = 0
        columns = QGridLayout()
        columns.setHorizontalSpacing(26)
        columns.setVerticalSpacing(8)
        for place, kind in enumerate(KINDS):
            entry = gallery_entry_of(kind)
            new = self.new_buttons[kind] = button(
                "New", partial(self.new_chosen.emit, kind), "primary"
            )
            new.setAccessibleName(f"New {kind} puzzle")
            new.setMinimumWidth(64)
            new.setAutoDefault(True)  # so that Enter presses it
            top = row(label(kind.title(), "title", wrap=False), None, new, spacing=2)
            if entry.maker:
                tip = "Have the program make a puzzle"
                top.insertWidget(
                    2, button(entry.maker, partial(self.maker_chosen.emit, kind), "link", tip)
                )
            blurb = label(entry.blurb, "statement")
            blurb.setAlignment(Qt.AlignmentFlag.AlignTop)
            grid = QGridLayout()
            grid.setSpacing(8)
            self._grids.append((grid, [self._card(name) for name in examples.names(kind)]))
            columns.addLayout(top, 0, place)
            columns.addWidget(blurb, 1, place)
            columns.addLayout(column(grid, None), 2, place)
            columns.setColumnStretch(place, 1)
        columns.setRowStretch(2, 1)
        welcome = row()
        welcome.addWidget(
            label("Pick an example, start a new puzzle, or paste or drop one here.", "statement"), 1
        )
        welcome.addWidget(button("Open a File…", self.open_chosen.emit))
        layout = column(welcome, columns, spacing=14)
        layout.setContentsMargins(24, 14, 24, 24)
        self.setWidget(box(layout, "paper"))
        self.setAccessibleName("Gallery")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._arrange(2)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange(max(1, (self.width() // len(self._grids) - 20) // _CARD_WIDTH))
        super().resizeEvent(event)

    def _card(self, name: str) -> ExampleCard:
        card = self.cards[name] = ExampleCard(name)
        card.clicked.connect(lambda: self.example_chosen.emit(name))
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
