"""Tells someone who has filled the board by hand how they stand, and gives nothing away."""

from enum import Enum
from typing import Any

from PySide6.QtCore import QObject, Signal

from solvers.core.checks import all_hold
from solvers.core.control import Control, Stopped
from solvers.core.document import AnyDocument
from solvers.core.results import Outcome
from solvers.hints import Coach
from workbench.desk.desk import AnyDesk
from workbench.desk.mode import Mode
from workbench.desk.notices import Tone

_JUDGING = "judging"
_MOST_SECONDS = 30


class Standing(Enum):
    """How a filled board stands, as a headline and the sentence under it."""

    SOLVED = ("Solved", "Every rule holds.")
    BEST = ("Solved", "Every rule holds, and no board does better.")
    SHORT = ("Not the best yet", "Every rule holds, but a better board exists.")
    JUDGING = ("Every rule holds", "Finding out whether a better board exists…")
    UNSETTLED = ("Every rule holds", "It may not be the best. F7 searches with no time limit.")

    def __init__(self, headline: str, sentence: str) -> None:
        self.headline, self.sentence = headline, sentence

    @property
    def won(self) -> bool:
        return self in (Standing.SOLVED, Standing.BEST)


class Referee(QObject):
    changed = Signal()

    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk)
        self._desk = desk
        self._board: tuple[Any, ...] = ()
        self.standing: Standing | None = None
        desk.changed.connect(self._follow)
        desk.declared_done.connect(self._hear_done)
        self._follow(aloud=False)

    def _follow(self, aloud: bool = True) -> None:
        desk, document = self._desk, self._desk.document
        board = (document.puzzle, document.arrangement, desk.history.watching)
        if board == self._board:
            return
        aloud = aloud and board[:1] == self._board[:1]  # a pin or a rule is not a move
        self._board = board
        family, puzzle = desk.family, document.puzzle
        # While there is room and a piece left, only the user knows whether the board is finished.
        goes_on = family.leaves_room(puzzle) and not family.is_all_laid(
            puzzle, document.arrangement
        )
        self._judge(bool(document.arrangement) and not (desk.history.watching or goes_on), aloud)

    def _hear_done(self) -> None:
        desk = self._desk
        desk.player.land()
        desk.hush()
        if fault := desk.answers.fault:
            desk.refuse(fault)
        elif desk.history.watching:
            desk.say("This is the program’s own solution.")
        elif wanting := next((each for each in desk.checks if not all_hold([each])), None):
            detail = f" {wanting.detail.rstrip('.')}." if wanting.detail else ""
            desk.say(f"Not yet: “{wanting.sentence}” does not hold.{detail}", Tone.BAD)
        else:
            self._judge(finished=True, aloud=True)

    def _judge(self, finished: bool, aloud: bool) -> None:
        desk, document = self._desk, self._desk.document
        desk.work.cancel_quiet(_JUDGING)
        if not finished or desk.answers.fault or not all_hold(desk.checks):
            self._declare(None, aloud)
        elif not desk.family.seeks_best(document.puzzle):
            self._declare(Standing.SOLVED, aloud)
        else:
            self._declare(Standing.JUDGING, aloud=False)
            known = desk.answers.outcome
            desk.work.run_quietly(
                _JUDGING,
                lambda control: _judged(document, known, control.within(_MOST_SECONDS)),
                lambda standing: self._declare(standing, aloud and not desk.notice),
            )

    def _declare(self, standing: Standing | None, aloud: bool) -> None:
        if standing is not self.standing:
            self.standing = standing
            self.changed.emit()
        presented = self._desk.player.stepping and self._desk.player.animation
        if standing and aloud and self._desk.mode is Mode.ARRANGE and not presented:
            tone = Tone.GOOD if standing.won else Tone.PLAIN
            self._desk.say(f"{standing.headline}. {standing.sentence}", tone)


def _judged(document: AnyDocument, known: Outcome[Any] | None, control: Control) -> Standing:
    try:
        best = Coach(document, control, known).finish() == document.arrangement
    except Stopped:
        return Standing.UNSETTLED
    return Standing.BEST if best else Standing.SHORT
