"""Lists the packages. `pyproject.toml` cannot both discover them and add `resources/` to them."""

from setuptools import find_packages, setup

setup(packages=[*find_packages(include=["solvers*", "workbench*"]), "workbench.resources"])
