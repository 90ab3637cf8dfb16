"""What formulas can say of dice, and the formulas for their cards."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations

from solvers.dice.cards import ROTATIONS, FacesDiffer, OppositeQuestion, Views
from solvers.dice.model import FACE_NAMES, Spot, place_name, site_of, spot_of
from solvers.dice.sides import lines_of
from solvers.rules.cards.as_formulas import (
    Spelt,
    as_formulas,
    in_place_of,
    laid_as_formulas,
    listing,
)
from solvers.rules.cards.base import Card
from solvers.rules.cards.formulas import Ask, Formula, FormulaCard
from solvers.rules.cards.goals import PiecesLaid
from solvers.rules.cards.measures import MeasureCard
from solvers.rules.expressions import Truth
from solvers.rules.formulas import gaps
from solvers.rules.formulas.arithmetic import Arithmetic
from solvers.rules.formulas.functions import FUNCTIONS, named
from solvers.rules.formulas.syntax import Mistake, region_spelt
from solvers.rules.formulas.values import (
    FormulaValue,
    Word,
    cells,
    number,
    paired,
    shown,
    singles,
    whole_constant,
)
from solvers.rules.groups import FacesName, Group, Groups, Site
from solvers.rules.scope import Scope

_ABOUT: dict[FacesName, str] = {
    "top": "from above, with north at the top",
    "bottom": "from below, with south at the top",
    "south": "the south side, as read from there",
    "north": "the north side, as read from there",
    "east": "the east side, as read from there",
    "west": "the west side, as read from there",
    "visible": "the faces that show",
    "hidden": "the faces that do not show",
    "touching": "each pair of faces that touch",
}


def _faces(maths: Arithmetic, name: FacesName) -> FormulaValue:
    found = maths.scope.groups(Groups(faces=(name,)))
    groups: list[FormulaValue] = [shown(maths, each.cells, name) for each in found]
    return groups[0] if groups and name != "touching" else groups


def _lines(maths: Arithmetic, value: FormulaValue, axis: int) -> FormulaValue:
    if isinstance(value, list) and value and all(isinstance(item, list) for item in value):
        return [_lines(maths, item, axis) for item in value]
    sites = dict(zip(cells(value), singles(value), strict=True))
    if len({site[0] for site in sites}) > 1:
        raise Mistake("Only faces that all look one way, such as a side, have rows and columns.")
    return [[sites[site] for site in line] for line in lines_of(sites, axis)]


def _die(maths: Arithmetic, *place: FormulaValue) -> FormulaValue:
    x, y, z = (whole_constant(each, "A die’s column, row or layer") - 1 for each in place)
    if site_of((x, y, z), 0) not in maths.scope.site_set:
        raise Mistake(f"The shape has no die at {place_name((x, y, z))}.")
    return shown(maths, [site_of((x, y, z), face) for face in range(6)])


def _alike(maths: Arithmetic, *dice: FormulaValue) -> FormulaValue:
    def same(one: FormulaValue, other: FormulaValue) -> Truth:
        equal = paired(maths, lambda a, b: maths.compare(number(a), "=", number(b)), one, other)
        return maths.all_of(gaps.or_true(maths, each) for each in singles(equal))

    sixes = [die for die in dice if isinstance(die, list) and list(singles(die)) == die]
    if len(sixes) < len(dice) or set(map(len, sixes)) != {6}:
        raise Mistake("Each of these must be a list of six faces, such as die(1, 1, 1).")
    # If the first die may be missing, the others must be compared with each other.
    pairs = list(combinations(sixes, 2))
    return maths.all_of(
        maths.any_of(same(one, [other[at] for at in turn]) for turn in ROTATIONS)
        for one, other in (pairs if maths.scope.may_be_empty else pairs[: len(sixes) - 1])
    )


WORDS = FUNCTIONS | named(
    *(Word(name, about, partial(_faces, name=name), (0,)) for name, about in _ABOUT.items()),
    Word("rows(G)", "the rows of a side, from the top", partial(_lines, axis=0)),
    Word("columns(G)", "the columns of a side, from the left", partial(_lines, axis=1)),
    Word("die(column, row, layer)", "its top, bottom, south, north, east, west", _die, (3,)),
    Word("alike(a, b, …)", "whether turns make these dice the same", _alike, (2,), takes_more=True),
)


def face_spelt(site: Site, scope: Scope) -> str:
    name = FACE_NAMES[site[0]]
    side = scope.union(Groups(faces=(name,)))
    if site in side and name not in scope.region_names and not scope.may_be_empty:
        return f"{name}[{side.index(site) + 1}]"
    return f"{die_spelt(spot_of(site))}[{site[0] + 1}]"


def die_spelt(spot: Spot) -> str:
    return "die({}, {}, {})".format(*(each + 1 for each in spot))


def formulas_for(card: Card, scope: Scope) -> list[FormulaCard]:
    """Formulas that allow the same layouts as the card, which must have no fault."""
    if isinstance(card, MeasureCard):
        return in_place_of(card, as_formulas(card, list(_spelt(card.groups, scope)), scope), scope)
    if isinstance(card, PiecesLaid):
        return laid_as_formulas(card, scope)
    dice = [die_spelt(spot) for spot in dict.fromkeys(map(spot_of, scope.sites))]
    formulas: list[FormulaCard]
    if isinstance(card, OppositeQuestion):
        having, across = f"{dice[0]} = {card.opposite}", f"flatten(reverse(chunks({dice[0]}, 2)))"
        formulas = [Formula(f"count({having}) = 1"), Ask(f"sum(({having}) * {across})")]
    elif isinstance(card, Views):
        formulas = [Formula(f"alike({', '.join(dice)})")]
    else:
        assert isinstance(card, FacesDiffer)
        formulas = [Formula(f"different([{', '.join(dice)}])")]
    return in_place_of(card, formulas, scope)


def _spelt(groups: Groups, scope: Scope) -> Iterator[Spelt]:
    def one_by_one(found: tuple[Group, ...]) -> Iterator[Spelt]:
        for group in found:
            yield Spelt(listing(face_spelt(site, scope) for site in group.cells), (group,), 1)

    for name in dict.fromkeys(groups.faces):
        kinds: list[tuple[str, Groups]] = [
            (f"{noun}({name})", Groups(faces=(name,), rows=noun == "rows", columns=noun != "rows"))
            for noun in ("rows", "columns")
            if getattr(groups, noun) and name in FACE_NAMES
        ]
        for text, kind in kinds or [(name, Groups(faces=(name,)))]:
            if name in scope.region_names:  # A region with this name hides the word.
                yield from one_by_one(scope.groups(kind))
            elif found := scope.groups(kind):
                yield Spelt(text, found, 1 + (bool(kinds) or name == "touching"))
    for region in dict.fromkeys(groups.regions):
        yield Spelt(region_spelt(region), scope.groups(Groups(regions=(region,))), 1)
