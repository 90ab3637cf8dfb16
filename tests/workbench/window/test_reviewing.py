"""A picture is pasted, dropped or opened, and its reading is checked before the puzzle opens."""

import threading

import pytest
from PIL import Image, ImageDraw
from PySide6.QtCore import QMimeData, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.workbench.clipping import clipped
from tests.workbench.pictures.drawing import (
    SMALL,
    as_file,
    digit_grid,
    meaning,
    number_grid,
    screenshot,
)
from tests.workbench.user import LEFT, PLAIN
from workbench.painting.bitmaps import qimage_of
from workbench.pictures import reader
from workbench.pictures.transcript import Spot

GRID = number_grid(4)


class Reviewer:
    def __init__(self, user, dialog):
        self.user, self.dialog, self.review = user, dialog, dialog.review

    @property
    def transcript(self):
        self.user.wait(lambda: self.review.jobs.idle)
        return self.review.stage.transcript

    def pixel(self, x, y):
        return self.dialog.view.camera.transform.map(QPointF(x, y)).toPoint()

    def click(self, spot):
        at = self.pixel(*self.transcript.box(spot).middle)
        QTest.mouseClick(self.dialog.view, LEFT, PLAIN, at)

    def type(self, keys):
        QTest.keyClicks(self.dialog.view, keys)

    def press(self, key):
        QTest.keyClick(self.dialog.view, key)

    def drag(self, start, end):
        QTest.mousePress(self.dialog.view, LEFT, PLAIN, self.pixel(*start))
        QTest.mouseRelease(self.dialog.view, LEFT, PLAIN, self.pixel(*end))

    def push(self, name):
        self.user.push(name, self.dialog)


@pytest.fixture
def paste(user):
    def run(picture, steps):
        QGuiApplication.clipboard().setImage(qimage_of(picture))
        user.in_dialog(user.window.commands.paste.trigger, lambda it: steps(Reviewer(user, it)))

    return run


def just_open(reviewer):
    assert not reviewer.transcript.doubts
    reviewer.press(Qt.Key.Key_Return)


def smudged():
    picture = digit_grid(GRID, 1)
    ImageDraw.Draw(picture).circle((3.5 * 36, 4.5 * 36), 10, "#303030")
    return picture


def test_a_pasted_screenshot_opens_as_unsaved_work(user, paste):
    paste(screenshot(SMALL), just_open)
    assert meaning(user.document) == meaning(SMALL) and user.page.modified


def test_an_opened_picture_is_not_taken_for_the_puzzle_s_file(user, tmp_path):
    (tmp_path / "grid.jpg").write_bytes(as_file(digit_grid(GRID), "JPEG"))
    user.will_choose(tmp_path / "grid.jpg")
    user.in_dialog(user.window.opening.choose_and_open, lambda it: just_open(Reviewer(user, it)))
    assert meaning(user.document) == meaning(GRID)
    assert user.page.modified and user.page.origin is None


def test_a_picture_dragged_from_a_browser_is_read_and_not_its_address(user):
    data = QMimeData()
    data.setImageData(qimage_of(digit_grid(GRID)))
    data.setUrls([QUrl("https://example.com/grid.png")])
    how = Qt.DropAction.CopyAction, data, LEFT, PLAIN

    def drop():
        QApplication.sendEvent(user.window, QDragEnterEvent(QPointF(9, 9), *how))
        QApplication.sendEvent(user.window, QDropEvent(QPointF(9, 9), *how))

    def steps():
        just_open(Reviewer(user, QApplication.activeModalWidget()))

    drop()
    QTimer.singleShot(0, steps)
    user.wait(lambda: user.page)
    assert meaning(user.document) == meaning(GRID)


def test_cells_copied_from_a_spreadsheet_are_read_as_text_and_not_as_their_picture(user):
    data = QMimeData()
    data.setText("\n".join("\t".join(map(str, row)) for row in GRID))
    data.setImageData(qimage_of(Image.new("RGB", (50, 50))))
    user.window.opening.open_data(data)
    assert meaning(user.document) == meaning(GRID)


def test_a_picture_is_added_to_the_collection_in_front(user, paste):
    shown = user.window.opening.new_collection()
    paste(screenshot(SMALL), just_open)
    assert [meaning(each) for each in shown.content.documents] == [meaning(SMALL)]


def test_a_doubt_is_chosen_at_once_and_one_key_corrects_it(user, paste):
    def steps(reviewer):
        assert reviewer.transcript.name(reviewer.review.chosen) == "row 3, column 2"
        assert reviewer.dialog.open_button.text() == "Open Anyway"
        reviewer.type(str(GRID[2][1]))
        assert not reviewer.transcript.doubts
        reviewer.push("Open")

    paste(smudged(), steps)
    assert meaning(user.document) == meaning(GRID)


def test_enter_never_opens_a_puzzle_in_doubt_and_open_anyway_says_so(user, paste):
    def steps(reviewer):
        assert reviewer.transcript.doubts
        for _ in range(12):
            reviewer.press(Qt.Key.Key_Return)
        assert reviewer.transcript.doubts and reviewer.dialog.isVisible()
        reviewer.push("Open Anyway")
        assert reviewer.dialog.case.read_as.endswith("with 1 doubt left")

    misprinted = [[(GRID[0][0] + 1) % 5, *GRID[0][1:]], *GRID[1:]]
    paste(digit_grid(misprinted), steps)
    assert meaning(user.document) == meaning(misprinted)


def test_a_correction_is_one_undo_step_and_is_tried_for_a_solution(paste):
    def steps(reviewer):
        reviewer.click(Spot("tag", "D"))
        reviewer.type("13")
        assert reviewer.transcript.tags["D"].clue == "13"
        assert "no solution" in reviewer.dialog.panel.doubts.item(0).text()
        reviewer.push("Undo")
        assert reviewer.transcript.tags["D"].clue == "11" and not reviewer.transcript.doubts
        assert not reviewer.dialog.undo.isEnabled()

    paste(screenshot(SMALL), steps)


def test_space_shows_the_bare_picture(paste):
    def steps(reviewer):
        assert reviewer.transcript
        pictures = []
        for _ in range(3):
            pictures.append(reviewer.dialog.view.grab().toImage())
            reviewer.press(Qt.Key.Key_Space)
        assert pictures[0] == pictures[2] != pictures[1]

    paste(digit_grid(GRID), steps)


def test_the_keys_alone_reach_every_spot(paste):
    def steps(reviewer):
        spots, reached = [item.spot for item in reviewer.transcript.items()], []
        for _ in spots:
            reviewer.press(Qt.Key.Key_PageDown)
            reached.append(reviewer.review.chosen)
        assert reached == spots and len(spots) == 8 + 4 + 4

    paste(screenshot(SMALL), steps)


def test_corrections_are_not_lost_without_a_question(user, paste):
    def steps(reviewer):
        reviewer.click(Spot("domino", 0))
        reviewer.type("66")
        user.will_reply("Cancel", "Cancel", "Discard")
        reviewer.drag((100, 100), (300, 300))
        reviewer.push("Cancel")
        assert reviewer.dialog.isVisible() and reviewer.transcript.dominoes[0] == (6, 6)
        reviewer.push("Cancel")
        assert not reviewer.dialog.isVisible()

    paste(screenshot(SMALL), steps)
    assert user.page is None


def test_a_drag_crops_to_one_of_two_puzzles(user, paste):
    both = Image.new("RGB", (900, 460), "#f4f4f0")
    both.paste(digit_grid(number_grid(6)), (0, 0))
    both.paste(digit_grid(GRID), (500, 0))

    def steps(reviewer):
        assert len(reviewer.transcript.numbers) == 56
        reviewer.push("Fit the Puzzle, or the Whole Picture")
        reviewer.drag((520, 30), (880, 340))
        just_open(reviewer)

    paste(both, steps)
    assert meaning(user.document) == meaning(GRID)


def test_the_reading_runs_on_a_thread_and_can_be_stopped_and_begun_again(paste, monkeypatch):
    threads, real = [], reader.transcribe

    def slow_at_first(picture, control):
        threads.append(threading.current_thread())
        while len(threads) == 1 and not control.stopped:
            control.check()
        return real(picture, control)

    def steps(reviewer):
        reviewer.push("Stop")
        assert reviewer.transcript is None and "stopped" in reviewer.dialog.panel.status.text()
        reviewer.push("Read It Again")
        assert reviewer.transcript.numbers

    monkeypatch.setattr(reader, "transcribe", slow_at_first)
    paste(digit_grid(GRID), steps)
    assert len(threads) == 2 and threading.main_thread() not in threads


def test_any_other_picture_is_refused_and_offered_for_tracing(user, paste):
    def steps(reviewer):
        assert reviewer.transcript is None and not reviewer.dialog.open_button.isEnabled()
        assert reviewer.dialog.panel.status.text().startswith("No puzzle could be read")
        reviewer.push("Trace a Domino Board")

    paste(Image.radial_gradient("L"), steps)
    assert user.document.kind == "dominoes" and user.page.tracer.underlay


def test_a_damaged_picture_is_refused_by_name(user, tmp_path):
    (tmp_path / "half.png").write_bytes(as_file(digit_grid(GRID))[:900])
    user.window.opening.open_files([tmp_path / "half.png"])
    assert user.messages == [
        "half.png: This picture is damaged or cut short. Save it, or take it, again."
    ]


def test_nothing_is_cut_off_in_a_small_window(each_font, user, paste):
    def steps(reviewer):
        reviewer.click(Spot("cell", reviewer.transcript.corner))
        reviewer.type("z")
        assert reviewer.transcript.doubts and clipped(reviewer.dialog) == []
        assert reviewer.dialog.width() <= 1024 and reviewer.dialog.height() <= 700
        reviewer.push("Use the picture another way")
        assert clipped(reviewer.dialog) == [] and reviewer.dialog.panel.uses[0].isVisible()

    user.window.resize(1024, 700)
    paste(screenshot(SMALL), steps)
