"""The sentence that floats over the foot of the canvas: a refusal, a hint or an explained step."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QFrame

from solvers.core.checks import Verdict
from workbench.desk.desk import AnyDesk
from workbench.desk.notices import Notice, Tone
from workbench.editing.check_list import VerdictIcon
from workbench.widgets import style
from workbench.widgets.basics import box, button, command, label, row, tool_button
from workbench.window.puzzle.canvas import Canvas

_FLEETING_MILLISECONDS = 6000
_WIDEST = 760
_USUAL_LINES = 3  # Few hints take more lines.
_USUAL_OFFER = "Take It Off"  # the longest that a hint makes
_PADDING = 6  # above and below the words and buttons, with the border
_BUTTON_PADDING = 18
_GAP = 6  # between the notice and the edge of the canvas


class NoticeBar(QFrame):
    def __init__(self, desk: AnyDesk, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._desk, self._canvas = desk, canvas
        self._shown: Notice | None = None
        self._silent = False
        self._icon = VerdictIcon()
        self.text = label()
        self.back = button("Back", self._go_back, "link", "The step before (Ctrl+Shift+Return)")
        self.offer = button("", self._accept, "link")
        self._close = tool_button(command(self, "Dismiss", desk.hush, icon="close"))
        layout = row(self._icon, spacing=8)
        layout.addWidget(self.text, 1)
        # The bar grows upwards, so buttons at its foot stay under the pointer whatever it says.
        buttons = box(row(self.back, self.offer, self._close, spacing=0))
        layout.addWidget(buttons, 0, Qt.AlignmentFlag.AlignBottom)
        layout.setContentsMargins(12, 5, 8, 5)
        self.setLayout(layout)
        self.setProperty("role", "notice")
        self._timer = QTimer(self, singleShot=True, interval=_FLEETING_MILLISECONDS)
        self._timer.timeout.connect(desk.hush)
        self.hide()
        canvas.installEventFilter(self)
        desk.noticed.connect(self._refresh)
        desk.player.moved.connect(self._refresh)

    def set_silent(self, silent: bool) -> None:
        """Hide the bar while something else shows the notices. Offers and timing still count."""
        self._silent = silent
        self.setVisible(self._shown is not None and not silent)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        elif event.type() == QEvent.Type.FontChange:
            QTimer.singleShot(0, self, self._place)  # once the label has its new font too
        return False

    def _accept(self) -> None:
        if self._shown and self._shown.offer:
            self._canvas.setFocus()
            self._shown.offer[1]()

    def _go_back(self) -> None:
        if self._shown and self._shown.back:
            self._canvas.setFocus()
            self._shown.back()

    def _refresh(self) -> None:
        moment, notice = self._desk.player.moment, self._desk.notice
        if notice is None and moment and moment.step:
            notice = Notice(moment.step.sentence)
        if notice == self._shown:
            return
        self._shown = notice
        self._timer.stop()
        self.setVisible(notice is not None and not self._silent)
        if notice is None:
            return
        self.text.setText(notice.text)
        self._icon.set_verdict(Verdict.HOLDS if notice.tone is Tone.GOOD else Verdict.BROKEN)
        self._icon.setHidden(notice.tone is Tone.PLAIN)
        stepping = bool(notice.step and (notice.offer or notice.back))
        self.offer.setText(notice.offer[0] if notice.offer else "Next")
        self.offer.setEnabled(notice.offer is not None)
        self.offer.setVisible(notice.offer is not None or stepping)
        self.back.setEnabled(notice.back is not None)
        self.back.setVisible(stepping)
        self._close.setHidden(self._desk.notice is None)
        if notice.fleeting:
            self._timer.start()
        self._place()
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, notice.text))

    def _place(self) -> None:
        self.ensurePolished()
        lines = self.text.fontMetrics().size(0, "\n".join(["A line"] * _USUAL_LINES)).height()
        self._canvas.reserve(self._height_for(lines) + 2 * _GAP)
        metrics = self.offer.fontMetrics()
        widest = max(map(metrics.horizontalAdvance, (_USUAL_OFFER, self.offer.text())))
        self.offer.setFixedWidth(widest + _BUTTON_PADDING)
        shown = (each for each in (self.back, self.offer, self._close) if not each.isHidden())
        buttons = sum(max(each.minimumWidth(), each.sizeHint().width()) for each in shown)
        beside = 30 + buttons + (0 if self._icon.isHidden() else 28)
        width = min(style.sized(_WIDEST), self._canvas.width() - 24)
        if self.offer.isHidden():
            width = min(
                width, self.text.fontMetrics().horizontalAdvance(self.text.text()) + beside + 4
            )
        height = self._height_for(self.text.heightForWidth(width - beside))
        left = (self._canvas.width() - width) // 2
        self.setGeometry(left, self._canvas.height() - height - _GAP, width, height)
        if self._shown and not (self._shown.fleeting or self._silent):
            self._canvas.keep_clear(height + _GAP)

    def _height_for(self, text_height: int) -> int:
        buttons = max(self.offer.sizeHint().height(), self._close.sizeHint().height())
        return max(text_height, buttons) + 2 * _PADDING
