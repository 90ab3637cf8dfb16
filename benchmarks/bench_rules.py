"""Editing a puzzle that has many rules, in the real window at 1360x860.

Each rule is a sum over a region of its own. An edit is timed from the commit until the window has
been laid out and painted again, and the median of eleven is given: first with the board's canvas
left out, and then with it. Answers are hidden, so that no search shares the processor.
"""

import statistics
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from benchmarks.measuring import Figure, duration, seconds, timed
from benchmarks.stage import open_window, wait
from solvers.board.model import Region
from solvers.dominoes.model import Puzzle, document_of, full_board
from solvers.dominoes.pieces import ListedSet, Placement
from solvers.rules.cards.conditions import Condition
from solvers.rules.edits import replace_rule
from solvers.rules.groups import Groups


def measure(data: Path | None) -> Iterator[Figure]:
    window = open_window()
    window.tabs.add(_ruled(20))  # so that loading the family is not counted
    for count, most in (100, 0.05), (1000, 0.5):
        took = seconds(partial(_settled, window.tabs.add, _ruled(count)))
        yield Figure(f"Opening {count:,} rules", duration(took))
        wait(1)
        page = window.tabs.page
        for name, edit in ("Laying a domino", _lay), ("Changing a target", _retarget):
            medians = []
            for painted in False, True:
                page.canvas.setUpdatesEnabled(painted)
                steps = range(11 * painted, 11 * painted + 11)
                edited = (edit(page.desk.document, step) for step in steps)
                times = [seconds(partial(_settled, page.desk.commit, name, d)) for d in edited]
                medians.append(statistics.median(times))
            yield timed(f"{name}, with {count:,} rules", medians[0], most)
            yield Figure("The same, with the board painted anew", duration(medians[1]))
    window.stop_work()


def _settled(act, *arguments) -> None:
    act(*arguments)
    for _ in range(8):  # a change of size climbs one parent with each round
        QApplication.processEvents()


def _ruled(count: int):
    places = [divmod(2 * index, 40) for index in range(count)]
    regions = [Region(f"R{i}", ((r, c), (r, c + 1))) for i, (r, c) in enumerate(places)]
    puzzle = Puzzle(
        board=full_board(count // 20, 40),
        set=ListedSet(tuple((i % 7, i // 7 % 7) for i in range(count))),
        regions=tuple(regions),
        rules=tuple(Condition(Groups(regions=(r.name,)), "sum", "equal", (6,)) for r in regions),
    )
    return replace(document_of(puzzle), hide_answers=True)


def _lay(document, step: int):
    piece = Placement(document.puzzle.set.dominoes[step], document.puzzle.regions[step].cells)
    return replace(document, arrangement=(*document.arrangement, piece))


def _retarget(document, step: int):
    return replace_rule(document, 0, replace(document.puzzle.rules[0], target=(step,)))
