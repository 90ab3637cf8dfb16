"""What follows from a flat puzzle alone. Each family adds what follows from its pieces."""

from collections.abc import Collection, Iterator

from solvers.board.model import FlatPuzzle
from solvers.board.scope import BoardScope
from solvers.rules.cards.as_formulas import measure_as_formulas
from solvers.rules.cards.base import Card
from solvers.rules.cards.formulas import FormulaCard
from solvers.rules.cards.goals import PiecesLaid
from solvers.rules.formulas.syntax import tokens
from solvers.rules.groups import Cell, Site
from solvers.rules.rulebook import Rulebook


class Board(BoardScope):
    """A puzzle's cells and rules. Boards are cached and shared by threads, so never change one."""

    piece_noun = "piece"
    of_the_whole_board: Collection[str] = ("laid", "used")

    def __init__(self, puzzle: FlatPuzzle) -> None:
        super().__init__(puzzle)
        self.rules = Rulebook(puzzle.rules, self)

    @property
    def has_fixed_number(self) -> bool:
        """Whether the switches alone settle how many pieces are laid."""
        return self.use_all or not self.may_be_empty

    def contents(self) -> Iterator[tuple[str, Cell]]:
        """Each cell that holds a part of the puzzle, as (the words for that part, the cell)."""
        for pin in self.puzzle.pins:
            yield from ((f"the pinned {self.piece_noun}", cell) for cell in pin.cells)
        for region in self.puzzle.regions:
            name = self.region_name(region.name)
            yield from ((name, cell) for cell in region.cells if self.puzzle.has(cell))

    # A family with its own cards or words overrides the methods below, so that those can move too.

    def as_formulas(self, card: Card) -> list[FormulaCard]:
        """Formulas that allow the same layouts as the card, which must have no fault."""
        return measure_as_formulas(card, self)

    def is_board_wide(self, card: Card) -> bool:
        """Whether the card counts pieces over the whole board, whichever cells it names."""
        return isinstance(card, PiecesLaid) or bool(self.board_wide_words(card))

    def board_wide_words(self, card: Card) -> dict[str, str]:
        """The words of a formula that count over the whole board: as typed, and in lower case."""
        typed = tokens(card.text) if isinstance(card, FormulaCard) else ()
        words = {each.word for each in typed if each.kind == "name"}.difference(self.region_names)
        return {word: word.lower() for word in words if word.lower() in self.of_the_whole_board}

    def crosswise(self, card: Card) -> Card | None:
        """The card after a quarter turn, if it tells flat pieces from upright ones; else None."""
        return None

    def bunches(self, card: Card) -> list[tuple[Site, ...]]:
        """The sets of cells that a card about pieces speaks of."""
        return [card.sites(self)]
