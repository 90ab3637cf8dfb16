"""The controls of the traced picture, in the place of the family's tools above the canvas."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QSlider

from workbench.editing.editor import focus_board
from workbench.widgets.basics import Segments, button, column, label, row
from workbench.window.tracing.tracer import Tracer

_ADVICE = {
    "Move": "Drag the top left corner of the pictured grid onto the ring. Then choose Scale.",
    "Scale": "Set the rows and columns. Drag the pictured grid’s far corner onto the board’s.",
}


class TracingBar(QFrame):
    def __init__(self, tracer: Tracer) -> None:
        super().__init__()
        self._tracer = tracer
        self.tool = Segments("What a drag does to the picture", list(_ADVICE))
        self.tool.chosen.connect(self._choose)
        self.strength = QSlider(Qt.Orientation.Horizontal)
        self.strength.setRange(10, 80)
        self.strength.setSingleStep(5)
        self.strength.setAccessibleName("Strength of the picture")
        self.strength.setToolTip("How strongly the picture shows")
        self.strength.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.strength.setMaximumWidth(120)
        self.strength.valueChanged.connect(lambda percent: tracer.set_strength(percent / 100))
        faint, strong = (label(word, "muted", wrap=False) for word in ("Faint", "Strong"))
        faint.setIndent(10)
        remove = button("Remove", tracer.remove, tip="Take the picture away (Delete)")
        done = button("Done", lambda: tracer.switch(False), "primary", "Go on to trace (Enter)")
        self.advice = label(role="muted")
        controls = row(self.tool, faint, self.strength, strong, None, remove, done)
        layout = column(controls, self.advice, spacing=4)
        layout.setContentsMargins(22, 4, 24, 2)
        self.setLayout(layout)
        self.setProperty("role", "paper")
        tracer.changed.connect(self._refresh)
        self._refresh()

    def _choose(self, index: int) -> None:
        by_keyboard = self.tool.focused
        self._tracer.choose(scaling=bool(index))
        if not by_keyboard:
            focus_board(self._tracer.desk)

    def _refresh(self) -> None:
        index = int(self._tracer.scaling)
        self.tool.choose(index)
        self.advice.setText(list(_ADVICE.values())[index])
        if underlay := self._tracer.underlay:
            self.strength.setValue(round(100 * underlay.strength))
