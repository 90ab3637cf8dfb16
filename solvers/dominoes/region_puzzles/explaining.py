"""Whole explanations of a region puzzle, and single hints, as steps that the window can show."""

from dataclasses import replace

from solvers.core.control import Control
from solvers.core.grades import Grade, Taken, graded
from solvers.core.results import Explanation, Notes, Step
from solvers.dominoes import grading
from solvers.dominoes.board import DominoBoard
from solvers.dominoes.model import Arrangement
from solvers.dominoes.pieces import Placement
from solvers.dominoes.region_puzzles import moves
from solvers.dominoes.region_puzzles.clues import RegionClue
from solvers.dominoes.region_puzzles.position import Ground, RegionDeduction, RegionPosition
from solvers.dominoes.region_puzzles.reasoning import every_move, next_placement
from solvers.dominoes.region_puzzles.telling import Teller

_LONGEST_REFUTATION = 12  # moves; a longer reason why a piece is wrong helps nobody


def explain(
    board: DominoBoard, clues: list[RegionClue], unique: bool, control: Control
) -> Explanation[Placement]:
    taken, finished = _reasoned(RegionPosition(Ground(board, control), clues))
    if not unique:
        return grading.ambiguous("puzzle", taken)
    return graded(taken) if finished else grading.unfinished(taken)


def steps_after(
    board: DominoBoard, clues: list[RegionClue], laid: Arrangement, control: Control
) -> tuple[Step[Placement], ...]:
    taken, _ = _reasoned(RegionPosition(Ground(board, control), clues, laid))
    return tuple(step for _, step in taken)


def hint(
    board: DominoBoard, clues: list[RegionClue], laid: Arrangement, notes: Notes, control: Control
) -> Step[Placement] | None:
    """The next placement, with the steps that it needs. A solution must keep `laid` and `notes`."""
    position = RegionPosition(Ground(board, control), clues, laid)
    number = position.ground.number
    noted = [(number[row, column], sum(1 << pip for pip in pips)) for (row, column), pips in notes]
    position.take(RegionDeduction(str, (), noted))
    steps = list(filter(None, map(Teller(position).step, next_placement(position))))
    if not steps:
        return None
    return replace(steps[-1], reasons=tuple(steps[:-1]))


def refutation(
    board: DominoBoard, clues: list[RegionClue], laid: Arrangement, control: Control
) -> tuple[Step[Placement], ...]:
    """Steps from these dominoes to a contradiction; none if no short run of them gets there."""
    ground = Ground(board, control)
    if not set(laid).issubset(ground.options):
        return ()
    position = RegionPosition(ground, clues, laid)
    found = moves.refutation(position, Grade.MEDIUM)
    return Teller(position).played_out(found) if len(found) <= _LONGEST_REFUTATION else ()


def _reasoned(position: RegionPosition) -> tuple[list[Taken[Placement]], bool]:
    """The steps from a position that has a solution, and whether they cover the board."""
    teller = Teller(position)
    told = ((move.kind.grade, teller.step(move)) for move in every_move(position))
    taken = [Taken(grade, step) for grade, step in told if step]
    return taken, not teller.known.open
