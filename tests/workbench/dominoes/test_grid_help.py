from collections import Counter

import pytest

from solvers.core.control import Control
from solvers.dominoes.pieces import Placement
from tests.workbench.dominoes.gestures import GRID, quietly, small
from workbench.dominoes.painting import tray
from workbench.dominoes.painting.scene import plan_of
from workbench.painting.animation import Animation


@pytest.mark.parametrize("cell", [(0, 0), (0, 1), (1, 1), (1, 3), (2, 0), (2, 3)])
def test_enter_on_an_empty_cell_takes_a_domino_that_fits(user, cell):
    page = quietly(user, small(givens=GRID))
    page.setFocus()
    page.editor.arranger.cell_cursor = cell
    user.keys("Return", "Return")
    (laid,) = user.document.arrangement
    assert cell in laid.cells


def test_an_explanation_hides_the_cursor_and_explains_its_notation(user):
    page = quietly(user, "hard-grid")
    page.setFocus()
    user.keys("Right")
    assert page.editor.arranger.by_keyboard
    explanation = user.desk.family.explain(user.document.puzzle, Control())
    user.desk.animate("Explain", Animation.of_explanation(explanation))
    user.desk.player.seek(1)
    assert not page.editor.arranger.by_keyboard
    assert " is row " in page.editor.tip()


def test_an_untouched_tray_is_the_dominoes_on_paper():
    puzzle = small(pins=(Placement((1, 1), ((0, 0), (0, 1))),)).puzzle
    box, used = plan_of(puzzle).tray, Counter([(1, 1)])
    assert tray.caption(box, puzzle, used, on_screen=False) == "THE DOMINOES"
    assert tray.caption(box, puzzle, used, on_screen=True) == "TRAY  ·  5 left"
