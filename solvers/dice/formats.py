"""Dice puzzles as text: `N = 7, X = 100`, `7 dice, at least 100`, or a table headed N and X."""

import csv
import re
from collections.abc import Iterator, Sequence

from solvers.core.errors import PuzzleError
from solvers.core.text import Claim, Line, Text, headed, is_comment, without_comment
from solvers.core.typed_numbers import GROUPED, whole_number
from solvers.core.words import quoted
from solvers.dice.model import (
    MAX_NUMBER,
    MAX_TARGET,
    MAX_TOWER,
    DiceDocument,
    DicePuzzle,
    Numbers,
    Shape,
    document_of,
)

_MAX_PUZZLES = 100_000
_LONGEST_LINE = 500
_LONGEST_HEADING = 1000  # lines

_NAMES = {"n": "N", "dice": "N", "x": "X", "target": "X", "at least": "X", "shape": "shape"}
_SHAPES = {"tower": Shape.TOWER, "free": Shape.FREE, "heap": Shape.FREE, "free heap": Shape.FREE}

_NAME = "|".join(_NAMES)
_GROUPED = rf"{GROUPED}(?![\w.^]*\w)"
_VALUE = rf"free heap|{_GROUPED}|[^\s,;|\"'}}]+(?:,\d+)*"
_SETTING = re.compile(
    rf"""[\"']?(?P<name>{_NAME})[\"']?\s*(?:>=|≥|[=:\t,;]|(?=\s\d))[\s\"']*(?P<value>{_VALUE})
    |(?P<dice>{_GROUPED}|[-+]?\d[\w.,^+]*)\ (?:dice|die)\b
    |(?P<shape>free\ heap|tower|heap|free)\b""".replace("\n    ", ""),
    re.IGNORECASE,
)
_BETWEEN = re.compile(r"(?:[\s,;|`{}\[\]\"'.]|\b(?:and|in|a|pips)\b)*", re.IGNORECASE)
_OPENING = re.compile(
    r"""[\s{\["']*(?:[nx]["']?\s*(?:[=:≥]|>=)|(?:n|dice|target)["']?\s*[=:\t,; ][\s"']*[-+]?\d"""
    r"""|shape["']?\s*[=:]|[-+]?\d[\d,.e^ ]* (?:dice|die)\b)""",
    re.IGNORECASE,
)
_OTHER = "?"  # a column of remarks


def read_count(text: str) -> int:
    return whole_number(text, "The number of dice N", 1, MAX_TOWER, "10^18")


def read_target(text: str) -> int:
    return whole_number(text, "The target X", 0, MAX_TARGET, "10^20")


def read_numbers(text: str) -> Numbers:
    """A die's six numbers, separated by spaces or commas."""
    words = re.findall(r"[^\s,;]+", text)
    if len(words) != 6:
        raise PuzzleError(f"A die has six numbers, such as 1 2 3 4 5 6, not {len(words):,}.")
    a, b, c, d, e, f = (whole_number(word, "A number on a die", 0, MAX_NUMBER) for word in words)
    return a, b, c, d, e, f


def claim(text: Text) -> Claim:
    heading, data = _split(text)
    if not data:
        return Claim.NONE
    # A line such as `N = 7` may also head a puzzle of another family.
    if _columns(data[0].text) or all(_is_data(line.text) for line in data[:20]):
        return Claim.LIKELY if heading else Claim.CERTAIN
    return Claim.FAINT


def read(text: Text) -> list[DiceDocument]:
    heading, data = _split(text)
    rows = _table(data) if _columns(data[0].text) else _statements(data)
    documents: list[DiceDocument] = []
    for comments, number, settings in rows:
        if len(documents) == _MAX_PUZZLES:
            raise PuzzleError(f"Line {number}: a file may hold at most {_MAX_PUZZLES:,} puzzles.")
        document = document_of(_puzzle(number, settings))
        documents.append(headed(document, [*heading, *comments]))
        heading = ()
    if not documents:
        raise PuzzleError(
            f"Line {data[0].number} heads a table of dice puzzles, but it has no rows."
        )
    return documents


def write(puzzle: DicePuzzle) -> str | None:
    if puzzle.shape is Shape.GIVEN:
        return None
    target = "" if puzzle.target is None else f", X = {puzzle.target}"
    shape = "" if puzzle.shape is Shape.TOWER else f", shape = {puzzle.shape}"
    return f"N = {puzzle.count}{target}{shape}"


# The comments above a puzzle, its first line, and each of its settings with the line it is on.
_Row = tuple[list[Line], int, dict[str, Line]]


def _split(text: Text) -> tuple[Sequence[Line], Sequence[Line]]:
    """A title such as `7 dice on a table` opens like a puzzle, so a whole one is preferred."""
    for is_start in (_is_named, _is_statement, _opens):
        for index, line in enumerate(text.lines[:_LONGEST_HEADING]):
            if is_start(line.text):
                return text.lines[:index], text.lines[index:]
    return text.lines, ()


def _is_named(line: str) -> bool:
    if len(line) > _LONGEST_LINE:
        return False
    if _columns(line) or re.match(r"""[\s"']*[nx]\s*=""", line, re.IGNORECASE):
        return True
    return _is_statement(line) and not re.fullmatch(r"\s*\S+ dice", line, re.IGNORECASE)


def _opens(line: str) -> bool:
    return _OPENING.match(line, 0, _LONGEST_LINE) is not None


def _is_statement(line: str) -> bool:
    return _opens(line) and _is_data(line)


def _is_data(line: str) -> bool:
    try:
        _settings(line)
    except PuzzleError:
        return False
    return True


def _settings(line: str) -> list[tuple[str, str]]:
    if len(line) > _LONGEST_LINE:
        raise PuzzleError("it is too long for a dice puzzle.")
    line = without_comment(line)
    settings: list[tuple[str, str]] = []
    position = 0
    while True:
        gap = _BETWEEN.match(line, position)
        assert gap is not None
        if gap.end() == len(line):
            return settings
        match = _SETTING.match(line, gap.end())
        if match is None:
            raise PuzzleError(
                f"{quoted(line[gap.end() :])} is not part of a dice puzzle such as N = 7, X = 100."
            )
        if match["name"]:
            settings.append((_NAMES[match["name"].lower()], match["value"].removesuffix(".")))
        else:
            settings.append(("N", match["dice"]) if match["dice"] else ("shape", match["shape"]))
        position = match.end()


def _statements(data: Sequence[Line]) -> Iterator[_Row]:
    """A puzzle may take several lines. The next begins with the line that gives N again."""
    row: _Row = ([], data[0].number, {})
    comments: list[Line] = []
    for line in data:
        try:
            settings = _settings(line.text)
        except PuzzleError as error:
            raise PuzzleError(f"Line {line.number}: {error}") from None
        if not settings:
            comments += [line] if is_comment(line.text) else []
            continue
        if "N" in row[2] and any(name == "N" for name, _ in settings):
            yield row
            row = ([], line.number, {})
        row[0].extend(comments)
        comments = []
        for name, value in settings:
            if name in row[2]:
                raise PuzzleError(f"Line {line.number}: {name} is given twice for one puzzle.")
            row[2][name] = Line(line.number, value)
    row[0].extend(comments)
    yield row


def _cells(line: str, separator: str) -> list[str]:
    line = line.strip(" |" if separator == "|" else " ")
    return [
        cell.strip()
        for cell in next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    ]


def _columns(line: str) -> tuple[str, list[str]] | None:
    """The separator and the names, if the line heads a table."""
    if len(line) > _LONGEST_LINE or not re.search(r"\b(?:n|dice)\b", line, re.IGNORECASE):
        return None
    for separator in ",;\t| ":
        names = [_NAMES.get(cell.lower(), cell and _OTHER) for cell in _cells(line, separator)]
        named = [name for name in names if name not in ("", _OTHER)]
        sentence = separator == " " and _OTHER in names
        if "N" in named and len(set(named)) == len(named) > 1 and not sentence:
            return separator, names
    return None


def _table(data: Sequence[Line]) -> Iterator[_Row]:
    columns = _columns(data[0].text)
    assert columns is not None
    separator, names = columns
    for line in data[1:]:
        if len(line.text) > _LONGEST_LINE:
            raise PuzzleError(f"Line {line.number}: it is too long for a dice puzzle.")
        if not line.text.strip(",;\t|-:` ") or is_comment(line.text.lstrip(separator)):
            continue
        settings, remarks = {}, []
        for index, cell in enumerate(_cells(line.text, separator)):
            if cell and not (index < len(names) and names[index]):
                raise PuzzleError(f"Line {line.number}: {quoted(cell)} is under no heading.")
            if cell and names[index] == _OTHER:
                remarks.append(Line(line.number, cell))
            elif cell:
                settings[names[index]] = Line(line.number, cell)
        yield remarks, line.number, settings


def _puzzle(number: int, settings: dict[str, Line]) -> DicePuzzle:
    if "N" not in settings:
        raise PuzzleError(f"Line {number}: the number of dice is missing, as in N = 7.")
    line = settings["N"]
    try:
        count = read_count(line.text)
        target = read_target((line := settings["X"]).text) if "X" in settings else None
        line = settings.get("shape", Line(number, "tower"))
        if line.text.lower() not in _SHAPES:
            raise PuzzleError(f"The shape must be tower or free, not {quoted(line.text)}.")
    except PuzzleError as error:
        sentence = str(error)
        raise PuzzleError(f"Line {line.number}: {sentence[0].lower()}{sentence[1:]}") from None
    return DicePuzzle(shape=_SHAPES[line.text.lower()], count=count, target=target)
