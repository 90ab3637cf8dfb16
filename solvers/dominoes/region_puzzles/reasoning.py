"""Takes steps, the easiest first, and leaves out those that a placement did not need."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from solvers.core.bits import bits
from solvers.core.words import few
from solvers.dominoes.grading import Grade
from solvers.dominoes.pieces import laid_name
from solvers.dominoes.region_puzzles import counting, steps
from solvers.dominoes.region_puzzles.fillings import pips_of
from solvers.dominoes.region_puzzles.position import Contradiction, RegionDeduction, RegionPosition
from solvers.dominoes.region_puzzles.wording import narrowings

_MOST_CHOICES = 4  # A trial supposes one of at most so many choices.


# How far a trial is followed, and by what kind of steps: the plainest that works is taken.
_REACHES = ((5, Grade.EASY), (20, Grade.EASY), (8, Grade.MEDIUM), (24, Grade.MEDIUM))
_Trial = tuple[str, int, int, int, Grade]


class StepKind(NamedTuple):
    grade: Grade
    find: Callable[[RegionPosition, Any], RegionDeduction | None]
    subjects: Callable[[RegionPosition], Iterable[Any]]


class Move(NamedTuple):
    """A step in a form that can be tried again on another position."""

    kind: StepKind
    subject: Any

    def on(self, position: RegionPosition) -> RegionDeduction | None:
        return self.kind.find(position, self.subject)


def settle(position: RegionPosition, hardest: Grade) -> None:
    """Takes every step up to a grade below hard. No step spoils another, so any order will do."""
    kinds = [kind for kind in KINDS if kind.grade <= hardest]
    while position.open:
        position.ground.control.check()
        before = position.alive, position.candidates[:]
        for kind in kinds:
            if kind.grade and before != (position.alive, position.candidates):
                break
            for subject in kind.subjects(position):
                if deduction := kind.find(position, subject):
                    position.take(deduction)
        if before == (position.alive, position.candidates):
            return


def next_placement(position: RegionPosition) -> list[Move]:
    """The moves that lead to the next placement; none if reasoning gets no further."""
    ahead, moves = position.copy(), []
    while found := _easiest(ahead, Grade.HARD):
        move, deduction = found
        moves.append(move)
        if deduction.laid is not None:
            return _needed(position, moves, deduction.laid)
        ahead.take(deduction)
    return []


def _easiest(position: RegionPosition, hardest: Grade) -> tuple[Move, RegionDeduction] | None:
    position.ground.control.check()
    for kind in (kind for kind in KINDS if kind.grade <= hardest):
        for subject in kind.subjects(position):
            if deduction := kind.find(position, subject):
                return Move(kind, subject), deduction
    return None


def _needed(position: RegionPosition, moves: list[Move], laid: int) -> list[Move]:
    """The moves that lay the domino. From the last back, each is dropped if the rest still do."""
    before = [position]
    for move in moves[:-2]:
        before.append(_after(before[-1], [move]))
    kept = moves[-1:]
    for move, start in zip(moves[-2::-1], reversed(before), strict=False):
        deduction = kept[-1].on(_after(start, kept[:-1]))
        if deduction is None or deduction.laid != laid:
            kept.insert(0, move)
    return kept


def _after(position: RegionPosition, moves: Sequence[Move]) -> RegionPosition:
    position = position.copy()
    for move in moves:
        if deduction := move.on(position):
            position.take(deduction)
    return position


def _trials(position: RegionPosition) -> Iterator[_Trial]:
    """What to suppose of a cell, and how many steps to follow it: the fewest choices first."""
    ground, choices = position.ground, []
    for cell in sorted(position.open):
        pips = pips_of(position.candidates[cell])
        partners = [
            other for other, options in ground.partners[cell].items() if options & position.alive
        ]
        options = list(bits(position.alive & ground.on_cell[cell]))
        for what, ways in (("pip", pips), ("partner", partners), ("option", options)):
            choices += [
                (len(ways), what, cell, way) for way in ways if 1 < len(ways) <= _MOST_CHOICES
            ]
    for options in (
        list(bits(position.alive & ground.of_piece[piece])) for piece in steps.pieces_left(position)
    ):
        choices += [
            (len(options), "option", ground.covers[each][0], each)
            for each in options
            if len(options) <= _MOST_CHOICES
        ]
    choices.sort(key=lambda choice: choice[0])
    for reach in _REACHES:
        yield from dict.fromkeys((what, cell, way, *reach) for _, what, cell, way in choices)


def by_trial(position: RegionPosition, trial: _Trial) -> RegionDeduction | None:
    """Supposes something, and follows it to a contradiction."""
    ground, (what, cell, way, length, hardest) = position.ground, trial
    narrowed: list[tuple[int, int]] = []
    if what == "pip":
        barred, guess = ground.showing[cell][way], RegionDeduction(str, (), [(cell, 1 << way)])
        narrowed = [(cell, position.candidates[cell] & ~(1 << way))]
        supposed = f"{ground.name(cell)} is {way}"
    elif what == "partner":
        barred = ground.partners[cell][way]
        guess = RegionDeduction(
            str, (), barred=(ground.on_cell[cell] | ground.on_cell[way]) & ~barred
        )
        supposed = f"one domino covers {ground.name(cell, way)}"
    else:
        barred, guess = 1 << way, RegionDeduction(str, (), laid=way)
        supposed = f"{laid_name(ground.options[way]).replace(' at ', ' lies at ')}"
    if not barred & position.alive:
        return None
    trying, laid, cells = position.copy(), list[int](), [cell]
    trying.take(guess)
    try:
        for _ in range(length + 1):
            if (found := _easiest(trying, hardest)) is None:
                break
            trying.take(found[1])
            if found[1].laid is not None:
                laid.append(found[1].laid)
                cells += found[1].cells
    except Contradiction as contradiction:
        words = contradiction.words

        def tell() -> str:
            forced = few([laid_name(ground.options[each]) for each in laid], 4)
            result = narrowings(position, narrowed) if narrowed else "that is ruled out"
            between = f" That forces {forced}." if laid else ""
            return f"Suppose {supposed}.{between} Then {words()}, so {result}."

        return RegionDeduction(tell, cells, narrowed, barred)
    return None


KINDS = (
    StepKind(Grade.EASY, steps.only_option, steps.open_cells),
    StepKind(Grade.EASY, steps.only_place, steps.pieces_left),
    StepKind(Grade.EASY, steps.by_clue, steps.clues),
    StepKind(Grade.EASY, steps.only_partner, steps.open_cells),
    StepKind(Grade.EASY, steps.within_clue, steps.clues),
    StepKind(Grade.EASY, steps.needed_there, steps.open_cells),
    StepKind(Grade.EASY, steps.by_pieces, steps.open_cells),
    StepKind(Grade.MEDIUM, counting.odd_area, counting.open_edges),
    StepKind(Grade.MEDIUM, counting.by_count, counting.weighings),
    StepKind(Grade.HARD, by_trial, _trials),
)
