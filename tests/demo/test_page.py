"""The demo's page, in headless Chromium."""

import re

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
    say(telegram, "25% first")
    for pane in (slack, telegram):
        expect(pane).to_contain_text("+ ./deploy api 1.4 --traffic 25%")
    button(slack, "Yes").click()
    expect(telegram).to_contain_text("1 of 2")
    button(telegram, "Yes").click()
    page.get_by_role("radio", name="Cy").check()
    button(telegram, "Yes").click()
    expect(printed).to_contain_text("confirm: Bo Cy go ahead: ./deploy api 1.4 --traffic 25%")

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
