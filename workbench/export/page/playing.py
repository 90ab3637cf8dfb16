"""All that the script needs to play one puzzle, as plain data."""

from collections.abc import Container
from typing import Any

from PySide6.QtCore import QRectF

from solvers.core.errors import PuzzleError
from solvers.rules.expressions import AllOf
from solvers.rules.groups import cell_name
from workbench.desk.referee import Standing
from workbench.export.page.art import Art
from workbench.export.page.looks import Looks
from workbench.export.page.sealing import digest
from workbench.export.page.trees import Trees
from workbench.family.game import AnyGame, ValueLabel
from workbench.family.view import view_of
from workbench.painting.draw import CELL

MAX_PLACES = 600  # rows times columns
MAX_KINDS = 300


def refuse_too_large(rows: int, columns: int, kinds: int) -> None:
    if rows * columns > MAX_PLACES:
        raise PuzzleError(
            f"The board is {rows}×{columns}, and a web page can have at most {MAX_PLACES} cells, "
            "holes included. Export a PDF instead."
        )
    if kinds > MAX_KINDS:
        raise PuzzleError(
            f"The puzzle has {kinds:,} different pieces, and a web page can have at most "
            f"{MAX_KINDS}. Export a PDF instead."
        )


class Playing:
    def __init__(self, game: AnyGame, art: Art, salt: str) -> None:
        self._game, self._art, self._salt = game, art, salt
        self.looks = Looks(game, art)
        self._trees, self._labels = Trees(game, self.looks, salt), game.labels()
        self.bounds = view_of(game.frame.document.kind).bounds(game.frame)
        for label in self._labels:
            self.bounds |= label.rect

    def layers(self) -> tuple[str, str]:
        """The pictures under and over the reader's pieces."""
        under = self._art.in_both_themes(self._game.paint_under, self.bounds)
        return under, self._art.in_both_themes(self._game.paint_over, self.bounds)

    def data(self, best: tuple[Any, ...] | None, tagged: Container[int] = ()) -> dict[str, object]:
        """The game, with a digest of the value of `best`: a proven best solution, if one is sought.

        The reader knows the rules in `tagged` by their clues, and not by their words.
        """
        game, looks, trees = self._game, self.looks, self._trees
        checks = [
            {
                "sentence": check.sentence,
                "isClue": check.rule in tagged,
                "cells": looks.cells(check.cells),
                "truth": trees.add(tree.truth),
                "awaits": trees.add(tree.awaits or AllOf(())),
            }
            for check, tree in zip(game.frame.checks, game.judged(), strict=True)
        ]
        cells = [
            {
                "at": looks.cell(cell),
                "name": ", ".join([cell_name(cell), *game.about(cell)]),
                "given": game.given(cell),
            }
            for cell in game.cells
        ]
        goal = None
        if best is not None:
            tree, score = game.score(best)
            goal = {"score": trees.add(tree), "digest": digest(self._salt, str(score))}
        return {
            "rows": game.rows,
            "columns": game.columns,
            "bounds": _in_cells(self.bounds),
            "cells": cells,
            "joinsCells": game.joins_cells,
            "leavesRoom": game.leaves_room,
            **looks.data(),
            "pins": looks.pins,
            "checks": checks,
            "labels": list(map(self._label, self._labels)),
            "best": goal,
            "won": _sentence(Standing.SOLVED if goal is None else Standing.BEST),
            "short": _sentence(Standing.SHORT),
            "nodes": trees.nodes,
        }

    def _label(self, label: ValueLabel) -> dict[str, object]:
        add = self._trees.add
        values = [v._asdict() | {"value": add(v.value), "due": add(v.due)} for v in label.values]
        return label._asdict() | {"rect": _in_cells(label.rect), "values": values}


def _sentence(standing: Standing) -> str:
    return f"{standing.headline}. {standing.sentence}"


def _in_cells(rect: QRectF) -> list[float]:
    return [round(each / CELL, 3) for each in (rect.x(), rect.y(), rect.width(), rect.height())]
