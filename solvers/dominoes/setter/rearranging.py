"""Makes a number grid unique without adding a clue, by moving the dominoes of its layout."""

from collections.abc import Callable, Iterator
from itertools import islice
from random import Random
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from solvers.core.control import Control
from solvers.core.document import Document, Marks
from solvers.core.words import counted
from solvers.dominoes import edits
from solvers.dominoes.model import Arrangement, Puzzle, document_of
from solvers.dominoes.number_grids.convert import grid_of
from solvers.dominoes.number_grids.search import Survey, survey
from solvers.dominoes.pieces import Placement, laid_name
from solvers.setter.suggestions import Suggestion

MOST_MOVES = 40

_MOVES_COMPARED = 40


class Rearrangement(Suggestion[Puzzle, Placement]):
    def applied(
        self, document: Document[Puzzle, Placement, Marks]
    ) -> Document[Puzzle, Placement, Marks]:
        """Applies the edit. A loose domino on an edge of the solution stays, with its new pips."""
        on_edge = {each.cells: each for each in self.solution}
        kept = tuple(on_edge[each.cells] for each in document.arrangement if each.cells in on_edge)
        return replace(document, puzzle=self.puzzle, arrangement=kept)


class _Move(NamedTuple):
    before: Arrangement
    after: Arrangement  # on the same edges


# A source of moves takes the dominoes that differ between solutions, and then the whole layout.
_Moves: TypeAlias = Callable[[list[Placement], Arrangement, Random], Iterator[_Move]]


def by_turning(puzzle: Puzzle, layout: Arrangement, control: Control) -> Rearrangement | None:
    return _descend(
        puzzle, layout, _turns, lambda n: f"Turn {counted(n, 'domino', 'dominoes')} round", control
    )


def by_exchanging(puzzle: Puzzle, layout: Arrangement, control: Control) -> Rearrangement | None:
    return _descend(
        puzzle, layout, _exchanges, lambda n: f"Exchange {counted(n, 'pair')} of dominoes", control
    )


def _turns(varying: list[Placement], layout: Arrangement, random: Random) -> Iterator[_Move]:
    for each in random.sample(varying, len(varying)):
        if each.pips[0] != each.pips[1]:
            yield _Move((each,), (Placement(each.pips[::-1], each.cells),))


def _exchanges(varying: list[Placement], layout: Arrangement, random: Random) -> Iterator[_Move]:
    while len(layout) > 1:
        one, other = random.choice(varying), random.choice(layout)
        if one != other:
            after = Placement(other.pips, one.cells), Placement(one.pips, other.cells)
            yield _Move((one, other), after)


def _descend(
    puzzle: Puzzle,
    layout: Arrangement,
    moves: _Moves,
    title: Callable[[int], str],
    control: Control,
) -> Rearrangement | None:
    """Makes the move that leaves the fewest solutions, again and again. None moves twice."""
    random = Random(0)
    made: list[_Move] = []
    current = _survey(puzzle, control)
    while current.count > 1 or not current.exact:
        moved = {each for move in made for each in move.after}
        free = tuple(each for each in layout if each not in moved)
        varying = [each for each in free if each.cells not in current.always]
        best = None
        for move in islice(moves(varying, free, random), _MOVES_COMPARED if varying else 0):
            pips = {c: p for each in move.after for c, p in zip(each.cells, each.pips, strict=True)}
            edited = edits.set_givens(document_of(puzzle), pips).puzzle
            trial = _survey(edited, control)
            if trial.exact and (trial.count < current.count or not current.exact):
                best, current = (move, edited), trial
                if trial.count == 1:
                    break
        if best is None or len(made) == MOST_MOVES:
            return None
        move, puzzle = best
        made.append(move)
        changed = dict(zip(move.before, move.after, strict=True))
        layout = tuple(changed.get(each, each) for each in layout)
    return Rearrangement(
        title(len(made)),
        tuple(" with ".join(map(laid_name, move.before)) for move in made),
        tuple(cell for move in made for each in move.before for cell in each.cells),
        puzzle,
        layout,
    )


def _survey(puzzle: Puzzle, control: Control) -> Survey:
    grid = grid_of(puzzle)
    assert grid is not None  # the layout is a solution before and after each move
    found = survey(grid, 1, control)
    control.check()
    return found
