"""Design edits: each takes a document and returns a new one, or raises `PuzzleError`."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from solvers.core.errors import PuzzleError
from solvers.strips import making
from solvers.strips.checker import colours_of
from solvers.strips.faults import TOO_MANY
from solvers.strips.model import (
    BLACK,
    BLANK,
    LENGTH,
    MAX_STRIPS,
    WHITE,
    Arrangement,
    Goal,
    Picture,
    Puzzle,
    Square,
    StripsDocument,
    width_for,
)


def paint(document: StripsDocument, squares: Iterable[Square], black: bool) -> StripsDocument:
    """Paints `squares`, each given as a strip and a square along it."""
    strips = _painted(document.puzzle.strips, squares, black)
    return replace(document, puzzle=replace(document.puzzle, strips=strips))


def paint_picture(document: StripsDocument, cells: Iterable[Square], black: bool) -> StripsDocument:
    return set_goal(document, Picture(_painted(_picture(document).rows, cells, black)))


def recolour(document: StripsDocument, cells: Iterable[Square]) -> StripsDocument:
    """Gives the other colour to the squares that now lie on these cells of the board."""
    wanted = set(cells)
    for placement in document.puzzle.pins + document.arrangement:
        for square, cell in enumerate(placement.cells):
            if cell in wanted:
                black = document.puzzle.strips[placement.strip][square] == WHITE
                document = paint(document, [(placement.strip, square)], black)
    return document


def add(document: StripsDocument, strips: Sequence[str], at: int | None = None) -> StripsDocument:
    order: list[int | str] = [*range(len(document.puzzle.strips))]
    at = len(order) if at is None else at
    return _restocked(document, [*order[:at], *strips, *order[at:]])


def duplicate(document: StripsDocument, strip: int) -> StripsDocument:
    return add(document, [document.puzzle.strips[strip]], strip + 1)


def delete(document: StripsDocument, strip: int) -> StripsDocument:
    return _restocked(document, [i for i in range(len(document.puzzle.strips)) if i != strip])


def reorder(document: StripsDocument, strip: int, to: int) -> StripsDocument:
    order = [i for i in range(len(document.puzzle.strips)) if i != strip]
    order.insert(max(to, 0), strip)
    return _restocked(document, order)


def paste(document: StripsDocument, strips: Sequence[str]) -> StripsDocument:
    """Adds a list of strips. It replaces a set that is still blank, as a new puzzle's is."""
    if all(strip == BLANK for strip in document.puzzle.strips):
        return _restocked(document, strips)
    return add(document, strips)


def set_digits(document: StripsDocument, digits: int) -> StripsDocument:
    return set_count(document, width_for(digits))


def set_count(document: StripsDocument, count: int) -> StripsDocument:
    """Adds blank strips at the end, or removes blank ones and then the last ones."""
    strips = document.puzzle.strips
    spare = sorted(range(len(strips)), key=lambda i: (strips[i] != BLANK, -i))
    kept = sorted(spare[max(len(strips) - count, 0) :])
    return _restocked(document, [*kept, *[BLANK] * (count - len(kept))])


def set_goal(document: StripsDocument, goal: Goal) -> StripsDocument:
    return _fitted(document, replace(document.puzzle, goal=goal), document.arrangement)


def picture_of_board(document: StripsDocument) -> Picture:
    """What the board shows now, white where it is empty: the start of a picture goal."""
    colours = colours_of(document.puzzle, document.arrangement)
    columns = range(len(document.puzzle.strips) or document.puzzle.width)
    rows = ("".join(colours.get((row, at), WHITE) for at in columns) for row in range(LENGTH))
    return Picture(tuple(rows))


def set_picture_width(document: StripsDocument, width: int) -> StripsDocument:
    if not 1 <= width <= MAX_STRIPS:
        raise PuzzleError(f"A picture is 1 to {MAX_STRIPS} squares wide.")
    rows = tuple(row[:width].ljust(width, WHITE) for row in _picture(document).rows)
    return set_goal(document, Picture(rows))


def cut_picture(document: StripsDocument, cut: making.Cut, seed: int) -> StripsDocument:
    """Replaces the strips with shuffled ones cut from the picture."""
    strips = making.strips_of(_picture(document).rows, cut)
    return _restocked(document, making.shuffled(strips, seed))


def _picture(document: StripsDocument) -> Picture:
    if not isinstance(document.puzzle.goal, Picture):
        raise PuzzleError("The goal is not a picture: choose “A picture” as the goal first.")
    return document.puzzle.goal


def _painted(lines: tuple[str, ...], squares: Iterable[Square], black: bool) -> tuple[str, ...]:
    grid = [list(line) for line in lines]
    for line, square in squares:
        grid[line][square] = BLACK if black else WHITE
    return tuple(map("".join, grid))


def _restocked(document: StripsDocument, order: Sequence[int | str]) -> StripsDocument:
    """The document with the strips in `order`: old ones by index, new ones by their squares."""
    if len(order) > MAX_STRIPS:
        raise PuzzleError(f"{TOO_MANY}; that would make {len(order):,}.")
    old = document.puzzle
    strips = tuple(each if isinstance(each, str) else old.strips[each] for each in order)
    places = {each: place for place, each in enumerate(order)}

    def renumbered(placements: Arrangement) -> Arrangement:
        return tuple(replace(p, strip=places[p.strip]) for p in placements if p.strip in places)

    puzzle = replace(old, strips=strips, pins=renumbered(old.pins))
    return _fitted(document, puzzle, renumbered(document.arrangement))


def _fitted(document: StripsDocument, puzzle: Puzzle, arrangement: Arrangement) -> StripsDocument:
    """The document with this puzzle. Strips that its board no longer holds go back to the tray."""
    return replace(
        document,
        puzzle=replace(puzzle, pins=tuple(filter(puzzle.holds, puzzle.pins))),
        arrangement=tuple(filter(puzzle.holds, arrangement)),
    )
