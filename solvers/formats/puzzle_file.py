"""The `.puzzle` format: a whole document as versioned, readable JSON."""

import json
import re
from contextlib import suppress
from typing import TypeVar

import msgspec
from msgspec import Raw

from solvers.core import annotations
from solvers.core.document import AnyDocument
from solvers.core.errors import PuzzleError
from solvers.core.limits import MAX_FILE_BYTES
from solvers.core.words import quoted
from solvers.families import family_of

FORMAT = "puzzle-workbench"
VERSION = 3  # Each version only adds to the one before, so older files need no migration.
SUFFIX = ".puzzle"

_SIGNATURE = re.compile(rf'"format"\s*:\s*"{FORMAT}"')
_STATED_VERSION = re.compile(r'"version"\s*:\s*(\d{1,9})')
_MALFORMED = re.compile(r"malformed: (.*) \(byte (\d+)\)")
_LINE_WIDTH = 80
_MOST_ITEMS = 700_000  # lists and objects in one field. The most annotations have 513,000.

_Simple = TypeVar("_Simple", int, str)


class NotJson(PuzzleError):
    """The text is not valid JSON. Cleaning it, or leaving out a heading, may mend that."""


def dumps(document: AnyDocument) -> str:
    """The text of a `.puzzle` file: on one line, if laid out it would be too large to open."""
    readable = _layout(_fields(document), "") + "\n"
    fits = len(readable.encode(errors="replace")) <= MAX_FILE_BYTES
    return readable if fits else dumps_quickly(document)


def dumps_quickly(document: AnyDocument) -> str:
    """The text of a `.puzzle` file on one line, for copies that no person reads."""
    return msgspec.json.encode(_fields(document)).decode()


def is_puzzle_file(text: str) -> bool:
    return _SIGNATURE.search(text) is not None


def loads(text: str) -> AnyDocument:
    """The document in a `.puzzle` file, validated whole.

    Nothing is built but what the document's type asks for, so a bad file is refused quickly.
    """
    fields = _parse(text)
    version = _simple(fields.pop("version", None), int)
    if version is None or version < 1:
        raise PuzzleError("The puzzle file has no valid version number.")
    if version > VERSION:
        raise PuzzleError(
            f"This file is in format version {version}, from a newer Puzzle Workbench; "
            f"this one reads up to version {VERSION}. Update the program to open it."
        )
    family = family_of(_simple(fields.get("kind"), str) or "")
    fields.setdefault("marks", Raw(b"{}"))
    _refuse_long_lists(fields)
    try:
        document = msgspec.json.decode(msgspec.json.encode(fields), type=family.document_type)
    except msgspec.DecodeError as error:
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


def _parse(text: str) -> dict[str, Raw]:
    """The file's top-level fields, each still as undecoded JSON."""
    data = text.encode(errors="replace")
    try:
        fields = msgspec.json.decode(data, type=dict[str, Raw])
    except msgspec.ValidationError:
        fields = {}
    except RecursionError:
        raise NotJson("The puzzle file is damaged: its brackets are nested too deep.") from None
    except msgspec.DecodeError as error:
        found = _MALFORMED.search(str(error))
        cause, end = (found[1], int(found[2])) if found else ("it ends too soon", len(data))
        before = data[:end].decode(errors="ignore")
        line, column = before.count("\n") + 1, len(before) - before.rfind("\n")
        raise NotJson(
            f"The puzzle file is damaged at line {line}, column {column}: {cause}."
        ) from None
    if _simple(fields.pop("format", None), str) != FORMAT:
        raise PuzzleError(f'This is not a puzzle file: it does not begin "format": "{FORMAT}".')
    return fields


def _simple(field: Raw | None, kind: type[_Simple]) -> _Simple | None:
    """The field's value; None if it is missing or of another type."""
    with suppress(msgspec.DecodeError):
        return None if field is None else msgspec.json.decode(field, type=kind)
    return None


def _refuse_long_lists(fields: dict[str, Raw], depth: int = 0) -> None:
    for name, field in fields.items():
        text = bytes(field)
        if text.startswith(b'"') or text.count(b"[") + text.count(b"{") <= _MOST_ITEMS:
            continue
        if text.startswith(b"{") and depth == 0:
            _refuse_long_lists(msgspec.json.decode(text, type=dict[str, Raw]), depth + 1)
        else:
            raise PuzzleError(
                f"The puzzle file is too large: {quoted(name)} holds more than {_MOST_ITEMS:,} "
                "items, which no puzzle has."
            )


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
