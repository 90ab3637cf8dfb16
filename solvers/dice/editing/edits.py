"""Edits of the puzzle's settings. Each gives a new document or a `PuzzleError`."""

from msgspec.structs import replace

from solvers.core.errors import PuzzleError
from solvers.dice.editing.following import carried
from solvers.dice.editing.moves import checked, laid_dice, on_dice, settle
from solvers.dice.model import (
    MAX_DICE,
    Dice,
    DiceDocument,
    DiceMarks,
    DicePuzzle,
    Die,
    Goal,
    Numbers,
    Shape,
    Spot,
    dice_in,
    upwards,
)
from solvers.dice.validation import fault


def set_shape(document: DiceDocument, shape: Shape) -> DiceDocument:
    """Switches the kind of shape. The laid dice stay, and for a given shape they become it."""
    old = document.puzzle
    if shape is old.shape:
        return document
    if shape is Shape.GIVEN:
        dice = _one_by_one(dice_in(document.arrangement))
        puzzle = DicePuzzle(shape=shape, target=old.target, spots=tuple(die.at for die in dice))
        return checked(replace(document, puzzle=puzzle, arrangement=dice))
    puzzle = _solvable(DicePuzzle(shape=shape, count=max(1, old.size), target=old.target))
    dice = _one_by_one(laid_dice(document))
    loose = DicePuzzle(shape=Shape.GIVEN, spots=tuple(die.at for die in dice))
    return checked(
        replace(settle(replace(document, puzzle=loose, arrangement=dice)), puzzle=puzzle)
    )


def set_count(document: DiceDocument, count: int) -> DiceDocument:
    """Sets the number of dice. Those beyond it go back to the tray, from the top."""
    dice = dice_in(document.arrangement)
    if sum(die.repeat for die in dice) > count:
        plain = all(die.repeat == 1 for die in dice)
        dice = tuple(sorted(dice, key=lambda die: upwards(die.at))[:count]) if plain else ()
    document = checked(replace(revise(document, count=count), arrangement=dice))
    _solvable(document.puzzle)
    return document


def set_target(document: DiceDocument, target: int | None) -> DiceDocument:
    return revise(document, target=target)


def set_goal(document: DiceDocument, goal: Goal) -> DiceDocument:
    return revise(document, goal=goal)


def for_rules(document: DiceDocument) -> DiceDocument:
    """Drops the goal of the most pips, if it is there only because a new shape begins with it."""
    puzzle = document.puzzle
    unchosen = puzzle.goal is Goal.MOST and puzzle.target is None and not puzzle.rules
    return set_goal(document, Goal.NONE) if unchosen else document


def set_matching(document: DiceDocument, matching: bool) -> DiceDocument:
    return revise(document, matching=matching)


def set_may_be_empty(document: DiceDocument, wanted: bool) -> DiceDocument:
    if wanted and document.puzzle.values:
        raise PuzzleError("Places cannot stay empty while the dice’s numbers are not known.")
    unread = document.puzzle.ignore_unread and not wanted
    return revise(document, may_be_empty=wanted, ignore_unread=unread)


def set_numbers(document: DiceDocument, numbers: Numbers) -> DiceDocument:
    return revise(document, numbers=numbers)


def set_numerals(document: DiceDocument, numerals: bool) -> DiceDocument:
    return replace(document, marks=DiceMarks(numerals))


def set_glued(document: DiceDocument, glued: bool) -> DiceDocument:
    """Switches the glue. Without it the table comes back and overhanging dice fall."""
    return (
        revise(document, glued=True) if glued else settle(revise(document, glued=False, table=True))
    )


def set_table(document: DiceDocument, table: bool) -> DiceDocument:
    return settle(revise(document, table=table))


def set_box(document: DiceDocument, wide: int, deep: int, high: int) -> DiceDocument:
    """Makes the shape a box with no dice laid in it. A row and a column are boxes too."""
    if min(wide, deep, high) < 1:
        raise PuzzleError("A box is at least one die wide, deep and high.")
    if (size := wide * deep * high) > MAX_DICE:
        raise PuzzleError(
            f"A shape may have at most {MAX_DICE:,} dice, and {wide}×{deep}×{high} is {size:,}."
        )
    spots = tuple((x, y, z) for z in range(high) for y in range(deep) for x in range(wide))
    document = set_shape(replace(document, arrangement=()), Shape.GIVEN)
    inside = set(spots)

    def kept(spot: Spot) -> Spot | None:
        return spot if spot in inside else None

    document = replace(on_dice(document, kept), annotations=carried(document.annotations, kept))
    return revise(document, spots=spots, pinned=())


def revise(document: DiceDocument, **fields: object) -> DiceDocument:
    return checked(replace(document, puzzle=replace(document.puzzle, **fields)))


def _solvable(puzzle: DicePuzzle) -> DicePuzzle:
    if (reason := fault(puzzle)) is not None:
        raise PuzzleError(reason)
    return puzzle


def _one_by_one(dice: Dice) -> Dice:
    if (size := sum(die.repeat for die in dice)) > MAX_DICE:
        raise PuzzleError(
            f"A shape may have at most {MAX_DICE:,} dice, and {size:,} are on the table."
        )
    return tuple(
        Die((die.at[0], die.at[1], die.at[2] + step), die.top, die.south)
        for die in dice
        for step in range(die.repeat)
    )
