"""Two small neural networks that tell what a patch shows: one reads writing, the other pips.

`training/` makes their weights, from fonts and drawn dots.
"""

from functools import cache
from importlib.resources import files
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from solvers.core.control import Control

Floats: TypeAlias = NDArray[np.float32]

# Patches have these rows and columns. A patch of pips is one cell, or one half of a domino.
WRITING_PATCH, PIPS_PATCH = (24, 48), (24, 24)
DIGIT_HEIGHT = 14  # of the digits in a patch of writing, roughly
MOST_PIPS = 12

BLANK, OTHER = "", "?"
# Writing is told by its form, its tens and its units. In a form, N stands for the number.
FORMS = ("N", "<N", ">N", "=", "≠", BLANK, OTHER)
_NUMBERS = [str(number) for number in range(100)]
WRITINGS = [
    *(form.replace("N", number) for form in FORMS[:3] for number in _NUMBERS),
    *FORMS[3:],
]
PIPS = [*_NUMBERS[: MOST_PIPS + 1], OTHER]

_LEAST_CONTRAST = 40  # Anything fainter stays faint, so that noise is not taken for ink.
_BATCH = 256


class Guess(NamedTuple):
    text: str
    chance: float


def writing_chances(patches: Floats, control: Control) -> Floats:
    """For each grey patch, the chance that it shows each of `WRITINGS`."""
    scores = _scores("writing", patches, control)
    form, tens, units = map(_chances, np.split(scores, [len(FORMS), len(FORMS) + 10], axis=1))
    numbers = (tens[:, :, None] * units[:, None, :]).reshape(-1, 100)
    return np.hstack([*(form[:, [index]] * numbers for index in range(3)), form[:, 3:]])


def pips_chances(patches: Floats, control: Control) -> Floats:
    """For each grey patch, the chance that it shows each of `PIPS`."""
    return _chances(_scores("pips", patches, control))


def among(chances: Floats, count: int, others: float) -> Floats:
    """The first so many chances, where all the rest are only `others` times as likely as usual."""
    expected, rest = chances[:, :count], chances[:, count:].sum(axis=1, keepdims=True)
    shares: Floats = expected / (expected.sum(axis=1, keepdims=True) + others * rest)
    return shares


def guesses(chances: Floats, texts: list[str]) -> list[Guess]:
    return [Guess(texts[row.argmax()], float(row.max())) for row in chances]


def as_ink(patches: Floats) -> Floats:
    """Grey patches with their ground at 0 and their ink near 1, whichever of the two is darker."""
    count, rows, columns = patches.shape
    middle = np.s_[:, rows // 6 : -rows // 6, columns // 2 - 9 : columns // 2 + 9]
    ground = np.median(patches.reshape(count, -1), axis=1)[:, None, None]
    ink = patches - ground
    sign = np.where((ink[middle] ** 3).sum(axis=(1, 2), keepdims=True) > 0, 1, -1)
    contrast = np.maximum(np.abs(ink[middle]).max(axis=(1, 2), keepdims=True), _LEAST_CONTRAST)
    scaled: Floats = np.clip(ink * sign / contrast, -1, 1).astype(np.float32)
    return scaled


def _scores(network: str, patches: Floats, control: Control) -> Floats:
    *filters, (hidden, hidden_bias), (last, last_bias) = _layers(network)
    scores = [np.zeros((0, len(last)), np.float32)]
    for start in range(0, len(patches), _BATCH):
        control.check()
        values = as_ink(patches[start : start + _BATCH])[..., None]
        for weights, bias in filters:
            values = np.maximum(_filtered(values, weights) + bias, 0)
        flat = values.transpose(0, 3, 1, 2).reshape(len(values), 1, -1)
        scores.append((np.maximum(flat @ hidden.T + hidden_bias, 0) @ last.T + last_bias)[:, 0])
    return np.vstack(scores)


def _filtered(values: Floats, weights: Floats) -> Floats:
    """A convolution that visits every second row and column."""
    size = weights.shape[-1]
    padded = np.pad(values, [(0, 0), (size // 2,) * 2, (size // 2,) * 2, (0, 0)])
    windows = sliding_window_view(padded, (size, size), axis=(1, 2))[:, ::2, ::2]
    count, rows, columns = windows.shape[:3]
    flat = windows.transpose(0, 1, 2, 4, 5, 3).reshape(count, rows * columns, -1)
    # Each patch has a small product of its own. NumPy would share one large product among threads,
    # which is many times slower whenever another program is busy.
    filtered: Floats = flat @ weights.transpose(2, 3, 1, 0).reshape(-1, len(weights))
    return filtered.reshape(count, rows, columns, -1)


def _chances(scores: Floats) -> Floats:
    powers = np.exp(scores - scores.max(axis=1, keepdims=True))
    chances: Floats = powers / powers.sum(axis=1, keepdims=True)
    return chances


@cache
def _layers(network: str) -> list[tuple[Floats, Floats]]:
    """The weights and the bias of each layer, in order."""
    path = files("workbench.resources") / "reading" / f"{network}.npz"
    with path.open("rb") as file, np.load(file) as saved:
        arrays = [saved[name].astype(np.float32) for name in saved.files]
    return list(zip(arrays[::2], arrays[1::2], strict=True))
