"""Words for the steps of a region puzzle."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from solvers.board.geometry import place_name
from solvers.core.words import listed, spelled
from solvers.dominoes.pieces import Placement, domino_name
from solvers.dominoes.region_puzzles.clues import ANY, RegionClue
from solvers.dominoes.region_puzzles.fillings import pips_of
from solvers.dominoes.region_puzzles.position import RegionPosition


def clue_name(clue: RegionClue, briefly: bool = False) -> str:
    noun = "" if briefly else " region"
    return clue.name or f"the “{clue.sign}”{noun} at {place_name(min(clue.cells))}"


def demand(clue: RegionClue) -> str:
    """What the clue's cells must do, such as `total 11`."""
    if clue.kind != "sum":
        return "be all equal" if clue.kind == "equal" else "be all different"
    if clue.low == clue.high:
        return f"total {clue.low}"
    if clue.high == ANY:
        return f"total more than {clue.low - 1}"
    return f"total {clue.low} to {clue.high}" if clue.low else f"total less than {clue.high + 1}"


def shown_already(position: RegionPosition, index: int) -> str:
    """The clause `, and has 5 so far` of a total that is partly covered."""
    covered = [cell for cell in position.members[index] if cell not in position.open]
    total = sum(pips_of(position.candidates[cell])[0] for cell in covered)
    return f", and has {total} so far" if covered and position.clues[index].kind == "sum" else ""


def shortage(position: RegionPosition, clue: RegionClue, pips: Sequence[int]) -> str:
    """What the tray lacks, such as `the tray has no 5 and only one 6`; empty for no pips."""
    if not pips:
        return ""
    if clue.kind == "equal":
        return f"the tray has too few {listed(f'{pip}s' for pip in pips)}"
    missing = [pip for pip in pips if not sum(position.supply[pip : pip + 1])]
    counts = [f"no {listed(missing, 'or')}"] if missing else []
    for pip in (pip for pip in pips if pip not in missing):
        there = position.supply[pip]
        counts.append(f"only {spelled(there)} {pip}{'s' if there > 1 else ''}")
    return f"the tray has {listed(counts)}"


def dead_sides(position: RegionPosition, cells: Collection[int]) -> str:
    """Names the sides that lead out of some cells, and look open though nothing fits on them."""
    ground = position.ground
    sides = [
        ground.name(cell, other)
        for cell in cells
        for other, options in ground.partners[cell].items()
        if other in position.open
        and other not in cells
        and not options & (position.alive | position.crossed)
    ]
    return f"No domino in the tray fits {listed(sides, 'or')}" if sides else ""


def partners_of(position: RegionPosition, cell: int) -> str:
    """The cells with which a cell can share a domino, and what they can show."""
    ground, beside = position.ground, []
    for other, options in ground.partners[cell].items():
        if other in position.open and not options & position.crossed:
            pips = position.candidates[other]
            note = "" if pips == position.any_pip else f" ({listed(pips_of(pips), 'or')})"
            beside.append(ground.name(other) + note)
    return f"the domino on {ground.name(cell)} also covers {listed(beside, 'or')}"


def pieces_name(placements: Iterable[Placement]) -> list[str]:
    return list(dict.fromkeys(domino_name(each.domino) for each in placements))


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
