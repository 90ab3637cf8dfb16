from random import Random

import pytest
from msgspec.structs import replace

from solvers.board.clues import clues_text, line, named_regions, set_clues
from solvers.board.model import Region
from solvers.board.resizing import resize
from solvers.core.errors import PuzzleError
from solvers.dominoes.board import board_of
from solvers.rules.cards.comparisons import Comparison
from solvers.rules.cards.conditions import Condition
from solvers.rules.cards.formulas import Formula
from solvers.rules.groups import Groups
from tests.solvers.dominoes.samples import made

REGIONS = (Region("A", ((0, 0), (0, 1))), Region("B", ((1, 0), (1, 1))))
A, B, BOTH = Groups(regions=("A",)), Groups(regions=("B",)), Groups(regions=("A", "B"))


def rules(document):
    return board_of(document.puzzle).rules


def typed(document, groups, text):
    return set_clues(document, groups, text)


@pytest.mark.parametrize(
    ("ways", "shown", "sentence"),
    [
        (["11", "=11", " = 11 ", "１１", "011"], "11", "The sum of region A is 11"),
        (["=", "==", "Equal"], "=", "The pips in region A are all equal"),
        (["≠", "!", "!=", "<>", "=/=", "different"], "≠", "The pips in region A are all different"),
        (["<3", "< 3", "<=2", "≤2", "＜３"], "<3", "The sum of region A is less than 3"),
        ([">4", ">=5", "≥ 5"], ">4", "The sum of region A is greater than 4"),
        (["≠5", "!=5", "! 5"], "≠5", "The sum of region A is not 5"),
        (
            ["3-5", "3 – 5", "3..5", "3 to 5"],
            "3–5",
            "The sum of region A is between 3 and 5 inclusive",
        ),
        (["2/3", "2 or 3"], "2/3", "The sum of region A is 2 or 3"),
        (["3n"], "3n", "The sum of region A is a multiple of 3"),
        (["Square", "n²"], "n²", "The sum of region A is a square"),
        (["x12", "*12", "× 12"], "×12", "The product of region A is 12"),
        (["1,000"], "1000", "The sum of region A is 1000"),
    ],
)
def test_a_clue_as_people_type_it(ways, shown, sentence):
    for text in [*ways, shown]:
        written = rules(typed(made(2, 2, regions=REGIONS), A, text))
        assert (written.sentences, clues_text(written, A)) == ((sentence,), shown)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("elevn", "“elevn” is not a clue"),
        ("<", "“<” is not a clue"),
        ("-3", "“-3” is not a clue"),
        ("5-3", "smaller number must come first"),
        (">=0", "true of any pips"),
        ("9" * 30, "more than 15 digits"),
        ("1 " * 5000, "at most 400 characters"),
    ],
    ids=lambda each: each[:12],
)
def test_what_is_no_clue_is_refused(text, words):
    with pytest.raises(PuzzleError, match=words):
        typed(made(2, 2, regions=REGIONS), A, text)


def test_a_clue_keeps_its_place_among_the_cards_and_nothing_removes_it():
    document = typed(typed(made(2, 2, regions=REGIONS), A, "4"), B, "=, odd")
    assert typed(document, B, "odd =") is document
    changed = typed(document, A, "≠")
    assert changed.puzzle.rules == (Comparison(A, "pips", "different"), *document.puzzle.rules[1:])
    assert typed(changed, B, "").puzzle.rules == changed.puzzle.rules[:1]


def test_a_shared_card_gets_a_target_for_each_group():
    document = typed(made(2, 2, Condition(BOTH, "sum", "equal", (4,)), regions=REGIONS), B, "7")
    assert document.puzzle.rules == (Condition(BOTH, "sum", "equal", targets=((4,), (7,))),)


@pytest.mark.parametrize("seed", range(20))
def test_one_clue_never_changes_another(seed):
    rng, everything = Random(seed), Groups(rows=True, columns=True, regions=("A", "B"))
    shared = Condition(everything, "sum", "less", targets=tuple((n,) for n in range(1, 10)))
    document = made(3, 4, shared, Comparison(everything, "pips", "different"), regions=REGIONS)
    board = board_of(document.puzzle)
    groups = [
        A,
        B,
        *(line(board, "row", n) for n in range(3)),
        *(line(board, "column", n) for n in range(4)),
    ]

    def all_clues():
        return {each: set(clues_text(rules(document), each).split(", ")) for each in groups}

    for _ in range(8):
        chosen, text = rng.choice(groups), rng.choice(["", "<5", "7", "≠", "=, <2", "odd, ×6"])
        expected = all_clues() | {chosen: set(text.split(", "))}
        document = typed(document, chosen, text)
        assert all_clues() == expected and not any(rules(document).faults)


def test_a_rows_clue_stays_with_the_whole_row():
    document = made(3, 4)
    document = typed(document, line(board_of(document.puzzle), "row", 1), "9")
    assert rules(document).sentences == ("The sum of row 2 is 9",)
    for columns in 2, 6:
        assert rules(resize(document, 4, columns, top=1)).sentences == ("The sum of row 3 is 9",)


def test_a_region_needs_its_letter_only_where_its_tag_cannot_say_the_rule():
    clue = Condition(BOTH, "sum", "equal", (4,))

    def named(*cards):
        return named_regions(rules(made(2, 2, *cards, regions=REGIONS))) & {"A", "B"}

    assert named(clue) == set()
    assert named(clue, Formula(text="sum(B) > r1c1")) == {"B"}
    assert named(replace(clue, wording="A is special")) == {"A"}
    assert named(Comparison(BOTH, "sum", "equal")) == {"A", "B"}
