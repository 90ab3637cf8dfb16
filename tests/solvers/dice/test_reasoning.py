"""Every reasoned step is true of all the solutions that a brute force finds."""

import random
import re
from collections import Counter

import pytest
from msgspec.structs import replace

import solvers
from solvers import solving
from solvers.core.control import Control
from solvers.dice.family import FAMILY
from solvers.dice.model import DicePuzzle, Die, Goal, Hand, Shape, Written, document_of
from solvers.dice.pip_count import count_pips
from solvers.dice.reasoning.facts import Way
from solvers.dice.reasoning.reasoner import Reasoner
from solvers.dice.reasoning.trials import reason
from solvers.dice.tipping import brought_up, spun
from solvers.hints import Coach
from solvers.rules.cards.conditions import Condition
from solvers.rules.cards.goals import ValueQuestion
from solvers.rules.groups import Groups
from tests.seeds import seeds
from tests.solvers.dice import samples
from tests.solvers.dice.samples import given, region

SEEDS = seeds("DICE_REASONING_SEEDS", 60)
COORDINATES = re.compile(r"\b(column|row|layer \d|north|south|east|west)\b")
MAKERS = pytest.mark.parametrize("make", [samples.teaser, samples.views])


def claims(puzzle, step):
    """Each face of which a step says what it is."""
    found = {site: value for site, (value,) in step.notes}
    for piece in step.placed:
        if isinstance(piece, Written):
            found[piece.site] = piece.value
        else:
            found |= {(face, *piece.at): value for face, value in enumerate(puzzle.look(piece))}
    return found


def keeping(solutions, faces):
    return [each for each in solutions if faces.items() <= each.items()]


def assert_sound(puzzle, step, solutions):
    assert keeping(solutions, claims(puzzle, step)) == solutions, step.sentence
    for beat in step.trial:
        supposed = {each.site: each.value for each in beat.supposed}
        first = dict([next(iter(supposed.items()))])
        assert keeping(solutions, supposed) == keeping(solutions, first), beat.sentence
        assert not (beat.clash and keeping(solutions, first)), beat.sentence


@MAKERS
@pytest.mark.parametrize("seed", SEEDS)
def test_steps_grades_and_answers_agree_with_a_brute_force(make, seed):
    document, solutions, answer = make(seed)
    explanation = solving.explain(document)
    for step in explanation.steps:
        if "search" not in step.sentence:
            assert_sound(document.puzzle, step, solutions)
        assert not COORDINATES.search(re.sub("“.*?”", "", step.in_full))
    rivals = set(map(answer, solutions)) if answer else {(*sorted(s.items()),) for s in solutions}
    assert (explanation.grade is not None) == (len(rivals) == 1)
    if answer and explanation.grade:
        assert {explanation.answer} == rivals
        assert re.search(rf"\b{explanation.answer}\b", explanation.steps[-1].sentence)


@MAKERS
@pytest.mark.parametrize("seed", SEEDS[::4])
def test_hints_from_a_laid_piece_are_sound_and_come_to_an_end(make, seed):
    document, solutions, _ = make(seed)
    puzzle, best = document.puzzle, solving.solve(document)
    laid, notes = tuple(random.Random(seed).sample(best.solutions[0], seed % 8 // 4)), ()
    for _ in range(40):
        coach = Coach(replace(document, arrangement=laid), Control(), best)
        if (step := coach.next_step(coach.finish(), notes)) is None or step.answers:
            return
        shown = claims(puzzle, type(step)("", placed=laid))
        if not step.sentence.startswith("Try"):
            assert_sound(puzzle, step, keeping(solutions, shown))
        laid, notes = laid + step.placed, step.notes
    pytest.fail("The hints go round in a circle.")


def test_the_samples_reach_every_kind_of_step():
    ways = Counter()
    for make in (samples.teaser, samples.views):
        for seed in range(16):
            reasoner = Reasoner(make(seed)[0].puzzle, Control())
            reason(reasoner, known := reasoner.start())
            ways.update(fact.way for fact in known.values())
    assert set(Way) - set(ways) == {Way.SUPPOSED}


def asking(spots, shown, asked, *rules, **fields):
    puzzle = DicePuzzle(
        shape=Shape.GIVEN,
        spots=spots,
        goal=Goal.NONE,
        shown=tuple(given(*each) for each in shown.items()),
        regions=(region("?", asked),),
        rules=(*rules, ValueQuestion(Groups(regions=("?",)), "sum")),
        **fields,
    )
    return solving.explain(document_of(puzzle))


def test_a_child_can_read_the_steps():
    column = ((0, 0, 0), (0, 0, 1))
    shown = {(0, 0, 0, 1): 1, (2, 0, 0, 0): 2}
    explanation = asking(column, shown, [(4, 0, 0, 0)], matching=True)
    assert [step.sentence for step in explanation.steps] == [
        "Opposite faces add up to 7. The top of die B is 1, so its bottom is 6.",
        "Touching faces match. The bottom of die B is 6, so the top of die A is 6 too.",
        "On every die, 1, 2 and 3 run anticlockwise round their corner. Die A has 6 on top and 2 "
        "at the front. Turn a die that way, and its right side is 4.",
        "The right side of die A is the face in question, so the answer is 4.",
    ]
    assert explanation.grade == "easy"
    assert explanation.steps[1].cells == ((0, 0, 0, 0), (1, 0, 0, 1))


def test_opposite_faces_are_added_in_pairs():
    column = ((0, 0, 0), (0, 0, 1), (0, 0, 2))
    hidden = [(face, 0, 0, z) for z in range(3) for face in (1, 0)][:-1]
    explanation = asking(column, {(0, 0, 0, 2): 2}, hidden)
    assert explanation.steps[-1].sentence.endswith("add up to 5 + 2 × 7 = 19.")
    total = Condition(Groups(faces=("hidden",)), "sum", "equal", (19,))
    explanation = asking(column, {(2, 0, 0, 0): 3}, [(0, 0, 0, 2)], total)
    assert "the bottom of die C is 19 − 2 × 7 = 5" in explanation.steps[0].sentence
    assert (explanation.grade, explanation.answer) == ("medium", 2)


def test_an_unknown_hand_is_taken_from_a_die_that_shows_it():
    shown = {(0, 0, 0, 0): 1, (2, 0, 0, 0): 2, (4, 0, 0, 0): 4, (0, 2, 0, 0): 2, (2, 2, 0, 0): 3}
    explanation = asking(((0, 0, 0), (2, 0, 0)), shown, [(4, 2, 0, 0)], hand=Hand.EITHER)
    assert "just like die A" in explanation.steps[0].sentence
    assert explanation.answer == 6


@pytest.mark.parametrize("shape", [Shape.TOWER, Shape.FREE])
@pytest.mark.parametrize("count", [1, 2, 3, 5, 7, 12, 13, 30, 49, 10**12 + 3])
def test_each_die_of_a_stack_shows_what_its_step_says(shape, count):
    document = document_of(
        DicePuzzle(shape=shape, count=count if shape is Shape.TOWER else count % 999)
    )
    explanation, total = solving.explain(document), 0
    dice = tuple(die for step in explanation.steps for die in step.placed)
    shown = {each.die.at: sum(each.shown) for each in count_pips(document.puzzle, dice).each}
    for step in explanation.steps[1:]:
        said = re.search(r"= (\d+)\.$", step.sentence)
        for die in step.placed:
            assert shown[die.at] == (int(said[1]) if said else 0), step.sentence
            total += shown[die.at] * die.repeat
    assert total == explanation.answer == solving.solve(document).answer
    assert not COORDINATES.search(" ".join(step.sentence for step in explanation.steps))


def test_a_hint_for_a_tower_gives_its_reason():
    coach = Coach(document_of(DicePuzzle(shape=Shape.TOWER, count=2)), Control())
    sentence = coach.next_step(coach.finish()).sentence
    assert sentence.startswith("The next die hides its bottom and ")
    assert sentence.endswith("the smallest numbers, 1 and 2. It shows 21 − 3 = 18.")


def test_a_wrong_die_is_refuted_step_by_step():
    row = ((0, 0, 0), (1, 0, 0), (2, 0, 0))
    puzzle = DicePuzzle(
        shape=Shape.GIVEN, spots=row, goal=Goal.NONE, matching=True, shown=(given((4, 2, 0, 0), 1),)
    )
    coach = Coach(replace(document_of(puzzle), arrangement=(Die((0, 0, 0), 1, 2),)), Control())
    trial = coach.why_wrong(coach.misplaced()).trial
    assert len(trial) > 3 and trial[-1].clash and trial[-1].sentence.startswith("But")


@pytest.mark.parametrize("seed", range(40))
def test_a_correction_can_be_made_with_the_net_and_the_spin_buttons(seed):
    chance = random.Random(seed)
    numbers = chance.choice([(1, 2, 3, 4, 5, 6), (1, 1, 2, 1, 3, 2)])
    puzzle = DicePuzzle(shape=Shape.GIVEN, spots=((0, 0, 0),), numbers=numbers)
    turns = [(a, b) for a in range(1, 7) for b in range(1, 7) if a != b and a + b != 7]
    wrong = Die((0, 0, 0), *chance.choice(turns))
    others = (Die((0, 0, 0), *turn) for turn in turns)
    right = chance.choice([each for each in others if puzzle.look(each) != puzzle.look(wrong)])
    sentence, turn = FAMILY.correction(puzzle, wrong, right), wrong.turn
    if label := re.search("the face by “(.*)” on its net", sentence):
        turn = brought_up(turn, ["", "below", "S", "N", "E", "W"].index(label[1]))
    elif number := re.search(r"click (\d) on its net", sentence):
        turn = brought_up(turn, puzzle.look(wrong).index(int(number[1])))
    if spin := re.search(r"click Spin( twice| back)?\.", sentence):
        for _ in range({None: 1, " twice": 2, " back": 3}[spin[1]]):
            turn = spun(turn)
    assert puzzle.look(Die((0, 0, 0), *turn)) == puzzle.look(right)
    # The faces that it names leave no other way to lie.
    places = [
        "on top",
        "on the bottom",
        "at the front",
        "at the back",
        "on the right",
        "on the left",
    ]
    named = {
        f: int(m[1]) for f, at in enumerate(places) if (m := re.search(rf"(\d) {at}", sentence))
    }
    looks = samples.turned(puzzle.look(right))
    assert [k for k in looks if all(k[f] == n for f, n in named.items())] == [puzzle.look(right)]


@pytest.mark.parametrize(("target", "words"), [(99, "reaches 99"), (100, "does not reach 100")])
def test_a_towers_explanation_answers_its_question(target, words):
    (document,) = solvers.read(f"N = 7, X = {target}")
    assert words in solving.explain(document).message
