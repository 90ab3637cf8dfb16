"""Strip sets to test and measure with."""

import json
from pathlib import Path

from solvers.strips import making
from solvers.strips.digits import rows_of
from solvers.strips.model import Puzzle, document_of

FORTY_SEVEN = "XXX.. XXXXX .X.XX ...X. XX... ...X. .X..."
FIVE = "XXX.X XXX.X X.X.X"
ZERO_THREE = "XXX.X X.X.X X.XXX X.X.. X.X.X X.X.. XXXXX"


def puzzle(strips, **fields):
    return Puzzle(tuple(strips.split()), **fields)


def document(strips, **fields):
    return document_of(puzzle(strips, **fields))


def known_cases():
    """The test values of TopCoder's problem "Digsaw": strips, and the largest number or -1."""
    lines = Path(__file__).with_name("digsaw.jsonl").read_text(encoding="utf-8").splitlines()
    return [(tuple(case["strips"]), case["largest"]) for case in map(json.loads, lines)]


def random_set(chance, digits, spoiled=False):
    """A number under a random cut. Spoiling swaps a black and a white square, keeping the count."""
    width = 4 * digits - 1
    number = str(chance.randrange(10 ** (digits - 1), 10**digits))
    cut = making.nth_cut(width, chance.randrange(making.cut_count(width)))
    squares = list("".join(making.strips_of(rows_of(number), cut)))
    if spoiled:
        black, white = (
            chance.choice([i for i, square in enumerate(squares) if square == colour])
            for colour in "X."
        )
        squares[black], squares[white] = ".X"
    strips = tuple("".join(squares[i : i + 5]) for i in range(0, len(squares), 5))
    return making.shuffled(strips, chance.randrange(1000))
