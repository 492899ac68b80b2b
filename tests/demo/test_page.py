"""The demo's page, in headless Chromium."""

import re

import pytest
from playwright.sync_api import expect

MARKUP = "<img src=x onerror=alert(1)> & <b>bold</b>"


def button(place, name):
    return place.get_by_role("button", name=name).last


def say(pane, text):
    pane.get_by_role("textbox").fill(text)
    pane.get_by_role("textbox").press("Enter")


def test_a_visitor_takes_the_whole_tour(page):
    slack, telegram, printed = map(page.locator, ("#slack", "#telegram", "#printed"))
    expect(page.get_by_text("local stand-in")).to_be_visible()

    page.get_by_role("radio", name="Bo").check()
    button(telegram, "US").click()
    expect(printed).to_have_text("status: answered answer: US by: Bo")
    for pane in (slack, telegram):
        expect(pane.get_by_text("Answered by Bo").first).to_be_visible()
        expect(pane.locator(".feed button")).to_have_count(0)
    page.get_by_label("Show what the bots sent").check()
    expect(telegram.get_by_text('"parse_mode": "HTML"')).to_be_visible()
    page.get_by_label("Show what the bots sent").uncheck()

    button(page, "Next step").click()
    # In one go, so that the page never draws Bo's tick before it shows Cy's view.
    slack.get_by_label("Orders").evaluate(
        "box => { box.click(); document.querySelector('#people [value=cy]').click(); }"
    )
    expect(slack.get_by_label("Orders")).not_to_be_checked()
    slack.get_by_label("Users").check()
    button(slack, "Other…").click()
    slack.get_by_role("dialog").get_by_role("textbox").fill(MARKUP)
    button(slack.get_by_role("dialog"), "Send").click()
    button(slack, "Continue").click()
    expect(printed).to_contain_text(str({"format": MARKUP, "tables": ["Users"]}))
    for pane in (slack, telegram):
        expect(pane.locator(".feed")).to_contain_text(MARKUP, use_inner_text=True)

    button(page, "Next step").click()
    expect(telegram).to_contain_text("2. Esta noche")
    expect(slack).to_contain_text("2. Esta noche")
    say(slack, MARKUP)
    expect(slack.get_by_text(MARKUP)).to_be_visible()
    expect(slack.get_by_text("Only visible to you")).to_be_visible()
    say(telegram, "la segunda, por favor")
    expect(printed).to_contain_text("answer: night")

    button(page, "Next step").click()
    page.get_by_role("radio", name="Dee").check()
    button(telegram, "Yes").click()
    expect(telegram.get_by_role("alert")).to_contain_text("not among the people")
    page.get_by_role("radio", name="Bo").check()
    button(telegram, "Adjust").click()
    expect(telegram).to_contain_text("What should change?")
    say(telegram, "slower, please")
    for place in (printed, slack, telegram):
        expect(place).to_contain_text("I did not understand")
    button(telegram, "Adjust").click()
    expect(telegram.get_by_label("As a reply to “What should change?")).to_be_checked()
    say(telegram, "Roll out 1.4 to 25% of traffic")
    for pane in (slack, telegram):
        expect(pane).to_contain_text("+ ./deploy api 1.4 --traffic 25%")
    button(slack, "Yes").click()
    expect(telegram).to_contain_text("1 of 2")
    button(telegram, "Yes").click()
    page.get_by_role("radio", name="Cy").check()
    button(telegram, "Yes").click()
    expect(printed).to_contain_text("confirm: Bo Cy go ahead: ./deploy api 1.4 --traffic 25%")

    button(page, "Next step").click()
    expect(slack).to_contain_text("DROP TABLE")
    say(slack, "hold on")
    expect(printed).to_have_text("paused by: Cy")
    for name in ("Ana", "Bo"):
        page.get_by_role("radio", name=name).check()
        button(slack, "Yes").click()
    expect(telegram).to_contain_text("2 of 2")
    page.get_by_role("radio", name="Cy").check()
    button(telegram, "No objection").click()
    button(telegram, "Revoke").click()
    expect(printed).to_contain_text("revoked by: Cy go ahead: no")

    button(page, "Next step").click()
    for pane in (slack, telegram):
        expect(pane.get_by_role("link", name="plan.txt")).to_be_visible()
    button(slack, "Yes").click()
    for pane in (slack, telegram):
        expect(pane).to_contain_text("1 added, 1 changed")

    button(page, "Next step").click()
    expect(page.get_by_role("heading", name="scripted model")).to_be_visible()
    expect(printed).to_contain_text("status: awaiting_input")
    button(telegram, "Detailed").click()
    expect(printed).to_have_text(re.compile("status: completed.*An approval is spent once", re.S))


def test_by_keyboard_on_a_dark_phone(page):
    slack, telegram, printed = map(page.locator, ("#slack", "#telegram", "#printed"))
    body = page.locator("body")
    light = body.evaluate("body => getComputedStyle(body).backgroundColor")
    page.set_viewport_size({"width": 360, "height": 740})
    page.emulate_media(color_scheme="dark")
    expect(body).not_to_have_css("background-color", light)

    def press(control, key="Enter"):
        expect(control).to_be_visible()
        for _ in range(60):
            if control.evaluate("control => control === document.activeElement"):
                break
            page.keyboard.press("Tab")
        expect(control).to_be_focused()
        page.keyboard.press(key)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360

    press(button(page, "Batch"))
    press(page.get_by_role("radio", name="Ana"), "ArrowRight")
    press(button(slack, "Other…"))
    expect(slack.get_by_role("dialog").get_by_role("textbox")).to_be_focused()
    for key in ["Tab"] * 5 + ["Shift+Tab"] * 6:
        page.keyboard.press(key)
        assert slack.get_by_role("dialog").locator(":focus").count() == 1
    page.keyboard.press("Escape")
    expect(button(slack, "Other…")).to_be_focused()

    press(button(telegram, "CSV"))
    # That button went with the redraw, and the focus stays on its card.
    expect(button(telegram, "Orders")).to_be_visible()
    expect(telegram.locator("article").first).to_be_focused()
    press(button(telegram, "Orders"), "Space")
    expect(button(telegram, "☑ Orders")).to_be_focused()
    press(button(telegram, "Continue"))
    expect(printed).to_contain_text("{'format': 'CSV', 'tables': ['Orders']}")
    expect(slack).to_contain_text("Answered by Bo")

    press(button(page, "Gate"))
    expect(slack).to_contain_text("Deploy api 1.4")
    press(button(page, "Play it for me"))
    expect(printed).to_have_text(re.compile("go ahead: .* 10%"))
    expect(slack.locator("h4")).to_have_count(2)


def expect_in_sight(text):
    """On screen, and under neither the bar nor the caller's output."""
    expect(text).to_be_in_viewport(ratio=0.95)
    assert text.evaluate("""node => {
        const { x, y, height } = node.getClientRects()[0];
        return node.contains(document.elementFromPoint(x + 2, y + height / 2));
    }""")


@pytest.mark.parametrize("pause", [60])
def test_a_visitor_who_strays_loses_nothing(page):
    slack, telegram, status = map(page.locator, ("#slack", "#telegram", "#status"))
    dee, dialog = page.get_by_role("radio", name="Dee"), page.get_by_role("dialog")
    page.set_viewport_size({"width": 1366, "height": 657})

    button(page, "Batch").click()
    for pane in (slack, telegram):
        expect_in_sight(pane.get_by_text("(1/2) Which format?").first)

    dee.check()
    button(slack, "Other…").click()
    dialog.get_by_role("textbox").fill("Half a thought")
    page.reload()
    expect(dialog.get_by_role("textbox")).to_have_value("Half a thought")
    expect(dee).to_be_checked()
    page.keyboard.press("Escape")
    expect(dialog).to_be_hidden()

    # Commands are no answers, in either chat's spelling.
    for pane, text in ((slack, "/pending"), (telegram, "/pending"), (telegram, "/askgate pending")):
        replies = pane.locator("article").filter(has_text=re.compile("waiting for you", re.I))
        before = replies.count()
        say(pane, text)
        expect(replies).to_have_count(before + 1)
    say(slack, "/pendng")
    expect(status).to_contain_text("/pendng is not a command")
    expect(slack.get_by_role("textbox")).to_have_value("/pendng")

    page.set_viewport_size({"width": 390, "height": 664})
    button(telegram, "Other…").click()
    expect(telegram.get_by_label("As a reply to “Which format?”")).to_be_checked()
    page.route("**/say", lambda route: route.abort(), times=1)
    say(telegram, "Avro")
    expect_in_sight(status.get_by_text("not sent"))
    expect(telegram.get_by_role("textbox")).to_have_value("Avro")
    page.keyboard.press("Enter")
    expect_in_sight(telegram.get_by_text("Reply with one or more choices").first)
    say(telegram, "Orders")
    expect_in_sight(telegram.get_by_text("when you are done").first)
    button(telegram, "Continue").click()
    expect(page.locator("#printed")).to_contain_text("{'format': 'Avro', 'tables': ['Orders']}")
    expect_in_sight(page.locator("#printed"))

    button(page, "Gate").click()
    button(telegram, "Yes").click()
    expect(telegram.get_by_role("alert")).to_contain_text("not among the people")
    page.reload()
    expect(telegram).to_contain_text("Deploy api 1.4")
    assert dee.is_checked() and not telegram.get_by_role("alert").text_content()

    button(page, "Play it for me").click()
    expect(status).to_contain_text("Dee taps")
    page.get_by_role("radio", name="Cy").check()
    expect(status).to_contain_text("Stopped playing")
    button(slack, "Yes").click()
    expect(slack).to_contain_text("1 of 2 (Cy)")


def test_the_console_is_one_click_away_and_the_cards_follow_it(page):
    button(page, "Gate").click()
    page.get_by_role("radio", name="Bo").check()
    expect(page.locator("#slack")).to_contain_text("Deploy api 1.4")
    with page.expect_popup() as opened:
        page.get_by_role("link", name="Open the web console").click()
    console = opened.value
    console.get_by_role("link", name="Deploy api 1.4").click()
    console.get_by_role("button", name="Approve", exact=True).click()
    expect(page.locator("#telegram")).to_contain_text("1 of 2 (Bo)")
