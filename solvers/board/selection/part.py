"""What belongs to a part."""

from collections.abc import Iterable
from functools import cached_property

from solvers.board.clues import regions_in
from solvers.dominoes.board import board_of
from solvers.dominoes.formulas import board_wide_words
from solvers.dominoes.model import DominoDocument
from solvers.dominoes.pieces import Cell, neighbours
from solvers.rules.cards.base import Card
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
        outside = self.board.regions.keys() - {region.name for region in self.regions}

        def is_own(card: Card) -> bool:
            if card.fault(self.board):
                return False
            if self.is_whole:
                return True
            if board_wide_words(card, self.board) or not outside.isdisjoint(regions_in(card)):
                return False
            return bool(sites := card.sites(self.board)) and self.cells.issuperset(sites)

        rules = self.board.rules
        return [i for i, card in enumerate(rules.cards) if not rules.too_many[i] and is_own(card)]

    def is_island(self, cells: frozenset[Cell]) -> bool:
        """Whether, on these cells, it would neither cover nor touch any other of the board."""
        others = self.board.site_set - self.cells
        return all(others.isdisjoint((cell, *neighbours(cell))) for cell in cells)

    @property
    def leaves_cells(self) -> bool:
        """Out of plain board it does. From among holes it leaves holes."""
        puzzle = self.document.puzzle
        around = {other for place in self.places for other in neighbours(place)} - self.places
        inside = (at for at in around if 0 <= at[0] < puzzle.rows and 0 <= at[1] < puzzle.columns)
        return all(map(puzzle.has, inside))
