"""What only Slack does: its message shapes, errors, history and Socket Mode."""

import json
import logging
import threading
import time
from contextlib import closing
from types import SimpleNamespace

import pytest
from slack_sdk.signature import SignatureVerifier
from websockets.sync.server import serve

from askgate.bots.slack import inbound, socket
from askgate.bots.slack.bot import SlackBot
from askgate.bots.slack.client import SlackClient
from askgate.bots.slack.platform import SlackSettings
from askgate.bots.slack.rivals import Rivals
from askgate.core.bot import Address, DeliveryError, Response
from askgate.core.model.views import Part, View
from askgate.core.station import inbound_problem

ME = {"team_id": "T01", "user_id": "U00BOT"}
YES = {"type": "message", "channel": "C01", "user": "U01", "ts": "2.0", "thread_ts": "1.0"}
YES |= {"text": "yes"}
EDITED = {"user": "U01", "ts": "3.0"}
EVENT = {"type": "event_callback", "team_id": "T01", "event": YES}


@pytest.fixture
def bot(box):
    settings = SlackSettings(**box.slack.settings(), signing_secret=box.slack.signing_secret)
    with closing(SlackBot(settings)) as bot:
        yield bot


@pytest.fixture
def push(bot, box):
    """Send the bot a signed event. `push.received` is what reached its inbox."""

    def send(payload, age=0, **headers):
        body, at = json.dumps(payload), str(int(time.time()) - age)
        signer = SignatureVerifier(box.slack.signing_secret)
        headers = {name.replace("_", "-"): value for name, value in headers.items()} | {
            "content-type": "application/json",
            "x-slack-request-timestamp": at,
            "x-slack-signature": signer.generate_signature(timestamp=at, body=body),
        }
        return bot.handle_http(inbox, body.encode(), headers)

    send.received = []
    inbox = SimpleNamespace(receive=lambda each: send.received.append(each.text) or Response())
    return send


@pytest.mark.parametrize(
    ("sent", "typed"),
    [
        ("<@U00BOT> yes", "yes"),
        ("<@U02> yes", "<@U02> yes"),
        ("a &lt;b&gt; &amp;lt; c", "a <b> &lt; c"),
        ("<https://a.example/x> <http://b.example|b.example>", "https://a.example/x b.example"),
        ("<https://a.example|the plan>", "the plan (https://a.example)"),
    ],
)
def test_text_comes_back_as_it_was_typed(sent, typed):
    assert inbound.from_message(YES | {"text": sent}, "C01", ME).text == typed


@pytest.mark.parametrize(
    ("shape", "manner"),
    [
        ({"subtype": "thread_broadcast"}, None),
        ({"subtype": "file_share"}, None),
        ({"edited": EDITED}, "edit"),  # As the history shows an edit.
        ({"subtype": "message_changed", "message": YES | {"edited": EDITED}}, "edit"),
        ({"bot_id": "B98"}, "app"),  # An app that posts with a person's token.
        ({"attachments": [{"is_share": True}]}, "forward"),
        ({"files": [{"subtype": "slack_audio"}], "text": ""}, "voice"),
    ],
)
def test_words_that_were_not_simply_typed_are_marked(shape, manner):
    assert inbound.from_message(YES | shape, "C01", ME).manner == manner


@pytest.mark.parametrize(
    "shape",
    [
        {"subtype": "message_changed", "message": YES},  # A link's preview was added.
        {"user": "USLACKBOT"},
        {"user": "U00BOT", "bot_id": "B00"},
        {"thread_ts": "2.0"},
    ],
)
def test_what_is_no_reply_by_a_person_is_dropped(shape):
    assert inbound.from_message(YES | shape, "C01", ME) is None


def test_an_outsider_is_known_by_their_own_team_not_the_channels():
    assert inbound.from_message(YES | {"team": "T01", "user_team": "T99"}, "C01", ME).outsider


@pytest.mark.parametrize(
    ("fault", "failure", "words"),
    [
        ("is_archived", "refused", "Unarchive"),
        ("messages_tab_disabled", "refused", "Messages tab"),
        ("restricted_action", "refused", "Ask an admin"),
        ("restricted_action_read_only_channel", "refused", "Ask an admin"),
        ("cannot_reply_to_message", "refused", "doctor"),
        ("is_inactive", "refused", "is_inactive"),
        ("msg_blocks_too_long", "malformed", "too_long"),
        ("msg_too_long", "malformed", "too_long"),
        ("block_mismatch", "malformed", "mismatch"),
        ("cant_update_message", "gone", "cant_update"),
        ("rate_limited", "busy", "limiting"),
        ("fatal_error", "unsure", "fatal_error"),
        ("lost", "unsure", "Cannot reach"),
    ],
)
def test_each_error_is_sorted_and_the_call_is_made_once(box, fault, failure, words):
    box.slack.fail("chat.postMessage", fault)
    with pytest.raises(DeliveryError, match=words) as raised:
        SlackClient(SlackSettings(**box.slack.settings())).call(
            "chat.postMessage", channel="C01", text="Hello"
        )
    assert (raised.value.failure, len(box.slack.calls)) == (failure, 1)


def test_a_lost_post_is_found_on_any_page_and_only_if_it_is_the_bots_own(bot, box):
    to = Address(chat="C01")
    posted = bot.post(to, View(body=(Part("Hello"),)), "key")
    for _ in range(200):
        box.slack.say("bo", "C01", "chatter")
    box.slack.say("bo", "C01", "copy", bot=True).wire["metadata"] = {
        "event_type": "askgate_message",
        "event_payload": {"key": "key"},
    }
    assert bot.find(to, "key", time.time()) == posted
    assert bot.find(to, "another", time.time()) is None


def test_a_name_in_a_link_pings_nobody(bot, box):
    link = Part("https://ci.example/a|b>@here", "link")
    bot.post(Address(chat="C01"), View(body=(Part("Hello"), link)), "key")
    (message,) = box.slack.messages()
    assert message.pings == [] and message.payload["blocks"][-1]["text"]["verbatim"]


def test_an_update_restates_what_slack_would_reset_or_keep(world, box):
    ask, card = world.gate(route="slack-gate"), world.card("slack")
    box.slack.fail("chat.update", "msg_blocks_too_long")
    box.slack.click("ana", card, "Yes")
    world.ended(ask)
    sent = {name: card.payload.get(name) for name in ("blocks", "parse", "link_names")}
    assert card.edits and sent == {"blocks": [], "parse": "none", "link_names": False}


@pytest.mark.parametrize("language", ["en", "de", "ru"])
def test_the_dialog_of_the_longest_question_fits(world, box, language):
    ask = world.ask("😀" * 5000, [], "slack", allow_free_text=True, language=language)
    card = world.card("slack")
    box.slack.click("ana", card, card.buttons[0])
    box.slack.submit("ana", "x" * 3000)
    assert world.ended(ask).answer == "x" * 3000 and box.slack.refusals == []


@pytest.mark.parametrize("fault", ["expired_trigger_id", "hang"])
def test_a_dialog_that_does_not_open_leaves_the_thread_to_reply_in(world, box, fault):
    ask, card = world.gate(route="slack-gate"), world.card("slack")
    box.slack.fail("views.open", fault)
    box.slack.patience = 7  # Less than any other call is given.
    assert box.slack.click("ana", card, "Adjust").ok
    box.slack.say("ana", "C01", "the blue cluster", reply_to=card)
    assert world.ended(ask).comment == "the blue cluster"


def test_a_reply_counts_when_its_senders_name_cannot_be_had(world, box):
    ask = world.ask(route="slack")
    box.slack.fail("users.info", 503)
    box.slack.say("dee", "C01", "EU", reply_to=world.card("slack"))
    assert world.ended(ask).answered_by == ["U04"]


def test_a_retried_event_counts_and_a_replayed_one_does_not(push):
    assert push(EVENT, age=400)[0] == 401 and push.received == []
    assert push(EVENT, x_slack_retry_num="1")[0] == 200 and push.received == ["yes"]


def test_an_event_is_not_acknowledged_while_auth_test_fails(push, box):
    box.slack.fail("auth.test", 503)
    assert [push(EVENT)[0], push(EVENT)[0]] == [500, 200] and push.received == ["yes"]


def test_a_message_that_could_not_be_stored_is_not_acknowledged(push):
    push.received = None  # Storing then raises.
    assert push(EVENT)[0] == 500


def test_the_url_check_is_answered_and_an_unused_event_is_no_failure(push):
    status, body = push({"type": "url_verification", "challenge": "abc"})
    assert (status, json.loads(body)) == (200, {"challenge": "abc"})
    assert push(EVENT | {"event": {"type": "reaction_added"}})[0] == 200


@pytest.mark.parametrize("reason", ["link_disabled", "too_many_websockets"])
def test_a_socket_that_slack_ends_for_good_says_why(world, box, reason):
    world.listen(["slack"])
    world.until(lambda: box.slack.connected)
    box.slack.fail("apps.connections.open", "late")
    box.slack.disconnect(reason)
    world.until(lambda: reason in (inbound_problem(world.client.engine, "slack") or ""))


def test_clicks_that_arrived_before_the_socket_closed_are_all_handled():
    closed, handled = threading.Event(), []

    def slack(connection):
        for number in range(3):
            connection.send(json.dumps({"envelope_id": number, "payload": {"click": number}}))
        connection.close()
        closed.set()

    def dispatch(request):
        closed.wait(30)
        handled.append(request.body["click"])
        return SimpleNamespace(status=200, body="")

    with serve(slack, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"ws://127.0.0.1:{server.socket.getsockname()[1]}"
        client = SimpleNamespace(socket_url=lambda token: url)
        with pytest.raises(DeliveryError, match="dropped"):
            socket.listen(
                client,
                "",
                SimpleNamespace(dispatch=dispatch),
                threading.Event(),
                list,
                threading.Event(),
                Rivals(),
            )
    assert handled == [0, 1, 2]


def test_a_thread_is_read_again_if_the_connection_drops_while_it_is_being_read(world, box):
    ask, card = world.gate(route="slack-gate"), world.card("slack")
    world.stop()
    reading = box.slack.fail("conversations.replies", "slow")
    world.listen(["slack"])
    world.until(lambda: box.slack.calls[-1].result and reading.hits)
    away = box.slack.fail("apps.connections.open", "late")
    box.slack.disconnect(None)
    world.until(lambda: away.hits)
    box.slack.say("ana", "C01", "no", reply_to=card)
    away.release()
    world.listen(["slack"])
    reading.release()
    assert world.ended(ask).decision == "cancel"


def test_a_delivery_leaves_the_log_level_alone(push, caplog):
    caplog.set_level("INFO", logger="askgate")
    push(EVENT)
    assert push.received and logging.getLogger("askgate").level == logging.INFO
