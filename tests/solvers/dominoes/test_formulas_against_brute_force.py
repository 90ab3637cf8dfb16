"""Random nested formulas, with negative values, fractions and undefined values among them."""

import random
from fractions import Fraction

import pytest
from msgspec.structs import replace

import solvers
from solvers.core.checks import Verdict
from solvers.dominoes.board import DominoBoard
from solvers.dominoes.family import FAMILY
from solvers.dominoes.formulas import formulas_for
from solvers.dominoes.model import document_of
from solvers.rules.cards.formulas import Ask, Best, Formula
from tests.seeds import seeds
from tests.solvers.dominoes import brute
from tests.solvers.dominoes.random_formulas import Maker
from tests.solvers.dominoes.samples import random_puzzle

SEEDS = seeds("FORMULA_SEEDS", 70)

pytestmark = pytest.mark.usefixtures("either_way")


def setting(seed):
    puzzle = replace(random_puzzle(seed), rules=())
    layouts = sorted(brute.layouts(puzzle), key=lambda layout: sorted(map(repr, layout)))
    return puzzle, layouts, Maker(random.Random(seed), puzzle)


def telling(puzzle, layouts, make, card):
    """One that is within the limits and, if possible, not the same on every layout."""
    for tries in range(200):
        formula = make()
        if card(formula.text).fault(DominoBoard(puzzle)) is None:
            values = {repr(formula.on(puzzle, each)) for each in layouts[:: len(layouts) // 9 + 1]}
            if len(values) > 1 or tries > 12:
                return formula
    raise AssertionError("No formula was accepted.")


def solutions(puzzle):
    outcome = solvers.solve(document_of(puzzle), limit=20_000)
    assert outcome.count_exact, outcome.message
    return outcome, {frozenset(each + puzzle.pins) for each in outcome.solutions}


def reported(value):
    text = " ".join(str(Fraction(x)) for x in (value if isinstance(value, list) else [value]))
    return int(text) if text.lstrip("-").isdecimal() else text


@pytest.mark.parametrize("seed", SEEDS)
def test_counts_and_partial_verdicts(seed):
    puzzle, layouts, maker = setting(seed)
    formula = telling(puzzle, layouts, lambda: maker.truth(maker.rng.randint(1, 3)), Formula)
    puzzle = replace(puzzle, rules=(Formula(formula.text),))
    assert solutions(puzzle)[1] == {each for each in layouts if formula.on(puzzle, each)}
    for layout in maker.rng.sample(layouts, min(len(layouts), 15)):
        full = tuple(sorted(layout.difference(puzzle.pins), key=lambda each: each.cells))
        part = tuple(each for each in full if maker.rng.random() < 0.6)
        early, late = (FAMILY.check(puzzle, laid)[-1].verdict for laid in (part, full))
        assert late is (Verdict.HOLDS if formula.on(puzzle, layout) else Verdict.BROKEN)
        assert early in (Verdict.OPEN, late)


@pytest.mark.parametrize("seed", SEEDS[::2])
def test_the_best_value(seed):
    puzzle, layouts, maker = setting(seed)
    goal, pick = maker.rng.choice([("smallest", min), ("largest", max)])
    formula = telling(puzzle, layouts, lambda: maker.number(3), lambda text: Best(text, goal=goal))
    values = {each: formula.on(puzzle, each) for each in layouts}
    best = pick((each for each in values.values() if each is not None), default=None)
    outcome, found = solutions(replace(puzzle, rules=(Best(formula.text, goal=goal),)))
    assert outcome.answer == (None if best is None else reported(best))
    assert found == {each for each in layouts if best is not None and values[each] == best}


@pytest.mark.parametrize("seed", SEEDS[1::3])
def test_every_answer_to_a_question(seed, monkeypatch):
    monkeypatch.setattr("solvers.search.engine._LISTING_SECONDS", 600)
    puzzle, layouts, maker = setting(seed)
    formula = telling(puzzle, layouts, lambda: (maker.number, maker.numbers)[seed % 2](2), Ask)
    values = [formula.on(puzzle, each) for each in layouts]
    values = [each if isinstance(each, list) else [each] for each in values]
    answers = list(dict.fromkeys(map(reported, sorted(x for x in values if None not in x))))
    outcome = solvers.solve(document_of(replace(puzzle, rules=(Ask(formula.text),))))
    if len(answers) < 2:
        assert [outcome.answer] == (answers or [None])
        assert outcome.status == ("solved" if answers else "impossible")
    elif len(answers) <= 100:
        assert (outcome.facts["answers"], outcome.facts["answers_complete"]) == (answers, True)
    else:
        assert len(set(outcome.facts["answers"]).intersection(answers)) == 100
        assert outcome.facts["answers_complete"] is False


@pytest.mark.parametrize("seed", SEEDS)
def test_cards_turned_into_formulas_allow_the_same_layouts(seed):
    puzzle = random_puzzle(seed)
    rules = tuple(each for rule in puzzle.rules for each in formulas_for(rule, DominoBoard(puzzle)))
    expected, best = brute.solutions(puzzle)
    outcome, found = solutions(replace(puzzle, rules=rules))
    assert {each.difference(puzzle.pins) for each in found} == expected
    assert outcome.facts.get("objective") == best
