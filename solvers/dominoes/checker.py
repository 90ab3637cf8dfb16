"""Judges a full or partial board. It shares no code with any search."""

from collections import Counter
from collections.abc import Iterable

from solvers.board.geometry import Edge, touching
from solvers.core.checks import Check, Verdict, obvious, verdict_of
from solvers.core.words import counted, few
from solvers.dominoes.judging import judge_of
from solvers.dominoes.layout import IndexedLayout, layout_of
from solvers.dominoes.model import Arrangement, Puzzle
from solvers.dominoes.pieces import domino_name
from solvers.rules.groups import Cell, cell_name


def check(puzzle: Puzzle, arrangement: Arrangement) -> tuple[Check, ...]:
    """Checks the set; then the givens, walls, joins and pins if there are any; then each rule."""
    layout = layout_of(puzzle, arrangement)
    checks = [_set(layout)]
    if layout.board.givens:
        checks.append(obvious(_givens(layout)))
    if puzzle.walls:
        checks.append(_walls(layout))
    if puzzle.joins:
        checks.append(_joins(layout))
    if puzzle.pins:
        checks.append(obvious(_pins(puzzle)))
    return (*checks, *judge_of(layout).checks())


def _set(layout: IndexedLayout) -> Check:
    board, puzzle = layout.board, layout.board.puzzle
    if puzzle.use_all:
        sentence = f"Use the whole {puzzle.set.name}"
    else:
        how = "Lay dominoes" if puzzle.may_be_empty else "Cover the board"
        sentence = f"{how} from the {puzzle.set.name}, each domino at most once"
    if puzzle.may_be_empty:
        sentence += "; cells may stay empty"
    if astray := _astray(layout):
        detail = f"The domino at {cell_name(astray[0])} does not lie on two free cells"
        return Check(sentence, Verdict.BROKEN, detail, board.cells, astray)
    if layout.surplus:
        surplus = sorted(layout.surplus, reverse=True)
        foreign = [piece for piece in surplus if piece not in board.stock]
        names = few([domino_name(piece) for piece in foreign or surplus])
        detail = f"Not in the set: {names}" if foreign else f"Used too often: {names}"
        culprits = _cells(each.cells for each in layout.placed if each.domino in layout.surplus)
        return Check(sentence, Verdict.BROKEN, detail, board.cells, culprits)
    if puzzle.may_be_empty:
        waiting = puzzle.use_all and len(layout.placed) < board.set_size
        detail = f"{len(layout.placed):,} of {board.set_size:,} placed"
        verdict = verdict_of(waiting and not layout.has_room, not waiting)
        return Check(sentence, verdict, detail, board.cells)
    wanted = board.set_size if puzzle.use_all else len(board.cells) // 2
    detail = f"{len(layout.placed):,} of {wanted:,} placed"
    if 2 * wanted != len(board.cells):
        detail += f", but the board has {counted(len(board.cells), 'cell')}"
    if not layout.full:
        return Check(sentence, Verdict.OPEN, detail, board.cells)
    verdict = Verdict.HOLDS if len(layout.placed) == wanted else Verdict.BROKEN
    return Check(sentence, verdict, detail, board.cells)


def _astray(layout: IndexedLayout) -> tuple[Cell, ...]:
    """The cells of dominoes not on two free cells. No edit leaves one; a faulty solver could."""
    if layout.on_free_cells:
        return ()
    cover = Counter(cell for at in layout.edges for cell in at)
    return _cells(
        at
        for at in layout.edges
        if not touching(*at) or any(cover[c] > 1 or c not in layout.board.site_set for c in at)
    )


def _givens(layout: IndexedLayout) -> Check:
    sentence, cells = "The dominoes show the given pips", layout.board.given_cells
    givens, shown = layout.board.givens, layout.shown
    if not layout.shows_givens and layout.on_free_cells:
        laid = (half for each in layout.placed for half in zip(each.cells, each.pips, strict=True))
        wrong = tuple(cell for cell, pip in laid if givens.get(cell, pip) != pip)
        detail = f"{shown[wrong[0]]} covers the {givens[wrong[0]]} at {cell_name(wrong[0])}"
        return Check(sentence, Verdict.BROKEN, detail, cells, wrong)
    all_given = len(givens) == len(layout.board.cells)
    covered = len(shown) if all_given else len(givens.keys() & shown.keys())
    verdict = Verdict.HOLDS if covered >= len(givens) else Verdict.OPEN
    return Check(sentence, verdict, f"{covered:,} of {len(givens):,} covered", cells)


def _walls(layout: IndexedLayout) -> Check:
    sentence, walls = "No domino crosses a wall", layout.board.puzzle.walls
    if crossed := sorted(layout.board.walls.intersection(layout.edges)):
        detail = f"One does at {cell_name(crossed[0][0])}"
        return Check(sentence, Verdict.BROKEN, detail, _cells(walls), _cells(crossed))
    settled = all(one in layout.shown or other in layout.shown for one, other in walls)
    verdict = Verdict.HOLDS if settled or layout.board.may_be_empty else Verdict.OPEN
    return Check(sentence, verdict, counted(len(walls), "wall"), _cells(walls))


def _joins(layout: IndexedLayout) -> Check:
    sentence, joins = "A domino lies on each join", layout.board.puzzle.joins
    laid = set(layout.edges)
    waiting = [at for at in joins if at not in laid]
    if split := [at for at in waiting if at[0] in layout.shown or at[1] in layout.shown]:
        detail = f"The join at {cell_name(split[0][0])} is split"
        return Check(sentence, Verdict.BROKEN, detail, _cells(joins), _cells(split))
    detail = f"{len(joins) - len(waiting)} of {len(joins)} covered"
    return Check(sentence, Verdict.OPEN if waiting else Verdict.HOLDS, detail, _cells(joins))


def _pins(puzzle: Puzzle) -> Check:
    """A check that only names the pins, and always holds, since they are on every layout."""
    names = few([domino_name(pin.domino) for pin in puzzle.pins], 6)
    sentence = f"{names} {'is' if len(puzzle.pins) == 1 else 'are'} already in place"
    return Check(
        sentence, Verdict.HOLDS, "Pinned", _cells(pin.cells for pin in puzzle.pins), about_pins=True
    )


def _cells(edges: Iterable[Edge]) -> tuple[Cell, ...]:
    return tuple(dict.fromkeys(cell for at in edges for cell in at))
