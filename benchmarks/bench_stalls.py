"""Classic puzzles on which a search can stall: first layouts, counts, totals and coloured cubes.

Every puzzle here is built afresh, so no data folder is needed. The files of `stalls/` in one are
timed too, against its `answers.json`. Times run from a loaded document to a checked outcome, with
NumPy and OR-Tools loaded. A wrong result misses its target.
"""

import json
import random
from collections.abc import Iterator
from pathlib import Path
from time import perf_counter

import solvers
from benchmarks.measuring import Figure, peak_memory, skipped, stop_delay, timed
from solvers.dice.model import Faces, Goal, OwnDie
from solvers.dominoes.cards import MatchingEnds
from solvers.jigsaws.model import Piece, Puzzle, document_of
from solvers.jigsaws.stock.sets import polyominoes
from solvers.rules.cards.formulas import Ask, Best, Formula
from solvers.rules.groups import Groups
from solvers.search import process
from tests.solvers.dice.brute import box, given
from tests.solvers.dominoes.samples import made

_GIVEN_UP_AFTER = 30  # seconds
_FIRST, _COUNT = 3, 2  # target seconds
_SOLVED = {"status": "solved"}


def measure(data: Path | None) -> Iterator[Figure]:
    process.load(solvers.Control())
    solvers.solve(_jigsaw(3, 20, polyominoes(5)), count=True)  # loads NumPy
    if data is None or not (data / "stalls").is_dir():
        yield skipped("The files of stalls/", "no data folder with them")
    else:
        answers = json.loads((data / "stalls" / "answers.json").read_text(encoding="utf-8"))
        for name, known in answers.items():
            yield _figure(name, solvers.read_file(data / "stalls" / f"{name}.puzzle")[0], known)
    hexominoes = _jigsaw(15, 15, polyominoes(6), [(r, c) for r in (6, 7, 8) for c in range(5, 10)])
    with_square = _jigsaw(8, 8, [*polyominoes(5), Piece(("##", "##"))])
    middle = [(r, c) for r in (3, 4) for c in (3, 4)]
    yield _figure("Hexominoes round a hole", hexominoes, _SOLVED)
    yield _figure("Both sets in 15x18", _jigsaw(15, 18, polyominoes(5) + polyominoes(6)), _SOLVED)
    yield _figure("80 Ys in 20x20", _jigsaw(20, 20, [Piece(("####", ".#.."), 80)]), _SOLVED)
    yield _figure("5x12", _jigsaw(5, 12, polyominoes(5)), {"count": 4040, "distinct": 1010})
    yield _figure("8x8 round a hole", _jigsaw(8, 8, polyominoes(5), middle), {"distinct": 65})
    yield _figure("8x8 with the square", with_square, {"count": 129_168, "distinct": 16_146})
    quarters = MatchingEnds(Groups(rows=True)), Formula("equal(sum(chunks(board, 14)))")
    half = "sum(slice(board, 15, 42))"
    for name, wanted in (("asked", Ask(half)), ("as large as can be", Best(half, goal="largest"))):
        yield _figure(f"Two equal quarters, {name}", made(1, 56, *quarters, wanted), {"answer": 84})
    worst = max(_seconds(_cubes(36, seed), _SOLVED) for seed in range(10))
    yield timed("A column of 36 coloured cubes, worst of 10", worst, _FIRST)
    delays = (
        stop_delay(lambda control, d=each: solvers.solve(d, count=True, control=control), moment)
        for each in (hexominoes, with_square, _cubes(36, 0))
        for moment in (0.1, 0.5, 1, 2, 3)
    )
    yield timed("Stop a count of these, worst moment", max(delays), 1)
    yield peak_memory("Peak memory, without CP-SAT's own process", 1000)


def _figure(name: str, document: solvers.Document, known: dict[str, object]) -> Figure:
    return timed(name, _seconds(document, known), _FIRST if known == _SOLVED else _COUNT)


def _seconds(document: solvers.Document, known: dict[str, object]) -> float:
    """The time that the known result takes; the time limit if it does not come."""
    count, start = "distinct" in known, perf_counter()
    control = solvers.Control(_GIVEN_UP_AFTER)
    outcome = solvers.solve(document, count=count, up_to_symmetry=count, control=control)
    right = all(getattr(outcome, key) == value for key, value in known.items())
    return perf_counter() - start if right else _GIVEN_UP_AFTER


def _jigsaw(rows: int, columns: int, pieces: list[Piece], holes: list = ()) -> solvers.Document:
    board = ("".join(".#"[(r, c) not in holes] for c in range(columns)) for r in range(rows))
    return document_of(Puzzle(board=tuple(board), pieces=tuple(pieces), turning="flip"))


def _cubes(size: int, seed: int) -> solvers.Document:
    """A column with a solution, whose cubes may stand in any order."""
    chance = random.Random(seed)
    sides = [chance.sample(range(1, size + 1), size) for _ in range(4)]
    cubes = []
    for north, south, east, west in zip(*sides, strict=True):
        pairs = [(north, south), (east, west), (chance.randint(1, size), chance.randint(1, size))]
        (a, b), (c, d), (e, f) = chance.sample(pairs, 3)
        cubes.append(OwnDie(Faces(top=a, bottom=b, north=c, south=d, east=e, west=f)))
    rule = Formula("different([north, east, south, west])")
    return given(box(1, 1, size), goal=Goal.NONE, dice=tuple(cubes), rules=(rule,))
