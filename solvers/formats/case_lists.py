"""A text of cases in any family: numbered, or each with the answer that it is expected to give."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from solvers.core.cases import Expected, expected_in
from solvers.core.errors import PuzzleError
from solvers.core.tables import Heading, headings
from solvers.core.text import Line

_NUMBERED = re.compile(
    r"\s*(?:(?:case|test|example) #?([0-9]{1,6})[.):]|([0-9]{1,6})[.)])(?:\s+|$)", re.I
)
_VALUE = r"[\"“]?(?:[-−]?[0-9][0-9,]*|yes|no|true|false)[\"”]?"
_SAID = r"(?:returns|expected(?: answer| output)?)\s*[:=]?"
_STATED = re.compile(rf"\s*(?:(?:answer|output)\s*[:=]|{_SAID})\s*({_VALUE})\.?\s*", re.I)
_AFTER_WORD = re.compile(rf"(.*?[^\s,;])[\s,;]*(?:[-=]>|→|\b{_SAID})\s*({_VALUE})\s*", re.I)
_AFTER_LIST = re.compile(rf"(?:\s*+(?:[,;:→]|[-=]>|=)\s*+|\s++)\(?({_VALUE})\)?\s*+", re.I)
_LABELLED_LIST = re.compile(r"\s*(?:\w[\w .'’-]{0,40}:\s*)?[\[{(]")
_PUZZLE_COLUMNS = {"strips", "pieces", "puzzle", "input", "grid"}
_LINES_ABOVE_TABLE = 8
_LONGEST_LINE = 4000
_LONGEST_WORDS = 400


@dataclass
class CaseLines:
    lines: list[Line] = field(default_factory=list)  # the puzzle, and any words around it
    expected: Expected | None = None
    remarks: list[Line] = field(default_factory=list)  # what follows the expected answer
    heading: list[Line] = field(default_factory=list)  # the title and notes from a table


@dataclass
class ParsedCases:
    preface: Sequence[Line]
    entries: list[CaseLines]


def case_list(
    lines: Sequence[Line], is_own_table: Callable[[Sequence[Line]], bool]
) -> ParsedCases | None:
    """The cases in the lines; None if they are no list of cases, or are a family's own table."""
    # A title may look like a heading too, so the last such line counts.
    for place in reversed(range(min(len(lines), _LINES_ABOVE_TABLE))):
        if heading := next(filter(_heads_cases, headings(lines[place], ",;\t|")), None):
            if _PUZZLE_COLUMNS.isdisjoint(heading.names) and is_own_table(lines[place : place + 2]):
                return None
            rows = list(_rows(heading, lines[place + 1 :]))
            kinds = {type(each.expected) for each in rows if each.expected is not None}
            # With only words under it, the heading was a title and those are part of a puzzle.
            return None if kinds == {str} else ParsedCases(lines[:place], rows)
    starts = _numbered(lines)
    if len(starts) > 1:
        ends = [*starts[1:], len(lines)]
        entries = [_entry(lines[start:end]) for start, end in zip(starts, ends, strict=True)]
        return ParsedCases(lines[: starts[0]], entries)
    if starts:
        entries = list(_answered([*lines[: starts[0]], *_unnumbered(lines[starts[0] :])]))
    else:
        entries = list(_answered(lines))
    return ParsedCases((), entries) if any(each.expected is not None for each in entries) else None


def _match(pattern: re.Pattern[str], line: Line) -> re.Match[str] | None:
    return pattern.fullmatch(line.text) if len(line.text) <= _LONGEST_LINE else None


def _numbered(lines: Sequence[Line]) -> list[int]:
    """The places of the lines that count up from 0 or 1."""
    starts: list[int] = []
    wanted: tuple[int, ...] = (0, 1)
    for place, line in enumerate(lines):
        if (found := _NUMBERED.match(line.text)) and int(found[1] or found[2]) in wanted:
            starts.append(place)
            wanted = (int(found[1] or found[2]) + 1,)
    return starts


def _unnumbered(lines: Sequence[Line]) -> list[Line]:
    first = Line(lines[0].number, _NUMBERED.sub("", lines[0].text, 1))
    return [first, *lines[1:]] if first.text else list(lines[1:])


def _entry(lines: Sequence[Line]) -> CaseLines:
    lines = _unnumbered(lines)
    entry = next(_answered(lines), CaseLines())
    last = entry.lines[-1].number if entry.lines else 0
    entry.remarks = [each for each in lines if each.number > last and not _match(_STATED, each)]
    return entry


def _answered(lines: Sequence[Line]) -> Iterator[CaseLines]:
    """The lines divided into cases, each ending at its expected answer. The last may have none."""
    entry = CaseLines()
    for line in lines:
        if stated := _match(_STATED, line):
            yield CaseLines(entry.lines, expected_in(stated[1]))
        elif trailing := _trailing(line.text):
            yield CaseLines(
                [*entry.lines, Line(line.number, trailing[0])], expected_in(trailing[1])
            )
        else:
            entry.lines.append(line)
            continue
        entry = CaseLines()
    if entry.lines:
        yield entry


def _trailing(text: str) -> tuple[str, str] | None:
    """The puzzle and answer in `{...} 47`. A list has commas, unlike a grid's pip in brackets."""
    if len(text) > _LONGEST_LINE:
        return None
    end = max(map(text.rfind, "]}" if "]" in text or "}" in text else ")")) + 1
    found = _AFTER_LIST.fullmatch(text, end) if _LABELLED_LIST.match(text) else None
    if found and "," in text[:end]:
        return text[:end], found[1]
    signed = any(sign in text.lower() for sign in (">", "→", "expected", "returns"))
    found = _AFTER_WORD.fullmatch(" ".join(text.split())[:_LONGEST_WORDS]) if signed else None
    return (found[1], found[2]) if found and len(text) <= _LONGEST_WORDS else None


def _heads_cases(heading: Heading) -> bool:
    worded = all(re.match(r"[^\W\d][\w ?()/]*$|#?$", name) for name in heading.names)
    return bool(worded and heading.answer_columns() and heading.unnamed_columns() - {""})


def _rows(heading: Heading, lines: Sequence[Line]) -> Iterator[CaseLines]:
    columns = _PUZZLE_COLUMNS.intersection(heading.names) or heading.unnamed_columns()
    for row in heading.rows(lines, columns, spread=True):
        puzzle = heading.separator.join(cell for _, cell in row.cells).strip(heading.separator)
        if not puzzle:
            raise PuzzleError(f"Line {row.line}: this row has no puzzle.")
        yield CaseLines([Line(row.line, puzzle)], row.expected, row.figures, row.words)
