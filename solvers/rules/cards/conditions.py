"""The card that tests each group's measure on its own."""

from typing import ClassVar, Self

from solvers.core.words import capital, counted, listed, spelled
from solvers.rules.cards import with_gaps
from solvers.rules.cards.measures import MeasureCard
from solvers.rules.expressions import AllOf, Passes, Sum, Truth, equals
from solvers.rules.groups import Group, Groups
from solvers.rules.numbers import TESTS, Target, TestName
from solvers.rules.scope import Scope


class Condition(MeasureCard, frozen=True, tag="condition"):
    title: ClassVar[str] = "Each group meets a condition"

    test: TestName
    target: tuple[int, ...] = ()  # one number; two for "between"; any for "one_of"
    targets: tuple[tuple[int, ...], ...] | None = None  # one for each group, instead of `target`
    exactly: int | None = None  # how many groups pass; None for all of them

    @classmethod
    def starter(cls) -> Self:
        return cls(Groups(rows=True), "sum", "equal")

    def sentence(self, scope: Scope) -> str:
        test = TESTS[self.test]
        subject = scope.phrase(self.groups, each=self.exactly is None)
        if self.exactly is not None:
            how_many = f"exactly {spelled(self.exactly)}" if self.exactly else "none"
            subject = f"{how_many} of {subject}"
        if self.targets is None or test.arity == 0:
            target = test.target_words(self.target)
        elif test.arity == 1 and 0 < len(self.targets) <= 8:
            target = f"{listed(map(test.target_words, self.targets))} in turn"
        else:
            target = {1: "its target", 2: "its limits", None: "one of its targets"}[test.arity]
        return f"{capital(self.term(scope, subject))} is {test.words.format(target)}"

    def fault(self, scope: Scope) -> str | None:
        test = TESTS[self.test]
        if fault := super().fault(scope):
            return fault
        most_digits = test.most_digits[self.gauge.digits and len(scope.values) > 7]
        if fault := self.size_fault(scope, most_digits, f" to test for being {test.label}"):
            return fault
        groups = scope.groups(self.groups)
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
        for group, target in self.aims(scope):
            if fault := test.target_fault(target):
                return f"For {group.name}, {fault}."
        return None

    def lower(self, scope: Scope) -> Truth:
        truths = tuple(self.met(scope, group, target) for group, target in self.aims(scope))
        return AllOf(truths) if self.exactly is None else equals(Sum(truths), self.exactly)

    def met(self, scope: Scope, group: Group, target: Target) -> Truth:
        if scope.may_be_empty:
            return with_gaps.each_passes(self.items(scope, [group]), self.test, target)
        return AllOf(tuple(Passes(value, self.test, target) for value in self.gauge.values(group)))

    def aims(self, scope: Scope) -> list[tuple[Group, Target]]:
        groups = scope.groups(self.groups)
        if TESTS[self.test].arity == 0:
            return [(group, ()) for group in groups]
        return list(zip(groups, self.targets or [self.target] * len(groups), strict=True))
