"""What other programs send: the platforms, agent hosts and calendars."""

import json
import re
from contextlib import suppress

from askgate.bots.slack import inbound as slack
from askgate.bots.telegram import inbound as telegram
from askgate.core.calendars.shifts import read_shifts
from askgate.core.errors import InvalidInput, Unavailable
from askgate.core.model.replies import Token
from askgate.core.parsing.file_names import safe_name
from askgate.integrations.hooks import asks, protocol
from askgate.integrations.hooks.hosts import HOSTS
from benchmarks.faults.parsers.targets import assert_storable, json_of, target, text_of

_WEEK = (1_767_571_200, 1_768_176_000)  # From Monday, 5 January 2026.


@target("0123456789ab.y.0.0", "c.p.19.99", "c.f.1.000002")
def tokens(data):
    if token := Token.parse(text_of(data)):
        assert Token.parse(str(token)) == token
        assert len(data) <= 64  # Telegram's limit.


@target("<@U0> yes &amp; <https://a.b|a.b> <mailto:a@b|c>", "c.l.0.0\nc.p.0.1")
def slack_payloads(data):
    """Slack fixes the shape; people and stale clients choose the text."""
    me, text = {"team_id": "T1", "user_id": "U0"}, text_of(data)
    name, _, value = text.partition("\n")
    message = {"user": "U1", "ts": "2.0", "thread_ts": "1.0", "text": text}
    command = {"user_id": "U1", "trigger_id": "1", "channel_id": "C1", "text": text}
    action = {"action_id": name, "action_ts": "3.0", "selected_option": {"value": value}}
    tap = {"user": {"id": "U1"}, "actions": [action], "channel": {"id": "C1"}, "message": message}
    assert_storable(slack.from_message(message, "C1", me))
    assert_storable(slack.from_command(command, me))
    assert_storable(slack.from_action(tap, me))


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
    if not isinstance(update := json_of(data), dict):
        return
    with suppress(KeyError, TypeError, AttributeError):
        if inbound := telegram.parse(update, {"id": 7, "username": "bot"}):
            assert inbound.kind == "tap" or inbound.text


@target(
    '{"hook_event_name": "PreToolUse", "session_id": "s", "cwd": "/p", "tool_name": "Bash",'
    ' "tool_input": {"command": "make\\nrm -r a", "timeout": 5}}',
    '{"hook_event_name": "PermissionRequest", "tool_name": "Edit", "tool_input": {"file_path": "a",'
    ' "edits": [{"old_string": "a\\nb", "new_string": "a\\nc", "replace_all": true}]}}',
    '{"hook_event_name": "PreToolUse", "tool_name": "AskUserQuestion", "tool_input": {"questions":'
    ' [{"question": "Q", "header": "H", "options": [{"label": "a", "preview": "p"}, "b"]}]}}',
    '{"hook_event_name": "beforeShellExecution", "command": "ls", "workspace_roots": ["/p"]}',
    '{"toolName": "bash", "sessionId": "s", "toolArgs": "{\\"command\\": \\"ls\\"}"}',
)
def hook_events(data):
    for host in HOSTS.values():
        with suppress(InvalidInput):
            call = host.read(protocol.read_input(data)[1])
            request = asks.request_for(call, {})
            assert_storable(request)
            for text in _texts(call.arguments) if request.gate else ():
                action, quoted = request.gate.action, json.dumps(text, ensure_ascii=False)
                lines = set(text.split("\n"))
                assert quoted in action or all(line in action for line in lines), "input is hidden"


def _texts(value):
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _texts(each)
    elif isinstance(value, str):
        yield value


@target("report.pdf", "../../.ssh/id", "C:\\a\\CON .txt", "-rf $(x).tar.gz", "é" * 70 + ". a.b")
def file_names(data):
    name = safe_name(text_of(data))
    assert re.fullmatch(r"(?![-. ])[^/\\:*?\"'<>|;&$`~()]+(?<![. ])", name) and name.isprintable()
    assert len(name.encode()) <= 240, "no room is left for a number"
    stem = name.partition(".")[0].rstrip(" ").upper()
    assert not re.fullmatch(r"CON|PRN|AUX|NUL|(COM|LPT)[0-9]", stem), (
        "Windows takes it for a device"
    )


@target(
    "BEGIN:VCALENDAR\nBEGIN:VEVENT\nUID:1\nDTSTART:20260105T090000Z\nDTEND:20260106T090000Z\n"
    "SUMMARY:On Call - Ana - Primary\nSTATUS:CONFIRMED\nEND:VEVENT\nEND:VCALENDAR\n",
    "BEGIN:VCALENDAR\nX-WR-TIMEZONE:Asia/Tokyo\nBEGIN:VEVENT\nUID:1\n"
    "DTSTART;TZID=Europe/Berlin:20260101T090000\nDURATION:PT8H\nRRULE:FREQ=WEEKLY;BYDAY=MO,TU\n"
    "EXDATE:20260106T080000Z\nATTENDEE;PARTSTAT=ACCEPTED:mailto:a@b.c\nEND:VEVENT\n"
    "BEGIN:VEVENT\nUID:2\nDTSTART;VALUE=DATE:20260107\nSUMMARY:[L1] Bo\nEND:VEVENT\nEND:VCALENDAR",
)
def calendars(data):
    try:
        shifts = read_shifts(data, *_WEEK)
    except Unavailable:
        return
    for shift in shifts:
        assert_storable(shift)
        assert shift.start <= shift.end
        # A day's margin, since an event of whole days is in the calendar's zone.
        assert shift.start <= _WEEK[1] + 86400 and shift.end >= _WEEK[0] - 86400
        assert all(name.isprintable() and "://" not in name for name in shift.members)
