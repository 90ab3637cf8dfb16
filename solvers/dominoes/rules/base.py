"""What every kind of rule provides."""

from solvers.document import Value
from solvers.dominoes.groups import Groups


class BaseRule(Value, frozen=True, kw_only=True, tag_field="rule"):
    on: bool = True


class GroupRule(BaseRule, frozen=True):
    groups: Groups
