"""Jigsaws: counting beside `xcover`, first solutions, cutting, and ten times the usual size.

`xcover` is given the same options, and is compiled by a first solution before it is timed. Each of
our runs reads its puzzle afresh, so that nothing is remembered from the last.
"""

import random
import warnings
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

import solvers
from benchmarks.measuring import Figure, duration, peak_memory, seconds, skipped, timed
from solvers.jigsaws import cutting, edits
from solvers.jigsaws.family import FAMILY
from solvers.jigsaws.fitting import Fitting
from solvers.search import process
from tests.solvers.jigsaws.brute import jigsaw
from workbench import examples


def measure(data: Path | None) -> Iterator[Figure]:
    process.load(solvers.Control())
    solvers.solve(_fresh("straight-threes"), count=True)  # loads NumPy
    ours = seconds(lambda: solvers.solve(_fresh("pentominoes"), count=True), repeat=3)
    yield peak_memory("Peak memory, counting the pentominoes", 1000)
    yield _beside_xcover(ours)
    firsts = {n: seconds(lambda n=n: solvers.solve(_fresh(n))) for n in examples.names("jigsaws")}
    slowest = max(firsts, key=firsts.get)
    yield timed(f"First solution, slowest example ({slowest})", firsts[slowest], 0.5)
    word = edits.write(FAMILY.new(), "PUZZLE").puzzle
    for straight, name in ((False, "free shapes"), (True, "strips")):
        times = [
            seconds(lambda s=s, k=straight: cutting.unique_cuts(word, 5, k, s, solvers.Control()))
            for s in range(10)
        ]
        yield timed(f"Cutting PUZZLE into {name} of 5, worst of 10", max(times), cutting.SECONDS)
    small, large = (seconds(lambda n=n: solvers.solve(_picture(n), count=True)) for n in (6, 60))
    value = f"{duration(small)} and {duration(large)}: {large / small:.1f} times"
    yield Figure("Counting a picture cut into 48 and 480 strips", value)


def _fresh(name: str) -> solvers.Document:
    return solvers.read(examples.text(name))[0]


def _picture(rows: int) -> solvers.Document:
    chance = random.Random(rows)
    board = ["".join(chance.choices("0123456789", k=64)) for _ in range(rows)]
    return jigsaw(" ".join(board), *(line[at : at + 8] for line in board for at in range(0, 64, 8)))


def _beside_xcover(ours: float) -> Figure:
    name = "Counting the 9,356 pentomino layouts of 6x10"
    if find_spec("xcover") is None:
        return skipped(name, f"{duration(ours)}, but xcover is not installed")
    import xcover

    laid = Fitting(_fresh("pentominoes").puzzle).options(solvers.Control())
    options = [[kind.name, *map(str, placement.cells)] for kind, placement in laid]
    with warnings.catch_warnings(action="ignore"):
        next(xcover.covers(options))
        peer = seconds(lambda: sum(1 for _ in xcover.covers(options)))
    value = f"{duration(ours)}; xcover lists them in {duration(peer)}: {peer / ours:.1f}× as fast"
    return Figure(name, value, "at least 20×", peer >= 20 * ours)
