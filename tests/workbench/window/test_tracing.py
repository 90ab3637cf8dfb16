"""A picture under a new board is lined up and traced, and never leaves the window."""

import subprocess
import sys

import pytest
from PIL import Image, ImageDraw
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu

import solvers
from tests.workbench.clipping import clipped, settle, wholly_seen
from tests.workbench.user import LEFT
from workbench.desk.mode import Mode
from workbench.export.options import ExportOptions
from workbench.export.writing import file_of
from workbench.painting.draw import CELL
from workbench.widgets import style
from workbench.window.files.exporting import item_of
from workbench.window.pictures.uses import picture_uses

DOMINOES, JIGSAW = "Trace a Domino Board", "Trace a Jigsaw Board"
GRID = QRectF(200, 150, 400, 300)  # where the picture has its puzzle
SIZE = 800, 700

each_board = pytest.mark.parametrize("use", [DOMINOES, JIGSAW])


def trace(user, use=DOMINOES):
    picture = Image.new("RGB", SIZE, "white")
    ImageDraw.Draw(picture).rectangle(GRID.getCoords(), "#00ff00")
    dict(picture_uses())[use](user.window.tabs, picture)
    settle()
    return user.page


def place(user):
    return user.page.tracer.underlay.rect


def grid(user):
    """Where the pictured puzzle lies in the scene."""
    rect = place(user)
    across, down = rect.width() / SIZE[0], rect.height() / SIZE[1]
    corner = rect.topLeft() + QPointF(GRID.x() * across, GRID.y() * down)
    return QRectF(corner.x(), corner.y(), GRID.width() * across, GRID.height() * down)


def seen_at(user, at):
    settle()
    return user.page.canvas.grab().toImage().pixelColor(user.pixel(at))


def is_green(colour):
    return colour.green() > max(colour.red(), colour.blue()) + 40


def choose(user, text):
    menus = (user.window.menus.family, *user.page.findChildren(QMenu))
    next(each for menu in menus for each in menu.actions() if each.text() == text).trigger()


@each_board
def test_two_drags_line_the_picture_up_and_change_no_document(user, use):
    page = trace(user, use)
    user.drag(grid(user).topLeft(), QPointF(0, 0))
    user.push("Scale")
    user.drag(grid(user).bottomRight(), QPointF(6 * CELL, 4.5 * CELL))
    assert grid(user).getRect() == pytest.approx((0, 0, 6 * CELL, 4.5 * CELL), abs=3)
    user.push("Done")
    assert page.desk.history.undo_label is None and not page.modified
    user.click((1, 1))
    assert not user.document.puzzle.has((1, 1))


def test_shift_stretches_and_escape_takes_a_drag_back(user):
    trace(user)
    before = place(user)
    user.push("Scale")
    user.press(QPointF(200, 200))
    user.move(QPointF(300, 300))
    assert place(user) != before
    user.keys("Esc")
    user.release(QPointF(300, 300))
    assert place(user) == before and user.page.tracer.on
    user.press(QPointF(200, 200))
    user.release(QPointF(300, 100), LEFT, Qt.KeyboardModifier.ShiftModifier)
    wanted = 1.5 * before.width(), 0.5 * before.height()
    assert place(user).size().toTuple() == pytest.approx(wanted, rel=0.02)


def test_the_wheel_scales_about_the_pointer_and_never_to_nothing(user):
    trace(user)
    corner, width = grid(user).bottomRight(), place(user).width()
    user.move(corner)
    user.wheel(corner, 5)
    assert place(user).width() > 1.1 * width
    assert (grid(user).bottomRight() - corner).manhattanLength() < 1
    for _ in range(40):
        user.wheel(corner, -9)
    assert CELL <= place(user).width() < 2 * CELL


def test_keys_move_scale_and_remove_the_picture_and_it_can_be_put_back(user):
    page = trace(user)
    width = place(user).width()
    user.keys("+", "+", "-", "Shift+Right", "Down", "Return")
    moved = place(user)
    assert moved.getRect()[:3] == pytest.approx((CELL / 2, 2, width * 1.01))
    user.keys("Down")
    assert place(user) == moved
    middle = grid(user).center()
    user.keys("Ctrl+Shift+T", "Del")
    assert not is_green(seen_at(user, middle)) and not page.header.tracing.isVisible()
    assert not user.window.commands.tracing.isVisible() and page.canvas.editor is page.editor
    user.push("Put It Back")
    assert place(user) == moved and is_green(seen_at(user, middle))
    assert page.header.tracing.isVisible()


def test_a_tools_key_or_annotating_ends_the_lining_up(user):
    page = trace(user)
    user.keys("G", "4")
    assert user.document.puzzle.given((0, 0)) == 4 and not page.tracing_bar.isVisible()
    user.push("Annotate")
    user.push("Tracing")
    assert page.canvas.editor is page.tracer and not page.annotation_bar.isVisible()
    user.push("Annotate")
    assert page.canvas.editor is page.annotator and not page.tracing_bar.isVisible()


@each_board
@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_picture_shows_through_the_cells_as_strongly_as_is_asked(user, use, theme):
    try:
        style.apply(theme)
        page = trace(user, use)
        user.push("Done")
        usual = seen_at(user, (2, 2))
        assert is_green(usual) and not is_green(seen_at(user, (0, 0)))
        page.tracing_bar.strength.setValue(80)
        assert seen_at(user, (2, 2)).red() < usual.red() - 30
    finally:
        style.apply("light")


def test_what_is_traced_lies_over_the_picture(user):
    trace(user, JIGSAW)
    user.keys("G")
    user.click((2, 2))
    assert seen_at(user, (2, 2)) == style.theme().pip


def test_the_picture_stays_on_its_cells_however_the_board_is_resized(user):
    page = trace(user)
    start = place(user)

    def drift():
        way = (place(user).topLeft() - start.topLeft()) / CELL
        assert place(user).size() == start.size()
        return way.y(), way.x()

    user.push("Done")
    choose(user, "Add Row Above")
    choose(user, "Add Column at Left")
    choose(user, "Add Column at Left")
    assert drift() == (1, 2)
    user.keys("Ctrl+Z")
    assert drift() == (1, 1)
    user.keys("S")
    user.click((0, 0))
    user.keys("Ctrl+Up", "Ctrl+Up", "Ctrl+Left", "Ctrl+Down")
    assert drift() == (2, 2) and (user.document.puzzle.rows, user.document.puzzle.columns) == (
        9,
        10,
    )
    user.keys("E")
    user.drag((3, 4), (3, 5))
    page.editor.trim.trigger()
    assert drift() == (-1, -2)
    while page.desk.history.undo_label:
        page.desk.undo()
    assert drift() == (0, 0)


@each_board
def test_nothing_that_leaves_the_tab_has_the_picture(user, use, home):
    def everything():
        files = [
            file_of([item_of(page)], ExportOptions(format=f, show=show), solvers.Control())
            for f, show in (("png", "puzzle"), ("png", "board"), ("svg", "board"))
        ]
        QGuiApplication.clipboard().clear()
        user.keys("Ctrl+Shift+C")
        user.wait(lambda: not QGuiApplication.clipboard().image().isNull())
        copied = QGuiApplication.clipboard().image().copy()
        user.window.recovery.keep()
        kept = [path.read_bytes() for path in home.glob("recovery/*/*.json")]
        assert kept
        # Printing and every other format start from that frame, and thumbnails from the content.
        return files, copied, kept, item_of(page).seen, solvers.dumps(page.content)

    page = trace(user, use)
    user.push("Done")
    user.click((0, 0))
    user.wait_for_jobs()
    assert is_green(seen_at(user, (2, 2)))
    traced = everything()
    page.tracer.remove()
    page.desk.hush()
    assert everything() == traced


def test_neither_a_presentation_nor_a_duplicate_has_the_picture(user):
    page = trace(user)
    user.keys("F11")
    assert not is_green(seen_at(user, (2, 2))) and not page.tracing_bar.isVisible()
    user.keys("Esc")
    assert page.desk.mode is Mode.ARRANGE and is_green(seen_at(user, (2, 2)))
    user.keys("Ctrl+Shift+D")
    assert user.page is not page and not is_green(seen_at(user, (2, 2)))


def test_a_puzzle_that_is_made_in_the_tab_does_not_close_it(user):
    page = trace(user)
    page.desk.open(user.desk.family.new())
    assert page in user.window.tabs.pages


@each_board
def test_a_small_window_has_room_for_the_controls(each_font, user, use):
    user.window.resize(1024, 700)
    page = trace(user, use)
    canvas = page.canvas.geometry()
    for tool in ("Scale", "Move"):
        user.push(tool)
        assert clipped(user.window) == [] and page.canvas.geometry() == canvas
    assert wholly_seen(page.tracing_bar) and user.window.size().toTuple() == (1024, 700)


def test_listing_the_uses_loads_neither_pillow_nor_numpy():
    program = (
        "import sys, workbench.window.pictures.uses as uses; uses.picture_uses();"
        "sys.exit('PIL' in sys.modules or 'numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
