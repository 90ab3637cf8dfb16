"""Small puzzles with clues, most of them true of one secret layout."""

from random import Random

from msgspec.structs import replace

from solvers.core.control import Control
from solvers.dominoes.number_grids.tiling import random_tiling
from solvers.dominoes.pieces import ListedSet, Placement, domino
from solvers.dominoes.region_puzzles.clues import ANY, RegionClue, puzzle_of

# It needs counting and two trials. It was generated, and is written as a Pips puzzle.
HARD = """{
"dominoes": [[1, 1], [3, 2], [4, 3], [5, 0], [5, 3], [6, 1], [6, 2], [6, 4]],
"regions": [
{"indices": [[0, 0], [1, 0]], "type": "sum", "target": 2},
{"indices": [[0, 1], [1, 1], [2, 1]], "type": "equals"},
{"indices": [[1, 2], [1, 3]], "type": "sum", "target": 9},
{"indices": [[1, 4], [2, 4]], "type": "equals"},
{"indices": [[1, 5], [2, 5]], "type": "greater", "target": 9},
{"indices": [[3, 4], [3, 5]], "type": "sum", "target": 3},
{"indices": [[2, 0]], "type": "empty"},
{"indices": [[2, 2]], "type": "empty"},
{"indices": [[2, 3]], "type": "empty"}
]}"""

SHAPES = [
    [(r, c) for r, line in enumerate(text.split()) for c, sign in enumerate(line) if sign == "#"]
    for text in (
        "### ###",
        "#### ####",
        "### #.# ###",
        ".##. #### .##.",
        "###. ####  .###",
        "######",
    )
]


def random_puzzle(seed):
    """With overlapping clues, repeats, spare dominoes, givens, walls, joins and pins."""
    rng = Random(seed)
    cells, highest = rng.choice(SHAPES), rng.choice((2, 3, 6, 12))
    tiling = random_tiling(cells, rng, Control())
    pips = {cell: rng.randint(0, highest) for cell in cells}
    clues = []
    for _ in range(rng.randint(2, 6)):
        some = tuple(sorted(rng.sample(cells, rng.choice((1, 2, 2, 3, 4, len(cells))))))
        total, kinds = sum(pips[cell] for cell in some), {pips[cell] for cell in some}
        low, high = max(0, total - rng.randint(0, 2)), total + rng.randint(0, 2)
        bounds = rng.choice(
            [(total, total), (total, total), (0, high), (low, high), (max(low, 1), ANY)]
        )
        kind = "equal" if len(kinds) == 1 else "different" if len(kinds) == len(some) else "sum"
        clues.append(
            RegionClue(kind, some)
            if kind != "sum" and rng.random() < 0.5
            else RegionClue("sum", some, *bounds)
        )
    dominoes = [domino(pips[one], pips[other]) for one, other in tiling]
    spare = [(rng.randint(0, highest), 0)] * (len(cells) < 10 and rng.random() < 0.25)
    puzzle = puzzle_of(cells, dominoes, clues)
    first, given = tuple(sorted(tiling[0])), rng.choice(cells)
    rows, columns = range(puzzle.rows), range(puzzle.columns)
    others = [
        (a, b) for a in cells for b in cells if (b[0] - a[0], b[1] - a[1]) in ((0, 1), (1, 0))
    ]
    more = rng.choice(
        [
            {},
            {},
            {"joins": (first,)},
            {"walls": (rng.choice(others),)},
            {"pins": (Placement((pips[first[0]], pips[first[1]]), first),)},
            {
                "givens": tuple(
                    tuple(pips[given] if (r, c) == given else None for c in columns) for r in rows
                )
            },
        ]
    )
    return replace(puzzle, set=ListedSet((*dominoes, *spare)), use_all=not spare, **more)
