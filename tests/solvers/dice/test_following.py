"""Formulas and annotations go with the dice that move or settle."""

from random import Random

import pytest
from msgspec.structs import replace

import solvers
from solvers.core.annotations import Annotation
from solvers.dice.editing import edits, moves
from solvers.dice.family import FAMILY
from solvers.dice.model import DicePuzzle, Die, Given, Goal, Shape, document_of
from solvers.rules.cards.formulas import Ask
from tests.seeds import seeds

COLUMN = ((0, 0, 0), (0, 0, 1), (0, 0, 2))


def ring(*spots):
    return Annotation("ring", tuple((*spot, "south") for spot in spots))


def teaser(text, spots=COLUMN, asked=(0, 0, 1), **fields):
    """Only the asked die shows 6 to the south, and so 1 to the north."""
    shown = tuple(Given(spot, "south", 6 if spot == asked else 2) for spot in spots)
    puzzle = DicePuzzle(
        shape=Shape.GIVEN, goal=Goal.NONE, spots=spots, shown=shown, rules=(Ask(text),), **fields
    )
    return replace(document_of(puzzle), annotations=(ring(asked),))


def assert_still_on_the_six(document):
    (six,) = (given.at for given in document.puzzle.shown if given.value == 6)
    assert document.annotations == (ring(six),)
    assert solvers.solve(document).answer == 1


@pytest.mark.parametrize("text", ["die(1,1,2)[4]", "die(1, 1, 1 + 1)[4]", "north[2]"])
@pytest.mark.parametrize("taken", [(0, 0, 0), (0, 0, 2)])
def test_a_die_that_settles_keeps_its_formula_and_its_ring(text, taken):
    assert_still_on_the_six(teaser(text))
    assert_still_on_the_six(moves.take(teaser(text), taken, shaping=True))


def test_so_does_one_that_falls_when_the_glue_goes():
    document = teaser("die(2,1,2)[4]", (*COLUMN, (1, 0, 1)), (1, 0, 1), glued=True)
    fallen = edits.set_glued(document, False)
    assert fallen.puzzle.rules == (Ask("die(2, 1, 1)[4]"),)
    assert_still_on_the_six(fallen)


@pytest.mark.parametrize("seed", seeds("MOTION_SEEDS", 15))
def test_random_moves_never_change_the_answer(seed):
    rng, document = Random(seed), teaser("die(1,1,2)[4]")
    for _ in range(6):
        source = rng.choice(document.puzzle.spots)
        x, y = rng.randint(-1, 1), rng.randint(0, 1)
        others = [spot for spot in document.puzzle.spots if spot != source and spot[:2] == (x, y)]
        document = moves.move(document, source, Die((x, y, len(others)), 1, 2), shaping=True)
        assert_still_on_the_six(document)


def test_a_formula_about_a_deleted_die_is_named_and_goes_to_no_other():
    taken = moves.take(teaser("die(1,1,2)[4]"), (0, 0, 1), shaping=True)
    assert "“What is die(1, 1, 3)[4]?” is not ready" in FAMILY.fault(taken.puzzle)
    assert taken.annotations == ()


def test_annotations_follow_the_dice_of_a_tower():
    (tower,) = solvers.read("N = 3")
    dice = tuple(Die(spot, 1, 2) for spot in COLUMN)
    tower = replace(tower, arrangement=dice, annotations=(ring((0, 0, 0), (0, 0, 2)),))
    assert moves.take(tower, (0, 0, 0)).annotations == (ring((0, 0, 1)),)
    moved = moves.move(tower, (0, 0, 0), Die((1, 0, 0), 1, 2))
    assert moved.annotations == (ring((1, 0, 0), (0, 0, 1)),) and moved.puzzle is tower.puzzle
