"""A family's tools for one tab. The canvas forwards input here, in scene units."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias

from PySide6.QtCore import QMimeData, QObject, QPointF, Qt
from PySide6.QtGui import QAction, QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from solvers.core.document import Marks, Placement, Puzzle
from workbench.desk.desk import AnyDesk, Desk
from workbench.painting.frame import Frame
from workbench.painting.theme import Theme
from workbench.widgets.basics import command


@dataclass(frozen=True)
class Pointer:
    at: QPointF  # in the scene
    pixel: QPointF  # on the canvas, for drag thresholds and orbiting
    button: Qt.MouseButton = Qt.MouseButton.NoButton  # the one that was pressed or released
    modifiers: Qt.KeyboardModifier = Qt.KeyboardModifier.NoModifier


class Editor(QObject, Generic[Puzzle, Placement, Marks]):
    """A family's input handling. It holds hover, drag and selection, which no document does.

    The canvas repaints and rereads `tip` and `cursor` after each event that it forwards; call
    `desk.repaint()` for changes from elsewhere. A gesture commits once, at its end.
    """

    def __init__(self, desk: Desk[Puzzle, Placement, Marks]) -> None:
        super().__init__(desk)
        self.desk = desk
        # The family's menu. Their shortcuts work in the whole window while the tab is in front.
        self.commands: list[QAction] = []

    @property
    def steady(self) -> bool:
        """Whether the view stays as it is for as long as everything is in sight."""
        return False

    def add_command(
        self, text: str, run: Callable[[], object], shortcut: str = "", icon: str = ""
    ) -> QAction:
        action = command(self, text, run, shortcut, icon)
        action.triggered.connect(self.desk.repaint)
        self.commands.append(action)
        return action

    def panel(self) -> QWidget:
        """The inspector below the result. Asked for once; it scrolls, and is 300 pixels wide."""
        raise NotImplementedError

    def bar(self) -> QWidget | None:
        """Tools and views that stand above the canvas. Asked for once."""
        return None

    def tip(self) -> str:
        """What the present tool does, in under 110 characters, for the status bar."""
        raise NotImplementedError

    def question(self, expected: object) -> None:
        """Show, if the family can, why the puzzle's answer is not the `expected` one."""

    def cursor(self) -> Qt.CursorShape:
        return Qt.CursorShape.ArrowCursor

    def dress(self, frame: Frame[Puzzle, Placement, Marks]) -> Frame[Puzzle, Placement, Marks]:
        """The frame to paint: sets `screen` and `lifted`, or previews a gesture's document."""
        return frame

    def overlay(self, painter: QPainter, theme: Theme, focused: bool) -> None:
        """Paint hover, selection, ghost, piece in hand and, if `focused`, the key cursor."""

    def press(self, pointer: Pointer) -> bool:
        """Handle a left or right press. False leaves the gesture to the canvas, which pans."""
        return False

    def orbit(self, pointer: Pointer) -> bool:
        """Handle a press that may only turn the view. If True, `move` and `release` follow."""
        return False

    def move(self, pointer: Pointer) -> None:
        """Handle a move of the mouse, with or without a button held."""

    def release(self, pointer: Pointer) -> None:
        """Handle the release of any button whose press was taken."""

    def double_click(self, pointer: Pointer) -> bool:
        """Handle the second press of a double click."""
        return self.press(pointer)

    def wheel(self, notches: int) -> bool:
        """Whether the editor takes the wheel; if not, the canvas zooms. 0 notches only asks."""
        return False

    def key(self, event: QKeyEvent) -> bool:
        return False

    def claims(self, event: QKeyEvent) -> bool:
        """Whether this key should go to the `key` method even though it is a shortcut."""
        return False

    def escape(self) -> bool:
        """Handle Esc with no gesture under way, and say whether anything was let go of."""
        return False

    @property
    def has_selection(self) -> bool:
        """Whether anything is selected, in which case Copy takes that and not the puzzle."""
        return False

    def copy(self) -> None:
        """Copy the selection to the clipboard."""

    def paste(self, data: QMimeData) -> bool:
        """Paste onto the board. False leaves the data to be opened as a puzzle of its own."""
        return False

    def leave(self) -> None:
        """The mouse has left the canvas."""

    def cancel(self) -> bool:
        """Drop the gesture under way without an edit, and say whether there was one.

        Called for Esc, and whenever the document, the mode or the tab changes.
        """
        return False


def focus_board(desk: AnyDesk) -> None:
    """Give the focus to the canvas, by way of the tab's page, which is the desk's parent."""
    if isinstance(page := desk.parent(), QWidget):
        page.setFocus()


AnyEditor: TypeAlias = Editor[Any, Any, Any]
