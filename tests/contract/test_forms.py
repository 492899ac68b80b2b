"""Several questions, several picks, batches and drafts."""

REGION = {"key": "region", "header": "Region", "text": "Where?", "options": ["EU", "US"]}
SIZE = {"key": "size", "text": "How big?", "options": ["Small", "Large"]}
PARTS = {
    "key": "parts",
    "text": "Which parts?",
    "options": ["api", "web", "db"],
    "multi_select": True,
}
NOTE = {"key": "note", "text": "Anything else?", "allow_free_text": True, "required": False}


def numbered(count):
    return [
        {"key": f"k{n}", "text": f"Step {n}?", "options": [f"a{n}", f"b{n}"]} for n in range(count)
    ]


def test_multi_select_submits_on_continue(chat, world):
    ask, card = chat.form(PARTS)
    chat.pick("ana", card, "db", "api")
    assert world.get(ask).status == "open"
    chat.click("ana", card, "Continue")
    assert world.ended(ask).answers == {"parts": ["api", "db"]}
    assert card.buttons == []


def test_continue_waits_for_required_questions_only(chat, world):
    ask, card = chat.form(REGION, SIZE, NOTE)
    chat.pick("ana", card, "US")
    chat.click("ana", card, "Continue")
    chat.hears("ana", "still needs an answer: How big?")
    chat.pick("ana", card, "Large", nth=1)
    chat.click("ana", card, "Continue")
    assert world.ended(ask).answers == {"region": "US", "size": "Large"}
    assert "Region → US" in card.text


def test_free_text_joins_a_form(chat, world):
    ask, card = chat.form(REGION, NOTE)
    chat.pick("ana", card, "EU")
    chat.write("ana", card, "Answer…", "Keep the logs")
    world.until(lambda: "Keep the logs" in card.text)
    chat.click("ana", card, "Continue")
    assert world.ended(ask).answers == {"region": "EU", "note": "Keep the logs"}


def test_free_text_replaces_an_earlier_pick(chat, world):
    ask, card = chat.form(SIZE | {"allow_free_text": True}, NOTE)
    chat.pick("ana", card, "Small")
    if chat.name == "telegram":
        chat.click("ana", card, "«")
        world.until(lambda: "Other…" in card.buttons)
    chat.write("ana", card, "Other…", "Medium")
    world.until(lambda: "Medium" in card.text)
    chat.click("ana", card, "Continue")
    assert world.ended(ask).answers == {"size": "Medium"}


def test_after_other_the_next_question_is_put_and_takes_the_next_words(chat, world):
    ask, card = chat.form(SIZE | {"allow_free_text": True}, PARTS)
    chat.write("ana", card, "Other…", "Medium")
    world.until(lambda: "Medium" in card.text)
    world.settled(ask)
    latest = chat.sent()[-1]  # In Slack, whose dialog sends no prompts, this is the card.
    assert "(2/2) Which parts?" in latest.text
    chat.tells("ana", latest, "web", ask)
    chat.click("ana", card, "Continue")
    assert world.ended(ask).answers == {"size": "Medium", "parts": ["web"]}


def test_words_to_an_earlier_prompt_are_confirmed_for_its_question(world):
    telegram, free = world.box.telegram, {"allow_free_text": True}
    ask = world.create(route="telegram", questions=[SIZE | free, REGION | free])
    card = world.card("telegram", ask)

    def reply(text, to):
        telegram.say("ana", card.chat, text, reply_to=to).ack.wait()
        world.settled(ask)
        return telegram.messages()[-1]

    first = reply("Other…", card)
    reply("Small", first)
    notice = reply("Medium", first)
    assert "(1/2) How big?\nIf that was your answer" in notice.text
    reply("EU", reply("yes", notice))
    assert world.ended(ask).answers == {"size": "Medium", "region": "EU"}


def test_a_hundred_options_can_all_be_reached(chat, world):
    ask, card = chat.ask(options=[f"host-{n:03}" for n in range(100)])
    while chat.name == "telegram" and "○ host-099" not in card.buttons:
        before = card.edits
        chat.click("ana", card, "›")
        world.until(lambda before=before: card.edits > before)
    chat.pick("ana", card, "host-099")
    chat.click("ana", card, "Continue")
    assert world.ended(ask).answer == "host-099"


def test_further_questions_come_in_further_batches(chat, world):
    ask, card = chat.form(*numbered(5))
    assert "Step 3?" in card.text and "Step 4?" not in card.text
    for n in range(4):
        chat.pick("ana", card, f"a{n}", nth=n)
    onward = card.data("Continue")
    chat.click("ana", card, "Continue")
    world.until(lambda: "Step 4?" in card.text)
    chat.platform.press("ana", card, onward)  # A double tap must not skip the new batch.
    assert world.settled(ask).status == "open"
    chat.pick("ana", card, "b4")
    chat.click("ana", card, "Continue")
    assert list(world.ended(ask).answers.values()) == ["a0", "a1", "a2", "a3", "b4"]


def test_two_peoples_picks_never_merge(chat, world):
    ask, card = chat.form(REGION, SIZE)
    chat.pick("ana", card, "EU")
    chat.pick("bo", card, "Large", nth=1)
    chat.click("bo", card, "Continue")
    chat.hears("bo", "still needs an answer: Region")
    chat.pick("bo", card, "US")
    chat.click("bo", card, "Continue")
    ended = world.ended(ask)
    assert (ended.answers, ended.answered_by) == ({"region": "US", "size": "Large"}, ["bo"])


def test_nobody_finishes_anothers_batches(chat, world):
    ask, card = chat.form(*numbered(5))
    for n in range(4):
        chat.pick("ana", card, f"a{n}", nth=n)
    chat.click("ana", card, "Continue")
    world.until(lambda: "Step 4?" in card.text)
    chat.pick("bo", card, "b4")
    chat.hears("bo", "your own answers")
    world.until(lambda: "Step 0?" in card.text)
    assert world.get(ask).status == "open"


def test_nobody_submits_under_anothers_ticks(world, box):
    ask = world.create(route="telegram", questions=[PARTS])
    card = world.card("telegram")
    for person, label in (("ana", "api"), ("bo", "db")):
        box.telegram.click(person, card, label)
        world.until(lambda label=label: f"☑ {label}" in card.buttons)
    assert "your own answers" in box.telegram.click("ana", card, "Continue").text
    world.until(lambda: "☑ api" in card.buttons and "☐ db" in card.buttons)
    box.telegram.click("ana", card, "Continue")
    assert world.ended(ask).answer == ["api"]


def test_a_draft_survives_a_restart(chat, world):
    ask, card = chat.form(REGION, NOTE)
    chat.pick("ana", card, "US")
    chat.write("ana", card, "Answer…", "Before noon")
    world.until(lambda: "Before noon" in card.text)
    world.stop()
    world.listen()
    chat.click("ana", card, "Continue")
    assert world.ended(ask).answers == {"region": "US", "note": "Before noon"}


def test_numbered_text_takes_one_question_at_a_time(chat, world):
    ask, card = chat.form(REGION, PARTS, NOTE, style="text")
    assert "Which parts?" not in card.text
    chat.reply("ana", card, "the second one")
    chat.hears("ana", "Which parts?\n1. api")
    chat.reply("ana", card, "1, 3")
    chat.hears("ana", "Anything else? (optional)")
    chat.reply("ana", card, "skip")
    assert world.ended(ask).answers == {"region": "US", "parts": ["api", "db"]}


def test_someone_joining_late_starts_from_the_first_question(chat, world):
    ask, card = chat.form(REGION, SIZE, style="text")
    chat.reply("ana", card, "1")
    chat.hears("ana", "How big?\n1. Small")
    chat.reply("bo", card, "2")  # Meant for the size, which is on show, not for the region.
    world.until(lambda: sum("Where?" in message.text for message in chat.sent()) == 2)
    chat.reply("ana", card, "1")
    assert world.ended(ask).answers == {"region": "EU", "size": "Small"}


def test_typing_and_tapping_mix(chat, world):
    ask, card = chat.form(REGION, NOTE)
    chat.pick("ana", card, "US")
    chat.reply("ana", card, "Only on weekdays")
    chat.hears("ana", "Press “Continue”")
    world.settled(ask)
    chat.click("ana", card, "Continue")
    assert world.ended(ask).answers == {"region": "US", "note": "Only on weekdays"}


def test_a_typed_correction_outranks_the_radio_button_it_replaced(world, box):
    ask = world.create(route="slack", questions=[REGION, SIZE])
    card = world.card("slack")
    box.slack.choose("ana", card, ["EU"])
    box.slack.choose("ana", card, ["Small"], nth=1)
    box.slack.say("ana", "C01", "US", reply_to=card)
    box.slack.click("ana", card, "Continue")
    assert world.ended(ask).answers == {"region": "US", "size": "Small"}


def test_typing_answers_the_question_that_the_toggles_show(world, box):
    world.create(route="telegram", questions=[REGION, SIZE])
    card = world.card("telegram")
    box.telegram.click("ana", card, "»")
    box.telegram.say("ana", "-1001", "2", reply_to=card)
    world.until(lambda: "✓ (2) Large" in card.text)


def test_a_word_like_done_is_an_answer_where_any_words_are(chat, world):
    ask, card = chat.form(NOTE)
    chat.reply("ana", card, "done")
    assert world.ended(ask).answer == "done"


def test_an_unused_other_leaves_the_options_as_they_were(chat, world):
    ask, card = chat.ask(options=[{"value": "eu", "label": "Europe"}], allow_free_text=True)
    chat.click("ana", card, "Other…")
    world.settled(ask)
    chat.reply("ana", card, "Europe")
    assert world.ended(ask).answer == "eu"
