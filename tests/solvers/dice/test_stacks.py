"""Towers and free heaps. `known.json` holds the tower formula of CodeChef's SDICE, and heaps."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers import solving
from solvers.core.control import Control
from solvers.core.errors import PuzzleError
from solvers.core.results import Ending
from solvers.dice.family import FAMILY
from solvers.dice.model import TURNS, Die
from solvers.dice.pip_count import arithmetic, count_pips
from solvers.dice.stacking import layers
from tests.solvers.dice import brute
from tests.solvers.dice.brute import stack

KNOWN = json.loads(Path(__file__).with_name("known.json").read_text())


def test_known_towers():
    found = {n: solving.solve(stack("tower", int(n))).answer for n in KNOWN["tower"]}
    assert found == KNOWN["tower"]


def test_known_heaps():
    for count, known in KNOWN["free"].items():
        outcome = solving.solve(stack("free", int(count)))
        assert outcome.ending is Ending.EXHAUSTED
        assert {"visible_faces": outcome.facts["visible_faces"], "pips": outcome.answer} == known
        assert brute.shown(outcome.solutions[0]) == (known["visible_faces"], known["pips"])


@given(st.integers(4, 10**18))
def test_any_tower_follows_the_formula(count):
    assert solving.solve(stack("tower", count)).answer == (
        11 * (count - 4) + (60, 65, 66, 66)[count % 4]
    )


@pytest.mark.parametrize(("shape", "largest"), [("tower", 10), ("free", 7)])
def test_small_stacks_equal_an_exhaustive_search(shape, largest):
    for count in range(1, largest + 1):
        outcome = solving.solve(stack(shape, count))
        assert (outcome.facts["visible_faces"], -outcome.answer) == brute.best_shapes(shape, count)[
            0
        ]


def test_the_heap_bounds_prune_no_better_heap():
    for count in range(1, 51):
        assert solving.solve(stack("free", count)).answer == brute.layered_pips(count), count


def test_staircases_give_every_layer_of_least_perimeter():
    for area in range(1, 32):
        made = [
            frozenset(layers.squares(layer.mask))
            for box in layers.boxes(area)
            for steps in range(box.cut + 1)
            for layer in layers.layers(box, steps)
        ]
        assert len(made) == len(set(made))
        assert set(made) == brute.tight_layers(area)


@given(st.sampled_from(["tower", "free"]), st.integers(1, 150))
def test_every_die_is_a_rotation_of_the_real_one(shape, count):
    document = stack(shape, count)
    outcome = solving.solve(document)
    listed = FAMILY.placements_json(document.puzzle, outcome.solutions[0])
    assert len({tuple(die["at"]) for die in listed}) == count
    assert all(die["faces"] in brute.ROTATIONS for die in listed)
    assert brute.shown(outcome.solutions[0]) == (outcome.facts["visible_faces"], outcome.answer)


def test_dice_are_listed_up_to_ten_thousand():
    for count, expected in ((10_000, 10_000), (10_001, 0)):
        document = stack("tower", count)
        listed = FAMILY.placements_json(document.puzzle, solving.solve(document).solutions[0])
        assert len(listed or ()) == expected


def test_a_tall_tower_shows_its_arithmetic():
    document = stack("tower", 100)
    counts = count_pips(document.puzzle, solving.solve(document).solutions[0])
    assert arithmetic(counts) == "88 + 44 × 20 + 148 = 1,116"


def test_a_missed_target_says_by_how_much_and_how_many_dice_would_do():
    outcome = solving.solve(stack("tower", 7, 100))
    assert outcome.facts == {"visible_faces": 20, "proven": True, "reaches": False}
    assert "does not reach 100: it is 1 short, and it would take 8 dice" in outcome.message
    assert "take 100 dice" in solving.solve(stack("tower", 7, 1116)).message
    assert solving.solve(stack("tower", 7, 99)).facts["reaches"] is True
    assert outcome.count is None


def test_a_heap_above_the_limit_is_refused():
    with pytest.raises(PuzzleError, match="at most 1,000 dice"):
        solving.solve(stack("free", 1001))


def test_a_stopped_search_claims_nothing():
    outcome = solving.solve(stack("free", 1000), control=Control(0.005))
    assert (outcome.status, outcome.solutions) == ("stopped", ())


@pytest.mark.parametrize("shape", ["tower", "free"])
@given(data=st.data())
def test_completion_agrees_with_an_exhaustive_search(shape, data):
    count = data.draw(st.integers(1, 7))
    spots = data.draw(st.sampled_from(sorted(map(sorted, brute.best_shapes(shape, count)[1]))))
    dx, dy = data.draw(st.tuples(st.integers(-9, 9), st.integers(-9, 9)))
    laid = []
    for spot in data.draw(st.lists(st.sampled_from(spots), min_size=1, unique=True)):
        faces = brute.showing(spot, spots)
        good = [die for die in brute.ROTATIONS if sum(map(die.get, faces)) == brute.most(faces)]
        die = data.draw(st.sampled_from(good))
        laid.append(Die((spot[0] + dx, spot[1] + dy, spot[2]), die["top"], die["south"]))
    document = stack(shape, count)
    best = solving.solve(document)
    stray = Die((dx + data.draw(st.integers(-1, 3)), dy, 0), *data.draw(st.sampled_from([*TURNS])))
    for dice in (tuple(laid), (stray, *(die for die in laid[1:] if die.at != stray.at))):
        solution = FAMILY.complete(document.puzzle, dice, best, Control())
        assert (solution is not None) == brute.can_complete(shape, count, dice)
        if solution is not None:
            assert solution[: len(dice)] == dice
            solving.verify(document, [solution])
            assert brute.shown(solution) == (best.facts["visible_faces"], best.answer)


@pytest.mark.parametrize(("shape", "count"), [("tower", 10**18 - 1), ("tower", 203), ("free", 200)])
def test_part_of_a_large_solution_is_completed_elsewhere_on_the_table(shape, count):
    document = stack(shape, count)
    best = solving.solve(document)
    laid = tuple(
        Die((die.at[0] - 7, die.at[1] + 30, die.at[2]), *die.turn, min(die.repeat, 5))
        for die in best.solutions[0][::3]
    )
    solution = FAMILY.complete(document.puzzle, laid, best, Control())
    solving.verify(document, [solution])
    assert count_pips(document.puzzle, solution).pips == best.answer
