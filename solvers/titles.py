"""What a document is called, and what it asks, even if its author left those blank."""

from collections import Counter
from collections.abc import Sequence

from solvers.core.cases import Case
from solvers.core.document import AnyDocument
from solvers.families import family_of


def title_of(document: AnyDocument) -> str:
    return document.title.strip() or family_of(document.kind).name(document.puzzle)


def titles_of(cases: Sequence[Case]) -> list[str]:
    """The titles of one file's puzzles. Those that would share a title get their case numbers."""
    titles = [title_of(case.document) for case in cases]
    uses = Counter(titles)
    return [f"{t}, case {i:,}" if uses[t] > 1 else t for i, t in enumerate(titles, 1)]


def statement_of(document: AnyDocument) -> str:
    return document.statement or family_of(document.kind).task(document.puzzle)
