"""Runs a family's own listing a turn at a time."""

from collections.abc import Callable
from typing import Generic

from solvers.core.document import Placement
from solvers.search.findings import Findings, Layout
from solvers.search.listing import PAUSE_EFFORT, GaveUp, Listing


class Lister(Generic[Placement]):
    def __init__(
        self, findings: Findings[Placement], listing: Listing[Layout[Placement]] | None
    ) -> None:
        self._findings, self._listing = findings, listing

    @property
    def given_up(self) -> bool:
        return self._listing is None

    def advance(self, effort: float, take: Callable[[Layout[Placement]], bool]) -> None:
        """Gives layouts to `take` while it returns true, until `effort` is spent."""
        findings = self._findings
        try:
            while self._listing is not None and effort > 0:
                # Layouts that are not kept could come again, and would be counted twice.
                if findings.count >= findings.room or findings.exhausted:
                    raise GaveUp
                if (layout := next(self._listing)) is None:
                    effort -= PAUSE_EFFORT
                elif not take(layout):
                    return
        except StopIteration:
            self._listing = None
            findings.exhaust()
        except GaveUp:
            self._listing = None
