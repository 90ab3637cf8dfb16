"""Published teasers of dominoes and dice, each to its known answer, and the time to read a formula.

The data folder may hold `teasers/answers.json` and the files that it names. Times run from a loaded
document to a checked outcome, counting where a count is known. A wrong answer misses its target.
"""

import json
import time
from collections.abc import Iterator
from pathlib import Path

import solvers
from benchmarks.measuring import Figure, seconds, skipped, timed
from solvers.dominoes.board import DominoBoard
from solvers.dominoes.model import Puzzle, full_board
from solvers.dominoes.pieces import DoubleSet
from solvers.rules.cards.formulas import Formula
from solvers.search import process

_TYPED = {
    "an ordinary formula": ("count(odd(product(rows))) = 1", 0.05),
    "a sort of 56 pips": ("sorted(board)[28] = 3", 0.05),
    "9^9^9, refused": ("9^9^9 = 1", 0.05),
    "a formula past the limit on terms, refused": ("range(1, 999) in runs(board)", 0.5),
}


def measure(data: Path | None) -> Iterator[Figure]:
    for name, (text, most) in _TYPED.items():
        board = DominoBoard(
            Puzzle(board=full_board(7, 8), set=DoubleSet(6), rules=(Formula(text),))
        )
        yield timed(f"Reading {name}", seconds(lambda board=board: board.rules.faults), most)
    if data is None or not (listing := data / "teasers" / "answers.json").exists():
        yield skipped("Teasers", "no data folder with their files")
        return
    process.load(solvers.Control())
    solvers.solve(solvers.read_file(listing.with_name("one-multiplication.puzzle"))[0])
    for name, known in json.loads(listing.read_text(encoding="utf-8")).items():
        if known.pop("topic") in ("formulas", "dice", "faces", "empty"):
            (document,) = solvers.read_file(listing.with_name(f"{name}.puzzle"))
            start = time.perf_counter()
            outcome = solvers.solve(
                document,
                count="count" in known,
                up_to_symmetry="distinct" in known,
                control=solvers.Control(60),
            )
            took = time.perf_counter() - start
            right = all(
                getattr(outcome, key, outcome.facts.get(key)) == value
                for key, value in known.items()
            )
            yield timed(name, took, 5) if right else Figure(name, outcome.message, "", False)
