"""The player's controls, below the canvas."""

import re

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QComboBox, QFrame, QLineEdit, QSlider

from solvers.core.words import roughly
from workbench.desk.desk import AnyDesk
from workbench.widgets import style
from workbench.widgets.basics import as_on_keyboard, box, command, label, row, tool_button
from workbench.widgets.style import set_icon
from workbench.window.puzzle.checkpoint_bar import CheckpointBar

_SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0)
_TICKS_PER_BEAT = 20
_ROOMY = 680  # pixels
_MOST_DIGITS = 8  # The bar has room for a number this long.


class PlayerBar(QFrame):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__()
        self._desk = desk
        player, answers = desk.player, desk.answers
        self.play = command(self, "&Play or Pause", self._toggle, "F4")
        self.play.setProperty("role", "primary")
        self.play.setIconVisibleInMenu(False)  # it is coloured for its round button
        self.back = command(self, "Step &Back", lambda: player.step(-1), "Alt+Left", "step-back")
        self.forward = command(
            self, "Step &Forward", lambda: player.step(1), "Alt+Right", "step-forward"
        )
        self.previous = command(
            self, "P&revious Solution", lambda: answers.browse(-1), "Alt+Up", "left"
        )
        self.next = command(self, "&Next Solution", lambda: answers.browse(1), "Alt+Down", "right")
        self.random = command(self, "Random S&olution", answers.shuffle, "Ctrl+Shift+R", "shuffle")
        self.go_to = command(self, "&Go to Solution…", self._ask_number, "Ctrl+J")
        self._browsing = [self.previous, self.next, self.random, self.go_to]
        self.commands = [self.play, self.back, self.forward, *self._browsing]

        play = tool_button(self.play)
        play.setObjectName("play")
        play.setProperty("role", "primary")
        play.setFixedSize(32, 32)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName("Position in the animation")
        self.slider.setSingleStep(_TICKS_PER_BEAT)
        self.slider.setPageStep(_TICKS_PER_BEAT * 3)
        self.slider.valueChanged.connect(self._scrub)
        self.counter = label(role="muted", wrap=False)
        self.counter.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.counter.setMinimumWidth(56)
        self.speed = QComboBox()
        self.speed.setAccessibleName("Speed")
        self.speed.setToolTip("Speed of the animation")
        self.speed.addItems([f"{speed:g}×" for speed in _SPEEDS])
        self.speed.setCurrentIndex(_SPEEDS.index(1.0))
        self.speed.currentIndexChanged.connect(self._set_speed)
        self.number = QLineEdit()
        self.number.setAccessibleName("Number of the solution")
        self.number.setToolTip(as_on_keyboard("Type a solution's number and press Enter (Ctrl+J)"))
        self.number.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.number.returnPressed.connect(self._go_to_number)
        self.number.editingFinished.connect(self._leave_number)
        self.total = label(role="strong", wrap=False)
        which = row(label("Solution", "strong", wrap=False), self.number, self.total, spacing=5)
        steps = map(tool_button, (self.next, self.random))
        self._browser = box(row(tool_button(self.previous), which, *steps, spacing=0))
        self._empty = label("Press Solve to watch a solution.", "muted", wrap=False)

        self.checkpoint = CheckpointBar(desk)
        layout = row(play, tool_button(self.back), tool_button(self.forward), spacing=4)
        layout.addWidget(self.slider, 1)
        for widget in (self.counter, self.speed, self._browser, self._empty, self.checkpoint):
            layout.addWidget(widget)
        layout.setContentsMargins(14, 8, 14, 7)
        self.setLayout(layout)
        self.setProperty("role", "bar")
        player.moved.connect(self._refresh)
        desk.result_changed.connect(self._refresh)
        desk.checkpoint.changed.connect(self._refresh)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def _toggle(self) -> None:
        player = self._desk.player
        if player.playing:
            player.pause()
        elif player.animation:
            player.play()
        else:
            self._desk.answers.replay()

    def _ask_number(self) -> None:
        self.number.setFocus()
        self.number.selectAll()

    def _go_to_number(self) -> None:
        desk, typed = self._desk, re.sub(r"[\s,.'’_]", "", self.number.text())
        most = desk.answers.reach
        if typed.isdecimal() and len(typed) <= len(str(most)) and 1 <= int(typed) <= most:
            desk.answers.go_to(int(typed) - 1)
        elif desk.document.hide_answers:
            desk.refuse("There is no solution with that number to show.")
        else:
            further = " Count Them All reaches any others." if desk.answers.countable else ""
            desk.refuse(f"Type a number from 1 to {roughly(most)}.{further}")

    def _leave_number(self) -> None:
        self.number.setModified(False)
        self._refresh()

    def _scrub(self, ticks: int) -> None:
        self._desk.player.seek(ticks / _TICKS_PER_BEAT)

    def _set_speed(self, index: int) -> None:
        self._desk.player.speed = _SPEEDS[index]

    def _refresh(self) -> None:
        player, answers = self._desk.player, self._desk.answers
        animation, layouts, (total, more) = player.animation, answers.reach, answers.total
        beats = animation.beats if animation else 0
        playable = bool(animation or layouts)
        self.play.setEnabled(playable)
        icon = "pause" if player.playing else "play"
        if self.play.property("icon_name") != icon:
            set_icon(self.play, icon)
        self.back.setEnabled(player.time > 0)
        self.forward.setEnabled(player.time < beats)
        self.slider.setEnabled(beats > 0)
        self.slider.blockSignals(True)
        self.slider.setRange(0, beats * _TICKS_PER_BEAT)
        self.slider.setValue(round(player.time * _TICKS_PER_BEAT))
        self.slider.blockSignals(False)
        self.counter.setText(animation.counter(player.time) if animation else "")
        self.speed.setVisible(playable)
        self._empty.setHidden(playable or self.width() < style.sized(_ROOMY))
        for action in self._browsing:
            action.setEnabled(layouts > 1)
        trying = self._desk.checkpoint.is_set
        self._browser.setVisible(layouts > 1 and not trying)  # the bar has room for one of them
        self.checkpoint.setVisible(layouts <= 1 or trying)
        hidden, number = self._desk.document.hide_answers, f"{answers.shown + 1:,}"
        plus = "+" if more else ""
        self.total.setText("" if hidden else f"of {roughly(total, _MOST_DIGITS)}{plus}")
        if not self.number.isModified() and self.number.text() != number:
            self.number.setText(number)
        widest = f"{10 ** (3 if hidden else min(len(str(layouts)), _MOST_DIGITS)) - 1:,}"
        self.number.setFixedWidth(self.number.fontMetrics().horizontalAdvance(widest) + 24)
