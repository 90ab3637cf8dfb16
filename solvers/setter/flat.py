"""The clues that every flat board has: rules, pins, and the totals of regions."""

from abc import abstractmethod
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from typing import ClassVar

from solvers.board.family import board_in
from solvers.board.geometry import Cells
from solvers.board.model import FlatDocument, FlatPlacement, Placement, Puzzle
from solvers.rules.edits import revise
from solvers.rules.groups import Cell
from solvers.setter import tightening
from solvers.setter.clues import Clue, Source, rule_clues
from solvers.setter.setter import Setter

_SECONDS_FOR_PINS = 60.0  # Pins are the one kind of clue that always works.


@dataclass(frozen=True)
class Pin:
    noun: ClassVar[str] = "pin"
    placement: FlatPlacement
    words: str = field(default="", compare=False)

    @property
    def cells(self) -> Cells:
        return self.placement.cells

    def taken_from(self, document: FlatDocument) -> FlatDocument:
        return revise(document, pins=tuple(p for p in document.puzzle.pins if p != self.placement))

    def added_to(self, document: FlatDocument) -> FlatDocument:
        return revise(document, pins=(*document.puzzle.pins, self.placement))


class FlatSetter(Setter[Puzzle, Placement]):
    @abstractmethod
    def pin_words(self, placement: Placement) -> str: ...

    @abstractmethod
    def own_clues(self) -> list[Clue]: ...

    @abstractmethod
    def own_sources(self) -> list[Source[Placement]]: ...

    @abstractmethod
    def given_cells(self) -> Collection[Cell]:
        """The cells whose values the reader is told already."""

    def clues(self) -> list[Clue]:
        pins = map(self._pin, self.problem(self.puzzle).pins)
        return [*rule_clues(board_in(self.document).rules), *pins, *self.own_clues()]

    def sources(self) -> list[Source[Placement]]:
        def pins(kept: frozenset[Placement], rival: frozenset[Placement]) -> Iterator[Pin]:
            return map(self._pin, kept - rival)

        board = board_in(self.document)
        every = [
            Source("Add", "pin", pins, bluntness=9, seconds=_SECONDS_FOR_PINS),
            *self.own_sources(),
            *tightening.sources(board, self.given_cells()),
        ]
        if not (question := board.rules.question):
            return every
        # A clue on the cells that are asked about would give the answer away.
        asked = set(question.sites(board))
        discreet = [source.avoiding(asked) for source in every]
        return discreet + [
            replace(source, offered="as a last resort") for source in reversed(every)
        ]

    def _pin(self, placement: Placement) -> Pin:
        return Pin(placement, self.pin_words(placement))
