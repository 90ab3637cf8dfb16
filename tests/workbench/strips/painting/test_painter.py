from argparse import Namespace
from dataclasses import replace as dress

import pytest
from msgspec.structs import replace
from PySide6.QtGui import QImage, QPainter

from solvers import solving
from solvers.core.control import Control
from solvers.formats import reading
from solvers.strips.model import Marks, Picture, Placement
from tests.solvers.strips import brute
from tests.solvers.strips.samples import FORTY_SEVEN, document
from workbench.painting import draw
from workbench.painting.frame import Flight, Frame, Show
from workbench.painting.theme import LIGHT, THEMES
from workbench.strips.options import OPTIONS
from workbench.strips.view import VIEW

pytestmark = pytest.mark.usefixtures("qapp")
MARGIN = 20


def solved(start):
    return replace(start, arrangement=solving.solve(start).solutions[0])


def picture(frame, theme=LIGHT):
    """The image, and where the scene's origin is in it."""
    bounds = draw.grown(VIEW.bounds(frame), MARGIN).toAlignedRect()
    image = QImage(bounds.size(), QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        painter.translate(-bounds.topLeft())
        VIEW.paint(painter, frame, theme)
    return image, -bounds.topLeft()


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
@pytest.mark.parametrize("hide_seams", [False, True])
def test_the_painted_board_shows_the_number(theme, hide_seams):
    board = replace(solved(document(FORTY_SEVEN)), marks=Marks(hide_seams=hide_seams))
    image, origin = picture(Frame(board), theme)

    def square(cell):
        colour = image.pixelColor(draw.cell_rect(cell).center().toPoint() + origin)
        return {theme.pip.name(): "X", theme.ivory.name(): "."}[colour.name()]

    rows = tuple("".join(square((row, column)) for column in range(7)) for row in range(5))
    assert rows == brute.picture(47)


def test_each_option_changes_the_picture():
    board = replace(document(FORTY_SEVEN), arrangement=(Placement(1, 0, 3, True),))
    analysis = solving.analyse(board, Control())
    frame = Frame(board, checks=solving.check(board), analysis=analysis)
    for name in ("labels", "values", "tray", "highlights", "mistakes", "answers"):
        other = dress(frame, show=dress(frame.show, **{name: not getattr(frame.show, name)}))
        assert picture(other)[0] != picture(frame)[0], name


@pytest.mark.parametrize("designing", [False, True])
@pytest.mark.parametrize(
    "start",
    [
        document(""),
        document(FORTY_SEVEN, pins=(Placement(0, 0, 6), Placement(1, 0, 0, True))),
        document("X.X.X " * 47, goal=Picture(("X",) * 5)),
        document("X.X.X " * 11),
    ],
)
def test_nothing_is_drawn_outside_the_bounds(start, designing):
    flights = (Flight(Placement(2, 0, 0, True), 0.9),) if start.puzzle.strips else ()
    frame = Frame(start, Show(labels=True), solving.check(start), flights, designing=designing)
    image, _ = picture(frame)
    rim = MARGIN - 1
    image_rect = image.rect()
    with QPainter(image) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
        painter.fillRect(image_rect.adjusted(rim, rim, -rim, -rim), LIGHT.ink)
    assert not bytes(image.constBits()).strip(b"\0")


def test_cutouts_are_the_loose_strips_at_true_size():
    cutouts = VIEW.cutouts(document(FORTY_SEVEN, pins=(Placement(1, 0, 6, True),)))
    assert [round(each.bounds.width() * each.millimetres_per_unit) for each in cutouts] == [74] * 6


def test_the_cover_gives_no_answer_away():
    assert VIEW.cover(document("..... ..... XXXXX")).document.arrangement == ()


@pytest.mark.parametrize(("number", "words"), [("1,984", "1984 is the"), ("2026", "beats 2026")])
def test_generate_prints_a_list_that_solve_reads(number, words):
    arguments = Namespace(number=number, seed=1, output=None)
    (made,) = OPTIONS.generators[0].generate(arguments, Control())
    answer = solving.solve(reading.read(made.line)[0]).answer
    assert words in made.remark
    assert str(answer) in made.remark
