"""The moves of a player. One may spoil the picture or break a rule; the checker marks that."""

from msgspec.structs import replace

from solvers.board.geometry import corner_of
from solvers.core.errors import PuzzleError
from solvers.core.words import counted
from solvers.jigsaws.board import board_of
from solvers.jigsaws.model import JigsawDocument, Placement
from solvers.rules.edits import revise
from solvers.rules.groups import cell_name


def lay(document: JigsawDocument, wanted: Placement, lifted: Placement | None) -> JigsawDocument:
    """Lays a piece. One that lay exactly there goes where this came from: the board or the tray."""
    puzzle, cells = document.puzzle, set(wanted.cells)
    if wanted == lifted:
        return document
    if not all(map(puzzle.has, cells)):
        raise PuzzleError("The piece would stick out over the edge of the board, or over a hole.")
    if pin := next((pin for pin in puzzle.pins if not cells.isdisjoint(pin.cells)), None):
        raise PuzzleError(f"The piece pinned at {cell_name(pin.cells[0])} is in the way.")
    others = [each for each in document.arrangement if each != lifted]
    under = [each for each in others if not cells.isdisjoint(each.cells)]
    if under and under[0].cells != wanted.cells:
        raise PuzzleError(
            f"It would overlap {counted(len(under), 'other piece')}. "
            "To swap two pieces, lay one exactly on the other."
        )
    if under:
        others.remove(under[0])
        kind = board_of(puzzle).kind_of(under[0])
        if lifted and kind:
            there = (look.moved(*corner_of(lifted.cells)) for look in (under[0].look, *kind.looks))
            others += [each for each in there if each.cells == lifted.cells != wanted.cells][:1]
    return replace(document, arrangement=(*others, wanted))


def lift(document: JigsawDocument, placement: Placement) -> JigsawDocument:
    return replace(document, arrangement=tuple(p for p in document.arrangement if p != placement))


def toggle_pin(document: JigsawDocument, placement: Placement) -> JigsawDocument:
    pins = document.puzzle.pins
    if placement not in pins:
        return revise(lift(document, placement), pins=(*pins, placement))
    freed = revise(document, pins=tuple(pin for pin in pins if pin != placement))
    return replace(freed, arrangement=(*document.arrangement, placement))
