"""Dice whose numbers are not known, as the shared engine sees them: each face is a cell to fill."""

from collections.abc import Hashable, Iterable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from solvers.core.control import Control
from solvers.core.document import Cell
from solvers.dice.judging import values_of
from solvers.dice.model import DicePuzzle, Written, site_of, spot_of, upwards, written_on
from solvers.dice.structure import structure_of
from solvers.dice.teasers.problem import DiceProblem, turns_of
from solvers.dice.teasers.settings import settings_of
from solvers.rules.judging import Judge
from solvers.rules.rulebook import Rulebook
from solvers.search.cover_options import CoverOptions, CoverPlace
from solvers.search.symmetry import Symmetry

if TYPE_CHECKING:
    from solvers.search.rounds import Rounds

_NUMBER = "number"  # The sweep counts pieces by kind, and here all are of one.


class FacesProblem:
    moves = DiceProblem.moves
    standard = None

    def __init__(self, puzzle: DicePuzzle) -> None:
        self.puzzle, self.structure = puzzle, structure_of(puzzle)
        sites, givens = self.structure.sites, self.structure.givens
        self.pins = tuple(written_on(site, value) for site, value in givens.items())
        self.pieces, self.up_to_symmetry = len(sites), puzzle.up_to_symmetry
        self.options = len(sites) * len(puzzle.values)
        self.rules = Rulebook((*puzzle.rules, *settings_of(puzzle)), self.structure)
        self._choices = {
            site: (givens[site],) if site in givens else self.structure.values for site in sites
        }

    def judge(self, layout: tuple[Written, ...]) -> Judge:
        return Judge(self.rules, *values_of(self.structure, layout))

    def rounds(self, control: Control, laid: tuple[Written, ...] = ()) -> "Rounds[Written]":
        from solvers.dice.teasers.writing import FacesModel
        from solvers.rules.encoding.encoder import Encoder
        from solvers.search.rounds import Rounds

        faces = FacesModel(self._choices, self.pins + laid, control)
        rounds = Rounds(faces.model, faces, Encoder(faces.model, faces))
        rounds.encoder.require(*self.rules.truths.values())
        return rounds

    def listing(self, control: Control, laid: tuple[Written, ...] = ()) -> None:
        return None

    def cover_options(self, control: Control) -> CoverOptions[Written]:
        places = [
            CoverPlace(
                (site,),
                (site,),
                [written_on(site, value) for value in values],
                [_NUMBER] * len(values),
                [(value,) for value in values],
            )
            for site, values in self._choices.items()
        ]
        stock: dict[Hashable, int] = {_NUMBER: len(places)}
        return CoverOptions(list(self._choices), places, stock, set(), lambda _: ())

    def symmetries(self) -> list[Symmetry[Written]]:
        found = []
        for move, sources in turns_of(self.structure):
            sites = {
                site: site_of(move[spot_of(site)], sources.index(site[0])) for site in self._choices
            }
            found.append(Symmetry(sites, partial(_carried, sites)))
        return found

    def loose(self, placements: Iterable[Written]) -> tuple[Written, ...]:
        written = set(placements).difference(self.pins)
        return tuple(sorted(written, key=lambda each: (upwards(each.at), each.site[0])))


def _carried(sites: Mapping[Cell, Cell], written: Written) -> Written:
    return written_on(sites[written.site], written.value)


def problem_of(puzzle: DicePuzzle) -> DiceProblem | FacesProblem:
    return FacesProblem(puzzle) if puzzle.values else DiceProblem(puzzle)
