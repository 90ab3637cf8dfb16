"""Other ways to write a grid, put into the plain ways without moving any line."""

import re

from solvers.core.errors import PuzzleError
from solvers.core.words import quoted

_FLAT, _UPRIGHT = 0x1F030, 0x1F062  # a tile's back, and then the tiles from 0-0 to 6-6
_WIDE_DIGITS = str.maketrans("０１２３４５６７８９", "0123456789")
_PICTURE = "⚀-⚅\U0001f030-\U0001f093"
_PICTURE_ROW = re.compile(rf"^(?=.*?[{_PICTURE}])[{_PICTURE}\ufe0e\ufe0f \t,;|xX.?0-]++$", re.M)
_DIGIT_ROWS = re.compile(r"^[ \t]*[0-9][0-9 \t,;|]+\n[ \t]*[0-9][0-9 \t,;|]+$", re.M)
# `{{0, 1}, {1, 0}}` or `{0, 1, ...}`, perhaps after a declaration such as `int grid[2][2] =`.
_BRACES = re.compile(
    r"^(?:[\w \t\[\]<>:,.*=]{0,120}(?:=|\]))?\s{0,80}(?P<list>\{)(?=\s*+\{?\s*+[0-9]++\s*+,)", re.M
)
_SAVE_FIELD = re.compile(r"^(GAME|PARAMS|DESC) *:[0-9]+:(.*)$", re.M)


def plain(content: str) -> str:
    if content.lstrip().startswith("SAVEFILE:"):
        return _saved_game(content)
    if not content.isascii():
        content = content.translate(_WIDE_DIGITS)
        if not _DIGIT_ROWS.search(content):  # or else the tiles are a checklist
            content = _PICTURE_ROW.sub(_picture_row, content)
    return _unbraced(content) if "{" in content else content


def _saved_game(content: str) -> str:
    """The game's ID, on the line of its description. The moves made are not read."""
    fields = {found[1]: found for found in _SAVE_FIELD.finditer(content)}
    if "GAME" in fields and fields["GAME"][2].strip() != "Dominosa":
        raise PuzzleError(f"This is a saved game of {quoted(fields['GAME'][2])}, not of Dominosa.")
    if missing := next((name for name in ("PARAMS", "DESC") if name not in fields), None):
        raise PuzzleError(f"The saved game is cut short: it has no {missing} line.")
    above = "\n" * content.count("\n", 0, fields["DESC"].start())
    return f"{above}{fields['PARAMS'][2].strip()}:{fields['DESC'][2].strip()}"


def _picture_row(found: re.Match[str]) -> str:
    signs = found[0].replace("\ufe0e", "").replace("\ufe0f", "")
    if not any(ord(sign) >= _UPRIGHT and ord(sign) < _UPRIGHT + 50 for sign in signs):
        return "".join(map(_spelt, signs))
    tiles = [ord(sign) - _UPRIGHT for sign in signs if sign not in " \t,;|"]
    if min(tiles) < 0:
        line = found.string.count("\n", 0, found.start()) + 1
        raise PuzzleError(
            f"Line {line}: upright tiles stand beside other signs, so the rows cannot be told."
        )
    return " / ".join(" ".join(row) for row in zip(*map(_halves, tiles), strict=True))


def _spelt(sign: str) -> str:
    if "⚀" <= sign <= "⚅":
        return f" {ord(sign) - ord('⚀') + 1} "
    if ord(sign) >= _FLAT:
        return " {} {} ".format(*_halves(ord(sign) - _FLAT))
    return sign if sign in "\t,;|" else f" {sign} "


def _halves(tile: int) -> tuple[str, str]:
    return (str((tile - 1) // 7), str((tile - 1) % 7)) if tile else ("?", "?")


def _unbraced(content: str) -> str:
    if not _BRACES.search(content):
        return content
    content = _BRACES.sub(lambda found: "\n" * found[0].count("\n") + "{", content)
    content = re.sub(r"/\*([^\n]*?)\*/", "", content)
    return content.replace("{", "[").replace("}", "]")
