"""One CP-SAT model of a puzzle, searched in rounds.

Some puzzles fall at once to pure clause learning and are slowed tenfold by linear programming;
others, such as a magic square whose totals cannot add up, fall only to linear programming. So the
two take turns, with growing budgets. Budgets are in CP-SAT's deterministic time, so a puzzle gives
the same layouts in the same order on every run.
"""

from collections.abc import Callable, Iterable

from ortools.sat.python import cp_model

from solvers.core.control import Control
from solvers.dominoes.board import Board
from solvers.dominoes.model import Arrangement
from solvers.dominoes.pieces import Placement
from solvers.rules.encoding.long_numbers import joined
from solvers.rules.encoding.quantities import Encoder, Quantity
from solvers.search import cpsat

_FIRST_BUDGET = 1.0
_GROWTH = 1.6


class Problem:
    def __init__(
        self, board: Board, control: Control, laid: Arrangement = (), value: int | None = None
    ) -> None:
        """Layouts that include `laid` and, if there is an objective, give it `value`."""
        self.encoder = Encoder(board, board.puzzle.pins + laid, control)
        self._model: cp_model.CpModel = self.encoder.model
        for rule in board.active.values():
            rule.encode(self.encoder)
        self.encoder.finish()
        if value is not None:
            self.encoder.model.require(self.encoder.equals(self._shared, value))
        self._scored = [limb.value for limb in self._shared.limbs] if self.encoder.shared else []
        self._reported: list[Arrangement] = []
        self._rounds = 0
        self._linear = False

    def require_any(self, present: Iterable[Placement], absent: Iterable[Placement]) -> None:
        """From now on, layouts must have one of `present` or lack one of `absent`."""
        laid = self.encoder.laid
        self._model.add_bool_or([*map(laid, present), *(~laid(each) for each in absent)])

    def first(self, control: Control) -> Arrangement | None:
        """A layout not reported before; None if it is proven that there is none."""
        found: list[Arrangement] = []

        def take(layout: Arrangement) -> bool:
            found.append(layout)
            return False

        while not self.advance(take, control) and not found:
            pass
        return found[0] if found else None

    def advance(self, take: Callable[[Arrangement], bool], control: Control) -> bool:
        """One round, giving new layouts to `take` while it returns true. Whether none is left."""
        for layout in self._reported:
            control.check()
            self.require_any((), layout)
        self._reported.clear()

        def report(found: cpsat.Values) -> bool:
            self._reported.append(self.encoder.layout(found))
            return take(self._reported[-1])

        return self._round(report, control, every=True)

    def optimise(
        self, largest: bool, improved: Callable[[Arrangement, int], None], control: Control
    ) -> None:
        """Report ever better layouts. On return the last is the best, and only its like remain."""
        best: list[int] = []  # the limbs of the best value so far
        sign = 1 if largest else -1

        def report(found: cpsat.Values) -> bool:
            limbs = [found[limb.index] for limb in self._scored]
            if not best or sign * joined(limbs) > sign * joined(best):
                best[:] = limbs
                self._reported = [self.encoder.layout(found)]
                improved(self._reported[0], joined(best))
            return True

        whole = self._model
        for place, limb in reversed(list(enumerate(self._scored))):
            self._model, self._rounds, self._linear = whole.clone(), 0, True
            self._model.maximize(sign * limb)
            finished = False
            while not finished:
                if best:
                    self._model.add(sign * limb > sign * best[place])
                finished = self._round(report, control, every=False)
            if not best:
                break
            whole.add(limb == best[place])
        self._model, self._rounds, self._linear = whole, 0, False

    @property
    def _shared(self) -> Quantity:
        assert self.encoder.shared is not None, "only an objective has a value"
        return self.encoder.shared

    def _round(self, report: Callable[[cpsat.Values], bool], control: Control, every: bool) -> bool:
        heard = satisfied = False

        def take(found: cpsat.Values) -> bool:
            nonlocal heard, satisfied
            heard, satisfied = True, not report(found)
            return not satisfied

        finished = cpsat.search(
            self._model,
            self.encoder.watched() + [limb.index for limb in self._scored],
            take,
            control,
            self.encoder.model.narrow,
            enumerate_all_solutions=every,
            linearization_level=int(self._linear),
            max_deterministic_time=_FIRST_BUDGET * _GROWTH ** min(self._rounds, 40),
            random_seed=self._rounds + 1,
            # On these models the clean-ups below cost more than the search.
            max_presolve_iterations=1,
            use_sat_inprocessing=False,
        )
        if not satisfied:
            self._rounds += 1
            self._linear ^= not heard
        return finished
