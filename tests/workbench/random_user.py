"""A seeded user who does anything at any time, also in the middle of a drag or a search."""

import random
from contextlib import contextmanager

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QLineEdit,
    QMenu,
    QMessageBox,
    QSlider,
    QSpinBox,
    QWidget,
)

import solvers
from solvers.families import KINDS
from solvers.formats import reading
from solvers.formats.collection import Collection, Damaged
from tests.workbench.random_errands import Errands
from tests.workbench.user import LEFT, PLAIN, RIGHT
from workbench import examples
from workbench.export.handouts import printing
from workbench.platform import browser
from workbench.widgets.waiting import WaitDialog
from workbench.window.pictures.review_dialog import ReviewDialog

NAMED_KEYS = "Left Right Up Down Return Space Esc Del Backspace Tab PgUp PgDown Home End "
RARE_KEYS = "Shift+Left Shift+Down Ctrl+Right Ctrl+Up Shift+N Shift+R Ins + - [ ] . = < ! ? ? ?"
KEYS = [*(NAMED_KEYS * 3 + RARE_KEYS).split(), *"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZRRRPPN"]
TEXTS = ["", "0", "1", "5", "47", "03", "100", "-3", "1e12", "9" * 30, "1,000", "2, 4, 8", "x"]
TEXTS += ["6-6 0-1 0-1", "1 2 3 4 5 6", '<b>A & B</b> "ü" 数', "²", " "]
LIST_KEYS = ["Up", "Down", "Shift+Down", "Alt+Up", "Alt+Down", "Return", "Return", "F2", "X"]
LIST_KEYS += ["Esc", "Del", "Ctrl+D", "Ctrl+Z"]
LIST_MODIFIERS = (PLAIN, PLAIN, Qt.KeyboardModifier.ControlModifier)
PATIENCE = 200  # waits of 20 ms for work that a keen user has asked for
CONTROLS = (QAbstractButton, QComboBox, QSpinBox, QLineEdit, QSlider, QAbstractItemView)


class RandomUser:
    def __init__(self, user, seed, folder, monkeypatch):
        self.user, self.window, self.folder = user, user.window, folder
        self.random = random.Random(seed)
        self.starts = {}
        self.checked = 0
        self.held = None  # the canvas on which the left button is down
        self._depth = 0
        self._keen = False
        self.errands = Errands(self)
        self.window.tabs.page_added.connect(self._note_start)
        monkeypatch.setattr(QMessageBox, "exec", lambda box: self._answer(box))
        monkeypatch.setattr(QDialog, "exec", lambda dialog: self._use_dialog(dialog))
        monkeypatch.setattr(QMenu, "popup", lambda menu, *_: self._use_menu(menu))
        monkeypatch.setattr(printing, "preview", lambda *_: False)
        monkeypatch.setattr(browser, "show_page", lambda _: None)
        monkeypatch.setattr(QFileDialog, "getSaveFileName", self._name_a_file)
        monkeypatch.setattr(QFileDialog, "getOpenFileNames", self._pick_a_file)

    def act(self):
        shown = self.window.tabs.case_list
        if shown and self.random.random() < 0.93:
            self.use_list(shown)
        else:
            self.use_page()
        QApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def use_list(self, shown):
        self.let_go()
        pick, c, viewport = self.random, self.window.commands, shown.table.viewport()
        start, end = (QPoint(pick.randint(1, 600), pick.randint(1, 330)) for _ in range(2))
        deed = pick.choice(("drag", "drag", "drag", "key", "key", "control", "menu", "undo", "any"))
        if deed == "drag":
            QTest.mousePress(viewport, LEFT, pick.choice(LIST_MODIFIERS), start)
            QTest.mouseMove(viewport, end)
            if pick.random() < 0.2:
                self.user.keys(pick.choice(LIST_KEYS))
            QTest.mouseRelease(viewport, LEFT, PLAIN, end)
        elif deed == "key":
            self.user.keys(pick.choice(LIST_KEYS))
        elif deed == "control":
            self.use_control(shown)
        elif deed == "menu":
            self._use_menu(self.window.menus.collection)
        elif deed == "undo":
            pick.choice((c.undo, c.undo, c.redo)).trigger()
        else:
            self.any_command()

    def use_page(self):
        if self.user.page is None:
            self.open()
        weights = {
            self.press_or_release: 18,
            self.move: 18,
            self.right_click: 3,
            self.wheel: 2,
            self.key: 18,
            self.use_control: 16,
            self.family_command: 6,
            self.common_command: 7,
            self.any_command: 3,
            self.play: 4,
            self.present: 0.6,
            self.annotate: 0.5,
            self.pause: 2,
            self.open: 0.5,
            self.open_collection: 0.6,
            self.switch_tab: 0.7,
            self.check: 0.5,
            **self.errands.weights,
        }
        self.random.choices(list(weights), list(weights.values()))[0]()

    def finish(self):
        self.let_go()
        for page in self.window.tabs.pages:
            self.window.tabs.setCurrentWidget(page)
            self.check()
        for shown in self.window.tabs.lists:
            saved = reading.read_content(reading.file_content(shown.content))
            assert saved.documents == shown.content.documents

    def check(self):
        """Saving and reopening gives the same document, and undoing everything the first one."""
        desk = self.user.desk
        desk.keep_unseen_hidden()
        now, steps = desk.history.document, 0
        assert solvers.read(solvers.dumps(now)) == [now]
        while desk.history.undo_label is not None:
            desk.undo()
            steps += 1
        assert desk.history.document == self.starts[self.user.page]
        for _ in range(steps):
            desk.redo()
        assert desk.history.document == now
        self.checked += 1

    @contextmanager
    def keenly(self):
        """Meanwhile, most dialogs are seen through to their end."""
        self._keen = True
        yield
        self._keen = False

    def make_room(self):
        behind = [page for page in self.window.tabs.pages if page is not self.user.page]
        for page in behind[:-2]:
            self.window.tabs.remove(page)

    def open(self):
        self.make_room()
        if self.random.random() < 0.25:
            self.window.opening.new(self.random.choice(KINDS))
        else:
            self.window.opening.open_example(self.random.choice(examples.names()))

    def open_collection(self):
        tabs = self.window.tabs
        if tabs.lists:
            tabs.setCurrentWidget(self.random.choice(tabs.lists))
        else:
            members = map(examples.example, self.random.sample(examples.names(), 3))
            tabs.add_unsaved(Collection("Set", (*members, Damaged("7", "It is no puzzle."))))

    def switch_tab(self):
        self.window.tabs.turn(self.random.choice((-1, 1)))

    def pause(self):
        self.user.qtbot.wait(self.random.choice((5, 20, 150)))

    def press_or_release(self):
        if self.held is self.user.page.canvas:
            self.held = None
            self.user.release(self.point())
            return
        self.let_go()
        if self.random.random() < 0.06:
            QTest.mouseDClick(self.user.page.canvas, LEFT, PLAIN, self.user.pixel(self.point()))
        else:
            self.held = self.user.page.canvas
            self.user.press(self.point())

    def move(self):
        self.user.move(self.point())

    def right_click(self):
        self.user.click(self.point(), RIGHT)

    def wheel(self):
        self.user.wheel(self.point(), self.random.choice((-2, -1, 1, 2)))
        if self.random.random() < 0.5:
            self.user.page.canvas.fit()

    def key(self):
        self.user.page.canvas.setFocus()
        self.user.keys(self.random.choice(KEYS))

    def family_command(self):
        commands = self.user.page.editor.commands
        flat = [
            each for one in commands for each in (one.menu().actions() if one.menu() else [one])
        ]
        self.random.choice(flat).trigger()

    def common_command(self):
        c = self.window.commands
        usual = [c.undo, c.undo, c.redo, *c.modes, c.solve, c.stop, c.hint, c.review, c.accept]
        self.random.choice([*usual, *self.user.page.player_bar.commands]).trigger()

    def play(self):
        """A click or a short drag on the board itself, a checkpoint, or the answers' switch."""
        page, c = self.user.page, self.window.commands
        board = page.view.surface(page.canvas.frame()).rect
        at = board.topLeft() + QPointF(
            board.width() * self.random.random(), board.height() * self.random.random()
        )
        self.let_go()
        modifiers = self.random.choice((PLAIN, PLAIN, Qt.KeyboardModifier.ShiftModifier))
        if self.random.random() < 0.7:
            self.user.press(at, LEFT, modifiers)
            to = at + QPointF(*self.random.choice(((0, 0), (0, 0), (60, 0), (0, 60), (120, 120))))
            self.user.move(to)
            if self.user.page is page:
                self.user.release(to, LEFT, modifiers)
        else:
            playing = [c.hide_answers, c.explain, c.finish, c.copy_text, c.paste]
            self.random.choice([*playing, *page.player_bar.checkpoint.commands]).trigger()

    def present(self):
        self.window.commands.present.trigger()
        for _ in range(self.random.randrange(6) if self.window.presenter else 0):
            self.user.keys(self.random.choice(("Space", "Space", "Right", "Left", "End", "Home")))
            self.pause()

    def annotate(self):
        self.window.commands.annotate.trigger()

    def any_command(self):
        self._use_menu(self.random.choice(self.window.menus.all))

    def use_control(self, within=None):
        everything = (within or self.user.page).findChildren(QWidget)
        usable = [
            w for w in everything if isinstance(w, CONTROLS) and w.isVisible() and w.isEnabled()
        ]
        if not usable:
            return
        control, pick = self.random.choice(usable), self.random
        control.setFocus()
        if isinstance(control, QAbstractButton):
            menu = control.menu() if hasattr(control, "menu") else None
            self._use_menu(menu) if menu else control.click()
        elif isinstance(control, QComboBox):
            QTest.keyClick(control, pick.choice((Qt.Key.Key_Down, Qt.Key.Key_Up, Qt.Key.Key_End)))
        elif isinstance(control, QSpinBox):
            control.stepBy(pick.choice((-3, -1, 1, 2)))
        elif isinstance(control, QSlider):
            control.setValue(pick.randint(control.minimum(), control.maximum()))
        elif isinstance(control, QAbstractItemView):
            spot = QPoint(pick.randint(1, 120), pick.randint(1, 90))
            QTest.mouseClick(control.viewport(), LEFT, PLAIN, spot)
        elif not isinstance(control.parent(), QSpinBox):
            control.selectAll()
            control.insert(pick.choice(TEXTS))
            QTest.keyClick(control, Qt.Key.Key_Return)

    def point(self):
        page = self.user.page
        bounds = page.view.bounds(page.canvas.frame())
        across, down = self.random.uniform(-0.05, 1.05), self.random.uniform(-0.05, 1.05)
        return bounds.topLeft() + QPointF(bounds.width() * across, bounds.height() * down)

    def let_go(self):
        if self.held is not None:
            self.held = None
            QTest.mouseRelease(self.window.statusBar(), LEFT)

    def _note_start(self, page):
        self.starts = {
            each: self.starts.get(each, page.desk.document) for each in self.window.tabs.pages
        }

    def _use_menu(self, menu):
        menu.aboutToShow.emit()
        actions = [a for a in menu.actions() if a is not self.window.commands.quit]
        if actions:
            action = self.random.choice(actions)
            self._use_menu(action.menu()) if action.menu() else action.trigger()

    def _answer(self, box):
        if box.buttons():
            self.random.choice(box.buttons()).click()
        return 0

    def _use_dialog(self, dialog):
        self._depth += 1
        dialog.setModal(True)
        dialog.show()
        if isinstance(dialog, ReviewDialog):
            self.let_go()
            self.errands.review(dialog)
        keen = self._keen and self.random.random() < 0.8
        waiting = keen and isinstance(dialog, WaitDialog)
        for _ in range(PATIENCE if waiting else 0):
            if dialog.isVisible():
                self.user.qtbot.wait(20)
        for _ in range(self.random.randrange(4 if keen else 9) if self._depth < 3 else 0):
            if dialog.isVisible():
                self.use_control(dialog)
                self.pause() if self.random.random() < 0.3 else QApplication.processEvents()
        if keen and not waiting and dialog.isVisible():
            dialog.go.click()
        if dialog.isVisible():
            QDialog.reject(dialog)
        self._depth -= 1
        self.window.activateWindow()
        return dialog.result()

    def _name_a_file(self, *_):
        return str(self.folder / self.random.choice(("a", "b", "c", "gone/d"))), ""

    def _pick_a_file(self, *_):
        files = sorted(str(path) for path in self.folder.iterdir())
        return self.random.sample(files, min(1, len(files))), ""
