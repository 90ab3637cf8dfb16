"""A real browser: the Chromium that is on the path, driven by Playwright."""

import shutil
from itertools import count

import pytest
from playwright.sync_api import sync_playwright

from tests.workbench.export.page.reader import Reader, page_of
from workbench.export.page.web_page import script_of

_PARTS = ("sealing", "layout", "arithmetic", "rules", "answers")
_NAMES = "{ Judge, Layout, KINDS, TESTS, NOTES, RELATIONS, spellings, digest, unsealed }"


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if program is None:
        pytest.skip("chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])


@pytest.fixture(scope="module")
def script(browser):
    """An empty page that has the script's rules and answers under their own names."""
    page = browser.new_page()
    code = f"{script_of(_PARTS)}\nObject.assign(window, {_NAMES});"
    page.set_content(f'<script type="module">{code}</script>')
    return page


@pytest.fixture
def read(browser, qapp, tmp_path):
    """Exports puzzles and opens the file. An error or any other request then fails the test."""
    contexts, troubles, numbers = [], [], count()

    def open_page(*puzzles, device=None, prepare="", **choices):
        path = tmp_path / f"{next(numbers)}.html"
        path.write_bytes(page_of(*puzzles, **choices))
        contexts.append(browser.new_context(**device or {}))
        page = contexts[-1].new_page()
        page.set_default_timeout(20_000)
        page.add_init_script(prepare)
        page.on("pageerror", troubles.append)
        page.on("console", lambda message: troubles.append(message.text))
        page.on(
            "request",
            lambda each: each.url.startswith(tmp_path.as_uri()) or troubles.append(each.url),
        )
        page.goto(path.as_uri())
        return Reader(page, path)

    yield open_page
    for each in contexts:
        each.close()
    assert not troubles
