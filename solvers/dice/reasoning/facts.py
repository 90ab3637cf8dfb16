"""What reasoning knows of a shape: faces, each with the way in which it was found."""

from collections.abc import Hashable, Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from solvers.dice.model import opposite
from solvers.rules.cards.goals import Answer
from solvers.rules.evaluation import Span
from solvers.rules.expressions import Expression, Shown, Sum, Truth
from solvers.rules.groups import Site


class Way(Enum):
    GIVEN = auto()  # or laid, or found by an earlier hint
    SUPPOSED = auto()
    OPPOSITE = auto()
    TOUCHING = auto()
    HAND = auto()  # Some faces of a die say how it lies.
    RULE = auto()
    TRIAL = auto()
    # These three compare views of one die.
    SAME_PAIR = auto()
    SAME_CORNER = auto()
    NEIGHBOURS = auto()


class Addition(NamedTuple):
    """A sum of faces. Those that are opposite each other count as pairs, whatever they show."""

    faces: tuple[Site, ...]
    paired: tuple[Site, ...] = ()
    pair: int = 0  # what each pair adds up to

    @property
    def pairs(self) -> int:
        return len(self.paired) // 2

    def so_far(self, known: "Known") -> int:
        return (
            sum(known[site].value for site in self.faces if site in known) + self.pairs * self.pair
        )


class Clue(NamedTuple):
    """One truth that a rule requires."""

    words: str  # of the whole rule
    truth: Truth
    sites: tuple[Site, ...]
    addition: Addition | None = None  # if it says that some faces add up to `total`
    total: int = 0
    is_joint: bool = False  # It is about two faces that touch, and nothing else.


class Fact(NamedTuple):
    site: Site
    value: int
    way: Way
    because: tuple[Site, ...] = ()
    clue: Clue | None = None
    trial: "Trial | None" = None


class Clash(NamedTuple):
    """Faces that cannot all be as they are: on one die, at a joint, or under a rule."""

    way: Way
    because: tuple[Site, ...]
    clue: Clue | None = None


class Conclusion(NamedTuple):
    """The answer to the puzzle's question."""

    answer: Answer
    because: tuple[Site, ...]
    addition: Addition | None = None
    trial: "Trial | None" = None


class Branch(NamedTuple):
    """One supposed number, what follows from it, and where that ends."""

    facts: tuple[Fact, ...]  # The first is the supposition.
    end: Clash | Conclusion


class Trial(NamedTuple):
    site: Site
    options: tuple[int, ...]
    because: tuple[Site, ...]  # the faces that leave only these options
    branches: tuple[Branch, ...]

    @property
    def length(self) -> int:
        return sum(len(branch.facts) + 1 for branch in self.branches)


Known: TypeAlias = dict[Site, Fact]  # in the order in which they were found


class KnownFaces:
    """The known faces as the rules' evaluation wants them, with perhaps one more to try."""

    def __init__(self, known: Known, values: tuple[int, ...], tried: Fact | None = None) -> None:
        self._known, self._tried = known, tried
        self._unknown = Span(values[0], values[-1], settled=False)

    def span(self, site: Site) -> Span:
        fact = self._tried if self._tried and self._tried.site == site else self._known.get(site)
        return self._unknown if fact is None else Span(fact.value, fact.value)

    def piece_count(self, which: Hashable) -> Span:
        raise LookupError("No card counts dice.")


def leading_to(known: Known, sites: Iterable[Site]) -> list[Fact]:
    """The facts on which these faces rest, ordered so that each chain is followed to its end."""
    found: Known = {}

    def visit(site: Site) -> Iterator[Site]:
        yield from (each for each in known[site].because if each not in found)
        found.setdefault(site, known[site])

    # A chain can be longer than Python allows calls to be nested.
    waiting = [iter(sites)]
    while waiting:
        if (site := next(waiting[-1], None)) is None:
            waiting.pop()
        else:
            waiting.append(visit(site))
    return list(found.values())


def addition_of(expression: Expression, pair: int | None) -> Addition | None:
    """The expression as a sum of different faces, if it is one. `pair` is None if pairs vary."""
    terms = expression.terms if isinstance(expression, Sum) else (expression,)
    sites = dict.fromkeys(term.site for term in terms if isinstance(term, Shown))
    if len(sites) < len(terms):
        return None
    if pair is None:
        return Addition(tuple(sites))
    paired = tuple(site for site in sites if opposite(site) in sites)
    return Addition(tuple(site for site in sites if site not in paired), paired, pair)
