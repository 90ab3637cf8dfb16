"""Whole numbers as people type them. Every field and every text format reads them here."""

import re
import unicodedata
from decimal import Decimal

from solvers.core.errors import PuzzleError
from solvers.core.words import quoted

GROUPED = r"[0-9]{1,3}(?:[,_'’ \xa0\u202f][0-9]{3})+"  # a pattern for `1,000` and `1 000`

_LONGEST = 60
_POINTED = re.compile(r"[1-9][0-9]{0,2}\.[0-9]{3}")
_POWER = re.compile(r"([0-9]{1,3})(?:\^|\*\*)([0-9]{1,3})")
_TIMES_TEN = re.compile(r"\s*[x×*]\s*10(?:\^|\*\*)")
_DECIMAL = re.compile(r"[0-9]+(?:\.[0-9]+)?(?:e\+?[0-9]{1,3})?", re.IGNORECASE)
# A space or comma ends a number unless 000 follows, which nobody types for 0.
_BETWEEN = re.compile(r"(?<=[0-9])\s*[-–]\s*|(?![, ]000\b)[\s,;/]+")


def digits_of(text: str) -> str | None:
    """The digits of `1984`, `1,984`, `1 984`, `1e12`, `2 x 10^6` or `10^18`, with any leading 0.

    None for anything else, and for `1.984`, whose point could mark thousands or a fraction.
    """
    plain = unicodedata.normalize("NFKC", text) if text.isdecimal() else text
    plain = plain.strip().removeprefix("+")
    if re.fullmatch(f"[0-9]+|{GROUPED}", plain):
        return re.sub("[^0-9]", "", plain)
    if len(plain) > _LONGEST or _POINTED.fullmatch(plain):
        return None
    plain = _TIMES_TEN.sub("e", plain)
    if power := _POWER.fullmatch(plain):
        return str(int(power[1]) ** int(power[2]))
    if _DECIMAL.fullmatch(plain) and (value := Decimal(plain)) == int(value):
        return str(int(value))
    return None


def whole_number(text: str, name: str, least: int, most: int, most_in_words: str = "") -> int:
    digits = digits_of(text)
    if digits and len(digits) <= _LONGEST and least <= int(digits) <= most:
        return int(digits)
    if _POINTED.fullmatch(text := text.strip()):
        raise PuzzleError(
            f"{name} is {quoted(text)}, where the point could mark thousands or a fraction: "
            "write the number without it."
        )
    found = f", not {quoted(text)}" if text else ""
    limit = most_in_words or f"{most:,}"
    raise PuzzleError(f"{name} must be a whole number from {least} to {limit}{found}.")


def whole_numbers(text: str, most_digits: int, one: bool = False) -> tuple[int, ...]:
    """The numbers in `2, 3 or 5`, `5 to 9` or `5-9`. With `one`, `1 500` is a single number."""
    words = [text] if one and digits_of(text) else _BETWEEN.split(text)
    numbers = []
    for word in (word for word in words if word not in ("", "and", "or", "to")):
        if (digits := digits_of(word)) is None:
            raise PuzzleError(f"{quoted(word)} is not a whole number of 0 or more.")
        if len(digits) > most_digits:
            raise PuzzleError(f"{quoted(word)} is too long for the solver.")
        numbers.append(int(digits))
    return tuple(numbers)
