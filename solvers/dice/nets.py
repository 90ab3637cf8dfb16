"""Dice of one's own as text: each die as its net, or as a row of six faces."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import dropwhile, groupby, pairwise
from typing import NamedTuple

from solvers.core.cases import Case
from solvers.core.colours import PALETTE
from solvers.core.errors import PuzzleError
from solvers.core.text import Claim, Line, Text, headed, is_comment, without_comment
from solvers.core.words import counted, listed, quoted
from solvers.dice.letters import SIDE_WORDS
from solvers.dice.model import (
    EAST,
    FACE_NAMES,
    MAX_DICE,
    MAX_NUMBER,
    NORTH,
    SOUTH,
    TOP,
    TURNS,
    WEST,
    DicePuzzle,
    Faces,
    Goal,
    OwnDie,
    Shape,
    Turn,
    dice_count,
    document_of,
)
from solvers.dice.tipping import tipped

_LONGEST_LINE = 200
_LONGEST_HEADING = 20  # lines
_MOST_LINES = 8 * MAX_DICE  # A net that is drawn in boxes has seven.
_COLOURS = {name: each for each in PALETTE for name in (each.name, each.letter.lower())}
_SIDES = {name: face for names in (FACE_NAMES, SIDE_WORDS) for face, name in enumerate(names)}
_CELL = re.compile(r"[^\s,;|\[\]()\"']+")
_GAP = re.compile(r"[._·*-]+")
_RULING = re.compile(r"[\s+|=─-╿-]*(?:[+=─-╿]|---)[\s+|=─-╿-]*")
# Walking over a net turns the die the other way.
_STEPS = {(0, 1): WEST, (0, -1): EAST, (1, 0): NORTH, (-1, 0): SOUTH}


class _Face(NamedTuple):
    word: str
    line: int
    row: int
    column: int


def claim(text: Text) -> Claim:
    if any(_order_in(line) for line in text.lines[:-1][:_LONGEST_HEADING]):
        return Claim.CERTAIN
    blocks = _parts(text)[3]
    nets = [_faces(block) for block in blocks]
    faces = [face for net in nets for face in net]
    if not nets or _is_a_domino_set(faces):
        return Claim.NONE
    if all(map(_is_like_a_net, nets)):
        return Claim.CERTAIN
    return Claim.LIKELY if _are_rows(nets) else Claim.NONE


def read(text: Text) -> list[Case]:
    _refuse_odd_rows(text.lines)
    heading, order, count, blocks = _parts(text)
    nets, doubt = [_faces(block) for block in blocks], ""
    if order or _are_rows(nets):
        rows = [list(row) for net in nets for _, row in groupby(net, lambda face: face.row)]
        for row in (row for row in rows if len(row) != 6):
            raise PuzzleError(
                f"Line {row[0].line}: this die has {counted(len(row), 'face')}, not 6."
            )
        if not (order or _are_dice(heading, count, rows)):
            doubt = f"Line {rows[0][0].line}: rows of six may be dice, but nothing says so."
        order = order or list(range(6))
        dice = [[row[order.index(face)] for face in range(6)] for row in rows]
        how = f"each row giving the {listed(FACE_NAMES[face] for face in order)}"
    else:
        dice, how = list(map(_folded, nets)), "folded with the printed side outwards"
    if len(dice) > MAX_DICE:
        raise PuzzleError(f"Line {dice[MAX_DICE][0].line}: a set has at most {MAX_DICE:,} dice.")
    if count not in (None, len(dice)):
        raise PuzzleError(
            f"Line {dice[0][0].line}: the count is {count:,}, but the dice are {len(dice):,}."
        )
    read_as = f"{dice_count(len(dice))} of your own, {how}"
    return [Case(headed(document_of(_puzzle(dice)), heading), read_as, doubt=doubt)]


def has_faces(text: Text) -> bool:
    """Whether some line has several faces. One or two numbers a line are towers."""
    return any(max(_row_lengths(_faces(block))) > 2 for block in _parts(text)[3])


def _order_in(line: Line) -> list[int]:
    """The faces in the order in which a header names all six; none if the line is no header."""
    order = [_SIDES.get(word.lower(), -1) for word in _CELL.findall(line.text[:_LONGEST_LINE])]
    return order if sorted(order) == list(range(6)) else []


def _refuse_odd_rows(lines: Sequence[Line]) -> None:
    """Under a header every row is a die, so one that is mistyped must not pass for a title."""
    rows = list(dropwhile(lambda line: not _order_in(line), lines))[1:]
    if len(rows) > _MOST_LINES:
        raise PuzzleError(f"Line {rows[MAX_DICE].number}: a set has at most {MAX_DICE:,} dice.")
    for line in rows:
        cells = "" if _RULING.fullmatch(line.text) else without_comment(line.text)
        if _CELL.search(cells) and not _is_faces(line.text):
            odd = next((word for word in _words(cells) if not _is_face(word)), cells)
            raise PuzzleError(f"Line {line.number}: {quoted(odd)} is no whole number or colour.")


def _are_rows(nets: list[list[_Face]]) -> bool:
    return all(set(_row_lengths(net)) == {6} for net in nets)


def _are_dice(heading: Sequence[Line], count: int | None, rows: list[list[_Face]]) -> bool:
    """Whether rows of six are more likely dice than a grid of dominoes."""
    titled = any(re.search(r"\b(die|dice|cubes?)\b", line.text, re.I) for line in heading)
    return titled or count == len(rows) or not rows[0][0].word.isdecimal()


def _is_a_domino_set(faces: Sequence[_Face]) -> bool:
    """In a whole set, each number comes once more often than there are numbers."""
    times = Counter(face.word for face in faces)
    rows = {frozenset(f.word for f in row) for _, row in groupby(faces, lambda face: face.line)}
    like_dice = len(times) == 6 and len(rows) == 1  # Seven ordinary dice would pass for a set.
    return faces[0].word.isdecimal() and set(times.values()) == {len(times) + 1} and not like_dice


def _parts(text: Text) -> tuple[Sequence[Line], list[int], int | None, list[list[Line]]]:
    """The heading, any order of the faces and count of the dice, and the blocks of faces."""
    heading, data = text.split(_is_faces)
    order = _order_in(heading[-1]) if heading else []
    heading = heading[:-1] if order else heading
    blocks: list[list[Line]] = []
    last = 0
    for line in data[:_MOST_LINES]:
        if not line.text.strip(" ,;\t"):
            continue  # A spreadsheet saves an empty row as its separators.
        if not (_is_faces(line.text) or is_comment(line.text) or _RULING.fullmatch(line.text)):
            return heading, [], None, []
        if line.number > last + 1 or not blocks:
            blocks.append([])
        blocks[-1] += [line] if _is_faces(line.text) else []
        last = line.number
    if len(data) > _MOST_LINES:
        return heading, [], None, []
    blocks, count = [block for block in blocks if block], None
    if blocks and (first := blocks[0][0].text.strip(" ,;\t")).isdecimal():
        rest = [each for each in (blocks[0][1:], *blocks[1:]) if each]
        if rest and all(set(_row_lengths(_faces(block))) == {6} for block in rest):
            blocks, count = rest, int(first)
    return heading, order, count, blocks


def _is_faces(line: str) -> bool:
    words = _words(without_comment(line)) if len(line) <= _LONGEST_LINE else []
    faces = [word for word in words if not _GAP.fullmatch(word)]
    return bool(faces) and all(map(_is_face, faces))


def _is_face(word: str) -> bool:
    return word.isdecimal() or word.lower() in _COLOURS


def _words(line: str) -> list[str]:
    """The cells of a line. A word of colours' letters is a cell for each."""
    cells = _CELL.findall(re.sub("[─-╿]", " ", line))
    letters = len(cells) == 1 and cells[0].isupper() and cells[0].lower() not in _COLOURS
    return list(cells[0]) if letters or (len(cells) == 1 and "." in cells[0]) else cells


def _faces(block: Sequence[Line]) -> list[_Face]:
    lines = [re.sub("[─-╿|]", " ", without_comment(line.text)) for line in block]
    return [
        _Face(word, line.number, row, column)
        for row, (line, cells) in enumerate(zip(block, _columns(lines), strict=True))
        for column, word in cells
        if word and not _GAP.fullmatch(word)
    ]


def _columns(lines: list[str]) -> Iterator[list[tuple[int, str]]]:
    """Each line's cells with their columns: by separators, by gap marks, or else as they align."""
    separator = next((each for each in "\t;," if any(each in line for line in lines)), None)
    found = [list(_CELL.finditer(line)) for line in lines]
    if separator:
        yield from (
            list(enumerate("".join(_CELL.findall(cell)) for cell in line.split(separator)))
            for line in lines
        )
    elif all(len(cells) == 1 for cells in found) and (
        len(lines) > 2 or not lines[0].strip().isdecimal()
    ):
        yield from (list(enumerate(line.replace(" ", "."))) for line in lines)
    elif len(set(map(len, found))) == 1 and any(_GAP.search(line) for line in lines):
        yield from (list(enumerate(cell[0] for cell in cells)) for cells in found)
    else:
        middles = [[(cell.start() + cell.end()) / 2 for cell in cells] for cells in found]
        longest = max(middles, key=len)
        pitch = min((after - before for before, after in pairwise(longest)), default=1)
        for cells, line in zip(found, middles, strict=True):
            in_order = line is longest
            columns = (
                range(len(line)) if in_order else (_nearest(at, longest, pitch) for at in line)
            )
            yield list(zip(columns, (cell[0] for cell in cells), strict=True))


def _nearest(at: float, middles: list[float], pitch: float) -> int:
    """The column under a place in a line, given the middles of the longest line's cells."""
    column = min(range(len(middles)), key=lambda index: abs(middles[index] - at))
    return column + round((at - middles[column]) / pitch)


def _row_lengths(faces: Sequence[_Face]) -> list[int]:
    return [len(list(row)) for _, row in groupby(faces, lambda face: face.row)]


def _is_like_a_net(faces: Sequence[_Face]) -> bool:
    """Whether these are about six cells, in rows that do not all begin and end together."""
    rows = {tuple(f.column for f in row) for _, row in groupby(faces, lambda face: face.row)}
    ragged = len({row[0] for row in rows}) > 1 or (len(rows) > 1 and len(faces) == 6)
    # Lines of two numbers are towers with their targets, unless they go down like stairs.
    wide = max(map(len, rows)) > 2 or sorted(row[0] - min(rows)[0] for row in rows) == [0, 1, 2]
    short = all(len(face.word) <= 3 or not face.word.isdecimal() for face in faces)
    return ragged and wide and short and 5 <= len(faces) <= 7


def _folded(net: list[_Face]) -> list[_Face]:
    """The net's faces from top to west, found by rolling a die over it."""
    if len(net) != 6:
        faces = counted(len(net), "face")
        raise PuzzleError(f"Line {net[0].line}: the net that begins here has {faces}, not 6.")
    cells = {(face.row, face.column): face for face in net}

    def neighbours(face: _Face) -> list[tuple[_Face, int]]:
        near = (((face.row + y, face.column + x), way) for (y, x), way in _STEPS.items())
        return [(cells[at], way) for at, way in near if at in cells]

    middle = max(net, key=lambda face: len(neighbours(face)))
    turns: dict[_Face, Turn] = {middle: (1, 2)}
    for face in (waiting := [middle]):
        for other, way in neighbours(face):
            if other not in turns:
                turns[other] = tipped(turns[face], way)
                waiting.append(other)
    sides: dict[int, _Face] = {}
    for face in net:
        if face not in turns:
            raise PuzzleError(f"{_place(face)} shares no edge with the rest of its net.")
        if (first := sides.setdefault(turns[face][TOP], face)) != face:
            raise PuzzleError(
                f"{_place(face)} would fold onto the same face as the {quoted(first.word)} on line "
                f"{first.line}, so this net makes no cube."
            )
    return [sides[side] for side in TURNS[1, 2]]


def _place(face: _Face) -> str:
    return f"Line {face.line}: the {quoted(face.word)}"


def _puzzle(dice: list[list[_Face]]) -> DicePuzzle:
    faces = [face for die in dice for face in die]
    coloured = not faces[0].word.isdecimal()
    for face in faces:
        if face.word.isdecimal() == coloured or (coloured and face.word.lower() not in _COLOURS):
            raise PuzzleError(
                f"{_place(face)} is no {'colour' if coloured else 'number'}, as the first face is."
            )
        if not coloured and int(face.word) > MAX_NUMBER:
            raise PuzzleError(f"{_place(face)} is above {MAX_NUMBER}, which is the most on a die.")

    def value(face: _Face) -> int:
        return PALETTE.index(_COLOURS[face.word.lower()]) + 1 if coloured else int(face.word)

    return DicePuzzle(
        shape=Shape.GIVEN,
        spots=tuple((x, 0, 0) for x in range(len(dice))),
        goal=Goal.NONE if coloured else Goal.MOST,
        dice=tuple(OwnDie(Faces(*map(value, die))) for die in dice),
        colours={str(n): PALETTE[n - 1].code for n in sorted(set(map(value, faces))) if coloured},
    )
