"""One puzzle's part of a web page: its words, its pictures and the data for its script."""

from dataclasses import replace as changed
from functools import partial
from hashlib import sha256

from msgspec.structs import replace
from PySide6.QtGui import QPainter

from solvers import solving
from solvers.core.control import Control
from solvers.core.words import capital
from solvers.families import family_of
from solvers.formats import puzzle_file
from workbench.export.figures.drawing import scene_of
from workbench.export.item import ExportItem
from workbench.export.options import ExportOptions
from workbench.export.page.answers import answer_box, settled
from workbench.export.page.art import Art, view_box
from workbench.export.page.hints import help_for
from workbench.export.page.playing import Playing, refuse_too_large
from workbench.export.page.sealing import digest, sealed
from workbench.export.page.stills import has_stills
from workbench.painting.frame import AnyFrame
from workbench.painting.theme import FIGURE_THEMES, Theme

_WIDEST_UPRIGHT = 1.35  # times its height, for a board that may have its tray beside it


class Article:
    """Its public attributes are what the template, the script and the preview get."""

    def __init__(
        self, item: ExportItem, options: ExportOptions, art: Art, control: Control
    ) -> None:
        family, view = solving.solvable_family(item.document), item.view
        if size := view.game_size(item.document):
            refuse_too_large(*size)
        self.item, self._control = item, control
        self.options = options = for_a_page(options)
        self.frame = frame = item.frame(options, control)
        copy = frame.document
        self.title, self.credit, self.brief = copy.title, copy.credit, item.brief(frame, options)
        sentences = [f"The puzzle: {family.name(copy.puzzle)}", *view.in_words(frame)]
        self.description = " ".join(f"{capital(each)}." for each in sentences)
        # The salt also names the progress, which a page with hints must not pass to one without.
        identity = f"{options.with_hints} {puzzle_file.dumps_quickly(copy)}"
        salt = sha256(identity.encode(errors="replace")).hexdigest()[:16]

        game = view.game(self._board_frame(frame))
        playing = Playing(game, art, salt) if game else None
        has_card = any(each.asks for each in frame.checks)
        self.box = answer_box(item, self.brief, has_card, playing is not None, control)
        replies = self.box.replies.items() if self.box else ()
        self.data: dict[str, object] = {
            "id": salt,
            "replies": dict(sorted((digest(salt, k), reply._asdict()) for k, reply in replies)),
            "game": playing.data(self._best(), view.clues(frame)) if playing else None,
            "help": None,
        }
        if options.with_hints:
            looks = playing.looks if playing else None
            self.data["help"] = sealed(salt, help_for(item, options, looks, art, control))

        self.has_stills = options.with_hints and not playing and has_stills(item, control)
        scene, paint = scene_of(frame, control), partial(self._paint, frame)
        self.figure_box = view_box(scene)
        self.is_played = playing is not None
        if playing:  # Then the figure is only for paper, and for a browser without scripts.
            self.figure = art.drawn(paint, scene, FIGURE_THEMES["light"])
            self.board_box, (self.under, self.over) = view_box(playing.bounds), playing.layers()
            self.is_upright = playing.bounds.width() < _WIDEST_UPRIGHT * playing.bounds.height()
        else:
            self.figure = art.in_both_themes(paint, scene)
        self.other_rules = [
            each.sentence
            for each in (frame.checks if playing else ())
            if not each.asks and each.sentence not in self.brief.rules
        ]

    def _board_frame(self, frame: AnyFrame) -> AnyFrame:
        """The picture that is played on. Hints name rows, columns and regions, so it shows them."""
        family, hints = family_of(frame.document.kind), self.options.with_hints
        show = changed(
            frame.show,
            tray=False,
            labels=frame.show.labels or hints,
            names=frame.show.names or (hints and family.can_explain(frame.document.puzzle)),
            awaits_pieces=True,
        )
        return changed(frame, show=show)

    def _best(self) -> tuple[object, ...] | None:
        document = self.item.document
        if not family_of(document.kind).seeks_best(document.puzzle):
            return None
        return next(iter(settled(self.item, self._control).solutions), None)

    def _paint(self, frame: AnyFrame, painter: QPainter, theme: Theme) -> None:
        self.item.view.paint(painter, frame, theme)


def for_a_page(options: ExportOptions) -> ExportOptions:
    """The options of an unsolved figure, with only the choices that the copy for readers heeds."""
    plain = ExportOptions("html", "puzzle", with_hints=options.with_hints)
    return replace(
        plain,
        title=options.title,
        statement=options.statement,
        annotations=options.annotations,
        goal=options.goal,
    )
