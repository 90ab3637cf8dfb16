"""One HTML file that needs nothing else, with one puzzle or a list of them."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files

from jinja2 import Environment, StrictUndefined, Template

from solvers.core.control import Control
from solvers.core.errors import PuzzleError
from solvers.titles import title_of
from workbench.export.figures.drawing import Problems
from workbench.export.item import ExportItem
from workbench.export.options import ExportOptions
from workbench.export.page.art import Art
from workbench.export.page.article import Article

MAX_PUZZLES = 200

# Each script comes after those that it imports.
SCRIPTS = (
    *("sealing", "storage", "layout", "arithmetic", "rules", "answers", "moves", "table"),
    *("hints", "elements", "board", "tray", "pointer", "keys", "play", "stills"),
    *("puzzle", "main"),
)

_IMPORT = re.compile(r"^import [^;]*;\n|^/\*\* @import .*\n", re.MULTILINE)


class WebPage:
    def __init__(
        self, items: Sequence[ExportItem], options: ExportOptions, control: Control
    ) -> None:
        """Of several puzzles, one that cannot be on a page is left out, and named in `problems`."""
        if len(items) > MAX_PUZZLES:
            raise PuzzleError(
                f"A web page can have at most {MAX_PUZZLES} puzzles, and here are {len(items):,}. "
                "Select fewer."
            )
        self.problems: Problems = []
        art, articles = Art(control), []
        for number, item in enumerate(items, 1):
            control.report(f"puzzle {number} of {len(items)}", (number - 1) / len(items))
            own = item.own or (item.among_many(options) if items[1:] else options)
            try:
                articles.append(Article(item, own, art, control))
            except PuzzleError as error:
                self.problems.append((f"{number}. {title_of(item.document)}", error))
        if not articles:
            raise self.problems[0][1]
        self.articles = articles
        text = _template().render(
            articles=articles,
            heading=options.heading.strip(),
            art=art,
            data=[each.data for each in articles],
            style="\n".join(map(_text_of, ("page.css", "board.css"))),
            script=script_of(SCRIPTS),
        )
        self.file = text.encode(errors="replace")


def script_of(names: Iterable[str]) -> str:
    """These modules as one, since a page that is one file has nowhere to import them from."""
    return "\n".join(_IMPORT.sub("", _text_of(f"{name}.js")) for name in names)


def _text_of(name: str) -> str:
    return (files("workbench.resources") / "page" / name).read_text("utf-8")


@cache
def _template() -> Template:
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment.from_string(_text_of("page.html"))
