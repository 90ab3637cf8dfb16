"""The formulas that say what a card says."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from solvers.core.errors import PuzzleError
from solvers.rules.cards.base import Card
from solvers.rules.cards.comparisons import Comparison
from solvers.rules.cards.conditions import Condition
from solvers.rules.cards.formulas import Ask, Best, Formula, FormulaCard
from solvers.rules.cards.goals import Objective, PiecesLaid
from solvers.rules.cards.measures import MeasureCard
from solvers.rules.formulas.board_words import cell_spelt
from solvers.rules.formulas.syntax import region_spelt
from solvers.rules.groups import Group, Groups
from solvers.rules.numbers import TESTS, Target, TestName
from solvers.rules.scope import Scope

_DEPTHS = {"rows": 2, "columns": 2, "diagonals": 2, "board": 1, "sides": 3, "parts": 2, "unused": 1}
_SIGNS = {"equal": "=", "not_equal": "≠", "less": "<", "greater": ">"}


class Spelt(NamedTuple):
    text: str
    groups: tuple[Group, ...]
    depth: int  # 1 for one group, 2 for a list of them, 3 for the sides


def spelt(groups: Groups, scope: Scope) -> Iterator[Spelt]:
    """Each kind of group that is chosen, in the order that the card takes them."""
    none = Groups(within=groups.within)
    kinds = [(name, replace(none, **{name: True}), depth) for name, depth in _DEPTHS.items()]
    kinds = [each for each in kinds if getattr(groups, each[0])]
    drawn = [
        (region_spelt(n), replace(none, regions=(n,)), 1) for n in dict.fromkeys(groups.regions)
    ]
    for name in ("blocks", "windows"):
        if size := getattr(groups, name):
            kinds.append((f"{name}({size[0]}, {size[1]})", replace(none, **{name: size}), 2))
    order = scope.groups(groups)
    for text, kind, depth in sorted(kinds + drawn, key=lambda k: _place(scope.groups(k[1]), order)):
        found = scope.groups(kind)
        hidden = kind.regions == () and text in scope.region_names
        if hidden or found != scope.groups(replace(kind, within=None)):
            yield from (Spelt(listing(map(cell_spelt, each.cells)), (each,), 1) for each in found)
        else:
            yield Spelt(text, found, depth)


def _place(found: tuple[Group, ...], order: tuple[Group, ...]) -> int:
    return order.index(found[0]) if found else 0


def listing(items: Iterable[object]) -> str:
    return f"[{', '.join(map(str, items))}]"


def in_place_of(card: Card, formulas: list[FormulaCard], scope: Scope) -> list[FormulaCard]:
    if fault := next(filter(None, (each.fault(scope) for each in formulas)), None):
        raise PuzzleError(f"This rule cannot be written as a formula. {fault}")
    formulas[-1] = replace(formulas[-1], wording=card.wording)
    return [replace(each, on=card.on) for each in formulas]


def as_formulas(card: MeasureCard, kinds: list[Spelt], scope: Scope) -> list[FormulaCard]:
    if isinstance(card, Condition):
        return [Formula(_condition(card, kinds))]
    if isinstance(card, Comparison):
        return [Formula(_comparison(card, kinds))]
    if not isinstance(card, Objective):
        return [Ask(_values(card.with_leading_zeros(), kinds))]
    values = _values(card, kinds)
    if len(card.values(scope)) == 1:
        return [Best(values, goal=card.goal)]
    return [Formula(f"equal({values})"), Best(f"min({values})", goal=card.goal)]


def _measured(card: MeasureCard, text: str) -> str:
    if card.measure == "filled":
        return f"count(filled({text}))"
    return text if card.gauge.single else f"{card.measure}({text})"


def _flat(texts: list[str], depths: list[int]) -> str:
    """A formula for one list of all the items in `texts`. A depth of 0 is a single value."""
    if len(texts) == 1:
        return texts[0] if depths[0] <= 1 else f"flatten({texts[0]})"
    return f"flatten({listing(texts)})" if any(depths) else listing(texts)


def _values(card: MeasureCard, kinds: list[Spelt]) -> str:
    depths = [each.depth - (not card.gauge.single) for each in kinds]
    return _flat([_measured(card, each.text) for each in kinds], depths)


def _condition(card: Condition, kinds: list[Spelt]) -> str:
    if card.targets is not None:
        kinds = [each for kind in kinds for each in _one_by_one(kind)]
    if card.targets is None and not (card.gauge.single and card.exactly is not None):
        truths = _test(_values(card, kinds), card.test, card.target)
    else:
        targets = card.targets if card.targets and TESTS[card.test].arity != 0 else None
        tests = [
            _test(_measured(card, kind.text), card.test, targets[place] if targets else card.target)
            for place, kind in enumerate(kinds)
        ]
        tests = [f"all({each})" if card.gauge.single else each for each in tests]
        if card.exactly is None:
            return " and ".join(tests)
        truths = _flat(tests, [each.depth - 1 for each in kinds])
    return truths if card.exactly is None else f"count({truths}) = {card.exactly}"


def _one_by_one(kind: Spelt) -> Iterator[Spelt]:
    for place, group in enumerate(kind.groups):
        index = {1: "", 2: f"[{place + 1}]", 3: f"[{place // 4 + 1}][{place % 4 + 1}]"}[kind.depth]
        yield Spelt(kind.text + index, (group,), 1)


def _test(value: str, test: TestName, target: Target) -> str:
    match test:
        case "between":
            return f"{target[0]} ≤ {value} ≤ {target[1]}"
        case "one_of":
            return f"{value} in {listing(target)}"
        case "multiple":
            return f"{value} % {target[0]} = 0"
    return f"{value} {_SIGNS[test]} {target[0]}" if test in _SIGNS else f"{test}({value})"


def _comparison(card: Comparison, kinds: list[Spelt]) -> str:
    if card.among is not None and card.exceptions and card.gauge.single:
        kinds = [each for kind in kinds for each in _one_by_one(kind)]
    if card.gauge.single:
        series = [(each.text, len(each.groups[0].cells), each.depth) for each in kinds]
    else:
        series = list(_across(card, kinds))
    truths = [_order(card, text, size) for text, size, _ in series]
    return " and ".join(
        f"all(flatten({truth}))" if depth > 1 and len(series) > 1 else truth
        for truth, (_, _, depth) in zip(truths, series, strict=True)
    )


def _across(card: Comparison, kinds: list[Spelt]) -> Iterator[tuple[str, int, int]]:
    """Each series of measures: its text, its length, and its depth."""
    if len(kinds) == 1 and kinds[0].depth == 3 and card.among is None:
        yield _measured(card, kinds[0].text), 4, 2
        return
    kinds = [one for each in kinds for one in (_one_by_one(each) if each.depth == 3 else [each])]
    for part in dict.fromkeys(each.groups[0].part for each in kinds):
        alike = [each for each in kinds if each.groups[0].part == part]
        yield _values(card, alike), sum(len(each.groups) for each in alike), 1


def _order(card: Comparison, values: str, size: int) -> str:
    if card.exceptions is None:
        return f"{card.relation}({values})"
    wanted = f"sorted({values})"
    wanted = f"reverse({wanted})" if card.relation == "decreasing" else wanted
    text = f"count({values} ≠ {wanted}) = {card.exceptions}"
    if card.gauge.digits:  # A number that is undefined fails the card.
        text += f" and all({values} ≥ 0)"
    if card.exceptions and card.among is not None and card.among < size:
        sign, place = ("≤", card.among) if card.end == "smallest" else ("≥", -card.among)
        text += f" and all({values} = {wanted} or {values} {sign} sorted({values})[{place}])"
    return text


def laid_as_formulas(card: PiecesLaid, scope: Scope) -> list[FormulaCard]:
    return in_place_of(card, [Best("laid", goal=card.goal)], scope)


def measure_as_formulas(card: Card, scope: Scope) -> list[FormulaCard]:
    """The formulas that replace a card that every flat board has."""
    if isinstance(card, PiecesLaid):
        return laid_as_formulas(card, scope)
    assert isinstance(card, MeasureCard)
    return in_place_of(card, as_formulas(card, list(spelt(card.groups, scope)), scope), scope)
