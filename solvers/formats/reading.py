"""The one way in: recognises a puzzle by its content, whatever the file is called."""

from contextlib import suppress
from pathlib import Path

from solvers.core.document import AnyDocument
from solvers.core.errors import PuzzleError
from solvers.core.limits import MAX_FILE_BYTES, MAX_TEXT_LINES
from solvers.core.text import Claim, Text, decode, refuse_deep_nesting, savable
from solvers.core.words import listed, quoted
from solvers.families import families, family_of
from solvers.formats import png, puzzle_file

_OPENING = 128 * 1024  # characters: enough to tell the format, however long the text


def read_file(path: str | Path) -> list[AnyDocument]:
    """The puzzles in a file, in order; at least one."""
    return read(file_bytes(Path(path)))


def file_bytes(path: Path) -> bytes:
    """The file's content, cut just past the size limit so that `read` refuses it."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        reason = "it is a folder" if path.is_dir() else (error.strerror or str(error)).lower()
        raise PuzzleError(f"The file cannot be read: {reason}.") from None


def read(data: bytes | str) -> list[AnyDocument]:
    """The puzzles in a `.puzzle` file, an exported PNG or any of the text formats."""
    if len(data) > MAX_FILE_BYTES:
        raise PuzzleError(
            f"The input is larger than {MAX_FILE_BYTES >> 20} MB, which is the limit."
        )
    if isinstance(data, bytes):
        data = png.carried_text(data) if data.startswith(png.SIGNATURE) else decode(data)
    raw = savable(data)
    if puzzle_file.is_puzzle_file(raw):
        # As it came first: a title may hold the very characters that cleaning replaces.
        with suppress(PuzzleError):
            refuse_deep_nesting(raw)
            return [puzzle_file.loads(raw)]
    text = Text(raw)
    if puzzle_file.is_puzzle_file(text.content):
        return [_read_puzzle_file(text)]
    return _read_text_format(text)


def file_content(document: AnyDocument) -> bytes:
    """The content of its file, or a `PuzzleError` with the reason why that would not open."""
    content = puzzle_file.dumps(document).encode(errors="replace")
    read(content)
    return content


def as_text(document: AnyDocument) -> str:
    """The puzzle in its family's short form if it has one, or else the whole document."""
    short = family_of(document.kind).write(document.puzzle)
    return puzzle_file.dumps(document) if short is None else short


def _read_puzzle_file(text: Text) -> AnyDocument:
    heading, data = text.split(lambda line: line.lstrip().startswith("{"))
    skipped = data[0].number - 1 if data and heading else 0
    return puzzle_file.loads("\n" * skipped + text.content.split("\n", skipped)[-1])


def _read_text_format(text: Text) -> list[AnyDocument]:
    if text.content.count("\n") > MAX_TEXT_LINES:
        raise PuzzleError(f"The text has more than {MAX_TEXT_LINES:,} lines, which is the limit.")
    if not text.lines:
        raise PuzzleError("There is no puzzle here: the input is empty.")
    opening = text if len(text.content) <= _OPENING else Text(text.content[:_OPENING])
    claims = {family: family.claim(opening) for family in families()}
    highest = max(claims.values())
    if highest is Claim.NONE:
        first = text.lines[0]
        names = listed((family.kind for family in claims), "or")
        raise PuzzleError(
            f"This is not a puzzle of {names}: line {first.number} reads "
            f"{quoted(first.text.strip())}, and no line has a known format."
        )
    family, *rivals = (family for family, claim in claims.items() if claim is highest)
    if rivals:
        names = listed((each.kind for each in (family, *rivals)), "or")
        raise PuzzleError(
            f"The text from line {text.lines[0].number} could be {names}: "
            "keep one kind of puzzle in a file."
        )
    documents = family.read(text)
    for document in documents:
        family.validate(document)
    return documents
