"""Dice whose numbers are not known: counts and answers agree with a brute force."""

import json
import random
from itertools import product

import pytest
from msgspec.structs import replace

import solvers
from solvers import solving
from solvers.core.checks import Verdict
from solvers.core.control import Control
from solvers.core.errors import PuzzleError
from solvers.dice.cards import FacesDiffer, OppositeQuestion, Views
from solvers.dice.editing import face_edits, kit_edits, moves
from solvers.dice.formats import read_values
from solvers.dice.formulas import formulas_for
from solvers.dice.making.setter import DiceSetter
from solvers.dice.model import DicePuzzle, Die, Goal, Shape, Written, document_of
from solvers.dice.structure import structure_of
from solvers.dice.task import conventions
from solvers.formats import puzzle_file
from solvers.rules.cards.formulas import Ask, Formula
from solvers.setter.unique import make_unique
from tests.seeds import seeds
from tests.solvers.dice import samples
from tests.solvers.dice.samples import given, spelt, turned
from workbench import examples

SEEDS = seeds("DICE_UNKNOWN_SEEDS", 30)
PAIR = ((0, 0, 0), (1, 0, 0))


def unknown(spots, values, *rules, **fields):
    fields = {"goal": Goal.NONE, **fields}
    return document_of(
        DicePuzzle(shape=Shape.GIVEN, spots=spots, values=values, rules=rules, **fields)
    )


def look(faces, spot):
    return tuple(faces[face, *spot] for face in range(6))


def sample(seed):
    chance = random.Random(seed)
    spots, values = chance.choice([(PAIR, (0, 3)), (PAIR[:1], (1, 2, 5)), (PAIR, (1, 2))])
    sites = [(face, *spot) for spot in spots for face in range(6)]
    every = samples.layouts(spots, [list(product(values, repeat=6))] * len(spots))
    shown = {site: chance.choice(values) for site in chance.sample(sites, chance.randint(0, 3))}
    tests, rules, fields = [lambda faces: shown.items() <= faces.items()], [], {}
    if spots[1:] and chance.random() < 0.6:
        rules.append(chance.choice([Views(), Formula("alike(die(2, 1, 1), die(1, 1, 1))")]))
        turns = {each: turned(each) for each in product(values, repeat=6)}
        tests.append(lambda faces: look(faces, spots[0]) in turns[look(faces, spots[1])])
    if spots[1:] and chance.random() < 0.4:
        fields["matching"] = True
        tests.append(lambda faces: faces[4, 0, 0, 0] == faces[5, 1, 0, 0])
    a, b, c = chance.sample(sites, 3)
    rules.append(Formula(f"{spelt(a)} + {spelt(b)} >= 2 * {spelt(c)}"))
    tests.append(lambda faces: faces[a] + faces[b] >= 2 * faces[c])
    if chance.random() < 0.4:
        rules.append(OppositeQuestion(opposite=values[0]))
        tests.append(lambda faces: look(faces, spots[0]).count(values[0]) == 1)
    document = unknown(
        spots, values, *rules, shown=tuple(given(*s) for s in shown.items()), **fields
    )
    return document, [faces for faces in every if all(test(faces) for test in tests)]


def half_turned(faces, spots):
    """The layout with the whole shape turned round on the table."""
    return {
        ((0, 1, 3, 2, 5, 4)[f], len(spots) - 1 - x, y, z): n for (f, x, y, z), n in faces.items()
    }


@pytest.mark.parametrize("seed", SEEDS)
def test_counts_and_answers_agree_with_a_brute_force(seed, every_way):
    document, solutions = sample(seed)
    puzzle, outcome = document.puzzle, solving.solve(document, count=True, up_to_symmetry=True)
    assert (outcome.count, outcome.count_exact) == (len(solutions), True)
    if puzzle.spots == PAIR:
        classes = {
            frozenset(frozenset(each.items()) for each in (faces, half_turned(faces, PAIR)))
            for faces in solutions
        }
        assert outcome.distinct == len(classes)
    if solutions and isinstance(puzzle.rules[-1], OppositeQuestion):
        firsts = (look(faces, (0, 0, 0)) for faces in solutions)
        answers = {each[each.index(puzzle.values[0]) ^ 1] for each in firsts}
        assert set(outcome.examples or [outcome.answer]) == answers


@pytest.mark.parametrize("seed", SEEDS[:12])
def test_views_count_the_same_as_cards_and_as_formulas(seed):
    document, solutions, answer = samples.views(seed)
    scope = structure_of(document.puzzle)
    formulas = tuple(each for rule in document.puzzle.rules for each in formulas_for(rule, scope))
    for each in (document, replace(document, puzzle=replace(document.puzzle, rules=formulas))):
        outcome = solving.solve(each, count=True)
        assert outcome.count == len(solutions)
        if answer:
            assert set(outcome.examples or [outcome.answer]) == set(map(answer, solutions))


def test_alike_turns_and_never_mirrors():
    one = unknown(PAIR[:1], (1, 2, 3, 4, 5, 6), Formula("alike(die(1, 1, 1), [1, 6, 2, 5, 3, 4])"))
    found = solving.solve(one, limit=30).solutions
    assert sorted(tuple(face.value for face in each) for each in found) == turned(
        (1, 6, 2, 5, 3, 4)
    )


@pytest.mark.parametrize(
    "text", ["alike(die(1, 1, 1))", "alike(die(1, 1, 1), [1, 2])", "alike(1, 2)"]
)
def test_alike_says_what_it_needs(text):
    with pytest.raises(PuzzleError, match=r"2 values or more|list of six"):
        solving.solve(unknown(PAIR, (1, 2), Formula(text)))


def test_the_best_total_is_found_and_proven():
    outcome = solving.solve(unknown(PAIR[:1], tuple(range(8)), FacesDiffer(), goal=Goal.MOST))
    assert (outcome.answer, outcome.facts["proven"]) == (7 + 6 + 5 + 4 + 3, True)


def test_the_examples_give_their_published_answers():
    assert solving.solve(examples.example("three-views")).headline == "Red"
    assert solving.solve(examples.example("desk-calendar")).answer == "0 1 2 6 7 8 0 1 2 3 4 5"


def test_a_broken_rule_shows_before_the_die_is_filled_in():
    document = unknown(PAIR, (1, 2, 3, 4, 5, 6), FacesDiffer(), matching=True)
    for site, value in (((4, 0, 0, 0), 1), ((5, 1, 0, 0), 2), ((0, 1, 0, 0), 2)):
        document = face_edits.write(document, site, value)
    _, matching, differing = solving.check(document)
    assert matching.verdict is differing.verdict is Verdict.BROKEN
    assert differing.detail == "One die has 2 twice"


def test_written_numbers_are_saved_and_follow_their_dice():
    document = face_edits.write(unknown(((0, 0, 0), (0, 0, 1)), (1, 2)), (2, 0, 0, 1), 2)
    assert solvers.read(puzzle_file.dumps(document)) == [document]
    settled = moves.take(document, (0, 0, 0), shaping=True)
    assert settled.arrangement == (Written((0, 0, 0), "south", 2),)


def test_a_pinned_die_stays_as_given_faces():
    puzzle = DicePuzzle(shape=Shape.GIVEN, spots=PAIR, pinned=(Die((0, 0, 0), 1, 2),))
    puzzle = kit_edits.make_unknown(document_of(puzzle)).puzzle
    assert [each.value for each in puzzle.shown] == [1, 6, 2, 5, 3, 4]
    assert (puzzle.values, puzzle.goal) == ((1, 2, 3, 4, 5, 6), Goal.NONE)


def test_make_it_unique_gives_faces_of_unknown_dice():
    document = unknown(PAIR[:1], (1, 2), Ask("sum(die(1, 1, 1))"), Formula("equal(die(1, 1, 1))"))
    (offer,) = make_unique(DiceSetter(document, {(0, 0, 0, 0)}, random.Random(1)), Control())
    assert solving.solve(offer.applied(document)).facts["agreed"] and len(offer.details) == 1


@pytest.mark.parametrize(
    ("puzzle", "arrangement", "words"),
    [
        ({"hand": "left"}, [], "in place of"),
        ({"values": [1, 1]}, [], "1 twice"),
        ({"values": [100]}, [], "from 0 to 99"),
        ({"ignore_unread": True}, [], "unread"),
        ({"spots": [[x, 0, 0] for x in range(65)]}, [], "At most 64"),
        ({}, [{"at": [0, 0, 0], "top": 1, "south": 2}], "no whole die"),
        ({}, [[[5, 0, 0], "top", 1]], "no die on the top face at column 6"),
        ({}, [[[0, 0, 0], "top", 1], [[0, 0, 0], "top", 2]], "more than one number"),
        ({"values": []}, [[[0, 0, 0], "top", 1]], "only in a puzzle that has"),
    ],
)
def test_a_faulty_file_says_why(puzzle, arrangement, words):
    saved = json.loads(puzzle_file.dumps(unknown(PAIR, (1, 2))))
    saved |= {"puzzle": saved["puzzle"] | puzzle, "arrangement": arrangement}
    with pytest.raises(PuzzleError, match=words):
        solvers.read(json.dumps(saved))


@pytest.mark.parametrize("text", ["1 to 4", "1-4", "4, 3, 2, 1", "1..3 4", "1 – 4"])
def test_the_possible_numbers_are_typed_in_any_usual_way(text):
    assert read_values(text) == (1, 2, 3, 4)


def test_the_reader_of_numbered_views_is_warned_off_the_rule_of_seven():
    views = unknown(((0, 0, 0), (2, 0, 0)), (1, 2, 3, 4, 5, 6), Views(), FacesDiffer()).puzzle
    assert conventions(views) == ("Do not assume that opposite faces add up to 7",)
    assert conventions(replace(views, rules=(Formula("sum(top) = 7"),))) == ()
