"""A user at the real window. Points are in scene units: a QPointF, or a (row, column) cell."""

from PySide6.QtCore import QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QKeySequence, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QFileDialog, QMessageBox

from workbench.painting import draw

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN = Qt.KeyboardModifier.NoModifier


class User:
    def __init__(self, window, qtbot, monkeypatch):
        self.window, self.qtbot, self._monkeypatch = window, qtbot, monkeypatch
        self.messages = []  # the text of every message box so far
        self._replies = []
        monkeypatch.setattr(QMessageBox, "exec", lambda box: self._reply_to(box))

    @property
    def page(self):
        return self.window.tabs.page

    @property
    def desk(self):
        return self.page.desk

    @property
    def document(self):
        return self.desk.document

    @property
    def notice(self):
        return self.page.notice.text.text() if self.page.notice.isVisible() else ""

    def open(self, what):
        """An example by name, or a document."""
        if isinstance(what, str):
            self.window.opening.open_example(what)
        else:
            self.window.tabs.add(what)
        QApplication.processEvents()
        return self.page

    def new(self, kind, starter="Blank"):
        self.window.tabs.setCurrentIndex(0)
        self.push(self.window.tabs.gallery.new_buttons[kind])
        self.push(f"{starter}: {kind}", QApplication.activePopupWidget())
        return self.page

    def pixel(self, at):
        point = at if isinstance(at, QPointF) else draw.cell_rect(at).center()
        return self.page.canvas.to_pixel(point).toPoint()

    def press(self, at, button=LEFT, modifiers=PLAIN):
        self.page.canvas.setFocus()
        QTest.mousePress(self.page.canvas, button, modifiers, self.pixel(at))

    def move(self, at):
        # Through the window, which makes a real move event whether or not a button is held.
        position = self.page.canvas.mapTo(self.window, self.pixel(at))
        free = QApplication.mouseButtons() == Qt.MouseButton.NoButton
        if free and self.window.rect().contains(position):
            QTest.mouseMove(self.window.windowHandle(), position)
        else:
            QTest.mouseMove(self.page.canvas, self.pixel(at))
        QApplication.processEvents()

    def release(self, at, button=LEFT, modifiers=PLAIN):
        QTest.mouseRelease(self.page.canvas, button, modifiers, self.pixel(at))
        QApplication.processEvents()

    def click(self, at, button=LEFT, modifiers=PLAIN):
        self.press(at, button, modifiers)
        self.release(at, button, modifiers)

    def drag(self, start, *through):
        self.press(start)
        for point in through:
            self.move(point)
        self.release(through[-1])

    def wheel(self, at, notches):
        spot = QPointF(self.pixel(at))
        phase, held = Qt.ScrollPhase.NoScrollPhase, QApplication.mouseButtons()
        event = QWheelEvent(
            spot, spot, QPoint(), QPoint(0, 120 * notches), held, PLAIN, phase, False
        )
        QApplication.sendEvent(self.page.canvas, event)

    def keys(self, *names):
        """Such as "R", "Return", "Ctrl+Z": to the focused widget, so shortcuts fire too."""
        for name in names:
            key = QKeySequence(name)[0]
            target = QApplication.focusWidget() or self.window
            QTest.keyClick(target, key.key(), key.keyboardModifiers())
            QApplication.processEvents()

    def push(self, button, within=None):
        """A button, or the visible one with this text or accessible name."""
        if isinstance(button, str):
            buttons = (within or self.window).findChildren(QAbstractButton)
            named = [b for b in buttons if button in (b.text(), b.accessibleName())]
            button = next(b for b in named if b.isVisible())
        assert button.isEnabled()
        if not button.height():  # It has only just been made, and awaits its layout.
            QApplication.processEvents()
        QTest.mouseClick(button, LEFT, PLAIN, QPoint(8, button.height() // 2))
        QApplication.processEvents()

    def wait(self, condition, seconds=30):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=seconds * 1000)

    def wait_for_jobs(self):
        """Until the live analysis and every other search of this tab has ended."""
        self.wait(lambda: self.desk.work.jobs.idle and not self.desk.answers.analysing)

    def solve(self):
        """Press Solve, wait for the search, and skip to the end of the animation."""
        self.push(self.window.menus.solve)
        self.wait(lambda: self.desk.work.job is None)
        if self.desk.player.animation:
            self.desk.player.seek(self.desk.player.animation.beats)
        return self.desk.outcome

    def will_reply(self, *buttons):
        """The buttons to press in the next message boxes that offer a choice."""
        self._replies += buttons

    def will_choose(self, *paths):
        """The files to name in the next file dialogs."""
        names = [str(path) for path in paths]
        patch = self._monkeypatch.setattr
        patch(QFileDialog, "getSaveFileName", lambda *_: (names.pop(0) if names else "", ""))
        patch(QFileDialog, "getOpenFileNames", lambda *_: (names, ""))

    def in_dialog(self, opening, steps):
        """Call `opening`, and run `steps(dialog)` in the modal dialog that it opens."""
        seen = []

        def run():
            dialog = QApplication.activeModalWidget()
            try:
                steps(dialog)
                seen.append(dialog)
            finally:
                if dialog.isVisible():
                    QDialog.reject(dialog)

        QTimer.singleShot(0, run)
        opening()
        assert seen
        self.window.activateWindow()
        self.wait(self.window.isActiveWindow)

    def _reply_to(self, box):
        self.messages.append(box.text())
        if len(box.buttons()) > 1:
            reply = self._replies.pop(0)
            next(button for button in box.buttons() if button.text() == reply).click()
        return 0
