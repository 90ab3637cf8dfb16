"""The cards that are typed: a formula, an objective and a question."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar, Literal, Self

from solvers.core.words import counted
from solvers.rules.cards import with_gaps
from solvers.rules.cards.base import Card
from solvers.rules.cards.goals import (
    LONGEST_HEADLINE,
    Answer,
    Goal,
    Question,
    Reply,
    ValueQuestion,
    brief,
)
from solvers.rules.cards.measures import MEASURES
from solvers.rules.evaluation import Evaluation
from solvers.rules.expressions import (
    Expression,
    Truth,
)
from solvers.rules.formulas import gaps
from solvers.rules.formulas.arithmetic import Rational
from solvers.rules.formulas.builder import TRUE, ZERO
from solvers.rules.formulas.lowering import Lowering
from solvers.rules.formulas.syntax import MAX_LETTERS, Mistake, Term, parse
from solvers.rules.formulas.typesetting import TypesetRun, filled_in, pieces
from solvers.rules.formulas.values import FormulaValue, Item, number, singles, sites_behind, split
from solvers.rules.groups import Site
from solvers.rules.scope import Scope

_LONGEST_QUOTED = 200
_WRITTEN = [name for name in MEASURES if name != "filled"]  # That function gives a list.


@dataclass
class Meaning:
    """What the text of one card means in one scope."""

    lowering: Lowering
    term: Term | None = None
    mistake: Mistake | None = None
    truth: Truth = TRUE
    numbers: list[Item] = field(default_factory=list)  # of an objective or a question
    score: Expression = ZERO

    @cached_property
    def sites(self) -> tuple[Site, ...]:
        return self.sites_of(self.term) if self.term else ()

    def sites_of(self, term: Term) -> tuple[Site, ...]:
        return sites_behind(self.lowering.values.get(term, []))


class FormulaCard(Card, frozen=True):
    frame: ClassVar[str] = "{}"  # the sentence round the formula
    example: ClassVar[str] = ""  # what follows the scope's example of a number

    text: str = ""

    def meaning(self, scope: Scope) -> Meaning:
        key = type(self), self.text
        if key not in scope.meanings:
            meaning = Meaning(Lowering(scope))
            try:
                meaning.term = parse(self.text)
                self._interpret(meaning, meaning.lowering.value(meaning.term))
            except Mistake as mistake:
                meaning.mistake = mistake.with_traceback(None)
            scope.meanings[key] = meaning
        known: Meaning = scope.meanings[key]
        return known

    def typeset(self, scope: Scope) -> str:
        if term := self.meaning(scope).term:
            return "".join(piece.text for piece in pieces(term))
        words = " ".join(self.text[:MAX_LETTERS].split())
        return words if 0 < len(words) <= _LONGEST_QUOTED else words[:_LONGEST_QUOTED] + "…"

    def sentence(self, scope: Scope) -> str:
        return self.frame.format(self.typeset(scope))

    def sites_at(self, scope: Scope, letter: int) -> tuple[Site, ...]:
        """The sites behind the part of the card's sentence that has the letter at this index."""
        meaning = self.meaning(scope)
        letter -= self.frame.index("{}")
        for piece in pieces(meaning.term) if meaning.term and letter >= 0 else list[TypesetRun]():
            if (letter := letter - len(piece.text)) < 0:
                return meaning.sites_of(piece.term) or meaning.sites
        return meaning.sites

    def fault(self, scope: Scope) -> str | None:
        mistake = self.meaning(scope).mistake
        return mistake.reason if mistake else None

    def weight(self, scope: Scope) -> int:
        return self.meaning(scope).lowering.maths.terms

    def sites(self, scope: Scope) -> tuple[Site, ...]:
        return self.meaning(scope).sites

    def lower(self, scope: Scope) -> Truth:
        return self.meaning(scope).truth

    def measures(self, scope: Scope) -> Iterator[ValueQuestion]:
        """The formula's parts like `product(rows)`, whose values are written beside the board."""
        for term in self.meaning(scope).lowering.values:
            measure = next((name for name in _WRITTEN if name == term.word.lower()), None)
            if term.kind == "call" and measure and len(term.parts) == 1:
                (of,), lines = term.parts, ""
                if of.kind == "call" and of.word.lower() in ("rows", "columns") and of.parts:
                    of, lines = of.parts[0], of.word.lower()
                named = of.parts if of.kind == "list" else (of,)
                names = [each.word for each in named if each.kind == "name"]
                if len(names) == len(named) and (groups := scope.labelled(names, lines)):
                    yield ValueQuestion(groups, measure)

    def filled_in(self, scope: Scope, board: Evaluation) -> str:
        meaning = self.meaning(scope)
        return filled_in(meaning.term, meaning.lowering.values, board) if meaning.term else ""

    def answer(self, scope: Scope, board: Evaluation) -> Answer | None:
        """The value of an objective's or a question's formula; None until the board settles it."""
        meaning = self.meaning(scope)
        defined = board.span(meaning.truth).high
        return with_gaps.answer_of(meaning.numbers, board) if defined else None

    def _interpret(self, meaning: Meaning, value: FormulaValue) -> None:
        meaning.numbers, maths = list(singles(value)), meaning.lowering.maths
        if not meaning.numbers:
            raise Mistake("This is an empty list.")
        meaning.truth = maths.all_of(with_gaps.defined(maths, meaning.numbers))


class Formula(FormulaCard, frozen=True, tag="formula"):
    title: ClassVar[str] = "Formula"
    example: ClassVar[str] = " = 10"
    starters: ClassVar[dict[str, str]] = {
        "Type your own": "",
        "A sum": "sum(rows[1]) = 10",
        "A multiplication": "number(A) * number(B) = number(C)",
        "Exactly k of": "count(odd(sum(rows))) = 1",
        "A constant step": "equal(steps(sum(chunks(board, 2))))",
    }

    @classmethod
    def starter(cls) -> Self:
        return cls()

    def _interpret(self, meaning: Meaning, value: FormulaValue) -> None:
        items, maths = list(singles(value)), meaning.lowering.maths
        if any(isinstance(split(each)[0], Rational) for each in items):
            raise Mistake("This gives a number. A rule is true or false: compare it, as in … = 10.")
        meaning.truth = maths.all_of(gaps.or_true(maths, each) for each in items)


class Best(FormulaCard, Goal, frozen=True, kw_only=True, tag="best"):
    about: ClassVar[str] = "a formula"

    goal: Literal["smallest", "largest"]

    @classmethod
    def starter(cls) -> Self:
        return cls(goal="smallest")

    @property
    def largest(self) -> bool:
        return self.goal == "largest"

    def sentence(self, scope: Scope) -> str:
        return f"{self.typeset(scope)} is as {'large' if self.largest else 'small'} as possible"

    def score(self, scope: Scope) -> Expression:
        return self.meaning(scope).score

    def _interpret(self, meaning: Meaning, value: FormulaValue) -> None:
        super()._interpret(meaning, value)
        if len(meaning.numbers) > 1:
            raise Mistake("An objective is one number, and this is a list: use sum, min or max.")
        maths, (value, there) = meaning.lowering.maths, split(meaning.numbers[0])
        meaning.truth, meaning.score = (
            maths.all_of([meaning.truth, there]),
            maths.rank(number(value)),
        )


class Ask(FormulaCard, Question, frozen=True, tag="ask"):
    about: ClassVar[str] = "a formula"
    frame: ClassVar[str] = "What is {}?"

    @classmethod
    def starter(cls) -> Self:
        return cls()

    def asked(self, scope: Scope) -> tuple[Expression, ...]:
        return with_gaps.parts_asked(self.meaning(scope).numbers)

    def same_answer(self, scope: Scope, board: Evaluation) -> Truth:
        return with_gaps.same_answer(self.meaning(scope).numbers, board)

    def reply(self, scope: Scope, answer: Answer) -> Reply:
        subject = self.typeset(scope)
        if len(str(answer)) <= LONGEST_HEADLINE or " " not in str(answer):
            return Reply(str(answer), f"is {subject}")
        return Reply(counted(len(str(answer).split()), "value"), f"make {subject}", brief(answer))
