import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from solvers import solving
from solvers.core.checks import all_hold
from solvers.core.control import Control
from solvers.core.errors import PuzzleError
from solvers.strips import search
from solvers.strips.family import FAMILY
from solvers.strips.model import Number, Picture, Placement, Puzzle, Smallest, document_of
from solvers.strips.moves import placement_on
from solvers.strips.steps import any_number_slots, spot_of
from solvers.strips.walking import finishing, lattice, weighing
from tests.solvers.strips import brute
from tests.solvers.strips.samples import (
    FIVE,
    FORTY_SEVEN,
    ZERO_THREE,
    document,
    known_cases,
    puzzle,
    random_set,
)


@st.composite
def pinned_puzzles(draw, most_digits=2):
    """Strips cut from digits, sometimes spoiled, with pins that are mostly where they came from."""
    digits = draw(st.integers(1, most_digits))
    rows = brute.picture(draw(st.text("0123456789", min_size=digits, max_size=digits)))
    tilings = brute.tilings(4 * digits - 1)
    tiling = draw(st.sampled_from(tilings))
    strips = brute.cut(rows, tiling)
    if draw(st.integers(0, 5)) == 0:
        strips[draw(st.integers(0, len(strips) - 1))] = draw(st.text("X.", min_size=5, max_size=5))
    if draw(st.integers(0, 4)) == 0:
        tiling = draw(st.sampled_from(tilings))
    pinned = draw(st.sets(st.integers(0, len(strips) - 1), max_size=2))
    turns = [draw(st.sampled_from((1, -1))) for _ in strips]
    pins = tuple(placement_on(i, tiling[i][:: turns[i]]) for i in pinned)
    return Puzzle(tuple(s[::turn] for s, turn in zip(strips, turns, strict=True)), pins=pins)


def brute_pins(puzzle):
    return [(spot_of(puzzle, pin).squares, tuple(sorted(pin.cells))) for pin in puzzle.pins]


def tiling_of(puzzle, solution):
    return frozenset(tuple(sorted(each.cells)) for each in puzzle.pins + solution)


def test_the_known_cases_give_their_answers_with_placements_that_show_them():
    cases = known_cases()
    assert len(cases) == 114
    for strips, largest in cases:
        outcome = solving.solve(document_of(Puzzle(strips)))
        assert outcome.answer == largest
        if largest == -1:
            assert outcome.status == "impossible"
            continue
        board = [[None] * len(strips) for _ in range(5)]
        for each in FAMILY.placements_json(Puzzle(strips), outcome.solutions[0]):
            for (row, column), square in zip(each["cells"], strips[each["piece"]], strict=True):
                board[row][column] = square
        assert tuple(map("".join, board)) == brute.picture(largest)


@settings(max_examples=120)
@given(pinned_puzzles())
def test_numbers_goals_and_layouts_agree_with_brute_force(puzzle):
    expected = list(brute.numbers(puzzle.strips, brute_pins(puzzle)))
    assert search.numbers(puzzle, Control(), 100) == [str(number) for number in expected]
    smallest = solving.solve(document_of(replace(puzzle, goal=Smallest())))
    assert smallest.answer == min(expected, default=-1)
    outcome = solving.solve(document_of(puzzle), limit=99)
    assert outcome.answer == max(expected, default=-1)
    tilings = (
        brute.layouts(puzzle.strips, brute.picture(expected[0]), brute_pins(puzzle))
        if expected
        else []
    )
    assert (outcome.count, outcome.count_exact) == (len(tilings), True)
    assert {tiling_of(puzzle, each) for each in outcome.solutions} == set(map(frozenset, tilings))


@settings(max_examples=10)
@given(pinned_puzzles(most_digits=3).filter(lambda puzzle: puzzle.digits == 3))
def test_three_digits_and_their_pages_agree_with_brute_force(puzzle):
    expected = [str(number) for number in brute.numbers(puzzle.strips, brute_pins(puzzle))]
    paged = []
    while page := search.numbers(puzzle, Control(), 2, paged[-1] if paged else ""):
        paged += page
    assert paged == expected
    numbers = lattice.Lattice(puzzle, any_number_slots(3), Control())
    for place, number in enumerate(expected):
        assert numbers.any_above(number) in (expected[:place] or [None])


@given(st.data())
def test_pictures_and_their_overlay_agree_with_brute_force(data):
    width = data.draw(st.integers(1, 11))
    row = st.sampled_from(["." * width, "X" * width, ("X." * width)[:width]])
    rows = tuple(data.draw(row | st.text("X.", min_size=width, max_size=width)) for _ in range(5))
    if data.draw(st.booleans()):
        rows = tuple("".join("X."[(r + c) % 2] for c in range(width)) for r in range(5))
    strips = brute.cut(rows, data.draw(st.sampled_from(brute.tilings(width))))
    analysis = solving.analyse(document_of(Puzzle(tuple(strips), Picture(rows))), Control())
    tilings = [set(tiling) for tiling in brute.layouts(strips, rows)]
    always, sometimes = (
        {tuple(sorted(each.cells)) for each in placements}
        for placements in (analysis.always, analysis.sometimes)
    )
    assert (analysis.outcome.count, analysis.complete) == (len(tilings), True)
    assert always == set.intersection(*tilings)
    assert sometimes == set.union(*tilings) - always


def test_a_count_beyond_listing_is_exact():
    outcome = solving.solve(document("..... " * 47, goal=Picture(("." * 47,) * 5)))
    ways = [1] * 5
    while len(ways) <= 47:
        ways.append(ways[-1] + ways[-5])
    assert (outcome.count, outcome.count_exact) == (ways[47], True)


def test_one_given_number():
    assert solving.solve(document(FIVE, goal=Number(2))).answer == 2
    outcome = solving.solve(document(FIVE, goal=Number(8)))
    assert (outcome.status, outcome.answer) == ("impossible", -1)
    assert "it has 13 black squares, and the strips have 11" in outcome.message


def test_a_lone_zero_is_a_number_but_a_leading_zero_is_not():
    assert solving.solve(document("XXXXX X...X XXXXX")).answer == 0
    outcome = solving.solve(document(ZERO_THREE))
    assert outcome.answer == -1
    assert "can only make 03" in outcome.message


def test_twelve_digits_are_solved_and_forgetting_states_changes_nothing(monkeypatch):
    twelve = document_of(Puzzle(random_set(random.Random(4), 12)))
    assert solving.solve(twelve).answer > 10**11
    six = Puzzle(random_set(random.Random(4), 6))
    numbers = search.numbers(six, Control(), 20)
    monkeypatch.setattr(finishing, "_MOST_STATES", 20)
    assert search.numbers(six, Control(), 20) == numbers != []


def test_totals_that_are_learnt_for_a_hard_set_change_no_answer(monkeypatch):
    chance, learnt, learn = random.Random(8), [], weighing.telling_weights
    small = [random_set(chance, 3, spoiled=n % 3 == 0) for n in range(8)]
    large = [Puzzle(random_set(chance, 7)) for _ in range(4)]
    numbers = [search.numbers(each, Control(), 30) for each in large]

    def noted(*arguments):
        learnt.extend(weights := learn(*arguments))
        return weights

    monkeypatch.setattr(weighing, "telling_weights", noted)
    monkeypatch.setattr(weighing, "_STEPS", 10)
    monkeypatch.setattr(finishing, "_STATES_TO_SHARPEN", (6, 200))
    for strips in small:
        assert solving.solve(document_of(Puzzle(strips))).answer == brute.largest(strips)
    assert [search.numbers(each, Control(), 30) for each in large] == numbers
    assert len(learnt) > 10


def test_a_stopped_search_claims_nothing():
    control = Control()
    control.stop()
    outcome = solving.solve(document(FORTY_SEVEN), control=control)
    assert (outcome.status, outcome.answer, outcome.count) == ("stopped", None, None)


def test_completing_keeps_what_is_laid_and_reaches_the_best():
    five = puzzle(FIVE)
    best = solving.solve(document_of(five))
    begun = (Placement(1, 0, 0, upright=True),)
    solution = FAMILY.complete(five, begun, best, Control())
    assert solution[:1] == begun
    assert FAMILY.sketch(five, solution).startswith("XXX   B C A\nX..")
    assert all_hold(FAMILY.check(five, solution))
    towards_two = (replace(begun[0], reversed=True),)
    assert FAMILY.complete(five, towards_two, best, Control()) is None


@pytest.mark.parametrize(
    ("unready", "words"),
    [
        (document("XXXXX " * 5), "there are 5: add 2 for 2 digits, or remove 2 for 1 digit"),
        (document(""), "there are none: add 3"),
        (document(FIVE, goal=Number(47)), "takes 7 strips, and there are 3: add 4"),
        (document(FIVE, goal=Picture(("X",) * 5)), "takes 1 strip, and there are 3: remove 2"),
        (document(FIVE, pins=(Placement(0, 0, 0),)), "Pinned strip A leaves the board"),
        (
            document(FORTY_SEVEN, pins=(Placement(0, 1, 0), Placement(2, 0, 3, True))),
            "A and C overlap at row 2, column 4",
        ),
    ],
)
def test_an_unready_puzzle_opens_and_solve_names_what_is_wrong(unready, words):
    FAMILY.validate(unready)
    assert not all_hold(solving.check(unready))
    with pytest.raises(PuzzleError, match=words):
        solving.solve(unready)


@pytest.mark.parametrize(
    ("broken", "words"),
    [
        (document("XXXXX " * 48), "at most 47 strips"),
        (document("XXXX"), "Strip A is “XXXX”"),
        (document(FIVE, pins=(Placement(3, 0, 0),)), "not in the list"),
        (document(FIVE, pins=(Placement(0, 0, 10**9),)), "far outside"),
        (document(FIVE, goal=Number(10**12)), "up to 12 digits"),
        (document(FIVE, goal=Picture(("XXX",) * 4 + ("XX",))), "Row 5"),
    ],
)
def test_a_document_that_cannot_be_drawn_is_refused(broken, words):
    with pytest.raises(PuzzleError, match=words):
        FAMILY.validate(broken)
