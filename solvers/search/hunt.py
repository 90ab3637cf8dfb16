"""The sweep and CP-SAT take turns at one puzzle, until either has what is wanted.

The sweep's turns are measured in effort, and CP-SAT's in its deterministic time, so a puzzle gives
the same layouts in the same order on every run.
"""

import math
from typing import TYPE_CHECKING, Generic

from solvers.core.control import Control
from solvers.core.document import Placement
from solvers.core.words import counted
from solvers.search.findings import Findings, Layout
from solvers.search.questioning import optimise, rounds_for, seek_answers

if TYPE_CHECKING:
    from solvers.search.sweep.census import Census

# A million of effort takes about half a second.
_EFFORT_PER_LAYOUT = 1500  # so that a long count is mostly swept
_EFFORT_PER_ROUND = 400_000
_LAST_ROUND_FROM = 50_000  # layouts: each round must rule out those of all the earlier ones

MANY = 100  # layouts: the puzzle is far from unique, and a quick answer is worth more than detail
HURRIED_SECONDS = 0.3


class Hunt(Generic[Placement]):
    def __init__(
        self,
        findings: Findings[Placement],
        control: Control,
        wanted: int,
        counting: bool = False,
        patience: float | None = None,
    ) -> None:
        """Hunts `wanted` solutions and the answer. After two, it counts for `patience` seconds."""
        self._findings, self._control = findings, control
        self._wanted, self._counting, self._patience = wanted, counting, patience
        self._stage = control
        self._census = _census(findings, control)

    def run(self, effort: float) -> None:
        """Runs the hunt. The sweep goes first, and may spend `effort`."""
        findings, control = self._findings, self._control
        control.report("Counting" if findings.layouts else "Setting up")
        self._census.advance(effort, control)
        if not self._satisfied:
            self._list()
        self._fill()
        seek_answers(findings, 1, control)
        if self._counting and self._patience is None:
            self._census.advance(math.inf, control)

    def _fill(self) -> None:
        if self._census.layouts is not None:
            self._findings.fill(self._census.layouts, self._wanted, self._control)

    @property
    def _satisfied(self) -> bool:
        enough = not self._counting and len(self._findings.solutions) >= self._wanted
        return enough or self._findings.exhausted

    def _list(self) -> None:
        findings, control = self._findings, self._control
        rounds = rounds_for(findings.problem, control, findings.value)
        control.report("Searching")
        if findings.objective is not None and findings.value is None:
            optimise(findings, rounds, findings.objective, control)
            if findings.contender is None:
                findings.exhaust()
                return
            self._census = _census(findings, control)  # now it need not keep the score
            self._take(findings.contender)
        effort = _EFFORT_PER_ROUND
        while not self._satisfied:
            last = findings.count >= min(_LAST_ROUND_FROM, findings.room)
            if rounds.advance(self._take, self._stage, last) and not findings.exhausted:
                findings.exhaust()
            # Asked between rounds, so that a long count does not hold up the answer.
            if not findings.exhausted:
                seek_answers(findings, 1, control)
            if not self._satisfied:
                self._census.advance(effort := effort * 3 // 2, self._stage)

    def _take(self, layout: Layout[Placement]) -> bool:
        findings = self._findings
        known = len(findings.solutions)
        if findings.add(layout):
            slowly = ", one by one" if self._census.given_up else ""
            so_far = f"{counted(findings.count, 'layout')} so far{slowly}"
            self._control.report(so_far, self._census.fraction)
            if self._patience is not None and known == 1 < len(findings.solutions):
                self._stage = self._control.within(self._patience)
            if self._patience is not None and known < MANY == len(findings.solutions):
                self._stage = self._stage.within(HURRIED_SECONDS)
            if self._counting and findings.count >= MANY:
                self._census.advance(_EFFORT_PER_LAYOUT, self._stage)
        return not self._satisfied and not self._stage.stopped


def _census(findings: Findings[Placement], control: Control) -> "Census[Placement]":
    from solvers.search.sweep.census import Census  # NumPy would slow every launch

    return Census(findings, control)
