"""Someone who plays a web page with real events of a mouse, a finger or the keys."""

import solvers
from tests.workbench.export.looking import item_of
from workbench.export.options import ExportOptions
from workbench.export.page.art import Art
from workbench.export.page.article import for_a_page
from workbench.export.page.looks import Looks
from workbench.export.writing import file_of

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


def page_of(*puzzles, **choices):
    options = ExportOptions("html", **choices)
    return file_of(list(map(item_of, puzzles)), options, solvers.Control())


def game_of(what):
    item = item_of(what)
    return item.view.game(item.frame(for_a_page(ExportOptions()), solvers.Control()))


def moves_of(what, arrangement=None):
    """A solution, or the arrangement, as the page knows its placements."""
    item = item_of(what)
    looks = Looks(game_of(item), Art(solvers.Control()))
    return list(map(looks.placement, arrangement or item.layouts(1, solvers.Control())[0]))


class Reader:
    def __init__(self, page, path):
        self.page, self.path = page, path
        self._finger = None

    def find(self, selector):
        return self.page.locator(f"article:not([hidden]) {selector}")

    @property
    def game(self):
        return self.page.evaluate(
            "JSON.parse(puzzles.textContent)[[...document.querySelectorAll('article')]"
            ".findIndex((each) => !each.hidden)].game"
        )

    @property
    def notice(self):
        return self.find(".notice p").text_content()

    @property
    def laid(self):
        return self.find(".pieces .piece").count()

    def push(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def answer(self, text):
        self.find(".answer input").fill(text)
        self.find(".answer input").press("Enter")
        return self.find(".answer p").text_content()

    def cell(self, at):
        return self.find(f'[data-cell="{at}"]')

    def slot(self, piece):
        return self.find(f'[data-piece="{piece}"]')

    def middle(self, element):
        box = element.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, point):
        """The browser makes a click of a tap a little later, so this waits for that."""
        self.page.evaluate("""() => { window.tapped = new Promise((done) => {
          addEventListener("click", () => done(), { once: true });
          setTimeout(done, 5000);
        }); }""")
        self.page.touchscreen.tap(*point)
        self.page.evaluate("window.tapped")

    def click(self, point):
        self.page.mouse.click(*point)

    def drag(self, start, end):
        mouse = self.page.mouse
        mouse.move(*start)
        mouse.down()
        mouse.move(*end, steps=2)
        mouse.up()

    def swipe(self, start, end):
        self._finger = self._finger or self.page.context.new_cdp_session(self.page)
        halfway = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        steps = ("Start", [start]), ("Move", [halfway]), ("Move", [end]), ("End", [])
        for kind, points in steps:
            touches = [{"x": x, "y": y} for x, y in points]
            event = {"type": f"touch{kind}", "touchPoints": touches}
            self._finger.send("Input.dispatchTouchEvent", event)

    def turns_for(self, game, look):
        """The keys that bring a piece from its first look to this one."""
        first = game["pieces"][game["looks"][look]["piece"]]["look"]
        ways = {first: ""}
        while look not in ways:
            for each, keys in list(ways.items()):
                ways.setdefault(game["looks"][each]["turned"], keys + "r")
                ways.setdefault(game["looks"][each]["over"], keys + "f")
        game["pieces"][game["looks"][look]["piece"]]["look"] = look  # The tray keeps it so.
        return ways[look]

    def lay(self, moves, press, carry=None):
        """Chooses and turns each piece, and then either carries it or presses its first cell."""
        game = self.game
        buttons = {"r": self.find("[data-does=turn]"), "f": self.find("[data-does=over]")}
        for move in moves:
            look = game["looks"][move["look"]]
            slot = self.slot(look["piece"])
            press(self.middle(slot))
            for key in self.turns_for(game, move["look"]):
                press(self.middle(buttons[key]))
            row, column = look["squares"][0]
            goal = self.middle(self.cell(move["at"] + row * game["columns"] + column))
            if carry is None:
                press(goal)
                continue
            box = slot.locator(".piece").bounding_box()
            unit = box["width"] / look["columns"]
            carry((box["x"] + (column + 0.5) * unit, box["y"] + (row + 0.5) * unit), goal)
