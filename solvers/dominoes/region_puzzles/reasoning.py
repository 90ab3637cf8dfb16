"""Takes steps, the easiest first, and leaves out those that a placement did not need."""

from collections.abc import Iterator
from functools import partial

from solvers.dominoes.region_puzzles.moves import DIRECT_KINDS, Move, StepKind, after, needed
from solvers.dominoes.region_puzzles.position import RegionDeduction, RegionPosition
from solvers.dominoes.region_puzzles.trials import TRIAL


def every_move(position: RegionPosition, trial: StepKind = TRIAL) -> Iterator[Move]:
    """The moves from a position that has a solution, as far as reasoning gets."""
    while position.open and (moves := next_placement(position, trial)):
        yield from moves
        position = after(position, moves)


def next_placement(position: RegionPosition, trial: StepKind = TRIAL) -> list[Move]:
    """The moves that lead to the next placement; none if reasoning gets no further."""
    ahead, moves = position.copy(), []
    while found := _easiest(ahead, trial):
        move, deduction = found
        moves.append(move)
        if deduction.laid is not None:
            return needed(position, moves, partial(_lay, deduction.laid))
        ahead.take(deduction)
    return []


def _easiest(position: RegionPosition, trial: StepKind) -> tuple[Move, RegionDeduction] | None:
    position.ground.control.check()
    for kind in (*DIRECT_KINDS, trial):
        for subject in kind.subjects(position):
            if deduction := kind.find(position, subject):
                return Move(kind, subject), deduction
    return None


def _lay(option: int, position: RegionPosition, moves: list[Move]) -> bool:
    """Whether the last of the moves lays this option."""
    deduction = moves[-1].on(after(position, moves[:-1]))
    return deduction is not None and deduction.laid == option
