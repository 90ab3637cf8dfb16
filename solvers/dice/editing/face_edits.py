"""Edits of given faces and regions. Each gives a new document or a `PuzzleError`."""

from collections.abc import Iterable

from msgspec.structs import replace

from solvers.core.errors import PuzzleError
from solvers.dice.colours import values_in_words
from solvers.dice.editing.edits import revise
from solvers.dice.model import (
    FACE_NAMES,
    DiceDocument,
    FaceRegion,
    Given,
    spot_of,
    written_in,
    written_on,
)
from solvers.dice.structure import structure_of
from solvers.rules.edits import follow_name, new_region_name
from solvers.rules.groups import Site


def set_given(document: DiceDocument, site: Site, value: int | None) -> DiceDocument:
    """Gives or clears a face. Giving one lifts the loose dice, which would hide what is given."""
    shown = [given for given in document.puzzle.shown if given.site != site]
    if value is not None:
        shown.append(Given(spot_of(site), FACE_NAMES[site[0]], value))
        document = replace(document, arrangement=())
    return revise(document, shown=tuple(shown))


def write(document: DiceDocument, site: Site, value: int | None) -> DiceDocument:
    """Writes or rubs out the solver's own number on a face, where the numbers are not known."""
    puzzle = document.puzzle
    if site in structure_of(puzzle).givens:
        raise PuzzleError("That face is given. Change it with Faces, in Design mode.")
    if value is not None and value not in puzzle.values:
        raise PuzzleError(f"Each face has {values_in_words(puzzle)}, and so cannot be {value}.")
    others = tuple(each for each in written_in(document.arrangement) if each.site != site)
    new = () if value is None else (written_on(site, value),)
    return replace(document, arrangement=others + new)


def add_region(document: DiceDocument) -> DiceDocument:
    """Adds an empty region at the end of the list."""
    return revise(
        document, regions=(*document.puzzle.regions, FaceRegion(new_region_name(document)))
    )


def paint_region(
    document: DiceDocument, index: int, sites: Iterable[Site], present: bool
) -> DiceDocument:
    """Adds faces to the end of a region, or takes them out."""
    old, stroke = document.puzzle.regions[index], dict.fromkeys(sites)
    kept = (
        dict.fromkeys(old.sites) | stroke
        if present
        else [at for at in old.sites if at not in stroke]
    )
    faces = tuple((*spot_of(site), FACE_NAMES[site[0]]) for site in kept)
    return _spliced(document, index, replace(old, faces=faces))


def missing_faces(document: DiceDocument, index: int) -> list[Site]:
    """The faces of a region whose dice are gone."""
    there = structure_of(document.puzzle).site_set
    return [site for site in document.puzzle.regions[index].sites if site not in there]


def rename_region(document: DiceDocument, index: int, name: str) -> DiceDocument:
    old, name = document.puzzle.regions[index], name.strip()
    renamed = _spliced(document, index, replace(old, name=name))
    return follow_name(renamed, old.name, name, structure_of(document.puzzle))


def remove_region(document: DiceDocument, index: int) -> DiceDocument:
    """Removes a region. Rules that name it are kept, and their cards say what is missing."""
    return _spliced(document, index)


def _spliced(document: DiceDocument, index: int, *new: FaceRegion) -> DiceDocument:
    regions = document.puzzle.regions
    return revise(document, regions=(*regions[:index], *new, *regions[index + 1 :]))
