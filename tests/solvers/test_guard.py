"""Whatever a faulty solver says, no wrong layout or figure reaches the user, by any route."""

from dataclasses import replace as changed
from functools import cache

import pytest
from msgspec.structs import replace

import solvers
from solvers import solving
from solvers.core.errors import SearchFailed
from solvers.core.results import Analysis, Step
from solvers.families import KINDS, family_of
from solvers.hints import Coach
from workbench import examples


@cache
def solved(name):
    return solvers.solve(examples.example(name))


class Case:
    """A puzzle, its true outcome, and a way to make one of its family's methods lie."""

    def __init__(self, name, monkeypatch):
        self.document = examples.example(name)
        self.family = family_of(self.document.kind)
        self.outcome = solved(name)
        (self.solution,) = self.outcome.solutions
        self.spoiled = solvers.Outcome(self.outcome.ending, "Solved.", (self.solution[1:],))
        self._monkeypatch = monkeypatch

    def fake(self, method, result):
        self._monkeypatch.setattr(self.family, method, lambda *_: result)

    def coach(self):
        """One that knows the answer, but no solution that it could hand out again."""
        known = changed(self.outcome, solutions=((),))
        return Coach(
            replace(self.document, arrangement=self.solution[:1]), solvers.Control(), known
        )


@pytest.fixture(params=KINDS)
def case(request, monkeypatch):
    return Case(examples.names(request.param)[0], monkeypatch)


def assert_withheld(outcome):
    assert (outcome.status, outcome.solutions, outcome.answer) == ("error", (), None)
    assert "fault in Puzzle Workbench" in outcome.message


def test_a_solution_that_fails_the_checker_is_never_given_out(case):
    case.fake("search", case.spoiled)
    assert_withheld(solvers.solve(case.document))


def test_nor_is_it_streamed(case, monkeypatch):
    def search(puzzle, request):
        request.found(case.spoiled.solutions[0])
        return case.outcome

    monkeypatch.setattr(case.family, "search", search)
    streamed = []
    assert_withheld(solvers.solve(case.document, found=streamed.append))
    assert streamed == []


def test_an_answer_that_the_board_does_not_show_is_withheld(case):
    case.fake("search", changed(case.outcome, answer=12345))
    outcome = solvers.solve(case.document)
    assert_withheld(outcome)
    assert f"reported 12345 for a layout that gives {case.outcome.answer}" in outcome.message


@pytest.mark.parametrize(
    ("name", "fact"),
    [("magic-six", "objective"), ("magic-six", "best_so_far"), ("seven-dice", "visible_faces")],
)
def test_so_is_any_other_figure(name, fact, monkeypatch):
    case = Case(name, monkeypatch)
    case.fake("search", changed(case.outcome, facts={fact: 1}))
    assert_withheld(solvers.solve(case.document))


def test_the_live_answer_is_guarded_too(case):
    for wrong in case.spoiled, changed(case.outcome, answer=12345):
        case.fake("analyse", Analysis(wrong))
        assert_withheld(solving.analyse(case.document, solvers.Control()).outcome)


def test_a_board_is_never_finished_wrongly(case):
    case.fake("complete", case.solution[:-1])
    with pytest.raises(SearchFailed, match="failed the check"):
        case.coach().finish()
    case.fake("complete", case.solution[::-1])
    with pytest.raises(SearchFailed, match="moves a piece"):
        case.coach().finish()


def test_a_board_is_never_finished_short_of_the_answer(case):
    case.fake("complete", case.solution)
    case.outcome = changed(case.outcome, answer=12345)
    with pytest.raises(SearchFailed, match="reported 12345"):
        case.coach().finish()


def test_a_reasoned_hint_must_lead_to_a_solution(case):
    case.fake("hint", Step("Try this.", placed=case.solution[:1]))
    case.fake("complete", None)
    with pytest.raises(SearchFailed, match="leads to no solution"):
        case.coach().next_step(case.solution)


def test_a_graded_explanation_must_reach_the_solution(monkeypatch):
    case = Case("first-grid", monkeypatch)
    explanation = solving.explain(case.document)
    case.fake("explain", changed(explanation, steps=explanation.steps[:-1]))
    with pytest.raises(SearchFailed, match="failed the check"):
        solving.explain(case.document)
