"""Counts, answers and the setter's tools agree with a brute force over small shapes."""

import random
from collections import Counter
from functools import cache
from itertools import permutations, product

import pytest
from msgspec.structs import astuple, replace

import solvers
from solvers import solving
from solvers.core.control import Control
from solvers.dice.editing import face_edits, kit_edits, moves
from solvers.dice.formulas import formulas_for
from solvers.dice.making.setter import DiceSetter
from solvers.dice.model import (
    TURNS,
    DicePuzzle,
    Die,
    FaceRegion,
    Faces,
    Given,
    Goal,
    Hand,
    OwnDie,
    Shape,
    document_of,
)
from solvers.dice.structure import structure_of
from solvers.hints import Coach
from solvers.rules.cards.comparisons import Comparison
from solvers.rules.cards.conditions import Condition
from solvers.rules.cards.formulas import Ask, Best, Formula
from solvers.rules.cards.goals import ValueQuestion
from solvers.rules.groups import Groups
from solvers.setter.spare import spare_clues
from solvers.setter.unique import make_unique
from tests.seeds import seeds

SEEDS = seeds("DICE_TEASER_SEEDS", 45)
WAYS = {
    "top": (0, 0, 1),
    "bottom": (0, 0, -1),
    "south": (0, -1, 0),
    "north": (0, 1, 0),
    "east": (1, 0, 0),
    "west": (-1, 0, 0),
}
# For each side: the way that is down the page, and the way that is to the right.
READING = {
    "top": ("south", "east"),
    "bottom": ("north", "east"),
    "south": ("bottom", "east"),
    "north": ("bottom", "west"),
    "east": ("bottom", "north"),
    "west": ("bottom", "south"),
}
SHAPES = [
    ((0, 0, 0),),
    ((0, 0, 0), (1, 0, 0)),
    ((-1, 0, 0), (-1, 1, 0)),
    ((0, 0, 0), (0, 0, 1)),
    ((0, 0, 0), (1, 0, 0), (0, 0, 1)),
    ((0, 0, 0), (1, 0, 0), (1, 1, 0)),
]


def dot(one, other):
    return sum(a * b for a, b in zip(one, other, strict=True))


@cache
def rotations():
    """As matrices of determinant 1."""
    rows = [(a, b, c) for a, b, c in permutations(WAYS.values(), 3)]
    return [
        (a, b, c)
        for a, b, c in rows
        if c == (a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0])
    ]


def turned(vector, matrix):
    return tuple(dot(row, vector) for row in matrix)


@cache
def turned_look(look, matrix):
    moved = {turned(way, matrix): number for way, number in zip(WAYS.values(), look, strict=True)}
    return tuple(moved[way] for way in WAYS.values())


def layouts(puzzle):
    """Each is the look of the die at each spot."""
    one, two, three, four, five, six = puzzle.numbers
    right, left = (one, six, two, five, three, four), (one, six, two, five, four, three)
    hands = {"right": [right], "left": [left], "either": [right, left]}[puzzle.hand]
    choices = [[hand] * puzzle.size for hand in hands]
    if puzzle.dice:
        choices = [
            [astuple(die.faces) for die in order]
            for order in permutations(puzzle.dice, puzzle.size)
            if {(die.at, die.at) for die in puzzle.dice if die.at}
            == {(die.at, at) for die, at in zip(order, puzzle.spots, strict=True) if die.at}
        ]
    for dice in choices:
        yield from product(*({turned_look(die, each) for each in rotations()} for die in dice))


class Seen:
    def __init__(self, puzzle, layout):
        self.puzzle, self.looks = puzzle, dict(zip(puzzle.spots, layout, strict=True))

    def face(self, at, side):
        return self.looks[at][list(WAYS).index(side)]

    def next_to(self, at, side):
        return tuple(a + b for a, b in zip(at, WAYS[side], strict=True))

    def rows(self, side):
        down, across = (WAYS[each] for each in READING[side])
        rows = {}
        for at in sorted(self.looks, key=lambda at: dot(at, WAYS[side])):
            rows.setdefault(dot(at, down), {})[dot(at, across)] = self.face(at, side)
        return [[row[place] for place in sorted(row)] for _, row in sorted(rows.items())]

    def side(self, side):
        return [number for row in self.rows(side) for number in row]

    def faces(self, visible):
        return [
            self.face(at, side)
            for at, side in product(self.looks, WAYS)
            if visible
            == (
                self.next_to(at, side) not in self.looks
                and not (self.puzzle.table and side == "bottom" and at[2] == 0)
            )
        ]

    def touching(self):
        pairs = (("top", "bottom"), ("north", "south"), ("east", "west"))
        return [
            (self.face(at, side), self.face(self.next_to(at, side), back))
            for at, (side, back) in product(self.looks, pairs)
            if self.next_to(at, side) in self.looks
        ]

    def region(self):
        return [self.face((x, y, z), side) for x, y, z, side in self.puzzle.regions[0].faces]


def as_number(digits):
    return int("".join(map(str, digits)))


def random_rules(rng):
    """Cards, each with what it means."""
    side, other = rng.sample(list(WAYS), 2)
    n = rng.randrange(2, 9)
    rules = [
        (Formula(f"sum(touching) != {n}"), lambda s: all(sum(each) != n for each in s.touching())),
        (
            Formula(f"number({side}) > number({other})"),
            lambda s: as_number(s.side(side)) > as_number(s.side(other)),
        ),
        (Formula(f"increasing({side})"), lambda s: s.side(side) == sorted(set(s.side(side)))),
        (Formula(f"count(visible = {n - 1}) < 2"), lambda s: s.faces(True).count(n - 1) < 2),
        (Condition(Groups(faces=("hidden",)), "sum", "odd"), lambda s: sum(s.faces(False)) % 2),
        (
            Condition(Groups(rows=True, faces=(side,)), "sum", "less", (n,)),
            lambda s: all(sum(row) < n for row in s.rows(side)),
        ),
        (
            Comparison(Groups(faces=(side, other)), "sum", "equal"),
            lambda s: sum(s.side(side)) == sum(s.side(other)),
        ),
        (
            Comparison(Groups(regions=("A",)), "pips", "increasing"),
            lambda s: s.region() == sorted(set(s.region())),
        ),
    ]
    questions = [
        (Ask("sum(hidden)"), lambda s: sum(s.faces(False))),
        (ValueQuestion(Groups(faces=(other,)), "number"), lambda s: as_number(s.side(other))),
        None,
    ]
    return rng.sample(rules, rng.randrange(3)), rng.choice(questions)


@cache
def teaser(seed):
    """A puzzle, its solutions, and the answer of each."""
    rng = random.Random(seed)
    spots = rng.choice(SHAPES)
    sites = list(product(spots, WAYS))
    own = [OwnDie(Faces(*rng.choices(range(1, 4), k=6))) for _ in range(len(spots) + seed % 2)]
    own[-1] = own[0] if rng.random() < 0.3 else own[-1]
    own[0] = replace(own[0], at=rng.choice([None, spots[0]]))
    small = len(spots) < 3
    table = rng.random() < 0.6 or (not small and seed % 2 == 0)
    puzzle = DicePuzzle(
        shape=Shape.GIVEN,
        spots=spots,
        glued=not table,
        table=table,
        goal=rng.choice([Goal.NONE] * 3 + [Goal.MOST, Goal.FEWEST, Goal.EXACTLY]),
        matching=rng.random() < 0.25,
        numbers=rng.choice([(1, 2, 3, 4, 5, 6)] * 2 + [(1, 1, 2, 3, 2, 1), (1, 2, 3, 3, 4, 5)]),
        hand=rng.choice(list(Hand)),
        dice=tuple(own) if small and rng.random() < 0.5 else (),
        regions=(FaceRegion("A", tuple((*at, side) for at, side in rng.sample(sites, 2))),),
    )
    every = [Seen(puzzle, each) for each in sorted(set(layouts(puzzle)))]
    secret = rng.choice(every)
    givens = rng.sample(sites, rng.randrange(2) + 2 * (not small)) if seed % 5 else []
    rules, question = random_rules(rng) if seed % 5 else ([], None)
    puzzle = replace(
        puzzle,
        shown=tuple(Given(at, side, secret.face(at, side)) for at, side in givens),
        rules=tuple(
            card
            for card, _ in filter(None, [*rules, question])
            if not card.fault(structure_of(puzzle))
        ),
        target=sum(secret.faces(True)) if puzzle.goal is Goal.EXACTLY else None,
    )
    found = [
        each
        for each in every
        if all(each.face(given.at, given.side) == given.value for given in puzzle.shown)
        and all(means(each) for card, means in rules if card in puzzle.rules)
        and not (puzzle.matching and any(one != other for one, other in each.touching()))
    ]
    pips = [sum(each.faces(True)) for each in found]
    wanted = {
        "most": max(pips, default=0),
        "fewest": min(pips, default=0),
        "exactly": puzzle.target,
    }
    found = [each for each, n in zip(found, pips, strict=True) if wanted.get(puzzle.goal, n) == n]
    asks = question and question[0] in puzzle.rules
    return puzzle, {
        tuple(each.looks.values()): question[1](each) if asks else None for each in found
    }


def looks(puzzle, solution):
    dice = solvers.placements(document_of(puzzle), solution)
    at = {tuple(die["at"]): tuple(die["faces"].values()) for die in dice}
    return tuple(at[spot] for spot in puzzle.spots)


@cache
def turned_shapes(spots, table):
    """Each turn of the shape, with where its spots go."""
    found = []
    for matrix in (each for each in rotations() if each[2] == (0, 0, 1) or not table):
        moved = [turned(at, matrix) for at in spots]
        corner = [min(axis) for axis in zip(*moved, strict=True)]
        found.append(
            (matrix, [tuple(a - b for a, b in zip(at, corner, strict=True)) for at in moved])
        )
    return found


def class_of(puzzle, layout):
    return frozenset(
        frozenset(zip(spots, (turned_look(each, matrix) for each in layout), strict=True))
        for matrix, spots in turned_shapes(puzzle.spots, puzzle.table)
    )


@cache
def classes_of_teaser(seed):
    puzzle, expected = teaser(seed)
    return len({class_of(puzzle, each) for each in expected})


@pytest.mark.parametrize("seed", SEEDS)
def test_counts_classes_and_answers(seed, every_way):
    puzzle, expected = teaser(seed)
    document = document_of(puzzle)
    assert solvers.read(solvers.dumps(document)) == [document]
    outcome = solvers.solve(document, limit=30, count=True, up_to_symmetry=True)
    assert (outcome.count, outcome.count_exact) == (len(expected), True), outcome.message
    assert outcome.distinct == classes_of_teaser(seed)
    listed = {looks(puzzle, each) for each in outcome.solutions}
    assert listed <= expected.keys() and len(listed) == min(30, len(expected))
    answers = Counter(filter(lambda each: each is not None, expected.values()))
    if len(answers) == 1:
        assert [outcome.answer] == list(answers)
    elif 1 < len(answers) <= 100:
        assert outcome.shares == answers
    assert solving.analyse(document, Control()).outcome.status == outcome.status


@pytest.mark.parametrize("seed", SEEDS)
def test_a_pinned_die_is_obeyed_however_it_is_written(seed):
    puzzle, expected = teaser(seed)
    rng = random.Random(seed)
    if puzzle.goal in (Goal.MOST, Goal.FEWEST):
        puzzle, expected = teaser(
            next(n for n in range(seed, 10**4) if teaser(n)[0].goal is Goal.NONE)
        )
    pin = Die(puzzle.spots[0], *rng.choice(list(TURNS)), which=rng.randrange(len(puzzle.kit)))
    outcome = solvers.solve(document_of(replace(puzzle, pinned=(pin,))), count=True)
    assert outcome.count == sum(each[0] == puzzle.look(pin) for each in expected)


@pytest.mark.parametrize("seed", SEEDS)
def test_cards_turned_into_formulas_allow_as_many_layouts(seed):
    puzzle, expected = teaser(seed)
    scope = structure_of(puzzle)
    cards = [
        [card] if isinstance(card, Formula | Ask) else formulas_for(card, scope)
        for card in puzzle.rules
    ]
    typed = replace(puzzle, rules=tuple(each for formulas in cards for each in formulas))
    assert solvers.solve(document_of(typed), count=True).count == len(expected)


@pytest.mark.parametrize("seed", SEEDS)
def test_faces_to_show_leave_one_answer_and_none_of_them_is_spare(seed):
    puzzle, expected = teaser(seed)

    def answers(shown):
        fit = (
            each
            for each in expected
            if all(Seen(puzzle, each).face(g.at, g.side) == g.value for g in shown)
        )
        return {each if expected[each] is None else expected[each] for each in fit}

    def setter(puzzle):
        return DiceSetter(document_of(puzzle), set(), random.Random(seed))

    if len(answers(())) < 2:
        with pytest.raises(solvers.PuzzleError, match=r"already has|no solution"):
            make_unique(setter(puzzle), Control())
        return
    (suggestion,) = make_unique(setter(puzzle), Control())
    added = suggestion.puzzle.shown[len(puzzle.shown) :]
    assert len(answers(added)) == 1
    assert all(len(answers(set(added) - {each})) > 1 for each in added)
    spare = spare_clues(setter(suggestion.puzzle), Control())
    assert not {clue.cells for clue in spare.alone if clue.noun != "rule"} & {
        (each.site,) for each in added
    }


def row(size, **fields):
    spots = tuple((x, 0, 0) for x in range(size))
    return document_of(
        DicePuzzle(**{"shape": Shape.GIVEN, "spots": spots, "goal": Goal.NONE} | fields)
    )


def test_the_hand_decides_a_corner():
    corner = tuple(Given((0, 0, 0), *each) for each in (("top", 1), ("south", 2), ("east", 4)))
    outcomes = [solvers.solve(row(1, shown=corner, hand=hand)) for hand in Hand]
    assert [each.count for each in outcomes] == [0, 1, 1]
    assert outcomes[0].facts["conflict"] == {"rules": [], "pins": [], "shown": [0, 1, 2]}
    assert "the 4 on the east face at column 1, row 1, layer 1" in outcomes[0].message


ONES = OwnDie(Faces(1, 1, 1, 1, 1, 1))


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        (
            {"shown": (Given((0, 0, 0), "top", 7),)},
            "No die has the 7 that is given on the top face",
        ),
        (
            {"shown": (Given((5, 0, 0), "top", 1),)},
            "given at column 6, row 1, layer 1, where there",
        ),
        ({"dice": (ONES,)}, "too few dice: the shape has 2 places, and the set 1 die"),
        ({"dice": (ONES, replace(ONES, at=(3, 0, 0)))}, "Die 2 is fixed at column 4"),
        ({"regions": (FaceRegion("A", ((2, 0, 0, "top"),)),)}, "Region A has a face at column 3"),
        ({"rules": (Best("sum(top)", goal="largest"),), "goal": Goal.MOST}, "choose no goal"),
        ({"rules": (Formula("rows(visible) = 1"),)}, "Only faces that all look one way"),
        ({"rules": (Condition(Groups(board=True), "sum", "odd"),)}, "belong to a flat board"),
    ],
)
def test_an_unfinished_puzzle_is_named_and_still_saves(fields, message):
    document = row(2, **fields)
    assert solvers.read(solvers.dumps(document)) == [document]
    assert solvers.check(document)
    with pytest.raises(solvers.PuzzleError, match=message):
        solvers.solve(document)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"colours": {"1": "red"}}, "a code such as #d23c3c"),
        ({"shown": (Given((0, 0, 0), "top", 1),) * 2}, "The given faces have the top face"),
        ({"dice": (replace(ONES, at=(0, 0, 0)),) * 2}, "Dice 1 and 2 are both fixed"),
        ({"pinned": (Die((0, 0, 0), 1, 2, which=1),)}, "wrong “which”"),
        ({"shape": Shape.TOWER, "count": 2, "spots": ()}, "“goal” belongs to a given shape"),
    ],
)
def test_a_damaged_file_is_refused(fields, message):
    with pytest.raises(solvers.PuzzleError, match=message):
        solvers.read(solvers.dumps(row(2, **fields)))


def test_marks_go_with_their_dice():
    column = row(0, spots=((0, 0, 0), (0, 0, 1), (1, 0, 0)))
    column = face_edits.set_given(face_edits.add_region(column), (0, 0, 0, 1), 5)
    column = face_edits.paint_region(column, 0, [(2, 0, 0, 1), (2, 0, 0, 0)], True)
    moved = moves.move(column, (0, 0, 1), Die((1, 0, 1), 1, 2), shaping=True).puzzle
    assert moved.shown == (Given((1, 0, 1), "top", 5),)
    assert moved.regions[0].faces == ((1, 0, 1, "south"), (0, 0, 0, "south"))
    fallen = moves.take(column, (0, 0, 0), shaping=True)
    assert fallen.puzzle.shown == (Given((0, 0, 0), "top", 5),)
    assert face_edits.missing_faces(fallen, 0) == [(2, 0, 0, 1)]


def test_own_dice_are_laid_once_and_a_fixed_one_in_its_place():
    document = kit_edits.set_face(kit_edits.make_own(row(2)), 1, 0, 9)
    document = kit_edits.fix_place(document, 1, (0, 0, 0))
    with pytest.raises(solvers.PuzzleError, match="kept for die 2"):
        moves.add(document, Die((0, 0, 0), 1, 2))
    with pytest.raises(solvers.PuzzleError, match="Die 2 belongs at column 1"):
        moves.add(document, Die((1, 0, 0), 1, 2, which=1))
    full = moves.fill(document, Die((0, 0, 0), 1, 2).lie)
    assert [die.which for die in full.arrangement] == [1, 0] and not moves.in_tray(full)
    assert {check.verdict for check in solvers.check(full)} == {solvers.Verdict.HOLDS}


def test_a_hint_says_which_way_to_turn():
    document = row(1, shown=(Given((0, 0, 0), "top", 2), Given((0, 0, 0), "south", 6)))
    coach = Coach(replace(document, arrangement=(Die((0, 0, 0), 1, 2),)), Control())
    _, step = coach.correction(coach.misplaced())
    assert step.sentence == (
        "The die needs 2 on top and 6 at the front. Select it, and click 2 on its net."
    )
