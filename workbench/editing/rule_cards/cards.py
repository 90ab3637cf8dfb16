"""A card for each check. Those of the puzzle's own rules open into a form."""

import dataclasses
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial

import msgspec
from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QLineEdit, QToolButton, QWidget

from solvers.core.checks import Check, Verdict
from solvers.core.document import AnyDocument
from solvers.core.errors import PuzzleError
from solvers.rules.cards.base import Card
from solvers.rules.cards.comparisons import Comparison
from solvers.rules.cards.formulas import FormulaCard
from solvers.rules.cards.measures import MeasureName
from solvers.rules.edits import remove_rule, replace_rule, switch_rule
from solvers.rules.groups import Groups
from solvers.rules.judging import on_board
from solvers.rules.scope import Scope
from workbench.desk.desk import AnyDesk
from workbench.editing.check_list import CardWords, CheckCard
from workbench.editing.rule_cards.fields import Field, FieldMaker, Link, field_for
from workbench.editing.rule_cards.formula_field import FormulaEdit, FormulaField
from workbench.editing.rule_cards.groups_field import GroupsField
from workbench.editing.rule_cards.kit import RuleKit
from workbench.widgets.basics import (
    box,
    button,
    column,
    command,
    discard,
    letter_at,
    row,
    set_role,
    tool_button,
)
from workbench.widgets.inputs import Choice, Entry, Toggle, captioned


class RuleForm(QWidget):
    """The form that edits one rule, built from the fields of the rule's class."""

    def __init__(
        self, kind: type[Card], link: Link, own: Mapping[str, FieldMaker] | None = None
    ) -> None:
        super().__init__()
        self.kind = kind
        fields = sorted(msgspec.structs.fields(kind), key=lambda field: field.name == "wording")
        made = (_field(field, link, own or {}) for field in fields)
        self.fields: list[Field] = [field for field in made if field]
        self.lines = column(*self.fields, spacing=6)
        self.setLayout(self.lines)

    def put(self, rule: Card, scope: Scope) -> None:
        for field in self.fields:
            field.setHidden(not field.applies(rule))
            if field.applies(rule):
                field.put(rule, scope)


class ConflictCard(CheckCard):
    """A card that can be marked as in conflict. It keeps a line free, so its height stays."""

    keeps_detail_line = True

    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk)
        self.conflict = ""
        self.unfinished = False  # just added: what it lacks is a prompt, and not yet a mistake
        self._refusal = ""

    @property
    def detail(self) -> str:
        return self._detail.text()

    def show_check(self, check: Check) -> None:
        self.unfinished = self.unfinished and check.verdict is Verdict.FAULTY
        super().show_check(check)

    def _words(self, check: Check) -> CardWords:
        prompt = dataclasses.replace(check, verdict=Verdict.OPEN) if self.unfinished else check
        words = super()._words(prompt)
        # What is broken says more than the mark would.
        remark = self._refusal or ("" if words.bad else self.conflict)
        return words._replace(detail=remark, bad=True) if remark else words

    def mark(self, words: str) -> None:
        if words != self.conflict:
            self.conflict = words
            set_role(self, "conflict" if words else "card")
            self.complain(self._refusal)

    def complain(self, refusal: str) -> None:
        """Say on the card why typing was refused. Beside the input, it would move the rest."""
        self._refusal = refusal
        if self.check:
            self.show_check(self.check)


class RuleCard(ConflictCard):
    toggled = Signal(int)  # asks to be opened or closed
    moved = Signal(int, int)  # asks to go from its place to another

    def __init__(self, desk: AnyDesk, kit: RuleKit, index: int) -> None:
        super().__init__(desk)
        self._kit, self.index = kit, index
        self.form: RuleForm | None = None
        self.movers: dict[int, QToolButton] = {}  # of the open form, by their steps
        self.meant: MeasureName | None = None  # what is compared once it has several groups again
        self.switch = Toggle(self._switch)
        self.switch.setAccessibleName(f"Rule {index + 1} is on")
        self.switch.setToolTip("Switch this rule off or on")
        self.edit = tool_button(command(self, "Edit Rule", self._toggle, icon="edit"))
        self.edit.setAccessibleName(f"Edit rule {index + 1}")
        self.edit.setFixedSize(22, 22)
        self.edit.setStyleSheet("QToolButton { padding: 2px; }")
        side = column(self.switch, self.edit, None, spacing=0)
        side.setAlignment(self.edit, Qt.AlignmentFlag.AlignHCenter)
        self._tools = box(side)
        self.top.addWidget(self._tools)
        self.body.setContentsMargins(10, 7, 6, 6)
        self._sentence.setMouseTracking(True)
        self._sentence.installEventFilter(self)

    def put(self, opened: bool) -> None:
        rule = self._desk.document.puzzle.rules[self.index]
        self.switch.setChecked(rule.on)
        self._tools.setHidden(self._desk.in_play)
        if self.form and not (opened and self.form.kind is type(rule)):
            if self.form.isAncestorOf(self.window().focusWidget()):
                self.edit.setFocus()
            discard(self.form)
            self.form, self.unfinished, self.meant = None, False, None
            self.complain("")
        if opened and self.form is None:
            link = Link(
                partial(self._change, type(rule)),
                self._kit.pick_rectangle,
                self._kit.point,
                self._kit.pick_regions,
            )
            self.form = RuleForm(type(rule), link, self._kit.fields)
            if (kinds := self._kit.kinds_like(type(rule)))[1:]:
                about = Choice("About", {kind: kind.about for kind in kinds}, self._change_kind)
                about.put(type(rule))
                self.form.lines.insertLayout(0, captioned("About", about))
            for entry in self.form.findChildren(Entry):
                entry.inline = False
                entry.refused.connect(self.complain)
            delete, done = button("Delete", self._delete), button("Done", self._toggle)
            delete.setAccessibleName("Delete rule")
            self.movers = {step: self._mover(step) for step in (-1, 1)}
            buttons = row(delete, *self.movers.values(), None, done, spacing=2)
            if typed := self.form.findChild(FormulaEdit):
                typed.finished.connect(self._toggle, Qt.ConnectionType.QueuedConnection)
            else:
                tip = "Turn this rule into the formula that says the same"
                buttons.insertWidget(4, button("As formula", self._to_formula, "link", tip))
            self.form.lines.addLayout(buttons)
            self.form.lines.setContentsMargins(0, 0, 4, 3)
            self.body.addWidget(self.form)
            self.form.show()  # now, so that its inputs can take the focus
        if self.form:
            self.form.put(rule, self._kit.scope())
            for step, mover in self.movers.items():
                mover.setEnabled(0 <= self.index + step < len(self._desk.document.puzzle.rules))

    def take_focus(self) -> None:
        """Focus the first input that must still be filled in, or else the Edit button."""
        lines = self.form.findChildren(QLineEdit) if self.form else []
        empty = (line for line in lines if line.isVisibleTo(self) and not line.text())
        needed = (line for line in empty if not line.property("optional"))
        typed = self.form.findChild(FormulaEdit) if self.form else None
        (typed or next(needed, self.edit)).setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Pointing at a part of a formula lights that part's cells."""
        if self.check and event.type() == QEvent.Type.Leave:
            self._desk.light(self.check.cells)
        elif isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseMove:
            rules = self._desk.document.puzzle.rules[self.index : self.index + 1]
            if rules and isinstance(rules[0], FormulaCard) and not rules[0].own_words:
                letter = letter_at(self._sentence, event.position())
                self._desk.light(on_board(rules[0].sites_at(self._kit.scope(), letter)))
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter opens or closes the card, unless something typed in it could not be read."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not self._refusal:
            self._toggle()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (
            self.top.geometry().bottom() >= event.position().y() or self.form is None
        ):
            self._toggle()

    def _mover(self, step: int) -> QToolButton:
        way = "up" if step < 0 else "down"
        move = partial(self.moved.emit, self.index, self.index + step)
        mover = tool_button(command(self.form or self, f"Move Rule {way.title()}", move, icon=way))
        mover.setStyleSheet("QToolButton { padding: 2px; }")
        return mover

    def _toggle(self) -> None:
        if not self._desk.in_play:
            self.toggled.emit(self.index)

    def _change(self, kind: type[Card], /, **fields: object) -> None:
        document = self._desk.document
        if [type(rule) for rule in document.puzzle.rules[self.index : self.index + 1]] != [kind]:
            return  # a half-typed number reports as its form closes, after an undo took the rule
        rule = replace(document.puzzle.rules[self.index], **fields)
        if isinstance(rule, Comparison) and "groups" in fields:
            meant = replace(rule, measure=self.meant or rule.measure)
            rule = meant.sensible(self._kit.scope())
            self.meant = meant.measure if rule != meant else None
        elif "measure" in fields:
            self.meant = None
        typed = fields.keys() & {"target", "targets", "text", "wording", *self._kit.fields} - {
            "groups"
        }
        merge = f"rule {self.index} {sorted(fields)}" if typed else None
        self._desk.commit("Edit Rule", replace_rule(document, self.index, rule), merge)
        if self.check and self.underMouse():
            self._desk.light(self.check.cells)

    def _change_kind(self, kind: type[Card]) -> None:
        """Make an objective or a question into another kind, keeping all that the two share."""
        document, scope = self._desk.document, self._kit.scope()
        rule, new = document.puzzle.rules[self.index], self._kit.starter(kind)
        if kind is type(rule):
            return
        shared = set(kind.__struct_fields__).intersection(rule.__struct_fields__)
        new = replace(new, **{name: getattr(rule, name) for name in shared})
        rules: Sequence[Card] = [new]
        if isinstance(new, FormulaCard) and not rule.fault(scope):
            with suppress(PuzzleError):  # Then the formula starts empty.
                rules = self._kit.formulas_for(rule, scope)
        self._desk.commit("Edit Rule", replace_rule(document, self.index, *rules))
        self.take_focus()

    def _to_formula(self) -> None:
        document, scope = self._desk.document, self._kit.scope()
        rule = document.puzzle.rules[self.index]

        def converted() -> AnyDocument:
            if fault := rule.fault(scope):
                raise PuzzleError(f"Finish the rule first. {fault}")
            return replace_rule(document, self.index, *self._kit.formulas_for(rule, scope))

        if self._desk.attempt("Turn into a Formula", converted):
            self.take_focus()

    def _switch(self, on: bool) -> None:
        document = switch_rule(self._desk.document, self.index, on)
        self._desk.commit(f"Switch Rule {'On' if on else 'Off'}", document)

    def _delete(self) -> None:
        self._toggle()
        self._desk.commit("Delete Rule", remove_rule(self._desk.document, self.index))


def _field(
    field: msgspec.structs.FieldInfo, link: Link, own: Mapping[str, FieldMaker]
) -> Field | None:
    if field.name in own:
        return own[field.name](field.name, link)
    if field.name == "text":
        return FormulaField(field.name, link)
    return GroupsField(field.name, link) if field.type is Groups else field_for(field, link)
