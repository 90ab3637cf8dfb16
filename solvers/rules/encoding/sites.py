"""What a family gives the encoder."""

from collections.abc import Hashable, Mapping, Sequence, Set
from typing import Protocol

from ortools.sat.python.cp_model import IntVar
from ortools.sat.python.cp_model_helper import Literal

from solvers.rules.encoding.quantities import ValueLiterals
from solvers.rules.groups import Site


class Sites(Protocol):
    """A family's part of the model. Its variables, too, must all follow from the solution."""

    def faces(self, site: Site) -> ValueLiterals:
        """Never none, though all may be false."""

    def piece_count(self, which: Hashable) -> Sequence[Literal]:
        """The piece count is the number of these that are true."""

    def balance(self, apart: Set[Site], there: Mapping[int, Sequence[IntVar]]) -> None:
        """Implied: each value is `there`, or on the other sites, as often as the pieces have it."""

    def support(self, sites: Sequence[Site], rows: Mapping[tuple[int, ...], Literal]) -> None:
        """Implied: a piece on these sites agrees with the row of their table that is chosen."""
