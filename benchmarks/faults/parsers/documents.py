"""What people and programs write for askgate: asks, configs and skills."""

import json
import tempfile
from contextlib import contextmanager, suppress
from dataclasses import asdict
from pathlib import Path

from askgate.core.config.files import load_config
from askgate.core.engine.replying import parse_reply
from askgate.core.errors import ConfigError, InvalidInput
from askgate.core.model.asks import Gate
from askgate.core.parsing.documents import parse_document
from askgate.core.parsing.durations import format_duration, parse_duration
from askgate.core.parsing.requests import parse_request
from askgate.core.parsing.shapes import declared
from askgate.core.parsing.tool_calls import APPROVAL, CLARIFY, read_arguments, read_request
from askgate.core.skills.loader import load
from benchmarks.faults.parsers.targets import assert_storable, json_of, target, text_of


@contextmanager
def _saved(data, name):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, name)
        path.write_bytes(data)
        yield path


@target("90", "1h30m", "2 days", "0.5 s", "520w", "1e9")
def durations(data):
    with suppress(InvalidInput):
        seconds = parse_duration(text_of(data))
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
    assert_storable(request)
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
    "slack: {bot_token: a, app_token: b}\npeople: {ana: {slack: U01}, bo: {slack: U02}}\n"
    "groups: {sre: {slack: S01}, duty: {ical: 'webcal://a/b'}}\nroutes:\n  r:\n"
    "    to: slack:C1\n    require: {ana: 1, sre: 2}\n    hours: Mon 9:00-17:00 UTC\n"
    "    undo: 9s\n    when: [{action: '*a*', require: [bo], quorum: 2, reason: required}]\n"
    "identities: {ci: {issuer: 'https://a', claims: {sub: [a]}, requester: '{a}', routes: r}}\n"
    "console: {url: 'https://a/b', auditors: duty}\n",
)
def config(data):
    with _saved(data, "askgate.yaml") as path:
        try:
            loaded = load_config(path)
        except ConfigError as error:
            assert str(path) in str(error), "the error does not say where"
            return
    for route in loaded.routes.values():
        assert 1 <= route.quorum <= max(len(route.approvers), 1) or route.live_groups
        assert set(route.named) <= loaded.people.keys() | loaded.groups.keys()
        assert_storable(route)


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
        assert_storable(entry.skill)
    else:
        assert str(path) in entry.error, "the error does not say where"


@target(
    '{"title": "Deploy", "action": " make deploy ", "kind": "optional"}',
    '{"question": "Which?", "choices": "[\'EU\', \'US\']", "multiSelect": "true"}',
    '{"questions": "[{text: N, type: integer, min: 1, options: [1, 2]}, Why]"}',
)
def tool_calls(data):
    given = json_of(data)
    for tool, known in ((APPROVAL, declared(Gate)), (CLARIFY, ["questions"])):
        with suppress(InvalidInput):
            request = read_request(tool, read_arguments(tool, given, known), {})
            assert_storable(request)
            if request.gate and isinstance(given.get("action"), str):
                assert request.gate.action == given["action"], "an action was tidied"
