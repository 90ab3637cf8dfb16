import pytest

from solvers.board.model import Region
from solvers.core.checks import Verdict, all_hold
from solvers.dominoes.cards import RULE_KINDS, Confined, FlatCount, MatchingEnds
from solvers.dominoes.family import FAMILY
from solvers.dominoes.judging import readings
from solvers.dominoes.pieces import DoubleSet, Placement
from solvers.formats import puzzle_file
from solvers.rules.cards.comparisons import Comparison
from solvers.rules.cards.conditions import Condition
from solvers.rules.cards.goals import Objective, ValueQuestion
from solvers.rules.groups import Groups, Rectangle
from tests.solvers.dominoes.samples import COLUMNS, ROWS, WHOLE, flat, made, upright

A = Groups(regions=("A",))
REGIONS = (Region("A", ((0, 0), (0, 1))), Region("B"), Region("C", ((0, 0), (1, 1)), "path"))


@pytest.mark.parametrize(
    ("rule", "sentence"),
    [
        (Condition(A, "sum", "less", (5,)), "The sum of region A is less than 5"),
        (Condition(A, "pips", "one_of", (1, 2, 5)), "Every pip in region A is 1, 2 or 5"),
        (
            Condition(ROWS, "product", "equal", targets=((8,), (12,))),
            "The product of each row is 8 and 12 in turn",
        ),
        (
            Condition(Groups(True, True), "number", "prime", exactly=3),
            (
                "The number in exactly three of the rows and columns "
                "(read left to right or downwards) is prime"
            ),
        ),
        (Comparison(ROWS, "pips", "increasing"), "The pips in each row increase"),
        (
            Comparison(COLUMNS, "sum", "decreasing", 2, 3, "largest"),
            "The sums of the columns decrease, with exactly two out of place, "
            "both among the three largest; ties are allowed",
        ),
        (
            Confined(Groups(board=True, within=Rectangle(0, 1, 1, 3)), ((0, 4),)),
            "4-0, if used, lies wholly in columns 2 to 4",
        ),
        (FlatCount(1), "Exactly one domino lies flat"),
        (Objective(A, "sum", "largest"), "The sum of region A is as large as possible"),
        (ValueQuestion(WHOLE, "sum"), "What is the sum of the whole board?"),
    ],
)
def test_sentences(rule, sentence):
    check = FAMILY.check(made(2, 4, rule, regions=REGIONS).puzzle, ())[-1]
    assert (check.sentence, check.verdict) == (sentence, Verdict.OPEN)


@pytest.mark.parametrize(
    ("rule", "fault"),
    [
        (Condition(Groups(), "sum", "odd"), "Choose the cells"),
        (Condition(ROWS, "sum", "between", (3,)), "needs two numbers"),
        (Condition(ROWS, "sum", "between", (3, 2)), "smaller number must come first"),
        (Condition(ROWS, "sum", "multiple", (0,)), "at least 1"),
        (Condition(ROWS, "sum", "equal", (10**30,)), "too long for the solver"),
        (Condition(ROWS, "sum", "equal", targets=((1,),)), "1 target for 2 groups"),
        (Condition(ROWS, "sum", "equal", targets=((1,), ())), "For row 2"),
        (Condition(ROWS, "sum", "odd", exactly=3), "3 of 2 groups"),
        (Condition(Groups(regions=("B",)), "sum", "odd"), "no cells in region B"),
        (Condition(Groups(regions=("Z",)), "sum", "odd"), "no region named Z"),
        (Condition(Groups(diagonals=True), "sum", "odd"), "the board is 2 by 10"),
        (Condition(Groups(True, within=Rectangle(0, 0, 2, 0)), "sum", "odd"), "outside the board"),
        (Condition(WHOLE, "number", "odd"), "more than 15 digits"),
        (Condition(WHOLE, "product", "odd"), "more than 15 digits"),
        (Condition(ROWS, "number", "prime"), "more than 6 digits"),
        (Comparison(WHOLE, "sum", "equal"), "at least two groups"),
        (Comparison(COLUMNS, "sum", "increasing", 1), "One alone"),
        (Confined(WHOLE, ((7, 7),)), "The set has no 7-7"),
        (MatchingEnds(A), "not region A"),
        (MatchingEnds(Groups(regions=("C",))), "Path C has a gap"),
        (FlatCount(11), "from 0 to 10"),
    ],
)
def test_a_faulty_rule_says_why_and_still_saves(rule, fault):
    document = made(2, 10, rule, regions=REGIONS)
    check = FAMILY.check(document.puzzle, ())[-1]
    assert check.verdict is Verdict.FAULTY
    assert fault in check.detail
    assert fault in FAMILY.fault(document.puzzle)
    assert puzzle_file.loads(puzzle_file.dumps(document)) == document


def test_pips_above_nine_are_not_digits():
    puzzle = made(2, 2, Condition(ROWS, "digits", "odd"), set=DoubleSet(12)).puzzle
    assert "Pips above 9" in FAMILY.fault(puzzle)


def test_a_second_objective_is_a_fault_until_one_is_switched_off():
    second = Objective(WHOLE, "sum", "largest")
    assert "only one objective" in FAMILY.fault(made(2, 2, second, second).puzzle)
    first = Objective(WHOLE, "sum", "smallest", on=False)
    assert FAMILY.fault(made(2, 2, first, second).puzzle) is None


@pytest.mark.parametrize("kind", RULE_KINDS)
def test_every_kind_of_rule_starts_as_a_card_that_saves(kind):
    document = made(2, 2, kind.starter())
    assert FAMILY.check(document.puzzle, ())[-1].rule == 0
    assert puzzle_file.loads(puzzle_file.dumps(document)) == document


@pytest.mark.parametrize(
    ("fields", "arrangement"),
    [
        ({}, (flat(1, 2, 0, 0),)),
        ({}, (flat(1, 2, 0, 0), flat(2, 1, 1, 0))),
        ({}, (flat(1, 2, 0, 0), flat(7, 1, 1, 0))),
        ({}, (flat(1, 2, 0, 0), flat(3, 3, 2, 0))),
        ({}, (flat(1, 2, 0, 0), flat(3, 3, 1, 0), upright(4, 4, 0, 0))),
        ({}, (Placement((1, 2), ((0, 0), (1, 1))), Placement((3, 3), ((0, 1), (1, 0))))),
        ({"use_all": True}, (flat(1, 2, 0, 0), flat(3, 3, 1, 0))),
        ({"givens": ((2, None), (None, None))}, (flat(1, 2, 0, 0), flat(3, 3, 1, 0))),
        ({"walls": (((0, 0), (0, 1)),)}, (flat(1, 2, 0, 0), flat(3, 3, 1, 0))),
        ({"joins": (((0, 0), (1, 0)),)}, (flat(1, 2, 0, 0), flat(3, 3, 1, 0))),
    ],
)
def test_spoiled_layouts_fail_whether_checked_at_once_or_step_by_step(fields, arrangement):
    at_once = FAMILY.check(made(2, 2, **fields).puzzle, arrangement)
    assert not all_hold(at_once)
    puzzle = made(2, 2, **fields).puzzle
    steps = [FAMILY.check(puzzle, arrangement[:count]) for count in range(len(arrangement) + 1)]
    assert steps[-1] == at_once
    assert FAMILY.check(puzzle, ()) == steps[0]


def test_a_partial_board_breaks_as_soon_as_a_total_is_out_of_reach():
    puzzle = made(2, 4, Condition(ROWS, "sum", "equal", (20,))).puzzle
    assert FAMILY.check(puzzle, (flat(4, 4, 1, 0),))[-1].verdict is Verdict.OPEN
    check = FAMILY.check(puzzle, (flat(4, 3, 1, 0),))[-1]
    assert (check.verdict, check.detail) == (Verdict.BROKEN, "Fails for row 2")
    assert check.culprits == ((1, 0), (1, 1), (1, 2), (1, 3))


def test_readings_show_targets_values_and_notes():
    rules = Condition(ROWS, "digits", "square"), Condition(A, "sum", "less", (4,))
    puzzle = made(2, 2, *rules, Comparison(A, "pips", "different"), regions=REGIONS).puzzle
    found = readings(puzzle, (flat(0, 4, 0, 0),))
    assert [(e.group.name, e.value, e.note, e.target, e.verdict) for e in found] == [
        ("row 1", "04", "2²", "n²", Verdict.HOLDS),
        ("row 2", "", "", "n²", Verdict.OPEN),
        ("region A", "4", "", "<4", Verdict.BROKEN),
        ("region A", "", "", "≠", Verdict.HOLDS),
    ]
