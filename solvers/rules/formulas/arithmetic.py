"""Exact arithmetic with signs and fractions, on expressions that know only whole numbers from 0."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import pairwise
from math import lcm
from typing import NamedTuple

from solvers.rules.evaluation import Evaluation
from solvers.rules.expressions import Constant, Expression, RelationName, Truth
from solvers.rules.formulas.builder import FALSE, ONE, ZERO, NodeBuilder, too_large
from solvers.rules.formulas.syntax import Mistake

_LARGEST_EXPONENT = 100
_SMALL_DIVISOR = 12  # all the numbers up to it have a common multiple of five digits


class Rational(NamedTuple):
    """(`plus` - `minus`) / `over`. Where it is defined, `over` is at least 1."""

    plus: Expression
    minus: Expression = ZERO
    over: Expression = ONE
    defined: tuple[Truth, ...] = ()  # when all of these hold

    @property
    def fixed(self) -> Fraction | None:
        """The number's value if no board can change it, or else None."""
        match self:
            case Constant(plus), Constant(minus), Constant(over), ():
                return Fraction(plus - minus, over)
        return None

    @property
    def plain(self) -> bool:
        return self.minus == ZERO and self.over == ONE

    def is_undefined(self, board: Evaluation) -> bool:
        return not all(board.span(truth).high for truth in self.defined)

    def on(self, board: Evaluation) -> Fraction | None:
        """The number's value on this board; None until that is settled, or if it is undefined."""
        plus, minus, over = (board.span(part).value for part in self[:3])
        if plus is None or minus is None or not over:
            return None
        defined = all(board.span(truth).low for truth in self.defined)
        return Fraction(plus - minus, over) if defined else None


def conditions(numbers: Iterable[Rational]) -> tuple[Truth, ...]:
    return tuple(dict.fromkeys(truth for number in numbers for truth in number.defined))


class Arithmetic(NodeBuilder):
    def exactly(self, value: Fraction | int) -> Rational:
        top, over = value.numerator, value.denominator
        return Rational(
            self.constant(max(top, 0)), self.constant(max(-top, 0)), self.constant(over)
        )

    def negative(self, number: Rational) -> Rational:
        return number._replace(plus=number.minus, minus=number.plus)

    def add(self, numbers: Sequence[Rational]) -> Rational:
        alike, over = self._over_one_divisor(numbers)
        plus, minus = self.total(n.plus for n in alike), self.total(n.minus for n in alike)
        return self._tidy(Rational(plus, minus, over, conditions(numbers)))

    def multiply(self, numbers: Sequence[Rational]) -> Rational:
        signed = [each for each in numbers if each.minus != ZERO]
        rest = self.product(*(each.plus for each in numbers if each.minus == ZERO))
        if len(signed) > 1:
            size = self.product(*map(self.size, signed))
            below = self.passes(self.total(self.flag(self.below_zero(n)) for n in signed), "odd")
            plus, minus = (self.product(size, self.flag(t)) for t in (self.negated(below), below))
        else:
            plus, minus = signed[0][:2] if signed else (ONE, ZERO)
        over = self.product(*(each.over for each in numbers))
        top = self.product(rest, plus), self.product(rest, minus)
        return self._tidy(Rational(*top, over, conditions(numbers)))

    def reciprocal(self, number: Rational) -> Rational:
        size, below = self.size(number), self.below_zero(number)
        if size == ZERO:
            return Rational(ZERO, defined=(FALSE,))
        plus, minus = (
            self.product(number.over, self.flag(t)) for t in (self.negated(below), below)
        )
        nonzero = () if type(size) is Constant else (self.passes(size, "not_equal", (0,)),)
        return Rational(plus, minus, size, number.defined + nonzero)

    def power(self, number: Rational, exponent: int) -> Rational:
        if abs(exponent) > _LARGEST_EXPONENT:
            if number.fixed not in (None, -1, 0, 1):
                raise too_large()
            raise Mistake(f"An exponent is at most {_LARGEST_EXPONENT}.")
        base = self.reciprocal(number) if exponent < 0 else number
        base = base if exponent % 2 else self.absolute(base)
        return self.multiply([base] * abs(exponent))._replace(defined=base.defined)

    def absolute(self, number: Rational) -> Rational:
        return number._replace(plus=self.size(number), minus=ZERO)

    def modulo(self, number: Rational, modulus: int) -> Rational:
        period = self.product(number.over, self.constant(modulus))
        turns = self.constant(-(-self.high(number.minus) // modulus))
        lifted = self.excess(self.total([number.plus, self.product(turns, period)]), number.minus)
        if type(period) is Constant:
            left = self.remainder(lifted, period.value)
        else:
            left = self.excess(lifted, self.product(period, self.quotient(lifted, period)))
        return self._tidy(number._replace(plus=left, minus=ZERO))

    def size(self, number: Rational) -> Expression:
        """The absolute value of the number's numerator."""
        plus, minus = number[:2]
        ways = [self.excess(plus, minus), self.excess(minus, plus)]
        return self.extreme([way for way in ways if way != ZERO] or [ZERO], largest=True)

    def below_zero(self, number: Rational) -> Truth:
        return FALSE if number.minus == ZERO else self.related(number[:2], "increasing")

    def whole(self, number: Rational) -> tuple[Expression, Truth]:
        """The number's absolute value rounded down, and whether it is defined and whole."""
        size = self.size(number)
        if number.over == ONE:
            return size, self.all_of(number.defined)
        times = self.quotient(size, number.over)
        exact = self.related((self.product(times, number.over), size), "equal")
        return times, self.all_of([*number.defined, exact])

    def compare(self, one: Rational, sign: str, other: Rational) -> Truth:
        if sign in (">", "<="):
            one, other = other, one
        mine, theirs = (ONE, ONE) if one.over == other.over else (other.over, one.over)
        left = self.total([self.product(one.plus, mine), self.product(other.minus, theirs)])
        right = self.total([self.product(other.plus, theirs), self.product(one.minus, mine)])
        truth = self.related((left, right), "equal" if sign in ("=", "!=") else "increasing")
        truth = truth if sign in ("=", "<", ">") else self.negated(truth)
        return self.all_of([*one.defined, *other.defined, truth])

    def in_relation(self, numbers: Sequence[Rational], relation: RelationName) -> Truth:
        if relation == "different" or all(each.plain for each in numbers):
            truths = [self.related(self.levelled(numbers)[0], relation)]
        else:
            sign = {"equal": "=", "increasing": "<", "decreasing": ">"}[relation]
            truths = [self.compare(one, sign, other) for one, other in pairwise(numbers)]
        return self.all_of([*conditions(numbers), *truths])

    def levelled(self, numbers: Sequence[Rational]) -> tuple[list[Expression], Rational]:
        """Whole numbers from 0 that are ordered as `numbers` are, and a pattern to undo that.

        With one of those whole numbers as its `plus`, the pattern equals the original number.
        """
        alike, over = self._over_one_divisor(numbers)
        lift = self.constant(max((self.high(each.minus) for each in alike), default=0))
        levels = [self.excess(self.total([each.plus, lift]), each.minus) for each in alike]
        return levels, Rational(ZERO, lift, over, conditions(numbers))

    def rank(self, number: Rational) -> Expression:
        """A whole number that is larger on one board than on another exactly when this one is."""
        if type(number.over) is Constant:
            return self.levelled([number])[0][0]
        lift = self.product(self.constant(self.high(number.minus)), number.over)
        lifted = self.excess(self.total([number.plus, lift]), number.minus)
        # Two different fractions are at least 1 / most² apart.
        most = self.high(number.over)
        return self.quotient(self.product(lifted, self.constant(most**2)), number.over)

    def _over_one_divisor(self, numbers: Sequence[Rational]) -> tuple[list[Rational], Expression]:
        """The numbers' numerators over a common divisor, and that divisor.

        Many small divisors go into their common multiple, since their product would be too long.
        """
        divisors = dict.fromkeys(each.over for each in numbers)
        small = [d for d in divisors if type(d) is not Constant and self.high(d) <= _SMALL_DIVISOR]
        small = small if len(small) > 2 else []
        fixed = [each for each in divisors if type(each) is Constant]
        multiple = self.constant(1)
        for each in (
            *(d.value for d in fixed),
            *range(1, max(map(self.high, small), default=0) + 1),
        ):
            multiple = self.constant(lcm(self.high(multiple), each))
        shared = {*fixed, *small}
        others = [each for each in divisors if each not in shared]
        over = self.product(multiple, *others)
        factors = {
            divisor: self.product(multiple, *(each for each in others if each != divisor))
            if divisor in others
            else self.product(self.quotient(multiple, divisor), *others)
            for divisor in divisors
        }
        return [
            Rational(self.product(n.plus, factors[n.over]), self.product(n.minus, factors[n.over]))
            for n in numbers
        ], over

    def _tidy(self, number: Rational) -> Rational:
        return number if (fixed := number.fixed) is None else self.exactly(fixed)
