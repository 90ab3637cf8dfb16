"""Text as people save and type it, made uniform before any family reads it."""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from enum import IntEnum
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from solvers.core.document import AnyDocument
from solvers.core.errors import PuzzleError
from solvers.core.limits import MAX_NESTING
from solvers.core.words import quoted

_Titled = TypeVar("_Titled", bound=AnyDocument)

_REPLACEMENTS = {
    "": "\ufeff\u200b\u2060\x1a",
    " ": "\xa0\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B))),
    "\n": ("\r\r\n", "\r\n", *"\r\x0b\x0c\x85\u2028\u2029"),
}
_CODE_FENCE = re.compile(r"^ *+```\w*+ *+$", re.MULTILINE)  # round text copied from Markdown
_SEPARATOR_LINE = re.compile(r'\A"?sep=[^\n]"?[ ,;\t]*+$', re.MULTILINE)  # a hint to spreadsheets
_STRING = re.compile(r'"(?:[^"\\\n]|\\.)*+"?')
_DEPTH_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")  # +1 and -1 as signed bytes
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[{]}"))
# A pattern for what starts a comment anywhere in a line. A spreadsheet's #N/A or #REF! is a cell.
COMMENT_SIGN = r"#(?![A-Z/0]{2,8}[!?]|N/A|[A-Z/0]{3,6}[,;\t])|//"
# The other signs also divide cells or stand for holes, so they count only first in a line.
_COMMENT = re.compile(rf"{COMMENT_SIGN}|^\s*+(?:%|;++ *+[A-Za-z]{{2}}|--++ *+\w*[A-Za-z]{{2}})")
# A line of a drawing, of a size or of coordinates, unless it is a banner or a title's number.
_DRAWN = re.compile(r"(?!([#*_])\1{5,}$|#? ?[0-9]{1,4}\.?$)[\s#*.xXoO_■□0-9,()\[\]]++")
DATE = re.compile(r"[0-9]{4}([-./])[0-9]{1,2}\1[0-9]{1,2}|[0-9]{1,2}([-./])[0-9]{1,2}\2[0-9]{4}")
# PNG, JPEG, GIF, PDF, WebP, HEIC or AVIF, TIFF and BMP begin like this.
_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8|%PDF|RIFF....WEBP|\0...ftyp|II\*\0|MM\0\*|BM....\0{4}", re.DOTALL
)
_OFFICE_SIGNS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SPREADSHEET = re.compile(rb"xl/|opendocument\.spreadsheet|Index/Tables|W\0o\0r\0k\0b\0o\0o\0k")


class Claim(IntEnum):
    """How much a text looks like a family's. Those with the highest claim try to read it."""

    NONE = 0
    FAINT = 1  # perhaps a mistyped attempt: `read` will say what is wrong
    LIKELY = 2
    CERTAIN = 3


class Line(NamedTuple):
    number: int  # from 1, as the user's editor shows it
    text: str  # without trailing spaces; tabs are kept, since they can bound an empty cell


class Text:
    """Decoded input with `\\n` line ends and ordinary spaces, and what the user has said of it."""

    def __init__(self, raw: str, kind: str | None = None, columns: int | None = None) -> None:
        self.content, self.kind, self.columns = _cleaned(raw), kind, columns
        self.cut_short = False  # whether this is only the opening of a longer text
        _refuse_deep_nesting(self.content)

    def part(self, content: str) -> "Text":
        return Text(content, self.kind, self.columns)

    def opening(self, characters: int) -> "Text":
        if len(self.content) <= characters:
            return self
        opening = self.part(self.content[:characters])
        opening.cut_short = True
        return opening

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        """Every line that is not blank. A jump in the numbers shows where blank ones were."""
        numbered = enumerate(self.content.split("\n"), 1)
        return tuple(Line(number, line.rstrip(" ")) for number, line in numbered if line.strip())

    @cached_property
    def json(self) -> object:
        """The whole text as a JSON array or object; None if it is neither."""
        if not self.content.lstrip().startswith(("[", "{")):
            return None
        try:
            return json.loads(self.content)
        except ValueError:
            return None

    def split(self, is_data: Callable[[str], bool]) -> tuple[Sequence[Line], Sequence[Line]]:
        """The heading, and the lines from the first that `is_data` onwards."""
        first = next(
            (i for i, line in enumerate(self.lines) if is_data(line.text)), len(self.lines)
        )
        return self.lines[:first], self.lines[first:]


def is_comment(line: str) -> bool:
    return _COMMENT.match(line.lstrip()) is not None


def without_comment(line: str) -> str:
    return _COMMENT.split(line, 1)[0]


def comment_words(line: str) -> str:
    """The stripped line, without its comment sign if it has one."""
    line = line.strip()
    return line.lstrip(line[0]).lstrip() if is_comment(line) else line


def headed(document: _Titled, heading: Sequence[Line]) -> _Titled:
    """The document with the heading's first line as its title, and the rest in its notes."""
    lines = [comment_words(line.text).rstrip(",;\t ") for line in heading]
    lines = [line for line in lines if line]
    if not lines:
        return document
    notes = "\n".join(filter(None, [*lines[1:], document.notes]))
    return replace(document, title=lines[0], notes=notes)


def noted(document: _Titled, lines: Sequence[Line]) -> _Titled:
    """The document with these lines at the end of its notes."""
    notes = filter(None, [document.notes, *(line.text.strip() for line in lines)])
    return replace(document, notes="\n".join(notes)) if lines else document


def left_out(words: Iterable[str]) -> str:
    """The doubt that a puzzle's title and notes raise, if they look like more of the puzzle."""
    for line in words:
        # A spreadsheet fills a title's row with separators, and code closes its brackets.
        bare = line.strip(" \t,;()[]")
        if _DRAWN.fullmatch(bare) and not DATE.fullmatch(bare):
            return f"The line {quoted(line.strip())} looks like part of a puzzle, but is not read."
    return ""


def savable(text: str) -> str:
    """The text with `?` for lone surrogates, which JSON and the clipboard hold but no file can."""
    return text.encode(errors="replace").decode()


def decode(data: bytes) -> str:
    """The text in bytes of UTF-8, UTF-16, UTF-32 or Windows-1252."""
    from bs4.dammit import UnicodeDammit  # only now, since the gallery does not need it

    if data.startswith(_OFFICE_SIGNS) and _SPREADSHEET.search(data):
        raise PuzzleError(
            "This is a spreadsheet. Copy its cells and paste them, or save it as CSV."
        )
    if _PICTURE.match(data) or data.startswith(_OFFICE_SIGNS):
        raise PuzzleError(
            "This is not a puzzle: it is a picture, a document or an archive, not text. "
            "The window and the command line can read a screenshot of it, as PNG or JPEG."
        )
    # Tried in order. Statistical detectors take a row of strips in UTF-16 for Chinese.
    encodings = [json.detect_encoding(data), "cp1252", "latin-1"]
    text = UnicodeDammit(data, user_encodings=encodings).unicode_markup or ""
    if "\0" in text:
        raise PuzzleError("This is not a puzzle: it holds binary data or damaged text.")
    return text


def _cleaned(text: str) -> str:
    # On megabytes, `replace` is many times quicker than a regular expression.
    for plain, odd_ones in _REPLACEMENTS.items():
        for odd in odd_ones:
            text = text.replace(odd, plain)
    text = _SEPARATOR_LINE.sub("", text, 1) if text.startswith(("sep=", '"sep=')) else text
    return _CODE_FENCE.sub("", text) if "```" in text else text


def _refuse_deep_nesting(content: str) -> None:
    if content.count("[") + content.count("{") <= MAX_NESTING:
        return
    steps = _STRING.sub("", content).encode().translate(_DEPTH_STEPS, _NOT_BRACKETS)
    if max(accumulate(memoryview(steps).cast("b")), default=0) > MAX_NESTING:
        raise PuzzleError(f"Brackets are nested more than {MAX_NESTING} deep, which is the limit.")
