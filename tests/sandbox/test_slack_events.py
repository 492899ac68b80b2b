"""What the Slack stand-in sends a real Bolt app, over both transports."""

import threading
from contextlib import ExitStack
from random import Random
from types import SimpleNamespace

import pytest
from slack_bolt import App
from slack_bolt.adapter.socket_mode import SocketModeHandler
from slack_bolt.adapter.starlette import SlackRequestHandler
from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError
from starlette.responses import Response
from starlette.routing import Route

from askgate.sandbox.host import Sandbox
from tests.support.oracles import check_slack


def plain(text):
    return {"type": "plain_text", "text": text}


OPTIONS = [{"text": plain(label), "value": label.lower()} for label in ("Red", "Green", "Blue")]
BUTTON = {"type": "button", "action_id": "go", "text": plain("Go on"), "value": "1"}
BLOCKS = [
    {
        "type": "input",
        "block_id": "colours",
        "label": plain("Colours"),
        "element": {"type": "checkboxes", "action_id": "go", "options": OPTIONS},
    },
    {"type": "actions", "elements": [BUTTON]},
]
MODAL = {
    "type": "modal",
    "callback_id": "form",
    "title": plain("Other"),
    "submit": plain("Send"),
    "blocks": [
        {
            "type": "input",
            "block_id": "b",
            "label": plain("Why?"),
            "element": {"type": "plain_text_input", "action_id": "a"},
        }
    ],
}


def connect(box, app, stack):
    handler = SocketModeHandler(app, box.slack.app_token)
    handler.connect()
    handler.client.auto_reconnect_enabled = False
    # Closing waits out the client's sleeping threads, so it gets a thread of its own.
    stack.callback(threading.Thread(target=handler.close, daemon=True).start)
    box.until(lambda: box.slack.connected)
    return handler


@pytest.fixture(params=["socket", "http"])
def bot(request):
    bot = SimpleNamespace(now=1_800_000_000.0, got=[], failures=0)
    with ExitStack() as stack:
        box = bot.box = stack.enter_context(Sandbox(clock=lambda: bot.now))
        slack = bot.slack = box.slack
        slack.delivery.retry_delays, slack.echo = (0, 0, 0), False
        bot.web = WebClient(slack.bot_token, slack.settings()["api_url"])
        app = App(client=bot.web, signing_secret=slack.signing_secret, process_before_response=True)

        def record(ack, body):
            bot.got.append(body)
            if bot.failures:
                bot.failures -= 1
                raise RuntimeError("not stored")
            ack("Nothing is pending" if "command" in body else "")

        for register in (
            *(app.action("go"), app.view("form"), app.view_closed("form")),
            *(app.command("/askgate"), app.event("message"), app.event("reaction_added")),
        ):
            register(record)
        if request.param == "socket":
            bot.handler = connect(box, app, stack)
        else:
            bolt = SlackRequestHandler(app)

            async def events(request) -> Response:
                return await bolt.handle(request)

            # A second sandbox is the quickest web server to hand.
            host = Sandbox(routes=[Route("/slack/events", events, methods=["POST"])])
            slack.request_url = f"{stack.enter_context(host).url}/slack/events"
        bot.web.chat_postMessage(channel="C01", text="Card", blocks=BLOCKS)
        [bot.card] = slack.messages()
        yield bot


def test_clicks_carry_each_persons_own_picks(bot):
    assert bot.slack.choose("ana", bot.card, ["Red", "Blue"]).ok
    bot.web.chat_update(channel="C01", ts=bot.card.id, text="Card", blocks=BLOCKS)
    assert bot.slack.click("ana", bot.card, "Go").ok
    assert bot.slack.click("guest", bot.card, "Go on").ok
    picks = [body["state"]["values"]["colours"]["go"]["selected_options"] for body in bot.got]
    assert picks == [OPTIONS[::2], OPTIONS[::2], []]
    assert bot.got[-1]["user"]["team_id"] != bot.got[-1]["team"]["id"]


def test_stale_and_forged_presses(bot):
    data = bot.card.data("Go")
    bot.web.chat_update(channel="C01", ts=bot.card.id, text="Done")
    with pytest.raises(LookupError):
        bot.slack.click("ana", bot.card, "Go")
    assert bot.slack.press("ana", bot.card, data).ok
    assert bot.slack.press("ana", bot.card, "made up").ok
    assert [body["actions"][0]["value"] for body in bot.got] == ["1", "made up"]


def test_a_modal_needs_a_fresh_unused_trigger(bot):
    def trigger():
        bot.slack.click("ana", bot.card, "Go")
        return bot.got[-1]["trigger_id"]

    first = trigger()
    bot.web.views_open(trigger_id=first, view=MODAL)
    with pytest.raises(SlackApiError, match="exchanged_trigger_id"):
        bot.web.views_open(trigger_id=first, view=MODAL)
    with pytest.raises(ValueError, match="required"):
        bot.slack.submit("ana", "")
    assert bot.slack.submit("ana", "a < b").ok
    assert bot.got[-1]["view"]["state"]["values"]["b"]["a"]["value"] == "a < b"
    assert bot.slack.modal("ana") is None
    check_slack(bot.slack)
    late = trigger()
    with pytest.raises(SlackApiError, match="invalid_arguments"):
        bot.web.views_open(trigger_id=late, view=MODAL | {"title": plain("x" * 25)})
    bot.now += 4
    with pytest.raises(SlackApiError, match="expired_trigger_id"):
        bot.web.views_open(trigger_id=late, view=MODAL)


def open_with(bot, element):
    bot.slack.click("ana", bot.card, "Go")
    view = MODAL | {"blocks": [MODAL["blocks"][0] | {"element": element | {"action_id": "a"}}]}
    bot.web.views_open(trigger_id=bot.got[-1]["trigger_id"], view=view)


WHOLE = {"type": "number_input", "is_decimal_allowed": False, "min_value": "-2", "max_value": "10"}


@pytest.mark.parametrize(
    ("element", "refused", "taken", "field"),
    [
        (WHOLE, ["", "-3", "11", "1.5", "1e0", "ten"], "10", "value"),
        (WHOLE | {"is_decimal_allowed": True, "min_value": "0.5"}, ["0.4", "nan"], "0.5", "value"),
        ({"type": "datepicker"}, ["", "2027-02-29", "20270228"], "2027-02-28", "selected_date"),
    ],
)
def test_numbers_and_dates_are_checked_by_the_client(bot, element, refused, taken, field):
    open_with(bot, element)
    for text in refused:
        with pytest.raises(ValueError, match="input"):
            bot.slack.submit("ana", text)
    assert bot.slack.submit("ana", taken).ok
    values = bot.got[-1]["view"]["state"]["values"]
    assert values["b"]["a"] == {"type": element["type"], field: taken}
    check_slack(bot.slack)


def test_malformed_number_and_date_inputs_are_refused(bot):
    for element in (
        {"type": "number_input"},
        *(WHOLE | {"min_value": bound} for bound in (1, "0.5", "11")),
        {"type": "datepicker", "initial_date": "tomorrow"},
    ):
        with pytest.raises(SlackApiError, match="invalid_arguments"):
            open_with(bot, element)
    with pytest.raises(SlackApiError, match="invalid_blocks"):
        bot.web.chat_postMessage(
            channel="C01", text="t", blocks=[{"type": "actions", "elements": [WHOLE]}]
        )


def test_a_command_is_answered_in_its_acknowledgement(bot):
    assert bot.slack.command("bo", "C01", "pending").text == "Nothing is pending"


def test_events_are_retried_and_clicks_are_not(bot):
    bot.slack.patience = bot.slack.delivery.event_timeout = 0.1
    bot.failures = 1
    assert not bot.slack.click("ana", bot.card, "Go").ok
    bot.box.until(lambda: not bot.failures)
    bot.failures = 2
    bot.slack.say("ana", "C01", "yes & no", reply_to=bot.card)
    bot.box.until(lambda: len(bot.got) >= 4)
    click, *events = bot.got
    assert click["type"] == "block_actions"
    assert len({event["event_id"] for event in events}) == 1
    assert events[0]["event"]["text"] == "yes &amp; no"


def test_edits_reactions_and_redelivery(bot):
    message = bot.slack.say("ana", "U01", "no")
    bot.slack.edit(message, "yes")
    bot.slack.react("ana", bot.card)
    assert bot.slack.redeliver().ok
    bot.box.until(lambda: len(bot.got) == 4)
    kinds = sorted(body["event"].get("subtype", body["event"]["type"]) for body in bot.got)
    assert kinds == ["message", "message_changed", "reaction_added", "reaction_added"]


@pytest.mark.parametrize("bot", ["socket"], indirect=True)
def test_events_while_offline_reach_only_the_history(bot):
    bot.slack.disconnect(reason=None)
    assert not bot.slack.connected
    bot.slack.say("ana", "C01", "missed")
    assert not bot.slack.click("ana", bot.card, "Go").ok
    bot.handler.client.connect_to_new_endpoint(force=True)
    bot.box.until(lambda: bot.slack.connected)
    assert bot.slack.click("ana", bot.card, "Go").ok
    assert [body["type"] for body in bot.got] == ["block_actions"]
    assert bot.web.conversations_history(channel="C01")["messages"][0]["text"] == "missed"


@pytest.mark.parametrize("bot", ["socket"], indirect=True)
def test_chaos_repeats_events_but_loses_none(bot):
    bot.slack.chaos(Random(1), 1)
    for number in range(30):
        bot.slack.say("ana", "C01", str(number))
    bot.box.until(lambda: len({body["event_id"] for body in bot.got}) == 30 < len(bot.got))
    with pytest.raises((SlackApiError, OSError)):
        WebClient(bot.slack.bot_token, bot.web.base_url, retry_handlers=[]).auth_test()
    bot.slack.heal()
    bot.web.auth_test()


@pytest.mark.parametrize("bot", ["socket"], indirect=True)
def test_a_burst_of_megabytes_arrives_whole(bot):
    acks = [bot.slack.command("ana", "C01", "x" * 10_000, wait=False) for _ in range(300)]
    assert all(ack.wait().ok for ack in acks)


@pytest.mark.parametrize("bot", ["http"], indirect=True)
def test_pushes_go_only_to_loopback(bot):
    with pytest.raises(ValueError, match="loopback"):
        bot.slack.request_url = "http://bot.invalid/slack/events"
