"""The oracle: every layout of a small board, and every rule restated from its definition."""

from collections import Counter
from functools import lru_cache
from itertools import pairwise
from math import comb, prod

from solvers.dominoes.pieces import Placement


def cells_of(puzzle):
    return [(r, c) for r, line in enumerate(puzzle.board) for c, s in enumerate(line) if s == "#"]


def layouts(puzzle):
    """Every way to cover the board, as a set of placements with the pins among them."""

    def extend(free, stock, laid):
        if not free:
            if not (puzzle.use_all and stock):
                yield frozenset(laid)
            return
        r, c = first = min(free)
        for second in free & {(r, c + 1), (r + 1, c)}:
            edge, rest = (first, second), free - {first, second}
            for piece in stock if edge not in puzzle.walls else ():
                left = {each: copies - (each == piece) for each, copies in stock.items()}
                left = {each: copies for each, copies in left.items() if copies}
                for pips in {piece, piece[::-1]}:
                    if all(
                        puzzle.given(at) in (None, pip) for at, pip in zip(edge, pips, strict=True)
                    ):
                        yield from extend(rest, left, [*laid, Placement(pips, edge)])

    stock, pinned = Counter(puzzle.set.pieces), Counter(pin.domino for pin in puzzle.pins)
    free = set(cells_of(puzzle)).difference(*(pin.cells for pin in puzzle.pins))
    for layout in extend(free, stock - pinned, puzzle.pins) if pinned <= stock else ():
        edges = {each.cells for each in layout}
        if (
            edges.issuperset(puzzle.joins)
            and edges.isdisjoint(puzzle.walls)
            and all(puzzle.given(cell) in (None, pip) for cell, pip in shown(layout).items())
        ):
            yield layout


@lru_cache(maxsize=1)  # Each rule asks about the same layout in turn.
def _shown(layout):
    return {cell: pip for each in layout for cell, pip in zip(each.cells, each.pips, strict=True)}


def shown(layout):
    return _shown(frozenset(layout))


@lru_cache(maxsize=64)
def groups_of(puzzle, groups):
    """Pairs of cells and whether they close into a ring."""
    box = groups.within
    top, left = (box.top, box.left) if box else (0, 0)
    bottom, right = (box.bottom, box.right) if box else (puzzle.rows - 1, puzzle.columns - 1)
    cells = [(r, c) for r, c in cells_of(puzzle) if top <= r <= bottom and left <= c <= right]
    lines = []
    if groups.rows:
        lines += [[cell for cell in cells if cell[0] == r] for r in range(puzzle.rows)]
    if groups.columns:
        lines += [[cell for cell in cells if cell[1] == c] for c in range(puzzle.columns)]
    if groups.diagonals:
        lines.append([(r, c) for r, c in cells if r - top == c - left])
        lines.append([(r, c) for r, c in cells if r - top == right - c])
    if groups.board:
        lines.append(cells)
    found = [(line, False) for line in lines]
    for name in groups.regions:
        (region,) = (region for region in puzzle.regions if region.name == name)
        order = sorted(region.cells) if region.shape == "area" else region.cells
        found.append(([cell for cell in order if cell in cells], region.shape == "ring"))
    return [(line, ring) for line, ring in found if line]


def measured(puzzle, rule, layout):
    """For each group, its list of values and whether it is free of a forbidden leading zero."""
    pip_at = shown(layout)
    for cells, _ in groups_of(puzzle, rule.groups):
        pips = [pip_at[cell] for cell in cells]
        number = [int("".join(map(str, pips)))]
        values = {"sum": [sum(pips)], "product": [prod(pips)], "pips": pips, "filled": [len(pips)]}
        proper = not (rule.measure == "number" and len(pips) > 1 and pips[0] == 0)
        yield values.get(rule.measure, number), proper


TESTS = {
    "equal": lambda v, t: v == t[0],
    "not_equal": lambda v, t: v != t[0],
    "less": lambda v, t: v < t[0],
    "greater": lambda v, t: v > t[0],
    "between": lambda v, t: v in range(t[0], t[1] + 1),
    "one_of": lambda v, t: v in t,
    "multiple": lambda v, t: v in range(-abs(v) // t[0] * t[0], v + 1, t[0]),
    "odd": lambda v, t: str(v)[-1] in "13579",
    "even": lambda v, t: str(v)[-1] in "02468",
    "square": lambda v, t: round(v**0.5) ** 2 == v,
    "cube": lambda v, t: any((int(v ** (1 / 3)) + step) ** 3 == v for step in (0, 1)),
    "triangular": lambda v, t: comb(int((2 * v) ** 0.5) + 1, 2) == v,
    "prime": lambda v, t: v > 1 and all(v % n for n in range(2, min(v, 1001))),
}


def condition(puzzle, rule, layout):
    passing = [
        proper
        and all(TESTS[rule.test](v, rule.targets[i] if rule.targets else rule.target) for v in vs)
        for i, (vs, proper) in enumerate(measured(puzzle, rule, layout))
    ]
    return all(passing) if rule.exactly is None else sum(passing) == rule.exactly


def comparison(puzzle, rule, layout):
    def holds(values):
        if rule.relation in ("equal", "different"):
            return len(set(values)) == (1 if rule.relation == "equal" else len(values))
        falling = rule.relation == "decreasing"
        if rule.out_of_place is None:
            return values == sorted(set(values), reverse=falling)
        pairs = zip(values, sorted(values, reverse=falling), strict=True)
        moved = [value for value, proper in pairs if value != proper]
        pool = sorted(values, reverse=rule.end == "largest")[: rule.among]
        return len(moved) == rule.out_of_place and set(moved) <= set(pool)

    groups, proper = zip(*measured(puzzle, rule, layout), strict=True)
    series = groups if rule.measure == "pips" else [[value for (value,) in groups]]
    return all(proper) and all(map(holds, series))


def inside(puzzle, rule, placement):
    cells = {cell for line, _ in groups_of(puzzle, rule.groups) for cell in line}
    return cells.issuperset(placement.cells)


def confined(puzzle, rule, layout):
    named = [sorted(pips) for pips in rule.dominoes]
    return all(inside(puzzle, rule, each) for each in layout if sorted(each.pips) in named)


def matching_ends(puzzle, rule, layout):
    pips, dominoes = shown(layout), [set(each.cells) for each in layout]
    return all(
        pips[a] == pips[b] or {a, b} in dominoes or abs(a[0] - b[0]) + abs(a[1] - b[1]) != 1
        for line, ring in groups_of(puzzle, rule.groups)
        for a, b in pairwise(line + line[:1] * ring)
    )


def flat_count(puzzle, rule, layout):
    return sum(each.cells[0][0] == each.cells[1][0] for each in layout) == rule.count


def values(puzzle, rule, layout):
    return [value for group, _ in measured(puzzle, rule, layout) for value in group]


def objective(puzzle, rule, layout):
    proper = all(proper for _, proper in measured(puzzle, rule, layout))
    return proper and len(set(values(puzzle, rule, layout))) == 1


def tag(rule):
    return rule.__struct_config__.tag


CONSTRAINTS = {
    each.__name__: each
    for each in (condition, comparison, confined, matching_ends, flat_count, objective)
}


def obeys(puzzle, rule, layout):
    return not rule.on or rule.role == "question" or CONSTRAINTS[tag(rule)](puzzle, rule, layout)


def answer(puzzle, rule, layout):
    if tag(rule) == "what_value":
        return tuple(values(puzzle, rule, layout))
    return tuple(sorted((e.domino for e in layout if inside(puzzle, rule, e)), reverse=True))


def solutions(puzzle):
    """The best layouts without their pins, and the objective's value if there is one."""
    found = [e for e in layouts(puzzle) if all(obeys(puzzle, rule, e) for rule in puzzle.rules)]
    best = None
    for rule in puzzle.rules:
        if rule.on and tag(rule) == "objective" and found:
            scores = [values(puzzle, rule, layout)[0] for layout in found]
            best = min(scores) if rule.goal == "smallest" else max(scores)
            found = [layout for layout, score in zip(found, scores, strict=True) if score == best]
    return {layout - set(puzzle.pins) for layout in found}, best
