"""Measures and answers where cells may stay empty. They mean what their formulas mean."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any

from solvers.rules.evaluation import Evaluation
from solvers.rules.expressions import (
    AllOf,
    AnyOf,
    Constant,
    Expression,
    Not,
    Passes,
    Product,
    Related,
    Sum,
    Truth,
    equals,
)
from solvers.rules.formulas import gaps
from solvers.rules.formulas.arithmetic import Arithmetic, Rational
from solvers.rules.formulas.functions import FUNCTIONS, in_order
from solvers.rules.formulas.values import Item, number, paired, shown, singles, split
from solvers.rules.groups import Group
from solvers.rules.numbers import Target, TestName
from solvers.rules.scope import Scope

NOTHING = "none"  # the answer if every item is empty


def measured(scope: Scope, measure: str, group: Group) -> list[Item]:
    """The group's single pips, or else its one measure. All are whole and not negative."""
    if (key := (measure, group)) not in scope.meanings:
        maths = Arithmetic(scope)
        items = shown(maths, group.cells, group.faces)
        if measure == "filled":
            items = [Rational(gaps.how_many(maths, items))]
        elif measure != "pips":
            items = [FUNCTIONS[measure].make(maths, items)]
        scope.meanings[key] = items
    found: list[Item] = scope.meanings[key]
    return found


def each_passes(items: Iterable[Item], test: TestName, target: Target) -> Truth:
    truths: list[Truth] = []
    for value, there in map(split, items):
        passes = AllOf((*number(value).defined, Passes(number(value).plus, test, target)))
        truths.append(AnyOf((Not(there), passes)))
    return AllOf(tuple(truths))


def out_of_place(
    maths: Arithmetic, items: list[Item], falling: bool, count: int, among: int | None, end: str
) -> Truth:
    def compared(sign: str, others: Any) -> Any:
        return paired(maths, lambda a, b: maths.compare(a, sign, b), list(items), others)

    ordered = in_order(maths, items)
    wanted = ordered[::-1] if falling else ordered
    moved = maths.total(maths.flag(gaps.or_false(maths, each)) for each in compared("!=", wanted))
    truths = [maths.passes(moved, "equal", (count,)), *defined(maths, items)]
    if count and among is not None and among < len(items):
        sign, bound = ("<=", ordered[among - 1]) if end == "smallest" else (">=", ordered[-among])
        fine = paired(
            maths, lambda *each: maths.any_of(each), compared("=", wanted), compared(sign, bound)
        )
        truths += (gaps.or_true(maths, each) for each in singles(fine))
    return maths.all_of(truths)


def defined(maths: Arithmetic, items: Iterable[Item]) -> list[Truth]:
    return [truth for each in items for truth in gaps.or_nought(maths, each).defined]


def parts_asked(items: Iterable[Item]) -> tuple[Expression, ...]:
    parts = ((number(value), there) for value, there in map(split, items))
    return tuple(each for value, there in parts for each in (*value[:3], there))


def answer_of(items: Sequence[Item], board: Evaluation) -> int | str | None:
    """The items that are there, as an answer; None until the board settles them."""
    values = _values(items, board)
    if None in values:
        return None
    text = " ".join(map(str, values)) or NOTHING
    return int(text) if text.removeprefix("-").isdecimal() else text


def same_answer(items: Sequence[Item], board: Evaluation) -> Truth:
    """The truth that the items have the values that they have on this board, wherever the gaps."""
    values, numbers = _values(items, board), [number(split(each)[0]) for each in items]
    if not gaps.has_gaps(items):
        return AllOf(tuple(map(_is, numbers, values)))
    there = tuple(map(gaps.filled, items))
    truths = [equals(Sum(there), len(values))]
    for place, each in enumerate(numbers):
        earlier = Sum((Constant(0), *there[:place]))
        ways = (AllOf((equals(earlier, n), _is(each, value))) for n, value in enumerate(values))
        truths.append(AnyOf((Not(there[place]), *ways)))
    return AllOf(tuple(truths))


def _values(items: Sequence[Item], board: Evaluation) -> list[Fraction | None]:
    return [number(value).on(board) for value, there in map(split, items) if board.span(there).high]


def _is(number: Rational, value: Fraction | None) -> Truth:
    """The truth `number` = `value`. It bypasses the builder, whose limits are for typed text."""
    assert value is not None, "the board is a solution"
    if number.plain:
        return equals(number.plus, value.numerator) if value == abs(int(value)) else AnyOf(())
    plus, minus = (Product((side, Constant(value.denominator))) for side in number[:2])
    wanted = Product((number.over, Constant(abs(value.numerator))))
    sides = (plus, Sum((minus, wanted))) if value >= 0 else (minus, Sum((plus, wanted)))
    return Related(sides, "equal")
