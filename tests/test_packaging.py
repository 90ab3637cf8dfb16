import tomllib
from collections import Counter
from pathlib import Path

import pytest
from packaging.specifiers import SpecifierSet

import dev

PROJECT = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("minor", range(9, 17))
def test_dev_refuses_the_pythons_that_pip_would_and_says_which_are_needed(minor):
    problem = dev.python_problem((3, minor), "linux-x86_64")
    allowed = f"3.{minor}" in SpecifierSet(PROJECT["project"]["requires-python"])
    assert (problem is None) if allowed else ("3.11 to 3.14" in problem)


def test_windows_on_arm_is_told_which_python_works():
    assert "x64" in dev.python_problem((3, 13), "win-arm64")
    assert dev.python_problem((3, 13), "win-amd64") is None


def test_no_folder_has_more_than_twenty_modules():
    root = Path(__file__).parents[1]
    modules = (path for top in ("solvers", "workbench") for path in (root / top).rglob("*.py"))
    sizes = Counter(path.parent for path in modules if path.name != "__init__.py")
    assert sizes and max(sizes.values()) <= 20, sizes.most_common(1)
