"""Finds the states of a layer that are alike."""

from collections.abc import Sequence

import numpy as np

from solvers.search.sweep.paths import Array


def alike(columns: Sequence[Array], size: int) -> tuple[Array, Array]:
    """The index of one row of each kind, and the kind of each row. Equal rows are of one kind."""
    if size == 1:
        return np.zeros(1, np.int32), np.zeros(1, np.int32)
    key, kinds = np.zeros(size, np.int64), 1
    for column in columns:
        values = int(column.max(initial=0)) + 1
        if kinds * values >= 2**63:
            firsts, ranks = _ranked(key, kinds)
            key, kinds = ranks.astype(np.int64), len(firsts)
        if values > 1:
            key *= values
            key += column
            kinds *= values
    return _ranked(key, kinds)


def _ranked(key: Array, kinds: int) -> tuple[Array, Array]:
    """An index for each distinct key, and each key's rank. `np.unique` is several times slower."""
    width = len(key).bit_length()
    if kinds << width < 2**63:  # Sorting each key with its index is quicker than `argsort`.
        packed = key << width
        packed |= np.arange(len(key))
        packed.sort()
        order, ordered = packed & (1 << width) - 1, packed >> width
    else:
        order = key.argsort()
        ordered = key[order]
    new = np.ones(len(key), bool)
    new[1:] = ordered[1:] != ordered[:-1]
    ranks = np.empty(len(key), np.int32)
    ranks[order] = new.cumsum(dtype=np.int32) - 1
    return order[new], ranks
