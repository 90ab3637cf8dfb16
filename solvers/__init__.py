"""Strip, domino and dice puzzles as a library. `docs/library.md` describes these names."""

from solvers.checks import Check, Verdict
from solvers.control import Control
from solvers.document import Document
from solvers.errors import PuzzleError
from solvers.files import dumps
from solvers.reading import read, read_file
from solvers.results import Ending, Outcome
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
