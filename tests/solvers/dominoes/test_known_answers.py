import pytest
from msgspec.structs import replace

from solvers import solving
from solvers.core.results import Ending
from solvers.dominoes.family import FAMILY
from solvers.dominoes.judging import answer_cells, readings
from solvers.rules.edits import replace_rule
from tests.solvers.dominoes import brute
from tests.solvers.dominoes.samples import example


def changed(document, index, **fields):
    return replace_rule(document, index, replace(document.puzzle.rules[index], **fields))


def rows_of(document, solution):
    puzzle = document.puzzle
    pips = brute.shown(puzzle.pins + solution)
    return [[pips[r, c] for c in range(puzzle.columns)] for r in range(puzzle.rows)]


def line_sums(square):
    diagonals = [[row[i] for i, row in enumerate(rows)] for rows in (square, square[::-1])]
    return {sum(line) for line in [*square, *zip(*square, strict=True), *diagonals]}


def test_square_rigger():
    document = example("square-rigger")
    outcome = solving.solve(document, limit=100)
    assert (outcome.count_in_words, outcome.answer) == ("exactly 2 layouts", "6-0 5-0 3-3 2-0")
    for solution in outcome.solutions:
        columns = readings(document.puzzle, solution)
        assert " ".join(each.value for each in columns) == (
            "6400 6241 5625 5041 4356 4225 3600 3025 3136 3364 2401 2304 1521 1156"
        )
        assert columns[0].note == "80²"
        assert [each.value for each in columns if each.out_of_order] == ["3025", "3364"]
        assert set(answer_cells(document.puzzle, solution)) == {
            (row, column) for row in range(4) for column in (6, 7)
        }
    assert len(FAMILY.placements_json(document.puzzle, outcome.solutions[0])) == 28


def test_square_rigger_without_its_last_rule():
    outcome = solving.solve(changed(example("square-rigger"), 3, on=False), count=True)
    assert (outcome.count_in_words, len(outcome.solutions)) == ("exactly 16 layouts", 1)


def test_the_question_is_proven_whatever_the_limit():
    outcome = solving.solve(example("square-rigger"), limit=1)
    assert (outcome.ending, outcome.answer) == (Ending.CAPPED, "6-0 5-0 3-3 2-0")


def test_enigma_524():
    document = example("enigma-524")
    (solution,) = solving.solve(document, limit=5).solutions
    assert FAMILY.sketch(document.puzzle, solution) == "2-1 1-6 6-3 3-3"


def test_enigma_1314():
    document = example("enigma-1314")
    (solution,) = solving.solve(document, limit=5).solutions
    rows = ["".join(map(str, row)) for row in rows_of(document, solution)]
    assert rows == ["11222", "44434", "31212", "31433"]


@pytest.mark.parametrize(("total", "count"), [(6, 20), (5, 8)])
def test_five_dominoes(total, count):
    outcome = solving.solve(changed(example("five-dominoes"), 1, target=(total,)), count=True)
    assert (outcome.count, outcome.count_exact) == (count, True)


def test_domino_frame():
    document = example("domino-frame")
    (solution,) = solving.solve(document).solutions
    assert len({each.domino for each in solution}) == 28
    assert all(brute.obeys(document.puzzle, rule, solution) for rule in document.puzzle.rules)


def test_magic_seven():
    document = example("magic-seven")
    rows = rows_of(document, *solving.solve(document).solutions)
    assert [row[7] for row in rows] == [0] * 7
    assert line_sums([row[:7] for row in rows]) == {24}


@pytest.mark.parametrize(("goal", "total"), [("smallest", 13), ("largest", 23)])
def test_magic_six(goal, total):
    document = changed(example("magic-six"), 0, goal=goal)
    outcome = solving.solve(document)
    assert outcome.answer == total
    assert line_sums(rows_of(document, *outcome.solutions)) == {total}


@pytest.mark.parametrize("name", ["stepping-stones", "keyhole"])
def test_our_own_puzzles_are_unique(name):
    assert solving.solve(example(name), limit=2).count_in_words == "exactly 1 layout"


def test_rising_primes():
    document = example("rising-primes")
    outcome = solving.solve(document, limit=9)
    assert (outcome.count_in_words, outcome.answer) == ("exactly 2 layouts", 3331)
    for solution in outcome.solutions:
        assert all(brute.obeys(document.puzzle, rule, solution) for rule in document.puzzle.rules)
