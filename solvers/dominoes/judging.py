"""The shared judge, with what a domino board shows it and the words for the cards about pieces."""

from collections import Counter
from collections.abc import Hashable
from functools import cached_property, lru_cache
from itertools import pairwise

from solvers.board.geometry import Edge
from solvers.core.checks import Verdict
from solvers.core.words import few
from solvers.dominoes.cards import (
    NO_DOMINO,
    Confined,
    DominoQuestion,
    FlatCount,
    MatchingEnds,
    MatchingLine,
)
from solvers.dominoes.layout import IndexedLayout, layout_of
from solvers.dominoes.model import Arrangement, Puzzle
from solvers.dominoes.piece_counts import Inside, LyingFlat, OnEdge, Strays
from solvers.dominoes.pieces import Domino, Placement, domino_name
from solvers.rules.cards.base import Card
from solvers.rules.cards.formulas import Ask
from solvers.rules.cards.goals import Question
from solvers.rules.evaluation import Span
from solvers.rules.expressions import Laid, On
from solvers.rules.groups import TRAY, Site
from solvers.rules.judging import Judge, Reading, Remark


def readings(puzzle: Puzzle, arrangement: Arrangement) -> tuple[Reading, ...]:
    """What the painter writes on and around the board."""
    return judge_of(layout_of(puzzle, arrangement)).readings if puzzle.rules else ()


def answer_cells(puzzle: Puzzle, arrangement: Arrangement) -> tuple[Site, ...]:
    """The covered cells that answer the puzzle's question on this board."""
    return judge_of(layout_of(puzzle, arrangement)).answer_cells() if puzzle.rules else ()


@lru_cache(maxsize=2)
def judge_of(layout: IndexedLayout) -> "DominoJudge":
    """The judge of a layout, cached because the checker and the painter ask about the same ones."""
    return DominoJudge(layout)


class DominoJudge(Judge):
    def __init__(self, layout: IndexedLayout) -> None:
        roomy = layout.board.may_be_empty
        self._layout, self._values = layout, _Values(layout, finished=roomy)
        prospects = _Values(layout, finished=not layout.has_room) if roomy else None
        super().__init__(layout.board.rules, self._values, prospects)

    def answer(self, question: Question) -> int | str | None:
        if not isinstance(question, DominoQuestion):
            return super().answer(question)
        unused = question.groups.unused
        cells = self.scope.site_set if unused else frozenset(question.sites(self.scope))
        if not (self.scope.may_be_empty or self._layout.shown.keys() >= cells):
            return None
        pieces = Counter(each.domino for each in self._values.inside(cells))
        pieces = self._layout.board.stock - pieces if unused else pieces
        return " ".join(map(domino_name, sorted(pieces.elements(), reverse=True))) or NO_DOMINO

    def answer_cells(self) -> tuple[Site, ...]:
        question = self.rules.question
        cells = question.sites(self.scope) if question else ()
        if isinstance(question, DominoQuestion):
            return _cells(self._values.inside(frozenset(cells)))
        if isinstance(question, Ask) and self.scope.site_set.issubset(cells):
            return ()  # outlining every domino would point at nothing
        return tuple(cell for cell in cells if cell in self._layout.shown)

    def remark(self, card: Card, verdict: Verdict) -> Remark:
        match card:
            case Confined():
                return self._on_confined(card)
            case MatchingEnds():
                return self._on_ends(card.pairs(self.scope), verdict)
            case MatchingLine():
                return self._on_line(card, verdict)
            case FlatCount():
                return self._on_flat(card, verdict)
        return super().remark(card, verdict)

    def _on_confined(self, card: Confined) -> Remark:
        strays, placed, total = self._values.strays(card.strays(self.scope))
        if strays:
            names = few([domino_name(each.domino) for each in strays])
            return Remark(f"Outside: {names}", _cells(strays))
        return Remark(f"{placed} of {total} placed")

    def _on_line(self, card: MatchingLine, verdict: Verdict) -> Remark:
        cells, shown = card.cells(self.scope), self._layout.shown
        ends = self._on_ends(list(pairwise(cells)), verdict)
        laid = tuple(cell for cell in cells if cell in shown)
        if ends.culprits or not laid:
            return ends if laid else Remark()
        if laid != cells[: len(laid)]:
            gap = next(cell for cell in cells if cell not in shown)
            return Remark(f"There is a gap at {self.scope.site_name(gap)}", laid)
        if len(laid) < 2 * card.fewest:
            return Remark("A ring has at least two dominoes", laid)
        if verdict is not Verdict.HOLDS:
            return Remark(f"Its ends are {shown[laid[0]]} and {shown[laid[-1]]}", laid[-1:])
        return Remark(f"{len(laid) // 2:,} in the line")

    def _on_ends(self, pairs: list[Edge], verdict: Verdict) -> Remark:
        owner, shown = self._layout.owner, self._layout.shown
        met = [
            (one, other)
            for one, other in pairs
            if one in owner and other in owner and owner[one] is not owner[other]
        ]
        if clashes := [(one, other) for one, other in met if shown[one] != shown[other]]:
            one, other = clashes[0]
            detail = f"{shown[one]} meets {shown[other]} at {self.scope.site_name(one)}"
            return Remark(detail, tuple(cell for pair in clashes for cell in pair))
        if verdict is Verdict.OPEN:
            return Remark(f"{len(met)} matched so far" if met else "")
        return Remark(f"{len(met)} matched")

    def _on_flat(self, card: FlatCount, verdict: Verdict) -> Remark:
        placed, flat = self._layout.placed, self._values.piece_count(LyingFlat()).low
        excess = [each for each in placed if each.flat == (flat > card.count)]
        culprits = _cells(excess) if verdict is Verdict.BROKEN else ()
        return Remark(f"{flat} flat, {len(placed) - flat} upright", culprits)


class _Values:
    def __init__(self, layout: IndexedLayout, finished: bool) -> None:
        """If the board is `finished`, its free cells stay empty."""
        self._layout, self._finished = layout, finished
        self._counts: dict[frozenset[Site], tuple[Counter[Domino], bool]] = {}
        pips = layout.board.values or (0,)
        least = 0 if layout.board.may_be_empty else pips[0]
        self._unknown = Span(0, 0) if finished else Span(least, pips[-1], settled=False)

    def span(self, site: Site) -> Span:
        pip = self._layout.pip(site)
        if pip is None:
            return self._unused(site[1]) if site[0] == TRAY else self._unknown
        return Span(pip, pip)

    def _unused(self, place: int) -> Span:
        """An unused pip's span: the pip now in that place of the tray, or a later one."""
        to_lay = max(len(self._layout.board.cells) - len(self._layout.shown), 0)
        last = min(place + to_lay, len(self._tray) - 1)
        return Span(self._tray[min(place, last)], self._tray[last], settled=not to_lay)

    @cached_property
    def _tray(self) -> list[int]:
        left = self._layout.board.stock - self._layout.used
        return sorted(pip for piece in left.elements() for pip in piece) or [0]

    def piece_count(self, which: Hashable) -> Span:
        layout = self._layout
        match which:
            case On(cell):
                counted, to_come = (1, 0) if cell in layout.shown else (0, 1)
            case Laid():
                counted = len(layout.placed)
                to_come = max(layout.board.most_pieces - counted, 0)
            case OnEdge((one, other)) if one in layout.owner and other in layout.owner:
                counted, to_come = int(layout.owner[one] is layout.owner[other]), 0
            case OnEdge():
                counted, to_come = 0, 1
            case Inside(piece, cells):
                pieces, covered = self._within(cells)
                counted, to_come = pieces[piece], 0 if covered else layout.board.stock[piece]
            case Strays():
                strays, placed, total = self.strays(which)
                counted, to_come = len(strays), 0 if layout.full else max(total - placed, 0)
            case _:
                assert isinstance(which, LyingFlat)
                counted = sum(each.flat for each in layout.placed)
                to_come = max(len(layout.board.cells) // 2 - len(layout.placed), 0)
        to_come = 0 if self._finished else to_come
        return Span(counted, counted + to_come, settled=not to_come)

    def inside(self, cells: frozenset[Site]) -> list[Placement]:
        return [each for each in self._layout.placed if cells.issuperset(each.cells)]

    def strays(self, which: Strays) -> tuple[list[Placement], int, int]:
        """The strays, how many of the chosen dominoes are laid, and how many the set has."""
        pieces = set(which.pieces)
        placed = [each for each in self._layout.placed if each.domino in pieces]
        strays = [each for each in placed if not which.cells.issuperset(each.cells)]
        return strays, len(placed), sum(self._layout.board.stock[piece] for piece in pieces)

    def _within(self, cells: frozenset[Site]) -> tuple[Counter[Domino], bool]:
        """The dominoes in the cells, and whether these are full; cached, as questions ask often."""
        if cells not in self._counts:
            pieces = Counter(each.domino for each in self.inside(cells))
            self._counts[cells] = pieces, self._layout.shown.keys() >= cells
        return self._counts[cells]


def _cells(placements: list[Placement]) -> tuple[Site, ...]:
    return tuple(cell for each in placements for cell in each.cells)
