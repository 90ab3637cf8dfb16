"""Sweeps in several orders take turns, and the one whose outlook is best goes on."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

from solvers.core.control import Control
from solvers.core.document import Placement
from solvers.search.cover_options import NoSweep
from solvers.search.sweep.orders import orders
from solvers.search.sweep.paths import Paths
from solvers.search.sweep.plan import Plan
from solvers.search.sweep.run import Run

MOST_TERMS = 6_000_000  # of residuals, which then hold about 300 MB
_HEAD_START = 30_000  # of effort: the first order goes alone while it looks no worse
_TRIAL = 1_500_000  # beyond this outlook no order waits, since each would hold its states
_FINALISTS = 2

_Result = TypeVar("_Result")
# Yields the effort that it has spent since it last yielded, and a guess at what is still needed.
Contender: TypeAlias = Generator[tuple[float, float], None, _Result]


def swept(plan: Plan[Placement], control: Control) -> Contender[Paths[Placement]]:
    """Sweeps the plan in its best order. Raises `NoSweep` if every order has too many states."""
    residuals = plan.inputs.residuals
    terms = residuals.terms
    for _ in plan.prepare():
        if residuals.terms > MOST_TERMS:
            raise NoSweep
        yield 20 + residuals.terms - terms, 0
        terms = residuals.terms
    if plan.hopeless:
        return Paths([], [], control)
    untried, tried = orders(plan), list[list[int]]()
    runs: list[Run[Placement]] = []
    finalists = 0
    while True:
        run = min(runs, key=lambda each: each.outlook, default=None)
        if (run is None or run.outlook > _HEAD_START) and (order := next(untried, None)):
            if order not in tried:
                runs.append(Run(plan, order))
            tried.append(order)
            yield 40 * len(order), 0
            continue
        if run is None or finalists == _FINALISTS:
            raise NoSweep
        final = run.effort > _TRIAL
        finalists += final
        try:
            effort = run.effort
            for _ in run.work:
                if residuals.terms > MOST_TERMS:
                    raise NoSweep
                yield run.effort - effort, run.outlook - run.effort
                effort = run.effort
                if not final:
                    break
            else:
                return Paths(run.layers, run.ends, control)
        except NoSweep:
            runs.remove(run)
