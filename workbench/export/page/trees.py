"""A game's expressions as one list, in which each node names its parts by their places."""

from typing import Any

from msgspec.structs import asdict

from solvers.board.geometry import extent
from solvers.core.errors import PuzzleError
from solvers.rules.expressions import Node, PieceCount, Shown, parts_of
from solvers.rules.groups import TRAY, Site
from workbench.export.page.looks import Looks
from workbench.export.page.sealing import digest
from workbench.family.game import AnyGame, Secret

MAX_NODES = 20_000  # The script evaluates them all after every move.

# These can be too long for the numbers of JSON as a browser reads them.
_AS_TEXT = ("value", "modulus")


class Trees:
    def __init__(self, game: AnyGame, looks: Looks, salt: str) -> None:
        self._game, self._looks, self._salt = game, looks, salt
        self._places: dict[Node, int] = {}
        self.nodes: list[dict[str, object]] = []

    def add(self, node: Any) -> int:
        """The node's place in the list, where its parts come before it."""
        if len(self.nodes) > MAX_NODES:
            raise PuzzleError(
                f"The rules have more than {MAX_NODES:,} terms, which is too many for a web page. "
                "Export a PDF instead."
            )
        if node not in self._places:
            parts = list(map(self.add, parts_of(node)))
            self._places[node] = len(self.nodes)
            self.nodes.append({"kind": type(node).__name__, "parts": parts, **self._own(node)})
        return self._places[node]

    def _own(self, node: Node) -> dict[str, object]:
        """What a node has besides its parts."""
        if isinstance(node, PieceCount):
            return self._tally(node)
        fields = asdict(node)
        sites = [fields.pop("site")] if isinstance(node, Shown) else fields.pop("sites", ())
        own: dict[str, object] = {"cells": list(map(self._site, sites))}
        if isinstance(node, Secret):
            return own | {"digest": digest(self._salt, node.signs)}
        if "target" in fields:
            own["target"] = list(map(str, fields.pop("target")))
        for name, value in fields.items():
            if not _is_part(value):
                own[name] = str(value) if name in _AS_TEXT else value
        return own

    def _tally(self, node: PieceCount) -> dict[str, object]:
        tally, looks = self._game.tally(node.which), None
        if tally.pieces is not None or tally.flat_only:
            looks = [
                number
                for look, number in self._looks.numbers.items()
                if (tally.pieces is None or look.piece in tally.pieces)
                and not (tally.flat_only and extent(look.cells)[0] > 1)
            ]
        cells = sorted(self._looks.cells(tally.cells))
        return {
            "cells": cells,
            "looks": looks,
            "outside": tally.outside,
            "touching": tally.touching,
        }

    def _site(self, site: Site) -> int:
        """A cell's number. The values left in the tray are -1, -2 and so on, smallest first."""
        return -1 - site[1] if site[0] == TRAY else self._looks.cell(site)


def _is_part(value: object) -> bool:
    return isinstance(value, Node) or (
        isinstance(value, tuple) and all(isinstance(each, Node) for each in value)
    )
