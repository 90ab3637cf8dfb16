"""Dominoes, sets of them, and where they lie.

Glossary
    pip     the number on one half of a domino, or given in one cell
    domino  two pips, the larger first
    flat    lying along a row; the other way is upright
"""

from collections.abc import Callable
from typing import TypeAlias

from msgspec.structs import force_setattr

from solvers.board.geometry import Edge, place_name
from solvers.core.values import Value
from solvers.core.words import counted, spelled
from solvers.rules.groups import Cell, cell_name

Domino: TypeAlias = tuple[int, int]

MAX_PIP = 255


def domino(one: int, other: int) -> Domino:
    return (one, other) if one >= other else (other, one)


def domino_name(pips: tuple[int, int]) -> str:
    return f"{pips[0]}-{pips[1]}"


class Placement(Value, frozen=True):
    """`cells[i]` holds `pips[i]`. The halves are put in reading order, so equal looks are equal."""

    pips: tuple[int, int]
    cells: Edge

    def __post_init__(self) -> None:
        if self.cells[0] > self.cells[1]:
            force_setattr(self, "pips", self.pips[::-1])
            force_setattr(self, "cells", self.cells[::-1])

    @property
    def domino(self) -> Domino:
        return domino(*self.pips)

    @property
    def values(self) -> tuple[int, int]:
        return self.pips

    def carried(self, move: Callable[[Cell], Cell]) -> "Placement":
        return Placement(self.pips, (move(self.cells[0]), move(self.cells[1])))

    @property
    def flat(self) -> bool:
        return self.cells[0][0] == self.cells[1][0]

    @property
    def description(self) -> str:
        lie = "flat" if self.flat else "upright"
        return f"{domino_name(self.pips)} {lie} at {cell_name(self.cells[0])}"


class DoubleSet(Value, frozen=True, tag_field="kind", tag="double"):
    """One of each domino from `lowest`-`lowest` to `highest`-`highest`."""

    highest: int
    lowest: int = 0

    @property
    def pieces(self) -> tuple[Domino, ...]:
        pips = range(self.lowest, self.highest + 1)
        return tuple((high, low) for high in pips for low in range(self.lowest, high + 1))

    @property
    def name(self) -> str:
        if self.lowest:
            return f"set from {self.lowest}-{self.lowest} to {self.highest}-{self.highest}"
        return f"double-{spelled(self.highest) if self.highest else 'blank'} set"


class ListedSet(Value, frozen=True, tag_field="kind", tag="list"):
    """Any dominoes, either way round, with repeats."""

    dominoes: tuple[tuple[int, int], ...]

    @property
    def pieces(self) -> tuple[Domino, ...]:
        return tuple(domino(*pips) for pips in self.dominoes)

    @property
    def name(self) -> str:
        return f"set of {counted(len(self.dominoes), 'domino', 'dominoes')}"


DominoSet: TypeAlias = DoubleSet | ListedSet


def laid_name(placement: Placement) -> str:
    return f"{domino_name(placement.pips)} at {place_name(*placement.cells)}"
