"""What a term comes to: a number, a truth or a list; and how lists are worked through."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from solvers.rules.expressions import Shown, Truth, sites_in
from solvers.rules.formulas.arithmetic import Arithmetic, Rational
from solvers.rules.formulas.builder import FALSE, ONE, TRUE, ZERO
from solvers.rules.formulas.syntax import Mistake
from solvers.rules.groups import FacesName, Site

Single: TypeAlias = Rational | Truth


class Maybe(NamedTuple):
    """An item that is empty unless it is `there`. What its value is then does not matter."""

    value: Single
    there: Truth
    site: Site | None = None  # if it is simply an item of a group
    is_nought: bool = False  # whether its value is 0 when it is empty


Item: TypeAlias = Single | Maybe
FormulaValue: TypeAlias = Item | list["FormulaValue"]


@dataclass(frozen=True)
class Word:
    """A name of the language. `make` takes the `Arithmetic`, and then the arguments."""

    usage: str  # `slice(L, a, b)`, or `board`
    help: str
    make: Callable[..., FormulaValue]
    arguments: tuple[int, ...] = (1,)  # how many it can take; 0 is the bare name
    gathers: bool = False  # whether several single values may stand for a list of them
    takes_more: bool = False  # whether it takes any number of arguments beyond those


def singles(value: FormulaValue) -> Iterator[Item]:
    if isinstance(value, list):
        for item in value:
            yield from singles(item)
    else:
        yield value


def paired(
    maths: Arithmetic, work: Callable[..., FormulaValue], *values: FormulaValue
) -> FormulaValue:
    """Applies `work` to lists item by item. A single value is paired with every item.

    An empty item gives an empty item.
    """
    lengths = list(dict.fromkeys(len(each) for each in values if isinstance(each, list)))
    maths.spend(1)
    if not lengths:
        return _of_items(maths, work, values)
    if len(lengths) > 1:
        raise Mistake(f"A list of {lengths[0]} cannot be paired with a list of {lengths[1]}.")
    columns = (each if isinstance(each, list) else [each] * lengths[0] for each in values)
    return [paired(maths, work, *items) for items in zip(*columns, strict=True)]


def _of_items(maths: Arithmetic, work: Callable[..., Any], items: Sequence[Any]) -> FormulaValue:
    needs = [each.there for each in items if isinstance(each, Maybe)]
    value = work(*(each.value if isinstance(each, Maybe) else each for each in items))
    return maybe(value, maths.all_of(needs)) if needs else value


def maybe(value: Single, there: Truth) -> Item:
    return value if there == TRUE else Maybe(value, there)


def split(item: Item) -> tuple[Single, Truth]:
    """An item's value, and the truth that it is not empty."""
    return (item.value, item.there) if isinstance(item, Maybe) else (item, TRUE)


def innermost(
    maths: Arithmetic, work: Callable[[list[Item]], FormulaValue], value: FormulaValue
) -> FormulaValue:
    items = value if isinstance(value, list) else [value]
    maths.spend(len(items))
    flat = [item for item in items if not isinstance(item, list)]
    if len(flat) == len(items):
        return work(flat)
    if flat:
        raise Mistake("This list mixes lists with single values: use flatten.")
    return [innermost(maths, work, item) for item in items]


def number(value: Single) -> Rational:
    if isinstance(value, Rational):
        return value
    return Rational(ONE if value == TRUE else ZERO if value == FALSE else value)


def truth(value: Single) -> Truth:
    if isinstance(value, Rational):
        raise Mistake("This needs something true or false, such as A = 6, and has a number.")
    return value


def whole_constant(value: FormulaValue, what: str, least: int | None = None) -> int:
    fixed = None if isinstance(value, list | Maybe) else number(value).fixed
    if fixed is None or fixed.denominator != 1:
        raise Mistake(f"{what} must be one whole number that does not depend on the board.")
    if least is not None and fixed < least:
        raise Mistake(f"{what} must be at least {least}.")
    return int(fixed)


def shown(maths: Arithmetic, sites: Iterable[Site], faces: FacesName | None = None) -> list[Any]:
    """The items of a group, whose `faces` these are."""
    if not maths.scope.may_be_empty:
        return [Rational(maths.made(Shown(site))) for site in sites]
    return [_shown_if_there(maths, site, faces) for site in sites]


def _shown_if_there(maths: Arithmetic, site: Site, faces: FacesName | None) -> Item:
    sources = maths.scope.sources(site, faces)
    if sources == [(Shown(site), maths.scope.filled(site))]:
        value, there = Rational(maths.made(Shown(site))), sources[0][1]
        return value if there == TRUE else Maybe(value, there, site, is_nought=True)
    # The largest of them has tighter bounds than their total, and is the same.
    each = [maths.product(maths.made(value), maths.flag(when)) for value, when in sources]
    there = maths.any_of(when for _, when in sources)
    return Maybe(Rational(maths.extreme(each, largest=True)), there, site, is_nought=True)


def site_of(value: Item) -> Site | None:
    """The site, if the value is simply what one site shows; otherwise None."""
    if isinstance(value, Maybe):
        return value.site
    if (
        isinstance(value, Rational)
        and isinstance(value.plus, Shown)
        and value == Rational(value.plus)
    ):
        return value.plus.site
    return None


def cells(value: FormulaValue) -> list[Site]:
    sites = list(map(site_of, singles(value)))
    if any(site is None or site[0] < 0 for site in sites):
        raise Mistake("This needs cells of the board, such as a region or a row.")
    return list(filter(None, sites))


def sites_behind(value: FormulaValue) -> tuple[Site, ...]:
    """All the sites that the value depends on."""
    return sites_in(
        part
        for item in singles(value)
        for each in split(item)
        for part in ((*each[:3], *each.defined) if isinstance(each, Rational) else (each,))
    )
