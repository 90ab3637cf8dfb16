"""Playing a page as its reader would."""

import re

import pytest
from msgspec.structs import replace

import solvers
from solvers import solving
from solvers.strips.model import Smallest
from tests.solvers.dominoes.region_puzzles.samples import HARD
from tests.workbench.export.looking import needs, pdf_pages
from tests.workbench.export.page.reader import PHONE, moves_of
from workbench import examples

ONE_OF_EACH = ("forty-seven", "stepping-stones", "little-heart")
NO_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } })"


def cells_of(game, move):
    squares = game["looks"][move["look"]]["squares"]
    return [move["at"] + row * game["columns"] + column for row, column in squares]


@pytest.mark.parametrize("name", ONE_OF_EACH)
def test_a_puzzle_is_solved_by_dragging_with_the_mouse(read, name):
    reader, (*moves, last) = read(name), moves_of(name)
    reader.lay([*moves, last], reader.click, reader.drag)
    assert reader.notice.startswith("Solved.")
    reader.drag(reader.middle(reader.cell(cells_of(reader.game, last)[0])), (5, 5))
    assert reader.laid == len(moves) and reader.notice == ""
    reader.push("Undo")
    assert reader.notice.startswith("Solved.")


@pytest.mark.parametrize("name", ONE_OF_EACH)
def test_a_puzzle_is_solved_with_a_finger_on_a_phone(read, name):
    reader, moves = read(name, device=PHONE), moves_of(name)
    assert reader.page.evaluate("document.documentElement.scrollWidth") == 360
    reader.find(".play").evaluate("(play) => play.scrollIntoView()")
    reader.lay(moves[:1], reader.tap)
    reader.lay(moves[1:], reader.tap, reader.swipe if name != "forty-seven" else None)
    assert reader.notice.startswith("Solved.")


@pytest.mark.parametrize(("device", "press"), [(None, "click"), (PHONE, "tap")])
def test_a_dice_puzzle_is_answered_with_a_mouse_or_a_finger(read, device, press):
    reader = read("joints-of-five", device=device)
    getattr(reader.find(".answer input"), press)()
    reader.page.keyboard.type("6")
    getattr(reader.find(".answer button"), press)()
    reader.find(".answer .good").wait_for()
    assert reader.find(".answer p").text_content().startswith("Solved.")


def test_a_puzzle_is_solved_by_the_keys_alone(read):
    reader, moves = read("stepping-stones"), moves_of("stepping-stones")
    game, press = reader.game, reader.page.keyboard.press

    def focused():
        return reader.page.evaluate("({ ...document.activeElement.dataset })")

    for move in moves:
        while "piece" not in focused():
            press("Tab")
        piece = game["looks"][move["look"]]["piece"]
        while (here := int(focused()["piece"])) != piece:
            press("ArrowRight" if here < piece else "ArrowLeft")
        for key in ["Enter", *reader.turns_for(game, move["look"])]:
            press(key)
        goal = divmod(move["at"], game["columns"])
        while (here := divmod(int(focused()["cell"]), game["columns"])) != goal:
            press("ArrowDown" if here[0] < goal[0] else "ArrowUp" if here[0] > goal[0] else "Shift")
            press(
                "ArrowRight" if here[1] < goal[1] else "ArrowLeft" if here[1] > goal[1] else "Shift"
            )
        press("Enter")
    assert reader.notice.startswith("Solved.")
    label = reader.cell(moves[-1]["at"]).get_attribute("aria-label")
    assert re.fullmatch(r"row \d, column \d(, region .)?: \d of domino \d-\d", label)
    press("Delete")
    assert (
        reader.laid == 5
        and reader.cell(moves[-1]["at"]).get_attribute("aria-label")[-5:] == "empty"
    )
    press("Control+z")
    press("Control+z")
    press("Control+y")
    assert reader.notice.startswith("Solved.")


def test_on_a_number_grid_a_tap_between_two_cells_joins_them_and_parts_them(read):
    reader = read("first-grid", device=PHONE)
    game = reader.game
    pairs = [cells_of(game, move) for move in moves_of("first-grid")]

    def between(pair):
        (x, y), (right, down) = (reader.middle(reader.cell(each)) for each in pair)
        return (x + right) / 2 + 1, (y + down) / 2 + 1

    for cell in pairs[0]:
        reader.tap(reader.middle(reader.cell(cell)))
    for pair in pairs[1:]:
        reader.tap(between(pair))
    assert reader.notice.startswith("Solved.")
    reader.tap(between(pairs[3]))
    assert reader.laid == len(pairs) - 1
    reader.cell(pairs[3][0]).press(
        "Shift+Arrow" + ("Right" if pairs[3][1] - pairs[3][0] == 1 else "Down")
    )
    assert reader.notice.startswith("Solved.")


def test_mistakes_are_marked_only_when_asked_for(read):
    reader, moves = read("stepping-stones"), moves_of("stepping-stones")
    game = reader.game
    reader.lay(moves, reader.click)
    uneven = next(move for move in moves if len(set(game["looks"][move["look"]]["signs"])) > 1)
    cell = reader.cell(uneven["at"])
    cell.press("f")
    assert "not a solution" in reader.notice and not reader.find(".broken").count()
    reader.push("Check")
    assert "does not meet its clue" in reader.notice and reader.find(".marks .broken").count()
    cell.press("f")
    cell.press("f")
    assert not reader.find(".broken").count()
    reader.page.get_by_label("Mark mistakes").check()
    cell.press("f")
    cell.press("f")
    assert reader.find(".marks .broken").count() and reader.find(".rules .broken").count()


def test_a_legal_board_that_is_not_the_best_is_told_so(read):
    document = examples.example("one-digit")
    least = solvers.solve(replace(document, puzzle=replace(document.puzzle, goal=Smallest())))
    reader = read(document)
    reader.lay(moves_of(document, least.solutions[0]), reader.click)
    assert reader.notice.startswith("Not the best yet.")
    assert reader.find(".value").get_attribute("aria-label") == f"Digit 1: {least.answer}"


def test_pieces_change_places_and_pins_stay(read):
    reader = read("square-rigger")
    reader.click(reader.middle(reader.slot(0)))
    reader.click(reader.middle(reader.cell(0)))
    assert reader.notice == "That piece stays in place." and not reader.laid
    for piece, cell in (0, 14), (2, 16):
        reader.drag(reader.middle(reader.slot(piece)), reader.middle(reader.cell(cell + 1)))
    before = [reader.cell(each).get_attribute("aria-label")[-3:] for each in (15, 17)]
    first, second = (reader.middle(reader.cell(each)) for each in (15, 17))
    reader.drag(first, second)
    assert [reader.cell(each).get_attribute("aria-label")[-3:] for each in (17, 15)] == before
    assert before == ["0-0", "1-1"]


def test_progress_survives_a_reload_and_damaged_progress_does_no_harm(read):
    reader = read("one-multiplication")
    reader.lay(moves_of("one-multiplication")[:2], reader.click)
    assert reader.answer("1,245").startswith("Solved")
    reader.page.reload()
    assert reader.laid == 2 and reader.find(".answer p").text_content().startswith("Solved")
    reader.push("Start again")
    reader.push("Undo")
    assert reader.laid == 2
    for damage in ("[", "null", '{"laid": [null, 3, {"look": 999}, {"look": 0, "at": 0}]}'):
        reader.page.evaluate("(text) => localStorage.setItem(localStorage.key(0), text)", damage)
        reader.page.reload()
        assert reader.laid == damage.count('"at"')


@pytest.mark.parametrize("prepare", ["", NO_STORAGE])
def test_a_collection_has_a_list_with_a_tick_for_each_puzzle_solved(read, prepare):
    names = "one-digit", "joints-of-five", "four-colours"
    reader = read(*names, heading="Week 1", prepare=prepare)
    page = reader.page
    assert page.title() == "Week 1" and page.locator("article:visible").count() == 1
    reader.lay(moves_of("one-digit"), reader.click)
    reader.push("Next")
    assert reader.answer("5") == "That is not the answer."
    reader.push("Next")
    page.get_by_label("I have solved this").check()
    page.locator(".contents").click()
    assert page.locator(".contents").text_content() == "3 of 3 · 2 solved"
    page.get_by_role("button", name="not solved 2. Joints of five").click()
    assert reader.answer("six").startswith("Solved")
    reader.push("Previous")
    assert page.locator("#list .holds").count() == 3 and reader.notice.startswith("Solved")
    page.reload()
    assert page.locator("#list .holds").count() == (0 if prepare else 3)


def test_a_page_is_played_in_a_frame_that_allows_nothing_but_scripts(read):
    reader = read("joints-of-five")
    source = reader.path.read_text("utf-8")
    reader.page.goto("about:blank")
    reader.page.set_content('<iframe sandbox="allow-scripts" width="600" height="900"></iframe>')
    reader.page.locator("iframe").evaluate("(frame, source) => (frame.srcdoc = source)", source)
    frame = reader.page.frame_locator("iframe")
    frame.get_by_label("Your answer").fill("6")
    frame.get_by_role("button", name="Check the answer").click()
    assert frame.get_by_role("status").text_content().startswith("Solved")


@pytest.mark.parametrize("name", ["stepping-stones", "one-digit"])
def test_the_hints_are_the_steps_of_the_window_and_lead_to_the_solution(read, name):
    reader, told = read(name, with_hints=True), []
    hint, lay = reader.find("[data-does=hint]"), reader.find("[data-does=lay]")
    while not reader.notice.startswith("Solved") and len(told) < 99:
        hint.dispatch_event("click")
        told.append(reader.notice)
        if lay.is_visible():
            lay.dispatch_event("click")
    if explanation := solving.explain(examples.example(name)):
        assert told == [beat.sentence for step in explanation.steps for beat in step.beats]
    else:
        assert told[-1].startswith("Only strip") and reader.notice.startswith("Solved")


def test_a_trial_is_drawn_in_pale_pieces_that_cannot_be_laid(read):
    (document,) = solvers.read(HARD)
    reader = read(document, with_hints=True)
    steps = solving.explain(document).steps
    first = next(place for place, step in enumerate(steps) if step.trial)
    for beat in (beat for step in steps[: first + 1] for beat in step.beats):
        reader.find("[data-does=hint]").dispatch_event("click")
        assert reader.notice == beat.sentence and not reader.find("[data-does=lay]").is_visible()
        assert reader.find(".ghosts .piece").count() == len(beat.supposed)
        assert bool(reader.find(".mark.wrong").count()) == beat.clash
        assert reader.find(".tray .used").count() == len(beat.supposed)


def test_undoing_a_hinted_piece_brings_its_reasons_back(read):
    reader, told = read(solvers.read(HARD)[0], with_hints=True), []
    while not reader.find("[data-does=lay]").is_visible():
        reader.push("Hint")
        told.append(reader.notice)
    reader.push("Lay it")
    reader.push("Undo")
    reader.push("Hint")
    assert len(told) > 1 and reader.notice == told[0]


def test_hint_alone_leads_to_the_solution(read):
    reader = read("one-digit", with_hints=True)
    for _ in range(2 * len(moves_of("one-digit"))):
        reader.push("Hint")
    assert reader.notice.startswith("Solved")


def test_previous_hint_goes_back_through_the_hints_with_their_marks(read):
    reader, seen = read(solvers.read(HARD)[0], with_hints=True), []
    earlier = reader.find("[data-does=earlier]")

    def shown():
        return reader.notice, reader.find(".marks").inner_html()

    places = set()

    for number in range(6):
        reader.push("Hint")
        assert earlier.is_visible() == (number > 0)
        seen.append(shown())
    for before in reversed(seen[:-1]):
        places.add(earlier.evaluate("button => `${button.offsetLeft} ${button.offsetTop}`"))
        earlier.click()
        assert shown() == before
    assert not earlier.is_visible() and len(places) == 1
    reader.push("Hint")
    assert shown() == seen[1]


@pytest.mark.parametrize(
    ("name", "words"), [("first-grid", "Take it back"), ("almost-unique", "may be in another")]
)
def test_a_hint_calls_a_piece_wrong_only_if_that_is_proven(read, name, words):
    reader = read(name, with_hints=True)
    across = [0, 1] in [cells_of(reader.game, move) for move in moves_of(name)]
    reader.cell(0).press("Shift+ArrowDown" if across else "Shift+ArrowRight")
    reader.push("Hint")
    assert words in reader.notice


def test_take_back_removes_the_piece_that_a_hint_points_out(read):
    reader, (right, *_) = read("one-digit", with_hints=True), moves_of("one-digit")
    wrong = {"look": right["look"], "at": (right["at"] + 2) % 3}
    others = [move for move in moves_of("one-digit")[1:] if move["at"] != wrong["at"]]
    reader.lay([wrong, *others], reader.click)
    reader.push("Hint")
    assert f"column {wrong['at'] + 1} is not in the solution" in reader.notice
    reader.push("Take back")
    assert reader.laid == 1 and reader.cell(wrong["at"]).get_attribute("aria-label")[-5:] == "empty"


def test_the_solution_is_animated_and_neither_counts_as_solved_nor_loses_the_board(read):
    reader = read("forty-seven", "one-digit", with_hints=True)
    reader.lay(moves_of("forty-seven")[:1], reader.click)
    reader.push("Show the solution")
    assert reader.page.evaluate("document.getAnimations().length") and reader.laid == 7
    assert "47" in reader.notice and not reader.page.locator("#list .holds").count()
    reader.push("Undo")
    assert reader.laid == 1
    reader.push("Redo")
    reader.cell(0).press("Delete")
    reader.page.reload()
    assert reader.laid == 1
    reader.page.goto(read("forty-seven").path.as_uri())
    assert not reader.laid


def test_with_a_question_the_tick_waits_for_its_answer(read):
    reader = read("one-multiplication", "one-digit")
    reader.lay(moves_of("one-multiplication"), reader.click)
    assert reader.notice == "Solved. Every rule holds. Now answer the question below."
    assert not reader.page.locator("#list .holds").count()
    assert reader.answer("1245") and reader.page.locator("#list .holds").count() == 1


def test_without_scripts_there_are_the_figure_and_the_statement(read):
    reader = read("keyhole", "seven-dice", device={"java_script_enabled": False})
    assert reader.page.locator(".figure:visible").count() == 2
    assert examples.example("keyhole").statement in reader.page.inner_text("body")
    assert not reader.page.locator("button:visible, input:visible").count()


@needs("pdftotext")
def test_a_page_prints_as_the_unsolved_worksheet(read, tmp_path):
    reader = read("one-digit", "square-rigger", with_hints=True, device={"color_scheme": "dark"})
    reader.push("Next")
    reader.push("Show the solution")
    (tmp_path / "a.pdf").write_bytes(reader.page.pdf())
    (printed,) = pdf_pages(tmp_path / "a.pdf")
    assert printed.strip().endswith("Which dominoes form columns 7 and 8?")
    reader.page.emulate_media(media="print")
    assert reader.find(".figure").is_visible() and not reader.find(".board").is_visible()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_pictures_follow_the_readers_colours(read, scheme):
    reader = read("keyhole", device={"color_scheme": scheme})
    other = "dark" if scheme == "light" else "light"
    assert reader.find(f".board .{scheme}:visible").count() == 2
    assert not reader.find(f".board .{other}:visible").count()


def test_dice_hints_are_pictures_that_take_the_place_of_the_puzzle(read):
    steps = solving.explain(examples.example("joints-of-five")).steps
    reader = read("joints-of-five", with_hints=True)
    assert steps[-1].sentence not in reader.path.read_text()
    beats = [beat.sentence for step in steps for beat in step.beats]
    for number, sentence in enumerate(beats, 1):
        reader.push("Next hint" if number > 1 else "Hint")
        assert reader.notice == f"{number} of {len(beats)}: {sentence}"
        assert reader.find(".still svg").is_visible() and not reader.find(".figure").is_visible()
    for _ in beats:
        reader.push("Previous hint")
    assert reader.find(".figure").is_visible() and not reader.notice


def test_a_colour_is_answered_by_its_name(read):
    reader = read("three-views")
    assert not reader.page.get_by_role("button", name="Hint").count()
    assert reader.answer("green") == "That is not the answer."
    assert all(reader.answer(each).startswith("Solved") for each in ("Red", "It is red."))


def test_a_reader_says_when_a_board_with_room_left_is_done(read):
    reader = read("no-free-square", with_hints=True)
    reader.push("I am done")
    assert reader.notice.startswith("Not yet")
    for _ in range(2 * 9):
        reader.find("[data-does=hint]").click()
    assert (reader.laid, reader.notice) == (9, "")
    reader.push("I am done")
    assert reader.notice.startswith("Solved")


def test_the_pictures_of_two_puzzles_hints_share_no_names(read):
    reader = read("joints-of-five", "three-views", with_hints=True)
    for name in ("Hint", "Next", "Hint"):
        reader.push(name)
    names = reader.page.evaluate("[...document.querySelectorAll('svg [id]')].map((e) => e.id)")
    assert len(set(names)) == len(names) and reader.page.locator(".still svg").count() == 2
