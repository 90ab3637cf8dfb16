"""Covers that are too large or too tangled for the other engines, in CP-SAT."""

from collections.abc import Callable, Iterable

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
    return tuple(slot for slot, used in zip(cover.slots, values, strict=True) if used)


def _model(cover: Cover, control: Control) -> cp_model.CpModel:
    """Variable i says that slot i is used. Written straight into the message, which is quicker."""
    model = cp_model.CpModel()
    variables, constraints = model.proto.variables, model.proto.constraints
    for slot in range(len(cover.slots)):
        if not slot % _CHECK_EVERY:
            control.check()
        variables.add().domain.extend((0, 1))
    for item, slots in enumerate(cover.options()):
        if not item % _CHECK_EVERY:
            control.check()
        constraint = constraints.add()
        rule = constraint.exactly_one if item < cover.required else constraint.at_most_one
        rule.literals.extend(slots)
    return model


def _solver() -> cp_model.CpSolver:
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    return solver
