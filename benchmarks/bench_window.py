"""How fluid the real window stays, at 1360x860.

A frame is a paint of the canvas. Dragging sends a mouse move every 16 ms; animating replays
Square-rigger's solution. Each load repeats one kind of search on a job thread for three seconds.
Stop is posted from another thread, as a click would arrive, 0.4 s into the load.
A search during an animation generates a region puzzle and counts the pentominoes; the figure is the
median of five ratios to the same search just before, with the animation paused.
"""

import gc
import itertools
import math
import random
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
from msgspec.structs import replace
from PySide6.QtCore import QEvent, QEventLoop, QObject, QPointF, Qt, QTimer, Signal
from PySide6.QtTest import QTest

import solvers
from benchmarks.bench_domino_drawing import solved_grid
from benchmarks.measuring import Figure, duration, skipped, timed
from benchmarks.stage import open_window, wait, wait_until
from solvers import solving
from solvers.core.grades import Grade
from solvers.dominoes.number_grids.generator import generate
from solvers.dominoes.pieces import DoubleSet
from solvers.dominoes.region_puzzles import generator as region_generator
from solvers.families import KINDS
from solvers.rules.cards.comparisons import Comparison
from solvers.rules.cards.goals import ValueQuestion
from solvers.strips.model import Puzzle, document_of
from tests.solvers.dominoes.samples import ROWS, WHOLE, made
from tests.solvers.strips.samples import random_set
from workbench import examples
from workbench.window.window import Window

LEFT, MIDDLE = Qt.MouseButton.LeftButton, Qt.MouseButton.MiddleButton
PLAIN = Qt.KeyboardModifier.NoModifier
Load = Callable[[solvers.Control], object]


class Frames(QObject):
    """The moments at which a widget is painted."""

    def __init__(self, widget):
        super().__init__()
        self.times = []
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self.times.append(time.perf_counter())
        return False

    def gaps(self, step: Callable[[int], object], seconds: float = 3) -> np.ndarray:
        timer, count = QTimer(interval=16, timerType=Qt.TimerType.PreciseTimer), itertools.count()
        timer.timeout.connect(lambda: step(next(count)))
        timer.start()
        wait(0.2)
        self.times.clear()
        wait(seconds)
        timer.stop()
        return np.diff(self.times)


class Click(QObject):
    arrived = Signal()


def measure(data: Path | None) -> Iterator[Figure]:
    window = open_window()
    yield from _under_load(window)
    yield from _searching_while_animating(window)
    yield from _large_grids(window)
    yield _idle(window)
    yield _memory(window)
    window.stop_work()
    window.recovery.close()


def _loads() -> dict[str, Load]:
    rng, seeds = random.Random(1), itertools.count()
    heaps = (
        replace(heap := examples.example("hundred-in-a-heap"), puzzle=replace(heap.puzzle, count=n))
        for n in itertools.cycle(range(900, 1000))
    )
    magic, frame = map(examples.example, ("magic-seven", "domino-frame"))

    open_board = made(2, 4, Comparison(ROWS, "sum", "equal"), ValueQuestion(WHOLE, "sum"))

    def strips(control):
        return solvers.solve(document_of(Puzzle(tuple(random_set(rng, 12)))), control=control)

    return {
        "strips search": strips,
        "CP-SAT search": lambda control: solvers.solve(magic, limit=10_000, control=control),
        "count by listing": lambda control: solvers.solve(frame, count=True, control=control),
        "count by sweeping": lambda control: solvers.solve(open_board, count=True, control=control),
        "dice search": lambda control: solvers.solve(next(heaps), control=control),
        "live analysis": lambda control: solving.analyse(magic, control),
        "generator": lambda c: next(generate(DoubleSet(12), Grade.EXTREME, next(seeds), c)),
    }


def _start(desk, load: Load) -> None:
    def repeat(control):
        while not control.stopped:
            load(control)

    desk.work.run("Load", repeat, lambda _: None)


def _under_load(window: Window) -> Iterator[Figure]:
    page = window.opening.open_example("square-rigger")
    desk, canvas, frames = page.desk, page.canvas, Frames(page.canvas)
    desk.answers.solve()
    wait_until(lambda: desk.work.jobs.idle and not desk.answers.analysing)

    def dragging() -> float:
        desk.player.seek(desk.player.animation.beats)
        start = canvas.to_pixel(QPointF(450, 30))
        QTest.mousePress(canvas, LEFT, PLAIN, start.toPoint())
        circle = lambda i: start + QPointF(math.cos(i / 9) * 200, math.sin(i / 9) * 90 + 90)  # noqa: E731
        gaps = frames.gaps(lambda i: QTest.mouseMove(canvas, circle(i).toPoint()))
        canvas.cancel_gesture()
        QTest.mouseRelease(canvas, LEFT)
        return float(np.percentile(gaps, 99))

    def animating() -> float:
        desk.player.seek(0)
        desk.player.play()
        return float(np.percentile(frames.gaps(lambda i: None), 99))

    idle = {doing: doing() for doing in (dragging, animating)}
    for doing, gap in idle.items():
        yield Figure(f"99th-percentile frame gap, {doing.__name__}, idle", duration(gap))
    answers, ends = [], []
    for name, load in _loads().items():
        _start(desk, load)
        ratios = {doing.__name__: doing() / gap for doing, gap in idle.items()}
        value = ", ".join(f"{doing} {ratio:.2f}×" for doing, ratio in ratios.items())
        yield Figure(
            f"The same with the {name}", value, "under 1.5× idle", max(ratios.values()) < 1.5
        )
        desk.player.pause()
        for _ in range(3):
            answered, ended = _stop(desk)
            answers.append(answered)
            ends.append(ended)
            _start(desk, load)
        _stop(desk)
    yield timed(f"Stop is answered, worst of {len(answers)}", max(answers), 0.1)
    yield timed(f"The thread ends, worst of {len(ends)}", max(ends), 0.5)
    window.tabs.remove(page)


def _searching_while_animating(window: Window) -> Iterator[Figure]:
    def work(control):
        next(region_generator.generate(12, Grade.MEDIUM, 1, control))
        solvers.solve(solvers.read(examples.text("pentominoes"))[0], count=True, control=control)

    def took(desk, animating: bool) -> float:
        player, loop = desk.player, QEventLoop()
        again = QTimer(interval=50, timeout=lambda: player.playing or player.play())
        player.seek(0)
        if animating:
            player.play()
            again.start()
        job = desk.work.jobs.start("Load", work, lambda _: loop.quit())
        loop.exec()
        again.stop()
        return job.elapsed

    for name in ("square-rigger", "forty-seven", "pentominoes", "seven-dice", "hundred-in-a-heap"):
        page = window.opening.open_example(name)
        page.desk.answers.solve()
        wait_until(lambda desk=page.desk: desk.work.jobs.idle and not desk.answers.analysing)
        pairs = [(took(page.desk, False), took(page.desk, True)) for _ in range(5)]
        ratio = float(np.median([moving / still for still, moving in pairs]))
        yield Figure(f"A search while {name} plays", f"{ratio:.2f}× as long", "under 2×", ratio < 2)
        window.tabs.remove(page)


def _stop(desk) -> tuple[float, float]:
    click, moments = Click(), []
    click.arrived.connect(
        lambda: (desk.work.stop(), moments.append(time.perf_counter())),
        Qt.ConnectionType.QueuedConnection,
    )
    due = time.perf_counter() + 0.4
    threading.Timer(0.4, click.arrived.emit).start()
    wait_until(lambda: desk.work.job is None)
    return moments[0] - due, time.perf_counter() - due


def _large_grids(window: Window) -> Iterator[Figure]:
    for highest, most in ((40, 0.034), (199, 0.1)):
        solved = solved_grid(highest)
        size = f"{solved.puzzle.rows}x{solved.puzzle.columns}"
        page = window.tabs.add(replace(solved, hide_answers=True))
        canvas, frames = page.canvas, Frames(page.canvas)
        wait(1.5)
        zooming = frames.gaps(
            lambda i, canvas=canvas: canvas.zoom(1.04 if i % 100 < 50 else 1 / 1.04)
        )
        centre = QPointF(canvas.rect().center())
        canvas.fit()
        canvas.zoom(3)
        QTest.mousePress(canvas, MIDDLE, PLAIN, centre.toPoint())
        panning = frames.gaps(
            lambda i, canvas=canvas, centre=centre: QTest.mouseMove(
                canvas, (centre + QPointF(math.cos(i / 9), math.sin(i / 9)) * 200).toPoint()
            )
        )
        QTest.mouseRelease(canvas, MIDDLE)
        gap = float(np.percentile([*zooming, *panning], 99))
        yield timed(f"99th-percentile frame gap, panning and zooming {size}", gap, most)
        canvas.fit()
        start = time.perf_counter()
        page.desk.present("Solve", [solved.arrangement])
        wait_until(lambda page=page: not page.desk.player.playing)
        yield timed(f"Animating the solution of {size}", time.perf_counter() - start, 10)
        window.tabs.remove(page)


def _idle(window: Window) -> Figure:
    page = window.opening.open_example("square-rigger")
    wait(2)
    start = time.process_time()
    wait(5)
    used = time.process_time() - start
    window.tabs.remove(page)
    return timed("Processor time in 5 idle seconds", used, 0.01)


def _memory(window: Window) -> Figure:
    name, statm = "Memory over 200 rounds of open, solve and close", Path("/proc/self/statm")
    if not statm.exists():
        return skipped(name, "measured on Linux only")
    firsts = itertools.cycle(examples.names(kind)[0] for kind in KINDS)

    def megabytes_after(rounds: int) -> float:
        for example in itertools.islice(firsts, rounds):
            page = window.opening.open_example(example)
            page.desk.answers.solve()
            wait_until(lambda page=page: page.desk.work.job is None)
            wait(0.02)
            window.tabs.remove(page)
        wait(0.1)
        gc.collect()
        return int(statm.read_text().split()[1]) * resource.getpagesize() / 1e6

    import resource

    before, after = megabytes_after(30), megabytes_after(200)
    value = f"{before:.0f} MB after 30 to warm up, {after:.0f} MB after 200 more"
    return Figure(name, value, "grows under 3%", after < before * 1.03)
