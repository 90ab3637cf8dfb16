"""A formula as it is printed, with the board's values put in if wanted."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from solvers.rules.evaluation import Evaluation
from solvers.rules.formulas.arithmetic import Rational
from solvers.rules.formulas.syntax import Term, text_spelt
from solvers.rules.formulas.values import FormulaValue, singles, split

UNKNOWN = "?"
_EMPTY = "–"

_SIGNS = {"*": "×", "-": "−", "<=": "≤", ">=": "≥", "!=": "≠"}
_RAISED = {"2": "²", "3": "³"}
_MOST_ITEMS = 8


class TypesetRun(NamedTuple):
    text: str
    term: Term  # the smallest term that the text is part of


def pieces(
    term: Term, instead: Callable[[Term], str | None] = lambda _: None
) -> Iterator[TypesetRun]:
    def around(opening: str, parts: tuple[Term, ...], closing: str) -> Iterator[TypesetRun]:
        yield TypesetRun(opening, term)
        for place, part in enumerate(parts):
            if place:
                yield TypesetRun(", ", term)
            yield from pieces(part, instead)
        yield TypesetRun(closing, term)

    if (text := instead(term)) is not None:
        yield TypesetRun(text, term)
    elif term.kind == "chain":
        yield from pieces(term.parts[0], instead)
        for sign, part in zip(term.signs, term.parts[1:], strict=True):
            if sign == "^" and part.kind == "number" and part.word in _RAISED:
                yield TypesetRun(_RAISED[part.word], term)
            else:
                yield from around(
                    sign if sign == "^" else f" {_SIGNS.get(sign, sign)} ", (part,), ""
                )
    elif term.kind == "index":  # `rows[2]` is one thing to point at
        text = "".join(piece.text for piece in pieces(term.parts[0], instead))
        yield TypesetRun(f"{text}[{''.join(each.text for each in pieces(term.parts[1]))}]", term)
    elif term.kind == "prefix":
        yield from around("not " if term.word == "not" else "−", term.parts, "")
    elif term.kind in ("call", "brackets"):
        yield from around(f"{term.word.lower()}(", term.parts, ")")
    elif term.kind == "list":
        yield from around("[", term.parts, "]")
    else:
        yield TypesetRun(text_spelt(term.word) if term.kind == "text" else term.word, term)


def filled_in(term: Term, values: Mapping[Term, FormulaValue], board: Evaluation) -> str:
    """The formula with the board's values put in, `415 × 3 = 1245`; empty until it has any."""
    told = False
    tight = (each for each in values if each.word == "-" or {"^", "/"}.intersection(each.signs))
    operands = {part for each in tight for part in each.parts}

    def instead(term: Term) -> str | None:
        nonlocal told
        if term.kind not in ("name", "call", "index") or term not in values:
            return None
        items = [split(each)[0] for each in singles(values[term])]
        numbers = [each for each in items if isinstance(each, Rational)]
        if len(numbers) < len(items) or all(each.fixed is not None for each in numbers):
            return None
        told = told or any(_single(each, board) != UNKNOWN for each in numbers)
        text = _written(values[term], board)
        return f"({text})" if term in operands and (text[0] == "−" or "/" in text) else text

    text = "".join(piece.text for piece in pieces(term, instead))
    return text if told else ""


def _written(value: FormulaValue, board: Evaluation) -> str:
    if not isinstance(value, list):
        number, there = split(value)
        assert isinstance(number, Rational)
        return _single(number, board) if board.span(there).high else _EMPTY
    items = [_written(item, board) for item in value[:_MOST_ITEMS]]
    if len(value) > _MOST_ITEMS:
        items.append("…")
    return f"[{', '.join(items)}]"


def _single(number: Rational, board: Evaluation) -> str:
    if number.is_undefined(board):
        return "undefined"
    value = number.on(board)
    return UNKNOWN if value is None else str(value).replace("-", "−")
