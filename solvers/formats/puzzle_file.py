"""The `.puzzle` format: a whole document as versioned, readable JSON."""

import json
import re

import msgspec

from solvers.core import annotations
from solvers.core.document import AnyDocument
from solvers.core.errors import PuzzleError
from solvers.core.limits import MAX_FILE_BYTES
from solvers.families import family_of

FORMAT = "puzzle-workbench"
VERSION = 3  # Each version only adds to the one before, so older files need no migration.
SUFFIX = ".puzzle"

_SIGNATURE = re.compile(rf'"format"\s*:\s*"{FORMAT}"')
_STATED_VERSION = re.compile(r'"version"\s*:\s*(\d{1,9})')
_LINE_WIDTH = 80


def dumps(document: AnyDocument) -> str:
    """The text of a `.puzzle` file: on one line, if laid out it would be too large to open."""
    readable = _layout(_fields(document), "") + "\n"
    fits = len(readable.encode(errors="replace")) <= MAX_FILE_BYTES
    return readable if fits else dumps_quickly(document)


def dumps_quickly(document: AnyDocument) -> str:
    """The same content on one line, for copies that no person reads."""
    return msgspec.json.encode(_fields(document)).decode()


def is_puzzle_file(text: str) -> bool:
    return _SIGNATURE.search(text) is not None


def loads(text: str) -> AnyDocument:
    """The document in a `.puzzle` file, validated whole."""
    fields = _parse(text)
    version = fields.pop("version", None)
    if type(version) is not int or version < 1:
        raise PuzzleError("The puzzle file has no valid version number.")
    if version > VERSION:
        raise PuzzleError(
            f"This file is in format version {version}, from a newer Puzzle Workbench; "
            f"this one reads up to version {VERSION}. Update the program to open it."
        )
    family = family_of(str(fields.get("kind", "")))
    fields.setdefault("marks", {})
    try:
        document = msgspec.convert(fields, family.document_type)
        msgspec.json.encode(document)  # refuses half a surrogate pair, which could not be saved
    except (msgspec.ValidationError, UnicodeError) as error:
        raise PuzzleError(f"The puzzle file is damaged: {error}.") from None
    family.validate(document)
    annotations.validate(document.annotations)
    return document


def is_newer(text: str) -> bool:
    """Whether this is a puzzle file of a later format, which must never be overwritten."""
    stated = _STATED_VERSION.search(text)
    return is_puzzle_file(text) and stated is not None and int(stated[1]) > VERSION


def _fields(document: AnyDocument) -> dict[str, object]:
    return {"format": FORMAT, "version": VERSION, **msgspec.to_builtins(document)}


def _parse(text: str) -> dict[str, object]:
    try:
        fields = json.loads(text)
    except json.JSONDecodeError as error:
        raise PuzzleError(
            f"The puzzle file is damaged at line {error.lineno}, column {error.colno}: "
            f"{error.msg.lower().removesuffix(' at').removesuffix(' starting')}."
        ) from None
    except ValueError:
        raise PuzzleError("The puzzle file holds a number that is far too long.") from None
    if not isinstance(fields, dict) or fields.pop("format", None) != FORMAT:
        raise PuzzleError(f'This is not a puzzle file: it does not begin "format": "{FORMAT}".')
    return fields


def _layout(value: object, indent: str) -> str:
    """JSON with one rule, placement or row of the board a line."""
    flat = json.dumps(value, ensure_ascii=False)
    if not isinstance(value, dict | list | tuple) or len(indent) + len(flat) <= _LINE_WIDTH:
        return flat
    inner = indent + "  "
    if isinstance(value, dict):
        lines = [f"{json.dumps(key)}: {_layout(item, inner)}" for key, item in value.items()]
        opening, closing = "{}"
    elif any(isinstance(item, dict | list | tuple | str) for item in value):
        lines = [_layout(item, inner) for item in value]
        opening, closing = "[]"
    else:
        return flat
    return f"{opening}\n{inner}" + f",\n{inner}".join(lines) + f"\n{indent}{closing}"
