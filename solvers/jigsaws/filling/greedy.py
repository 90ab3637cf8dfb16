"""Packs a board that has plenty of room, without ever taking a piece back."""

from collections.abc import Iterator
from random import Random

from solvers.core.control import Control
from solvers.jigsaws.board import PieceKind
from solvers.jigsaws.fitting import Fitting
from solvers.jigsaws.model import Arrangement, Placement

_TRIES = 6


def packings(fitting: Fitting, control: Control) -> Iterator[Arrangement]:
    """A few layouts, if they come easily. Finding none proves nothing."""
    if fitting.misfit:
        return
    chance = Random(0)
    needed = [kind for kind in fitting.corners for _ in range(fitting.least(kind))]
    spare = [
        kind for kind in fitting.corners for _ in range(fitting.most(kind) - fitting.least(kind))
    ]
    for _ in range(_TRIES):
        # Large pieces are the hardest to place, and small ones make for the most pieces.
        needed.sort(key=lambda kind: chance.random() - kind.size)
        spare.sort(key=lambda kind: chance.random() + kind.size)
        packer = _Packer(fitting, control)
        if all(map(packer.lay, needed)):
            for kind in spare:
                packer.lay(kind)
            if not any(packer.free >> fitting.bit(cell) & 1 for cell in fitting.needed):
                yield tuple(sorted(packer.laid))


class _Packer:
    def __init__(self, fitting: Fitting, control: Control) -> None:
        self._fitting, self._control = fitting, control
        self._no_room: set[PieceKind] = set()
        self.free = sum(1 << fitting.bit(cell) for cell in fitting.cells)
        self.laid: list[Placement] = []

    def lay(self, kind: PieceKind) -> bool:
        """Lays a piece as early in reading order as it fits, if it does."""
        self._control.check()
        fitting, places = self._fitting, []
        for look, corners in () if kind in self._no_room else fitting.corners[kind].items():
            steps = list(map(fitting.bit, look.cells))
            for step in steps:
                corners &= self.free >> step
            if corners:
                corner = (corners & -corners).bit_length() - 1
                places.append((corner * len(steps) + sum(steps), corner, look))
        if not places:
            self._no_room.add(kind)
            return False
        _, corner, look = min(places)
        self.laid.append(look.moved(*divmod(corner, fitting.pitch)))
        self.free -= sum(1 << fitting.bit(cell) for cell in self.laid[-1].cells)
        return True
