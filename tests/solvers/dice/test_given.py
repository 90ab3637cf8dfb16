import random

import pytest
from hypothesis import given as for_all
from hypothesis import settings
from hypothesis import strategies as st
from msgspec.structs import replace

from solvers import solving
from solvers.core.control import Control
from solvers.core.errors import PuzzleError
from solvers.dice.family import FAMILY
from solvers.dice.model import MAX_NUMBER, ORDINARY, TURNS, Die, Goal
from tests.seeds import seeds
from tests.solvers.dice import brute
from tests.solvers.dice.brute import box, given

HANGING = {"glued": True, "table": False}


@pytest.mark.parametrize(
    ("side", "rules", "pips"),
    [
        (2, {"goal": Goal.FEWEST}, 36),
        (3, {"goal": Goal.FEWEST}, 69),
        (3, {"goal": Goal.FEWEST, **HANGING}, 90),
        (3, HANGING, 288),
        (3, {"matching": True, **HANGING}, 189),
    ],
)
def test_known_cubes(side, rules, pips):
    outcome = solving.solve(given(box(side, side, side), **rules))
    assert (outcome.status, outcome.answer) == ("solved", pips)


def test_a_large_matching_shape_is_proven_too():
    # With the table gone, each of the 39 lines of an odd box shows 7 at its two ends.
    outcome = solving.solve(given(box(5, 3, 3), matching=True, **HANGING))
    assert (outcome.status, outcome.answer) == ("solved", 39 * 7)


def test_a_column_shows_14n_plus_1_to_6():
    for high in (1, 2, 3):
        possible = [
            target
            for target in range(60)
            if solving.solve(given(box(1, 1, high), goal=Goal.EXACTLY, target=target)).solutions
        ]
        assert possible == list(range(14 * high + 1, 14 * high + 7))
    outcome = solving.solve(given(box(1, 1, 2), goal=Goal.EXACTLY, target=38))
    assert outcome.status == "impossible"
    assert outcome.message == "This shape never shows exactly 38 pips: it shows from 29 to 34."


@st.composite
def small_shapes(draw):
    matching = draw(st.booleans())
    shapes = [box(1, 1, 2), ((0, 0, 0), (0, 0, 1), (1, 0, 1)), box(3, 1, 1)]
    spots = draw(st.sampled_from(shapes + matching * [box(2, 1, 2), box(2, 2, 1)]))
    pins = draw(st.lists(st.sampled_from(spots), min_size=len(spots) > 2, max_size=2, unique=True))
    return given(
        spots,
        glued=True,
        table=draw(st.booleans()),
        matching=matching,
        numbers=draw(st.just(ORDINARY) | st.tuples(*[st.integers(0, 9)] * 6)),
        pinned=tuple(Die(spot, *draw(st.sampled_from([*TURNS]))) for spot in pins),
    )


@settings(max_examples=40)
@for_all(small_shapes(), st.integers(-1, 12))
def test_every_goal_agrees_with_an_exhaustive_search(document, above):
    assert_every_goal_agrees(document, above)


@pytest.mark.parametrize("seed", seeds("DICE_NUMBER_SEEDS", 30))
def test_the_largest_numbers_on_dice(seed):
    rng = random.Random(seed)
    spots = rng.choice([box(1, 1, 2), box(3, 1, 1), box(2, 1, 2), box(2, 2, 1)])
    pool = [MAX_NUMBER, *rng.sample(range(MAX_NUMBER), rng.randint(1, 8))]
    pins = rng.sample(spots, rng.randint(len(spots) > 2, len(spots) - 1))
    document = given(
        spots,
        glued=True,
        table=rng.random() < 0.5,
        matching=len(spots) > 3 or rng.random() < 0.7,
        numbers=tuple(rng.choices(pool, k=6)),
        pinned=tuple(Die(spot, *rng.choice([*TURNS])) for spot in pins),
    )
    totals = sorted(brute.totals(document.puzzle)) or [0]
    assert_every_goal_agrees(document, rng.choice(totals) - totals[0] + rng.choice([0, 0, 1]))


def assert_every_goal_agrees(document, above):
    totals = brute.totals(document.puzzle)
    target = max(0, min(totals, default=20) + above)
    for goal, expected in (
        (Goal.MOST, max(totals, default=None)),
        (Goal.FEWEST, min(totals, default=None)),
        (Goal.EXACTLY, target if target in totals else None),
    ):
        puzzle = replace(document.puzzle, goal=goal, target=target)
        outcome = solving.solve(replace(document, puzzle=puzzle))
        assert outcome.answer == expected
        assert outcome.status == ("impossible" if expected is None else "solved")


@settings(max_examples=25)
@for_all(small_shapes(), st.sampled_from([*TURNS]))
def test_completion_keeps_the_best_total(document, turn):
    puzzle, best = document.puzzle, solving.solve(document)
    for die in best.solutions[0][:1] if best.solutions else ():
        laid = (Die(die.at, *turn),)
        possible = best.answer in brute.totals(replace(puzzle, pinned=puzzle.pinned + laid))
        solution = FAMILY.complete(puzzle, laid, best, Control())
        assert (solution is not None) == possible
        assert solution is None or solution[:1] == laid


@pytest.mark.parametrize(
    ("document", "reason"),
    [
        (given([]), "no dice yet"),
        (given([(0, 0, 0), (1, 0, 1)]), "column 2, row 1, layer 2 is floating"),
        (given([(0, 0, 0), (2, 0, 0)], **HANGING), "join it to the others"),
        (given([(0, 0, 0)], goal=Goal.EXACTLY), "X is not given"),
    ],
)
def test_an_unfinished_shape_opens_and_solve_names_what_is_missing(document, reason):
    FAMILY.validate(document)
    with pytest.raises(PuzzleError, match=reason):
        solving.solve(document)
