"""Whole explanations, and single hints, as steps that the window can show."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from solvers.core.control import Control
from solvers.core.results import Explanation, Step
from solvers.core.words import counted, listed
from solvers.dominoes.grids.bitmask import bits
from solvers.dominoes.grids.convert import placements
from solvers.dominoes.grids.cover import Layout
from solvers.dominoes.grids.grid import Grid, notation
from solvers.dominoes.grids.reasoning import chains
from solvers.dominoes.grids.reasoning.grades import FINDERS, Grade, apply
from solvers.dominoes.grids.reasoning.position import Position
from solvers.dominoes.grids.reasoning.steps import Deduction
from solvers.dominoes.grids.reasoning.wording import Wording
from solvers.dominoes.grids.search import find
from solvers.dominoes.pieces import Placement

NO_SOLUTION: Explanation[Placement] = Explanation(
    None, "The grid has no solution, so there is nothing to explain.", ()
)

_REASONS_IN_HINT = 2


class _Taken(NamedTuple):
    grade: Grade
    deduction: Deduction
    step: Step[Placement]


def explain(grid: Grid, control: Control) -> Explanation[Placement]:
    layouts = find(grid, 2, control)
    if not layouts:
        return NO_SOLUTION
    unique = len(layouts) == 1
    taken = list(_steps(Position(grid, control), layouts[0] if unique else ()))
    steps = tuple(each.step for each in taken)
    if not unique:
        laid = counted(sum(len(step.placed) for step in steps), "domino", "dominoes")
        message = f"The grid is ambiguous, so it has no grade. Reasoning places {laid}."
        return Explanation(None, message, steps)
    tally = Counter(each.grade for each in taken)
    grade = max(tally, default=Grade.EASY)
    kinds = listed(f"{tally[each]:,} {each.word}" for each in sorted(tally))
    summary = counted(len(steps), "step") + (f" ({kinds})" if len(tally) > 1 else "")
    beyond = " The solution is unique, but reasoning alone does not reach it."
    summary += f".{beyond if grade is Grade.SEARCH else ''}"
    return Explanation(grade.word, f"Graded {grade.word}: {summary}", steps, summary)


def hint(grid: Grid, control: Control) -> Step[Placement] | None:
    """The next placement, after the steps that cleared its way. The grid must have a solution."""
    position = Position(grid, control)
    earlier: list[_Taken] = []
    for taken in _steps(position, ()):
        if taken.deduction.item is None:
            earlier.append(taken)
            continue
        options = position.options[taken.deduction.item]
        reasons = [each.step for each in earlier if each.deduction.barred & options]
        told = [*reasons[-_REASONS_IN_HINT:], taken.step]
        skipped = len(earlier) + 1 - len(told)
        opening = [f"After {counted(skipped, 'other deduction')}:"] if skipped else []
        key = f"({notation(taken.step.placed[0].cells[0])})"
        return Step(
            " ".join([*opening, *(step.sentence for step in told), key]),
            tuple(sorted({cell for step in told for cell in step.cells})),
            taken.step.placed,
            tuple(barred for each in earlier for barred in each.step.barred),
        )
    return None


def _steps(position: Position, solution: Layout) -> Iterator[_Taken]:
    """Where reasoning stops, it goes on from a domino of `solution`, if there is one."""
    wording, grid = Wording(position), position.grid
    while position.alive:
        found = _easiest(position) or _looked_up(position, solution)
        if found is None:
            return
        grade, deduction = found
        sentence, cells = deduction.tell(wording)
        laid = [] if deduction.laid is None else [position.slot(deduction.laid)]
        step = Step(
            sentence,
            tuple(map(position.cell, bits(cells))),
            placements(grid, laid),
            placements(grid, map(position.slot, bits(deduction.barred))),
        )
        yield _Taken(grade, deduction, step)
        apply(position, deduction)


def _easiest(position: Position) -> tuple[Grade, Deduction] | None:
    for finder, grade in FINDERS.items():
        position.check()
        clearest = chains.shortest_chain if finder is chains.contradictions else finder
        for deduction in clearest(position):
            return grade, deduction
    return None


def _looked_up(position: Position, solution: Layout) -> tuple[Grade, Deduction] | None:
    """The domino that rules out the most."""
    slots = [slot for slot in map(position.number, solution) if position.alive >> slot & 1]
    if not slots:
        return None
    best = max(slots, key=lambda slot: (position.rivals(slot) & position.alive).bit_count())
    return Grade.SEARCH, Deduction(lambda wording: wording.searched(best), laid=best)
