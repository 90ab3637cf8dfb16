"""Expressions as constraints.

Any truth can become a literal, and so be nested. One that is simply required gets a stronger
encoding where its shape has one.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise, permutations

from ortools.sat.python.cp_model import Domain
from ortools.sat.python.cp_model_helper import Literal

from solvers.rules.encoding.listing import Lister
from solvers.rules.encoding.long_numbers import BASE
from solvers.rules.encoding.mixtures import is_multiple, mixture
from solvers.rules.encoding.model import Model, total_of
from solvers.rules.encoding.quantities import Quantities, Quantity, ValueLiterals
from solvers.rules.encoding.sites import Sites
from solvers.rules.encoding.tables import Tables
from solvers.rules.encoding.totals import Totals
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
    Remainder,
    Shown,
    Sum,
    Truth,
    leading_sites,
    sites_in,
)
from solvers.rules.groups import Site
from solvers.rules.numbers import TESTS

_MOST_TABLED = 3000  # candidate numbers for one group that each get a literal


class Encoder:
    def __init__(self, model: Model, sites: Sites) -> None:
        self._model, self._sites = model, sites
        self._numbers = Quantities(model)
        self._lister = Lister(lambda site: list(sites.faces(site)), model.control)
        self._quantities: dict[Expression, Quantity] = {}
        self._literals: dict[Truth, Literal] = {}
        self._tables = Tables(model, sites)
        self._totals = Totals(sites.totals(), model.control)
        self._numbered: dict[tuple[Site, ...], dict[int, Literal]] = {}
        self._distinct: list[tuple[Expression, ...]] = []

    def require(self, *truths: Truth) -> None:
        """Requires the truths. What several imply together is found only within one call."""
        self._totals.learn(truths)
        for truth in truths:
            self._require(truth)
        while self._distinct:  # last, when it is known which numbers have tables
            self._keep_apart(self._distinct.pop(0))
        self._tables.tie_to_pieces()

    def literal(self, truth: Truth) -> Literal:
        if truth not in self._literals:
            self._literals[truth] = self._literal(truth)
        return self._literals[truth]

    def quantity(self, expression: Expression) -> Quantity:
        """The expression's variable, shared so that what one rule learns of it serves the rest."""
        if isinstance(expression, Digits):
            expression = Digits(expression.sites, leading_zero=True)
        if expression not in self._quantities:
            quantity = self._quantities[expression] = self._quantity(expression)
            if isinstance(expression, Sum) and quantity.high < BASE:
                self._tie_to_totals(expression, quantity)
        return self._quantities[expression]

    def _tie_to_totals(self, expression: Sum, quantity: Quantity) -> None:
        if follows := self._totals.consequence(expression):
            shown = [self.quantity(Shown(site)).value * by for site, by in follows.factors.items()]
            self._model.add(follows.times * quantity.value == total_of([*shown, follows.constant]))
        if self._totals.contradictory:
            self._model.require(~self._model.true)

    def _require(self, truth: Truth) -> None:
        model = self._model
        model.control.check()
        if listed := self._lister.ways(truth):
            chosen = self._tables.require(*listed)
            self._sites.support(listed[0], dict(zip(listed[1], chosen, strict=True)))
            return
        match truth:
            case AllOf(truths):
                for each in truths:
                    self._require(each)
            case Passes(value, "equal", (count,)) if (flags := self._flags(value)) is not None:
                model.exactly(count, flags)
            case Passes(Product(factors), "multiple") if self._shown(factors):
                model.require(self.literal(truth))
            case Passes():
                self._require_defined(truth.value)
                self._require_test(truth)
            case Related(series):
                self._require_defined(*series)
                self._require_relation(truth)
            case OutOfPlace(series, count):
                self._require_defined(*series)
                moved, conditions = self._moved(truth)
                model.add_bool_and(conditions)
                model.exactly(count, moved)
            case AnyOf((excuse, Related((Shown(one), Shown(other)), "equal"))):
                self._require_same(one, other, unless=self.literal(excuse))
            case _:
                model.require(self.literal(truth))

    def _literal(self, truth: Truth) -> Literal:
        model, numbers = self._model, self._numbers
        match truth:
            case AllOf(truths):
                return model.all_of(list(map(self.literal, truths)))
            case AnyOf(truths):
                return model.any_of(list(map(self.literal, truths)))
            case Not(inner):
                return ~self.literal(inner)
            case Passes(value, "equal", (1,)) if (flags := self._flags(value)) and len(flags) == 1:
                return flags[0]
            case Passes(Product(factors), "multiple", (number,)) if shown := self._shown(factors):
                return is_multiple(model, shown, number)
            case Passes(value, test, target):
                quantity = self.quantity(value)
                restated = numbers.restated(quantity, TESTS[test].allowed(target, quantity.high))
                return model.all_of([numbers.inside(*restated), *self._defined(value)])
            case Related(series):
                return model.all_of([*self._pairs(truth), *self._defined(*series)])
            case OutOfPlace(series, count):
                moved, conditions = self._moved(truth)
                counted = model.within(total_of(moved), Domain(count, count))
                return model.all_of([counted, *conditions, *self._defined(*series)])

    def _quantity(self, expression: Expression) -> Quantity:
        numbers = self._numbers
        if (flags := self._flags(expression)) is not None:
            most = expression.most if isinstance(expression, PieceCount) else None
            return numbers.whole(total_of(flags), 0, len(flags) if most is None else most)
        match expression:
            case Constant(value):
                return numbers.constant(value)
            case Excess(one, other):
                return numbers.excess(self.quantity(one), self.quantity(other))
            case Extreme(values, largest):
                return numbers.extreme(list(map(self.quantity, values)), largest)
            case Quotient(part, divisor):
                return numbers.quotient(self.quantity(part), self.quantity(divisor))
            case Remainder(part, modulus):
                return numbers.remainder(self.quantity(part), modulus)
            case Shown(site):
                return numbers.total_shown([self._sites.faces(site)])
            case Digits(sites):
                return numbers.number(list(map(self._sites.faces, sites)))
            case Sum(terms) if (shown := self._shown(terms)) is not None:
                return numbers.total_shown(shown)
            case Sum(terms):
                return numbers.total(list(map(self.quantity, terms)))
            case _:
                assert isinstance(expression, Product)
                factors, shown = expression.factors, self._shown(expression.factors)
                apart = len(set(factors)) == len(factors)
                if shown and apart and (mix := mixture(self._model, shown)):
                    self._tables.note_counts(sites_in(factors), mix.counts)
                    return numbers.chosen(mix.products)
                return numbers.product(list(map(self.quantity, factors)), shown)

    def _flags(self, expression: Expression) -> Sequence[Literal] | None:
        """The literals that the expression counts; None if it is not simply such a count."""
        if isinstance(expression, PieceCount):
            return self._sites.piece_count(expression.which)
        terms = expression.terms if isinstance(expression, Sum) else (expression,)
        truths = [term for term in terms if isinstance(term, Truth)]
        return list(map(self.literal, truths)) if len(truths) == len(terms) else None

    def _shown(self, terms: Sequence[Expression]) -> list[ValueLiterals] | None:
        faces = [self._sites.faces(term.site) for term in terms if isinstance(term, Shown)]
        return faces if len(faces) == len(terms) else None

    def _shows(self, site: Site, value: int) -> Literal:
        return self._sites.faces(site).get(value, ~self._model.true)

    def _defined(self, *expressions: Expression) -> Iterator[Literal]:
        return (~self._shows(site, 0) for site in leading_sites(expressions))

    def _require_defined(self, *expressions: Expression) -> None:
        for literal in self._defined(*expressions):
            self._model.require(literal)

    def _require_test(self, truth: Passes) -> None:
        whole = self.quantity(truth.value)
        allowed = TESTS[truth.test].allowed(truth.target, whole.high)
        quantity, intervals = self._numbers.restated(whole, allowed)
        few = len(intervals) <= _MOST_TABLED and all(low == high for low, high in intervals)
        if few and quantity is whole and isinstance(truth.value, Digits):
            self._tabulate(truth.value.sites, quantity, [number for number, _ in intervals])
            if not quantity.short:
                return
        self._numbers.require_inside(quantity, intervals)

    def _require_relation(self, truth: Related) -> None:
        if truth.relation == "different":
            self._distinct.append(truth.series)
            return
        for one, other in pairwise(truth.series[:: -1 if truth.relation == "decreasing" else 1]):
            if truth.relation != "equal":
                self._numbers.require_less(self.quantity(one), self.quantity(other))
                continue
            self._numbers.require_equal(self.quantity(one), self.quantity(other))
            if isinstance(one, Shown) and isinstance(other, Shown):
                self._require_same(one.site, other.site, unless=~self._model.true)

    def _require_same(self, one: Site, other: Site, unless: Literal) -> None:
        for first, second in (one, other), (other, one):
            for value, shown in self._sites.faces(first).items():
                self._model.add_bool_or([unless, ~shown, self._shows(second, value)])

    def _pairs(self, truth: Related) -> list[Literal]:
        numbers, series = self._numbers, list(map(self.quantity, truth.series))
        if truth.relation == "different":
            return [~numbers.equal(*pair) for pair in combinations(series, 2)]
        compare = numbers.equal if truth.relation == "equal" else numbers.less
        rising = series[::-1] if truth.relation == "decreasing" else series
        return [compare(*pair) for pair in pairwise(rising)]

    def _moved(self, order: OutOfPlace) -> tuple[list[Literal], list[Literal]]:
        """Whether each value is out of place, and what `among` asks of those that are.

        A value is in place when neither the smaller ones nor the larger ones crowd it out.
        """
        model, series = self._model, list(map(self.quantity, order.series))
        size, places = len(series), range(len(series))
        less = {
            (i, j): self._numbers.less(series[i], series[j]) for i, j in permutations(places, 2)
        }
        moved, conditions = [], []
        for i in places:
            smaller = [less[j, i] for j in places if j != i]
            larger = [less[i, j] for j in places if j != i]
            fits = [model.at_most(i, smaller), model.at_most(size - 1 - i, larger)]
            moved.append(~model.all_of(fits))
            if order.among is not None and order.among < size:
                ahead = smaller if order.end == "smallest" else larger
                conditions.append(model.any_of([~moved[i], model.at_most(order.among - 1, ahead)]))
        # Two values in place are in order. This is implied, but the search is lost without it.
        for i, j in combinations(places, 2):
            model.add_bool_or([moved[i], moved[j], ~less[j, i]])
        return moved, conditions

    def _keep_apart(self, series: tuple[Expression, ...]) -> None:
        numbers = (each.sites for each in series if isinstance(each, Digits))
        tables: Sequence[ValueLiterals] = [
            self._numbered[sites] for sites in numbers if sites in self._numbered
        ]
        choices = tables if len(tables) == len(series) else self._shown(series)
        if choices is None:
            self._numbers.require_different(list(map(self.quantity, series)))
            return
        for value in sorted(set().union(*choices)):
            self._model.control.check()
            self._model.add_at_most_one([each[value] for each in choices if value in each])

    def _tabulate(self, sites: tuple[Site, ...], quantity: Quantity, numbers: list[int]) -> None:
        """Give each number a literal, tied to its digits."""
        model = self._model
        rows = [tuple(map(int, str(number).zfill(len(sites)))) for number in numbers]
        flags = self._tables.require(sites, rows)
        self._numbered[sites] = dict(zip(numbers, flags, strict=True))
        if quantity.short and quantity.high < BASE:
            for number, flag in self._numbered[sites].items():
                model.add(quantity.value == number).only_enforce_if(flag)
                model.add(quantity.value != number).only_enforce_if(~flag)
