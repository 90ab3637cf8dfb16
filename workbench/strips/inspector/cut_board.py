"""A number with its cuts drawn in, which can be cut again by hand."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QEnterEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from solvers.core.words import listed
from solvers.strips import making
from solvers.strips.digits import rows_of
from solvers.strips.making import Cut
from solvers.strips.model import LENGTH, Placement, width_for
from workbench.editing.piece_editor import CONFIRM_KEYS
from workbench.painting import draw
from workbench.painting.camera import Camera
from workbench.strips.painting.strip import paint_laid
from workbench.widgets import style


def cut_in_words(cut: Cut) -> str:
    spans = (f"{left + 1} to {left + LENGTH}" for left in cut)
    return f"Flat in columns {listed(spans)}" if cut else "All upright"


class CutBoard(QWidget):
    recut = Signal(object)  # the cut that the user drew

    def __init__(self) -> None:
        super().__init__()
        self.number = ""
        self.cut: Cut = ()
        self._column = 0
        self.setMinimumSize(520, 190)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName("The cuts")

    @property
    def _columns(self) -> int:
        return width_for(len(self.number) or 1)

    def show_cut(self, number: str, cut: Cut) -> None:
        self.number, self.cut = number, cut
        self.setAccessibleDescription(cut_in_words(cut))
        self.update()

    def to_pixel(self, point: QPointF) -> QPointF:
        return self._camera().transform.map(point)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = style.theme()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw.rounded(painter, QRectF(self.rect()), 8, theme.paper)
            if not self.number:
                words = "The number and its cuts will be shown here."
                draw.text(painter, QRectF(self.rect()).center(), words, 14, theme.muted)
                return
            painter.setTransform(self._camera().transform)
            draw.rounded(painter, self._board(), 12, theme.board)
            for index, strip in enumerate(making.strips_of(rows_of(self.number), self.cut)):
                left = next((left for left in self.cut if 0 <= index - left < LENGTH), None)
                place = (0, index, True) if left is None else (index - left, left, False)
                paint_laid(painter, strip, draw.pose_on(Placement(index, *place).cells), theme)
            if self.hasFocus() or self.underMouse():
                changed = set(self.cut) ^ set(self._toggled())
                added = changed - set(self.cut)
                for left in added or changed:
                    rect = draw.cell_rect((0, left), (LENGTH - 1, left + LENGTH - 1))
                    draw.ghost(painter, rect, theme)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._follow(event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._follow(event.position())
        self._toggle()

    def enterEvent(self, event: QEnterEvent) -> None:
        self._follow(event.position())

    def leaveEvent(self, event: QEvent) -> None:
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._point_at(self._column + (1 if event.key() == Qt.Key.Key_Right else -1))
        elif event.key() in CONFIRM_KEYS:
            self._toggle()
        else:
            event.ignore()

    def _follow(self, pixel: QPointF) -> None:
        self._point_at(draw.cell_at(self._camera().to_scene(pixel))[1])

    def _point_at(self, column: int) -> None:
        self._column = max(0, min(column, self._columns - 1))
        self.update()

    def _toggled(self) -> Cut:
        return making.toggled(self.cut, self._columns, min(self._column, self._columns - 1))

    def _toggle(self) -> None:
        if self.number and self._toggled() != self.cut:
            self.recut.emit(self._toggled())

    def _board(self) -> QRectF:
        return draw.grown(draw.cell_rect((0, 0), (LENGTH - 1, self._columns - 1)), draw.RIM)

    def _camera(self) -> Camera:
        return Camera.fitting(self._board(), draw.grown(QRectF(self.rect()), -10))
