"""All the cards of a puzzle, a page at a time, and the menu that adds one."""

import dataclasses
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QPoint, QTimer
from PySide6.QtWidgets import QMenu, QWidget

from solvers.core.checks import Check, Verdict
from solvers.core.document import AnyDocument
from solvers.core.words import capital, listed
from solvers.rules.cards.base import Card, GroupCard
from solvers.rules.cards.comparisons import Comparison
from solvers.rules.cards.formulas import Formula
from solvers.rules.cards.measures import MeasureCard
from solvers.rules.edits import add_rule, move_rule
from solvers.rules.groups import Groups
from workbench.desk.desk import AnyDesk
from workbench.desk.mode import Mode
from workbench.editing.rule_cards.cards import ConflictCard, RuleCard, RuleForm
from workbench.editing.rule_cards.clue_card import ClueCard
from workbench.editing.rule_cards.fields import MENUS
from workbench.editing.rule_cards.kit import RuleKit
from workbench.widgets.anchor import Anchor, lay_out_now
from workbench.widgets.basics import (
    button,
    column,
    command,
    discard,
    row,
    scroll_area,
)
from workbench.widgets.inputs import order_tabs
from workbench.widgets.pager import Pager

_VARIETIES = ("test", "relation")  # fields whose choices are offered in “Add a rule” itself
_CARDS_A_PAGE = 40  # a thousand would take ten seconds to make


class RuleList(QWidget):
    def __init__(self, desk: AnyDesk, kit: RuleKit, anchor: Anchor) -> None:
        super().__init__()
        self._desk, self._kit = desk, kit
        self._anchor = anchor
        self._form: RuleForm | None = None
        self._opened: int | None = None
        self.fixed: list[ConflictCard] = []  # for the checks that belong to no rule
        self.cards: list[RuleCard] = []  # of the rules on this page
        self.pager = Pager("Rules", _CARDS_A_PAGE)
        self.pager.turned.connect(self._turn_page)
        self.add = button("+  Add a rule", self.offer, "link")
        self.add.setAccessibleName("Add a rule")
        self.menu = QMenu(self)
        for kind in kit.kinds:
            first = kit.kinds_like(kind)[0]  # Its card offers the others.
            if kind is first or kind.title != first.title:
                self._list_kind(kind)
        self._fixed_column, self._rule_column = column(spacing=6), column(spacing=6)
        self.clues = ClueCard(desk)
        parts = (self._fixed_column, self.clues, self.pager, self._rule_column, row(self.add, None))
        self.setLayout(column(*parts, spacing=6))
        self._reveal = QTimer(self, singleShot=True, interval=0)
        self._reveal.timeout.connect(self._scroll_to_open_card)
        self._in_play = desk.in_play
        desk.mode_changed.connect(self._settle)
        desk.mode_changed.connect(self._step_aside)
        desk.edited.connect(self._step_aside)
        desk.changed.connect(self._show_checks)
        desk.puzzle_changed.connect(self._show_rules)
        desk.result_changed.connect(self._show_conflict)
        self._show_checks()
        self._show_rules()

    def offer(self) -> None:
        self._come_forward()
        self._scroll_to(self.add)
        self.menu.popup(self.add.mapToGlobal(QPoint(0, self.add.height())))

    def open(self, index: int) -> None:
        self._come_forward()
        self.pager.put(len(self._desk.document.puzzle.rules), keeping=index)
        self._opened = None
        self._turn_page()
        self._toggle(index)

    def _come_forward(self) -> None:
        if self._desk.in_play:
            self._desk.set_mode(Mode.DESIGN)
        self._desk.inspector_wanted.emit()
        lay_out_now()

    def _step_aside(self) -> None:
        if self._in_play != self._desk.in_play:
            self._in_play = self._desk.in_play
            self._kit.cancel_picking()
            self._fold_clues()
            self._show_rules()

    def _fold_clues(self) -> None:
        """In play, one card stands for all the rules that the board's tags already state."""
        tagged, meanings = self._kit.clues() if self._desk.in_play else (set(), [])
        self.clues.put([check for check in self._desk.checks if check.rule in tagged], meanings)
        for card in self.cards:
            card.setHidden(card.index in tagged)
        if tagged and len(tagged) == len(self._desk.document.puzzle.rules):
            self.pager.hide()

    def _list_kind(self, kind: type[Card]) -> None:
        if issubclass(kind, Formula):
            for words, card in self._kit.presets.items():
                self.menu.addAction(command(self, words, partial(self._admit, card)))
            self.menu.addSeparator()
            starters = self.menu.addMenu(kind.title)
            for words, text in self._kit.formulas.items():
                starters.addAction(command(self, words, partial(self._add, kind, text=text)))
            return
        variety = next((name for name in _VARIETIES if name in kind.__struct_fields__), None)
        if variety is None:
            self.menu.addAction(command(self, kind.title, partial(self._add, kind)))
            return
        menu = self.menu.addMenu(kind.title.replace("pip", self._kit.scope().unit))
        for value, words in MENUS[variety].items():
            add = partial(self._add, kind, **{variety: value})
            menu.addAction(command(self, capital(words), add))

    def _add(self, kind: type[Card], **fields: object) -> None:
        self._admit(replace(self._likely(self._kit.starter(kind)), **fields))

    def _admit(self, rule: Card) -> None:
        if self._kit.admit:
            self._kit.admit(rule, partial(self._append, rule))
        else:
            self._append(rule, self._desk.document)

    def _append(self, rule: Card, document: AnyDocument) -> None:
        added = rule.sensible(self._kit.scope()) if isinstance(rule, Comparison) else rule
        if self._desk.attempt("Add Rule", lambda: add_rule(document, added)):
            self.open(len(self._desk.document.puzzle.rules) - 1)
            if isinstance(rule, Comparison) and added != rule:
                self.cards[-1].meant = rule.measure
            self.cards[-1].unfinished = True
            self.cards[-1].complain("")

    def _likely(self, rule: Card) -> Card:
        """The new rule, aimed at the region just drawn or else at the last rule's numbers."""
        rules, region = self._desk.document.puzzle.rules, self._kit.region_in_hand()
        if region is not None and isinstance(rule, GroupCard):
            return replace(rule, groups=Groups(regions=(region,)))
        if rules and isinstance(rules[-1], MeasureCard) and isinstance(rule, MeasureCard):
            return replace(rule, groups=rules[-1].groups, measure=rules[-1].measure)
        return rule

    def _toggle(self, index: int) -> None:
        self._kit.cancel_picking()
        self._opened = None if index == self._opened else index
        self._show_rules()
        if self._open_card:
            self._open_card.take_focus()

    def _move(self, index: int, to: int) -> None:
        """Move a rule, whose card stays open so that it can be moved again."""
        self._desk.commit("Move Rule", move_rule(self._desk.document, index, to))
        self.open(to)
        if (card := self._open_card) and card.movers[to - index].isEnabled():
            card.movers[to - index].setFocus()

    @property
    def _open_card(self) -> RuleCard | None:
        return next((card for card in self.cards if card.index == self._opened), None)

    def _turn_page(self) -> None:
        self._kit.cancel_picking()
        self._show_checks()
        self._show_rules()
        self._show_conflict()

    def _show_checks(self) -> None:
        checks = self._desk.checks
        fixed = [check for check in checks if check.rule is None]
        ruled = [self._as_shown(check, check.rule) for check in checks if check.rule is not None]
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
            self.cards.append(RuleCard(self._desk, self._kit, page[len(self.cards)]))
            self.cards[-1].toggled.connect(self._toggle)
            self.cards[-1].moved.connect(self._move)
            self._rule_column.addWidget(self.cards[-1])
        _show(self.fixed, fixed)
        _show(self.cards, ruled)
        self._fold_clues()
        if grown:
            order_tabs(self)

    def _as_shown(self, check: Check, index: int) -> Check:
        """With room left any board keeps an objective, but a tick would call it the best."""
        desk, puzzle = self._desk, self._desk.document.puzzle
        aims = puzzle.rules[index].role == "objective" and desk.family.leaves_room(puzzle)
        if aims and check.verdict is Verdict.HOLDS and not desk.history.watching:
            return dataclasses.replace(check, verdict=Verdict.OPEN)
        return check

    def _show_rules(self) -> None:
        if self._open_card is None or self._desk.in_play:
            self._opened = None
        self.add.setHidden(self._desk.in_play)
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
        outcome = self._desk.outcome
        conflict = outcome.facts.get("conflict") if outcome else None
        conflict = conflict if isinstance(conflict, dict) else {}
        part = "perhaps in the conflict" if conflict.get("fewer_may_do") else "part of the conflict"
        for card in self.cards:
            blamed = card.index in conflict.get("rules", ())
            card.mark(f"Rule {card.index + 1}: {part}" if blamed else "")
        pinned = list(map(self._kit.pin_name, conflict.get("pins", ())))
        if conflict.get("shown"):
            pinned.append("given faces")
        names = listed(pinned) if len(pinned) <= 2 else f"{len(pinned):,} pins"  # one line
        for each in self.fixed:
            blamed = bool(names) and each.check is not None and each.check.about_pins
            each.mark(f"{part.capitalize()}: {names}" if blamed else "")

    def _scroll_to_open_card(self) -> None:
        lay_out_now()
        if (card := self._open_card) and self._form:
            self._scroll_to(self.add if card is self.cards[-1] else card)
            self._scroll_to(card)
            self._anchor.hold(self._form)

    def _scroll_to(self, widget: QWidget) -> None:
        if area := scroll_area(self):
            area.ensureWidgetVisible(widget, 0, 8)


def _show(cards: list[ConflictCard] | list[RuleCard], checks: list[Check]) -> None:
    while len(cards) > len(checks):
        discard(cards.pop())
    for card, check in zip(cards, checks, strict=True):
        card.show_check(check)
