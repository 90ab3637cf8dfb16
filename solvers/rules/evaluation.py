"""What an expression comes to on a full or partial board. It shares no code with the encoding."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple, Protocol

from solvers.core.checks import Verdict
from solvers.rules.expressions import (
    AllOf,
    AnyOf,
    Constant,
    Digits,
    Excess,
    Expression,
    Extreme,
    Not,
    OutOfPlace,
    Passes,
    PieceCount,
    Product,
    Quotient,
    Related,
    RelationName,
    Remainder,
    Shown,
    Sum,
    Truth,
    leading_sites,
)
from solvers.rules.groups import Site
from solvers.rules.numbers import TESTS


class Span(NamedTuple):
    """The least and the most that an expression can come to, however the board is finished."""

    low: int
    high: int
    settled: bool = True  # nothing that it depends on is still missing
    undefined: bool = False  # whether it is certain to be undefined

    @property
    def value(self) -> int | None:
        return self.low if self.settled else None


class Values(Protocol):
    """What a family knows of one board."""

    def span(self, site: Site) -> Span: ...

    def piece_count(self, which: Hashable) -> Span: ...


_TRUE, _FALSE, _OPEN = Span(1, 1), Span(0, 0), Span(0, 1, settled=False)
_SURE = Span(1, 1, settled=False)  # true by the bounds alone, though cells are still empty


class Evaluation:
    def __init__(self, values: Values) -> None:
        self._values = values
        self._spans: dict[Expression, Span] = {}

    def verdict(self, truth: Truth) -> Verdict:
        """Broken only if nothing can mend the truth; holds only once all it speaks of is known."""
        span = self.span(truth)
        if not span.high:
            return Verdict.BROKEN
        return Verdict.HOLDS if span.settled else Verdict.OPEN

    def span(self, expression: Expression) -> Span:
        if type(expression) is Shown:  # Most expressions are of this type, and not worth caching.
            return self._values.span(expression.site)
        if (span := self._spans.get(expression)) is None:
            span = self._spans[expression] = self._work_out(expression)
        return span

    def offenders(self, order: Related | OutOfPlace) -> list[int]:
        """The places in the series of the known values that clash, or are out of place."""
        values = (self.span(item).value for item in order.series)
        known = {place: value for place, value in enumerate(values) if value is not None}
        if isinstance(order, OutOfPlace):
            ordered = sorted(known.values())
            full = len(known) == len(order.series)
            return [place for place in known if known[place] != ordered[place]] if full else []
        if order.relation == "equal":
            return _unequal(known)
        if order.relation == "different":
            counts = Counter(known.values())
            return [place for place, value in known.items() if counts[value] > 1]
        sign = 1 if order.relation == "increasing" else -1
        pairs = [(i, j) for i, j in pairwise(known) if (known[j] - known[i]) * sign <= 0]
        return sorted({place for pair in pairs for place in pair})

    def _work_out(self, expression: Expression) -> Span:
        match expression:
            case Shown(site):
                return self._values.span(site)
            case Constant(fixed):
                return Span(fixed, fixed)
            case PieceCount(which, most):
                span = self._values.piece_count(which)
                if most is None or span.high <= most:
                    return span
                return span._replace(high=max(most, span.low))
            case Excess(one, other):
                a, b = self.span(one), self.span(other)
                return _from([a, b], max(a.low - b.high, 0), max(a.high - b.low, 0))
            case Extreme(values, largest):
                spans, pick = list(map(self.span, values)), max if largest else min
                return _from(spans, pick(s.low for s in spans), pick(s.high for s in spans))
            case Quotient(value, divisor):
                a, b = self.span(value), self.span(divisor)
                return _from([a, b], a.low // max(b.high, 1), a.high // max(b.low, 1))
            case Remainder(value, modulus):
                a = self.span(value)
                if a.low // modulus != a.high // modulus:
                    return _from([a], 0, modulus - 1)
                return _from([a], a.low % modulus, a.high % modulus)
            case Sum(terms):
                spans = list(map(self.span, terms))
                return _from(spans, sum(s.low for s in spans), sum(s.high for s in spans))
            case Product(factors):
                return _product(list(map(self.span, factors)))
            case Digits():
                return self._digits(expression)
            case Passes(value, test, target):
                span = self.span(value)
                if span.undefined or not TESTS[test].possible(span.low, span.high, target):
                    return _FALSE
                if span.settled:
                    return _TRUE
                return self._sure([value]) if TESTS[test].certain(*span[:2], target) else _OPEN
            case Related() | OutOfPlace():
                return self._order(expression)
            case AllOf(truths):
                spans = list(map(self.span, truths))
                if not all(span.high for span in spans):
                    return _FALSE
                return _from(spans, all(span.low for span in spans), 1)
            case AnyOf(truths):
                spans = list(map(self.span, truths))
                return _from(spans, any(s.low for s in spans), any(s.high for s in spans))
            case Not(truth):
                span = self.span(truth)
                return Span(1 - span.high, 1 - span.low, span.settled)

    def _sure(self, values: Sequence[Expression]) -> Span:
        """The span of a test that the bounds of `values` pass. It fails if one is undefined."""
        defined = all(self._values.span(site).low > 0 for site in leading_sites(values))
        return _SURE if defined else _OPEN

    def _digits(self, number: Digits) -> Span:
        spans = list(map(self._values.span, number.sites))
        low = high = 0
        for span in spans:
            low, high = 10 * low + span.low, 10 * high + span.high
        undefined = any(self._values.span(site).value == 0 for site in number.must_not_be_zero)
        return Span(low, high, all(span.settled for span in spans), undefined)

    def _order(self, order: Related | OutOfPlace) -> Span:
        spans = list(map(self.span, order.series))
        known = [span.low for span in spans if span.settled]
        if any(span.undefined for span in spans):
            return _FALSE
        if isinstance(order, Related):
            possible = not self.offenders(order) and _has_room(spans, order.relation)
            if possible and len(known) < len(spans) and _is_certain(spans, order.relation):
                return self._sure(order.series)
        elif len(known) < len(spans):
            # Whatever fills the gaps, those that end in place are in order among themselves.
            possible = len(known) - _longest_in_order(known) <= order.count
        else:
            moved = [known[place] for place in self.offenders(order)]
            extremes = sorted(known, reverse=order.end == "largest")[: order.among]
            possible = len(moved) == order.count and set(moved) <= set(extremes)
        return _FALSE if not possible else _TRUE if len(known) == len(spans) else _OPEN


class AsItStands(Evaluation):
    """A board whose free cells may stay empty. Its values are those that it has if they do."""

    def __init__(self, values: Values, prospects: Values) -> None:
        """`prospects` has the bounds over all that could still be laid."""
        super().__init__(values)
        self._prospects = Evaluation(prospects)

    def verdict(self, truth: Truth) -> Verdict:
        """Holds if the board could be left like this; broken only if no more pieces can mend it."""
        if self.span(truth).low:
            return Verdict.HOLDS
        return Verdict.OPEN if self._prospects.span(truth).high else Verdict.BROKEN


def _from(parts: Sequence[Span], low: int, high: int) -> Span:
    settled = all(part.settled for part in parts)
    return Span(int(low), int(high), settled, any(part.undefined for part in parts))


def _has_room(spans: Sequence[Span], relation: RelationName) -> bool:
    if relation == "equal":
        return max((s.low for s in spans), default=0) <= min((s.high for s in spans), default=0)
    least = min((span.low for span in spans), default=0) - 1
    for span in () if relation == "different" else spans[:: 1 if relation == "increasing" else -1]:
        if (least := max(least + 1, span.low)) > span.high:
            return False
    return True


def _is_certain(spans: Sequence[Span], relation: RelationName) -> bool:
    if relation == "equal":
        return len({end for span in spans for end in span[:2]}) == 1
    if relation != "increasing":
        spans = sorted(spans) if relation == "different" else spans[::-1]
    return all(one.high < other.low for one, other in pairwise(spans))


def _product(spans: Sequence[Span]) -> Span:
    low = high = 1
    for span in spans:
        corners = low * span.low, low * span.high, high * span.low, high * span.high
        low, high = min(corners), max(corners)
    return _from(spans, low, high)


def _unequal(known: dict[int, int]) -> list[int]:
    counts = Counter(known.values()).most_common(2)
    if len(counts) < 2:
        return []
    (usual, most), (_, next_most) = counts
    return [place for place, value in known.items() if value != usual or most == next_most]


def _longest_in_order(values: Iterable[int]) -> int:
    runs: list[tuple[int, int]] = []  # each value, and the longest that ends with it
    for value in values:
        runs.append((value, 1 + max((size for last, size in runs if last <= value), default=0)))
    return max((size for _, size in runs), default=0)
