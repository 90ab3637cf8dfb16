"""What belongs to a part."""

from collections.abc import Iterable
from functools import cached_property

from solvers.dominoes.board import board_of
from solvers.dominoes.model import DominoDocument
from solvers.dominoes.pieces import Cell, neighbours
from solvers.rules.clues import regions_in
from solvers.rules.groups import Region


class Part:
    """Whatever reaches out of its places is no part of it."""

    def __init__(self, document: DominoDocument, places: Iterable[Cell]) -> None:
        self.document, self.places = document, frozenset(places)
        self.board = board_of(document.puzzle)
        self.cells = frozenset(filter(document.puzzle.has, self.places))

    @property
    def is_whole(self) -> bool:
        return 0 < len(self.cells) == len(self.board.cells)

    @cached_property
    def regions(self) -> list[Region]:
        def is_inside(region: Region) -> bool:
            cells = self.board.site_set.intersection(region.cells)
            return bool(cells) and cells <= self.cells

        return list(filter(is_inside, self.document.puzzle.regions))

    @cached_property
    def rules(self) -> list[int]:
        """The places in the puzzle of those that concern only its cells and regions."""
        rules, outside = (
            self.board.rules,
            self.board.regions.keys() - {r.name for r in self.regions},
        )
        return [
            index
            for index, card in enumerate(rules.cards)
            if rules.faults[index] is None
            and outside.isdisjoint(regions_in(card))
            and (sites := card.sites(self.board))
            and self.cells.issuperset(sites)
        ]

    @property
    def leaves_cells(self) -> bool:
        """Out of plain board it does. From among holes it leaves holes."""
        puzzle = self.document.puzzle
        around = {other for place in self.places for other in neighbours(place)} - self.places
        inside = (at for at in around if 0 <= at[0] < puzzle.rows and 0 <= at[1] < puzzle.columns)
        return all(map(puzzle.has, inside))
