"""Each parser as a function of bytes that raises only if the parser is at fault, with examples."""

import json
import tempfile
from contextlib import contextmanager, suppress
from dataclasses import asdict
from pathlib import Path

from askgate.bots.slack import inbound as slack
from askgate.bots.telegram import inbound as telegram
from askgate.core import codec
from askgate.core.bot import Inbound
from askgate.core.config.files import load_config
from askgate.core.engine.replying import parse_reply
from askgate.core.errors import ConfigError, InvalidInput
from askgate.core.model.asks import Gate, Request
from askgate.core.model.replies import Token
from askgate.core.parsing.documents import parse_document
from askgate.core.parsing.durations import format_duration, parse_duration
from askgate.core.parsing.requests import parse_request
from askgate.core.reader.choices import markers, read_choice
from askgate.core.reader.decisions import read_decision
from askgate.core.skills.loader import load

TARGETS = {}  # Name: the check, and the examples that mutation starts from.


def target(*examples):
    def register(check):
        TARGETS[check.__name__] = check, [example.encode() for example in examples]
        return check

    return register


def _text(data):
    return data.decode(errors="replace")


@contextmanager
def _saved(data, name):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, name)
        path.write_bytes(data)
        yield path


@target(
    *("en yes", "en LGTM, ship it!", "en yes, but only staging", "en no, wait", "en skip"),
    *("en > ok?\n~no~ sure 👍", "pt sim, pode", "zh 好的", "ar نعم", "ru да, но не сейчас"),
)
def decisions(data):
    language, _, text = _text(data).partition(" ")
    read = {}
    for kind in ("required", "optional", "offer"):
        read[kind] = read_decision(text, language, kind).decision
        assert read[kind] in (None, *Gate(title="", action="", kind=kind).decisions)
    if "confirm" in read.values():
        assert set(read.values()) == {"confirm"}
        assert any(map(str.isalnum, text)), "a lone emoji approved"
        assert read_decision(f"zqxj, {text}", language).decision != "confirm", "a word was ignored"


@target(
    *("2.|Europe|US|Asia", "the second one|EU|US", "1-3, not 2|a|b|c|d", "B|10|20|30"),
    *("no|Yes, delete it|No, keep it", "٢|> 100 ms|< 100 ms", "all but US please|EU|US|Asia"),
)
def choices(data):
    text, *labels = _text(data).split("|")[:101]
    labels = [label for label in dict.fromkeys(labels) if label.strip()]
    options = [(label, label) for label in labels]
    for multi in (False, True):
        if (picks := read_choice(text, options, multi=multi)) is not None:
            assert list(picks) == sorted(set(picks) & set(range(len(labels))))
            assert len(picks) == 1 or (multi and picks)
    for index, marker in enumerate(markers(labels)):
        assert read_choice(marker, options) == (index,), "a number does not pick its option"


@target("0123456789ab.y.0.0", "c.p.19.99", "c.f.1.000002")
def tokens(data):
    if token := Token.parse(_text(data)):
        assert Token.parse(str(token)) == token
        assert len(data) <= 64  # Telegram's limit.


@target("90", "1h30m", "2 days", "0.5 s", "520w", "1e9")
def durations(data):
    with suppress(InvalidInput):
        seconds = parse_duration(_text(data))
        assert 0 <= parse_duration(format_duration(seconds)) <= seconds <= 10 * 366 * 86400


@target(
    '{"gate": {"title": "T", "action": "a", "kind": "offer"}, "expires": 1.5, "url": "http://x",'
    ' "language": "pt-BR", "metadata": {"a": [1, 2.50, null, true]}}',
    "route: r\nexpires: 1h\nquestions:\n- &q {key: a, text: Hi, options: [no, 1.10, {value: v}]}\n"
    "- <<: *q\n  key: b\n  multi_select: on\nmetadata: {n: 1.5, ~: [-0, '']}\n",
    '{"answers": {"a": ["x"], "b": "y"}}',
    '{"decision": "confirm"}',
)
def requests(data):
    try:
        body = parse_document(data, "ask")
        with suppress(InvalidInput):
            parse_reply(body)
        request = parse_request(body)
    except InvalidInput:
        return
    assert codec.load(Request, codec.dump(request)) == request, "the store would change it"
    assert parse_request(json.loads(json.dumps(asdict(request)))) == request, "HTTP would change it"


@target(
    "database: sqlite:///~/a.db\nlisten: '[::1]:80'\nslack: {bot_token: a, app_token: b}\n"
    "telegram: {token: '1:a', webhook_url: 'https://a/b', webhook_secret: s}\n"
    "people: {ana: {slack: U01, telegram: 1, aliases: [x]}, bo: {}}\ngroups: {sre: [ana, bo]}\n"
    "routes:\n  r: {to: [slack:C1, telegram:-1/2], approvers: sre, quorum: 2, expires: 1d,\n"
    "    escalate: {after: 2h, to: slack:U2}}\n",
    "model: {provider: openai, name: m, api_key: '$${KEY}'}\nskills: [~/s]\nhosts: {a: clarify}\n"
    "tools: {t: {command: [x, -y]}}\nlimits: {asks_per_minute: 06}\n"
    "webhooks: [{url: 'http://a', secret: whsec_MDEyMzQ1Njc4OTAxMjM0NTY3ODkwMTIz}]\n",
)
def config(data):
    with _saved(data, "askgate.yaml") as path:
        try:
            loaded = load_config(path)
        except ConfigError as error:
            assert str(path) in str(error), "the error does not say where"
            return
    for route in loaded.routes.values():
        assert 1 <= route.quorum <= max(len(route.approvers), 1)
        assert set(route.approvers) <= loaded.people.keys()


@target(
    "---\nname: a\ndescription: Use when: asked\ninputs:\n  n: {type: integer, default: 2}\n"
    "  l: {type: array, default: [a]}\n  x: {type: number, default: 1.5}\noutputs: [r]\n"
    "clarifying_questions:\n- {text: N?, options: [1, 2], input_parameter: n}\n"
    "allowed-tools: Read, Bash(git add:*)\nmax_clarification_questions: 3\n---\nSteps.\n",
    "\ufeff---\r\nname: b\r\nintent: >\r\n  Two\r\n  lines\r\n...\r\nSteps.",
)
def frontmatter(data):
    with _saved(data, "SKILL.md") as path:
        entry = load(path)
    assert (entry.skill is None) != (entry.error is None)
    if entry.skill:
        assert codec.load(type(entry.skill), codec.dump(entry.skill)) == entry.skill
    else:
        assert str(path) in entry.error, "the error does not say where"


def _storable(inbound):
    assert inbound is None or codec.load(Inbound, codec.dump(inbound)) == inbound


@target("<@U0> yes &amp; <https://a.b|a.b> <mailto:a@b|c>", "c.l.0.0\nc.p.0.1")
def slack_payloads(data):
    """Slack fixes the shape; people and stale clients choose the text."""
    me, text = {"team_id": "T1", "user_id": "U0"}, _text(data)
    name, _, value = text.partition("\n")
    message = {"user": "U1", "ts": "2.0", "thread_ts": "1.0", "text": text}
    command = {"user_id": "U1", "trigger_id": "1", "channel_id": "C1", "text": text}
    action = {"action_id": name, "action_ts": "3.0", "selected_option": {"value": value}}
    tap = {"user": {"id": "U1"}, "actions": [action], "channel": {"id": "C1"}, "message": message}
    _storable(slack.from_message(message, "C1", me))
    _storable(slack.from_command(command, me))
    _storable(slack.from_action(tap, me))


@target(
    '{"message": {"message_id": 2, "date": 1, "from": {"id": 1, "first_name": "A"},'
    ' "chat": {"id": 1, "type": "private"}, "text": "/run@bot 😀 no yes", "entities":'
    ' [{"type": "bot_command", "offset": 0, "length": 8},'
    ' {"type": "strikethrough", "offset": 12, "length": 2},'
    ' {"type": "blockquote", "offset": 10, "length": 9}]}}',
    '{"callback_query": {"id": "1", "from": {"id": 1}, "data": "c.y.0.0", "message":'
    ' {"message_id": 2, "chat": {"id": -1}, "from": {"id": 7}, "text": "T\\nask_0123456789ab"}}}',
)
def telegram_updates(data):
    """The bot skips an update that raises one of these. Any other error would block its queue."""
    try:
        update = dict(json.loads(_text(data)))
    except (ValueError, TypeError, RecursionError):
        return
    with suppress(KeyError, TypeError, AttributeError):
        if inbound := telegram.parse(update, {"id": 7, "username": "bot"}):
            assert inbound.kind == "tap" or inbound.text
