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
from solvers.search.problem import Problem

if TYPE_CHECKING:
    from solvers.search.rounds import Rounds


def rounds_for(
    problem: Problem[Placement], control: Control, value: int | None, laid: Layout[Placement] = ()
) -> "Rounds[Placement]":
    """The model of the layouts that include `laid` and give any objective this `value`."""
    process.load(control)
    rounds, rules = problem.rounds(control, laid), problem.rules
    if rules.scope.may_be_empty:
        rounds.allow_any_number()
    if rules.objective is not None and value is not None:
        rounds.encoder.require(equals(rules.objective.score(rules.scope), value))
    return rounds


def optimise(
    findings: Findings[Placement], rounds: "Rounds[Placement]", objective: Goal, control: Control
) -> None:
    values: list[int] = []

    def improved(layout: Layout[Placement], value: int) -> None:
        findings.contender = layout
        values.append(value)
        control.report(f"Best so far: {findings.best}")

    score = rounds.encoder.quantity(objective.score(findings.problem.rules.scope))
    rounds.optimise(score, objective.largest, improved, control)
    findings.value = values[-1] if values else None


def seek_answers(findings: Findings[Placement], most: int, control: Control) -> None:
    """Looks for other answers to the question until there are more than `most`, or no others."""
    question, problem = findings.question, findings.problem
    if question is None or not 0 < len(findings.answers) <= most or findings.all_answers:
        return
    rounds, known = rounds_for(problem, control, findings.value), 0
    while len(findings.answers) <= most:
        if len(findings.answers) > 1:
            control.report(f"{counted(len(findings.answers), 'answer')} so far")
        else:
            control.report("Looking for a layout with another answer")
        for layout in list(findings.answers.values())[known:]:
            board = problem.judge(layout).evaluation
            rounds.encoder.require(Not(question.same_answer(problem.rules.scope, board)))
        known = len(findings.answers)
        if (other := rounds.first(control)) is None:
            findings.no_other_answer = True
            return
        # Once layouts are no longer kept, one that came twice would be counted twice.
        if findings.count < findings.room:
            findings.add(other)
        findings.answer_of(other)
        if len(findings.answers) == known:
            raise SearchFailed("The solver and the checker differ on an answer.")


def list_answers(findings: Findings[Placement], control: Control) -> None:
    """Where layouts differ on the question, finds their other answers until `control` ends."""
    if findings.agreed is False:
        with suppress(Stopped):
            seek_answers(findings, MOST_ANSWERS, control)


def in_every_layout(findings: Findings[Placement], control: Control) -> set[Placement]:
    first, *others = findings.layouts
    common = set(first).intersection(*others)
    if findings.all_kept or not common:
        return common
    rounds = rounds_for(findings.problem, control, findings.value)
    while common:
        rounds.require_any((), common)
        if (layout := rounds.first(control)) is None:
            break
        findings.add(layout)
        common.intersection_update(layout)
    return common


def find_every_placement(findings: Findings[Placement], control: Control) -> None:
    """Add layouts until each placement that any layout has is in one of them."""
    if findings.all_kept:
        return
    rounds = rounds_for(findings.problem, control, findings.value)
    unseen = set(rounds.pieces.placements()).difference(*findings.layouts)
    while unseen:
        rounds.require_any(unseen, ())
        if (layout := rounds.first(control)) is None:
            return
        findings.add(layout)
        unseen.difference_update(layout)
