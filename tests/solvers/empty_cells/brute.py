"""Small puzzles whose cells may stay empty, with all their layouts, found by trying everything.

A layout is a frozenset of (piece, its places, what it shows there), with the pinned ones.
"""

from collections import Counter
from itertools import product
from typing import NamedTuple

from solvers.dice import model as dice
from solvers.dominoes import model as dominoes
from solvers.dominoes.pieces import ListedSet, Placement
from solvers.jigsaws import model as jigsaws
from tests.solvers.dominoes.random_formulas import Made
from tests.solvers.empty_cells.formulas import EMPTY

LAID = Made("laid", lambda _, layout: len(layout))
SHAPES = [["1"], ["12"], ["1.2"], ["2.", ".1"], ["##", "3."], ["##"]]


class Sample(NamedTuple):
    document: object
    layouts: list
    lists: list
    counts: list
    placement: object  # makes the program's placement of one piece
    moves: list  # the symmetries, as functions of a piece


def shown(layout):
    return {
        at: value for _, places, values in layout for at, value in zip(places, values, strict=True)
    }


def subsets(options, stock):
    """Every choice of options that share no place, and for which there are enough pieces."""
    found = [frozenset()]
    for option in options:
        found += [
            layout | {option}
            for layout in found
            if shown(layout).keys().isdisjoint(option[1])
            and sum(each[0] == option[0] for each in layout) < stock[option[0]]
        ]
    return found


def flat_lists(rows, columns):
    def of(text, cells):
        return Made(
            text, lambda _, layout: [shown(layout).get(c, EMPTY) for c in cells], len(cells)
        )

    every = list(product(range(rows), range(columns)))
    lists = [
        of("board", every),
        of("rows[1]", every[:columns]),
        of("columns[-1]", every[columns - 1 :: columns]),
    ]
    return [*lists, of("windows(1, 2)[2]", [(0, 1), (0, 2)])]


def mirrors(rows, columns):
    def move(down, across):
        def moved(piece):
            cells = [
                (rows - 1 - r if down else r, columns - 1 - c if across else c) for r, c in piece[1]
            ]
            return tuple(sorted(zip(cells, piece[2], strict=True)))

        return moved

    return [move(*flips) for flips in product((0, 1), repeat=2)]


def domino_sample(rng):
    rows, columns = rng.choice([(1, 5), (2, 3), (1, 6)])
    pieces = [tuple(sorted(rng.choices(range(4), k=2))) for _ in range(rng.randint(2, 3))]
    stock, use_all = Counter(pieces), rng.random() < 0.2
    cells = list(product(range(rows), range(columns)))
    edges = [(a, b) for a in cells for b in cells if (b[0] - a[0], b[1] - a[1]) in ((0, 1), (1, 0))]
    walls, joins = ((rng.choice(edges),) * (rng.random() < 0.2) for _ in range(2))
    given = {rng.choice(cells): rng.choice(pieces)[0]} if rng.random() < 0.25 else {}
    ways = [
        (p, at, pips) for p in stock for at in edges for pips in {p, p[::-1]} if at not in walls
    ]
    layouts = [
        layout
        for layout in subsets(ways, stock)
        if (len(layout) == len(pieces) or not use_all)
        and given.items() <= shown(layout).items()
        and {each[1] for each in layout}.issuperset(joins)
    ]
    givens = tuple(tuple(given.get((r, c)) for c in range(columns)) for r in range(rows))
    puzzle = dominoes.Puzzle(
        board=dominoes.full_board(rows, columns),
        givens=givens if given else (),
        set=ListedSet(tuple(pieces)),
        use_all=use_all,
        may_be_empty=True,
        walls=walls,
        joins=joins,
    )

    def unused(_, layout):
        laid, left = Counter(shown(layout).values()), []
        for pip in sorted(pip for piece in pieces for pip in piece):
            laid[pip] -= 1
            left.append(pip if laid[pip] < 0 else EMPTY)
        return left

    counts = [
        LAID,
        Made("used({}, {})".format(*pieces[0]), lambda _, x: sum(e[0] == pieces[0] for e in x)),
        Made("standing_upright", lambda _, x: sum(a[1] == b[1] for _, (a, b), _ in x)),
    ]
    return Sample(
        dominoes.document_of(puzzle),
        layouts,
        [*flat_lists(rows, columns), Made("unused", unused, 2 * len(pieces))],
        counts,
        lambda piece: Placement(piece[2], piece[1]),
        mirrors(rows, columns),
    )


def jigsaw_sample(rng):
    rows, columns = rng.choice([(2, 3), (1, 5)])
    shapes = rng.sample(SHAPES, 2)
    stock = {number: rng.randint(1, 2) for number in range(2)}
    use_all, roomy = rng.random() < 0.3, rng.random() < 0.85
    cells, ways, signs = set(product(range(rows), range(columns))), set(), {}
    for number, shape in enumerate(shapes):
        squares = [
            (r, c, s) for r, line in enumerate(shape) for c, s in enumerate(line) if s != "."
        ]
        for _, (down, across) in product(range(4), product(range(-3, 6), repeat=2)):
            squares = [(c, -r, s) for r, c, s in squares] if (down, across) == (-3, -3) else squares
            moved = sorted(((r + down, c + across), s) for r, c, s in squares)
            places, letters = zip(*moved, strict=True)
            if cells.issuperset(places):
                ways.add(way := (number, places, tuple(int(s.replace("#", "0")) for s in letters)))
                signs[way] = "".join(letters)
    needs_one = rng.random() < 0.2
    layouts = [
        layout
        for layout in subsets(sorted(ways), stock)
        if (len(layout) == sum(stock.values()) or not use_all)
        and (roomy or shown(layout).keys() == cells)
        and (not needs_one or shown(layout).get((0, 0)) == 1)
    ]
    puzzle = jigsaws.Puzzle(
        board=(("1" if needs_one else "#") + "#" * (columns - 1), *["#" * columns] * (rows - 1)),
        pieces=tuple(jigsaws.Piece(tuple(shape), stock[n]) for n, shape in enumerate(shapes)),
        use_all=use_all,
        may_be_empty=roomy,
    )
    counts = [
        LAID,
        Made("used(2)", lambda _, layout: sum(each[0] == 1 for each in layout)),
        Made("inside(rows[1], 1)", lambda _, x: sum(n == 0 == at[-1][0] for n, at, _ in x)),
    ]
    return Sample(
        jigsaws.document_of(puzzle),
        layouts,
        flat_lists(rows, columns),
        counts,
        lambda piece: jigsaws.Placement(piece[1], signs[piece]),
        mirrors(rows, columns),
    )


def dice_sample(rng):
    spots = rng.choice(
        [((0, 0, 0), (0, 0, 1)), ((0, 0, 0), (1, 0, 0)), ((0, 0, 0), (1, 0, 0), (0, 0, 1))]
    )
    numbers = rng.choice(
        [(1, 1, 1, 1, 1, 2), (0, 1, 1, 1, 1, 0), (1, 1, 2, 2, 3, 3)][: 5 - len(spots)]
    )
    glued, matching = rng.random() < 0.3, rng.random() < 0.4
    shows = (dice.Given(spots[-1], "top", 1),) * (rng.random() < 0.25)
    turns = {dice.Die(spots[0], *turn).pips(numbers): turn for turn in reversed(dice.TURNS)}
    steps = [(0, 0, 1), (0, 0, -1), (0, -1, 0), (0, 1, 0), (1, 0, 0), (-1, 0, 0)]

    def beside(spot, face):
        return tuple(a + b for a, b in zip(spot, steps[face], strict=True))

    def is_legal(looks):
        pairs = [(at, f) for at in looks for f in range(6) if beside(at, f) in looks]
        return (
            (glued or all(at[2] == 0 or beside(at, 1) in looks for at in looks))
            and not (matching and any(looks[a][f] != looks[beside(a, f)][f ^ 1] for a, f in pairs))
            and all(given.at in looks and looks[given.at][0] == 1 for given in shows)
        )

    def faces(text, sites, qualifies):
        def on(_, layout):
            looks = shown(layout)
            return [
                looks[at][f] if at in looks and qualifies(looks, at, f) else EMPTY
                for at, f in sites
            ]

        return Made(text, on, len(sites))

    def top(_, layout):
        looks = shown(layout)
        columns = ([looks[at][0] for at in spots if at[0] == x and at in looks] for x in xs)
        return [column[-1] if column else EMPTY for column in columns]

    xs, sites = sorted({at[0] for at in spots}), list(product(spots, range(6)))
    on_table = [(at, f) for at, f in sites if f == 1 and at[2] == 0]
    inner = [(at, f) for at, f in sites if (at, f) in on_table or beside(at, f) in spots]
    outer = [each for each in sites if each not in on_table]
    lists = [
        Made("top", top, len(xs)),
        faces("visible", outer, lambda looks, at, f: beside(at, f) not in looks),
        faces("hidden", inner, lambda looks, at, f: (at, f) in on_table or beside(at, f) in looks),
        faces("die(1, 1, 1)", sites[:6], lambda *_: True),
    ]
    ways = [(0, (spot,), (look,)) for spot in spots for look in turns]
    puzzle = dice.DicePuzzle(
        shape=dice.Shape.GIVEN,
        spots=spots,
        goal=dice.Goal.NONE,
        numbers=numbers,
        glued=glued,
        matching=matching,
        shown=shows,
        may_be_empty=True,
    )
    return Sample(
        dice.document_of(puzzle),
        [layout for layout in subsets(ways, {0: 3}) if is_legal(shown(layout))],
        lists,
        [LAID],
        lambda piece: dice.Die(piece[1][0], *turns[piece[2][0]]),
        [],
    )


SAMPLES = [domino_sample, jigsaw_sample, dice_sample]
