"""Second solutions that move just one or two dominoes, as most ambiguous drafts have."""

from collections.abc import Iterator

from solvers.board.geometry import Edge
from solvers.dominoes.region_puzzles.drafts import Draft
from solvers.rules.groups import Cell


def loose_cells(draft: Draft, before: Draft | None = None) -> Iterator[Cell]:
    """The cells of each such solution; only of those near the changes since `before`, if given."""
    pips, clue_at = draft.pips, {cell: clue for clue in draft.clues for cell in clue.cells}
    changed = set(pips)
    if before is not None:
        changed = {cell for clue in {*draft.clues} ^ {*before.clues} for cell in clue.cells}

    def holds(shown: dict[Cell, int]) -> bool:
        for cell, pip in shown.items():
            clue = clue_at.get(cell) if pip != pips[cell] else None
            if clue and not clue.holds([shown.get(each, pips[each]) for each in clue.cells]):
                return False
        return True

    def fit(one: Edge, other: Edge, first: Edge, second: Edge) -> bool:
        """Whether the dominoes from the first two places can lie on the other two."""
        return any(
            holds({a: pips[one[0]], b: pips[one[1]], c: pips[other[0]], d: pips[other[1]]})
            for a, b in (first, first[::-1])
            for c, d in (second, second[::-1])
        )

    others = list(draft.tiling)
    for one in (at for at in draft.tiling if not changed.isdisjoint(at)):
        others.remove(one)
        if pips[one[0]] != pips[one[1]] and holds({one[0]: pips[one[1]], one[1]: pips[one[0]]}):
            yield from one
        for other in others:
            places = [(other, one)]
            if _side_by_side(one, other):
                across = (one[0], other[0]), (one[1], other[1])
                places += [across, across[::-1]]
            if any(fit(one, other, *each) for each in places):
                yield from (*one, *other)


def _side_by_side(one: Edge, other: Edge) -> bool:
    return all(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in zip(one, other, strict=True))
