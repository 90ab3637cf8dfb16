"""Where the commands stand in the menu bar and the toolbar."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow, QMenu, QSizePolicy, QToolBar, QToolButton, QWidget

from workbench.desk.mode import Mode
from workbench.platform.preferences import Preferences
from workbench.widgets import style
from workbench.widgets.basics import Segments, as_on_keyboard, button, caption, command, tool_button
from workbench.window.commands import Commands
from workbench.window.files.opening import Opening
from workbench.window.tabs import Tabs

_BESIDE_WORDS = 44  # a tool button's icon and padding
_MODE_TIPS = (
    "Edit the puzzle: its pieces, board and rules (Ctrl+1)",
    "Move pieces on the board (Ctrl+2)",
)


class Menus(QObject):
    def __init__(
        self,
        window: QMainWindow,
        commands: Commands,
        tabs: Tabs,
        opening: Opening,
        preferences: Preferences,
    ) -> None:
        super().__init__(window)
        self._window, self._commands, self._tabs = window, commands, tabs
        self._opening, self._preferences = opening, preferences
        c = commands
        self.recent = self._menu("Open &Recent", [])
        self.recent.aboutToShow.connect(self._list_recent)
        theme = self._menu("Th&eme", c.options.themes.actions())
        text_size = self._menu("Text &Size", c.options.text_sizes.actions())
        self._trying = self._menu("Chec&kpoint", [])
        self.family = self._menu("Pu&zzle", [])
        self.collection = self._menu("&Collection", [])
        self.player = self._menu("&Player", [])
        saving = [
            c.save,
            c.save_as,
            None,
            c.export,
            c.print,
            c.screenshot,
            None,
            c.duplicate,
            c.close,
            c.tab_list.close_others,
            c.tab_list.close_all,
            c.quit,
        ]
        copying = [c.copy_text, c.copy_image, c.paste]
        changing = [c.details, c.annotate, c.tracing, c.clear]
        zooming = [c.present, c.options.fold, c.zoom_in, c.zoom_out, c.fit]
        showing: list[QAction | QMenu] = [
            c.labels,
            c.hide_answers,
            c.options.examples,
            c.overlay,
            c.options.mistakes,
            c.options.animate,
            theme,
            text_size,
        ]
        moving: list[QAction] = [c.describe, c.switch_focus, c.next_tab, c.previous_tab, c.minimise]
        helping = [c.hint, c.review, c.finish, c.explain]
        self.all = [
            self._menu("&File", [c.new, c.gallery, c.open, self.recent, None, *saving]),
            self._menu("&Edit", [c.undo, c.redo, None, *copying, None, *changing]),
            self._menu("&View", [*c.modes, None, *zooming, None, *showing, None, *moving]),
            self.family,
            self.collection,
            self._menu(
                "&Solve", [c.solve, c.count, c.stop, None, *helping, c.accept, c.back, self._trying]
            ),
            self.player,
            self._menu("&Help", [c.help, c.about]),
        ]
        for menu in self.all:
            window.menuBar().addMenu(menu)
            menu.aboutToShow.connect(c.refresh)

        self.modes = Segments("Mode", [mode.value for mode in Mode])
        self.modes.chosen.connect(lambda index: c.modes[index].trigger())
        for each, tip in zip(self.modes.buttons, _MODE_TIPS, strict=True):
            each.setToolTip(as_on_keyboard(tip))
            each.setMinimumWidth(78)
        self.solve = button("Solve", self._solve_or_stop, "primary")
        self.solve.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        bar = self.toolbar = QToolBar("Toolbar", movable=False, iconSize=QSize(18, 18))
        bar.toggleViewAction().setVisible(False)
        self.new = tool_button(c.new, with_text=True)
        bar.addWidget(self.new)
        bar.addActions([c.open, c.save])
        bar.addSeparator()
        bar.addActions([c.undo, c.redo, c.clear])
        for widget in (_spacer(), self.modes, _spacer()):
            bar.addWidget(widget)
        c.overlay.setIconText("Overlay")
        self._worded = [tool_button(each) for each in (c.overlay, c.hide_answers, c.export)]
        overlay, hide, export = self._worded
        self.hint = tool_button(c.hint, with_text=True)
        self.hint.setMenu(self._menu("More Help", helping[1:]))
        self.hint.setPopupMode(QToolButton.ToolButtonPopupMode.MenuButtonPopup)
        self.hint.setProperty("role", "split")
        for widget in (overlay, hide, self.hint, export, _spacer(8), self.solve):
            bar.addWidget(widget)
        window.addToolBar(bar)

    def fit(self, width: int) -> None:
        """Fit the toolbar to a width, dropping the words of the least used buttons first."""
        looks = Qt.ToolButtonStyle
        self.solve.setMinimumWidth(style.sized(112))
        overlay, hide, export = self._worded
        for bare in ([], [overlay], [overlay, export], self._worded):
            for each in self._worded:
                worded = each not in bare
                each.setToolButtonStyle(
                    looks.ToolButtonTextBesideIcon if worded else looks.ToolButtonIconOnly
                )
            # The button has room for either of its texts, so that its neighbours stay still.
            wide = hide.fontMetrics().horizontalAdvance("Show Answers") + _BESIDE_WORDS
            hide.setMinimumWidth(0 if hide in bare else wide)
            if self.toolbar.sizeHint().width() <= width:
                break

    def follow_tab(self) -> None:
        """Fill the menus that belong to the tab in front."""
        page, shown = self._tabs.page, self._tabs.case_list
        for menu, actions in (
            (self.family, page.editor.commands if page else []),
            (self.collection, shown.commands.all if shown else []),
            (self._trying, page.player_bar.checkpoint.commands if page else []),
            (self.player, page.player_bar.commands if page else []),
        ):
            menu.clear()
            menu.addActions(actions)
            menu.menuAction().setVisible(bool(actions))

    def refresh(self) -> None:
        page = self._tabs.page
        for widget in (self.modes, self.solve):
            widget.setEnabled(page is not None)
        busy = page is not None and page.desk.work.job is not None
        self.solve.setText("Stop" if busy else "Solve   F5")
        self.solve.setAccessibleName("Stop" if busy else "Solve")
        obeys = "Find a solution. Pinned pieces are obeyed and loose ones ignored (F5)"
        self.solve.setToolTip("Stop the search (Shift+F5)" if busy else obeys)
        self._worded[1].setAccessibleName(self._commands.hide_answers.iconText())
        if page:
            self.modes.choose(list(Mode).index(page.desk.mode))

    def _menu(self, title: str, items: Iterable[QAction | QMenu | None]) -> QMenu:
        menu = QMenu(title, self._window)
        for item in items:
            if item is None:
                menu.addSeparator()
            elif isinstance(item, QMenu):
                menu.addMenu(item)
            else:
                menu.addAction(item)
        return menu

    def _solve_or_stop(self) -> None:
        commands = self._commands
        (commands.stop if commands.stop.isEnabled() else commands.solve).trigger()

    def _list_recent(self) -> None:
        self.recent.clear()
        for name in self._preferences.recent:
            reopen = partial(self._opening.open_files, [Path(name)])
            self.recent.addAction(command(self.recent, caption(name), reopen))
        if self.recent.isEmpty():
            self.recent.addAction("No files opened yet").setEnabled(False)


def _spacer(width: int | None = None) -> QWidget:
    spacer = QWidget()
    if width is None:
        spacer.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
    else:
        spacer.setFixedWidth(width)
    return spacer
