"""The steps below hard as moves, which can be tried again and left out if they were not needed."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from solvers.core.grades import Grade
from solvers.dominoes.region_puzzles import areas, counting, steps
from solvers.dominoes.region_puzzles.position import Contradiction, RegionDeduction, RegionPosition


class StepKind(NamedTuple):
    grade: Grade
    find: Callable[[RegionPosition, Any], RegionDeduction | None]
    subjects: Callable[[RegionPosition], Iterable[Any]]


DIRECT_KINDS = (
    StepKind(Grade.EASY, steps.only_option, steps.open_cells),
    StepKind(Grade.EASY, steps.only_place, steps.pieces_left),
    StepKind(Grade.EASY, steps.by_clue, steps.clues),
    StepKind(Grade.EASY, steps.only_partner, steps.open_cells),
    StepKind(Grade.EASY, steps.within_clue, steps.clues),
    StepKind(Grade.EASY, steps.needed_there, steps.open_cells),
    StepKind(Grade.EASY, steps.by_pieces, steps.open_cells),
    StepKind(Grade.MEDIUM, areas.odd_area, areas.open_edges),
    StepKind(Grade.MEDIUM, counting.by_count, counting.weighings),
)


class Move(NamedTuple):
    """A step in a form that can be tried again on another position."""

    kind: StepKind
    subject: Any

    def on(self, position: RegionPosition) -> RegionDeduction | None:
        return self.kind.find(position, self.subject)


def settle(position: RegionPosition, hardest: Grade, taken: list[Move] | None = None) -> None:
    """Takes every step up to a grade below hard. No step spoils another, so any order will do.

    The moves are added to `taken`, and so is the one that meets a contradiction.
    """
    taken = [] if taken is None else taken
    kinds = [kind for kind in DIRECT_KINDS if kind.grade <= hardest]
    while True:
        position.ground.control.check()
        before = len(taken)
        for kind in kinds:
            if kind.grade and len(taken) > before:
                break
            for subject in kind.subjects(position):
                try:
                    deduction = kind.find(position, subject)
                except Contradiction:
                    taken.append(Move(kind, subject))
                    raise
                if deduction:
                    position.take(deduction)
                    taken.append(Move(kind, subject))
                    if kind.grade:
                        break
        if len(taken) == before or not position.open:
            return


def refutation(position: RegionPosition, hardest: Grade) -> list[Move]:
    """The moves that it takes to reach a contradiction; none if these steps reach none."""
    moves: list[Move] = []
    try:
        settle(position.copy(), hardest, moves)
    except Contradiction:
        return needed(position, moves, refutes)
    return []


def refutes(position: RegionPosition, moves: Sequence[Move]) -> bool:
    try:
        after(position, moves)
    except Contradiction:
        return True
    return False


def needed(
    position: RegionPosition,
    moves: list[Move],
    succeed: Callable[[RegionPosition, list[Move]], bool],
) -> list[Move]:
    """The moves that are needed. From the last back, each is dropped if the rest still succeed."""
    before = [position]
    for move in moves[:-2]:
        before.append(after(before[-1], [move]))
    kept = moves[-1:]
    for move, start in zip(moves[-2::-1], reversed(before), strict=False):
        if not succeed(start, kept):
            kept.insert(0, move)
    return kept


def after(position: RegionPosition, moves: Sequence[Move]) -> RegionPosition:
    position = position.copy()
    for move in moves:
        if deduction := move.on(position):
            position.take(deduction)
    return position
