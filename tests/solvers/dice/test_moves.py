import random

import pytest
from msgspec.structs import replace

from solvers import solving
from solvers.core.errors import PuzzleError
from solvers.dice import tipping
from solvers.dice.editing import edits, moves
from solvers.dice.family import FAMILY
from solvers.dice.model import EAST, NORTH, SOUTH, TURNS, WEST, Die, Shape
from solvers.dice.pip_count import count_pips
from solvers.formats import puzzle_file
from tests.solvers.dice.brute import box, given, stack


def solved(document):
    return replace(document, arrangement=solving.solve(document).solutions[0])


def test_tipping_and_spinning_move_the_sides_as_on_a_real_die():
    assert [tipping.tipped((1, 2), face) for face in (NORTH, SOUTH, EAST, WEST)] == [
        (2, 6),
        (5, 1),
        (4, 2),
        (3, 2),
    ]
    assert tipping.spun((1, 2)) == (1, 3)
    assert {tipping.next_turn((1, 2), step) for step in range(24)} == set(TURNS)


def test_taking_a_die_lets_those_above_settle():
    dice = (Die((0, 0, 0), 1, 2), Die((0, 0, 1), 2, 3), Die((0, 0, 2), 3, 1))
    settled = (Die((0, 0, 0), 2, 3), Die((0, 0, 1), 3, 1))
    assert moves.take(replace(stack("free", 3), arrangement=dice), (0, 0, 0)).arrangement == settled
    shape = replace(given(box(1, 1, 3), pinned=dice[2:]), arrangement=dice[:2])
    after = moves.take(shape, (0, 0, 0), shaping=True)
    assert (after.arrangement + after.puzzle.pinned, after.puzzle.spots) == (settled, box(1, 1, 2))
    assert moves.take(shape, (0, 0, 0)).puzzle == shape.puzzle


def test_a_glued_die_stays_up_while_anything_holds_it():
    arch = given([(0, 0, 0), (0, 0, 1), (1, 0, 1), (1, 0, 0)], glued=True)
    once = moves.take(arch, (0, 0, 0), shaping=True)
    assert (0, 0, 1) in once.puzzle.spots
    assert set(moves.take(once, (1, 0, 0), shaping=True).puzzle.spots) == set(box(2, 1, 1))
    assert set(edits.set_glued(once, False).puzzle.spots) == {(0, 0, 0), (1, 0, 0), (1, 0, 1)}


def test_one_die_of_a_tall_tower_can_be_turned_or_taken():
    tower = solved(stack("tower", 10**12))
    turned = moves.turn_die(tower, (0, 0, 500), (6, 3))
    assert moves.die_at(turned, (0, 0, 500)).turn == (6, 3)
    assert moves.die_at(turned, (0, 0, 501)).turn == moves.die_at(tower, (0, 0, 501)).turn
    assert count_pips(tower.puzzle, turned.arrangement).pips == 11 * 10**12 + 16 - 11 + 3 + 5
    assert moves.dice_left(moves.take(tower, (0, 0, 0))) == 1


@pytest.mark.parametrize(
    ("document", "spot", "reason"),
    [
        (stack("free", 2), (0, 0, 1), "float"),
        (solved(stack("free", 1)), (0, 0, 0), "already"),
        (solved(stack("free", 1)), (0, 0, 1), "tray is empty"),
        (solved(stack("tower", 4)), (2, 0, 0), "2×2"),
        (given(box(1, 1, 1)), (1, 0, 0), "outside the shape"),
    ],
)
def test_an_illegal_drop_says_why(document, spot, reason):
    with pytest.raises(PuzzleError, match=reason):
        moves.add(document, Die(spot, 1, 2))


def test_sizes_above_the_limit_are_refused():
    for edit in (
        lambda: edits.set_box(FAMILY.new(), 10, 10, 11),
        lambda: edits.set_count(stack("free", 5), 1001),
        lambda: edits.set_shape(stack("tower", 1001), Shape.FREE),
        lambda: edits.set_shape(solved(stack("tower", 10**9)), Shape.GIVEN),
        lambda: moves.add(given(box(10, 10, 10)), Die((10, 0, 0), 1, 2), shaping=True),
    ):
        with pytest.raises(PuzzleError, match="at most 1,000 dice"):
            edit()


def test_random_edits_give_documents_that_save_and_reopen():
    rng, document, done = random.Random(5), FAMILY.new(), 0
    for _ in range(1500):
        here, there = (tuple(rng.randrange(-1 + axis // 2, 2) for axis in range(3)) for _ in "ab")
        die, flag = Die(there, *rng.choice([*TURNS])), rng.random() < 0.6
        edit, *arguments = rng.choice(
            [
                *[(moves.add, die, flag)] * 6,
                (moves.take, here, flag),
                (moves.move, here, die, flag),
                (moves.turn_die, here, die.turn, flag),
                (moves.toggle_pin, here),
                (edits.set_shape, rng.choice([*Shape])),
                (edits.set_count, rng.randrange(12)),
                (edits.set_glued, flag),
                (edits.set_table, flag),
            ]
        )
        try:
            document = edit(document, *arguments)
        except PuzzleError:
            continue
        done += 1
        assert puzzle_file.loads(puzzle_file.dumps(document)) == document
        if document.puzzle.table:
            assert not solving.check(document)[1].culprits
    assert done > 300
