"""Every action of the window: its name, its shortcut, what it does and when it can be used."""

from __future__ import annotations

import sys
from collections.abc import Callable
from dataclasses import replace as changed
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAction, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QWidget

from solvers.core.series import Series
from solvers.formats import reading
from workbench.desk.mode import Mode
from workbench.painting.camera import ZOOM_STEP
from workbench.platform.preferences import Preferences
from workbench.widgets.basics import Shortcut, as_on_keyboard, caption, command
from workbench.widgets.style import set_icon
from workbench.window.files.opening import Opening
from workbench.window.files.saving import Saving
from workbench.window.help import show_about, show_description
from workbench.window.options import PreferenceCommands
from workbench.window.tab_list import TabList
from workbench.window.tabs import Tabs

if TYPE_CHECKING:
    from workbench.window.files.exporting import Exporter
    from workbench.window.lists.list_tab import ListTab
    from workbench.window.puzzle.page import Page
    from workbench.window.tabs import Tab

Keys = QKeySequence.StandardKey
_DETAILS = "Title and &Statement…"


class Commands(QObject):
    new_wanted = Signal()
    help_wanted = Signal()
    presenting_wanted = Signal()

    def __init__(
        self,
        window: QWidget,
        tabs: Tabs,
        opening: Opening,
        saving: Saving,
        preferences: Preferences,
    ) -> None:
        super().__init__(window)
        self._window, self._tabs, self._preferences = window, tabs, preferences
        self._opening, self._saving = opening, saving
        self._for_lists: list[QAction] = []
        self._usable: dict[QAction, Callable[[Page], bool]] = {}
        self._ticked: dict[QAction, Callable[[Page], bool]] = {}
        self.options, self.tab_list = PreferenceCommands(tabs, preferences), TabList(tabs, saving)
        self._add_file_commands()
        self._add_edit_commands()
        self._add_view_commands()
        self._add_solving_commands()
        self.help = command(self, "&Rules and Shortcuts", self.help_wanted.emit, "F1")
        self.about = command(self, "&About Puzzle Workbench", lambda: show_about(window))

    def refresh(self) -> None:
        page = self._tabs.page
        for action, usable in self._usable.items():
            action.setEnabled(page is not None and usable(page))
        for action, ticked in self._ticked.items():
            action.setChecked(page is not None and ticked(page))
        self.tracing.setVisible(page is not None and page.tracer.underlay is not None)
        if cases := self._tabs.case_list:
            for action in self._for_lists:
                action.setEnabled(True)
        hidden = cases.answers_hidden if cases else bool(page and page.desk.document.hide_answers)
        self.hide_answers.setText("S&how Answers" if hidden else "&Hide Answers")
        self.hide_answers.setToolTip(
            as_on_keyboard(f"{self.hide_answers.iconText()} (Ctrl+Shift+H)")
        )
        set_icon(self.hide_answers, "show" if hidden else "hide")
        self.details.setText("Re&name" if cases else _DETAILS)
        selected = page is not None and page.canvas.editor.has_selection
        self.copy_text.setText("&Copy Selection" if selected else "Copy as &Text")
        history = self._tabs.front.desk.history if self._tabs.front else None
        self.undo.setEnabled(history is not None and history.undo_label is not None)
        self.redo.setEnabled(history is not None and history.redo_label is not None)
        self.undo.setText(f"&Undo {caption((history and history.undo_label) or '')}".strip())
        self.redo.setText(f"&Redo {caption((history and history.redo_label) or '')}".strip())

    def _add_file_commands(self) -> None:
        window, opening, saving, on_page = self._window, self._opening, self._saving, self._on_page
        self.new = command(self, "&New…", self.new_wanted.emit, icon="new")
        self.gallery = command(self, "&Gallery", self._tabs.show_gallery, Keys.New)
        self.open = command(self, "&Open…", opening.choose_and_open, Keys.Open, "open")
        self.save = self._on_tab("&Save", saving.save, Keys.Save, "save")
        self.save_as = self._on_tab("Save &As…", saving.save_as, "Ctrl+Shift+S")
        self.export = on_page(
            "&Export…",
            lambda page: self._exporter().export(page),
            "Ctrl+E",
            "export",
            on_list=lambda cases: self._exporter().export_list(cases),
        )
        self.print = on_page(
            "&Print…",
            lambda page: self._exporter().export(page, for_printing=True),
            Keys.Print,
            on_list=lambda cases: self._exporter().export_list(cases, for_printing=True),
        )
        self.screenshot = command(
            self,
            "Screenshot of the &Window…",
            lambda: self._exporter().screenshot(window),
            "Ctrl+Shift+W",
        )
        self.duplicate = on_page(
            "&Duplicate Tab", self._duplicate, "Ctrl+Shift+D", on_list=self._duplicate_list
        )
        self.close = self._on_tab("&Close Tab", saving.close, "Ctrl+W; Ctrl+F4")
        # Minimise is only for macOS. Elsewhere the window manager has its own key for it.
        mac = sys.platform == "darwin"
        self.minimise = command(self, "Minimise", window.showMinimized, "Ctrl+M" if mac else "")
        self.minimise.setVisible(mac)
        self.quit = command(self, "&Quit", window.close, "Ctrl+Q")

    def _add_edit_commands(self) -> None:
        on_page = self._on_page
        self.undo = self._on_tab("&Undo", lambda tab: tab.desk.undo(), Keys.Undo, "undo")
        self.redo = self._on_tab(
            "&Redo", lambda tab: tab.desk.redo(), "Ctrl+Shift+Z; Ctrl+Y", "redo"
        )
        self.copy_text = on_page(
            "Copy as &Text", _copy_text, Keys.Copy, on_list=lambda cases: cases.copier.copy()
        )
        self.copy_image = on_page(
            "Copy &Image", lambda page: self._exporter().copy_image(page), "Ctrl+Shift+C", "copy"
        )
        self.paste = command(self, "&Paste", self._paste, Keys.Paste)
        self.details = on_page(
            _DETAILS,
            lambda page: page.header.edit(),
            "F2",
            "edit",
            on_list=lambda cases: cases.rename(),
        )
        self.annotate = on_page(
            "&Annotate",
            lambda page: page.annotator.switch(not page.annotator.on),
            "Ctrl+T",
            ticked=lambda page: page.annotator.on,
        )
        self.tracing = on_page(
            "Traced Pictur&e",
            lambda page: page.tracer.switch(not page.tracer.on),
            "Ctrl+Shift+T",
            usable=lambda page: page.tracer.underlay is not None,
            ticked=lambda page: page.tracer.on,
        )
        self.clear = on_page(
            "C&lear Board",
            _clear,
            "Ctrl+Shift+Backspace",
            "delete",
            usable=lambda page: bool(page.desk.history.document.arrangement) or _has_marks(page),
        )

    def _add_view_commands(self) -> None:
        on_page, tabs = self._on_page, self._tabs
        self.modes = [self._mode_command(mode, f"Ctrl+{i}") for i, mode in enumerate(Mode, 1)]
        self.zoom_in = on_page(
            "Zoom &In", lambda page: page.canvas.zoom(ZOOM_STEP), "Ctrl++; Ctrl+=", "zoom-in"
        )
        self.zoom_out = on_page(
            "Zoom &Out", lambda page: page.canvas.zoom(1 / ZOOM_STEP), "Ctrl+-", "zoom-out"
        )
        self.fit = on_page("&Fit in Window", lambda page: page.canvas.fit(), "Ctrl+0", "fit")
        self.labels = on_page(
            "&Numbers and Letters",
            lambda page: _change(page, "Labels", show_labels=not page.desk.document.show_labels),
            "Ctrl+L",
            ticked=lambda page: page.desk.document.show_labels,
        )
        self.hide_answers = on_page(
            "&Hide Answers",
            _toggle_answers,
            "Ctrl+Shift+H",
            "hide",
            on_list=lambda cases: cases.toggle_answers(),
        )
        self.overlay = on_page(
            "Overlay: &Where Solutions Agree",
            lambda page: page.desk.set_overlay(not page.desk.show_overlay),
            "Ctrl+U",
            "overlay",
            usable=lambda page: page.view.has_overlay and not page.desk.document.hide_answers,
            ticked=lambda page: page.desk.show_overlay,
        )
        self.present = on_page(
            "P&resent", lambda page: self.presenting_wanted.emit(), "F11", "present"
        )
        self.describe = on_page(
            "The &Board in Words…", lambda p: show_description(p, p.description()), "Ctrl+Shift+B"
        )
        self.switch_focus = on_page("Switch Between Board and Ins&pector", _switch_focus, "F6")
        self.next_tab = command(self, "Ne&xt Tab", lambda: tabs.turn(1), "Ctrl+PgDown")
        self.previous_tab = command(self, "Pre&vious Tab", lambda: tabs.turn(-1), "Ctrl+PgUp")

    def _add_solving_commands(self) -> None:
        on_page = self._on_page
        self.solve = on_page("&Solve", lambda page: page.desk.solve(), "F5")
        self.count = on_page(
            "&Count Them All",
            lambda page: page.desk.answers.count(),
            "Ctrl+F5",
            usable=lambda page: page.result.can_count,
        )
        self.stop = on_page(
            "S&top",
            lambda page: page.desk.work.stop(),
            "Shift+F5",
            usable=lambda page: page.desk.work.job is not None,
        )
        self.review = on_page("&Am I Right So Far?", lambda page: page.hints.review(), "F7")
        self.hint = on_page("&Hint", lambda page: page.hints.hint(), "F8", "hint")
        self.finish = on_page("Finish from H&ere", lambda page: page.hints.finish(), "Shift+F8")
        self.explain = on_page(
            "E&xplain Step by Step",
            lambda page: page.hints.explain(),
            "F9",
            usable=lambda page: page.desk.answers.explainable,
        )
        self.accept = on_page(
            "Accept the &Offer",
            lambda page: page.notice.offer.click(),
            "Ctrl+Return",
            usable=lambda page: bool(page.desk.notice and page.desk.notice.offer),
        )
        self.back = on_page(
            "Go &Back in the Hint",
            lambda page: page.notice.back.click(),
            "Ctrl+Shift+Return",
            usable=lambda page: bool(page.desk.notice and page.desk.notice.back),
        )

    def _on_page(
        self,
        text: str,
        run: Callable[[Page], object],
        shortcut: Shortcut,
        icon: str = "",
        *,
        usable: Callable[[Page], bool] = lambda page: True,
        ticked: Callable[[Page], bool] | None = None,
        on_list: Callable[[ListTab], object] | None = None,
    ) -> QAction:
        def run_on_page() -> None:
            if page := self._tabs.page:
                page.finish_typing()
                run(page)
            elif on_list and (cases := self._tabs.case_list):
                cases.finish_typing()
                on_list(cases)
            self.refresh()

        action = command(self, text, run_on_page, shortcut, icon)
        self._usable[action] = usable
        if on_list is not None:
            self._for_lists.append(action)
        if ticked:
            action.setCheckable(True)
            self._ticked[action] = ticked
        return action

    def _on_tab(
        self, text: str, run: Callable[[Tab], object], shortcut: Shortcut, icon: str = ""
    ) -> QAction:
        return self._on_page(text, run, shortcut, icon, on_list=run)

    def _mode_command(self, mode: Mode, shortcut: str) -> QAction:
        return self._on_page(
            f"&{mode.value}",
            lambda page: page.desk.set_mode(mode),
            shortcut,
            ticked=lambda page: page.desk.mode is mode,
        )

    def _paste(self) -> None:
        """A part of a board goes onto the board in front, and a puzzle into a list or a tab."""
        page, data = self._tabs.page, QGuiApplication.clipboard().mimeData()
        if not (page and data and page.canvas.editor.paste(data)):
            self._opening.open_data(data, self._tabs.case_list)

    def _duplicate(self, page: Page) -> None:
        copy = self._tabs.add(replace(page.content, title=self._next_title(page.content.title)))
        copy.set_saved(False)
        copy.desk.set_mode(page.desk.mode)

    def _duplicate_list(self, shown: ListTab) -> None:
        contents = shown.desk.contents
        copy = changed(contents, title=self._next_title(contents.title))
        self._tabs.add_list(copy).set_saved(False)

    def _next_title(self, title: str) -> str:
        return Series(tab.content.title for tab in self._tabs.all).take(title)

    def _exporter(self) -> Exporter:
        """The exporter, imported on first use as it loads NumPy, Pillow and Qt's printing."""
        from workbench.window.files.exporting import Exporter

        return Exporter(self._tabs, self._saving, self._preferences)


def _change(page: Page, label: str, **fields: object) -> None:
    page.desk.commit(label, replace(page.desk.document, **fields))


def _has_marks(page: Page) -> bool:
    """Whether the board has pencil marks that rule something out."""
    document = page.desk.document
    return bool(page.desk.family.with_marks(document.puzzle, (), document.marks) != document.puzzle)


def _clear(page: Page) -> None:
    marks = page.desk.document.marks
    marks = page.desk.family.unmarked(marks) if _has_marks(page) else marks
    _change(page, "Clear Board", arrangement=(), marks=marks)


def _toggle_answers(page: Page) -> None:
    desk = page.desk
    desk.hide_answers(not desk.document.hide_answers)
    if desk.document.hide_answers and desk.document.arrangement == desk.answers.layout:
        offer = ("Clear Board", lambda: _clear(page))
        desk.say("A solution is still on the board.", offer=offer)


def _copy_text(page: Page) -> None:
    if page.canvas.editor.has_selection:
        page.editor.copy()
        return
    QGuiApplication.clipboard().setText(reading.as_text(page.desk.document))
    page.desk.confirm("The unsolved puzzle is on the clipboard as text, without your notes or key.")


def _switch_focus(page: Page) -> None:
    page.desk.inspector_wanted.emit()
    target = page.canvas.nextInFocusChain()
    while target and target is not page.canvas:
        tabbable = target.focusPolicy().value & Qt.FocusPolicy.TabFocus.value
        if (
            tabbable
            and target.isVisible()
            and target.isEnabled()
            and page.panel.isAncestorOf(target)
        ):
            break
        target = target.nextInFocusChain()
    chosen = target if target and page.canvas.hasFocus() else page.canvas
    chosen.setFocus(Qt.FocusReason.ShortcutFocusReason)
    page.inspector.ensureWidgetVisible(chosen)
