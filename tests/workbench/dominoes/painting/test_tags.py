from dataclasses import replace as changed
from itertools import combinations

import numpy as np
import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPointF

import solvers
from solvers.board.edits import paint_cells
from solvers.board.model import Region
from solvers.core.checks import Verdict
from solvers.core.control import Control
from solvers.core.grades import Grade
from solvers.dominoes.model import document_of
from solvers.dominoes.pieces import Placement
from solvers.dominoes.region_puzzles.generator import generate
from solvers.rules.cards.conditions import Condition
from solvers.rules.groups import Groups
from tests.solvers.dominoes.samples import example
from tests.workbench.dominoes.gestures import quietly, small, tag_of
from tests.workbench.dominoes.painting.test_painter import differ, laid, picture
from workbench.board.painting import tag_places
from workbench.dominoes.painting import faces
from workbench.dominoes.painting.scene import DominoScene
from workbench.dominoes.view import VIEW
from workbench.painting import draw
from workbench.painting.frame import Frame, Show
from workbench.painting.theme import LIGHT

pytestmark = pytest.mark.usefixtures("qapp")

TOP = Region("A", ((0, 0), (0, 1)))
ONE = Placement((1, 1), TOP.cells)


def total(test, number):
    return Condition(Groups(regions=("A",)), "sum", test, (number,))


@pytest.mark.parametrize("pip", range(1, faces.MOST_DOTS + 1))
def test_no_pip_comes_as_near_a_grid_line_as_a_tag_reaches(pip):
    centres, radius = faces.DominoStyle(gap=faces.SLIM).dots(pip, 1)
    nearest = min(min(at.x(), draw.CELL - at.x(), draw.CELL / 2 - abs(at.y())) for at in centres)
    assert nearest - radius >= tag_places.HEIGHT / 2


@pytest.mark.parametrize("seed", range(4))
def test_each_region_has_one_tag_on_a_corner_of_its_own(seed):
    document = document_of(next(generate(8, Grade.EASY, seed, Control())))
    document = replace(document, arrangement=solvers.solve(document).solutions[0])
    tags = DominoScene(Frame(document)).tags
    assert sorted(each.tag.region.name for each in tags) == [
        r.name for r in document.puzzle.regions
    ]
    for each in tags:
        place = each.tag.place
        assert (
            draw.cell_at(place.corner + QPointF(place.across, place.down)) in each.tag.region.cells
        )
        assert (each.name, each.verdict) == ("", Verdict.HOLDS) and each.rect.contains(place.corner)
    named = DominoScene(Frame(document, Show(names=True))).tags
    assert not any(one.rect.intersects(other.rect) for one, other in combinations(named, 2))


def test_a_tag_holds_only_when_all_its_clues_do():
    def verdict(pieces, *rules):
        return DominoScene(laid(*pieces, regions=(TOP,), rules=rules)).tags[0].verdict

    even = Condition(Groups(regions=("A",)), "product", "even")
    assert verdict([], total("greater", 1)) is Verdict.OPEN
    assert verdict([ONE], total("greater", 1), total("equal", 2)) is Verdict.HOLDS
    assert verdict([ONE], total("greater", 1), total("less", 2)) is Verdict.BROKEN
    assert verdict([ONE], total("greater", 1), even) is Verdict.BROKEN


def test_a_domino_lies_above_the_tint_and_a_hint_below_the_tag():
    frame = laid(ONE, regions=(TOP,), rules=(total("equal", 2),))
    inside = draw.cell_rect((0, 0), inset=12)
    elsewhere = laid(ONE, regions=(Region("A", ((2, 2),)),))
    assert np.array_equal(picture(frame, inside, LIGHT), picture(elsewhere, inside, LIGHT))
    tag = DominoScene(frame).tags[0].rect.adjusted(6, 2, -6, -2)
    hinted = changed(frame, lit=TOP.cells, offered=(ONE,))
    assert np.array_equal(picture(frame, tag, LIGHT), picture(hinted, tag, LIGHT))


def test_the_cursor_keeps_clear_of_a_tag(user):
    page = quietly(user, small(regions=(TOP,), rules=(total("equal", 2),)))
    rect = page.canvas.camera.transform.mapRect(tag_of(user, "A").rect.adjusted(8, 2, -8, -2))
    before = page.canvas.grab().toImage()
    user.keys("Right", "Right", "Down")
    after = page.canvas.grab().toImage()
    assert after != before and after.copy(rect.toRect()) == before.copy(rect.toRect())


def test_a_crowd_of_regions_shows_one_at_a_time_but_a_picture_has_them_all(user):
    regions = tuple(
        Region(name, ((0, 0), cell))
        for name, cell in zip("ABCD", [(0, 1), (1, 0), (2, 2), (2, 3)], strict=True)
    )
    page = quietly(user, small(regions=regions))
    assert not page.editor.scene.regions and "4 regions overlap" in page.editor.tip()
    user.move((2, 2))
    assert list(page.editor.scene.regions) == ["C"] and tag_of(user, "C").name == "C"
    assert len(DominoScene(Frame(user.document)).regions) == 4


def test_a_hint_gives_its_reasons_in_turn_and_never_covers_the_board(user, each_font):
    user.window.resize(user.window.minimumSize())
    page = user.open("stepping-stones")
    user.keys("F8")
    user.wait(lambda: user.notice)
    assert user.notice.startswith("1 of ")
    while page.notice.offer.text() == "Next":
        assert not page.canvas.frame().offered
        board = page.canvas.camera.transform.mapRect(page.editor.scene.plan.rect)
        assert board.bottom() < page.notice.y()
        user.keys("F8")
    assert page.canvas.frame().notes
    user.push("Place It")
    assert len(user.desk.history.document.arrangement) == 1


def test_the_tag_of_a_region_that_lies_on_holes_takes_no_clue(user):
    page = quietly(user, paint_cells(small(regions=(TOP,)), TOP.cells, False))
    user.keys("E")
    user.move(tag_of(user, "A").rect.center())
    assert "Double-click" not in page.editor.tip()


def test_the_pips_that_a_cell_can_take_are_written_in_it():
    assert differ(laid(), changed(laid(), notes=(((1, 1), (0, 2)),)))
    assert not differ(laid(ONE), changed(laid(ONE), notes=(((0, 1), (0, 2)),)))


def test_the_tray_is_smaller_than_the_board():
    plan = DominoScene(Frame(example("stepping-stones"))).plan
    assert plan.tray.layout.rect.width() < 0.7 * plan.rect.width()
    assert VIEW.bounds(Frame(example("stepping-stones"))).contains(plan.tray.layout.rect)
