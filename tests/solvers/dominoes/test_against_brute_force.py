"""The engine and the checker agree with a brute force on small boards under random rules."""

import random

import pytest
from msgspec.structs import replace

from solvers import solving
from solvers.core.checks import Verdict
from solvers.core.control import Control
from solvers.dominoes.family import FAMILY
from solvers.dominoes.judging import readings
from solvers.dominoes.model import document_of
from tests.solvers.dominoes import brute
from tests.solvers.dominoes.samples import random_puzzle


def loose(puzzle, layout):
    return tuple(sorted(set(layout) - set(puzzle.pins), key=lambda each: each.cells))


@pytest.mark.parametrize("seed", range(80))
def test_solutions_answers_and_overlay(seed, either_way):
    puzzle = random_puzzle(seed)
    document = document_of(puzzle)
    expected, best = brute.solutions(puzzle)

    outcome = solving.solve(document, limit=5000)
    assert (outcome.count, outcome.count_exact) == (len(expected), True)
    assert set(map(frozenset, outcome.solutions)) == expected
    assert outcome.facts.get("objective") == best

    if conflict := outcome.facts.get("conflict"):
        rules = tuple(puzzle.rules[i] for i in conflict["rules"])
        core = replace(puzzle, rules=rules, pins=tuple(puzzle.pins[i] for i in conflict["pins"]))
        assert not brute.solutions(core)[0]
        for rule in rules:
            assert brute.solutions(replace(core, rules=tuple(r for r in rules if r is not rule)))[0]
    if not expected:
        return

    for question in (rule for rule in puzzle.rules if rule.role == "question"):
        answers = {brute.answer(puzzle, question, each | set(puzzle.pins)) for each in expected}
        first = solving.solve(document, limit=1)
        assert first.facts["agreed"] == outcome.facts["agreed"] == (len(answers) == 1)
        assert first.answer == outcome.answer
        assert (first.answer is None) == (len(answers) > 1)

    laid = loose(puzzle, next(brute.layouts(puzzle)))[:1]
    completed = FAMILY.complete(puzzle, laid, outcome, Control())
    if any(each.issuperset(laid) for each in expected):
        assert completed[: len(laid)] == laid
        assert frozenset(completed) in expected
    else:
        assert completed is None


@pytest.mark.parametrize("seed", range(200, 212))
@pytest.mark.parametrize("cap", [2, 10_000])
def test_analysis_whether_or_not_every_layout_is_counted(seed, cap, monkeypatch, either_way):
    monkeypatch.setattr("solvers.search.hunt.MANY", cap)
    monkeypatch.setattr("solvers.search.hunt.HURRIED_SECONDS", 0)
    monkeypatch.setattr("solvers.search.engine._OVERLAY_SECONDS", 60)
    monkeypatch.setattr("solvers.search.engine._COUNTING_SECONDS", 60)
    puzzle = random_puzzle(seed)
    expected, _ = brute.solutions(puzzle)
    analysis = solving.analyse(document_of(puzzle), Control())
    always = frozenset.intersection(*expected) if expected else frozenset()
    assert analysis.complete
    assert analysis.always == always
    assert analysis.sometimes == frozenset().union(*expected) - always
    assert analysis.outcome.count <= len(expected)
    if analysis.outcome.count_exact or cap > len(expected):
        assert (analysis.outcome.count, analysis.outcome.count_exact) == (len(expected), True)


@pytest.mark.parametrize("seed", range(80))
def test_checker_is_exact_on_full_boards_and_never_hasty_on_partial_ones(seed):
    puzzle, rng = random_puzzle(seed), random.Random(seed)
    layouts = [loose(puzzle, layout) for layout in brute.layouts(puzzle)]
    for full in rng.sample(layouts, min(len(layouts), 12)):
        part = tuple(each for each in full if rng.random() < 0.6)
        assert len(readings(puzzle, part)) == len(readings(puzzle, full))
        for early, late in zip(FAMILY.check(puzzle, part), FAMILY.check(puzzle, full), strict=True):
            rule = None if late.rule is None else puzzle.rules[late.rule]
            holds = rule is None or brute.obeys(puzzle, rule, {*full, *puzzle.pins})
            assert late.verdict in ((Verdict.HOLDS, Verdict.OFF) if holds else (Verdict.BROKEN,))
            assert early.verdict in (Verdict.OPEN, late.verdict)
