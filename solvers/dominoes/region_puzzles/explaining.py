"""Whole explanations of a region puzzle, and single hints, as steps that the window can show."""

from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from operator import and_

from solvers.core.control import Control
from solvers.core.results import Explanation, Step
from solvers.dominoes import grading
from solvers.dominoes.board import DominoBoard
from solvers.dominoes.grading import Taken
from solvers.dominoes.model import Arrangement
from solvers.dominoes.pieces import Placement
from solvers.dominoes.region_puzzles.clues import RegionClue
from solvers.dominoes.region_puzzles.fillings import pips_of
from solvers.dominoes.region_puzzles.position import Ground, RegionPosition
from solvers.dominoes.region_puzzles.reasoning import Move, next_placement

_MOST_NOTED = 5  # candidates in a cell


def reasoned(position: RegionPosition) -> list[Taken]:
    """The steps, as far as reasoning gets. The puzzle must have a solution."""
    taken: list[Taken] = []
    while position.open and (moves := next_placement(position)):
        taken += _take(position, moves)
    return taken


def explain(
    board: DominoBoard, clues: list[RegionClue], unique: bool, control: Control
) -> Explanation[Placement]:
    position = RegionPosition(Ground(board, control), clues)
    taken = reasoned(position)
    if not unique:
        return grading.ambiguous("puzzle", taken)
    return grading.unfinished(taken) if position.open else grading.graded(taken)


def steps_after(
    board: DominoBoard, clues: list[RegionClue], laid: Arrangement, control: Control
) -> tuple[Step[Placement], ...]:
    return tuple(step for _, step in reasoned(RegionPosition(Ground(board, control), clues, laid)))


def hint(
    board: DominoBoard, clues: list[RegionClue], laid: Arrangement, control: Control
) -> Step[Placement] | None:
    """The next placement, with the steps that it needs. `laid` must be part of a solution."""
    position = RegionPosition(Ground(board, control), clues, laid)
    steps = [step for _, step in _take(position, next_placement(position))]
    if not steps:
        return None
    steps[0] = grading.with_notation(steps[0], steps[0].cells[0])
    return replace(steps[-1], reasons=tuple(steps[:-1]))


def _take(position: RegionPosition, moves: list[Move]) -> Iterator[Taken]:
    ground, cells = position.ground, position.ground.board.cells
    for move in moves:
        if (deduction := move.on(position)) is None:
            continue
        sentence, before = deduction.tell(), position.alive
        position.take(deduction)
        closed = [
            options & before & -(options & before)
            for edge, options in ground.on_edge.items()
            if options & deduction.barred
            and not options & position.alive
            and position.open >= {*edge}
        ]
        notes = ((cells[cell], pips_of(shown)) for cell, shown in _candidates(position))
        yield Taken(
            move.kind.grade,
            Step(
                sentence,
                tuple(cells[cell] for cell in deduction.cells),
                () if deduction.laid is None else (ground.options[deduction.laid],),
                tuple(position.placements(sum(closed))),
                tuple(
                    (cell, pips)
                    for cell, pips in notes
                    if len(pips) <= min(_MOST_NOTED, len(ground.board.values) - 1)
                ),
            ),
        )


def _candidates(position: RegionPosition) -> list[tuple[int, int]]:
    """The candidates of the open cells. Those of an “=” region are cut to what they share."""
    shown = position.candidates[:]
    for clue, members in zip(position.clues, position.members, strict=True):
        common = reduce(and_, (shown[cell] for cell in members))
        for cell in members if clue.kind == "equal" else ():
            shown[cell] = common
    return [(cell, shown[cell]) for cell in sorted(position.open)]
