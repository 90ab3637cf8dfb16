"""Tells moves as steps that a reader can check against the board, its marks and the tray."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from typing import NamedTuple

from solvers.core.results import Notes, Step
from solvers.core.words import continued
from solvers.dominoes.pieces import Placement
from solvers.dominoes.region_puzzles.fillings import pips_of
from solvers.dominoes.region_puzzles.moves import Move
from solvers.dominoes.region_puzzles.position import Contradiction, RegionDeduction, RegionPosition
from solvers.dominoes.region_puzzles.trials import TRIAL


class _Fact(NamedTuple):
    """What a step has shown without leaving a mark on the board."""

    barred: int
    words: str


class Teller:
    """Follows moves on the position that is known, and on the looser one that can be seen.

    A step that does not follow from what can be seen repeats the facts that it needs.
    """

    def __init__(self, position: RegionPosition) -> None:
        self.known, self._seen = position.copy(), position.copy()
        self._facts: list[_Fact] = []

    def step(self, move: Move) -> Step[Placement] | None:
        """Takes a move, unless it has nothing left to show."""
        if (deduction := move.on(self.known)) is None:
            return None
        if move.kind is not TRIAL:
            return self._take(deduction, self._sentence(move))
        supposition, moves = move.subject
        trial = self.played_out(moves, supposition.granted(self.known))
        return replace(self._take(deduction, deduction.tell()), trial=trial)

    def played_out(
        self, moves: Sequence[Move], granted: RegionDeduction | None = None
    ) -> tuple[Step[Placement], ...]:
        """Moves that end in a contradiction, as steps that leave the board as it is."""
        trying = copy(self)
        trying.known, trying._seen = self.known.copy(), self._seen.copy()
        beats, laid, crosses = [], tuple[Placement, ...](), tuple[Placement, ...]()
        about = self._cells(granted.cells) if granted else ()
        for step in trying._towards_contradiction(moves, granted):
            laid, crosses = laid + step.placed, crosses + step.barred
            pale = replace(step, supposing=True, supposed=laid, supposition=about)
            beats.append(replace(pale, placed=(), barred=crosses))
        return tuple(beats)

    def _towards_contradiction(
        self, moves: Sequence[Move], granted: RegionDeduction | None
    ) -> Iterator[Step[Placement]]:
        begun = granted is not None
        if granted:
            yield self._take(granted, granted.tell())
        for move in moves:
            try:
                if deduction := move.on(self.known):
                    yield self._take(deduction, self._sentence(move, "Then"))
                    begun = True
            except Contradiction as contradiction:
                yield Step(
                    self._sentence(move, "But now" if begun else ""),
                    self._cells(contradiction.cells),
                    notes=self._notes(),
                    counted=contradiction.counted(),
                    clash=True,
                )
                return

    def _sentence(self, move: Move, opening: str = "") -> str:
        sentence = _words(move, self.known)
        told = continued(opening, sentence) if opening else sentence

        def follows(facts: list[_Fact]) -> bool:
            position = self._seen.copy()
            for fact in facts:
                position.alive &= ~fact.barred
            return _words(move, position) == sentence

        facts = [fact for fact in self._facts if fact.barred & self._seen.alive]
        if not facts or follows([]):
            return told
        for fact in facts[:]:
            if follows(others := [each for each in facts if each is not fact]):
                facts = others
        return f"Remember that {'; and that '.join(fact.words for fact in facts)}. {told}"

    def _take(self, deduction: RegionDeduction, sentence: str) -> Step[Placement]:
        known, ground, counted = self.known, self.known.ground, deduction.counted()
        if deduction.barred:
            self._facts = [*self._facts, _Fact(deduction.barred, deduction.recall())]
        # A cross is kept as any one option of its edge.
        crosses = sum(
            options & -options
            for edge, options in ground.on_edge.items()
            if options & deduction.crossed & ~known.crossed and known.open.issuperset(edge)
        )
        known.take(deduction)
        self._seen.take(deduction._replace(barred=0))
        return Step(
            sentence,
            self._cells(deduction.cells),
            () if deduction.laid is None else (ground.options[deduction.laid],),
            tuple(known.placements(crosses)),
            self._notes(),
            counted=counted,
        )

    def _cells(self, numbers: Sequence[int]) -> tuple[tuple[int, int], ...]:
        return tuple(self.known.ground.board.cells[number] for number in numbers)

    def _notes(self) -> Notes:
        known = self.known
        narrowed = [cell for cell in sorted(known.open) if known.candidates[cell] != known.any_pip]
        pips = (pips_of(known.candidates[cell]) for cell in narrowed)
        return tuple(zip(self._cells(narrowed), pips, strict=True))


def _words(move: Move, position: RegionPosition) -> str:
    try:
        deduction = move.on(position)
    except Contradiction as contradiction:
        return contradiction.tell()
    return deduction.tell() if deduction else ""
