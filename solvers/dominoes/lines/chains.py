"""Along a matching line or ring, the halves that meet at its joints come in equal pairs."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from solvers.board.geometry import Edge, edge
from solvers.core.words import counted, few, spelled
from solvers.dominoes.board import DominoBoard
from solvers.dominoes.cards import MatchingEnds, ends_match
from solvers.rules.expressions import (
    AllOf,
    AnyOf,
    Related,
    Shown,
    Truth,
    nodes_in,
)
from solvers.rules.groups import Cell


class Chains:
    def __init__(self, board: DominoBoard, truths: Iterable[Truth]) -> None:
        self.matching = matching = set(_matching_edges(board, truths))
        self.ways: defaultdict[Cell, list[Edge]] = defaultdict(list)
        for at in board.edges if matching else ():
            for cell in at:
                self.ways[cell].append(at)
        # A cell with two ways to go, both matching, has a domino on one and a joint on the other.
        self.inner = {
            cell for cell, edges in self.ways.items() if len(edges) == 2 and matching >= {*edges}
        }

    def parts(self) -> Iterator[list[Cell]]:
        """The areas that no domino can leave."""
        left = set(self.ways)
        for start in list(self.ways):
            part = [start] if start in left else []
            left.discard(start)
            for cell in part:
                beside = [other for at in self.ways[cell] for other in at if other in left]
                part += beside
                left.difference_update(beside)
            if part:
                yield part


def odd_pips(board: DominoBoard) -> tuple[int, str] | None:
    """A rule that leaves too many pips without a partner, and the reason in words."""
    halves = Counter(pip for piece in board.stock.elements() for pip in piece)
    odd = sorted(pip for pip in halves if halves[pip] % 2)
    for index, card in board.rules.active.items():
        if not isinstance(card, MatchingEnds) or len(odd) <= board.unused:
            continue
        chains = Chains(board, [board.rules.truths[index]])
        ends = [cell for cell in board.cells if cell not in chains.inner]
        if len(odd) > board.unused + len(ends) and all(len(chains.ways[at]) == 1 for at in ends):
            return index, _reason(odd, len(ends), board.unused // 2)
    return None


def _reason(odd: list[int], ends: int, unused: int) -> str:
    rule = "In a matching ring every pip occurs an even number of times."
    noun = "dominoes" if unused > 1 else "domino"
    excuses = [f"leaving out {spelled(unused)} {noun}"] if unused else []
    if ends:
        rule = "In a matching line only the pips at its ends can occur an odd number of times."
        excuses.insert(0, f"the {spelled(ends)} ends")
    room = f", and {' and '.join(excuses)} can account for only {spelled(ends + 2 * unused)}"
    return (
        f"{rule} The set has {counted(len(odd), 'pip')} an odd number of times "
        f"({few(odd, 8)}){room if excuses else ''}."
    )


def _matching_edges(board: DominoBoard, truths: Iterable[Truth]) -> Iterator[Edge]:
    for truth in nodes_in(truths, through=AllOf):
        match truth:
            case AnyOf((_, Related((Shown((a, b)), Shown((c, d))), "equal"))):
                if truth == ends_match(board, (a, b), (c, d)):
                    yield edge((a, b), (c, d))
