"""What a family gives the list of rule cards."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from solvers.core.document import AnyDocument
from solvers.rules.cards.base import Card
from solvers.rules.cards.formulas import Formula
from solvers.rules.groups import Rectangle
from solvers.rules.scope import Scope
from workbench.editing.rule_cards.fields import FieldMaker, RegionPicking


@dataclass(frozen=True)
class RuleKit:
    """A family's part in the rule list. Its functions speak of the desk's present puzzle."""

    kinds: Sequence[type[Card]]  # in the order of “Add a rule”
    fields: Mapping[str, FieldMaker]  # the family's own inputs, by the name of the card's field
    scope: Callable[[], Scope]
    pin_name: Callable[[int], str]
    region_in_hand: Callable[[], str | None]  # what a new card is most likely about
    point: Callable[[Callable[[str], None] | None], None]  # sends names clicked on the board there
    formulas_for: Callable[[Card, Scope], Sequence[Card]]
    pick_rectangle: Callable[[Callable[[Rectangle], None]], None] = lambda chosen: None
    pick_regions: RegionPicking = lambda names, chosen: None
    cancel_picking: Callable[[], object] = lambda: None
    starter: Callable[[type[Card]], Card] = lambda kind: kind.starter()
    formulas: Mapping[str, str] = field(default_factory=lambda: Formula.starters)  # by their names
    presets: Mapping[str, Card] = field(default_factory=dict)  # whole cards, by their names
    # Makes the puzzle ready for a new card, which the function then adds; or says why it cannot.
    admit: Callable[[Card, Callable[[AnyDocument], None]], None] | None = None
    # The places of the rules that tags on the board state, and what each kind of tag means.
    clues: Callable[[], tuple[set[int], list[str]]] = lambda: (set(), [])

    def kinds_like(self, kind: type[Card]) -> list[type[Card]]:
        """The kinds of card that share one entry of “Add a rule”: those in the same role."""
        return [each for each in self.kinds if each.role == kind.role] if kind.role else [kind]
