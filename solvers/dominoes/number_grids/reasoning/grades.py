"""The kinds of step in a number grid, each with its grade."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from solvers.core.grades import Grade
from solvers.dominoes.number_grids.reasoning import chains, steps
from solvers.dominoes.number_grids.reasoning.position import GridPosition
from solvers.dominoes.number_grids.reasoning.steps import GridDeduction

Finder: TypeAlias = Callable[[GridPosition], Iterator[GridDeduction]]


FINDERS: dict[Finder, Grade] = {  # the easiest first
    steps.only_place: Grade.EASY,
    steps.only_partner: Grade.EASY,
    steps.one_domino: Grade.MEDIUM,
    steps.overlaps_every_place: Grade.MEDIUM,
    steps.forces_twice: Grade.MEDIUM,
    steps.odd_area: Grade.MEDIUM,
    steps.closed_set: Grade.HARD,
    chains.contradictions: Grade.EXTREME,
}


def apply(position: GridPosition, deduction: GridDeduction) -> None:
    position.alive &= ~deduction.barred
    if deduction.laid is not None:
        position.lay(deduction.laid)


def reason(position: GridPosition, hardest: Grade) -> None:
    """Takes every step up to a grade. No step spoils another, so their order does not matter."""
    finders = [finder for finder, grade in FINDERS.items() if grade <= hardest]
    before = None
    while position.alive and position.alive != before:
        before = position.alive
        for finder in finders:
            position.check()
            for deduction in finder(position):
                apply(position, deduction)
            if position.alive != before:
                break
