"""The blobs of a mask, found from its runs: the unbroken stretches of each row."""

from dataclasses import dataclass

import numpy as np

from workbench.pictures.geometry import Box, Indices, Mask, Numbers

_MOST_RUNS = 400_000  # A mask with more is the grain of a photo, and no drawing.


@dataclass(frozen=True)
class Blobs:
    left: Numbers
    top: Numbers
    right: Numbers
    bottom: Numbers
    area: Numbers

    def __len__(self) -> int:
        return len(self.area)

    def __getitem__(self, chosen: Mask | Indices) -> "Blobs":
        sides = self.left, self.top, self.right, self.bottom, self.area
        return Blobs(*(each[chosen] for each in sides))

    @property
    def width(self) -> Numbers:
        return self.right - self.left

    @property
    def height(self) -> Numbers:
        return self.bottom - self.top

    @property
    def x(self) -> Numbers:
        return (self.left + self.right) / 2

    @property
    def y(self) -> Numbers:
        return (self.top + self.bottom) / 2

    @property
    def fill(self) -> Numbers:
        """The share of its box that each blob covers."""
        return self.area / (self.width * self.height)

    def boxes(self) -> list[Box]:
        sides = np.column_stack([self.left, self.top, self.right, self.bottom])
        return [Box(*each) for each in sides.tolist()]

    def joined(self, one: Indices, other: Indices) -> "Blobs":
        """These blobs, with each of `one` and its partner in `other` made a single blob."""
        group = groups(len(self), one, other)
        order = np.argsort(group, kind="stable")
        firsts = np.flatnonzero(np.diff(group[order], prepend=-1))
        return Blobs(
            np.minimum.reduceat(self.left[order], firsts),
            np.minimum.reduceat(self.top[order], firsts),
            np.maximum.reduceat(self.right[order], firsts),
            np.maximum.reduceat(self.bottom[order], firsts),
            np.add.reduceat(self.area[order], firsts),
        )


def blobs_of(mask: Mask, by_corners: bool = True) -> Blobs:
    """The blobs of a mask. Pixels that meet only at a corner touch if `by_corners`."""
    # A clear pixel on each side keeps a run from going on into the next row.
    stride = mask.shape[1] + 2
    flat = np.pad(mask, [(0, 0), (1, 1)]).ravel()
    changes = np.flatnonzero(flat[1:] != flat[:-1])
    if len(changes) > 2 * _MOST_RUNS:
        changes = changes[:0]
    starts, ends = changes[::2], changes[1::2]
    first_below = np.searchsorted(ends, starts + stride - by_corners, side="right")
    past_below = np.searchsorted(starts, ends + stride + by_corners, side="left")
    rows, left = (each.astype(float) for each in np.divmod(starts, stride))
    lengths = (ends - starts).astype(float)
    runs = Blobs(left, rows, left + lengths, rows + 1, lengths)
    return runs.joined(*pairs(first_below, past_below))


def pairs(first: Indices, past: Indices) -> tuple[Indices, Indices]:
    """Each index, paired with every number from its `first` up to its `past`."""
    counts = np.maximum(past - first, 0)
    one = np.repeat(np.arange(len(first)), counts)
    return one, np.arange(len(one)) - np.repeat(np.cumsum(counts) - counts - first, counts)


def groups(count: int, one: Indices, other: Indices) -> Indices:
    """For each of `count` things, the first thing to which the pairs link it, however far."""
    leader = np.arange(count)
    while len(one):
        np.minimum.at(leader, np.maximum(one, other), np.minimum(one, other))
        while (leader[leader] != leader).any():
            leader = leader[leader]
        one, other = leader[one], leader[other]
        one, other = one[one != other], other[one != other]
    return leader


def most_alike(sizes: Numbers, within: float) -> Mask:
    """The most sizes that lie within this factor of one of them. There must be some."""
    ordered = np.sort(sizes)
    near = np.searchsorted(ordered, ordered * within, "right")
    near -= np.searchsorted(ordered, ordered / within)
    size = ordered[near.argmax()]
    alike: Mask = (sizes >= size / within) & (sizes <= size * within)
    return alike
