"""Any respelling of a puzzle gives that puzzle or an error, never another puzzle."""

import json
import random

import pytest

import solvers
from solvers.dominoes.pieces import DoubleSet
from tests.seeds import seeds

DRESSINGS = [
    lambda text: text,
    lambda text: f"My puzzle\n{text}",
    lambda text: f"# 2 of 3\n\n{text}\n\nGood luck!",
    lambda text: f"1. {text}\n\n   Returns: 3\n",
    lambda text: f"```\n{text}\n```",
    lambda text: text.replace("\n", "\r\n\r\n"),
    lambda text: "\n".join(f"    {line}  " for line in text.split("\n")),
]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32-le"]


def grid(rng):
    """A whole set laid flat or upright, so that it has a solution in its own shape."""
    highest = rng.choice([1, 2, 3, 4, 6, 6, 9, 12])
    pieces = list(DoubleSet(highest).pieces)
    rng.shuffle(pieces)
    pips = [pip for piece in pieces for pip in rng.sample(piece, 2)]
    width = highest + 2 - highest % 2
    rows = [pips[start : start + width] for start in range(0, len(pips), width)]
    if rng.random() < 0.5:
        rows = [list(column) for column in zip(*rows, strict=True)]
    return rows, highest


def grid_spellings(rows, highest):
    def table(gap, before="", after="", spell=str):
        return "\n".join(before + gap.join(map(spell, row)) + after for row in rows)

    flat = [pip for row in rows for pip in row]
    names = " ".join(f"{low}-{high}" for high, low in DoubleSet(highest).pieces)
    yield from (table(gap) for gap in (" ", ",", "\t", ";", " | "))
    yield from (json.dumps(rows), json.dumps(rows, indent=1), json.dumps({"grid": rows}))
    yield f"cells = [\n{table(', ', after=',')}\n];"
    yield f"board = array2d(1..m, 1..n, [\n{table(',', after=',')}\n]);"
    yield f"board = [|{table(', ', after=' |')}];"
    yield f"int grid[{len(rows)}][{len(rows[0])}] = {{\n{table(', ', '  {', '},')}\n}};"
    yield f"int[][] grid = new int[][] {{{table(',', '{', '},')}}};"
    yield f"{len(rows)}\n{table(' ')}"
    yield f"{len(rows)} {len(rows[0])}\n{table(' ')}"
    yield f"{table(' ')}\n\n{names}"
    yield from (" ".join(map(str, flat)), json.dumps(flat), json.dumps(flat, indent=1))
    if highest <= 9:
        yield from (table(""), table("").replace("\n", "/"), f"{len(rows)}\n{table('')}")
    if highest <= 6:
        yield table(" ", spell=lambda pip: chr(0x267F + pip) if pip else "0")
    if highest <= 6 and len(rows[0]) % 2 == 0:
        tiles = (
            [chr(0x1F031 + 7 * a + b) for a, b in zip(r[::2], r[1::2], strict=True)] for r in rows
        )
        yield "\n".join(map(" ".join, tiles))
    if highest <= 6 and len(rows) % 2 == 0:
        pairs = (zip(*rows[start : start + 2], strict=True) for start in range(0, len(rows), 2))
        yield "\n".join("".join(chr(0x1F063 + 7 * a + b) for a, b in row) for row in pairs)


def readings(rng, spellings):
    """Each plain spelling must open, unless its rows are lost; dressed, it may be refused."""
    for text in spellings:
        dressed = rng.choice(DRESSINGS)(text).encode(rng.choice(ENCODINGS))
        for content in text, dressed:
            try:
                yield content, [each.puzzle for each in solvers.read(content)]
            except solvers.PuzzleError as error:
                assert content is dressed or "--columns" in str(error), content


@pytest.mark.parametrize("seed", seeds("RESPELLING_SEEDS", 25))
def test_grids(seed):
    rng = random.Random(seed)
    rows, highest = grid(rng)
    flat = [pip for row in rows for pip in row]
    for content, (puzzle,) in readings(rng, grid_spellings(rows, highest)):
        in_line = 1 in (puzzle.rows, puzzle.columns)  # as written, since it can be divided so
        found = [list(row) for row in puzzle.givens]
        assert sum(found, []) == flat if in_line else found == rows, content  # noqa: RUF017
        assert puzzle.set == DoubleSet(highest)


@pytest.mark.parametrize("seed", seeds("RESPELLING_SEEDS", 25))
def test_strips(seed):
    rng = random.Random(seed)
    sets = [
        tuple("".join(rng.choices("X.", k=5)) for _ in range(rng.choice([3, 7, 11])))
        for _ in range(rng.randint(1, 4))
    ]
    signs = str.maketrans("X.", rng.choice(["X.", "#.", "■□", "x_"]))
    spelt = [[strip.translate(signs) for strip in each] for each in sets]
    lists = [json.dumps(each, ensure_ascii=False) for each in spelt]
    spellings = [
        "\n".join(lists),
        "\n".join(f"{{{each[1:-1]}}} {number}" for number, each in enumerate(lists)),
        "\n".join(f"{n}) {each}\nReturns: -1\nA remark." for n, each in enumerate(lists)),
        "\n".join([str(len(sets)), *(f"{len(each)}\n" + "\n".join(each) for each in spelt)]),
        "\n".join([str(len(sets)), *(f"{len(each)} " + " ".join(each) for each in spelt)]),
    ]
    for content, puzzles in readings(rng, spellings):
        assert [each.strips for each in puzzles] == sets, content


@pytest.mark.parametrize("seed", seeds("RESPELLING_SEEDS", 25))
def test_dice(seed):
    rng = random.Random(seed)
    cases = [(rng.randint(13, 10 ** rng.randint(2, 12)), rng.randrange(10**6)) for _ in range(3)]
    rows = ["N = {0:,}, X = {1}", "{0} dice, at least {1:,}", "{2}. N={0} X={1}\nReturns: no"]
    spellings = ["\n".join(row.format(*c, i) for i, c in enumerate(cases, 1)) for row in rows]
    for heading, row in [
        ("3", "{} {}"),
        ("name,N,X", '"two\nlines","{:,}",{}'),
        ("N;X;expected", "{};{};yes"),
        ("| N | X |\n|--|--|", "| {} | {} |"),
    ]:
        spellings.append("\n".join([heading, *(row.format(*case) for case in cases)]))
    for content, puzzles in readings(rng, spellings):
        assert [(each.count, each.target) for each in puzzles] == cases, content
