"""Proofs about numbers too long for CP-SAT to be trusted with whole."""

from pathlib import Path

import pytest

import solvers
from solvers.board.model import Region
from solvers.core.control import Control
from solvers.dominoes.board import DominoBoard
from solvers.dominoes.general.problem import DominoProblem
from solvers.dominoes.model import document_of
from solvers.dominoes.pieces import ListedSet
from solvers.rules.cards.comparisons import Comparison
from solvers.rules.groups import Groups
from tests.seeds import seeds
from tests.solvers.dominoes import brute
from tests.solvers.dominoes.long_samples import long_puzzle
from tests.solvers.dominoes.samples import made

PROOFS = Path(__file__).parents[2] / "fixtures" / "proofs"

pytestmark = pytest.mark.usefixtures("either_way")


def assert_agrees_with_brute_force(puzzle):
    expected, best = brute.solutions(puzzle)
    outcome = solvers.solve(document_of(puzzle), limit=5000, control=Control(60))
    assert (outcome.count, outcome.count_exact) == (len(expected), True)
    assert set(map(frozenset, outcome.solutions)) == expected
    assert outcome.facts.get("objective") == best
    for question in (rule for rule in puzzle.rules if expected and rule.role == "question"):
        answers = {brute.answer(puzzle, question, each | set(puzzle.pins)) for each in expected}
        assert solvers.solve(document_of(puzzle)).facts["agreed"] == (len(answers) == 1)


@pytest.mark.parametrize(
    ("name", "count", "answer"),
    [
        ("false-impossible", 12, None),
        ("false-largest", 1, 8858588582),
        ("false-smallest", 1, 393377777),
        ("unstoppable", 2, 777142241),
        ("diagonals-within", 1, "1 5 2 4"),
    ],
)
def test_known_answers(name, count, answer):
    (document,) = solvers.read_file(PROOFS / f"{name}.puzzle")
    outcome = solvers.solve(document, count=True, control=Control(60))
    assert (outcome.count, outcome.count_exact, outcome.answer) == (count, True, answer)
    assert_agrees_with_brute_force(document.puzzle)


# Given whole to OR-Tools 9.15, 94 is "impossible" and 265 has a wrong best value.
@pytest.mark.parametrize("seed", [*seeds("LONG_NUMBER_SEEDS", 40), 94, 265])
def test_long_numbers_and_products(seed):
    assert_agrees_with_brute_force(long_puzzle(seed))


@pytest.mark.parametrize("seed", range(12))
def test_no_model_holds_a_number_near_32_bits(seed):
    model = DominoProblem(DominoBoard(long_puzzle(seed))).rounds(Control()).model.proto
    linear = [each.linear for each in model.constraints if each.has_linear()]
    assert max(sum(map(abs, each.coeffs)) for each in linear) < 2**31
    assert max(max(each.domain) for each in model.variables) < 10**8


@pytest.mark.parametrize("measure", ["digits", "product"])
def test_many_long_numbers_are_kept_apart_without_pairing_them(measure, monkeypatch):
    monkeypatch.setattr("solvers.rules.encoding.long_numbers._MOST_PAIRED", 1)
    cells = [(0, column) for column in range(12)]
    regions = tuple(Region(str(start), tuple(cells[start : start + 9])) for start in range(3))
    rule = Comparison(Groups(regions=("0", "1", "2")), measure, "different")
    pieces = ListedSet(((9, 8),) * 3 + ((8, 7), (9, 9), (9, 9)))
    assert_agrees_with_brute_force(made(1, 12, rule, set=pieces, regions=regions).puzzle)


@pytest.mark.parametrize("seed", [6249, 7069, 7306, 7365, 7556])
def test_a_long_product_that_must_be_a_multiple_is_settled(seed):
    assert_agrees_with_brute_force(long_puzzle(seed))
