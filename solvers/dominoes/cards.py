"""The cards about the dominoes themselves rather than the numbers they make, and the whole list."""

from itertools import pairwise
from typing import ClassVar, Self, TypeAlias, get_args

from msgspec.structs import replace

from solvers.board.geometry import Cells, edge, touching
from solvers.board.lines import as_line
from solvers.core.words import capital, counted, few, spelled
from solvers.dominoes.piece_counts import Inside, LyingFlat, OnEdge, Strays
from solvers.dominoes.pieces import Domino, domino, domino_name
from solvers.rules.cards.base import Card, GroupCard
from solvers.rules.cards.comparisons import Comparison
from solvers.rules.cards.conditions import Condition
from solvers.rules.cards.formulas import Ask, Best, Formula
from solvers.rules.cards.goals import (
    LONGEST_HEADLINE,
    Objective,
    PiecesLaid,
    Question,
    Reply,
    ValueQuestion,
    brief,
)
from solvers.rules.expressions import (
    AllOf,
    AnyOf,
    Expression,
    Not,
    PieceCount,
    Related,
    Shown,
    Truth,
    equals,
)
from solvers.rules.groups import Cell, Group, Groups, cell_name
from solvers.rules.scope import Scope

NO_DOMINO = "none"


class Confined(GroupCard, frozen=True, tag="confined"):
    """Every copy of these dominoes that is used lies wholly in the cells of the groups."""

    title: ClassVar[str] = "Dominoes lie in a region"

    dominoes: tuple[tuple[int, int], ...] = ()

    @classmethod
    def starter(cls) -> Self:
        return cls(Groups(board=True))

    @property
    def pieces(self) -> list[Domino]:
        return list(dict.fromkeys(domino(*pips) for pips in self.dominoes))

    def sentence(self, scope: Scope) -> str:
        names = few([domino_name(piece) for piece in self.pieces], 8) or "The chosen dominoes"
        verb = "lies" if len(self.pieces) == 1 else "lie"
        used = "" if scope.use_all or self.groups.unused else ", if used,"
        return f"{names}{used} {verb} {whereabouts(scope, self.groups)}"

    def fault(self, scope: Scope) -> str | None:
        if not self.dominoes:
            return "Pick or type the dominoes."
        for piece in self.pieces:
            if piece not in scope.stock:
                return f"The set has no {domino_name(piece)}."
        return super().fault(scope)

    def lower(self, scope: Scope) -> Truth:
        return equals(PieceCount(self.strays(scope)), 0)

    def strays(self, scope: Scope) -> Strays:
        return Strays(tuple(self.pieces), frozenset(self.sites(scope)))


class MatchingEnds(GroupCard, frozen=True, tag="matching_ends"):
    """Consecutive cells that touch show the same pip, unless one domino covers both."""

    title: ClassVar[str] = "Touching ends match"

    @classmethod
    def starter(cls) -> Self:
        return cls(Groups(rows=True))

    def sentence(self, scope: Scope) -> str:
        return f"Touching ends match along {scope.phrase(self.groups, each=True)}"

    def fault(self, scope: Scope) -> str | None:
        if fault := super().fault(scope):
            return fault
        for group in scope.groups(self.groups):
            if group.kind not in ("row", "column", "side", "path", "ring"):
                return f"Ends match along rows, columns, paths and rings, not {group.name}."
            if group.kind in ("path", "ring") and self.groups.within is None:
                for one, other in _steps(group):
                    if not touching(one, other):
                        return (
                            f"{capital(group.name)} has a gap between {cell_name(one)} "
                            f"and {cell_name(other)}."
                        )
        return None

    def lower(self, scope: Scope) -> Truth:
        return AllOf(tuple(ends_match(scope, *pair) for pair in self.pairs(scope)))

    def pairs(self, scope: Scope) -> list[tuple[Cell, Cell]]:
        steps = (step for group in scope.groups(self.groups) for step in _steps(group))
        return [step for step in steps if touching(*step)]


class MatchingLine(Card, frozen=True, tag="line"):
    """The dominoes lie end to end from the start of a board that is itself one line."""

    title: ClassVar[str] = "A line of any length"

    closed: bool = False  # whether its two ends match too, so that it could be bent into a ring

    @classmethod
    def starter(cls) -> Self:
        return cls()

    @property
    def fewest(self) -> int:
        """An empty board is no line, and a lone double is no ring."""
        return 2 if self.closed else 1

    def sentence(self, scope: Scope) -> str:
        words = "The dominoes form one line from the top left, in which touching ends match"
        ring = ". Its outer ends match too, so it could close into a ring"
        return words + ring if self.closed else words

    def fault(self, scope: Scope) -> str | None:
        if self.cells(scope):
            return None
        return "The board must be one line of cells with two ends, straight or winding."

    def weight(self, scope: Scope) -> int:
        return len(scope.sites)

    def cells(self, scope: Scope) -> Cells:
        return as_line([(row, column) for row, column in scope.sites]) or ()

    def lower(self, scope: Scope) -> Truth:
        cells = self.cells(scope)
        filled = list(map(scope.filled, cells))
        truths = [ends_match(scope, *pair) for pair in pairwise(cells)]
        truths += (AnyOf((before, Not(after))) for before, after in pairwise(filled))
        truths.append(AnyOf(tuple(filled[2 * self.fewest - 1 : 2 * self.fewest])))
        for place, cell in enumerate(cells if self.closed else ()):
            goes_on = AnyOf((Not(filled[place]), *filled[place + 1 : place + 2]))
            truths.append(AnyOf((goes_on, Related((Shown(cell), Shown(cells[0])), "equal"))))
        return AllOf(tuple(truths))


def ends_match(scope: Scope, one: Cell, other: Cell) -> Truth:
    no_joint = equals(PieceCount(OnEdge(edge(one, other))), 1)
    if scope.may_be_empty:
        no_joint = AnyOf((no_joint, Not(scope.filled(one)), Not(scope.filled(other))))
    return AnyOf((no_joint, Related((Shown(one), Shown(other)), "equal")))


def whereabouts(scope: Scope, groups: Groups) -> str:
    if groups.unused:
        laid = replace(groups, unused=False)
        return "in the tray" + (f" or {whereabouts(scope, laid)}" if scope.groups(laid) else "")
    return "on the board" if groups == Groups(board=True) else f"wholly in {scope.phrase(groups)}"


def _steps(group: Group) -> list[tuple[Cell, Cell]]:
    closed = group.kind == "ring" and len(group.cells) > 2
    return list(pairwise((row, column) for row, column in group.cells + group.cells[:closed]))


class FlatCount(Card, frozen=True, tag="flat_count"):
    title: ClassVar[str] = "So many dominoes lie flat"

    count: int

    @classmethod
    def starter(cls) -> Self:
        return cls(0)

    def sentence(self, scope: Scope) -> str:
        if self.count == 0:
            return "No domino lies flat"
        lie = "domino lies" if self.count == 1 else "dominoes lie"
        return f"Exactly {spelled(self.count)} {lie} flat"

    def fault(self, scope: Scope) -> str | None:
        room = len(scope.sites) // 2
        if not 0 <= self.count <= room:
            return f"Choose a number from 0 to {room}, which is all that the board holds."
        return None

    def lower(self, scope: Scope) -> Truth:
        return equals(PieceCount(LyingFlat()), self.count)


class DominoQuestion(Question, GroupCard, frozen=True, tag="which_dominoes"):
    about: ClassVar[str] = "which dominoes lie somewhere"

    @classmethod
    def starter(cls) -> Self:
        return cls(Groups(board=True))

    def sentence(self, scope: Scope) -> str:
        if self.groups == Groups(board=True):
            return "Which dominoes are on the board?"
        if self.groups.unused:
            return "Which dominoes are left in the tray?"
        return f"Which dominoes lie wholly in {scope.phrase(self.groups)}?"

    def fault(self, scope: Scope) -> str | None:
        if self.groups.unused and self.groups != Groups(unused=True):
            return "Ask either about the unused dominoes or about cells, not both."
        return super().fault(scope)

    def asked(self, scope: Scope) -> tuple[Expression, ...]:
        cells = scope.site_set if self.groups.unused else frozenset(self.sites(scope))
        return tuple(PieceCount(Inside(piece, cells)) for piece in scope.stock)

    def reply(self, scope: Scope, answer: int | str) -> Reply:
        names, where = str(answer).split(), whereabouts(scope, self.groups)
        if len(names) == 1:
            return Reply("No domino" if answer == NO_DOMINO else names[0], f"lies {where}")
        if len(str(answer)) <= LONGEST_HEADLINE:
            return Reply(str(answer), f"lie {where}")
        return Reply(counted(len(names), "domino", "dominoes"), f"lie {where}", brief(answer))


Rule: TypeAlias = (
    Condition
    | Comparison
    | Confined
    | MatchingEnds
    | MatchingLine
    | FlatCount
    | Objective
    | PiecesLaid
    | DominoQuestion
    | ValueQuestion
    | Formula
    | Best
    | Ask
)
RULE_KINDS: tuple[type[Rule], ...] = get_args(Rule)
