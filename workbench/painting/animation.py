"""An animation is a function of time, so that scrubbing, stepping and GIFs all come from it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from solvers.core.results import Explanation, Step
from workbench.painting.frame import Flight

_MOST_BEATS = 60  # larger solutions land several pieces to a beat
_MOST_FLIGHTS = 24
_SOLUTION_SECONDS = 7.0
_READING_SECONDS = 2.6


@dataclass(frozen=True)
class Moment:
    at_rest: tuple[Any, ...]
    flights: tuple[Flight[Any], ...]
    step: Step[Any] | None  # the one being explained
    barred: tuple[Any, ...]


class Animation:
    """Pieces landing as time runs from 0 to `beats`. At a whole time none is in the air."""

    def __init__(
        self, pieces: tuple[Any, ...], landed: Sequence[int], steps: Sequence[Step[Any]] = ()
    ) -> None:
        self.pieces = pieces
        self.steps = steps
        self._landed = landed  # how many pieces are at rest at each whole time
        self.beats = len(landed) - 1
        paced = min(0.6, max(0.12, _SOLUTION_SECONDS / max(1, self.beats)))
        self.beat_seconds = _READING_SECONDS if steps else paced
        # An explained piece lands early in its beat, which leaves time to read the sentence.
        self.flight_share = 0.2 if steps else 1.0
        self.hides_marks = False  # The user's pencil marks could pass for the explanation's.
        self.gets_stuck = False  # It is an explanation that ends before the puzzle is solved.

    @classmethod
    def of_solution(cls, pieces: tuple[Any, ...], already: int = 0) -> "Animation":
        """The animation of a solution whose first `already` pieces start on the board."""
        together = max(1, math.ceil((len(pieces) - already) / _MOST_BEATS))
        return cls(pieces, [*range(already, len(pieces), together), len(pieces)])

    @classmethod
    def of_explanation(cls, explanation: Explanation[Any]) -> "Animation":
        steps = [beat for step in explanation.steps for beat in step.beats]
        steps.append(Step(explanation.message))
        pieces = explanation.laid + tuple(piece for step in steps for piece in step.placed)
        placed = (len(step.placed) for step in steps)
        animation = cls(pieces, [*accumulate(placed, initial=len(explanation.laid))], steps)
        animation.hides_marks = not explanation.marked
        animation.gets_stuck = not (
            explanation.is_finished or explanation.laid or explanation.marked
        )
        return animation

    def counter(self, time: float) -> str:
        if self.steps:  # A trial is part of the step that it leads to. The last beat only sums up.
            ends = [beat for beat, step in enumerate(self.steps[:-1], 1) if not step.supposing]
            begun = sum(end < math.ceil(time) for end in (0, *ends[:-1]))
            return f"{begun:,} / {len(ends):,}"
        return f"{self._landed[math.floor(time)]:,} / {len(self.pieces):,}"

    def arriving(self, time: float) -> tuple[Any, ...]:
        """The pieces of the beat that is under way, or has just ended."""
        beat = math.ceil(time)
        return self.pieces[self._landed[beat - 1] : self._landed[beat]] if beat else ()

    def at(self, time: float) -> Moment:
        beat = math.ceil(time)
        if beat == 0:
            return Moment(self.pieces[: self._landed[0]], (), None, ())
        progress = (time - beat + 1) / self.flight_share
        step = self.steps[beat - 1] if self.steps else None
        lasting = (done for done in self.steps[:beat] if not done.supposing)
        barred = tuple(place for done in lasting for place in done.barred)
        first, last = self._landed[beat - 1], self._landed[beat]
        if progress >= 1:
            return Moment(self.pieces[:last], (), step, barred)
        eased = progress * progress * (3 - 2 * progress)
        flying = self.pieces[first : last : max(1, math.ceil((last - first) / _MOST_FLIGHTS))]
        flights = tuple(Flight(piece, eased) for piece in flying)
        return Moment(self.pieces[:first], flights, step, barred)
