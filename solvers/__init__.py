"""Strip, domino, dice and jigsaw puzzles as a library: see `docs/reference/library.md`."""

from solvers.core.checks import Check, Verdict
from solvers.core.control import Control
from solvers.core.document import Document
from solvers.core.errors import PuzzleError
from solvers.core.results import Ending, Outcome
from solvers.formats.puzzle_file import dumps
from solvers.formats.reading import read, read_file
from solvers.solving import check, placements, solve

__all__ = [
    "Check",
    "Control",
    "Document",
    "Ending",
    "Outcome",
    "PuzzleError",
    "Verdict",
    "check",
    "dumps",
    "placements",
    "read",
    "read_file",
    "solve",
]
