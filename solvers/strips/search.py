"""Solving for a goal, listing numbers, and finishing a board that someone has begun."""

from itertools import islice

from msgspec.structs import replace

from solvers.core.control import Control, Stopped
from solvers.core.results import Analysis, Ending, Outcome, Request
from solvers.core.words import counted
from solvers.strips import faults, reasons
from solvers.strips.model import (
    Arrangement,
    Largest,
    Number,
    Picture,
    Placement,
    Puzzle,
    Smallest,
    shape,
)
from solvers.strips.steps import (
    any_number_slots,
    arrangement_of,
    loose_spots,
    loose_strips,
    number_slots,
    picture_slots,
    place,
    spot_of,
)
from solvers.strips.walking.lattice import Lattice


def numbers(puzzle: Puzzle, control: Control, most: int, below: str = "") -> list[str]:
    """A page of the numbers that the strips can make, largest first."""
    lattice = Lattice(puzzle, any_number_slots(puzzle.digits), control)
    return list(islice(lattice.numbers(beyond=below), most))


def search(puzzle: Puzzle, request: Request[Placement]) -> Outcome[Placement]:
    return _search(puzzle, request)[0]


def analyse(puzzle: Puzzle, control: Control) -> Analysis[Placement]:
    """The analysis of a puzzle. A placement in it stands for any strip of the same shape."""
    outcome, lattice = _search(puzzle, Request(control, count=True))
    if lattice is None:
        return Analysis(outcome, complete=outcome.ending is Ending.EXHAUSTED)
    try:
        uses = lattice.uses()
    except Stopped:
        return Analysis(outcome)
    first = {spot_of(puzzle, placement): placement for placement in outcome.solutions[0]}
    stock = loose_strips(puzzle)
    always: set[Placement] = set()
    sometimes: set[Placement] = set()
    for step, count in uses.items():
        for spot in loose_spots(puzzle, [step]):
            placement = first.get(spot) or place(puzzle, stock[shape(spot.squares)][0], spot)
            (always if count == outcome.count else sometimes).add(placement)
    return Analysis(outcome, frozenset(always), frozenset(sometimes), complete=True)


def complete(
    puzzle: Puzzle, laid: Arrangement, best: Outcome[Placement], control: Control
) -> Arrangement | None:
    begun = replace(puzzle, pins=puzzle.pins + laid)
    if faults.pin_fault(begun):
        return None
    walk = next(_lattice(begun, str(best.answer), control).walks(), None)
    return None if walk is None else laid + arrangement_of(begun, walk)


def _lattice(puzzle: Puzzle, number: str, control: Control) -> Lattice:
    if isinstance(puzzle.goal, Picture):
        return Lattice(puzzle, picture_slots(puzzle.goal.rows), control)
    return Lattice(puzzle, number_slots(number), control)


def _goal_number(puzzle: Puzzle, control: Control) -> str | None:
    """The number to show: empty for a picture, and None if the strips make no number."""
    if isinstance(puzzle.goal, Picture):
        return ""
    if isinstance(puzzle.goal, Number):
        return str(puzzle.goal.number)
    lattice = Lattice(puzzle, any_number_slots(puzzle.digits), control)
    return next(lattice.numbers(descending=isinstance(puzzle.goal, Largest)), None)


def _search(
    puzzle: Puzzle, request: Request[Placement]
) -> tuple[Outcome[Placement], Lattice | None]:
    """The outcome and, if it is solved, the lattice of its layouts."""
    number = _goal_number(puzzle, request.control)
    lattice = None if number is None else _lattice(puzzle, number, request.control)
    if number is None or lattice is None or not lattice.possible():
        return _impossible(puzzle, request.control), None
    solutions: list[Arrangement] = []
    try:
        for walk in islice(lattice.walks(), request.limit):
            solutions.append(arrangement_of(puzzle, walk))
            request.found(solutions[-1])
        # With the number fixed, counting is quick enough to do whether or not it was asked for.
        ending, count = Ending.EXHAUSTED, lattice.count()
    except Stopped:
        if not solutions:
            raise
        ending, count = Ending.STOPPED, len(solutions)
    answer = int(number) if number else None
    message = _solved(puzzle, number)
    return Outcome(ending, message, tuple(solutions), count, answer, number or "It fits"), lattice


def _solved(puzzle: Puzzle, number: str) -> str:
    these = f"these {counted(len(puzzle.strips), 'strip')}"
    pinned = ", with the pinned ones in place" if puzzle.pins else ""
    if isinstance(puzzle.goal, Largest | Smallest):
        extreme = "largest" if isinstance(puzzle.goal, Largest) else "smallest"
        return f"{number} is the {extreme} number that {these} can show{pinned}."
    return f"The strips can show {number or 'the picture'}{pinned}."


def _impossible(puzzle: Puzzle, control: Control) -> Outcome[Placement]:
    message = reasons.impossible(puzzle, control)
    if isinstance(puzzle.goal, Picture):
        return Outcome(Ending.EXHAUSTED, message, count=0, headline="No layout")
    headline = "No layout" if isinstance(puzzle.goal, Number) else "No number"
    return Outcome(Ending.EXHAUSTED, message, count=0, answer=-1, headline=headline)
