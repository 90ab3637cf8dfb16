"""Work shared among processes, where the death of one costs only the item that it held."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

_MOST_WORKERS = 61  # Windows can wait on no more
_WAIT_SECONDS = 0.2  # an endless wait cannot be interrupted on Windows
_DYING_SECONDS = 2.0  # A failing process closes its pipe a moment before it ends.


def in_order(
    work: Callable[[_Item], _Result],
    items: Sequence[_Item],
    workers: int,
    lost: Callable[[_Item, int], _Result],
) -> Generator[_Result, None, None]:
    """Yield each item's result in order. If its process dies, `lost(item, status)` gives it."""
    free: list[_Worker] = []
    busy: dict[Any, tuple[_Worker, int]] = {}
    results: dict[int, _Result] = {}
    begun = 0
    try:
        for wanted in range(len(items)):
            while wanted not in results:
                while begun < len(items) and len(busy) < min(workers, _MOST_WORKERS):
                    worker = free.pop() if free else _Worker(work)
                    busy[worker.pipe] = worker, begun
                    with suppress(OSError):  # A dead worker is noticed on receiving.
                        worker.pipe.send(items[begun])
                    begun += 1
                for pipe in wait(list(busy), _WAIT_SECONDS):
                    worker, index = busy[pipe]
                    try:
                        results[index] = worker.pipe.recv()
                        free.append(worker)
                    except (EOFError, OSError):
                        results[index] = lost(items[index], worker.end(_DYING_SECONDS))
                    del busy[pipe]
            yield results.pop(wanted)
    finally:
        for worker in (*free, *(worker for worker, _ in busy.values())):
            worker.end()


class _Worker:
    def __init__(self, work: Callable[[Any], object]) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(work, far_end), daemon=True)
        # The worker inherits this, and so leaves Ctrl-C to this process, which ends it.
        previous = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            self._process.start()
        finally:
            signal.signal(signal.SIGINT, previous)
            far_end.close()

    def end(self, grace: float = 0) -> int:
        """End the process and return its status, which is its own if it ends within `grace`."""
        self._process.join(grace)
        self._process.kill()
        self._process.join()
        self.pipe.close()
        return self._process.exitcode or 0


def _serve(work: Callable[[Any], object], pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            pipe.send(work(pipe.recv()))


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
