"""What is asked of the solutions: an objective to meet, or a question to answer."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple, Self

from solvers.core.checks import Verdict
from solvers.core.words import counted
from solvers.dominoes.pieces import Cell, Placement, domino_name
from solvers.dominoes.rules.placing import whereabouts
from solvers.rules.cards.base import GroupRule, Judgement, capital, cells_of
from solvers.rules.cards.measures import MeasureRule
from solvers.rules.groups import Groups

if TYPE_CHECKING:
    from solvers.dominoes.board import Board
    from solvers.dominoes.layout import Layout
    from solvers.rules.encoding.quantities import Encoder, Quantity

_NONE = "none"
_LONGEST_HEADLINE = 24  # letters: six dominoes


class Reply(NamedTuple):
    """An answer as a statement, which begins with its headline."""

    headline: str
    rest: str
    listing: str = ""  # the answer itself, where it is too long to be the headline


class Objective(MeasureRule, frozen=True, tag="objective"):
    """The groups share one value. Only a search can tell whether that value is the best."""

    title: ClassVar[str] = "Objective: as small or as large as possible"
    role: ClassVar[str] = "objective"

    goal: Literal["smallest", "largest"]

    @classmethod
    def starter(cls) -> Self:
        return cls(Groups(board=True), "sum", "smallest")

    def sentence(self, board: Board) -> str:
        groups, subject = self.groups, board.phrase(self.groups)
        extreme = f"as {'small' if self.goal == 'smallest' else 'large'} as possible"
        lines = groups.rows or groups.columns or groups.diagonals
        if lines or self.gauge.single or groups.board + len(groups.regions) > 1:
            return f"{capital(self.term(board, subject, many=True))} are equal, and {extreme}"
        return f"{capital(self.term(board, subject))} is {extreme}"

    def values(self, layout: Layout) -> set[int]:
        groups = layout.board.groups(self.groups)
        parts = (cells for group in groups for cells in self.gauge.parts(group))
        return {value for cells in parts if (value := self.gauge.value(layout, cells)) is not None}

    def judge(self, layout: Layout) -> Judgement:
        groups = layout.board.groups(self.groups)
        if spoiled := [group for group in groups if self.gauge.spoiled(layout, group.cells)]:
            detail = f"{capital(spoiled[0].name)} begins with 0"
            return Judgement(Verdict.BROKEN, detail, cells_of(spoiled))
        values = self.values(layout)
        if len(values) > 1:
            known = (group for group in groups if self.gauge.single or layout.known(group.cells))
            detail = f"They run from {min(values)} to {max(values)}"
            return Judgement(Verdict.BROKEN, detail, cells_of(known))
        verdict = Verdict.HOLDS if layout.known(self.cells(layout.board)) else Verdict.OPEN
        return Judgement(verdict, f"{values.pop()} on this board" if values else "")

    def encode(self, encoder: Encoder) -> None:
        groups = encoder.board.groups(self.groups)
        values: list[Quantity] = [q for group in groups for q in self.quantities(encoder, group)]
        encoder.shared = encoder.all_equal(values)


class DominoQuestion(GroupRule, frozen=True, tag="which_dominoes"):
    title: ClassVar[str] = "Question: which dominoes lie in a region"
    role: ClassVar[str] = "question"

    @classmethod
    def starter(cls) -> Self:
        return cls(Groups(board=True))

    def sentence(self, board: Board) -> str:
        if self.groups == Groups(board=True):
            return "Which dominoes are on the board?"
        return f"Which dominoes lie wholly in {board.phrase(self.groups)}?"

    def reply(self, board: Board, answer: int | str) -> Reply:
        names, where = str(answer).split(), whereabouts(board, self.groups)
        if len(names) == 1:
            return Reply("No domino" if answer == _NONE else names[0], f"lies {where}")
        if len(str(answer)) <= _LONGEST_HEADLINE:
            return Reply(str(answer), f"lie {where}")
        return Reply(counted(len(names), "domino", "dominoes"), f"lie {where}", brief(answer))

    def answer(self, layout: Layout) -> int | str:
        pieces = sorted((each.domino for each in self._inside(layout)), reverse=True)
        return " ".join(map(domino_name, pieces)) or _NONE

    def answer_cells(self, layout: Layout) -> tuple[Cell, ...]:
        return tuple(cell for each in self._inside(layout) for cell in each.cells)

    def judge(self, layout: Layout) -> Judgement:
        covered = all(cell in layout.shown for cell in self.cells(layout.board))
        return _answered(self.answer(layout) if covered else None)

    def encode(self, encoder: Encoder) -> None:
        """A question rules nothing out."""

    def encode_other_answer(self, encoder: Encoder, layout: Layout) -> None:
        inside = set(self.cells(encoder.board))
        counts = Counter(each.domino for each in self._inside(layout))
        same = []
        for piece in encoder.board.stock:
            there = [laid for at, laid in encoder.options_of(piece) if inside.issuperset(at)]
            same += [encoder.model.at_most(counts[piece], there)]
            same += [~encoder.model.at_most(counts[piece] - 1, there)] if counts[piece] else []
        encoder.model.add_bool_or([~each for each in same])

    def _inside(self, layout: Layout) -> list[Placement]:
        inside = set(self.cells(layout.board))
        return [each for each in layout.placed if inside.issuperset(each.cells)]


class ValueQuestion(MeasureRule, frozen=True, tag="what_value"):
    title: ClassVar[str] = "Question: what a measure comes to"
    role: ClassVar[str] = "question"

    @classmethod
    def starter(cls) -> Self:
        return cls(Groups(board=True), "sum")

    def sentence(self, board: Board) -> str:
        return f"What is {self.term(board, board.phrase(self.groups, each=True))}?"

    def reply(self, board: Board, answer: int | str) -> Reply:
        if isinstance(answer, int):
            return Reply(str(answer), f"is {self.term(board, board.phrase(self.groups))}")
        subject = self.term(board, board.phrase(self.groups), many=True)
        if len(answer) <= _LONGEST_HEADLINE:
            return Reply(answer, f"are {subject}")
        return Reply(counted(len(answer.split()), "value"), f"make up {subject}", brief(answer))

    def answer(self, layout: Layout) -> int | str:
        texts = [self.gauge.text(layout, cells) for cells in self._parts(layout.board)]
        return int(texts[0]) if len(texts) == 1 else " ".join(texts)

    def answer_cells(self, layout: Layout) -> tuple[Cell, ...]:
        return tuple(cell for cell in self.cells(layout.board) if cell in layout.shown)

    def judge(self, layout: Layout) -> Judgement:
        return _answered(self.answer(layout) if layout.known(self.cells(layout.board)) else None)

    def encode(self, encoder: Encoder) -> None:
        """A question rules nothing out."""

    def encode_other_answer(self, encoder: Encoder, layout: Layout) -> None:
        same = [
            encoder.equals(self.gauge.encode(encoder, cells), int(self.gauge.text(layout, cells)))
            for cells in self._parts(encoder.board)
        ]
        encoder.model.add_bool_or([~each for each in same])

    def _parts(self, board: Board) -> list[tuple[Cell, ...]]:
        return [cells for group in board.groups(self.groups) for cells in self.gauge.parts(group)]


def _answered(answer: int | str | None) -> Judgement:
    if answer is None:
        return Judgement(Verdict.OPEN)
    return Judgement(Verdict.HOLDS, f"On this board: {brief(answer)}")


def brief(answer: int | str) -> str:
    """An answer cut to a length that fits in a sentence."""
    words = str(answer).split()
    return " ".join(words[:16]) + " …" * (len(words) > 16)
