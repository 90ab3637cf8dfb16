"""One open document with its undo history, mode, player and background work.

Every change to the document goes through here, and whoever shows it listens here.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace as changed
from typing import Any, Generic, TypeAlias

from msgspec.structs import replace
from PySide6.QtCore import QObject, QRectF, Signal

from solvers import keys
from solvers.core.checks import Check
from solvers.core.document import AnyDocument, Cell, Document, Marks, Placement, Puzzle
from solvers.core.errors import PuzzleError
from solvers.core.results import Analysis, Notes, Outcome
from solvers.families import family_of
from solvers.family import Family
from solvers.formats.collection import Saved
from workbench.desk.answers import SOLVE, Answers
from workbench.desk.checkpoint import Checkpoint
from workbench.desk.history import History
from workbench.desk.mode import Mode
from workbench.desk.notices import Notice, Tone
from workbench.desk.player import Player
from workbench.desk.work import Work
from workbench.painting.animation import Animation
from workbench.painting.frame import Frame, Show, with_step
from workbench.platform.preferences import Preferences


class Desk(QObject, Generic[Puzzle, Placement, Marks]):
    changed = Signal()  # An edit, an undo or a landing piece changed `document` or `checks`.
    edited = Signal()  # The document that would be saved has changed.
    puzzle_changed = Signal()  # results for the earlier puzzle are void
    solved = Signal()  # Solve has ended; the live analysis never sends this
    mode_changed = Signal()
    result_changed = Signal()  # `outcome`, `analysis` or the running job has changed.
    repainted = Signal()
    noticed = Signal(object)  # a Notice, or None
    prompted = Signal(object)  # a Prompt
    revealed = Signal(QRectF)
    opened = Signal(object, bool, str)  # the arguments of `open`
    inspector_wanted = Signal()
    declared_done = Signal()  # by the user, of a board that has room left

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
        self.for_slide: Show | None = None  # While presenting, this is what the slide's words need.
        self.veiled = False  # answers were hidden unasked, and so Solve may show them
        self.starter: Puzzle | None = None  # the puzzle that New began this document with
        self.checkpoint = Checkpoint(self.history, self)
        self.work = Work(self)
        self.player = Player(self)
        self.notice: Notice | None = None
        self._document = document
        self._checks: tuple[Check, ...] | None = None
        self._noted: tuple[frozenset[Placement], Notes] = (frozenset(), ())
        self.pointed: tuple[Cell, ...] = ()
        self.work.changed.connect(self.result_changed)
        self.work.stopped.connect(self.say)
        self.work.failed.connect(self._say_failure)
        self.answers = Answers(self.history, self.work, self)
        self.answers.changed.connect(self.result_changed)
        self.answers.analysed.connect(self.repainted)
        self.answers.solving.connect(self.hush)
        self.answers.solve_ended.connect(self._report)
        self.answers.presented.connect(self._present)
        self.player.moved.connect(self._follow_player)
        self.checkpoint.changed.connect(self.repainted)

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
    def in_play(self) -> bool:
        """Whether the user is arranging with answers hidden. Puzzle editing then steps aside."""
        return self._document.hide_answers and self.mode is Mode.ARRANGE

    @property
    def step_cells(self) -> tuple[Cell, ...]:
        """The cells of the step that is being explained."""
        moment = self.player.moment
        return moment.step.cells if moment and moment.step else ()

    @property
    def notes(self) -> Notes:
        """The candidates that hints have written in cells."""
        laid, notes = self._noted
        return notes if notes and laid.issubset(self._document.arrangement) else ()

    @property
    def conflicting(self) -> list[Check]:
        """The checks that a proof of “no solution” has blamed."""
        conflict = self.outcome.facts.get("conflict") if self.outcome else None
        if not isinstance(conflict, dict):
            return []
        pins = bool(conflict["pins"] or conflict.get("shown"))
        return [c for c in self.checks if c.rule in conflict["rules"] or (pins and c.about_pins)]

    def frame(self) -> Frame[Puzzle, Placement, Marks]:
        document, moment, animation = self._document, self.player.moment, self.player.animation
        explaining = bool(animation and animation.steps)
        presented = self.player.stepping and self.player.time > 0 and self.history.watching
        if animation and animation.hides_marks:
            document = replace(document, marks=self.family.unmarked(document.marks))
        told = self.notice.lit if self.notice else ()
        show = Show(
            # Hints and explained steps name rows, columns and letters.
            labels=document.show_labels or explaining or presented or bool(told),
            steps=explaining or bool(self.notice and self.notice.step),
            tray=(explaining or not presented) and not self._tray_is_done(),
            lettering=self.preferences.text_percent / 100,
            names=document.show_labels,
            mistakes=self.preferences.mark_mistakes,
            answers=not document.hide_answers,
            goal=not (document.hides_goal and (document.hide_answers or self.player.stepping)),
        )
        if needed := self.for_slide:
            labels, names = show.labels or needed.labels, show.names or needed.names
            spare = needed.spare_regions
            show = changed(show, slide=True, labels=labels, names=names, spare_regions=spare)
        frame: Frame[Puzzle, Placement, Marks] = Frame(
            document,
            show,
            self.checks,
            flights=moment.flights if moment else (),
            goal=animation.pieces if animation else (),
            lit=told,
            barred=moment.barred if moment else (),
            notes=self.notes,
            changed=self.answers.differences if animation and show.answers else frozenset(),
            analysis=self.analysis if self.show_overlay else None,
            offered=self.notice.offered if self.notice else (),
            on_screen=True,
            designing=self.mode is Mode.DESIGN,
        )
        if step := self.notice.step if self.notice else moment and moment.step:
            frame = with_step(frame, step)
        elif not told and (blamed := [c for c in self.conflicting if c.rule is not None]):
            frame = changed(frame, lit=tuple(c for each in blamed for c in each.cells), clash=True)
        return changed(frame, lit=self.pointed, clash=False) if self.pointed else frame

    def commit(
        self,
        label: str,
        document: Document[Puzzle, Placement, Marks],
        merge: str | None = None,
        watched: bool = False,
    ) -> None:
        """Record an edit as an undo step. Edits in a row with one `merge` key share a step.

        `watched` says that the solver laid the pieces.
        """
        seen, before = self._document, self.history.document
        document = keys.after_edit(before, document, self.answers.outcome)
        same_board = (document.puzzle, document.arrangement) == (seen.puzzle, seen.arrangement)
        if same_board and document != seen:
            # A cosmetic edit lets the animation go on, and keeps the solution it ends in.
            document = replace(document, puzzle=before.puzzle, arrangement=before.arrangement)
            self.history.push(label, document, merge)
            self._settle(before, keep_playing=True)
        elif document != before:
            self.keep_unseen_hidden()
            self.history.push(label, document, merge, watched)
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

    def keep_unseen_hidden(self) -> None:
        """While answers are hidden, drop the unplayed rest of a solution so it never shows."""
        seen, history = self._document, self.history
        if seen.hide_answers and history.watching and seen != history.document:
            history.amend(seen)
            self.player.load(None)

    def undo(self) -> None:
        self.keep_unseen_hidden()
        before = self.history.document
        self.history.undo()
        self._settle(before)

    def redo(self) -> None:
        before = self.history.document
        self.history.redo()
        self._settle(before)

    def retract(self) -> None:
        """Forget the last edit, which turned out to be the start of another gesture."""
        before = self.history.document
        self.history.retract()
        self._settle(before)

    def hide_answers(self, hidden: bool) -> None:
        self.veiled = False
        label = "Hide Answers" if hidden else "Show Answers"
        self.commit(label, replace(self._document, hide_answers=hidden))

    def solve(self) -> None:
        if self.veiled and self._document.hide_answers and not self.player.stepping:
            self.commit(SOLVE, replace(self._document, hide_answers=False), merge=SOLVE)
        self.answers.solve()

    def set_mode(self, mode: Mode) -> None:
        if mode is not self.mode:
            self.mode = mode
            self.keep_unseen_hidden()
            if mode is Mode.DESIGN and self.player.animation:
                self.player.seek(self.player.animation.beats)
            self.mode_changed.emit()
            self.repaint()

    def set_overlay(self, shown: bool) -> None:
        self.show_overlay = shown
        self.result_changed.emit()
        self.repaint()

    def animate(
        self, label: str, animation: Animation, merge: str | None = None, watched: bool = True
    ) -> None:
        """Put the animation's last arrangement on the board as an undo step, and play it."""
        self.player.load(None)
        self.set_mode(Mode.ARRANGE)
        ended = replace(self.history.document, arrangement=animation.pieces)
        self.commit(label, ended, merge, watched)
        self.hush()
        self.player.load(animation)
        if not self.preferences.animate:
            self.player.seek(1 if animation.steps or self.player.stepping else animation.beats)
        elif self.player.stepping:
            self.player.advance()
        else:
            self.player.play()

    def present(self, label: str, layouts: Iterable[tuple[Placement, ...]]) -> None:
        """Animate the first of these checked layouts, and let the player step through the rest."""
        self.answers.present(label, list(layouts))

    def say(
        self,
        text: str,
        tone: Tone = Tone.PLAIN,
        offer: tuple[str, Callable[[], object]] | None = None,
        lit: Iterable[Cell] = (),
        offered: tuple[Placement, ...] = (),
    ) -> None:
        """Show a notice on the canvas. It and its lit cells last to the next edit or notice."""
        self.notify(Notice(text, tone, offer, lit=tuple(lit), offered=offered))

    def notify(self, notice: Notice | None) -> None:
        self.notice = notice
        self.noticed.emit(notice)
        self.repaint()

    def note(self, notes: Notes) -> None:
        """Draw a hint's candidates, which stay until a piece that they rest on is moved."""
        self._noted = frozenset(self._document.arrangement), notes
        self.repaint()

    def refuse(self, text: str) -> None:
        """Say for a few seconds why something was not done."""
        self.notify(Notice(text, Tone.BAD, fleeting=True))

    def confirm(self, text: str) -> None:
        """Say for a few seconds that something unseen was done."""
        self.notify(Notice(text, Tone.GOOD, fleeting=True))

    def hush(self) -> None:
        if self.notice:
            self.notify(None)

    def withdraw(self, text: str) -> None:
        """Take this notice away, unless another has replaced it."""
        if self.notice and self.notice.text == text:
            self.hush()

    def light(self, cells: Iterable[Cell] = ()) -> None:
        """Light up the cells of whatever is pointed at in the inspector."""
        self.pointed = tuple(cells)
        self.repaint()

    def repaint(self) -> None:
        self.repainted.emit()

    def reveal(self, rect: QRectF) -> None:
        """Scroll a part of the scene into view, for the keyboard's cursor."""
        self.revealed.emit(rect)

    def open(self, made: Saved, to_play: bool = True, remark: str = "") -> None:
        """Give a newly made puzzle or collection a tab of its own, and say the remark there."""
        self.opened.emit(made, to_play, remark)

    def close(self) -> None:
        self.answers.set_live(False)
        self.player.pause()
        self.work.close()

    def _tray_is_done(self) -> bool:
        """Whether the tray is empty, and so leaves its room to the board."""
        document = self._document
        arranged = self.mode is Mode.ARRANGE and bool(document.arrangement)
        return arranged and self.family.is_all_laid(document.puzzle, document.arrangement)

    def _say_failure(self, text: str) -> None:
        self.say(text, Tone.BAD)

    def _present(self, label: str, animation: Animation, whole: bool) -> None:
        self.animate(label, animation, merge=label)
        if whole:
            self.player.seek(animation.beats)

    def _report(self, outcome: Outcome[Placement]) -> None:
        if not outcome.solutions:
            hidden = self._document.hide_answers and not self.player.stepping
            self.say("Turn off Hide Answers to see the result." if hidden else outcome.message)
        self.solved.emit()

    def _settle(self, before: AnyDocument, keep_playing: bool = False) -> None:
        now = self.history.document
        new_puzzle = now.puzzle != before.puzzle
        if new_puzzle:
            self.work.forget_puzzle()
            self.pointed, self._noted = (), (frozenset(), ())
            self.checkpoint.drop()
            self.answers.forget()
        if self._noted[1] and not set(now.arrangement).issuperset(before.arrangement):
            self._noted = frozenset(), ()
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
