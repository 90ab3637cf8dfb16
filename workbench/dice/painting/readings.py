"""The values that rules speak of: beside their faces if those are in sight, or else in a list."""

from collections import Counter
from collections.abc import Container, Iterator, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from solvers.core.checks import Verdict
from solvers.dice.editing.asking import marked
from solvers.dice.judging import judge_of
from solvers.dice.model import QUERY, face_name, place_name
from solvers.rules.groups import Group, Site
from solvers.rules.judging import Reading
from workbench.dice.painting.marks import is_signed
from workbench.dice.painting.numbering import numbering_of
from workbench.dice.painting.scene import DiceFrame
from workbench.painting import draw
from workbench.painting.frame import Show
from workbench.painting.theme import Theme, faded, region_colour

LINE = 26.0

_SIZE = 14
_AIR = 6.0  # above and below a chip's words, together
_MOST = 40
_MOST_PAIRS = 4
_STEP = 4.0
_FARTHEST = 260
_LONGEST_NAME = 12
_MEASURES = {"product": "×", "sum": "Σ"}


class Chip(NamedTuple):
    reading: Reading
    name: str
    words: str
    widest: str  # The chip keeps room for these words during the animation.
    region: int | None
    judged: bool = False  # whether it has room for a tick or a cross
    rect: QRectF = QRectF()
    size: int = _SIZE

    @property
    def tells(self) -> bool:
        return not self.widest.endswith("?")

    @property
    def is_line(self) -> bool:
        return self.reading.group.kind in ("row", "column")

    def at(self, centre: QPointF, named: bool) -> "Chip":
        name = self.name if named else ""
        wide = draw.text_width(self.widest, self.size, True)
        wide += draw.text_width(name and f"{name} ", self.size)
        wide += 2 * _pad(name)
        if self.judged:
            wide += 15
        high = self.size + _AIR
        rect = QRectF(centre.x() - wide / 2, centre.y() - high / 2, wide, high)
        return self._replace(name=name, rect=rect)

    def paint(self, painter: QPainter, theme: Theme, show: Show) -> None:
        rect, verdict = self.rect, self.reading.verdict
        line = (
            faded(theme.muted, 0.45) if self.region is None else region_colour(self.region, theme)
        )
        if not (show.figure and self.region is None):
            pen = draw.pen(line, 1 + (self.region is not None) / 2)
            draw.rounded(painter, rect, 6, theme.panel, pen)
        at = QPointF(rect.left() + _pad(self.name), rect.center().y())
        draw.text(painter, at, self.name, self.size, theme.muted, align=draw.LEFT)
        at += QPointF(draw.text_width(self.name and f"{self.name} ", self.size), 0)
        wrong = verdict is Verdict.BROKEN and show.mistakes
        ink = theme.broken if wrong else theme.ink if self.reading.value else theme.muted
        draw.text(painter, at, self.words, self.size, ink, bold=True, align=draw.LEFT)
        if self.judged:
            shown = verdict if wrong or verdict is Verdict.HOLDS else Verdict.OPEN
            draw.verdict(painter, QPointF(rect.right() - 11, at.y()), 5.5, shown, theme)


def chips_of(frame: DiceFrame) -> list[Chip]:
    """A chip for each value, not yet placed. They are the same ones throughout an animation."""
    puzzle = frame.document.puzzle
    if not (puzzle.rules and frame.show.values):
        return []
    now = judge_of(puzzle, frame.document.arrangement).readings
    last = judge_of(puzzle, frame.goal).readings if frame.goal else now
    kinds = Counter(each.group.kind for each in now)
    measures = Counter(each.group for each in now)
    regions = {region.sites: (index, region.name) for index, region in enumerate(puzzle.regions)}
    chips = []
    for reading, final in zip(now, last, strict=True):
        group = reading.group
        if group.kind == "pair" and kinds["pair"] > _MOST_PAIRS:
            continue
        index, name = (
            regions[group.cells] if group.kind == "path" and group.cells in regions else (None, "")
        )
        if name in frame.show.spare_regions or name == QUERY:
            continue
        short = group.name.replace("the ", "").removesuffix(" side").removesuffix(" faces")
        name = name[:_LONGEST_NAME] or ("joint" if group.kind == "pair" else short)
        if index is not None and is_signed(puzzle.regions[index]) and reading.measure == "sum":
            name = f"{name} total" if name.isalnum() else "total"
        sign = _MEASURES.get(reading.measure, "") if measures[group] > 1 else ""
        words, widest = (sign + (_words(each) or "?") for each in (reading, final))
        region, judged = index if frame.show.regions else None, frame.show.verdicts
        widest = max(widest, words, key=len)
        chips.append(Chip(reading, name, words, widest, region, judged and bool(reading.target)))
    return _sized(chips[:_MOST], frame.show)


def given_chips(frame: DiceFrame, sight: Container[Site]) -> list[Chip]:
    """Chips for the given faces that are out of sight, without which a picture is no puzzle."""
    numbering, chips = numbering_of(frame.document), []
    for given in (each for each in frame.document.puzzle.shown if each.site not in sight):
        name, words = f"{given.side} face at {place_name(given.at)}:", numbering.words(given.value)
        reading = Reading(Group(name, "board", (given.site,)), "pips", words)
        chips.append(Chip(reading, name, words, words, None))
    return _sized(chips, frame.show)


def asked_chips(frame: DiceFrame, sight: Container[Site]) -> list[Chip]:
    """A chip that tells of question marks which cannot be seen from here."""
    unseen = tuple(site for site in marked(frame.document.puzzle) if site not in sight)
    if not unseen:
        return []
    where = (
        face_name(unseen[0]).removeprefix("the ") if len(unseen) == 1 else f"{len(unseen)} faces"
    )
    name = f"out of sight, {where}:"
    reading = Reading(Group(name, "board", unseen), "pips", QUERY)
    return _sized([Chip(reading, name, QUERY, QUERY, None)], frame.show)


def _sized(chips: list[Chip], show: Show) -> list[Chip]:
    return [chip._replace(size=min(show.sized(_SIZE), int(LINE - _AIR - 1))) for chip in chips]


def _words(reading: Reading) -> str:
    if reading.value and reading.verdict is Verdict.BROKEN and reading.target:
        return f"{reading.value}, not {reading.target}"
    return reading.value or reading.target


def beside(
    chips: Sequence[Chip],
    sight: Mapping[Site, QPointF],
    dice: Sequence[QPointF],
    reach: float,
    room: QRectF,
    outwards: QPointF | None = None,
) -> tuple[list[Chip], list[Chip]]:
    """The chips that find a place by their faces, clear of `dice` and in `room`; and the rest."""
    middle = sum(dice, QPointF()) / max(len(dice), 1)
    placed: list[Chip] = []
    others: list[Chip] = []

    def walk(chip: Chip, start: QPointF, towards: QPointF) -> Iterator[tuple[int, Chip]]:
        step = QLineF(QPointF(), towards if not towards.isNull() else QPointF(0, -1))
        step.setLength(_STEP)
        for steps in range(int(_FARTHEST / _STEP)):
            there = chip.at(start + step.p2() * steps, named=not chip.is_line)
            near = draw.grown(there.rect, reach)
            if not room.contains(there.rect):
                return
            if not any(each.rect.intersects(draw.grown(there.rect, 1)) for each in placed) and all(
                _distance(there.rect, die) > reach for die in dice if near.contains(die)
            ):
                yield steps, there
                return

    for chip in sorted((each for each in chips if each.tells), key=lambda each: not each.is_line):
        faces = chip.reading.group.cells
        points = [sight[site] for site in faces if site in sight]
        found: list[tuple[int, Chip]] = []
        if chip.is_line and len(points) == len(faces) > 1:
            for end, inner in ((points[-1], points[-2]), (points[0], points[1])):
                found += walk(chip, end, end - inner)
        elif chip.is_line and len(points) == len(faces):
            way = QPointF(1, 0) if chip.reading.group.kind == "row" else QPointF(0, 1)
            found += (*walk(chip, points[0], way), *walk(chip, points[0], -way))
        elif (
            not chip.is_line and 2 * len(points) > len(faces) and chip.reading.group.kind != "board"
        ):
            centre = sum(points, QPointF()) / len(points)
            found += walk(chip, centre, outwards or centre - middle)
        # A line's value has no name, so it must not stray from the line's end.
        found = [each for each in found if not chip.is_line or each[0] * _STEP < 2 * reach + 30]
        if found:
            placed.append(min(found, key=lambda each: each[0])[1])
        else:
            others.append(chip)
    return placed, others


def listed(chips: Sequence[Chip], room: QRectF) -> list[Chip]:
    """Places chips in centred lines from the top of `room`, as many as fit."""
    lines: list[list[Chip]] = [[]]
    for chip in (each.at(QPointF(), named=True) for each in chips):
        if lines[-1] and _width([*lines[-1], chip]) > room.width():
            lines.append([])
        lines[-1].append(chip)
    placed = []
    for number, line in enumerate(lines[: int(room.height() // LINE)]):
        left = room.center().x() - _width(line) / 2
        for chip in line:
            centre = QPointF(left + chip.rect.width() / 2, room.top() + (number + 0.5) * LINE)
            placed.append(chip.at(centre, named=True))
            left += chip.rect.width() + 6
    return placed


def _pad(name: str) -> float:
    return 6 if name else 3


def _width(line: Sequence[Chip]) -> float:
    return sum(chip.rect.width() + 6 for chip in line) - 6


def _distance(rect: QRectF, point: QPointF) -> float:
    nearest = QPointF(
        min(max(point.x(), rect.left()), rect.right()),
        min(max(point.y(), rect.top()), rect.bottom()),
    )
    return QLineF(nearest, point).length()
