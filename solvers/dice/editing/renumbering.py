"""Keeps columns and rows numbered from 1, however far in front or to the left a die is added."""

from msgspec.structs import replace

from solvers.dice.editing import moves
from solvers.dice.editing.following import carried, followed
from solvers.dice.model import REACH, DiceDocument, Spot


def renumbered(document: DiceDocument, spot: Spot) -> tuple[DiceDocument, Spot]:
    """The document with no die before column 1 or row 1, and where the die at `spot` then is."""
    spots = [spot, *document.puzzle.spots, *(die.at for die in document.arrangement)]
    xs, ys, _ = zip(*spots, strict=True)
    east, north = (max(0, min(-min(along), REACH - max(along))) for along in (xs, ys))
    if not (east or north):
        return document, spot

    def to(at: Spot) -> Spot:
        return at[0] + east, at[1] + north, at[2]

    moved = followed(document, moves.shifted(document, to), {at: to(at) for at in spots})
    return replace(moved, annotations=carried(document.annotations, to)), to(spot)
