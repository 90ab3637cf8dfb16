"""Keeps an open form where it is on the screen while things above it change height."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPoint
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QScrollArea, QWidget

from workbench.widgets.basics import scroll_area

_DEEPEST = 8


class Anchor(QObject):
    """Scrolls by as much as the form has moved, just before the window is painted.

    Where the panel cannot scroll that far, it is given empty room above or below.
    """

    def __init__(self, panel: QWidget) -> None:
        super().__init__(panel)
        self._panel = panel
        self._held: tuple[QWidget, QScrollArea, QWidget] | None = None  # form, area, its content
        self._y = 0  # where the form belongs, in the window
        self._scrolled = 0
        self._forced = False  # the scroll bar is being moved, and not by the user

    def hold(self, form: QWidget) -> None:
        self.release()
        area = scroll_area(form)
        if area is not None and (content := area.widget()) is not None:
            self._held = form, area, content
            bar = area.verticalScrollBar()
            self._y, self._scrolled, self._forced = _top(form), bar.value(), False
            bar.valueChanged.connect(self._follow_scrolling)
            bar.rangeChanged.connect(self._notice_range)
            form.window().installEventFilter(self)

    def release(self) -> None:
        if self._held:
            (_, area, content), self._held = self._held, None
            area.verticalScrollBar().valueChanged.disconnect(self._follow_scrolling)
            area.verticalScrollBar().rangeChanged.disconnect(self._notice_range)
            area.window().removeEventFilter(self)
            content.setMinimumHeight(0)
            self._panel.setContentsMargins(0, 0, 0, 0)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.UpdateRequest and self._held:
            self._steady(*self._held)
        return False

    def _notice_range(self, _: int, most: int) -> None:
        self._forced = self._forced or most < self._scrolled

    def _follow_scrolling(self, value: int) -> None:
        if not self._forced:
            self._y -= value - self._scrolled
        self._scrolled, self._forced = value, False

    def _steady(self, form: QWidget, area: QScrollArea, content: QWidget) -> None:
        if not form.isVisible() or _top(form) == self._y:
            return
        lay_out_now()
        if content.underMouse() and form.window().mapFromGlobal(QCursor.pos()).y() < self._y:
            self._y = _top(form)  # the pointer is on something above, which must stay instead
            return
        bar = area.verticalScrollBar()
        wanted = bar.value() + _top(form) - self._y - self._panel.contentsMargins().top()
        self._panel.setContentsMargins(0, max(0, -wanted), 0, 0)
        content.setMinimumHeight(wanted + area.viewport().height() if wanted > 0 else 0)
        lay_out_now()
        self._forced = True
        bar.setValue(max(0, wanted))
        self._forced = False


def lay_out_now() -> None:
    """Carry out pending layouts now. A change of size climbs one parent in each round."""
    for _ in range(_DEEPEST):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


def _top(form: QWidget) -> int:
    return form.mapTo(form.window(), QPoint()).y()
