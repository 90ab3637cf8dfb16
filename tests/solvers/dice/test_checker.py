import pytest
from hypothesis import given as for_all
from hypothesis import strategies as st
from msgspec.structs import replace

from solvers.core.checks import Verdict
from solvers.core.errors import PuzzleError
from solvers.dice.family import FAMILY
from solvers.dice.model import FACE_NAMES, TURNS, Die, Goal
from solvers.dice.pip_count import count_pips
from tests.solvers.dice import brute
from tests.solvers.dice.brute import box, given, stack


def upright(*spots):
    return tuple(Die(spot, 1, 2) for spot in spots)


def test_the_turns_are_the_rotations_of_the_standard_die():
    turns = [dict(zip(FACE_NAMES, sides, strict=True)) for sides in TURNS.values()]
    assert len(turns) == 24
    assert all(die in turns for die in brute.ROTATIONS)
    assert brute.STANDARD | {"east": 4, "west": 3} not in turns


@for_all(
    st.lists(
        st.tuples(st.sampled_from(box(2, 2, 1)), st.sampled_from([*TURNS]), st.integers(1, 20)),
        max_size=10,
    )
)
def test_counting_by_bands_equals_counting_die_by_die(columns):
    heights, dice = {}, []
    for (x, y, _), turn, repeat in columns:
        dice.append(Die((x, y, heights.get((x, y), 0)), *turn, repeat))
        heights[x, y] = dice[-1].at[2] + repeat
    counts = count_pips(stack("tower", 500).puzzle, tuple(dice))
    assert (counts.faces, counts.pips) == brute.shown(dice)
    assert counts.pips + counts.hidden_pips == 21 * sum(heights.values())


def test_faces_in_a_hollow_count():
    spots = [spot for spot in box(3, 3, 3) if spot != (1, 1, 1)]
    assert count_pips(given(spots, glued=True).puzzle, upright(*spots)).faces == 45 + 6


@pytest.mark.parametrize(
    ("document", "dice", "sentence", "culprits"),
    [
        (stack("free", 1), upright((0, 0, 0), (0, 0, 1)), "Use one die", [(0, 0, 1)]),
        (stack("free", 2), upright((0, 0, 0), (1, 0, 1)), "Every die rests", [(1, 0, 1)]),
        (stack("tower", 3), upright(*box(3, 1, 1)), "The base", [(2, 0, 0)]),
        (given(box(2, 1, 1), matching=True), upright(*box(2, 1, 1)), "Touching", box(2, 1, 1)),
        (given(box(1, 1, 1), goal=Goal.EXACTLY, target=20), upright((0, 0, 0)), "Show exactly", []),
    ],
)
def test_each_rule_can_be_broken(document, dice, sentence, culprits):
    (broken,) = [c for c in FAMILY.check(document.puzzle, dice) if c.verdict is Verdict.BROKEN]
    assert broken.sentence.startswith(sentence)
    assert broken.culprits == tuple(culprits)


def test_a_partial_board_leaves_the_rules_open():
    checks = FAMILY.check(stack("tower", 7).puzzle, upright((5, 5, 0)))
    assert {check.verdict for check in checks} == {Verdict.OPEN}


@pytest.mark.parametrize(
    ("document", "dice", "reason"),
    [
        (stack("tower", 0), (), "from 1 to 10\\^18"),
        (stack("tower", 10**18 + 1), (), "from 1 to 10\\^18"),
        (stack("tower", 5, -1), (), "target X"),
        (stack("tower", 9), (Die((0, 0, 0), 1, 2, 5), Die((0, 0, 4), 1, 2)), "overlap at column 1"),
        (stack("tower", 5), (Die((0, 0, 0), 1, 6),), "cannot lie that way"),
        (stack("tower", 5), upright((0, 0, -1)), "below the table"),
        (stack("free", 5), upright((5000, 0, 0)), "off the table"),
        (stack("free", 5), (Die((0, 0, 0), 1, 2, 5),), "only a tower"),
        (given(box(11, 10, 10)), (), "at most 1,000 dice"),
        (given([(0, 0, 0), (0, 0, 0)]), (), "overlap"),
        (given([(0, 0, 0)]), upright((1, 0, 0)), "outside the shape"),
        (given([(0, 0, 0)], table=False), (), "glued"),
        (given([(0, 0, 0)], numbers=(1, 2, 3, 4, 5, 100)), (), "0 to 99"),
    ],
)
def test_documents_that_cannot_be_opened(document, dice, reason):
    with pytest.raises(PuzzleError, match=reason):
        FAMILY.validate(replace(document, arrangement=dice))
