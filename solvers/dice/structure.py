"""What follows from a given shape alone: its faces, and the groups that rules can speak of."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import cast, get_args

from solvers.core.words import listed
from solvers.dice.cards import OppositeQuestion, Views
from solvers.dice.colours import colours_of
from solvers.dice.formulas import WORDS
from solvers.dice.kit import Kit
from solvers.dice.model import (
    BOTTOM,
    EAST,
    FACE_NAMES,
    NORTH,
    TOP,
    DicePuzzle,
    beside,
    face_name,
    place_name,
    site_of,
    sites_of,
    spot_of,
    upwards,
)
from solvers.dice.sides import behind, lines_of, side_of
from solvers.rules.cards.goals import ValueQuestion
from solvers.rules.expressions import AllOf, Constant, Expression, Not, Shown, Truth
from solvers.rules.groups import FacesName, Group, Groups, Site, region_label
from solvers.rules.rulebook import Rulebook
from solvers.rules.scope import Scope

FACES_NAMES: tuple[FacesName, ...] = get_args(FacesName)


class Structure(Scope):
    """A given shape's faces, groups and rules. Get one from `structure_of`; never change it."""

    words = WORDS
    pieces_noun = "dice"
    unit = "value"
    example = "sum(hidden)"

    def __init__(self, puzzle: DicePuzzle) -> None:
        super().__init__()
        self.puzzle, self.kit = puzzle, Kit(puzzle)
        self.spots = dict.fromkeys(sorted(puzzle.spots, key=upwards))
        self.may_be_empty = puzzle.may_be_empty
        self.use_all = len(puzzle.dice) <= len(puzzle.spots) and not puzzle.may_be_empty
        self.regions = {region.name: region.sites for region in puzzle.regions}
        self.givens = {given.site: given.value for given in puzzle.shown}
        self.rules = Rulebook(puzzle.rules, self)

    @property
    def region_names(self) -> Collection[str]:
        return self.regions.keys()

    @property
    def sites(self) -> tuple[Site, ...]:
        return self._sites

    @cached_property
    def _sites(self) -> tuple[Site, ...]:
        return tuple(site_of(spot, face) for spot in self.spots for face in range(6))

    @cached_property
    def optional(self) -> frozenset[tuple[int, ...]]:
        puzzle = self.puzzle
        taken = [*(g.at for g in puzzle.shown), *(die.at for die in puzzle.pinned), *self.kit.fixed]
        return frozenset(self.spots if self.may_be_empty else ()).difference(taken)

    @property
    def most_pieces(self) -> int:
        return len(self.spots)

    @property
    def laid(self) -> Expression:
        return super().laid if self.may_be_empty else Constant(len(self.spots))

    def sources(self, site: Site, faces: FacesName | None) -> list[tuple[Expression, Truth]]:
        if faces in FACE_NAMES:
            line = behind(self.spots, site)
            there = [self.filled(spot_of(each)) for each in line]
            return [
                (Shown(each), AllOf((there[depth], *map(Not, there[:depth]))))
                for depth, each in enumerate(line)
            ]
        own, other = self.filled(spot_of(site)), beside(spot_of(site), site[0])
        if faces is None or other not in self.spots:
            return [(Shown(site), own)]
        covered = self.filled(other)
        return [(Shown(site), AllOf((own, Not(covered) if faces == "visible" else covered)))]

    @cached_property
    def dice_sites(self) -> list[tuple[Site, ...]]:
        return list(map(sites_of, self.spots))

    @cached_property
    def colour_names(self) -> dict[int, str]:
        return {value: colour.name for value, colour in colours_of(self.puzzle).items()}

    def answer_name(self, answer: object) -> str:
        """The colour that an answer stands for, if the question asks what one face shows."""
        question = self.rules.question
        asked = question.asked(self) if isinstance(question, ValueQuestion) else ()
        one_face = isinstance(question, OppositeQuestion) or list(map(type, asked)) == [Shown]
        return self.colour_names.get(answer, "") if one_face and isinstance(answer, int) else ""

    @property
    def is_one_die(self) -> bool:
        """Whether every place shows the same die, however it is turned."""
        puzzle = self.puzzle
        viewed = any(isinstance(rule, Views) and rule.on for rule in puzzle.rules)
        return viewed or len(self.spots) < 2 or not (puzzle.values or puzzle.dice)

    @property
    def first_die(self) -> str:
        return "" if self.is_one_die else f" on the die at {place_name(next(iter(self.spots)))}"

    @property
    def values(self) -> tuple[int, ...]:
        return self.kit.values

    @property
    def stock(self) -> Mapping[int, int]:
        return self.kit.stock

    @cached_property
    def visible(self) -> tuple[Site, ...]:
        return tuple(filter(self.shows, self.sites))

    @cached_property
    def touching(self) -> list[tuple[Site, Site]]:
        return [
            (site_of(spot, face), site_of(beside(spot, face), face ^ 1))
            for spot in self.spots
            for face in (TOP, NORTH, EAST)
            if beside(spot, face) in self.spots
        ]

    def shows(self, site: Site) -> bool:
        """Whether a face shows when every place is filled."""
        return not self._on_table(site) and beside(spot_of(site), site[0]) not in self.spots

    def _on_table(self, site: Site) -> bool:
        return self.puzzle.table and site[0] == BOTTOM and site[3] == 0

    def highest(self, site: Site) -> int:
        return self.values[-1]

    def site_name(self, site: Site) -> str:
        return face_name(site)

    def weight(self, groups: Groups) -> int:
        drawn = sum(len(self.regions.get(name, ())) for name in set(groups.regions))
        each = (1 + groups.columns if name in FACE_NAMES else 6 for name in set(groups.faces))
        return drawn + len(self.spots) * sum(each)

    def groups_fault(self, groups: Groups) -> str | None:
        if groups != Groups(
            groups.rows, groups.columns, regions=groups.regions, faces=groups.faces
        ):
            return "Those groups belong to a flat board. Choose sides, faces or regions."
        if (groups.rows or groups.columns) and set(groups.faces).isdisjoint(FACE_NAMES):
            return "Choose the sides whose rows or columns this rule is about."
        if not groups.faces and not groups.regions:
            return "Choose the faces that this rule is about."
        for name in groups.regions:
            if name not in self.regions:
                return f"There is no region named {region_label(name)}."
            if not self.regions[name]:
                return f"There are no faces in {self.region_name(name)}."
            if fault := self.region_fault(name):
                return fault
        return None if self.groups(groups) else "The shape has no such faces."

    def region_fault(self, name: str) -> str | None:
        for gone in (site for site in self.regions[name] if site not in self.site_set):
            return (
                f"Region {region_label(name)} has a face at {place_name(spot_of(gone))}, where "
                "there is no die: put one back, or mend the region with the Regions tool."
            )
        return None

    def region_name(self, name: str) -> str:
        return f"region {region_label(name)}"

    def phrase(self, groups: Groups, each: bool = False) -> str:
        sides = [name for name in dict.fromkeys(groups.faces) if name in FACE_NAMES]
        parts = []
        if sides:
            which = "six" if len(sides) == len(FACE_NAMES) else listed(sides)
            whole = f"the {which} {'sides' if len(sides) > 1 else 'side'}"
            nouns = [noun for noun in ("row", "column") if getattr(groups, noun + "s")]
            lines = f"each {listed(nouns)}" if each else f"the {listed(n + 's' for n in nouns)}"
            if nouns:
                parts.append(f"{lines} of {whole}")
            else:
                parts.append(f"each of {whole}" if each and len(sides) > 1 else whole)
        parts += [f"the {name} faces" for name in ("visible", "hidden") if name in groups.faces]
        if "touching" in groups.faces:
            parts.append(f"{'each pair' if each else 'the pairs'} of touching faces")
        names = list(map(region_label, dict.fromkeys(groups.regions)))
        if len(names) > 1:
            parts.append(f"{'each of regions' if each else 'regions'} {listed(names)}")
        elif names:
            parts.append(f"region {names[0]}")
        return listed(parts) or "…"

    def directions(self, groups: Groups) -> list[str]:
        ways = ["left to right"] if groups.faces and (groups.rows or not groups.columns) else []
        if groups.columns:
            ways.append("downwards")
        if groups.regions:
            ways.append("as drawn")
        return ways

    def labelled(self, names: Sequence[str], lines: str) -> Groups | None:
        regions = tuple(name for name in names if name in self.regions)
        others = [name.lower() for name in names if name not in self.regions]
        faces = cast(tuple[FacesName, ...], tuple(others))
        groups = Groups(lines == "rows", lines == "columns", regions=regions, faces=faces)
        known = set(others).issubset(FACE_NAMES if lines else FACES_NAMES) and not (
            lines and regions
        )
        return groups if known and not self.groups_fault(groups) else None

    def _resolve(self, groups: Groups) -> Iterator[Group]:
        for name in dict.fromkeys(groups.faces):
            if name == "touching":
                for pair in self.touching:
                    yield Group(f"the joint at {face_name(pair[0])}", "pair", pair, faces=name)
            elif name == "visible" and self.may_be_empty:
                sites = (site for site in self.sites if not self._on_table(site))
                yield Group("the visible faces", "board", tuple(sites), faces=name)
            elif name in ("visible", "hidden"):
                sites = (site for site in self.sites if self.shows(site) == (name == "visible"))
                yield Group(f"the {name} faces", "board", tuple(sites), faces=name)
            else:
                yield from self._of_side(FACE_NAMES.index(name), groups)
        for region in dict.fromkeys(groups.regions):
            there = filter(self.site_set.__contains__, self.regions.get(region, ()))
            yield Group(self.region_name(region), "path", tuple(there))

    def _of_side(self, face: int, groups: Groups) -> Iterator[Group]:
        faces = FACE_NAMES[face]
        side, name = side_of(self.spots, face), f"the {faces} side"
        if not (groups.rows or groups.columns):
            yield Group(name, "side", side, faces=faces)
        for number, line in enumerate(lines_of(side, 0) if groups.rows else (), 1):
            yield Group(f"row {number} of {name}", "row", line, faces=faces)
        for number, line in enumerate(lines_of(side, 1) if groups.columns else (), 1):
            yield Group(f"column {number} of {name}", "column", line, faces=faces)


structure_of = lru_cache(maxsize=6)(Structure)
