from itertools import islice

import pytest

import solvers
from solvers import solving
from solvers.board.geometry import connected
from solvers.core.control import Control, Stopped
from solvers.core.errors import PuzzleError
from solvers.core.grades import Grade
from solvers.dominoes.board import board_of
from solvers.dominoes.grading import REGION_GRADES
from solvers.dominoes.model import document_of
from solvers.dominoes.region_puzzles import generator, pips
from solvers.dominoes.region_puzzles.clues import clues_of
from solvers.dominoes.region_puzzles.generator import generate
from tests.seeds import seeds
from tests.solvers.dominoes import brute
from tests.solvers.dominoes.region_puzzles.test_reasoning import every_solution


@pytest.mark.parametrize("seed", seeds("GENERATOR_SEEDS", 6))
@pytest.mark.parametrize("grade", REGION_GRADES, ids=lambda grade: grade.word)
def test_a_puzzle_has_one_solution_and_its_grade(grade, seed):
    size = 4 + seed % 13
    puzzle = next(generate(size, grade, seed, Control()))
    outcome = solvers.solve(document_of(puzzle), count=True)
    assert (outcome.count, outcome.count_exact) == (1, True)
    assert size > 5 or len(every_solution(puzzle)) == 1
    assert solving.explain(document_of(puzzle)).grade == grade.word
    assert len(set(puzzle.set.pieces)) == size and len(connected(brute.cells_of(puzzle))) == 1
    clues = clues_of(board_of(puzzle))
    assert len({(clue.kind, clue.low == clue.high) for clue in clues}) > 1
    assert sum(len(clue.cells) == 1 and clue.low == clue.high for clue in clues) <= (size + 2) // 6
    assert all(len(connected(clue.cells)) == 1 for clue in clues)
    (read,) = solvers.read(pips.write(puzzle))
    assert (read.puzzle, read.credit) == (puzzle, "")


def test_a_seed_gives_the_same_puzzles_and_no_two_alike():
    first, again = (list(islice(generate(5, Grade.EASY, 7, Control()), 4)) for _ in range(2))
    assert first == again and len(set(first)) == 4


def test_it_keeps_the_shape_that_it_is_given():
    ring = [(r, c) for r in range(3) for c in range(4) if r != 1 or c in (0, 3)]
    assert next(generate(5, Grade.MEDIUM, 1, Control(), ring)).board == ("####", "#..#", "####")


@pytest.mark.parametrize(
    ("size", "shape", "words"),
    [
        (3, None, "4 to 16 dominoes, not 3"),
        (17, None, "4 to 16 dominoes, not 17"),
        (4, [(0, c) for c in range(9)], "cannot cover a shape of 9 cells"),
        (4, [(0, 2 * c) for c in range(8)], "cannot cover this shape"),
    ],
)
def test_what_cannot_be_made_is_refused(size, shape, words):
    with pytest.raises(PuzzleError, match=words):
        next(generate(size, Grade.EASY, 1, Control(), shape))


def test_it_gives_up_after_so_many_tries_and_can_be_stopped(monkeypatch):
    with pytest.raises(Stopped):
        next(generate(16, Grade.HARD, 1, Control(0)))
    monkeypatch.setattr(generator, "_MOST_TRIES", 2)
    with pytest.raises(PuzzleError, match="No hard puzzle of 16 dominoes was found in 2 tries"):
        next(generate(16, Grade.HARD, 1, Control()))
