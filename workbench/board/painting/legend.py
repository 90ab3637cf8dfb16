"""The rules that a picture lists. Clues that its tags show need only be explained."""

from collections.abc import Iterator

from solvers.board.geometry import bounds
from solvers.board.model import Region
from solvers.core.checks import Check
from solvers.core.words import capital, listed
from solvers.rules.cards.base import Card
from solvers.rules.cards.comparisons import RELATIONS, Comparison
from solvers.rules.cards.conditions import Condition
from solvers.rules.groups import Groups, cell_name
from solvers.rules.in_force import mentions, regions_in
from workbench.board.painting import holes
from workbench.board.painting.scene import BoardScene
from workbench.family.view import about_pins

_TESTS = {
    ("sum", "equal"): "A plain number in a region is the total of its {}s",
    ("sum", "less"): "A clue like <5 means a total below 5",
    ("sum", "greater"): "A clue like >5 means a total above 5",
    ("product", "equal"): "A clue like ×12 is the product of a region's {}s",
}


class Legend:
    def __init__(self, scene: BoardScene) -> None:
        self._scene, self._cards = scene, scene.plan.rules.cards
        tagged = {each.tag.region.name for each in scene.tags if each.tag.region and each.words}
        self._tagged = tagged & (scene.regions.keys() - scene.plan.crowded)
        self._meant = [
            (check, "" if check.rule is None else self._meaning(self._cards[check.rule]))
            for check in scene.frame.checks
            if check.worth_saying
        ]

    @property
    def rules(self) -> list[str]:
        """The rules that no tag shows, and where the regions are that they name but none sees."""
        rules = [check.sentence for check, meaning in self._meant if not (meaning or check.asks)]
        regions = self._scene.plan.board.regions
        unseen = (name for name in self._named() if name not in self._scene.regions)
        return [*rules, *(_where(regions[name]) for name in dict.fromkeys(unseen))]

    @property
    def clues(self) -> list[str]:
        """What each kind of clue on the board means."""
        return [meaning for _, meaning in self._meant if meaning]

    @property
    def tagged_rules(self) -> set[int]:
        return {check.rule for check, meaning in self._meant if meaning and check.rule is not None}

    @property
    def meanings(self) -> tuple[str, ...]:
        """What the clues mean, and the other marks."""
        scene, found = self._scene, self.clues
        tagged = [each.tag.region.name for each in scene.tags if each.tag.region]
        if len(set(tagged)) < len(tagged):
            found.append("Patches with the same name are one region")
        if scene.frame.show.figure and holes.hatched(scene.plan.board, scene.frame):
            found.append("Hatched squares are holes, and stay empty")
        if scene.frame.document.puzzle.pins:
            found.append(about_pins(scene.frame))
        return tuple(dict.fromkeys(found))

    @property
    def names_regions(self) -> bool:
        return any(name in self._scene.regions for name in self._named())

    def _named(self) -> Iterator[str]:
        """The regions that the listed rules and the question call by name."""
        for check in (check for check, meaning in self._meant if not meaning):
            yield from self._named_by(check)

    def _named_by(self, check: Check) -> list[str]:
        if check.rule is None:
            return []
        card, regions = self._cards[check.rule], self._scene.plan.board.regions
        used = sorted(name for name in regions_in(card) & regions.keys() if regions[name].cells)
        return [name for name in used if not card.own_words or mentions(card.own_words, name)]

    def _meaning(self, card: Card) -> str:
        """What a card's tags mean; empty for a card that says more than its regions' tags do."""
        if not isinstance(card, Condition | Comparison) or card.own_words:
            return ""
        regions, unit = card.groups.regions, self._scene.plan.board.unit
        if not (regions and card.groups == Groups(regions=regions) and self._tagged >= {*regions}):
            return ""
        if isinstance(card, Condition):
            words = _TESTS.get((card.measure, card.test), "") if card.exactly is None else ""
            return words.format(unit)
        relation = RELATIONS[card.relation]
        plain = card.gauge.single and not relation.is_order
        return f"In a region with {relation.badge} the {unit}s {relation.words}" if plain else ""


def _where(region: Region) -> str:
    box, cells = bounds(region.cells), region.cells
    rows, columns = box.bottom - box.top + 1, box.right - box.left + 1
    if region.shape != "area":
        return f"{capital(region.shape)} {region.name} runs through {listed(map(_cell, cells))}"
    if rows * columns > len(cells):
        return f"Region {region.name} is {listed(map(_cell, sorted(cells)))}"
    spans = _span("row", box.top, box.bottom), _span("column", box.left, box.right)
    return f"Region {region.name} is {', '.join(spans)}"


def _span(noun: str, first: int, last: int) -> str:
    return f"{noun} {first + 1}" if first == last else f"{noun}s {first + 1} to {last + 1}"


def _cell(cell: tuple[int, int]) -> str:
    return f"({cell_name(cell)})"
