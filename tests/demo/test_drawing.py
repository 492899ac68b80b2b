"""What the page can draw beyond the tour's own cards, in headless Chromium."""

from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from playwright.sync_api import expect
from slack_sdk import WebClient

from askgate.demo.stage import CHATS
from tests.sandbox.pictures import png

LOG = "".join(f"line {n}: <b>é</b> {'wide ' * 30}\n" for n in range(1, 41)).encode()
SVG = b'<svg xmlns="http://www.w3.org/2000/svg"><script>console.error("ran")</script></svg>'
FILES = {
    "the build's log, with a name that is too long for a phone.txt": LOG,
    "chart.png": png(640, 240),
    "dump.bin": bytes(range(256)) * 8192,
    "drawing.svg": SVG,
    "disguised.png": SVG,
}


@pytest.fixture
def web(stage):
    return WebClient(stage.box.slack.bot_token, stage.box.slack.settings()["api_url"])


@pytest.fixture
def telegram(stage):
    def call(method, files=None, **params):
        url = f"{stage.box.url}/bot{stage.box.telegram.token}/{method}"
        data = {"chat_id": CHATS["telegram"], "parse_mode": "HTML"} | params
        httpx.post(url, data=data, files=files, trust_env=False, verify=False).raise_for_status()

    return call


def plain(text):
    return {"type": "plain_text", "text": text}


def run(text, kind="rich_text_section"):
    return {"type": kind, "elements": [{"type": "text", "text": text}]}


def test_files_are_shown_and_saved_but_never_run(stage, page, web, telegram):
    card = stage.box.until(stage.box.slack.messages, 30)[0]
    uploads = [{"filename": name, "file": data} for name, data in FILES.items()]
    web.files_upload_v2(channel=card.chat, thread_ts=card.id, file_uploads=uploads)
    for name, data in FILES.items():
        kind = "photo" if name == "chart.png" else "document"
        telegram(f"send{kind.title()}", {kind: (name, data)}, caption="<b>Evidence</b>")

    page.set_viewport_size({"width": 390, "height": 800})
    for pane in map(page.locator, ("#slack", "#telegram")):
        expect(pane.locator("a[download]")).to_have_count(len(FILES))
        expect(pane.get_by_role("img")).to_have_js_property("naturalWidth", 640)
        expect(pane.get_by_role("link", name="dump.bin")).to_contain_text("2.0 MB")
        assert pane.locator(".feed").evaluate("feed => feed.scrollWidth <= feed.clientWidth")
        for name, data in FILES.items():
            link = pane.get_by_role("link", name=name)
            # Without this hint, only the server's headers keep the browser from opening it.
            link.evaluate("link => link.removeAttribute('download')")
            with page.expect_download() as saving:
                link.click()
            saved = saving.value
            assert (saved.suggested_filename, saved.path().read_bytes()) == (name, data)
    previews = page.locator(".preview")
    expect(previews).to_have_text([" ".join(LOG.decode().splitlines()[:5]), *[SVG.decode()] * 2])
    expect(page.locator("#telegram .bold").last).to_have_text("Evidence")

    # A typed answer still goes to the card, and not to the newest file.
    page.locator("#telegram").get_by_role("textbox").fill("US")
    page.keyboard.press("Enter")
    expect(page.locator("#printed")).to_contain_text("answer: US")


def test_select_menus_work_among_other_fields(stage, page):
    many = [f"Region {letter}" for letter in "ABCDEFGHIJKL"]
    questions = [
        {"key": "home", "text": "Which home?", "options": many},
        {"key": "size", "text": "Which size?", "options": ["Small", "Large"]},
        {"key": "copies", "text": "Which copies?", "options": many, "multi_select": True},
    ]
    slack = page.locator("#slack")
    with ThreadPoolExecutor() as pool:
        asking = pool.submit(stage.ask, questions=questions, timeout=90)
        home, copies = slack.get_by_role("combobox").first, slack.get_by_role("combobox").last
        home.select_option("Region K")
        slack.get_by_label("Large").check()
        for region in ("Region B", "Region L", "Region D"):
            copies.select_option(region)
        slack.get_by_role("button", name="Remove Region L").click()
        expect(slack.locator(".chips button")).to_have_text(["Region B", "Region D"])
        expect(home).to_have_value("Region K")
        slack.get_by_role("button", name="Continue").click()
        answers = asking.result().answers
    assert answers == {"home": "Region K", "size": "Large", "copies": ["Region B", "Region D"]}


def test_the_dialog_takes_numbers_and_dates(stage, page, web):
    slack, dialog = stage.box.slack, page.get_by_role("dialog")
    bounded = {"type": "number_input", "min_value": "1", "max_value": "10"}
    for element, refused, taken in (
        (bounded | {"is_decimal_allowed": False}, ["0", "11", "2.5"], "3"),
        (bounded | {"is_decimal_allowed": True}, [], "2.5"),
        ({"type": "datepicker", "initial_date": "2027-01-01"}, [""], "2027-02-28"),
    ):
        stage.box.until(lambda: slack.connected)
        slack.command("ana", CHATS["slack"], "help", wait=False)
        block = {"type": "input", "label": plain("How many?"), "hint": plain("From 1 to 10")}
        view = {"type": "modal", "title": plain("Answer"), "submit": plain("Send")}
        view["blocks"] = [block | {"element": element}]
        web.views_open(trigger_id=list(slack.interactions)[-1], view=view)
        field = dialog.get_by_label("How many?")
        expect(field).to_have_value(element.get("initial_date", ""))
        for text in (*refused, taken):
            field.fill(text)
            field.press("Enter")
        expect(dialog).to_have_count(0)
        sent = [each["view"] for each in slack.sent if "view" in each][-1]
        ((inputs,),) = [block.values() for block in sent["state"]["values"].values()]
        assert list(inputs.values()) == [element["type"], taken]


def test_quotes_lists_code_links_and_private_buttons(stage, page, web, telegram):
    steps = {"type": "rich_text_list", "style": "ordered", "offset": 2}
    nested = {"type": "rich_text_list", "style": "bullet", "indent": 1}
    parts = [
        run("It was fine\non staging", "rich_text_quote"),
        steps | {"elements": [run("Build"), run("Ship")]},
        nested | {"elements": [run("Canary")]},
    ]
    web.chat_postMessage(channel="C01", text="t", blocks=[{"type": "rich_text", "elements": parts}])
    telegram(
        "sendMessage",
        text="😀 Before\n<blockquote>It was <b>fine</b>\non staging</blockquote>\n"
        '<pre><code class="language-diff">- old\n+ new</code></pre>\n'
        "<blockquote expandable>one\ntwo\nthree\nfour\n<pre>five</pre></blockquote>\nAfter",
    )
    expect(page.locator("#slack .quoted")).to_have_text("It was fine on staging")
    expect(page.locator("#slack ol[start='3'] li")).to_have_text(["Build", "Ship"])
    ship, canary = (page.locator("#slack li").nth(n).bounding_box()["x"] for n in (1, 2))
    assert canary > ship

    quotes = page.locator("#telegram .quote")
    expect(quotes).to_have_text(["It was fine on staging", "one two three four five"])
    expect(quotes.locator(".bold, .pre")).to_have_text(["fine", "five"])
    expect(page.locator(".pre > .language")).to_have_text("diff")
    folded = quotes.last.bounding_box()["height"]
    page.get_by_role("button", name="Whole quote").click()
    assert quotes.last.bounding_box()["height"] > folded

    slack, url = stage.box.slack, f"{page.url}?a=1&b=2"
    card, written = slack.messages()[0], url.replace("&", "&amp;")
    links = (
        f"*<{written}|The console>* · <javascript:void(0)|Script> · "
        f"<{page.url}archives/C01/p{card.id.replace('.', '')}|The card>"
    )
    beside = {"type": "button", "text": plain("Open"), "action_id": "open"}
    below = {"type": "button", "text": plain("More"), "action_id": "more", "value": "2"}
    blocks = [
        {"type": "section", "text": plain("Deploy"), "accessory": beside},
        {"type": "context", "elements": [{"type": "mrkdwn", "text": links}]},
        {"type": "actions", "elements": [below]},
    ]
    slack.post("C01", {"text": "t", "blocks": blocks}, only_for="ana")  # As a command's response.
    telegram("sendMessage", text=f'See <a href="{written}">The console</a>')
    for pane in map(page.locator, ("#slack", "#telegram")):
        expect(pane.get_by_role("link", name="The console", exact=True)).to_have_attribute(
            "href", url
        )
    expect(page.locator("#slack a")).to_have_text(
        ["Open in the console", "The console", "The card"]
    )
    page.get_by_role("link", name="The card").click()
    expect(page.locator("#slack article").first).to_be_focused()
    for element in (beside, below):
        with page.expect_response("**/tap") as tap:
            page.get_by_role("button", name=element["text"]["text"]).click()
        sent = [each for each in slack.sent if "actions" in each][-1]
        assert tap.value.ok and sent["container"]["is_ephemeral"]
        assert sent["actions"][0]["action_id"] == element["action_id"]
