"""The questions that the window asks. Every message is plain text."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QFileDialog,
    QMessageBox,
    QWidget,
)

Role = QMessageBox.ButtonRole
CANCEL = {"Cancel": Role.RejectRole}


def run(dialog: QDialog) -> bool:
    """Run a dialog; True if accepted. It can be read until control returns to the event loop."""
    accepted = dialog.exec() == QDialog.DialogCode.Accepted
    dialog.deleteLater()
    return accepted


def message_box(parent: QWidget | None, text: str, detail: str = "") -> QMessageBox:
    # One text, because a message box's second text always guesses at rich text.
    box = QMessageBox(parent)
    box.setWindowTitle("Puzzle Workbench")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText("\n\n".join(filter(None, (text, detail))))
    return box


def tell(parent: QWidget, text: str, detail: str = "") -> None:
    box = message_box(parent, text, detail)
    box.setIcon(QMessageBox.Icon.Warning)
    run(box)


def ask(parent: QWidget, text: str, detail: str, choices: Mapping[str, Role]) -> str:
    """Ask, and return the chosen button's text. The first is the default, and Esc rejects."""
    box = message_box(parent, text, detail)
    buttons = {name: box.addButton(name, role) for name, role in choices.items()}
    first = next(iter(buttons.values()))
    first.setProperty("role", "primary")
    box.setDefaultButton(first)
    run(box)
    return next((name for name, each in buttons.items() if each is box.clickedButton()), "")


def files_to_open(parent: QWidget, folder: Path) -> list[Path]:
    kinds = "All files (*);;Puzzles (*.puzzle)"
    names = QFileDialog.getOpenFileNames(parent, "Open", str(folder), kinds)[0]
    return [Path(name) for name in names]


def file_to_write(parent: QWidget, title: str, suggested: Path) -> Path | None:
    """Ask for a file name and ensure its suffix, so no file is replaced by another format."""
    suffix = suggested.suffix
    kind = f"{suffix[1:].upper()} files (*{suffix})"
    name = QFileDialog.getSaveFileName(parent, title, str(suggested), kind)[0]
    if not name:
        return None
    if name.lower().endswith(suffix):
        return Path(name)
    path = Path(name + suffix)
    return path if may_replace(parent, [path]) else None


def may_replace(parent: QWidget, paths: Sequence[Path]) -> bool:
    taken = [path.name for path in paths if path.exists()]
    if not taken:
        return True
    text = (
        f"{taken[0]} already exists." if len(taken) == 1 else f"{len(taken)} files already exist."
    )
    choices = CANCEL | {"Replace": Role.DestructiveRole}
    return ask(parent, text, "Replacing cannot be undone.", choices) == "Replace"
