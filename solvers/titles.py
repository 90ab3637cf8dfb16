"""What a document is called, and what it asks, even if its author left those blank."""

from solvers.core.document import AnyDocument
from solvers.families import family_of


def title_of(document: AnyDocument) -> str:
    return document.title.strip() or f"Untitled {document.kind}"


def statement_of(document: AnyDocument) -> str:
    return document.statement or family_of(document.kind).task(document.puzzle)
