"""How digits look, and numbers as people type them."""

from solvers.core.errors import PuzzleError
from solvers.core.typed_numbers import digits_of
from solvers.core.words import quoted
from solvers.strips.model import MAX_DIGITS, WHITE, Rows

DIGITS = "0123456789"

_FONT = """
XXX  ..X  XXX  XXX  X.X  XXX  XXX  XXX  XXX  XXX
X.X  ..X  ..X  ..X  X.X  X..  X..  ..X  X.X  X.X
X.X  ..X  XXX  XXX  XXX  XXX  XXX  ..X  XXX  XXX
X.X  ..X  X..  ..X  ..X  ..X  X.X  ..X  X.X  ..X
XXX  ..X  XXX  XXX  ..X  XXX  XXX  ..X  XXX  XXX
"""
GLYPHS: dict[str, Rows] = {
    digit: tuple(_FONT.split()[int(digit) :: len(DIGITS)]) for digit in DIGITS
}


def rows_of(number: str) -> Rows:
    """The board that shows a number."""
    return tuple(map(WHITE.join, zip(*(GLYPHS[digit] for digit in number), strict=True)))


def begins_with_zero(number: str) -> bool:
    return len(number) > 1 and number[0] == "0"


def typed_digits(text: str) -> str:
    """The digits of a typed number such as `1984` or `1,984`. A leading 0 is kept."""
    text = text.strip()
    if not text:
        raise PuzzleError("Type a number, such as 1984.")
    if (digits := digits_of(text)) is None:
        raise PuzzleError(f"{quoted(text)} is not a whole number: use the digits 0 to 9 only.")
    if len(digits) > MAX_DIGITS:
        raise PuzzleError(
            f"{quoted(text)} has {len(digits):,} digits; the most that a board shows is "
            f"{MAX_DIGITS}."
        )
    return digits


def typed_number(text: str) -> str:
    """As `typed_digits`, for a number that a board may show."""
    digits = typed_digits(text)
    if begins_with_zero(digits):
        raise PuzzleError(f"{digits} begins with 0, which a number of several digits may not.")
    return digits
