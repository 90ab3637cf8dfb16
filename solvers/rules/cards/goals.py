"""What is asked of the solutions: an objective to meet, or a question to answer."""

import re
from fractions import Fraction
from typing import ClassVar, Literal, NamedTuple, Self, TypeAlias

from solvers.core.words import capital, counted
from solvers.rules.cards import with_gaps
from solvers.rules.cards.base import Card
from solvers.rules.cards.measures import MeasureCard
from solvers.rules.evaluation import Evaluation
from solvers.rules.expressions import AllOf, Expression, Related, Truth, equals
from solvers.rules.formulas import gaps
from solvers.rules.formulas.arithmetic import Arithmetic, Rational
from solvers.rules.formulas.functions import in_relation
from solvers.rules.formulas.values import Item
from solvers.rules.groups import Groups
from solvers.rules.scope import Scope

Answer: TypeAlias = int | str  # a string for a fraction, several values, or pieces

LONGEST_HEADLINE = 24  # letters


class Reply(NamedTuple):
    """An answer as a statement, which begins with its headline."""

    headline: str
    rest: str
    listing: str = ""  # the answer itself, where it is too long to be the headline


class Goal(Card, frozen=True):
    """An objective. Only a search can tell whether a board's value is the best."""

    role: ClassVar[str] = "objective"
    title: ClassVar[str] = "Objective: as small or as large as possible"

    @property
    def largest(self) -> bool:
        raise NotImplementedError

    def quantity(self, scope: Scope) -> str:
        """What an answer is the largest or smallest of."""
        return "value"

    def score(self, scope: Scope) -> Expression:
        """The expression to make small or large. It rises and falls with the objective's value."""
        raise NotImplementedError

    def answer(self, scope: Scope, board: Evaluation) -> Answer | None:
        """The objective's value on this board; None until the board settles it."""
        return board.span(self.score(scope)).value


class Objective(MeasureCard, Goal, frozen=True, tag="objective"):
    """The card that makes a measure as small or large as possible, and equal in all its groups."""

    about: ClassVar[str] = "a measure, such as a sum"

    goal: Literal["smallest", "largest"]

    @classmethod
    def starter(cls) -> Self:
        return cls(Groups(board=True), "sum", "smallest")

    @property
    def largest(self) -> bool:
        return self.goal == "largest"

    def sentence(self, scope: Scope) -> str:
        groups, subject = self.groups, scope.phrase(self.groups)
        extreme = f"as {'small' if self.goal == 'smallest' else 'large'} as possible"
        lines = groups.rows or groups.columns or groups.diagonals
        lines = (
            lines
            or groups.sides
            or groups.parts
            or bool(groups.blocks or groups.windows)
            or "touching" in groups.faces
        )
        whole = groups.board + groups.unused + len(groups.regions) + len(groups.faces)
        if lines or self.gauge.single or whole > 1:
            return f"{capital(self.term(scope, subject, many=True))} are equal, and {extreme}"
        return f"{capital(self.term(scope, subject))} is {extreme}"

    def lower(self, scope: Scope) -> Truth:
        if not scope.may_be_empty:
            return Related(self.values(scope), "equal")
        maths, items = Arithmetic(scope), self.items(scope, scope.groups(self.groups))
        return maths.all_of([in_relation(maths, items, "equal"), *self._shared(scope).defined])

    def score(self, scope: Scope) -> Expression:
        if scope.may_be_empty:
            return self._shared(scope).plus
        return self.gauge.values(scope.groups(self.groups)[0])[0]

    def _shared(self, scope: Scope) -> Rational:
        items = self.items(scope, scope.groups(self.groups))
        return gaps.extreme(Arithmetic(scope), items, largest=True)


class PiecesLaid(Goal, frozen=True, kw_only=True, tag="pieces_laid"):
    title: ClassVar[str] = "As many pieces as possible, or as few"
    about: ClassVar[str] = "the number of pieces"

    goal: Literal["smallest", "largest"]

    @classmethod
    def starter(cls) -> Self:
        return cls(goal="largest")

    @property
    def largest(self) -> bool:
        return self.goal == "largest"

    def sentence(self, scope: Scope) -> str:
        return f"Lay as {'many' if self.largest else 'few'} {scope.pieces_noun} as possible"

    def quantity(self, scope: Scope) -> str:
        return f"number of {scope.pieces_noun}"

    def question(self, scope: Scope) -> str:
        return f"How {'many' if self.largest else 'few'} {scope.pieces_noun} can you lay?"

    def lower(self, scope: Scope) -> Truth:
        return AllOf(())

    def score(self, scope: Scope) -> Expression:
        return scope.laid


class Question(Card, frozen=True):
    role: ClassVar[str] = "question"
    title: ClassVar[str] = "Question: what the reader must find"

    def lower(self, scope: Scope) -> Truth:
        """A question rules nothing out, unless it is a formula, which must be defined."""
        return AllOf(())

    def asked(self, scope: Scope) -> tuple[Expression, ...]:
        """The expressions that decide the answer: solutions that agree on them all share it."""
        raise NotImplementedError

    def same_answer(self, scope: Scope, board: Evaluation) -> Truth:
        """What holds of exactly the solutions that give this solution's answer."""
        return AllOf(tuple(equals(each, board.span(each).low) for each in self.asked(scope)))

    def reply(self, scope: Scope, answer: Answer) -> Reply:
        raise NotImplementedError


class ValueQuestion(Question, MeasureCard, frozen=True, tag="what_value"):
    about: ClassVar[str] = "a measure, such as a sum"

    @classmethod
    def starter(cls) -> Self:
        return cls(Groups(board=True), "sum")

    def sentence(self, scope: Scope) -> str:
        return f"What is {self.term(scope, scope.phrase(self.groups, each=True))}?"

    def asked(self, scope: Scope) -> tuple[Expression, ...]:
        """The measure of each group. A number that begins with 0 is an answer all the same."""
        if scope.may_be_empty:
            return with_gaps.parts_asked(self.items_asked(scope))
        return self.with_leading_zeros().values(scope)

    def items_asked(self, scope: Scope) -> list[Item]:
        return self.with_leading_zeros().items(scope, scope.groups(self.groups))

    def lower(self, scope: Scope) -> Truth:
        items = self.items_asked(scope) if scope.may_be_empty else []
        return AllOf(tuple(with_gaps.defined(Arithmetic(scope), items)))

    def same_answer(self, scope: Scope, board: Evaluation) -> Truth:
        if scope.may_be_empty:
            return with_gaps.same_answer(self.items_asked(scope), board)
        return super().same_answer(scope, board)

    def reply(self, scope: Scope, answer: Answer) -> Reply:
        if isinstance(answer, int):
            return Reply(str(answer), f"is {self.term(scope, scope.phrase(self.groups))}")
        subject = self.term(scope, scope.phrase(self.groups), many=True)
        if len(answer) <= LONGEST_HEADLINE:
            return Reply(answer, f"are {subject}")
        return Reply(counted(len(answer.split()), "value"), f"make up {subject}", brief(answer))


def brief(answer: Answer) -> str:
    """An answer cut to a length that fits in a sentence."""
    words = str(answer).split()
    return " ".join([*words[:16], "…"] if len(words) > 16 else words)


def rising(answer: Answer) -> list[Fraction]:
    """The key that sorts answers by their numbers."""
    return list(map(Fraction, re.findall(r"(?:(?<!\S)-)?\d+(?:/\d+)?", str(answer))))
