"""Nested expressions on a few free sites, with no family: the evaluator, the encoder and the
running tallies agree with the definitions, which are restated here."""

import random
from itertools import pairwise, product
from math import prod

import pytest

from solvers.core.checks import Verdict
from solvers.core.control import Control
from solvers.rules import expressions as x
from solvers.rules.encoding.encoder import Encoder
from solvers.rules.encoding.model import Model
from solvers.rules.evaluation import Evaluation, Span
from solvers.rules.running import Known, Residuals, Starts, bounds
from solvers.search import cpsat
from tests.seeds import seeds
from tests.solvers.dominoes.brute import TESTS

SITES = [(place,) for place in range(4)]
SIZES = {"between": 2, "one_of": 3}


def worth(node, shown):
    """None if it is undefined."""
    match node:
        case x.Shown(site):
            return shown[site]
        case x.Digits(sites, leading_zero):
            proper = leading_zero or len(sites) == 1 or shown[sites[0]]
            return sum(shown[s] * 10**i for i, s in enumerate(reversed(sites))) if proper else None
        case x.Not(truth):
            return not worth(truth, shown)
        case x.Passes(value, test, target):
            return (value := worth(value, shown)) is not None and TESTS[test](int(value), target)
    values = [worth(each, shown) for each in getattr(node, node.__struct_fields__[0])]
    if None in values:
        return None if isinstance(node, x.Sum | x.Product) else False
    match node:
        case x.Related(_, "equal" | "different" as relation):
            return len(set(values)) == (1 if relation == "equal" else len(values))
        case x.Related(_, relation):
            return all(a < b if relation == "increasing" else a > b for a, b in pairwise(values))
        case x.OutOfPlace(_, count, among, end):
            moved = [a for a, b in zip(values, sorted(values), strict=True) if a != b]
            pool = sorted(values, reverse=end == "largest")[:among]
            return len(moved) == count and set(moved) <= set(pool)
    return {x.Sum: sum, x.Product: prod, x.AllOf: all, x.AnyOf: any}[type(node)](values)


class Maker:
    def __init__(self, seed, values):
        self.rng = rng = random.Random(seed)
        self.options = {site: sorted(rng.sample(values, rng.randint(2, 3))) for site in SITES}
        self.boards = [dict(zip(SITES, b, strict=True)) for b in product(*self.options.values())]

    def number(self, depth):
        rng = self.rng
        if depth <= 0 or rng.random() < 0.3:
            sites = tuple(rng.choices(SITES, k=rng.choice([1, 2, 3, 6, 10])))
            return rng.choice([x.Shown(sites[0]), x.Digits(sites, rng.random() < 0.5)])
        if rng.random() < 0.2:
            return self.truth(depth - 1)
        return rng.choice([x.Sum, x.Product])(self.some(self.number, depth, 2))

    def truth(self, depth):
        rng = self.rng
        kind = rng.randrange(7 if depth > 0 else 4)
        if kind < 2:
            value = self.number(depth - 1)
            test = rng.choice([*TESTS][:9])  # the sparse ones are limited to short numbers
            near = [abs(worth(value, rng.choice(self.boards)) or 1) for _ in range(3)]
            return x.Passes(value, test, tuple(sorted(near[: SIZES.get(test, 1)])))
        if kind == 2:
            relation = rng.choice(["equal", "different", "increasing", "decreasing"])
            return x.Related(self.some(self.number, depth, 3), relation)
        if kind == 3:
            rest = rng.choice([0, 2]), rng.choice([None, 2]), rng.choice(["smallest", "largest"])
            return x.OutOfPlace(self.some(self.number, depth, 3), *rest)
        if kind == 4:
            return x.Not(self.truth(depth - 1))
        return (x.AllOf if kind == 5 else x.AnyOf)(self.some(self.truth, depth, 3))

    def some(self, make, depth, most):
        return tuple(make(depth - 1) for _ in range(self.rng.randint(2, most)))


class FreeSites:
    def __init__(self, model, options):
        self.flags = {site: {v: model.flag() for v in values} for site, values in options.items()}
        for faces in self.flags.values():
            model.exactly(1, list(faces.values()))

    def faces(self, site):
        return self.flags[site]

    def support(self, sites, rows):
        """No piece lies on two sites."""

    def totals(self):
        return ()

    def balance(self, apart, there):
        """There are no pieces to run out of."""


class Partial:
    def __init__(self, options, shown):
        self.options, self.shown = options, shown

    def span(self, site):
        if site in self.shown:
            return Span(self.shown[site], self.shown[site])
        return Span(self.options[site][0], self.options[site][-1], settled=False)


@pytest.mark.parametrize("seed", seeds("EXPRESSION_SEEDS", 120))
def test_the_model_has_each_solution_once_and_no_other(seed):
    maker, model = Maker(seed, range(10)), Model(Control(60))
    truth, sites = maker.truth(3), FreeSites(model, maker.options)
    Encoder(model, sites).require(truth)
    shown = {f.index: value for faces in sites.flags.values() for value, f in faces.items()}
    found = []

    def take(values):
        found.append([shown[index] for index in shown if values[index]])
        return True

    assert cpsat.search(model, list(shown), take, model.control, enumerate_all_solutions=True)
    assert sorted(found) == [list(b.values()) for b in maker.boards if worth(truth, b)]


@pytest.mark.parametrize("seed", range(200))
def test_bounds_hold_however_the_board_is_finished_and_for_negative_values(seed):
    maker = Maker(seed, range(-6, 7))
    number, truth, board = maker.number(2), maker.truth(2), maker.rng.choice(maker.boards)
    for known in range(len(SITES) + 1):
        shown = {site: board[site] for site in SITES[:known]}
        evaluation = Evaluation(Partial(maker.options, shown))
        endings = [each for each in maker.boards if shown.items() <= each.items()]
        span, values = evaluation.span(number), {worth(number, each) for each in endings}
        assert all(span.low <= value <= span.high for value in values - {None})
        assert values == {None} or not span.undefined
        truths = {Verdict.HOLDS if worth(truth, each) else Verdict.BROKEN for each in endings}
        assert {evaluation.verdict(truth)} in (truths, {Verdict.OPEN if len(endings) > 1 else None})


@pytest.mark.parametrize("seed", seeds("EXPRESSION_SEEDS", 200))
def test_a_running_tally_ends_at_the_truth_in_any_order_and_is_never_hasty(seed):
    maker, rests = Maker(seed, range(10)), Residuals()
    truth = maker.truth(3)
    inputs = {
        site: rests.input(site, min(values), max(values), 1 << site[0])
        for site, values in maker.options.items()
    }
    start = Starts(rests, inputs.__getitem__, None, Control()).of(truth)
    for board in maker.rng.sample(maker.boards, min(len(maker.boards), 20)):
        rest, value = start, int(worth(truth, board))
        for site in maker.rng.sample(SITES, len(SITES)):
            assert bounds(rest)[0] <= value <= bounds(rest)[1]
            if not isinstance(inputs[site], int):
                rest = rests.given(rest, Known({inputs[site]: board[site]}))
        assert rest == value
