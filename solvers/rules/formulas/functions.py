"""The functions that every family has."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count, pairwise, takewhile
from typing import Any

from solvers.rules.expressions import Digits, RelationName, Truth
from solvers.rules.formulas import gaps
from solvers.rules.formulas.arithmetic import Arithmetic, Rational
from solvers.rules.formulas.builder import MAX_WORKING_DIGITS, TRUE, too_large
from solvers.rules.formulas.syntax import Mistake
from solvers.rules.formulas.values import (
    FormulaValue,
    Item,
    Single,
    Word,
    innermost,
    maybe,
    number,
    paired,
    singles,
    site_of,
    split,
    whole_constant,
)
from solvers.rules.numbers import MAX_SORTED, TESTS, TestName

_SIGNLESS = ("odd", "even", "cube")


def _of_list(usage: str, words: str, work: Callable[..., Any], *constants: str) -> Word:
    """`work` takes the arithmetic, an innermost list, and the constants."""

    def make(maths: Arithmetic, value: FormulaValue, *rest: FormulaValue) -> FormulaValue:
        fixed = list(map(whole_constant, rest, constants))
        return innermost(maths, lambda items: work(maths, items, *fixed), value)

    return Word(usage, words, make, (1 + len(constants),), gathers=not constants)


def _skipping(
    usage: str, words: str, work: Callable[..., FormulaValue], stand_in: Callable[..., Single]
) -> Word:
    """A function for which an empty item counts as the value that changes nothing."""
    return _of_list(usage, words, lambda m, items: work(m, [stand_in(m, each) for each in items]))


def _numbers(items: list[Item]) -> list[Rational]:
    return [number(split(each)[0]) for each in items]


def _of_each(usage: str, words: str, work: Callable[[Arithmetic, Rational], FormulaValue]) -> Word:
    return Word(usage, words, lambda m, value: paired(m, lambda x: work(m, number(x)), value))


def _read(maths: Arithmetic, listed: list[Item], zero: bool) -> Rational:
    """The items read as a number, undefined unless all are digits. `zero` allows a leading 0."""
    if not (items := _numbers(listed)):
        raise Mistake("An empty list cannot be read as a number.")
    if len(items) > MAX_WORKING_DIGITS:
        raise too_large()
    sites = tuple(filter(None, map(site_of, items)))
    if (most := max(map(maths.scope.highest, sites), default=0)) > 9:
        raise Mistake(f"Pips above 9 cannot be read as digits, and here can be a {most}.")
    needs: list[Truth] = []
    digits = list(map(maths.exactly, range(10)))
    if gaps.has_gaps(listed):
        read = gaps.read(maths, listed, zero)
        others = (gaps.or_nought(maths, each) for each in listed)
        needs += (is_in(maths, each, digits) for each in others if site_of(each) is None)
        return read._replace(defined=(*read.defined, *needs))
    if len(items) > 1 and not zero:
        needs.append(maths.compare(items[0], "!=", maths.exactly(0)))
    if len(sites) == len(items):
        read = Rational(maths.made(Digits(sites, leading_zero=True))) if sites[1:] else items[0]
    else:
        needs += (is_in(maths, each, digits) for each in items if site_of(each) is None)
        places = (maths.exactly(10**place) for place in reversed(range(len(items))))
        read = maths.add([maths.multiply(pair) for pair in zip(items, places, strict=True)])
    need = maths.all_of(needs)
    return read if need == TRUE else read._replace(defined=(*read.defined, need))


def is_in(maths: Arithmetic, one: Rational, items: Sequence[Item]) -> Truth:
    maths.spend(len(items))
    parts = [(number(value), there) for value, there in map(split, items)]
    fixed = [value.fixed if there == TRUE else None for value, there in parts]
    if one.plain and None not in fixed:
        wanted = {int(each) for each in fixed if each is not None and each == abs(int(each))}
        return maths.all_of([*one.defined, maths.passes(one.plus, "one_of", (*sorted(wanted),))])
    return maths.any_of(
        maths.all_of([there, maths.compare(one, "=", value)]) for value, there in parts
    )


def _extreme(maths: Arithmetic, items: list[Item], largest: bool) -> Rational:
    if not items:
        raise Mistake(f"An empty list has no {'largest' if largest else 'smallest'} item.")
    if gaps.has_gaps(items):
        return gaps.extreme(maths, items, largest)
    levels, pattern = maths.levelled(_numbers(items))
    return pattern._replace(plus=maths.extreme(levels, largest))


def in_order(maths: Arithmetic, items: list[Item]) -> list[Item]:
    if len(items) > MAX_SORTED:
        raise Mistake(f"The solver sorts at most {MAX_SORTED} values, and here are {len(items)}.")
    levels, pattern, places = gaps.for_sorting(maths, items)
    for i, j in _exchanges(len(levels)):
        pair = levels[i], levels[j]
        levels[i], levels[j] = maths.extreme(pair, False), maths.extreme(pair, True)
    return list(map(maybe, (pattern._replace(plus=level) for level in levels), places))


def _exchanges(size: int) -> Iterator[tuple[int, int]]:
    """Batcher's odd-even merge: putting these pairs in order, in turn, sorts any list."""
    for run in takewhile(lambda run: run < size, (2**power for power in count())):
        for gap in (run >> shift for shift in range(run.bit_length())):
            for start in range(gap % run, size - gap, 2 * gap):
                for i in range(start, min(start + gap, size - gap)):
                    if i // (2 * run) == (i + gap) // (2 * run):
                        yield i, i + gap


def _steps(maths: Arithmetic, items: list[Item]) -> FormulaValue:
    def step(before: Single, after: Single) -> Rational:
        return maths.add([number(after), maths.negative(number(before))])

    return [paired(maths, step, *pair) for pair in pairwise(items)]


def _chunks(maths: Arithmetic, items: list[Item], size: int) -> FormulaValue:
    if size < 1:
        raise Mistake("A chunk has at least one item.")
    return [list(items[start : start + size]) for start in range(0, len(items), size)]


def _rotate(maths: Arithmetic, items: list[Item], steps: int) -> FormulaValue:
    steps %= len(items) or 1
    return [*items[steps:], *items[:steps]]


def _slice(maths: Arithmetic, items: list[Item], first: int, last: int) -> FormulaValue:
    start, end = place_in(len(items), first), place_in(len(items), last)
    if start > end:
        raise Mistake("The slice ends before it begins.")
    return list(items[start : end + 1])


def place_in(length: int, index: int) -> int:
    if not 0 < abs(index) <= length:
        raise Mistake(f"There is no item {index}: the list has {length}, counted from 1.")
    return index - 1 if index > 0 else length + index


def _range(maths: Arithmetic, first: FormulaValue, last: FormulaValue) -> FormulaValue:
    low, high = (whole_constant(each, "Each end of a range") for each in (first, last))
    maths.spend(max(high - low, 0))
    return list(map(maths.exactly, range(low, high + 1)))


def _test(maths: Arithmetic, value: Rational, name: TestName) -> Truth:
    size, whole = maths.whole(value)
    most = TESTS[name].most_digits[isinstance(size, Digits) and len(maths.scope.values) > 7]
    if name not in ("odd", "even") and maths.high(size) >= 10**most:
        raise Mistake(
            f"This can have more than {most} digits, which is too long for the solver "
            f"to test for being {TESTS[name].label}."
        )
    signs = [] if name in _SIGNLESS else [maths.negated(maths.below_zero(value))]
    return maths.all_of([whole, *signs, maths.passes(size, name)])


def _power_of(maths: Arithmetic, value: Single, base: Single) -> Truth:
    size, whole = maths.whole(number(value))
    step, most = whole_constant(base, "The base", least=2), max(maths.high(size), 1)
    powers = tuple(takewhile(lambda power: power <= most, (step**n for n in count())))
    positive = maths.negated(maths.below_zero(number(value)))
    return maths.all_of([whole, positive, maths.passes(size, "one_of", powers)])


def in_relation(maths: Arithmetic, items: list[Item], relation: RelationName) -> Truth:
    if gaps.has_gaps(items):
        return gaps.in_relation(maths, items, relation)
    return maths.in_relation(_numbers(items), relation)


def _relation(name: RelationName, words: str) -> Word:
    return _of_list(f"{name}(L)", words, partial(in_relation, relation=name))


def _count(maths: Arithmetic, truths: list[Truth]) -> Rational:
    return maths.add(list(map(number, truths)))


def _filled(maths: Arithmetic, value: FormulaValue) -> FormulaValue:
    if isinstance(value, list):
        return [_filled(maths, item) for item in value]
    return gaps.filled(value)


def named(*words: Word) -> dict[str, Word]:
    return {word.usage.partition("(")[0]: word for word in words}


_TESTED: tuple[TestName, ...] = ("odd", "even", "square", "cube", "triangular", "prime")

# fmt: off
FUNCTIONS = named(
    _skipping("sum(L)", "the total of a list", Arithmetic.add, gaps.or_nought),
    _skipping("product(L)", "its items multiplied together", Arithmetic.multiply, gaps.or_one),
    _of_list("number(L)", "its digits as a number, not led by 0", partial(_read, zero=False)),
    _of_list("digits(L)", "its digits as a number, 0 may lead", partial(_read, zero=True)),
    _of_list("min(L)", "the smallest item", partial(_extreme, largest=False)),
    _of_list("max(L)", "the largest item", partial(_extreme, largest=True)),
    _skipping("count(L)", "how many are true", _count, gaps.or_false),
    _of_list("length(L)", "how many items it has", lambda m, x: m.exactly(len(x))),
    _skipping("all(L)", "whether all are true", Arithmetic.all_of, gaps.or_true),
    _skipping("any(L)", "whether at least one is true", Arithmetic.any_of, gaps.or_false),
    _of_list("last(L)", "the last item that is not empty", gaps.last),
    Word("filled(L)", "1 for each item that is there, 0 if empty", _filled),
    Word("laid", "how many pieces are laid", lambda m: Rational(m.made(m.scope.laid)), (0,)),
    _relation("equal", "whether the items are all equal"),
    _relation("different", "whether no two items are equal"),
    _relation("increasing", "whether each is above the one before"),
    _relation("decreasing", "whether each is below the one before"),
    _of_list("reverse(L)", "the list backwards", lambda m, x: x[::-1]),
    _of_list("sorted(L)", "the list, smallest first", in_order),
    _of_list("steps(L)", "each item less the one before", _steps),
    _of_list("running(L)", "the totals so far", gaps.running),
    _of_list("runs(L)", "the total of every run of neighbours", gaps.runs),
    _of_list("chunks(L, k)", "in lists of k; 2 for a line’s dominoes", _chunks, "A chunk’s size"),
    _of_list("rotate(L, k)", "the first k items go to the end", _rotate, "The number to rotate by"),
    _of_list("slice(L, a, b)", "items a to b", _slice, "A slice’s start", "A slice’s end"),
    Word("range(a, b)", "the whole numbers from a to b", _range, (2,)),
    Word("flatten(L)", "all the items in one list", lambda m, value: list(singles(value))),
    _of_each("abs(x)", "the number without its sign", Arithmetic.absolute),
    *(
        _of_each(f"{name}(x)", f"whether it is {TESTS[name].label}", partial(_test, name=name))
        for name in _TESTED
    ),
    Word(
        "power_of(x, base)", "whether it is 1, base, base² and so on",
        lambda m, value, base: paired(m, partial(_power_of, m), value, base), (2,),
    ),
)
# fmt: on
