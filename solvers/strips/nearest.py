"""The layout that needs the fewest squares recoloured, found with CP-SAT.

The walk across the board is one unit of flow through its steps. The lines that the walk wants are
then matched with the strips, as a transport between shapes priced by the squares that differ.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cache

from solvers.core.control import Control
from solvers.core.words import counted, listed
from solvers.search import process
from solvers.strips.checker import colours_of
from solvers.strips.model import Arrangement, Puzzle, Square, letter, shape
from solvers.strips.steps import (
    START,
    DigitChoices,
    LatticeStep,
    Stand,
    Walks,
    differences,
    loose_spots,
    loose_strips,
    place,
)


@dataclass(frozen=True)
class Nearest:
    number: str  # empty for a picture
    arrangement: Arrangement
    squares: tuple[Square, ...]  # those of the wrong colour
    strips: tuple[int, ...]  # those with such a square, pinned ones too
    proven: bool  # whether it is proven that no layout is nearer

    @property
    def change(self) -> str:
        """The change in words: `2 squares recoloured, on strips A and C`."""
        names = listed(map(letter, self.strips))
        noun = "strips" if len(self.strips) > 1 else "strip"
        return f"{counted(len(self.squares), 'square')} recoloured, on {noun} {names}"


@cache
def _distance(one: str, other: str) -> int:
    return min(differences(one, other), differences(one[::-1], other))


def nearest(puzzle: Puzzle, slots: tuple[DigitChoices, ...], control: Control) -> Nearest | None:
    """The nearest layout, or the nearest so far if stopped; None if the pins allow no layout."""
    process.load(control)
    from ortools.sat.python import cp_model

    from solvers.search import cpsat

    total = cp_model.LinearExpr.sum
    walks = Walks(puzzle, slots)
    model = cp_model.CpModel()
    taken = {step: model.new_bool_var("") for step in _all_steps(walks, control)}
    flow: dict[Stand, list[cp_model.LinearExprT]] = defaultdict(list, {START: []})
    wanted: dict[str, list[cp_model.LinearExprT]] = defaultdict(list)
    costs: list[cp_model.LinearExprT] = []
    for (stand, step), variable in taken.items():
        control.check()
        flow[stand].append(variable)
        flow[step.to].append(-variable)
        lines, wrong = walks.demand(step)
        costs.append(wrong * variable)
        for line, times in Counter(map(shape, lines)).items():
            wanted[line].append(times * variable)
    for stand, terms in flow.items():
        if stand.column < puzzle.width:
            model.add(total(terms) == int(stand == START))
    stock = loose_strips(puzzle)
    moved = {
        (have, want): model.new_int_var(0, len(strips), "")
        for have, strips in stock.items()
        for want in wanted
    }
    for have, strips in stock.items():
        model.add(total([moved[have, want] for want in wanted]) == len(strips))
    for want, terms in wanted.items():
        model.add(total([moved[have, want] for have in stock]) == total(terms))
    model.minimize(total(costs + [_distance(*pair) * count for pair, count in moved.items()]))

    watched = [variable.index for variable in (*taken.values(), *moved.values())]
    # Presolve takes longer than the search that it saves.
    found = cpsat.best(model, watched, control, linearization_level=2, cp_model_presolve=False)
    if found is None:
        return None
    walk = [step for (_, step), variable in taken.items() if found.values[variable.index]]
    supply: dict[str, list[int]] = defaultdict(list)
    for (have, want), count in moved.items():
        supply[want] += [stock[have].pop(0) for _ in range(found.values[count.index])]
    return _laid(puzzle, sorted(walk), supply, found.proven)


def _all_steps(walks: Walks, control: Control) -> list[tuple[Stand, LatticeStep]]:
    steps: list[tuple[Stand, LatticeStep]] = []
    stands, seen = [START], {START}
    for stand in stands:
        control.check()
        for step in walks.steps(stand):
            steps.append((stand, step))
            if step.to not in seen:
                seen.add(step.to)
                stands.append(step.to)
    return steps


def _laid(
    puzzle: Puzzle, walk: list[LatticeStep], supply: dict[str, list[int]], proven: bool
) -> Nearest:
    arrangement = tuple(
        place(puzzle, supply[shape(spot.squares)].pop(0), spot)
        for spot in loose_spots(puzzle, walk)
    )
    colours = colours_of(puzzle, arrangement)
    wrong = {
        cell
        for step in walk
        for spot in step.spots
        for cell, colour in zip(spot.cells, spot.squares, strict=True)
        if colours[cell] != colour
    }
    strips = sorted(each.strip for each in puzzle.pins + arrangement if wrong & set(each.cells))
    number = "".join(step.digits for step in walk)
    return Nearest(number, arrangement, tuple(sorted(wrong)), tuple(strips), proven)
