"""Solving, counting and analysing with the general model."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from solvers.core.control import Control, Stopped
from solvers.core.errors import SearchFailed
from solvers.core.results import Analysis, Ending, Outcome
from solvers.core.words import counted
from solvers.dominoes.board import Board, board_of
from solvers.dominoes.findings import MOST_ANSWERS, Findings
from solvers.dominoes.judging import DominoJudge
from solvers.dominoes.layout import Layout
from solvers.dominoes.model import Arrangement, Puzzle
from solvers.dominoes.pieces import Placement
from solvers.family import Request
from solvers.rules.cards.goals import Goal
from solvers.rules.expressions import Not
from solvers.search import process

if TYPE_CHECKING:
    from solvers.dominoes.general.problem import Problem

TASK = ""
MAX_OPTIONS = 100_000  # ways to lay one domino, each a variable of the model
MAX_TERMS = 2_000_000  # cells under rules, times the pips that each can show
MOST_COUNTED = 10_000
_MOST_CELLS_KEPT = 5_000_000  # every counted layout is kept, so large boards count fewer

_LISTING_SECONDS = 5.0  # for further answers, once it is settled that there are several

# Analysis runs after every edit, unasked: once it has an answer, it refines it only briefly.
_COUNTING_SECONDS = 2.0
_OVERLAY_SECONDS = 2.0
_MANY = 100  # layouts: the puzzle is far from unique, and a quick answer is worth more than detail
_HURRIED_SECONDS = 0.3

_IMPOSSIBLE: Outcome[Placement] = Outcome(Ending.EXHAUSTED, "No layout exists.", count=0)


def size_fault(puzzle: Puzzle) -> str | None:
    """Whether the general model would be too large to build."""
    board = board_of(puzzle)
    if _options(board) > MAX_OPTIONS:
        return (
            f"There are more than {MAX_OPTIONS:,} ways to lay one domino here, too many for the "
            "solver: give more pips, or use a smaller board or set."
        )
    spread = 1 if len(board.givens) == len(board.cells) else len(board.values)
    if spread * sum(rule.weight(board) for rule in board.rules.active.values()) > MAX_TERMS:
        return "The rules cover too many cells for the solver: switch some off."
    return None


def search(puzzle: Puzzle, request: Request[Placement]) -> Outcome[Placement]:
    findings = Findings(board_of(puzzle))
    wanted = max(request.limit, _cap(findings.board)) if request.count else request.limit

    def found(layout: Arrangement) -> None:
        if len(findings.layouts) <= request.limit:
            request.found(layout)

    try:
        _collect(findings, wanted, found, request.control)
    except Stopped:
        return findings.outcome(request.limit, stopped=True)
    _list_answers(findings, request.control.within(_LISTING_SECONDS))
    return findings.outcome(request.limit, stopped=False) if findings.layouts else _IMPOSSIBLE


def analyse(puzzle: Puzzle, control: Control) -> Analysis[Placement]:
    findings = Findings(board_of(puzzle))
    with suppress(Stopped):
        _collect(findings, _cap(findings.board), lambda _: None, control, _COUNTING_SECONDS)
    if not findings.layouts:
        if findings.exhausted:
            return Analysis(_IMPOSSIBLE, complete=True)
        return Analysis(findings.outcome(1, stopped=True))
    _list_answers(findings, control.within(_OVERLAY_SECONDS / 2))
    always: set[Placement] = set()
    complete = False
    with suppress(Stopped):
        hurried = len(findings.layouts) >= _MANY
        stage = control.within(_HURRIED_SECONDS if hurried else _OVERLAY_SECONDS)
        always = _in_every_layout(findings, stage)
        _find_every_placement(findings, stage)
        complete = True
    unanswered = findings.question is not None and findings.agreed is None
    return Analysis(
        findings.outcome(2, stopped=unanswered),
        frozenset(always),
        frozenset().union(*findings.layouts) - always,
        complete,
    )


def complete(
    puzzle: Puzzle, laid: Arrangement, best: Outcome[Placement], control: Control
) -> Arrangement | None:
    board = board_of(puzzle)
    value = DominoJudge(Layout(board, best.solutions[0])).score() if best.solutions else None
    rest = _problem(board, control, laid, value).first(control)
    return None if rest is None else laid + rest


def solvable(puzzle: Puzzle, control: Control) -> bool:
    return _problem(Board(puzzle), control).first(control) is not None


def solutions(puzzle: Puzzle, limit: int, control: Control) -> list[Arrangement]:
    findings = Findings(Board(puzzle))
    findings.question = None
    _collect(findings, limit, lambda _: None, control)
    return list(findings.layouts)


def _problem(
    board: Board, control: Control, laid: Arrangement = (), value: int | None = None
) -> "Problem":
    process.load(control)
    from solvers.dominoes.general.problem import Problem

    return Problem(board, control, laid, value)


def _options(board: Board) -> int:
    """An upper bound."""
    known = set(board.givens).union(*(pin.cells for pin in board.puzzle.pins))
    ways = [sum(1 + (high != low) for high, low in board.stock), len(board.values), 1]
    return sum(ways[(one in known) + (other in known)] for one, other in board.edges)


def _cap(board: Board) -> int:
    return min(MOST_COUNTED, _MOST_CELLS_KEPT // max(len(board.cells), 1))


def _collect(
    findings: Findings,
    wanted: int,
    found: Callable[[Arrangement], None],
    control: Control,
    patience: float | None = None,
) -> None:
    """Find `wanted` layouts and answer the question. `patience` limits counting beyond two."""
    counting = control

    def take(layout: Arrangement) -> bool:
        nonlocal counting
        if findings.add(layout):
            found(layout)
            control.report(f"{counted(len(findings.layouts), 'layout')} so far")
            if patience is not None and len(findings.layouts) == 2:
                counting = control.within(patience)
            if patience is not None and len(findings.layouts) == _MANY:
                counting = counting.within(_HURRIED_SECONDS)
        return len(findings.layouts) < wanted and not counting.stopped

    control.report("Setting up")
    problem = _problem(findings.board, control)
    control.report("Searching")
    if findings.objective is not None:
        _optimise(findings, problem, findings.objective, control)
        if findings.contender is None:
            findings.exhausted = True
            return
        take(findings.contender)
    while True:
        if len(findings.layouts) < wanted:
            findings.exhausted = problem.advance(take, counting)
        # Asked between rounds, so that a long count does not hold up the answer.
        if findings.answers and findings.agreed is None:
            control.report("Looking for a layout with another answer")
            if other := _other_answer(findings, control):
                take(other)
        if findings.exhausted or len(findings.layouts) >= wanted:
            return


def _optimise(findings: Findings, problem: "Problem", objective: Goal, control: Control) -> None:
    def improved(layout: Arrangement, value: int) -> None:
        findings.contender, findings.value = layout, value
        control.report(f"Best so far: {findings.best}")

    score = problem.encoder.quantity(objective.score(findings.board))
    problem.optimise(score, objective.largest, improved, control)


def _other_answer(findings: Findings, control: Control) -> Arrangement | None:
    assert findings.question is not None
    problem = _problem(findings.board, control, value=findings.value)
    for layout in findings.answers.values():
        _rule_out_answer(findings, problem, layout)
    other = problem.first(control)
    findings.no_other_answer = other is None
    return other


def _list_answers(findings: Findings, control: Control) -> None:
    """Where layouts differ on the question, their other answers, for as long as `control` lets."""
    if findings.agreed is not False or findings.all_answers:
        return
    with suppress(Stopped):
        problem = _problem(findings.board, control, value=findings.value)
        known = 0
        while len(findings.answers) <= MOST_ANSWERS:
            control.report(f"{counted(len(findings.answers), 'answer')} so far")
            for layout in list(findings.answers.values())[known:]:
                _rule_out_answer(findings, problem, layout)
            known = len(findings.answers)
            if (other := problem.first(control)) is None:
                findings.no_other_answer = True
                return
            findings.add(other)
            if len(findings.answers) == known:
                raise SearchFailed("The solver and the checker differ on an answer.")


def _rule_out_answer(findings: Findings, problem: "Problem", layout: Arrangement) -> None:
    assert findings.question is not None
    board = DominoJudge(Layout(findings.board, layout)).evaluation
    problem.encoder.require(Not(findings.question.same_answer(findings.board, board)))


def _in_every_layout(findings: Findings, control: Control) -> set[Placement]:
    first, *others = findings.layouts
    common = set(first).intersection(*others)
    if findings.exhausted or not common:
        return common
    problem = _problem(findings.board, control, value=findings.value)
    while common:
        problem.require_any((), common)
        if (layout := problem.first(control)) is None:
            break
        findings.add(layout)
        common.intersection_update(layout)
    return common


def _find_every_placement(findings: Findings, control: Control) -> None:
    """Add layouts until each placement that any layout has is in one of them."""
    if findings.exhausted:
        return
    problem = _problem(findings.board, control, value=findings.value)
    unseen = set(problem.tiling.placements()).difference(*findings.layouts)
    while unseen:
        problem.require_any(unseen, ())
        if (layout := problem.first(control)) is None:
            return
        findings.add(layout)
        unseen.difference_update(layout)
