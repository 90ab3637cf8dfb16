"""What follows from the pieces' totals: stated exactly, and never at the cost of a layout."""

import random

import pytest
from msgspec.structs import replace

import solvers
from solvers.core.control import Control
from solvers.dominoes.cards import MatchingEnds
from solvers.dominoes.pieces import DoubleSet, ListedSet
from solvers.rules.cards.formulas import Ask, Formula
from solvers.rules.encoding.totals import Consequence, Totals
from solvers.rules.expressions import Related, Shown, Sum, equals
from solvers.rules.groups import Groups
from solvers.search.sweep.census import Census
from tests.solvers.dominoes import brute
from tests.solvers.dominoes.samples import made


def total(*columns):
    return Sum(tuple(Shown((0, column)) for column in columns))


def knowing(pips, cells, *truths):
    totals = Totals([([(0, column) for column in range(cells)], pips)], Control())
    totals.learn(truths)
    return totals


def test_equal_parts_share_the_total():
    totals = knowing(21, 6, Related((total(0, 1), total(2, 3), total(4, 5)), "equal"))
    assert totals.consequence(total(2, 3)) == Consequence(1, {}, 7)
    assert totals.consequence(total(0, 1, 4, 5)) == Consequence(1, {}, 14)
    assert totals.consequence(total(1, 2)) is None


def test_the_side_of_a_frame_follows_from_its_corners():
    sides = tuple(total(*(n % 28 for n in range(start, start + 8))) for start in range(0, 28, 7))
    corners = {(0, column): 1 for column in range(0, 28, 7)}
    assert knowing(99, 28, Related(sides, "equal")).consequence(sides[0]) == (4, corners, 99)


def test_parts_that_cannot_make_the_total_are_a_contradiction():
    totals = knowing(9, 4, equals(total(0, 1), 4), equals(total(2, 3), 4))
    totals.consequence(total(0, 1))
    assert totals.contradictory


def test_the_equal_halves_of_a_whole_line_are_proven():
    rules = MatchingEnds(Groups(rows=True)), Formula("equal(sum(chunks(board, 28)))")
    document = made(1, 56, *rules, Ask("sum(slice(board, 1, 28))"), set=DoubleSet(6))
    assert solvers.solve(document, control=Control(60)).answer == 84


@pytest.mark.parametrize("seed", range(40))
def test_no_layout_is_lost_under_random_equations(seed, monkeypatch):
    monkeypatch.setattr(Census, "advance", lambda *_: None)
    chance = random.Random(seed)
    pieces = chance.sample(DoubleSet(3).pieces, chance.choice([3, 3, 4]))
    plain = made(2, 3, set=ListedSet(tuple(pieces)), use_all=False)
    cells = [(row, column) for row in range(2) for column in range(3)]
    boards = [brute.shown(layout) for layout in brute.layouts(plain.puzzle)]
    secret, rules, one = chance.choice(boards), [], chance.sample(cells, chance.randint(2, 4))

    def text(group):
        return " + ".join(f"r{row + 1}c{column + 1}" for row, column in group)

    for _ in range(chance.randint(1, 2)):
        other = [cell for cell in cells if cell not in one or chance.random() < 0.2]
        times = chance.choice([1, 1, 2])

        def gap(board, one=one, other=other, times=times):
            return times * sum(board[cell] for cell in one) - sum(board[cell] for cell in other)

        wanted = gap(secret) + (chance.random() < 0.2)
        rules.append(Formula(f"{times} * ({text(one)}) - ({text(other)}) = {wanted}"))
        boards = [board for board in boards if gap(board) == wanted]
        one = chance.choice([one, other[:3]])
    puzzle = replace(plain.puzzle, rules=(*rules, Ask(text(one))))
    outcome = solvers.solve(replace(plain, puzzle=puzzle), count=True)
    answers = {sum(board[cell] for cell in one) for board in boards}
    assert outcome.count == len(boards)
    assert outcome.answer == (min(answers) if len(answers) == 1 else None)
