"""The hints and the solution of a puzzle that is not played on its page, as pictures."""

import dataclasses
import re
from collections.abc import Iterator

from msgspec.structs import replace

from solvers.core.control import Control
from workbench.export.figures.drawing import scene_of
from workbench.export.figures.figure import frame_at
from workbench.export.item import ExportItem
from workbench.export.options import ExportOptions
from workbench.export.page.art import Art, view_box
from workbench.painting.animation import Animation
from workbench.painting.frame import AnyFrame

_MOST_DRAWN = 1000  # pieces, over the pictures of all the steps
_AFTER_A_GROUP = re.compile("(?<=</g>)")


def has_stills(item: ExportItem, control: Control) -> bool:
    """Whether the reasoning reaches the answer, in few enough steps to draw each."""
    beats = sum(len(step.beats) for step in item.reasoning(control))
    if not (beats and item.explanation(control).is_finished):
        return False
    return beats * len(item.layouts(1, control)[0]) <= _MOST_DRAWN


def stills_for(
    item: ExportItem, options: ExportOptions, solved: AnyFrame, art: Art, control: Control
) -> dict[str, object]:
    """One step looks much like the last, so a picture only lists the numbers of its parts."""
    parts: dict[str, int] = {}

    def picture(frame: AnyFrame) -> dict[str, object]:
        scene = scene_of(frame, control)
        drawing = art.in_both_themes(lambda p, theme: item.view.paint(p, frame, theme), scene)
        numbers = [parts.setdefault(part, len(parts)) for part in _AFTER_A_GROUP.split(drawing)]
        return {"viewBox": view_box(scene), "drawing": numbers}

    told = [
        {"sentence": sentence, **picture(frame)}
        for sentence, frame in _steps(item, options, control)
    ]
    figure = picture(solved)
    shared = f"<style>{art.styles}</style><defs>{art.definitions}</defs>"
    return {"figure": figure, "told": told, "parts": list(parts), "shared": shared}


def _steps(
    item: ExportItem, options: ExportOptions, control: Control
) -> Iterator[tuple[str, AnyFrame]]:
    if not has_stills(item, control):
        return
    animation = Animation.of_explanation(item.explanation(control))
    base = item.frame(replace(options, show="steps"), control)
    base = dataclasses.replace(base, goal=animation.pieces)
    for beat, step in enumerate(animation.steps[:-1], 1):
        yield step.sentence, frame_at(base, animation.at(beat))
