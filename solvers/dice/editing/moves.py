"""Adding, taking, moving and turning dice. Each move gives a new document or a `PuzzleError`.

In a given shape a move changes the shape itself when `shaping`, and otherwise only which of its
spots hold a die. In a tower or a heap, `shaping` lets N grow to take one more die.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from operator import attrgetter
from typing import TypeVar

from msgspec.structs import replace

from solvers.core.errors import PuzzleError
from solvers.dice.checker import floating
from solvers.dice.editing.following import carried, followed
from solvers.dice.model import (
    BOTTOM,
    MAX_DICE,
    TOP,
    Dice,
    DiceDocument,
    Die,
    FaceRegion,
    Lie,
    Piece,
    Shape,
    Spot,
    Turn,
    beside,
    dice_count,
    dice_in,
    place_name,
    upwards,
    written_in,
)
from solvers.dice.structure import structure_of
from solvers.dice.validation import validate

UPRIGHT: Turn = (1, 2)

_IN_HAND: Spot = (0, 0, MAX_DICE)  # above any shape
_STILL: Mapping[Spot, Spot] = {}
_WRITE_INSTEAD = "These dice stay as they are: point at a face and type its number."
_Piece = TypeVar("_Piece", bound=Piece)


def laid_dice(document: DiceDocument) -> Dice:
    """The dice on the table, pinned and loose."""
    return document.puzzle.pinned + dice_in(document.arrangement)


def die_at(document: DiceDocument, spot: Spot) -> Die | None:
    """The one die at a spot, pinned or loose."""
    for die in laid_dice(document):
        if _holds(die, spot):
            return die.lie.at(spot)
    return None


def is_pinned(document: DiceDocument, spot: Spot) -> bool:
    return any(die.at == spot for die in document.puzzle.pinned)


def is_taken(document: DiceDocument, spot: Spot) -> bool:
    """Whether a die, or a place of the given shape, is there."""
    return spot in document.puzzle.spots or die_at(document, spot) is not None


def dice_left(document: DiceDocument) -> int:
    if document.puzzle.values:
        return 0
    laid = sum(map(attrgetter("repeat"), laid_dice(document)))
    return max(0, (len(document.puzzle.dice) or document.puzzle.size) - laid)


def has_empty_place(document: DiceDocument) -> bool:
    puzzle = document.puzzle
    return not puzzle.values and len(laid_dice(document)) < len(puzzle.spots)


def require_spare_die(document: DiceDocument, shaping: bool = False) -> None:
    if not (shaping or dice_left(document)):
        raise PuzzleError(
            f"The tray is empty: the puzzle has {dice_count(document.puzzle.size)}. "
            "Add more in Design mode."
        )


def in_tray(document: DiceDocument) -> list[int]:
    """The indexes of the puzzle's own dice that are not laid."""
    return structure_of(document.puzzle).kit.in_tray(laid_dice(document))


def spare_for(document: DiceDocument, spot: Spot, wanted: Lie) -> Lie | None:
    """The die for a spot: `wanted` if it may go there, or else another, lying the same way."""
    puzzle, laid = document.puzzle, laid_dice(document)
    if puzzle.values:
        return None
    if not puzzle.dice:
        return Lie(wanted.turn, laid[0].which if laid else wanted.which % len(puzzle.kit))
    kit = structure_of(puzzle).kit
    free = [
        i for i in in_tray(document) if puzzle.dice[i].at == (spot if spot in kit.fixed else None)
    ]
    alike = [i for i in free if kit.kinds[i] in kit.kinds[wanted.which : wanted.which + 1]]
    return wanted if alike else Lie(wanted.turn, free[0]) if free else None


def fill(document: DiceDocument, lie: Lie) -> DiceDocument:
    """Puts a die that lies that way in each empty place of a given shape."""
    puzzle = document.puzzle
    empty = set(puzzle.spots).difference(die.at for die in puzzle.pinned + document.arrangement)
    for spot in sorted(empty, key=upwards):
        if spare := spare_for(document, spot, lie):
            document = replace(document, arrangement=(*document.arrangement, spare.at(spot)))
    return document


def landed(before: DiceDocument, after: DiceDocument) -> Spot:
    """Where `add` has put a die or a place."""
    grown = len(after.puzzle.spots) > len(before.puzzle.spots)
    return after.puzzle.spots[-1] if grown else after.arrangement[-1].at


def add(document: DiceDocument, die: Die, shaping: bool = False) -> DiceDocument:
    added = _added(document, die, shaping)
    if added.puzzle.spots == document.puzzle.spots:
        return added
    return followed(document, added, _new_places(document, added))


def _added(document: DiceDocument, die: Die, shaping: bool) -> DiceDocument:
    puzzle = document.puzzle
    if die_at(document, die.at) is not None:
        raise PuzzleError(f"There is a die at {place_name(die.at)} already.")
    if puzzle.shape is not Shape.GIVEN:
        document = _with_room(document, die.at, shaping)
    elif die.at not in puzzle.spots:
        if not shaping:
            raise PuzzleError("That is outside the shape. Change the shape in Design mode.")
        if die.at[2] < 0 and not puzzle.table:
            document = shifted(document, lambda spot: beside(spot, TOP))
            die = replace(die, at=beside(die.at, TOP))
        document = _with_spot(document, die.at)
    spare = spare_for(document, die.at, die.lie)
    if spare is None and document.puzzle is not puzzle:
        return checked(document)  # the place waits for a die to be added to the set
    if spare is None or (spare != die.lie and puzzle.dice and not shaping):
        raise PuzzleError(_not_there(document, die))
    die = replace(die, which=spare.which)
    return checked(replace(document, arrangement=(*document.arrangement, die)))


def take(document: DiceDocument, spot: Spot, shaping: bool = False) -> DiceDocument:
    """Takes a die away, and lets whatever stood on it settle."""
    puzzle = document.puzzle
    if not is_taken(document, spot):
        raise PuzzleError(f"There is no die at {place_name(spot)}.")
    if puzzle.shape is not Shape.GIVEN:
        annotations = carried(document.annotations, lambda at: _after_gap(at, spot))
        dice = tuple(_settled(dice_in(document.arrangement), spot))
        return checked(replace(document, arrangement=dice, annotations=annotations))
    _refuse_pinned(document, spot, shaping)
    if not shaping:
        return replace(document, arrangement=_without(document.arrangement, spot))
    taken = _unshaped(document, spot)
    # Its faces stay in their regions, to be mended, and go with no die that has settled there.
    gap = spot
    while gap in taken.puzzle.spots:
        gap = beside(gap, TOP)
    taken = on_dice(taken, lambda at: None if at == _IN_HAND else at, {_IN_HAND: gap})
    return followed(document, taken, _new_places(document, taken, spot) | {spot: gap}, gone=spot)


def move(document: DiceDocument, source: Spot, die: Die, shaping: bool = False) -> DiceDocument:
    """Takes the die at `source` and lays it as `die`, whose spot is one of the settled board."""
    lifted = take(document, source, shaping)
    if shaping and document.puzzle.shape is Shape.GIVEN:
        lifted = _unshaped(document, source)
    moved = _added(lifted, die, shaping)
    there = landed(lifted, moved)
    if document.puzzle.shape is not Shape.GIVEN:
        annotations = carried(document.annotations, lambda at: _after_gap(at, source) or there)
        moved = replace(moved, annotations=annotations)
    elif shaping:
        moved = on_dice(moved, lambda at: there if at == _IN_HAND else at, {_IN_HAND: there})
        moved = followed(document, moved, _new_places(document, moved, source) | {source: there})
    loose = _without(moved.arrangement, there)
    if die_at(document, source) is None:
        return checked(replace(moved, arrangement=loose))
    if document.puzzle.dice:  # it is the same die, though its place may have been fixed
        moved = replace(moved, arrangement=(*loose, replace(die, at=there)))
    return checked(toggle_pin(moved, there) if is_pinned(document, source) else moved)


def on_dice(
    document: DiceDocument, to: Callable[[Spot], Spot | None], regions: Mapping[Spot, Spot] = _STILL
) -> DiceDocument:
    """Moves or drops the given faces and fixed places, and moves the faces of `regions`."""
    puzzle = document.puzzle

    def region_moved(region: FaceRegion) -> FaceRegion:
        faces = ((*regions.get((x, y, z), (x, y, z)), side) for x, y, z, side in region.faces)
        return replace(region, faces=tuple(dict.fromkeys(faces)))

    moved = [replace(given, at=at) for given in puzzle.shown if (at := to(given.at))]
    shown = {given.site: given for given in moved}
    puzzle = replace(
        puzzle,
        shown=tuple(shown.values()),
        dice=tuple(replace(die, at=die.at and to(die.at)) for die in puzzle.dice),
        regions=tuple(map(region_moved, puzzle.regions)),
    )
    return replace(document, puzzle=puzzle)


def turn_die(document: DiceDocument, spot: Spot, turn: Turn, shaping: bool = False) -> DiceDocument:
    """Turns the die at a spot. An empty place of a given shape gets a die that lies that way."""
    if document.puzzle.values:
        raise PuzzleError(_WRITE_INSTEAD)
    if die_at(document, spot) is None:
        if spot not in document.puzzle.spots:
            raise PuzzleError(f"There is no die at {place_name(spot)}.")
        return add(document, (spare_for(document, spot, Lie(turn)) or Lie(turn)).at(spot))
    _refuse_pinned(document, spot, shaping)
    puzzle = replace(document.puzzle, pinned=tuple(_turned(document.puzzle.pinned, spot, turn)))
    arrangement = tuple(_turned(dice_in(document.arrangement), spot, turn))
    return checked(replace(document, puzzle=puzzle, arrangement=arrangement))


def toggle_pin(document: DiceDocument, spot: Spot) -> DiceDocument:
    puzzle, die = document.puzzle, die_at(document, spot)
    if puzzle.shape is not Shape.GIVEN:
        raise PuzzleError("Dice can be pinned only in My shape.")
    if die is None:
        raise PuzzleError(f"There is no die at {place_name(spot)} to pin.")
    if is_pinned(document, spot):
        pinned, loose = _without(puzzle.pinned, spot), (*document.arrangement, die)
    else:
        pinned, loose = (*puzzle.pinned, die), _without(document.arrangement, spot)
    return replace(document, puzzle=replace(puzzle, pinned=pinned), arrangement=loose)


def settle(document: DiceDocument) -> DiceDocument:
    """Lets each part of a given shape that nothing holds fall until something does."""
    if document.puzzle.shape is not Shape.GIVEN:
        return document
    fallen = _fallen(document)
    return followed(document, fallen, _new_places(document, fallen))


def _new_places(
    before: DiceDocument, after: DiceDocument, taken: Spot | None = None
) -> dict[Spot, Spot]:
    """Where each place went. Places keep their order whatever moves them; a new one comes last."""
    staying = (spot for spot in before.puzzle.spots if spot != taken)
    return dict(zip(staying, after.puzzle.spots, strict=False))


def _after_gap(spot: Spot, gap: Spot) -> Spot | None:
    """Where a die of a tower or a heap is once the one at `gap` has been taken."""
    if spot == gap:
        return None
    return beside(spot, BOTTOM) if spot[:2] == gap[:2] and spot[2] > gap[2] else spot


def _fallen(document: DiceDocument) -> DiceDocument:
    puzzle = document.puzzle
    if not puzzle.glued:
        heights: dict[tuple[int, int], int] = {}
        fallen = {}
        for x, y, z in sorted(puzzle.spots):
            heights[x, y] = heights.get((x, y), -1) + 1
            fallen[x, y, z] = (x, y, heights[x, y])
        return shifted(document, fallen.__getitem__)
    while puzzle.table and (adrift := set(floating(document.puzzle))):
        lowered = {
            spot: beside(spot, BOTTOM) if spot in adrift else spot for spot in document.puzzle.spots
        }
        document = shifted(document, lowered.__getitem__)
    return document


def checked(document: DiceDocument) -> DiceDocument:
    validate(document)
    return document


def _holds(die: Die, spot: Spot) -> bool:
    return die.at[:2] == spot[:2] and 0 <= spot[2] - die.at[2] < die.repeat


def _without(pieces: Iterable[_Piece], spot: Spot) -> tuple[_Piece, ...]:
    return tuple(piece for piece in pieces if piece.at != spot)


def _refuse_pinned(document: DiceDocument, spot: Spot, shaping: bool) -> None:
    if is_pinned(document, spot) and not shaping:
        raise PuzzleError("That die is pinned. Unpin it first, or change it in Design mode.")


def _not_there(document: DiceDocument, die: Die) -> str:
    own = document.puzzle.dice
    if document.puzzle.values:
        return _WRITE_INSTEAD
    if owner := next((number for number, each in enumerate(own, 1) if each.at == die.at), None):
        return f"That place is kept for die {owner}."
    if (place := own[die.which].at) and die.which in in_tray(document):
        return f"Die {die.which + 1} belongs at {place_name(place)}."
    return "No die in the tray may go there."


def _unshaped(document: DiceDocument, spot: Spot) -> DiceDocument:
    """The settled shape without that place. What was marked on its die moves to `_IN_HAND`."""
    document = on_dice(document, lambda at: _IN_HAND if at == spot else at, {spot: _IN_HAND})
    spots = tuple(each for each in document.puzzle.spots if each != spot)
    puzzle = replace(document.puzzle, spots=spots, pinned=_without(document.puzzle.pinned, spot))
    return _fallen(
        replace(document, puzzle=puzzle, arrangement=_without(document.arrangement, spot))
    )


def _with_room(document: DiceDocument, spot: Spot, shaping: bool) -> DiceDocument:
    puzzle = document.puzzle
    if spot[2] > 0 and die_at(document, beside(spot, BOTTOM)) is None:
        raise PuzzleError("The die would float there: it must rest on the table or on a die.")
    if puzzle.shape is Shape.TOWER and any(
        abs(die.at[0] - spot[0]) > 1 or abs(die.at[1] - spot[1]) > 1 for die in document.arrangement
    ):
        raise PuzzleError("A tower's base is at most 2×2. A free heap may have any base.")
    if len(document.arrangement) >= MAX_DICE:
        raise PuzzleError(f"At most {MAX_DICE:,} dice can be laid by hand.")
    require_spare_die(document, shaping)
    if dice_left(document):
        return document
    return replace(document, puzzle=replace(puzzle, count=puzzle.size + 1))


def _with_spot(document: DiceDocument, spot: Spot) -> DiceDocument:
    puzzle = document.puzzle
    if puzzle.glued:
        held = any(beside(spot, face) in puzzle.spots for face in range(6))
        if not (held or (spot[2] == 0 and (puzzle.table or not puzzle.spots))):
            raise PuzzleError("The die would float there: it must touch the shape.")
    elif spot[2] > 0 and beside(spot, BOTTOM) not in puzzle.spots:
        raise PuzzleError("The die would float there. Switch on “Glued” to allow overhangs.")
    return replace(document, puzzle=replace(puzzle, spots=(*puzzle.spots, spot)))


def shifted(document: DiceDocument, to: Callable[[Spot], Spot]) -> DiceDocument:
    def dice_moved(dice: Dice) -> Dice:
        return tuple(replace(die, at=to(die.at)) for die in dice)

    moved = {spot: to(spot) for spot in document.puzzle.spots}
    puzzle = on_dice(document, lambda spot: moved.get(spot, spot), moved).puzzle
    puzzle = replace(puzzle, spots=tuple(moved.values()), pinned=dice_moved(puzzle.pinned))
    written = tuple(each._replace(at=to(each.at)) for each in written_in(document.arrangement))
    dice = dice_moved(dice_in(document.arrangement))
    return replace(document, puzzle=puzzle, arrangement=dice + written)


def _settled(dice: Iterable[Die], gap: Spot) -> Iterator[Die]:
    for die in dice:
        if _holds(die, gap):
            if die.repeat > 1:
                yield replace(die, repeat=die.repeat - 1)
        elif at := _after_gap(die.at, gap):
            yield replace(die, at=at)


def _turned(dice: Iterable[Die], spot: Spot, turn: Turn) -> Iterator[Die]:
    for die in dice:
        if not _holds(die, spot) or die.turn == turn:
            yield die
            continue
        below = spot[2] - die.at[2]
        if below:
            yield replace(die, repeat=below)
        yield Lie(turn, die.which).at(spot)
        if above := die.repeat - below - 1:
            yield replace(die, at=beside(spot, TOP), repeat=above)
