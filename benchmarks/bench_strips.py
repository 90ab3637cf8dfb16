"""The strip solver.

The 114 known cases are solved, and checked, by `solving.solve` and then by the tests' brute force,
which tries each number, largest first, against each tiling. Random sets are random numbers under
random cuts; every second one has a black and a white square exchanged, which mostly makes it
impossible without changing the count of black squares. Stop is timed on a twelve-digit search.
"""

import random
import statistics
import threading
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.measuring import Figure, duration, peak_memory, seconds, timed
from solvers import solving
from solvers.core.control import Control
from solvers.formats import reading
from solvers.strips.model import Puzzle, StripsDocument, document_of
from tests.solvers.strips import brute
from tests.solvers.strips.samples import known_cases, random_set

_LONG_SECONDS = 5.0


def measure(data: Path | None) -> Iterator[Figure]:
    yield _known_cases()
    times = [seconds(partial(solving.solve, each)) for each in _random_sets(8, 50)]
    yield timed("Strips: 8 digits, worst of 50 random sets", max(times), 0.5)
    yield peak_memory("Strips: memory up to 8 digits", 200)
    yield from _twelve_digits()
    yield _reading()


def _random_sets(digits: int, count: int) -> list[StripsDocument]:
    chance = random.Random(digits)
    return [document_of(Puzzle(random_set(chance, digits, i % 2 == 1))) for i in range(count)]


def _known_cases() -> Figure:
    sets, answers = zip(*known_cases(), strict=True)

    def solve() -> None:
        assert tuple(solving.solve(document_of(Puzzle(each))).answer for each in sets) == answers

    def force() -> None:
        assert tuple(map(brute.largest, sets)) == answers

    ours, theirs = seconds(solve, repeat=3), seconds(force)
    value = f"{duration(ours)}; brute force {duration(theirs)}; {theirs / ours:.0f} times faster"
    return Figure("Strips: the 114 known cases", value, "50 times faster", theirs >= 50 * ours)


def _twelve_digits() -> Iterator[Figure]:
    sets = _random_sets(12, 10)
    times = [
        seconds(lambda each=each: solving.solve(each, control=Control(_LONG_SECONDS)))
        for each in sets
    ]
    yield Figure(
        "Strips: 12 digits, 10 random sets",
        f"median {duration(statistics.median(times))}, slowest {duration(max(times))}",
        f"all under {duration(_LONG_SECONDS)}",
        max(times) < _LONG_SECONDS,
    )
    yield peak_memory("Strips: memory at 12 digits", 500)
    control, slowest = Control(), sets[times.index(max(times))]
    thread = threading.Thread(target=lambda: solving.solve(slowest, control=control))
    thread.start()
    time.sleep(max(times) / 2)
    control.stop()
    yield timed("Strips: from Stop to the end of the thread", seconds(thread.join), 0.5)


def _reading() -> Figure:
    line = '["XXX..", "XXXXX", ".X.XX", "...X.", "XX...", "...X.", ".X..."]\n'
    usual, large = (seconds(partial(reading.read, line * n), repeat=3) for n in (1000, 10_000))
    value = f"{duration(large)}; {large / usual:.1f} times the time for 1,000"
    return Figure("Strips: reading 10,000 lists", value, "at most 15 times", large <= 15 * usual)
