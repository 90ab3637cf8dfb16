"""Simple reasons for any pieces that cover cells: why one goes here, or why one cannot stay.

They are a cell that only one piece covers, a piece with one place, and a hole that nothing fills.
"""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Generic, NamedTuple

from solvers.board.geometry import Cells, connected
from solvers.core.checks import Check, Verdict
from solvers.core.control import Control
from solvers.core.document import Placement
from solvers.core.results import Step
from solvers.core.words import capital, continued, counted, spelled
from solvers.rules.groups import Cell, cell_name

MOST_LISTED = 30_000  # ways on one board
_MOST_WAYS = 4  # A hint tries out at most so many ways to cover one cell or to lay one piece.
_MOST_FORCED, _MOST_FORCED_IN_A_HINT = 8, 2  # pieces that a trial lays before its dead end
_MOST_LOOKED_FOR = 30  # forced pieces, of which most then prove to be beside the point
_EFFORT = 150_000  # ways that are listed, in all; a count, so that hints are the same anywhere


class Way(NamedTuple, Generic[Placement]):
    piece: str  # its name, which pieces that look alike share
    placement: Placement
    cells: Cells


class Stock(NamedTuple):
    size: int  # cells
    least: int  # copies that must still be laid
    most: int


class Gaps(NamedTuple, Generic[Placement]):
    """What is left to do on a board."""

    cells: Sequence[Cell]  # those that must still be covered
    pieces: Mapping[str, Stock]
    ways: Sequence[Way[Placement]]
    hole_by_hole: bool = True  # whether each hole must be filled by pieces that lie wholly in it


class Pieces(ABC, Generic[Placement]):
    """What a family tells the reasoner about one puzzle."""

    noun: str
    proviso = ""  # what a piece must do, besides lying on free cells

    @abstractmethod
    def gaps(self, laid: tuple[Placement, ...]) -> Gaps[Placement] | None:
        """The free cells, the loose pieces and every way to lay one; None if ways are too many."""

    @abstractmethod
    def checks(self, laid: tuple[Placement, ...]) -> Sequence[Check]:
        """The verdicts on the rules that `gaps` does not heed."""


class _TooHard(Exception):
    """No simple reason can be found in the effort allowed."""


class _Choice(NamedTuple, Generic[Placement]):
    """A cell that must be covered or a piece that must be laid, with the ways to do it."""

    subject: Cell | str
    ways: list[Way[Placement]]


class _Look(NamedTuple, Generic[Placement]):
    dead_end: Step[Placement] | None
    choices: Mapping[Cell | str, _Choice[Placement]]


class SimpleReasoner(Generic[Placement]):
    def __init__(self, pieces: Pieces[Placement], control: Control) -> None:
        self._pieces, self._control, self._effort = pieces, control, 0

    def hint(self, laid: tuple[Placement, ...]) -> Step[Placement] | None:
        """A placement that the board forces, if it can be finished at all."""
        with suppress(_TooHard):
            choices = sorted(self._look(laid).choices.values(), key=lambda each: len(each.ways))
            if choices and len(choices[0].ways) == 1:
                return self._forced(choices[0])
            for most_forced in (0, _MOST_FORCED_IN_A_HINT):
                for choice in (each for each in choices if len(each.ways) <= _MOST_WAYS):
                    if step := self._last_way(laid, choice, most_forced):
                        return step
        return None

    def refutation(self, laid: tuple[Placement, ...], near: Cells) -> tuple[Step[Placement], ...]:
        """Steps from this board to a dead end, looked for near some cells first; or none."""
        with suppress(_TooHard):
            subjects = self._towards_dead_end(laid, near, _MOST_LOOKED_FOR)
            for subject in reversed(subjects or []):
                others = [each for each in subjects or [] if each != subject]
                subjects = others if self._played(laid, others) else subjects
            if subjects is not None and len(subjects) <= _MOST_FORCED:
                return self._played(laid, subjects)
        return ()

    def _last_way(
        self, laid: tuple[Placement, ...], choice: _Choice[Placement], most_forced: int
    ) -> Step[Placement] | None:
        """The step that tries out all the ways of a choice but one, if those all fail."""
        trial, standing = list[Step[Placement]](), []
        for way in choice.ways:
            begun = (*laid, way.placement)
            subjects = self._towards_dead_end(begun, way.cells, most_forced)
            if subjects is None:
                standing.append(way)
                if standing[1:]:
                    return None
                continue
            beats = [
                replace(each, supposed=(way.placement, *each.supposed))
                for each in self._played(begun, subjects)
            ]
            opening = f"{'Or suppose' if trial else 'Suppose'} {way.piece} lies as shown."
            if subjects:
                supposed = (way.placement,)
                trial += [Step(opening, way.cells, supposing=True, supposed=supposed), *beats]
            else:
                sentence = f"{opening} {continued('Then', beats[0].sentence)}"
                trial.append(replace(beats[0], sentence=sentence))
        if not standing:
            return None
        (way,) = standing
        task = self._task(choice.subject)
        opening = f"There are {spelled(len(choice.ways))} ways to {task}{self._pieces.proviso}."
        lit = tuple({cell for each in choice.ways for cell in each.cells})
        first = Step[Placement](opening, self._cells(choice) or lit, supposing=True)
        sentence = f"That leaves one way to {task}: {way.piece}, as shown."
        return Step(sentence, way.cells, (way.placement,), trial=(first, *trial))

    def _towards_dead_end(
        self, laid: tuple[Placement, ...], near: Cells, most: int
    ) -> list[Cell | str] | None:
        """The cells and pieces whose one way each leads to a dead end; None if there is none."""

        def distance(choice: _Choice[Placement]) -> int:
            cells = choice.ways[0].cells
            return min(abs(a[0] - b[0]) + abs(a[1] - b[1]) for a in cells for b in near)

        subjects: list[Cell | str] = []
        while (look := self._look(laid)).dead_end is None:
            forced = [each for each in look.choices.values() if len(each.ways) == 1]
            if not forced or len(subjects) == most:
                return None
            subject, (way,) = min(forced, key=distance)
            subjects.append(subject)
            laid = (*laid, way.placement)
        return subjects

    def _played(
        self, laid: tuple[Placement, ...], subjects: Sequence[Cell | str]
    ) -> tuple[Step[Placement], ...]:
        """The steps that settle these subjects in turn and meet a dead end; none if they do not."""
        beats, supposed, waiting = [], tuple[Placement, ...](), list(subjects)
        while (look := self._look(laid + supposed)).dead_end is None:
            choice = look.choices.get(waiting.pop(0)) if waiting else None
            if choice is None or len(choice.ways) > 1:
                return ()
            step = self._forced(choice)
            supposed += step.placed
            sentence = continued("Then", step.sentence)
            beats.append(Step(sentence, step.cells, supposing=True, supposed=supposed))
        end = look.dead_end
        sentence = continued("But now", end.sentence) if beats else end.sentence
        return (*beats, replace(end, sentence=sentence, supposed=supposed))

    def _forced(self, choice: _Choice[Placement]) -> Step[Placement]:
        subject, (way,), proviso = *choice, self._pieces.proviso
        if isinstance(subject, str):
            sentence = f"{capital(subject)} has only one place{proviso}."
        else:
            sentence = f"Only {way.piece} can {self._task(subject)}{proviso}, and in only one way."
        return Step(sentence, self._cells(choice) or way.cells, (way.placement,))

    def _cells(self, choice: _Choice[Placement]) -> Cells:
        return () if isinstance(choice.subject, str) else (choice.subject,)

    def _task(self, subject: Cell | str) -> str:
        return f"lay {subject}" if isinstance(subject, str) else f"cover {cell_name(subject)}"

    def _look(self, laid: tuple[Placement, ...]) -> _Look[Placement]:
        self._control.check()
        if self._effort > _EFFORT or (gaps := self._pieces.gaps(laid)) is None:
            raise _TooHard
        self._effort += len(gaps.ways) + len(gaps.cells)
        ways: defaultdict[Cell | str, list[Way[Placement]]] = defaultdict(list)
        for way in gaps.ways:
            ways[way.piece].append(way)
            for cell in way.cells:
                ways[cell].append(way)
        needed = [name for name, stock in gaps.pieces.items() if stock.least]
        for sentence, cells in self._dead_ends(laid, gaps, ways):
            return _Look(Step(sentence, cells, supposing=True, clash=True), {})
        subjects: list[Cell | str] = [*gaps.cells, *needed]
        return _Look(None, {each: _Choice(each, ways[each]) for each in subjects})

    def _dead_ends(
        self,
        laid: tuple[Placement, ...],
        gaps: Gaps[Placement],
        ways: Mapping[Cell | str, list[Way[Placement]]],
    ) -> Iterator[tuple[str, Cells]]:
        """Why the board cannot be finished, the plainest reason first, with the cells to light."""
        noun, proviso = self._pieces.noun, self._pieces.proviso
        for check in self._pieces.checks(laid):
            if check.verdict is Verdict.BROKEN:
                cells = tuple((cell[0], cell[1]) for cell in check.culprits or check.cells)
                yield f"The rule “{check.sentence}” is broken.", cells
        for hole in sorted(connected(gaps.cells), key=len) if gaps.hole_by_hole else ():
            what = f"the hole of {counted(len(hole), 'cell')} at {cell_name(hole[0])}"
            if not _can_fill(len(hole), gaps.pieces):
                yield f"Nothing fills {what}: no choice of {noun}s has that area.", tuple(hole)
            elif not any(ways[cell] for cell in hole):
                yield f"No {noun} fits {what}{proviso}.", tuple(hole)
        for cell in (cell for cell in gaps.cells if not ways[cell]):
            yield f"No {noun} can cover {cell_name(cell)}{proviso}.", (cell,)
        for name in (name for name, stock in gaps.pieces.items() if stock.least and not ways[name]):
            yield f"{capital(name)} has no place{proviso}.", tuple(gaps.cells)


def _can_fill(area: int, pieces: Mapping[str, Stock]) -> bool:
    """Whether some of the pieces have this area together. Bit n says that n can be made."""
    areas, within = 1, (2 << area) - 1
    for size, _, most in pieces.values():
        for _ in range(min(most, area // size)):
            areas |= areas << size & within
    return bool(areas >> area)
