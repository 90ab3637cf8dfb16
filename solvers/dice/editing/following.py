"""Formulas and annotations go with the dice that they speak of."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress

from msgspec.structs import replace

from solvers.core.annotations import Annotation, Annotations, Place, Point
from solvers.dice.formulas import die_spelt
from solvers.dice.model import FACE_NAMES, DiceDocument, Spot, site_of, spot_of
from solvers.dice.structure import structure_of
from solvers.rules.cards.formulas import FormulaCard
from solvers.rules.formulas.lowering import Lowering
from solvers.rules.formulas.rewriting import changed_text
from solvers.rules.formulas.syntax import Mistake, Term, parse
from solvers.rules.formulas.values import cells
from solvers.rules.groups import FacesName, Groups
from solvers.rules.scope import Scope

_LISTS_OF_FACES: tuple[FacesName, ...] = (*FACE_NAMES, "visible", "hidden")


def followed(
    before: DiceDocument, after: DiceDocument, moved: Mapping[Spot, Spot], gone: Spot | None = None
) -> DiceDocument:
    """`after`, with its formulas and annotations following the places that have `moved`.

    A place that has `gone` is moved to where no die is, so a formula about it says it is not ready.
    """
    annotations = carried(before.annotations, lambda at: None if at == gone else moved.get(at, at))
    after = replace(after, annotations=annotations)
    if not any(isinstance(rule, FormulaCard) for rule in before.puzzle.rules):
        return after
    old, new = structure_of(before.puzzle), structure_of(after.puzzle)
    rules = tuple(
        replace(rule, text=_rewritten(rule.text, old, new, moved))
        if isinstance(rule, FormulaCard)
        else rule
        for rule in before.puzzle.rules
    )
    if rules == after.puzzle.rules:
        return after
    return replace(after, puzzle=replace(after.puzzle, rules=rules))


def carried(annotations: Annotations, to: Callable[[Spot], Spot | None]) -> Annotations:
    """Moves annotations with their dice. A lost die's go too, but a ring or tint keeps the rest."""

    def moved(place: Place) -> Place | None:
        if isinstance(place, Point):
            return place
        spot = to(place[:3])
        return None if spot is None else (*spot, place[3])

    def kept(annotation: Annotation) -> Iterator[Annotation]:
        places = tuple(at for place in annotation.at if (at := moved(place)) is not None)
        if places and (len(places) == len(annotation.at) or annotation.kind in ("ring", "tint")):
            yield replace(annotation, at=places)

    return tuple(new for each in annotations for new in kept(each))


def _rewritten(text: str, old: Scope, new: Scope, moved: Mapping[Spot, Spot]) -> str:
    """The formula for the moved dice, term by term, so that one with a mistake follows too."""

    def changes(term: Term) -> Iterator[tuple[int, int, str]]:
        with suppress(Mistake):
            if term.kind == "call" and term.word.lower() == "die":
                spot = spot_of(cells(Lowering(old).value(term))[0])
                if moved.get(spot, spot) != spot:
                    yield term.start, term.end, die_spelt(moved[spot])
                return
            if term.kind == "index" and (number := renumbered(term)):
                yield term.parts[1].start, term.parts[1].end, str(number)
        for part in term.parts:
            yield from changes(part)

    def renumbered(term: Term) -> int | None:
        """The new index that keeps a term like `south[2]` on its face, if the list still has it."""
        faces, index = term.parts
        name = next((each for each in _LISTS_OF_FACES if each == faces.word.lower()), None)
        if not name or (faces.kind, index.kind) != ("name", "number"):
            return None
        if faces.word in old.region_names:
            return None
        (site,) = cells(Lowering(old).value(term))
        there = site_of(moved.get(spot_of(site), spot_of(site)), site[0])
        listed = new.union(Groups(faces=(name,)))
        return listed.index(there) + 1 if there in listed else None

    try:
        return changed_text(text, changes(parse(text)))
    except Mistake:
        return text
