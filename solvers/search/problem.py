"""What the shared engine must know of a puzzle that has rule cards."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Protocol

from solvers.core.control import Control
from solvers.core.document import Placement
from solvers.rules.judging import Judge
from solvers.rules.rulebook import Rulebook
from solvers.search.cover_options import CoverOptions
from solvers.search.listing import Listing
from solvers.search.symmetry import Symmetry

if TYPE_CHECKING:
    from solvers.search.rounds import Rounds


class Problem(Protocol[Placement]):
    rules: Rulebook
    pins: tuple[Placement, ...]
    pieces: int  # in one layout
    options: int  # an upper bound on the ways to lay one piece
    up_to_symmetry: bool  # whether alike layouts are one solution
    moves: str  # its symmetries in words: `turns and mirror images`

    @property
    def standard(self) -> Callable[[Placement], Placement] | None:
        """If one layout stands for several: one placement for all those that are as good."""

    def judge(self, layout: tuple[Placement, ...]) -> Judge: ...

    def rounds(self, control: Control, laid: tuple[Placement, ...] = ()) -> "Rounds[Placement]":
        """The model of the layouts that include `laid`, with every rule. OR-Tools is loaded."""

    def listing(
        self, control: Control, laid: tuple[Placement, ...] = ()
    ) -> Listing[tuple[Placement, ...]] | None:
        """The family's own quicker way, if it has one, to the layouts that complete `laid`."""

    def cover_options(self, control: Control) -> CoverOptions[Placement]: ...

    def symmetries(self) -> Sequence[Symmetry[Placement]]: ...

    def loose(self, placements: Iterable[Placement]) -> tuple[Placement, ...]:
        """The placements without the pinned ones, in the order that the model's layouts have."""
