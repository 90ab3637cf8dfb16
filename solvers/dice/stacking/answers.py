"""Puts what a search found into words."""

from solvers.core.results import Ending, Outcome
from solvers.core.words import counted
from solvers.dice.model import MAX_TOWER, DicePuzzle, Die, Found, Goal, Shape, dice_count
from solvers.dice.pip_count import count_pips
from solvers.dice.stacking.given import pip_range
from solvers.dice.stacking.tower import dice_needed


def outcome_of(puzzle: DicePuzzle, found: Found | None) -> Outcome[Die]:
    """The outcome of a search. Its figures are the checker's, and the search must agree."""
    if found is None:
        facts = {"visible_faces": None, "proven": True, "reaches": None}
        return Outcome(Ending.EXHAUSTED, _why_not(puzzle), facts=facts)
    counts = count_pips(puzzle, found.dice)
    if counts.pips != found.pips:
        return Outcome(
            Ending.FAILED,
            f"The solver counted {found.pips:,} pips and the checker {counts.pips:,}, so nothing "
            "is shown. This is a fault in Puzzle Workbench, not in the puzzle.",
        )
    reaches = _reaches(puzzle, found)
    shown = f"{counted(counts.pips, 'pip')} on {counted(counts.faces, 'visible face')}"
    message = f"{shown}: {_claim(puzzle) if found.proven else 'the best so far, not proven'}."
    if reaches is not None and puzzle.goal is not Goal.EXACTLY:
        message += f" {against_target(puzzle, counts.pips)}"
    return Outcome(
        Ending.EXHAUSTED if found.proven else Ending.STOPPED,
        message,
        (found.dice,),
        answer=counts.pips,
        headline=f"{counts.pips:,}",
        facts={"visible_faces": counts.faces, "proven": found.proven, "reaches": reaches},
    )


def _claim(puzzle: DicePuzzle) -> str:
    if puzzle.shape is Shape.TOWER:
        return f"the best for {dice_count(puzzle.size)} in a 2×2 tower"
    if puzzle.shape is Shape.FREE:
        return f"the best for {dice_count(puzzle.size)} in a free heap"
    rule = " with touching faces matching" if puzzle.matching else ""
    rule = " under its rules" if puzzle.rules or puzzle.shown else rule
    if puzzle.goal is Goal.EXACTLY:
        return f"exactly the target{rule}"
    return f"the {puzzle.goal} that this shape can show{rule}"


def _reaches(puzzle: DicePuzzle, found: Found) -> bool | None:
    """Whether the pips reach the target; None with no target, or if a “no” is not yet proven."""
    if puzzle.target is None:
        return None
    reaches = _is_met(puzzle.goal, puzzle.target, found.pips)
    return reaches if reaches or found.proven else None


def _is_met(goal: Goal, target: int, pips: int) -> bool:
    return pips <= target if goal is Goal.FEWEST else pips >= target


def against_target(puzzle: DicePuzzle, pips: int) -> str:
    target = puzzle.target
    assert target is not None
    gap = abs(pips - target)
    reaches = _is_met(puzzle.goal, target, pips)
    if puzzle.goal is Goal.FEWEST:
        if reaches:
            return f"That gets down to {target:,}."
        return f"That does not get down to {target:,}: it is {gap:,} over."
    if reaches:
        return f"That reaches {target:,}" + (f", with {gap:,} to spare." if gap else " exactly.")
    sentence = f"That does not reach {target:,}: it is {gap:,} short"
    if puzzle.shape is not Shape.TOWER:
        return f"{sentence}."
    needed = dice_needed(target)
    beyond = ", which is more than a tower here may have" if needed > MAX_TOWER else ""
    return f"{sentence}, and it would take {dice_count(needed)}{beyond}."


def _why_not(puzzle: DicePuzzle) -> str:
    pins = ", as it is pinned," if puzzle.pinned else ""
    if puzzle.goal is not Goal.EXACTLY or puzzle.target is None:
        return f"The dice of this shape{pins} cannot be turned so that all touching faces match."
    never = f"This shape{pins} never shows exactly {counted(puzzle.target, 'pip')}"
    low, high = pip_range(puzzle)
    if puzzle.matching and low <= puzzle.target <= high:
        return f"{never} with touching faces matching."
    if puzzle.matching:
        return f"{never}: even with no faces matching it shows from {low:,} to {high:,}."
    if low == high:
        return f"{never}: it always shows {low:,}."
    gaps = ", but not every total between" if low < puzzle.target < high else ""
    return f"{never}: it shows from {low:,} to {high:,}{gaps}."
