"""One puzzle as it is to be shown: unsolved, solved, explained, or as the board now is."""

import math
from dataclasses import dataclass, field
from dataclasses import replace as changed
from functools import cached_property
from typing import Any, TypeAlias

from msgspec.structs import replace

from solvers import keys, solving, uniqueness
from solvers.core.annotations import Annotation
from solvers.core.control import Control
from solvers.core.document import AnyDocument
from solvers.core.errors import PuzzleError
from solvers.core.figures import PARTS, FigureChoices
from solvers.core.results import Ending, Explanation, Outcome, Step
from solvers.core.words import few, quoted
from solvers.families import family_of
from solvers.formats.readers_copy import readers_copy
from solvers.search.verdicts import knowing
from workbench.export.options import ExportOptions
from workbench.family.brief import Brief, brief_of, for_reading, unsolved
from workbench.family.view import AnyView, view_of
from workbench.painting.animation import Animation
from workbench.painting.annotations import is_solution
from workbench.painting.frame import AnyFrame, Frame, ScreenState, Show

Layouts: TypeAlias = tuple[tuple[Any, ...], ...]


class NoSolution(PuzzleError):
    pass


class OutOfTime(PuzzleError):
    """One puzzle's own time limit ran out, which does not end a batch."""


@dataclass(eq=False)
class ExportItem:
    """A puzzle to export. It keeps its results, so changing an option solves nothing again."""

    document: AnyDocument
    seen: AnyFrame | None = None  # the canvas's frame, when exporting from the window
    outcome: Outcome[Any] | None = None
    layout: tuple[Any, ...] | None = None  # the solution that the user chose to look at
    timeout: float = math.inf  # for each search
    own: ExportOptions | None = None  # for a file to itself, in place of those of the batch
    _explanation: Explanation[Any] | None = field(default=None, init=False)
    _readings: dict[tuple[bool, bool], Show] = field(default_factory=dict, init=False)
    # This holds how many solutions were asked for, and those that were found.
    _first: tuple[int, Layouts] = field(default=(0, ()), init=False)

    @property
    def view(self) -> AnyView:
        return view_of(self.document.kind)

    @property
    def screen(self) -> ScreenState | None:
        return self.seen.screen if self.seen else self.view.screen(self.document)

    def searched(self, control: Control) -> Outcome[Any]:
        """The outcome, however its search ended. One that was stopped is searched for again."""
        if self.outcome is None or self.outcome.ending is Ending.STOPPED:
            self.outcome = self._solve(uniqueness.LIMIT, control)
        return self.outcome

    def solved(self, control: Control) -> Outcome[Any]:
        return self._settled(self.searched(control), control)

    def layouts(self, most: int, control: Control) -> Layouts:
        """The first `most` solutions. One alone is the author's board, or that last looked at."""
        outcome = self.solved(control)
        if most == 1:
            if self._is_solved and solving.attains(self._board.document, outcome):
                return (self._board.document.arrangement,)
            return (outcome.solutions[0] if self.layout is None else self.layout,)
        if most <= len(outcome.solutions) or outcome.choices == (len(outcome.solutions), True):
            return outcome.solutions[:most]
        if self._first[0] < most:
            more = self._solve(most, control)
            self._first = most, self._settled(more, control).solutions
            self.outcome = outcome if outcome.count_exact else more
        return self._first[1][:most]

    def uniqueness(self, control: Control) -> uniqueness.Uniqueness:
        """Whether the puzzle is fit to publish. Raises `PuzzleError` if it is unfinished."""
        return uniqueness.uniqueness_of(self.document, self.searched(control))

    def reasoning(self, control: Control) -> tuple[Step[Any], ...]:
        """The explained steps, if there are any."""
        self._explanation = self._explanation or solving.explain(
            self.document, control.within(self.timeout)
        )
        return self._explanation.steps if self._explanation else ()

    def explanation(self, control: Control) -> Explanation[Any]:
        self.reasoning(control)
        if self._explanation is None:
            raise PuzzleError(solving.NOT_EXPLAINED)
        if not self._explanation.steps:
            raise PuzzleError(self._explanation.message)
        return self._explanation

    def animation(self, options: ExportOptions, control: Control) -> Animation:
        if options.show == "steps":
            return Animation.of_explanation(self.explanation(control))
        solved = self.frame(options, control).document
        pieces = family_of(solved.kind).laying_order(solved.puzzle, solved.arrangement)
        return Animation.of_solution(pieces)

    def among_many(self, options: ExportOptions) -> ExportOptions:
        """The options of a batch, less whatever this puzzle's author keeps from its reader."""
        own = self.document.figure or FigureChoices()
        kept = (name for name, part in PARTS.items() if part.in_a_file)
        return replace(options, **{name: False for name in kept if getattr(own, name) is False})

    def resolved(self, options: ExportOptions) -> ExportOptions:
        """The options with each unset switch decided, to suit this puzzle and kind of picture."""
        figure, show = options.style == "figure", options.show
        fields = {"statement": options.is_worded, "rules": options.is_worded}
        fields["goal"] = self._shows_goal(options)
        has_list = options.is_worded if options.rules is None else options.rules
        still, reading = options.format != "gif", self._reading(options)
        spared = {"tray", "chart"} if show == "solution" and still else set()
        if figure:
            as_it_is = show == "board" and not options.is_handout
            solved = show == "solution" or (as_it_is and self._is_solved)
            spared = {"verdicts", *self.view.spares(self.document, solved and still, has_list)}
            spared |= {"chart"} if solved else set()
        fields |= {name: name not in spared for name in ("tray", "tags", "verdicts", "chart")}
        regions = {each.name for each in getattr(self.document.puzzle, "regions", ())}
        idle = figure and bool(regions) and regions <= reading.spare_regions
        fields["regions"] = "regions" not in spared and not idle
        fields["outline"] = figure or options.highlights
        fields["labels"] = reading.labels
        return replace(options, **{k: v for k, v in fields.items() if getattr(options, k) is None})

    def frame(
        self, options: ExportOptions, control: Control, layout: tuple[Any, ...] | None = None
    ) -> AnyFrame:
        """The frame for one kind of picture, without what is pointed at, held or designed."""
        frame, figure = self._bare_frame(options, control, layout), options.style == "figure"
        chosen, reading, options = options, self._reading(options), self.resolved(options)
        may_answer = options.result and frame.show.answers and self.outcome
        # A switch that the painters heed has a flag of the same name in `Show`.
        as_set = {name: getattr(options, name) for name in PARTS if hasattr(frame.show, name)}
        show = changed(
            changed(frame.show, **as_set),
            figure=figure,
            slide=False,
            cropped=figure and options.show == "solution" and options.format != "gif",
            steps=options.show == "steps",
            lettering=1.0,
            inner_tags=figure or options.theme == "print",
            labels=bool(options.labels) or options.show == "steps",  # the steps name cells
            names=bool(chosen.labels) or reading.names or options.show == "steps",
            spare_regions=reading.spare_regions if figure and not chosen.regions else frozenset(),
            mistakes=frame.show.mistakes and bool(options.verdicts),
            working=options.working and frame.show.answers,
            captioned=bool(may_answer and solving.attains(frame.document, may_answer)),
        )
        screen = self.screen if figure or self.seen or options.show == "steps" else None
        same_board = options.show == "board" and not options.is_handout
        screen_only: dict[str, Any] = {
            "offered": (),
            "notes": (),
            "supposed": (),
            "supposition": (),
            "counted": (),
            "clash": False,
            "on_screen": False,
            "designing": False,
            "screen": screen and screen.exported(same_board),
            "changed": frozenset() if figure else frame.changed,
            "goal": frame.goal if frame.flights or not figure else (),
        }
        return changed(frame, show=show, **screen_only)

    def brief(self, frame: AnyFrame, options: ExportOptions) -> Brief:
        """What the reader of a picture is told, as far as the options want it."""
        return brief_of(frame, *_wording(options))

    def gives_answer_away(self) -> bool:
        """Whether the board is solved, or a solution is being laid on it."""
        return self._is_solved or bool(self.seen and self.seen.goal)

    def result(self, frame: AnyFrame) -> tuple[str, str]:
        """The result's headline and sentence. A figure has no headline."""
        if frame.screen and frame.screen.caption:
            return "", frame.screen.caption
        if not (self.outcome and frame.show.captioned):
            return "", ""
        key = keys.key_sentence(self.document, self.outcome)
        if frame.show.figure:
            return "", key or self.view.caption(self.document, self.outcome)
        return self.outcome.headline, key or self.outcome.caption

    def choices(self, options: ExportOptions) -> FigureChoices | None:
        """The figure choices to save in the document; None if they are all defaults."""
        choices = replace(
            options.choices,
            goal=None if self._shows_goal(options) else False,
            viewpoint=self.screen and self.screen.viewpoint,
        )
        return None if choices == FigureChoices() else choices

    def for_reader(self, options: ExportOptions) -> AnyDocument:
        """The reader's copy. Every picture starts from it, and adds only what it is to show."""
        return readers_copy(replace(self.document, figure=self.choices(options)))

    def carried(self, frame: AnyFrame, options: ExportOptions) -> AnyDocument:
        """What a PNG holds: the reader's copy, and of the rest no more than the picture shows."""
        document = replace(self.for_reader(options), arrangement=frame.document.arrangement)
        if options.style != "figure" and frame.show.goal:
            document = replace(document, figure=None)
        if not is_solution(frame):
            return document
        printed = frame.show.captioned and self.outcome
        key = self.document.key if printed and keys.key_sentence(self.document, printed) else ""
        annotations = frame.document.annotations
        return replace(document, hide_answers=False, key=key, annotations=annotations)

    def outdated(self, options: ExportOptions, control: Control) -> str:
        """Once a picture is drawn, a sentence on what it left out as made for an old answer."""
        show = options.shows[-1]
        no_solution = show == "solution" and not (self.outcome and self.outcome.status == "solved")
        # Most documents have nothing from an earlier puzzle, and then no frame need be made.
        doubtful = keys.is_key_outdated(self.document, None) or self._outdated_annotations(())
        if show not in ("solution", "board") or no_solution or not doubtful:
            return ""
        try:
            frame = self.frame(replace(options, show=show), control)
        except PuzzleError:  # Whoever draws the picture says why there is none.
            return ""
        parts = []
        if frame.show.captioned and keys.is_key_outdated(self.document, self.outcome):
            parts.append(f"your key {quoted(self.document.key.strip(), 100)}")
        annotations = self._outdated_annotations(frame.document.arrangement)
        if annotations and options.annotations and is_solution(frame):
            parts += (_named(each) for each in self.document.annotations if each in annotations)
        return f"Left out as made for an earlier answer: {few(parts)}." if parts else ""

    def _shows_goal(self, options: ExportOptions) -> bool:
        return not self.document.hides_goal if options.goal is None else options.goal

    def _reading(self, options: ExportOptions) -> Show:
        """What a picture must show for the words that these options print."""
        wording = _wording(options)
        if wording not in self._readings:
            self._readings[wording] = for_reading(unsolved(self.document, Show()), *wording)
        return self._readings[wording]

    @property
    def _board(self) -> AnyFrame:
        return self.seen or Frame(self.document, Show(answers=not self.document.hide_answers))

    @cached_property
    def _is_solved(self) -> bool:
        document = self._board.document
        return family_of(document.kind).is_legal(document.puzzle, document.arrangement)

    def _bare_frame(
        self, options: ExportOptions, control: Control, layout: tuple[Any, ...] | None
    ) -> AnyFrame:
        document = self.for_reader(options)
        if options.show == "board" and not options.is_handout:
            frame = self._board
            pieces = frame.document.arrangement
            # The pencil marks are part of the board as it is.
            document = replace(document, marks=frame.document.marks)
        else:
            pieces = ()
            if options.show == "solution":
                pieces = self.layouts(1, control)[0] if layout is None else layout
            elif options.show == "board" and not self.gives_answer_away():
                pieces = self._board.document.arrangement
            answers = options.show in ("solution", "steps")
            frame = Frame(document, Show(answers=answers, mistakes=False))
        document = replace(document, arrangement=pieces, hide_answers=not frame.show.answers)
        if frame.show.answers and options.annotations:
            outdated = self._outdated_annotations(layout or pieces)
            holding = tuple(each for each in self.document.annotations if each not in outdated)
            document = keys.renewed(replace(document, annotations=holding))
        checks = family_of(document.kind).check(document.puzzle, pieces)
        return changed(frame, document=document, checks=checks)

    def _outdated_annotations(self, pieces: tuple[Any, ...]) -> set[Annotation]:
        return set(keys.outdated_annotations(replace(self.document, arrangement=pieces)))

    def _solve(self, limit: int, control: Control) -> Outcome[Any]:
        """Solve the puzzle, never lowering the count that the user has seen in the window."""
        outcome = solving.solve(self.document, limit=limit, control=control.within(self.timeout))
        return knowing(outcome, self.outcome.choices[0] if self.outcome else 0)

    def _settled(self, outcome: Outcome[Any], control: Control) -> Outcome[Any]:
        if outcome.ending is Ending.STOPPED:
            control.check()
            raise OutOfTime("The time limit stopped the search before it settled the solution.")
        if outcome.ending is Ending.FAILED:
            raise PuzzleError(outcome.message)
        if not outcome.solutions:
            raise NoSolution(f"There is no solution to show. {outcome.message}")
        return outcome


def _wording(options: ExportOptions) -> tuple[bool, bool]:
    """Whether the statement is printed, and whether the rules are."""
    statement, rules = options.statement, options.rules
    usual = options.is_worded
    return usual if statement is None else statement, usual if rules is None else rules


def _named(annotation: Annotation) -> str:
    if annotation.kind == "text":
        return f"the text {quoted(annotation.text)}"
    return "an arrow" if annotation.kind == "arrow" else f"a {annotation.kind}"
