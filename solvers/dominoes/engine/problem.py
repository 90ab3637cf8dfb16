"""One CP-SAT model of a puzzle, searched in rounds.

Some puzzles fall at once to pure clause learning and are slowed tenfold by linear programming;
others, such as a magic square whose totals cannot add up, fall only to linear programming. So the
two take turns, with growing budgets. Budgets are in CP-SAT's deterministic time, so a puzzle gives
the same layouts in the same order on every run.
"""

from collections.abc import Callable, Iterable

from ortools.sat.python import cp_model

from solvers import cpsat
from solvers.control import Control
from solvers.dominoes.board import Board
from solvers.dominoes.engine.encoder import Encoder, Quantity
from solvers.dominoes.model import Arrangement
from solvers.dominoes.pieces import Placement

_FIRST_BUDGET = 1.0
_GROWTH = 1.6


class Problem:
    def __init__(
        self, board: Board, control: Control, laid: Arrangement = (), value: int | None = None
    ) -> None:
        """Layouts that include `laid` and, if there is an objective, give it `value`."""
        self.encoder = Encoder(board, board.puzzle.pins + laid, control)
        self._model = self.encoder.model
        for rule in board.active.values():
            rule.encode(self.encoder)
        self.encoder.finish()
        if value is not None:
            self._model.add(self._shared.value == value)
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

        def report(found: cp_model.CpSolverSolutionCallback) -> bool:
            self._reported.append(self.encoder.layout(found))
            return take(self._reported[-1])

        return self._round(report, control, every=True)

    def optimise(
        self, largest: bool, improved: Callable[[Arrangement, int], None], control: Control
    ) -> None:
        """Report ever better layouts. On return the last is the best, and only its like remain."""
        value = self._shared.value
        best: int | None = None

        def report(found: cp_model.CpSolverSolutionCallback) -> bool:
            nonlocal best
            best = found.value(value)
            self._reported = [self.encoder.layout(found)]
            improved(self._reported[0], best)
            return True

        whole, self._linear = self._model, True
        self._model = whole.clone()
        self._model.minimize(-value if largest else value)
        while not self._round(report, control, every=False):
            if best is not None:
                self._model.add(value > best if largest else value < best)
        self._model, self._rounds, self._linear = whole, 0, False
        if best is not None:
            whole.add(value == best)

    @property
    def _shared(self) -> Quantity:
        assert self.encoder.shared is not None, "only an objective has a value"
        return self.encoder.shared

    def _round(
        self,
        report: Callable[[cp_model.CpSolverSolutionCallback], bool],
        control: Control,
        every: bool,
    ) -> bool:
        solver = cp_model.CpSolver()
        settings = solver.parameters
        settings.num_workers = 1
        settings.enumerate_all_solutions = every
        settings.linearization_level = int(self._linear)
        settings.max_deterministic_time = _FIRST_BUDGET * _GROWTH ** min(self._rounds, 40)
        settings.random_seed = self._rounds + 1
        settings.absolute_gap_limit = 0
        # On these models the clean-ups below cost more than the search, and are slow to stop.
        settings.cp_model_probing_level = 0
        settings.symmetry_level = 0
        settings.max_presolve_iterations = 1
        settings.use_sat_inprocessing = False
        listener = _Listener(report)
        status = cpsat.run(solver, self._model, control, listener)
        if listener.error is not None:
            raise listener.error
        if listener.satisfied:
            return False
        control.check()
        self._rounds += 1
        self._linear ^= not listener.heard
        return status in (cp_model.OPTIMAL, cp_model.INFEASIBLE)


class _Listener(cp_model.CpSolverSolutionCallback):
    def __init__(self, report: Callable[[cp_model.CpSolverSolutionCallback], bool]) -> None:
        super().__init__()
        self._report = report
        self.heard = False
        self.satisfied = False
        self.error: Exception | None = None

    def on_solution_callback(self) -> None:
        if self.satisfied:
            return
        self.heard = True
        try:
            self.satisfied = not self._report(self)
        except Exception as error:  # carried round CP-SAT's own stack, and raised again
            self.error, self.satisfied = error, True
        if self.satisfied:
            self.stop_search()
