"""From the text of a formula to its terms."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from solvers.core.words import quoted

MAX_LETTERS = 2000
MAX_LEVELS = 32
KEYWORDS = ("and", "or", "not", "in")
RELATIONS = ("=", "!=", "<", "<=", ">", ">=", "in")
NAME = re.compile(r"[^\W\d²³][^\W²³]*")

_TOKEN = re.compile(
    rf"""(?P<number>[0-9]+(?:\.[0-9]+)?)|(?P<name>{NAME.pattern})
    |(?P<text>"(?:[^"]|"")*+"|“[^”]*”)|(?P<sign>[=!<>]=|<>|\*\*|[^\s\ufeff\u200b])""",
    re.VERBOSE,
)
_SPELLINGS = {"==": "=", "≠": "!=", "<>": "!=", "≤": "<=", "≥": ">=", "**": "^"}
_SPELLINGS |= {"×": "*", "÷": "/", "−": "-", "–": "-"}
_RAISED = {"²": "2", "³": "3"}
_CLOSING = {"(": ")", "[": "]"}


class Mistake(Exception):
    """What is wrong with a formula, and the letters to underline, if they are known yet."""

    def __init__(self, reason: str, place: tuple[int, int] | None = None) -> None:
        super().__init__(reason)
        self.reason, self.place = reason, place


class Token(NamedTuple):
    kind: str  # number, name, text, sign or end
    word: str  # a sign in its plain spelling; a text without its quotation marks
    start: int
    end: int


TermKind = Literal["number", "name", "text", "list", "call", "index", "prefix", "chain", "brackets"]


@dataclass(frozen=True, eq=False)
class Term:
    kind: TermKind
    start: int
    end: int
    word: str = ""  # the number, name or text; a call's function; a prefix's sign
    parts: tuple["Term", ...] = ()
    signs: tuple[str, ...] = ()  # between the parts of a chain, all equally tight


def tokens(text: str) -> Iterator[Token]:
    """The tokens of a text. Any text can be cut into tokens, even one with mistakes."""
    for found in _TOKEN.finditer(text):
        kind, word = str(found.lastgroup), found[0]
        if kind == "text":
            word = word[1:-1].replace('""', '"')
        elif kind == "sign" or word.lower() in KEYWORDS:
            kind, word = "sign", _SPELLINGS.get(word, word.lower())
        yield Token(kind, word, *found.span())


def region_spelt(name: str) -> str:
    if NAME.fullmatch(name) and name.lower() not in KEYWORDS:
        return name
    return f"region({text_spelt(name)})"


def text_spelt(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def parse(text: str) -> Term:
    if len(text) > MAX_LETTERS:
        reason = f"A formula has at most {MAX_LETTERS:,} characters, and this has {len(text):,}."
        raise Mistake(reason, (MAX_LETTERS, len(text)))
    return _Parser(text).whole()


class _Parser:
    def __init__(self, text: str) -> None:
        self._text, self._place, self._level = text, 0, 0
        self._tokens = [*tokens(text), Token("end", "", len(text), len(text))]

    def whole(self) -> Term:
        self._accept("=")  # as a spreadsheet's formula begins
        if self._next.kind == "end":
            raise Mistake("Type a formula.")
        term = self._any()
        if self._next.kind != "end":
            raise self._stray()
        return term

    @property
    def _next(self) -> Token:
        return self._tokens[self._place]

    def _accept(self, *signs: str) -> Token | None:
        token = self._next
        if token.kind != "sign" or token.word not in signs:
            return None
        self._place += 1
        return token

    def _chain(self, signs: tuple[str, ...], tighter: Callable[[], Term]) -> Term:
        parts, between = [tighter()], []
        while sign := self._accept(*signs):
            between.append(sign.word)
            parts.append(tighter())
        if not between:
            return parts[0]
        return Term("chain", parts[0].start, parts[-1].end, "", tuple(parts), tuple(between))

    def _prefixed(self, sign: str, same: Callable[[], Term]) -> Term | None:
        if (token := self._accept(sign)) is None:
            return None
        part = self._deeper(token, same)
        return Term("prefix", token.start, part.end, sign, (part,))

    def _any(self) -> Term:
        return self._chain(("or",), lambda: self._chain(("and",), self._negation))

    def _negation(self) -> Term:
        return self._prefixed("not", self._negation) or self._chain(RELATIONS, self._sum)

    def _sum(self) -> Term:
        return self._chain(("+", "-"), lambda: self._chain(("*", "/", "%"), self._signed))

    def _signed(self) -> Term:
        if negated := self._prefixed("-", self._signed):
            return negated
        base = self._suffixed()
        if token := self._accept("^"):
            exponent = self._deeper(token, self._signed)
            return Term("chain", base.start, exponent.end, "", (base, exponent), ("^",))
        return base

    def _suffixed(self) -> Term:
        term, level = self._single(), self._level
        while token := self._accept("[", *_RAISED):
            if token.word == "[":
                index = self._deeper(token, self._any)
                term = Term("index", term.start, self._close(token), "", (term, index))
            else:
                exponent = Term("number", token.start, token.end, _RAISED[token.word])
                self._require_room(token)
                term = Term("chain", term.start, token.end, "", (term, exponent), ("^",))
            self._level += 1
        self._level = level
        return term

    def _single(self) -> Term:
        token = self._next
        if self._accept("("):
            inner = self._deeper(token, self._any)
            return Term("brackets", token.start, self._close(token), "", (inner,))
        if self._accept("["):
            parts = self._items(token)
            return Term("list", token.start, self._close(token), "", parts)
        if token.kind in ("sign", "end"):
            raise self._missing()
        self._place += 1
        if token.kind == "name" and (opening := self._accept("(")):
            parts = self._items(opening)
            return Term("call", token.start, self._close(opening), token.word, parts)
        if token.kind == "name":
            return Term("name", token.start, token.end, token.word)
        kind: TermKind = "number" if token.kind == "number" else "text"
        return Term(kind, token.start, token.end, token.word)

    def _items(self, opening: Token) -> tuple[Term, ...]:
        if self._next[:2] == ("sign", _CLOSING[opening.word]):
            return ()
        items = [self._deeper(opening, self._any)]
        while self._next[:2] == ("sign", ","):
            if re.match(r"[0-9],0[0-9]{2}", self._text[self._next.start - 1 :]):
                raise self._stray()
            self._place += 1
            items.append(self._deeper(opening, self._any))
        return tuple(items)

    def _require_room(self, token: Token) -> None:
        if self._level >= MAX_LEVELS:
            raise Mistake(f"A formula is nested at most {MAX_LEVELS} levels deep.", token[2:])

    def _deeper(self, token: Token, inner: Callable[[], Term]) -> Term:
        self._require_room(token)
        self._level += 1
        term = inner()
        self._level -= 1
        return term

    def _close(self, opening: Token) -> int:
        if closing := self._accept(_CLOSING[opening.word]):
            return closing.end
        if self._next.kind == "end":
            raise Mistake(f"This “{opening.word}” is never closed.", opening[2:])
        raise self._stray()

    def _missing(self) -> Mistake:
        token = self._next
        if token.kind == "end":
            last = self._tokens[self._place - 1]
            return Mistake(f"Something must follow {self._quoted(last)}.", last[2:])
        if token.word in (*RELATIONS, *KEYWORDS, *"+*/%^,)]", *_RAISED):
            return Mistake(f"A number or a name must come before {self._quoted(token)}.", token[2:])
        return self._stray()

    def _stray(self) -> Mistake:
        token, reason = self._next, "{} has no meaning in a formula."
        if token.kind == "name" and token.word == "x":
            reason = "To multiply, type * in place of {}."
        elif token.kind != "sign" or token.word in ("(", "not"):
            reason = "A sign such as +, * or = must come before {}."
        elif token.word in (")", "]"):
            reason = "This {} closes nothing."
        elif token.word in ('"', "“"):
            reason = "This quotation mark is never closed."
        elif token.word == ",":
            reason = "A comma only divides the items of a list. Write 1000, not 1,000."
        return Mistake(reason.format(self._quoted(token)), token[2:])

    def _quoted(self, token: Token) -> str:
        return quoted(self._text[token.start : token.end])
