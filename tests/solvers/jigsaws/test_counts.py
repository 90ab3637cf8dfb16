"""Counts up to symmetry, where a turn or a mirror makes one kind of piece into another."""

import random
from functools import cache

import pytest
from msgspec.structs import replace

import solvers
from solvers import solving
from solvers.core.control import Control
from solvers.jigsaws.model import Placement, document_of
from solvers.rules.cards.formulas import Formula
from solvers.search.sweep import census
from tests.seeds import seeds
from tests.solvers.jigsaws import brute
from tests.solvers.jigsaws.brute import jigsaw
from tests.solvers.jigsaws.test_search import as_sets, made

L, J, S, Z = "### #..", "### ..#", ".## ##.", "##. .##"
BOARD = "##### " * 4
# For each way of turning, pieces that a symmetry of the board carries onto one another.
TWINS = {
    "turn": [(L, J), (S, Z), ("1# #.", "1# .#"), ("1# 2.", "#1 .2")],
    "none": [("##", "# #"), ("## #.", "## .#", "#. ##", ".# ##"), ("12", "21", "1 2"), (L, J)],
}


@cache
def with_twins(seed):
    """A puzzle that has some layouts, and those layouts."""
    chance = random.Random(seed)
    while True:
        turning = chance.choice(list(TWINS))
        twins = [(rows, chance.choice([1, 2, 3, "any"])) for rows in chance.choice(TWINS[turning])]
        filler = chance.choice(["#", "##", "###"]), chance.choice([1, 2, 4, "any"])
        board = chance.choice(["#### " * 3, "#### " * 4, BOARD, "### " * 3, "###### " * 2])
        pins = (Placement(((0, 0),), "#"),) if filler[0] == "#" and seed % 4 == 0 else ()
        rules = (Formula("r1c2 = 0"),) if seed % 3 == 0 else ()
        fields = {"turning": turning, "use_all": chance.random() < 0.6, "rules": rules}
        puzzle = jigsaw(board, *twins, filler, pins=pins, **fields).puzzle
        loose = filler[1] == "any" or len(twins) > 2 or (turning == "none" and not puzzle.use_all)
        if board.count("#") > 12 and loose:
            continue  # too many layouts for the brute force
        wanted = brute.layouts(puzzle, lambda shown, ruled=rules: not ruled or shown[0, 1] == "#")
        if 2 <= len(wanted) <= 400:
            return puzzle, wanted


def assert_counted_rightly(puzzle, wanted):
    """The player must reach one layout of every class, too."""
    document = document_of(replace(puzzle, up_to_symmetry=True))
    outcome = solvers.solve(document, limit=3, count=True, up_to_symmetry=True)
    classes = brute.classes(puzzle, wanted)
    assert (outcome.count, outcome.count_exact) == (len(wanted), True)
    assert (outcome.distinct, outcome.distinct_exact) == (classes, True)
    numbers = range(classes)
    reached = [solving.nth(document, outcome, outcome.solutions, n, Control()) for n in numbers]
    assert brute.classes(puzzle, as_sets(puzzle, reached)) == classes
    return outcome


@pytest.mark.parametrize("seed", seeds("JIGSAW_SEEDS", 30))
def test_mirror_twins(seed, every_way):
    assert_counted_rightly(*with_twins(seed))


@pytest.mark.parametrize("seed", seeds("JIGSAW_SEEDS", 20))
def test_boards_cut_at_random(seed, every_way):
    puzzle = made(seed)
    assert_counted_rightly(puzzle, brute.layouts(puzzle))


@pytest.mark.parametrize(
    ("document", "count", "classes"),
    [
        (jigsaw(BOARD, (L, 3), J, ("#", 4)), 216, 108),
        (jigsaw(BOARD, (L, 2), J, ("##", 4)), 546, 273),
        (jigsaw(BOARD, (L, 2), (J, 2), ("#", 4)), None, None),
        (jigsaw(BOARD, (L, 2), (J, "any"), ("##", 4)), None, None),
        (jigsaw(BOARD, (L, 3), J, ("##", 4), use_all=False), None, None),
    ],
)
def test_twins_with_more_layouts_than_are_looked_at(document, count, classes):
    outcome = assert_counted_rightly(document.puzzle, brute.layouts(document.puzzle))
    assert outcome.count > census.FEW
    assert count is None or (outcome.count, outcome.distinct) == (count, classes)
