"""What every kind of card provides."""

from typing import ClassVar, Self

from solvers.core.values import Value
from solvers.rules.expressions import Truth
from solvers.rules.groups import Groups, Site
from solvers.rules.scope import Scope


class Card(Value, frozen=True, kw_only=True, tag_field="rule"):
    """A saved rule. `sentence` and `fault` work on any card; the rest only on a faultless one."""

    title: ClassVar[str]  # in the menu of new rules
    role: ClassVar[str] = ""  # a puzzle has at most one card in each role
    about: ClassVar[str] = ""  # what tells it from the other kinds of card in its role

    on: bool = True
    wording: str = ""  # the author's own, in place of the sentence

    @property
    def own_words(self) -> str:
        """The wording on one line; empty if there is none."""
        return " ".join(self.wording.split())

    @classmethod
    def starter(cls) -> Self:
        """The card as it first appears."""
        raise NotImplementedError

    def sentence(self, scope: Scope) -> str:
        raise NotImplementedError

    def fault(self, scope: Scope) -> str | None:
        return None

    def weight(self, scope: Scope) -> int:
        return 0

    def sites(self, scope: Scope) -> tuple[Site, ...]:
        return scope.sites

    def lower(self, scope: Scope) -> Truth:
        """The truth that this card requires of a solution."""
        raise NotImplementedError


class GroupCard(Card, frozen=True):
    groups: Groups

    def fault(self, scope: Scope) -> str | None:
        return scope.groups_fault(self.groups)

    def weight(self, scope: Scope) -> int:
        return scope.weight(self.groups)

    def sites(self, scope: Scope) -> tuple[Site, ...]:
        return scope.union(self.groups)
