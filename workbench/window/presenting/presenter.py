"""Clears the window of all but one board, and takes the keys that step through its solution."""

import math
from functools import partial

from PySide6.QtCore import QEvent, QMargins, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMainWindow, QToolBar, QWidget

from solvers.core.checks import all_hold
from workbench.desk.mode import Mode
from workbench.family.brief import first_slide
from workbench.painting.animation import Animation
from workbench.widgets.basics import discard
from workbench.window.presenting.captions import Foot, Head
from workbench.window.presenting.task_panel import TaskPanel
from workbench.window.puzzle.page import Page
from workbench.window.tabs import Tabs

_Key = Qt.Key
_ONWARD = (_Key.Key_Space, _Key.Key_Right, _Key.Key_Down, _Key.Key_PageDown)
_BACK = (_Key.Key_Left, _Key.Key_Up, _Key.Key_PageUp)
_TAKEN = (*_ONWARD, *_BACK, _Key.Key_Home, _Key.Key_End, _Key.Key_Escape)


class Presenter(QObject):
    """One presentation, start to end. The mouse and other keys work on the board as ever."""

    ended = Signal()

    def __init__(self, window: QMainWindow, tabs: Tabs, page: Page) -> None:
        super().__init__(window)
        self._window, self.page = window, page
        self._state = window.windowState()
        self._furniture: list[QWidget] = [window.menuBar(), window.statusBar(), tabs.tabBar()]
        self._furniture += window.findChildren(QToolBar)
        desk = self._desk = page.desk
        self.head, self.foot = Head(page), Foot(page)
        stage = page.stage.parentWidget()
        assert stage is not None
        self.task = TaskPanel(stage)
        self.task.show()
        # The shortcuts of a hidden menu bar would be dead.
        window.addActions(window.menuBar().actions())
        for each in self._furniture:
            each.hide()
        page.stage.insertWidget(0, self.head)
        page.stage.addWidget(self.foot)
        page.set_bare(True)
        desk.set_mode(Mode.ARRANGE)
        desk.hush()
        desk.player.stepping = True
        self._seen: object = None
        self._to_the_end = False  # End was pressed before there was a solution to go to.
        self._explained = False
        self._own: Animation | None = None  # of a board that the user has solved
        if desk.history.watching and desk.player.animation:
            desk.player.seek(0)
        elif desk.document.arrangement and all_hold(desk.checks):
            self._own = Animation.of_solution(desk.document.arrangement)
            desk.player.load(self._own)
        for signal in (desk.noticed, desk.result_changed, desk.player.moved):
            signal.connect(self._refresh)
        desk.edited.connect(self._fit)
        page.canvas.handled.connect(self._follow_view)
        for watched in (page, page.canvas):
            watched.installEventFilter(self)
        window.setWindowState(self._state | Qt.WindowState.WindowFullScreen)
        page.canvas.setFocus()
        self._fit()

    def end(self) -> None:
        window, page = self._window, self.page
        for watched in (page, page.canvas):
            watched.removeEventFilter(self)
        self._desk.player.stepping = False
        if self._own is self._desk.player.animation:
            self._desk.player.load(None)
        for band in (self.head, self.task, self.foot):
            discard(band)
        self._desk.for_slide = None
        page.canvas.set_inset(QMargins())
        page.set_bare(False)
        for each in self._furniture:
            each.show()
        for action in window.menuBar().actions():
            window.removeAction(action)
        window.setWindowState(self._state)
        for signal in (self._desk.noticed, self._desk.result_changed, self._desk.player.moved):
            signal.disconnect(self._refresh)
        self._desk.edited.disconnect(self._fit)
        page.canvas.handled.disconnect(self._follow_view)
        self.deleteLater()
        self.ended.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is self.page and event.type() == QEvent.Type.Resize:
            self._fit()
        if watched is not self.page.canvas or not isinstance(event, QKeyEvent):
            return False
        if event.key() not in _TAKEN or event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier:
            return False
        event.accept()
        if event.type() == QEvent.Type.KeyPress:
            self._press(event.key())
        return True

    def _press(self, key: int) -> None:
        desk, player = self._desk, self._desk.player
        if self.page.canvas.cancel_gesture() and key == _Key.Key_Escape:
            desk.repaint()
        elif key == _Key.Key_Escape:
            self.end()
        elif player.animation is None or not (
            desk.history.watching or player.animation is self._own or player.animation.steps
        ):
            if key in (*_ONWARD, _Key.Key_End) and desk.work.job is None:
                self._to_the_end = key == _Key.Key_End
                # An explanation that had no steps leaves its message, and the solution comes next.
                reasons = desk.answers.explainable and not (self._explained and desk.notice)
                self._explained = True
                self.page.hints.explain() if reasons else desk.solve()
        elif (
            key in _ONWARD and player.animation.gets_stuck and player.time == player.animation.beats
        ):
            desk.solve()
        else:
            desk.hush()
            self._step(key, player.animation.beats, self._has_result(player.animation))

    def _has_result(self, animation: Animation) -> bool:
        """Whether a last slide follows. An explanation needs one only for a board's answer."""
        desk, outcome = self._desk, self._desk.answers.outcome
        filled = desk.family.is_all_laid(desk.document.puzzle, animation.pieces)
        return not animation.steps or bool(filled and outcome and outcome.answer is not None)

    def _step(self, key: int, beats: int, has_result: bool) -> None:
        player, was_result = self._desk.player, self.foot.at_result
        onward = key in _ONWARD and math.ceil(player.time) < beats
        if onward:
            player.advance() if self._desk.preferences.animate else player.step(1)
        elif key in _BACK and not was_result:
            player.seek(math.ceil(player.time) - 1)
        else:
            player.seek(0 if key == _Key.Key_Home else beats)
        self.foot.at_result = has_result and not (onward or key in _BACK or key == _Key.Key_Home)
        self.foot.update()

    def _refresh(self) -> None:
        player = self._desk.player
        if self._to_the_end and player.animation and self._desk.work.job is None:
            self._to_the_end = False
            QTimer.singleShot(0, self, partial(self._press, _Key.Key_End))
        self.foot.at_result &= (
            player.animation is not None and player.time == player.animation.beats
        )
        self.foot.update()

    def _follow_view(self) -> None:
        """Turning the dice can hide a given face, which the words must then give."""
        screen = self.page.canvas.frame().screen
        if (seen := screen and (screen.viewpoint, screen.question)) != self._seen:
            self._seen = seen
            self._fit()

    def _fit(self) -> None:
        page, desk, task = self.page, self._desk, self.task
        self.head.fit(page.size())
        self.foot.fit(page.size())
        frame, brief = first_slide(desk.document, page.canvas.frame().screen)
        desk.for_slide = frame.show
        task.fit(brief, page.size(), self.head.height(), self.foot.height(), self.head.unit)
        task.raise_()
        # The panel lies over the canvas, which keeps the board clear of it.
        inset = QMargins(task.width(), 0, 0, 0) if task.beside else QMargins(0, task.height(), 0, 0)
        page.canvas.set_inset(inset)
