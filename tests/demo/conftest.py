import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from askgate.demo.page import serve
from askgate.demo.stage import open_stage
from tests.support.world import missing

FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
]
expect.set_options(timeout=60_000)


def is_fault(line):
    """Chromium also logs each typed message that does not go, which the page itself reports."""
    return line.type == "error" and not line.location["url"].endswith("/say")


@pytest.fixture
def stage():
    with open_stage() as stage:
        yield stage


@pytest.fixture
def pause():
    return 0


@pytest.fixture
def page(stage, pause):
    """Fails the test if the page logs an error or loads anything from elsewhere."""
    if not (chromium := shutil.which("chromium")):
        missing("Chromium")
    with serve(stage, pause) as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        page, problems = browser.new_page(reduced_motion="reduce"), []
        page.on("pageerror", lambda error: problems.append(error))
        page.on("console", lambda line: is_fault(line) and problems.append(line.text))
        page.on("request", lambda sent: sent.url.startswith(url) or problems.append(sent.url))
        page.goto(url)
        yield page
        browser.close()
        assert problems == []
        assert stage.box.slack.refusals == stage.box.telegram.refusals == []
