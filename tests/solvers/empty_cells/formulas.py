"""Random formulas over lists with empty items, each with a plain function that works it out.

A value is a Fraction, a bool, None for undefined, EMPTY, or a list.
"""

import operator
from fractions import Fraction

from tests.solvers.dominoes import random_formulas
from tests.solvers.dominoes.random_formulas import (
    ARITHMETIC,
    RELATIONS,
    Made,
    defined,
    each,
    made,
    read,
    total,
)

EMPTY = "empty"


def there(items):
    return [item for item in items if item is not EMPTY]


def on_items(work, otherwise=None):
    return each(lambda *x: EMPTY if EMPTY in x else defined(work, otherwise)(*x))


def if_any(work):
    return lambda items: defined(work)(items) if items else None


def ending_on(items, start, end):
    return EMPTY if items[end] is EMPTY else total(there(items[start : end + 1]))


def in_order(items):
    kept = there(items)
    return ([None] * len(kept) if None in kept else sorted(kept)) + [EMPTY] * items.count(EMPTY)


TO_NUMBER = random_formulas.TO_NUMBER | {
    "min": if_any(min),
    "max": if_any(max),
    "number": if_any(lambda x: read(x, False)),
    "digits": if_any(lambda x: read(x, True)),
    "last": lambda x: x[-1] if x else None,
}
TO_TRUTH = random_formulas.TO_TRUTH | {"equal": lambda x: len(set(x)) <= 1}
TO_LIST = {
    "reverse({})": (lambda x: x[::-1], 0),
    "rotate({}, 1)": (lambda x: x[1:] + x[:1], 0),
    "sorted({})": (in_order, 0),
    "running({})": (lambda x: [ending_on(x, 0, end) for end in range(len(x))], 0),
    "steps({})": (lambda x: on_items(operator.sub)(x[1:], x[:-1]), -1),
    "slice({}, 2, -1)": (lambda x: x[1:], -1),
    "filled({})": (lambda x: [item is not EMPTY for item in x], 0),
}


class Maker:
    """`lists` and `counts` are the family's own names, each with its function of a layout."""

    def __init__(self, rng, lists, counts):
        self.rng, self.lists, self.counts = rng, lists, counts

    def numbers(self, depth):
        rng, chance = self.rng, self.rng.random()
        if depth <= 0 or chance < 0.4:
            return rng.choice(self.lists)
        inner = self.numbers(depth - 1)
        if chance < 0.5:
            items = [self.number(depth - 1) for _ in range(3)]
            return made("[{}, {}, {}]", lambda *x: list(x), *items, size=3)
        if chance < 0.55 and inner.size == 3:
            ends = [(i, j) for i in range(3) for j in range(i, 3)]
            return made("runs({})", lambda x: [ending_on(x, *at) for at in ends], inner, size=6)
        if chance < 0.8 and 1 < inner.size <= 6:
            pattern, (work, fewer) = rng.choice(list(TO_LIST.items()))
            return made(pattern, work, inner, size=inner.size + fewer)
        return self.calculated(inner, depth)

    def calculated(self, first, depth):
        sign, work = self.rng.choice(list(ARITHMETIC.items()))
        parts = [first, self.number(depth - 1)][:: self.rng.choice([1, -1])]
        return made(f"({{}} {sign} {{}})", on_items(work), *parts, size=first.size)

    def number(self, depth):
        rng, chance = self.rng, self.rng.random()
        if depth <= 0 or chance < 0.2:
            fixed, listed = rng.randrange(5), rng.choice(self.lists)
            place = rng.randrange(listed.size)
            item = made(f"{{}}[{place + 1}]", lambda x: x[place], listed)
            return rng.choice([Made(str(fixed), lambda *_: fixed), item, rng.choice(self.counts)])
        if chance < 0.7:
            name, work = rng.choice(list(TO_NUMBER.items()))
            return made(name + "({})", lambda x: work(there(x)), self.numbers(depth - 1))
        if chance < 0.8:
            tested = self.tested(self.numbers(depth - 1), depth)
            return made("count({})", lambda x: sum(there(x)), tested)
        return self.calculated(self.number(depth - 1), depth)

    def tested(self, value, depth):
        rng, chance = self.rng, self.rng.random()
        if chance < 0.7:
            sign, name = rng.choice(list(RELATIONS.items()))
            work = on_items(getattr(operator, name), False)
            return made(f"({{}} {sign} {{}})", work, value, self.number(depth - 1))
        if chance < 0.85:
            within = self.numbers(depth - 1)
            return made(
                "({} in {})", lambda x, xs: on_items(xs.__contains__, False)(x), value, within
            )
        return made("odd({})", on_items(lambda x: Fraction(x) % 2 == 1, False), value)

    def truth(self, depth):
        rng, chance = self.rng, self.rng.random()
        if depth <= 0 or chance < 0.4:
            return self.tested(self.number(depth), depth)
        if chance < 0.65:
            name, work = rng.choice(list(TO_TRUTH.items()))
            return made(
                name + "({})", lambda x: defined(work, False)(there(x)), self.numbers(depth)
            )
        if chance < 0.8:
            work, tested = rng.choice([all, any]), self.tested(self.numbers(depth - 1), depth)
            return made(work.__name__ + "({})", lambda x: work(there(x)), tested)
        if chance < 0.88:
            return made("(not {})", on_items(operator.not_), self.truth(depth - 1))
        word, work = rng.choice([("and", operator.and_), ("or", operator.or_)])
        parts = self.truth(depth - 1), self.truth(depth - 1)
        return made(f"({{}} {word} {{}})", on_items(work), *parts)
