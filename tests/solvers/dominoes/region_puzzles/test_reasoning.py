from itertools import islice

import pytest
from msgspec.structs import replace

from solvers import solving
from solvers.core.control import Control
from solvers.dominoes import moves
from solvers.dominoes.board import board_of
from solvers.dominoes.cards import FlatCount
from solvers.dominoes.model import document_of
from solvers.dominoes.region_puzzles.clues import clues_of
from solvers.dominoes.region_puzzles.moves import DIRECT_KINDS
from solvers.dominoes.region_puzzles.position import Ground, RegionPosition
from solvers.dominoes.region_puzzles.trials import TRIAL
from solvers.hints import Coach
from tests.seeds import seeds
from tests.solvers.dominoes import brute
from tests.solvers.dominoes.region_puzzles.samples import random_puzzle
from tests.solvers.dominoes.samples import example

KINDS = (*DIRECT_KINDS, TRIAL)


def every_solution(puzzle):
    rules = puzzle.rules
    return [
        each for each in brute.layouts(puzzle) if all(brute.obeys(puzzle, r, each) for r in rules)
    ]


def deductions(position):
    """All that any kind of step finds, at each moment: not only the ones that would be chosen."""
    while position.open:
        found = [
            (kind, deduction)
            for kind in KINDS
            for subject in islice(kind.subjects(position), 25)
            if (deduction := kind.find(position, subject))
        ]
        if not found:
            return
        yield from found
        position.take(found[0][1])


def judged(seed):
    """The kinds of step that were met, each having been compared with every solution."""
    puzzle = random_puzzle(seed)
    board, solutions = board_of(puzzle), every_solution(puzzle)
    ground, kinds = Ground(board, Control()), set()
    used = set().union(*solutions)
    position = RegionPosition(ground, clues_of(board))
    for kind, deduction in deductions(position) if solutions else ():
        kinds.add(kind)
        sentence = deduction.tell()
        assert sentence.endswith(".")
        gone = (deduction.barred | deduction.crossed) & position.alive
        assert used.isdisjoint(position.placements(gone)), sentence
        for cell, kept in deduction.narrowed:
            assert all(kept >> brute.shown(s)[board.cells[cell]] & 1 for s in solutions), sentence
        if deduction.laid is not None:
            assert all(ground.options[deduction.laid] in each for each in solutions), sentence
    return kinds


@pytest.mark.parametrize("batch", seeds("REGION_SEEDS", 4))
def test_every_step_is_true_of_every_solution(batch):
    kinds = set().union(*map(judged, range(25 * batch, 25 * batch + 25)))
    assert len(kinds) >= len(KINDS) - 1


@pytest.mark.parametrize("seed", range(40))
def test_an_explanation_has_a_grade_only_if_it_reaches_the_one_solution(seed):
    puzzle = random_puzzle(seed)
    solutions, explanation = every_solution(puzzle), solving.explain(document_of(puzzle))
    placed = {each for step in explanation.steps for each in step.placed}
    assert all(placed <= each for each in solutions)
    for cell, pips in (note for step in explanation.steps for note in step.notes):
        assert all(brute.shown(each)[cell] in pips for each in solutions)
    if explanation.grade:
        assert solutions == [placed.union(puzzle.pins)]
    elif len(solutions) != 1:
        assert ("several" if solutions else "no solution") in explanation.message


def test_hints_give_reasons_all_the_way():
    document = example("stepping-stones")
    for _ in document.puzzle.set.pieces:
        coach = Coach(document, Control())
        step = coach.next_step(coach.finish())
        assert not step.sentence.startswith("Try")
        document = replace(document, arrangement=document.arrangement + step.placed)
    assert [set(document.arrangement)] == every_solution(document.puzzle)


def test_a_puzzle_with_another_kind_of_rule_is_not_explained():
    puzzle = example("stepping-stones").puzzle
    assert (
        solving.explain(document_of(replace(puzzle, rules=(*puzzle.rules, FlatCount(2))))) is None
    )


@pytest.mark.parametrize("seed", range(15))
def test_the_places_of_a_domino_keep_every_solution(seed):
    document = document_of(random_puzzle(seed))
    for placement in set().union(*every_solution(document.puzzle)) - set(document.puzzle.pins):
        assert placement in moves.within_rules(
            document, moves.places_for(document, placement.domino)
        )


def test_the_places_of_a_domino_obey_the_rules():
    document = example("stepping-stones")
    fitting = moves.places_for(document, (6, 6))
    three = next(each for each in clues_of(board_of(document.puzzle)) if each.high == 3)
    assert any(set(each.cells) & set(three.cells) for each in fitting)
    assert not any(
        set(each.cells) & set(three.cells) for each in moves.within_rules(document, fitting)
    )
    assert moves.within_rules(document, fitting * 1000) is None
