"""Reads and writes the JSON in which the New York Times publishes its game Pips."""

import json
import re
from collections.abc import Callable
from typing import Annotated

import msgspec
from msgspec.structs import replace

from solvers.board.model import Region
from solvers.board.validation import validate_size
from solvers.core.cases import Case
from solvers.core.errors import PuzzleError
from solvers.core.text import Claim, Text, headed, savable
from solvers.core.words import counted, listed, quoted
from solvers.dominoes.board import board_of
from solvers.dominoes.cards import Rule
from solvers.dominoes.model import DominoDocument, Puzzle, board_with, document_of
from solvers.dominoes.pieces import ListedSet
from solvers.dominoes.region_puzzles.clues import ANY, RegionClue, clues_of
from solvers.rules.cards.comparisons import Comparison
from solvers.rules.cards.conditions import Condition
from solvers.rules.groups import MAX_REGIONS, Cell, Groups, region_names

LEVELS = ("easy", "medium", "hard")

_KEY = re.compile(r"""["“”'](dominoes|regions|indices)["“”']\s*:""")
_Index = Annotated[int, msgspec.Meta(ge=0)]

_RULES: dict[str, Callable[[Groups, tuple[int, ...]], Rule] | None] = {
    "sum": lambda groups, target: Condition(groups, "sum", "equal", target),
    "less": lambda groups, target: Condition(groups, "sum", "less", target),
    "greater": lambda groups, target: Condition(groups, "sum", "greater", target),
    "equals": lambda groups, _: Comparison(groups, "pips", "equal"),
    "unequal": lambda groups, _: Comparison(groups, "pips", "different"),
    "empty": None,
}


class _Region(msgspec.Struct):
    indices: list[tuple[_Index, _Index]]
    type: str
    target: int | None = None


class _Level(msgspec.Struct):
    dominoes: list[tuple[int, int]] | None
    regions: Annotated[list[_Region], msgspec.Meta(max_length=MAX_REGIONS)] | None = None
    constructors: str | None = None


def claim(text: Text) -> Claim:
    return Claim.CERTAIN if _KEY.search(text.content) else Claim.NONE


def read(text: Text) -> list[Case]:
    return [Case(each, _described(each.puzzle)) for each in _documents(text)]


def write(puzzle: Puzzle) -> str:
    """A generated puzzle as one level, on one line and without its solution."""
    board = board_of(puzzle)
    clues = clues_of(board) or []
    regions = [{"indices": clue.cells, **_kind(clue)} for clue in clues]
    free = board.site_set.difference(*(clue.cells for clue in clues))
    regions += [{"indices": [cell], "type": "empty"} for cell in sorted(free)]
    return msgspec.json.encode({"dominoes": puzzle.set.pieces, "regions": regions}).decode()


def _kind(clue: RegionClue) -> dict[str, object]:
    if clue.kind != "sum":
        return {"type": "equals" if clue.kind == "equal" else "unequal"}
    if clue.low == clue.high:
        return {"type": "sum", "target": clue.low}
    if clue.high == ANY:
        return {"type": "greater", "target": clue.low - 1}
    assert clue.low == 0, "Pips has no clue with two bounds"
    return {"type": "less", "target": clue.high + 1}


def _described(puzzle: Puzzle) -> str:
    dominoes = counted(len(puzzle.set.pieces), "domino", "dominoes")
    return f"a Pips puzzle of {dominoes} and {counted(len(puzzle.rules), 'rule')}"


def _documents(text: Text) -> list[DominoDocument]:
    """A day's easy, medium and hard puzzles; or one puzzle; or a list or run of either."""
    heading, data = text.split(lambda line: bool(re.match(r"\s*(\{|\[\s*(\{|$))", line)))
    if not data:
        raise PuzzleError("This looks like a Pips file, but no line begins with “{”.")
    skipped = data[0].number - 1
    source = "\n" * skipped + text.content.split("\n", skipped)[-1]
    documents = [document for day in _days(source) for document in _read_day(day)]
    if not documents:
        raise PuzzleError("This Pips file holds no puzzle: no level has any dominoes.")
    if len(documents) == 1:
        return [headed(documents[0], heading)]
    return [
        replace(titled, title=f"{titled.title}: {each.title}")
        if (titled := headed(each, heading)) is not each
        else each
        for each in documents
    ]


def _days(source: str) -> list[object]:
    days: list[object] = []
    decoder, space, at = json.JSONDecoder(), re.compile(r"\s*"), 0
    try:
        while (match := space.match(source, at)) and match.end() < len(source):
            value, at = decoder.raw_decode(source, match.end())
            days += value if isinstance(value, list) else [value]
    except json.JSONDecodeError as error:
        cause = error.msg.lower().removesuffix(" at").removesuffix(" starting")
        raise PuzzleError(
            f"The Pips file is damaged at line {error.lineno}, column {error.colno}: {cause}."
        ) from None
    except ValueError:
        raise PuzzleError("The Pips file holds a number that is far too long.") from None
    return days


def _read_day(day: object) -> list[DominoDocument]:
    if not isinstance(day, dict):
        raise PuzzleError(f"A Pips file holds puzzles in braces, not {quoted(json.dumps(day))}.")
    levels = {name: day[name] for name in LEVELS if day.get(name) is not None}
    if not levels and not {"dominoes", "regions"} & day.keys():
        raise PuzzleError(f"The Pips file has no level named {listed(LEVELS, 'or')}.")
    if not levels and "regions" not in day:
        raise PuzzleError(
            "This has “dominoes” but no “regions”, so it is not Pips as the New York Times "
            "publishes it. Other programs' own formats are not read."
        )
    date = day.get("printDate")
    documents = []
    for name, fields in (levels or {"": day}).items():
        which = f"the {name} puzzle" if name else "the puzzle"
        try:
            level = msgspec.convert(fields, _Level, strict=False)
        except (msgspec.ValidationError, UnicodeError) as error:
            raise PuzzleError(f"In the Pips file, {which} is damaged: {error}.") from None
        if level.dominoes is not None:
            title = ", ".join(
                filter(None, [f"Pips {date}" if isinstance(date, str) else "Pips", name])
            )
            # Generated puzzles are in this format too, and have neither author nor date.
            paper = "The New York Times" if level.constructors or date else ""
            credit = ", ".join(filter(None, [level.constructors, paper]))
            document = document_of(_puzzle(level, which), savable(title))
            documents.append(replace(document, credit=savable(credit)))
    return documents


def _puzzle(level: _Level, which: str) -> Puzzle:
    cells: set[Cell] = set()
    regions: list[Region] = []
    rules: list[Rule] = []
    names = iter(region_names())
    for number, region in enumerate(level.regions or (), 1):
        where = f"Region {number} of {which}"
        kind = region.type.strip().lower()
        if kind not in _RULES:
            raise PuzzleError(
                f"{where} has the type {quoted(region.type)}: expected {listed(_RULES, 'or')}."
            )
        cells.update(region.indices)
        if make := _RULES[kind]:
            name = next(names)
            rule = make(Groups(regions=(name,)), () if region.target is None else (region.target,))
            if isinstance(rule, Condition) and not rule.target:
                raise PuzzleError(f"{where} has the type {quoted(kind)} but no target.")
            regions.append(Region(name, tuple(sorted(set(region.indices)))))
            rules.append(rule)
    if not cells:
        raise PuzzleError(f"In the Pips file, {which} has no regions, and so no board.")
    validate_size(*(max(axis) + 1 for axis in zip(*cells, strict=True)))
    return Puzzle(
        board=board_with(cells),
        set=ListedSet(tuple(level.dominoes or ())),
        regions=tuple(regions),
        rules=tuple(rules),
    )
