"""The explained steps as Markdown, with a still figure and its alt text for each key step."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace as changed
from typing import Any, NamedTuple
from urllib.parse import quote

from msgspec.structs import replace
from PySide6.QtGui import QImage

from solvers.board.geometry import place_name
from solvers.core.control import Control
from solvers.core.errors import PuzzleError
from solvers.core.results import Step
from solvers.core.words import capital, counted, few
from solvers.families import family_of
from solvers.titles import title_of
from workbench.export.figures.drawing import Problems
from workbench.export.figures.figure import Figure, frame_at
from workbench.export.figures.pictures import render
from workbench.export.item import ExportItem
from workbench.export.options import ExportOptions
from workbench.family.view import view_of
from workbench.painting.animation import Animation
from workbench.painting.frame import AnyFrame

MAX_FIGURES = 2000

_LONGEST_RUN = 4  # At least every so many steps have a figure, so the reader keeps their place.
_MOST_NAMED = 60  # An alt text names at most so many pieces.
_MARKUP = re.compile(r"[\\`*_\[\]<>|~&$#!{}]|^[-+=]")


class Still(NamedTuple):
    name: str  # of its file
    item: ExportItem
    frame: AnyFrame


class Walkthrough:
    """The text, and the figures that it links to in `folder`."""

    def __init__(
        self, items: Sequence[ExportItem], options: ExportOptions, control: Control, folder: str
    ) -> None:
        self._options, self._control, self._folder = options, control, folder
        self.stills: list[Still] = []
        self.problems: Problems = []
        self.steps = 0
        several = len(items) > 1
        blocks = [f"# {plain(options.heading)}"] if several and options.heading.strip() else []
        level = "##" if blocks else "#"
        for number, item in enumerate(items, 1):
            control.report(f"puzzle {number} of {len(items)}", (number - 1) / len(items))
            try:
                item.explanation(control)
            except PuzzleError as error:
                if not several:
                    raise
                self.problems.append((f"{number}. {title_of(item.document)}", error))
                continue
            blocks += self._puzzle(item, number if several else 0, level)
            if len(self.stills) > MAX_FIGURES:
                raise PuzzleError(f"A walkthrough has at most {MAX_FIGURES:,} figures.")
        if not self.stills:
            raise self.problems[0][1]
        self.text = "\n\n".join(filter(None, blocks)) + "\n"

    def image(self, still: Still, width: int) -> QImage:
        """A figure without words, since those are in the text."""
        bare = replace(self._options, title=False, statement=False, rules=False, result=False)
        figure = Figure(still.item, still.frame, bare, self._control)
        figure.crop()
        return render(figure, width, self._options.transparent)

    def _puzzle(self, item: ExportItem, number: int, level: str) -> Iterator[str]:
        options, document = replace(self._options, show="puzzle", labels=True), item.document
        prefix, frame = f"{number}-" if number else "", item.frame(options, self._control)
        title = plain(document.title) if options.title else ""
        if number:
            title = f"{number}. {title}" if title else f"Puzzle {number}"
        brief = item.brief(frame, options)
        yield f"{level} {title}" if title else ""
        yield plain(document.credit) if options.title else ""
        yield from map(plain, brief.statement.splitlines())
        yield "\n".join(f"- {plain(rule)}" for rule in (*brief.rules, *brief.legend))
        yield f"**{plain(brief.question)}**" if brief.question else ""
        yield self._figure(f"{prefix}puzzle", item, frame, f"The puzzle. {_givens(frame)}")
        yield f"{level}# Step by step"
        yield from self._steps(item, prefix)
        yield (
            f"{level}# The solution"
            if item.explanation(self._control).is_finished
            else f"{level}# A solution"
        )
        frame = item.frame(replace(options, show="solution"), self._control)
        alt = f"The solved board: {_pieces(frame, frame.document.arrangement)}."
        yield self._figure(f"{prefix}solution", item, frame, alt)
        yield plain(" ".join(item.result(frame)))

    def _steps(self, item: ExportItem, prefix: str) -> Iterator[str]:
        explanation = item.explanation(self._control)
        animation, steps = Animation.of_explanation(explanation), explanation.steps
        base = item.frame(replace(self._options, show="steps"), self._control)
        base = changed(base, goal=animation.pieces)
        self.steps += len(steps)
        yield from item.view.about_steps(item.document, steps)
        drawn, beat = -_LONGEST_RUN, 0
        for number, step in enumerate(steps, 1):
            beat += len(step.beats)
            name = f"{prefix}step-{number:0{len(str(len(steps)))}}"
            yield f"**Step {number}.** {plain(step.in_full)}"
            if step.trial:
                frame = frame_at(base, animation.at(beat - 1))
                yield self._figure(f"{name}-trial", item, frame, _tried(frame, number))
            if step.hard or step.answers or number - drawn >= _LONGEST_RUN:
                frame = frame_at(base, animation.at(beat))
                yield self._figure(name, item, frame, _after(frame, number, step))
                drawn = number
        if not explanation.is_finished:
            yield "Reasoning goes no further. " + plain(explanation.message)

    def _figure(self, name: str, item: ExportItem, frame: AnyFrame, alt: str) -> str:
        self.stills.append(Still(f"{name}.png", item, frame))
        return f"![{plain(alt)}]({quote(self._folder, errors='surrogateescape')}/{name}.png)"


def plain(text: str) -> str:
    """The text on one line, with whatever Markdown would act on made into mere letters."""
    entities = {"<": "&lt;", ">": "&gt;", "&": "&amp;"}
    line = " ".join(text.split())
    line = _MARKUP.sub(lambda found: entities.get(found[0], f"\\{found[0]}"), line)
    return re.sub(r"^(\d+)([.)])(?= |$)", r"\1\\\2", line)


def _givens(frame: AnyFrame) -> str:
    """The unsolved board in words: its rows as they are sketched, and then its clues."""
    document = frame.document
    family, view = family_of(document.kind), view_of(document.kind)
    if view.game_size(document) is None:  # It has no flat board, and so no rows to read out.
        return " ".join(
            f"{capital(each)}." for each in (family.name(document.puzzle), *view.in_words(frame))
        )
    rows = (re.findall(r"\d+", line) for line in family.sketch(document.puzzle, ()).splitlines())
    numbers = "; ".join(" ".join(row) for row in rows if row)
    clues = (
        f"{each.sentence} ({', '.join(map(place_name, each.cells))})."
        for each in frame.checks
        if each.rule is not None
    )
    shape = f"A {family.name(document.puzzle)}"
    shape += f", with these numbers row by row: {numbers}." if numbers else "."
    loose = view.in_words(frame)
    return " ".join([shape, *clues, *(f"{each}." for each in loose)])


def _after(frame: AnyFrame, number: int, step: Step[Any]) -> str:
    laid = counted(len(frame.document.arrangement), "piece")
    parts = [f"The board after step {number}{f', with {laid} laid' if frame.goal else ''}."]
    if step.placed:
        parts.append(f"New: {_pieces(frame, step.placed)}.")
    if step.barred:
        parts.append(f"This step crosses out {counted(len(step.barred), 'place')}.")
    if step.cells:
        parts.append(f"Highlighted: {_lit(frame)}.")
    return " ".join(parts)


def _tried(frame: AnyFrame, number: int) -> str:
    parts = [f"The end of the trial in step {number}."]
    if frame.supposed:
        parts.append(f"Supposed: {_pieces(frame, frame.supposed)}.")
    return " ".join([*parts, f"Highlighted: {_lit(frame)}."])


def _lit(frame: AnyFrame) -> str:
    view = view_of(frame.document.kind)
    return few([view.place_name(frame.document, cell) for cell in frame.lit], 12)


def _pieces(frame: AnyFrame, pieces: Sequence[Any]) -> str:
    family, puzzle = family_of(frame.document.kind), frame.document.puzzle
    named = [family.describe(puzzle, each) for each in pieces[:_MOST_NAMED]]
    more = [f"{len(pieces) - _MOST_NAMED:,} more"] if pieces[_MOST_NAMED:] else []
    return "; ".join([*named, *more])
