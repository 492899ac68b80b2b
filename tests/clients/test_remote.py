"""The client of a server that restarts, loses responses, or is not askgate at all."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from askgate import ConfigError, Conflict, Forbidden, InvalidInput, Unavailable
from askgate.clients.remote import RemoteClient
from askgate.core.parsing.requests import parse_request
from tests.support.server import Server, without_bots
from tests.support.stub import Stub

QUESTION = parse_request({"questions": [{"text": "Which?", "options": ["EU", "US"]}] * 2})
GATE = parse_request({"gate": {"title": "Deploy"}})
HEAVY = {"sqlalchemy", "sqlite3", "psycopg", "slack_sdk", "telegram", "pydantic_ai", "fastapi"}


@pytest.fixture
def server(world):
    with Server(without_bots(world)) as running:
        yield running


def test_a_wait_rides_out_a_restart(server, world):
    client = server.client()
    ask = client.create(GATE)
    with ThreadPoolExecutor() as pool:
        waits = [
            pool.submit(client.wait, ask.id, 90),
            pool.submit(asyncio.run, client.watch(ask.id, 90)),
        ]
        world.until(lambda: server.waiting() == 2)
        server.stop()
        with pytest.raises(Unavailable, match="askgate serve"):
            client.wait(ask.id, 0.1)
        server.start()
        client.reply(ask.id, {"text": "yes"})
        assert [wait.result().approved for wait in waits] == [True, True]


def test_a_lost_response_is_retried_only_where_that_is_safe(server):
    key = server.key()
    upstream, direct = server.http(key), server.client(key)

    def lose_every_other(request):
        names = {"idempotency-key"} & {name.lower() for name in request.headers}
        headers = {name: request.headers[name] for name in names}
        response = upstream.post(request.path, content=request.body, headers=headers)
        return None if len(proxy.requests) % 2 else (response.status_code, response.content, {})

    with Stub(lose_every_other) as proxy:
        client = RemoteClient(proxy.url, key)
        gate, ask = client.create(GATE), client.create(QUESTION)
        assert len(proxy.requests) == 4 and len(direct.page().asks) == 2
        direct.reply(gate.id, {"text": "yes"})
        assert client.redeem(gate.id, "default", "Deploy")
        with pytest.raises(Conflict):
            client.redeem(gate.id, "default", "Deploy")
        with pytest.raises(Unavailable):
            client.reply(ask.id, {"text": "1"})
    assert direct.get(ask.id).status == "open"


def test_only_a_true_redemption_releases_an_action(server, monkeypatch):
    monkeypatch.setattr("askgate.clients.transport._PAUSES", ())
    http = server.http()
    ask_id = http.post("/v1/asks", json={"gate": {"title": "Deploy"}}).json()["id"]
    http.post(f"/v1/asks/{ask_id}/replies", json={"decision": "confirm"})
    true = http.post(f"/v1/asks/{ask_id}/redeem", json={"route": "default", "action": "Deploy"})

    def altered(**changes):
        return 200, json.dumps(true.json() | changes).encode(), {}

    with Stub(lambda request: altered()) as elsewhere, Stub() as stub:
        assert RemoteClient(elsewhere.url, "agk_test").redeem(ask_id, "default", "Deploy")
        for answer in [
            None,
            *((200, body, {}) for body in (b"", b"{}", b"null", b"true", b"<html>Sign in</html>")),
            *((status, true.content, {"location": elsewhere.url}) for status in (302, 307, 500)),
            (204, b"", {}),
            (404, b"[]", {}),
            altered(id="ask_000000000000"),
            altered(redeemed_at=None),
            altered(approved=False),
            altered(route="other"),
            altered(gate={"title": "Deploy", "action": "rm"}),
        ]:
            stub.answer = lambda request, answer=answer: answer
            with pytest.raises(Unavailable):
                RemoteClient(stub.url, "agk_test").redeem(ask_id, "default", "Deploy")
        assert len(elsewhere.requests) == 1


def test_errors_keep_their_class(server, world):
    with pytest.raises(Forbidden, match="unknown or revoked"):
        server.client("agk_wrong").wait("ask_000000000000")
    client = server.client()
    with pytest.raises(InvalidInput, match="1 MB"):
        client.reply("ask_000000000000", {"text": "x" * 10**6})
    world.path.write_text("routes: [")
    with pytest.raises(ConfigError, match="invalid YAML"):
        client.create(GATE)


@pytest.mark.parametrize(
    "url", ["127.0.0.1:8750", "file:///x", "http://", "http://a:b@127.0.0.1", "http://127.0.0.1:x"]
)
def test_a_bad_url_is_refused_before_any_request(url):
    with pytest.raises(ConfigError, match="Write it like"):
        RemoteClient(url, "agk_test")


def test_thin_clients_import_no_database_bot_or_model(server, world):
    env = server.env() | {"PYTHONPROFILEIMPORTTIME": "1"}
    event = {"hook_event_name": "PreToolUse", "tool_name": "Bash", "tool_input": {"command": "ls"}}
    command = world.spawn("ask", "Name?", "--detach", env=env)
    hook = world.spawn("hook", "claude", "--wait", "1s", stdin=json.dumps(event), env=env)
    for process in (command, hook):
        assert process.status == 0
        imported = {line.rpartition("|")[2].strip() for line in process.stderr.splitlines()}
        assert "askgate.clients.remote" in imported and not imported & HEAVY
    assert len(world.client.page().asks) == 2
