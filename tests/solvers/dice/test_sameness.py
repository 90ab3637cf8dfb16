"""Counting apart from what no rule can tell apart, and choosing opposite pairs, by brute force."""

import random
from itertools import permutations, product

import pytest
from msgspec.structs import replace

import solvers
from solvers.core.control import Control
from solvers.dice.family import FAMILY
from solvers.dice.kit import looks_of
from solvers.dice.making.setter import DiceSetter
from solvers.dice.model import (
    BOTTOM,
    EAST,
    NORTH,
    SOUTH,
    TOP,
    WEST,
    Given,
    Goal,
    OwnDie,
)
from solvers.dice.teasers import problem
from solvers.rules.cards.formulas import Ask, Formula
from solvers.search.sweep.census import Census
from solvers.setter.unique import make_unique
from tests.seeds import seeds
from tests.solvers.dice.brute import box, given
from workbench import examples

SIDES = (NORTH, EAST, SOUTH, WEST)
CUBES = examples.example("four-colours")
Faces = type(CUBES.puzzle.dice[0].faces)


def differ(*faces):
    return lambda dice: all(len({die[face] for die in dice}) == len(dice) for face in faces)


# Each has a formula, its meaning, the faces that it reads, and whether it treats places alike.
RULES = [
    ("different([north, east, south, west])", differ(*SIDES), SIDES, True),
    ("different([north, south])", differ(NORTH, SOUTH), (NORTH, SOUTH), True),
    ("sum(east) = 6", lambda dice: sum(die[EAST] for die in dice) == 6, (EAST,), True),
    ("count(east = 2) = 1", lambda dice: [d[EAST] for d in dice].count(2) == 1, (EAST,), True),
    ("decreasing(east)", lambda d: d[0][EAST] < d[1][EAST] < d[2][EAST], (EAST,), False),
]


def column(size, chance, rule, spare=0, fixed=False, colours=4):
    def faces():
        return Faces(*(chance.randint(1, colours) for _ in range(6)))

    kinds = [faces() for _ in range(size + spare)]
    kinds[-1] = kinds[0] if chance.random() < 0.4 else kinds[-1]
    dice = (OwnDie(each, (0, 0, z) if fixed and z < size else None) for z, each in enumerate(kinds))
    return given(box(1, 1, size), goal=Goal.NONE, dice=tuple(dice), rules=(Formula(rule),))


def solutions(puzzle, holds):
    """Each is the looks of its dice, from the bottom up."""
    size, fixed = len(puzzle.spots), puzzle.dice[0].at is not None
    orders = [puzzle.kit[:size]] if fixed else permutations(puzzle.kit, size)
    return {dice for order in orders for dice in product(*map(looks_of, order)) if holds(dice)}


def as_looks(puzzle, layout):
    return tuple(puzzle.look(die) for die in sorted(layout, key=lambda die: die.at))


def turned(look):
    """A quarter turn about the upright."""
    sources = {TOP: TOP, BOTTOM: BOTTOM, NORTH: EAST, EAST: SOUTH, SOUTH: WEST, WEST: NORTH}
    return tuple(look[sources[face]] for face in range(6))


@pytest.mark.parametrize("seed", seeds("DICE_SEEDS", 10))
@pytest.mark.parametrize("opposites", [False, True])
def test_layouts_that_no_rule_tells_apart_are_counted_once(seed, opposites, monkeypatch):
    monkeypatch.setattr(problem, "_FEWEST_FOR_OPPOSITES", 0 if opposites else 99)
    if opposites:
        monkeypatch.setattr(Census, "advance", lambda *_: None)
    chance = random.Random(seed)
    text, holds, read, alike = RULES[seed % 5]
    fixed = seed % 7 == 0
    document = column(3, chance, text, spare=int(seed % 6 == 1 and not fixed), fixed=fixed)
    puzzle = replace(document.puzzle, ignore_unread=True)

    kinds = {look: min(looks_of(each)) for each in puzzle.kit for look in looks_of(each)}

    def key(dice):
        told = [(kinds[die], [die[face] for face in read]) for die in dice]
        return str(sorted(told) if alike else told)

    def up_to_turns(dice):
        images = [dice]
        for _ in range(3):
            images.append(tuple(map(turned, images[-1])))
        return min(map(key, images[:: {4: 1, 2: 2, 1: 4}[len(read)]]))

    wanted = solutions(puzzle, holds)
    outcome = solvers.solve(
        replace(document, puzzle=puzzle), limit=9999, count=True, up_to_symmetry=True
    )
    found = [as_looks(puzzle, each) for each in outcome.solutions]
    assert sorted(map(key, found)) == sorted(set(map(key, wanted)))
    assert (outcome.count, outcome.count_exact) == (len(found), True)
    assert outcome.distinct == len(set(map(up_to_turns, wanted)))


@pytest.mark.parametrize("seed", range(24))
def test_choosing_opposite_pairs_lists_every_layout(seed, monkeypatch):
    monkeypatch.setattr(problem, "_FEWEST_FOR_OPPOSITES", 0)
    text, holds, *_ = RULES[seed % 2]
    puzzle = column(3, random.Random(seed), text, fixed=True, colours=3 + seed % 3).puzzle
    listed = [each for each in problem.DiceProblem(puzzle).listing(Control()) if each]
    assert sorted(as_looks(puzzle, each) for each in listed) == sorted(solutions(puzzle, holds))


@pytest.mark.parametrize("seed", range(6))
def test_opposite_pairs_in_one_order_do_not_end_the_count_of_free_dice(seed, monkeypatch):
    monkeypatch.setattr(problem, "_FEWEST_FOR_OPPOSITES", 0)
    text, holds, *_ = RULES[0]
    document = column(3, random.Random(seed), text)
    assert solvers.solve(document, count=True).count == len(solutions(document.puzzle, holds))


@pytest.mark.parametrize(
    "text", ["different([north, east])", "different(visible)", "sum(east) = 9"]
)
def test_other_rules_are_not_taken_for_opposite_sides(text):
    assert problem.DiceProblem(column(8, random.Random(0), text).puzzle).listing(Control()) is None


def test_a_column_of_thirty_six_coloured_cubes():
    chance = random.Random(1)
    sides = [chance.sample(range(1, 37), 36) for _ in SIDES]
    cubes = tuple(
        OwnDie(Faces(top=a, bottom=b, north=c, south=d, east=chance.randint(1, 36), west=a))
        for a, b, c, d in zip(*sides, strict=True)
    )
    document = given(box(1, 1, 36), goal=Goal.NONE, dice=cubes, rules=CUBES.puzzle.rules)
    assert solvers.solve(document).status == "solved"


def loose_cubes(**fields):
    return replace(CUBES, puzzle=replace(CUBES.puzzle, **{"ignore_unread": False, **fields}))


def test_instant_insanity_has_its_textbook_counts():
    assert solvers.solve(loose_cubes(), count=True).count == 8 * 24
    assert solvers.solve(CUBES, count=True).count == 8
    fields = {"glued": True, "table": False, "up_to_symmetry": True}
    document = replace(CUBES, puzzle=replace(CUBES.puzzle, **fields))
    outcome = solvers.solve(document, count=True)
    assert (outcome.count, outcome.distinct, outcome.headline) == (8, 1, "Unique")
    assert solvers.read(solvers.dumps(document)) == [document]


def test_a_start_in_any_order_can_be_finished():
    document = loose_cubes(ignore_unread=True)
    best = solvers.solve(document)
    for solution in solvers.solve(loose_cubes(), limit=192).solutions[::31]:
        assert FAMILY.complete(document.puzzle, solution[:2], best, Control())


@pytest.mark.parametrize(
    ("fields", "count"),
    [
        ({"rules": (Formula("sum(east) = 5"),)}, 2),
        ({"rules": (Formula("sum(east) = 5"), Ask("east[1]"))}, 4),
        ({"rules": (Formula("sum(east) = 5"), Ask("product(east)"))}, 2),
        ({"rules": (Formula("number(east) < 23"),)}, 8),
        ({"rules": (Formula("sum(east) = 2"),), "shown": (Given((0, 0, 1), "top", 2),)}, 1),
        ({"goal": Goal.MOST}, 24 * 4),
    ],
)
def test_a_place_or_a_face_that_anything_reads_is_still_counted(fields, count):
    document = given(box(1, 1, 2), **{"goal": Goal.NONE, "ignore_unread": True} | fields)
    assert solvers.solve(document, count=True).count == count


def test_make_it_unique_takes_such_layouts_as_one():
    document = given(box(1, 1, 2), goal=Goal.NONE, rules=(Formula("sum(east) = 5"),))
    document = replace(document, puzzle=replace(document.puzzle, ignore_unread=True))
    offer, *_ = make_unique(DiceSetter(document, set(), random.Random(0)), Control())
    assert solvers.solve(offer.applied(document), count=True).count == 1
