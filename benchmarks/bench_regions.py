"""Region puzzles: how far reasoning gets on published ones, and how long generating takes.

A puzzle counts as explained if reasoning lays exactly the dominoes that a finished search finds in
every solution. The data folder must hold `pips/*.json` for that. Generating is timed for one puzzle
from each of several seeds, imports left out.
"""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import perf_counter

from benchmarks.measuring import Figure, duration, skipped
from solvers import Control, solving
from solvers.dominoes.board import board_of
from solvers.dominoes.family import FAMILY
from solvers.dominoes.grading import REGION_GRADES
from solvers.dominoes.model import Puzzle
from solvers.dominoes.region_puzzles.clues import RegionClue, clues_of
from solvers.dominoes.region_puzzles.generator import generate
from solvers.formats import reading

_SEEDS = {4: 10, 12: 20, 16: 6}  # for each number of dominoes
_TARGET_SIZE, _TARGET_SECONDS = 12, 2.0


def measure(data: Path | None) -> Iterator[Figure]:
    paths = sorted((data / "pips").glob("*.json")) if data else []
    documents = [document for path in paths for document in reading.read_file(path)]
    if documents:
        yield from _explained(documents)
        yield _mix("Clues of the published puzzles", [each.puzzle for each in documents])
    else:
        yield skipped("Pips puzzles explained", "no data folder with its puzzles")
    made: list[Puzzle] = []
    for size, seeds in _SEEDS.items():
        for grade in REGION_GRADES:
            times = []
            for seed in range(seeds):
                start = perf_counter()
                made.append(next(generate(size, grade, seed, Control())))
                times.append(perf_counter() - start)
            name = f"Generating {size} dominoes, {grade.word}"
            value = f"median {duration(median(times))}, slowest of {seeds} {duration(max(times))}"
            if size == _TARGET_SIZE:
                quick = sum(each <= _TARGET_SECONDS for each in times)
                yield Figure(name, f"{value}; {quick} in time", "about 2 s at most", quick == seeds)
            else:
                yield Figure(name, value)
    yield _mix("Clues of the generated puzzles", made)


def _explained(documents: list) -> Iterator[Figure]:
    reached, times = 0, []
    for document in documents:
        start = perf_counter()
        steps = solving.explain(document).steps
        times.append(perf_counter() - start)
        analysis = FAMILY.analyse(document.puzzle, Control())
        placed = {each for step in steps for each in step.placed}
        reached += analysis.complete and placed == analysis.always
    name = "Pips puzzles explained to the end, or to where their solutions part"
    yield Figure(name, f"{reached} of {len(documents)}", "85 of 90", reached >= 85)
    yield Figure(
        "Explaining one", f"median {duration(median(times))}, slowest {duration(max(times))}"
    )


def _mix(name: str, puzzles: list[Puzzle]) -> Figure:
    def kind(clue: RegionClue) -> str:
        if clue.kind != "sum":
            return clue.kind
        return "bound" if clue.low != clue.high else "total" if clue.cells[1:] else "one-cell total"

    kinds = Counter(kind(clue) for each in puzzles for clue in clues_of(board_of(each)) or ())
    return Figure(name, ", ".join(f"{k} {n / kinds.total():.0%}" for k, n in kinds.most_common()))
