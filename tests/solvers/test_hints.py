"""Hints with reasons in every family. Each is compared with all the solutions."""

from random import Random

import pytest
from msgspec.structs import replace

import solvers
from solvers.core.control import Control
from solvers.dominoes.model import document_of
from solvers.dominoes.pieces import Placement as Domino
from solvers.families import family_of
from solvers.hints import Coach
from solvers.jigsaws.fitting import Fitting
from solvers.jigsaws.model import Placement
from solvers.strips import model as strips
from tests.solvers.dominoes.region_puzzles.samples import HARD
from tests.solvers.dominoes.samples import random_puzzle
from tests.solvers.jigsaws import brute
from tests.solvers.jigsaws.brute import jigsaw
from workbench import examples

SHAPES = ["##", "###", "## #.", "### #..", "### .#.", "## ##", "##. .##", "#"]


def hints_to_the_end(document):
    """Each hint in turn, with the pieces that were laid before it."""
    while True:
        coach = Coach(document, Control())
        if (step := coach.next_step(coach.finish())) is None:
            return
        yield document.arrangement, step
        document = replace(document, arrangement=document.arrangement + step.placed)


def reason(document, *laid):
    coach = Coach(replace(document, arrangement=laid), Control())
    assert coach.finish() is None
    return coach.why_wrong(coach.misplaced())


def looks(document, pieces):
    """Pieces as they look, since like strips are not told apart."""
    if document.kind != "strips":
        return set(pieces)
    squares = document.puzzle.strips
    return {frozenset(zip(each.cells, squares[each.strip], strict=True)) for each in pieces}


def random_jigsaw(seed):
    chance = Random(seed)
    turning, use_all = chance.choice(["none", "turn", "flip"]), chance.random() < 0.5
    while True:
        board = chance.choice(["#### #### ####", "#### ##.# ####", ".### #### ##.."])
        pieces = chance.choices(SHAPES, k=chance.randint(3, 5))
        document = jigsaw(board, *pieces, turning=turning, use_all=use_all)
        if solutions := list(brute.layouts(document.puzzle)):
            return document, solutions


@pytest.mark.parametrize("seed", range(40))
def test_a_jigsaws_reasons_hold_of_every_solution(seed):
    document, solutions = random_jigsaw(seed)
    family, best = family_of("jigsaws"), solvers.solve(document)
    for laid, step in hints_to_the_end(document):
        left = [each for each in solutions if set(map(brute.as_set, laid)) <= set(each)]
        if not step.sentence.startswith("Try"):
            assert all(brute.as_set(step.placed[0]) in each for each in left), step.in_full
    for _, piece in Fitting(document.puzzle).options(Control()):
        if family.refutation(document.puzzle, (piece,), (piece,), best, Control()):
            assert not any(brute.as_set(piece) in each for each in solutions)


@pytest.mark.parametrize("name", ["forty-seven", "make-2026", "smallest", "two-hearts", "hello"])
def test_the_examples_get_reasons_that_hold_and_never_the_whole_number(name):
    document = examples.example(name)
    outcome = solvers.solve(document, limit=500, count=True)
    assert outcome.count == len(outcome.solutions)
    solutions = [looks(document, each) for each in outcome.solutions]
    reasoned = [each for each in hints_to_the_end(document) if "Try" not in each[1].sentence]
    assert len(reasoned) >= len(outcome.solutions[0]) / 2
    for laid, step in reasoned:
        left = [each for each in solutions if looks(document, laid) <= each]
        assert all(looks(document, step.placed) <= each for each in left), step.in_full
        assert f"begins with {outcome.answer}." not in step.in_full


@pytest.mark.parametrize("seed", range(30))
def test_hints_finish_any_domino_puzzle(seed):
    document = document_of(random_puzzle(seed))
    family = family_of("dominoes")
    if family.fault(document.puzzle) or not solvers.solve(document).solutions:
        return
    coach = Coach(document, Control())
    solution = coach.finish()
    # Near the end there are few ways, so that the simple reasons are reached.
    started = replace(document, arrangement=solution[:-2])
    coach = Coach(started, Control())
    if (step := coach.next_step(solution)) and step.placed:
        laid = replace(started, arrangement=started.arrangement + step.placed)
        assert Coach(laid, Control()).finish()


def test_the_three_simple_reasons_in_words():
    (_, first), *_ = hints_to_the_end(jigsaw("#### ...#", "###", "# #", turning="none"))
    assert first.sentence == "Only piece A can cover row 1, column 1, and in only one way."
    (_, first), *_ = hints_to_the_end(jigsaw("### ##.", "## ##", "#"))
    assert first.sentence in (
        "Piece A has only one place.",
        "Only piece B can cover row 1, column 3, and in only one way.",
    )
    step = reason(jigsaw("#####", "###", "##"), Placement(((0, 1), (0, 2)), "##"))
    assert "If it stays, nothing fills the hole of 1 cell at row 1, column 1" in step.sentence
    assert (0, 0) in step.cells


def test_a_wrong_domino_is_shown_to_break_a_rule_or_to_lead_to_a_contradiction():
    (document,) = solvers.read(HARD)
    broken = reason(document, Domino((6, 4), ((0, 0), (1, 0))))
    assert "the rule “The sum of region A is 2” is broken" in broken.sentence
    later = reason(document, Domino((1, 6), ((1, 0), (1, 1))))
    assert later.trial[0].sentence.startswith("This piece must move") and later.trial[-1].clash
    assert later.trial[-1].sentence.startswith("But now") and not later.supposed


def test_a_strip_that_spoils_the_best_number_is_told_so_without_the_answer():
    document = examples.example("one-digit")
    answer, told = str(solvers.solve(document).answer), []
    for strip in range(3):
        for column in range(3):
            piece = strips.Placement(strip, 0, column, upright=True)
            if Coach(replace(document, arrangement=(piece,)), Control()).finish() is None:
                told.append(reason(document, piece).in_full)
    assert told and not any("only a search" in each or f"be {answer}" in each for each in told)
