"""What a family gives the encoder."""

from collections.abc import Hashable, Iterable, Mapping, Sequence, Set
from typing import Protocol

from ortools.sat.python.cp_model import IntVar
from ortools.sat.python.cp_model_helper import Literal

from solvers.rules.encoding.quantities import ValueLiterals
from solvers.rules.encoding.totals import KnownTotal
from solvers.rules.groups import Site


class Sites(Protocol):
    """A family's part of the model. Its variables, too, must all follow from the solution."""

    def faces(self, site: Site) -> ValueLiterals:
        """A literal for each value that the site may show. Never empty, though all may be false."""

    def piece_count(self, which: Hashable) -> Sequence[Literal]:
        """The literals that a piece count counts: its value is the number that are true."""

    def balance(self, apart: Set[Site], there: Mapping[int, Sequence[IntVar]]) -> None:
        """Adds the implied rule that each value shows as often as the pieces have it.

        `there` counts each value on the sites in `apart`; the family counts the other sites.
        """

    def totals(self) -> Iterable[KnownTotal]:
        """Sets of sites whose total follows from the pieces alone."""

    def support(self, sites: Sequence[Site], rows: Mapping[tuple[int, ...], Literal]) -> None:
        """Adds the implied rule that a piece on these sites agrees with the chosen table row."""
