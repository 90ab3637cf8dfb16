"""Gives a flat board another size, and keeps every clue, rule and piece on its cells."""

from msgspec.structs import replace

from solvers.board import edits
from solvers.board.family import board_in, flat_family
from solvers.board.model import CELL, Flat, FlatPuzzle
from solvers.board.shifting import shifted_formula
from solvers.board.validation import validate_size
from solvers.core import annotations
from solvers.core.errors import PuzzleError
from solvers.rules.cards.base import Card, GroupCard
from solvers.rules.cards.formulas import FormulaCard
from solvers.rules.edits import revise
from solvers.rules.groups import Cell, Groups, Rectangle, cell_name


def resize(
    document: Flat, rows: int, columns: int, top: int = 0, left: int = 0, new: str = CELL
) -> Flat:
    """A board of a new size, with the old one's corner at (`top`, `left`), which may be negative.

    It refuses to cut off any part of the puzzle. Loose pieces in the way go back to the tray.
    """
    validate_size(rows, columns, flat_family(document).longest_side)
    old, before = document.puzzle, board_in(document)
    if (rows, columns, top, left) == (old.rows, old.columns, 0, 0):
        return document
    move = {
        (row, column): (row + top, column + left)
        for row, column in edits.places_of(old)
        if 0 <= row + top < rows and 0 <= column + left < columns
    }
    for what, cell in before.contents():
        if cell not in move:
            raise PuzzleError(f"That would cut off {what} at {cell_name(cell)}. Clear it first.")
    regions = tuple(
        replace(region, cells=tuple(move[cell] for cell in region.cells if cell in move))
        for region in old.regions
    )
    resized = edits.put_down(edits.emptied(document, (new * columns,) * rows), document, move)
    resized = revise(resized, regions=regions)
    after = board_in(resized)

    def followed(rule: Card) -> Card:
        if isinstance(rule, FormulaCard):
            return replace(rule, text=shifted_formula(rule.text, before, after, move.get))
        if isinstance(rule, GroupCard):
            return replace(rule, groups=_shifted(rule.groups, old, after.puzzle, (top, left)))
        return rule

    resized = replace(resized, annotations=annotations.shifted(document.annotations, top, left))
    return edits.settled(revise(resized, rules=tuple(map(followed, old.rules))))


def _shifted(groups: Groups, old: FlatPuzzle, new: FlatPuzzle, corner: Cell) -> Groups:
    """The groups, shifted onto the new board. A whole row or column stays a whole one."""
    box, (down, across) = groups.within, corner
    if box is None:
        return groups
    within = Rectangle(box.top + down, box.left + across, box.bottom + down, box.right + across)
    if groups.is_line and groups.rows and (box.left, box.right) == (0, old.columns - 1):
        within = replace(within, left=0, right=new.columns - 1)
    if groups.is_line and groups.columns and (box.top, box.bottom) == (0, old.rows - 1):
        within = replace(within, top=0, bottom=new.rows - 1)
    return replace(groups, within=within)
