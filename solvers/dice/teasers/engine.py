"""Solves and counts a given shape, and says it in the words of dice."""

from dataclasses import replace
from typing import Any

from msgspec import structs

from solvers.core.control import Control
from solvers.core.results import Analysis, Ending, Outcome, Request
from solvers.dice.model import (
    Dice,
    DicePuzzle,
    Found,
    Goal,
    Pieces,
    dice_in,
    face_name,
    place_name,
    written_in,
)
from solvers.dice.pip_count import count_pips
from solvers.dice.stacking.answers import outcome_of
from solvers.dice.stacking.given import best_turns
from solvers.dice.teasers.problem import DiceProblem
from solvers.dice.teasers.unknown import FacesProblem, problem_of
from solvers.search import engine, process
from solvers.search.conflicts import Clue, narrowed, rule_clues, rule_names
from solvers.search.problem import Problem
from solvers.search.verdicts import counts_in_words

# These limits apply where the answer is already known.
_COUNTING_SECONDS = 1.0  # for a count that nobody asked for
_LISTING_SECONDS = 3.0


def search(puzzle: DicePuzzle, request: Request[Any]) -> Outcome[Any]:
    return _with_note(puzzle, _search(puzzle, request))


def analyse(puzzle: DicePuzzle, control: Control) -> Analysis[Any]:
    return Analysis(_with_note(puzzle, _analyse(puzzle, control)))


def _with_note(puzzle: DicePuzzle, outcome: Outcome[Any]) -> Outcome[Any]:
    if not (puzzle.ignore_unread and outcome.solutions and outcome.count):
        return outcome
    note = "Faces that no rule reads are ignored, and so is the order of the dice."
    return replace(outcome, message=f"{outcome.message} {note}")


def _search(puzzle: DicePuzzle, request: Request[Any]) -> Outcome[Any]:
    problem = problem_of(puzzle)
    if isinstance(problem, FacesProblem) or not _is_plain(problem):
        return _finished(problem, engine.search(problem, request), request.control)
    one = outcome_of(puzzle, _best(problem, request.control))
    if one.status == "impossible" and request.count:
        return replace(one, count=0)
    if one.status != "solved":
        return one
    if request.limit == 1 and not (request.count or request.distinct):
        request.found(one.solutions[0])
        return one
    control = request.control
    stage = control if request.count else control.within(_LISTING_SECONDS)
    counted = engine.search(problem, replace(request, control=stage), _first(problem, one))
    if counted.ending is Ending.STOPPED and not control.stopped:
        counted = replace(counted, ending=Ending.CAPPED)
    return _with_counts(problem, one, counted)


def _analyse(puzzle: DicePuzzle, control: Control) -> Outcome[Any]:
    problem = problem_of(puzzle)
    if isinstance(problem, FacesProblem) or not _is_plain(problem):
        shared: Problem[Any] = problem
        outcome = engine.analyse(shared, control, overlay=False).outcome
        return _finished(problem, outcome, control)
    one = outcome_of(puzzle, _best(problem, control))
    if one.status != "solved":
        return one
    stage = control.within(_COUNTING_SECONDS)
    counted = engine.analyse(problem, stage, _first(problem, one), overlay=False).outcome
    return _with_counts(problem, one, counted)


def complete(
    puzzle: DicePuzzle, pieces: Pieces, best: Outcome[Any], control: Control
) -> Pieces | None:
    if puzzle.values:
        return engine.complete(FacesProblem(puzzle), written_in(pieces), best, control)
    laid = dice_in(pieces)
    puzzle = structs.replace(puzzle, ignore_unread=False)  # The dice may be laid in any order.
    problem = DiceProblem(puzzle)
    if len({die.at for die in puzzle.pinned + laid}) < len(puzzle.pinned + laid):
        return None
    if not _is_plain(problem):
        return engine.complete(problem, laid, best, control)
    assert isinstance(best.answer, int)
    held = structs.replace(
        puzzle, pinned=puzzle.pinned + laid, goal=Goal.EXACTLY, target=best.answer
    )
    problem = DiceProblem(held)
    found = _best(problem, control) if _is_plain(problem) else None
    return None if found is None else laid + found.dice


def _is_plain(problem: DiceProblem) -> bool:
    """Whether the puzzle has a quicker way to its answer than the shared engine."""
    return not problem.puzzle.is_teaser and len({die.which for die in problem.pins}) < 2


def _best(problem: DiceProblem, control: Control) -> Found | None:
    if not problem.puzzle.matching:
        return best_turns(problem.puzzle, control)
    process.load(control)
    from solvers.dice.teasers.matching import best_matching

    return best_matching(problem, control)


def _first(problem: DiceProblem, one: Outcome[Any]) -> Dice:
    return problem.counted_as(one.solutions[0])


def _with_counts(
    problem: DiceProblem | FacesProblem, one: Outcome[Any], counted: Outcome[Any]
) -> Outcome[Any]:
    """Joins two outcomes: what `one` says of the pips, then what `counted` says of the layouts."""
    message = one.message
    if counted.count and (counted.count > 1 or counted.count_exact):
        message += f" That is reached in {counts_in_words(counted, problem.moves)}."
    if counted.ending is Ending.STOPPED:
        message += " The search was stopped."
    facts = {**counted.facts, **one.facts}
    facts.pop("objective", None)
    return replace(counted, message=message, answer=one.answer, headline=one.headline, facts=facts)


def _finished(
    problem: DiceProblem | FacesProblem, outcome: Outcome[Any], control: Control
) -> Outcome[Any]:
    puzzle, book = problem.puzzle, problem.structure.rules
    proven = outcome.ending is not Ending.STOPPED
    if outcome.status == "impossible":
        outcome = _with_cause(problem, outcome, control)
    elif (
        outcome.solutions and puzzle.goal is not Goal.NONE and not (book.question or book.objective)
    ):
        first = outcome.solutions[0]
        proven = puzzle.goal is Goal.EXACTLY or "objective" in outcome.facts
        one = outcome_of(puzzle, Found(first, count_pips(puzzle, first).pips, proven))
        if puzzle.may_be_empty:  # Another solution may show more faces, or fewer.
            one = replace(one, facts={**one.facts, "visible_faces": None})
        return _with_counts(problem, one, outcome)
    known = outcome.solutions and not puzzle.may_be_empty
    faces = len(problem.structure.visible) if known else None
    facts = {"visible_faces": faces, "proven": proven, "reaches": None, **outcome.facts}
    return replace(outcome, facts=facts)


def _with_cause(
    problem: DiceProblem | FacesProblem, outcome: Outcome[Any], control: Control
) -> Outcome[Any]:
    """The outcome, naming the few rules, given faces and pins that cannot all hold."""
    puzzle, book = problem.puzzle, problem.structure.rules
    suspects = rule_clues(book)
    suspects += [("shown", i) for i in range(len(puzzle.shown))]
    suspects += [("pins", i) for i in range(len(puzzle.pinned))]

    def solvable(kept: list[Clue], trial: Control) -> bool:
        lighter = structs.replace(
            puzzle,
            rules=tuple(puzzle.rules[i] for kind, i in kept if kind == "rules"),
            shown=tuple(puzzle.shown[i] for kind, i in kept if kind == "shown"),
            pinned=tuple(puzzle.pinned[i] for kind, i in kept if kind == "pins"),
            goal=puzzle.goal if puzzle.goal is Goal.EXACTLY else Goal.NONE,
        )
        eased: Problem[Any] = problem_of(lighter)
        return engine.solvable(eased, trial)

    clash = narrowed(suspects, solvable, control)
    givens = [puzzle.shown[i] for i in clash.of("shown")]
    names = rule_names(book, clash.of("rules"))
    names += [f"the {given.value} on {face_name(given.site)}" for given in givens]
    names += [f"the pinned die at {place_name(puzzle.pinned[i].at)}" for i in clash.of("pins")]
    settings = ["touching faces matching"] if puzzle.matching else []
    if puzzle.goal is Goal.EXACTLY:
        settings.append(f"exactly {puzzle.target or 0:,} pips showing")
    besides = f", with {' and '.join(settings)}," if settings else ""
    if not names:
        reason = f"These dice{besides} cannot fill the shape."
    elif len(clash.clues) == 1:
        reason = f"No layout exists: these dice{besides} cannot satisfy {names[0]}."
    else:
        reason = f"No layout exists: for these dice{besides} {clash.among(names)}."
    conflict = clash.facts("rules", "pins", "shown")
    return replace(outcome, message=reason, headline="No solution", facts={"conflict": conflict})
