"""The stand-ins beside recorded Slack payloads and both platforms' method references."""

import json
import re
from pathlib import Path

import pytest
from slack_sdk import WebClient

from askgate.sandbox import slack, telegram
from askgate.sandbox.host import Sandbox

DATA = Path(__file__).resolve().parents[3] / "shared" / "data" / "platforms"
pytestmark = pytest.mark.skipif(not DATA.is_dir(), reason=f"no recorded platform data in {DATA}")


def load(name):
    return json.loads((DATA / name).read_text())


def source(package, name):
    return Path(package.__file__).with_name(name).read_text()


def shape(node, path=""):
    """Each field's path and type, leaving out the content that an app supplies."""
    if isinstance(node, list):
        return {field for each in node for field in shape(each, path)}
    content = ("blocks", "values", "text", "description", "placeholder")
    if not isinstance(node, dict) or path.endswith(content):
        return {(path, type(node).__name__)}
    return {field for name, value in node.items() for field in shape(value, f"{path}.{name}")}


def plain(text):
    return {"type": "plain_text", "text": text, "emoji": True}


@pytest.fixture(scope="module")
def sent():
    """One sandbox payload of each recorded kind."""
    options = [{"text": plain("A"), "value": "a", "description": plain("B")}]
    elements = [
        {"type": "button", "text": plain("Go")},
        {"type": "static_select", "options": options, "placeholder": plain("Pick")},
        {"type": "radio_buttons", "options": options},
    ]
    view = {
        "type": "modal",
        **{name: plain(name) for name in ("title", "submit", "close")},
        **dict.fromkeys(("clear_on_close", "notify_on_close"), False),
        "blocks": [{"type": "input", "label": plain("L"), "element": {"type": "plain_text_input"}}],
    }
    with Sandbox() as box:
        people, web = box.slack, WebClient(box.slack.bot_token, f"{box.url}/api/")
        root = people.say("ana", "C01", "hello")
        blocks = [{"type": "actions", "elements": elements}]
        web.chat_postMessage(channel="C01", thread_ts=root.id, text="t", blocks=blocks)
        web.chat_postEphemeral(
            channel="C01", user="U01", thread_ts=root.id, text="t", blocks=blocks
        )
        card = people.messages()[-1]

        def submit():
            people.click("ana", card, "Go")
            web.views_open(trigger_id=people.sent[-1]["trigger_id"], view=view)
            people.submit("ana", "hello")

        payloads = {}
        for name, act in {
            "modals/action": lambda: people.click("ana", card, "Go"),
            "modals/ephemeralAction": lambda: people.click("ana", *people.ephemerals("ana"), "Go"),
            "modals/viewSubmission": submit,
            "actions/staticSelectAction": lambda: people.choose("ana", card, "A"),
            "actions/radioButtonsAction": lambda: people.choose("ana", card, "A", nth=1),
            "actions/reaction": lambda: people.react("ana", card),
            "dm/dmRequest": lambda: people.say("ana", "C01", "hi", reply_to=root),
            "dm/dmMessage": lambda: people.say("ana", "U01", "hi"),
        }.items():
            act()
            payloads[name] = people.sent[-1]
    return payloads


def test_slack_payloads_have_every_recorded_field(sent):
    for name, payload in sent.items():
        file, key = name.split("/")
        missing = shape(load(f"slack/payloads/{file}.json")[key]) - shape(payload)
        # That button was given a style by its app.
        assert missing <= {(".actions.style", "str")}, name


@pytest.mark.parametrize("key", ["action", "ephemeralAction", "viewSubmission"])
def test_slack_payloads_invent_no_field(sent, key):
    """Only these recordings are untrimmed."""
    assert shape(sent[f"modals/{key}"]) <= shape(load("slack/payloads/modals.json")[key])


def test_slack_methods_scopes_and_errors_are_in_the_reference():
    code = "".join(source(slack, name) for name in ("api.py", "blocks.py", "workspace.py"))
    methods = re.findall(r'"(\w+\.[\w.]+)": \(.*, (?:None|"(.*)")\),', code)
    assert len(methods) == 16
    documented = set()
    for method, scope in methods:
        # The data has no page for these.
        if method in ("usergroups.list", "users.list", "files.info", "views.publish"):
            assert hasattr(WebClient, method.replace(".", "_"))
            continue
        reference = load(f"slack/methods/{method}.json")
        assert not scope or scope in reference["scope"]["bot"]
        documented |= {*load(f"slack/method-pages/{method}.json")["errors"]}
    used = set(re.findall(r'(?:Refusal|Violation)\("(\w+)"', code))
    # The reference leaves out response URLs, and the error for a malformed view.
    assert used - documented <= {"expired_url", "used_url", "invalid_arguments"}


def test_telegram_methods_and_parameters_are_in_the_specification():
    specified = load("telegram/api.json")["methods"]
    code = source(telegram, "api.py")
    methods = re.findall(r'"([a-z]+[A-Z]\w+)":', code)
    assert len(methods) == 15
    fields = {field["name"] for method in methods for field in specified[method].get("fields", [])}
    code += source(telegram, "markup.py") + source(telegram, "delivery.py")
    assert set(re.findall(r'\bparams(?:\[|\.get\()"(\w+)"', code)) <= fields
