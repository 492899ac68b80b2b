"""What comes back is what the person wrote: links, names, paths and long pastes, but no files."""

import json
from contextlib import closing

import pytest

from askgate.bots.slack import inbound as from_slack
from askgate.bots.telegram import inbound as from_telegram
from askgate.bots.telegram.bot import TelegramBot
from askgate.bots.telegram.platform import TelegramSettings
from tests.contract.conftest import Chat

LINES = "\n".join(f"Line {number} of the report 😀" for number in range(200))
FILLER = "lorem ipsum dolor " * 170
FREE = {"options": [], "allow_free_text": True}


@pytest.fixture
def telegram(world):
    return Chat(world, "telegram")


@pytest.mark.parametrize(
    ("sent", "written"),
    [
        ("<#C02|releases> <@U02> <@U03|cy>", "#releases @Bo Li @cy"),
        ("<!subteam^S1|@sre> <!here> <!channel|channel>", "@sre @here @channel"),
        ("<https://a.example/docs?x=1&amp;y=2|docs>", "docs (https://a.example/docs?x=1&y=2)"),
        ("<https://a.example/docs|docs>", "docs (https://a.example/docs)"),
        ("<http://a.example/x|a.example/x> <mailto:a@b.io|a@b.io>", "a.example/x a@b.io"),
        ("<https://a.example/long/path|a.example/lo…>", "https://a.example/long/path"),
        ("<tel:5551234|555-1234> <ftp://a.example>", "555-1234 ftp://a.example"),
        ("&lt;@U02&gt; <#C09>", "<@U02> <#C09>"),
    ],
)
def test_slacks_markup_is_undone(sent, written):
    event = {"user": "U01", "ts": "2.0", "text": sent}
    me = {"team_id": "T01", "user_id": "U00BOT"}
    assert from_slack.from_message(event, "D01", me, {"U02": "Bo Li"}.get).text == written


def link(offset, length, url="https://a.example/x"):
    return {"type": "text_link", "offset": offset, "length": length, "url": url}


def mention(offset, length):
    user = {"id": 1002, "first_name": "Bo", "last_name": "Li"}
    return {"type": "text_mention", "offset": offset, "length": length, "user": user}


@pytest.mark.parametrize(
    ("text", "entities", "written"),
    [
        ("😀😀 the plan, ok", [link(5, 8)], "😀😀 the plan (https://a.example/x), ok"),
        ("a.example/x", [link(0, 11)], "a.example/x"),
        ("😀 Bo, or him", [mention(3, 2), mention(10, 3)], "😀 Bo, or him (Bo Li)"),
        (
            "old new",
            [link(0, 3), {"type": "strikethrough", "offset": 0, "length": 3}, link(4, 3, "x:y")],
            "~old (https://a.example/x)~ new (x:y)",
        ),
    ],
)
def test_telegrams_links_are_spelled_out(text, entities, written):
    message = {"message_id": 2, "date": 1, "from": {"id": 1}, "chat": {"id": 1, "type": "private"}}
    update = {"message": message | {"text": text, "entities": entities}}
    assert from_telegram.parse(update, {"id": 7000, "username": "bot"}).text == written


@pytest.mark.parametrize("style", ["auto", "text"])
def test_a_channel_or_a_person_picks_its_option(world, box, style):
    ask = world.ask(
        options=["#ops", "#releases", "@bo"], route="slack", multi_select=True, style=style
    )
    markup = "<#C02|releases>, <@U02>"
    box.slack.say("ana", "C01", "#releases, @bo", reply_to=world.card("slack"), markup=markup)
    assert world.ended(ask).answer == ["#releases", "@bo"]


@pytest.mark.parametrize("path", ["/tmp", "/data or else /srv", "/var/log/app.log"])
def test_a_path_answers_an_open_question_in_a_dm(telegram, world, path):
    ask, _ = telegram.ask(route="-dm", **FREE)
    telegram.platform.command("ana", "1001", "help")
    telegram.hears("ana", "Commands:")
    telegram.platform.say("ana", "1001", path)
    assert world.ended(ask).answer == path
    telegram.platform.command("ana", "1001", "tmp")
    world.until(lambda: len(telegram.hears("ana", "Commands:")) == 2)


def test_an_objection_with_a_slash_is_heard(telegram, world):
    ask, _ = telegram.gate(route="-dm")
    telegram.platform.command("ana", "1001", "wait")
    assert world.settled(ask).paused_by


@pytest.mark.parametrize(
    ("text", "variant"), [("", "voice"), ("", "file"), ("See the attached", "file")]
)
def test_a_file_or_a_voice_note_gets_a_hint(chat, world, text, variant):
    ask, card = chat.ask(**FREE)
    assert chat.tells("ana", card, text, ask, **{variant: True}).status == "open"
    chat.hears("ana", "Please type your reply")


def test_a_caption_can_pause_a_gate_but_not_approve_it(chat, world):
    ask, card = chat.gate()
    assert chat.tells("ana", card, "yes", ask, file=True).status == "open"
    assert chat.tells("bo", card, "no", ask, file=True).paused_by


def test_an_ask_that_has_ended_is_marked_in_the_list(chat, world):
    gone, _ = chat.gate("Restart", route="-dm")
    world.client.cancel(gone.id)
    chat.gate("Drop the table", route="-dm")
    chat.platform.say("ana", chat.dm, "ok")
    assert chat.hears("ana", "which of")[0].endswith("• Restart (already ended)\n• Drop the table")


@pytest.mark.both_databases
@pytest.mark.parametrize(
    ("text", "route", "replies"),
    [(LINES, "", True), ("x" * 9000, "", False), ("word " * 999 + "end", "-dm", False)],
    ids=["lines", "three parts", "in a dm"],
)
def test_a_long_paste_is_one_answer(telegram, world, clock, text, route, replies):
    telegram.platform.every_part_replies, telegram.platform.privacy = replies, False
    ask, card = telegram.ask(route=route, **FREE)
    clock.stop()
    assert len(telegram.platform.paste("ana", card.chat, text, None if route else card)) > 1
    assert world.ended(ask).answer == text


def test_only_a_long_message_waits_for_more(telegram, world, clock):
    long, first = telegram.ask(**FREE)
    short, second = telegram.ask(**FREE)
    clock.stop()
    telegram.reply("ana", first, "x" * 4096)
    telegram.reply("bo", first, "Mine")  # It is neither joined to hers, nor ahead of it.
    telegram.reply("ana", second, "Short")
    assert world.ended(short).answer == "Short" and world.get(long).status == "open"
    clock.skip(3)
    assert world.ended(long).answer == "x" * 4096


def test_a_paste_survives_a_restart_between_its_parts(telegram, world, clock):
    ask, card = telegram.ask(**FREE)
    clock.stop()
    assert telegram.reply("ana", card, "x" * 4096).ack.wait().ok
    world.stop()
    telegram.reply("ana", card, "the rest")
    clock.skip(600)
    world.client.runtime.start(["telegram"], listen=False)
    assert world.client.runtime.stations["telegram"].inbox.retry_parked()
    world.listen(["telegram"])
    assert world.ended(ask).answer == "x" * 4096 + "the rest"


def test_a_paste_by_webhook(telegram, world, box, clock):
    ask, card = telegram.ask(**FREE)
    clock.stop()
    station = world.client.runtime.stations["telegram"]
    station.stop_listening()
    box.telegram.paste("ana", card.chat, LINES, card)
    hook = {"webhook_url": f"{box.url}/ours", "webhook_secret": "secret"}
    headers = {"x-telegram-bot-api-secret-token": "secret"}
    first, second = box.telegram.sent[-2:]
    with closing(TelegramBot(TelegramSettings(**box.telegram.settings(), **hook))) as bot:
        for update in (first, first, second, second):
            assert bot.handle_http(station.inbox, json.dumps(update).encode(), headers)[0] == 200
    assert world.ended(ask).answer == LINES


@pytest.mark.parametrize("parts", [[f"Stop. {FILLER}"], [FILLER, "wait"], ["yes " * 1024, "no"]])
def test_an_objection_in_any_part_stops_a_gate_at_once(telegram, world, clock, parts):
    ask, card = telegram.gate()
    clock.stop()
    for part in parts:
        telegram.reply("ana", card, part).ack.wait()
    assert "ask.paused" in world.events(ask)
    telegram.click("bo", card, "Yes")
    clock.skip(3)
    assert not world.settled(ask).approved


@pytest.mark.parametrize("parts", [[f"yes{' ' * 3000}👍"], [FILLER, "yes"]])
def test_no_part_of_a_paste_approves(telegram, world, clock, parts):
    ask, card = telegram.gate()
    clock.stop()
    for part in parts:
        telegram.reply("ana", card, part).ack.wait()
    clock.skip(3)
    assert world.settled(ask).status == "open" and "ask.voted" not in world.events(ask)


def test_a_pasted_change_comes_back_whole(telegram, world):
    ask, card = telegram.gate()
    telegram.click("ana", card, "Adjust")
    change = f"Do not deploy this yet.\n{LINES}"
    telegram.platform.paste("ana", card.chat, change, card)
    assert world.ended(ask).comment == change
