"""The numbers of dominoes that cards speak of. The layout and the tiling each count them."""

import msgspec

from solvers.board.geometry import Edge
from solvers.dominoes.pieces import Domino
from solvers.rules.groups import Site


class LyingFlat(msgspec.Struct, frozen=True):
    """The dominoes that lie along a row."""


class OnEdge(msgspec.Struct, frozen=True):
    """The domino that lies on an edge, or none."""

    edge: Edge


class Inside(msgspec.Struct, frozen=True):
    """The copies of a domino that lie wholly in some cells."""

    piece: Domino
    cells: frozenset[Site]


class Strays(msgspec.Struct, frozen=True):
    """The copies of some dominoes that do not lie wholly in some cells."""

    pieces: tuple[Domino, ...]
    cells: frozenset[Site]
