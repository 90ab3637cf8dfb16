"""Implied by matching ends: a line or ring has each pip an even number of times, but for its ends.

It is stated on which dominoes lie in it, since that is what rules out whole choices of them.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from ortools.sat.python.cp_model import IntVar
from ortools.sat.python.cp_model_helper import Literal

from solvers.dominoes.general.tiling import Tiling
from solvers.dominoes.lines.chains import Chains
from solvers.dominoes.piece_counts import Inside
from solvers.rules.encoding.encoder import Encoder
from solvers.rules.encoding.model import total_of
from solvers.rules.expressions import Shown, Sum, Truth, nodes_in, sites_in
from solvers.rules.groups import Cell

_MOST_PARTS = 8  # each takes a variable for every domino of the set


def pair_up(tiling: Tiling, encoder: Encoder, truths: Collection[Truth]) -> None:
    model, board = tiling.model, tiling.board
    chains = Chains(board, truths)
    if board.may_be_empty:
        _pair_with_gaps(tiling, encoder, chains)
        return
    parts = list(chains.parts()) if chains.inner else []
    _pair(tiling, chains, board.cells, tiling.supply)
    if not 1 < len(parts) <= _MOST_PARTS:
        return
    sums = [
        node
        for node in nodes_in(truths)
        if isinstance(node, Sum) and all(isinstance(term, Shown) for term in node.terms)
    ]
    shares, totals = defaultdict(list), []
    for part in parts:
        supply: defaultdict[int, list[IntVar | int]] = defaultdict(list)
        for piece, copies in board.stock.items():
            inside = tiling.piece_count(Inside(piece, frozenset(part)))
            shares[piece].append(used := model.integer(0, copies, total_of(inside)))
            for pip in piece:
                supply[pip].append(used)
        model.add(total_of([each[-1] for each in shares.values()]) == len(part) // 2)
        _pair(tiling, chains, part, supply)
        pips = [pip * total_of(supply[pip]) for pip in supply]
        totals.append(total := model.integer(0, len(part) * board.values[-1], total_of(pips)))
        if chains.inner.issuperset(part):
            model.add(total == 2 * model.integer(0, len(part) * board.values[-1] // 2))
        for node in sums:
            if len(node.terms) == len(part) and set(sites_in([node])) == set(part):
                model.add(encoder.quantity(node).value == total)
    laid = [pip * total_of(halves) for pip, halves in tiling.supply.items()]
    model.add(total_of(totals) == total_of(laid))
    for piece, copies in board.stock.items():
        model.add_linear_constraint(total_of(shares[piece]), 0 if board.unused else copies, copies)


def _pair_with_gaps(tiling: Tiling, encoder: Encoder, chains: Chains) -> None:
    """Where cells may stay empty, any half may be the end of a line."""
    model, board = tiling.model, tiling.board
    joints: defaultdict[Cell, list[Literal]] = defaultdict(list)
    for at in filter(chains.matching.__contains__, board.edges):
        # A cell with two ways to go has its domino on one, and so at most one joint.
        if all(len(chains.ways[cell]) <= 2 for cell in at):
            filled = (encoder.literal(board.filled(cell)) for cell in at)
            joint = model.all_of([*filled, ~tiling.covered(at)])
            for cell in at:
                joints[cell].append(joint)
    if 2 * len(joints) <= len(board.cells):
        return
    alone = {cell: ~model.any_of(joints[cell]) for cell in board.cells}
    for pip, halves in tiling.supply.items():
        ends = [model.all_of([tiling.half(cell, pip), alone[cell]]) for cell in board.cells]
        model.add(total_of(halves) == 2 * model.integer(0, len(joints) // 2) + total_of(ends))


def _pair(
    tiling: Tiling, chains: Chains, cells: Sequence[Cell], supply: Mapping[int, list[IntVar | int]]
) -> None:
    """States that the halves on these cells, given by `supply`, pair up at the matching joints."""
    model, inner = tiling.model, chains.inner.intersection(cells)
    outer = [cell for cell in cells if cell not in inner]
    if len(outer) >= len(inner):
        return  # With so few joints, the constraint would say little.
    exits = [(cell, at) for cell in sorted(inner) for at in chains.ways[cell] if not inner >= {*at}]
    for pip, halves in supply.items():
        apart = [tiling.faces(cell)[pip] for cell in outer if pip in tiling.faces(cell)]
        unpaired: list[Literal] = [
            model.all_of([tiling.faces(cell)[pip], ~tiling.covered(at)])
            for cell, at in exits
            if pip in tiling.faces(cell)
        ]
        pairs = model.integer(0, len(inner) // 2)
        model.add(total_of(halves) == 2 * pairs + total_of([*apart, *unpaired]))
