"""The `.puzzle` format: a whole document, or a collection of them, as versioned, readable JSON."""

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
from solvers.formats import collection
from solvers.formats.collection import Collection, Damaged, Member, Saved

FORMAT = "puzzle-workbench"
VERSION = 3  # Each version only adds to the one before, so older files need no migration.
SUFFIX = ".puzzle"

_SIGNATURE = re.compile(rf'"format"\s*:\s*"{FORMAT}"')
_SEVERAL = re.compile(r"\s*+\{[^\r\n]*+(?<=\})\s++\{")
_STATED_VERSION = re.compile(r'"version"\s*:\s*(\d{1,9})')
_MALFORMED = re.compile(r"malformed: (.*) \(byte (\d+)\)")
_LINE_WIDTH = 80
_MOST_ITEMS = 700_000  # lists and objects in one field. The most annotations have 513,000.

_Simple = TypeVar("_Simple", int, str)


class NotJson(PuzzleError):
    """The text is not valid JSON. Cleaning it, or leaving out a heading, may mend that."""


class _SavedCollection(msgspec.Struct, forbid_unknown_fields=True):
    kind: str
    puzzles: list[Raw]
    title: str = ""


def dumps(saved: Saved) -> str:
    """The text of a `.puzzle` file: on one line, if laid out it would be too large to open."""
    text = _collection_layout(saved) if isinstance(saved, Collection) else _layout(_fields(saved))
    readable = text + "\n"
    fits = len(readable.encode(errors="replace")) <= MAX_FILE_BYTES
    return readable if fits else dumps_quickly(saved)


def dumps_quickly(saved: Saved) -> str:
    """The text of a `.puzzle` file on one line, for copies that no person reads."""
    return msgspec.json.encode(_fields(saved)).decode()


def is_puzzle_file(text: str) -> bool:
    return _SIGNATURE.search(text) is not None


def loads(text: str) -> AnyDocument:
    """The document in the `.puzzle` file of one puzzle."""
    saved = loads_any(text)
    if isinstance(saved, Collection):
        raise PuzzleError("This is a collection, where one puzzle is expected.")
    return saved


def loads_any(text: str) -> Saved:
    """The document or the collection in a `.puzzle` file, validated whole.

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
    try:
        return _collection(fields) if _kind(fields) == collection.KIND else _document(fields)
    except msgspec.DecodeError as error:
        raise PuzzleError(f"The puzzle file is damaged: {error}.") from None


def one_a_line(text: str) -> list[AnyDocument]:
    """The documents of a text that has a whole file on each of several lines; otherwise none."""
    if not _SEVERAL.match(text):
        return []
    numbered = enumerate(re.split(r"\r\n?|\n", text), 1)
    lines = [(number, line) for number, line in numbered if line.strip()]
    collection.refuse_too_many(len(lines))
    documents = []
    for number, line in lines:
        try:
            documents.append(loads(line))
        except PuzzleError as error:
            raise PuzzleError(f"Line {number}: {str(error).replace('line 1, ', '')}") from None
    return documents


def is_newer(text: str) -> bool:
    """Whether this is a puzzle file of a later format, which must never be overwritten."""
    stated = _STATED_VERSION.search(text)
    return is_puzzle_file(text) and stated is not None and int(stated[1]) > VERSION


def _kind(fields: dict[str, Raw]) -> str:
    return _simple(fields.get("kind"), str) or ""


def _document(fields: dict[str, Raw]) -> AnyDocument:
    family = family_of(_kind(fields))
    fields.setdefault("marks", Raw(b"{}"))
    _refuse_long_lists(fields)
    document = msgspec.json.decode(msgspec.json.encode(fields), type=family.document_type)
    family.validate(document)
    annotations.validate(document.annotations)
    return document


def _collection(fields: dict[str, Raw]) -> Collection:
    saved = msgspec.json.decode(msgspec.json.encode(fields), type=_SavedCollection)
    collection.refuse_too_many(len(saved.puzzles))
    return Collection(saved.title, tuple(map(_member, saved.puzzles)))


def _member(saved: Raw) -> Member:
    text, fields = bytes(saved).decode(), {}
    if not text.startswith("{"):
        return Damaged(text, f"It is {quoted(text)}, which is not a puzzle.")
    try:
        fields = msgspec.json.decode(saved, type=dict[str, Raw])
        if _kind(fields) != collection.KIND:
            return _document(fields)
        reason = "It is a collection, and collections do not nest."
    except PuzzleError as error:
        reason = str(error)
    except msgspec.DecodeError as error:
        reason = f"{error}."
    return Damaged(text, reason, _simple(fields.get("title"), str) or "")


def _fields(saved: Saved) -> dict[str, object]:
    opening = {"format": FORMAT, "version": VERSION}
    if not isinstance(saved, Collection):
        return {**opening, **msgspec.to_builtins(saved)}
    members = [Raw(each.json) if isinstance(each, Damaged) else each for each in saved.members]
    return {**opening, "kind": collection.KIND, "title": saved.title, "puzzles": members}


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


def _collection_layout(saved: Collection) -> str:
    opening = json.dumps(_fields(Collection(saved.title, ())), ensure_ascii=False, indent=2)
    if not saved.members:
        return opening
    indent = " " * 4
    members = [
        each.json if isinstance(each, Damaged) else _layout(msgspec.to_builtins(each), indent)
        for each in saved.members
    ]
    listed = ",\n".join(indent + each for each in members)
    return opening.removesuffix("]\n}") + f"\n{listed}\n  ]\n}}"


def _layout(value: object, indent: str = "") -> str:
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
