from functools import cache

import pytest

import solvers
from solvers.core.errors import PuzzleError
from tests.workbench.pictures.drawing import (
    SMALL,
    digit_grid,
    number_grid,
    says,
    screenshot,
    transcribe,
)
from workbench.cli import main
from workbench.examples import example
from workbench.pictures.decoding import decode
from workbench.pictures.transcript import REMOVE, Spot


@cache
def small():
    return transcribe(screenshot(SMALL))


def cell(transcript, row, column):
    return Spot("cell", (transcript.corner[0] + row, transcript.corner[1] + column))


def with_regions(changes):
    return SMALL | {"regions": list((dict(enumerate(SMALL["regions"])) | changes).values())}


@pytest.mark.parametrize(
    ("typed", "rule"),
    [
        ("12", {"type": "sum", "target": 12}),
        ("0", {"type": "sum", "target": 0}),
        (">4", {"type": "greater", "target": 4}),
        ("=", {"type": "equals"}),
        ("!", {"type": "unequal"}),
        ("!=", {"type": "unequal"}),
        (REMOVE, {"type": "empty"}),
    ],
)
def test_a_tag_takes_any_clue(typed, rule):
    truth = with_regions({1: {"indices": [[0, 1], [0, 2]], **rule}})
    assert says(small().corrected(Spot("tag", "B"), typed), truth)


def test_a_product_in_our_own_figure_is_asked_for_and_can_be_typed(qapp, tmp_path):
    figure = tmp_path / "figure.png"
    assert main(["export", "--example=keyhole", "--show=puzzle", "--no-embed", f"-o{figure}"]) == 0
    transcript = transcribe(decode(figure.read_bytes()))
    (doubt,) = transcript.doubts
    assert doubt.needs_keys and transcript.corrected(doubt.spot, "x").doubts
    typed = transcript.corrected(doubt.spot, "x96").case().document
    solutions = [solvers.solve(each, limit=9).solutions for each in (typed, example("keyhole"))]
    assert len(solutions[0]) == 1 and set(solutions[0][0]) == set(solutions[1][0])


def test_a_cell_joins_a_region_by_its_letter():
    joined = {"indices": [[0, 1], [0, 2], [1, 2]], "type": "sum", "target": 5}
    assert says(small().corrected(cell(small(), 1, 2), "b"), with_regions({1: joined}))


def test_a_new_region_cannot_be_opened_or_confirmed_without_its_clue():
    started = small().corrected(cell(small(), 1, 2), "z").confirmed(Spot("tag", "Z"))
    assert [doubt.reason for doubt in started.doubts] == ["Its clue is not known."]
    with pytest.raises(PuzzleError, match="Region Z has no clue"):
        started.case()
    truth = with_regions({3: {"indices": [[1, 2]], "type": "sum", "target": 3}})
    assert says(started.corrected(Spot("tag", "Z"), "3"), truth)


def test_more_cells_make_a_place_for_one_more_domino():
    larger = small().corrected(cell(small(), 0, 3), ".").corrected(cell(small(), 1, 3), ".")
    assert "10 cells, but the tray has 4" in larger.doubts[0].reason
    spare = larger.items()[-1]
    assert spare.text == "+" and larger.spot_at(*spare.box.middle) == Spot("domino", 4)
    assert larger.confirmed(spare.spot).doubts[-1].spot == spare.spot
    filled = larger.corrected(spare.spot, "26")
    truth = with_regions({9: {"indices": [[0, 3], [1, 3]], "type": "empty"}})
    assert not filled.doubts and says(filled, truth | {"dominoes": [*SMALL["dominoes"], [2, 6]]})


@pytest.mark.parametrize(("spot", "typed"), [(Spot("tag", "A"), "5<"), (Spot("domino", 0), "123")])
def test_keys_that_mean_nothing_change_nothing(spot, typed):
    assert small().corrected(spot, typed) is None


def test_the_doubts_of_a_grid_follow_its_corrections():
    rows = number_grid(3)
    grid = transcribe(digit_grid(rows))
    spot = cell(grid, 1, 2)
    holed = grid.corrected(spot, REMOVE)
    assert "1 hole" in holed.summary and f"too few {rows[1][2]}s" in holed.doubts[0].reason
    mended = holed.corrected(spot, str(rows[1][2]))
    assert not mended.doubts and says(mended, rows)
