"""Am I right so far?, Hint, Finish from here, and the explained solution."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from solvers import solving
from solvers.core.document import AnyDocument
from solvers.core.results import Explanation, Step
from solvers.hints import Coach
from workbench.desk.desk import AnyDesk
from workbench.desk.notices import Notice, Tone
from workbench.painting.animation import Animation

_ASTRAY = "Something is wrong: this board cannot be completed to an answer."


class Hints:
    def __init__(self, desk: AnyDesk) -> None:
        self._desk = desk
        self._astray: tuple[Any, ...] | None = None  # This board was the last to be called wrong.
        self._reason: Notice | None = None

    def review(self) -> None:
        """Say only whether the board is right so far. Asked again if wrong, mark a piece."""
        if self._astray == _board(self._desk.document):
            self._ask("Looking for the mistake", Coach.misplaced, self._mark)
        else:
            self._ask("Checking your board", Coach.finish, self._reviewed)

    def hint(self) -> None:
        """Offer one deduction or placement or, on a wrong board, the piece that must move.

        Asked again while it is giving its reasons, it goes on to the next.
        """
        if self._reason and self._desk.notice is self._reason and self._reason.offer:
            self._reason.offer[1]()
            return
        self._take_over()

        def find(coach: Coach) -> Callable[[], None]:
            solution = coach.finish()
            if solution is None:
                wrong = coach.misplaced()
                correction = coach.correction(wrong)
                return (
                    partial(self._correct, *correction)
                    if correction
                    else partial(self._mark, wrong)
                )
            step = coach.next_step(solution)
            return partial(self._offer, step) if step else partial(self._reviewed, solution)

        self._ask("Finding a hint", find, lambda tell: tell())

    def finish(self) -> None:
        self._ask("Finishing your board", Coach.finish, self._finished)

    def explain(self) -> None:
        """Explain on from the user's own pieces, even if the solver's have replaced them."""
        desk = self._desk
        document = replace(desk.document, arrangement=desk.history.by_hand)
        if not document.arrangement and document.marks == desk.family.unmarked(document.marks):
            desk.work.run("Reasoning", partial(solving.explain, document), self._explained)
            return
        known = desk.answers.outcome
        by_hand = desk.history.by_hand

        def explained(explanation: Explanation[Any] | None) -> None:
            if desk.history.by_hand != by_hand:
                return
            if explanation is None:
                desk.commit("Explain", replace(desk.document, arrangement=by_hand))
                self._reviewed(None)
            else:
                self._explained(explanation)

        desk.work.run(
            "Reasoning", lambda control: Coach(document, control, known).explain(), explained
        )

    def _take_over(self) -> None:
        """End any explanation under way, keeping what it has drawn for a hint to go on from."""
        desk, player = self._desk, self._desk.player
        player.land()
        if player.animation and player.animation.steps and player.moment:
            drawn = Step[Any]("", barred=player.moment.barred)
            marks = desk.family.pencilled(desk.frame().document.marks, drawn)
            board = replace(desk.document, marks=marks)
            desk.keep_unseen_hidden()
            player.load(None)
            desk.commit("Hint", board)

    def _ask(self, label: str, work: Callable[[Coach], Any], done: Callable[[Any], None]) -> None:
        desk = self._desk
        desk.player.land()
        desk.hush()
        document, known = desk.document, desk.answers.outcome

        def answered(result: object) -> None:
            if _board(desk.document) == _board(document):
                done(result)

        desk.work.run(label, lambda control: work(Coach(document, control, known)), answered)

    def _reviewed(self, solution: tuple[Any, ...] | None) -> None:
        desk = self._desk
        if solution is None:
            self._astray = _board(desk.document)
            desk.say(_ASTRAY, Tone.BAD, ("Show Me Where", self.review))
        elif len(solution) == len(desk.document.arrangement):
            desk.say("Well done: this board solves the puzzle.", Tone.GOOD)
        else:
            desk.say("Right so far: this board can still be completed.", Tone.GOOD)

    def _mark(self, pieces: tuple[Any, ...]) -> None:
        family, puzzle = self._desk.family, self._desk.document.puzzle
        if len(pieces) == 1:
            sentence = f"This piece must move or turn: {family.describe(puzzle, pieces[0])}."
        else:
            sentence = f"These {len(pieces)} pieces cannot all stay: one of them must move."
        cells = [cell for piece in pieces for cell in family.cells(puzzle, piece)]
        self._desk.say(sentence, Tone.BAD, lit=cells)

    def _correct(self, wrong: object, step: Step[Any]) -> None:
        others = tuple(each for each in self._desk.document.arrangement if each != wrong)
        animation = Animation.of_solution(others + step.placed, len(others))
        offer = ("Do It", partial(self._desk.animate, "Hint", animation, watched=False))
        self._desk.say(step.sentence, offer=offer, lit=step.cells)

    def _offer(self, hint: Step[Any], told: int = 0) -> None:
        desk, step = self._desk, (*hint.reasons, hint)[told]
        if step.freed:
            rub_out = ("Rub It Out", partial(self._pencil, step))
            desk.say(step.sentence, Tone.BAD, rub_out, step.cells, struck=step.freed)
            return
        offer: tuple[str, Callable[[], object]]
        if step is not hint:
            offer = ("Next", partial(self._offer, hint, told + 1))
        elif step.placed:
            laid = desk.document.arrangement
            animation = Animation.of_solution(laid + step.placed, len(laid))
            offer = ("Place It", partial(desk.animate, "Hint", animation, watched=False))
        else:
            offer = ("Next", self.hint)
        self._pencil(step)
        desk.note(step.notes)
        count = f"{told + 1} of {len(hint.reasons) + 1}: " if hint.reasons else ""
        desk.say(count + step.sentence, Tone.PLAIN, offer, step.cells, step.placed, step.barred)
        self._reason = desk.notice if step is not hint else None

    def _pencil(self, step: Step[Any]) -> None:
        desk = self._desk
        desk.hush()
        marks = desk.family.pencilled(desk.document.marks, step)
        if marks != desk.document.marks:
            desk.commit("Hint", replace(desk.document, marks=marks))

    def _finished(self, solution: tuple[Any, ...] | None) -> None:
        laid = len(self._desk.document.arrangement)
        if solution is None or len(solution) == laid:
            self._reviewed(solution)
        else:
            self._desk.answers.present("Finish", [solution], already=laid)

    def _explained(self, explanation: Explanation[Any] | None) -> None:
        if explanation is None:
            return
        if explanation.steps:
            self._desk.animate("Explain", Animation.of_explanation(explanation))
        else:
            self._desk.say(explanation.message)


def _board(document: AnyDocument) -> tuple[Any, ...]:
    return document.puzzle, document.arrangement, document.marks
