"""The sweep, CP-SAT and any listing of the family's own take turns, until one has what is wanted.

Turns are measured in effort, and CP-SAT's in its deterministic time, so a puzzle gives the same
layouts in the same order on every run.
"""

import math
from functools import cached_property
from typing import TYPE_CHECKING, Generic

from solvers.core.control import Control
from solvers.core.document import Placement
from solvers.core.words import counted
from solvers.search.findings import Findings, Layout
from solvers.search.lister import Lister
from solvers.search.questioning import optimise, rounds_for, seek_answers

if TYPE_CHECKING:
    from solvers.search.sweep.census import Census

# A million of effort takes about half a second.
_EFFORT_PER_LAYOUT = 1500  # so that a long count is mostly swept
_EFFORT_PER_ROUND = 400_000
_EFFORT_WITH_NO_RULES = 12_000_000  # CP-SAT has nothing to learn from, so the sweep gets more.
_LISTING_TURN = 500_000
_LISTING_TURN_TO_COUNT = 10_000  # The sweep will find the same layouts, and more.
_LISTING_A_PIECE = 400
_TURNS_BEFORE_CP_SAT = 6
_LISTING_SHARE = 8  # times the effort of the sweep, in later turns
_LISTED_TO_COUNT = 50  # layouts: more are counted sooner by the sweep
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
        self._lister = Lister(findings, findings.problem.listing(control))
        self._swept_at_length = False

    @cached_property
    def _census(self) -> "Census[Placement]":
        from solvers.search.sweep.census import Census  # NumPy would slow every launch

        return Census(self._findings, self._control)

    def run(self, effort: float) -> None:
        """Runs the hunt. The sweep may spend `effort` before CP-SAT begins."""
        findings, control = self._findings, self._control
        if not self._is_settled_by_listing():
            control.report("Counting" if findings.layouts else "Setting up")
            self._sweep(effort)
            for _ in range(_TURNS_BEFORE_CP_SAT):
                if self._satisfied or self._lister.given_up or len(findings.solutions) > 1:
                    break
                self._list_first(_LISTING_TURN, self._wanted + 1)
                self._sweep(effort)
            if not self._satisfied:
                self._list()
            self._fill()
        seek_answers(findings, 1, control)
        if self._counting and self._patience is None:
            self._census.advance(math.inf, control)

    def _is_settled_by_listing(self) -> bool:
        """Gives the family's listing the first turn, and says whether that leaves nothing to do."""
        findings = self._findings
        if self._lister.given_up:
            return False
        if not self._counting:
            # One more than is wanted is sought, since an end before that settles the count.
            self._list_first(_LISTING_TURN, self._wanted + 1)
            # Rules keep a sweep small, so with them a modest count is worth a try even unasked.
            if not findings.problem.rules.active:
                return self._satisfied
        turn = _LISTING_TURN_TO_COUNT + _LISTING_A_PIECE * findings.problem.pieces
        self._list_first(turn, max(_LISTED_TO_COUNT, self._wanted + 1))
        plenty = len(findings.solutions) >= _LISTED_TO_COUNT > self._wanted
        return findings.all_kept or (plenty and not self._counting)

    def _list_first(self, effort: float, wanted: int) -> None:
        findings = self._findings

        def take(layout: Layout[Placement]) -> bool:
            findings.add(layout)
            return len(findings.solutions) < wanted

        self._lister.advance(effort, take)

    def _sweep(self, effort: float) -> None:
        plain = self._findings.layouts and not self._findings.problem.rules.active
        if plain and not self._swept_at_length and not self._satisfied:
            effort, self._swept_at_length = _EFFORT_WITH_NO_RULES, True
        self._census.advance(effort, self._control)

    def _fill(self) -> None:
        if self._census.layouts is not None:
            self._findings.fill(self._census.layouts, self._wanted, self._control)

    @property
    def _satisfied(self) -> bool:
        enough = not self._counting and len(self._findings.solutions) >= self._wanted
        return enough or self._findings.exhausted

    def _list(self) -> None:
        findings, control = self._findings, self._control
        seek_answers(findings, 1, control)  # A long count must not hold up the answer.
        control.report("Searching")
        if self._patience is not None and len(findings.solutions) > 1:
            self._stage = control.within(self._patience)
        self._list_while_fruitful(_LISTING_TURN if findings.layouts else 0)
        if self._satisfied:
            return
        rounds = rounds_for(findings.problem, self._stage, findings.value)
        if findings.objective is not None and findings.value is None:
            optimise(findings, rounds, findings.objective, control)
            if findings.contender is None:
                findings.exhaust()
                return
            del self._census  # The next one need not keep the score.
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
            self._list_while_fruitful(effort * _LISTING_SHARE)

    def _list_while_fruitful(self, effort: float) -> None:
        """The family's listing has a turn, and another for as long as it finds new layouts."""
        known = -1
        while not self._satisfied and known < (known := self._findings.count):
            self._stage.check()
            self._lister.advance(effort, self._take)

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
