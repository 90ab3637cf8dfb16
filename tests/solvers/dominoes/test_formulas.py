"""The language on known boards: the manual's examples, mistakes, limits and edits."""

import random
import re
from pathlib import Path

import pytest
from msgspec.structs import replace

import solvers
from solvers import solving
from solvers.board.model import Region
from solvers.board.region_edits import replace_region
from solvers.board.resizing import resize
from solvers.core.checks import Verdict
from solvers.core.control import Control
from solvers.dominoes.board import DominoBoard, board_of
from solvers.dominoes.cards import Confined, DominoQuestion, MatchingEnds
from solvers.dominoes.formulas import WORDS, formulas_for
from solvers.dominoes.pieces import DoubleSet, ListedSet
from solvers.rules.cards.comparisons import Comparison
from solvers.rules.cards.conditions import Condition
from solvers.rules.cards.formulas import Ask, Best, Formula
from solvers.rules.cards.goals import Objective
from solvers.rules.groups import Groups, Rectangle
from tests.solvers.dominoes import brute
from tests.solvers.dominoes.samples import ROWS, example, flat, made
from tests.solvers.dominoes.setter.test_setter import make_unique, spare_clues

PAGE = (Path(__file__).parents[3] / "docs/reference/formulas.md").read_text(encoding="utf-8")
ROWS_OF_TABLES = re.findall(
    r"^\| .* \| (.*) \|$", PAGE[: PAGE.index("## Empty cells")], re.MULTILINE
)
EXAMPLES = re.findall("`(.*?)`", " ".join(ROWS_OF_TABLES))
LAID = (flat(4, 1, 0, 0), flat(5, 3, 0, 2), flat(1, 2, 1, 0), flat(4, 5, 1, 2))
A = Region("A", ((0, 0), (0, 1), (0, 2)))


def sample(*rules, laid=LAID, **fields):
    pieces = ListedSet((*(each.pips for each in LAID), (6, 6)))
    return replace(
        made(2, 4, *rules, **{"set": pieces, "regions": (A,)} | fields), arrangement=laid
    )


def checked(text, laid=LAID):
    return solvers.check(sample(Formula(text), laid=laid))[-1]


def layouts(document):
    outcome = solvers.solve(document, limit=10_000)
    assert outcome.count_exact
    return set(outcome.solutions)


@pytest.mark.parametrize(
    "text", [*EXAMPLES, "not 1/0 = 1/0", "=SUM(A) ≥ 2³ ÷ 2² − 1 <> 0 == 0 ≠ 1 ≤ 1"]
)
def test_an_example_of_the_manual_holds_and_its_opposite_does_not(text):
    assert checked(text).verdict is Verdict.HOLDS, checked(text).detail
    assert checked(f"not all(flatten({text.lstrip('=')}))").verdict is Verdict.BROKEN
    assert solvers.solve(sample(Formula(text), laid=(), pins=LAID)).status == "solved"


def test_the_manual_names_every_word():
    assert len(EXAMPLES) > 30
    assert [name for name in WORDS if not re.search(rf"`{name}\b", PAGE)] == []


def test_the_card_is_well_set_and_has_the_values_put_in():
    check = checked("NUMBER(A)*r1c4<=number(rows[2])^2 - -1")
    assert check.sentence == "number(A) × r1c4 ≤ number(rows[2])² − −1"
    assert check.detail == "415 × 3 ≤ 1245² − −1"
    assert checked("sum(A) + r1c1 = 14", LAID[:1]).detail == "? + 4 = 14"
    assert checked("increasing(sum(rows))").detail == "increasing([13, 12])"


@pytest.mark.parametrize(
    "text", ["sum(rows[1]) > 17", "sum(rows[1]) <= 4", "r1c3 - r1c1 > 2", "not sum(A) / 2 > 1"]
)
def test_bounds_break_a_rule_before_the_board_is_full(text):
    assert checked(text, LAID[:1]).verdict is Verdict.BROKEN


@pytest.mark.parametrize(
    ("text", "underlined", "reason"),
    [
        ("summ(rows) = 3", "summ", "Did you mean sum?"),
        ("sum(a) = 3", "a", "Did you mean A?"),
        ("sum(rows = 3", "(", "never closed"),
        ("2 r1c1 = 4", "r1c1", "A sign such as"),
        ("r1c1 x 2 = 8", "x", "To multiply, type *"),
        ("r1c1 + = 4", "=", "must come before"),
        ("r9c9 = 4", "r9c9", "no cell at row 9, column 9"),
        ("1 = rows[3]", "rows[3]", "no item 3"),
        ("A = rows[1]", "A = rows[1]", "list of 3 cannot be paired with a list of 4"),
        ("r1c1 = 9^9^9", "9^9^9", "more than 30 digits"),
        ("product(board)^9 > 1", "product(board)^9", "more than 30 digits"),
        ("r1c1 % r1c2 = 0", "r1c1 % r1c2", "does not depend on the board"),
        ("1 in range(1, 10^12)", "range(1, 10^12)", "more than 100,000 terms"),
        ("prime(number(board))", "prime(number(board))", "more than 6 digits"),
        ("sum(board) < 1,000", ",", "Write 1000"),
        ("count(A) = 1", "count(A)", "true or false"),
        ("__import__('os')", "'", "no meaning"),
        ("(" * 33 + "1=1" + ")" * 33, "(", "at most 32 levels"),
        ("1" + " " * 1999 + "=1", "=1", "at most 2,000 characters"),
    ],
    ids=range(19),
)
def test_a_mistake_has_a_place_and_a_reason_and_still_saves(text, underlined, reason):
    document = sample(Formula(text))
    mistake = Formula(text).meaning(board_of(document.puzzle)).mistake
    assert text[slice(*mistake.place)] == underlined
    assert reason in mistake.reason
    assert solvers.read(solvers.dumps(document)) == [document]
    with pytest.raises(solvers.PuzzleError, match="not ready"):
        solvers.solve(document)


@pytest.mark.parametrize(
    "text",
    [
        "(" * 32 + "1=1" + ")" * 32,
        "r1c1" + "+1" * 990 + ">5",
        "(0=1 or 1=1 and 0<1+1*" * 31 + "r1c1" + ")" * 31,
        "sum(" + "sorted(reverse(" * 4 + "board" + "))" * 4 + ") = 25",
    ],
    ids=range(4),
)
def test_a_formula_at_the_limits_is_solved(text, listing):
    assert solvers.solve(sample(Formula(text), laid=(), pins=LAID)).status == "solved"


@pytest.mark.parametrize("seed", range(12))
def test_mangled_text_is_judged_or_refused_and_never_crashes(seed):
    rng, faulty = random.Random(seed), 0
    scraps = [*'()[],^²"“”-/%0 \n\0𝟙', "not ", "[]", "10^29", "-1", *WORDS, *EXAMPLES]
    for _ in range(150):
        text = rng.choice(EXAMPLES)
        for _ in range(rng.randint(1, 3)):
            start = rng.randrange(len(text) + 1)
            text = text[:start] + rng.choice(scraps) + text[start + rng.randrange(4) :]
        document = sample(Formula(text), Ask(text), Best(text, goal="largest"), laid=LAID[:2])
        checks = solvers.check(document)[-3:]
        assert all(each.detail for each in checks if each.verdict is Verdict.FAULTY)
        faulty += checks[0].verdict is Verdict.FAULTY
        replace_region(resize(document, 3, 5, 1, 1), "A", replace(A, name="B"))
    assert faulty > 50


def test_formulas_follow_a_renamed_region():
    document = sample(Formula('sum(A) = sum(region("A")) + ('))
    for old, new, text in [
        ("A", "left wing", 'sum(region("left wing")) = sum(region("left wing")) + ('),
        ("left wing", "sum", 'sum(region("sum")) = sum(region("sum")) + ('),
    ]:
        document = replace_region(document, old, replace(A, name=new))
        assert document.puzzle.rules[0].text == text
    with pytest.raises(solvers.PuzzleError, match="already uses"):
        replace_region(sample(Formula("sum(board) > 1")), "A", replace(A, name="board"))


def test_formulas_follow_their_cells_when_a_row_and_a_column_are_added():
    text = "r1c2 + rows[2][3] + sum(slice(board, 2, 3)) = sum(columns[-1]) + sum(rows)[1] + A[1]"
    moved = resize(sample(Formula(text)), 3, 5, 1, 1)
    assert moved.puzzle.rules[0].text == (
        "r2c3 + rows[3][4] + sum(slice(board, 8, 9)) = sum(columns[-1]) + sum(rows)[2] + A[1]"
    )
    assert resize(moved, 2, 4, -1, -1).puzzle.rules[0].text == text
    for named in "r2c1 = 1", "sum(rows[2]) = 1":
        with pytest.raises(solvers.PuzzleError, match="which a formula names"):
            resize(sample(Formula(named)), 1, 4)


TWO_PARTS = {
    "board": ("##.##", "##.##"),
    "set": ListedSet(((0, 0), (1, 1), (1, 1), (0, 1), (2, 0))),
}


@pytest.mark.parametrize(
    ("card", "holds"),
    [
        (Comparison(Groups(sides=True), "product", "equal"), lambda p: all(
            len({p[0, c] * p[0, c + 1], p[1, c] * p[1, c + 1], p[0, c] * p[1, c],
                 p[0, c + 1] * p[1, c + 1]}) == 1 for c in (0, 3))),
        (Condition(Groups(parts=True), "sum", "odd", exactly=1), lambda p: sum(p.values()) % 2),
        (Condition(Groups(blocks=(2, 4)), "sum", "equal", targets=((3,), (2,))), lambda p: (
            sum(p.values()), p[0, 4] + p[1, 4]) == (5, 2)),
        (Condition(Groups(unused=True), "product", "equal", (1,)), lambda p: sum(p.values()) == 5
            and 2 in p.values()),
        (Confined(Groups(unused=True), ((2, 0),)), lambda p: 2 not in p.values()),
        (Objective(Groups(unused=True), "sum", "smallest"), lambda p: sum(p.values()) == 7),
        (Condition(Groups(parts=True, within=Rectangle(0, 1, 0, 3)), "sum", "odd"), lambda p: (
            p[0, 1] == p[0, 3] == 1)),
    ],
)  # fmt: skip
def test_the_groups_that_need_no_formula_and_their_formulas(card, holds):
    document = made(2, 5, card, **TWO_PARTS)
    expected = {each for each in brute.layouts(document.puzzle) if holds(brute.shown(each))}
    assert expected
    assert set(map(frozenset, layouts(document))) == expected
    formulas = formulas_for(card, DominoBoard(document.puzzle))
    assert set(map(frozenset, layouts(made(2, 5, *formulas, **TWO_PARTS)))) == expected


def test_which_dominoes_are_unused_lists_every_answer_with_a_layout():
    outcome = solvers.solve(made(2, 5, DominoQuestion(Groups(unused=True)), **TWO_PARTS))
    assert outcome.facts["answers"] == list(outcome.examples) == ["0-0", "1-0", "1-1", "2-0"]
    assert outcome.facts["answers_complete"]
    assert 2 not in brute.shown(outcome.examples["2-0"]).values()


@pytest.mark.parametrize(
    "text",
    [
        "number(slice(board, 1, 2)) * r1c3 > number(slice(board, 4, 6)) - 2",
        "range(1, 14) in runs(board)",
        "product(board) in [0, 12, 36] and product(slice(board, 2, 5)) > 1",
    ],
)
def test_the_implied_encodings_lose_no_layout(text, listing):
    document = made(1, 6, Formula(text), set=DoubleSet(3))
    kept = {
        each
        for each in brute.layouts(document.puzzle)
        if solvers.check(replace(document, arrangement=tuple(each)))[-1].verdict is Verdict.HOLDS
    }
    assert kept
    assert set(map(frozenset, layouts(document))) == kept


def test_matching_lines_and_rings_lose_no_layout(listing):
    ring = Region("R", ((0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (2, 0), (1, 0)), "ring")
    for document in [
        made(1, 8, MatchingEnds(ROWS), set=DoubleSet(2)),
        made(3, 3, MatchingEnds(Groups(regions=("R",))), set=DoubleSet(2), regions=(ring,),
             board=("###", "#.#", "###")),
    ]:  # fmt: skip
        assert (
            set(map(frozenset, layouts(document))) == brute.solutions(document.puzzle)[0] != set()
        )


@pytest.mark.parametrize(
    ("name", "answer", "count"),
    [
        ("one-multiplication", 1245, 1),
        ("rising-products", "0 24 27 512 576", None),
        ("rising-by-steps", None, 23),
    ],
)
def test_known_answers(name, answer, count):
    outcome = solvers.solve(example(name), count=count is not None)
    assert (outcome.status, outcome.answer) == ("solved", answer)
    assert count is None or (outcome.count, outcome.count_exact) == (count, True)


def test_the_four_lightest_dominoes_that_a_double_nine_line_leaves():
    rules = MatchingEnds(ROWS), Best("sum(unused)", goal="smallest")
    assert solvers.solve(made(1, 102, *rules, set=DoubleSet(9))).answer == 28


def test_conflicts_and_the_setters_tools_treat_formulas_as_any_card():
    rules = Formula("r1c1 > 4"), Formula("r2c2 < 6"), Formula("sum(A) < 6", wording="A is light")
    outcome = solvers.solve(sample(*rules))
    assert outcome.facts["conflict"]["rules"] == [0, 2]
    assert "“A is light”" in outcome.message
    assert solvers.solve(sample(Ask("1 / (r1c1 - r1c1)"))).facts["conflict"]["rules"] == [0]
    puzzle = example("one-multiplication").puzzle
    spare = spare_clues(replace(puzzle, rules=(*puzzle.rules, Formula("r1c1 > 1"))), Control())
    assert [clue.words for clue in spare.alone] == ["“r1c1 > 1”"]
    document = sample(Formula("number(A) * r1c4 > number(rows[2])"), laid=())
    suggestion = make_unique(document.puzzle, (), Control())[0]
    analysis = solving.analyse(replace(document, puzzle=suggestion.puzzle), Control())
    assert analysis.outcome.count_in_words == "exactly 1 layout"
