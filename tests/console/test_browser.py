"""In headless Chromium. Set ASKGATE_SHOTS to a folder, to keep a picture of each page."""

import os
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.console.test_seeing import with_files
from tests.demo.conftest import FLAGS
from tests.support.world import missing

SHOTS = os.environ.get("ASKGATE_SHOTS")
PLAN = """Terraform will perform the following actions:

  # aws_db_instance.orders will be updated in-place
  ~ resource "aws_db_instance" "orders" {
      ~ instance_class = "db.r6g.large" -> "db.r6g.xlarge"
    }

  # aws_instance.worker[2] will be created
  + resource "aws_instance" "worker" {
      + instance_type = "m7g.large"
    }

  # aws_sqs_queue.legacy will be destroyed
  - resource "aws_sqs_queue" "legacy" {
      - name = "orders-legacy" -> null
    }

Plan: 1 to add, 1 to change, 1 to destroy."""
DIFF = "--- a/api.py\n+++ b/api.py\n@@ -1,2 +1,2 @@\n def limit():\n-    return 10\n+    return 100"


@pytest.fixture
def page(site):
    """Fails the test on an error, a breach of the content policy, or a request to elsewhere."""
    if not (chromium := shutil.which("chromium")):
        missing("Chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        page, problems = browser.new_context().new_page(), []
        page.on("pageerror", lambda error: problems.append(error))
        page.on("console", lambda line: "Policy" in line.text and problems.append(line.text))
        page.on("request", lambda sent: sent.url.startswith(site.url) or problems.append(sent.url))
        yield page
        browser.close()
        assert problems == []


def sign_in(page, site, person, path=""):
    page.goto(f"{site.url}/console{path}")
    page.keyboard.type(site.code(person))
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Sign out")).to_be_visible()


def check(page, name):
    for scheme, width in (("light", 1280), ("dark", 390)):
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size({"width": width, "height": 800})
        assert Axe().run(page).generate_snapshot() == "", (name, scheme)
        assert page.evaluate("document.documentElement.scrollWidth") <= width, name
        if SHOTS:
            page.screenshot(path=f"{SHOTS}/{name}-{scheme}.png", full_page=True)


def test_every_page_is_accessible_and_fits_a_phone(page, site, world, clock):
    for day in range(12):
        for number in range(1 + day * 7 % 4):
            done = world.start(route="session", gate={"title": f"Deploy api 1.{day}.{number}"})
            clock.skip(40 + day * 97 % 300)
            world.client.reply(done.id, {"decision": "confirm" if (day + number) % 5 else "cancel"})
        clock.skip(86400)
    gate = {"title": "Apply the orders stack", "action": "terraform apply plan.bin"}
    about = {"requested_by": "ana", "source": "acme/infra", "context": "Ahead of Friday's sale."}
    ci = site.server.client(site.server.key("deploy-bot", person="ana"))
    plan = with_files(ci, ("plan.txt", PLAN), route="deploys", gate=gate, **about)
    edit = world.gate("Raise the limit", DIFF, "slack-gate", requested_by="cy")
    options = [{"label": "EU", "description": "Frankfurt"}, "US"]
    world.configure(routes={"cys": {"to": "slack:U03"}})
    question = world.ask(options=options, route="cys", allow_free_text=True)
    site.of("ana").press(
        world.settled(plan), "Approve", words="The queue has been empty since May."
    )
    site.of("bo").press(plan, "Object", words="Wait for the nightly backup.")
    world.client.freeze("anas", "Year-end close")
    page.goto(f"{site.url}/console")
    check(page, "sign-in")
    sign_in(page, site, "cy")
    pages = {"inbox": "", "history": "/history", "status": "/status", "missing": "/asks/ask_0"}
    pages |= {"plan": f"/asks/{plan.id}", "question": f"/asks/{question.id}"}
    for name, path in (pages | {"diff": f"/asks/{edit.id}"}).items():
        page.goto(f"{site.url}/console{path}")
        check(page, name)
    expect(page.locator("pre .removed").last).to_have_text("-    return 10")


def test_by_keyboard_alone_while_the_pages_keep_themselves_current(page, site, world):
    def tab_to(name):
        for _ in range(20):
            page.keyboard.press("Tab")
            if (
                page.evaluate("document.activeElement.textContent || document.activeElement.id")
                == name
            ):
                return
        raise AssertionError(f"Tab does not reach {name}.")

    sign_in(page, site, "ana")
    expect(page.get_by_text("Nothing is waiting for you.")).to_be_visible()
    ask = world.gate("Deploy now", route="pair")
    expect(page).to_have_title("(1) Inbox · askgate")
    tab_to("Deploy now")
    page.keyboard.press("Enter")
    page.wait_for_url(f"**/{ask.id}")
    tab_to("words")
    page.keyboard.type("smoke tests pass")
    world.box.slack.click("bo", world.card("slack", ask), "Yes")
    expect(page.locator("#timeline")).to_contain_text("bo approved")
    tab_to("Approve")
    page.keyboard.press("Enter")
    assert [vote.text for vote in world.ended(ask).votes] == [None, "smoke tests pass"]
    world.client.redeem(ask.id, "pair", "make deploy")
    world.client.result(ask.id, "failed", "2 hosts are down")
    expect(page.locator("#state")).to_contain_text("2 hosts are down")
    expect(page.get_by_role("button", name="Revoke")).to_have_count(0)


def test_anothers_ask_and_file_stay_shut_and_a_page_leaves_when_its_session_ends(page, site, world):
    script = ("run.html", "<script>document.title = 'ran'</script>")
    hers = with_files(world.client, script, route="anas", gate={"title": "Hers"})
    his = with_files(world.client, script, route="pair", gate={"title": "His"})
    sign_in(page, site, "bo", f"/asks/{hers.id}")
    expect(page.get_by_role("heading")).to_have_text("Not found")
    file = f"{site.url}/console/asks/{hers.id}/files/{hers.attachments[0].id}"
    assert page.goto(file).status == 404 and page.evaluate("document.cookie") == ""
    page.goto(f"{site.url}/console/asks/{his.id}")
    with page.expect_download():
        page.get_by_role("link", name="run.html").click()
    assert page.title() == "His · askgate"
    world.clock.skip(13 * 3600)
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()


def test_a_button_that_has_just_appeared_or_moved_takes_no_click(page, site, world):
    """Its animations are held still, so that the test does not depend on the machine's speed."""
    ask = world.gate(route="anas")
    sign_in(page, site, "ana", f"/asks/{ask.id}")
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    page.reload()
    page.get_by_role("button", name="Object", exact=True).click()
    expect(page.locator("#state")).to_contain_text("You have paused this")
    for label in ("Approve", "No objection"):
        page.get_by_role("button", name=label, exact=True).click(force=True)
    page.get_by_role("button", name="Object", exact=True).click()
    page.wait_for_load_state()
    assert "ask.unpaused" not in world.events(ask)


def test_the_offline_notice_moves_nothing(page, site, world):
    ask = world.gate(route="anas")
    sign_in(page, site, "ana", f"/asks/{ask.id}")
    before = (approve := page.get_by_role("button", name="Approve")).bounding_box()
    page.route(f"**/{ask.id}", lambda route: route.abort())
    expect(page.locator("#offline")).to_be_visible()
    assert approve.bounding_box() == before


def test_words_outlive_a_sign_in_that_ends(page, site, world):
    ask = world.gate(route="pair")
    sign_in(page, site, "ana", f"/asks/{ask.id}")
    page.fill("#words", "wrong version")
    world.clock.skip(12 * 3600 + 1)
    page.get_by_label("Code or API key").fill(site.code("ana"))
    page.keyboard.press("Enter")
    expect(page.locator("#words")).to_have_value("wrong version")


def test_a_button_that_a_refresh_moves_takes_no_click(page, site, world):
    ask, bo = world.gate(route="pair"), site.of("bo")
    bo.press(ask, "Object", words="hold on")
    sign_in(page, site, "ana", f"/asks/{ask.id}")
    (approve := page.get_by_role("button", name="Approve", exact=True)).hover()
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    before = approve.bounding_box()
    bo.press(ask, "No objection")
    expect(page.locator("#timeline")).to_contain_text("was lifted", timeout=60_000)
    assert approve.bounding_box() != before
    expect(approve).to_have_css("pointer-events", "none")


def test_a_tab_from_before_a_new_sign_in_can_still_object(page, site, world):
    ask = world.gate(route="pair")
    sign_in(page, site, "ana", f"/asks/{ask.id}")
    before = (token := page.locator("#decide [name=csrf]")).input_value()
    (other := page.context.new_page()).goto(f"{site.url}/console/sign-in")
    other.get_by_label("Code or API key").fill(site.code("ana"))
    other.keyboard.press("Enter")
    expect(token).not_to_have_value(before, timeout=60_000)
    page.get_by_role("button", name="Object").click()
    world.until(lambda: world.get(ask).paused_by == ["ana"])
