"""The page's verdicts are those of `Family.check`."""

import random
from itertools import count, product
from typing import get_args

import pytest
from msgspec.structs import replace

import solvers
from solvers.core.checks import all_hold
from solvers.core.figures import FigureChoices
from solvers.dominoes import moves as domino_moves
from solvers.dominoes.board import DominoBoard
from solvers.dominoes.model import document_of as dominoes
from solvers.families import family_of
from solvers.jigsaws.board import board_of
from solvers.jigsaws.model import document_of as jigsaw
from solvers.rules import expressions
from solvers.rules.cards.formulas import Ask, Best, Formula
from solvers.rules.numbers import TESTS
from solvers.strips import model as strips
from tests.seeds import seeds
from tests.solvers.dominoes.random_formulas import Maker
from tests.solvers.dominoes.samples import random_puzzle
from tests.solvers.empty_cells.test_against_brute_force import drawn
from tests.solvers.jigsaws.test_search import made as random_jigsaw
from tests.solvers.strips.samples import random_set
from tests.workbench.export.looking import item_of
from tests.workbench.export.page.reader import game_of
from workbench import examples
from workbench.export.page.art import Art
from workbench.export.page.playing import Playing
from workbench.export.page.sealing import digest, sealed
from workbench.family import game as own_nodes

pytestmark = pytest.mark.usefixtures("qapp")

SALT = "0123456789abcdef"
JUDGE = """([game, salt, boards]) => boards.map((laid) => {
  const judge = new Judge(new Layout(game, laid), salt);
  game.checks.forEach((check) => judge.culprits(check.truth));
  const values = game.labels.flatMap((label) => label.values).map((v) => judge.number(v.value));
  return [judge.verdicts, judge.standing, values.map(String)];
})"""


def placements_in(document):
    """Every place for every piece, from the family's own code."""
    puzzle, family = document.puzzle, family_of(document.kind)
    if document.kind == "dominoes":
        pieces = dict.fromkeys(puzzle.set.pieces)
        return [each for piece in pieces for each in domino_moves.places_for(document, piece)]
    if document.kind == "jigsaws":
        looks = [look for kind in board_of(puzzle).kinds for look in kind.looks]
        corners = list(product(range(puzzle.rows), range(puzzle.columns)))
        every = (look.moved(*corner) for look in looks for corner in corners)
        inside = [each for each in every if all(map(puzzle.has, each.cells))]
    else:
        ranges = len(puzzle.strips), strips.LENGTH, puzzle.width
        fields = product(*map(range, ranges), (False, True), (False, True))
        inside = [each for each in (strips.Placement(*f) for f in fields) if puzzle.holds(each)]
    pinned = {cell for pin in puzzle.pins for cell in family.cells(puzzle, pin)}
    return [each for each in inside if pinned.isdisjoint(each.cells)]


def spoiled(document, solution, options, chance):
    """Some of the solution's pieces, with the rest of the board filled at random."""
    laid = chance.sample(solution, max(0, len(solution) - chance.choice([1, 2, 2, 3, 5, 99])))
    taken = {cell for each in laid for cell in each.cells}
    # A strip is one thing. Other pieces can be used too often, as on a number grid.
    used = {each.strip for each in (*laid, *document.puzzle.pins) if hasattr(each, "strip")}
    free = [each for each in options if taken.isdisjoint(each.cells)]
    chance.shuffle(free)
    for each in sorted(free, key=lambda each: min(each.cells)):
        if taken.isdisjoint(each.cells) and getattr(each, "strip", None) not in used:
            laid.append(each)
            taken.update(each.cells)
            used.update([each.strip] if hasattr(each, "strip") else [])
    return tuple(laid)


def assert_judged_alike(script, item, seed):
    document, chance = replace(item.document, arrangement=()), random.Random(seed)
    family, puzzle = family_of(document.kind), document.puzzle
    outcome, game = item.searched(solvers.Control()), game_of(item)
    playing = Playing(game, Art(solvers.Control()), SALT)
    solution = outcome.solutions[0] if outcome.solutions else ()
    data = playing.data(solution if outcome.solutions and family.seeks_best(puzzle) else None)
    options, to_page = placements_in(document), playing.looks.placement
    offered = {
        (number, at)
        for number, look in enumerate(data["looks"])
        for at in data["places"][look["places"]]
    }
    assert offered == {tuple(to_page(each).values()) for each in options}

    boards = [
        *outcome.solutions,
        *(spoiled(document, solution, options, chance) for _ in range(12)),
    ]
    boards += [tuple(each for each in board if chance.random() < 0.7) for board in boards[::2]]
    judged = script.evaluate(JUDGE, [data, SALT, [list(map(to_page, each)) for each in boards]])
    for board, (verdicts, standing, values) in zip(boards, judged, strict=True):
        checks = family.check(game.frame.document.puzzle, board)
        wanted = [each.verdict.value.removeprefix("still ") for each in checks]
        if sum(len(each.cells) for each in (*puzzle.pins, *board)) == len(game.cells):
            assert verdicts == wanted
        assert all(ours in ("open", its) for ours, its in zip(verdicts, wanted, strict=True))
        if not all_hold(checks):
            assert standing is None
        elif family.seeks_best(puzzle):
            name = "answer" if document.kind == "strips" else "objective"
            is_best = family.figures(puzzle, board)[name] == family.figures(puzzle, solution)[name]
            assert standing == ("won" if is_best else "short")
        else:
            assert standing == "won"
        if board in outcome.solutions and document.kind != "strips":
            spans = game.judge(board).evaluation.span
            measured = (each.value for label in game.labels() for each in label.values)
            assert values == [str(spans(each).value) for each in measured]


@pytest.mark.parametrize("name", examples.names())
def test_every_example_has_a_small_page_that_judges_as_the_checker_does(script, read, name):
    item = item_of(name)
    reader = read(item, with_hints=True, device={"reduced_motion": "reduce"})
    assert reader.path.stat().st_size < 400_000
    reader.find("[data-does=solution]").dispatch_event("click")
    if game_of(item) is None:
        assert reader.find(".solution svg use").count() > 3
        return
    assert reader.laid == len(next(iter(item.outcome.solutions), ()))
    assert_judged_alike(script, item, 1)


def with_formulas(seed):
    chance, puzzle = random.Random(seed), replace(random_puzzle(seed), rules=())
    maker, rules = Maker(chance, puzzle), []
    goal = chance.choice(["smallest", "largest"])
    for make in (
        lambda: Formula(maker.truth(3).text),
        lambda: Best(maker.number(3).text, goal=goal),
        lambda: Ask(maker.number(2).text),
    ):
        cards = (make() for _ in range(200))
        rules.append(next(card for card in cards if card.fault(DominoBoard(puzzle)) is None))
    return dominoes(replace(puzzle, rules=tuple(chance.sample(rules, chance.randint(1, 3)))))


def with_cards(seed):
    return dominoes(random_puzzle(seed))


def of_jigsaws(seed):
    rules = (Formula("r1c1 != 2"), Best("sum(rows[1])", goal="largest"))[: seed % 3]
    figure = FigureChoices(goal=False) if seed % 2 else None
    puzzle = random_jigsaw(seed)
    pins = tuple(filter(board_of(puzzle).kind_of, puzzle.pins))  # Any other pin is refused.
    return replace(jigsaw(replace(puzzle, rules=rules, pins=pins)), figure=figure)


def of_strips(seed):
    chance = random.Random(seed)
    puzzle = strips.Puzzle(random_set(chance, chance.randint(1, 3), spoiled=seed % 7 == 6))
    goals = strips.Largest(), strips.Smallest(), strips.Number(10 ** (puzzle.digits - 1) + seed % 9)
    return strips.document_of(replace(puzzle, goal=goals[seed % 3]))


@pytest.mark.parametrize("make", [with_cards, with_formulas, of_jigsaws, of_strips])
@pytest.mark.parametrize("seed", seeds("PAGE_SEEDS", 25))
def test_random_puzzles_are_judged_as_the_checker_does(script, make, seed):
    drafts = map(make, count(seed, 1000))
    document = next(each for each in drafts if not family_of(each.kind).fault(each.puzzle))
    assert_judged_alike(script, item_of(document), seed)


def test_the_script_knows_every_kind_of_expression(script):
    nodes = (*vars(expressions).values(), *vars(own_nodes).values())
    kinds = {
        each for each in nodes if isinstance(each, type) and issubclass(each, expressions.Node)
    }
    assert set(script.evaluate("Object.keys(KINDS)")) == {k.__name__ for k in kinds} - {"Node"}
    assert script.evaluate("Object.keys(RELATIONS)") == list(get_args(expressions.RelationName))
    assert script.evaluate("Object.keys(TESTS)") == list(TESTS)


@pytest.mark.parametrize("name", TESTS)
def test_each_test_passes_the_same_numbers_and_gives_the_same_notes(script, name):
    test, root = TESTS[name], 99_991
    target = {0: (), 1: (7,), 2: (7, 30), None: (3, 8, root**2)}[test.arity]
    large = [] if name == "prime" else [root**2, root**2 - 1, root**3, root * (root + 1) // 2]
    values = [*range(130), root, *large]
    found = script.evaluate(
        """([name, values, target]) => values.map(BigInt).map((value) =>
             TESTS[name](value, target.map(BigInt)) ? (NOTES[name]?.(value) ?? "") : null)""",
        [name, list(map(str, values)), list(map(str, target))],
    )
    assert found == [test.note(each) if test.passes(each, target) else None for each in values]


def test_digests_and_seals_are_the_same_on_both_sides(script):
    content = {"sentence": "Try “6-4” 🎲"}
    assert script.evaluate("(s) => digest(s, 'é 47')", SALT) == digest(SALT, "é 47")
    assert script.evaluate("([s, t]) => unsealed(s, t)", [SALT, sealed(SALT, content)]) == content


@pytest.mark.parametrize("seed", [each for each in seeds("PAGE_SEEDS", 24) if each % 3 < 2])
def test_boards_with_empty_cells_are_judged_alike(script, seed):
    assert_judged_alike(script, item_of(drawn(seed)[1]), seed)
