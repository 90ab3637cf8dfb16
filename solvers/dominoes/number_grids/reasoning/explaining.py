"""Whole explanations, and single hints, as steps that the window can show."""

from collections.abc import Iterator

from solvers.core.bits import bits
from solvers.core.control import Control
from solvers.core.grades import Grade, Taken, graded
from solvers.core.results import Explanation, Step
from solvers.core.words import listed
from solvers.dominoes import grading
from solvers.dominoes.number_grids.convert import placements
from solvers.dominoes.number_grids.cover import SlotLayout
from solvers.dominoes.number_grids.grid import Grid, Slot, slots_around
from solvers.dominoes.number_grids.reasoning import chains
from solvers.dominoes.number_grids.reasoning.grades import FINDERS, apply
from solvers.dominoes.number_grids.reasoning.position import GridPosition
from solvers.dominoes.number_grids.reasoning.steps import GridDeduction
from solvers.dominoes.number_grids.reasoning.wording import Telling, Wording
from solvers.dominoes.number_grids.search import find
from solvers.dominoes.pieces import Placement, domino_name


def explain(grid: Grid, control: Control) -> Explanation[Placement]:
    layouts = find(grid, 2, control)
    if not layouts:
        return grading.unsolvable("grid")
    unique = len(layouts) == 1
    taken = list(_steps(GridPosition(grid, control), layouts[0] if unique else ()))
    return graded(taken) if unique else grading.ambiguous("grid", taken)


def hint(grid: Grid, control: Control) -> Step[Placement] | None:
    """The easiest deduction, whether or not it lays a domino. The grid must have a solution."""
    return next((step for _, step in _steps(GridPosition(grid, control), ())), None)


def _steps(position: GridPosition, solution: SlotLayout) -> Iterator[Taken[Placement]]:
    """Each step in turn. Where reasoning stops, it goes on from a domino of `solution`, if any."""
    wording, grid = Wording(position), position.grid
    closed = set(grid.walls)  # the sides that a reader can see to be out of the question
    while position.alive:
        found = _easiest(position) or _looked_up(position, solution)
        if found is None:
            return
        grade, deduction = found
        told = deduction.tell(wording)
        sentence = told.sentence
        laid = [] if deduction.laid is None else [position.slot(deduction.laid)]
        barred = list(map(position.slot, bits(deduction.barred)))
        if deduction.item is not None and deduction.item < position.area:
            sides = set(slots_around(position.cell(deduction.item))).difference(closed, laid)
            sentence += _not_in_tray(grid, sides)
        lit = tuple(map(position.cell, bits(told.cells)))
        trial = tuple(_supposing(position, each, closed) for each in told.trial)
        step = Step(sentence, lit, placements(grid, laid), placements(grid, barred), trial=trial)
        yield Taken(grade, step)
        closed.update(barred, *(slots_around(cell) for slot in laid for cell in slot))
        apply(position, deduction)


def _supposing(position: GridPosition, told: Telling, closed: set[Slot]) -> Step[Placement]:
    hemmed = set(map(position.cell, bits(told.hemmed)))
    taken = hemmed.union(*map(position.slot, told.supposed))
    sides = {side for cell in hemmed for side in slots_around(cell) if not taken.issuperset(side)}
    return Step(
        told.sentence + _not_in_tray(position.grid, sides - closed),
        tuple(map(position.cell, bits(told.cells))),
        supposing=True,
        supposed=placements(position.grid, map(position.slot, told.supposed)),
        clash=told.clash,
    )


def _not_in_tray(grid: Grid, sides: set[Slot]) -> str:
    """A sentence that says why sides that look open are not: their dominoes are not in the tray."""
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
    """A step that lays the domino of `solution` that rules out the most slots."""
    slots = [slot for slot in map(position.number, solution) if position.alive >> slot & 1]
    if not slots:
        return None
    best = max(slots, key=lambda slot: (position.rivals(slot) & position.alive).bit_count())
    return Grade.SEARCH, GridDeduction(lambda wording: wording.searched(best), laid=best)
