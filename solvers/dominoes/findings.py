"""What a search has established so far, and the words for it."""

from dataclasses import dataclass, field

from solvers.dominoes.board import Board
from solvers.dominoes.layout import Layout
from solvers.dominoes.model import Arrangement
from solvers.dominoes.pieces import Placement
from solvers.dominoes.rules import Objective, Question
from solvers.dominoes.rules.goals import brief
from solvers.results import Ending, Outcome
from solvers.words import counted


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
        rules = self.board.active.values()
        self.objective = next((rule for rule in rules if isinstance(rule, Objective)), None)
        self.question = next((rule for rule in rules if isinstance(rule, Question)), None)

    def add(self, layout: Arrangement) -> bool:
        """Whether the layout is new."""
        if layout in self.layouts:
            return False
        self.layouts[layout] = None
        if self.question is not None and len(self.answers) < 2:
            self.answers.setdefault(self.question.answer(Layout(self.board, layout)), layout)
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
        tally = f"{'exactly' if self.exhausted else 'at least'} {counted(count, 'layout')}"
        sentences = [f"The puzzle has {tally}."]
        headline = "Unique" if self.exhausted and count == 1 else "Solved"
        answer: int | str | None = None
        facts: dict[str, object] = {}
        if self.objective is not None:
            sentences = [f"The {self.objective.goal} possible value is {self.value}, in {tally}."]
            answer = facts["objective"] = self.value
            headline = str(self.value)
        if self.question is not None:
            answer = next(iter(self.answers)) if self.agreed else None
            facts["agreed"] = self.agreed
            sentences += [self.question.sentence(self.board), self._reply()]
            if self.agreed is not None:
                headline = "Answers differ" if answer is None else brief(answer)
        if ending is Ending.STOPPED:
            sentences.insert(0, "The search was stopped.")
        solutions = tuple(self.layouts)[:limit]
        return Outcome(ending, " ".join(sentences), solutions, count, answer, headline, facts)

    def _reply(self) -> str:
        first, *others = map(brief, self.answers)
        if others:
            return f"The layouts disagree: one gives {first}, and another {others[0]}."
        if not self.agreed:
            return f"So far {first}, but another layout may differ."
        if self.exhausted and len(self.layouts) == 1:
            return f"The answer is {first}."
        every = "both" if self.exhausted and len(self.layouts) == 2 else "every one"
        return f"The answer is {first} in {every}."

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
