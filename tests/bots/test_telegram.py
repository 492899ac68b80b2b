"""What only Telegram does: its update shapes, errors, queue and webhook."""

from contextlib import closing
from itertools import count
from threading import Event
from types import SimpleNamespace

import pytest

from askgate.bots.telegram import inbound
from askgate.bots.telegram.bot import TelegramBot
from askgate.bots.telegram.platform import TelegramSettings
from askgate.core.bot import Address, DeliveryError, Response
from askgate.core.model.views import Mention, Part, View
from askgate.core.station import inbound_problem

ME = {"id": 7000, "username": "askgate_bot"}
YES = {"message_id": 2, "date": 1, "from": {"id": 1001}, "chat": {"id": 1001, "type": "private"}}
YES |= {"text": "yes"}
HELLO = View(body=(Part("Hello"),))


@pytest.fixture
def bot(box):
    with closing(TelegramBot(TelegramSettings(**box.telegram.settings()))) as bot:
        yield bot


def calls(box, method):
    return [call.params for call in box.telegram.calls if call.method == method]


@pytest.mark.parametrize(
    ("shape", "manner"),
    [
        ({}, None),
        ({"via_bot": {"id": 9}}, "app"),
        ({"external_reply": {}}, "forward"),
        ({"edit_date": 2}, "edit"),
        ({"voice": {}, "text": ""}, "voice"),
        ({"sticker": {"emoji": "👎"}, "text": ""}, "app"),
    ],
)
def test_words_that_were_not_simply_typed_are_marked(shape, manner):
    assert inbound.parse({"message": YES | shape}, ME).manner == manner
    assert inbound.parse({"edited_message": YES | shape}, ME).manner == (manner or "edit")


@pytest.mark.parametrize("shape", [{"forward_origin": {}}, {"from": {"id": 9, "is_bot": True}}])
def test_someone_elses_words_are_dropped(shape):
    assert inbound.parse({"message": YES | shape}, ME) is None


@pytest.mark.parametrize(
    "shape",
    [{"sender_chat": {"id": -1}}, *({"from": {"id": n}} for n in (1087968824, 136817688, 777000))],
)
def test_a_shared_stand_in_is_an_outsider(shape):
    assert inbound.parse({"message": YES | shape}, ME).outsider


def test_entity_offsets_count_utf16_units():
    struck = {
        "text": "😀😀 no yes",
        "entities": [{"type": "strikethrough", "offset": 5, "length": 2}],
    }
    assert inbound.parse({"message": YES | struck}, ME).text == "😀😀 ~no~ yes"


@pytest.mark.parametrize(
    ("fault", "failure", "words"),
    [
        ("Forbidden: bot was blocked by the user", "refused", "unblock"),
        ("Forbidden: bot was kicked from the group chat", "refused", "Add the bot"),
        ("Forbidden: user is deactivated", "refused", "deactivated"),
        ("TOPIC_CLOSED", "refused", "Reopen"),
        ("BUTTON_DATA_INVALID", "malformed", "(?i)button"),
        ("can't parse entities", "malformed", "parse"),
        (502, "unsure", "Cannot reach"),
        ("lost", "unsure", "Cannot reach"),
    ],
)
def test_each_error_is_sorted_and_the_call_is_made_once(bot, box, fault, failure, words):
    box.telegram.fail("sendMessage", fault)
    with pytest.raises(DeliveryError, match=words) as raised:
        bot.post(Address(chat="1001"), HELLO, "key")
    assert (raised.value.failure, len(box.telegram.calls)) == (failure, 1)


def test_an_edit_that_changes_nothing_is_a_success(bot, box):
    bot.edit("1001", bot.post(Address(chat="1001"), HELLO, "key").message_id, HELLO)
    assert "not modified" in box.telegram.calls[-1].error


def test_the_general_topic_and_a_deleted_parent_do_not_stop_a_message(bot, box):
    bot.post(Address(chat="-1001", topic="1", parent="999"), HELLO, "key")
    assert [message.text for message in box.telegram.messages("-1001")] == ["Hello"]


def test_more_names_than_entities_can_cover_stay_inert(bot, box):
    bot.post(Address(chat="1001"), View(body=(Part("@someone " * 120),)), "key")
    assert box.telegram.messages()[0].pings == []


def test_a_prompt_opens_the_reply_box_of_its_person_alone(bot, box):
    prompt = View(body=HELLO.body, mentions=(Mention("telegram:1001", "ana"),), wants_reply=True)
    bot.post(Address(chat="-1001"), prompt, "key")
    assert calls(box, "sendMessage")[0]["reply_markup"] == {"force_reply": True, "selective": True}


def test_a_group_is_paced_to_twenty_a_minute(bot):
    per_minute = {
        chat: min(rate.count * 60 / rate.seconds for rate in bot.rates(chat))
        for chat in ("1001", "-1001")
    }
    assert per_minute == {"1001": 60, "-1001": 20}


def test_a_tap_that_expired_unheard_can_be_made_again(world, box, clock):
    ask, card = world.ask(route="telegram"), world.card("telegram")
    world.stop()
    box.telegram.click("ana", card, "EU", wait=False)
    clock.skip(151)
    world.listen(["telegram"])
    box.telegram.click("ana", card, "US")
    assert world.ended(ask).answer == "US"


def test_a_tap_on_a_message_that_the_bot_cannot_see_counts(world, box):
    ask, card = world.ask(route="telegram"), world.card("telegram")
    box.telegram.delete(card)
    box.telegram.click("ana", card, "US")
    assert world.ended(ask).answer == "US"


def test_a_long_toast_is_cut_to_fit(bot, box):
    card = box.telegram.say("ana", "1001", "Hello")
    tap, stop = box.telegram.press("ana", card, "data", wait=False), Event()
    inbox = SimpleNamespace(
        receive=lambda _: Response(text="x" * 300), report=lambda _: stop.set(), set_behind=id
    )
    bot.listen(inbox, stop)
    assert tap.wait().text.startswith("x" * 190)


def test_a_command_in_a_topic_is_no_reply_to_the_topics_opening(world, box):
    world.listen(["telegram"])
    box.telegram.command("dee", "-1001", "whoami", topic=42)
    told = world.until(lambda: [each for each in box.telegram.messages() if each.from_bot])[0]
    assert told.thread == "42" and "telegram:-1001/42" in told.text


def test_a_malformed_update_blocks_no_other(world, box):
    ask = world.ask(route="telegram")
    box.telegram.emit("message", {"from": {"id": 1001}, "text": "no chat"}, "1001")
    box.telegram.click("ana", world.card("telegram"), "EU")
    assert world.ended(ask).answer == "EU"


def test_an_update_id_that_restarts_lower_is_still_heard(world, box, monkeypatch):
    monkeypatch.setattr("askgate.bots.telegram.bot._LONG_POLL", 0)
    ask = world.ask(route="telegram")
    assert box.telegram.command("cy", "1003", "whoami").ok
    box.telegram.delivery._ids = count(5)
    box.telegram.click("ana", world.card("telegram"), "EU")
    assert world.ended(ask).answer == "EU"


def test_polling_undoes_an_earlier_programs_choice_of_updates(world, box):
    box.telegram.delivery.allowed = ["message"]
    ask = world.ask(route="telegram")
    box.telegram.click("ana", world.card("telegram"), "EU")
    assert world.ended(ask).answer == "EU"


def test_polling_leaves_another_programs_webhook_alone(world, box):
    box.telegram.delivery.webhook = {"url": f"{box.url}/theirs"}
    world.client.runtime.start(["telegram"], listen=True)
    world.until(lambda: "webhook" in inbound_problem(world.client.engine, "telegram"))
    assert box.telegram.delivery.webhook


def test_it_says_that_it_is_listening_only_once_the_backlog_is_stored(bot, box):
    received, stop = [], Event()
    for _ in range(101):
        box.telegram.say("ana", "1001", "no")
    inbox = SimpleNamespace(
        receive=lambda each: received.append(each) or Response(),
        report=lambda _: stop.set(),
        set_behind=id,
    )
    bot.listen(inbox, stop)
    assert len(received) == 101


def test_cards_go_out_one_at_a_time_while_replies_pile_up(world, box, monkeypatch):
    monkeypatch.setattr("askgate.core.delivery.courier._STUCK", 600)
    for number in range(4):
        box.slack.add_channel(f"C9{number}")
    world.configure(routes={"wide": {"to": [f"slack:C9{number}" for number in range(4)]}})
    for _ in range(20):
        box.telegram.say("ana", "1001", "hello")
    first = box.telegram.fail("getUpdates", "late")
    world.client.runtime.start(["telegram"], listen=True)
    world.until(lambda: first.hits)
    second = box.telegram.fail("getUpdates", "late")
    posts = box.slack.fail("chat.postMessage", "late", None)
    first.release()
    world.until(lambda: second.hits)
    world.start(route="wide", questions={"text": "Which?", "options": ["EU", "US"]})
    world.until(lambda: posts.hits)
    Event().wait(0.3)
    assert posts.hits == 1
    second.release()
    world.until(lambda: posts.hits == 4)
    posts.release()


def test_a_webhook_is_behind_until_its_backlog_is_in(box):
    box.telegram.say("ana", "1001", "no")
    hook = {"webhook_url": f"{box.url}/unanswered", "webhook_secret": "secret"}
    with closing(TelegramBot(TelegramSettings(**box.telegram.settings(), **hook))) as bot:
        with pytest.raises(DeliveryError, match="still queued"):
            bot.catch_up(None, ())
        box.telegram.delivery.set_webhook({"drop_pending_updates": True})
        bot.catch_up(None, ())


def test_a_webhook_keeps_order_and_its_loss_is_noticed(box):
    def meanwhile(seconds):
        box.telegram.delivery.webhook = {"url": f"{box.url}/theirs"}

    hook = {"webhook_url": f"{box.url}/ours", "webhook_secret": "secret"}
    bot = TelegramBot(TelegramSettings(**box.telegram.settings(), **hook))
    with closing(bot), pytest.raises(DeliveryError, match="changed this bot's webhook"):
        bot.listen(SimpleNamespace(report=id), SimpleNamespace(wait=meanwhile))
    (given,) = calls(box, "setWebhook")
    assert (given["max_connections"], given["allowed_updates"]) == (1, inbound.KINDS)
    assert not given.get("drop_pending_updates")
