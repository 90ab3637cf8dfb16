"""The one way in: recognises a puzzle by its content, whatever the file is called."""

import warnings
from contextlib import suppress
from pathlib import Path

from solvers.core.cases import Case
from solvers.core.document import AnyDocument
from solvers.core.errors import PuzzleError
from solvers.core.limits import MAX_FILE_BYTES
from solvers.core.text import Text, decode, savable
from solvers.families import family_of
from solvers.formats import png, puzzle_file
from solvers.formats.collection import Collection, Damaged, Saved
from solvers.formats.readers_copy import readers_copy
from solvers.formats.text_formats import cases_in

_LONGEST_IN_A_PICTURE = 65_536  # characters of text that is no puzzle file: it is slow to refuse


def read_file(
    path: str | Path, *, kind: str | None = None, columns: int | None = None
) -> list[AnyDocument]:
    """The puzzles in a file, in order. Only a collection can have none."""
    return read(file_bytes(Path(path)), kind=kind, columns=columns)


def file_bytes(path: Path) -> bytes:
    """The file's content, cut just past the size limit so that `read` refuses it."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        reason = "it is a folder" if path.is_dir() else (error.strerror or str(error)).lower()
        raise PuzzleError(f"The file cannot be read: {reason}.") from None


def read(
    data: bytes | str, *, kind: str | None = None, columns: int | None = None
) -> list[AnyDocument]:
    """The puzzles in a `.puzzle` file, an exported PNG or any of the text formats.

    `kind` and `columns` settle a text that has two readings, or a grid whose rows were lost.
    A damaged member of a collection is left out, and named in a warning.
    """
    return [case.document for case in read_cases(data, kind, columns)]


def read_cases(
    data: bytes | str, kind: str | None = None, columns: int | None = None
) -> list[Case]:
    content = read_content(data, kind, columns)
    if not isinstance(content, Collection):
        return content
    for number, member in enumerate(content.members, 1):
        if isinstance(member, Damaged):
            warnings.warn(member.report(number), stacklevel=3)
    return [saved_case(each) for each in content.documents]


def read_content(
    data: bytes | str, kind: str | None = None, columns: int | None = None
) -> list[Case] | Collection:
    """A collection as it was saved, or else the one or more cases that the data holds."""
    if len(data) > MAX_FILE_BYTES:
        raise PuzzleError(
            f"The input is larger than {MAX_FILE_BYTES >> 20} MB, which is the limit."
        )
    if columns is not None and columns < 1:
        raise ValueError("columns must be at least 1")
    where = ""
    if isinstance(data, bytes) and data.startswith(png.SIGNATURE):
        data, where = png.carried_text(data), " inside a picture"
    raw = savable(decode(data) if isinstance(data, bytes) else data)
    if puzzle_file.is_puzzle_file(raw):
        if lines := puzzle_file.one_a_line(raw):
            return [saved_case(each, where) for each in lines]
        # Try the raw text first: a title may hold the very characters that cleaning replaces.
        with suppress(puzzle_file.NotJson):
            return _content(puzzle_file.loads_any(raw), where)
    elif where and len(raw) > _LONGEST_IN_A_PICTURE:
        raise PuzzleError("What this picture carries is not a puzzle file.")
    text = Text(raw, kind, columns)
    if puzzle_file.is_puzzle_file(text.content):
        return _content(_read_puzzle_file(text), where)
    return cases_in(text)


def file_content(saved: Saved) -> bytes:
    """The bytes of a `.puzzle` file, or a `PuzzleError` saying why that file would not open."""
    content = puzzle_file.dumps(saved).encode(errors="replace")
    if isinstance(saved, Collection) and len(content) > MAX_FILE_BYTES:
        raise PuzzleError(
            f"The collection is larger than {MAX_FILE_BYTES >> 20} MB, which is the limit. "
            "Divide its puzzles among several."
        )
    again = read_content(content)
    if isinstance(saved, Collection) and isinstance(again, Collection):
        for number, (was, now) in enumerate(zip(saved.members, again.members, strict=True), 1):
            if isinstance(now, Damaged) and not isinstance(was, Damaged):
                raise PuzzleError(now.report(number))
    return content


def as_text(document: AnyDocument) -> str:
    """The puzzle in its family's short form if that reads back, or else the reader's copy."""
    document = readers_copy(document)
    short = family_of(document.kind).write(document.puzzle)
    with suppress(PuzzleError):
        if short is not None and [each.puzzle for each in read(short)] == [document.puzzle]:
            return short
    return puzzle_file.dumps(document)


def saved_case(document: AnyDocument, where: str = "") -> Case:
    return Case(document, f"a saved {document.kind} puzzle{where}")


def _content(saved: Saved, where: str) -> list[Case] | Collection:
    return saved if isinstance(saved, Collection) else [saved_case(saved, where)]


def _read_puzzle_file(text: Text) -> Saved:
    heading, data = text.split(lambda line: line.lstrip().startswith("{"))
    skipped = data[0].number - 1 if data and heading else 0
    return puzzle_file.loads_any("\n" * skipped + text.content.split("\n", skipped)[-1])
