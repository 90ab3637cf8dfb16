"""Strips as text: lists, lines and rows of them, as people type them."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from dataclasses import replace as changed
from itertools import groupby, islice

from msgspec.structs import replace

from solvers.core.cases import Case, Expected, expected_in
from solvers.core.errors import PuzzleError
from solvers.core.text import Claim, Line, Text, headed, is_comment, left_out, noted
from solvers.core.words import counted, quoted
from solvers.strips.evidence import may_be_a_drawing
from solvers.strips.faults import TOO_MANY
from solvers.strips.model import (
    LENGTH,
    MAX_STRIPS,
    PITCH,
    Largest,
    Puzzle,
    StripsDocument,
    document_of,
)

_SIGNS = "Xx#■._□"
_SQUARES = str.maketrans(_SIGNS + "10", "XXXX...X.")
_LOOKALIKES = frozenset("oO0-*·")
_OPENING, _CLOSING = "[{(", "]})"
_TOKEN = re.compile(r"""[\[\]{}()]|[^\s,;|\[\]{}()"'`“”„‘’«»]+""")
# Passes over most lines of prose at once.
_HINT = re.compile(rf"[{_SIGNS}][\s,;|\"]*+[{_SIGNS}O0*·-]|[O0*·-][{_SIGNS}]|X[oO]|…|[01]{{5}}")
_BITS = re.compile("[01]+")
_COUNT = re.compile("[0-9]{1,4}")
_LABEL = re.compile(r"""\s*(\w[\w ]{0,40}?)\s*[=:]\s*(?=[\[{("'“]|[Xx#■._□…]{3})""")
_STRIP_START = re.compile(rf"\s*#++(?:[{_SIGNS}]++(?!\w)|[,;|]|$)")
_SHORT_STRIP = re.compile(rf"\s*(?!#+$)[{_SIGNS}01]{{1,{LENGTH + 1}}}")
_RULE = re.compile(r"[\s|:=`-]*")  # a table's rule
_GRID_ROW = re.compile(r"[\s,;|\[\]Xx#.-]*(?:[0-9][\s,;|\[\]Xx#.-]*){5,}")
_RECORD = re.compile(r'[\s\[]*\{\s*(?:"\w+"\s*:[^\[]*?)?"strips"\s*:\s*\[')
_ANSWER_KEYS = ("expected", "largest", "answer")
_COUNT_FIRST = re.compile(rf"\s*([0-9]{{1,2}})\s+(?=[{_SIGNS}]{{5}}|[01]{{5}})")
_LEAST_YEAR = 1900
_SAMPLE = 100  # lines and words enough to recognise the format, however long the text


def write(puzzle: Puzzle) -> str | None:
    if puzzle.pins or not puzzle.strips or not isinstance(puzzle.goal, Largest):
        return None
    return json.dumps(puzzle.strips)


def claim(text: Text) -> Claim:
    heading, data = text.split(_is_data)
    if _RECORD.match(text.content[:2000]) or (data and _RECORD.match(data[0].text[:2000])):
        return Claim.CERTAIN
    words = [
        word
        for line in data[:_SAMPLE]
        if not _is_comment(line.text) or _is_data(line.text)
        for word in _words(line.text)
        if len(word) > 2 or not word.isdecimal()
    ]
    near = sum(map(_is_nearly_a_strip, words))
    rows = [*heading[-3:], *data[:_SAMPLE]]
    if any(_GRID_ROW.fullmatch(row.text[:200]) and not _is_data(row.text) for row in rows):
        return Claim.FAINT if near > len(words) / 2 > 1 else Claim.NONE
    # Rows of other lengths are a drawing of something else, and not mistyped strips.
    if not near or 2 * sum(len(w) == LENGTH for w in words if _is_nearly_a_strip(w)) < near:
        return Claim.NONE
    if near < len(words) / 2:
        return Claim.FAINT
    clean = all(_BITS.fullmatch(word) or not word.strip(_SIGNS) for word in words)
    return Claim.CERTAIN if clean else Claim.LIKELY


def read(text: Text) -> list[Case]:
    if isinstance(text.json, dict):
        return [_record(text.json, text.lines[0].number)]
    if isinstance(text.json, list) and text.json and isinstance(text.json[0], dict):
        starts = (line.number for line in text.lines for _ in range(line.text.count("{")))
        return [_record(each, next(starts, text.lines[-1].number)) for each in text.json]
    first, *others = text.lines
    if re.fullmatch(r"\s*[0-9]{1,6}\s*", first.text) and others and _is_counted(others[0].text):
        cases = _cases(others)  # a judge's input, if the first line is the number of cases
        if len(cases) == int(first.text):
            return cases
        if len(cases) > 1 and int(first.text) < _LEAST_YEAR:
            raise PuzzleError(
                f"Line {first.number} announces {counted(int(first.text), 'case')}, "
                f"but {len(cases):,} follow."
            )
    return _cases(text.lines)


def _is_counted(line: str) -> bool:
    return bool(_COUNT.fullmatch(line.strip()) or _COUNT_FIRST.match(line))


def _cases(lines: Sequence[Line]) -> list[Case]:
    reader = _Reader()
    for line in lines:
        reader.take(line)
    return reader.finish()


def _tokens(line: str) -> Iterator[str]:
    """Brackets and words. Five squares spaced out, as a spreadsheet has them, are one word."""
    tokens = (match.group().replace("…", "...") for match in _TOKEN.finditer(line.lstrip()))
    front = list(islice(tokens, LENGTH + 1))
    if len(front) == LENGTH and all(len(token) == 1 and token in _SIGNS for token in front):
        front = ["".join(front)]
    yield from front
    yield from tokens


def _words(line: str) -> list[str]:
    tokens = _tokens(_unlabelled(line)[1])
    return [token for token in islice(tokens, _SAMPLE) if token not in _OPENING + _CLOSING]


def _unlabelled(line: str) -> tuple[str, str]:
    """The label and the rest of a line such as `strips = [...]`. The label may be empty."""
    label = _LABEL.match(line)
    return (label[1], line[label.end() :]) if label else ("", line)


def _is_nearly_a_strip(word: str) -> bool:
    """Whether a word is a strip, perhaps mistyped: that must be reported, not read as a title."""
    if _BITS.fullmatch(word):
        return len(word) == LENGTH
    foreign = [sign for sign in word if sign not in _SIGNS]
    if not foreign:
        return len(word) >= 3 and (len(word) <= 2 * LENGTH or len(set(word)) > 1)
    return (
        abs(len(word) - LENGTH) <= 1
        and len(foreign) < len(word)
        and (len(foreign) == 1 or _LOOKALIKES.issuperset(foreign))
    )


def _is_comment(line: str) -> bool:
    """Whether a line is a comment, given that `#` is also a black square and `#.#` a bad strip."""
    return is_comment(line) and not _STRIP_START.match(line)


def _is_data(line: str) -> bool:
    if not _HINT.search(line):
        return False
    if _RECORD.match(line[:2000]):
        return True
    words = _words(line)
    near = sum(map(_is_nearly_a_strip, words))
    if words and len(set(words[0])) == 1 and _is_comment(line) and near < len(words):
        return len(words[0]) == LENGTH and near > len(words) / 2  # `### A title`, not a strip
    if not any(_is_nearly_a_strip(word) and not _BITS.fullmatch(word) for word in words):
        return near > 0 and all(map(_BITS.fullmatch, words))  # `10000 dice` holds no strip
    return near >= len(words) / 2


def _strip(word: str, line: int) -> str:
    place = f"Line {line}: the strip {quoted(word)}"
    if not _BITS.fullmatch(word) and (foreign := word.strip(_SIGNS)):
        raise PuzzleError(
            f"{place} holds {quoted(foreign[0])}, which is neither black (X, # or ■) nor "
            "white (., _ or □)."
        )
    if len(word) != LENGTH:
        raise PuzzleError(f"{place} has {counted(len(word), 'square')}, not {LENGTH}.")
    return word.translate(_SQUARES)


def _record(fields: object, line: int) -> Case:
    """The case in a JSON object `{"strips": [...]}`. Whatever else it says is kept in the notes."""
    strips = fields.get("strips") if isinstance(fields, dict) else None
    if not isinstance(fields, dict) or not isinstance(strips, list):
        raise PuzzleError(f'Line {line} is not a whole JSON object with a list of "strips".')
    if len(strips) > MAX_STRIPS:
        raise PuzzleError(f"{TOO_MANY}; the one on line {line} has {len(strips):,}.")
    puzzle = Puzzle(tuple(_strip(str(each).strip().replace("…", "..."), line) for each in strips))
    rest = {key: value for key, value in fields.items() if key != "strips"}
    expected = next((rest[key] for key in _ANSWER_KEYS if key in rest), None)
    document = replace(document_of(puzzle), notes=json.dumps(rest) if rest else "")
    return _case(document, expected_in(expected))


def _case(document: StripsDocument, expected: Expected | None = None) -> Case:
    return Case(document, f"a list of {counted(len(document.puzzle.strips), 'strip')}", expected)


def _is_whole(count: int) -> bool:
    return count % PITCH == PITCH - 1 and count <= MAX_STRIPS


@dataclass
class _Group:
    """The strips in one pair of brackets, after one count, or simply following each other."""

    heading: list[Line]
    stated: Line | None
    bracketed: bool
    strips: list[str] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)  # of each strip
    comments: list[Line] = field(default_factory=list)
    signs: set[str] = field(default_factory=set)  # as they were written

    def add(self, word: str, line: int) -> None:
        self.strips.append(_strip(word, line))
        self.signs.update(word)
        self.lines.append(line)
        # Refused early, so that a huge file is not read to its end first.
        if len(self.strips) == 2 * (MAX_STRIPS + 1) and not any(
            _is_whole(sizes[0]) for sizes in self._divisions()
        ):
            raise PuzzleError(f"{TOO_MANY}; the one from line {self.lines[0]} has more.")

    def cases(self) -> Iterator[Case]:
        strips, heading, comments = iter(self.strips), self.heading, self.comments
        for size in self._sizes():
            puzzle = Puzzle(tuple(islice(strips, size)))
            case = _case(noted(headed(document_of(puzzle), heading), comments))
            yield changed(case, doubt=self._doubt(puzzle))
            heading, comments = heading[:1], []

    def _doubt(self, puzzle: Puzzle) -> str:
        """Why the rows may be something other than strips; empty if they surely are strips."""
        words = [line.text for line in (*self.heading, *self.comments)]
        if doubt := left_out(words):
            return doubt
        if any("strip" in line.lower() for line in words):
            return ""
        in_rows = len(set(self.lines)) == len(self.lines) and not (self.bracketed or self.stated)
        if may_be_a_drawing(puzzle, in_rows, drawn=not self.signs.isdisjoint("#01")):
            return f"Line {self.lines[0]}: these rows make no number, and may be a drawing."
        return ""

    def _divisions(self) -> list[list[int]]:
        """The sizes of the puzzles if each line is one, and if blank lines divide them."""
        if self.bracketed or self.stated:
            return []
        by_line = [(line, len(list(same))) for line, same in groupby(self.lines)]
        blocks = groupby(enumerate(by_line), lambda each: each[1][0] - each[0])
        by_block = [sum(size for _, (_, size) in block) for _, block in blocks]
        return [[size for _, size in by_line], by_block]

    def _sizes(self) -> list[int]:
        total, first = len(self.strips), self.lines[0]
        if self.stated and int(self.stated.text) != total:
            raise PuzzleError(
                f"Line {self.stated.number} announces {counted(int(self.stated.text), 'strip')}, "
                f"but {total} {'follows' if total == 1 else 'follow'}."
            )
        for sizes in self._divisions():
            if len(sizes) > 1 and all(map(_is_whole, sizes)):
                if _is_whole(total):
                    raise PuzzleError(
                        f"The {total} strips from line {first} could be one puzzle or "
                        f"{len(sizes)}: put each puzzle in [brackets]."
                    )
                return sizes
        if total > MAX_STRIPS:
            raise PuzzleError(f"{TOO_MANY}; the one from line {first} has {total:,}.")
        return [total]


class _Reader:
    def __init__(self) -> None:
        self._cases: list[Case] = []
        self._heading: list[Line] = []
        self._stated: Line | None = None
        self._group: _Group | None = None
        self._open: list[int] = []  # the lines of the brackets not yet closed

    def take(self, line: Line) -> None:
        if _RULE.fullmatch(line.text):
            return
        front = list(islice(_tokens(line.text), 2))
        if _RECORD.match(line.text[:2000]):
            self._close()
            case = _record(_json(line.text), line.number)
            self._cases.append(changed(case, document=headed(case.document, self._heading)))
            self._heading = []
        elif len(front) == 1 and self._is_count(front[0]):
            self._close()
            self._keep_as_heading()
            self._stated = Line(line.number, front[0])
        elif (count := _COUNT_FIRST.match(line.text)) and not self._open:
            self.take(Line(line.number, count[1]))
            self._take_strips(Line(line.number, line.text[count.end() :]))
        elif _is_data(line.text) or not _words(line.text):
            self._take_strips(line)
        elif _is_comment(line.text) and self._group:
            self._group.comments.append(line)
        elif self._open or (self._group and not self._group_is_counted_out()):
            self._take_strips(line)  # to say what is wrong with it
        elif not self._group and _SHORT_STRIP.fullmatch(line.text):
            self._take_strips(line)
        else:
            self._close()
            self._keep_as_heading()
            self._heading.append(line)

    def finish(self) -> list[Case]:
        if self._open:
            raise PuzzleError(f"The bracket on line {self._open[-1]} is never closed.")
        self._close()
        if not self._cases:
            raise PuzzleError("There are no strips here: write each as five signs, like XX..X.")
        if self._stated:
            raise PuzzleError(f"Line {self._stated.number} announces strips, but none follow.")
        cases = self._cases
        if 2 * sum(bool(case.doubt) for case in cases) < len(cases):
            cases = [changed(case, doubt="") for case in cases]  # The others vouch for them.
        *earlier, last = cases
        doubt = last.doubt or left_out(line.text for line in self._heading)
        return [*earlier, changed(last, document=noted(last.document, self._heading), doubt=doubt)]

    def _is_count(self, word: str) -> bool:
        mistyped_strip = len(word) == LENGTH - 1 and _BITS.fullmatch(word)
        return bool(_COUNT.fullmatch(word)) and not mistyped_strip and not self._open

    def _group_is_counted_out(self) -> bool:
        group = self._group
        return bool(group and group.stated and int(group.stated.text) == len(group.strips))

    def _keep_as_heading(self) -> None:
        """Moves a number to the heading: it is not directly above strips, so is not their count."""
        if self._stated:
            self._heading.append(self._stated)
            self._stated = None

    def _take_strips(self, line: Line) -> None:
        label, rest = _unlabelled(line.text)
        if label and self._group and not self._open:
            self._close()
        if label and label.lower() not in ("strips", "pieces"):
            self._heading.append(Line(line.number, label))
        for token in _tokens(rest):
            if token in _OPENING:
                self._close()
                self._open.append(line.number)
            elif token in _CLOSING:
                if not self._open:
                    raise PuzzleError(f"Line {line.number} closes a bracket that was not opened.")
                self._open.pop()
                self._close()
            else:
                self._current().add(token, line.number)

    def _current(self) -> _Group:
        if self._group is None:
            if self._stated and int(self._stated.text) > 2 * MAX_STRIPS:
                self._keep_as_heading()  # a year, say
            self._group = _Group(self._heading, self._stated, bool(self._open))
            self._heading, self._stated = [], None
        return self._group

    def _close(self) -> None:
        if self._group is not None:
            self._cases += self._group.cases()
            self._group = None


def _json(line: str) -> object:
    try:
        return json.loads(line)
    except ValueError:
        return None
