from dataclasses import replace as changed
from importlib.resources import files

import numpy as np
import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from solvers.board.model import Region
from solvers.core.control import Control
from solvers.core.errors import PuzzleError
from solvers.core.results import Analysis, Ending, Outcome
from solvers.dominoes.cards import DominoQuestion
from solvers.dominoes.checker import check
from solvers.dominoes.model import Marks, full_board
from solvers.dominoes.pieces import DoubleSet, ListedSet, Placement
from solvers.formats.puzzle_file import loads
from solvers.rules.cards.conditions import Condition
from solvers.rules.groups import Groups
from tests.workbench.dominoes.gestures import GRID, small
from workbench.dominoes.painting import faces
from workbench.dominoes.painting.scene import DominoScreen, plan_of
from workbench.dominoes.view import VIEW
from workbench.export.item import ExportItem
from workbench.export.options import ExportOptions
from workbench.painting import draw, shapes
from workbench.painting.frame import Flight, Frame, Show
from workbench.painting.theme import LIGHT, PRINT

pytestmark = pytest.mark.usefixtures("qapp")

EXAMPLES = sorted(
    (files("workbench.resources") / "examples" / "dominoes").glob("*.puzzle"), key=str
)
ONE = Placement((1, 1), ((0, 0), (0, 1)))
OTHER = Placement((0, 0), ((1, 0), (1, 1)))
ANALYSIS = Analysis(Outcome(Ending.EXHAUSTED, ""), frozenset([ONE]), frozenset([OTHER]), True)
AREA = QRectF(-60, -60, 720, 560)


def render(paint, area, scale=1.0):
    size = (area.size() * scale).toSize()
    image = QImage(size, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        painter.scale(scale, scale)
        painter.translate(-area.topLeft())
        paint(painter)
    return np.array(image.constBits()).reshape(size.height(), size.width(), 4)


def picture(frame, area=AREA, theme=PRINT, scale=1.0):
    return render(lambda painter: VIEW.paint(painter, frame, theme), area, scale)


def differ(one, other):
    """In black and white, so that no difference is one of colour alone."""
    return not np.array_equal(picture(one), picture(other))


def laid(*placements, **fields):
    document = replace(small(**fields), arrangement=placements)
    return Frame(document, checks=check(document.puzzle, placements))


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.name)
def test_an_example_stays_in_its_bounds_and_prints_without_colour(path):
    frame = Frame(loads(path.read_text(encoding="utf-8")), Show(labels=True), analysis=ANALYSIS)
    pixels = picture(frame, draw.grown(VIEW.bounds(frame), 40), scale=0.5)
    assert pixels[20:-20, 20:-20, 3].any()
    assert np.array_equal(pixels[..., 0], pixels[..., 2])
    pixels[19:-19, 19:-19] = 0
    assert not pixels.any()


@pytest.mark.parametrize("pip", range(faces.MOST_DOTS + 1))
def test_a_half_has_as_many_separate_dots_as_pips(pip):
    pixels = render(
        lambda p: faces.halves(p, (pip, 0), faces.DominoStyle(), PRINT.pip), faces.CELLS, 4
    )
    inked = pixels[..., 3] > 0
    # Each dot has one topmost run of pixels, and that run has one left end.
    tops = inked[1:, 1:-1] & ~inked[:-1, 1:-1] & ~inked[1:, :-2]
    rows = np.argwhere(tops)
    firsts = [(y, x) for y, x in rows if not inked[y, max(0, x - 12) : x + 14].any()]
    assert len(firsts) == pip


@pytest.mark.parametrize(
    "more",
    [
        {"lit": ((2, 2),)},
        {"changed": frozenset([ONE])},
        {"analysis": ANALYSIS},
    ],
    ids=lambda more: next(iter(more)),
)
def test_highlights_show_without_colour_and_can_be_left_out(more):
    plain = laid(ONE, givens=GRID)
    assert differ(plain, changed(plain, **more))
    assert not differ(plain, changed(plain, show=Show(highlights=False), **more))


def test_hidden_answers_hide_the_question_and_the_overlay():
    asked = laid(ONE, rules=(DominoQuestion(Groups(board=True)),))
    assert differ(asked, laid(ONE))
    assert not differ(changed(asked, show=Show(answers=False), analysis=ANALYSIS), laid(ONE))


def test_duplicates_and_culprits_are_marked_unless_mistakes_are_off():
    twice = laid(ONE, Placement((1, 1), ((2, 0), (2, 1))))
    over = laid(ONE, rules=(Condition(Groups(rows=True), "sum", "less", (2,)),))
    for frame in twice, over:
        assert differ(frame, changed(frame, show=Show(mistakes=False)))
    assert not differ(laid(ONE), changed(laid(ONE), show=Show(mistakes=False)))


def test_without_values_a_target_is_still_written():
    def frame(target):
        rule = Condition(Groups(columns=True), "sum", "equal", (target,))
        return changed(laid(rules=(rule,)), show=Show(values=False))

    assert differ(frame(3), frame(4))


def test_each_clue_and_mark_has_a_look_of_its_own():
    cells, bare = OTHER.cells, laid()
    frames = [
        bare,
        laid(walls=(cells,)),
        laid(joins=(cells,)),
        laid(OTHER),
        laid(pins=(OTHER,)),
        Frame(replace(laid(OTHER).document, marks=Marks(numerals=True))),
        Frame(replace(bare.document, marks=Marks(not_here=(cells,)))),
        changed(bare, flights=(Flight(OTHER, 0.5),)),
        *(
            laid(regions=(Region("A", (*cells, (2, 1), (2, 0)), shape),))
            for shape in ("area", "path", "ring")
        ),
    ]
    assert len({picture(frame).tobytes() for frame in frames}) == len(frames)
    assert not differ(changed(bare, barred=(OTHER,)), frames[6])


@pytest.mark.parametrize("pale", ["offered", "supposed"])
def test_a_cross_stays_beside_a_pale_domino_and_goes_when_it_is_laid(pale):
    piece, crossed = Placement((1, 1), ((0, 0), (0, 1))), Placement((1, 1), ((0, 0), (1, 0)))
    hinted = changed(laid(), **{pale: (piece,)})
    assert differ(changed(hinted, barred=(crossed,)), hinted)
    assert not differ(changed(laid(piece), barred=(crossed,)), laid(piece))


def test_a_part_of_a_large_grid_looks_the_same_alone_as_in_a_wider_view():
    givens = tuple(tuple((3 * row + column) % 13 for column in range(30)) for row in range(30))
    upright = tuple(Placement((2, 5), ((r, c), (r + 1, c))) for r in (3, 5) for c in range(1, 9))
    frame = laid(*upright, board=full_board(30, 30), givens=givens, set=DoubleSet(30))
    frame = changed(frame, show=Show(mistakes=False))
    wide = picture(frame, QRectF(0, 0, 600, 600), LIGHT).astype(int)
    part = picture(frame, QRectF(250, 250, 200, 200), LIGHT)
    assert np.mean(np.abs(wide[250:450, 250:450] - part) > 40) < 0.002


def test_an_outline_leaves_out_holes_and_takes_in_separate_parts():
    cells = frozenset({(r, c) for r in range(3) for c in range(3)} - {(1, 1)} | {(3, 3)})
    path = shapes.outline(cells, 4, 8)
    every = [(r, c) for r in range(5) for c in range(5)]
    assert {cell for cell in every if path.contains(shapes.centre(cell))} == cells
    assert not path.contains(QPointF(2, 90))


def test_the_tray_finds_each_of_its_places():
    tray = plan_of(small(set=DoubleSet(12)).puzzle).tray.layout
    assert [tray.place_at(tray.slot(place).center()) for place in range(91)] == list(range(91))
    assert all(tray.rect.contains(tray.slot(place)) for place in range(91))


def test_a_puzzle_with_no_cells_and_no_dominoes_still_shows_its_tray():
    assert picture(laid(board=("..",), set=ListedSet(()))).any()


def test_cutouts_are_the_loose_dominoes_at_true_size():
    cutouts = VIEW.cutouts(small(pins=(ONE,)))
    assert len(cutouts) == 5
    assert cutouts[0].bounds.width() * cutouts[0].millimetres_per_unit == pytest.approx(40, abs=1)
    with pytest.raises(PuzzleError, match="20,100 dominoes"):
        VIEW.cutouts(small(set=DoubleSet(199)))


def test_a_hinted_domino_shows_apart_from_the_lit_cells():
    lit = changed(laid(), lit=OTHER.cells)
    assert differ(lit, changed(lit, offered=(OTHER,)))


def test_an_exported_board_keeps_the_legend_only_with_the_overlay():
    bare = laid()

    def exported(frame):
        seen = changed(
            frame, screen=DominoScreen(legend=True, region="A"), designing=True, on_screen=True
        )
        return ExportItem(frame.document, seen).frame(
            ExportOptions(show="board", style="screen"), Control()
        )

    assert exported(bare).screen is None
    assert VIEW.bounds(exported(bare)) == VIEW.bounds(bare)
    overlaid = exported(changed(bare, analysis=ANALYSIS))
    assert VIEW.bounds(overlaid).bottom() > VIEW.bounds(bare).bottom()
