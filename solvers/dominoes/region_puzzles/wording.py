"""Words for the steps of a region puzzle."""

from collections import defaultdict
from collections.abc import Iterable

from solvers.board.geometry import place_name
from solvers.core.words import few, listed
from solvers.dominoes.pieces import Placement, domino_name
from solvers.dominoes.region_puzzles.clues import ANY, RegionClue
from solvers.dominoes.region_puzzles.fillings import pips_of
from solvers.dominoes.region_puzzles.position import RegionPosition


def clue_name(clue: RegionClue) -> str:
    return clue.name or f"the “{clue.sign}” region at {place_name(min(clue.cells))}"


def demand(clue: RegionClue) -> str:
    """What the clue's cells must do, such as `total 11`."""
    if clue.kind != "sum":
        return "be all equal" if clue.kind == "equal" else "be all different"
    if clue.low == clue.high:
        return f"total {clue.low}"
    if clue.high == ANY:
        return f"total more than {clue.low - 1}"
    return f"total {clue.low} to {clue.high}" if clue.low else f"total less than {clue.high + 1}"


def pieces_name(placements: Iterable[Placement]) -> str:
    return few(list(dict.fromkeys(domino_name(each.domino) for each in placements)))


def narrowings(position: RegionPosition, narrowed: Iterable[tuple[int, int]]) -> str:
    """What cells can still show, in the shorter way: `r1c1 and r1c2 are 5 or 6; r2c2 is not 3`."""
    alike: defaultdict[str, list[str]] = defaultdict(list)
    for cell, kept in narrowed:
        left, lost = pips_of(kept), pips_of(position.candidates[cell] & ~kept)
        words = listed(left, "or") if len(left) <= len(lost) + 1 else f"not {listed(lost, 'or')}"
        alike[words].append(position.ground.name(cell))
    clauses = [
        f"{listed(cells)} {'are' if cells[1:] else 'is'} {words}" for words, cells in alike.items()
    ]
    return "; ".join(clauses)
