"""What the pieces' own totals and the rules' equations say of a sum, found by elimination.

If two halves of the board are equal and the set has 168 pips, each has 84. CP-SAT does not see that
when it looks for another answer or a better value, and would try every layout instead.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import pairwise
from math import lcm, prod
from typing import NamedTuple, TypeAlias

from solvers.core.control import Control
from solvers.rules.expressions import (
    AllOf,
    Constant,
    Expression,
    Passes,
    Product,
    Related,
    Shown,
    Sum,
    Truth,
    nodes_in,
)
from solvers.rules.groups import Site

_MOST_WORK = 100_000  # terms changed by elimination, which take about a quarter of a second
_LARGEST_FACTOR = 1000  # OR-Tools is not to be trusted with large ones.

KnownTotal: TypeAlias = tuple[Sequence[Site], int]  # what these sites add up to in every layout
# A factor for each site, and under None a constant.
_Form: TypeAlias = dict[Site | None, Fraction]


class Consequence(NamedTuple):
    """So many `times` the value is the sum of the sites, each with its factor, and a constant."""

    times: int
    factors: dict[Site, int]
    constant: int


class _Equation(NamedTuple):
    form: _Form  # It is 0 in every solution.
    from_pieces: bool  # The solver has the rules' equations already, so only these are news.


class Totals:
    def __init__(self, known: Iterable[KnownTotal], control: Control) -> None:
        self._known, self._control = iter(known), control
        self._waiting: list[list[_Form]] = []  # series of values that the rules make equal
        self._solved_for: dict[Site, tuple[int, _Equation]] = {}  # with its place in their order
        self._mentions = Counter[Site | None]()
        self._work = 0
        self.contradictory = False

    def learn(self, truths: Iterable[Truth]) -> None:
        """Notes the linear equations among truths that are required."""
        for truth in nodes_in(truths, AllOf):
            match truth:
                case Passes(value, "equal", (target,)):
                    series: Sequence[Expression] = (value, Constant(target))
                case Related(series, "equal"):
                    pass
                case _:
                    continue
            self._waiting.append([])
            for each in series:
                self._control.check()
                if self._work <= _MOST_WORK and (form := _form(each)) is not None:
                    self._waiting[-1].append(form)
                    self._mentions.update(form.keys())
                    self._work += len(form)

    def consequence(self, expression: Expression) -> Consequence | None:
        """The expression in half as many sites or fewer, if the pieces' totals allow that."""
        if self._work > _MOST_WORK or (form := _form(expression)) is None:
            return None
        self._eliminate()
        left, from_pieces = self._reduced(_Equation(form, False))
        times = lcm(*(each.denominator for each in left.values()))
        factors = {site: int(each * times) for site, each in left.items() if site is not None}
        small = max(times, *map(abs, factors.values()), 0) <= _LARGEST_FACTOR
        if from_pieces and small and 2 * len(factors) <= len(form):
            return Consequence(times, factors, int(left.get(None, 0) * times))
        return None

    def _eliminate(self) -> None:
        for equation in self._new_equations():
            if self._work > _MOST_WORK:
                return
            self._control.check()
            form, from_pieces = self._reduced(equation)
            if sites := [site for site in form if site is not None]:
                # What is left is then in the sites that sums share, such as a frame's corners.
                site = min(sites, key=self._mentions.__getitem__)
                self._solved_for[site] = len(self._solved_for), _Equation(form, from_pieces)
            elif form:
                self.contradictory = True

    def _new_equations(self) -> Iterator[_Equation]:
        while self._waiting:
            for one, other in pairwise(self._waiting.pop()):
                yield _Equation(_added(dict(one), other, Fraction(-1)), False)
        for sites, total in self._known:
            form: _Form = dict.fromkeys(sites, Fraction(1))
            yield _Equation(_added(form, {None: Fraction(total)}, Fraction(-1)), True)

    def _reduced(self, equation: _Equation) -> _Equation:
        """An equal form, without the sites that equations were solved for."""
        form, from_pieces, solved = dict(equation.form), equation.from_pieces, self._solved_for
        # An equation lacks the sites of earlier ones, so taking them in order comes to an end.
        while self._work <= _MOST_WORK and (sites := [s for s in form if s and s in solved]):
            site = min(sites, key=lambda each: solved[each][0])
            other = solved[site][1]
            self._work += len(other.form) + len(form) // 20
            _added(form, other.form, -form[site] / other.form[site])
            from_pieces |= other.from_pieces
        return _Equation(form, from_pieces)


def _form(expression: Expression) -> _Form | None:
    """The expression as a sum of sites; None if it is not linear."""
    match expression:
        case Constant(value):
            return {None: Fraction(value)} if value else {}
        case Shown(site):
            return {site: Fraction(1)}
        case Sum(terms):
            total: _Form = {}
            for term in terms:
                if (form := _form(term)) is None:
                    return None
                _added(total, form, Fraction(1))
            return total
        case Product(factors):
            varying = [each for each in factors if not isinstance(each, Constant)]
            times = prod(each.value for each in factors if isinstance(each, Constant))
            if len(varying) == 1 and (form := _form(varying[0])) is not None:
                return _added({}, form, Fraction(times))
    return None


def _added(form: _Form, other: _Form, times: Fraction) -> _Form:
    """Adds a multiple of the other form to the first, in place."""
    for site, factor in other.items():
        if total := form.get(site, 0) + times * factor:
            form[site] = total
        else:
            form.pop(site, None)
    return form
