"""The domino family."""

from solvers.document import Document
from solvers.dominoes import checker, validation
from solvers.dominoes.model import KIND, Marks, Puzzle, document_of, full_board
from solvers.dominoes.pieces import DoubleSet, Placement
from solvers.family import Family
from solvers.text import Claim


class Dominoes(Family[Puzzle, Placement, Marks]):
    kind = KIND
    name = "Dominoes"
    document_type = Document[Puzzle, Placement, Marks]

    def new(self):
        return document_of(Puzzle(board=full_board(7, 8), set=DoubleSet(6)))

    def validate(self, document):
        validation.validate(document)

    def fault(self, puzzle):
        return None

    def check(self, puzzle, arrangement):
        return checker.check(puzzle, arrangement)

    def search(self, puzzle, request):
        raise NotImplementedError

    def complete(self, puzzle, laid, best, control):
        raise NotImplementedError

    def cells(self, puzzle, placement):
        return placement.cells

    def describe(self, puzzle, placement):
        return placement.description

    def placements_json(self, puzzle, solution):
        raise NotImplementedError

    def sketch(self, puzzle, arrangement):
        raise NotImplementedError

    def claim(self, text):
        return Claim.NONE

    def read(self, text):
        raise NotImplementedError

    def write(self, puzzle):
        return None


FAMILY = Dominoes()
