"""The general domino engine: speed, stopping and memory, and a check against published answers.

Times run from a loaded document to a checked outcome, without imports. Each target is four times
what a CP-SAT model written by hand for that one puzzle takes on two cores. A puzzle that is solved
wrongly misses its target, however fast. Stopping is timed from `Control.stop` to the end of the
thread, at moments spread over building, presolving and searching the largest models allowed.

The data folder may hold `pips/*.json` and `domino-grids.jsonl`.
"""

import json
import statistics
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.measuring import Figure, peak_memory, seconds, skipped, stop_delay, timed
from solvers import solving
from solvers.core.control import Control
from solvers.core.document import AnyDocument
from solvers.core.results import Outcome
from solvers.dominoes.family import FAMILY
from solvers.dominoes.model import Puzzle, document_of, full_board
from solvers.dominoes.pieces import DoubleSet
from solvers.formats import reading
from solvers.rules.cards.comparisons import Comparison
from solvers.rules.cards.conditions import Condition
from solvers.rules.groups import Groups
from solvers.search import process

_EXAMPLES = Path(__file__).parents[1] / "resources" / "examples" / "dominoes"


def measure(data: Path | None) -> Iterator[Figure]:
    process.load(Control())
    yield _example("square-rigger", "both layouts", 0.32, 100, 2, "6-0 5-0 3-3 2-0")
    yield _example("domino-frame", "first layout", 0.52, 1, 1, None)
    yield _example("magic-seven", "first layout", 4.4, 1, 1, None)
    yield _example("magic-six", "smallest total proven", 2.8, 1, 1, 13)
    yield from _pips(data)
    yield from _grids(data)
    yield timed("Stop a domino search, worst moment", _worst_stop(), 0.5)
    yield peak_memory("Domino engine, peak memory", 1000)


def _solve(document: AnyDocument, **options: Any) -> tuple[float, Outcome[Any]]:
    start = time.perf_counter()
    outcome = solving.solve(document, **options)
    return time.perf_counter() - start, outcome


def _example(name: str, what: str, most: float, limit: int, count: int, answer: object) -> Figure:
    (path,) = _EXAMPLES.glob(f"??-{name}.puzzle")
    runs = [_solve(reading.read_file(path)[0], limit=limit) for _ in range(3)]
    if any((len(outcome.solutions), outcome.answer) != (count, answer) for _, outcome in runs):
        return Figure(f"{name}, {what}", runs[0][1].message, "the known answer", False)
    return timed(f"{name}, {what}", min(took for took, _ in runs), most)


def _tally(name: str, results: list[bool]) -> Figure:
    return Figure(name, f"{sum(results)} of {len(results)}", "all", all(results))


def _pips(data: Path | None) -> Iterator[Figure]:
    if data is None or not (data / "pips").exists():
        yield skipped("Pips", "no data folder with its puzzles")
        return
    days = {path.stem: reading.read_file(path) for path in sorted((data / "pips").glob("*.json"))}
    outcomes = [solving.solve(document) for day in days.values() for document in day]
    yield _tally("Pips puzzles solved", [outcome.status == "solved" for outcome in outcomes])
    times = [_solve(day[-1], count=True)[0] for day in days.values()]
    yield timed("Median hard Pips, all layouts counted", statistics.median(times), 0.056)


def _grids(data: Path | None) -> Iterator[Figure]:
    if data is None or not (data / "domino-grids.jsonl").exists():
        yield skipped("The 200x201 grid", "no data folder with its grids")
        return
    right = []
    for line in (data / "domino-grids.jsonl").read_text().splitlines():
        record = json.loads(line)
        (document,) = reading.read(json.dumps(record["grid"]))
        took, outcome = _solve(document)
        right.append(outcome.status == ("impossible" if record.get("count") == 0 else "solved"))
        if document.puzzle.rows >= 200 and outcome.solutions:
            yield timed("The 200x201 grid, first layout", took, 3.6)
            yield _frames(document.puzzle, outcome.solutions[0])
    yield _tally("Number grids solved or shown impossible", right)


def _frames(puzzle: Puzzle, solution: tuple[Any, ...]) -> Figure:
    steps = range(0, len(solution), 100)
    times = [seconds(partial(FAMILY.check, puzzle, solution[:step])) for step in steps]
    return timed("The 200x201 grid, median check in an animation", statistics.median(times), 0.008)


def _worst_stop() -> float:
    lines = Groups(rows=True, columns=True)
    rules = [
        (Comparison(lines, "sum", "different"), Condition(lines, "sum", "prime")),
        (Condition(lines, "number", "square"), Comparison(lines, "number", "increasing", 4)),
    ]
    puzzles = [
        Puzzle(board=full_board(14, 15), set=DoubleSet(13), rules=rules[0]),
        Puzzle(board=full_board(8, 8), set=DoubleSet(9), use_all=False, rules=rules[1]),
    ]
    return max(
        stop_delay(lambda c, p=puzzle: solving.solve(document_of(p), count=True, control=c), moment)
        for puzzle in puzzles
        for moment in (0.05, 0.4, 1.0, 1.7, 2.5, 4.0, 6.0)
    )
