"""The Slack stand-in's Web API, driven by the real slack-sdk."""

import pytest
from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError
from slack_sdk.http_retry.builtin_interval_calculators import FixedValueRetryIntervalCalculator

from askgate.sandbox.host import Sandbox
from tests.support.oracles import check_slack


@pytest.fixture
def box():
    with Sandbox(clock=lambda: 1_800_000_000.0) as box:
        yield box


@pytest.fixture
def web(box):
    return WebClient(box.slack.bot_token, box.slack.settings()["api_url"], retry_handlers=[])


def refused(method, **params):
    with pytest.raises(SlackApiError) as caught:
        method(**params)
    return caught.value.response


def plain(text):
    return {"type": "plain_text", "text": text}


def section(text, kind="plain_text", **more):
    return {"type": "section", "text": {"type": kind, "text": text, **more}}


def actions(*elements):
    return {"type": "actions", "elements": list(elements)}


def button(label="Go", **more):
    return {"type": "button", "text": plain(label), **more}


def choice(kind, count=1, label="o", value="v"):
    options = [{"text": plain(label), "value": f"{n}{value}"} for n in range(count)]
    return actions({"type": kind, "options": options})


LIMITS = {
    "blocks": (50, lambda n: [{"type": "divider"}] * n),
    "section": (3000, lambda n: [section("x" * n)]),
    "section in UTF-16": (1500, lambda n: [section("😀" * n)]),
    "fields": (10, lambda n: [{"type": "section", "fields": [plain("x")] * n}]),
    "header": (150, lambda n: [{"type": "header", "text": plain("x" * n)}]),
    "context": (10, lambda n: [{"type": "context", "elements": [plain("x")] * n}]),
    "actions": (25, lambda n: [actions(*[button()] * n)]),
    "button text": (75, lambda n: [actions(button("x" * n))]),
    "button value": (2000, lambda n: [actions(button(value="x" * n))]),
    "action id": (255, lambda n: [actions(button(action_id="x" * n))]),
    "same action id": (1, lambda n: [actions(*[button(action_id="a")] * n)]),
    "same block id": (1, lambda n: [{"type": "divider", "block_id": "b"}] * n),
    "radio": (10, lambda n: [choice("radio_buttons", n)]),
    "checkboxes": (10, lambda n: [choice("checkboxes", n)]),
    "select": (100, lambda n: [choice("static_select", n)]),
    "option text": (75, lambda n: [choice("checkboxes", label="x" * n)]),
    "option value": (74, lambda n: [choice("checkboxes", value="x" * n)]),
    "total": (2000, lambda n: [section("x" * 3000)] * 3 + [section("x" * n)]),
}


@pytest.mark.parametrize("name", LIMITS)
def test_a_limit_holds_at_its_boundary(box, web, name):
    most, blocks = LIMITS[name]
    web.chat_postMessage(channel="C01", text="t", blocks=blocks(most))
    assert check_slack(box.slack) == 1
    response = refused(web.chat_postMessage, channel="C01", text="t", blocks=blocks(most + 1))
    assert response["error"] == ("msg_blocks_too_long" if name == "total" else "invalid_blocks")
    assert len(box.slack.refusals) == len(box.slack.messages()) == 1


@pytest.mark.parametrize(
    "block",
    [
        section(""),
        section("x", verbatim=True),
        {"type": "section"},
        {"type": "header", "text": {"type": "mrkdwn", "text": "x"}},
        actions(button(style="loud")),
    ],
)
def test_a_bad_shape_is_refused_here_and_by_the_oracle(box, web, block):
    response = refused(web.chat_postMessage, channel="C01", text="t", blocks=[block])
    assert "/blocks/0" in response["response_metadata"]["messages"][0]
    with pytest.raises(AssertionError, match="blockkit rejects"):
        check_slack(box.slack)


def rich(text):
    run = {"type": "rich_text_preformatted", "elements": [{"type": "text", "text": text}]}
    return {"type": "rich_text", "elements": [run]}


@pytest.mark.parametrize(
    ("block", "seen", "pings"),
    [
        (section("<!channel> *hi* <@U01>", "mrkdwn"), "@channel hi @ana", ["<!channel>", "<@U01>"]),
        (section("@here", "mrkdwn"), "@here", ["@here"]),
        (section("@here &lt;a&gt; &amp;lt;", "mrkdwn", verbatim=True), "@here <a> &lt;", []),
        (section("<http://a.test|b>", "mrkdwn"), "b", ["<http://a.test|b>"]),
        (section("<!here> *a* &amp;"), "<!here> *a* &amp;", []),
        (rich("<!here> *a*"), "<!here> *a*", []),
        (choice("radio_buttons", label="Europe"), "Europe", []),
    ],
)
def test_what_people_see(box, web, block, seen, pings):
    web.chat_postMessage(channel="C01", text="hidden", blocks=[block])
    [message] = box.slack.messages("C01")
    assert (message.text, message.pings) == (seen, pings)
    check_slack(box.slack)


def test_the_hidden_text_still_pings(box, web):
    web.chat_postMessage(channel="C01", text="<!here> @channel", blocks=[section("x")])
    assert box.slack.messages()[0].pings == ["<!here>"]


def test_long_text_is_split_in_a_post_and_refused_in_an_update(box, web):
    ts = web.chat_postMessage(channel="C01", text="x" * 5000)["ts"]
    assert [len(message.text) for message in box.slack.messages()] == [4000, 1000]
    assert (
        refused(web.chat_update, channel="C01", ts=ts, text="x" * 4001)["error"] == "msg_too_long"
    )


def test_a_dm_is_updated_by_its_own_id(box, web):
    posted = web.chat_postMessage(channel="U01", text="a", blocks=[actions(button())])
    assert posted["channel"] == web.conversations_open(users="U01")["channel"]["id"]
    [message] = box.slack.messages("U01")
    response = refused(web.chat_update, channel="U01", ts=message.id, text="b")
    assert response["error"] == "channel_not_found"
    web.chat_update(channel=posted["channel"], ts=message.id, text="b")
    assert (message.text, message.buttons, message.edits) == ("b", [], 1)


@pytest.mark.parametrize(
    ("channel", "error"),
    [("C03", "not_in_channel"), ("C04", "is_archived"), ("C77", "channel_not_found")],
)
def test_an_unusable_channel_is_not_the_bots_fault(box, web, channel, error):
    box.slack.add_channel("C04", archived=True)
    assert refused(web.chat_postMessage, channel=channel, text="a")["error"] == error
    assert not box.slack.refusals


def test_tokens_and_scopes(box, web):
    assert "chat:write" in web.auth_test().headers["x-oauth-scopes"]
    assert refused(web.auth_test, token="xoxb-other")["error"] == "invalid_auth"
    assert web.users_info(user="U99")["user"]["is_stranger"]
    box.slack.scopes.remove("chat:write")
    assert refused(web.chat_postMessage, channel="C01", text="a")["needed"] == "chat:write"


def test_history_pages_and_hides_replies_and_metadata(box, web):
    metadata = {"event_type": "card", "event_payload": {"id": 1}}
    posts = [web.chat_postMessage(channel="C01", text="a", metadata=metadata) for _ in range(5)]
    stamps = [post["ts"] for post in posts]
    assert stamps == sorted(set(stamps))
    reply = box.slack.say("ana", "C01", "a < b", reply_to=box.slack.messages()[0])
    pages = web.conversations_history(channel="C01", oldest=stamps[0], limit=3)
    found = [message for page in pages for message in page["messages"]]
    assert [message["ts"] for message in found] == stamps[:0:-1]
    assert found[0]["metadata"] == {"event_type": "card"}
    thread = web.conversations_replies(channel="C01", ts=stamps[0], include_all_metadata=True)
    root, typed = thread["messages"]
    assert (root["metadata"], typed["ts"], typed["text"]) == (metadata, reply.id, "a &lt; b")


def test_an_ephemeral_is_only_told(box, web):
    web.chat_postEphemeral(channel="C01", user="U02", text="psst")
    assert (box.slack.told("bo"), box.slack.told("ana"), box.slack.messages()) == (["psst"], [], [])


def test_status_faults_hit_their_chat_their_number_of_times(box, web):
    box.slack.fail("chat.postMessage", 429, chat="C02", retry_after=7)
    box.slack.fail("chat.postMessage", 503, chat="C02")
    box.slack.fail("chat.postMessage", "invalid_blocks", chat="C02")
    web.chat_postMessage(channel="C01", text="a")
    limited, down, named = (refused(web.chat_postMessage, channel="C02", text="a") for _ in "123")
    assert (limited.status_code, limited.headers["Retry-After"]) == (429, "7")
    assert (down.status_code, named["error"]) == (503, "invalid_blocks")
    web.chat_postMessage(channel="C02", text="a")
    assert not box.slack.refusals


def test_a_lost_response_makes_the_default_client_post_twice(box):
    box.slack.fail("chat.postMessage", "lost")
    client = WebClient(box.slack.bot_token, box.slack.settings()["api_url"])
    client.retry_handlers[0].interval_calculator = FixedValueRetryIntervalCalculator(0)
    client.chat_postMessage(channel="C01", text="a")
    assert len(box.slack.messages()) == 2


@pytest.mark.parametrize(
    ("kind", "held", "after"), [("hang", 0, 0), ("late", 0, 1), ("slow", 1, 1)]
)
def test_held_calls(box, web, kind, held, after):
    fault = box.slack.fail("chat.postMessage", kind)
    web.timeout = 0.05
    with pytest.raises(TimeoutError):
        web.chat_postMessage(channel="C01", text="a")
    box.until(lambda: fault.hits and len(box.slack.messages()) == held)
    fault.release()
    box.until(lambda: box.slack.calls[0].result or box.slack.calls[0].error)
    assert len(box.slack.messages()) == after


def test_real_rate_limits_are_opt_in(box, web):
    box.slack.enforce_rates = True
    for channel in ("C01", "C01", "C01", "C02"):
        web.chat_postMessage(channel=channel, text="a")
    assert refused(web.chat_postMessage, channel="C01", text="a").status_code == 429


def test_until_reports_what_happened(box, web):
    refused(web.chat_postMessage, channel="C03", text="a")
    with pytest.raises(TimeoutError, match="C03 not_in_channel"):
        box.until(box.slack.messages, timeout=0)


def test_a_rich_list_is_read_with_its_markers(box, web):
    def rich(style, *texts, kind="rich_text_section", **more):
        items = [{"type": kind, "elements": [{"type": "text", "text": text}]} for text in texts]
        part = {"type": "rich_text_list", "style": style, "elements": items, **more}
        return {"type": "rich_text", "elements": [part]}

    blocks = [rich("ordered", "a", "b", offset=2), rich("bullet", "c", indent=1)]
    web.chat_postMessage(channel="C01", text="t", blocks=blocks)
    assert box.slack.messages()[0].text == "3. a\n4. b\n    • c"
    check_slack(box.slack)
    for block in (rich("dashed", "a"), rich("bullet", "a", kind="rich_text_quote")):
        response = refused(web.chat_postMessage, channel="C01", text="t", blocks=[block])
        assert response["error"] == "invalid_blocks"
