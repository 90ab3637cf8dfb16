"""Why the strips cannot show something, and how near they come."""

from dataclasses import dataclass

from solvers.core.control import Control, Stopped
from solvers.core.words import counted
from solvers.strips import reasons
from solvers.strips.digits import begins_with_zero, rows_of
from solvers.strips.model import Arrangement, Number, Picture, Puzzle, width_for
from solvers.strips.nearest import Nearest, nearest
from solvers.strips.steps import (
    DigitChoices,
    any_number_slots,
    arrangement_of,
    number_slots,
    picture_slots,
)
from solvers.strips.walking.lattice import Lattice

SECONDS = 10.0  # for the nearest layout, after which the nearest found is given


@dataclass(frozen=True)
class WhyNotReply:
    message: str
    layout: Arrangement | None = None  # if the number can be made after all
    nearest: Nearest | None = None


def why_not(puzzle: Puzzle, number: str, control: Control) -> WhyNotReply:
    """Why the strips cannot show `number`, or how they can. Needs a faultless number puzzle."""
    if len(number) != puzzle.digits:
        return WhyNotReply(_wrong_length(puzzle, number))
    slots = number_slots(number)
    walk = next(Lattice(puzzle, slots, control).walks(), None)
    if begins_with_zero(number):
        fit = " The strips do fit it." if walk else ""
        return WhyNotReply(
            f"{number} would begin with 0, which a number of several digits may not.{fit}"
        )
    if walk is not None:
        return WhyNotReply(f"The strips can show {number}.", arrangement_of(puzzle, walk))
    reason = reasons.cannot_show(puzzle, rows_of(number), number)
    near = _near(puzzle, slots, control, "layout")
    return WhyNotReply(f"{reason} {near.message}", nearest=near.nearest)


def nearest_to_goal(puzzle: Puzzle, control: Control) -> WhyNotReply:
    """The reply on how near the strips come to the goal of a puzzle that is proven impossible."""
    if isinstance(puzzle.goal, Picture):
        return _near(puzzle, picture_slots(puzzle.goal.rows), control, "layout")
    if isinstance(puzzle.goal, Number):
        return _near(puzzle, number_slots(str(puzzle.goal.number)), control, "layout")
    return _near(puzzle, any_number_slots(puzzle.digits), control, "number")


def _wrong_length(puzzle: Puzzle, number: str) -> str:
    if len(number) < puzzle.digits:
        return (
            f"The board shows {puzzle.digits} digits, so {number} would have to be written "
            f"{number.zfill(puzzle.digits)} and would begin with 0."
        )
    return (
        f"{number} has {counted(len(number), 'digit')}, which take {width_for(len(number))} "
        f"strips; there are {len(puzzle.strips)}."
    )


def _near(
    puzzle: Puzzle, slots: tuple[DigitChoices, ...], control: Control, noun: str
) -> WhyNotReply:
    control.report(f"Looking for the nearest {noun}")
    try:
        near = nearest(puzzle, slots, control.within(SECONDS))
    except Stopped:
        return WhyNotReply(f"The search for the nearest {noun} was cut short before it found one.")
    if near is None:
        return WhyNotReply("No recolouring would help: the board cannot be filled round the pins.")
    name = f"The nearest {noun}{'' if near.proven else ' found'}"
    verb = f"is {near.number}, with" if noun == "number" else "needs"
    return WhyNotReply(f"{name} {verb} {near.change}.", nearest=near)
