"""A family's own quicker way to its first layouts, which takes turns with the shared searches."""

from collections.abc import Iterator
from typing import TypeAlias, TypeVar

PAUSE_EFFORT = 20_000  # about so many microseconds, but the same on every run

_Layout = TypeVar("_Layout")
# It ends only when it has given every layout. It gives None each time `PAUSE_EFFORT` is spent.
Listing: TypeAlias = Iterator[_Layout | None]


class GaveUp(Exception):
    """Ends a listing before it has given every layout."""
