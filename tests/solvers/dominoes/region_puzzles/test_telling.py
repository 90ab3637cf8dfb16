"""Each step can be checked against what the board shows before it, and what the step repeats."""

import re
from collections import Counter

import pytest

import solvers
from solvers import solving
from solvers.board.geometry import place_name
from solvers.core.control import Control
from solvers.core.grades import Grade
from solvers.core.words import spelled
from solvers.dominoes.board import board_of
from solvers.dominoes.model import document_of
from solvers.dominoes.pieces import Placement
from solvers.dominoes.region_puzzles.generator import generate
from tests.solvers.dominoes.region_puzzles.samples import HARD


def boards_and_beats(document):
    """Each beat, with the dominoes, crosses and notes that were on the board before it."""
    laid, crosses, notes = (), set(), {}
    for step in solving.explain(document).steps:
        shown = laid, crosses, notes
        for beat in step.trial:
            yield shown, beat
            pale_crosses = {each.cells for each in beat.barred}
            shown = laid + beat.supposed, crosses | pale_crosses, dict(beat.notes)
        yield (laid, crosses, notes), step
        laid, notes = laid + step.placed, dict(step.notes)
        crosses = crosses | {each.cells for each in step.barred}


def what_looks_possible(puzzle, laid, crosses, notes):
    board, covered = board_of(puzzle), {cell for each in laid for cell in each.cells}
    return {
        Placement(pips, at)
        for piece in board.stock - Counter(each.domino for each in laid)
        for pips in (piece, piece[::-1])
        for at in board.edges
        if covered.isdisjoint(at) and at not in crosses
        if all(pip in notes.get(cell, pips) for cell, pip in zip(at, pips, strict=True))
    }


@pytest.fixture(scope="module")
def hard_puzzles():
    made = (next(generate(6, Grade.HARD, seed, Control())) for seed in range(3))
    return [*solvers.read(HARD), *map(document_of, made)]


def test_a_step_rests_only_on_the_board_unless_it_repeats_more(hard_puzzles):
    seen = Counter()
    for document in hard_puzzles:
        for shown, beat in boards_and_beats(document):
            assert not re.search(r"\d+ more", beat.sentence)
            possible = what_looks_possible(document.puzzle, *shown)
            if found := re.search(r"one domino still fits on (r\dc\d)", beat.sentence):
                rivals = [p for p in possible if found[1] in map(place_name, p.cells)]
            elif found := re.search(r"(\d)-(\d) has only one place left: \d-", beat.sentence):
                rivals = [p for p in possible if p.domino == (int(found[1]), int(found[2]))]
            else:
                continue
            assert (len(rivals) > 1) == ("emember that" in beat.sentence), beat.sentence
            seen[beat.supposing] += 1
    assert seen[True] and seen[False]


def test_a_count_lights_what_it_counts_and_its_sums_are_right():
    (document,) = solvers.read(HARD)
    counts = [each for each in boards_and_beats(document) if each[1].sentence.startswith("Count")]
    assert len(counts) == 2
    for (laid, _, _), step in counts:
        tray = board_of(document.puzzle).stock - Counter(each.domino for each in laid)
        halves = sum(pip in step.counted for piece in tray.elements() for pip in piece)
        terms, total = re.search(r": ([\d +]+) = (\d+)\.", step.sentence).groups()
        assert f"the tray has {spelled(halves)}." in step.sentence and step.cells
        assert sum(map(int, terms.split("+"))) == int(total)
        assert f"{halves} − {total} = {halves - int(total)}" in step.sentence


def test_generated_trials_are_few_and_short_and_end_in_their_contradiction(hard_puzzles):
    for document in hard_puzzles:
        trials = [step.trial for step in solving.explain(document).steps if step.trial]
        assert 1 <= len(trials) <= 3
        for trial in trials:
            assert trial[0].sentence.startswith("Suppose") and len(trial) <= 7
            assert [beat.clash for beat in trial] == [False] * (len(trial) - 1) + [True]
