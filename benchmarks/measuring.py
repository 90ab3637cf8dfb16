"""What benchmarks share.

A benchmark module defines `measure(data: Path | None) -> Iterator[Figure]`. `data` is an optional
folder of other people's puzzles, which the project cannot ship. Each module runs in a process of
its own, so that its peak memory is its own.
"""

import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from solvers.core.control import Control, Stopped


@dataclass(frozen=True)
class Figure:
    name: str
    value: str  # with its unit, and the peer's figure and the ratio where there is a peer
    target: str = ""
    met: bool | None = None  # None where there is no target, or the figure was skipped


def seconds(work: Callable[[], object], repeat: int = 1) -> float:
    """The shortest of `repeat` runs: the one least disturbed by other programs."""
    times = []
    for _ in range(repeat):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def stop_delay(work: Callable[[Control], object], moment: float) -> float:
    """From when Stop is due, `moment` seconds into the work, until its thread has ended."""
    control = Control()

    def run() -> None:
        with suppress(Stopped):
            work(control)

    thread = threading.Thread(target=run)
    due = time.perf_counter() + moment
    thread.start()
    thread.join(moment)
    control.stop()
    thread.join()
    return max(0, time.perf_counter() - due)


def duration(value: float) -> str:
    return f"{value:.2f} s" if value >= 1 else f"{value * 1000:.3g} ms"


def timed(name: str, value: float, most: float) -> Figure:
    return Figure(name, duration(value), f"at most {duration(most)}", value <= most)


def skipped(name: str, reason: str) -> Figure:
    return Figure(name, f"skipped: {reason}")


def peak_memory(name: str, most_megabytes: int) -> Figure:
    """The most memory that this process has held so far."""
    if sys.platform == "win32":
        return skipped(name, "not measured on Windows")
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6
    return Figure(
        name, f"{megabytes:.0f} MB", f"under {most_megabytes} MB", megabytes < most_megabytes
    )
