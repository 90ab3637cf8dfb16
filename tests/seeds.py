"""Seeded tests run a few cases, or the range in a variable: `LONG_NUMBER_SEEDS=0-5000`."""

import os


def seeds(variable, usual):
    return range(*map(int, os.environ.get(variable, f"0-{usual}").split("-")))
