"""The copy of a document that may be handed to its reader."""

from solvers.core.document import AnyDocument, Document
from solvers.core.figures import FigureChoices
from solvers.families import family_of
from solvers.formats.collection import Collection


def readers_collection(collection: Collection) -> Collection:
    """The members' reader's copies. A damaged member cannot be made safe, so it is left out."""
    return Collection(collection.title, tuple(map(readers_copy, collection.documents)))


def readers_copy(document: AnyDocument) -> AnyDocument:
    """The unsolved puzzle, less whatever the document's figure has switched off.

    It lists what may go in, so a new field is private until it is added here.
    """
    choices = document.figure or FigureChoices()
    puzzle, marks = family_of(document.kind).for_reader(document.puzzle, document.marks)
    annotations = document.annotations if choices.annotations else ()
    return Document(
        kind=document.kind,
        title=document.title if choices.title else "",
        credit=document.credit if choices.title else "",
        statement="" if choices.statement is False else document.statement,
        hide_answers=True,
        show_labels=document.show_labels,
        puzzle=puzzle,
        marks=marks,
        annotations=tuple(each for each in annotations if each.belongs != "solution"),
        figure=document.figure,
    )
