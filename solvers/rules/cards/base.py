"""What every kind of rule provides."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, NamedTuple, Self

from solvers.core.checks import Verdict
from solvers.core.document import Value
from solvers.core.words import listed
from solvers.dominoes.pieces import Cell
from solvers.rules.groups import Group, Groups

if TYPE_CHECKING:
    from solvers.dominoes.board import Board
    from solvers.dominoes.layout import Layout
    from solvers.rules.encoding.quantities import Encoder


class Judgement(NamedTuple):
    verdict: Verdict
    detail: str = ""
    culprits: tuple[Cell, ...] = ()


@dataclass(frozen=True)
class Reading:
    """What is written beside one group for one measure."""

    group: Group
    measure: str
    value: str = ""  # `6400`; empty until all its pips are known, and for single pips
    note: str = ""  # `80²`
    target: str = ""  # `24`, `<5`, `=`: part of the puzzle, so shown on an empty board too
    verdict: Verdict = Verdict.OPEN
    out_of_order: bool = False


class BaseRule(Value, frozen=True, kw_only=True, tag_field="rule"):
    """`sentence` and `fault` work on any rule; the other methods only on one without a fault.

    `judge` and `encode` say the same thing twice on purpose: the one checks the other.
    """

    title: ClassVar[str]  # in the menu of new rules
    role: ClassVar[str] = ""  # a puzzle has at most one rule in each role

    on: bool = True

    @classmethod
    def starter(cls) -> Self:
        """The rule as it first appears on a new card."""
        raise NotImplementedError

    def sentence(self, board: Board) -> str:
        raise NotImplementedError

    def fault(self, board: Board) -> str | None:
        return None

    def weight(self, board: Board) -> int:
        return 0

    def cells(self, board: Board) -> tuple[Cell, ...]:
        return board.cells

    def judge(self, layout: Layout) -> Judgement:
        """Broken only if no further domino can mend it; holds only if none can spoil it."""
        raise NotImplementedError

    def readings(self, layout: Layout) -> Iterable[Reading]:
        return ()

    def encode(self, encoder: Encoder) -> None:
        raise NotImplementedError


class GroupRule(BaseRule, frozen=True):
    groups: Groups

    def fault(self, board: Board) -> str | None:
        return board.groups_fault(self.groups)

    def weight(self, board: Board) -> int:
        return board.weight(self.groups)

    def cells(self, board: Board) -> tuple[Cell, ...]:
        return board.union(self.groups)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def few(items: Sequence[object], most: int = 4, last: str = "and") -> str:
    """A list that stays short: `A, B, C and 9 more`."""
    if len(items) <= most:
        return listed(items, last)
    return listed([*items[: most - 1], f"{len(items) - most + 1:,} more"], last)


def cells_of(groups: Iterable[Group]) -> tuple[Cell, ...]:
    return tuple(dict.fromkeys(cell for group in groups for cell in group.cells))
