"""How hard a hidden-face puzzle is, and how much of its shape the reasoning crosses."""

from typing import NamedTuple

from solvers.core.control import Control
from solvers.core.grades import Grade
from solvers.dice.model import DicePuzzle, spot_of
from solvers.dice.reasoning.explaining import Reasoning
from solvers.rules.groups import Site


class Measure(NamedTuple):
    grade: Grade
    dice: int  # on which a step reads or finds a face
    clues: frozenset[Site]  # the given faces that the steps use
    longest_trial: int  # in sentences


def measured(puzzle: DicePuzzle, control: Control) -> Measure | None:
    """None unless steps and at most one trial reach the answer, which proves it the only one."""
    if (answered := Reasoning(puzzle, control).to_the_answer(most_trials=1)) is None:
        return None
    steps = [each.step for each in answered[0]]
    sites = {site for step in steps for beat in step.beats for site in beat.cells}
    return Measure(
        max(each.grade for each in answered[0]),
        len(set(map(spot_of, sites))),
        frozenset(sites.intersection(given.site for given in puzzle.shown)),
        max(len(step.trial) for step in steps),
    )
