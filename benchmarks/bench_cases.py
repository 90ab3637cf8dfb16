"""A file of many cases in the real window, at 1360x860.

Each case is a list of three or seven strips with an expected answer, numbered and followed by a
remark. The list is scrolled a page every 16 ms while its answers are worked out.
"""

import random
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from PySide6.QtCore import QMimeData

from benchmarks.bench_window import Frames
from benchmarks.measuring import Figure, duration, seconds, timed
from benchmarks.stage import open_window, wait_until


def measure(data: Path | None) -> Iterator[Figure]:
    window, times = open_window(), {}
    for count in 10, 1000, 10_000:  # the first only loads the code
        pasted = QMimeData()
        pasted.setText(_text(count))
        opening = seconds(lambda pasted=pasted: window.opening.open_data(pasted))
        start, cases = time.perf_counter(), window.tabs.case_list
        wait_until(lambda cases=cases: cases.results.jobs.idle)
        times[count] = opening, time.perf_counter() - start
    for place, name in enumerate(["Opening", "Answering"]):
        few, many = times[1000][place], times[10_000][place]
        value = f"{duration(few)} and {duration(many)}: {many / few:.1f} times"
        yield Figure(f"{name} 1,000 and 10,000 cases", value, "about 10 times", many < 15 * few)
    window.opening.open_data(pasted)
    table = window.tabs.case_list.table
    gaps = Frames(table.viewport()).gaps(
        lambda step: table.verticalScrollBar().setValue(700 * step)
    )
    assert not window.tabs.case_list.results.jobs.idle, "The answers were not being worked out."
    yield timed("99th-percentile frame gap, scrolling meanwhile", np.percentile(gaps, 99), 0.05)
    window.stop_work()


def _text(count: int) -> str:
    rng = random.Random(1)

    def strips() -> str:
        return ", ".join("".join(rng.choices("X.", k=5)) for _ in range(rng.choice([3, 7])))

    return "".join(f"{n}. {{{strips()}}}\nReturns: -1\nA remark.\n\n" for n in range(1, count + 1))
