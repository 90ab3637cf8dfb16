"""Taking a part off a board, and putting it down on the same one or another."""

from collections.abc import Callable, Iterable, Mapping
from itertools import filterfalse
from typing import NamedTuple

from msgspec.structs import replace

from solvers import keys
from solvers.board.clues import regions_in
from solvers.board.motion import STILL, Motion, bounds
from solvers.board.selection.annotating import followed, lies_on
from solvers.board.selection.carrying import Carrier
from solvers.board.selection.part import Part
from solvers.core import annotations
from solvers.dominoes import edits, validation
from solvers.dominoes.board import board_of
from solvers.dominoes.cards import Rule
from solvers.dominoes.model import HOLE, DominoDocument, Puzzle, document_of
from solvers.dominoes.pieces import Cell, Edge, Placement, edge
from solvers.rules.cards.base import GroupCard
from solvers.rules.cards.formulas import FormulaCard
from solvers.rules.groups import Groups, region_names

# By a rule's place in the puzzle: the rules that now say the same, or None if none can.
_Restated = dict[int, list[Rule] | None]


class Landed(NamedTuple):
    document: DominoDocument
    places: frozenset[Cell]  # the part's, on that board
    stayed: tuple[str, ...] = ()  # the sentences of the rules that could not be restated
    reworded: tuple[str, ...] = ()  # of those that now read differently to say the same


def alone(part: Part) -> Landed:
    """As a puzzle of its own, with the same set."""
    puzzle = part.document.puzzle
    empty = document_of(Puzzle(board=(HOLE,), set=puzzle.set, use_all=puzzle.use_all))
    return pasted(empty, part, STILL.keeping_corner(part.places, (0, 0)))


def removed(part: Part) -> DominoDocument:
    document, gone = _lifted(part, part.leaves_cells), set(part.rules)
    others = tuple(each for each in document.annotations if not lies_on(each, part))
    document = replace(document, annotations=others)
    rules = (rule for index, rule in enumerate(document.puzzle.rules) if index not in gone)
    return _without_regions(
        edits.revise(document, rules=tuple(rules)), {r.name for r in part.regions}
    )


def pasted(document: DominoDocument, part: Part, motion: Motion) -> Landed:
    """A region gets a new name if its own is taken, and a second objective is switched off."""
    document, motion = _made_room(document, part, motion)
    document = _without_regions(document, _covered(document, part, motion))
    rules = document.puzzle.rules
    used = {region.name for region in document.puzzle.regions}.union(*map(regions_in, rules))
    taken = used | {region.name for region in part.regions}
    free = (name for name in region_names() if name not in taken)
    names = {r.name: next(free) if r.name in used else r.name for r in part.regions}
    document = _put_down(document, part, motion, names)
    carrier, source = Carrier(part, motion, names, board_of(document.puzzle)), part.document
    restated = {index: carrier.carried(source.puzzle.rules[index]) for index in part.rules}
    carried = [rule for each in restated.values() for rule in each or () if rule not in rules]
    roles = {rule.role for rule in rules if rule.on and rule.role}
    new = [replace(rule, on=False) if rule.role in roles else rule for rule in carried]
    document = edits.revise(document, rules=(*rules, *new))
    own = (each for each in source.annotations if lies_on(each, part))
    added = (followed(each, part, motion, document.puzzle) for each in own)
    every = (*document.annotations, *(each for each in added if each not in document.annotations))
    return _landed(replace(document, annotations=every), part, motion, restated)


def moved(part: Part, motion: Motion) -> Landed:
    """Its regions and rules keep their names and their order. A whole board can only turn."""
    if part.is_whole:
        motion = motion.keeping_corner(part.places, (0, 0))
    if motion == STILL:
        return Landed(part.document, part.places)
    original, leaves_cells = part.document, part.leaves_cells
    if part.is_whole:
        box = bounds(motion.of(part.places))
        bare = (HOLE * (box.right + 1),) * (box.bottom + 1)
        document = edits.revise(_lifted(part, leaves_cells), board=bare)
    else:
        part, motion = _on_a_roomy_board(part, motion)
        document = _lifted(part, leaves_cells)
    apart = part.is_whole or (
        not leaves_cells and part.is_island(part.cells) and part.is_island(motion.of(part.cells))
    )
    covered = _covered(document, part, motion)
    names = {region.name: region.name for region in part.regions}
    document = _put_down(document, part, motion, names)
    restated = _restated(Carrier(part, motion, names, board_of(document.puzzle), apart))
    old = enumerate(part.document.puzzle.rules)
    rules = tuple(rule for index, was in old for rule in restated.get(index) or [was])
    document = _without_regions(edits.revise(document, rules=rules), covered)
    every = (followed(each, part, motion, document.puzzle) for each in part.document.annotations)
    document = replace(document, annotations=tuple(every))
    if apart:
        document = keys.carried_along(original, document)
    return _landed(document, part, motion, restated)


def _restated(carrier: Carrier) -> _Restated:
    """Every rule of the board that the part moves on, but for those that were not ready."""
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


def _landed(document: DominoDocument, part: Part, motion: Motion, restated: _Restated) -> Landed:
    validation.validate(document)
    annotations.validate(document.annotations)
    old, sentences = part.document.puzzle.rules, part.board.rules.sentences
    turned = not motion.is_shift

    def is_reworded(was: Rule, now: list[Rule]) -> bool:
        if isinstance(now[0], FormulaCard):
            return not isinstance(was, FormulaCard) or (turned and now != [was])
        return turned and bool(was.own_words) and now != [was]

    board = board_of(document.puzzle)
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


def _lifted(part: Part, leaves_cells: bool) -> DominoDocument:
    """Without what lies on the part. Its regions are only emptied, and its rules stay."""
    document = _bared(part.document, part.places, part.places.issuperset)
    emptied = {region.name for region in (document.puzzle if part.is_whole else part).regions}
    regions = (replace(r, cells=()) if r.name in emptied else r for r in document.puzzle.regions)
    document = edits.revise(document, regions=tuple(regions))
    return edits.paint_cells(document, part.places, leaves_cells or part.is_whole)


def _bared(
    document: DominoDocument, places: frozenset[Cell], in_the_way: Callable[[Edge], bool]
) -> DominoDocument:
    """A wall at the border of the places is never in the way."""
    document = edits.set_givens(document, dict.fromkeys(places))
    puzzle = document.puzzle
    marks = replace(
        document.marks, not_here=tuple(filterfalse(places.issuperset, document.marks.not_here))
    )
    loose = tuple(each for each in document.arrangement if not in_the_way(each.cells))
    return edits.revise(
        replace(document, marks=marks, arrangement=loose),
        walls=tuple(filterfalse(places.issuperset, puzzle.walls)),
        joins=tuple(filterfalse(in_the_way, puzzle.joins)),
        pins=tuple(each for each in puzzle.pins if not in_the_way(each.cells)),
    )


def _made_room(
    document: DominoDocument, part: Part, motion: Motion
) -> tuple[DominoDocument, Motion]:
    """The board grows by holes as far as the part reaches."""
    puzzle, box = document.puzzle, bounds(motion.of(part.places))
    top, left = max(0, -box.top), max(0, -box.left)
    size = max(puzzle.rows, box.bottom + 1) + top, max(puzzle.columns, box.right + 1) + left
    if size != (puzzle.rows, puzzle.columns):
        document = edits.resize(document, *size, top, left, HOLE)
    return document, motion.then(Motion(shift=(top, left)))


def _covered(document: DominoDocument, part: Part, motion: Motion) -> set[str]:
    return {region.name for region in Part(document, motion.of(part.places)).regions}


def _without_regions(document: DominoDocument, names: set[str]) -> DominoDocument:
    """With the rules that are about nothing else."""
    puzzle, marks = document.puzzle, document.marks

    def goes(rule: Rule) -> bool:
        own = isinstance(rule, GroupCard) and rule.groups == Groups(regions=rule.groups.regions)
        return own and bool(regions_in(rule)) and regions_in(rule) <= names

    hidden = tuple(name for name in marks.hidden_regions if name not in names)
    return edits.revise(
        replace(document, marks=replace(marks, hidden_regions=hidden)),
        regions=tuple(region for region in puzzle.regions if region.name not in names),
        rules=tuple(filterfalse(goes, puzzle.rules)),
    )


def _put_down(
    document: DominoDocument, part: Part, motion: Motion, names: Mapping[str, str]
) -> DominoDocument:
    """All but its rules and annotations."""
    source, places = part.document, motion.of(part.places)

    def edges(old: Iterable[Edge], new: Iterable[Edge]) -> tuple[Edge, ...]:
        inside = filter(part.places.issuperset, new)
        return tuple(sorted([*old, *(edge(motion(one), motion(other)) for one, other in inside)]))

    def dominoes(laid: Iterable[Placement]) -> tuple[Placement, ...]:
        inside = (each for each in laid if part.places.issuperset(each.cells))
        return tuple(Placement(p.pips, (motion(p.cells[0]), motion(p.cells[1]))) for p in inside)

    document = _bared(document, places, lambda at: not places.isdisjoint(at))
    document = edits.paint_cells(document, motion.of(part.cells), True)
    document = edits.paint_cells(document, motion.of(part.places - part.cells), False)
    document = edits.set_givens(document, {motion(c): source.puzzle.given(c) for c in part.cells})
    puzzle, marks = document.puzzle, document.marks
    regions = {region.name: region for region in puzzle.regions}
    for region in part.regions:
        cells = [motion(cell) for cell in region.cells if cell in part.places]
        ordered = tuple(sorted(cells) if region.shape == "area" else cells)
        regions[names[region.name]] = replace(region, name=names[region.name], cells=ordered)
    hidden = {*marks.hidden_regions, *(names[n] for n in source.marks.hidden_regions if n in names)}
    marks = replace(
        marks,
        not_here=edges(marks.not_here, source.marks.not_here),
        hidden_regions=tuple(sorted(hidden)),
    )
    return edits.revise(
        replace(
            document, marks=marks, arrangement=document.arrangement + dominoes(source.arrangement)
        ),
        walls=edges(puzzle.walls, source.puzzle.walls),
        joins=edges(puzzle.joins, source.puzzle.joins),
        pins=puzzle.pins + dominoes(source.puzzle.pins),
        regions=tuple(regions.values()),
    )
