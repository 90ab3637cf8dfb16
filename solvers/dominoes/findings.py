"""What a search has established so far, and the words for it."""

from dataclasses import dataclass, field

from solvers.core.results import Ending, Outcome
from solvers.core.words import counted
from solvers.dominoes.board import Board
from solvers.dominoes.judging import DominoJudge
from solvers.dominoes.layout import Layout
from solvers.dominoes.model import Arrangement
from solvers.dominoes.pieces import Placement
from solvers.rules.cards.goals import Question, brief


def tally(count: int, exact: bool) -> str:
    return f"{'exactly' if exact else 'at least'} {counted(count, 'layout')}"


def verdict(count: int, exact: bool, subject: str) -> tuple[str, str]:
    """The headline and the message where nothing is asked but a layout."""
    if count > 1:
        return "Not unique", f"{subject} {tally(count, exact)}."
    if exact:
        return "Unique", f"{subject} one layout and no other."
    return "Solvable", "A layout was found, and there may be others."


@dataclass
class Findings:
    board: Board
    layouts: dict[Arrangement, None] = field(default_factory=dict)  # in the order found
    exhausted: bool = False
    value: int | None = None  # of the objective
    contender: Arrangement | None = None  # the best so far, until `value` is proven
    answers: dict[int | str, Arrangement] = field(default_factory=dict)
    no_other_answer: bool = False

    def __post_init__(self) -> None:
        self.objective, self.question = self.board.rules.objective, self.board.rules.question

    def add(self, layout: Arrangement) -> bool:
        """Whether the layout is new."""
        if layout in self.layouts:
            return False
        self.layouts[layout] = None
        if self.question is not None and len(self.answers) < 2:
            answer = DominoJudge(Layout(self.board, layout)).answer(self.question)
            assert answer is not None, "the board is full"
            self.answers.setdefault(answer, layout)
        return True

    @property
    def agreed(self) -> bool | None:
        """Whether every layout gives the same answer; None while that is not known."""
        if len(self.answers) > 1:
            return False
        return True if self.answers and (self.exhausted or self.no_other_answer) else None

    def outcome(self, limit: int, stopped: bool) -> Outcome[Placement]:
        """For any search but one that proved the puzzle impossible."""
        if not self.layouts:
            return self._unfinished()
        count = len(self.layouts)
        ending = (
            Ending.EXHAUSTED if self.exhausted else Ending.STOPPED if stopped else Ending.CAPPED
        )
        headline, message = verdict(count, self.exhausted, "The rules allow")
        answer: int | str | None = None
        facts: dict[str, object] = {}
        if self.objective is not None:
            answer = facts["objective"] = self.value
            headline = str(self.value)
            reached = f", reached in {tally(count, self.exhausted)}" * (count > 1 or self.exhausted)
            message = f"{self.value} is the {self.objective.goal} possible value{reached}."
        if self.question is not None:
            answer = next(iter(self.answers)) if self.agreed else None
            facts["agreed"] = self.agreed
            headline, reply = self._reply(self.question)
            message = f"{reply} {message}" if self.objective or not self.agreed else reply
        if ending is Ending.STOPPED:
            message += " The search was stopped."
        solutions = tuple(self.layouts)[:limit]
        return Outcome(ending, message, solutions, count, answer, headline, facts)

    def _reply(self, question: Question) -> tuple[str, str]:
        """A headline and a sentence."""
        first, *others = self.answers
        asked = question.sentence(self.board)
        if others:
            gives = f"One layout gives {brief(first)}, and another {brief(others[0])}."
            return "Answers differ", f"{asked} {gives}"
        if not self.agreed:
            return "Solvable", f"{asked} So far {brief(first)}, but another layout may differ."
        headline, rest, listing = question.reply(self.board, first)
        return headline, f"{headline} {rest}, {self._scope()}{f': {listing}' * bool(listing)}."

    def _scope(self) -> str:
        count = len(self.layouts)
        if self.objective is not None:
            return "in every best layout"
        if not self.exhausted:
            return "in every layout" + f", of which there are at least {count:,}" * (count > 1)
        if count == 1:
            return "in the puzzle's only layout"
        return f"in {'both' if count == 2 else 'all'} of the puzzle's {count:,} layouts"

    def _unfinished(self) -> Outcome[Placement]:
        if self.contender is None:
            return Outcome(
                Ending.STOPPED, "The search was stopped before it found a layout.", (), 0
            )
        return Outcome(
            Ending.STOPPED,
            f"The search was stopped. The best so far is {self.value}, and there may be better.",
            (self.contender,),
            count=1,
            headline=f"{self.value} so far",
            facts={"best_so_far": self.value},
        )
