"""Solving: plain reasons first, and then the shared engine."""

from dataclasses import replace

from solvers.core.control import Control
from solvers.core.results import Analysis, Outcome, Request
from solvers.core.words import few
from solvers.jigsaws.board import board_of
from solvers.jigsaws.fitting import fitting_of
from solvers.jigsaws.model import Arrangement, Placement, Puzzle
from solvers.jigsaws.problem import JigsawProblem
from solvers.jigsaws.reasons import plain_reason
from solvers.rules.groups import cell_name
from solvers.search import engine
from solvers.search.conflicts import clashing, impossible, rule_names


def search(puzzle: Puzzle, request: Request[Placement]) -> Outcome[Placement]:
    if reason := plain_reason(puzzle):
        return impossible(reason)
    problem = JigsawProblem(puzzle)
    outcome = engine.search(problem, request, problem.plainly_best(request.control))
    return _worded(puzzle, outcome, request.control)


def analyse(puzzle: Puzzle, control: Control) -> Analysis[Placement]:
    if reason := plain_reason(puzzle):
        return Analysis(impossible(reason), complete=True)
    problem = JigsawProblem(puzzle)
    analysis = engine.analyse(problem, control, problem.plainly_best(control))
    return replace(analysis, outcome=_worded(puzzle, analysis.outcome, control))


def complete(
    puzzle: Puzzle, laid: Arrangement, best: Outcome[Placement], control: Control
) -> Arrangement | None:
    return engine.complete(JigsawProblem(puzzle), laid, best, control)


def solutions(puzzle: Puzzle, limit: int, control: Control) -> list[Arrangement]:
    """Up to `limit` solutions. Fewer means that there are no others."""
    if plain_reason(puzzle):
        return []
    return engine.solutions(JigsawProblem(puzzle), limit, control)


def _worded(puzzle: Puzzle, outcome: Outcome[Placement], control: Control) -> Outcome[Placement]:
    book = board_of(puzzle).rules
    if outcome.status != "impossible":
        return outcome

    def solvable(lighter: Puzzle, trial: Control) -> bool:
        if plain_reason(lighter):
            return False
        return fitting_of(lighter).too_many or engine.solvable(JigsawProblem(lighter), trial)

    clash = clashing(puzzle, book, solvable, control)
    names, pins = rule_names(book, clash.of("rules")), clash.of("pins")
    names += [f"the piece pinned at {cell_name(puzzle.pins[index].cells[0])}" for index in pins]
    task = "lay the pieces" if puzzle.may_be_empty else "fill the board"
    cause = f"none goes with {few(names, 4)}" if names else f"every way to {task} was tried"
    return impossible(f"No layout exists: {cause}.", conflict=clash.facts("rules", "pins"))
