"""Runs a CP-SAT model under a `Control`.

Importing OR-Tools takes most of a second: import this module inside the function that needs it.
"""

import threading

from ortools.sat.python import cp_model

from solvers.control import Control

_POLL_SECONDS = 0.01


def run(
    solver: cp_model.CpSolver,
    model: cp_model.CpModel,
    control: Control,
    callback: cp_model.CpSolverSolutionCallback | None = None,
) -> cp_model.CpSolverStatus:
    """The status of the search: UNKNOWN or FEASIBLE if it was stopped before its end."""
    control.check()
    solver.parameters.catch_sigint_signal = False
    done = threading.Event()

    def watch() -> None:
        # Asked again and again, because a stop that arrives before the search starts is ignored.
        while not done.wait(_POLL_SECONDS):
            if control.stopped:
                solver.stop_search()

    watcher = threading.Thread(target=watch, name="cp-sat watcher", daemon=True)
    watcher.start()
    try:
        status = solver.solve(model, callback)
    finally:
        done.set()
        watcher.join()
    if status == cp_model.MODEL_INVALID:
        raise RuntimeError(f"CP-SAT refused the model: {model.validate()}")
    return status
