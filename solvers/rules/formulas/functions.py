"""The functions that every family has."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import accumulate, combinations, count, pairwise, takewhile

from solvers.rules.expressions import Digits, RelationName, Truth
from solvers.rules.formulas.arithmetic import Arithmetic, Rational
from solvers.rules.formulas.builder import MAX_WORKING_DIGITS, TRUE, too_large
from solvers.rules.formulas.syntax import Mistake
from solvers.rules.formulas.values import (
    FormulaValue,
    Single,
    Word,
    innermost,
    number,
    paired,
    singles,
    site_of,
    truth,
    whole_constant,
)
from solvers.rules.numbers import MAX_SORTED, TESTS, TestName

_SIGNLESS = ("odd", "even", "cube")


def _of_list(usage: str, words: str, work: Callable[..., FormulaValue], *constants: str) -> Word:
    """`work` takes the arithmetic, an innermost list, and the constants."""

    def make(maths: Arithmetic, value: FormulaValue, *rest: FormulaValue) -> FormulaValue:
        fixed = list(map(whole_constant, rest, constants))
        return innermost(maths, lambda items: work(maths, items, *fixed), value)

    return Word(usage, words, make, (1 + len(constants),), gathers=not constants)


def _of_numbers(
    usage: str, words: str, work: Callable[[Arithmetic, list[Rational]], FormulaValue]
) -> Word:
    return _of_list(usage, words, lambda maths, items: work(maths, list(map(number, items))))


def _of_each(usage: str, words: str, work: Callable[[Arithmetic, Rational], FormulaValue]) -> Word:
    return Word(usage, words, lambda m, value: paired(m, lambda x: work(m, number(x)), value))


def _read(maths: Arithmetic, items: list[Rational], zero: bool) -> Rational:
    """The items read as a number, undefined unless all are digits. `zero` allows a leading 0."""
    if not items:
        raise Mistake("An empty list cannot be read as a number.")
    if len(items) > MAX_WORKING_DIGITS:
        raise too_large()
    sites = tuple(filter(None, map(site_of, items)))
    if (most := max(map(maths.scope.highest, sites), default=0)) > 9:
        raise Mistake(f"Pips above 9 cannot be read as digits, and here can be a {most}.")
    needs: list[Truth] = []
    if len(items) > 1 and not zero:
        needs.append(maths.compare(items[0], "!=", maths.exactly(0)))
    if len(sites) == len(items):
        read = Rational(maths.made(Digits(sites, leading_zero=True))) if sites[1:] else items[0]
    else:
        digits = list(map(maths.exactly, range(10)))
        needs += (is_in(maths, each, digits) for each in items if site_of(each) is None)
        places = (maths.exactly(10**place) for place in reversed(range(len(items))))
        read = maths.add([maths.multiply(pair) for pair in zip(items, places, strict=True)])
    need = maths.all_of(needs)
    return read if need == TRUE else read._replace(defined=(*read.defined, need))


def is_in(maths: Arithmetic, one: Rational, items: list[Rational]) -> Truth:
    maths.spend(len(items))
    fixed = [each.fixed for each in items]
    if one.plain and None not in fixed:
        wanted = {int(each) for each in fixed if each is not None and each == abs(int(each))}
        return maths.all_of([*one.defined, maths.passes(one.plus, "one_of", (*sorted(wanted),))])
    return maths.any_of(maths.compare(one, "=", each) for each in items)


def _extreme(maths: Arithmetic, items: list[Rational], largest: bool) -> Rational:
    if not items:
        raise Mistake(f"An empty list has no {'largest' if largest else 'smallest'} item.")
    levels, pattern = maths.levelled(items)
    return pattern._replace(plus=maths.extreme(levels, largest))


def _sorted(maths: Arithmetic, items: list[Rational]) -> FormulaValue:
    if len(items) > MAX_SORTED:
        raise Mistake(f"The solver sorts at most {MAX_SORTED} values, and here are {len(items)}.")
    levels, pattern = maths.levelled(items)
    for i, j in _exchanges(len(levels)):
        pair = levels[i], levels[j]
        levels[i], levels[j] = maths.extreme(pair, False), maths.extreme(pair, True)
    return [pattern._replace(plus=level) for level in levels]


def _exchanges(size: int) -> Iterator[tuple[int, int]]:
    """Batcher's odd-even merge: putting these pairs in order, in turn, sorts any list."""
    for run in takewhile(lambda run: run < size, (2**power for power in count())):
        for gap in (run >> shift for shift in range(run.bit_length())):
            for start in range(gap % run, size - gap, 2 * gap):
                for i in range(start, min(start + gap, size - gap)):
                    if i // (2 * run) == (i + gap) // (2 * run):
                        yield i, i + gap


def _steps(maths: Arithmetic, items: list[Rational]) -> FormulaValue:
    return [maths.add([after, maths.negative(before)]) for before, after in pairwise(items)]


def _running(maths: Arithmetic, items: list[Rational]) -> FormulaValue:
    totals = accumulate(items, lambda so_far, item: maths.add([so_far, item]))
    return list(totals)


def _runs(maths: Arithmetic, items: list[Rational]) -> FormulaValue:
    return [maths.add(items[start:end]) for start, end in combinations(range(len(items) + 1), 2)]


def _chunks(maths: Arithmetic, items: list[Single], size: int) -> FormulaValue:
    if size < 1:
        raise Mistake("A chunk has at least one item.")
    return [list(items[start : start + size]) for start in range(0, len(items), size)]


def _rotate(maths: Arithmetic, items: list[Single], steps: int) -> FormulaValue:
    steps %= len(items) or 1
    return [*items[steps:], *items[:steps]]


def _slice(maths: Arithmetic, items: list[Single], first: int, last: int) -> FormulaValue:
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


def _relation(name: RelationName, words: str) -> Word:
    return _of_numbers(f"{name}(L)", words, partial(Arithmetic.in_relation, relation=name))


def named(*words: Word) -> dict[str, Word]:
    return {word.usage.partition("(")[0]: word for word in words}


_TESTED: tuple[TestName, ...] = ("odd", "even", "square", "cube", "triangular", "prime")

# fmt: off
FUNCTIONS = named(
    _of_numbers("sum(L)", "the total of a list", Arithmetic.add),
    _of_numbers("product(L)", "its items multiplied together", Arithmetic.multiply),
    _of_numbers("number(L)", "its digits as a number, not led by 0", partial(_read, zero=False)),
    _of_numbers("digits(L)", "its digits as a number, 0 may lead", partial(_read, zero=True)),
    _of_numbers("min(L)", "the smallest item", partial(_extreme, largest=False)),
    _of_numbers("max(L)", "the largest item", partial(_extreme, largest=True)),
    _of_list("count(L)", "how many are true", lambda m, x: m.add([number(truth(t)) for t in x])),
    _of_list("length(L)", "how many items it has", lambda m, x: m.exactly(len(x))),
    _of_list("all(L)", "whether all are true", lambda m, x: m.all_of(map(truth, x))),
    _of_list("any(L)", "whether at least one is true", lambda m, x: m.any_of(map(truth, x))),
    _relation("equal", "whether the items are all equal"),
    _relation("different", "whether no two items are equal"),
    _relation("increasing", "whether each is above the one before"),
    _relation("decreasing", "whether each is below the one before"),
    _of_list("reverse(L)", "the list backwards", lambda m, x: x[::-1]),
    _of_numbers("sorted(L)", "the list, smallest first", _sorted),
    _of_numbers("steps(L)", "each item less the one before", _steps),
    _of_numbers("running(L)", "the totals so far", _running),
    _of_numbers("runs(L)", "the total of every run of neighbours", _runs),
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
