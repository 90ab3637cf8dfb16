"""A count has no checker: the sweep, the listing and a brute force must agree on it."""

import random
import subprocess
import sys
from collections import Counter
from itertools import pairwise
from math import comb, factorial

import pytest
from msgspec.structs import replace

import solvers
from solvers import solving
from solvers.board.model import Region
from solvers.core.control import Control
from solvers.dominoes.cards import DominoQuestion, MatchingEnds
from solvers.dominoes.model import Puzzle, document_of, full_board
from solvers.dominoes.pieces import DoubleSet, ListedSet, Placement
from solvers.rules.cards.comparisons import Comparison
from solvers.rules.cards.conditions import Condition
from solvers.rules.cards.formulas import Formula
from solvers.rules.cards.goals import ValueQuestion
from solvers.rules.groups import Groups, Rectangle
from solvers.search import findings, hunt
from solvers.search.sweep import catalogues, census, run
from tests.seeds import seeds
from tests.solvers.conftest import count_by
from tests.solvers.dominoes import brute
from tests.solvers.dominoes.samples import EXAMPLES, ROWS, WHOLE, example, made, random_puzzle
from tests.solvers.dominoes.setter.test_setter import make_unique, spare_clues

SEEDS = seeds("COUNT_SEEDS", 40)
FRAME = ("###", "#.#", "###")


def class_of(puzzle, layout):
    """All its pictures, moved to the corner: by four quarter turns, and the same turned over."""
    halves = [list(zip(each.cells, each.pips, strict=True)) for each in (*layout, *puzzle.pins)]
    pictures = set()
    for step in range(8):
        halves = [[((c, r if step == 4 else -r), pip) for (r, c), pip in two] for two in halves]
        top, left = (min(cell[axis] for two in halves for cell, _ in two) for axis in (0, 1))
        moved = (frozenset((r - top, c - left, pip) for (r, c), pip in two) for two in halves)
        pictures.add(frozenset(moved))
    return frozenset(pictures)


def assert_counted_rightly(puzzle):
    expected, _ = brute.solutions(puzzle)
    classes = {class_of(puzzle, each) for each in expected}
    for folded in (False, True):
        document = document_of(replace(puzzle, up_to_symmetry=folded))
        outcome = solvers.solve(document, limit=3, count=True, up_to_symmetry=True)
        assert (outcome.count, outcome.count_exact) == (len(expected), True)
        assert (outcome.distinct, outcome.distinct_exact) == (len(classes), True)
        numbers = range(outcome.choices[0])
        some = numbers if len(numbers) < 150 else random.Random(0).sample(numbers, 60)
        reached = [solving.nth(document, outcome, outcome.solutions, n, Control()) for n in some]
        assert expected.issuperset(map(frozenset, reached))
        told_apart = {class_of(puzzle, each) if folded else each for each in reached}
        assert len(told_apart) == len(reached)
    if outcome.facts.get("answers_complete"):
        (question,) = (rule for rule in puzzle.rules if rule.role == "question")

        def answer(layout):
            return brute.answer(puzzle, question, {*layout, *puzzle.pins})

        shares = {answer(outcome.examples[each]): ways for each, ways in outcome.shares.items()}
        assert shares == Counter(map(answer, expected))


@pytest.mark.parametrize("seed", SEEDS)
def test_random_puzzles(seed, every_way):
    assert_counted_rightly(random_puzzle(1000 + seed))


def symmetric_puzzle(seed):
    """Repeated dominoes and even-handed rules, so that layouts can be their own images."""
    rng = random.Random(seed)
    board = rng.choice(
        [FRAME, full_board(2, 2), full_board(2, 4), full_board(1, 8), ("#" * 3,) * 2]
    )
    size = "".join(board).count("#") // 2
    kinds = rng.sample([(0, 0), (1, 0), (1, 1), (2, 1), (2, 0)], rng.randint(1, 3))
    spare = rng.randrange(3)
    lines = Groups(rows=True, columns=rng.random() < 0.7 or len(board) == 1)
    rules = [
        MatchingEnds(lines),
        Comparison(lines, "sum", "equal"),
        Condition(lines, "sum", rng.choice(["odd", "even"]), exactly=rng.choice([None, 2])),
        rng.choice([ValueQuestion(WHOLE, "sum"), DominoQuestion(WHOLE)]),
    ]
    return Puzzle(
        board=board,
        set=ListedSet(tuple(rng.choices(kinds, k=size + spare))),
        use_all=not spare,
        rules=tuple(rng.sample(rules, rng.randrange(3))),
    )


@pytest.mark.parametrize("seed", SEEDS)
def test_layouts_that_are_their_own_images(seed, every_way):
    assert_counted_rightly(symmetric_puzzle(seed))


@pytest.mark.parametrize(
    ("way", "method"),
    [
        ("sweeping", (census.Census, "_by_burnside")),
        ("listing", (hunt.Hunt, "_list")),
        ("both", (hunt.Hunt, "_list")),
        ("both", (census.Census, "_by_burnside")),
        ("renaming", (catalogues.Renamed, "closed")),
        ("leaders", (catalogues.Leaders, "count")),
    ],
)
def test_each_way_of_counting_reaches_its_method(way, method, monkeypatch):
    count_by(way, monkeypatch)
    calls, real = [], getattr(*method)
    monkeypatch.setattr(*method, lambda *given: calls.append(given) or real(*given))
    assert_counted_rightly(made(2, 3, set=ListedSet(((1, 0), (2, 1), (2, 0)))).puzzle)
    assert calls


@pytest.mark.parametrize("seed", SEEDS)
def test_pips_that_can_be_renamed(seed, monkeypatch):
    count_by("renaming", monkeypatch)
    rng = random.Random(seed)
    pieces = rng.choice(
        [[(1, 0), (2, 1), (2, 0)], [(0, 0), (1, 1), (2, 2)], [(3, 0), (3, 1), (3, 2)]]
    )
    pieces = (*pieces, rng.choice([(3, 3), (4, 3), (1, 0), (0, 0)]))
    board = rng.choice([FRAME, full_board(2, 4), full_board(1, 8)])
    corner = Groups(board=True, within=Rectangle(0, 0, 0, 2))
    rules = [
        MatchingEnds(ROWS),
        Comparison(corner, "pips", rng.choice(["equal", "different", "increasing"])),
        Condition(corner, "sum", "even"),
        ValueQuestion(corner, "sum"),
    ]
    givens = tuple(tuple(0 if rng.random() < 0.04 else None for _ in row) for row in board)
    chosen = tuple(rng.sample(rules, rng.randrange(3)))
    puzzle = Puzzle(board=board, givens=givens, set=ListedSet(pieces), rules=chosen)
    assert_counted_rightly(puzzle)
    expected, analysis = brute.solutions(puzzle)[0], solving.analyse(document_of(puzzle), Control())
    assert analysis.always == (frozenset.intersection(*expected) if expected else set())
    assert analysis.always | analysis.sometimes == set().union(*expected)


@pytest.mark.parametrize("seed", SEEDS)
def test_number_grids(seed, either_way):
    rng = random.Random(seed)
    rows, columns = rng.choice([(2, 4), (3, 4), (4, 4), (2, 6), (1, 6)])
    pips = [[rng.randrange(9) for _ in range(columns)] for _ in range(rows)]
    if seed % 2:
        pips = [[row[min(c, columns - 1 - c)] for c in range(columns)] for row in pips]
    puzzle = made(rows, columns, set=DoubleSet(8), givens=tuple(map(tuple, pips))).puzzle
    expected = set(map(frozenset, _tilings(pips, set(brute.cells_of(puzzle)), ())))
    outcome = solvers.solve(document := document_of(puzzle), count=True, up_to_symmetry=True)
    assert outcome.count == len(expected)
    assert outcome.distinct == len({class_of(puzzle, each) for each in expected})
    first = outcome.solutions
    reached = (solving.nth(document, outcome, first, n, Control()) for n in range(outcome.count))
    assert set(map(frozenset, reached)) == expected


def _tilings(pips, free, laid):
    if not free:
        yield laid
        return
    r, c = min(free)
    for row, column in free & {(r, c + 1), (r + 1, c)}:
        new = Placement((pips[r][c], pips[row][column]), ((r, c), (row, column)))
        if all(each.domino != new.domino for each in laid):
            yield from _tilings(pips, free - set(new.cells), (*laid, new))


def test_listing_takes_over_when_the_states_are_too_many(monkeypatch):
    monkeypatch.setattr(run, "MOST_STEPS", 5)
    assert (
        solvers.solve(example("five-dominoes"), count=True).count_in_words == "exactly 20 layouts"
    )


def test_listing_goes_on_beyond_the_layouts_that_are_kept(monkeypatch, listing):
    monkeypatch.setattr(findings, "MOST_KEPT", 7)
    document = made(2, 3, ValueQuestion(WHOLE, "sum"), set=DoubleSet(2))
    expected, _ = brute.solutions(document.puzzle)
    outcome = solvers.solve(document, count=True, up_to_symmetry=True)
    assert (outcome.count, outcome.count_exact, outcome.distinct_exact) == (
        len(expected),
        True,
        False,
    )
    assert sum(outcome.shares.values()) == len(expected)


def test_a_rule_on_the_tray_has_no_tally_and_is_listed():
    document = made(1, 4, Formula("sum(unused) = 9"), set=DoubleSet(2))
    other_side = made(1, 4, Formula("sum(board) = 3"), set=DoubleSet(2))
    assert solvers.solve(document, count=True).count == solvers.solve(other_side, count=True).count


def test_counts_are_exact_beyond_64_bits():
    document = made(1, 160, set=ListedSet(((1, 0),) * 40 + ((2, 2),) * 40), use_all=True)
    count = comb(80, 40) * 2**40
    outcome = solvers.solve(document, count=True, up_to_symmetry=True)
    assert (outcome.count, outcome.count_exact) == (count, True)
    assert outcome.distinct == (count + comb(40, 20) * 2**20) // 2
    assert outcome.count_in_words == "about 1.1 × 10^35 layouts" and f"{count:,}" in outcome.message
    last = (solving.nth(document, outcome, outcome.solutions, count - n, Control()) for n in (1, 2))
    assert len(set(last)) == 2


def test_renaming_counts_what_no_plain_sweep_could():
    pieces = [(pip, pip) for pip in range(9)] + [(9, pip) for pip in range(9)]
    document = made(2, 18, set=ListedSet(tuple(pieces)), use_all=True)
    joins = tuple(((0, column), (1, column)) for column in range(18))
    outcome = solvers.solve(document_of(replace(document.puzzle, joins=joins)), count=True)
    assert outcome.count == factorial(18) * 2**9


def test_a_quick_sweep_does_not_load_or_tools():
    (path,) = EXAMPLES.glob("??-five-dominoes.puzzle")
    script = (
        "import sys, solvers; from solvers import solving\n"
        "(document,) = solvers.read_file(sys.argv[1])\n"
        "analysis = solving.analyse(document, solvers.Control())\n"
        "print(solvers.solve(document).count, analysis.complete, 'ortools' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", script, path], capture_output=True, text=True)
    assert done.stdout.split() == ["20", "True", "False"]


def test_both_counts_are_told_and_the_switch_decides_what_is_unique():
    puzzle = made(1, 4, MatchingEnds(ROWS), set=ListedSet(((1, 2), (2, 3)))).puzzle
    both = "The rules allow exactly 2 layouts, 1 apart from turns and mirror images."
    plain = solvers.solve(document_of(puzzle), limit=5, up_to_symmetry=True)
    folded = solvers.solve(document_of(replace(puzzle, up_to_symmetry=True)), limit=5)
    assert (plain.headline, plain.message, len(plain.solutions)) == ("2 layouts", both, 2)
    assert (folded.headline, folded.message, len(folded.solutions)) == ("Unique", both, 1)


@pytest.mark.parametrize("seed", SEEDS[::2])
def test_making_unique_up_to_symmetry(seed):
    puzzle = symmetric_puzzle(seed)
    unasked = tuple(rule for rule in puzzle.rules if rule.role != "question")
    puzzle = replace(puzzle, rules=unasked, up_to_symmetry=True)

    def classes(puzzle):
        return {class_of(puzzle, each) for each in brute.solutions(puzzle)[0]}

    if len(classes(puzzle)) < 2:
        with pytest.raises(solvers.PuzzleError):
            make_unique(puzzle, (), Control())
        return
    suggestions = make_unique(puzzle, (), Control())
    assert suggestions
    for each in suggestions:
        assert classes(each.puzzle) == {class_of(each.puzzle, each.solution)}
        spare = spare_clues(each.puzzle, Control())
        assert all(
            len(classes(clue.taken_from(document_of(each.puzzle)).puzzle)) == 1
            for clue in spare.alone
        )


@pytest.mark.parametrize(
    ("board", "highest", "reason"),
    [
        (
            ("#" * 6, *["#....#"] * 3, "#" * 6),
            3,
            "In a matching ring every pip occurs an even number of times. The set has 4 pips an "
            "odd number of times (0, 1, 2 and 3), and leaving out one domino can account for only "
            "two.",
        ),
        (
            ("#" * 40,),
            5,
            "In a matching line only the pips at its ends can occur an odd number of times. The "
            "set has 6 pips an odd number of times (0, 1, 2, 3, 4 and 5), and the two ends and "
            "leaving out one domino can account for only four.",
        ),
    ],
)
def test_odd_pips_are_a_plain_reason(board, highest, reason):
    rule = MatchingEnds(Groups(rows=True, columns=True))
    outcome = solvers.solve(made(0, 0, rule, board=board, set=DoubleSet(highest)))
    assert (outcome.message, outcome.facts["conflict"]["rules"]) == (reason, [0])


@pytest.mark.parametrize("seed", SEEDS)
def test_parity_rules_out_no_chain_that_exists(seed, listing):
    rng = random.Random(seed)
    board = rng.choice([("##.##", "##.##"), ("##.####", "##....."), FRAME, ("####.####",)])
    cells = brute.cells_of(Puzzle(board=board, set=DoubleSet(0)))
    spare, ends = rng.randrange(2), [0, *rng.choices(range(3), k=3), 0]
    pieces = [*pairwise(ends), *[(2, rng.randrange(4))] * spare]
    pieces[0] = pieces[0] if seed % 3 else (3, rng.randrange(3))
    rules = (
        MatchingEnds(Groups(rows=True, columns=True)),
        Condition(Groups(regions=("A",)), "sum", "greater", (rng.randrange(4),)),
    )
    region = Region("A", tuple(cell for cell in cells if cell[1] < 2))
    fields = {"board": board, "set": ListedSet(tuple(pieces)), "regions": (region,)}
    document = made(0, 0, *rules, **fields)
    assert solvers.solve(document, count=True).count == len(brute.solutions(document.puzzle)[0])
