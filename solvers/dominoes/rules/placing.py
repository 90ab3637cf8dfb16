"""Rules about the dominoes themselves rather than the numbers they make."""

from __future__ import annotations

from itertools import pairwise
from typing import TYPE_CHECKING, ClassVar, Self

from solvers.core.checks import Verdict
from solvers.core.words import spelled
from solvers.dominoes.pieces import Cell, Domino, cell_name, domino, domino_name, edge, touching
from solvers.rules.cards.base import BaseRule, GroupRule, Judgement, capital, few
from solvers.rules.groups import Group, Groups

if TYPE_CHECKING:
    from solvers.dominoes.board import Board
    from solvers.dominoes.layout import Layout
    from solvers.rules.encoding.quantities import Encoder


class Confined(GroupRule, frozen=True, tag="confined"):
    """Every copy of these dominoes that is used lies wholly in the cells of the groups."""

    title: ClassVar[str] = "Dominoes lie in a region"

    dominoes: tuple[tuple[int, int], ...] = ()

    @classmethod
    def starter(cls) -> Self:
        return cls(Groups(board=True))

    @property
    def pieces(self) -> list[Domino]:
        return list(dict.fromkeys(domino(*pips) for pips in self.dominoes))

    def sentence(self, board: Board) -> str:
        names = few([domino_name(piece) for piece in self.pieces], 8) or "The chosen dominoes"
        verb = "lies" if len(self.pieces) == 1 else "lie"
        used = "" if board.puzzle.use_all else ", if used,"
        return f"{names}{used} {verb} {whereabouts(board, self.groups)}"

    def fault(self, board: Board) -> str | None:
        if not self.dominoes:
            return "Pick or type the dominoes."
        for piece in self.pieces:
            if piece not in board.stock:
                return f"The set has no {domino_name(piece)}."
        return super().fault(board)

    def judge(self, layout: Layout) -> Judgement:
        inside, pieces = set(self.cells(layout.board)), set(self.pieces)
        placed = [each for each in layout.placed if each.domino in pieces]
        if strays := [each for each in placed if not inside.issuperset(each.cells)]:
            detail = f"Outside: {few([domino_name(each.domino) for each in strays])}"
            return Judgement(Verdict.BROKEN, detail, tuple(c for s in strays for c in s.cells))
        total = sum(layout.board.stock[piece] for piece in pieces)
        verdict = Verdict.HOLDS if layout.full or len(placed) >= total else Verdict.OPEN
        return Judgement(verdict, f"{len(placed)} of {total} placed")

    def encode(self, encoder: Encoder) -> None:
        inside = set(self.cells(encoder.board))
        for piece in self.pieces:
            options = encoder.options_of(piece)
            encoder.model.exactly(0, [laid for at, laid in options if not inside.issuperset(at)])


class MatchingEnds(GroupRule, frozen=True, tag="matching_ends"):
    """Consecutive cells that touch show the same pip, unless one domino covers both."""

    title: ClassVar[str] = "Touching ends match"

    @classmethod
    def starter(cls) -> Self:
        return cls(Groups(rows=True))

    def sentence(self, board: Board) -> str:
        return f"Touching ends match along {board.phrase(self.groups, each=True)}"

    def fault(self, board: Board) -> str | None:
        if fault := super().fault(board):
            return fault
        for group in board.groups(self.groups):
            if group.kind not in ("row", "column", "path", "ring"):
                return f"Ends match along rows, columns, paths and rings, not {group.name}."
            if group.kind in ("path", "ring") and self.groups.within is None:
                for one, other in _steps(group):
                    if not touching(one, other):
                        return (
                            f"{capital(group.name)} has a gap between {cell_name(one)} "
                            f"and {cell_name(other)}."
                        )
        return None

    def judge(self, layout: Layout) -> Judgement:
        matches, clashes, waiting = 0, [], False
        for one, other in self._pairs(layout.board):
            first, second = layout.owner.get(one), layout.owner.get(other)
            if first is None or second is None:
                waiting = True
            elif first is not second and layout.shown[one] != layout.shown[other]:
                clashes.append((one, other))
            else:
                matches += first is not second
        if clashes:
            one, other = clashes[0]
            detail = f"{layout.shown[one]} meets {layout.shown[other]} at {cell_name(one)}"
            return Judgement(Verdict.BROKEN, detail, tuple(c for pair in clashes for c in pair))
        if waiting:
            return Judgement(Verdict.OPEN, f"{matches} matched so far" if matches else "")
        return Judgement(Verdict.HOLDS, f"{matches} matched")

    def encode(self, encoder: Encoder) -> None:
        for one, other in self._pairs(encoder.board):
            encoder.same_pip(one, other, unless=encoder.covered(edge(one, other)))

    def _pairs(self, board: Board) -> list[tuple[Cell, Cell]]:
        steps = (step for group in board.groups(self.groups) for step in _steps(group))
        return [step for step in steps if touching(*step)]


def whereabouts(board: Board, groups: Groups) -> str:
    return "on the board" if groups == Groups(board=True) else f"wholly in {board.phrase(groups)}"


def _steps(group: Group) -> list[tuple[Cell, Cell]]:
    closed = group.kind == "ring" and len(group.cells) > 2
    return list(pairwise(group.cells + group.cells[:closed]))


class FlatCount(BaseRule, frozen=True, tag="flat_count"):
    title: ClassVar[str] = "So many dominoes lie flat"

    count: int

    @classmethod
    def starter(cls) -> Self:
        return cls(0)

    def sentence(self, board: Board) -> str:
        if self.count == 0:
            return "No domino lies flat"
        lie = "domino lies" if self.count == 1 else "dominoes lie"
        return f"Exactly {spelled(self.count)} {lie} flat"

    def fault(self, board: Board) -> str | None:
        room = len(board.cells) // 2
        if not 0 <= self.count <= room:
            return f"Choose a number from 0 to {room}, which is all that the board holds."
        return None

    def judge(self, layout: Layout) -> Judgement:
        flat = [each for each in layout.placed if each.flat]
        to_come = max(len(layout.board.cells) // 2 - len(layout.placed), 0)
        detail = f"{len(flat)} flat, {len(layout.placed) - len(flat)} upright"
        if len(flat) <= self.count <= len(flat) + to_come:
            return Judgement(Verdict.OPEN if to_come else Verdict.HOLDS, detail)
        excess = [each for each in layout.placed if each.flat == (len(flat) > self.count)]
        return Judgement(Verdict.BROKEN, detail, tuple(c for each in excess for c in each.cells))

    def encode(self, encoder: Encoder) -> None:
        flat = [at for at in encoder.board.edges if at[0][0] == at[1][0]]
        encoder.model.exactly(self.count, [encoder.covered(at) for at in flat])
