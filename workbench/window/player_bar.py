"""The player's controls, below the canvas."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QFrame, QSlider

from workbench.desk.desk import AnyDesk
from workbench.widgets.basics import box, command, label, row, tool_button
from workbench.widgets.style import set_icon

_SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0)
_TICKS_PER_BEAT = 20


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
        self.commands = [self.play, self.back, self.forward, self.previous, self.next]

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
        self.which = label(role="strong", wrap=False)
        self._browser = box(
            row(tool_button(self.previous), self.which, tool_button(self.next), spacing=0)
        )
        self._empty = label("Press Solve to watch a solution.", "muted", wrap=False)

        layout = row(play, tool_button(self.back), tool_button(self.forward), spacing=4)
        layout.addWidget(self.slider, 1)
        for widget in (self.counter, self.speed, self._browser, self._empty):
            layout.addWidget(widget)
        layout.setContentsMargins(14, 8, 14, 7)
        self.setLayout(layout)
        self.setProperty("role", "bar")
        player.moved.connect(self._refresh)
        desk.result_changed.connect(self._refresh)
        self._refresh()

    def _toggle(self) -> None:
        player = self._desk.player
        if player.playing:
            player.pause()
        elif player.animation:
            player.play()
        else:
            self._desk.answers.show(self._desk.answers.shown)

    def _scrub(self, ticks: int) -> None:
        self._desk.player.seek(ticks / _TICKS_PER_BEAT)

    def _set_speed(self, index: int) -> None:
        self._desk.player.speed = _SPEEDS[index]

    def _refresh(self) -> None:
        player, answers = self._desk.player, self._desk.answers
        animation, layouts = player.animation, len(answers.layouts)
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
        self._empty.setHidden(playable)
        for action in (self.previous, self.next):
            action.setEnabled(layouts > 1)
        self._browser.setVisible(layouts > 1)
        total = f" of {layouts}{'+' if answers.more_layouts else ''}"
        hidden = self._desk.document.hide_answers
        self.which.setText(f"Solution {answers.shown + 1}{'' if hidden else total}")
