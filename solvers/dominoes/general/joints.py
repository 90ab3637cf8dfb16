"""Implied by matching ends: along a line or ring, the halves at its joints come in equal pairs."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from ortools.sat.python.cp_model_helper import Literal

from solvers.dominoes.general.tiling import Tiling
from solvers.dominoes.pieces import Cell, Edge
from solvers.dominoes.tallies import Covering
from solvers.rules.encoding.model import total_of
from solvers.rules.expressions import AllOf, AnyOf, Passes, Related, Shown, Tallied, Truth, nodes_in


def pair_up(tiling: Tiling, truths: Iterable[Truth]) -> None:
    """A cell with two ways to go, both matching, has a domino on one and a joint on the other."""
    model, matching = tiling.model, set(_matching_edges(truths))
    ways: defaultdict[Cell, list[Edge]] = defaultdict(list)
    for at in tiling.board.edges if matching else ():
        for cell in at:
            ways[cell].append(at)
    inner = {cell for cell, edges in ways.items() if len(edges) == 2 and matching.issuperset(edges)}
    outer = [cell for cell in tiling.board.cells if cell not in inner]
    if len(outer) >= len(inner):
        return  # it would say little
    exits = [(cell, at) for cell in sorted(inner) for at in ways[cell] if not inner.issuperset(at)]
    for pip, halves in tiling.supply.items():
        apart = [tiling.faces(cell)[pip] for cell in outer if pip in tiling.faces(cell)]
        unpaired: list[Literal] = [
            model.all_of([tiling.faces(cell)[pip], ~tiling.covered(at)])
            for cell, at in exits
            if pip in tiling.faces(cell)
        ]
        pairs = model.integer(0, len(inner) // 2)
        model.add(total_of(halves) == 2 * pairs + total_of([*apart, *unpaired]))


def _matching_edges(truths: Iterable[Truth]) -> Iterator[Edge]:
    for truth in nodes_in(truths, through=AllOf):
        match truth:
            case AnyOf(
                (
                    Passes(Tallied(Covering(at)), "equal", (1,)),
                    Related((Shown(a), Shown(b)), "equal"),
                )
            ) if {a, b} == set(at):
                yield at
