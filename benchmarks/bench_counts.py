"""Exact counts, side by side with listing by CP-SAT alone.

Times run from a loaded document to a checked outcome, with NumPy and OR-Tools already loaded. A
wrong count misses its target. The data folder may hold `pips/*.json`, `pips-hard-counts.tsv`,
and `teasers/answers.json` with the files that it names.
"""

import json
import random
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from unittest.mock import patch

import solvers
from benchmarks.measuring import Figure, duration, peak_memory, seconds, skipped, stop_delay, timed
from solvers.dominoes.cards import MatchingEnds
from solvers.dominoes.general import engine as general
from solvers.dominoes.model import Puzzle, document_of, full_board
from solvers.dominoes.number_grids import engine as grids
from solvers.dominoes.pieces import DoubleSet, ListedSet
from solvers.rules.groups import Groups
from solvers.search import process
from solvers.search.sweep.census import Census
from workbench import examples

_LISTED_FOR = 10  # seconds
_QUICK = ("double-four-lines", "one-window", "joins-of-seven")  # a plain prototype swept these


def measure(data: Path | None) -> Iterator[Figure]:
    process.load(solvers.Control())
    for count in (_count, _list):
        count(examples.example("keyhole"))
    if data is None or not (data / "pips-hard-counts.tsv").exists():
        yield skipped("Pips and teasers", "no data folder with their files")
    else:
        yield from _pips(data)
        yield from _teasers(data / "teasers")
    yield _number_grids()
    yield from _at_the_limits()


def _count(document: solvers.Document, **options: Any) -> tuple[float, solvers.Outcome]:
    start = time.perf_counter()
    outcome = solvers.solve(document, **{"count": True} | options)
    return time.perf_counter() - start, outcome


def _list(document: solvers.Document, **options: Any) -> tuple[float, solvers.Outcome]:
    with (
        patch.object(Census, "advance", lambda *_: None),
        patch.object(general.DominoProblem, "listing", lambda *_: None),
    ):
        return _count(document, control=solvers.Control(_LISTED_FOR), **options)


def _beside_listing(
    name: str, document: solvers.Document, known: dict[str, object], most: float
) -> Figure:
    options = {"count": "count" in known, "up_to_symmetry": "distinct" in known}
    took, outcome = _count(document, control=solvers.Control(60), **options)
    if any(getattr(outcome, key) != value for key, value in known.items()):
        return Figure(name, outcome.message, "the known result", False)
    figure = timed(name, took, most)
    if not options["count"]:
        return figure
    took, listed = _list(document, **options)
    peer = f"listing {'all' if listed.count_exact else f'{listed.count:,}'} in {duration(took)}"
    return Figure(name, f"{figure.value}; {peer}", figure.target, figure.met)


def _pips(data: Path) -> Iterator[Figure]:
    days = {path.stem: solvers.read_file(path) for path in sorted((data / "pips").glob("*.json"))}
    lines = (data / "pips-hard-counts.tsv").read_text().splitlines()[1:]
    published = {line.split()[0]: int(line.split()[1]) for line in lines}
    outcomes = {date: _count(days[date][-1])[1] for date in published}
    right = sum(each.count_exact and each.count == published[d] for d, each in outcomes.items())
    yield Figure(
        "Hard Pips counts exact", f"{right} of {len(published)}", "all", right == len(published)
    )
    date = max(published, key=published.__getitem__)
    largest, known = days[date][-1], {"count": published[date]}
    yield _beside_listing(f"The largest, {published[date]:,}", largest, known, 0.3)
    others = [each for day in days.values() for each in day if each is not largest]
    swept, listed = (
        min(sum(count(each)[0] for each in others) for _ in range(3)) for count in (_count, _list)
    )
    value = f"{duration(swept)}; listing {duration(listed)}; {swept / listed:.2f} of its time"
    yield Figure(f"The other {len(others)} Pips puzzles", value, "a third", 3 * swept <= listed)
    hard = [day[-1] for day in days.values()]
    small = [each for day in days.values() for each in day[:-1]]
    for doing, documents, count in (("Solving", hard, False), ("Counting", small, True)):

        def work(documents: list = documents, count: bool = count) -> None:
            for each in documents:
                solvers.solve(each, count=count)

        ours = seconds(work, 3)
        with patch.object(general.DominoProblem, "listing", lambda *_: None):
            swept = seconds(work, 3)
        name = f"{doing} the {len(documents)} {'small' if count else 'hard'} Pips puzzles"
        value = f"{duration(ours)}; without backtracking {duration(swept)}"
        yield Figure(name, value, "half of that", 2 * ours <= swept)


def _teasers(folder: Path) -> Iterator[Figure]:
    for name, known in json.loads((folder / "answers.json").read_text(encoding="utf-8")).items():
        if known.pop("topic") == "counts":
            (document,) = solvers.read_file(folder / f"{name}.puzzle")
            yield _beside_listing(name, document, known, 1 if name in _QUICK else 10)


def _number_grids() -> Figure:
    rng, puzzles = random.Random(1), []
    for _ in range(30):
        pieces = [piece[:: rng.choice((1, -1))] for piece in rng.sample(DoubleSet(6).pieces, 28)]
        rows = (sum(pieces[first : first + 4], ()) for first in range(0, 28, 4))
        puzzles.append(Puzzle(board=full_board(7, 8), givens=tuple(rows), set=DoubleSet(6)))
    own, shared = (
        seconds(lambda e=engine: [e.analyse(each, solvers.Control()) for each in puzzles], 3)
        for engine in (grids, general)
    )
    value = (
        f"{duration(own)}; by the shared sweep {duration(shared)}; {shared / own:.0f} times as long"
    )
    return Figure("30 double-six number grids", value)


def _at_the_limits() -> Iterator[Figure]:
    short, long = (
        _count(document_of(Puzzle(board=full_board(rows, 4), set=ListedSet(((1, 0),) * 2 * rows))))[
            0
        ]
        for rows in (25, 250)
    )
    value = f"{duration(short)} and {duration(long)}: {long / short:.1f} times"
    yield Figure("Boards of 25 and 250 rows of four", value, "about 10 times")
    rules = (MatchingEnds(Groups(rows=True)),)
    endless = document_of(
        Puzzle(board=full_board(1, 40), set=DoubleSet(7), use_all=False, rules=rules)
    )
    worst = max(
        stop_delay(lambda control: _count(endless, control=control), moment)
        for moment in (0.1, 0.5, 1, 2, 4, 7, 11, 16, 25)
    )
    yield timed("Stop a count that outgrows the sweep, worst moment", worst, 1)
    yield peak_memory("Peak memory, without CP-SAT's own process", 1000)
