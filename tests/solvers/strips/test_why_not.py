import random

import pytest
from msgspec.structs import replace

from solvers import solving
from solvers.core.control import Control
from solvers.strips import checker, edits, reasons, why_not
from solvers.strips.model import Picture, Placement, Puzzle, document_of, shape
from tests.solvers.strips import brute
from tests.solvers.strips.samples import FIVE, FORTY_SEVEN, ZERO_THREE, document, puzzle, random_set


def recoloured(strips, nearest):
    laid = replace(document_of(strips), arrangement=nearest.arrangement)
    return edits.recolour(laid, nearest.squares)


@pytest.mark.parametrize(
    ("strips", "number", "words"),
    [
        (FIVE, "8", "it has 13 black squares, and the strips have 11"),
        (FIVE, "3", "The nearest layout needs 2 squares recoloured"),
        (FIVE, "2", "The strips can show 2."),
        (FIVE, "25", "take 7 strips; there are 3"),
        (ZERO_THREE, "03", "would begin with 0"),
        (ZERO_THREE, "3", "written 03 and would begin with 0"),
    ],
)
def test_the_reason_is_specific(strips, number, words):
    assert words in why_not.why_not(puzzle(strips), number, Control()).message


@pytest.mark.parametrize("seed", range(8))
def test_the_nearest_layout_has_the_fewest_squares_and_recolouring_them_works(seed):
    chance = random.Random(seed)
    strips, number = Puzzle(random_set(chance, 2, spoiled=True)), str(chance.randrange(10, 100))
    nearest = why_not.why_not(strips, number, Control()).nearest
    assert nearest.proven
    assert len(nearest.squares) == brute.fewest_recoloured(strips.strips, brute.picture(number))
    mended = recoloured(strips, nearest)
    assert checker.shown_number(mended.puzzle, mended.arrangement) == number
    pairs = enumerate(zip(strips.strips, mended.puzzle.strips, strict=True))
    assert nearest.strips == tuple(index for index, (old, new) in pairs if old != new)


@pytest.mark.parametrize("strips", ["XXX.. XXXX. X..X.", "..... ..... .....", ZERO_THREE])
def test_an_impossible_set_has_a_nearest_number(strips):
    strips = puzzle(strips)
    reply = why_not.nearest_to_goal(strips, Control())
    costs = {
        str(number): brute.fewest_recoloured(strips.strips, brute.picture(number))
        for number in brute.candidates(strips.strips)
    }
    assert len(reply.nearest.squares) == costs[reply.nearest.number] == min(costs.values())
    assert reply.message.startswith(f"The nearest number is {reply.nearest.number}, with ")


def test_a_pinned_strip_stays_and_may_be_the_one_to_differ():
    pinned = puzzle(FIVE, pins=(Placement(0, 0, 0, True, True),))
    reply = why_not.why_not(pinned, "5", Control())
    assert "pinned strip A has the wrong colour at row 2, column 1" in reply.message
    assert (reply.nearest.strips, reply.nearest.squares) == ((0,), ((1, 0), (3, 0)))


def test_pins_that_leave_a_space_have_no_nearest_layout():
    stuck = document(FORTY_SEVEN, pins=(Placement(2, 0, 0), Placement(3, 1, 1)))
    assert "C and D lie flat and out of line" in solving.solve(stuck).message
    assert "No recolouring would help" in why_not.nearest_to_goal(stuck.puzzle, Control()).message


def test_a_picture_has_a_nearest_layout():
    strips = puzzle("XX... .....", goal=Picture(("X.", "X.", "..", "..", ".X")))
    assert why_not.nearest_to_goal(strips, Control()).nearest.squares == ((4, 1),)


def test_a_search_cut_short_claims_no_nearest(monkeypatch):
    monkeypatch.setattr(why_not, "SECONDS", 0)
    reply = why_not.why_not(puzzle(FIVE), "3", Control())
    assert reply.nearest is None
    assert "cut short" in reply.message


@pytest.mark.parametrize("digits", [1, 2, 3])
def test_a_strip_said_to_fit_nowhere_is_in_no_number(digits):
    tilings = brute.tilings(4 * digits - 1)
    spots = {cells for tiling in tilings for cells in tiling}
    numbers = (str(number).zfill(digits) for number in range(10**digits))
    lines = {line for number in numbers for line in brute.cut(brute.picture(number), spots)}
    assert reasons._shapes_in_numbers(digits) == set(map(shape, lines))
