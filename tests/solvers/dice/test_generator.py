"""Generated hidden-face puzzles have one answer, their grade, and clues that a reader can see."""

from random import Random

import pytest
from msgspec.structs import replace

import solvers
from solvers import solving
from solvers.core.control import Control
from solvers.core.errors import PuzzleError
from solvers.core.figures import Viewpoint
from solvers.core.grades import THREE_GRADES, Grade
from solvers.dice.editing import asking
from solvers.dice.making.generator import Order
from solvers.dice.making.setter import DiceSetter
from solvers.dice.making.sight import readable
from solvers.dice.model import DicePuzzle, Goal, Shape, document_of
from solvers.formats import puzzle_file
from solvers.rules.cards.formulas import Ask
from solvers.setter.unique import make_unique
from tests.seeds import seeds

ROW = tuple((x, 0, 0) for x in range(5))


def made(*asked, **more):
    return list(Order(*asked, **more).documents(Control()))


def dice_in_the_steps(explanation):
    return {cell[1:] for step in explanation.steps for beat in step.beats for cell in beat.cells}


@pytest.mark.parametrize("seed", seeds("DICE_GENERATOR_SEEDS", 1))
@pytest.mark.parametrize("grade", THREE_GRADES)
@pytest.mark.parametrize("dice", [2, 3, 5, 8, 12])
def test_a_puzzle_is_what_was_ordered(dice, grade, seed):
    (document,) = made(dice, grade, seed)
    puzzle, explanation = document.puzzle, solving.explain(document)
    assert solving.solve(document).facts["agreed"] is True
    assert (puzzle.size, explanation.grade) == (dice, grade.word)
    seen = readable(puzzle.spots)
    assert {site[1:] for site in seen} == set(puzzle.spots)
    marked = [site for region in puzzle.regions for site in region.sites]
    assert {*marked, *(each.site for each in puzzle.shown)} <= set(seen)
    assert len(dice_in_the_steps(explanation)) >= max(min(dice, 3), dice // 3)
    # The dice matter to each other: let their faces differ, and the answer is lost.
    apart = replace(document, puzzle=replace(puzzle, matching=False))
    assert solving.solve(apart).facts["agreed"] is False


def test_a_seed_gives_the_same_different_puzzles():
    puzzles = [each.puzzle for each in made(4, Grade.MEDIUM, 9, 5)]
    assert len(set(puzzles)) == 5
    assert [each.puzzle for each in made(4, Grade.MEDIUM, 9, 3)] == puzzles[:3]
    assert made(4, Grade.MEDIUM, 10)[0].puzzle != puzzles[0]


def test_the_users_shape_is_kept_with_the_view_from_which_it_is_seen():
    view = Viewpoint(215.0, 28.0)
    (document,) = made(5, Grade.EASY, 1, shape=ROW, view=view)
    assert set(document.puzzle.spots) == set(ROW) and document.figure.viewpoint == view
    assert {each.side for each in document.puzzle.shown} <= {"top", "north", "west"}
    assert dice_in_the_steps(solving.explain(document)) == set(ROW)


@pytest.mark.parametrize(
    ("order", "words"),
    [
        (Order(13, Grade.EASY, 1), "2 to 12 dice, not 13"),
        (Order(1, Grade.EASY, 1), "2 to 12 dice, not 1"),
        (Order(2, Grade.EASY, 1, shape=((0, 0, 0), (2, 0, 0))), "No easy puzzle was found"),
        (Order(5, Grade.MEDIUM, 1, shape=ROW, view=Viewpoint(0, 90)), "another view"),
    ],
)
def test_an_order_that_cannot_be_met_says_so(order, words):
    with pytest.raises(PuzzleError, match=words):
        next(order.documents(Control()))


def test_a_face_with_a_pip_behind_another_die_is_not_readable():
    corner = ((0, 1, 0), (1, 1, 0), (1, 0, 0))
    assert (2, 0, 1, 0) not in readable(corner)
    assert (2, 0, 1, 0) in readable(corner, Viewpoint(340, 28))
    assert (4, 0, 1, 0) not in readable(corner)


def test_files_one_a_line_are_read_back():
    documents = made(3, Grade.EASY, 1, 3)
    lines = list(map(puzzle_file.dumps_quickly, documents))
    assert solvers.read("\r\n".join(lines) + "\r\n") == documents
    with pytest.raises(PuzzleError, match="Line 3: The puzzle file is damaged at column"):
        solvers.read("\n".join(lines)[:-9])


def five_in_a_row():
    return document_of(DicePuzzle(shape=Shape.GIVEN, spots=ROW, matching=True))


def test_make_it_unique_also_offers_clues_far_from_the_question():
    document = asking.mark(five_in_a_row(), (0, 0, 0, 0))
    offers = make_unique(DiceSetter(document, set(readable(ROW)), Random(2)), Control())
    crossing = {}
    for offer in offers:
        explanation = solving.explain(offer.applied(document))
        crossing[offer.title.partition(": ")[2]] = len(dice_in_the_steps(explanation))
        assert explanation.grade in offer.title or ":" not in offer.title
    assert crossing["easy, through 5 dice"] == crossing["medium, through 5 dice"] == 5


def test_marks_keep_their_question_in_step():
    one = asking.mark(five_in_a_row(), (0, 0, 0, 0))
    two = asking.mark(one, (2, 3, 0, 0))
    assert one.puzzle.goal is Goal.NONE
    assert [each.wording[:12] for d in (one, two) for each in d.puzzle.rules] == [
        "Which number",
        "What do the ",
    ]
    assert asking.unmark(two, (2, 3, 0, 0)) == one
    bare = asking.unmark(one, (0, 0, 0, 0)).puzzle
    assert bare.rules == bare.regions == ()


def test_a_mark_loses_no_words_of_the_authors():
    document = five_in_a_row()
    document = replace(document, puzzle=replace(document.puzzle, rules=(Ask("sum(hidden)"),)))
    other, marks = (document := asking.mark(document, (0, 0, 0, 0))).puzzle.rules
    assert (other.text, other.on, marks.on) == ("sum(hidden)", False, True)
    rules = (other, replace(marks, wording="What is under the hat?"))
    bare = asking.unmark(
        replace(document, puzzle=replace(document.puzzle, rules=rules)), (0, 0, 0, 0)
    )
    assert [(each.wording, each.on) for each in bare.puzzle.rules[1:]] == [
        ("What is under the hat?", False)
    ]
