"""Makes the expressions of one formula: simplified, shared, and within the limits."""

from collections.abc import Hashable, Iterable
from math import prod
from typing import TypeVar, cast

from solvers.rules.evaluation import Evaluation, Span
from solvers.rules.expressions import (
    AllOf,
    AnyOf,
    Constant,
    Excess,
    Expression,
    Extreme,
    Not,
    Passes,
    Product,
    Quotient,
    Related,
    RelationName,
    Remainder,
    Sum,
    Truth,
    parts_of,
)
from solvers.rules.formulas.syntax import Mistake
from solvers.rules.groups import Site
from solvers.rules.numbers import TESTS, Target, TestName
from solvers.rules.scope import Scope

MAX_TERMS = 100_000
MAX_WORKING_DIGITS = 30
_MOST_DEPTH = 150  # the evaluator and the encoder both recurse

ZERO, ONE = Constant(0), Constant(1)
TRUE, FALSE = AllOf(()), AnyOf(())

_Node = TypeVar("_Node", bound=Expression)


def too_large() -> Mistake:
    return Mistake(
        f"This can have more than {MAX_WORKING_DIGITS} digits, which is too long for the solver."
    )


class NodeBuilder:
    def __init__(self, scope: Scope) -> None:
        self.scope, self.terms = scope, 0
        self._bounds = Evaluation(self)
        self._depths: dict[Expression, int] = {}

    def span(self, site: Site) -> Span:
        return Span(0, self.scope.highest(site), settled=False)

    def piece_count(self, which: Hashable) -> Span:
        return Span(0, len(self.scope.sites), settled=False)

    def high(self, expression: Expression) -> int:
        """The most that the expression can be on any board."""
        return self._bounds.span(expression).high

    def spend(self, terms: int) -> None:
        self.terms += terms
        if self.terms > MAX_TERMS:
            raise Mistake(f"With its lists written out, this has more than {MAX_TERMS:,} terms.")

    def made(self, node: _Node) -> _Node:
        """The node's one shared copy. Unshared, comparing two sorted lists would take for ever."""
        parts = parts_of(node)
        self.spend(len(parts) or 1)
        node = cast(_Node, self.scope.nodes.setdefault(node, node))
        if node not in self._depths:
            self._depths[node] = 1 + max((self._depths.get(part, 1) for part in parts), default=0)
            if self._depths[node] > _MOST_DEPTH:
                raise Mistake("This takes too many steps, one upon another, for the solver.")
            if not isinstance(node, Truth) and self.high(node) >= 10**MAX_WORKING_DIGITS:
                raise too_large()
        return node

    def constant(self, value: int) -> Expression:
        return self.made(Constant(value))

    def total(self, terms: Iterable[Expression]) -> Expression:
        flat = [each for term in terms for each in (term.terms if type(term) is Sum else (term,))]
        fixed = sum(each.value for each in flat if type(each) is Constant)
        rest = [each for each in flat if type(each) is not Constant]
        rest += [self.constant(fixed)] if fixed or not rest else []
        return rest[0] if len(rest) == 1 else self.made(Sum(tuple(rest)))

    def product(self, *factors: Expression) -> Expression:
        flat = [each for f in factors for each in (f.factors if type(f) is Product else (f,))]
        if ZERO in flat:
            return ZERO
        # A product passes through its partial products, even if a later factor is 0.
        if sum(max(self.high(each), 1).bit_length() - 1 for each in flat) > 4 * MAX_WORKING_DIGITS:
            raise too_large()
        fixed = prod(each.value for each in flat if type(each) is Constant)
        rest = [each for each in flat if type(each) is not Constant]
        rest += [self.constant(fixed)] if fixed != 1 or not rest else []
        return rest[0] if len(rest) == 1 else self.made(Product(tuple(rest)))

    def excess(self, one: Expression, other: Expression) -> Expression:
        return one if ZERO in (one, other) else self._folded(Excess(one, other))

    def extreme(self, values: Iterable[Expression], largest: bool) -> Expression:
        first, *others = dict.fromkeys(values)
        return self._folded(Extreme((first, *others), largest)) if others else first

    def quotient(self, value: Expression, divisor: Expression) -> Expression:
        return value if divisor == ONE else self._folded(Quotient(value, divisor))

    def remainder(self, value: Expression, modulus: int) -> Expression:
        self.constant(modulus)
        return self._folded(Remainder(value, modulus))

    def passes(self, value: Expression, test: TestName, target: Target = ()) -> Truth:
        if type(value) is Constant:
            return TRUE if TESTS[test].passes(value.value, target) else FALSE
        if test == "equal" and target[0] > self.high(value):
            return FALSE
        return self.made(Passes(value, test, target))

    def related(self, series: Iterable[Expression], relation: RelationName) -> Truth:
        match tuple(series), relation:
            case ((() | (_,)), _):
                return TRUE
            case (((value, Constant(fixed)) | (Constant(fixed), value)), "equal"):
                return self.passes(value, "equal", (fixed,))
            case (value, Constant(fixed)), "increasing":
                return self.passes(value, "less", (fixed,))
            case (Constant(fixed), value), "increasing":
                return self.passes(value, "greater", (fixed,))
            case values, _:
                node = self.made(Related(values, relation))
        if all(type(each) is Constant for each in node.series):
            return TRUE if self.high(node) else FALSE
        return node

    def all_of(self, truths: Iterable[Truth]) -> Truth:
        kept = tuple(dict.fromkeys(truth for truth in truths if truth != TRUE))
        return FALSE if FALSE in kept else kept[0] if len(kept) == 1 else self.made(AllOf(kept))

    def any_of(self, truths: Iterable[Truth]) -> Truth:
        kept = tuple(dict.fromkeys(truth for truth in truths if truth != FALSE))
        return TRUE if TRUE in kept else kept[0] if len(kept) == 1 else self.made(AnyOf(kept))

    def negated(self, truth: Truth) -> Truth:
        match truth:
            case Not(inner):
                return inner
            case AllOf(()) | AnyOf(()):
                return TRUE if truth == FALSE else FALSE
        return self.made(Not(truth))

    def flag(self, truth: Truth) -> Expression:
        return ONE if truth == TRUE else ZERO if truth == FALSE else truth

    def _folded(self, node: Expression) -> Expression:
        node = self.made(node)
        fixed = all(type(part) is Constant for part in parts_of(node))
        return self.constant(self.high(node)) if fixed else node
