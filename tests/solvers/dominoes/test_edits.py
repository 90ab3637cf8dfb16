import random
from contextlib import suppress

import pytest
from msgspec.structs import replace

from solvers import solving
from solvers.board import region_edits
from solvers.board.edits import paint_cells
from solvers.board.geometry import neighbours
from solvers.board.model import Region
from solvers.board.region_edits import replace_region
from solvers.board.resizing import resize, set_size
from solvers.core.errors import PuzzleError
from solvers.dominoes import edits, moves
from solvers.dominoes.cards import RULE_KINDS
from solvers.dominoes.family import FAMILY
from solvers.dominoes.judging import readings
from solvers.dominoes.layout import layout_of
from solvers.dominoes.pieces import DoubleSet, Placement
from solvers.formats import puzzle_file
from solvers.rules.cards.conditions import Condition
from solvers.rules.edits import add_rule
from solvers.rules.groups import Groups
from tests.solvers.dominoes.samples import example, flat, made, upright


def test_growing_and_shrinking_again_loses_nothing():
    document = edits.set_givens(example("square-rigger"), {(3, 13): 6})
    document = region_edits.add_region(
        moves.lay(document, upright(1, 2, 2, 2)), "path", [(1, 1), (0, 1)]
    )
    document = paint_cells(moves.toggle_not_here(document, ((3, 4), (3, 5))), [(1, 9)], False)
    grown = resize(document, 7, 16, top=1, left=2)
    assert (grown.puzzle.given((4, 15)), grown.puzzle.has((2, 11))) == (6, False)
    assert grown.puzzle.pins[0] == flat(6, 6, 1, 2)
    assert resize(grown, 4, 14, top=-1, left=-2) == document


def test_shrinking_refuses_to_cut_off_the_puzzle_but_lifts_loose_dominoes():
    document = moves.lay(example("square-rigger"), flat(1, 2, 3, 0))
    with pytest.raises(PuzzleError, match="pinned domino at row 1, column 6"):
        resize(document, 4, 5)
    assert resize(document, 3, 14).arrangement == ()


def test_a_hole_loses_what_lay_on_it():
    document = made(2, 2, pins=(flat(1, 2, 0, 0),), givens=((1, None), (None, None)))
    puzzle = paint_cells(document, [(0, 0)], False).puzzle
    assert (puzzle.board, puzzle.pins, puzzle.givens) == ((".#", "##"), (), ())


def test_an_idle_edit_keeps_the_very_same_puzzle():
    document = example("magic-seven")
    assert edits.set_givens(document, {(0, 7): 0}).puzzle is document.puzzle
    assert paint_cells(document, [(0, 0)], True).puzzle is document.puzzle
    assert moves.lay(document, flat(1, 2, 0, 0)).puzzle is document.puzzle


def test_rules_follow_a_renamed_region():
    document = region_edits.add_region(made(2, 2), "area", [(1, 0), (0, 0)])
    document = add_rule(document, Condition(Groups(regions=("A",)), "sum", "odd"))
    renamed = replace_region(document, "A", Region(" left ", ((0, 0),)))
    assert solving.check(renamed)[-1].sentence == "The sum of region “left” is odd"
    with pytest.raises(PuzzleError, match="Two regions"):
        replace_region(region_edits.add_region(document), "B", Region("A"))


def test_dominoes_are_read_as_people_type_them():
    typed = "6-4, 5|5 [3:0]; 21 (10 – 2)"
    assert edits.parse_dominoes(typed) == ((6, 4), (5, 5), (3, 0), (2, 1), (10, 2))
    with pytest.raises(PuzzleError, match="“642” is not a domino"):
        edits.parse_dominoes("1-1 642")


@pytest.mark.parametrize(
    ("placement", "reason"),
    [
        (flat(1, 2, 0, 3), "off the board"),
        (upright(1, 2, 0, 0), "6-6 already covers row 1, column 1"),
        (flat(1, 2, 0, 2), "must be 5, not 2"),
        (flat(1, 2, 1, 0), "wall"),
        (flat(1, 2, 1, 1), "split the join"),
    ],
)
def test_illegal_moves_say_why(placement, reason):
    document = edits.set_givens(made(2, 4, pins=(flat(6, 6, 0, 0),)), {(0, 3): 5})
    document = edits.set_edge(document, ((1, 0), (1, 1)), "wall")
    document = edits.set_edge(document, ((1, 3), (1, 2)), "join")
    with pytest.raises(PuzzleError, match=reason):
        moves.lay(document, placement)


def test_a_domino_dropped_on_another_swaps_with_it_unless_that_is_pinned():
    one, other = flat(1, 2, 0, 0), upright(3, 4, 0, 2)
    document = moves.lay(moves.lay(made(2, 3), one), other)
    swapped = moves.drop(document, upright(1, 2, 0, 2), one)
    assert swapped.arrangement == (upright(1, 2, 0, 2), flat(3, 4, 0, 0))
    with pytest.raises(PuzzleError, match="pinned"):
        moves.drop(moves.pin(document, other), upright(1, 2, 0, 2), one)


def test_a_number_grid_by_hand():
    document = made(2, 3, set=DoubleSet(1), givens=((0, 0, 1), (1, 0, 1)))
    document = moves.toggle_not_here(document, ((1, 2), (1, 1)))
    assert set(moves.places_for(document, (1, 0))) == {
        flat(0, 1, 0, 1),
        upright(0, 1, 0, 0),
        flat(1, 0, 1, 0),
    }
    document = moves.lay_between(moves.lay_between(document, (1, 0), (0, 0)), (0, 1), (0, 2))
    assert layout_of(document.puzzle, document.arrangement).surplus == {(1, 0)}
    document = moves.lay_between(document, (0, 1), (1, 1))
    assert document.arrangement == (upright(0, 1, 0, 0), upright(0, 0, 0, 1))


def _random_edit(rng, document):
    puzzle = document.puzzle
    cell = rng.randrange(-1, 6), rng.randrange(-1, 6)
    at = cell, rng.choice(neighbours(cell))
    placed = (*puzzle.pins, *document.arrangement)
    one, other = rng.choices(placed or [flat(1, 1, 9, 9)], k=2)
    name, sign = rng.choice("AB"), rng.random() < 0.5
    rule = rng.choice(RULE_KINDS).starter()
    if hasattr(rule, "groups") and sign:
        rule = replace(rule, groups=Groups(regions=(name,)))
    edit, *arguments = rng.choice(
        [
            *[(moves.lay, Placement((rng.randrange(8), rng.randrange(8)), at))] * 4,
            (moves.lay_between, *at),
            (moves.drop, Placement(one.pips, other.cells), one),
            (rng.choice([moves.pin, moves.unpin, moves.lift]), one),
            (moves.toggle_not_here, at),
            (edits.paint_cells, at, sign),
            (edits.resize, *rng.choices(range(3, 7), k=2), *rng.choices(range(-1, 2), k=2)),
            (edits.set_givens, {cell: rng.choice([None, 0, 3, 12, 999])}),
            (edits.set_edge, at, rng.choice(["open", "wall", "join"])),
            (edits.choose_set, DoubleSet(rng.randrange(8), sign + 0)),
            (region_edits.add_region, rng.choice(["area", "path", "ring"]), at),
            (region_edits.paint_region, name, at, sign),
            (region_edits.remove_region, name),
            (add_rule, rule),
        ]
    )
    return edit(document, *arguments)


@pytest.mark.parametrize("seed", range(8))
def test_whatever_edits_produce_can_be_checked_saved_and_opened(seed):
    rng, document = random.Random(seed), made(4, 4)
    for _ in range(120):
        with suppress(PuzzleError):
            document = _random_edit(rng, document)
        assert puzzle_file.loads(puzzle_file.dumps(document)) == document
        assert len(solving.check(document)) > len(document.puzzle.rules)
        readings(document.puzzle, document.arrangement)
        FAMILY.fault(document.puzzle)


def test_a_bare_frame_stays_a_frame_at_any_size_and_other_boards_grow_at_their_edges():
    def sized(rows, *size):
        blank = FAMILY.new()
        return set_size(
            replace(blank, puzzle=replace(blank.puzzle, board=rows)), *size
        ).puzzle.board

    assert sized(("###", "#.#", "###"), 4, 5) == ("#####", "#...#", "#...#", "#####")
    assert sized(("####", "#..#", "####"), 3, 3) == ("###", "#.#", "###")
    assert sized(("###", "###"), 3, 3) == ("###",) * 3
    assert sized(("####", "#.##", "####"), 3, 5) == ("#####", "#.###", "#####")
