"""Random formulas, each made together with a plain Python function that works it out.

A value is a Fraction, a bool, None for undefined, or a list. The product's parser is not used.
"""

import operator
from fractions import Fraction
from itertools import accumulate, pairwise
from math import prod
from typing import NamedTuple

from tests.solvers.dominoes import brute


class Made(NamedTuple):
    text: str
    on: object  # given the puzzle and a layout
    size: int = 0  # of a list


def defined(work, otherwise=None):
    def guarded(*values):
        flat = [x for v in values for x in (v if isinstance(v, list) else [v])]
        try:
            return otherwise if None in flat else work(*values)
        except ZeroDivisionError:
            return otherwise

    return guarded


def each(work):
    def paired(*values):
        sizes = [len(v) for v in values if isinstance(v, list)]
        if not sizes:
            return work(*values)
        return list(map(work, *(v if isinstance(v, list) else [v] * sizes[0] for v in values)))

    return paired


def read(items, leading_zero):
    if not all(x in range(10) for x in items) or (
        len(items) > 1 and not (items[0] or leading_zero)
    ):
        return None
    return Fraction("".join(str(int(x)) for x in items))


def passes(name, x):
    signed = name in ("odd", "even", "cube")
    return x == int(x) and (signed or x >= 0) and brute.TESTS[name](abs(int(x)), ())


def total(items):
    return defined(lambda x: sum(x, Fraction(0)))(list(items))


ARITHMETIC = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda a, b: Fraction(a) / b,
}
RELATIONS = {"=": "eq", "!=": "ne", "<": "lt", "<=": "le", ">": "gt", "≥": "ge"}
TO_NUMBER = {
    "sum": total,
    "product": defined(prod),
    "min": defined(min),
    "max": defined(max),
    "number": defined(lambda x: read(x, False)),
    "digits": defined(lambda x: read(x, True)),
}
TO_TRUTH = {
    "equal": lambda x: len(set(x)) == 1,
    "different": lambda x: len(set(x)) == len(x),
    "increasing": lambda x: all(a < b for a, b in pairwise(x)),
    "decreasing": lambda x: all(a > b for a, b in pairwise(x)),
}
TO_LIST = {  # the function, and the size of what it gives
    "reverse({})": (lambda x: x[::-1], lambda n: n),
    "rotate({}, 1)": (lambda x: x[1:] + x[:1], lambda n: n),
    "sorted({})": (lambda x: [None] * len(x) if None in x else sorted(x), lambda n: n),
    "running({})": (lambda x: list(accumulate(x, defined(operator.add))), lambda n: n),
    "steps({})": (lambda x: list(map(defined(operator.sub), x[1:], x)), lambda n: n - 1),
    "slice({}, 2, -1)": (lambda x: x[1:], lambda n: n - 1),
    "sum(chunks({}, 2))": (
        lambda x: [total(x[i : i + 2]) for i in range(0, len(x), 2)],
        lambda n: (n + 1) // 2,
    ),
    "runs({})": (
        lambda x: [total(x[i:j]) for i in range(len(x)) for j in range(i + 1, len(x) + 1)],
        lambda n: n * (n + 1) // 2,
    ),
}


def made(pattern, work, *parts, size=0):
    text = pattern.format(*(part.text for part in parts))
    return Made(text, lambda p, layout: work(*(part.on(p, layout) for part in parts)), size)


def unused(puzzle, layout):
    pips = [pip for piece in puzzle.set.pieces for pip in piece]
    for pip in brute.shown(layout).values():
        pips.remove(pip)
    return sorted(pips)


class Maker:
    def __init__(self, rng, puzzle):
        self.rng, self.puzzle, self.cells = rng, puzzle, brute.cells_of(puzzle)

    def cells_list(self):
        rng, rows = self.rng, sorted({row for row, _ in self.cells})
        if not self.puzzle.use_all and rng.random() < 0.3:
            return Made("unused", unused, 2 * len(self.puzzle.set.pieces) - len(self.cells))
        place = rng.randrange(len(rows))
        text, cells = f"rows[{place + 1}]", [cell for cell in self.cells if cell[0] == rows[place]]
        if rng.random() < 0.3:
            text, cells = "board", self.cells
        return Made(text, lambda p, layout: [brute.shown(layout)[c] for c in cells], len(cells))

    def leaf(self):
        rng, chance = self.rng, self.rng.random()
        if chance < 0.3:
            fixed = rng.choice([0, 1, 2, 3, 7, 12, 99_999, 123_456_789_012])
            return Made(str(fixed), lambda p, layout: fixed)
        if chance < 0.35:
            return Made("lying_flat", lambda p, layout: sum(each.flat for each in layout))
        if chance < 0.4:
            piece = sorted(rng.choice(self.puzzle.set.pieces))
            text = "used({}, {})".format(*piece)
            return Made(text, lambda p, layout: sum(sorted(each.pips) == piece for each in layout))
        cell = rng.choice(self.cells)
        return Made(f"r{cell[0] + 1}c{cell[1] + 1}", lambda p, layout: brute.shown(layout)[cell])

    def numbers(self, depth):
        rng, chance = self.rng, self.rng.random()
        if depth <= 0 or chance < 0.3:
            return self.cells_list()
        if chance < 0.5:
            items = [self.number(depth - 1) for _ in range(rng.randint(2, 4))]
            pattern = f"[{', '.join(['{}'] * len(items))}]"
            return made(pattern, lambda *x: list(x), *items, size=len(items))
        inner = self.numbers(depth - 1)
        if chance < 0.75 and 1 < inner.size <= 6:
            pattern, (work, size) = rng.choice(list(TO_LIST.items()))
            return made(pattern, work, inner, size=size(inner.size))
        return self.calculated(inner, depth)

    def calculated(self, first, depth):
        rng, chance = self.rng, self.rng.random()
        if chance < 0.65:
            sign, work = rng.choice(list(ARITHMETIC.items()))
            parts = [first, self.number(depth - 1)][:: rng.choice([1, -1])]
            return made(f"({{}} {sign} {{}})", each(defined(work)), *parts, size=first.size)
        modulus, exponent = rng.choice([2, 3, 10, 100_000_007]), rng.choice([-2, -1, 0, 2, 3])
        pattern, work = rng.choice(
            [
                ("(-{})", operator.neg),
                ("abs({})", abs),
                (f"({{}} % {modulus})", lambda x: x % modulus),
                (f"({{}} ^ {exponent})", lambda x: Fraction(x) ** exponent),
            ]
        )
        return made(pattern, each(defined(work)), first, size=first.size)

    def number(self, depth):
        rng, chance = self.rng, self.rng.random()
        if depth <= 0 or chance < 0.15:
            return self.leaf()
        if chance < 0.45:
            name, work = rng.choice(list(TO_NUMBER.items()))
            return made(name + "({})", work, self.numbers(depth - 1))
        if chance < 0.55:
            return made("count({})", sum, self.tested(self.numbers(depth - 1), depth))
        if chance < 0.6:
            return made("{}", int, self.truth(depth - 1))
        return self.calculated(self.number(depth - 1), depth)

    def tested(self, value, depth):
        rng, chance = self.rng, self.rng.random()
        if chance < 0.6:
            sign, name = rng.choice(list(RELATIONS.items()))
            work = each(defined(getattr(operator, name), False))
            return made(f"({{}} {sign} {{}})", work, value, self.number(depth - 1))
        if chance < 0.75:
            within = self.numbers(depth - 1)
            return made(
                "({} in {})", lambda x, xs: each(defined(xs.__contains__, False))(x), value, within
            )
        if chance < 0.8:
            powers = {2**n for n in range(120)}
            return made("power_of({}, 2)", each(defined(powers.__contains__, False)), value)
        name = rng.choice(["odd", "even", "square", "cube", "triangular", "prime"])
        return made(name + "({})", each(defined(lambda x: passes(name, x), False)), value)

    def truth(self, depth):
        rng, chance = self.rng, self.rng.random()
        if depth <= 0 or chance < 0.5:
            return self.tested(self.number(depth), depth)
        if chance < 0.65:
            name, work = rng.choice(list(TO_TRUTH.items()))
            return made(name + "({})", defined(work, False), self.numbers(depth))
        if chance < 0.78:
            work = rng.choice([all, any])
            return made(work.__name__ + "({})", work, self.tested(self.numbers(depth - 1), depth))
        if chance < 0.86:
            return made("(not {})", operator.not_, self.truth(depth - 1))
        word, work = rng.choice([("and", operator.and_), ("or", operator.or_)])
        return made(f"({{}} {word} {{}})", work, self.truth(depth - 1), self.truth(depth - 1))
