import re
from collections import Counter
from importlib.resources import files
from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings

import solvers
from solvers.core.bits import bits
from solvers.core.control import Control, Stopped
from solvers.core.errors import PuzzleError
from solvers.core.grades import Grade
from solvers.dominoes.family import FAMILY
from solvers.dominoes.grading import GRID_GRADES
from solvers.dominoes.model import Marks
from solvers.dominoes.number_grids import engine, generator
from solvers.dominoes.number_grids.convert import grid_of
from solvers.dominoes.number_grids.generator import generate
from solvers.dominoes.number_grids.grid import slots_around
from solvers.dominoes.number_grids.reasoning import chains, explaining
from solvers.dominoes.number_grids.reasoning.grades import FINDERS, apply, reason
from solvers.dominoes.number_grids.reasoning.position import GridPosition
from solvers.dominoes.number_grids.reasoning.wording import Wording
from solvers.dominoes.pieces import DoubleSet
from tests.solvers.dominoes.number_grids import brute


def made(highest, grade, seed=1, shape=None):
    return next(generate(DoubleSet(highest), grade, seed, Control(), shape))


def test_no_step_of_any_kind_removes_a_placement_that_a_solution_uses():
    """Every finder is tried at each stage, also where an easier one would have come first."""
    tried = Counter()
    for seed in range(30):
        grid = brute.laid_grid(Random(seed), 4, seed % 2, holes=seed % 3, walls=seed % 4)
        solutions = brute.solutions(grid)
        position = GridPosition(grid, Control())
        while position.alive:
            found = [
                (finder, deduction)
                for finder in (*FINDERS, chains.shortest_chain)
                for deduction in finder(position)
            ]
            for finder, deduction in found:
                tried[finder] += 1
                barred = set(map(position.slot, bits(deduction.barred)))
                assert not any(barred & solution for solution in solutions)
                if deduction.laid is not None:
                    assert all(position.slot(deduction.laid) in each for each in solutions)
                sentence, cells, *_ = deduction.tell(Wording(position))
                assert sentence.endswith(".") and cells
            if not found:
                break
            apply(position, found[0][1])
    assert len(tried) == len(FINDERS) + 1


@settings(max_examples=60)
@given(brute.grids())
def test_an_explanation_is_sound_and_grades_only_unique_grids(grid):
    solutions = brute.solutions(grid)
    explanation = explaining.explain(grid, Control())
    assert (explanation.grade is not None) == (len(solutions) == 1)
    placed = {each.cells for step in explanation.steps for each in step.placed}
    barred = {each.cells for step in explanation.steps for each in step.barred}
    assert all(placed <= solution and not barred & solution for solution in solutions)
    assert len(solutions) != 1 or {frozenset(placed)} == solutions


@pytest.mark.parametrize("grade", GRID_GRADES)
@pytest.mark.parametrize("highest", [4, 6])
def test_a_generated_grid_is_unique_and_of_exactly_its_grade(highest, grade):
    puzzle = made(highest, grade)
    assert len(brute.solutions(grid_of(puzzle))) == 1
    assert engine.explain(puzzle, Control()).grade == grade.word


def test_the_seed_decides_and_a_batch_has_no_repeats():
    assert made(6, Grade.MEDIUM, 5) == made(6, Grade.MEDIUM, 5) != made(6, Grade.MEDIUM, 6)
    assert len(set(islice(generate(DoubleSet(2), Grade.EASY, 1, Control()), 40))) == 40


@pytest.mark.parametrize("highest", [4, 5])
def test_generating_on_a_shape(highest):
    frame = {(r, c) for r in range(6) for c in range(6)} - {
        (r, c) for r in (2, 3) for c in (1, 2, 3)
    }
    puzzle = made(highest, Grade.MEDIUM, shape=frame)
    grid = grid_of(puzzle)
    assert set(grid.pips) == frame and puzzle.use_all == (highest == 4)
    assert len(brute.solutions(grid)) == 1


def test_what_cannot_be_generated_is_said(monkeypatch):
    monkeypatch.setattr(generator, "_MOST_TRIES", 100)
    with pytest.raises(PuzzleError, match="No extreme grid of the double-one set was found"):
        made(1, Grade.EXTREME)
    with pytest.raises(PuzzleError, match="cannot cover this shape"):
        made(3, Grade.EASY, shape=[(0, 0), (0, 3)])
    with pytest.raises(PuzzleError, match="The shape has 14 cells"):
        made(2, Grade.EASY, shape=[(0, column) for column in range(14)])
    with pytest.raises(Stopped):
        next(generate(DoubleSet(6), Grade.EASY, 1, Control(0)))


def test_a_unique_grid_beyond_the_steps_is_graded_search():
    (document,) = solvers.read("6:33214126504303044162452436316314405306560152061105255622")
    grid = grid_of(document.puzzle)
    position = GridPosition(grid, Control())
    reason(position, Grade.EXTREME)
    explanation = explaining.explain(grid, Control())
    assert position.alive and explanation.grade == "search"
    placed = frozenset(each.cells for step in explanation.steps for each in step.placed)
    assert {placed} == brute.solutions(grid)


def test_the_words_of_the_easy_steps():
    (document,) = solvers.read("0 0 1\n1 1 0")
    first = engine.explain(document.puzzle, Control()).steps[0]
    assert first.sentence == "0-0 has one place left: r1c1–r1c2."
    assert first.cells == ((0, 0), (0, 1)) == first.placed[0].cells


@pytest.mark.parametrize("grade", [Grade.MEDIUM, Grade.EXTREME])
def test_a_trial_names_each_missing_domino_that_closes_a_side(grade):
    named = 0
    for seed in range(12):
        puzzle = made(5, grade, seed)
        pips, laid, crossed = grid_of(puzzle).pips, [], set()
        for step in engine.explain(puzzle, Control()).steps:
            for beat in step.trial:
                if not re.search("cuts off|no partner", beat.sentence):
                    continue
                down = [*laid, *beat.supposed]
                taken = {cell for each in down for cell in each.cells}.union(beat.cells)
                sides = {side for cell in beat.cells for side in slots_around(cell)} - crossed
                for side in (s for s in sides if set(s) - taken and set(s) <= pips.keys()):
                    high, low = sorted(map(pips.get, side), reverse=True)
                    assert (high, low) in {each.domino for each in down}
                    assert re.search(f"{high}-{low}[^.]* not in the tray", beat.sentence)
                    named += 1
            laid += step.placed
            crossed.update(each.cells for each in step.barred)
    assert named


def test_hints_lead_to_the_solution_in_as_many_steps_as_the_grade_says():
    puzzle, laid, marks, hints = made(5, Grade.HARD), (), Marks(), 0
    while step := engine.hint(FAMILY.with_marks(puzzle, laid, marks), laid, Control()):
        assert bool(step.placed) != bool(step.barred)
        assert not {each.cells for each in step.barred}.intersection(marks.not_here)
        laid, marks, hints = laid + step.placed, FAMILY.pencilled(marks, step), hints + 1
    assert {frozenset(each.cells for each in laid)} == brute.solutions(grid_of(puzzle))
    assert hints == len(engine.explain(puzzle, Control()).steps)


@pytest.mark.parametrize(
    ("name", "grade"),
    [
        ("20-first-grid", "easy"),
        ("21-courtyard", "medium"),
        ("22-hard-grid", "hard"),
        ("23-extreme-grid", "extreme"),
        ("24-almost-unique", None),
    ],
)
def test_the_examples_have_the_grades_that_they_state(name, grade):
    example = files("workbench.resources") / "examples" / "dominoes" / f"{name}.puzzle"
    (document,) = solvers.read(example.read_bytes())
    assert engine.explain(document.puzzle, Control()).grade == grade
