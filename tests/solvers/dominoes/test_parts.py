from random import Random

import pytest
from msgspec.structs import replace

from solvers.board import region_edits
from solvers.board.edits import paint_cells
from solvers.board.model import Region
from solvers.board.motion import CLOCKWISE, LEFT_FOR_RIGHT, STILL, TOP_FOR_BOTTOM, Motion
from solvers.board.resizing import resize
from solvers.board.selection import moving
from solvers.board.selection.part import Part
from solvers.core.errors import PuzzleError
from solvers.dominoes import edits, validation
from solvers.dominoes.board import board_of
from solvers.dominoes.cards import FlatCount
from solvers.dominoes.model import document_of
from solvers.dominoes.pieces import Placement
from solvers.rules.cards.conditions import Condition
from solvers.rules.cards.formulas import Formula
from solvers.rules.cards.goals import Objective
from solvers.rules.groups import Groups, Rectangle
from tests.solvers.dominoes import samples
from tests.solvers.dominoes.region_puzzles.samples import random_puzzle
from tests.solvers.dominoes.region_puzzles.test_reasoning import every_solution
from tests.solvers.dominoes.samples import flat, made

A, B = Groups(regions=("A",)), Groups(regions=("B",))
REGIONS = (Region("A", ((0, 0), (0, 1))), Region("B", ((1, 1), (1, 2))))
CLUES = (Condition(A, "sum", "equal", (5,)), Condition(B, "sum", "less", (3,)))


def block(document, rows=None, columns=None):
    rows, columns = rows or document.puzzle.rows, columns or document.puzzle.columns
    return Part(document, [(r, c) for r in range(rows) for c in range(columns)])


@pytest.mark.parametrize("seed", range(30))
def test_a_whole_board_turned_has_the_same_solutions_turned(seed):
    rng, puzzle = Random(seed), random_puzzle(seed)
    lines = Groups(rows=True, columns=True)
    limits = tuple((rng.randint(8, 30),) for _ in board_of(puzzle).groups(lines))
    more = Condition(lines, "sum", "less", targets=limits), FlatCount(2)
    puzzle = replace(puzzle, rules=(*puzzle.rules, *more[: seed % 3]))
    part = block(document_of(puzzle))
    motion = rng.choice([CLOCKWISE, LEFT_FOR_RIGHT, CLOCKWISE.then(TOP_FOR_BOTTOM)])
    motion = motion.keeping_corner(part.places)
    landed = moving.moved(part, motion)
    assert not landed.stayed
    assert set(every_solution(landed.document.puzzle)) == {
        frozenset(Placement(each.pips, tuple(map(motion, each.cells))) for each in solution)
        for solution in every_solution(puzzle)
    }


@pytest.mark.parametrize("seed", range(150))
def test_any_part_of_any_puzzle_can_go_anywhere(seed):
    rng, document = Random(seed), document_of(samples.random_puzzle(seed))
    places = sorted(block(document).places)
    part = Part(document, rng.sample(places, rng.choice([1, len(places) // 2, len(places)])))
    motion = rng.choice([STILL, CLOCKWISE, TOP_FOR_BOTTOM]).then(
        Motion(shift=(rng.randint(-3, 3), 2))
    )
    pasted = moving.pasted(document, part, motion)
    for each in moving.moved(part, motion), moving.alone(part), pasted:
        validation.validate(each.document)
        there = Part(each.document, each.places)
        assert len(there.cells) == len(part.cells)
        given = [sorted(filter(None, map(p.document.puzzle.given, p.cells))) for p in (part, there)]
        assert given[0] == given[1]
    validation.validate(moving.removed(part))


def test_a_moved_part_takes_all_that_is_its_own_and_nothing_else():
    walls, joins, pins = (((0, 0), (1, 0)),), (((1, 0), (1, 1)),), (flat(1, 4, 0, 0),)
    document = made(2, 6, *CLUES, regions=REGIONS, walls=walls, joins=joins, pins=pins)
    document = edits.set_givens(document, {(1, 0): 2})
    puzzle = moving.moved(block(document, 2, 2), Motion(shift=(0, 4))).document.puzzle
    assert puzzle.regions == (Region("A", ((0, 4), (0, 5))), REGIONS[1])
    assert (puzzle.walls, puzzle.joins) == ((((0, 4), (1, 4)),), (((1, 4), (1, 5)),))
    assert (puzzle.pins, board_of(puzzle).givens) == ((flat(1, 4, 0, 4),), {(1, 4): 2})
    assert (puzzle.board, puzzle.rules) == (document.puzzle.board, CLUES)


def test_a_copy_gets_new_names_and_its_formulas_follow():
    typed = Formula(text="sum(A) > r1c1"), Formula(text="sum(A) = sum(B)")
    goal = Objective(A, "sum", "largest")
    document = region_edits.hide_region(
        made(2, 3, *CLUES, *typed, goal, regions=REGIONS), "A", True
    )
    pasted = moving.pasted(document, block(document, 1, 2), Motion(shift=(2, 1))).document
    assert pasted.puzzle.board == ("###", "###", ".##")
    new = Groups(regions=("C",))
    assert pasted.puzzle.rules[5:] == (
        replace(CLUES[0], groups=new),
        Formula(text="sum(C) > r3c2"),
        replace(goal, groups=new, on=False),
    )
    assert pasted.marks.hidden_regions == ("A", "C")


def test_rows_of_a_part_become_columns_of_the_place_that_it_turns_to():
    rule = Condition(
        Groups(rows=True, within=Rectangle(0, 0, 1, 2)), "sum", "equal", targets=((1,), (2,))
    )
    part = block(made(4, 4, rule), 2, 3)
    (turned,) = moving.moved(part, CLOCKWISE.keeping_corner(part.places)).document.puzzle.rules
    assert turned.groups == Groups(columns=True, within=Rectangle(0, 0, 2, 1))
    assert turned.targets == ((2,), (1,))


def test_cutting_leaves_cells_in_plain_board_and_holes_among_holes():
    document = made(2, 4, *CLUES, regions=REGIONS)
    cut = moving.removed(block(document, 1, 2)).puzzle
    assert (cut.board, cut.regions, cut.rules) == (("####", "####"), REGIONS[1:], CLUES[1:])
    apart = paint_cells(document, [(0, 2)], False)
    assert moving.removed(block(apart, 1, 2)).puzzle.board == ("...#", "####")


def test_a_board_grows_upwards_and_never_past_the_limit():
    document = made(2, 4, *CLUES, regions=REGIONS)
    landed = moving.moved(block(document, 1, 2), Motion(shift=(-1, 0)))
    assert landed.document.puzzle.board == ("##..", "####", "####")
    assert [each.cells[0] for each in landed.document.puzzle.regions] == [(0, 0), (2, 1)]
    with pytest.raises(PuzzleError, match="256"):
        moving.moved(block(document, 1, 2), Motion(shift=(300, 0)))


def test_trimming_keeps_regions_and_other_clues():
    document = edits.set_givens(resize(made(2, 4, regions=REGIONS), 5, 6, 1, 1), {(2, 1): 3})
    assert edits.trim(document).puzzle.board == ("##.", "###")
    with pytest.raises(PuzzleError, match="Draw some regions"):
        edits.trim(made(2, 2))
