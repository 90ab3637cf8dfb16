"""Every way to lay one domino, as the sweep and the model take them."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from functools import cache

from solvers.board.geometry import Edge
from solvers.core.control import Control
from solvers.dominoes.board import DominoBoard, edge_options
from solvers.dominoes.piece_counts import Inside, LyingFlat, OnEdge, Strays
from solvers.dominoes.pieces import Placement, domino
from solvers.rules.expressions import only_compares
from solvers.search.cover_options import CoverOptions, CoverPlace, Renaming, with_blanks


def cover_options_of(board: DominoBoard, control: Control) -> CoverOptions[Placement]:
    places: list[CoverPlace[Placement]] = []
    numbers: dict[Edge, int] = {}
    pieces = cache(lambda pairs: [domino(*pips) for pips in pairs])
    for at, pairs in edge_options(board, board.puzzle.pins):
        control.check()
        numbers[at] = len(places)
        placements = [Placement(pips, at) for pips in pairs]
        places.append(CoverPlace(at, at, placements, pieces(pairs), pairs))

    def counted(which: Hashable) -> Iterator[tuple[int, tuple[int, ...]]]:
        wanted: Iterable[Hashable] = board.stock
        match which:
            case OnEdge(edge):
                edges = [edge] if edge in numbers else []
            case Inside(piece, cells):
                edges, wanted = list(filter(cells.issuperset, numbers)), [piece]
            case Strays(wanted, cells):
                edges = [at for at in numbers if not cells.issuperset(at)]
            case _:
                assert isinstance(which, LyingFlat)
                edges = [at for at in numbers if at[0][0] == at[1][0]]
        chosen = set(wanted)
        for at in edges:
            control.check()
            yield numbers[at], tuple(int(each in chosen) for each in places[numbers[at]].pieces)

    stock = dict[Hashable, int](board.stock.items())
    whole = board.lays_whole_set
    renaming = Renaming(_nameless(board), _rename) if whole else None
    needed = stock.keys() if whole else set[Hashable]()
    options = CoverOptions(board.cells, places, stock, needed, counted, renaming)
    if not board.may_be_empty:
        return options
    spare = len(board.cells) - (2 * board.set_size if whole else 0)
    return with_blanks(options, {cell: (cell,) for cell in sorted(board.optional)}, spare)


def _nameless(board: DominoBoard) -> list[int]:
    """The largest set of pips that neither the rules, the clues nor the set can tell apart."""
    rules, stock = board.rules, board.stock
    if rules.objective or not only_compares(rules.truths.values(), (OnEdge, LyingFlat)):
        return []

    def alike(one: int, other: int) -> bool:
        swap = {one: other, other: one}
        return all(stock[a, b] == stock[domino(swap.get(a, a), swap.get(b, b))] for a, b in stock)

    shown = {*board.givens.values(), *(pip for pin in board.puzzle.pins for pip in pin.pips)}
    kinds: list[list[int]] = [[]]
    for pip in (pip for pip in board.values if pip not in shown):
        if kind := next((kind for kind in kinds[1:] if alike(kind[0], pip)), None):
            kind.append(pip)
        else:
            kinds.append([pip])
    return max(kinds, key=len)


def _rename(placement: Placement, names: Mapping[int, int]) -> Placement:
    one, other = placement.pips
    return Placement((names.get(one, one), names.get(other, other)), placement.cells)
