"""One open document with its undo history, mode, player and background work.

Editors, panels and the window all meet here, and know nothing of each other.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum
from typing import Any, Generic, TypeAlias, TypeVar

from msgspec.structs import replace
from PySide6.QtCore import QObject, QRectF, Signal

from solvers.core.checks import Check
from solvers.core.control import Control, Stopped
from solvers.core.document import AnyDocument, Cell, Document, Marks, Placement, Puzzle
from solvers.core.errors import PuzzleError, SearchFailed
from solvers.core.results import Analysis, Outcome
from solvers.families import family_of
from solvers.family import Family
from workbench.desk.answers import Answers
from workbench.desk.history import History
from workbench.desk.player import Player
from workbench.painting.animation import Animation
from workbench.painting.frame import Frame, Show
from workbench.platform.jobs import Job, Jobs
from workbench.platform.preferences import Preferences

_Result = TypeVar("_Result")


class Mode(Enum):
    DESIGN = "Design"
    ARRANGE = "Arrange"


class Tone(Enum):
    PLAIN = "plain"
    GOOD = "good"
    BAD = "bad"


@dataclass(frozen=True)
class Notice:
    text: str
    tone: Tone = Tone.PLAIN
    offer: tuple[str, Callable[[], object]] | None = None  # a button's text and what it does
    fleeting: bool = False
    lit: tuple[Cell, ...] = ()
    offered: tuple[Any, ...] = ()  # placements


class Desk(QObject, Generic[Puzzle, Placement, Marks]):
    changed = Signal()  # `document` or `checks`: an edit, an undo, or a piece landing
    edited = Signal()  # the document that would be saved
    puzzle_changed = Signal()  # results for the earlier puzzle are void
    solved = Signal()  # Solve has ended; the live analysis never sends this
    mode_changed = Signal()
    result_changed = Signal()  # `outcome`, `analysis`, or whether a job is running
    repainted = Signal()
    noticed = Signal(object)  # a Notice, or None
    revealed = Signal(QRectF)
    opened = Signal(object)  # a new document that wants a tab

    def __init__(
        self,
        document: Document[Puzzle, Placement, Marks],
        preferences: Preferences,
        parent: QObject | None = None,
    ) -> None:
        super().__init__(parent)
        self.family: Family[Puzzle, Placement, Marks] = family_of(document.kind)
        self.preferences = preferences
        self.history = History(document)
        self.mode = Mode.ARRANGE
        self.show_overlay = False
        self.jobs = Jobs(self)
        self.player = Player(self)
        self.job: Job | None = None  # the one that the user sees, and can stop
        self.notice: Notice | None = None
        self._document = document
        self._checks: tuple[Check, ...] | None = None
        self._pointed: tuple[Cell, ...] = ()
        self._quiet_jobs: dict[str, Job] = {}
        self._job_outlives_edits = False
        self.answers = Answers(self)
        self.player.moved.connect(self._follow_player)

    @property
    def document(self) -> Document[Puzzle, Placement, Marks]:
        """The document as it is seen: during an animation, with the pieces landed so far."""
        return self._document

    @property
    def checks(self) -> tuple[Check, ...]:
        if self._checks is None:
            self._checks = self.family.check(self._document.puzzle, self._document.arrangement)
        return self._checks

    @property
    def outcome(self) -> Outcome[Placement] | None:
        """The most that is known of the puzzle's answer; None while answers are hidden."""
        return None if self._document.hide_answers else self.answers.outcome

    @property
    def analysis(self) -> Analysis[Placement] | None:
        return None if self._document.hide_answers else self.answers.analysis

    @property
    def step_cells(self) -> tuple[Cell, ...]:
        """Those of the step that is being explained."""
        moment = self.player.moment
        return moment.step.cells if moment and moment.step else ()

    def frame(self) -> Frame[Puzzle, Placement, Marks]:
        document, moment, animation = self._document, self.player.moment, self.player.animation
        explaining = bool(animation and animation.steps)
        if explaining:  # or the user's own marks would pass for the reasoning's
            document = replace(document, marks=self.family.unmarked(document.marks))
        show = Show(
            # Hints and explained steps name rows, columns and letters.
            labels=document.show_labels or explaining or bool(self.notice and self.notice.lit),
            mistakes=self.preferences.mark_mistakes,
            answers=not document.hide_answers,
        )
        return Frame(
            document,
            show,
            self.checks,
            flights=moment.flights if moment else (),
            goal=animation.pieces if animation else (),
            lit=self._pointed or (self.notice and self.notice.lit) or self.step_cells,
            barred=moment.barred if moment else (),
            changed=self.answers.differences if animation and show.answers else frozenset(),
            analysis=self.analysis if self.show_overlay else None,
            offered=self.notice.offered if self.notice else (),
            on_screen=True,
            designing=self.mode is Mode.DESIGN,
        )

    def commit(
        self, label: str, document: Document[Puzzle, Placement, Marks], merge: str | None = None
    ) -> None:
        """One undo step. Edits in a row with the same `merge` key, such as typing, make one."""
        seen, before = self._document, self.history.document
        same_board = (document.puzzle, document.arrangement) == (seen.puzzle, seen.arrangement)
        if same_board and document != seen:
            # A cosmetic edit lets the animation go on, and keeps the solution it ends in.
            document = replace(document, puzzle=before.puzzle, arrangement=before.arrangement)
            self.history.push(label, document, merge)
            self._settle(before, keep_playing=True)
        elif document != before:
            self.history.push(label, document, merge)
            self._settle(before)
        elif document != seen:
            self._settle(before)

    def attempt(
        self,
        label: str,
        edit: Callable[[], Document[Puzzle, Placement, Marks]],
        merge: str | None = None,
    ) -> bool:
        """Commit an edit, or show why it was refused."""
        try:
            document = edit()
        except PuzzleError as error:
            self.refuse(str(error))
            return False
        self.commit(label, document, merge)
        return True

    def undo(self) -> None:
        before = self.history.document
        self.history.undo()
        self._settle(before)

    def redo(self) -> None:
        before = self.history.document
        self.history.redo()
        self._settle(before)

    def set_mode(self, mode: Mode) -> None:
        if mode is not self.mode:
            self.mode = mode
            if mode is Mode.DESIGN and self.player.animation:
                self.player.seek(self.player.animation.beats)
            self.mode_changed.emit()
            self.repaint()

    def set_overlay(self, shown: bool) -> None:
        self.show_overlay = shown
        self.result_changed.emit()
        self.repaint()

    def animate(self, label: str, animation: Animation, merge: str | None = None) -> None:
        """Put the animation's last arrangement on the board as an undo step, and play it."""
        self.player.load(None)
        self.set_mode(Mode.ARRANGE)
        self.commit(label, replace(self.history.document, arrangement=animation.pieces), merge)
        self.hush()
        self.player.load(animation)
        if self.preferences.animate:
            self.player.play()
        else:
            self.player.seek(1 if animation.steps else animation.beats)

    def present(self, label: str, layouts: Iterable[tuple[Placement, ...]]) -> None:
        """Animate the first of these checked layouts, and let the player step through the rest."""
        self.answers.present(label, list(layouts))

    def run(
        self,
        label: str,
        work: Callable[[Control], _Result],
        done: Callable[[_Result], object],
        *,
        outlives_edits: bool = False,
    ) -> None:
        """Work in the background with progress and Stop, in place of any such work under way.

        `work` must touch no Qt object. Its `PuzzleError` or `Stopped` is shown. Unless it
        `outlives_edits`, it is dropped when the puzzle changes.
        """

        def ended(job: Job) -> None:
            self.job = None
            self.result_changed.emit()
            self._deliver(job, done)

        if self.job:
            self.job.cancel()
        self.job = self.jobs.start(label, work, ended)
        self._job_outlives_edits = outlives_edits
        self.result_changed.emit()

    def run_quietly(
        self,
        key: str,
        work: Callable[[Control], _Result],
        done: Callable[[_Result], object],
        timeout: float | None = None,
    ) -> None:
        """Unseen work on this puzzle, in place of any with the same key. Silent if stopped."""

        def ended(job: Job) -> None:
            del self._quiet_jobs[key]
            if not isinstance(job.error, Stopped):
                self._deliver(job, done)

        self.cancel_quiet(key)
        self._quiet_jobs[key] = self.jobs.start(key, work, ended, timeout)

    def cancel_quiet(self, key: str) -> None:
        if job := self._quiet_jobs.pop(key, None):
            job.cancel()

    def stop(self) -> None:
        if self.job:
            self.job.control.stop()
            self.result_changed.emit()

    def say(
        self,
        text: str,
        tone: Tone = Tone.PLAIN,
        offer: tuple[str, Callable[[], object]] | None = None,
        lit: Iterable[Cell] = (),
        offered: tuple[Placement, ...] = (),
    ) -> None:
        """A notice over the canvas. It and its lit cells stay until the next edit or notice."""
        self._notify(Notice(text, tone, offer, lit=tuple(lit), offered=offered))

    def refuse(self, text: str) -> None:
        """Say for a few seconds why something was not done."""
        self._notify(Notice(text, Tone.BAD, fleeting=True))

    def confirm(self, text: str) -> None:
        """Say for a few seconds that something unseen was done."""
        self._notify(Notice(text, Tone.GOOD, fleeting=True))

    def hush(self) -> None:
        if self.notice:
            self._notify(None)

    def light(self, cells: Iterable[Cell] = ()) -> None:
        """Light up the cells of whatever is pointed at in the inspector."""
        self._pointed = tuple(cells)
        self.repaint()

    def repaint(self) -> None:
        self.repainted.emit()

    def reveal(self, rect: QRectF) -> None:
        """Scroll a part of the scene into view, for the keyboard's cursor."""
        self.revealed.emit(rect)

    def open(self, document: AnyDocument) -> None:
        """Give a newly made puzzle a tab of its own."""
        self.opened.emit(document)

    def close(self) -> None:
        self.answers.set_live(False)
        self.player.pause()
        self.jobs.close()
        self.job = None

    def _notify(self, notice: Notice | None) -> None:
        self.notice = notice
        self.noticed.emit(notice)
        self.repaint()

    def _deliver(self, job: Job, done: Callable[[Any], object]) -> None:
        if isinstance(job.error, Stopped):
            self.say(str(job.error) or "Stopped before anything was settled.")
        elif isinstance(job.error, PuzzleError | SearchFailed):
            self.say(str(job.error), Tone.BAD)
        elif job.error is not None:
            raise job.error
        else:
            done(job.result)

    def _settle(self, before: AnyDocument, keep_playing: bool = False) -> None:
        now = self.history.document
        new_puzzle = now.puzzle != before.puzzle
        if new_puzzle:
            for key in list(self._quiet_jobs):
                self.cancel_quiet(key)
            if self.job and not self._job_outlives_edits:
                self.job.cancel()
                self.job = None
            self._pointed = ()
            self.answers.forget()
        if not keep_playing or now.hide_answers != before.hide_answers:
            self.hush()
        if keep_playing:
            self._follow_player()
        else:
            self.player.load(None)
        if new_puzzle:
            self.puzzle_changed.emit()
        if new_puzzle or now.hide_answers != before.hide_answers:
            self.answers.refresh()
        self.edited.emit()

    def _follow_player(self) -> None:
        document, moment, before = self.history.document, self.player.moment, self._document
        if moment is not None and len(moment.at_rest) < len(document.arrangement):
            document = replace(document, arrangement=moment.at_rest)
        if document != before:
            if (document.puzzle, document.arrangement) != (before.puzzle, before.arrangement):
                self._checks = None
            self._document = document
            self.changed.emit()
        self.repaint()


AnyDesk: TypeAlias = Desk[Any, Any, Any]
