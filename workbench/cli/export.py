"""Writes a PNG, SVG, PDF or GIF, a web page (HTML), a walkthrough (MD) or a reader's copy."""

import math
import os
import sys
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from pathlib import Path
from typing import Any, get_args

from msgspec.structs import replace

from solvers.core.control import Control, Stopped
from solvers.core.document import AnyDocument
from solvers.core.errors import PuzzleError
from solvers.core.figures import PARTS
from solvers.core.words import listed
from solvers.titles import title_of
from workbench.cli.inputs import add_input_arguments, inputs
from workbench.cli.interrupts import interruptibly
from workbench.cli.status import Status, complain, worst
from workbench.export.options import FORMATS, GRIDS, MAX_COPIES, MAX_FIGURES, ExportOptions, Showing
from workbench.family.options import positive
from workbench.platform import display_check

_SMALL_WIDTH = 800  # for the many pictures of a GIF or a walkthrough


def add_arguments(parser: ArgumentParser) -> None:
    add_input_arguments(parser)
    add = parser.add_argument
    add("-o", "--output", type=Path, required=True, metavar="OUT", help="its suffix is the format")
    add(
        "--show",
        choices=get_args(Showing),
        help="solution unless told otherwise; both is the puzzle beside it; key is a PDF with no "
        "worksheets; board is as saved; steps is for a GIF, and what a walkthrough has",
    )
    add(
        "--style",
        choices=("figure", "screen"),
        help="figure, for print, unless the file says otherwise; screen is as in the window",
    )
    add("--heading", metavar="TEXT", help="the title of a booklet, a sheet or a collection")
    add("--with-hints", action="store_true", help="put hints and the solution in a web page")
    add("--typeface", metavar="NAME", help="any that is installed")
    add("--limit", type=positive, metavar="N", help="the first N solutions, side by side")
    add(
        "--sheet",
        type=_columns,
        metavar="COLUMNS",
        help="all the puzzles in one picture or on one page; auto for the columns that fit best",
    )
    add("--per-page", type=int, choices=tuple(GRIDS), help="worksheets on a page (PDF)")
    add("--copies", type=positive, metavar="N", help="sets of pieces, with --cutouts")
    size = parser.add_mutually_exclusive_group()
    size.add_argument("--width", dest="pixels", type=positive, metavar="PX")
    size.add_argument("--mm", dest="millimetres", type=positive, metavar="MM", help="width in mm")
    add("--dpi", type=positive, help="the resolution for --mm (300)")
    add("--theme", choices=("light", "dark", "print"), help="print saves ink")
    add("--paper", choices=("a4", "letter"))
    switches = {name: part.label.lower() for name, part in PARTS.items()} | {
        "transparent": "a transparent background (PNG, SVG)",
        "embed": "the puzzle inside the picture (PNG)",
        "cutouts": "the pieces at true size (PDF)",
        "name-line": "a line for a name (PDF)",
        "with-steps": "the explained steps in the answer key (PDF)",
        "rules": "the list of rules, and the statement unless that is chosen by itself",
        "labels": "row and column numbers",
        "nets": "a net beside each sum, with --working",
        "chart": "the strips' chart of digits",
    }
    for name, words in switches.items():
        add(f"--{name}", action=BooleanOptionalAction, help=f"with or without {words}")


def run(arguments: Namespace) -> Status:
    _refuse_misfits(arguments)
    puzzles = inputs(arguments)
    unread = [puzzle for puzzle in puzzles if puzzle.document is None]
    for puzzle in unread:
        complain(f"{puzzle.source}: {puzzle.error}")
    if len(unread) == len(puzzles):
        return Status.BAD_INPUT
    _start_qt()
    from workbench.export.figures.drawing import Problems
    from workbench.export.item import ExportItem, NoSolution, OutOfTime
    from workbench.export.soundness import doubts_about, is_checked
    from workbench.export.writing import figures_folder, paths_for, write

    items = [
        ExportItem(
            each.document,
            timeout=arguments.timeout or math.inf,
            own=_options(arguments, each.document),
        )
        for each in puzzles
        if each.document
    ]
    options = _options(arguments, items[0].document)
    if arguments.heading is None and len(titles := {each.collection for each in puzzles}) == 1:
        options = replace(options, heading=titles.pop())
    outputs = paths_for(arguments.output, len(items), options)
    if options.format == "md":
        outputs += figures_folder(arguments.output).glob("*.png")
    _spare_inputs(arguments.files, outputs)

    def export(control: Control) -> Problems:
        if is_checked(items, options):
            for doubt in doubts_about(items, control):
                complain(doubt)
        problems = write(items, options, arguments.output, control)
        for item in items:
            if note := item.outdated(item.own or options, control):
                complain(f"{title_of(item.document)}: {note}")
        return problems

    try:
        problems = interruptibly(export)
    except OutOfTime as error:
        raise Stopped(str(error)) from None
    statuses = [Status.BAD_INPUT] if unread else []
    for name, problem in problems:
        complain(f"{name}: {problem}")
        if isinstance(problem, OutOfTime):
            statuses.append(Status.STOPPED)
        elif not (isinstance(problem, NoSolution) and options.is_one_file):  # the file says so
            statuses.append(Status.BAD_INPUT)
    return worst(statuses)


def _columns(text: str) -> int:
    return 0 if text == "auto" else positive(text)


def _refuse_misfits(arguments: Namespace) -> None:
    output, suffix = arguments.output, arguments.output.suffix.lower()[1:]
    if suffix not in FORMATS:
        suffixes = listed((f".{each}" for each in FORMATS), "or")
        raise PuzzleError(f"{output.name} must end in {suffixes}, which chooses the format.")
    if suffix == "puzzle" and (
        arguments.show not in (None, "puzzle") or arguments.sheet is not None
    ):
        raise PuzzleError("A .puzzle file is the copy for readers: unsolved, and not drawn.")
    if suffix == "html" and (
        arguments.show not in (None, "puzzle") or arguments.sheet is not None or arguments.limit
    ):
        raise PuzzleError("A web page has the unsolved puzzle. --with-hints adds its solution.")
    if arguments.with_hints and suffix != "html":
        raise PuzzleError("--with-hints is for a web page: a file that ends in .html.")
    if suffix == "md" and (
        arguments.show not in (None, "steps") or arguments.sheet is not None or arguments.limit
    ):
        raise PuzzleError(
            "A walkthrough has the puzzle, its steps and one solution, in that order."
        )
    if arguments.transparent and suffix not in ("png", "svg"):
        raise PuzzleError("Only PNG and SVG can have a transparent background.")
    if arguments.cutouts and suffix != "pdf":
        raise PuzzleError("Pieces to cut out need a PDF, which keeps their true size.")
    handout = suffix == "pdf" and arguments.sheet is None
    for name in ("cutouts", "name_line", "per_page", "with_steps"):
        if getattr(arguments, name) and not handout:
            raise PuzzleError(
                f"--{name.replace('_', '-')} is for worksheets: a PDF with no --sheet."
            )
    if (arguments.limit or 1) > MAX_FIGURES:
        raise PuzzleError(f"--limit is at most {MAX_FIGURES}, the figures of one sheet.")
    if arguments.copies and not (arguments.cutouts and arguments.copies <= MAX_COPIES):
        raise PuzzleError(f"--copies goes with --cutouts, and is at most {MAX_COPIES}.")


def _options(arguments: Namespace, document: AnyDocument) -> ExportOptions:
    """The export options: flags override the document's saved figure, and that the defaults."""
    suffix = arguments.output.suffix.lower()[1:]
    fields: dict[str, Any] = {
        "format": suffix,
        "unit": "mm" if arguments.millimetres else "px",
        "pixels": _SMALL_WIDTH if suffix in ("gif", "md") else None,
        "statement": arguments.rules,
    }
    given = {name: getattr(arguments, name, None) for name in ExportOptions.__struct_fields__}
    given |= {"sheet": arguments.sheet is not None, "columns": arguments.sheet}  # not --columns
    chosen = {k: v for k, v in (*fields.items(), *given.items()) if v is not None}
    return replace(ExportOptions().with_choices(document.figure), **chosen)


def _spare_inputs(names: list[str], outputs: list[Path]) -> None:
    """Refuse to overwrite an input, even through a link or another spelling of its name."""

    def identity(file: str | int | Path) -> tuple[int, int] | None:
        try:
            status = os.stat(file)  # noqa: PTH116 - it also takes standard input's number
        except OSError:
            return None
        return status.st_dev, status.st_ino

    taken = {identity(0 if name == "-" else name) for name in names} - {None}
    for output in outputs:
        if identity(output) in taken:
            raise PuzzleError(f"{output.name} is one of the inputs, so nothing was written.")


def _start_qt() -> None:
    if problem := display_check.drawing_problem():
        raise PuzzleError(problem)
    from PySide6.QtGui import QGuiApplication

    from workbench.widgets import style

    if QGuiApplication.instance() is None:
        # Windows and macOS always have a desktop, and only its plugin finds the system's fonts.
        platform = [] if sys.platform in ("win32", "darwin") else ["-platform", "offscreen"]
        QGuiApplication([sys.argv[0], *platform])
        style.choose_font()
