"""A card for each check. Those of the puzzle's own rules open into a form."""

import dataclasses
from functools import partial

import msgspec
from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from solvers.core.checks import Check, Verdict
from solvers.core.words import listed
from solvers.dominoes import edits
from solvers.dominoes.board import Board, board_of
from solvers.dominoes.pieces import domino_name
from solvers.dominoes.rules import RULE_KINDS, Rule
from solvers.rules.cards.base import BaseRule, GroupRule, capital
from solvers.rules.cards.measures import MeasureRule
from solvers.rules.groups import Groups
from workbench.desk.desk import Mode
from workbench.dominoes.editing import tools
from workbench.dominoes.editing.arranging import DominoDesk
from workbench.dominoes.editing.designer import Designer
from workbench.dominoes.editing.picker import Picker
from workbench.dominoes.inspector.dominoes_field import DominoesField
from workbench.editing.check_list import CardWords, CheckCard
from workbench.editing.rule_cards.fields import MENUS, Field, Link, field_for
from workbench.editing.rule_cards.groups_field import GroupsField
from workbench.widgets.anchor import Anchor, lay_out_now
from workbench.widgets.basics import (
    box,
    button,
    column,
    command,
    discard,
    row,
    scroll_area,
    set_role,
    tool_button,
)
from workbench.widgets.inputs import Entry, Toggle, order_tabs
from workbench.widgets.pager import Pager

_VARIETIES = ("test", "relation")  # fields whose choices are offered in “Add a rule” itself
_CARDS_A_PAGE = 40  # a thousand would take ten seconds to make


class RuleForm(QWidget):
    """Built from the fields of the rule's class."""

    def __init__(self, kind: type[BaseRule], link: Link) -> None:
        super().__init__()
        self.kind = kind
        made = (_field(field, link) for field in msgspec.structs.fields(kind))
        self.fields: list[Field] = [field for field in made if field]
        self.lines = column(*self.fields, spacing=6)
        self.setLayout(self.lines)

    def put(self, rule: BaseRule, board: Board) -> None:
        for field in self.fields:
            field.setHidden(not field.applies(rule))
            if field.applies(rule):
                field.put(rule, board)


class ConflictCard(CheckCard):
    """It always has a line for its detail, where a mark can go without changing its height."""

    keeps_detail_line = True

    def __init__(self, desk: DominoDesk) -> None:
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
        """Why what was typed cannot be read. Beside the input, it would push the others about."""
        self._refusal = refusal
        if self.check:
            self.show_check(self.check)


class RuleCard(ConflictCard):
    toggled = Signal(int)  # asks to be opened or closed

    def __init__(self, desk: DominoDesk, picker: Picker, index: int) -> None:
        super().__init__(desk)
        self._picker, self.index = picker, index
        self.form: RuleForm | None = None
        self.switch = Toggle(self._switch)
        self.switch.setAccessibleName(f"Rule {index + 1} is on")
        self.switch.setToolTip("Switch this rule off or on")
        self.edit = tool_button(command(self, "Edit Rule", self._toggle, icon="edit"))
        self.edit.setAccessibleName(f"Edit rule {index + 1}")
        self.edit.setFixedSize(22, 22)
        self.edit.setStyleSheet("QToolButton { padding: 2px; }")
        side = column(self.switch, self.edit, None, spacing=0)
        side.setAlignment(self.edit, Qt.AlignmentFlag.AlignHCenter)
        self.top.addWidget(box(side))
        self.body.setContentsMargins(10, 7, 6, 6)

    def put(self, opened: bool) -> None:
        puzzle = self._desk.document.puzzle
        rule = puzzle.rules[self.index]
        self.switch.setChecked(rule.on)
        if self.form and not (opened and self.form.kind is type(rule)):
            if self.form.isAncestorOf(self.window().focusWidget()):
                self.edit.setFocus()
            discard(self.form)
            self.form, self.unfinished = None, False
            self.complain("")
        if opened and self.form is None:
            self.form = RuleForm(
                type(rule), Link(partial(self._change, type(rule)), self._picker.ask)
            )
            for entry in self.form.findChildren(Entry):
                entry.inline = False
                entry.refused.connect(self.complain)
            delete, done = button("Delete rule", self._delete), button("Done", self._toggle)
            self.form.lines.addLayout(row(delete, None, done))
            self.form.lines.setContentsMargins(0, 0, 4, 3)
            self.body.addWidget(self.form)
        if self.form:
            self.form.put(rule, board_of(puzzle))

    def take_focus(self) -> None:
        """To whatever must still be typed, if anything."""
        lines = self.form.findChildren(QLineEdit) if self.form else []
        empty = (line for line in lines if line.isVisibleTo(self) and not line.text())
        next(empty, self.edit).setFocus()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (
            self.top.geometry().bottom() >= event.position().y() or self.form is None
        ):
            self._toggle()

    def _toggle(self) -> None:
        self.toggled.emit(self.index)

    def _change(self, kind: type[Rule], /, **fields: object) -> None:
        document = self._desk.document
        if [type(rule) for rule in document.puzzle.rules[self.index : self.index + 1]] != [kind]:
            return  # a half-typed number reports as its form closes, after an undo took the rule
        rule = replace(document.puzzle.rules[self.index], **fields)
        typed = fields.keys() & {"target", "targets", "dominoes"}
        merge = f"rule {self.index} {sorted(fields)}" if typed else None
        self._desk.commit("Edit Rule", edits.replace_rule(document, self.index, rule), merge)
        if self.check and self.underMouse():
            self._desk.light(self.check.cells)

    def _switch(self, on: bool) -> None:
        document = edits.switch_rule(self._desk.document, self.index, on)
        self._desk.commit(f"Switch Rule {'On' if on else 'Off'}", document)

    def _delete(self) -> None:
        self._toggle()
        self._desk.commit("Delete Rule", edits.remove_rule(self._desk.document, self.index))


class RuleList(QWidget):
    def __init__(
        self, desk: DominoDesk, designer: Designer, picker: Picker, anchor: Anchor
    ) -> None:
        super().__init__()
        self._desk, self._designer, self._picker = desk, designer, picker
        self._anchor = anchor
        self._form: RuleForm | None = None
        self._opened: int | None = None
        self.fixed: list[ConflictCard] = []  # the set, givens, walls, joins and pins
        self.cards: list[RuleCard] = []  # of the rules on this page
        self.pager = Pager("Rules", _CARDS_A_PAGE)
        self.pager.turned.connect(self._turn_page)
        self.add = button("+  Add a rule", self.offer, "link")
        self.add.setAccessibleName("Add a rule")
        self.menu = QMenu(self)
        for kind in RULE_KINDS:
            self._list_kind(kind)
        self._fixed_column, self._rule_column = column(spacing=6), column(spacing=6)
        parts = (self._fixed_column, self.pager, self._rule_column, row(self.add, None))
        self.setLayout(column(*parts, spacing=6))
        self._reveal = QTimer(self, singleShot=True, interval=0)
        self._reveal.timeout.connect(self._scroll_to_open_card)
        desk.mode_changed.connect(self._settle)
        desk.changed.connect(self._show_checks)
        desk.puzzle_changed.connect(self._show_rules)
        desk.result_changed.connect(self._show_conflict)
        self._show_checks()
        self._show_rules()

    def offer(self) -> None:
        self._scroll_to(self.add)
        self.menu.popup(self.add.mapToGlobal(QPoint(0, self.add.height())))

    def _list_kind(self, kind: type[Rule]) -> None:
        variety = next((name for name in _VARIETIES if name in kind.__struct_fields__), None)
        if variety is None:
            self.menu.addAction(command(self, kind.title, partial(self._add, kind)))
            return
        menu = self.menu.addMenu(kind.title)
        for value, words in MENUS[variety].items():
            add = partial(self._add, kind, **{variety: value})
            menu.addAction(command(self, capital(words), add))

    def _add(self, kind: type[Rule], **fields: object) -> None:
        rule = replace(self._likely(kind.starter()), **fields)
        if self._desk.attempt("Add Rule", lambda: edits.add_rule(self._desk.document, rule)):
            count = len(self._desk.document.puzzle.rules)
            self.pager.put(count, keeping=count - 1)
            self._turn_page()
            self._toggle(count - 1)
            self.cards[-1].unfinished = True
            self.cards[-1].complain("")

    def _likely(self, rule: Rule) -> Rule:
        """About the region just drawn, or else about the same numbers as the rule before it."""
        rules, region = self._desk.document.puzzle.rules, self._designer.region
        drawing = self._desk.mode is Mode.DESIGN and self._designer.tool is tools.REGIONS
        if region and drawing and isinstance(rule, GroupRule):
            return replace(rule, groups=Groups(regions=(region.name,)))
        if rules and isinstance(rules[-1], MeasureRule) and isinstance(rule, MeasureRule):
            return replace(rule, groups=rules[-1].groups, measure=rules[-1].measure)
        return rule

    def _toggle(self, index: int) -> None:
        self._picker.cancel()
        self._opened = None if index == self._opened else index
        self._show_rules()
        if self._open_card:
            self._open_card.take_focus()

    @property
    def _open_card(self) -> RuleCard | None:
        return next((card for card in self.cards if card.index == self._opened), None)

    def _turn_page(self) -> None:
        self._picker.cancel()
        self._show_checks()
        self._show_rules()
        self._show_conflict()

    def _show_checks(self) -> None:
        checks = self._desk.checks
        fixed = [check for check in checks if check.rule is None]
        ruled = [check for check in checks if check.rule is not None]
        self.pager.put(len(ruled))
        page = self.pager.shown
        ruled = ruled[page.start : page.stop]
        if self.cards and self.cards[0].index != page.start:
            _show(self.cards, [])
        grown = len(fixed) > len(self.fixed) or len(ruled) > len(self.cards)
        while len(self.fixed) < len(fixed):
            self.fixed.append(ConflictCard(self._desk))
            self._fixed_column.addWidget(self.fixed[-1])
        while len(self.cards) < len(ruled):
            self.cards.append(RuleCard(self._desk, self._picker, page[len(self.cards)]))
            self.cards[-1].toggled.connect(self._toggle)
            self._rule_column.addWidget(self.cards[-1])
        _show(self.fixed, fixed)
        _show(self.cards, ruled)
        if grown:
            order_tabs(self)

    def _show_rules(self) -> None:
        if self._open_card is None:
            self._opened = None
        for card in self.cards:
            card.put(card.index == self._opened)
        form = self._open_card.form if self._open_card else None
        if form is not self._form:
            self._form = form
            order_tabs(self)
            self._settle()

    def _settle(self) -> None:
        self._anchor.release()
        self._reveal.start()

    def _show_conflict(self) -> None:
        outcome, pins = self._desk.outcome, self._desk.document.puzzle.pins
        conflict = outcome.facts.get("conflict") if outcome else None
        conflict = conflict if isinstance(conflict, dict) else {}
        for card in self.cards:
            card.mark("Part of the conflict" if card.index in conflict.get("rules", ()) else "")
        pinned = [domino_name(pins[index].domino) for index in conflict.get("pins", ())]
        names = listed(pinned) if len(pinned) <= 2 else f"{len(pinned):,} pins"  # one line
        for each in self.fixed:
            # The checker lists the pins last.
            each.mark(f"Part of the conflict: {names}" if names and each is self.fixed[-1] else "")

    def _scroll_to_open_card(self) -> None:
        lay_out_now()
        if (card := self._open_card) and self._form:
            self._scroll_to(self.add if card is self.cards[-1] else card)
            self._scroll_to(card)
            self._anchor.hold(self._form)

    def _scroll_to(self, widget: QWidget) -> None:
        if area := scroll_area(self):
            area.ensureWidgetVisible(widget, 0, 8)


def _field(field: msgspec.structs.FieldInfo, link: Link) -> Field | None:
    if field.type is Groups:
        return GroupsField(field.name, link)
    return DominoesField(field.name, link) if field.name == "dominoes" else field_for(field, link)


def _show(cards: list[ConflictCard] | list[RuleCard], checks: list[Check]) -> None:
    while len(cards) > len(checks):
        discard(cards.pop())
    for card, check in zip(cards, checks, strict=True):
        card.show_check(check)
