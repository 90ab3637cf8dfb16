"""Dice puzzles as text: `N = 7, X = 100`, `7 dice, at least 100`, or the rows of a table."""

import re
from collections.abc import Iterator, Sequence

from solvers.core.cases import Case
from solvers.core.errors import PuzzleError
from solvers.core.text import (
    Claim,
    Line,
    Text,
    headed,
    is_comment,
    left_out,
    noted,
    without_comment,
)
from solvers.core.typed_numbers import GROUPED, digits_of, whole_number
from solvers.core.words import quoted
from solvers.dice.model import (
    MAX_NUMBER,
    MAX_TARGET,
    MAX_TOWER,
    DicePuzzle,
    Numbers,
    Shape,
    dice_count,
    document_of,
)
from solvers.dice.tables import NAMES, SettingsRow, heading_of, judged, judged_doubt, table

_MAX_PUZZLES = 100_000
_LONGEST_LINE = 500
_LONGEST_HEADING = 1000  # lines
_LONGEST_JUDGED_HEADING = 4

_SHAPES = {"tower": Shape.TOWER, "free": Shape.FREE, "heap": Shape.FREE, "free heap": Shape.FREE}

_NAME = "|".join(NAMES)
_GROUPED = rf"{GROUPED}(?![\w.^]*\w)"
_TIMES = r"(?<=[=:\s])(?:[\d.]+\s*(?:[×*]|(?-i:x)(?=\s*10[\^*]))\s*\d[\d^*]*)"
_ITEM = r"\d[\d.e^_]*+(?!\w|\ (?:dice|die)\b)"
_LIST = rf"[\[{{(]?{_ITEM}(?:(?:[\s,;/]|and\b)++{_ITEM})++[\]}})]?"
_VALUE = rf"free heap|{_TIMES}|{_LIST}|{_GROUPED}|[^\s,;|\"'}}]+(?:,\d+)*"
_SETTING = re.compile(
    rf"""[\"']?(?P<name>{_NAME})[\"']?\s*(?:>=|≥|[=:\t,;]|(?=\s\d))[\s\"']*(?P<value>{_VALUE})
    |(?P<dice>{_GROUPED}|[-+]?\d[\w.,^+]*)\ (?:dice|die)\b
    |(?P<shape>free\ heap|tower|heap|free)\b""".replace("\n    ", ""),
    re.IGNORECASE,
)
_PRODUCT = re.compile(r"[=:]\s*(\d[\d,.]*\s*x\s*(?!10[\^*])\d+)")
_BETWEEN = re.compile(r"(?:[\s,;|`{}\[\]\"'.]|\b(?:and|in|a|pips)\b)*", re.IGNORECASE)
_OPENING = re.compile(
    r"""[\s{\["']*(?:[nx]["']?\s*(?:[=:≥]|>=)|(?:n|dice|target)["']?\s*[=:\t,; ][\s"']*[-+]?\d"""
    r"""|shape["']?\s*[=:]|[-+]?\d[\d,.e^ ]* (?:dice|die)\b)""",
    re.IGNORECASE,
)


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


def read_values(text: str) -> tuple[int, ...]:
    """The numbers that a face may have, such as `0 to 8` or `1 2 3 5`."""
    values: set[int] = set()
    for item in re.findall(r"[^\s,;]+", re.sub(r"\s*(?:to|\.\.+|[-–…])\s*", "-", text)):
        ends = [whole_number(end, "A number on a die", 0, MAX_NUMBER) for end in item.split("-")]
        values.update(range(min(ends), max(ends) + 1))
    if not values:
        raise PuzzleError("Type the numbers that a face may have, such as 1 to 6.")
    return tuple(sorted(values))


def claim(text: Text) -> Claim:
    heading, data = _split(text)
    if not data:
        return Claim.LIKELY if _judge_input(text) else Claim.NONE
    # A line such as `N = 7` may also head a puzzle of another family.
    if heading_of(data[0], data[1:2]) or all(_is_data(line.text) for line in data[:20]):
        return Claim.LIKELY if heading else Claim.CERTAIN
    return Claim.LIKELY if all(_opens(line.text) for line in data[:20]) else Claim.FAINT


def read(text: Text) -> list[Case]:
    heading, data = _split(text)
    source = doubt = ""
    if not data:
        heading, rows = _judge_input(text) or _bare_numbers(text)
        source, doubt = ", from a judge’s input", judged_doubt(rows)
    elif columns := heading_of(data[0], data[1:2]):
        rows = list(table(columns, data[1:]))
        if len(rows) > 1 and rows[-1].is_total:
            source = f", leaving out the Total row on line {rows.pop().line}"
    else:
        rows = [each for row in _statements(data) for each in _one_for_each_number(row)]
    if not rows:
        raise PuzzleError(
            f"Line {data[0].number} heads a table of dice puzzles, but it has no rows."
        )
    if len(rows) > _MAX_PUZZLES:
        line = rows[_MAX_PUZZLES].line
        raise PuzzleError(f"Line {line}: a file may hold at most {_MAX_PUZZLES:,} puzzles.")
    words = [*heading, *(line for line in data if is_comment(line.text))]
    doubt = doubt or left_out(line.text for line in words)
    if data and columns and rows[0].remarks:  # The table's title must not replace a case's name.
        rows[0].remarks += heading
    else:
        rows[0].remarks[:0] = heading
    cases = []
    for row in rows:
        puzzle = _puzzle(row.line, row.settings)
        document = noted(headed(document_of(puzzle), row.remarks), row.figures)
        cases.append(Case(document, _described(puzzle) + source, row.expected, doubt))
    return cases


def name(puzzle: DicePuzzle) -> str:
    words = {Shape.TOWER: "", Shape.FREE: " in a heap", Shape.GIVEN: " in a shape"}
    return dice_count(puzzle.size) + words[puzzle.shape]


def write(puzzle: DicePuzzle) -> str | None:
    if puzzle.shape is Shape.GIVEN:
        return None
    target = "" if puzzle.target is None else f", X = {puzzle.target}"
    shape = "" if puzzle.shape is Shape.TOWER else f", shape = {puzzle.shape}"
    return f"N = {puzzle.count}{target}{shape}"


def _described(puzzle: DicePuzzle) -> str:
    target = "" if puzzle.target is None else f" with the target {puzzle.target:,}"
    shape = "tower" if puzzle.shape is Shape.TOWER else "free heap"
    return f"a {shape} of {dice_count(puzzle.size)}{target}"


def _judge_input(text: Text) -> tuple[Sequence[Line], list[SettingsRow]] | None:
    heading, data = text.split(lambda line: line.strip().isdecimal())
    lines = [line for line in data if not is_comment(line.text)]
    rows = judged(lines, text.cut_short) if len(heading) <= _LONGEST_JUDGED_HEADING else None
    return None if rows is None else (heading, rows)


def _bare_numbers(text: Text) -> tuple[Sequence[Line], list[SettingsRow]]:
    """Reads lines of N or of N X. Only a user who says that the text holds dice gets this far."""
    rows = judged([Line(0, str(len(text.lines))), *text.lines])
    if rows is None:
        raise PuzzleError(
            f"Line {text.lines[0].number}: {quoted(text.lines[0].text.strip())} does not begin "
            "dice puzzles such as N = 7, X = 100, or lines of N or of N X."
        )
    return (), rows


def _split(text: Text) -> tuple[Sequence[Line], Sequence[Line]]:
    """The heading and the data. A whole puzzle is the best start, as a title can open like one."""
    lines = text.lines
    for is_start in (_is_named, _is_statement, _opens):
        for index, line in enumerate(lines[:_LONGEST_HEADING]):
            if is_start(line.text) or (
                is_start is _is_named and heading_of(line, lines[index + 1 : index + 2])
            ):
                return lines[:index], lines[index:]
    return lines, ()


def _is_named(line: str) -> bool:
    if re.match(r"""[\s"']*[nx]\s*=""", line, re.IGNORECASE):
        return len(line) <= _LONGEST_LINE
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
    if product := _PRODUCT.search(line):
        raise PuzzleError(f"{quoted(product[1])} could be a product or N and X: write X = for X.")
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
            settings.append((NAMES[match["name"].lower()], match["value"].removesuffix(".")))
        else:
            settings.append(("N", match["dice"]) if match["dice"] else ("shape", match["shape"]))
        position = match.end()


def _statements(data: Sequence[Line]) -> Iterator[SettingsRow]:
    """The settings of each puzzle. One may take several lines; the next begins where N recurs."""
    row = SettingsRow(data[0].number)
    comments: list[Line] = []
    for line in data:
        try:
            settings = _settings(line.text)
        except PuzzleError as error:
            raise PuzzleError(f"Line {line.number}: {error}") from None
        if not settings:
            comments += [line] if is_comment(line.text) else []
            continue
        if "N" in row.settings and any(name == "N" for name, _ in settings):
            yield row
            row = SettingsRow(line.number)
        row.remarks += comments
        comments = []
        for name, value in settings:
            if name in row.settings:
                raise PuzzleError(f"Line {line.number}: {name} is given twice for one puzzle.")
            row.settings[name] = Line(line.number, value)
    row.remarks += comments
    yield row


def _one_for_each_number(row: SettingsRow) -> Iterator[SettingsRow]:
    """Splits a row such as `N = 1, 2, 3` into three puzzles. They share one X, or have one each."""
    lists = {name: _items(line.text) for name, line in row.settings.items()}
    sizes = {len(items) for items in lists.values()} - {1}
    if len(sizes) > 1:
        raise PuzzleError(f"Line {row.line}: give one target X, or one for each N.")
    for place in range(max(sizes, default=1)):
        settings = {
            name: Line(row.settings[name].number, items[place % len(items)])
            for name, items in lists.items()
        }
        yield SettingsRow(row.line, settings, row.remarks if place == 0 else [])


def _items(value: str) -> list[str]:
    """The numbers of a list. `1,000` and `1 000` are one, and so is `7,5`, which is refused."""
    if not re.fullmatch(_LIST, value) or digits_of(value) or re.fullmatch(r"\d+,\d+", value):
        return [value]
    value = value.strip("[]{}()")
    items = re.split(r",?\s*(?:[;/\t]|,\s|\band\b)\s*", value)
    if len(items) > 1:
        return items
    return value.split() if " " in value else value.split(",")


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
