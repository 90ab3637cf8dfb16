"""Puzzles for tests: the examples, hand-made ones and seeded random ones."""

import random
from pathlib import Path

from msgspec.structs import replace

from solvers.board.geometry import neighbours
from solvers.board.model import Region
from solvers.dominoes.board import DominoBoard
from solvers.dominoes.cards import Confined, DominoQuestion, FlatCount, MatchingEnds
from solvers.dominoes.model import Puzzle, document_of, full_board
from solvers.dominoes.pieces import DoubleSet, ListedSet, Placement
from solvers.formats import puzzle_file
from solvers.rules.cards.comparisons import RELATIONS, Comparison
from solvers.rules.cards.conditions import Condition
from solvers.rules.cards.goals import Objective, ValueQuestion
from solvers.rules.cards.measures import MEASURES
from solvers.rules.groups import Groups, Rectangle
from solvers.rules.numbers import TESTS
from tests.solvers.dominoes import brute

EXAMPLES = Path(__file__).parents[3] / "resources" / "examples" / "dominoes"
ROWS, COLUMNS, WHOLE = Groups(rows=True), Groups(columns=True), Groups(board=True)

_BOARDS = [
    ("###", "###"),
    ("##", "##", "##"),
    ("######",),
    ("##", "##"),
    ("####", "####"),
    ("###", "#.#", "###"),
    ("##.#", "##.#"),
    ("##.", "###", "..#"),
]


def example(name):
    (path,) = EXAMPLES.glob(f"??-{name}.puzzle")
    return puzzle_file.loads(path.read_text(encoding="utf-8"))


def made(rows, columns, *rules, **fields):
    fields = {"board": full_board(rows, columns), "set": DoubleSet(6), "use_all": False} | fields
    return document_of(Puzzle(rules=rules, **fields))


def flat(one, other, row, column):
    return Placement((one, other), ((row, column), (row, column + 1)))


def upright(one, other, row, column):
    return Placement((one, other), ((row, column), (row + 1, column)))


def random_puzzle(seed):
    """Most rules are picked to hold for one secret layout, or nearly all would be impossible."""
    rng = random.Random(seed)
    board = rng.choice(_BOARDS)
    size = "".join(board).count("#") // 2
    use_all = size > 3 or rng.random() < 0.6
    pips = rng.sample(range(10), rng.randint(2, 4)) if rng.random() < 0.5 else range(4)
    pieces = tuple(tuple(rng.choices(pips, k=2)) for _ in range(size + (not use_all)))
    puzzle = Puzzle(board=board, set=ListedSet(pieces), use_all=use_all)
    secret = rng.choice(sorted(brute.layouts(puzzle), key=lambda layout: sorted(map(repr, layout))))
    puzzle = _with_clues(rng, puzzle, secret)
    wanted = rng.randint(1, 3)
    while len(puzzle.rules) < wanted:
        make = rng.choice(_MAKERS)
        for _ in range(30):
            rule = make(rng, puzzle, secret)
            trial = replace(puzzle, rules=(*puzzle.rules, rule))
            if DominoBoard(trial).rules.faults[-1] is None and (
                brute.obeys(trial, rule, secret) or rng.random() < 0.03
            ):
                puzzle = trial
                break
    return puzzle


def _with_clues(rng, puzzle, secret):
    cells, laid = brute.cells_of(puzzle), sorted(secret, key=lambda each: each.cells)
    path = [rng.choice(cells)]
    while steps := [cell for cell in neighbours(path[-1]) if cell in cells and cell not in path]:
        path.append(rng.choice(steps))
    given = {cell: pip for cell, pip in brute.shown(laid).items() if rng.random() < 0.07}
    givens = tuple(
        tuple(given.get((r, c)) for c in range(puzzle.columns)) for r in range(puzzle.rows)
    )
    return replace(
        puzzle,
        givens=givens if given else (),
        walls=tuple(at for at in DominoBoard(puzzle).edges if rng.random() < 0.03),
        joins=tuple(each.cells for each in laid if rng.random() < 0.05),
        pins=tuple(each for each in laid if rng.random() < 0.07),
        regions=(
            Region("A", tuple(rng.sample(cells, rng.randint(1, 4)))),
            Region("B", tuple(path), rng.choice(["path", "ring"])),
        ),
    )


def _groups(rng, puzzle):
    top, bottom = sorted(rng.choices(range(puzzle.rows), k=2))
    left, right = sorted(rng.choices(range(puzzle.columns), k=2))
    return Groups(
        *(rng.random() < chance for chance in (0.35, 0.35, 0.15, 0.15)),
        regions=tuple(name for name in "AB" if rng.random() < 0.25),
        within=Rectangle(top, left, bottom, right) if rng.random() < 0.25 else None,
    )


def _measure(rng, puzzle):
    return _groups(rng, puzzle), rng.choice(list(MEASURES))


def _condition(rng, puzzle, secret):
    rule = Condition(*_measure(rng, puzzle), rng.choice(list(TESTS)))
    near = [values[0] for values, _ in brute.measured(puzzle, rule, secret)] or [0]

    def target(value):
        size = TESTS[rule.test].arity
        choices = [value, value, value + 1, rng.choice(near), rng.randrange(6)]
        return tuple(sorted(rng.choices(choices, k=3 if size is None else size)))

    return replace(
        rule,
        target=target(near[0]),
        targets=tuple(map(target, near)) if rng.random() < 0.3 else None,
        exactly=rng.randrange(4) if rng.random() < 0.3 else None,
    )


def _comparison(rng, puzzle, secret):
    return Comparison(*_measure(rng, puzzle), rng.choice(list(RELATIONS)))


def _order(rng, puzzle, secret):
    return Comparison(
        *_measure(rng, puzzle),
        rng.choice(["increasing", "decreasing"]),
        rng.choice([0, 2, 2, 2, 3, 4]),
        rng.choice([None, 1, 2, 3]),
        rng.choice(["smallest", "largest"]),
    )


_MAKERS = [
    *[_condition] * 5,
    _comparison,
    _comparison,
    _order,
    _order,
    lambda rng, puzzle, _: Confined(_groups(rng, puzzle), (rng.choice(puzzle.set.dominoes),)),
    lambda rng, puzzle, _: MatchingEnds(_groups(rng, puzzle)),
    lambda rng, puzzle, _: FlatCount(rng.randrange(5), on=rng.random() < 0.8),
    lambda rng, puzzle, _: Objective(*_measure(rng, puzzle), rng.choice(["smallest", "largest"])),
    lambda rng, puzzle, _: DominoQuestion(_groups(rng, puzzle)),
    lambda rng, puzzle, _: ValueQuestion(*_measure(rng, puzzle)),
]
