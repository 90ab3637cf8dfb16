import pytest

from solvers import solving
from solvers.core.control import Control
from solvers.strips import making
from solvers.strips.digits import rows_of
from solvers.strips.model import Number
from tests.solvers.strips import brute


@pytest.mark.parametrize("width", [1, 4, 5, 11, 15])
def test_the_numbered_cuts_are_the_tilings(width):
    cuts = [making.nth_cut(width, index) for index in range(making.cut_count(width))]
    blocks = [
        tuple(sorted(cells[0][1] for cells in tiling if cells[-1][0] == 0))
        for tiling in brute.tilings(width)
    ]
    assert sorted(cuts) == sorted(blocks) == sorted(making._cuts_at_random(width, 7))


@pytest.mark.parametrize("number", [0, 2, 5, 12, 25, 47, 60, 88])
def test_offers_agree_with_brute_force(number):
    rows = brute.picture(number)
    sets = [brute.cut(rows, tiling) for tiling in brute.tilings(len(rows[0]))]
    found = making.find_cuts(str(number), 1, Control(), most=9)
    assert found.beaten == all(brute.largest(strips) > number for strips in sets)
    assert not found.gave_up
    for offer in found.offers:
        made = list(brute.numbers(making.puzzle_of(offer, 3).puzzle.strips))
        assert int(offer.rival or number) == made[0]
        assert offer.only == (made == [number])


def test_1984_is_the_largest_and_the_seed_fixes_the_strips():
    first, again, other = (
        making.puzzle_of(making.find_cuts("1984", seed, Control()).offers[0], seed)
        for seed in (1, 1, 2)
    )
    assert first == again != other
    assert solving.solve(first).answer == solving.solve(other).answer == 1984


def test_2026_is_always_beaten_so_it_becomes_the_goal():
    found = making.find_cuts("2026", 1, Control())
    (offer,) = found.offers
    made = making.puzzle_of(offer, 1)
    assert "every one of its 34 cuts" in found.summary
    assert made.puzzle.goal == Number(2026)
    assert brute.layouts(made.puzzle.strips, brute.picture(offer.rival))
    assert int(offer.rival) > solving.solve(made).answer == 2026


def test_giving_up_says_none_found():
    class Impatient(Control):
        def report(self, progress, fraction=None):
            if progress.startswith("Tried 3 "):
                self.stop()

        def within(self, seconds):
            return self

    found = making.find_cuts("2026", 1, Impatient())
    assert found.gave_up
    assert found.summary.startswith("None found: 2026 is beaten under each of the 3 cuts tried")


def test_cutting_by_hand():
    assert making.toggled((), 3, 1) == ()
    assert making.toggled((), 7, 6) == (2,)
    assert making.toggled((2,), 7, 4) == ()
    assert making.toggled((2,), 11, 0) == (0,)
    assert making.toggled((0,), 11, 5) == (0, 5)
    assert making.strips_of(rows_of("47"), (1,))[:3] == ("XXX..", ".X.XX", ".X...")
    assert making.judge("47", (1,), Control()).rival is None
    assert making.judge("47", (), Control()).rival == "74"
