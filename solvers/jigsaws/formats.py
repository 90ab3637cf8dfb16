"""Jigsaws as text: a size or a drawn board, and then drawn pieces or the names of usual ones."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from solvers.board.geometry import is_in_parts
from solvers.core.cases import Case
from solvers.core.errors import PuzzleError
from solvers.core.text import Claim, Line, Text, headed, is_comment, left_out
from solvers.core.words import counted, quoted
from solvers.jigsaws.model import (
    ANY,
    MAX_SIDE,
    PLAIN,
    Piece,
    Placement,
    Puzzle,
    Rows,
    Turning,
    document_of,
    rows_of,
    squares_in,
)
from solvers.jigsaws.stock.naming import PENTOMINOES, TETROMINOES
from solvers.rules.groups import Cell

_GAPS = " ._0"
_SIZE = re.compile(r"\s*([0-9]{1,4})(?:\s*([x×*])\s*|[\s,;]+)([0-9]{1,4})(?![0-9.])[\s,;:]*", re.I)
_ONE_MARK = re.compile(r"[ ._0]*+([#*■1A-Za-z])(?:\1|[ ._0])*+")
_LETTERS = re.compile(r"[ ._0A-Z]++")
_NAME = re.compile(r"([0-9]{1,4})[x×*]?([A-Z])|([A-Z]+)", re.I)
_SETS = {"tetrominoes": TETROMINOES, "pentominoes": PENTOMINOES}
_MOST_COPIES_WRITTEN = 200


class _Shape(NamedTuple):
    line: int
    rows: Rows
    mark: str = PLAIN

    @property
    def area(self) -> int:
        return "".join(self.rows).count(PLAIN)


class _Reading(NamedTuple):
    board: _Shape
    pieces: Counter[Rows]
    how: str
    turning: Turning = "flip"
    doubt: str = ""

    @property
    def area(self) -> int:
        return sum("".join(rows).count(PLAIN) * copies for rows, copies in self.pieces.items())


def claim(text: Text) -> Claim:
    data = [_cells(line.text) for line in text.split(_opens)[1][:6]]
    size = _SIZE.match(data[0]) if data else None
    after = " ".join(data)[size.end() :] if size else ""
    drawn = [each for each in data if _is_drawn(each)]
    if size and len(drawn) > 1:
        return Claim.CERTAIN  # A digit among these drawings is a slip of the finger.
    if re.search("[#*A-Z]", after) and not re.search(r"[0-9](?![0-9A-Z])|[a-z]{2}", after):
        return Claim.CERTAIN  # A size has marks or names after it, and no numbers.
    with suppress(PuzzleError):
        heading, found = _read(text)
        if not found.pieces and left_out(line.text for line in heading):
            return Claim.NONE  # A board without its first row is more likely mistyped strips.
        if found.pieces.total() > 1 and found.area == found.board.area:
            return Claim.CERTAIN
        if found.board.area >= 6 and len(found.board.rows) > 1:
            return Claim.LIKELY
    return Claim.LIKELY if len(drawn) > 3 else Claim.FAINT if len(drawn) > 1 else Claim.NONE


def read(text: Text) -> list[Case]:
    heading, found = _read(text)
    board, area, cells = found.board, found.area, found.board.area
    roomy = 0 < area < cells
    doubt = found.doubt or left_out(line.text for line in heading)
    if roomy:
        doubt = doubt or (
            f"The pieces cover only {area:,} of the board's {cells:,} cells. May cells stay empty?"
        )
    elif area > cells:
        doubt = doubt or f"The pieces have {area:,} squares, and the board only {cells:,} cells."
    elif found.pieces.total() < 2 and (area or board.mark == "1" or len(board.rows[0]) == 5):
        doubt = doubt or f"Line {board.line}: this may be a jigsaw's board, but nothing says so."
    pieces = tuple(Piece(rows, copies) for rows, copies in found.pieces.items())
    puzzle = Puzzle(board=board.rows, pieces=pieces, turning=found.turning, may_be_empty=roomy)
    over = "may be turned over" if found.turning == "flip" else "may not be turned over"
    read_as = f"a jigsaw of {counted(cells, 'cell')}, with "
    read_as += f"{found.how} that {over}" if pieces else "no pieces yet"
    read_as += ", where cells may stay empty" if roomy else ""
    return [Case(headed(document_of(puzzle), heading), read_as, doubt=doubt)]


def write(puzzle: Puzzle) -> str | None:
    """The board and each copy of each piece as a picture. The caller checks that it reads back."""
    copies = [0 if piece.copies == ANY else int(piece.copies) for piece in puzzle.pieces]
    if not 0 < sum(copies) <= _MOST_COPIES_WRITTEN:
        return None
    is_box = set("".join(puzzle.board)) == {PLAIN}
    pictures = [(f"{puzzle.rows} {puzzle.columns}",) if is_box else puzzle.board]
    pictures += (
        piece.rows for piece, n in zip(puzzle.pieces, copies, strict=True) for _ in range(n)
    )
    return "\n\n".join(map("\n".join, pictures)) + "\n"


def _opens(line: str) -> bool:
    """Whether the puzzle begins here. A word or a lone letter is a title."""
    drawn = _ONE_MARK.fullmatch(cells := _cells(line))
    return bool(
        _SIZE.match(line) or (drawn and len(cells) > 1) or (cells and not cells.strip(_GAPS))
    )


def _is_drawn(cells: str) -> bool:
    """Whether a row is in a mark that cannot be a number."""
    return _ONE_MARK.fullmatch(cells) is not None and "1" not in cells


def _is_remark(line: Line) -> bool:
    """A mistyped row may begin with a # too, so a remark must have a word."""
    return is_comment(line.text) and re.search("[a-z]{2}", line.text) is not None


def _cells(line: str) -> str:
    """The line with one character for each cell, even if a spreadsheet has divided them."""
    cells = re.split("[,;\t]", line)
    is_a_table = len(cells) > 1 and all(len(each.strip()) <= 1 for each in cells)
    return "".join(each.strip() or " " for each in cells).rstrip() if is_a_table else line


def _read(text: Text) -> tuple[Sequence[Line], _Reading]:
    heading, data = text.split(_opens)
    if not data:
        raise PuzzleError(f"Line {text.lines[0].number}: a jigsaw begins with a size or a board.")
    first, size = data[0], _SIZE.match(data[0].text)
    if not size or (_ONE_MARK.fullmatch(_cells(first.text)) and len(size[1] + size[3]) == 2):
        board, *pieces = _shapes(data)
        return heading, _drawn(board, pieces)
    high, wide = int(size[1]), int(size[3])
    if not (0 < high <= MAX_SIDE and 0 < wide <= MAX_SIDE):
        raise PuzzleError(f"Line {first.number}: a jigsaw has 1 to {MAX_SIDE} rows and columns.")
    board, beside = _Shape(first.number, (PLAIN * wide,) * high), first.text[size.end() :]
    rest = [*([Line(first.number, beside)] if beside else []), *data[1:]]
    if not (rest or size[2] or text.kind):
        raise PuzzleError(f"Line {first.number}: no pieces follow this size.")
    return heading, _after_a_size(board, rest, " ".join(line.text for line in heading).lower())


def _after_a_size(board: _Shape, lines: list[Line], title: str) -> _Reading:
    """Letters can be names or drawings. The reading that fills the board is taken, if one does."""
    words = " ".join(line.text for line in lines)
    drawn = sum(_is_drawn(line.text) for line in lines)
    are_names = len(lines) == 1 or (re.search("[2-9]", words) and 2 * drawn <= len(lines))
    if not lines or (
        lines[0].number > board.line and _ONE_MARK.fullmatch(words) and " " not in words
    ):
        return _drawn(board, _shapes(lines) if lines else [])
    ways: list[Callable[[], _Reading]] = [
        lambda: _named(board, lines, title),
        lambda: _drawn(board, _shapes(lines)),
    ]
    results: list[_Reading | PuzzleError] = []
    for way in ways if are_names else ways[::-1]:
        try:
            results.append(way())
        except PuzzleError as error:
            results.append(error)
    found = [each for each in results if isinstance(each, _Reading)]
    exact = [each for each in found if each.area == board.area]
    if not exact and isinstance(results[0], PuzzleError):
        raise results[0]
    return (exact or found)[0]


def _named(board: _Shape, lines: list[Line], title: str) -> _Reading:
    names = Counter[str]()
    for line in (each for each in lines if not _is_remark(each)):
        for word in re.findall(r"[^\s,;]+", line.text):
            match = _NAME.fullmatch(word)
            letters = (match[2] or match[3]).upper() if match else ""
            odd = "".join(each for each in letters if each not in TETROMINOES | PENTOMINOES)
            if odd or not match:
                name = quoted(odd if len(odd) == 1 else word)
                raise PuzzleError(f"Line {line.number}: {name} names no usual piece.")
            names.update({letters: int(match[1])} if match[1] else letters)
    readings = [
        _Reading(
            board,
            Counter({shapes[name]: copies for name, copies in names.items() if copies}),
            counted(names.total(), noun.removesuffix("es"), noun),
            "turn"
            if shapes is TETROMINOES
            else "flip",  # Otherwise L would be J, and S would be Z.
        )
        for noun, shapes in _SETS.items()
        if names.keys() <= shapes.keys()
        and not any(other in title for other in _SETS.keys() - {noun})
    ]
    exact = [each for each in readings if each.area == board.area]
    likely = exact or [each for each in readings if each.area < board.area] or readings[:1]
    if len(likely) == 1:
        return likely[0]
    cause = "could be tetrominoes or pentominoes: put one of those words on a line above"
    cause = cause if likely else "are not all tetrominoes, nor all pentominoes"
    raise PuzzleError(f"Line {lines[0].number}: these names {cause}.")


def _drawn(board: _Shape, pieces: list[_Shape]) -> _Reading:
    in_parts = (each for each in pieces if is_in_parts(squares_in(each.rows)))
    capitals = {each.mark for each in pieces if each.mark.isupper()}
    slips = (each for each in pieces if each.mark.islower() and each.mark.upper() in capitals)
    doubts = chain(
        (f"Line {each.line}: this small “{each.mark}” would begin a new piece." for each in slips),
        (
            f"Line {each.line}: this piece is in parts, which would move as one."
            for each in in_parts
        ),
    )
    how = counted(len(pieces), "drawn piece")
    return _Reading(board, Counter(each.rows for each in pieces), how, doubt=next(doubts, ""))


def _shapes(lines: Sequence[Line]) -> list[_Shape]:
    rows = []
    for line in lines:
        cells = _cells(line.text)
        if _ONE_MARK.fullmatch(cells) or _LETTERS.fullmatch(cells):
            rows.append(Line(line.number, cells))
        elif cells and not _is_remark(line):
            raise PuzzleError(
                f"Line {line.number}: {quoted(line.text.strip())} is not drawn in one mark or in "
                "capital letters, with spaces, dots or 0 for gaps."
            )
    # Cells may be set apart by spaces, and then no two signs are side by side.
    if not any(re.search(r"\S\S", row.text) for row in rows):
        rows = (
            [Line(row.number, row.text[::2]) for row in rows] if _is_evenly_spaced(rows) else rows
        )
    if not (shapes := list(_by_mark(rows))):
        raise PuzzleError(f"Line {lines[0].number}: nothing is drawn from here on.")
    return shapes


def _is_evenly_spaced(rows: list[Line]) -> bool:
    return not any(row.text[1::2].strip() for row in rows)


def _by_mark(rows: list[Line]) -> Iterator[_Shape]:
    """A piece goes on for as long as each next line has its mark, or else only gaps."""
    begun: list[tuple[int, str, list[Cell]]] = []
    going: dict[str, list[Cell]] = {}
    for before, row in zip(chain([None], rows), rows, strict=False):
        marks = set(row.text).difference(_GAPS)
        unbroken = before is not None and row.number == before.number + 1
        going = {m: cells for m, cells in going.items() if unbroken and (m in marks or not marks)}
        for column, mark in enumerate(row.text):
            if mark in marks and mark not in going:
                begun.append((row.number, mark, going.setdefault(mark, [])))
            if mark in marks:
                going[mark].append((row.number, column))
    for line, mark, cells in begun:
        look = Placement(tuple(cells), PLAIN * len(cells)).look
        if max(map(max, look.cells)) >= MAX_SIDE:
            raise PuzzleError(f"Line {line}: this drawing is over {MAX_SIDE} squares high or wide.")
        yield _Shape(line, rows_of(look.shown), mark)
