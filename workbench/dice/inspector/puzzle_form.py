"""The inspector's fields for the puzzle itself: its shape, N, X, and the goal of My shape."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QBoxLayout, QLineEdit, QWidget

from solvers.dice.editing import edits
from solvers.dice.formats import read_count, read_target
from solvers.dice.model import MAX_DICE, DiceDocument, Goal, Shape
from workbench.desk.mode import Mode
from workbench.dice.editing import tools
from workbench.dice.editing.builder import Builder
from workbench.widgets.basics import Segments, box, button, column, label, row, tooltip
from workbench.widgets.inputs import Caption, Choice, Spin, Switch

_SHAPES = {Shape.TOWER: "Tower", Shape.FREE: "Free heap", Shape.GIVEN: "My shape"}
_GOALS = {
    Goal.MOST: "The most pips",
    Goal.FEWEST: "The fewest pips",
    Goal.EXACTLY: "Exactly X pips",
    Goal.NONE: "None: only the rules",
}
_ABOUT = {
    Shape.TOWER: "A base of at most 2×2.",
    Shape.FREE: "Any base. From five dice on, the answer can differ from the tower's",
}
_FIVE_DICE = ": five show 15 faces and 74 pips, where the tower shows 16 and 76"
_LONGEST_SIDE_BY_SIDE = 7


class PuzzleForm(QWidget):
    def __init__(self, builder: Builder) -> None:
        super().__init__()
        self._builder, self._desk = builder, builder.desk
        self._shown: tuple[object, ...] = ()
        self.shape = Segments("Shape", list(_SHAPES.values()))
        self.shape.chosen.connect(self._choose_shape)
        self.about = label(role="muted")
        self.count = self._field("Number of dice N", edits.set_count, read_count)
        self.target = self._field(
            "Target X", edits.set_target, lambda text: read_target(text) if text.strip() else None
        )
        self.target.setPlaceholderText("none")
        self.goal = Choice("Goal", _GOALS, partial(self._edit, "Goal", edits.set_goal))
        self.matching = self._switch("Touching faces must match", edits.set_matching)
        self.roomy = self._switch("Places may stay empty", edits.set_may_be_empty)
        self.glued = self._switch("Glued", edits.set_glued)
        self.glued.setToolTip(tooltip("Glued dice may overhang, and can do without the table."))
        self.table = self._switch("On a table", edits.set_table)
        self.sizes = [_size("Width", "wide"), _size("Depth", "deep"), _size("Height", "high")]
        self.presets = {
            name: button(name, partial(self._preset, *axes), tip=tip)
            for name, axes, tip in (
                ("Row", (True, False, False), "Start again from a row that is so wide"),
                ("Column", (False, False, True), "Start again from a column that is so high"),
                ("Box", (True, True, True), "Start again from a box of these sizes"),
            )
        }
        self._count_line, self._target_line = (
            _line("Dice N", self.count),
            _line("Target X", self.target),
        )
        self._figures = row(self._count_line, self._target_line, spacing=8)
        switches = (self.matching, self.roomy, row(self.glued, self.table, None, spacing=16))
        self._design = box(
            column(
                _line("Make a", *self.presets.values()),
                row(*self.sizes, spacing=4),
                *switches,
                _line("Goal", self.goal),
                spacing=5,
            )
        )
        self.setLayout(column(self.shape, self._design, self._figures, self.about, spacing=5))
        self._desk.edited.connect(self._follow)
        self._desk.mode_changed.connect(self._follow)
        self._refresh()

    def _field(
        self,
        name: str,
        edit: Callable[[DiceDocument, Any], DiceDocument],
        read: Callable[[str], object],
    ) -> QLineEdit:
        """A field for N or X. It is text, not a spin box, since they can be beyond 64 bits."""
        field = QLineEdit()
        field.setAccessibleName(name)

        def finish() -> None:
            if field.isModified():
                field.setModified(False)
                text = field.text()
                self._desk.attempt(name, lambda: edit(self._desk.history.document, read(text)))
                self._refresh()

        field.editingFinished.connect(finish)
        return field

    def _switch(self, name: str, edit: Callable[[DiceDocument, bool], DiceDocument]) -> Switch:
        return Switch(name, partial(self._edit, name, edit))

    def _edit(self, name: str, edit: Callable[..., DiceDocument], *values: object) -> bool:
        done = self._desk.attempt(name, lambda: edit(self._desk.history.document, *values))
        self._refresh()
        return done

    def _choose_shape(self, index: int) -> None:
        shape = list(_SHAPES)[index]
        by_keyboard = self.shape.focused
        teaser = self._desk.document.puzzle.is_teaser
        if not self._edit("Shape", edits.set_shape, shape):
            return
        if teaser and shape is not Shape.GIVEN:
            words = "The rules, given faces and own dice belong to My shape, and are gone."
            self._desk.say(words, offer=("Undo", self._desk.undo))
        if shape is not Shape.GIVEN and not by_keyboard:
            self.count.setFocus()
            self.count.selectAll()
        elif shape is Shape.GIVEN:
            self._desk.set_mode(Mode.DESIGN)
            if not self._desk.document.puzzle.spots:
                self._builder.choose(tools.ADD)

    def _preset(self, *used: bool) -> None:
        sizes = (size.value() if on else 1 for size, on in zip(self.sizes, used, strict=True))
        if self._edit("Preset", edits.set_box, *sizes):
            self._builder.select(None)

    def _follow(self) -> None:
        """Refreshes the form only if what it shows has changed, so as not to lose typing."""
        if self._shown != self._state():
            self._refresh()

    def _state(self) -> tuple[object, ...]:
        document = self._desk.document
        return (document.puzzle, document.hide_answers, self._desk.mode)

    def _refresh(self) -> None:
        self._shown = self._state()
        document = self._desk.document
        puzzle = document.puzzle
        given, about = puzzle.shape is Shape.GIVEN, _ABOUT.get(puzzle.shape, "")
        if puzzle.shape is Shape.FREE:
            about += "." if document.hide_answers else f"{_FIVE_DICE}."
        self.about.setText(about)
        self.about.setVisible(not given)
        self.shape.choose(list(_SHAPES).index(puzzle.shape))
        self.count.setText(f"{puzzle.size:,}")
        self.target.setText("" if puzzle.target is None else f"{puzzle.target:,}")
        self.goal.put(puzzle.goal)
        self.matching.setChecked(puzzle.matching)
        self.roomy.setChecked(puzzle.may_be_empty)
        self.glued.setChecked(puzzle.glued)
        self.table.setChecked(puzzle.table)
        self.table.setEnabled(puzzle.glued)
        self._count_line.setVisible(not given)
        long = max(len(self.count.text()), len(self.target.text())) > _LONGEST_SIDE_BY_SIDE
        directions = QBoxLayout.Direction
        self._figures.setDirection(directions.TopToBottom if long else directions.LeftToRight)
        self._design.setVisible(given)
        self._target_line.setVisible(puzzle.goal is not Goal.NONE)


def _size(name: str, word: str) -> Spin:
    size = Spin(f"{name} of the preset", 1, MAX_DICE)
    size.setValue(3)
    size.setToolTip(tooltip("For the next Row, Column or Box. The present shape stays as it is."))
    size.setSuffix(f" {word}")
    size.setMinimumWidth(44)
    return size


def _line(name: str, *fields: QWidget) -> QWidget:
    title = Caption(name)
    title.setBuddy(fields[0])
    line = row(title, spacing=4)
    for field in fields:
        line.addWidget(field, 1)  # the spare room is theirs, not the title's
    return box(line)
