import json

import pytest
from msgspec.structs import replace

import solvers
from solvers.board.resizing import resize
from solvers.core.annotations import Annotation, Point
from workbench import examples

HERE = {"x": 0.5, "y": 0.5}


def opened(**fields):
    saved = json.loads(solvers.dumps(examples.example("first-grid")))
    return solvers.read(json.dumps(saved | fields))


@pytest.mark.parametrize(
    ("annotation", "cause"),
    [
        ({"kind": "text", "at": [HERE], "text": "x" * 201}, "Annotation 1 .* at most 200"),
        ({"kind": "text", "at": [HERE], "text": " "}, "needs words"),
        ({"kind": "text", "at": [], "text": "a"}, "one place"),
        ({"kind": "arrow", "at": [HERE]}, "two ends"),
        ({"kind": "ring", "at": [HERE] * 1025}, "1 to 1,024 cells"),
        ({"kind": "star", "at": [HERE]}, "star"),
        ({"kind": "tint", "at": [{"x": 1e300, "y": 0}]}, r"annotations\[0\]"),
        ({"kind": "tint", "at": [[0, 0, 0, "inside"]]}, "inside"),
    ],
)
def test_an_annotation_that_cannot_be_drawn_is_refused_by_name(annotation, cause):
    with pytest.raises(solvers.PuzzleError, match=cause):
        opened(annotations=[annotation])


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"annotations": [{"kind": "tint", "at": [HERE]}] * 501}, "at most 500"),
        ({"key": "x" * 1001}, "key"),
        ({"figure": {"style": "fancy"}}, "fancy"),
        ({"figure": {"viewpoint": {"yaw": 0, "pitch": 91}}}, "pitch"),
    ],
)
def test_a_figure_past_its_limits_is_refused(fields, cause):
    with pytest.raises(solvers.PuzzleError, match=cause):
        opened(**fields)


def test_annotations_follow_a_board_that_is_resized():
    places = (Point(1.5, 2.5), Point(-0.5, 2.5), Point(0.5, 1, right=True, below=True))
    document = replace(examples.example("first-grid"), annotations=(Annotation("tint", places),))
    (tint,) = resize(document, 7, 9, 1, 2).annotations
    assert tint.at == (Point(3.5, 3.5), Point(-0.5, 3.5), places[2])
