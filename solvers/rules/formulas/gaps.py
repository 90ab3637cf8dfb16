"""What functions make of lists in which some items may be empty.

Each takes the whole list, and says which items are there in truths, so that the tree that it builds
suits every layout.
"""

from collections.abc import Iterable, Sequence
from itertools import accumulate, combinations

from solvers.rules.expressions import Expression, RelationName, Truth
from solvers.rules.formulas.arithmetic import Arithmetic, Rational
from solvers.rules.formulas.builder import ONE, TRUE, ZERO
from solvers.rules.formulas.syntax import Mistake
from solvers.rules.formulas.values import Item, Maybe, maybe, number, split, truth


def has_gaps(items: Iterable[Item]) -> bool:
    return any(isinstance(each, Maybe) for each in items)


def filled(item: Item) -> Truth:
    return split(item)[1]


def or_true(maths: Arithmetic, item: Item) -> Truth:
    value, there = split(item)
    return maths.any_of([maths.negated(there), truth(value)])


def or_false(maths: Arithmetic, item: Item) -> Truth:
    value, there = split(item)
    return maths.all_of([there, truth(value)])


def or_nought(maths: Arithmetic, item: Item) -> Rational:
    """The item as a number, which is 0 and defined if the item is empty."""
    if not isinstance(item, Maybe):
        return number(item)
    value, flag = number(item.value), maths.flag(item.there)
    if item.is_nought:
        return value
    over = ONE if value.over == ONE else maths.extreme([value.over, ONE], largest=True)
    defined = tuple(or_true(maths, Maybe(each, item.there)) for each in value.defined)
    return Rational(
        maths.product(value.plus, flag), maths.product(value.minus, flag), over, defined
    )


def or_one(maths: Arithmetic, item: Item) -> Rational:
    return maths.add([or_nought(maths, item), number(maths.negated(filled(item)))])


def how_many(maths: Arithmetic, items: Iterable[Item]) -> Expression:
    return maths.total(maths.flag(filled(each)) for each in items)


def extreme(maths: Arithmetic, items: Sequence[Item], largest: bool) -> Rational:
    levels, pattern = _lowered(maths, items) if largest else _raised(maths, items)
    return _if_any(maths, items, pattern._replace(plus=maths.extreme(levels, largest)))


def last(maths: Arithmetic, items: Sequence[Item]) -> Rational:
    """The last item that is not empty. Only that one need be defined."""
    if not items:
        raise Mistake("An empty list has no last item.")
    if not isinstance(items[-1], Maybe):
        return number(items[-1])
    levels, pattern = _lowered(maths, [Maybe(*split(each)) for each in items])
    needs = [maths.all_of(number(split(each)[0]).defined) for each in items]
    level, defined = _last_of(maths, list(zip(levels, needs, map(filled, items), strict=True)))[:2]
    return _if_any(maths, items, pattern._replace(plus=level, defined=(defined,)))


def _last_of(
    maths: Arithmetic, items: list[tuple[Expression, Truth, Truth]]
) -> tuple[Expression, Truth, Truth]:
    """Halving keeps the tree shallow. Each item is a level, its being defined, its being there."""
    if len(items) == 1:
        level, defined, there = items[0]
        return level, maths.any_of([maths.negated(there), defined]), there
    half = len(items) // 2
    (early, early_defined, early_there), (late, late_defined, late_there) = (
        _last_of(maths, part) for part in (items[:half], items[half:])
    )
    left = maths.product(early, maths.flag(maths.negated(late_there)))
    defined = maths.all_of([late_defined, maths.any_of([late_there, early_defined])])
    there = maths.any_of([early_there, late_there])
    return maths.extreme([left, late], largest=True), defined, there


def in_relation(maths: Arithmetic, items: Sequence[Item], relation: RelationName) -> Truth:
    truths: list[Truth]
    if relation == "different":
        levels, pattern = _raised(maths, items, apart=True)
        truths = [maths.related(levels, relation)]
    elif relation == "equal":
        levels, pattern = _lowered(maths, items)
        top = maths.extreme(levels, largest=True)
        same = (maths.related((level, top), relation) for level in levels)
        truths = [or_true(maths, maybe(s, filled(i))) for s, i in zip(same, items, strict=True)]
    else:
        levels, pattern = _lowered(maths, items)
        rising = list(zip(levels, map(filled, items), strict=True))
        pairs = combinations(rising if relation == "increasing" else rising[::-1], 2)
        truths = [
            or_true(maths, maybe(maths.related((low, high), "increasing"), maths.all_of([a, b])))
            for (low, a), (high, b) in pairs
        ]
    return maths.all_of([*pattern.defined, *truths])


def for_sorting(
    maths: Arithmetic, items: Sequence[Item]
) -> tuple[list[Expression], Rational, list[Truth]]:
    """The items `levelled` so that empty ones sort last, and whether each place is then filled."""
    levels, pattern = (_raised if has_gaps(items) else _lowered)(maths, items)
    there = how_many(maths, items)
    return levels, pattern, [maths.passes(there, "greater", (n,)) for n in range(len(items))]


def running(maths: Arithmetic, items: Sequence[Item]) -> list[Item]:
    numbers = (or_nought(maths, each) for each in items)
    totals = accumulate(numbers, lambda so_far, item: maths.add([so_far, item]))
    return list(map(maybe, totals, map(filled, items)))


def runs(maths: Arithmetic, items: Sequence[Item]) -> list[Item]:
    numbers = [or_nought(maths, each) for each in items]
    return [
        maybe(maths.add(numbers[start:end]), filled(items[end - 1]))
        for start, end in combinations(range(len(items) + 1), 2)
    ]


def read(maths: Arithmetic, items: Sequence[Item], zero: bool) -> Rational:
    """The items that are there, read as a number. They must have been tested for being digits."""
    so_far = maths.exactly(0)
    for item in items:
        shift = maths.total([ONE, maths.product(maths.constant(9), maths.flag(filled(item)))])
        so_far = maths.add([maths.multiply([so_far, Rational(shift)]), or_nought(maths, item)])
    needs = list(so_far.defined)
    if not zero:
        leads = maths.compare(last(maths, items[::-1]), "!=", maths.exactly(0))
        needs.append(maths.any_of([leads, maths.passes(how_many(maths, items), "equal", (1,))]))
    return _if_any(maths, items, so_far._replace(defined=tuple(needs)))


def _if_any(maths: Arithmetic, items: Sequence[Item], value: Rational) -> Rational:
    needs = (*value.defined, maths.any_of(map(filled, items)))
    return value._replace(defined=tuple(each for each in needs if each != TRUE))


def _lowered(maths: Arithmetic, items: Sequence[Item]) -> tuple[list[Expression], Rational]:
    """The items `levelled`, with the empty ones at 0."""
    numbers = [or_nought(maths, each) for each in items]
    levels, pattern = maths.levelled(numbers)
    if all(each.minus == ZERO for each in numbers):  # No level was lifted from 0.
        return levels, pattern
    flags = (maths.flag(filled(each)) for each in items)
    return list(map(maths.product, levels, flags)), pattern


def _raised(
    maths: Arithmetic, items: Sequence[Item], apart: bool = False
) -> tuple[list[Expression], Rational]:
    """The items `levelled`, with the empty ones above all others, and if `apart` all different."""
    levels, pattern = _lowered(maths, items)
    top = max(map(maths.high, levels)) + 1
    lifts = (
        maths.product(maths.constant(top + place * apart), maths.flag(maths.negated(filled(item))))
        for place, item in enumerate(items)
    )
    return [maths.extreme(pair, largest=True) for pair in zip(levels, lifts, strict=True)], pattern
