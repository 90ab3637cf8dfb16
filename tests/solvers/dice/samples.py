"""Small random teasers, each with all its solutions, which are found with no code of the solver."""

import random
from itertools import permutations, product

from solvers.dice.cards import FacesDiffer, OppositeQuestion, Views
from solvers.dice.model import (
    DicePuzzle,
    FaceRegion,
    Faces,
    Given,
    Goal,
    Hand,
    OwnDie,
    Shape,
    document_of,
)
from solvers.rules.cards.conditions import Condition
from solvers.rules.cards.formulas import Ask, Formula
from solvers.rules.cards.goals import ValueQuestion
from solvers.rules.groups import Groups

SIDES = ("top", "bottom", "south", "north", "east", "west")
WAYS = ((0, 0, 1), (0, 0, -1), (0, -1, 0), (0, 1, 0), (1, 0, 0), (-1, 0, 0))
RIGHT_HANDED, LEFT_HANDED = (1, 6, 2, 5, 3, 4), (1, 6, 2, 5, 4, 3)
SHAPES = [
    ((0, 0, 0), (1, 0, 0)),
    ((0, 0, 0), (0, 0, 1)),
    ((0, 0, 0), (0, 0, 1), (0, 0, 2)),
    ((0, 0, 0), (1, 0, 0), (1, 1, 0)),
    ((0, 0, 0), (1, 0, 0), (0, 1, 0), (1, 1, 0)),
    ((0, 0, 0), (1, 0, 0), (1, 1, 0), (1, 1, 1)),
]


def turned(look):
    """Every way that a die with this look can lie."""
    found = {tuple(look)}
    for _ in range(5):
        found |= {(t, b, e, w, n, s) for t, b, s, n, e, w in found}
        found |= {(s, n, b, t, e, w) for t, b, s, n, e, w in found}
    return sorted(found)


def joints(spots):
    return [
        ((face, *spot), (face ^ 1, *other))
        for spot, face in product(spots, (0, 3, 4))
        if (other := tuple(a + b for a, b in zip(spot, WAYS[face], strict=True))) in spots
    ]


def layouts(spots, choices, at_a_joint=None):
    """Each layout as a dict from a site to its number. `choices` has the looks of each place."""
    found, pairs = [{}], joints(spots) if at_a_joint else []
    for spot, looks in zip(spots, choices, strict=True):
        grown = (
            faces | {(face, *spot): value for face, value in enumerate(look)}
            for faces in found
            for look in looks
        )
        found = [
            faces
            for faces in grown
            if all(at_a_joint(faces[a], faces[b]) for a, b in pairs if a in faces and b in faces)
        ]
    return found


def given(site, value):
    return Given(site[1:], SIDES[site[0]], value)


def region(name, sites):
    return FaceRegion(name, tuple((*site[1:], SIDES[site[0]]) for site in sites))


def spelt(site):
    return f"die({site[1] + 1}, {site[2] + 1}, {site[3] + 1})[{site[0] + 1}]"


def teaser(seed):
    """A document with known dice, its solutions, and a function that gives the answer of one."""
    chance = random.Random(seed)
    spots, hand = chance.choice(SHAPES), chance.choice([Hand.RIGHT, *Hand])
    sites = [(face, *spot) for spot in spots for face in range(6)]
    fields, rules, regions = {"hand": hand}, [], []
    kits = {Hand.RIGHT: [RIGHT_HANDED], Hand.LEFT: [LEFT_HANDED]}
    kits = [[die] * len(spots) for die in kits.get(hand, [RIGHT_HANDED, LEFT_HANDED])]
    if len(spots) == 2 and chance.random() < 0.5:
        own = [tuple(chance.choices(range(1, 6), k=6)) for _ in spots]
        fields, kits = {"dice": tuple(OwnDie(Faces(*die)) for die in own)}, [own, own[::-1]]
    if (total := chance.choice([None, None, 6, 7, 8])) is None:
        fields["matching"] = True
    else:
        rules.append(Condition(Groups(faces=("touching",)), "sum", "equal", (total,)))
    fits = (lambda a, b: a + b == total) if total else (lambda a, b: a == b)
    every = [each for kit in kits for each in layouts(spots, map(turned, kit), fits)]
    if not every:
        return teaser(seed + 1_000_000)
    kept = chance.choice(every)
    shown = chance.sample(sites, chance.randint(1, len(spots) + 1))
    every = [each for each in every if all(each[site] == kept[site] for site in shown)]
    if chance.random() < 0.7:
        added = chance.sample(sites, chance.randint(2, 4))
        target = sum(map(kept.get, added))
        regions.append(region("P", added))
        rules.append(Condition(Groups(regions=("P",)), "sum", "equal", (target,)))
        every = [each for each in every if sum(map(each.get, added)) == target]
    if chance.random() < 0.3:
        a, b = chance.sample(sites, 2)
        rules.append(Formula(f"{spelt(a)} * {spelt(b)} = {kept[a] * kept[b]}"))
        every = [each for each in every if each[a] * each[b] == kept[a] * kept[b]]
    asked = chance.sample(sites, chance.choice([0, 1, 1, 2, 4]))
    if asked:
        regions.append(region("?", asked))
        card = ValueQuestion(Groups(regions=("?",)), "sum")
        rules.append(card if chance.random() < 0.7 else Ask(" + ".join(map(spelt, asked))))
    puzzle = DicePuzzle(
        shape=Shape.GIVEN,
        spots=spots,
        goal=Goal.NONE,
        shown=tuple(given(site, kept[site]) for site in shown),
        regions=tuple(regions),
        rules=tuple(rules),
        **fields,
    )
    return document_of(puzzle), every, (lambda faces: sum(map(faces.get, asked))) if asked else None


def views(seed):
    """The same for two or three views of a die whose six numbers all differ."""
    chance = random.Random(seed)
    spots = tuple((2 * x, 0, 0) for x in range(chance.choice([2, 3, 3])))
    die = chance.sample(range(1, 7), 6)
    shown = {
        (face, *spot): look[face]
        for spot, look in zip(spots, chance.choices(turned(die), k=3), strict=False)
        for face in chance.sample([0, 2, 4], chance.choice([2, 3, 3, 3]))
    }

    def fitting(spot, looks):
        return [k for k in looks if all(shown.get((f, *spot), k[f]) == k[f] for f in range(6))]

    every = [
        each
        for first in fitting(spots[0], permutations(range(1, 7)))
        for each in layouts(spots, [[first], *(fitting(at, turned(first)) for at in spots[1:])])
    ]
    asked = chance.choice([None, *range(1, 7)])
    puzzle = DicePuzzle(
        shape=Shape.GIVEN,
        spots=spots,
        goal=Goal.NONE,
        values=(1, 2, 3, 4, 5, 6),
        shown=tuple(given(*each) for each in shown.items()),
        rules=(Views(), FacesDiffer(), *([OppositeQuestion(opposite=asked)] if asked else [])),
    )

    def answer(faces):
        return next(faces[f ^ 1, 0, 0, 0] for f in range(6) if faces[f, 0, 0, 0] == asked)

    return document_of(puzzle), every, answer if asked else None
