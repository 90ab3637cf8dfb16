"""A part that is moved, turned or mirrored takes the meaning of its rules and annotations along."""

import re
from random import Random

import pytest
from msgspec.structs import replace

import solvers
from solvers import keys
from solvers.board.edits import paint_cells
from solvers.board.geometry import connected
from solvers.board.model import Region
from solvers.board.motion import CLOCKWISE, LEFT_FOR_RIGHT, STILL, TOP_FOR_BOTTOM, Motion
from solvers.board.selection import moving
from solvers.board.selection.part import Part
from solvers.core.annotations import Annotation, Point
from solvers.core.checks import all_hold
from solvers.dominoes.board import board_of
from solvers.dominoes.cards import FlatCount
from solvers.dominoes.family import FAMILY
from solvers.dominoes.model import document_of
from solvers.dominoes.pieces import ListedSet, Placement
from solvers.rules.cards.comparisons import Comparison
from solvers.rules.cards.conditions import Condition
from solvers.rules.cards.formulas import Ask, Formula
from solvers.rules.groups import Groups
from tests.seeds import seeds
from tests.solvers.dominoes import brute, samples
from tests.solvers.dominoes.random_formulas import Maker
from tests.solvers.dominoes.samples import made
from tests.solvers.dominoes.test_parts import block

TURNS = [STILL, CLOCKWISE, CLOCKWISE.then(CLOCKWISE), CLOCKWISE.then(CLOCKWISE).then(CLOCKWISE)]
MOTIONS = [*TURNS[1:], *(turn.then(LEFT_FOR_RIGHT) for turn in TURNS)]
A = Region("A", ((0, 0), (0, 1)))
B = Region("B", ((1, 0), (1, 1)))
QUESTIONS = ["number(reverse(board))", "digits(columns)", "sides[1][2]", "rows(parts[1])[-1]"]


def random_document(seed):
    """With random cards, and a random formula as its question."""
    rng, puzzle = Random(seed), samples.random_puzzle(seed)
    while board_of(puzzle).rules.question is None:
        text = rng.choice([Maker(rng, puzzle).number(3).text, rng.choice(QUESTIONS)])
        asking = replace(puzzle, rules=(*puzzle.rules, Ask(text)))
        puzzle = puzzle if board_of(asking).rules.fault else asking
    return document_of(puzzle)


def unpadded(figures):
    """A card answers 07 where its formula answers 7."""
    return {name: re.sub(r"\b0+(?=\d)", "", str(value)) for name, value in figures.items()}


def readings(puzzle, layouts):
    """For each layout, what it answers and scores if it is a solution."""
    return [
        all_hold(FAMILY.check(puzzle, layout)) and unpadded(FAMILY.figures(puzzle, layout))
        for layout in layouts
    ]


def assert_same_puzzle(before, after, to, seed):
    """Layout by layout, and in what the solver makes of it."""
    pins = set(before.puzzle.pins)
    bare = replace(before.puzzle, rules=())
    every = [tuple(sorted(set(each) - pins, key=repr)) for each in brute.layouts(bare)]
    layouts = Random(seed).sample(sorted(every, key=repr), min(len(every), 60))
    there = [tuple(Placement(p.pips, tuple(map(to, p.cells))) for p in each) for each in layouts]
    assert readings(after.puzzle, there) == readings(before.puzzle, layouts)
    old, new = (solvers.solve(each, count=True) for each in (before, after))
    assert (new.status, new.count) == (old.status, old.count)
    assert unpadded({"answer": new.answer}) == unpadded({"answer": old.answer})


@pytest.mark.parametrize("seed", seeds("MOTION_SEEDS", 120))
def test_a_random_puzzle_turned_or_mirrored_has_the_same_count_and_answer(seed):
    part = block(random_document(seed))
    motion = MOTIONS[seed % len(MOTIONS)].keeping_corner(part.places)
    landed = moving.moved(part, motion)
    assert not landed.stayed
    assert_same_puzzle(part.document, landed.document, motion, seed)


@pytest.mark.parametrize("seed", seeds("MOTION_SEEDS", 40))
def test_so_has_one_whose_island_is_moved_unless_a_rule_is_named(seed):
    documents = (random_document(number) for number in range(1000 * seed, 1000 * (seed + 1)))
    document = next(each for each in documents if len(board_of(each.puzzle).parts) > 1)
    island = Part(document, Random(seed).choice(connected(board_of(document.puzzle).cells)))
    motion = [STILL, *MOTIONS][seed % 8].keeping_corner(island.places, (6, seed % 3))
    landed = moving.moved(island, motion)
    if landed.stayed:
        assert all("flat" in each or "Which dominoes" in each for each in landed.stayed)
    else:
        to = {cell: motion(cell) for cell in island.cells}
        assert_same_puzzle(document, landed.document, lambda cell: to.get(cell, cell), seed)


@pytest.mark.parametrize(
    ("text", "motion", "restated"),
    [
        ("lying_flat = 0 and r1c1 = 1", CLOCKWISE, "standing_upright = 0 and r1c2 = 1"),
        ("standing_upright = 1", CLOCKWISE, "lying_flat = 1"),
        ("lying_flat = 1", LEFT_FOR_RIGHT, "lying_flat = 1"),
        ("number(A) = 12", LEFT_FOR_RIGHT, "number(reverse(A)) = 12"),
        ("number(reverse(A)) = 12", LEFT_FOR_RIGHT, "number(A) = 12"),
        ("sum(A) = number(B)", LEFT_FOR_RIGHT, "sum(A) = number(reverse(B))"),
        ("A[1] > A[2]", LEFT_FOR_RIGHT, "A[2] > A[1]"),
        ("sum(rows) = 10", CLOCKWISE, "sum(columns) = 10"),
        ("sum(rows[1]) > sum(rows[2])", TOP_FOR_BOTTOM, "sum(rows[2]) > sum(rows[1])"),
        ("number(rows[1]) = 123", CLOCKWISE, "number(columns[2]) = 123"),
        ("prime(number(rows))", LEFT_FOR_RIGHT, "prime(number(reverse(rows)))"),
        ("different(board)", CLOCKWISE, "different(board)"),
    ],
)
def test_a_formula_changes_no_more_than_it_must(text, motion, restated):
    landed = moving.moved(block(made(2, 3, Formula(text), regions=(A, B))), motion)
    assert (landed.document.puzzle.rules, landed.stayed) == ((Formula(restated),), ())


def test_a_card_stays_a_card_if_it_can_and_is_named_if_it_cannot():
    rising = Comparison(Groups(rows=True), "pips", "increasing")
    dozen = Condition(Groups(regions=("A",)), "number", "equal", (12,))
    landed = moving.moved(block(made(2, 3, rising, dozen, regions=(A,))), LEFT_FOR_RIGHT)
    falling = replace(rising, relation="decreasing")
    assert landed.document.puzzle.rules == (falling, Formula("number(reverse(A)) = 12"))
    assert landed.reworded == ("number(reverse(A)) = 12",)


def test_a_rule_about_two_regions_follows_the_one_that_is_mirrored():
    both = Groups(regions=("A", "B"))
    rules = (
        Formula("number(A) > number(B) + r1c1"),
        Comparison(both, "sum", "equal"),
        Comparison(both, "number", "equal"),
        Condition(Groups(rows=True), "sum", "less", (20,)),
    )
    part = block(made(2, 4, *rules, regions=(A, B)), 1, 2)
    landed = moving.moved(part, LEFT_FOR_RIGHT.keeping_corner(part.places))
    assert landed.document.puzzle.rules == (
        Formula("number(reverse(A)) > number(B) + r1c2"),
        rules[1],
        Formula("equal([number(reverse(A)), number(B)])"),
        rules[3],
    )


def test_a_rule_that_cannot_be_restated_is_named():
    document = paint_cells(made(2, 5, FlatCount(1)), [(0, 2), (1, 2)], False)
    part = block(document, 2, 2)
    landed = moving.moved(part, CLOCKWISE.keeping_corner(part.places))
    assert landed.stayed == ("Exactly one domino lies flat",)


RING = Annotation("ring", (Point(0.5, 0.5),))
BESIDE = Annotation("text", (Point(0.5, 0.5, right=True),), "×")


def test_annotations_turn_with_the_board_and_come_back():
    document = replace(made(2, 3), annotations=(RING, BESIDE))
    turned = moving.moved(block(document), CLOCKWISE).document
    assert [each.at for each in turned.annotations] == [
        (Point(1.5, 0.5),),
        (Point(1.5, 0.5, below=True),),
    ]
    for _ in range(3):
        turned = moving.moved(block(turned), CLOCKWISE).document
    assert turned == document


def test_annotations_are_moved_copied_and_cut_with_their_cells():
    arrow = Annotation("arrow", (Point(3.5, 1.5), Point(0.5, 0.5)))
    part = block(replace(made(2, 4), annotations=(RING, BESIDE, arrow)), 1, 2)
    there, step = Point(1.5, 1.5), Motion(shift=(1, 1))
    ring = replace(RING, at=(there,))
    moved = moving.moved(part, step).document.annotations
    assert moved == (ring, BESIDE, replace(arrow, at=(arrow.at[0], there)))
    assert moving.pasted(part.document, part, step).document.annotations[3:] == (ring,)
    assert moving.removed(part).annotations == (BESIDE, arrow)


def test_a_solutions_annotations_still_hold_on_a_turned_board():
    ring = replace(RING, belongs="solution")
    document = replace(made(1, 2, set=ListedSet(((1, 2),))), annotations=(ring,))
    turned = keys.after_edit(document, moving.moved(block(document), CLOCKWISE).document, None)
    assert turned.annotations and not keys.outdated_annotations(turned)
