"""One CP-SAT model, searched in rounds.

Some puzzles fall at once to pure clause learning and are slowed tenfold by linear programming;
others, such as a magic square whose totals cannot add up, fall only to linear programming; and one
with many solutions may need only to start afresh often. So the three take turns, with growing
budgets. Budgets are in CP-SAT's deterministic time, so a puzzle gives the same solutions in the
same order on every run.
"""

from collections.abc import Callable, Iterable
from typing import Generic, Protocol, TypeVar

from ortools.sat.python.cp_model import CpModel
from ortools.sat.python.cp_model_helper import Literal

from solvers.core.control import Control
from solvers.rules.encoding.encoder import Encoder
from solvers.rules.encoding.long_numbers import joined
from solvers.rules.encoding.model import Model
from solvers.rules.encoding.quantities import Quantity
from solvers.search import cpsat

_FIRST_BUDGET = 1.0
_GROWTH = 1.6
_MOST_ROUNDS = 60  # by then a budget is thousands of years
_LEARNING, _RESTARTING, _LINEAR = range(3)
_QUICK_RESTARTS = "PORTFOLIO_WITH_QUICK_RESTART_SEARCH"
_SHARES = (1, 0.2, 1)  # of the budget

Piece = TypeVar("Piece")


class Pieces(Protocol[Piece]):
    """How a family's solutions are read from a model."""

    def watched(self) -> list[int]:
        """The variables from which `layout` reads."""

    def layout(self, values: cpsat.WatchedValues) -> tuple[Piece, ...]: ...

    def laid(self, placement: Piece) -> Literal: ...

    def placements(self) -> Iterable[Piece]:
        """Every loose placement that the model can choose."""


class Rounds(Generic[Piece]):
    def __init__(
        self, model: Model, pieces: Pieces[Piece], encoder: Encoder, relaxation: int = 1
    ) -> None:
        """`relaxation` is the linearization level of the linear rounds: 2 takes in clauses."""
        self._relaxation = relaxation
        self.model, self.pieces, self.encoder = model, pieces, encoder
        self._watched = pieces.watched()
        self._reported: list[tuple[Piece, ...]] = []
        self._rounds = 0
        self._way = _LEARNING
        self._any_number = False
        self._more: dict[int, Literal] = {}

    def allow_any_number(self) -> None:
        """Says that one layout can have all the pieces of another, and more.

        Rules then tend to be clauses on which cells are filled, from which bounds must come.
        """
        self._any_number, self._relaxation = True, 2

    def require_any(self, present: Iterable[Piece], absent: Iterable[Piece]) -> None:
        """From now on, layouts must have one of `present` or lack one of `absent`."""
        laid = self.pieces.laid
        self.model.add_bool_or([*map(laid, present), *(~laid(each) for each in absent)])

    def first(self, control: Control) -> tuple[Piece, ...] | None:
        """A layout not reported before; None if it is proven that there is none."""
        found: list[tuple[Piece, ...]] = []

        def take(layout: tuple[Piece, ...]) -> bool:
            found.append(layout)
            return False

        while not self.advance(take, control) and not found:
            pass
        return found[0] if found else None

    def advance(
        self, take: Callable[[tuple[Piece, ...]], bool], control: Control, last: bool = False
    ) -> bool:
        """Runs one round, giving new layouts to `take` while it returns true.

        Returns whether no layout is left. The `last` round has no budget, and remembers nothing.
        """
        for layout in self._reported:
            control.check()
            absent = (~self.pieces.laid(each) for each in layout)
            self.model.add_bool_or([*absent, *self._has_more_than(len(layout))])
        self._reported.clear()

        def report(found: cpsat.WatchedValues) -> bool:
            layout = self.pieces.layout(found)
            if not last:
                self._reported.append(layout)
            return take(layout)

        if last:
            self._rounds = _MOST_ROUNDS
        return self._round(self.model, report, control, every=True)

    def optimise(
        self,
        score: Quantity,
        largest: bool,
        improved: Callable[[tuple[Piece, ...], int], None],
        control: Control,
    ) -> None:
        """Reports ever better layouts. The last is the best, and the model then allows no worse."""
        limbs = [limb.value for limb in score.limbs]
        self._watched += [limb.index for limb in limbs]
        best: list[int] = []
        sign = 1 if largest else -1

        def report(found: cpsat.WatchedValues) -> bool:
            values = [found[limb.index] for limb in limbs]
            if not best or sign * joined(values) > sign * joined(best):
                best[:] = values
                self._reported = [self.pieces.layout(found)]
                improved(self._reported[0], joined(best))
            return True

        for place, limb in reversed(list(enumerate(limbs))):
            trial, self._rounds, self._way = self.model.clone(), 0, _LINEAR
            trial.maximize(sign * limb)
            finished = False
            while not finished:
                if best:
                    trial.add(sign * limb > sign * best[place])
                finished = self._round(trial, report, control, every=False)
            if not best:
                break
            self.model.add(limb == best[place])
        self._rounds, self._way = 0, _LEARNING

    def _has_more_than(self, loose: int) -> list[Literal]:
        if self._any_number and loose not in self._more:
            laid = list(map(self.pieces.laid, self.pieces.placements()))
            self._more[loose] = ~self.model.at_most(loose, laid)
        return [self._more[loose]] if self._any_number else []

    def _round(
        self,
        model: CpModel,
        report: Callable[[cpsat.WatchedValues], bool],
        control: Control,
        every: bool,
    ) -> bool:
        heard = satisfied = False

        def take(found: cpsat.WatchedValues) -> bool:
            nonlocal heard, satisfied
            heard, satisfied = True, not report(found)
            return not satisfied

        restarting = self._way == _RESTARTING
        budget = _FIRST_BUDGET * _SHARES[self._way] * _GROWTH ** min(self._rounds, _MOST_ROUNDS)
        finished = cpsat.search(
            model,
            self._watched,
            take,
            control,
            self.model.narrow,
            enumerate_all_solutions=every,
            linearization_level=self._relaxation if self._way == _LINEAR else 0,
            search_branching=_QUICK_RESTARTS if restarting else "AUTOMATIC_SEARCH",
            max_deterministic_time=budget,
            random_seed=self._rounds + 1,
            # On these models the clean-ups below cost more than the search.
            max_presolve_iterations=1,
            use_sat_inprocessing=False,
        )
        if not satisfied:
            self._rounds += heard or not restarting
            self._way = (self._way + (not heard)) % len(_SHARES)
        return finished
