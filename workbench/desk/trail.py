"""The steps of the hints that were asked for on one board, to go through forwards and back."""

import dataclasses
import re
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from solvers.board.geometry import notation
from solvers.core.results import Step
from workbench.desk.desk import AnyDesk
from workbench.desk.notices import Notice, Tone

_SHORT_NAME = re.compile(r"\br(\d+)c(\d+)\b")

Offer = tuple[str, Callable[[], object]]


class _Beat(NamedTuple):
    step: Step[Any]
    counter: str
    tone: Tone
    offer: Offer | None
    marks: object  # the pencil marks once it is told


class Trail:
    def __init__(self, desk: AnyDesk) -> None:
        self._desk = desk
        self._beats: list[_Beat] = []
        self._notice: Notice | None = None
        self._explained = False  # whether it has said how cells are named

    @property
    def on_show(self) -> bool:
        return self._notice is not None and self._desk.notice is self._notice

    def tell(self, hint: Step[Any], tone: Tone, last_offer: Offer | None) -> None:
        """Tell a hint from its first step. If one is on show, Back still leads into that."""
        if not self.on_show:
            self._beats = []
        first, marks = len(self._beats), self._desk.document.marks
        steps = [beat for step in (*hint.reasons, hint) for beat in step.beats]
        for number, step in enumerate(steps, 1):
            if not step.supposing:
                marks = self._desk.family.pencilled(marks, step)
            if not self._explained and (cell := _SHORT_NAME.search(step.sentence)):
                self._explained, place = True, (int(cell[1]) - 1, int(cell[2]) - 1)
                step = dataclasses.replace(step, sentence=f"{step.sentence} ({notation(place)})")
            counter = f"{number} of {len(steps)}: " if steps[1:] else ""
            self._beats.append(_Beat(step, counter, tone, last_offer, marks))
        self._show(first)

    def _show(self, index: int) -> None:
        desk, (step, counter, tone, offer, marks) = self._desk, self._beats[index]
        if marks != desk.document.marks:
            desk.commit("Hint", replace(desk.document, marks=marks), merge="Hint")
        if tone is Tone.PLAIN and not step.supposing:
            desk.note(step.notes)
        if index + 1 < len(self._beats):
            offer = ("Next", partial(self._show, index + 1))
        back = partial(self._show, index - 1) if index else None
        self._notice = Notice(
            counter + step.sentence, tone, offer, False, step.cells, step.placed, step, back
        )
        desk.notify(self._notice)
