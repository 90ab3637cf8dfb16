"""The hints and the solution, which a page holds only if its author asks."""

import dataclasses
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from solvers.core.control import Control, Stopped
from solvers.core.results import Step
from solvers.families import family_of
from workbench.export.item import ExportItem
from workbench.export.options import ExportOptions
from workbench.export.page.answers import settled
from workbench.export.page.art import Art
from workbench.export.page.looks import Looks
from workbench.export.page.stills import stills_for

# On a puzzle with many solutions, reasoning can take long to find that it gets nowhere.
_OPEN_SECONDS = 1.5
_MOST_REASONED = 30  # pieces; looking for a reason for each of more would hold up the export
_WRONG = "is not in the solution. Take it back."
_OTHER = "is not in the solution that the hints lead to, though it may be in another."


def help_for(
    item: ExportItem, options: ExportOptions, looks: Looks | None, art: Art, control: Control
) -> dict[str, object]:
    """The steps and the solution of a puzzle that is played, or else the solution's picture."""
    outcome = settled(item, control)
    if not outcome.solutions:
        return {"caption": f"There is no solution. {outcome.message}", "solution": [], "steps": []}
    frame = item.frame(replace(options, show="solution"), control)
    solution, caption = frame.document.arrangement, item.result(frame)[1]
    if looks is None:
        pictures = stills_for(item, options, frame, art.another(), control)
        return {"caption": caption, "solution": [], "steps": [], **pictures}
    return {
        "caption": caption,
        "solution": list(map(looks.placement, solution)),
        "steps": [
            _beat(beat, step, looks)
            for step in _steps(item, solution, control)
            for beat in step.beats
        ],
        "astray": _WRONG if outcome.count == 1 and outcome.count_exact else _OTHER,
    }


def _steps(item: ExportItem, solution: tuple[Any, ...], control: Control) -> list[Step[Any]]:
    """The explained steps as far as they go, and then a piece to try at a time, as Hint has it."""
    family, puzzle = family_of(item.document.kind), item.document.puzzle
    steps: list[Step[Any]] = []
    if family.can_explain(puzzle) and item.searched(control).choices[0] > 1:
        with suppress(Stopped):
            steps += item.reasoning(control.within(_OPEN_SECONDS))
        control.check()
    elif family.can_explain(puzzle):
        steps += item.reasoning(control)
    elif len(solution) <= _MOST_REASONED:
        return _with_simple_reasons(item, solution, control)
    reached = {piece for step in steps for piece in step.placed}
    return steps + [family.trial(puzzle, piece) for piece in solution if piece not in reached]


def _with_simple_reasons(
    item: ExportItem, solution: tuple[Any, ...], control: Control
) -> list[Step[Any]]:
    """A step for each piece of the solution, with its reason where there is a simple one."""
    family, puzzle = family_of(item.document.kind), item.document.puzzle
    left = {frozenset(family.cells(puzzle, piece)): piece for piece in solution}
    steps, laid = [], tuple[Any, ...]()
    while left:
        step = family.hint(puzzle, laid, (), settled(item, control), control)
        step = step or family.trial(puzzle, next(iter(left.values())))
        # Of pieces that look alike, the hint may have picked another than the solution has.
        piece = left.pop(frozenset(family.cells(puzzle, step.placed[0])))
        steps.append(dataclasses.replace(step, placed=(piece,)))
        laid += (piece,)
    return steps


def _beat(step: Step[Any], whole: Step[Any], looks: Looks) -> dict[str, object]:
    """One step, which may be part of the trial of a `whole` one and is skipped along with it."""
    return {
        "about": looks.cells(whole.cells),
        "supposing": step.supposing,
        "supposed": list(map(looks.placement, step.supposed)),
        "clash": step.clash,
        "sentence": step.sentence,
        "cells": looks.cells(step.cells),
        "placed": list(map(looks.placement, step.placed)),
        "barred": list(dict.fromkeys(tuple(looks.cells(each.cells)) for each in step.barred)),
        "notes": [{"at": looks.cell(cell), "values": values} for cell, values in step.notes],
    }
