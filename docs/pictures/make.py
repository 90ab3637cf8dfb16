"""Makes every picture in the README and the manual: `python -m docs.pictures.make`."""

import json
import shutil
from pathlib import Path

from msgspec.structs import replace
from PIL import ImageDraw
from playwright.sync_api import sync_playwright
from PySide6.QtCore import QMimeData, QTimer
from PySide6.QtWidgets import QApplication, QPushButton

from benchmarks.stage import open_window, wait, wait_until
from solvers import Control, read
from solvers.core.grades import Grade
from solvers.dice.making.generator import Order as DiceOrder
from solvers.dominoes.setter.making import RegionOrder, generated
from solvers.formats.collection import Collection
from solvers.jigsaws import cutting, edits
from workbench import examples
from workbench.board.editing.tools import REGIONS
from workbench.cli import main
from workbench.desk.mode import Mode
from workbench.export.item import ExportItem
from workbench.export.options import ExportOptions
from workbench.export.writing import file_of, write
from workbench.jigsaws.editing.designer import CUTS
from workbench.painting.bitmaps import qimage_of
from workbench.pictures import reader
from workbench.pictures.decoding import decode

FOLDER = Path(__file__).parent

# The regions of the README's puzzle, each with its total.
FIRST_CLUES = {
    "A": ([(0, 0), (0, 1), (0, 2), (0, 3)], 8),
    "B": ([(1, 0), (2, 0), (2, 1)], 0),
    "C": ([(1, 2), (1, 3), (2, 3)], 3),
}


def first_puzzle():
    """The README's puzzle, as it is before Make It Unique."""
    total = {"rule": "condition", "measure": "sum", "test": "equal"}
    puzzle = {
        "board": ["####"] * 3,
        "set": {"kind": "double", "highest": 2},
        "regions": [{"name": name, "cells": cells} for name, (cells, _) in FIRST_CLUES.items()],
        "rules": [
            {**total, "groups": {"regions": [name]}, "target": [target]}
            for name, (_, target) in FIRST_CLUES.items()
        ],
    }
    saved = {"format": "puzzle-workbench", "version": 3, "kind": "dominoes", "puzzle": puzzle}
    return read(json.dumps(saved))[0]


def winter_column(window):
    """The tab of a small collection, once its puzzles have been looked into."""
    names = "stepping-stones", "hard-grid", "almost-unique", "little-heart", "joints-of-five"
    members = tuple(map(examples.example, names))
    shown = window.tabs.add_collection(Collection("Winter column", members))
    shown.setFixedSize(960, 535)
    shown.table.select({shown.rows.at(1).key})
    wait_until(lambda: shown.results.jobs.idle)
    return shown


def smudged_figure():
    """A figure of Stepping stones that carries no puzzle, with a blot on one domino."""
    items = [ExportItem(examples.example("stepping-stones"))]
    options = ExportOptions(show="puzzle", embed=False, statement=False, rules=False)
    picture = reader.prepared(decode(file_of(items, options, Control())))
    x, y = reader.transcribe(picture, Control()).tray[1].box.middle
    ImageDraw.Draw(picture).circle((x + 50, y + 8), 30, "#555555")
    pasted = QMimeData()
    pasted.setImageData(qimage_of(picture))
    return pasted


def make() -> None:
    window = open_window(1280, 800)

    def shoot(name, widget=window):
        wait(1)
        widget.grab().save(str(FOLDER / f"{name}.png"))

    def solve(example):
        desk = window.opening.open_example(example).desk
        desk.answers.solve()
        wait_until(lambda: desk.work.jobs.idle and not desk.answers.analysing)
        desk.player.seek(desk.player.animation.beats)
        return desk

    def shoot_dialog():
        dialog = QApplication.activeModalWidget()
        wait_until(lambda: dialog.preview.images)
        shoot("export", dialog)
        dialog.reject()

    def shoot_reading():
        dialog = QApplication.activeModalWidget()
        dialog.resize(1000, 640)
        wait_until(lambda: dialog.review.jobs.idle)
        shoot("reading", dialog)
        dialog.close()

    def design(document, tool):
        page = window.tabs.add(document)
        page.desk.set_mode(Mode.DESIGN)
        page.editor.designer.take_up(tool)
        wait_until(lambda: page.desk.outcome and not page.desk.answers.analysing)
        return page

    shoot("gallery")
    page = design(first_puzzle(), REGIONS)
    setter = page.editor.inspector.setter
    setter.buttons["Make It Unique"].click()
    wait_until(lambda: setter.suggestions.cards)
    shoot("first-puzzle")
    setter.suggestions.cards[0].findChild(QPushButton).click()
    unique = replace(page.desk.document, title="Six dominoes")
    write([ExportItem(unique)], ExportOptions(show="both"), FOLDER / "first-figure.png", Control())
    ring = ExportItem(examples.example("longest-ring"))
    write([ring], ExportOptions(show="both"), FOLDER / "longest-ring.png", Control())
    window.tabs.remove(page)
    page = design(replace(examples.example("stepping-stones"), hide_answers=False), REGIONS)
    shoot("board", page)
    window.tabs.remove(page)
    page = window.tabs.add(replace(examples.example("keyhole"), hide_answers=False))
    wait_until(lambda: page.desk.outcome and not page.desk.answers.analysing)
    setter = page.editor.inspector.setter
    setter.buttons["Spare Clues"].click()
    wait_until(lambda: setter.suggestions.cards)
    shoot("spare-clues", page)
    window.tabs.remove(page)
    solve("forty-seven")
    shoot("strips")
    solve("seven-dice")
    shoot("dice")
    window.tabs.remove(window.tabs.page)
    solve("square-walls")
    shoot("dice-teaser")
    hidden = next(DiceOrder(5, Grade.MEDIUM, 7).documents(Control()))
    page = window.tabs.add(replace(hidden, hide_answers=True))
    for _ in range(3):
        page.hints.hint()
        wait_until(lambda: page.desk.work.job is None)
    shoot("dice-steps", page)
    window.tabs.remove(page)
    desk = solve("square-rigger")
    shoot("dominoes")
    QTimer.singleShot(200, shoot_dialog)
    window.commands.export.trigger()
    desk.player.seek(desk.player.animation.beats - 4.45)
    shoot("window")
    desk = solve("one-multiplication")
    window.tabs.page.panel.rules.cards[0].edit.click()
    shoot("formula")
    hard = generated(RegionOrder(8, Grade.HARD, 1), Control())[0]
    page = window.tabs.add(replace(hard, hide_answers=True))
    while not page.desk.frame().clash:  # as far as the end of the first trial
        page.hints.hint()
        wait_until(lambda: page.desk.work.job is None)
    shoot("regions", page)
    page = window.opening.new("jigsaws")
    written = edits.write(page.desk.document, "HELLO")
    cuts = cutting.unique_cuts(written.puzzle, 6, False, 1, Control())
    page.desk.commit("Cut It Up", edits.cut_afresh(written, cuts))
    page.editor.designer.choose(CUTS)
    wait_until(lambda: page.desk.outcome)
    shoot("jigsaw", page)
    QTimer.singleShot(200, shoot_reading)
    window.opening.open_data(smudged_figure())
    pasted = QMimeData()
    pasted.setText("N,expected\n1,20\n2,36\n3,51\n7,100\n1000,11016")
    window.opening.open_data(pasted)
    wait(1)
    window.tabs.case_list.setFixedSize(960, 535)
    shoot("cases", window.tabs.case_list)
    shoot("collection", winter_column(window))
    page = window.tabs.add(examples.example("short-multiplication"))
    wait_until(lambda: page.desk.outcome)
    page.annotator.switch(True)
    shoot("annotations")
    window.stop_work()
    window.recovery.close()
    main(
        [
            "export",
            "--example",
            "square-rigger",
            "--width=640",
            f"-o{FOLDER}/square-rigger.gif",
        ]
    )
    towers = [ExportItem(read(f"N = {count}")[0]) for count in (1, 2, 3, 4, 7, 8)]
    write(towers, ExportOptions(sheet=True, working=True), FOLDER / "towers.png", Control())
    web_page()


def web_page():
    """Stepping stones in Chromium, after its hints have laid three dominoes."""
    items = [ExportItem(examples.example("stepping-stones"))]
    source = file_of(items, ExportOptions("html", with_hints=True), Control()).decode()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1200, "height": 560})
        page.set_content(source)
        while page.locator(".pieces .piece").count() < 3:
            page.get_by_role("button", name="Hint", exact=True).click()
            if page.get_by_role("button", name="Lay it").is_visible():
                page.get_by_role("button", name="Lay it").click()
        page.locator(".slot:not(.used)").first.click()
        page.screenshot(path=FOLDER / "web-page.png")


if __name__ == "__main__":
    make()
