"""The rules that a picture lists. Clues that its tags show need only be explained."""

from solvers.core.checks import Check
from solvers.core.words import listed
from solvers.dominoes.board import board_of
from solvers.rules.cards.base import Card
from solvers.rules.cards.comparisons import RELATIONS, Comparison
from solvers.rules.cards.conditions import Condition
from solvers.rules.groups import Groups
from workbench.dominoes.painting.scene import DominoFrame, DominoScene

_TOTALS = {
    "equal": "a number is the total of its pips",
    "less": "<5 is a total below 5",
    "greater": ">5 is a total above 5",
}


def rule_list(frame: DominoFrame) -> list[str]:
    meant = _meanings(frame)
    sentences = [check.sentence for check, meaning in meant if not meaning]
    meanings = dict.fromkeys(meaning for _, meaning in meant if meaning)
    return [*sentences, f"On a region, {listed(meanings)}"] if meanings else sentences


def names_regions(frame: DominoFrame) -> bool:
    return any(check.rule is not None and not meaning for check, meaning in _meanings(frame))


def _meanings(frame: DominoFrame) -> list[tuple[Check, str]]:
    scene, cards = DominoScene(frame), board_of(frame.document.puzzle).rules.cards
    tagged = {each.tag.region.name for each in scene.tags if each.tag.region and each.words}
    tagged &= scene.regions.keys() - scene.plan.crowded
    return [
        (check, "" if check.rule is None else _meaning(cards[check.rule], tagged))
        for check in frame.checks
        if check.worth_saying
    ]


def _meaning(card: Card, tagged: set[str]) -> str:
    """What a card's tags mean; empty for a card that says more than its regions' tags do."""
    if not isinstance(card, Condition | Comparison) or card.own_words:
        return ""
    regions = card.groups.regions
    if not regions or card.groups != Groups(regions=regions) or not tagged.issuperset(regions):
        return ""
    if isinstance(card, Condition):
        return _TOTALS.get(card.test, "") if card.measure == "sum" and card.exactly is None else ""
    relation = RELATIONS[card.relation]
    plain = card.gauge.single and not relation.is_order
    return f"{relation.badge} means that its pips {relation.words}" if plain else ""
