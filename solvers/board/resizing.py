"""Gives a flat board another size, and keeps every clue, rule and piece on its cells."""

from msgspec.structs import replace

from solvers.board import edits
from solvers.board.board import Board
from solvers.board.family import NewPlaces, board_in, flat_family
from solvers.board.model import CELL, HOLE, Flat, FlatPuzzle
from solvers.board.shifting import shifted_formula
from solvers.board.validation import validate_size
from solvers.core import annotations
from solvers.core.errors import PuzzleError
from solvers.rules.cards.base import Card, GroupCard
from solvers.rules.cards.conditions import Condition
from solvers.rules.cards.formulas import FormulaCard
from solvers.rules.edits import revise, validate_count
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
    rules = [
        card for rule in old.rules for card in _with_targets(followed(rule), before, after, move)
    ]
    resized = revise(resized, rules=tuple(rules))
    validate_count(len(resized.puzzle.rules))
    return edits.settled(resized)


def set_size(document: Flat, rows: int, columns: int) -> Flat:
    """Adds or removes at the bottom and on the right, except that a bare frame stays a frame."""
    old, resized = document.puzzle, resize(document, rows, columns)
    bare = next(board_in(document).contents(), None) is None
    if not (bare and HOLE in "".join(old.board) and old.board == _frame(old.rows, old.columns)):
        return resized
    frame = _frame(rows, columns)
    return edits.with_signs(
        resized, {at: frame[at[0]][at[1]] for at in edits.places_of(resized.puzzle)}
    )


def _frame(rows: int, columns: int) -> tuple[str, ...]:
    def sign(row: int, column: int) -> str:
        return HOLE if 0 < row < rows - 1 and 0 < column < columns - 1 else CELL

    return tuple("".join(sign(row, column) for column in range(columns)) for row in range(rows))


def _shifted(groups: Groups, old: FlatPuzzle, new: FlatPuzzle, corner: Cell) -> Groups:
    """The groups, shifted onto the new board. A whole row or column stays a whole one."""
    box, (down, across) = groups.within, corner
    if box is None:
        return groups
    within = Rectangle(box.top + down, box.left + across, box.bottom + down, box.right + across)
    if groups == Groups(rows=True, within=box) and (box.left, box.right) == (0, old.columns - 1):
        within = replace(within, left=0, right=new.columns - 1)
    if groups == Groups(columns=True, within=box) and (box.top, box.bottom) == (0, old.rows - 1):
        within = replace(within, top=0, bottom=new.rows - 1)
    return replace(groups, within=within)


def _with_targets(card: Card, before: Board, after: Board, move: NewPlaces) -> list[Card]:
    """A card that lists a target for every row or column is confined to the lines that it had."""
    if (
        not isinstance(card, Condition)
        or not card.targets
        or card.groups.within
        or card.fault(before)
    ):
        return [card]
    cards: list[Card] = []
    aims, whole = card.aims(before), Rectangle(0, 0, after.rows - 1, after.columns - 1)
    unchanged = True
    for axis, kind in enumerate(("row", "column")):
        lines, targets = [], []
        for group, target in (aim for aim in aims if aim[0].kind == kind):
            left = [move[row, column] for row, column in group.cells if (row, column) in move]
            if not left:
                raise PuzzleError(f"That would cut off the clue of {group.name}. Clear it first.")
            lines.append(left[0][axis])
            targets.append(target)
        if lines:
            every = Groups(rows=kind == "row", columns=kind == "column")
            unchanged &= lines == [group.cells[0][axis] for group in after.groups(every)]
            first, last = ("top", "bottom") if kind == "row" else ("left", "right")
            band = replace(whole, **{first: lines[0], last: lines[-1]})
            cards.append(replace(card, groups=replace(every, within=band), targets=tuple(targets)))
    if unchanged:
        return [card]
    if others := tuple(target for group, target in aims if group.kind not in ("row", "column")):
        rest = replace(card.groups, rows=False, columns=False)
        cards.append(replace(card, groups=rest, targets=others))
    if len(cards) > 1 and card.exactly is not None:
        raise PuzzleError(
            f"“{card.sentence(before)}” has no target for a new line. Change it first."
        )
    return cards
