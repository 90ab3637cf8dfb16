"""Make It Unique and Spare Clues where cells may stay empty."""

import random

import pytest
from msgspec.structs import replace

import solvers
from solvers.board import region_edits
from solvers.board.family import board_in
from solvers.dice.making.setter import DiceSetter
from solvers.dominoes.setter.clues import DominoSetter
from solvers.jigsaws.setter import JigsawSetter
from solvers.setter.spare import spare_clues
from solvers.setter.unique import make_unique
from tests.seeds import seeds
from tests.solvers.empty_cells.brute import SAMPLES


def setter_of(document):
    if document.kind == "dice":
        return DiceSetter(document, frozenset(), random.Random(0))
    return (DominoSetter if document.kind == "dominoes" else JigsawSetter)(document)


@pytest.mark.parametrize("seed", seeds("EMPTY_SEEDS", 18))
def test_every_offer_leaves_one_of_the_layouts(seed):
    sample = SAMPLES[seed % 3](random.Random(seed))
    document = sample.document
    if document.kind != "dice" and seed % 2:
        document = region_edits.add_region(document, "area", board_in(document).cells[:2])
    layouts = {frozenset(map(sample.placement, each)) for each in sample.layouts}
    if len(layouts) < 2:
        with pytest.raises(solvers.PuzzleError, match=r"already has|no solution"):
            make_unique(setter_of(document), solvers.Control())
        return
    offers = make_unique(setter_of(document), solvers.Control())
    assert offers or document.kind == "dice"  # Dice may differ only where no face shows.
    for offer in offers:
        changed = replace(document, puzzle=offer.puzzle)
        outcome = solvers.solve(changed, count=True)
        assert outcome.count == 1
        assert frozenset((*getattr(offer.puzzle, "pins", ()), *outcome.solutions[0])) in layouts
        assert not spare_clues(setter_of(changed), solvers.Control()).unsettled
