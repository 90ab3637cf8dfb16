"""Every family on a flat board resizes, turns, copies and makes unique through the shared code.

The solutions are listed here by trying every placement, with only the checker to judge them.
"""

from itertools import permutations, product
from random import Random

import pytest
from msgspec.structs import replace

import solvers
from solvers.board import clues, region_edits
from solvers.board.edits import paint_cells, places_of
from solvers.board.family import FlatFamily, board_in
from solvers.board.motion import CLOCKWISE, LEFT_FOR_RIGHT, STILL, Motion, way
from solvers.board.resizing import resize
from solvers.board.selection import moving
from solvers.board.selection.part import Part
from solvers.core.checks import all_hold
from solvers.dominoes import model as dominoes
from solvers.dominoes.pieces import ListedSet, Placement
from solvers.dominoes.setter.clues import DominoSetter
from solvers.families import families, family_of
from solvers.jigsaws import edits as jigsaw_edits
from solvers.jigsaws import model as jigsaws
from solvers.jigsaws.setter import JigsawSetter
from solvers.rules.cards.conditions import Condition
from solvers.rules.cards.formulas import Ask, Best, Formula
from solvers.rules.edits import add_rule, revise
from solvers.rules.groups import Groups
from solvers.setter.spare import spare_clues
from solvers.setter.unique import make_unique

PAIRS = ((1, 2), (3, 4), (0, 5))
BOARD = ("###", "###")


def domino_sample():
    return dominoes.document_of(dominoes.Puzzle(board=BOARD, set=ListedSet(PAIRS)))


def jigsaw_sample(turning="turn"):
    pieces = tuple(jigsaws.Piece((f"{one}{other}",)) for one, other in PAIRS)
    return jigsaws.document_of(jigsaws.Puzzle(board=BOARD, pieces=pieces, turning=turning))


SAMPLES = {"dominoes": domino_sample, "jigsaws": jigsaw_sample}
SETTERS = {"dominoes": DominoSetter, "jigsaws": JigsawSetter}


@pytest.fixture(params=[each.kind for each in families() if isinstance(each, FlatFamily)])
def sample(request):
    """The same three pieces on two rows of three, in each family."""
    return SAMPLES[request.param]()


def piece(document, values, cells):
    if document.kind == "dominoes":
        return Placement(tuple(values), tuple(cells))
    return jigsaws.Placement.of(zip(cells, map(str, values), strict=True))


def tilings(cells):
    if not cells:
        yield ()
        return
    row, column = first = min(cells)
    for other in {(row, column + 1), (row + 1, column)} & cells:
        yield from (((first, other), *rest) for rest in tilings(cells - {first, other}))


def solutions(document):
    """Each is a set of all its pieces, pinned or not."""
    found, pins = set(), set(document.puzzle.pins)
    for edges in tilings(set(board_in(document).cells)):
        for order, steps in product(permutations(PAIRS), product((1, -1), repeat=3)):
            halves = (pair[::step] for pair, step in zip(order, steps, strict=True))
            whole = {piece(document, *each) for each in zip(halves, edges, strict=True)}
            laid = replace(document, arrangement=tuple(whole - pins))
            if pins <= whole and all_hold(solvers.check(laid)):
                found.add(frozenset(whole))
    return found


def shown(solution):
    return {at: value for p in solution for at, value in zip(p.cells, p.values, strict=True)}


def carried(found, motion):
    return {frozenset(each.carried(motion) for each in solution) for solution in found}


def with_row_clue(document, text):
    return clues.set_clues(document, clues.line(board_in(document), "row", 0), text)


def furnished(document):
    """It has a row's clue, a region's clue, a formula and a pin, and two solutions."""
    document = region_edits.add_region(with_row_clue(document, "<9"), "area", [(0, 2), (1, 2)])
    document = clues.set_clues(document, Groups(regions=("A",)), "5")
    document = add_rule(document, Formula("r1c2 > r2c2"))
    return revise(document, pins=(piece(document, (1, 2), ((0, 0), (1, 0))),))


def whole(document):
    return Part(document, places_of(document.puzzle))


def test_a_rows_clue_stays_with_the_whole_row(sample):
    document = with_row_clue(sample, "10")
    for columns in (5, 2):
        assert board_in(resize(document, 2, columns)).rules.sentences == ("The sum of row 1 is 10",)


def test_listed_targets_stay_with_their_rows_and_columns(sample):
    targets = ((6,), (9,), (3,), (7,), (5,))
    document = add_rule(
        sample, Condition(Groups(rows=True, columns=True), "sum", "equal", (), targets)
    )

    def clues_of(document, axis):
        board = board_in(document)
        lines = range(board.rows if axis == "row" else board.columns)
        return [clues.clues_text(board.rules, clues.line(board, axis, each)) for each in lines]

    grown = resize(resize(document, 3, 3, top=1), 3, 5, left=1)
    assert clues_of(grown, "row") == ["", "6", "9"]
    assert clues_of(grown, "column") == ["", "3", "7", "5", ""]
    assert resize(document, 3, 3, top=1, new=".").puzzle.rules == document.puzzle.rules
    with pytest.raises(solvers.PuzzleError, match="cut off the clue of row 2"):
        resize(document, 1, 3)


def test_resizing_refuses_to_cut_off_any_part_of_the_puzzle(sample):
    named = add_rule(sample, Formula("r1c3 > 1"))
    pinned = revise(sample, pins=(piece(sample, (1, 2), ((0, 2), (1, 2))),))
    drawn = region_edits.add_region(sample, "area", [(1, 2)])
    for document, what in (named, "“r1c3”"), (pinned, "the pinned"), (drawn, "region A"):
        with pytest.raises(solvers.PuzzleError, match=f"cut off {what}"):
            resize(document, 2, 2)
    with pytest.raises(solvers.PuzzleError, match="rows and columns"):
        resize(sample, 2, family_of(sample.kind).longest_side + 1)


def test_a_margin_of_holes_keeps_the_solutions_and_can_be_taken_off_again(sample):
    document = furnished(sample)
    framed = resize(document, 5, 6, top=1, left=2, new=".")
    assert solutions(framed) == carried(solutions(document), Motion(shift=(1, 2))) != set()
    assert resize(framed, 2, 3, top=-1, left=-2) == document


def test_a_hole_loses_the_piece_on_it(sample):
    document = furnished(sample)
    assert paint_cells(document, [(1, 0)], False).puzzle.pins == ()
    assert paint_cells(document, [(1, 0)], True).puzzle is document.puzzle


@pytest.mark.parametrize(("turns", "flipped"), list(product(range(4), (False, True)))[1:])
def test_a_turned_board_has_the_turned_solutions(sample, turns, flipped):
    document = furnished(sample)
    motion = way(turns, flipped).keeping_corner(list(places_of(document.puzzle)))
    landed = moving.moved(whole(document), motion)
    assert not landed.stayed
    assert solutions(landed.document) == carried(solutions(document), motion) != set()


def test_a_copy_is_the_same_puzzle_wherever_it_is_pasted(sample):
    document = furnished(sample)
    saved = solvers.dumps(moving.alone(whole(document)).document)
    blank = revise(sample, board=(".",))
    pasted = moving.pasted(blank, whole(solvers.read(saved)[0]), Motion(shift=(2, 1))).document
    assert solutions(pasted) == carried(solutions(document), Motion(shift=(2, 1))) != set()
    cleared = moving.removed(whole(document)).puzzle
    assert (cleared.pins, cleared.regions, cleared.rules) == ((), (), ())


def random_puzzle(sample, seed):
    chance = Random(seed)
    document = region_edits.add_region(sample, "area", chance.sample(board_in(sample).cells, 2))
    document = clues.set_clues(document, Groups(regions=("A",)), chance.choice(["<6", ">4", "5"]))
    if chance.random() < 0.4:
        document = add_rule(document, Best("r1c1 + r2c3", goal="largest"))
    return revise(document, up_to_symmetry=chance.random() < 0.3)


def best_solutions(document):
    found = solutions(document)
    if not board_in(document).rules.objective:
        return found
    scores = {each: shown(each)[0, 0] + shown(each)[1, 2] for each in found}
    return {each for each in found if scores[each] == max(scores.values())}


def classes(document):
    """The best solutions, with those that are alike as one if the puzzle says so."""
    cells, ways = board_in(document).cells, [STILL]
    if document.puzzle.up_to_symmetry:
        ways = [way(turns, flip).keeping_corner(cells) for turns in (0, 2) for flip in (0, 1)]
    return {
        frozenset().union(*(carried([each], w) for w in ways)) for each in best_solutions(document)
    }


@pytest.mark.parametrize("seed", range(6))
def test_each_suggestion_leaves_one_of_the_old_solutions_and_spare_clues_keep_it(sample, seed):
    document, setter = random_puzzle(sample, seed), SETTERS[sample.kind]
    before = best_solutions(document)
    suggestions = make_unique(setter(document), solvers.Control())
    assert any("pin" in each.title for each in suggestions) and len(suggestions) > 1
    for suggestion in suggestions:
        unique = suggestion.applied(document)
        assert len(classes(unique)) == 1
        assert best_solutions(unique) <= before
    spare = spare_clues(setter(unique), solvers.Control())
    keeping = [clue for clue in spare.clues if classes(clue.taken_from(unique)) == classes(unique)]
    assert spare.alone == keeping and not spare.unsettled


def test_the_solution_that_is_laid_stays(sample):
    for laid in sorted(solutions(sample), key=lambda each: sorted(shown(each).items()))[::50]:
        document = replace(sample, arrangement=tuple(laid))
        for suggestion in make_unique(SETTERS[sample.kind](document), solvers.Control()):
            edited = suggestion.applied(document)
            assert solutions(edited) == {laid} and all_hold(solvers.check(edited))


def test_a_question_needs_only_one_answer_and_is_not_given_away(sample):
    document, setter = add_rule(sample, Ask("r1c1 + r2c1")), SETTERS[sample.kind]
    suggestions = make_unique(setter(document), solvers.Control())
    for suggestion in suggestions:
        left = solutions(suggestion.applied(document))
        assert len({shown(each)[0, 0] + shown(each)[1, 0] for each in left}) == 1
        assert {(0, 0), (1, 0)}.isdisjoint(suggestion.cells)
    answered = revise(document, pins=(piece(document, (1, 2), ((0, 0), (1, 0))),))
    assert suggestions and len(solutions(answered)) > 1
    with pytest.raises(solvers.PuzzleError, match="already has exactly one answer"):
        make_unique(setter(answered), solvers.Control())
    spare = spare_clues(setter(answered), solvers.Control())
    assert spare.needed == len(spare.clues) > 0


def test_a_question_about_every_cell_still_gets_suggestions(sample):
    document = add_rule(sample, Ask("number(board)"))
    suggestions = make_unique(SETTERS[sample.kind](document), solvers.Control())
    left = solutions(suggestions[0].applied(document))
    assert len({tuple(sorted(shown(each).items())) for each in left}) == 1


@pytest.mark.parametrize(("turning", "motion"), [("none", CLOCKWISE), ("turn", LEFT_FOR_RIGHT)])
def test_jigsaw_pieces_turn_with_the_board_where_the_player_may_not_turn_them(turning, motion):
    pieces = (jigsaws.Piece(("12", "3.")), jigsaws.Piece((".4", "56")))
    puzzle = jigsaws.Puzzle(board=BOARD, pieces=pieces, turning=turning)
    document = jigsaws.document_of(puzzle)
    before = solvers.solve(document, limit=99).solutions
    motion = motion.keeping_corner(board_in(document).cells)
    after = solvers.solve(moving.moved(whole(document), motion).document, limit=99).solutions
    assert set(map(frozenset, after)) == carried(before, motion) != set()


def test_cuts_turn_with_the_board_and_never_replace_drawn_pieces():
    painted = jigsaws.document_of(jigsaws.Puzzle(board=("123", "456"), turning="none"))
    cut = jigsaw_edits.set_cuts(painted, [((0, 0), (0, 1)), ((1, 0), (1, 1))])
    turned = moving.moved(whole(cut), CLOCKWISE).document
    assert turned.puzzle.board == ("41", "52", "63") and len(turned.marks.cuts) == 2
    assert {each.rows for each in turned.puzzle.pieces} == {("41",), ("52", "63")}
    drawn = jigsaw_sample()
    pasted = moving.pasted(drawn, whole(cut), STILL).document
    assert pasted.puzzle.board == ("123", "456") and pasted.puzzle.pieces == drawn.puzzle.pieces


def test_a_surprise_stays_one_in_a_copy_and_its_squares_are_no_clues():
    document = revise(jigsaw_sample(), board=("1##", "###"))
    hidden = jigsaw_edits.hide_picture(document, True)
    assert moving.alone(whole(hidden)).document.hides_goal
    assert [clue.words for clue in JigsawSetter(document).clues()] == ["“1” at r1c1"]
    assert JigsawSetter(hidden).clues() == []
    assert all("pin" in s.title for s in make_unique(JigsawSetter(hidden), solvers.Control()))


def cut_into_columns():
    """Three upright pieces, of which the first is pinned."""
    painted = jigsaws.document_of(jigsaws.Puzzle(board=("123", "456"), turning="none"))
    cut = jigsaw_edits.set_cuts(painted, [((r, c), (r, c + 1)) for r in (0, 1) for c in (0, 1)])
    return revise(cut, pins=(jigsaws.Placement(((0, 0), (1, 0)), "14"),))


def drawings(document):
    return {each.rows for each in document.puzzle.pieces}


def test_new_cells_of_a_cut_up_board_are_a_piece_of_their_own():
    document = cut_into_columns()
    grown = resize(document, 3, 3, top=1)
    assert drawings(grown) == drawings(document) | {("###",)} and len(grown.puzzle.pins) == 1
    assert resize(grown, 2, 3, top=-1) == document


@pytest.mark.parametrize("shift", [(0, 3), (0, 5), (2, 1), (0, -1)])
def test_a_cut_piece_moves_whole_with_its_pin(shift):
    document, motion = cut_into_columns(), Motion(shift=shift)
    landed = moving.moved(Part(document, [(0, 0), (1, 0)]), motion)
    assert drawings(landed.document) == drawings(document) | {("#", "#")}
    assert [set(pin.cells) for pin in landed.document.puzzle.pins] == [landed.places]


def test_an_edit_that_would_change_a_pinned_cut_piece_is_refused():
    with pytest.raises(solvers.PuzzleError, match="piece pinned at row 1, column 1"):
        moving.moved(Part(cut_into_columns(), [(1, 0)]), Motion(shift=(2, 0)))
