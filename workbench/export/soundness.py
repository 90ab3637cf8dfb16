"""Which puzzles of a batch are not fit to hand out, found before anything is printed."""

from collections import defaultdict
from collections.abc import Sequence

from solvers.core.control import Control
from solvers.core.errors import PuzzleError
from solvers.core.words import capital, few, quoted
from solvers.uniqueness import Uniqueness
from workbench.export.item import ExportItem
from workbench.export.options import ExportOptions

_SECONDS = 10.0  # for each puzzle
_FINE = (Uniqueness.UNIQUE, Uniqueness.BEST)


def is_checked(items: Sequence[ExportItem], options: ExportOptions) -> bool:
    return len(items) > 1 and (options.is_handout or options.is_playable)


def doubts_about(items: Sequence[ExportItem], control: Control, most: int = 10_000) -> list[str]:
    """A sentence for each kind of fault, naming at most so many puzzles by number and title."""
    named: defaultdict[str, list[str]] = defaultdict(list)
    for number, item in enumerate(items, 1):
        control.report(f"puzzle {number} of {len(items)}", (number - 1) / len(items))
        try:
            verdict = item.uniqueness(control.within(_SECONDS))
            fault = "" if verdict in _FINE else verdict.value
        except PuzzleError:
            fault = "not finished"
        control.check()
        if fault:
            title = item.document.title.strip()
            named[fault].append(f"no. {number} {quoted(title, 40)}" if title else f"no. {number}")
    return [f"{capital(fault)}: {few(names, most)}." for fault, names in sorted(named.items())]
