"""Edits of a puzzle's dice. Each gives a new document or a `PuzzleError`."""

from collections.abc import Callable

from msgspec.structs import replace

from solvers.core.colours import PALETTE
from solvers.core.errors import PuzzleError
from solvers.dice.editing.edits import for_rules, revise
from solvers.dice.editing.following import followed
from solvers.dice.editing.moves import UPRIGHT, checked, shifted
from solvers.dice.kit import Kit
from solvers.dice.model import (
    FACE_NAMES,
    ORDINARY,
    TURNS,
    Dice,
    DiceDocument,
    Die,
    Faces,
    Given,
    Hand,
    OwnDie,
    Spot,
    dice_in,
)
from solvers.dice.structure import structure_of


def set_hand(document: DiceDocument, hand: Hand) -> DiceDocument:
    """Makes all the dice alike, and of this hand."""
    return _rekitted(document, lambda _: 0, hand=hand, dice=(), values=())


def switch_hand(document: DiceDocument) -> DiceDocument:
    """Turns the loose dice into their mirror images, for a puzzle whose hand is not known."""
    dice = dice_in(document.arrangement)
    which = 1 - min((die.which for die in dice), default=0)
    return checked(replace(document, arrangement=tuple(replace(die, which=which) for die in dice)))


def make_own(document: DiceDocument) -> DiceDocument:
    """Gives the puzzle its own dice, one for each place, at first like the dice so far."""
    puzzle = document.puzzle
    like = OwnDie(Faces(*(puzzle.kit[0][side - 1] for side in TURNS[UPRIGHT])))
    dice = (like,) * max(puzzle.size, 1)
    return _rekitted(document, lambda _: 0, dice=dice, hand=Hand.RIGHT, values=())


def make_unknown(document: DiceDocument) -> DiceDocument:
    """Lets any face have any of the numbers so far. A pinned die's faces become given faces."""
    puzzle = document.puzzle
    given = {each.site: each for each in puzzle.shown}
    for die in puzzle.pinned:
        for side, value in zip(FACE_NAMES, puzzle.look(die), strict=True):
            given.setdefault(Given(die.at, side, value).site, Given(die.at, side, value))
    unknown = replace(
        for_rules(document).puzzle,
        values=Kit(puzzle).values,
        shown=tuple(given.values()),
        pinned=(),
        dice=(),
        numbers=ORDINARY,
        hand=Hand.RIGHT,
        ignore_unread=False,
        may_be_empty=False,
    )
    return checked(replace(document, puzzle=unknown, arrangement=()))


def apart(document: DiceDocument) -> DiceDocument:
    """Stands dice that touch in a row with gaps, as views must be. Too few are made up to three."""
    structure = structure_of(document.puzzle)
    if structure.touching or len(structure.spots) < 2:
        row = {spot: (2 * place, 0, 0) for place, spot in enumerate(sorted(structure.spots))}
        document = followed(document, shifted(document, row.__getitem__), row)
    if len(structure.spots) < 2:
        return revise(document, spots=((0, 0, 0), (2, 0, 0), (4, 0, 0)))
    return checked(document)


def set_values(document: DiceDocument, values: tuple[int, ...]) -> DiceDocument:
    """Sets the numbers that a face may have, where the dice's own are not known."""
    edited = revise(document, values=values)
    return set_coloured(edited, True) if document.puzzle.colours else edited


def copy_die(document: DiceDocument, index: int) -> DiceDocument:
    """Adds a copy of a die at the end of the set."""
    dice = document.puzzle.dice
    return revise(document, dice=(*dice, OwnDie(dice[index].faces)))


def remove_die(document: DiceDocument, index: int) -> DiceDocument:
    dice = document.puzzle.dice
    if len(dice) == 1:
        raise PuzzleError("A set has at least one die.")
    return _rekitted(
        document,
        lambda which: None if which == index else which - (which > index),
        dice=dice[:index] + dice[index + 1 :],
    )


def set_face(document: DiceDocument, index: int, face: int, value: int) -> DiceDocument:
    die = document.puzzle.dice[index]
    faces = replace(die.faces, **{FACE_NAMES[face]: value})
    edited = _with_die(document, index, replace(die, faces=faces))
    return set_coloured(edited, True) if document.puzzle.colours else edited


def fix_place(document: DiceDocument, index: int, spot: Spot | None) -> DiceDocument:
    """Fixes a die at a spot, or frees it. A die that was fixed there before is set free."""
    dice = [replace(die, at=None) if die.at == spot else die for die in document.puzzle.dice]
    dice[index] = replace(dice[index], at=spot)
    return _rekitted(document, lambda which: which, dice=tuple(dice))


def set_coloured(document: DiceDocument, coloured: bool) -> DiceDocument:
    """Switches colours on or off. Each number that has no colour yet gets a free one."""
    if not coloured:
        return revise(document, colours={})
    colours = dict(document.puzzle.colours or {})
    free = [each.code for each in PALETTE if each.code not in colours.values()]
    lacking = [value for value in map(str, Kit(document.puzzle).values) if value not in colours]
    return revise(document, colours=colours | dict(zip(lacking, free, strict=False)))


def set_colour(document: DiceDocument, value: int, colour: str) -> DiceDocument:
    return revise(document, colours={**(document.puzzle.colours or {}), str(value): colour})


def _with_die(document: DiceDocument, index: int, die: OwnDie) -> DiceDocument:
    dice = document.puzzle.dice
    return _rekitted(document, lambda which: which, dice=(*dice[:index], die, *dice[index + 1 :]))


def _rekitted(
    document: DiceDocument, renumber: Callable[[int], int | None], **fields: object
) -> DiceDocument:
    """Changes the kit. Loose own dice go back to the tray, as the set may no longer have them."""

    def renumbered(dice: Dice) -> tuple[Die, ...]:
        return tuple(
            replace(die, which=new) for die in dice if (new := renumber(die.which)) is not None
        )

    puzzle = replace(document.puzzle, pinned=renumbered(document.puzzle.pinned), **fields)
    own = puzzle.dice or document.puzzle.dice
    return checked(
        replace(
            document,
            puzzle=puzzle,
            arrangement=() if own else renumbered(dice_in(document.arrangement)),
        )
    )
