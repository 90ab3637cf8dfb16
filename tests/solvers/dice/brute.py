"""Slow, plain oracles that share nothing with the solvers but the saved values."""

from functools import cache
from itertools import product

from solvers.dice.model import DicePuzzle, Die, Shape, document_of

STEPS = {
    "top": (0, 0, 1),
    "bottom": (0, 0, -1),
    "south": (0, -1, 0),
    "north": (0, 1, 0),
    "east": (1, 0, 0),
    "west": (-1, 0, 0),
}
STANDARD = {"top": 1, "bottom": 6, "south": 2, "north": 5, "east": 3, "west": 4}
FLAT = ((1, 0), (-1, 0), (0, 1), (0, -1))


def _rolled(die, ring):
    return die | {to: die[source] for source, to in zip(ring, ring[1:] + ring[:1], strict=True)}


def _rotations():
    found = [STANDARD]
    for die in found:
        for ring in (("top", "north", "bottom", "south"), ("south", "east", "north", "west")):
            if (turned := _rolled(die, ring)) not in found:
                found.append(turned)
    return found


ROTATIONS = _rotations()


def stack(shape, count, target=None):
    return document_of(DicePuzzle(shape=Shape(shape), count=count, target=target))


def given(spots, **rules):
    return document_of(DicePuzzle(shape=Shape.GIVEN, spots=tuple(spots), **rules))


def box(wide, deep, high):
    return tuple(product(range(wide), range(deep), range(high)))


def one_by_one(dice):
    return [
        Die((die.at[0], die.at[1], die.at[2] + step), die.top, die.south)
        for die in dice
        for step in range(die.repeat)
    ]


def sides(die):
    return next(each for each in ROTATIONS if (each["top"], each["south"]) == die.turn)


def step(spot, face):
    return tuple(a + b for a, b in zip(spot, STEPS[face], strict=True))


def showing(spot, spots, table=True):
    return tuple(
        face
        for face in STEPS
        if step(spot, face) not in spots and not (table and step(spot, face)[2] < 0)
    )


def shown(dice):
    """The faces and the pips that ordinary dice show on a table."""
    lying = {die.at: sides(die) for die in one_by_one(dice)}
    pips = [die[face] for spot, die in lying.items() for face in showing(spot, lying)]
    return len(pips), sum(pips)


@cache
def most(faces):
    return max(sum(die[face] for face in faces) for die in ROTATIONS)


def score(spots):
    """Smaller is better."""
    faces = [showing(spot, spots) for spot in spots]
    return sum(map(len, faces)), -sum(map(most, faces))


def normal(spots):
    west, south = min(spot[0] for spot in spots), min(spot[1] for spot in spots)
    return frozenset((x - west, y - south, *rest) for x, y, *rest in spots)


@cache
def heaps(count):
    """Every heap in one piece. Pushing separate pieces together would hide more faces."""
    if count == 1:
        return {frozenset({(0, 0, 0)})}
    return {
        normal(heap | {new})
        for heap in heaps(count - 1)
        for spot in heap
        for face in ("top", "south", "north", "east", "west")
        if (new := step(spot, face)) not in heap and (new[2] == 0 or face == "top")
    }


@cache
def best_shapes(shape, count):
    if shape == "free":
        every = heaps(count)
    else:
        every = {
            normal([(i % 2, i // 2, z) for i, height in enumerate(heights) for z in range(height)])
            for heights in product(range(count + 1), repeat=4)
            if sum(heights) == count
        }
    scores = {spots: score(spots) for spots in every}
    best = min(scores.values())
    return best, [spots for spots, each in scores.items() if each == best]


def can_complete(shape, count, laid):
    for spots in best_shapes(shape, count)[1]:
        for x, y, _ in spots:
            dx, dy = laid[0].at[0] - x, laid[0].at[1] - y
            there = {(x + dx, y + dy, z) for x, y, z in spots}
            if all(
                die.at in there
                and sum(sides(die)[face] for face in showing(die.at, there))
                == most(showing(die.at, there))
                for die in laid
            ):
                return True
    return False


@cache
def tight_layers(area):
    """The polyominoes of least perimeter, found by nibbling at rectangles."""
    for half in range(2, area + 2):
        found = set()
        for wide in range(1, half):
            shapes = {frozenset(product(range(wide), range(half - wide)))}
            for _ in range(wide * (half - wide) - area):
                nibbled = {shape - {square} for shape in shapes for square in shape}
                shapes = {shape for shape in nibbled if perimeter(shape) == 2 * half}
            found |= {normal(shape) for shape in shapes if len(shape) == area}
        if found:
            break
    return found


def perimeter(squares):
    return sum((x + dx, y + dy) not in squares for x, y in squares for dx, dy in FLAT)


@cache
def least_perimeter(area):
    return min(2 * (wide - -area // wide) for wide in range(1, area + 1))


@cache
def _least_edges(count, widest):
    return min(
        (
            least_perimeter(area) + _least_edges(count - area, area)
            for area in range(1, min(count, widest) + 1)
        ),
        default=0,
    )


def _areas(count, widest, footprint=0):
    costs = {
        area: footprint * area + least_perimeter(area) + _least_edges(count - area, area)
        for area in range(1, min(count, widest) + 1)
    }
    return [area for area, cost in costs.items() if cost == min(costs.values())]


@cache
def _pips_from(layer, rest):
    raised = {(x, y, 0) for x, y in layer}
    faces = {spot[:2]: showing(spot, raised) for spot in raised}
    bare = sum(most(each) for each in faces.values())
    lost = {square: most(each) - most(each[1:]) for square, each in faces.items()}
    return max(
        (
            bare - sum(lost[square] for square in moved) + _pips_from(upper, rest - area)
            for area in _areas(rest, len(layer))
            for upper in tight_layers(area)
            for dx, dy in product(
                range(max(x for x, _ in layer) - max(x for x, _ in upper) + 1),
                range(max(y for _, y in layer) - max(y for _, y in upper) + 1),
            )
            if (moved := {(x + dx, y + dy) for x, y in upper}) <= layer
        ),
        default=-(10**6) if rest else bare,
    )


def layered_pips(count):
    """The best heap's pips from every nesting of tight layers, with no bound to prune by."""
    areas = _areas(count, count, footprint=1)
    return max(_pips_from(layer, count - area) for area in areas for layer in tight_layers(area))


def totals(puzzle):
    """Every total that a given shape can show."""
    spots = sorted(puzzle.spots)
    pins = {die.at: [sides(die)] for die in puzzle.pinned}
    found = set()

    def extend(lying, total):
        if len(lying) == len(spots):
            found.add(total)
            return
        spot = spots[len(lying)]
        for each in pins.get(spot, ROTATIONS):
            die = {face: puzzle.numbers[side - 1] for face, side in each.items()}
            if not puzzle.matching or all(
                lying[step(spot, face)][facing] == die[face]
                for face, facing in (("west", "east"), ("south", "north"), ("bottom", "top"))
                if step(spot, face) in lying
            ):
                pips = sum(die[face] for face in showing(spot, spots, puzzle.table))
                extend(lying | {spot: die}, total + pips)

    extend({}, 0)
    return found
