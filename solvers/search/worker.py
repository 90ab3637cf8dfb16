"""The program that runs CP-SAT for `process.py`, one model after another.

It is started as a script and imports nothing of this project, and of OR-Tools only the native
part, so that a new one is ready in a tenth of a second. Messages are pickles:

    in    (the parent's `sys.path`, the folders of Windows' C++ runtime);
          then (model, parameters, watched variables), or None to stop
    out   ("ready", None); then for each model any ("solution", values), and ("end", status)
"""

import os
import pickle
import signal
import sys
import threading
from collections.abc import Sequence
from queue import SimpleQueue
from typing import Any


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to act on
    if hasattr(os, "nice"):
        os.nice(5)  # the window comes first
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # whatever native code prints stays out of the replies
    sys.path[:], runtime_folders = pickle.load(sys.stdin.buffer)
    if sys.platform == "win32":
        for folder in runtime_folders:
            os.add_dll_directory(folder)
    from ortools.sat.python import cp_model_helper as native

    def reply(kind: str, content: object) -> None:
        pickle.dump((kind, content), replies)
        replies.flush()

    class Listener(native.SolutionCallback):
        def __init__(self, watched: Sequence[int]) -> None:
            super().__init__()
            self._watched = watched

        def OnSolutionCallback(self) -> None:
            reply("solution", list(map(self.SolutionIntegerValue, self._watched)))

    requests: SimpleQueue[tuple[Any, ...]] = SimpleQueue()

    def listen() -> None:
        search = native.SolveWrapper()
        try:
            while True:
                if request := pickle.load(sys.stdin.buffer):
                    search = native.SolveWrapper()
                    requests.put((search, *request))
                else:
                    search.stop_search()
        finally:
            os._exit(0)  # the parent has gone, however it ended

    def serve(search: Any, text: str, tuning: str, watched: Sequence[int]) -> str:
        model, parameters = native.CpModelProto(), native.SatParameters()
        if not (model.parse_text_format(text) and parameters.parse_text_format(tuning)):
            return "the model or its parameters could not be read"
        listener = Listener(watched)
        search.set_parameters(parameters)
        search.add_solution_callback(listener)
        response = search.solve(model)
        invalid = response.status == native.CpSolverStatus.MODEL_INVALID
        return str(response.solution_info if invalid else response.status.name)

    threading.Thread(target=listen, daemon=True).start()
    reply("ready", None)
    while True:
        reply("end", serve(*requests.get()))


if __name__ == "__main__":
    main()
