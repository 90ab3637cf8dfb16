"""Judges a full or partial board. It shares no code with any search."""

from collections import Counter
from collections.abc import Hashable, Iterable

from solvers.core.checks import Check, Verdict, obvious, verdict_of
from solvers.core.words import counted, few
from solvers.jigsaws.board import JigsawBoard, board_of
from solvers.jigsaws.formulas import Inside
from solvers.jigsaws.model import ANY, Arrangement, Placement, Puzzle, value_of
from solvers.rules.evaluation import Span
from solvers.rules.expressions import On
from solvers.rules.groups import Cell, Site, cell_name
from solvers.rules.judging import Judge

_TURNING = {"none": "without turning them", "turn": "turned but not turned over", "flip": ""}


def check(puzzle: Puzzle, arrangement: Arrangement) -> tuple[Check, ...]:
    board, laid = board_of(puzzle), puzzle.pins + arrangement
    checks = [_pieces(board, laid)]
    if board.picture:
        checks.append(obvious(_picture(board, laid)))
    if pins := puzzle.pins:
        sentence = f"{counted(len(pins), 'piece')} {'are' if pins[1:] else 'is'} already in place"
        cells = tuple(shown_by(pins))
        checks.append(
            Check(sentence, Verdict.HOLDS, "Pinned", cells, about_pins=True, obvious=True)
        )
    return (*checks, *judge_of(board, arrangement).checks())


def judge_of(board: JigsawBoard, arrangement: Arrangement) -> Judge:
    laid = board.puzzle.pins + arrangement if board.puzzle.rules else ()
    full = sum(len(each.cells) for each in laid) >= len(board.cells)
    if not board.may_be_empty:
        return Judge(board.rules, _Values(board, laid, full))
    no_more = full or len(laid) >= board.stock.total()
    return Judge(board.rules, _Values(board, laid, True), _Values(board, laid, no_more))


def shown_by(laid: Iterable[Placement]) -> dict[Cell, str]:
    return {cell: sign for each in laid for cell, sign in each.shown.items()}


def task(puzzle: Puzzle) -> str:
    free = not puzzle.use_all or {piece.copies for piece in puzzle.pieces} == {ANY}
    pieces = "any of the pieces" if free else "all the pieces"
    how = _TURNING[puzzle.turning] or "turned or turned over"
    if puzzle.may_be_empty:
        return f"Lay {pieces} on the board, {how}; cells may stay empty"
    return f"Fill the board with {pieces}, {how}"


def _pieces(board: JigsawBoard, laid: Arrangement) -> Check:
    sentence, cells = task(board.puzzle), board.cells
    cover = Counter(cell for each in laid for cell in each.cells)
    if astray := tuple(c for c, times in cover.items() if times > 1 or c not in board.site_set):
        detail = f"A piece does not lie on free cells at {cell_name(astray[0])}"
        return Check(sentence, Verdict.BROKEN, detail, cells, astray)
    kinds = list(map(board.kind_of, laid))
    used = Counter(kinds)
    wrong = [(each, k) for each, k in zip(laid, kinds, strict=True) if not k or used[k] > k.most]
    if wrong:
        kind, culprits = wrong[0][1], tuple(cell for each, _ in wrong for cell in each.cells)
        detail = f"{kind.name} is used too often" if kind else "One of these is not in the tray"
        return Check(sentence, Verdict.BROKEN, detail, cells, culprits)
    full, left = len(cover) == len(cells), [k.name for k in board.kinds if used[k] < k.least]
    if full and left:
        return Check(sentence, Verdict.BROKEN, f"Left over: {few(left)}", cells)
    detail = f"{len(cover):,} of {counted(len(cells), 'cell')} covered"
    return Check(
        sentence, verdict_of(False, not left if board.may_be_empty else full), detail, cells
    )


def _picture(board: JigsawBoard, laid: Arrangement) -> Check:
    shown, picture = shown_by(laid), board.picture
    wrong = tuple(cell for cell, sign in picture.items() if shown.get(cell, sign) != sign)
    covered = len(picture.keys() & shown.keys())
    detail = f"{covered:,} of {len(picture):,} match"
    if wrong:
        detail = f"{counted(len(wrong), 'square')} wrong, as at {cell_name(wrong[0])}"
    verdict = verdict_of(wrong, covered == len(picture))
    return Check("The pieces show the picture", verdict, detail, tuple(picture), wrong)


class _Values:
    def __init__(self, board: JigsawBoard, laid: Arrangement, finished: bool) -> None:
        """If the board is `finished`, its free cells stay empty."""
        self._board, self._laid, self._shown = board, laid, shown_by(laid)
        self._finished, values = finished, board.values or (0,)
        least = 0 if board.may_be_empty else values[0]
        self._unknown = Span(0, 0) if finished else Span(least, values[-1], settled=False)

    def span(self, site: Site) -> Span:
        square = self._shown.get((site[0], site[1]))
        return self._unknown if square is None else Span(value_of(square), value_of(square))

    def piece_count(self, which: Hashable) -> Span:
        board = self._board
        if isinstance(which, On):
            counted, to_come = (1, 0) if which.place in self._shown else (0, 1)
        elif isinstance(which, Inside):
            kind = board.kinds[which.kind]
            alike = [each for each in self._laid if board.kind_of(each) is kind]
            counted = sum(which.cells.issuperset(each.cells) for each in alike)
            to_come = min(
                kind.most - len(alike), len(which.cells.difference(self._shown)) // kind.size
            )
        else:
            counted, to_come = len(self._laid), max(board.most_pieces - len(self._laid), 1)
        to_come = 0 if self._finished else max(to_come, 0)
        return Span(counted, counted + to_come, settled=not to_come)
