"""Number grids: verdicts, counts, generation, analysis memory and reading.

A verdict is timed from the rows of numbers to "none, one or several", for this project and for
the `xcover` package alike, so both build their own model; imports and xcover's compilation come
first. Without `domino-grids.jsonl` the grids are generated ones. xcover cannot be interrupted, so
each large grid is given to it in a forked process, and a time limit counts as its time.

Generation is the mean over several seeds, against `sgt-dominosa --generate`. Its hard and extreme
grades ask a little more than ours: they also forbid an easy opening move. A run of it that
is cut off by the time limit counts as that limit, in its favour.

Install the peers with `pip install xcover` and `apt install sgt-puzzles`.
"""

import importlib.util
import json
import multiprocessing
import os
import shutil
import subprocess
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random
from statistics import fmean
from time import monotonic

import solvers
from benchmarks.measuring import Figure, duration, peak_memory, seconds, skipped
from solvers import Control, solving
from solvers.core.grades import Grade
from solvers.dominoes.grading import GRID_GRADES
from solvers.dominoes.model import document_of
from solvers.dominoes.number_grids.convert import puzzle_of
from solvers.dominoes.number_grids.cover import cover_of
from solvers.dominoes.number_grids.generator import generate
from solvers.dominoes.number_grids.grid import Grid, PipRows
from solvers.dominoes.number_grids.search import find, survey
from solvers.dominoes.pieces import DoubleSet
from solvers.search import process

_LARGE = 21 * 22  # cells of double-20
_RUNS = 9
_PEER_SECONDS = 4.0
_NO_XCOVER = "xcover is not installed"
_NO_DATA = "needs --data with domino-grids.jsonl"


def measure(data: Path | None) -> Iterator[Figure]:
    process.load(Control())
    known = _known(data)
    yield from _counts(known)
    yield _tangled_analysis()
    yield peak_memory("Memory, after every count and analysis above", 500)
    yield from _reading()
    yield from _generation()
    yield from _verdicts([each["grid"] for each in known] or _generated())
    yield _long_count(known)


def _known(data: Path | None) -> list[dict]:
    path = data / "domino-grids.jsonl" if data else None
    if path is None or not path.exists():
        return []
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def _generated() -> list[PipRows]:
    orders = [(highest, grade, 3) for highest in (6, 9) for grade in GRID_GRADES]
    return [
        puzzle.givens
        for highest, grade, count in [*orders, (20, Grade.MEDIUM, 2)]
        for puzzle in islice(generate(DoubleSet(highest), grade, 1, Control()), count)
    ]


def _set_of(rows: PipRows) -> DoubleSet:
    pips = {pip for row in rows for pip in row if pip is not None}
    return DoubleSet(max(pips), min(pips))


def _grid(rows: PipRows) -> Grid:
    return Grid(rows, _set_of(rows).pieces)


def _counts(known: list[dict]) -> Iterator[Figure]:
    if not known:
        yield skipped("Known counts", _NO_DATA)
        return
    counted = [each for each in known if each["count"] is not None]
    surveys = [survey(_grid(each["grid"]), 1, Control()) for each in counted]
    right = sum(s.exact and s.count == e["count"] for s, e in zip(surveys, counted, strict=True))
    yield Figure("Known counts", f"{right} of {len(counted)} exact", "all", right == len(counted))


def _tangled_analysis() -> Figure:
    """Shuffled dominoes, all lying flat, give far more solutions and states than a set puzzle."""
    random, dominoes = Random(1), DoubleSet(40)
    pieces = random.sample(dominoes.pieces, len(dominoes.pieces))
    pips = [pip for piece in pieces for pip in random.sample(piece, 2)]
    rows = [pips[start : start + 42] for start in range(0, len(pips), 42)]
    document, found = document_of(puzzle_of(rows, dominoes)), []
    time = seconds(lambda: found.append(solving.analyse(document, Control(10)).outcome))
    return Figure(
        "Analysis of a shuffled 41x42 grid", f"{found[0].count_in_words} in {duration(time)}"
    )


def _reading() -> Iterator[Figure]:
    rows = next(generate(DoubleSet(9), Grade.EASY, 1, Control())).givens
    forms = {
        "tables": "\n".join(",".join(map(str, row)) for row in rows) + "\n\n",
        "nested lists": json.dumps(rows) + "\n",
        "game IDs": "9:" + "".join(str(pip) for row in rows for pip in row) + "\n",
    }
    for name, text in forms.items():
        usual, tenfold = (seconds(partial(solvers.read, text * n), 3) for n in (100, 1000))
        value = f"{duration(usual)} and {duration(tenfold)}: {tenfold / usual:.1f} times"
        yield Figure(f"Reading 100 and 1,000 {name}", value, "about 10 times", tenfold < 15 * usual)


def _generation() -> Iterator[Figure]:
    peer = shutil.which("sgt-dominosa", path=f"{os.environ.get('PATH', '')}{os.pathsep}/usr/games")
    for grade, code in (Grade.HARD, "9dh"), (Grade.EXTREME, "9de"):
        makers = [generate(DoubleSet(9), grade, seed, Control()) for seed in range(20)]
        ours = sum(seconds(partial(next, maker)) for maker in makers) / len(makers)
        name = f"Generating double-nine, {grade.word}"
        if peer is None:
            yield Figure(name, f"{duration(ours)} (sgt-dominosa is not installed)")
            continue
        theirs = fmean(_timed_command([peer, "--generate", "1", f"{code}#{n}"]) for n in range(4))
        note = f"sgt-dominosa {code}, which also forbids an easy opening,"
        yield _against(name, ours, note, theirs, "no slower", 1)


def _timed_command(command: list[str]) -> float:
    run = partial(subprocess.run, command, check=True, capture_output=True, timeout=_PEER_SECONDS)
    try:
        return seconds(run)
    except subprocess.TimeoutExpired:
        return _PEER_SECONDS


def _verdicts(grids: list[PipRows]) -> Iterator[Figure]:
    def ours(rows: PipRows) -> int:
        return len(find(_grid(rows), 2, Control()))

    small = [rows for rows in grids if len(rows) * len(rows[0]) < _LARGE]
    name = f"Verdicts on {len(small)} grids below double-20"
    time = seconds(lambda: list(map(ours, small)), 3)
    if not _has_xcover():
        yield Figure(name, f"{duration(time)} ({_NO_XCOVER})")
        return
    if list(map(ours, small)) != [_xcover(rows, 2) for rows in small]:
        raise AssertionError("xcover gives another verdict")
    theirs = seconds(lambda: [_xcover(rows, 2) for rows in small], 3)
    yield _against(name, time, "xcover", theirs, "at most 1.5 times", 1.5)
    if "fork" not in multiprocessing.get_all_start_methods():
        yield skipped("Verdicts from double-20 up", "xcover cannot be given a time limit here")
        return
    for rows in sorted((rows for rows in grids if rows not in small), key=len):
        name = f"Verdict on {len(rows)}x{len(rows[0])}"
        theirs = _limited(partial(_xcover, rows, 2))
        peer = "xcover" if theirs < _PEER_SECONDS else "xcover, stopped after"
        yield _against(name, seconds(partial(ours, rows), _RUNS), peer, theirs, "faster", 1)


def _long_count(known: list[dict]) -> Figure:
    if not known or not _has_xcover():
        return skipped("The longest count", _NO_XCOVER if known else _NO_DATA)
    longest = max(known, key=lambda each: each["count"] or 0)
    ours = seconds(lambda: survey(_grid(longest["grid"]), 1, Control()), 5)
    theirs = seconds(lambda: _xcover(longest["grid"], None))
    name = f"Counting {longest['count']:,} solutions"
    return _against(name, ours, "xcover lists them in", theirs, "100 times faster", 0.01)


def _has_xcover() -> bool:
    return importlib.util.find_spec("xcover") is not None


def _xcover(rows: PipRows, limit: int | None) -> int:
    from xcover import covers

    cover = cover_of(_grid(rows), Control())
    primary, secondary = list(range(cover.required)), list(range(cover.required, cover.size))
    return sum(1 for _ in islice(covers(cover.items, primary, secondary), limit))


def _limited(work: Callable[[], object]) -> float:
    context = multiprocessing.get_context("fork")
    taken = context.Value("d", _PEER_SECONDS, lock=False)

    def repeat() -> None:  # the first run pays for copying the forked memory
        start = monotonic()
        for _ in range(_RUNS):
            if monotonic() - start > 2:
                break
            taken.value = min(taken.value, seconds(work))

    child = context.Process(target=repeat)
    child.start()
    child.join(_PEER_SECONDS)
    child.kill()
    child.join()
    return taken.value


def _against(name: str, ours: float, peer: str, theirs: float, target: str, most: float) -> Figure:
    ratio = ours / theirs
    words = f"{ratio:.2f} times its time" if ratio > 0.5 else f"{1 / ratio:,.0f} times faster"
    value = f"{duration(ours)}; {peer} {duration(theirs)}; {words}"
    return Figure(name, value, target, ratio <= most)
