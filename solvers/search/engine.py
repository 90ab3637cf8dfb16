"""Solving, counting and analysing any puzzle that has rule cards."""

from contextlib import suppress
from random import Random

from solvers.core.control import Control, Stopped
from solvers.core.document import Placement
from solvers.core.results import Analysis, Outcome, Request
from solvers.search import questioning
from solvers.search.findings import Findings, Layout
from solvers.search.hunt import HURRIED_SECONDS, MANY, Hunt
from solvers.search.lister import Lister
from solvers.search.problem import Problem
from solvers.search.verdicts import outcome_of

# What the sweep may spend before CP-SAT begins.
_EFFORT_TO_SOLVE = 80_000
_EFFORT_TO_COUNT = 600_000

_EFFORT_TO_COMPLETE = 3_000_000  # by a family's own listing

_SAMPLED = 20
_LISTING_SECONDS = 5.0  # for further answers, once it is settled that there are several

# Analysis runs after every edit, unasked: once it has an answer, it refines it only briefly.
_COUNTING_SECONDS = 2.0
_OVERLAY_SECONDS = 2.0


def search(
    problem: Problem[Placement],
    request: Request[Placement],
    first: Layout[Placement] | None = None,
) -> Outcome[Placement]:
    """Solves a problem. A family with a quicker way gives a `first` solution."""

    def found(layout: Layout[Placement], number: int) -> None:
        if number <= request.limit:
            request.found(layout)

    findings, control = Findings(problem, request.distinct, found), request.control
    findings.begin_with(first)
    # Up to symmetry, it takes a second class to tell that the puzzle is not unique.
    wanted = max(request.limit, 2 if request.count and problem.up_to_symmetry else 0)
    try:
        hunt = Hunt(findings, control, min(wanted, findings.room), request.count)
        hunt.run(_EFFORT_TO_COUNT if request.count else _EFFORT_TO_SOLVE)
    except Stopped:
        return outcome_of(findings, request.limit, stopped=True)
    questioning.list_answers(findings, control.within(_LISTING_SECONDS))
    return outcome_of(findings, request.limit, stopped=False)


def analyse(
    problem: Problem[Placement],
    control: Control,
    first: Layout[Placement] | None = None,
    overlay: bool = True,
) -> Analysis[Placement]:
    findings = Findings(problem, distinct=True)
    findings.begin_with(first)
    hunt = Hunt(findings, control, 2, counting=True, patience=_COUNTING_SECONDS)
    with suppress(Stopped):
        hunt.run(_EFFORT_TO_COUNT)
    if not findings.layouts:
        return Analysis(outcome_of(findings, 1, stopped=True), complete=findings.total == 0)
    questioning.list_answers(findings, control.within(_OVERLAY_SECONDS / 2))
    unanswered = findings.question is not None and findings.agreed is None
    if not overlay:
        return Analysis(outcome_of(findings, 2, unanswered))
    always, used, complete = _overlay(findings, control)
    unanswered = findings.question is not None and findings.agreed is None
    return Analysis(outcome_of(findings, 2, unanswered), always, used - always, complete)


def complete(
    problem: Problem[Placement], laid: Layout[Placement], best: Outcome[Placement], control: Control
) -> Layout[Placement] | None:
    findings = Findings(problem)
    findings.question = None

    def first_only(layout: Layout[Placement]) -> bool:
        return not findings.add(layout)

    Lister(findings, problem.listing(control, laid)).advance(_EFFORT_TO_COMPLETE, first_only)
    if findings.layouts or findings.exhausted:
        return next((laid + rest for rest in findings.layouts), None)
    value = problem.judge(best.solutions[0]).score() if best.solutions else None
    rest = questioning.rounds_for(problem, control, value, laid).first(control)
    return None if rest is None else laid + rest


def solvable(problem: Problem[Placement], control: Control) -> bool:
    """Whether any layout obeys the rules, however good for an objective."""
    findings = Findings(problem)
    findings.objective = findings.question = None
    Hunt(findings, control, 1).run(_EFFORT_TO_SOLVE)
    return bool(findings.layouts)


def solutions(problem: Problem[Placement], limit: int, control: Control) -> list[Layout[Placement]]:
    """Up to `limit` solutions. Fewer means that there are no others. No question is answered."""
    findings = Findings(problem)
    findings.question = None
    Hunt(findings, control, limit).run(_EFFORT_TO_SOLVE)
    return findings.solutions[:limit]


def solutions_and_answers(
    problem: Problem[Placement], limit: int, control: Control
) -> list[Layout[Placement]]:
    """Up to `limit` solutions, and more with other answers. If they all agree, so do the rest."""
    findings = Findings(problem)
    Hunt(findings, control, limit).run(_EFFORT_TO_SOLVE)
    return list(dict.fromkeys([*findings.solutions[:limit], *findings.answers.values()]))


def sample(
    problem: Problem[Placement], chance: Random, control: Control
) -> Layout[Placement] | None:
    """A random solution: any of them if they can be swept, or else one of the first found."""
    findings = Findings(problem)
    findings.question = None
    Hunt(findings, control, _SAMPLED).run(_EFFORT_TO_COUNT)
    if findings.swept and findings.swept.size:
        return findings.swept.at(chance.randrange(findings.swept.near), control)
    return chance.choice(findings.solutions) if findings.solutions else None


def _overlay(
    findings: Findings[Placement], control: Control
) -> tuple[frozenset[Placement], frozenset[Placement], bool]:
    """The placements in every layout, those in some, and whether there are no others."""
    if findings.overlay is not None:
        return *findings.overlay, True
    always: set[Placement] = set()
    complete = False
    with suppress(Stopped):
        stage = control.within(HURRIED_SECONDS if findings.count >= MANY else _OVERLAY_SECONDS)
        always = questioning.in_every_layout(findings, stage)
        questioning.find_every_placement(findings, stage)
        complete = True
    return frozenset(always), frozenset().union(*findings.layouts), complete
