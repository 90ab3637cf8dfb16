"""The Pips format, and damaged `.puzzle` files."""

import json
import random

import pytest

from solvers import solving
from solvers.core.control import Control
from solvers.core.errors import PuzzleError
from solvers.dominoes.family import FAMILY
from solvers.dominoes.judging import answer_cells, readings
from solvers.dominoes.model import document_of
from solvers.formats import puzzle_file, reading
from tests.solvers.dominoes.samples import example, flat, random_puzzle

LEVEL = {
    "dominoes": [[1, 2], [2, 5], [0, 0], [6, 4]],
    "regions": [
        {"indices": [[0, 0]], "type": "less", "target": 2},
        {"indices": [[0, 1], [0, 2]], "type": "equals"},
        {"indices": [[0, 3], [2, 0]], "type": "greater", "target": 10},
        {"indices": [[2, 1], [2, 2]], "type": "unequal"},
        {"indices": [[2, 2]], "type": "sum", "target": 0},
        {"indices": [[2, 3]], "type": "empty"},
    ],
}
DAY = {"printDate": "2001-02-03", "hard": LEVEL, "medium": {"dominoes": None}, "easy": LEVEL}


def test_a_day_gives_its_levels_in_order_and_every_type_is_obeyed():
    easy, hard = reading.read(json.dumps(DAY))
    assert (easy.title, hard.title) == ("Pips 2001-02-03, easy", "Pips 2001-02-03, hard")
    assert easy.puzzle.board == ("####", "....", "####")
    assert solving.solve(easy, limit=9).solutions == (
        (flat(1, 2, 0, 0), flat(2, 5, 0, 2), flat(6, 4, 2, 0), flat(0, 0, 2, 2)),
    )


@pytest.mark.parametrize(
    "data",
    [
        json.dumps(LEVEL, indent=2).replace("\n", "\r\n").encode("utf-16"),
        b"\xef\xbb\xbf\n" + json.dumps([LEVEL]).encode(),
        json.dumps(LEVEL).replace(" ", "\xa0").encode("cp1252"),
        f"```json\n{json.dumps(LEVEL)}\n```\n",
        "# Monday\n\n" + json.dumps({"easy": LEVEL}),
    ],
)
def test_pips_as_people_save_it(data):
    assert [each.puzzle for each in reading.read(data)] == [
        reading.read(json.dumps(LEVEL))[0].puzzle
    ]


def test_a_line_above_pips_is_its_title():
    assert reading.read("// Monday\n" + json.dumps(LEVEL))[0].title == "Monday"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"less"', '"fewer"', "Region 1 of the easy puzzle has the type “fewer”"),
        (', "target": 2', "", "Region 1 of the easy puzzle .* no target"),
        ("[[0, 0]]", "[[0, 1000000000]]", "from 1 to 256"),
        ("[[0, 0]]", "[[-1, 0]]", r"regions\[0\].indices"),
        ("[6, 4]", "[6, 4, 1]", r"dominoes\[3\]"),
        ("}]}}", "}]", "damaged at line 1"),
    ],
)
def test_bad_pips_names_the_cause_and_the_place(old, new, message):
    with pytest.raises(PuzzleError, match=message):
        reading.read(json.dumps({"easy": LEVEL}).replace(old, new))


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"board": ["##", "#"]}, "Row 2 of the board is 1 long"),
        ({"board": ["#o"]}, "a cell is “#”"),
        ({"board": ["#" * 257]}, "from 1 to 256"),
        ({"set": {"kind": "double", "highest": 10**9}}, "Pips run from 0 to 255"),
        ({"givens": [[1]]}, "4 rows of 14"),
        ({"walls": [[[0, 0], [1, 1]]]}, "wall at row 1, column 1 is not on two touching cells"),
        ({"regions": [{"name": "A", "cells": [[4, 0]]}]}, "outside the board, to row 5"),
        ({"pins": [{"pips": [1, 1], "cells": [[0, c], [0, c + 1]]} for c in (0, 1)]}, "overlap"),
    ],
)
def test_a_damaged_file_is_refused(fields, message):
    saved = json.loads(puzzle_file.dumps(example("square-rigger")))
    saved["puzzle"] |= fields
    with pytest.raises(PuzzleError, match=message):
        reading.read(json.dumps(saved))


def test_edges_and_dominoes_may_be_written_from_either_end():
    saved = json.loads(puzzle_file.dumps(example("square-rigger")))
    saved["puzzle"]["walls"] = [[[3, 1], [3, 0]]]
    saved["arrangement"] = [{"pips": [1, 2], "cells": [[2, 1], [2, 0]]}]
    (document,) = reading.read(json.dumps(saved))
    assert document.puzzle.walls == (((3, 0), (3, 1)),)
    assert document.arrangement == (flat(2, 1, 2, 0),)


def _mangled(rng, value):
    if isinstance(value, dict | list) and value and rng.random() < 0.95:
        key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        copy = value.copy()
        if rng.random() < 0.1:
            del copy[key]
        else:
            copy[key] = _mangled(rng, value[key])
        return copy
    if type(value) is int and rng.random() < 0.8:
        return rng.choice([-1, 0, 1, 2, 7, 10, 255, 10**15 - 1, 10**40, -(10**40)])
    return rng.choice([None, True, "", "A", "pips", "number", "\ud800", [], [[]], {}, 1.5])


@pytest.mark.parametrize("seed", range(12))
def test_mangled_files_give_a_puzzle_or_a_clear_error(seed):
    rng, results = random.Random(seed), []
    saved = json.loads(puzzle_file.dumps(document_of(random_puzzle(seed))))
    for _ in range(40):
        data = (
            saved | {"puzzle": _mangled(rng, saved["puzzle"])} if seed % 3 else _mangled(rng, DAY)
        )
        try:
            document = reading.read(json.dumps(data))[0]
            puzzle_file.dumps(document).encode()
            solving.check(document)
            readings(document.puzzle, ())
            answer_cells(document.puzzle, ())
            FAMILY.sketch(document.puzzle, ())
            results.append(solving.solve(document, control=Control(1)).status)
        except PuzzleError:
            results.append("refused")
    assert "refused" in results
    assert "error" not in results
