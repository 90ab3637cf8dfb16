"""Taking a part off a board, and putting it down on the same one or another."""

from collections.abc import Mapping
from itertools import filterfalse
from typing import NamedTuple

from msgspec.structs import replace

from solvers import keys
from solvers.board import edits
from solvers.board.board import Board
from solvers.board.family import board_in, flat_family
from solvers.board.geometry import bounds
from solvers.board.model import CELL, HOLE, FlatDocument
from solvers.board.motion import STILL, Motion
from solvers.board.resizing import resize
from solvers.board.selection.annotating import followed, lies_on
from solvers.board.selection.carrying import Carrier
from solvers.board.selection.gist import Requirements
from solvers.board.selection.part import Part
from solvers.core import annotations
from solvers.core.document import Document
from solvers.rules.cards.base import Card, GroupCard
from solvers.rules.cards.formulas import FormulaCard
from solvers.rules.edits import revise
from solvers.rules.groups import Cell, Groups, region_names
from solvers.rules.in_force import regions_in

# This maps a rule's index in the puzzle to the rules that now say the same, or to None if none can.
_Restated = dict[int, list[Card] | None]


class Landed(NamedTuple):
    document: FlatDocument
    places: frozenset[Cell]  # where the part now lies
    stayed: tuple[str, ...] = ()  # the sentences of the rules that could not be restated
    reworded: tuple[str, ...] = ()  # the sentences of the rules that needed new words
    drift: Cell = (0, 0)  # the rows and columns that the board gained above and on the left


def alone(part: Part) -> Landed:
    """The part as a puzzle of its own, with the same pieces in the tray."""
    source = edits.emptied(part.document, (HOLE,))
    empty: FlatDocument = Document(
        kind=source.kind,
        puzzle=replace(source.puzzle, regions=(), rules=(), up_to_symmetry=False),
        marks=replace(source.marks, hidden_regions=()),
        # A picture that is kept a surprise stays one in the copy.
        figure=source.figure if source.hides_goal else None,
    )
    return pasted(empty, part, STILL.keeping_corner(part.places, (0, 0)))


def removed(part: Part) -> FlatDocument:
    document, gone = _lifted(part, part.leaves_cells), set(part.rules)
    others = tuple(each for each in document.annotations if not lies_on(each, part))
    document = replace(document, annotations=others)
    rules = (rule for index, rule in enumerate(document.puzzle.rules) if index not in gone)
    names = {region.name for region in part.regions}
    return edits.settled(_without_regions(revise(document, rules=tuple(rules)), names))


def pasted(document: FlatDocument, part: Part, motion: Motion) -> Landed:
    """Puts down a copy of the part. Names in use are changed, and a second objective is off."""
    drift = _overhang(part, motion)
    document, motion = _made_room(document, part, motion)
    document = _without_regions(document, _covered(document, part, motion))
    rules = document.puzzle.rules
    used = {region.name for region in document.puzzle.regions}.union(*map(regions_in, rules))
    taken = used | {region.name for region in part.regions}
    free = (name for name in region_names() if name not in taken)
    names = {r.name: next(free) if r.name in used else r.name for r in part.regions}
    document = _put_down(document, part, motion, names)
    carrier, source = Carrier(part, motion, names, board_in(document)), part.document
    restated = {index: carrier.carried(source.puzzle.rules[index]) for index in part.rules}
    carried = [rule for each in restated.values() for rule in each or () if rule not in rules]
    carried = _not_implied(carried, board_in(document))
    roles = {rule.role for rule in rules if rule.on and rule.role}
    new = [replace(rule, on=False) if rule.role in roles else rule for rule in carried]
    document = revise(document, rules=(*rules, *new))
    own = (each for each in source.annotations if lies_on(each, part))
    added = (followed(each, part, motion, document.puzzle) for each in own)
    every = (*document.annotations, *(each for each in added if each not in document.annotations))
    landed = _landed(replace(document, annotations=every), part, motion, restated)
    return landed._replace(drift=drift)


def moved(part: Part, motion: Motion) -> Landed:
    """Moves the part on its own board, keeping names and order. A whole board can only turn."""
    if part.is_whole:
        motion = motion.keeping_corner(part.places, (0, 0))
    if motion == STILL:
        return Landed(part.document, part.places)
    original, leaves_cells, drift = part.document, part.leaves_cells, _overhang(part, motion)
    if part.is_whole:
        box = bounds(motion.of(part.places))
        bare = (HOLE * (box.right + 1),) * (box.bottom + 1)
        document = edits.emptied(_lifted(part, leaves_cells), bare)
    else:
        part, motion = _on_a_roomy_board(part, motion)
        document = _lifted(part, leaves_cells)
    apart = part.is_whole or (
        not leaves_cells and part.is_island(part.cells) and part.is_island(motion.of(part.cells))
    )
    covered = _covered(document, part, motion)
    names = {region.name: region.name for region in part.regions}
    document = _put_down(document, part, motion, names)
    restated = _restated(Carrier(part, motion, names, board_in(document), apart))
    old = enumerate(part.document.puzzle.rules)
    rules = tuple(rule for index, was in old for rule in restated.get(index) or [was])
    document = _without_regions(revise(document, rules=rules), covered)
    every = (followed(each, part, motion, document.puzzle) for each in part.document.annotations)
    document = replace(document, annotations=tuple(every))
    with_tray = flat_family(document).turned(document, motion)
    landed = _landed(with_tray if part.is_whole else document, part, motion, restated)
    landed = landed._replace(drift=drift)
    if part.is_whole or (apart and with_tray == document):  # The solution has moved with the part.
        return landed._replace(document=keys.carried_along(original, landed.document))
    return landed


def _not_implied(rules: list[Card], board: Board) -> list[Card]:
    """The rules, less those that say only what the board's own rules already require."""
    if not rules:
        return rules
    known = Requirements(board.rules.truths.values())

    def is_implied(rule: Card) -> bool:
        plain = rule.on and not rule.role and not rule.fault(board)
        return plain and known.imply(rule.lower(board))

    return list(filterfalse(is_implied, rules))


def _restated(carrier: Carrier) -> _Restated:
    """Restates every rule of the board that the part moves on, unless it has a fault."""
    part, restated = carrier.part, _Restated()
    own, too_many = set(part.rules), part.board.rules.too_many
    for index, rule in enumerate(part.document.puzzle.rules):
        if index in own:
            restated[index] = carrier.carried(rule)
        elif not (too_many[index] or rule.fault(part.board)):
            restated[index] = carrier.kept(rule)
        elif part.is_whole:
            restated[index] = None
    return restated


def _landed(document: FlatDocument, part: Part, motion: Motion, restated: _Restated) -> Landed:
    document = edits.settled(document)
    flat_family(document).validate(document)
    annotations.validate(document.annotations)
    old, sentences = part.document.puzzle.rules, part.board.rules.sentences
    turned = not motion.is_shift

    def is_reworded(was: Card, now: list[Card]) -> bool:
        if isinstance(now[0], FormulaCard):
            return not isinstance(was, FormulaCard) or (turned and now != [was])
        return turned and bool(was.own_words) and now != [was]

    board = board_in(document)
    reworded = (now[-1] for i, now in restated.items() if now and is_reworded(old[i], now))
    return Landed(
        document,
        motion.of(part.places),
        tuple(sentences[index] for index, now in restated.items() if now is None),
        tuple(card.own_words or card.sentence(board) for card in reworded),
    )


def _on_a_roomy_board(part: Part, motion: Motion) -> tuple[Part, Motion]:
    """The same part and motion, once the board has grown as far as the part will reach."""
    document, landing = _made_room(part.document, part, motion)
    down, across = (new - old for new, old in zip(landing.shift, motion.shift, strict=True))
    places = Motion(shift=(down, across)).of(part.places)
    return Part(document, places), Motion(shift=(-down, -across)).then(landing)


def _overhang(part: Part, motion: Motion) -> Cell:
    """How far the part will reach above the board, and to its left."""
    box = bounds(motion.of(part.places))
    return max(0, -box.top), max(0, -box.left)


def _made_room(document: FlatDocument, part: Part, motion: Motion) -> tuple[FlatDocument, Motion]:
    """Grows the board by holes as far as the part reaches, and shifts the motion to match."""
    puzzle, box = document.puzzle, bounds(motion.of(part.places))
    top, left = _overhang(part, motion)
    size = max(puzzle.rows, box.bottom + 1) + top, max(puzzle.columns, box.right + 1) + left
    if size != (puzzle.rows, puzzle.columns):
        document = resize(document, *size, top, left, HOLE)
    return document, motion.then(Motion(shift=(top, left)))


def _covered(document: FlatDocument, part: Part, motion: Motion) -> set[str]:
    return {region.name for region in Part(document, motion.of(part.places)).regions}


def _without_regions(document: FlatDocument, names: set[str]) -> FlatDocument:
    """Removes these regions, and the rules that are about nothing else."""
    puzzle, marks = document.puzzle, document.marks

    def goes(rule: Card) -> bool:
        own = isinstance(rule, GroupCard) and rule.groups == Groups(regions=rule.groups.regions)
        return own and bool(regions_in(rule)) and regions_in(rule) <= names

    hidden = tuple(name for name in marks.hidden_regions if name not in names)
    return revise(
        replace(document, marks=replace(marks, hidden_regions=hidden)),
        regions=tuple(region for region in puzzle.regions if region.name not in names),
        rules=tuple(filterfalse(goes, puzzle.rules)),
    )


def _lifted(part: Part, leaves_cells: bool) -> FlatDocument:
    """The board without what lies on the part. Its regions are only emptied, and its rules stay."""
    document = edits.cleared(part.document, part.places, part.places.issuperset)
    emptied = {region.name for region in (document.puzzle if part.is_whole else part).regions}
    regions = (replace(r, cells=()) if r.name in emptied else r for r in document.puzzle.regions)
    left = CELL if leaves_cells or part.is_whole else HOLE
    return edits.with_signs(
        revise(document, regions=tuple(regions)), dict.fromkeys(part.places, left)
    )


def _put_down(
    document: FlatDocument, part: Part, motion: Motion, names: Mapping[str, str]
) -> FlatDocument:
    """Lays down all of the part but its rules and annotations."""
    source, move = part.document, {place: motion(place) for place in part.places}
    document = edits.put_down(edits.cleared(document, frozenset(move.values())), source, move)
    regions = {region.name: region for region in document.puzzle.regions}
    for region in part.regions:
        cells = [move[cell] for cell in region.cells if cell in move]
        ordered = tuple(sorted(cells) if region.shape == "area" else cells)
        regions[names[region.name]] = replace(region, name=names[region.name], cells=ordered)
    hidden = {names[name] for name in source.marks.hidden_regions if name in names}
    hidden.update(document.marks.hidden_regions)
    marks = replace(document.marks, hidden_regions=tuple(sorted(hidden)))
    return revise(replace(document, marks=marks), regions=tuple(regions.values()))
