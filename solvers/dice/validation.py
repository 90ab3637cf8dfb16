"""What a dice document must be like to be opened, and a dice puzzle to be solved."""

from solvers.core.errors import PuzzleError
from solvers.dice.checker import floating, overlaps
from solvers.dice.model import (
    MAX_DICE,
    MAX_NUMBER,
    MAX_TARGET,
    MAX_TOWER,
    REACH,
    TURNS,
    Dice,
    DiceDocument,
    DicePuzzle,
    Goal,
    Shape,
    Spot,
    place_name,
)
from solvers.dice.tally import band_edges, bands_of

# A column laid by hand and then finished as a tower is drawn with four times its dice.
_MAX_DRAWN = 5 * MAX_DICE


def validate(document: DiceDocument) -> None:
    puzzle = document.puzzle
    if puzzle.target is not None and not 0 <= puzzle.target <= MAX_TARGET:
        raise PuzzleError("The target X must be a whole number from 0 to 10^20.")
    dice = puzzle.pinned + document.arrangement
    if puzzle.shape is Shape.GIVEN:
        _validate_given(puzzle, dice)
    else:
        _validate_stack(puzzle)
    _validate_dice(dice, puzzle.shape is Shape.TOWER)


def fault(puzzle: DicePuzzle) -> str | None:
    if puzzle.shape is Shape.FREE and puzzle.size > MAX_DICE:
        return (
            f"A free heap may have at most {MAX_DICE:,} dice, and this one has {puzzle.size:,}. "
            "A tower may have up to 10^18."
        )
    if not puzzle.size:
        return "The shape has no dice yet: build one, or start from a row, a column or a box."
    if adrift := floating(puzzle):
        remedy = "join it to the others" if puzzle.glued else "put a die under it or glue the shape"
        return f"The die at {place_name(adrift[0])} is floating: {remedy}."
    if puzzle.goal is Goal.EXACTLY and puzzle.target is None:
        return "The goal is to show exactly X pips, but X is not given."
    return None


def _validate_stack(puzzle: DicePuzzle) -> None:
    if puzzle.count is None or not 1 <= puzzle.count <= MAX_TOWER:
        raise PuzzleError("The number of dice N must be a whole number from 1 to 10^18.")
    plain = DicePuzzle(shape=puzzle.shape, count=puzzle.count, target=puzzle.target)
    for name in puzzle.__struct_fields__:
        if getattr(puzzle, name) != getattr(plain, name):
            raise PuzzleError(f"“{name}” belongs to a given shape, not to a tower or a free heap.")


def _validate_given(puzzle: DicePuzzle, dice: Dice) -> None:
    if puzzle.count is not None:
        raise PuzzleError("A given shape has no “count”: it has one die for each of its spots.")
    if len(puzzle.spots) > MAX_DICE:
        raise PuzzleError(
            f"A shape may have at most {MAX_DICE:,} dice, and this one has {len(puzzle.spots):,}."
        )
    if not all(0 <= number <= MAX_NUMBER for number in puzzle.numbers):
        raise PuzzleError(f"The numbers on a die must be whole numbers from 0 to {MAX_NUMBER}.")
    if not (puzzle.table or puzzle.glued):
        raise PuzzleError("The table can be taken away only from a glued shape.")
    spots: set[Spot] = set()
    for spot in puzzle.spots:
        _validate_spot(spot, MAX_DICE)
        if spot in spots:
            raise PuzzleError(f"Two dice overlap at {place_name(spot)}.")
        spots.add(spot)
    for die in dice:
        _validate_spot(die.at, MAX_DICE)
        if die.at not in spots:
            raise PuzzleError(f"The die at {place_name(die.at)} is outside the shape.")


def _validate_spot(spot: Spot, height: int) -> None:
    if max(abs(spot[0]), abs(spot[1])) > REACH:
        raise PuzzleError(f"A die is off the table, which reaches {REACH:,} places each way.")
    if spot[2] < 0:
        raise PuzzleError(f"A die is below the table at column {spot[0] + 1}, row {spot[1] + 1}.")
    if spot[2] >= height:
        raise PuzzleError(f"A die is above layer {height:,}, which is the highest.")


def _validate_dice(dice: Dice, tower: bool) -> None:
    too_many = PuzzleError(f"At most {MAX_DICE:,} separate dice can be on the table.")
    if len(dice) > (_MAX_DRAWN if tower else MAX_DICE):
        raise too_many
    for die in dice:
        _validate_spot(die.at, MAX_TOWER if tower else MAX_DICE)
        if die.turn not in TURNS:
            raise PuzzleError(
                f"The die at {place_name(die.at)} cannot lie that way: “top” and “south” must be "
                "neighbouring sides, from 1 to 6."
            )
        if not 1 <= die.repeat <= (MAX_TOWER if tower else 1):
            raise PuzzleError(
                f"The die at {place_name(die.at)} has a wrong “repeat”: only a tower's dice are "
                "repeated, from 1 to 10^18 times."
            )
    if shared := overlaps(dice):
        raise PuzzleError(f"Two dice overlap at {place_name(shared[0])}.")
    edges = band_edges(dice)
    if sum(len(bands_of(die, edges)) for die in dice) > _MAX_DRAWN:
        raise too_many
