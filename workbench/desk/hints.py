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
from workbench.desk.notices import Tone
from workbench.desk.trail import Offer, Trail
from workbench.painting.animation import Animation

_ASTRAY = "Something is wrong: this board cannot be completed to an answer."
_NOT_THE_BEST = "This board cannot be completed to the best answer."


class Hints:
    def __init__(self, desk: AnyDesk) -> None:
        self._desk = desk
        self._astray: tuple[Any, ...] | None = None  # This board was the last to be called wrong.
        self._trail = Trail(desk)

    def review(self) -> None:
        """Say only whether the board is right so far. Asked again if wrong, mark a piece."""
        if self._astray == _board(self._desk.document):
            self._ask(
                "Looking for the mistake",
                lambda c: self._marking(c, c.misplaced()),
                lambda tell: tell(),
            )
        else:
            self._ask("Checking your board", Coach.finish, self._reviewed)

    def hint(self) -> None:
        """Offer one deduction or placement or, on a wrong board, the piece that must move.

        Asked again while one is on show, it does what that offers: the next step, or Place It.
        """
        notice = self._desk.notice
        if self._trail.on_show and notice and notice.offer:
            notice.offer[1]()
        else:
            self._take_over()
            self._desk.hush()
            self._find_hint()

    def _find_hint(self) -> None:
        notes = self._desk.notes

        def find(coach: Coach) -> Callable[[], None]:
            solution = coach.finish()
            if solution is None:
                wrong = coach.misplaced()
                correction = coach.correction(wrong)
                if correction:
                    return partial(self._correct, *correction, coach.why_wrong(wrong))
                return self._marking(coach, wrong)
            step = coach.next_step(solution, notes)
            return partial(self._offer, step) if step else partial(self._reviewed, solution)

        # The last hint stays until the next is found, so that its button stays under the pointer.
        self._run("Finding a hint", find, lambda tell: tell())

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
        self._desk.hush()
        self._run(label, work, done)

    def _run(self, label: str, work: Callable[[Coach], Any], done: Callable[[Any], None]) -> None:
        desk = self._desk
        desk.player.land()
        document, known = desk.document, desk.answers.outcome

        def answered(result: object) -> None:
            if _board(desk.document) == _board(document):
                done(result)

        desk.work.run(label, lambda control: work(Coach(document, control, known)), answered)

    def _reviewed(self, solution: tuple[Any, ...] | None) -> None:
        desk = self._desk
        if solution is None:
            self._astray = _board(desk.document)
            family, puzzle = desk.family, desk.document.puzzle
            # With room left the board may well keep every rule, and so have nothing wrong.
            falls_short = family.leaves_room(puzzle) and family.seeks_best(puzzle)
            desk.say(
                _NOT_THE_BEST if falls_short else _ASTRAY, Tone.BAD, ("Show Me Where", self.review)
            )
        elif len(solution) == len(desk.document.arrangement):
            desk.say("Well done: this board solves the puzzle.", Tone.GOOD)
        else:
            desk.say("Right so far: this board can still be completed.", Tone.GOOD)

    def _marking(self, coach: Coach, wrong: tuple[Any, ...]) -> Callable[[], None]:
        """Find the reason, on the job's thread, and return what tells it."""
        # A die that is taken off could leave another floating.
        stays = wrong[1:] or self._desk.family.turns_in_place
        offer = None if stays else ("Take It Off", partial(self._take_off, *wrong))
        return partial(self._trail.tell, coach.why_wrong(wrong), Tone.BAD, offer)

    def _take_off(self, piece: object) -> None:
        document = self._desk.document
        others = tuple(each for each in document.arrangement if each != piece)
        self._desk.commit("Put Back", replace(document, arrangement=others))

    def _correct(self, wrong: object, step: Step[Any], why: Step[Any]) -> None:
        """Says how to put a piece right, after the steps that show it wrong, if there are any."""
        others = tuple(each for each in self._desk.document.arrangement if each != wrong)
        offer = self._laying("Do It", others, step)
        self._trail.tell(Step(step.sentence, step.cells, trial=why.trial), Tone.PLAIN, offer)

    def _offer(self, hint: Step[Any]) -> None:
        desk = self._desk
        if hint.freed:
            # Drawn as just ruled out, the mark stands out from the others.
            shown = Step(hint.sentence, hint.cells, barred=hint.freed)
            self._trail.tell(shown, Tone.BAD, ("Rub It Out", partial(self._rub_out, hint)))
        elif hint.placed:
            self._trail.tell(
                hint, Tone.PLAIN, self._laying("Place It", desk.document.arrangement, hint)
            )
        else:
            self._trail.tell(hint, Tone.PLAIN, None if hint.answers else ("Next", self._find_hint))

    def _rub_out(self, step: Step[Any]) -> None:
        desk = self._desk
        desk.hush()
        marks = desk.family.pencilled(desk.document.marks, step)
        desk.commit("Hint", replace(desk.document, marks=marks))

    def _laying(self, words: str, laid: tuple[Any, ...], step: Step[Any]) -> Offer:
        animation = Animation.of_solution(laid + step.placed, len(laid))
        return words, partial(self._desk.animate, "Hint", animation, watched=False)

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
