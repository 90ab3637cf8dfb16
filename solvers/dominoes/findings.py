"""What a search has established so far, and the words for it."""

from dataclasses import dataclass, field

from solvers.core.results import Ending, Outcome
from solvers.core.words import counted, listed
from solvers.dominoes.board import Board
from solvers.dominoes.judging import DominoJudge
from solvers.dominoes.layout import Layout
from solvers.dominoes.model import Arrangement
from solvers.dominoes.pieces import Placement
from solvers.rules.cards.goals import Answer, Question, brief, rising

MOST_ANSWERS = 100
_ANSWERS_NAMED = 6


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
    value: int | None = None  # the objective's score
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
        if self.question is not None and len(self.answers) <= MOST_ANSWERS:
            answer = DominoJudge(Layout(self.board, layout)).answer(self.question)
            assert answer is not None, "the board is full"
            self.answers.setdefault(answer, layout)
        return True

    @property
    def best(self) -> Answer | None:
        """The objective's value, as it is reported."""
        layout = self.contender
        return None if layout is None else DominoJudge(Layout(self.board, layout)).value()

    @property
    def all_answers(self) -> bool:
        return (self.exhausted or self.no_other_answer) and len(self.answers) <= MOST_ANSWERS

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
            answer = facts["objective"] = self.best
            headline, goal = str(answer), "largest" if self.objective.largest else "smallest"
            reached = f", reached in {tally(count, self.exhausted)}" * (count > 1 or self.exhausted)
            message = f"{answer} is the {goal} possible value{reached}."
        if self.question is not None:
            answer = next(iter(self.answers)) if self.agreed else None
            facts["agreed"] = self.agreed
            headline, reply = self._reply(self.question)
            message = f"{reply} {message}" if self.objective or not self.agreed else reply
        differing = sorted(self.answers, key=rising)[:MOST_ANSWERS] if self.agreed is False else []
        if differing:
            facts |= {"answers": differing, "answers_complete": self.all_answers}
        if ending is Ending.STOPPED:
            message += " The search was stopped."
        examples = {each: self.answers[each] for each in differing}
        solutions = tuple(self.layouts)[:limit]
        return Outcome(ending, message, solutions, count, answer, headline, facts, examples)

    def _reply(self, question: Question) -> tuple[str, str]:
        """A headline and a sentence."""
        first, *others = self.answers
        worded = question.own_words
        asked = worded or question.sentence(self.board)
        if others:
            many = min(len(self.answers), MOST_ANSWERS)
            headline = f"{many} answers" if self.all_answers else f"At least {many} answers"
            named = [brief(each) for each in sorted(self.answers, key=rising)]
            if len(named) > _ANSWERS_NAMED or any(" " in each for each in named):
                return headline, f"{asked} One layout gives {named[0]}, and another {named[-1]}."
            more = "" if self.all_answers else ", and perhaps others"
            return headline, f"{asked} The layouts give {listed(named)}{more}."
        if not self.agreed:
            return "Solvable", f"{asked} So far {brief(first)}, but another layout may differ."
        headline, rest, listing = question.reply(self.board, first)
        rest = f"answers “{worded}”" if worded else rest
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
        best = self.best
        return Outcome(
            Ending.STOPPED,
            f"The search was stopped. The best so far is {best}, and there may be better.",
            (self.contender,),
            count=1,
            headline=f"{best} so far",
            facts={"best_so_far": best},
        )
