"""Seeded puzzles about numbers of 9 to 15 digits, and products as long, with few enough layouts."""

import random
from itertools import islice

from msgspec.structs import replace

from solvers.board.model import Region
from solvers.dominoes.board import DominoBoard
from solvers.dominoes.model import Puzzle
from solvers.dominoes.pieces import ListedSet, Placement
from solvers.rules.cards.comparisons import Comparison
from solvers.rules.cards.conditions import Condition
from solvers.rules.cards.goals import Objective, ValueQuestion
from solvers.rules.groups import Groups
from tests.solvers.dominoes import brute

_MOST_LAYOUTS = 1300
_BOARDS = [*[("#" * n,) for n in (10, 12, 12, 12, 14, 16)], ("#####",) * 2, ("######",) * 2]
_SERIES = {
    "square": (lambda n: n * n, 10**4, 10**5),
    "triangular": (lambda n: n * (n + 1) // 2, 2 * 10**4, 14 * 10**4),
    "cube": (lambda n: n**3, 10**3, 10**5),
}


def long_puzzle(seed):
    rng = random.Random(seed)
    measures = ["product"] if rng.random() < 0.35 else ["number", "digits"]
    puzzle, layouts = _board(rng, measures)
    secret, wanted = rng.choice(layouts), rng.randint(1, 3)
    for _ in range(200):
        rule = rng.choice(_MAKERS)(rng, puzzle, rng.choice(measures), layouts)
        trial = replace(puzzle, rules=(*puzzle.rules, rule))
        if DominoBoard(trial).rules.faults[-1] is None and (
            brute.obeys(trial, rule, secret) or rng.random() < 0.05
        ):
            puzzle = trial
        if len(puzzle.rules) == wanted:
            break
    return puzzle


def _board(rng, measures):
    """Regions A to C; A can spell a square, a cube or the like, which chance would never give."""
    puzzle = Puzzle(board=rng.choice(_BOARDS), set=ListedSet(()))
    cells = brute.cells_of(puzzle)
    pairs = list(zip(cells[::2], cells[1::2], strict=True))
    if puzzle.rows == 2:
        pairs = [((0, column), (1, column)) for column in range(puzzle.columns)]
    top = rng.choice([9, 12, 30, 255]) if measures == ["product"] else 9
    kinds = [rng.choices(range(top + 1), k=2) for _ in range(rng.choice([1, 2, 2, 2, 3, 8]))]
    pips = {c: pip for pair in pairs for c, pip in zip(pair, rng.choice(kinds), strict=True)}
    longest = 15 if top < 12 else 13 if top < 30 else 10 if top < 255 else 6
    sizes = [rng.randint(min(9, longest - 2), min(longest, len(cells)))]
    sizes += [rng.choice([sizes[0], sizes[0], rng.randint(3, sizes[0])]) for _ in range(2)]
    regions = [rng.sample(cells, size) for size in sizes]
    if rng.random() < 0.25:
        term, least, most = rng.choice(list(_SERIES.values()))
        digits = str(term(rng.randrange(least, most)))
        if len(digits) <= min(longest, len(cells)):
            regions[0] = rng.sample(cells, len(digits))
            pips.update(zip(regions[0], map(int, digits), strict=True))
    laid = [Placement((pips[one], pips[other]), (one, other)) for one, other in pairs]
    puzzle = replace(
        puzzle,
        set=ListedSet(tuple(each.pips for each in laid)),
        regions=tuple(Region(n, tuple(r), "path") for n, r in zip("ABC", regions, strict=True)),
    )
    rng.shuffle(laid)
    while len(layouts := list(islice(brute.layouts(puzzle), _MOST_LAYOUTS))) == _MOST_LAYOUTS:
        puzzle = replace(puzzle, pins=(*puzzle.pins, laid.pop()))
    return puzzle, layouts


def _groups(rng, least=1):
    names = tuple(rng.sample("ABC", rng.randint(least, rng.choice([least, 3]))))
    return Groups(board=True) if least == 1 and rng.random() < 0.2 else Groups(regions=names)


def _condition(rng, puzzle, measure, layouts):
    test = rng.choice([*brute.TESTS, "less", "greater", "between", "multiple", "multiple"])
    rule = Condition(_groups(rng), measure, test, exactly=rng.choice([None, None, 0, 1, 1, 2]))

    def near():
        value = rng.choice(brute.values(puzzle, rule, rng.choice(layouts)))
        return max(0, value + rng.choice([0, 0, 0, 1, -1, rng.randint(-(10**6), 10**6)]))

    if test == "multiple":
        value = near() or 1
        part = next((n for n in range(rng.randint(1, 3000), 0, -1) if value % n == 0), 1)
        return replace(rule, target=(rng.choice([part, value // part, rng.randint(2, 40)]),))
    size = {"between": 2, "one_of": 6}.get(test, 1)
    return replace(rule, target=tuple(sorted(near() for _ in range(size))))


def _comparison(rng, puzzle, measure, layouts):
    relation = rng.choice(["equal", "different", "increasing", "decreasing"])
    return Comparison(_groups(rng, 2), measure, relation, rng.choice([None, None, 0, 2]))


def _objective(rng, puzzle, measure, layouts):
    return Objective(_groups(rng), measure, rng.choice(["smallest", "largest"]))


_MAKERS = [
    *[_condition] * 8,
    _comparison,
    *[_objective] * 2,
    lambda rng, puzzle, measure, layouts: ValueQuestion(_groups(rng), measure),
]
