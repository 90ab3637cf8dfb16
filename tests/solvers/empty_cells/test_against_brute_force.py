"""Counts, classes, optima, answers and partial verdicts where cells may stay empty."""

import random
from itertools import combinations

import pytest
from msgspec.structs import replace

import solvers
from solvers.board.family import board_in
from solvers.core.checks import Verdict, all_hold
from solvers.dice.formulas import formulas_for
from solvers.dice.structure import structure_of
from solvers.dominoes.cards import Confined, FlatCount, MatchingEnds, MatchingLine
from solvers.families import family_of
from solvers.hints import Coach
from solvers.rules.cards.comparisons import Comparison
from solvers.rules.cards.conditions import Condition
from solvers.rules.cards.formulas import Ask, Best, Formula
from solvers.rules.cards.goals import Objective, PiecesLaid, ValueQuestion
from solvers.rules.edits import revise
from solvers.rules.groups import Groups
from tests.seeds import seeds
from tests.solvers.empty_cells.brute import SAMPLES
from tests.solvers.empty_cells.formulas import EMPTY, Maker, there

SEEDS = seeds("EMPTY_SEEDS", 24)


def fault(document):
    return family_of(document.kind).fault(document.puzzle)


def drawn(seed):
    """A puzzle with a rule and perhaps an objective or a question, its solutions and answers."""
    rng = random.Random(seed)
    sample = SAMPLES[seed % 3](rng)
    maker = Maker(rng, sample.lists, sample.counts)
    for attempt in range(200):
        rule, best = maker.truth(2), maker.number(2)
        asked = rng.choice([maker.number, maker.numbers])(1)
        goal = rng.choice([None, None, "smallest", "largest"])
        cards = [Formula(rule.text), *([Best(best.text, goal=goal)] if goal else [])]
        document = revise(sample.document, rules=(*cards, Ask(asked.text)))
        legal = [each for each in sample.layouts if rule.on(None, each)]
        if not fault(document) and (0 < len(legal) < len(sample.layouts) or attempt > 5):
            break

    def answer(layout):
        value = asked.on(None, layout)
        return there(value if isinstance(value, list) else [value])

    legal = [each for each in legal if None not in answer(each)]
    if goal:
        legal = [each for each in legal if best.on(None, each) not in (None, EMPTY)]
    scores = [best.on(None, each) if goal else 0 for each in legal]
    top = (min if goal == "smallest" else max)(scores, default=None)
    solutions = [each for each, score in zip(legal, scores, strict=True) if score == top]
    answers = {" ".join(str(x + 0) for x in answer(each)) or "none" for each in solutions}
    return sample, document, legal, solutions, answers


def arranged(sample, layout):
    return tuple(map(sample.placement, sorted(layout)))


@pytest.mark.parametrize("seed", SEEDS)
def test_every_way_of_counting_agrees_with_the_brute_force(seed, every_way):
    sample, document, _, solutions, answers = drawn(seed)
    outcome = solvers.solve(document, limit=10_000, count=True, up_to_symmetry=True)
    assert (outcome.count, outcome.count_exact) == (len(solutions), True), outcome.message
    assert set(map(frozenset, outcome.solutions)) == {
        frozenset(arranged(sample, each)) for each in solutions
    }
    if sample.moves:
        images = ((frozenset(map(move, each)) for move in sample.moves) for each in solutions)
        assert outcome.distinct == len(set(map(frozenset, images)))
    if 0 < len(answers) <= 100:
        assert set(map(str, outcome.facts.get("answers", [outcome.answer]))) == answers


@pytest.mark.parametrize("seed", SEEDS)
def test_a_board_holds_if_it_is_legal_and_is_broken_only_if_nothing_can_mend_it(seed):
    sample, document, legal, _, _ = drawn(seed)
    boards = {
        frozenset(part)
        for each in sample.layouts
        for n in range(4)
        for part in combinations(each, n)
    }
    for board in random.Random(seed).sample(sorted(boards, key=sorted), min(len(boards), 60)):
        checks = solvers.check(replace(document, arrangement=arranged(sample, board)))
        assert all_hold(checks) == (board in legal)
        if any(check.verdict is Verdict.BROKEN for check in checks):
            assert not any(board <= each for each in legal)


@pytest.mark.parametrize("seed", SEEDS)
def test_hints_lead_to_a_solution_and_stop_there(seed):
    sample, document, _, solutions, _ = drawn(seed)
    known = {frozenset(arranged(sample, each)) for each in solutions}
    while known:
        coach = Coach(document, solvers.Control())
        step = coach.next_step(coach.finish())
        assert (step is None) == (frozenset(document.arrangement) in known)
        if step is None:
            return
        document = replace(document, arrangement=document.arrangement + step.placed)
    assert solvers.solve(document).status == "impossible"


@pytest.mark.parametrize("seed", SEEDS)
def test_with_no_rules_the_familys_own_search_agrees(seed):
    sample = SAMPLES[seed % 3](random.Random(seed))
    outcome = solvers.solve(sample.document, limit=10_000)
    assert set(map(frozenset, outcome.solutions)) == {
        frozenset(arranged(sample, each)) for each in sample.layouts
    }
    fullest = solvers.solve(revise(sample.document, rules=(PiecesLaid(goal="largest"),)))
    assert fullest.answer == max(map(len, sample.layouts), default=None)


def random_card(rng, kind):
    flat = [Groups(rows=True), Groups(columns=True), Groups(windows=(1, 2)), Groups(board=True)]
    sides = [Groups(faces=(name,)) for name in ("top", "south", "visible", "hidden", "touching")]
    groups = rng.choice([*sides, Groups(rows=True, faces=("east",))] if kind == "dice" else flat)
    measure = rng.choice(["sum", "product", "number", "digits", "pips", "filled"])
    goal, relation = rng.choice(["smallest", "largest"]), rng.choice(["equal", "different"])
    order, test = rng.choice(["increasing", "decreasing"]), rng.choice(["greater", "less"])
    cards = [
        Condition(groups, measure, test, (rng.randint(1, 3),), exactly=rng.choice([None, 1])),
        Comparison(groups, measure, rng.choice([relation, order])),
        Comparison(groups, measure, order, rng.choice([0, 2]), rng.choice([None, 2])),
        Objective(groups, measure, goal),
        ValueQuestion(groups, measure),
        PiecesLaid(goal=goal),
    ]
    if kind == "dominoes":
        cards += [MatchingEnds(groups), MatchingLine(rng.random() < 0.5), FlatCount(1)]
        cards += [Confined(groups, ((0, 1),)), Condition(Groups(unused=True), measure, test, (2,))]
    return rng.choice(cards)


@pytest.mark.parametrize("seed", seeds("EMPTY_SEEDS", 90))
def test_cards_mean_what_their_formulas_mean(seed, either_way):
    rng = random.Random(seed)
    document = revise(SAMPLES[seed % 3](rng).document, may_be_empty=True)
    ruled = (revise(document, rules=(random_card(rng, document.kind),)) for _ in range(99))
    document = next(each for each in ruled if not fault(each))
    (card,) = document.puzzle.rules
    if document.kind == "dice":
        formulas = formulas_for(card, structure_of(document.puzzle))
    else:
        formulas = board_in(document).as_formulas(card)
    one, other = (
        solvers.solve(each, limit=10_000)
        for each in (document, revise(document, rules=tuple(formulas)))
    )
    assert one.status == other.status != "error"
    assert (set(one.solutions), one.answer) == (set(other.solutions), other.answer)
    assert one.facts.get("answers") == other.facts.get("answers")
