"""What the random user sets out to do, since chance alone would seldom get so far."""

from functools import cache, partial

from PIL import Image, ImageDraw
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox

from solvers.dice.cards import FacesDiffer, OppositeQuestion, Views
from solvers.families import KINDS
from tests.workbench.pictures import drawing
from tests.workbench.pictures.drawing import as_file
from tests.workbench.user import LEFT, PLAIN
from workbench.desk.mode import Mode
from workbench.dice.painting.sight import in_sight
from workbench.painting.bitmaps import qimage_of
from workbench.starters import starters
from workbench.window.pictures.uses import picture_uses

PASTED = [
    "2 4\n\n###\n#\n\n###\n#",
    "3 4\n\n###\n#\n\n##\n##",  # It leaves room.
    "2 3\n\n#.#\n\n###\n.#.",  # A piece is in parts.
    "4 4 4L",
    "6 6 L L O S",
    "3 5 LNP",
    "2 2\n\n###\n###",
    "####\n#..#\n####",
    "  2\n4 1 3 6\n  5",
    "  R\nG W B R\n  G\n\n  W\nG G B R\n  R",
]
WITH_ROOM = ["no-free-square", "longest-ring", "dice-in-a-corner"]
UNKNOWN_FACES = ["three-views", "desk-calendar"]
FACE_KEYS = [*"???0123456RGWK", "Del", "Return", "Right"]
TRACING_KEYS = ["Left", "Up", "Shift+Right", "Shift+Down", "+", "-", "Ctrl+Z", "Return", "Del"]
PICTURE_SIZES = [(1, 1), (8, 8), (13, 7), (300, 200), (90, 700), (2000, 2)]
REVIEW_KEYS = [
    *"0123456789<>=!.abcz ",
    *(Qt.Key.Key_Return, Qt.Key.Key_Delete, Qt.Key.Key_Escape, Qt.Key.Key_PageDown) * 2,
    *(Qt.Key.Key_PageUp, Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down),
]


@cache
def _puzzle_picture(number):
    """A picture that is read: clearly, or with its tray cut off, or as a grid."""
    if number < 2:
        shot = drawing.screenshot(drawing.SMALL)
        return shot.crop((0, 0, shot.width, shot.height - 60 * number))
    return (drawing.digit_grid, drawing.pip_grid)[number - 2](drawing.number_grid(3))


class Errands:
    def __init__(self, random_user):
        self._random_user, self.user = random_user, random_user.user
        self.window, self.random = random_user.window, random_user.random

    @property
    def weights(self):
        page = self.user.page
        return {
            self.use_picture: 0.7,
            self.read_picture: 0.6,
            self.line_up: 8 if page.tracer.underlay else 0,
            self.paste_text: 0.4,
            self.start: 0.3,
            self.generate: 0.2,
            self.leave_room: 0.7,
            self.declare_done: 3 if page.desk.family.leaves_room(page.content.puzzle) else 0,
            self.build_views: 0.3,
            self.write_on_a_face: 6 if page.content.kind == "dice" else 0,
        }

    def picture(self):
        """Patches of colour, in a picture of any shape that may be partly transparent."""
        pick = self.random
        size, mode = pick.choice(PICTURE_SIZES), pick.choice(("RGB", "RGBA"))
        picture = Image.new(mode, size)
        for _ in range(pick.randrange(12)):
            xs, ys = (sorted(pick.randint(0, side) for _ in range(2)) for side in size)
            colour = tuple(pick.randrange(256) for _ in mode)
            ImageDraw.Draw(picture).rectangle((xs[0], ys[0], xs[1], ys[1]), colour)
        return picture

    def use_picture(self):
        self._random_user.make_room()
        with self._random_user.keenly():
            self.random.choice(picture_uses()).start(self.window.tabs, self.picture())

    def read_picture(self):
        self._random_user.make_room()
        pick = self.random
        picture = pick.choice((self.picture, *[partial(_puzzle_picture, n) for n in range(4)]))()
        if pick.random() < 0.5:
            QGuiApplication.clipboard().setImage(qimage_of(picture))
            self.window.commands.paste.trigger()
        else:
            file = as_file(picture.convert("RGB"), pick.choice(("PNG", "JPEG")))
            path = self._random_user.folder / "shot"
            path.write_bytes(file[: pick.choice((300, None, None, None, None))])
            self.window.opening.open_files([path])

    def review(self, dialog):
        """Click, type, crop and zoom in the dialog that shows a reading, and mostly open it."""
        pick, view = self.random, dialog.view
        for _ in range(pick.randrange(25)):
            if not dialog.isVisible():
                return
            if pick.random() < 0.7:
                self.user.wait(lambda: not dialog.review.is_reading)
            start, end = (QPoint(*(pick.randrange(n) for n in view.size().toTuple())) for _ in "ab")
            (deed,) = pick.choices(("click", "key", "drag", "control"), (6, 12, 1, 2))
            if deed == "key":
                QTest.keyClick(view, pick.choice(REVIEW_KEYS))
            elif deed == "control":
                self._random_user.use_control(dialog)
            else:
                button = pick.choice((LEFT, LEFT, LEFT, Qt.MouseButton.RightButton))
                QTest.mousePress(view, button, PLAIN, start)
                QTest.mouseMove(view, end if deed == "drag" else start)
                QTest.mouseRelease(view, button, PLAIN, end if deed == "drag" else start)
            view.repaint()
        if dialog.isVisible():
            self.user.wait(lambda: not dialog.review.is_reading)
            dialog.open_button.click()

    def line_up(self):
        page, pick, anywhere = self.user.page, self.random, self._random_user.point
        deed = pick.choice(("drag", "drag", "wheel", "key", "key", "control", "switch"))
        if deed == "switch" or not page.tracer.on:
            self.window.commands.tracing.trigger()
        elif deed == "drag":
            self._random_user.let_go()
            held = pick.choice((PLAIN, Qt.KeyboardModifier.ShiftModifier))
            self.user.press(anywhere(), LEFT, held)
            self.user.move(anywhere())
            self.user.release(anywhere(), LEFT, held)
        elif deed == "wheel":
            self.user.wheel(anywhere(), pick.randint(-30, 30))
        elif deed == "key":
            page.canvas.setFocus()
            self.user.keys(pick.choice(TRACING_KEYS))
        else:
            self._random_user.use_control(page.tracing_bar)

    def paste_text(self):
        self._random_user.make_room()
        QGuiApplication.clipboard().setText(self.random.choice(PASTED))
        self.window.commands.paste.trigger()

    def start(self):
        self._random_user.make_room()
        self.window.opening.start(self.random.choice(starters(self.random.choice(KINDS))))

    def generate(self):
        self._random_user.make_room()
        with self._random_user.keenly():
            if self.user.page.content.kind == "dice":
                self.user.keys("Ctrl+G")
            else:
                self.window.opening.make("dice")

    def leave_room(self):
        page = self.user.page
        boxes = page.panel.findChildren(QCheckBox)
        if switches := [each for each in boxes if each.text().endswith("may stay empty")]:
            page.desk.set_mode(Mode.DESIGN)
            if switches[0].isVisible():
                switches[0].click()
                return
        self._open(WITH_ROOM)

    def declare_done(self):
        self.user.desk.set_mode(Mode.ARRANGE)
        self.user.keys("Ctrl+F7")

    def build_views(self):
        if self.random.random() < 0.5:
            self._open(UNKNOWN_FACES)
            return
        self._random_user.make_room()
        page = self.window.opening.new("dice")
        self.window.commands.options.unfold()
        self.user.push("My shape", page)
        titles = [card.title for card in (Views, FacesDiffer, OppositeQuestion)]
        for title in self.random.sample(titles, self.random.randint(1, 3)):
            next(each for each in page.panel.rules.menu.actions() if each.text() == title).trigger()

    def write_on_a_face(self):
        canvas = self.user.page.canvas
        if faces := list(in_sight(canvas.frame()).values()):
            canvas.setFocus()
            at = self.random.choice(faces)
            self.user.move(at)
            if self.random.random() < 0.3:
                self._random_user.let_go()
                QTest.mouseClick(canvas, LEFT, PLAIN, self.user.pixel(at))
            self.user.keys(self.random.choice(FACE_KEYS))

    def _open(self, names):
        self._random_user.make_room()
        self.window.opening.open_example(self.random.choice(names))
