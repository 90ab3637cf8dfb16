"""Rules that test each group's measure on its own."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, ClassVar, Self

from solvers.core.checks import Verdict
from solvers.core.words import counted, listed, spelled
from solvers.rules.cards.base import Judgement, Reading, capital, cells_of, few
from solvers.rules.cards.measures import MeasureRule
from solvers.rules.groups import Group, Groups
from solvers.rules.numbers import TESTS, Target, TestName

if TYPE_CHECKING:
    from solvers.dominoes.board import Board
    from solvers.dominoes.layout import Layout
    from solvers.rules.encoding.quantities import Encoder


class Condition(MeasureRule, frozen=True, tag="condition"):
    title: ClassVar[str] = "Each group meets a condition"

    test: TestName
    target: tuple[int, ...] = ()  # one number; two for "between"; any for "one_of"
    targets: tuple[tuple[int, ...], ...] | None = None  # one for each group, instead of `target`
    exactly: int | None = None  # how many groups pass; None for all of them

    @classmethod
    def starter(cls) -> Self:
        return cls(Groups(rows=True), "sum", "equal")

    def sentence(self, board: Board) -> str:
        test = TESTS[self.test]
        subject = board.phrase(self.groups, each=self.exactly is None)
        if self.exactly is not None:
            how_many = f"exactly {spelled(self.exactly)}" if self.exactly else "none"
            subject = f"{how_many} of {subject}"
        if self.targets is None or test.arity == 0:
            target = test.target_words(self.target)
        elif test.arity == 1 and 0 < len(self.targets) <= 8:
            target = f"{listed(map(test.target_words, self.targets))} in turn"
        else:
            target = {1: "its target", 2: "its limits", None: "one of its targets"}[test.arity]
        return f"{capital(self.term(board, subject))} is {test.words.format(target)}"

    def fault(self, board: Board) -> str | None:
        test = TESTS[self.test]
        if fault := super().fault(board):
            return fault
        most_digits = test.most_digits[self.gauge.digits and len(board.pips) > 7]
        if fault := self.size_fault(board, most_digits, f" to test for being {test.label}"):
            return fault
        groups = board.groups(self.groups)
        if self.exactly is not None and not 0 <= self.exactly <= len(groups):
            return f"It cannot hold for {self.exactly} of {counted(len(groups), 'group')}."
        if self.targets is None or test.arity == 0:
            fault = test.target_fault(self.target)
            return fault and f"{capital(fault)}."
        if len(self.targets) != len(groups):
            return (
                f"Give one target for each group: it has {counted(len(self.targets), 'target')} "
                f"for {counted(len(groups), 'group')}."
            )
        for group, target in self._aims(board):
            if fault := test.target_fault(target):
                return f"For {group.name}, {fault}."
        return None

    def judge(self, layout: Layout) -> Judgement:
        by_verdict: dict[Verdict, list[Group]] = {verdict: [] for verdict in Verdict}
        aims = self._aims(layout.board)
        for group, target in aims:
            by_verdict[self._verdict(layout, group, target)].append(group)
        passed, failed = by_verdict[Verdict.HOLDS], by_verdict[Verdict.BROKEN]
        wanted = len(aims) if self.exactly is None else self.exactly
        detail = f"{len(passed)} of {len(aims)} hold"
        if len(aims) == 1:
            value = self.reading(layout, aims[0][0]).value
            detail = value and f"It is {value}"
        if len(passed) > wanted:
            return Judgement(Verdict.BROKEN, detail, cells_of(passed))
        if len(aims) - len(failed) < wanted:
            if len(aims) > 1 or not detail:
                detail = f"Fails for {few([group.name for group in failed])}"
            if len(failed) == 1 and self.gauge.spoiled(layout, failed[0].cells):
                detail = f"{capital(failed[0].name)} begins with 0"
            return Judgement(Verdict.BROKEN, detail, cells_of(failed))
        return Judgement(Verdict.OPEN if by_verdict[Verdict.OPEN] else Verdict.HOLDS, detail)

    def readings(self, layout: Layout) -> Iterator[Reading]:
        test = TESTS[self.test]
        for group, target in self._aims(layout.board):
            reading = self.reading(layout, group)
            verdict = self._verdict(layout, group, target)
            if verdict is Verdict.HOLDS and reading.value:
                reading = replace(reading, note=test.note(int(reading.value)))
            if self.exactly is None:
                badge = "each " * (self.gauge.single and len(group.cells) > 1)
                badge += "×" * (self.measure == "product") + test.badge_for(target)
                reading = replace(reading, target=badge, verdict=verdict)
            yield reading

    def encode(self, encoder: Encoder) -> None:
        test, gauge = TESTS[self.test], self.gauge
        passing = []
        for group, target in self._aims(encoder.board):
            if self.exactly is None:
                for quantity in self.quantities(encoder, group):
                    encoder.require(quantity, test.allowed(target, quantity.high))
                continue
            parts = [gauge.encode(encoder, cells) for cells in gauge.parts(group)]
            literals = [encoder.meets(part, test.allowed(target, part.high)) for part in parts]
            if gauge.no_leading_zero and len(group.cells) > 1:
                literals.append(~encoder.shows(group.cells[0], 0))
            passing.append(encoder.model.all_of(literals))
        if self.exactly is not None:
            encoder.model.exactly(self.exactly, passing)

    def _aims(self, board: Board) -> list[tuple[Group, Target]]:
        groups = board.groups(self.groups)
        if TESTS[self.test].arity == 0:
            return [(group, ()) for group in groups]
        return list(zip(groups, self.targets or [self.target] * len(groups), strict=True))

    def _verdict(self, layout: Layout, group: Group, target: Target) -> Verdict:
        if self.gauge.spoiled(layout, group.cells):
            return Verdict.BROKEN
        for cells in self.gauge.parts(group):
            if not TESTS[self.test].possible(*self.gauge.span(layout, cells), target):
                return Verdict.BROKEN
        return Verdict.HOLDS if layout.known(group.cells) else Verdict.OPEN
