"""What the search says when it is cut short, and when a puzzle is impossible."""

import pytest

from solvers import solving
from solvers.core.control import Control, Stopped
from solvers.core.errors import PuzzleError
from solvers.core.results import Ending
from solvers.dominoes.cards import FlatCount
from solvers.dominoes.family import FAMILY
from solvers.dominoes.pieces import DoubleSet, ListedSet
from solvers.rules.cards.comparisons import Comparison
from solvers.rules.cards.conditions import Condition
from solvers.rules.cards.goals import Objective, ValueQuestion
from solvers.rules.groups import Groups, Rectangle
from solvers.search import rounds
from tests.solvers.dominoes import brute
from tests.solvers.dominoes.samples import COLUMNS, ROWS, WHOLE, example, flat, made, upright


class StopOn(Control):
    """Stops as soon as the search reports some words."""

    def __init__(self, words):
        super().__init__()
        self.words = words

    def report(self, progress, fraction=None):
        if self.words in progress:
            self.stop()


def test_solutions_stream_in_the_order_returned():
    streamed = []
    outcome = solving.solve(example("five-dominoes"), limit=7, count=True, found=streamed.append)
    assert (tuple(streamed), len(streamed), outcome.count) == (outcome.solutions, 7, 20)


def test_an_error_while_streaming_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        solving.solve(made(2, 2), limit=5, found=lambda _: 1 / 0)


@pytest.mark.parametrize("rules", [(), (Objective(ROWS, "sum", "largest"),)])
def test_many_short_rounds_lose_and_repeat_nothing(rules, monkeypatch, listing):
    monkeypatch.setattr(rounds, "_FIRST_BUDGET", 1e-5)
    document = made(2, 3, *rules, set=ListedSet(((0, 1), (1, 2), (2, 2), (1, 1))))
    expected, best = brute.solutions(document.puzzle)
    outcome = solving.solve(document, limit=10_000)
    assert (outcome.count, outcome.count_exact, outcome.answer) == (len(expected), True, best)
    assert set(map(frozenset, outcome.solutions)) == expected


def test_stopped_while_building():
    outcome = solving.solve(example("magic-seven"), control=StopOn("Setting up"))
    assert (outcome.status, outcome.solutions) == ("stopped", ())
    with pytest.raises(Stopped):
        FAMILY.complete(example("magic-seven").puzzle, (), outcome, Control(0))


def test_a_best_so_far_is_not_an_answer_and_is_not_streamed():
    streamed = []
    outcome = solving.solve(example("magic-six"), control=StopOn("Best"), found=streamed.append)
    assert (outcome.ending, outcome.answer, streamed) == (Ending.STOPPED, None, [])
    assert len(outcome.solutions) == 1
    assert "best so far" in outcome.message


def test_an_answer_is_withheld_until_it_is_proven(listing):
    document = made(1, 4, ValueQuestion(WHOLE, "sum"), set=ListedSet(((1, 2), (3, 4))))
    outcome = solving.solve(document, control=StopOn("another answer"))
    assert (outcome.ending, outcome.answer, outcome.facts["agreed"]) == (Ending.STOPPED, None, None)
    assert solving.solve(document).answer == 10


def test_a_board_of_pins_alone_is_solved():
    outcome = solving.solve(made(1, 2, ValueQuestion(WHOLE, "number"), pins=(flat(4, 2, 0, 0),)))
    assert (outcome.solutions, outcome.answer) == (((),), 42)


@pytest.mark.parametrize(
    ("document", "reason"),
    [
        (made(3, 3), "odd number of cells, 9"),
        (made(4, 4, set=DoubleSet(2)), "too few dominoes: the board's 16 cells take 8"),
        (made(2, 2, use_all=True), "too many dominoes"),
        (made(1, 10, givens=((6,) * 9 + (None,),)), "shows nine 6s, but the set has eight 6s"),
        (made(1, 2, givens=((2, 22),)), "No domino of the set has the 22 at row 1, column 2."),
        (
            made(2, 3, set=DoubleSet(1), givens=((0, 0, 0), (0, 1, 1))),
            "shows four 0s and two 1s, but the set has three 0s and three 1s",
        ),
        (made(4, 4, board=(".###", "####", "####", "###.")), "8 dark cells and 6 light"),
        (made(1, 7, board=("###.###",)), "row 1, column 1 is cut off with an odd number"),
        (made(1, 4, joins=(((0, 1), (0, 2)),)), "row 1, column 1 has no free neighbour"),
        (made(1, 2, pins=(flat(7, 1, 0, 0),)), "7-1 is pinned, but it is not in the set"),
        (made(2, 2, pins=(flat(1, 2, 0, 0), flat(2, 1, 1, 0))), "2-1 is pinned in two places"),
        (made(1, 2, pins=(flat(1, 2, 0, 0),), givens=((3, None),)), "where 3 is given"),
        (made(1, 2, pins=(flat(1, 2, 0, 0),), walls=(((0, 0), (0, 1)),)), "crosses a wall"),
        (
            made(1, 2, set=ListedSet(((1, 2), (3, 3))), givens=((1, 3),)),
            "cannot be divided",
        ),
    ],
)
def test_plain_reasons(document, reason):
    outcome = solving.solve(document)
    assert (outcome.status, outcome.count, outcome.count_exact) == ("impossible", 0, True)
    assert reason in outcome.message


def test_only_the_rules_and_pins_that_conflict_are_named():
    first_row = Groups(rows=True, within=Rectangle(0, 0, 0, 3))
    document = made(
        2,
        4,
        Comparison(COLUMNS, "sum", "different"),
        FlatCount(1, on=False),
        Condition(first_row, "sum", "less", (10,)),
        pins=(flat(0, 1, 1, 0), flat(6, 5, 0, 0)),
    )
    for outcome in solving.solve(document), solving.analyse(document, Control()).outcome:
        assert outcome.facts["conflict"] == {"rules": [2], "pins": [1]}
        assert "is less than 10” and the pinned 6-5 flat at row 1, column 1" in outcome.message


def test_one_wrong_pin_is_picked_out_of_many():
    pins = tuple(flat(*piece, row, 0) for row, piece in enumerate(DoubleSet(6).pieces))
    document = made(28, 2, Condition(ROWS, "sum", "not_equal", (11,)), pins=pins)
    assert solving.solve(document).facts["conflict"] == {"rules": [0], "pins": [26]}


def test_a_wrong_pin_on_a_number_grid_is_named():
    fields = {"set": DoubleSet(2), "givens": ((1, 2, 0), (1, 2, 0))}
    pins = upright(0, 0, 0, 2), flat(1, 2, 0, 0)  # the second leaves only another 1-2
    outcome = solving.solve(made(2, 3, **fields, pins=pins))
    assert outcome.facts["conflict"] == {"rules": [], "pins": [1]}


@pytest.mark.parametrize(
    ("document", "fault"),
    [
        (made(1, 2, board=("..",)), "no cells"),
        (made(1, 2, set=ListedSet(())), "no dominoes"),
        (
            made(1, 2, FlatCount(1), Condition(ROWS, "sum", "equal")),
            "“The sum of each row.* one number",
        ),
        (made(200, 200, set=DoubleSet(200)), "too many for the solver"),
    ],
)
def test_unfinished_and_oversized_puzzles_are_refused(document, fault):
    with pytest.raises(PuzzleError, match=fault):
        solving.solve(document)
