"""Titles that are numbered in a series: `Glued dice`, `Glued dice 2`, `Glued dice 3`."""

import re
from collections.abc import Iterable

_NUMBERED = re.compile(r"(.*\S) ([1-9][0-9]{0,8})", re.DOTALL)
_SURELY_A_PLACE = 9


class Series:
    """The titles in use, and new ones that differ from them all."""

    def __init__(self, titles: Iterable[str]) -> None:
        self._taken = set(titles)
        self._reached: dict[str, int] = {}

    def _split(self, title: str) -> tuple[str, int | None]:
        """A title's stem and its place in a series. The 2026 of a lone `Make 2026` is no place."""
        if found := _NUMBERED.fullmatch(title):
            stem, place = found[1], int(found[2])
            siblings = {stem, f"{stem} 1", f"{stem} {place - 1}", f"{stem} {place + 1}"}
            if place <= _SURELY_A_PLACE or not self._taken.isdisjoint(siblings):
                return stem, place
        return title, None

    def take(self, title: str) -> str:
        """The title if it is free or blank, and otherwise the next free one of its series."""
        if title.strip() and title in self._taken:
            stem, place = self._split(title.strip())
            place = max(place or 1, self._reached.get(stem, 1)) + 1
            while f"{stem} {place}" in self._taken:
                place += 1
            title, self._reached[stem] = f"{stem} {place}", place
        self._taken.add(title)
        return title
