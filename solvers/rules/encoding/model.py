"""A CP-SAT model that can be stopped while it is built, and whose statements can be nested."""

from collections.abc import Sequence
from typing import TypeAlias

from ortools.sat.python import cp_model
from ortools.sat.python.cp_model import Domain, IntVar, LinearExpr
from ortools.sat.python.cp_model_helper import Literal

from solvers.core.control import Control

Amount: TypeAlias = LinearExpr | int

total_of = LinearExpr.sum


class Model(cp_model.CpModel):
    """A method that returns a literal makes it true exactly when its statement is.

    So no variable is left free, which would make CP-SAT list one solution many times.
    """

    def __init__(self, control: Control) -> None:
        super().__init__()
        self.control = control
        self.narrow = True  # until a variable has more than four digits
        self.true = self.flag()
        self.add_bool_or([self.true])

    def flag(self) -> IntVar:
        self.control.check()
        return self.new_bool_var("")

    def integer(self, low: int, high: int, equal_to: Amount | None = None) -> IntVar:
        self.control.check()
        self.narrow &= max(-low, high) < 10_000
        variable = self.new_int_var(low, high, "")
        if equal_to is not None:
            self.add(variable == equal_to)
        return variable

    def require(self, literal: Literal) -> None:
        self.add_bool_or([literal])

    def exactly(self, count: int, literals: Sequence[Literal]) -> None:
        self.control.check()
        if count == 1:
            self.add_exactly_one(literals)
        else:
            self.add(total_of(literals) == count)

    def within(self, expression: Amount, domain: Domain) -> Literal:
        inside = self.flag()
        add = self.add_linear_expression_in_domain
        add(expression, domain).only_enforce_if(inside)
        add(expression, domain.complement()).only_enforce_if(~inside)
        return inside

    def at_most(self, count: int, literals: Sequence[Literal]) -> Literal:
        if count >= len(literals):
            return self.true
        return self.within(total_of(literals), Domain.lower_or_equal(count))

    def all_of(self, literals: Sequence[Literal]) -> Literal:
        if len(literals) == 1:
            return literals[0]
        every = self.flag()
        self.add_bool_and(literals).only_enforce_if(every)
        self.add_bool_or([every, *(~literal for literal in literals)])
        return every

    def any_of(self, literals: Sequence[Literal]) -> Literal:
        return ~self.all_of([~literal for literal in literals])

    def one_of(self, literals: Sequence[Literal]) -> Literal:
        """A literal for whether one of these is true. It also forbids two of them to be."""
        if len(literals) == 1:
            return literals[0]
        some = self.flag()
        self.add_exactly_one([*literals, ~some])
        return some
