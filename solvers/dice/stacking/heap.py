"""The free heap: the fewest faces showing, then the most pips, by a complete search.

Faces. A heap shows its footprint's area plus the perimeters of its layers. Layers of least
perimeter can always be nested, so a best heap has only such layers, and a knapsack over their
areas gives the fewest faces and every sequence of areas that attains it.

Pips. Call a heap's *loss* six times its faces less its pips. A die loses 5 for each pair of
opposite faces that show (7, not 12), and 0, 1 or 3 for one, two or three other faces (6, 6 + 5,
6 + 5 + 4). So a layer loses 5 for each such pair and 1 for each corner, and each of its dice that
is left uncovered loses 1 more for each of its lone side faces.

The search stacks layers within a budget for the loss, and raises the budget from a lower bound
until a heap fits: the first one found is the best.
"""

from collections.abc import Iterator
from itertools import count as counting
from math import inf

from solvers.core.control import Control
from solvers.dice.model import REACH, Dice, Found, Spot
from solvers.dice.stacking.layers import STRIDE, Box, Layer, boxes, half_perimeter, layers, squares
from solvers.dice.stacking.turning import filled, is_best, open_faces

Masks = tuple[int, ...]


def best_heap(count: int, control: Control) -> Found:
    search = _Search(count, control)
    budget = search.least_loss()
    while True:
        pips = 6 * search.faces - budget
        control.report(f"{search.faces:,} faces is the fewest; trying for {pips:,} pips")
        for masks in search.heaps(budget):
            return Found(filled(_spots(masks)), pips)
        budget += 1


def complete_heap(count: int, pips: int, laid: Dice, control: Control) -> Dice | None:
    """A heap with the best total of `pips` that begins with the laid dice, wherever they are."""
    search = _Search(count, control)
    for masks in search.heaps(6 * search.faces - pips):
        upright = _spots(masks)
        if not laid:
            return filled(upright)
        first = max(laid, key=lambda die: die.at[2]).at
        for spots in (upright, {(y, x, z) for x, y, z in upright}):
            control.check()
            for x, y, _ in sorted(spot for spot in spots if spot[2] == first[2]):
                dx, dy = first[0] - x, first[1] - y
                moved = (((d.at[0] - dx, d.at[1] - dy, d.at[2]), d.turn) for d in laid)
                if all(at in spots and is_best(turn, open_faces(at, spots)) for at, turn in moved):
                    there = {(x + dx, y + dy, z) for x, y, z in spots}
                    if all(max(abs(x), abs(y)) <= REACH for x, y, _ in there):
                        return filled(there, laid)
    return None


def _spots(masks: Masks) -> set[Spot]:
    return {(x, y, z) for z, mask in enumerate(masks) for x, y in squares(mask)}


class _Search:
    def __init__(self, count: int, control: Control) -> None:
        self._count = count
        self._control = control
        # _edges[a][n]: the least sum of perimeters for n dice in layers of at most a.
        self._edges = [[0] + [6 * count] * count]
        totals: dict[int, int] = {}
        for area in range(1, count + 1):
            control.check()
            perimeter = 2 * half_perimeter(area)
            row = self._edges[-1].copy()
            for dice in range(area, count + 1):
                row[dice] = min(row[dice], row[dice - area] + perimeter)
            self._edges.append(row)
            totals[area] = area + perimeter + row[count - area]
            if area + perimeter > min(totals.values()):
                break
        self.faces = min(totals.values())
        # A heap's mirror image is as good, so the base need never be deeper than it is wide.
        self._bases = [
            box
            for area, total in totals.items()
            if total == self.faces
            for box in boxes(area)
            if box.wide >= box.deep
        ]
        self._uppers: dict[tuple[Box, int], list[tuple[float, Box]]] = {}
        self._too_little: dict[tuple[int, int], int] = {}

    def least_loss(self) -> int:
        rest = self._count
        return int(min(_least_own(box) + self._above(box, rest - box.area) for box in self._bases))

    def heaps(self, budget: int) -> Iterator[Masks]:
        """Every heap with the fewest faces whose loss is within the budget."""
        for box in self._bases:
            rest = self._count - box.area
            for layer in self._layers(box, budget - self._above(box, rest)):
                yield from self._stacks(layer, box, rest, budget)

    def _layers(self, box: Box, allowance: float) -> Iterator[Layer]:
        """Layers whose own share of the bound, 3 a pair and 1 a corner, is within the allowance."""
        for steps in counting():
            # A staircase adds one convex corner a step to the rectangle's four.
            if steps > box.cut or 4 + steps > allowance:
                return
            self._control.check()
            for layer in layers(box, steps):
                if 3 * layer.through + layer.corners <= allowance:
                    yield layer

    def _stacks(self, layer: Layer, box: Box, rest: int, budget: int) -> Iterator[Masks]:
        """The ways to put `rest` dice on a layer, losing at most `budget` with the layer's own."""
        self._control.check()
        if self._too_little.get((layer.mask, rest), -1) >= budget:
            return
        left = budget - 5 * layer.through - layer.corners
        lone = layer.lone_x.bit_count() + layer.lone_y.bit_count()
        if not rest:
            if lone <= left:
                yield (layer.mask,)
            return
        found = False
        for bound, upper_box in self._next_boxes(box, rest):
            spare = left + 2 * layer.through - bound
            if spare < 0:
                break
            later = rest - upper_box.area
            above = self._above(upper_box, later)
            for upper, shift in self._nested(layer, box, upper_box, spare):
                cover = upper.mask << shift
                bare = (layer.lone_x & ~cover).bit_count() + (layer.lone_y & ~cover).bit_count()
                if bare + 3 * upper.through + upper.corners + above <= left:
                    for masks in self._stacks(upper, upper_box, later, left - bare):
                        found = True
                        yield (layer.mask, *(mask << shift for mask in masks))
        if not found:
            self._too_little[layer.mask, rest] = budget

    def _nested(
        self, layer: Layer, box: Box, upper_box: Box, spare: float
    ) -> Iterator[tuple[Layer, int]]:
        """Each layer of the upper box that can rest on this one, and the shift that it needs."""
        if upper_box == box:
            yield layer, 0
            return
        shifts = [
            y * STRIDE + x
            for y in range(box.deep - upper_box.deep, -1, -1)
            for x in range(box.wide - upper_box.wide + 1)
        ]
        gaps = [(~layer.mask >> shift, shift) for shift in shifts]
        for upper in self._layers(upper_box, _least_own(upper_box) + spare):
            for gap, shift in gaps:
                if not upper.mask & gap:
                    yield upper, shift

    def _above(self, box: Box, rest: int) -> float:
        """A lower bound on the loss of a layer and all above it, less the layer's own share."""
        if not rest:
            return 2 * (box.wide + box.deep)
        uppers = self._next_boxes(box, rest)
        return uppers[0][0] if uppers else inf

    def _next_boxes(self, box: Box, rest: int) -> list[tuple[float, Box]]:
        """The boxes that keep the faces fewest, each after its value for `_above`, best first."""
        if (box, rest) not in self._uppers:
            self._control.check()
            least = self._edges[box.area][rest]
            self._uppers[box, rest] = sorted(
                (_least_bare(box, up) + _least_own(up) + self._above(up, rest - area), up)
                for area in range(1, min(box.area, rest) + 1)
                if 2 * half_perimeter(area) + self._edges[area][rest - area] == least
                for up in boxes(area)
                if up.wide <= box.wide and up.deep <= box.deep
            )
        return self._uppers[box, rest]


def _least_own(box: Box) -> int:
    return 5 if box.cut else 4


def _least_bare(lower: Box, upper: Box) -> int:
    """A lower bound on the lone faces left uncovered, plus 2 for each opposite pair.

    Each row or column with an uncovered die counts 1, and 2 if the upper layer misses it wholly.
    """
    bare = lower.area - upper.area
    if not bare:
        return 0
    lost_columns, lost_rows = lower.wide - upper.wide, lower.deep - upper.deep
    # A column that is covered wholly is short by the lost rows, which only the cut can pay for.
    columns = max(1, lost_columns, lower.wide - lower.cut // lost_rows if lost_rows else 0)
    rows = max(1, lost_rows, lower.deep - lower.cut // lost_columns if lost_columns else 0)
    touched = min(wide + max(rows, -(-bare // wide)) for wide in range(columns, lower.wide + 1))
    return touched + lost_columns + lost_rows
