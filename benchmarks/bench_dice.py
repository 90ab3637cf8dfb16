"""Dice: proving heaps, the tallest tower, reading, generating, stopping, and orbiting.

Solving is timed through `solving.solve`, so the checker is included. Every heap from 1 to 1,000 is
solved, and the figures are those of the slowest. An orbit is a mouse drag on the real canvas,
offscreen at 1,100 by 700 pixels; a frame is one mouse move and the repaint that follows. Stop is
pressed at several moments of a search for a matching 10×10×10 box, and the longest wait counts.
Six hidden faces are generated for each grade and each number of dice, with three seeds.
"""

import os
import statistics
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from benchmarks.measuring import Figure, duration, peak_memory, seconds, timed
from solvers import solving
from solvers.core.control import Control
from solvers.core.errors import PuzzleError
from solvers.core.grades import THREE_GRADES, Grade
from solvers.dice.editing import edits
from solvers.dice.making.generator import FEWEST, MOST, Order
from solvers.dice.model import MAX_DICE, MAX_TOWER, DiceDocument, DicePuzzle, Shape, document_of
from solvers.formats import reading
from solvers.search import process

_FRAMES = 60
_LEAST_RATE = 30
_STOP_AFTER_SECONDS = (1, 3, 7)


def measure(data: Path | None) -> Iterator[Figure]:
    yield from _heaps()
    tower = _stack(Shape.TOWER, MAX_TOWER)
    yield timed("Tower of 10^18 dice", seconds(lambda: solving.solve(tower)), 0.1)
    few, many = (seconds(partial(reading.read, "N = 1,000, X = 1e4\n" * n), 3) for n in (500, 5000))
    yield Figure(
        "Reading ten times as many dice puzzles",
        f"{many / few:.1f} times as long ({duration(many)})",
        "about 10 times",
        many / few < 15,
    )
    yield from _nets()
    yield from _generating()
    yield from _orbits()
    process.load(Control())
    for side, most in ((4, 1), (5, 1), (6, 10)):
        cube = edits.set_matching(edits.set_box(_stack(Shape.FREE, 1), side, side, side), True)
        took = seconds(partial(solving.solve, cube), 2)
        yield timed(f"The most pips of a matching {side}×{side}×{side} cube, proven", took, most)
    yield timed("Stopping a matching 10×10×10 box", max(map(_stop, _STOP_AFTER_SECONDS)), 0.5)


def _stack(shape: Shape, count: int) -> DiceDocument:
    return document_of(DicePuzzle(shape=shape, count=count))


def _heaps() -> Iterator[Figure]:
    proven = []

    def prove(count: int) -> None:
        proven.append(solving.solve(_stack(Shape.FREE, count)).status == "solved")

    times = [seconds(partial(prove, count)) for count in range(1, MAX_DICE + 1)]
    yield Figure("Free heaps proven", f"{sum(proven):,} of {MAX_DICE:,}", "all", all(proven))
    yield timed("Slowest free heap of up to 200 dice", max(times[:200]), 1)
    yield timed("Slowest free heap of up to 1,000 dice", max(times), 10)
    yield peak_memory("Memory for all free heaps", 500)


def _nets() -> Iterator[Figure]:
    net = "  2\n4 1 3 6\n  5\n\n"
    few, many = (seconds(partial(reading.read, net * n), 3) for n in (100, 1000))
    words = f"{many / few:.1f} times as long ({duration(many)})"
    yield Figure("Reading ten times as many nets", words, "about 10 times", many / few < 15)


def _generating() -> Iterator[Figure]:
    refused = []

    def generate(order: Order) -> float:
        start = time.perf_counter()
        try:
            list(order.documents(Control()))
        except PuzzleError:
            refused.append(order)
        return time.perf_counter() - start

    sizes, seeds = range(FEWEST, MOST + 1), (1, 2, 3)
    for grade in THREE_GRADES:
        times = [generate(Order(dice, grade, seed, 6)) for dice in sizes for seed in seeds]
        median = duration(statistics.median(times))
        yield timed(f"Six {grade.word} hidden faces, slowest (median {median})", max(times), 5)
    yield Figure("Requests for six that were refused", str(len(refused)), "none", not refused)
    few, many = (generate(Order(6, Grade.MEDIUM, 1, count)) for count in (20, 200))
    words = f"{many / few:.1f} times as long ({duration(many)})"
    yield Figure("Generating ten times as many", words, "about 10 times", many / few < 20)
    apart = tuple((2 * x, 0, 0) for x in range(MOST))
    took = max(generate(Order(MOST, grade, 1, shape=apart)) for grade in THREE_GRADES)
    yield timed("Giving up on twelve dice that do not touch", took, 10)


def _stop(after: float) -> float:
    box = edits.set_matching(edits.set_box(_stack(Shape.FREE, 1), 10, 10, 10), True)
    control = Control()
    with ThreadPoolExecutor(1) as pool:
        search = pool.submit(solving.solve, box, control=control)
        time.sleep(after)
        control.stop()
        return seconds(search.result)


def _orbits() -> Iterator[Figure]:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from PySide6.QtCore import QPoint, Qt
    from PySide6.QtTest import QTest

    from workbench.app import make_application
    from workbench.dice.painting.camera import DiceScreen, Display
    from workbench.platform.preferences import Preferences
    from workbench.window.puzzle.page import Page

    application = make_application()
    heap = _stack(Shape.FREE, MAX_DICE)
    for name, document, exploded in (
        ("the best heap of 1,000 dice", heap, False),
        ("1,000 dice in one layer", edits.set_box(heap, 40, 25, 1), False),
        ("the best heap of 1,000 dice, exploded", heap, True),
    ):
        solved = replace(document, arrangement=solving.solve(document).solutions[0])
        page = Page(solved, Preferences(), None)
        page.resize(1100, 700)
        page.show()
        application.processEvents()
        if exploded:
            page.editor.builder.toggle_display(Display.EXPLODED)

        def frame(step: int, page: Page = page) -> None:
            QTest.mouseMove(page.canvas, QPoint(20 + 10 * step, 20 + step % 2))
            application.processEvents()

        QTest.mousePress(page.canvas, Qt.MouseButton.LeftButton, pos=QPoint(10, 20))
        rate = 1 / statistics.median(seconds(partial(frame, step)) for step in range(_FRAMES))
        seen = page.canvas.frame()
        assert seen.on_screen and seen.screen.yaw != DiceScreen.yaw, (
            "The drag did not orbit the canvas."
        )
        QTest.mouseRelease(page.canvas, Qt.MouseButton.LeftButton)
        page.desk.close()
        page.close()
        yield Figure(
            f"Orbiting {name}",
            f"{rate:.0f} frames a second",
            f"at least {_LEAST_RATE}",
            rate >= _LEAST_RATE,
        )
