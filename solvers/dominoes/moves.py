"""Moving dominoes and making pencil marks. An illegal move raises `PuzzleError` saying why.

A move may break a rule or repeat a domino, which the checker then marks. It may not overlap,
leave the board, cross a wall, split a join or cover a given pip with another.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from msgspec.structs import replace

from solvers.board.geometry import Edge
from solvers.core.checks import Verdict
from solvers.core.errors import PuzzleError
from solvers.dominoes.board import board_of
from solvers.dominoes.edits import require_edge
from solvers.dominoes.judging import DominoJudge
from solvers.dominoes.layout import IndexedLayout, layout_of
from solvers.dominoes.model import DominoDocument
from solvers.dominoes.number_grids.grid import slots_around
from solvers.dominoes.pieces import Domino, Placement, domino_name
from solvers.dominoes.validation import validate_pip
from solvers.rules.edits import revise
from solvers.rules.expressions import AllOf, sites_in
from solvers.rules.groups import Cell, cell_name

_MOST_JUDGED = 6000  # cells of the rules that the places touch


def placement_at(document: DominoDocument, cell: Cell) -> Placement | None:
    """The pinned or loose domino on a cell."""
    return layout_of(document.puzzle, document.arrangement).owner.get(cell)


def places_for(document: DominoDocument, piece: Domino) -> tuple[Placement, ...]:
    """Where a domino fits now: on free cells, obeying givens, walls, joins and “not here” marks."""
    layout = layout_of(document.puzzle, document.arrangement)
    givens, marked = layout.board.givens, set(document.marks.not_here)
    join_of = {cell: at for at in document.puzzle.joins for cell in at}
    return tuple(
        Placement(pips, at)
        for pips in dict.fromkeys([piece, piece[::-1]])
        for at in layout.board.edges
        if givens.get(at[0], pips[0]) == pips[0]
        and givens.get(at[1], pips[1]) == pips[1]
        and at not in marked
        and all(cell not in layout.shown and join_of.get(cell, at) == at for cell in at)
    )


def within_rules(document: DominoDocument, places: Sequence[Placement]) -> list[Placement] | None:
    """The places that break no further rule; None if that is too much to judge in one frame."""
    layout = layout_of(document.puzzle, document.arrangement)
    board, rules = layout.board, layout.board.rules
    if not rules.active:
        return list(places)
    if len(places) + sum(card.weight(board) for card in rules.active.values()) > _MOST_JUDGED // 4:
        return None
    now = DominoJudge(layout).evaluation
    parts = (p for t in rules.truths.values() for p in (t.truths if isinstance(t, AllOf) else (t,)))
    unbroken = [(p, {*sites_in([p])}) for p in parts if now.verdict(p) is not Verdict.BROKEN]
    # A rule that names no cell is about the dominoes themselves.
    concerned = {
        at: [(part, sites) for part, sites in unbroken if not sites or sites.intersection(at)]
        for at in {each.cells for each in places}
    }
    if sum(len(sites) + 1 for each in places for _, sites in concerned[each.cells]) > _MOST_JUDGED:
        return None

    def keeps_them(placement: Placement) -> bool:
        then = DominoJudge(
            IndexedLayout(board, (*layout.arrangement, placement), layout)
        ).evaluation
        return all(then.verdict(p) is not Verdict.BROKEN for p, _ in concerned[placement.cells])

    return list(filter(keeps_them, places))


def obstacle(
    document: DominoDocument, placement: Placement, lifted: Placement | None = None
) -> str | None:
    """Why `placement` cannot be laid once `lifted` is off the board; None if it can."""
    puzzle = document.puzzle
    try:
        at = require_edge(puzzle, placement.cells)
    except PuzzleError as error:
        return str(error)
    for cell, pip in zip(at, placement.pips, strict=True):
        other = placement_at(document, cell)
        if other is not None and other != lifted:
            return f"{domino_name(other.domino)} already covers {cell_name(cell)}."
        if puzzle.given(cell) not in (None, pip):
            return f"The pip at {cell_name(cell)} must be {puzzle.given(cell)}, not {pip}."
    if at in board_of(puzzle).walls:
        return "A domino cannot cross a wall."
    for join in puzzle.joins:
        if join != at and (join[0] in at or join[1] in at):
            return f"That would split the join at {cell_name(join[0])}."
    return None


def lay(
    document: DominoDocument, placement: Placement, lifted: Placement | None = None
) -> DominoDocument:
    """Lay a domino from the tray, or move `lifted` there. A pinned domino stays pinned."""
    for pip in placement.pips:
        validate_pip(pip, "that domino")
    if reason := obstacle(document, placement, lifted):
        raise PuzzleError(reason)
    if placement == lifted:
        return document
    pins = document.puzzle.pins
    if lifted in pins:
        return revise(document, pins=tuple(placement if pin == lifted else pin for pin in pins))
    others = (each for each in document.arrangement if each != lifted)
    return replace(document, arrangement=(*others, placement))


def lay_between(document: DominoDocument, one: Cell, other: Cell) -> DominoDocument:
    """On a number grid: lay the domino that two cells show, in place of loose ones in the way."""
    at = require_edge(document.puzzle, (one, other))
    first, second = map(document.puzzle.given, at)
    if first is None or second is None:
        raise PuzzleError("Both cells need a given pip; otherwise drag a domino from the tray.")
    others = tuple(each for each in document.arrangement if set(at).isdisjoint(each.cells))
    document = lay(replace(document, arrangement=others), Placement((first, second), at))
    return toggle_not_here(document, at) if at in document.marks.not_here else document


def lift(document: DominoDocument, placement: Placement) -> DominoDocument:
    """Put a loose or pinned domino back in the tray."""
    if placement in document.puzzle.pins:
        return revise(document, pins=tuple(p for p in document.puzzle.pins if p != placement))
    return replace(document, arrangement=tuple(p for p in document.arrangement if p != placement))


def flipped(placement: Placement) -> Placement:
    return Placement(placement.pips[::-1], placement.cells)


def drop(document: DominoDocument, wanted: Placement, lifted: Placement | None) -> DominoDocument:
    """Lay a domino from the hand. One that lay exactly there goes where this one came from."""
    other = placement_at(document, wanted.cells[0])
    if other is None or other == lifted or other.cells != wanted.cells:
        return _lay_either_way(document, wanted, lifted)
    if other in document.puzzle.pins:
        raise PuzzleError(f"{domino_name(other.domino)} is pinned there.")
    document = _lay_either_way(lift(document, other), wanted, lifted)
    if lifted is None:
        return document
    return _lay_either_way(document, Placement(other.pips, lifted.cells), None)


def pin(document: DominoDocument, placement: Placement) -> DominoDocument:
    if placement not in document.arrangement:
        return document
    return revise(lift(document, placement), pins=(*document.puzzle.pins, placement))


def unpin(document: DominoDocument, placement: Placement) -> DominoDocument:
    if placement not in document.puzzle.pins:
        return document
    return replace(lift(document, placement), arrangement=(*document.arrangement, placement))


def toggle_not_here(document: DominoDocument, at: Edge) -> DominoDocument:
    edges = set(document.marks.not_here) ^ {require_edge(document.puzzle, at)}
    return replace(document, marks=replace(document.marks, not_here=tuple(sorted(edges))))


def only_partner(document: DominoDocument, cell: Cell) -> Cell | None:
    """The one neighbour that borders, walls, marks and dominoes leave an empty cell, or None."""
    puzzle = document.puzzle
    covered, walls = layout_of(puzzle, document.arrangement).shown, board_of(puzzle).walls
    partners = [
        side[side[0] == cell]
        for side in slots_around(cell)
        if all(puzzle.has(each) and each not in covered for each in side)
        and side not in walls
        and side not in document.marks.not_here
    ]
    return partners[0] if len(partners) == 1 else None


def lay_forced(document: DominoDocument, around: Iterable[Cell]) -> DominoDocument:
    """On a number grid: covers these cells, and their neighbours, where marks leave one side.

    A cell with no mark is left alone, or an easy grid would solve itself. So is one whose
    domino is used.
    """
    marked = {cell for at in document.marks.not_here for cell in at}
    waiting = list(around)
    while waiting:
        for cell in sorted({c for side in slots_around(waiting.pop()) for c in side} & marked):
            if other := only_partner(document, cell):
                with suppress(PuzzleError):
                    laid = lay_between(document, cell, other)
                    if not layout_of(laid.puzzle, laid.arrangement).surplus:
                        document = laid
                        waiting += [cell, other]
    return document


def clear_not_here(document: DominoDocument) -> DominoDocument:
    return replace(document, marks=replace(document.marks, not_here=()))


def set_numerals(document: DominoDocument, numerals: bool) -> DominoDocument:
    return replace(document, marks=replace(document.marks, numerals=numerals))


def _lay_either_way(
    document: DominoDocument, placement: Placement, lifted: Placement | None
) -> DominoDocument:
    """Lays a domino, turned end for end if the given pips allow only that."""
    turned = flipped(placement)
    if (
        turned != lifted
        and obstacle(document, placement, lifted)
        and not obstacle(document, turned, lifted)
    ):
        placement = turned
    return lay(document, placement, lifted)
