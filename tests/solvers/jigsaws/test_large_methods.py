"""The methods that only large jigsaws switch on, forced on small ones beside the brute force."""

import random

import pytest
from msgspec.structs import replace

import solvers
from solvers import solving
from solvers.core.control import Control
from solvers.jigsaws.filling import backtracking, listing
from solvers.jigsaws.fitting import Fitting
from solvers.jigsaws.model import Piece, Puzzle, document_of
from solvers.jigsaws.problem import JigsawProblem
from solvers.jigsaws.stock.sets import polyominoes
from solvers.search import hunt, lister
from solvers.search.sweep import census, folding, run
from tests.seeds import seeds
from tests.solvers.jigsaws import brute
from tests.solvers.jigsaws.test_search import as_sets, made

SHAPES = "### ##/#. #### ###/#.. ###/..# ###/.#. ##./.## .##/##. ##/## .#./###/.#. ###/#.# #"
BOARDS = "###/###/### ####/####/#### ####/####/####/#### .##./####/####/.##. #####/##.##/#####"


def symmetric(seed):
    """A symmetric board, with single pieces that may be one-sided, and dominoes to fill up."""
    chance = random.Random(seed)
    singles = [Piece(tuple(each.split("/"))) for each in chance.sample(SHAPES.split(), 3)]
    board = tuple(chance.choice(BOARDS.split()).split("/"))
    squares = "".join(board).count("#")
    while sum("".join(each.rows).count("#") for each in singles) > squares - 2:
        singles.pop()
    left = squares - sum("".join(each.rows).count("#") for each in singles)
    pieces = (*singles, Piece(("##",), "any"), *[Piece(("#",))] * (left % 2))
    puzzle = Puzzle(board=board, pieces=pieces, turning=chance.choice(["none", "turn", "flip"]))
    options = [each for _, each in Fitting(puzzle).options(Control())]
    return replace(puzzle, pins=tuple(chance.sample(options, chance.random() < 0.15)))


@pytest.mark.parametrize("seed", seeds("JIGSAW_SEEDS", 60))
def test_restarts_and_short_masks_list_every_layout(seed, monkeypatch):
    monkeypatch.setattr(backtracking, "_LONG", 0)
    monkeypatch.setattr(backtracking, "_THINNED", 1)
    monkeypatch.setattr(backtracking, "_EFFORT_TO_MASK", 0)
    monkeypatch.setattr(listing, "_SHORTEST_RUN", 0)
    monkeypatch.setattr(listing, "_HEAD_START", 0 if seed % 2 else -(10**9))
    for puzzle in made(seed), symmetric(seed):
        listed = [each for each in listing.listing(Fitting(puzzle), Control()) if each is not None]
        assert set(as_sets(puzzle, listed)) == brute.layouts(puzzle)


@pytest.mark.parametrize("seed", seeds("JIGSAW_SEEDS", 60))
def test_a_folded_sweep_has_every_layout_and_every_class_once(seed, monkeypatch):
    monkeypatch.setattr(lister.Lister, "advance", lambda *_: None)
    monkeypatch.setattr(census, "FEW", 0)
    monkeypatch.setattr(run, "_WORTH_TRAPS", 0)
    monkeypatch.setattr(run, "_WORD", 6 if seed % 2 else 36)
    monkeypatch.setattr(folding, "_MOST_LOOKED_AT", 0 if seed % 5 == 0 else 10**6)
    puzzle = symmetric(seed)
    wanted, pins = brute.layouts(puzzle), set(map(brute.as_set, puzzle.pins))
    for alike in False, True:
        document = document_of(replace(puzzle, up_to_symmetry=alike))
        outcome = solvers.solve(document, count=True, up_to_symmetry=alike)
        assert (outcome.count, outcome.count_exact) == (len(wanted), True)
        if wanted:
            catalogue = outcome.catalogue
            found = as_sets(puzzle, (catalogue.at(n, Control()) for n in range(catalogue.size)))
            size = brute.classes(puzzle, wanted) if alike else len(wanted)
            assert len(found) == len(set(found)) == size and set(found) <= wanted
            assert not alike or outcome.distinct == brute.classes(puzzle, set(found)) == size
    analysis = solving.analyse(document_of(puzzle), Control())
    always, sometimes = (set(map(brute.as_set, x)) for x in (analysis.always, analysis.sometimes))
    assert always | sometimes == set().union(*wanted) - pins
    assert not wanted or always == frozenset.intersection(*wanted) - pins


def fold_of(puzzle):
    problem = JigsawProblem(puzzle)
    return folding.Fold(problem, problem.cover_options(Control()), Control())


def test_most_of_those_boards_are_folded():
    assert sum(bool(fold_of(symmetric(seed)).barred) for seed in range(60)) > 30


def test_a_mirror_folds_the_board_only_if_it_carries_the_set_onto_itself():
    puzzle = Puzzle(board=("#" * 10,) * 6, pieces=tuple(polyominoes(5)), turning="flip")
    assert len(fold_of(puzzle).symmetries) == 3
    one_sided = fold_of(replace(puzzle, turning="turn"))
    assert len(one_sided.symmetries) == 1 and one_sided.tells_classes


def test_backtracking_goes_on_after_cp_sat_has_had_a_turn(monkeypatch):
    monkeypatch.setattr(hunt, "_TURNS_BEFORE_CP_SAT", 0)
    monkeypatch.setattr(hunt, "_LISTING_TURN", 0)
    monkeypatch.setattr(census.Census, "advance", lambda *_: None)
    monkeypatch.setattr("solvers.search.rounds.Rounds.advance", lambda *_: False)
    assert solvers.solve(document_of(symmetric(3))).status != "stopped"


def test_the_hexominoes_fill_a_board_that_the_steady_search_alone_does_not():
    hole = [*["#" * 15] * 6, *["#####.....#####"] * 3, *["#" * 15] * 6]
    puzzle = Puzzle(board=tuple(hole), pieces=tuple(polyominoes(6)), turning="flip")
    turns = zip(range(150), listing.listing(Fitting(puzzle), Control()), strict=False)
    assert len(next(layout for _, layout in turns if layout)) == 35
