"""What is asked of the solutions: an objective to meet, or a question to answer."""

from typing import ClassVar, Literal, NamedTuple, Self

from solvers.core.words import capital, counted
from solvers.rules.cards.base import Card
from solvers.rules.cards.measures import MeasureCard
from solvers.rules.expressions import AllOf, Expression, Related, Truth
from solvers.rules.groups import Groups
from solvers.rules.scope import Scope

LONGEST_HEADLINE = 24  # letters


class Reply(NamedTuple):
    """An answer as a statement, which begins with its headline."""

    headline: str
    rest: str
    listing: str = ""  # the answer itself, where it is too long to be the headline


class Objective(MeasureCard, frozen=True, tag="objective"):
    """The groups share one value. Only a search can tell whether that value is the best."""

    title: ClassVar[str] = "Objective: as small or as large as possible"
    role: ClassVar[str] = "objective"

    goal: Literal["smallest", "largest"]

    @classmethod
    def starter(cls) -> Self:
        return cls(Groups(board=True), "sum", "smallest")

    def sentence(self, scope: Scope) -> str:
        groups, subject = self.groups, scope.phrase(self.groups)
        extreme = f"as {'small' if self.goal == 'smallest' else 'large'} as possible"
        lines = groups.rows or groups.columns or groups.diagonals
        if lines or self.gauge.single or groups.board + len(groups.regions) > 1:
            return f"{capital(self.term(scope, subject, many=True))} are equal, and {extreme}"
        return f"{capital(self.term(scope, subject))} is {extreme}"

    def lower(self, scope: Scope) -> Truth:
        return Related(self.values(scope), "equal")

    def score(self, scope: Scope) -> Expression:
        return self.gauge.values(scope.groups(self.groups)[0])[0]


class Question(Card, frozen=True):
    role: ClassVar[str] = "question"

    def lower(self, scope: Scope) -> Truth:
        """A question rules nothing out."""
        return AllOf(())

    def asked(self, scope: Scope) -> tuple[Expression, ...]:
        """Two solutions give the same answer exactly when they agree on all of these."""
        raise NotImplementedError

    def reply(self, scope: Scope, answer: int | str) -> Reply:
        raise NotImplementedError


class ValueQuestion(Question, MeasureCard, frozen=True, tag="what_value"):
    title: ClassVar[str] = "Question: what a measure comes to"

    @classmethod
    def starter(cls) -> Self:
        return cls(Groups(board=True), "sum")

    def sentence(self, scope: Scope) -> str:
        return f"What is {self.term(scope, scope.phrase(self.groups, each=True))}?"

    def asked(self, scope: Scope) -> tuple[Expression, ...]:
        """A number that begins with 0 is an answer all the same."""
        return self.with_leading_zeros().values(scope)

    def reply(self, scope: Scope, answer: int | str) -> Reply:
        if isinstance(answer, int):
            return Reply(str(answer), f"is {self.term(scope, scope.phrase(self.groups))}")
        subject = self.term(scope, scope.phrase(self.groups), many=True)
        if len(answer) <= LONGEST_HEADLINE:
            return Reply(answer, f"are {subject}")
        return Reply(counted(len(answer.split()), "value"), f"make up {subject}", brief(answer))


def brief(answer: int | str) -> str:
    """An answer cut to a length that fits in a sentence."""
    words = str(answer).split()
    return " ".join(words[:16]) + " …" * (len(words) > 16)
