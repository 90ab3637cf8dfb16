"""Shows what was read from a picture, to be checked and corrected before the puzzle opens."""

from dataclasses import replace
from functools import partial

from PIL import Image
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QDialog, QWidget

from solvers.core.cases import Case
from solvers.core.errors import PuzzleError
from solvers.core.words import counted
from workbench.editing.piece_editor import ARROWS
from workbench.painting.camera import ZOOM_STEP
from workbench.pictures import decoding
from workbench.pictures.transcript import REMOVE, Spot
from workbench.widgets import dialogs
from workbench.widgets.basics import button, column, command, label, row, set_role, tool_button
from workbench.window.pictures.picture_view import PictureView
from workbench.window.pictures.review import Review
from workbench.window.pictures.review_panel import ReviewPanel
from workbench.window.pictures.uses import PictureUse
from workbench.window.tabs import Tabs

_LARGEST = QSize(1240, 900)


def review(tabs: Tabs, source: str, content: bytes) -> Case | None:
    """The puzzle in a picture, as the user has checked it; None if none is to be opened."""
    dialog = ReviewDialog(tabs, source, decoding.decode(content))
    dialogs.run(dialog)
    dialog.review.jobs.close()
    case, use, picture = dialog.case, dialog.use, dialog.review.stage.picture
    if use:
        use.start(tabs, picture)
    return case


class ReviewDialog(QDialog):
    def __init__(self, parent: QWidget, source: str, picture: Image.Image) -> None:
        super().__init__(parent)
        self.setWindowTitle("Read a Picture")
        self.case: Case | None = None
        self.use: PictureUse | None = None
        self.review = Review(self, picture)
        self.view, self.panel = PictureView(), ReviewPanel(source, self.review)
        self.undo = command(self, "Undo", self.review.undo, QKeySequence.StandardKey.Undo, "undo")
        self.shown = command(self, "Show the Reading", self._show_reading, icon="show")
        self.shown.setToolTip("Show the Reading (Space)")
        self.shown.setCheckable(True)
        self.shown.setChecked(True)
        zoom = self.view.zoom
        actions = [
            self.undo,
            command(self, "Zoom Out", partial(zoom, 1 / ZOOM_STEP), "Ctrl+-", "zoom-out"),
            command(self, "Zoom In", partial(zoom, ZOOM_STEP), "Ctrl++; Ctrl+=", "zoom-in"),
            command(self, "Fit the Puzzle, or the Whole Picture", self.view.fit, "Ctrl+0", "fit"),
            self.shown,
        ]
        self.addActions(actions)
        self.open_button = button("Open Anyway", self._open)
        self.open_button.setMinimumWidth(self.open_button.sizeHint().width())
        foot = row(*map(tool_button, actions), label("Drag over the picture to crop it.", "muted"))
        foot.setStretch(len(actions), 1)
        foot.addLayout(row(button("Cancel", self.close), self.open_button))
        middle = row(self.view, self.panel, spacing=14)
        middle.setStretch(0, 1)
        layout = column(middle, foot, spacing=10)
        layout.setContentsMargins(14, 14, 14, 12)
        self.setLayout(layout)
        self.resize((parent.window().size() * 0.96).boundedTo(_LARGEST))

        self.view.clicked.connect(self._click)
        self.view.cropped.connect(self._crop)
        self.view.pressed.connect(self._key)
        self.panel.used.connect(self._use)
        self.panel.handled.connect(self.view.setFocus)
        self.review.picture_changed.connect(self._show_picture)
        self.review.changed.connect(self._refresh)
        self.view.setFocus()
        self.review.read()

    def reject(self) -> None:
        """Esc stops the reading or lets go of a spot, and only then closes the dialog."""
        if self.review.is_reading:
            self.review.stop()
        elif self.review.chosen:
            self.review.choose(None)
        else:
            self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._may_discard("The puzzle has not been opened yet."):
            super().reject()
        else:
            event.ignore()

    def _crop(self, part: QRectF) -> None:
        if self._may_discard("A cropped picture is read anew."):
            self.review.crop(part)

    def _may_discard(self, reason: str) -> bool:
        transcript = self.review.stage.transcript
        if not (transcript and transcript.checked):
            return True
        choices = dialogs.CANCEL | {"Discard": dialogs.Role.DestructiveRole}
        return dialogs.ask(self, "Discard your corrections?", reason, choices) == "Discard"

    def _show_reading(self) -> None:
        self.view.show_reading(self.shown.isChecked())

    def _show_picture(self) -> None:
        self.view.show_picture(self.review.stage.image, self.review.stage.transcript)

    def _refresh(self) -> None:
        transcript = self.review.stage.transcript
        if transcript:
            self.view.show_transcript(transcript, self.review.chosen)
        is_clear = transcript is not None and not transcript.doubts
        self.open_button.setText("Open Anyway" if transcript and not is_clear else "Open")
        self.open_button.setEnabled(transcript is not None)
        set_role(self.open_button, "primary" if is_clear else "")
        self.shown.setEnabled(transcript is not None)
        self.undo.setEnabled(self.review.can_undo)

    def _click(self, at: QPointF) -> None:
        if transcript := self.review.stage.transcript:
            is_on_picture = self.review.stage.image.rect().contains(at.toPoint())
            spot = transcript.spot_at(at.x(), at.y())
            self.review.choose(spot if is_on_picture or spot.kind != "cell" else None)

    def _key(self, event: QKeyEvent) -> None:
        key, review = event.key(), self.review
        if key == Qt.Key.Key_Escape:
            self.reject()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._enter()
        elif key == Qt.Key.Key_Space:  # As a shortcut it would take that key from the buttons.
            self.shown.trigger()
        elif key in ARROWS:
            self._step(*ARROWS[key])
        elif key in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self._turn(-1 if key == Qt.Key.Key_PageUp else 1)
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            review.type(REMOVE)
        elif event.text().strip() and event.text().isprintable() and not review.type(event.text()):
            self.panel.stress_advice()

    def _enter(self) -> None:
        """Confirm the chosen spot or go to a doubt. With neither left, open the puzzle."""
        transcript = self.review.stage.transcript
        if transcript and not self.review.chosen and not transcript.doubts:
            self._open()
        else:
            self.review.confirm()

    def _step(self, down: int, across: int) -> None:
        """Choose the next cell in this direction or, from any other spot, the next in order."""
        transcript, chosen = self.review.stage.transcript, self.review.chosen
        if transcript and chosen and isinstance(chosen.key, tuple):
            cell = chosen.key[0] + down, chosen.key[1] + across
            if self.review.stage.image.rect().contains(*map(int, transcript.lattice.middle(cell))):
                self.review.choose(Spot("cell", cell))
        else:
            self._turn(down + across)

    def _turn(self, step: int) -> None:
        """Choose the next or the previous of all the spots: cells, then tags, then dominoes."""
        if transcript := self.review.stage.transcript:
            spots, chosen = [item.spot for item in transcript.items()], self.review.chosen
            place = spots.index(chosen) + step if chosen in spots else min(0, step)
            self.review.choose(spots[place % len(spots)])

    def _open(self) -> None:
        transcript = self.review.stage.transcript
        assert transcript is not None
        try:
            case = transcript.case()
        except PuzzleError as error:
            dialogs.tell(self, str(error))
            return
        left = f" with {counted(len(transcript.doubts), 'doubt')} left" if transcript.doubts else ""
        self.case = replace(case, read_as=case.read_as + left)
        self.accept()

    def _use(self, use: PictureUse) -> None:
        self.use = use
        self.accept()
