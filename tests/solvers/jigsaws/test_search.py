"""Every way to a layout is compared with the brute force. JIGSAW_SEEDS=0-3000 makes a long run."""

import random
from itertools import pairwise

import pytest
from msgspec.structs import replace

import solvers
from solvers import solving
from solvers.core.control import Control
from solvers.core.results import Request
from solvers.jigsaws.family import FAMILY
from solvers.jigsaws.filling.listing import fillings
from solvers.jigsaws.fitting import Fitting
from solvers.jigsaws.model import Piece, Placement, Puzzle, document_of, rows_of
from solvers.jigsaws.problem import JigsawProblem
from solvers.jigsaws.reasons import plain_reason
from solvers.jigsaws.stock.sets import polyominoes
from solvers.rules.cards.formulas import Ask, Best, Formula
from solvers.search import engine, questioning
from solvers.search.sweep import run
from tests.seeds import seeds
from tests.solvers.jigsaws import brute
from tests.solvers.jigsaws.brute import jigsaw
from workbench import examples

VALUES = {"#": 0, "1": 1, "2": 2, "Z": 35}


def made(seed):
    """A board cut at random, and then spoilt or loosened in every way that a file allows."""
    chance = random.Random(seed)
    high, wide = chance.choice([(1, 6), (2, 5), (3, 3), (3, 4), (4, 3), (4, 4)])
    signs = chance.choice(["#", "#", "12", "#1Z"])
    holes = chance.choice([0, 0, 0.15])
    cells = {(r, c): chance.choice(signs) for r in range(high) for c in range(wide)}
    cells = {cell: s for cell, s in cells.items() if cell == (0, 0) or chance.random() >= holes}
    free, parts = dict(cells), []
    while free:
        part = [min(free)]
        for _ in range(chance.choice([1, 2, 2, 3, 3, 4])):
            beside = [c for c in free if c not in part and any(touch(c, p) for p in part)]
            part += chance.sample(beside, min(1, len(beside)))
        parts.append(Placement.of((cell, free.pop(cell)) for cell in part))
    pieces = [
        Piece(rows_of(part.look.shown), chance.choice([1] * 12 + [2, "any"])) for part in parts
    ]
    if chance.random() < 0.3:
        pieces[0] = Piece(rows_of(parts[0].turned(1, flipped=True).shown))
    shown = chance.choice([0, 0.3, 1])
    picture = {cell: s if chance.random() < shown else "#" for cell, s in cells.items()}
    return Puzzle(
        board=rows_of(picture, (high, wide)),
        pieces=tuple(pieces),
        turning=chance.choice(["none", "turn", "flip"]),
        use_all=chance.random() < 0.7,
        pins=tuple(chance.sample(parts, chance.random() < 0.25)),
    )


def touch(one, other):
    return abs(one[0] - other[0]) + abs(one[1] - other[1]) == 1


def as_sets(puzzle, layouts):
    return [frozenset(map(brute.as_set, puzzle.pins + each)) for each in layouts]


@pytest.mark.parametrize("seed", seeds("JIGSAW_SEEDS", 120))
def test_backtracking_the_sweep_and_the_reasons_agree_with_the_brute_force(seed, monkeypatch):
    monkeypatch.setattr(run, "_WORTH_TRAPS", 0)
    puzzle = made(seed)
    wanted = brute.layouts(puzzle)
    listed = as_sets(puzzle, fillings(Fitting(puzzle), 1e9, Control()))
    assert len(listed) == len(wanted) and set(listed) == wanted
    if plain_reason(puzzle):
        assert not wanted
        return
    request = Request(Control(), count=True, distinct=True)
    for outcome in (
        engine.search(JigsawProblem(puzzle), request),
        solvers.solve(document_of(puzzle), count=True, up_to_symmetry=True),
    ):
        assert (outcome.count, outcome.count_exact) == (len(wanted), True)
        assert (outcome.distinct or 0) == brute.classes(puzzle, wanted)


@pytest.mark.parametrize("seed", seeds("JIGSAW_SEEDS", 25))
def test_cp_sat_lists_each_layout_once(seed):
    puzzle, listed = made(seed), []
    problem = questioning.rounds_for(JigsawProblem(puzzle), Control(), None)
    while not problem.advance(lambda layout: listed.append(layout) or True, Control()):
        pass
    assert len(listed) == len(set(listed))
    assert set(as_sets(puzzle, listed)) == brute.layouts(puzzle)


@pytest.mark.parametrize("seed", seeds("JIGSAW_SEEDS", 40))
def test_rules_objectives_and_questions_agree_with_the_brute_force(seed, either_way):
    puzzle = made(seed)
    first = [cell for cell in brute.squares(puzzle.board) if cell[0] == 0]

    def total(layout):
        return sum(VALUES[s] for piece in layout for cell, s in piece if cell in first)

    wanted = brute.layouts(puzzle, lambda shown: VALUES[shown[0, 0]] != 2)
    rules = (Formula("r1c1 != 2"), Best("sum(rows[1])", goal="largest"), Ask("sum(rows[1])"))
    outcome = solvers.solve(document_of(replace(puzzle, rules=rules)), count=True)
    best = max(map(total, wanted), default=None)
    assert (outcome.answer, outcome.count) == (best, sum(total(each) == best for each in wanted))


@pytest.mark.parametrize("seed", seeds("JIGSAW_SEEDS", 40))
@pytest.mark.parametrize("effort", [engine._EFFORT_TO_COMPLETE, -1])
def test_a_start_is_finished_just_if_some_layout_has_it(seed, effort, monkeypatch):
    puzzle = made(seed)
    wanted, best = brute.layouts(puzzle), solvers.solve(document_of(puzzle))
    options = [placement for _, placement in Fitting(puzzle).options(Control())]
    monkeypatch.setattr(engine, "_EFFORT_TO_COMPLETE", effort)
    for laid in random.Random(seed).sample(options, min(2, len(options))):
        solution = FAMILY.complete(puzzle, (laid,), best, Control())
        assert (solution is not None) == any(brute.as_set(laid) in each for each in wanted)
        assert solution is None or as_sets(puzzle, [solution])[0] in wanted


@pytest.mark.parametrize("seed", range(30))
def test_the_overlay_and_the_json_are_those_of_the_layouts(seed, either_way):
    document = document_of(puzzle := made(seed))
    wanted, analysis = brute.layouts(puzzle), solving.analyse(document, Control())
    pins = set(map(brute.as_set, puzzle.pins))
    used = set(map(brute.as_set, analysis.always | analysis.sometimes))
    assert analysis.complete and used == set().union(*wanted) - pins
    for solution in analysis.outcome.solutions:
        rebuilt, entries = set(), solvers.placements(document, solution)
        for entry in entries:
            piece = puzzle.pieces[entry["piece"]]
            signs = brute.squares(piece.rows).values()
            rebuilt.add(frozenset(zip(map(tuple, entry["cells"]), signs, strict=True)))
            times = sum(other["piece"] == entry["piece"] for other in entries)
            assert piece.copies == "any" or times <= piece.copies
        assert rebuilt == as_sets(puzzle, [solution])[0]


@pytest.mark.parametrize(
    ("name", "count", "distinct"),
    [
        ("pentominoes", 9356, 2339),
        ("straight-threes", 1424, 178),
        ("cut-up-chessboard", 124, 62),
        ("hello", 1, 1),
    ],
)
def test_published_counts(name, count, distinct):
    outcome = solvers.solve(examples.example(name), count=True, up_to_symmetry=True)
    assert (outcome.count, outcome.distinct, outcome.distinct_exact) == (count, distinct, True)


def test_the_longest_board_is_counted_exactly():
    """Dominoes cover 2 by n in as many ways as Fibonacci's number n + 1."""
    ways = [1, 1]
    while len(ways) <= 64:
        ways.append(ways[-1] + ways[-2])
    outcome = solvers.solve(jigsaw(f"{'#' * 64} {'#' * 64}", ("##", "any")), count=True)
    assert (outcome.count, outcome.count_exact) == (ways[64], True)


def test_the_largest_board_with_500_pieces_is_solved():
    chance, signs = random.Random(1), "0123456789ABCDEF"
    board = ["".join(chance.choices(signs, k=64)) for _ in range(64)]
    ends = [[*range(0, 56, 8), 64] if row < 12 else range(0, 65, 8) for row in range(64)]
    rows = [line[a:b] for line, at in zip(board, ends, strict=True) for a, b in pairwise(at)]
    document = jigsaw(" ".join(board), *rows)
    (read,) = solvers.read(solvers.dumps(document))
    outcome = solvers.solve(read, count=True)
    assert len(rows) == 500 and (outcome.count, outcome.count_exact) == (1, True)


TETROMINOES = [" ".join(piece.rows) for piece in polyominoes(4)]


@pytest.mark.parametrize(
    ("document", "words"),
    [
        (jigsaw("### ###", "####"), "the pieces have 4 squares, and the board has 6 cells"),
        (jigsaw("#####", ("##", "any")), "no choice of the pieces has that many squares"),
        (
            jigsaw("BB WW", "BW", "WW"),
            "colours do not add up: the picture has 2 black (saved as B)",
        ),
        (jigsaw("### ### ###", ("## #.", 3)), "every way to fill the board was tried"),
        (jigsaw("12 3#", "12", "44"), "the picture has 1 “3”, and the pieces have 0"),
        (jigsaw("### ###", "####", "##"), "Piece A fits nowhere"),
        (jigsaw("###.#", ("##", "any")), "No piece can cover row 1, column 5"),
        (jigsaw(".### #### #### ###.", ("##", "any")), "6 light cells and 8 dark ones"),
        (jigsaw("##### " * 4, *TETROMINOES, turning="flip"), "Coloured like a chessboard"),
        (jigsaw("####", ("12", 2), rules=(Formula("r1c1 = 3"),)), "none goes with “r1c1 = 3”"),
    ],
)
def test_impossible_comes_with_its_reason(document, words):
    outcome = solvers.solve(document)
    assert outcome.status == "impossible" and words in outcome.message
