"""Solving, with the guarantee that no solution gets out without passing the checker."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from solvers.core.cases import Case
from solvers.core.checks import Check, all_hold
from solvers.core.control import Control, Stopped
from solvers.core.document import AnyDocument
from solvers.core.errors import PuzzleError, SearchFailed
from solvers.core.results import Analysis, Ending, Explanation, Outcome, Request
from solvers.families import family_of
from solvers.family import AnyFamily

_STOPPED: Outcome[Any] = Outcome(Ending.STOPPED, "The search was stopped before it found anything.")
NOT_EXPLAINED = (
    "Only number grids, region puzzles, stacks of dice and dice with given faces are explained "
    "step by step."
)


class Rejected(SearchFailed):
    """The checker disagrees with a solver."""

    def __init__(self, finding: str) -> None:
        super().__init__(
            f"{finding}, so it is not shown. "
            "This is a fault in Puzzle Workbench, not in the puzzle."
        )


def check(document: AnyDocument) -> tuple[Check, ...]:
    """A verdict for each rule, on the pieces now on the board."""
    return family_of(document.kind).check(document.puzzle, document.arrangement)


def solve(
    document: AnyDocument,
    *,
    limit: int = 1,
    count: bool = False,
    control: Control | None = None,
    found: Callable[[tuple[Any, ...]], None] | None = None,
    up_to_symmetry: bool = False,
) -> Outcome[Any]:
    """Up to `limit` solutions, obeying pinned pieces and ignoring loose ones.

    Raises `PuzzleError` if the puzzle is unfinished. `found` gets solutions as they turn up.
    `up_to_symmetry` counts the classes of alike solutions too.
    """
    if limit < 1:
        raise ValueError("limit must be at least 1")
    family = solvable_family(document)
    passed: set[tuple[Any, ...]] = set()

    def stream(solution: tuple[Any, ...]) -> None:
        if found is not None:
            verify(document, [solution])
            passed.add(solution)
            found(solution)

    try:
        outcome = family.search(
            document.puzzle, Request(control or Control(), limit, count, stream, up_to_symmetry)
        )
        verify(document, (solution for solution in outcome.solutions if solution not in passed))
        verify_claims(document, outcome.solutions, outcome)
    except Stopped:
        return _STOPPED
    except SearchFailed as error:
        return Outcome(Ending.FAILED, str(error))
    if up_to_symmetry and not outcome.solutions and outcome.count is not None:
        return replace(outcome, distinct=0, distinct_exact=outcome.count_exact)
    return outcome


def nth(
    document: AnyDocument,
    outcome: Outcome[Any],
    first: Sequence[tuple[Any, ...]],
    number: int,
    control: Control,
) -> tuple[Any, ...]:
    """The solution with this number, from 0, where those in `first` keep theirs.

    Wherever the catalogue has one of `first`, it gives what it has in that one's place instead.
    """
    catalogue = outcome.catalogue
    if number < len(first) or catalogue is None:
        return first[number]
    places = {catalogue.key(each): place for place, each in enumerate(first)}
    solution = catalogue.at(number, control)
    while (place := places.pop(catalogue.key(solution), None)) is not None:
        solution = catalogue.at(place, control)
    verify(document, [solution])
    verify_claims(document, [solution], outcome)
    return solution


def settle(case: Case, control: Control, limit: int = 1) -> Outcome[Any]:
    """An outcome to compare with what the case expects, counting only if that is a count."""
    outcome = solve(case.document, limit=limit, control=control)
    if case.expected is not None and outcome.status == "solved" and case.found(outcome) is None:
        outcome = solve(case.document, limit=limit, count=True, control=control)
    return replace(outcome, catalogue=None)  # thousands of these are kept


def placements(document: AnyDocument, solution: tuple[Any, ...]) -> list[dict[str, object]] | None:
    """Every piece of a solution, pinned ones too, as plain data; None if they are too many."""
    return family_of(document.kind).placements_json(document.puzzle, solution)


def analyse(document: AnyDocument, control: Control) -> Analysis[Any]:
    try:
        analysis = solvable_family(document).analyse(document.puzzle, control)
        verify(document, analysis.outcome.solutions)
        verify_claims(document, analysis.outcome.solutions, analysis.outcome)
    except Stopped:
        return Analysis(_STOPPED)
    except SearchFailed as error:
        return Analysis(Outcome(Ending.FAILED, str(error)))
    return analysis


def explain(document: AnyDocument, control: Control | None = None) -> Explanation[Any] | None:
    """The grade and deductions of a puzzle that can be reasoned out; None for any other."""
    family = solvable_family(document)
    if not family.can_explain(document.puzzle):
        return None
    explanation = family.explain(document.puzzle, control or Control())
    steps = explanation.steps if explanation and explanation.is_finished else None
    # Steps that answer a question may leave the board unfilled. Any others claim to solve it.
    if steps is not None and not any(step.answers for step in steps):
        verify(document, [tuple(piece for step in steps for piece in step.placed)])
    return explanation


def attains(document: AnyDocument, outcome: Outcome[Any]) -> bool:
    """Whether the board is a solution that gives the outcome's answer, and not merely legal."""
    if outcome.status != "solved":
        return False
    try:
        verify(document, [document.arrangement])
        verify_claims(document, [document.arrangement], replace(outcome, examples={}))
    except Rejected:
        return False
    return True


def solvable_family(document: AnyDocument) -> AnyFamily:
    family = family_of(document.kind)
    fault = family.fault(document.puzzle)
    if fault is not None:
        raise PuzzleError(fault)
    return family


def verify(document: AnyDocument, solutions: Iterable[tuple[Any, ...]]) -> None:
    family = family_of(document.kind)
    for solution in solutions:
        for each in family.check(document.puzzle, solution):
            if not all_hold([each]):
                raise Rejected(f"The solver's layout failed the check “{each.sentence}”")


def verify_claims(
    document: AnyDocument, solutions: Iterable[tuple[Any, ...]], outcome: Outcome[Any]
) -> None:
    """Each of these checked solutions must show the figures that the outcome reports."""
    family, claims = family_of(document.kind), {**outcome.facts, "answer": outcome.answer}
    for answer, example in outcome.examples.items():
        verify(document, [example])
        verify_claims(document, [example], replace(outcome, answer=answer, examples={}))
    for solution in solutions:
        for name, shown in family.figures(document.puzzle, solution).items():
            if claims.get(name) not in (None, shown):
                raise Rejected(
                    f"The solver reported {claims[name]} for a layout that gives {shown}"
                )
