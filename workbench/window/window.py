"""The main window: it joins the tabs, the commands and the files, and remembers itself."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QSize, QTimer
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from solvers.families import KINDS
from workbench.desk.mode import Mode
from workbench.platform import clipboard, preferences
from workbench.platform.preferences import Preferences
from workbench.widgets import style
from workbench.widgets.basics import as_on_keyboard, label, tool_button
from workbench.widgets.typing_keys import TypingKeys
from workbench.window.adding import Adding
from workbench.window.commands import Commands
from workbench.window.files.opening import Opening
from workbench.window.files.recovery import Recovery
from workbench.window.files.saving import Saving
from workbench.window.gallery.new_popup import NewPopup
from workbench.window.help import show_help
from workbench.window.members import open_member
from workbench.window.menus import Menus
from workbench.window.tabs import Tabs

if TYPE_CHECKING:
    from workbench.window.lists.list_tab import ListTab
    from workbench.window.presenting.presenter import Presenter
    from workbench.window.puzzle.page import Page

_GALLERY_TIP = "Click an example to open it, or New to design your own. F1 explains the rules."
_LIST_TIP = "Double-click a puzzle to open it, and drag to reorder. Shift or Ctrl selects several."
_NARROWEST = 900
_USUAL_SIZE = QSize(1360, 860)


class Window(QMainWindow):
    def __init__(self, remembered: Preferences) -> None:
        super().__init__()
        self.preferences = remembered
        style.apply(remembered.theme, remembered.text_percent)
        self.presenter: Presenter | None = None
        self.tabs = Tabs(remembered)
        self.opening = Opening(self.tabs, remembered)
        self.saving = Saving(self.tabs, remembered)
        self.recovery = Recovery(self.tabs)
        self.commands = Commands(self, self.tabs, self.opening, self.saving, remembered)
        self.menus = Menus(self, self.commands, self.tabs, self.opening, remembered)
        self.commands.new_wanted.connect(lambda: self._offer_new(self.menus.new, KINDS))
        self.commands.help_wanted.connect(self._show_help)
        self.commands.presenting_wanted.connect(self._toggle_presenting)
        self._typing_keys = TypingKeys(self)
        self.tip = label(role="muted", wrap=False)
        self.tip.setMinimumWidth(1)
        self.tip.setIndent(8)
        self.statusBar().setSizeGripEnabled(False)
        self.statusBar().addWidget(self.tip, 1)
        c = self.commands
        for action in (c.zoom_out, c.zoom_in, c.fit, c.options.fold, c.present):
            self.statusBar().addPermanentWidget(tool_button(action))
        self.setCentralWidget(self.tabs)
        self.setAcceptDrops(True)
        self.setWindowIcon(style.icon("application", sizes=(32, 128)))
        self._fit_text()
        if not self.restoreGeometry(remembered.geometry):
            self.resize((self.screen().availableSize() * 0.92).boundedTo(_USUAL_SIZE))

        gallery = self.tabs.gallery
        gallery.setFocus()
        gallery.example_chosen.connect(self.opening.open_example)
        gallery.new_chosen.connect(lambda kind: self._offer_new(gallery.new_buttons[kind], [kind]))
        gallery.maker_chosen.connect(self.opening.make)
        gallery.collection_chosen.connect(self.opening.new_collection)
        gallery.open_chosen.connect(self.opening.choose_and_open)
        self.tabs.page_added.connect(self._watch)
        self.tabs.list_added.connect(self._watch_list)
        self.tabs.retitled.connect(self._refresh)
        self.tabs.front_changed.connect(self._follow_tab)
        self.tabs.tabCloseRequested.connect(self._close_tab)
        QGuiApplication.styleHints().colorSchemeChanged.connect(c.options.restyle)
        c.options.restyled.connect(self._fit_text)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._typing_keys.follow_focus)
        self._follow_tab()

    def reopen_tabs(self) -> None:
        self.opening.reopen(self.preferences.tabs)
        self.tabs.show_origin(self.preferences.front)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        if data.hasUrls() or data.hasText() or data.hasImage() or data.hasFormat("image/png"):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        # Opened afterwards, so that no question keeps the other program's drag waiting.
        data, at = clipboard.kept(event.mimeData()), event.position().toPoint()
        QTimer.singleShot(0, self, lambda: self.opening.open_data(data, self._list_at(at)))
        event.acceptProposedAction()

    def showEvent(self, event: QShowEvent) -> None:
        # Until now the toolbar's buttons were hidden, and so took no room when it was measured.
        self.menus.fit(self.width())
        super().showEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.menus.fit(self.width())

    def closeEvent(self, event: QCloseEvent) -> None:
        self._end_presenting()
        front = self.tabs.front
        if not self.saving.may_close(*self.tabs.all):
            event.ignore()
            return
        self.preferences.tabs = self.tabs.origins
        self.preferences.front = front.origin if front else None
        self.preferences.geometry = bytes(self.saveGeometry().data())
        preferences.store(self.preferences)
        self.recovery.close()
        self.hide()
        self.stop_work()

    def stop_work(self) -> None:
        self.tabs.stop_work()

    def _watch(self, page: Page) -> None:
        desk = page.desk
        for signal in (desk.mode_changed, desk.result_changed, desk.noticed):
            signal.connect(self._refresh)
        desk.inspector_wanted.connect(self._show_inspector)
        desk.mode_changed.connect(self._follow_mode)
        page.canvas.handled.connect(self._show_tip)

    def _watch_list(self, shown: ListTab) -> None:
        Adding(shown, self.tabs, self.opening)
        shown.commands.chosen.connect(partial(open_member, self.tabs, shown))

    def _list_at(self, at: QPoint) -> ListTab | None:
        """The list that lies at this point. What is dropped beside it opens in a tab of its own."""
        shown = self.tabs.case_list
        return shown if shown and shown.rect().contains(shown.mapFrom(self, at)) else None

    def _offer_new(self, source: QWidget, kinds: Sequence[str]) -> None:
        self._end_presenting()
        popup = NewPopup(self, kinds)
        popup.starter_chosen.connect(self.opening.start)
        popup.collection_chosen.connect(self.opening.new_collection)
        popup.drop_from(source)

    def _show_help(self) -> None:
        page = self.tabs.page
        show_help(self, self.menus.all, page.desk.family.kind if page else None)

    def _close_tab(self, index: int) -> None:
        if index > 0:  # The gallery stays.
            self.saving.close(self.tabs.all[index - 1])

    def _fit_text(self) -> None:
        wanted = min(style.sized(_NARROWEST), self.screen().availableSize().width())
        self.setMinimumSize(max(_NARROWEST, wanted), 560)
        beyond = self.frameGeometry().right() - self.screen().availableGeometry().right()
        if self.isVisible() and beyond > 0 and self.width() == self.minimumWidth():
            self.move(self.x() - beyond, self.y())
        self.menus.fit(self.width())

    def _toggle_presenting(self) -> None:
        from workbench.window.presenting.presenter import Presenter

        if self.presenter:
            self.presenter.end()
        elif page := self.tabs.page:
            self.presenter = Presenter(self, self.tabs, page)
            self.presenter.ended.connect(self._forget_presenter)
            page.annotator.switched.connect(self._end_presenting)

    def _forget_presenter(self) -> None:
        if self.presenter:
            self.presenter.page.annotator.switched.disconnect(self._end_presenting)
        self.presenter = None
        self._refresh()

    def _end_presenting(self) -> None:
        if self.presenter:
            self.presenter.end()

    def _show_inspector(self) -> None:
        self._end_presenting()
        self.commands.options.unfold()

    def _follow_mode(self) -> None:
        if self.tabs.page and self.tabs.page.desk.mode is Mode.DESIGN:
            self._end_presenting()

    def _follow_tab(self) -> None:
        self._end_presenting()
        self.menus.follow_tab()
        self._refresh()

    def _refresh(self) -> None:
        page, tab = self.tabs.page, self.tabs.front
        self.commands.refresh()
        self.menus.refresh()
        self.commands.options.fold.setEnabled(page is not None and self.presenter is None)
        # Doubled, `[*]` is plain text; alone it is where Qt marks unsaved work.
        title = " ".join(tab.title[:200].split()).replace("[*]", "[*][*]") if tab else ""
        self.setWindowTitle(f"{title}[*] – Puzzle Workbench" if tab else "Puzzle Workbench[*]")
        self.setWindowModified(tab is not None and self.tabs.owner_of(tab).modified)
        self._show_tip()

    def _show_tip(self) -> None:
        page, idle = self.tabs.page, _LIST_TIP if self.tabs.case_list else _GALLERY_TIP
        self.tip.setText(as_on_keyboard(page.canvas.editor.tip() if page else idle))
