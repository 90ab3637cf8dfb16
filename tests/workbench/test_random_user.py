"""No exception, Qt warning or leaked thread, whatever the user does.

For a long run set RANDOM_USER_SEEDS to a range such as 0-200; each seed is 500 actions.
"""

import pytest

from tests.seeds import seeds
from tests.workbench.random_user import RandomUser
from workbench.widgets import style

ACTIONS = 500


@pytest.mark.parametrize("seed", seeds("RANDOM_USER_SEEDS", 2))
def test_a_random_user_breaks_nothing(user, seed, tmp_path, monkeypatch):
    user.window.resize(1024, 700)
    user.window.preferences.hide_example_answers = seed % 2 == 0
    random_user = RandomUser(user, seed, tmp_path, monkeypatch)
    try:
        for _ in range(ACTIONS):
            random_user.act()
        random_user.open()
    finally:
        random_user.finish()
        style.apply("light")
    assert random_user.checked
