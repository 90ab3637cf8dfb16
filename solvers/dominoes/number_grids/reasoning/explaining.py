"""Whole explanations, and single hints, as steps that the window can show."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from solvers.core.bits import bits
from solvers.core.control import Control
from solvers.core.results import Explanation, Step
from solvers.core.words import counted, listed
from solvers.dominoes.number_grids.convert import placements
from solvers.dominoes.number_grids.cover import SlotLayout
from solvers.dominoes.number_grids.grid import Grid, Slot, notation, slots_around
from solvers.dominoes.number_grids.reasoning import chains
from solvers.dominoes.number_grids.reasoning.grades import FINDERS, Grade, apply
from solvers.dominoes.number_grids.reasoning.position import GridPosition
from solvers.dominoes.number_grids.reasoning.steps import GridDeduction
from solvers.dominoes.number_grids.reasoning.wording import Wording
from solvers.dominoes.number_grids.search import find
from solvers.dominoes.pieces import Placement, domino_name

NO_SOLUTION: Explanation[Placement] = Explanation(
    None, "The grid has no solution, so there is nothing to explain.", ()
)


class _Taken(NamedTuple):
    grade: Grade
    step: Step[Placement]


def explain(grid: Grid, control: Control) -> Explanation[Placement]:
    layouts = find(grid, 2, control)
    if not layouts:
        return NO_SOLUTION
    unique = len(layouts) == 1
    taken = list(_steps(GridPosition(grid, control), layouts[0] if unique else ()))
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
    """The easiest deduction, whether or not it lays a domino. The grid must have a solution."""
    for _, step in _steps(GridPosition(grid, control), ()):
        named = (*step.placed, *step.barred)[0].cells[0]
        return replace(step, sentence=f"{step.sentence} ({notation(named)})")
    return None


def _steps(position: GridPosition, solution: SlotLayout) -> Iterator[_Taken]:
    """Where reasoning stops, it goes on from a domino of `solution`, if there is one."""
    wording, grid = Wording(position), position.grid
    closed = set(grid.walls)  # the sides that a reader can see to be out of the question
    while position.alive:
        found = _easiest(position) or _looked_up(position, solution)
        if found is None:
            return
        grade, deduction = found
        sentence, cells = deduction.tell(wording)
        laid = [] if deduction.laid is None else [position.slot(deduction.laid)]
        barred = list(map(position.slot, bits(deduction.barred)))
        if deduction.item is not None and deduction.item < position.area:
            sides = set(slots_around(position.cell(deduction.item))).difference(closed, laid)
            sentence += _not_in_tray(grid, sides)
        lit = tuple(map(position.cell, bits(cells)))
        yield _Taken(grade, Step(sentence, lit, placements(grid, laid), placements(grid, barred)))
        closed.update(barred, *(slots_around(cell) for slot in laid for cell in slot))
        apply(position, deduction)


def _not_in_tray(grid: Grid, sides: set[Slot]) -> str:
    """Why sides that look open are not."""
    there = placements(grid, (side for side in sides if grid.pips.keys() >= set(side)))
    names = sorted({domino_name(each.domino) for each in there})
    if not names:
        return ""
    return f" {listed(names)} {'are' if names[1:] else 'is'} not in the tray."


def _easiest(position: GridPosition) -> tuple[Grade, GridDeduction] | None:
    for finder, grade in FINDERS.items():
        position.check()
        clearest = chains.shortest_chain if finder is chains.contradictions else finder
        for deduction in clearest(position):
            return grade, deduction
    return None


def _looked_up(position: GridPosition, solution: SlotLayout) -> tuple[Grade, GridDeduction] | None:
    """The domino that rules out the most."""
    slots = [slot for slot in map(position.number, solution) if position.alive >> slot & 1]
    if not slots:
        return None
    best = max(slots, key=lambda slot: (position.rivals(slot) & position.alive).bit_count())
    return Grade.SEARCH, GridDeduction(lambda wording: wording.searched(best), laid=best)
