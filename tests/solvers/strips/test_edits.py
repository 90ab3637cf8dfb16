import random
from contextlib import suppress

import pytest
from msgspec.structs import replace

from solvers import solving
from solvers.core.checks import Verdict
from solvers.core.errors import PuzzleError
from solvers.formats import puzzle_file
from solvers.strips import edits, moves
from solvers.strips.family import FAMILY
from solvers.strips.model import Largest, Number, Picture, Placement
from tests.solvers.strips.samples import FIVE, FORTY_SEVEN, document

A, B, FLAT = Placement(0, 0, 0, True), Placement(1, 0, 6, True, True), Placement(2, 3, 1)


def laid(*placements):
    return replace(document(FORTY_SEVEN), arrangement=placements)


def test_placements_follow_their_strips_through_design_edits():
    start = moves.toggle_pin(laid(A, B), 0)
    moved = edits.reorder(start, 0, 2)
    assert moved.puzzle.strips[:3] == ("XXXXX", ".X.XX", "XXX..")
    assert (moved.puzzle.pins[0].strip, moved.arrangement[0].strip) == (2, 0)
    assert edits.duplicate(start, 0).arrangement == (replace(B, strip=2),)
    fewer = edits.delete(start, 0)
    assert (fewer.puzzle.pins, fewer.arrangement) == ((), (replace(B, strip=0),))


def test_the_board_follows_the_digits_and_blank_strips_go_first():
    longer = edits.add(edits.set_digits(document(FIVE), 2), ["X...."])
    assert len(longer.puzzle.strips) == 8
    assert edits.set_digits(longer, 2).puzzle.strips[-1] == "X...."
    assert edits.set_digits(laid(A, B), 1).arrangement == (A,)
    with pytest.raises(PuzzleError, match="at most 47 strips"):
        edits.duplicate(edits.set_digits(longer, 12), 0)


def test_pasting_replaces_blank_strips_and_adds_to_others():
    pasted = edits.paste(FAMILY.new(), FIVE.split())
    assert pasted == document(FIVE)
    assert edits.paste(pasted, ["XXXXX"]) == document(FIVE + " XXXXX")


def test_a_painted_picture_can_be_cut_into_strips_that_make_it():
    start = edits.set_goal(FAMILY.new(), edits.picture_of_board(FAMILY.new()))
    painted = edits.paint_picture(edits.set_picture_width(start, 6), [(0, 0), (4, 5)], True)
    assert painted.puzzle.goal.rows == ("X.....", *["......"] * 3, ".....X")
    assert solving.solve(edits.cut_picture(painted, (1,), 3)).status == "solved"


def test_dropping_on_a_strip_swaps():
    swapped = moves.lay(laid(A, FLAT), replace(FLAT, strip=0))
    assert set(swapped.arrangement) == {replace(A, strip=2), replace(FLAT, strip=0)}
    assert moves.lay(laid(A), replace(A, strip=4)).arrangement == (replace(A, strip=4),)


@pytest.mark.parametrize(
    ("start", "placement", "words"),
    [
        (laid(A, FLAT), Placement(3, 3, 0), "overlap 2 other strips"),
        (laid(), Placement(3, 3, 3), "over the edge"),
        (document(FIVE), Placement(0, 0, 0), "only 3 wide: turn the strip upright"),
        (moves.toggle_pin(laid(A), 0), Placement(3, 3, 0), "A pinned strip is in the way"),
        (moves.toggle_pin(laid(A), 0), Placement(0, 3, 1), "unpin it first"),
    ],
)
def test_an_illegal_move_says_why(start, placement, words):
    with pytest.raises(PuzzleError, match=words):
        moves.lay(start, placement)


def test_unpinning_all_mends_pins_from_a_file():
    broken = document(FORTY_SEVEN, pins=(A, Placement(1, 0, 0), Placement(2, 1, 5)))
    assert moves.unpin_all(broken) == laid(A)


def test_whatever_edits_make_can_be_saved_and_never_overlaps():
    chance, now = random.Random(1), document(FORTY_SEVEN)
    goals = [Largest(), Number(5), Number(123), Picture(("X.X.XX",) * 5)]
    for _ in range(600):
        strip = chance.randrange(len(now.puzzle.strips))
        upright = chance.random() < 0.5
        place = Placement(
            strip, 0 if upright else chance.randrange(5), chance.randrange(8), upright
        )
        edit, *arguments = chance.choice(
            [
                *[(moves.lay, place)] * 6,
                (moves.toggle_pin, strip),
                (moves.take_back, strip),
                (edits.duplicate, strip),
                (edits.reorder, strip, chance.randrange(9)),
                (edits.set_digits, chance.randint(1, 3)),
                (edits.set_goal, chance.choice(goals)),
                (edits.paint, [(strip, 2)], upright),
            ]
        )
        with suppress(PuzzleError):
            now = edit(now, *arguments)
        assert puzzle_file.loads(puzzle_file.dumps(now)) == now
        assert solving.check(now)[0].verdict is not Verdict.BROKEN
