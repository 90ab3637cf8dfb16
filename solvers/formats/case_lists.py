"""A text of cases in any family: numbered, or each with the answer that it is expected to give."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from solvers.core.cases import Expected, expected_in
from solvers.core.text import Line

_NUMBERED = re.compile(
    r"\s*(?:(?:case|test|example) #?([0-9]{1,6})[.):]|([0-9]{1,6})[.)])(?:\s+|$)", re.I
)
_VALUE = r"[\"“]?(?:[-−]?[0-9][0-9,]*|yes|no|true|false)[\"”]?"
_STATED = re.compile(
    rf"\s*(?:returns|expected(?: answer| output)?|answer|output)\s*[:=]\s*({_VALUE})\.?\s*", re.I
)
_AFTER_LIST = re.compile(rf"(?:\s*+(?:[,;:→]|[-=]>|=)\s*+|\s++)({_VALUE})\s*+", re.I)
_HEADING = re.compile(r".*\S\s*([,;\t])\s*\"?(?:expected|returns)\"?[\s,;]*", re.I)
_LONGEST_LINE = 4000


@dataclass
class Entry:
    lines: list[Line] = field(default_factory=list)  # the puzzle, and any words around it
    expected: Expected | None = None
    remarks: list[Line] = field(default_factory=list)  # what follows the expected answer


@dataclass
class CaseList:
    preface: Sequence[Line]
    entries: list[Entry]


def case_list(lines: Sequence[Line]) -> CaseList | None:
    """None if the text has no sign of being such a list."""
    if lines and (heading := _match(_HEADING, lines[0])):
        return CaseList((), list(_rows(lines[1:], heading[1])))
    starts = _numbered(lines)
    if len(starts) > 1:
        ends = [*starts[1:], len(lines)]
        entries = [_entry(lines[start:end]) for start, end in zip(starts, ends, strict=True)]
        return CaseList(lines[: starts[0]], entries)
    if starts:
        entries = list(_answered([*lines[: starts[0]], *_unnumbered(lines[starts[0] :])]))
    else:
        entries = list(_answered(lines))
    return CaseList((), entries) if any(each.expected is not None for each in entries) else None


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


def _entry(lines: Sequence[Line]) -> Entry:
    lines = _unnumbered(lines)
    entry = next(_answered(lines), Entry())
    last = entry.lines[-1].number if entry.lines else 0
    entry.remarks = [each for each in lines if each.number > last and not _match(_STATED, each)]
    return entry


def _answered(lines: Sequence[Line]) -> Iterator[Entry]:
    """Each ends at its expected answer. The last may have none."""
    entry = Entry()
    for line in lines:
        if stated := _match(_STATED, line):
            yield Entry(entry.lines, expected_in(stated[1]))
        elif trailing := _trailing(line.text):
            yield Entry([*entry.lines, Line(line.number, trailing[0])], expected_in(trailing[1]))
        else:
            entry.lines.append(line)
            continue
        entry = Entry()
    if entry.lines:
        yield entry


def _trailing(text: str) -> tuple[str, str] | None:
    """The halves of `{...} 47`. A list has commas, unlike a grid's pip in brackets."""
    end = max(map(text.rfind, "]})")) + 1
    found = _AFTER_LIST.fullmatch(text, end) if text.lstrip().startswith(("[", "{", "(")) else None
    return (text[:end], found[1]) if found and "," in text[:end] else None


def _rows(lines: Sequence[Line], separator: str) -> Iterator[Entry]:
    for number, text in lines:
        if text.strip(separator + " "):
            puzzle, _, expected = text.rpartition(separator)
            yield Entry([Line(number, puzzle)], expected_in(expected))
