import pytest

import solvers
from solvers.board.model import Region
from solvers.core.control import Control
from solvers.core.results import Ending
from solvers.dominoes.board import board_of
from solvers.dominoes.cards import DominoQuestion
from solvers.dominoes.family import FAMILY
from solvers.dominoes.general import engine
from solvers.dominoes.model import Puzzle, document_of, full_board
from solvers.dominoes.number_grids import engine as grid_engine
from solvers.dominoes.pieces import DoubleSet, ListedSet
from solvers.rules.cards.conditions import Condition
from solvers.rules.cards.goals import Objective, ValueQuestion
from solvers.rules.groups import Groups, Rectangle

WHOLE = Groups(board=True)
CORNER = Groups(board=True, within=Rectangle(0, 0, 0, 0))
AMBIGUOUS = "0 1 0\n0 1 1\n"


def single(*rules):
    return document_of(Puzzle(board=full_board(1, 2), set=ListedSet(((2, 1),)), rules=rules))


@pytest.mark.parametrize(
    ("rule", "headline", "caption"),
    [
        (DominoQuestion(WHOLE), "2-1", "lies on the board, in both of the puzzle's 2 layouts."),
        (DominoQuestion(CORNER), "No domino", "lies wholly in column 1, in both of the puzzle's"),
        (ValueQuestion(WHOLE, "sum"), "3", "is the sum of the whole board, in both of the"),
        (
            ValueQuestion(CORNER, "sum"),
            "2 answers",
            "What is the sum of column 1? The layouts give 1",
        ),
        (Objective(WHOLE, "number", "largest"), "21", "is the largest possible value, reached in"),
        (Condition(WHOLE, "sum", "odd"), "2 layouts", "The rules allow exactly 2 layouts."),
        (Condition(CORNER, "sum", "odd"), "Unique", "The rules allow one layout and no other."),
    ],
)
def test_the_caption_reads_on_from_the_headline(rule, headline, caption):
    outcome = solvers.solve(single(rule), count=True)
    assert outcome.headline == headline and outcome.caption.startswith(caption)


def test_a_long_answer_is_not_the_headline_and_no_count_is_given_unasked(listing):
    puzzle = Puzzle(board=full_board(4, 5), set=DoubleSet(3), rules=(DominoQuestion(WHOLE),))
    outcome = solvers.solve(document_of(puzzle))
    assert outcome.headline == "10 dominoes"
    assert outcome.caption == f"lie on the board, in every layout: {outcome.answer}."
    assert solvers.solve(single()).message == "A layout was found, and there may be others."


@pytest.mark.parametrize(
    ("groups", "way"),
    [
        (Groups(columns=True), "downwards"),
        (Groups(rows=True), "left to right"),
        (WHOLE, "row by row"),
        (Groups(board=True, within=Rectangle(0, 1, 1, 1)), "downwards"),
        (Groups(regions=("A",)), "along its line"),
    ],
)
def test_a_number_says_which_way_it_is_read(groups, way):
    path = Region("A", ((0, 1), (0, 0)), "path")
    board = board_of(Puzzle(board=full_board(2, 3), set=DoubleSet(1), regions=(path,)))
    assert f"(read {way}) is odd" in Condition(groups, "number", "odd").sentence(board)


def test_a_number_grid_has_a_task_of_its_own():
    assert FAMILY.task(solvers.read(AMBIGUOUS)[0].puzzle).startswith("Draw the seams")
    assert FAMILY.task(single().puzzle).startswith("Cover the board")


def test_a_huge_grid_lists_few_layouts_and_claims_no_more(monkeypatch):
    document = solvers.read(AMBIGUOUS)[0]
    assert len(solvers.solve(document, limit=100).solutions) > 1
    monkeypatch.setattr(grid_engine, "MOST_AREA", 5)
    monkeypatch.setattr(grid_engine, "_MOST_CELLS_LISTED", 6)
    outcome = solvers.solve(document, limit=100)
    assert (len(outcome.solutions), outcome.ending) == (1, Ending.CAPPED)


def test_the_live_count_ends_early_once_layouts_are_many(monkeypatch, listing):
    monkeypatch.setattr("solvers.search.engine._COUNTING_SECONDS", 60)
    monkeypatch.setattr("solvers.search.engine.HURRIED_SECONDS", 0)
    monkeypatch.setattr("solvers.search.hunt.HURRIED_SECONDS", 0)
    analysis = engine.analyse(Puzzle(board=full_board(3, 4), set=DoubleSet(2)), Control())
    assert analysis.outcome.count_in_words == "at least 100 layouts" and not analysis.complete
