"""Covers that are too large or too tangled for the other engines, in CP-SAT."""

from collections.abc import Callable, Iterable
from itertools import compress

from ortools.sat.python import cp_model

from solvers import cpsat
from solvers.control import Control, Stopped
from solvers.dominoes.grids.cover import Cover, Layout
from solvers.dominoes.grids.grid import Slot

_CHECK_EVERY = 512


def enumerate_layouts(cover: Cover, control: Control, take: Callable[[int, Layout], bool]) -> bool:
    """Hands over numbered solutions while `take` wants more. True if there are no others."""
    model = _model(cover, control)
    solver = _solver()
    solver.parameters.enumerate_all_solutions = True
    listener = _Listener(cover, take)
    status = cpsat.run(solver, model, control, listener)
    if listener.satisfied:
        return False
    if status not in (cp_model.OPTIMAL, cp_model.INFEASIBLE):
        raise Stopped
    return True


def collect_slots(cover: Cover, control: Control, known: set[Slot]) -> None:
    """Adds to `known` every slot that some solution uses."""
    model = _model(cover, control)
    while unseen := [number for number, slot in enumerate(cover.slots) if slot not in known]:
        # Each such clause implies the one before, so the old ones may stay.
        model.proto.constraints.add().bool_or.literals.extend(unseen)
        solver = _solver()
        solver.parameters.initial_polarity = solver.parameters.POLARITY_RANDOM
        solver.parameters.random_seed = len(unseen)
        status = cpsat.run(solver, model, control)
        if status == cp_model.INFEASIBLE:
            return
        if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
            raise Stopped
        known.update(_layout(cover, solver.response_proto.solution))


class _Listener(cp_model.CpSolverSolutionCallback):
    def __init__(self, cover: Cover, take: Callable[[int, Layout], bool]) -> None:
        super().__init__()
        self._cover, self._take = cover, take
        self._found = 0
        self.satisfied = False

    def on_solution_callback(self) -> None:
        self._found += 1
        layout = _layout(self._cover, self.response_proto.solution)
        if not self.satisfied and not self._take(self._found, layout):
            self.satisfied = True
            self.stop_search()


def _layout(cover: Cover, values: Iterable[int]) -> Layout:
    return tuple(compress(cover.slots, values))


def _model(cover: Cover, control: Control) -> cp_model.CpModel:
    """Variable i says that slot i is used. Text is parsed far faster than calls can build it."""
    model = cp_model.CpModel()
    model.proto.merge_text_format("variables{domain:[0,1]}" * len(cover.slots))
    options = cover.options()
    for start in range(0, cover.size, _CHECK_EVERY):
        control.check()
        constraints = (
            f"constraints{{{'exactly' if item < cover.required else 'at_most'}_one"
            f"{{literals:{slots}}}}}"
            for item, slots in enumerate(options[start : start + _CHECK_EVERY], start)
        )
        model.proto.merge_text_format("".join(constraints))
    return model


def _solver() -> cp_model.CpSolver:
    solver = cp_model.CpSolver()
    parameters = solver.parameters
    parameters.num_workers = 1
    # The cover is simplified already, and plain clause learning beats every refinement on it.
    parameters.cp_model_presolve = parameters.use_sat_inprocessing = False
    parameters.symmetry_level = parameters.cp_model_probing_level = 0
    parameters.linearization_level = 0
    return solver
