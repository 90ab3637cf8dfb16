"""Small helpers for the sentences that people read."""

from collections.abc import Iterable, Sequence

_SMALL = "no one two three four five six seven eight nine ten eleven twelve"


def counted(count: int, noun: str, plural: str = "") -> str:
    """`1 strip`, `1,200 strips`, `3 dice`."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def roughly(count: int, digits: int = 15) -> str:
    """`1,200`; or with more than `digits` digits, `3.1 × 10^24`, rounded down."""
    figures = str(count)
    if len(figures) <= digits:
        return f"{count:,}"
    return f"{figures[0]}.{figures[1]} × 10^{len(figures) - 1}"


def spelled(count: int) -> str:
    """A small count as a word, for one that stands next to another numeral, as in "nine 3s"."""
    words = _SMALL.split()
    return words[count] if 0 <= count < len(words) else f"{count:,}"


def listed(items: Iterable[object], last: str = "and") -> str:
    """`A`, `A and B`, `A, B and C`."""
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def quoted(text: str, most: int = 30) -> str:
    """A piece of the user's input, short and printable enough for a message."""
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:most])
    return f"“{shown}{'…' if len(text) > most else ''}”"


def few(items: Sequence[object], most: int = 4, last: str = "and") -> str:
    """A list that stays short: `A, B, C and 9 more`."""
    if len(items) <= most:
        return listed(items, last)
    return listed([*items[: most - 1], f"{len(items) - most + 1:,} more"], last)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def continued(opening: str, sentence: str) -> str:
    """A sentence of the program's own with a word such as `Then` before it."""
    return f"{opening} {sentence[:1].lower()}{sentence[1:]}"
