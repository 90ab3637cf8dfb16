"""What CP-SAT is asked besides layouts: the best value, other answers, and the overlay."""

from contextlib import suppress
from typing import TYPE_CHECKING

from solvers.core.control import Control, Stopped
from solvers.core.document import Placement
from solvers.core.errors import SearchFailed
from solvers.core.words import counted
from solvers.rules.cards.goals import Goal
from solvers.rules.expressions import Not, equals
from solvers.search import process
from solvers.search.findings import MOST_ANSWERS, Findings, Layout
from solvers.search.problem import Subject

if TYPE_CHECKING:
    from solvers.search.rounds import Rounds


def problem_of(
    subject: Subject[Placement], control: Control, value: int | None, laid: Layout[Placement] = ()
) -> "Rounds[Placement]":
    """Layouts that include `laid` and, if there is an objective, give it `value`."""
    process.load(control)
    problem, rules = subject.problem(control, laid), subject.rules
    if rules.objective is not None and value is not None:
        problem.encoder.require(equals(rules.objective.score(rules.scope), value))
    return problem


def optimise(
    findings: Findings[Placement], problem: "Rounds[Placement]", objective: Goal, control: Control
) -> None:
    values: list[int] = []

    def improved(layout: Layout[Placement], value: int) -> None:
        findings.contender = layout
        values.append(value)
        control.report(f"Best so far: {findings.best}")

    score = problem.encoder.quantity(objective.score(findings.subject.rules.scope))
    problem.optimise(score, objective.largest, improved, control)
    findings.value = values[-1] if values else None


def seek_answers(findings: Findings[Placement], most: int, control: Control) -> None:
    """Until there are more than `most`, or no others."""
    question, subject = findings.question, findings.subject
    if question is None or not 0 < len(findings.answers) <= most or findings.all_answers:
        return
    problem, known = problem_of(subject, control, findings.value), 0
    while len(findings.answers) <= most:
        several = f"{counted(len(findings.answers), 'answer')} so far" * (len(findings.answers) > 1)
        control.report(several or "Looking for a layout with another answer")
        for layout in list(findings.answers.values())[known:]:
            board = subject.judge(layout).evaluation
            problem.encoder.require(Not(question.same_answer(subject.rules.scope, board)))
        known = len(findings.answers)
        if (other := problem.first(control)) is None:
            findings.no_other_answer = True
            return
        # Once layouts are no longer kept, one that came twice would be counted twice.
        if findings.count < findings.room:
            findings.add(other)
        findings.answer_of(other)
        if len(findings.answers) == known:
            raise SearchFailed("The solver and the checker differ on an answer.")


def list_answers(findings: Findings[Placement], control: Control) -> None:
    """Where layouts differ on the question, their other answers, for as long as `control` lets."""
    if findings.agreed is False:
        with suppress(Stopped):
            seek_answers(findings, MOST_ANSWERS, control)


def in_every_layout(findings: Findings[Placement], control: Control) -> set[Placement]:
    first, *others = findings.layouts
    common = set(first).intersection(*others)
    if findings.all_kept or not common:
        return common
    problem = problem_of(findings.subject, control, findings.value)
    while common:
        problem.require_any((), common)
        if (layout := problem.first(control)) is None:
            break
        findings.add(layout)
        common.intersection_update(layout)
    return common


def find_every_placement(findings: Findings[Placement], control: Control) -> None:
    """Add layouts until each placement that any layout has is in one of them."""
    if findings.all_kept:
        return
    problem = problem_of(findings.subject, control, findings.value)
    unseen = set(problem.pieces.placements()).difference(*findings.layouts)
    while unseen:
        problem.require_any(unseen, ())
        if (layout := problem.first(control)) is None:
            return
        findings.add(layout)
        unseen.difference_update(layout)
