"""Arranging: each move takes a document and returns a new one, or raises `PuzzleError`."""

from msgspec.structs import replace

from solvers.core.document import Cell
from solvers.core.errors import PuzzleError
from solvers.core.words import counted
from solvers.strips.model import LENGTH, Arrangement, Placement, StripsDocument, letter


def placement_on(strip: int, cells: tuple[Cell, ...]) -> Placement:
    """The placement in which `cells[i]` takes square `i` of the strip."""
    row, column = min(cells)
    return Placement(strip, row, column, cells[0][1] == cells[-1][1], cells[0] > cells[-1])


def lay(document: StripsDocument, placement: Placement) -> StripsDocument:
    """Lays a strip. One that lay exactly there goes to where this came from: board or tray."""
    puzzle = document.puzzle
    _refuse_pinned(document, placement.strip)
    if not puzzle.holds(placement):
        if puzzle.width < LENGTH and not placement.upright:
            raise PuzzleError(f"The board is only {puzzle.width} wide: turn the strip upright.")
        raise PuzzleError("The strip would stick out over the edge of the board.")
    if _under(placement, puzzle.pins):
        raise PuzzleError("A pinned strip is in the way.")
    others = _without(document.arrangement, placement.strip)
    under = _under(placement, others)
    if not under:
        return replace(document, arrangement=(*others, placement))
    if len(under) > 1 or set(under[0].cells) != set(placement.cells):
        raise PuzzleError(
            f"It would overlap {counted(len(under), 'other strip')}. "
            "To swap two strips, lay one exactly on the other."
        )
    (swapped,) = under
    moved = [
        replace(old, strip=swapped.strip, reversed=swapped.reversed)
        for old in document.arrangement
        if old.strip == placement.strip
    ]
    return replace(document, arrangement=(*_without(others, swapped.strip), *moved, placement))


def take_back(document: StripsDocument, strip: int) -> StripsDocument:
    _refuse_pinned(document, strip)
    return replace(document, arrangement=_without(document.arrangement, strip))


def toggle_pin(document: StripsDocument, strip: int) -> StripsDocument:
    pins, loose = document.puzzle.pins, document.arrangement
    freed = tuple(each for each in pins if each.strip == strip and document.puzzle.holds(each))
    fixed = tuple(each for each in loose if each.strip == strip)
    puzzle = replace(document.puzzle, pins=_without(pins, strip) + fixed)
    return replace(document, puzzle=puzzle, arrangement=_without(loose, strip) + freed)


def unpin_all(document: StripsDocument) -> StripsDocument:
    """Unpins all strips. One that overlaps or leaves the board, as in a file it may, is lifted."""
    loose = document.arrangement
    for pin in document.puzzle.pins:
        if document.puzzle.holds(pin) and not _under(pin, loose):
            loose += (pin,)
    return replace(document, puzzle=replace(document.puzzle, pins=()), arrangement=loose)


def _refuse_pinned(document: StripsDocument, strip: int) -> None:
    if any(pin.strip == strip for pin in document.puzzle.pins):
        raise PuzzleError(f"Strip {letter(strip)} is pinned: unpin it first.")


def _without(placements: Arrangement, strip: int) -> Arrangement:
    return tuple(each for each in placements if each.strip != strip)


def _under(placement: Placement, others: Arrangement) -> list[Placement]:
    cells = set(placement.cells)
    return [each for each in others if not cells.isdisjoint(each.cells)]
