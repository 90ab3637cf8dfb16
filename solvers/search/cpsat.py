"""The one place that sets CP-SAT up.

Importing OR-Tools takes most of a second: import this module, and any that builds a model, inside
the function that needs it, after `process.load`.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from ortools.sat.python.cp_model import CpModel

from solvers.core.control import Control, Stopped
from solvers.core.errors import SearchFailed
from solvers.search import process

WatchedValues: TypeAlias = Mapping[int, int]  # the watched variables' values, by their indices

_ALWAYS: dict[str, object] = {
    "num_workers": 1,  # the same solutions in the same order on every run
    "absolute_gap_limit": 0,
    "catch_sigint_signal": False,
    # On this project's models these cost more than the search that they save.
    "cp_model_probing_level": 0,
    "symmetry_level": 0,
}
# This step of presolve adds coefficients in 32 bits and gives false proofs: OR-Tools issue 5293.
# Models keep theirs below that, but presolve makes new ones.
_UNLESS_NARROW: dict[str, object] = {"presolve_inclusion_work_limit": 0}


class BestFound(NamedTuple):
    values: WatchedValues
    proven: bool  # otherwise it is the best that was found before the search was stopped


def search(
    model: CpModel,
    watched: Sequence[int],
    take: Callable[[WatchedValues], bool],
    control: Control,
    narrow: bool = False,
    **tuning: object,
) -> bool:
    """Gives each solution that CP-SAT reports to `take`, for as long as it returns true.

    Returns whether the search finished, so that no other solution, or no better one, exists.
    A model is `narrow` if no variable has more than four digits.
    """
    control.check()
    tuning = _ALWAYS | ({} if narrow else _UNLESS_NARROW) | tuning
    status = process.run(
        str(model.proto),
        " ".join(f"{name}: {value}" for name, value in tuning.items()),
        watched,
        lambda values: take(dict(zip(watched, values, strict=True))),
        control,
    )
    if status not in (None, "OPTIMAL", "INFEASIBLE", "FEASIBLE", "UNKNOWN"):
        raise SearchFailed(f"CP-SAT refused the model: {status}.")
    return status in ("OPTIMAL", "INFEASIBLE")


def best(
    model: CpModel, watched: Sequence[int], control: Control, **tuning: object
) -> BestFound | None:
    """The best solution, or any if there is no objective; None if it is proven that none exists."""
    latest: list[WatchedValues] = []

    def take(values: WatchedValues) -> bool:
        latest[:] = [values]
        return True

    try:
        finished = search(model, watched, take, control, False, **tuning)
    except Stopped:
        finished = False
    if latest:
        return BestFound(latest[0], finished or not model.has_objective())
    if not finished:
        raise Stopped
    return None


def any_within(
    model: CpModel, watched: Sequence[int], control: Control, budget: float
) -> BestFound | None:
    """A solution, if one is found within `budget` of deterministic time. None proves nothing."""
    found: list[WatchedValues] = []

    def take(values: WatchedValues) -> bool:
        found.append(values)
        return False

    tuning = {
        "max_deterministic_time": budget,
        "linearization_level": 0,
        "max_presolve_iterations": 1,
    }
    search(model, watched, take, control, False, **tuning)
    return BestFound(found[0], proven=True) if found else None
