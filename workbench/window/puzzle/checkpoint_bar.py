"""The commands of the checkpoint and Done, and their buttons at the end of the player's bar."""

from PySide6.QtWidgets import QWidget

from workbench.desk.desk import AnyDesk
from workbench.desk.mode import Mode
from workbench.widgets.basics import command, row, tool_button


class CheckpointBar(QWidget):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__()
        self._desk = desk
        self.mark = command(self, "Set a &Checkpoint", self._mark, "F3", "flag")
        self.back = command(self, "Go Back to the Chec&kpoint", self._go_back, "Shift+F3", "undo")
        self.keep = command(self, "K&eep What Was Tried", desk.checkpoint.drop, "Ctrl+F3", "keep")
        self.done = command(self, "I Am &Done", desk.declared_done.emit, "Ctrl+F7")
        self.commands = [self.mark, self.back, self.keep, self.done]
        names = ("Checkpoint", "Go Back", "Keep", "I Am Done")
        for action, words in zip(self.commands, names, strict=True):
            action.setIconText(words)
        self._buttons = [tool_button(action, with_text=True) for action in self.commands]
        self.setLayout(row(*self._buttons, spacing=2))
        for signal in (desk.checkpoint.changed, desk.mode_changed, desk.edited):
            signal.connect(self._refresh)
        self._refresh()

    def _mark(self) -> None:
        self._desk.player.land()
        self._desk.checkpoint.set(self._desk.document)
        self._desk.confirm("Checkpoint set. Try something, then go back or keep it.")

    def _go_back(self) -> None:
        desk = self._desk
        board = desk.checkpoint.restored(desk.history.document)
        desk.keep_unseen_hidden()
        desk.player.load(None)
        desk.commit("Go Back", board)
        desk.checkpoint.drop()

    def _refresh(self) -> None:
        is_set, arranging = self._desk.checkpoint.is_set, self._desk.mode is Mode.ARRANGE
        *trying, (done, done_button) = zip(self.commands, self._buttons, strict=True)
        has_room = self._desk.family.leaves_room(self._desk.document.puzzle)
        done.setVisible(has_room)
        done.setEnabled(arranging and has_room)
        done_button.setVisible(arranging and has_room)
        for action, each in trying:
            action.setEnabled(arranging and (is_set or action is self.mark))
            each.setVisible(arranging and is_set != (action is self.mark))
