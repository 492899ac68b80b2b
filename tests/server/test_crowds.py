"""Requests that are stuck use up nothing that other kinds need."""

import socket
import sqlite3
from contextlib import ExitStack, closing, contextmanager

import pytest
from sqlalchemy import func, select, text

from askgate.core.store.tables import asks
from tests.support.server import Server, without_bots

CROWD = 50
QUESTION = '{"questions": {"text": "Which?", "options": ["EU", "US"]}}'


@contextmanager
def crowd(server, key, requests):
    """Sent in full by the time it yields. Gives a way to read their statuses."""
    with ExitStack() as stack:
        sockets = []
        for line, body in requests:
            sockets.append(
                stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            )
            head = (
                f"{line} HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {key}\r\n"
                "Content-Type: application/json\r\nAccept: application/json, text/event-stream\r\n"
                f"Content-Length: {len(body)}\r\n\r\n"
            )
            sockets[-1].sendall((head + body).encode())
        yield lambda: {int(each.recv(12)[9:]) for each in sockets}


@contextmanager
def locked(world, database, by):
    if by == "sqlite3":
        with closing(sqlite3.connect(world.folder / "askgate.db")) as connection:
            connection.execute("BEGIN IMMEDIATE")
            yield
        return
    with world.client.engine.database.write() as tx:
        if database.startswith("postgres"):
            tx.run(text("SET LOCAL idle_in_transaction_session_timeout = 0"))
            tx.run(text("LOCK askgate_asks IN EXCLUSIVE MODE"))
        yield


@pytest.mark.parametrize(
    ("database", "by"),
    [("sqlite", "askgate"), ("sqlite", "sqlite3"), ("postgres", "askgate")],
    indirect=["database"],
)
def test_reads_and_probes_answer_while_writes_wait(world, database, clock, by):
    without_bots(world).configure(limits={"asks_per_minute": 1000})
    call = (
        '{"jsonrpc": "2.0", "id": 1, "method": "tools/call",'
        ' "params": {"name": "ask_user_async", "arguments": {"question": "Which?"}}}'
    )
    with Server(world) as server:
        http = server.http(key := server.key())
        ask, overdue = (
            http.post(
                "/v1/asks",
                json={"questions": {"text": "Why?", "allow_free_text": True}, "expires": span},
            ).json()["id"]
            for span in ("1h", "1m")
        )
        requests = [("POST /v1/asks", QUESTION)] * CROWD + [("POST /mcp", call)] * 10
        with ExitStack() as stack:
            with locked(world, database, by):
                clock.skip(61)
                statuses = stack.enter_context(crowd(server, key, requests))
                with crowd(server, key, [(f"GET /v1/asks/{overdue}", "")] * CROWD) as reads:
                    assert reads() == {503}  # It cannot be expired now, and is no longer open.
                for path in ("/healthz", "/readyz", "/metrics", f"/v1/asks/{ask}?wait=0.1"):
                    assert http.get(path).status_code == 200, path
                assert http.get(f"/v1/asks/{ask}").json()["status"] == "open"
            # Had the reads waited for these, these would have timed out.
            assert statuses() == {200, 201}
        assert http.get(f"/v1/asks/{overdue}").json()["status"] == "expired"


def test_freezes_that_wait_hold_up_no_read(world):
    freeze = ("POST /v1/freeze", '{"route": "default", "reason": "incident"}')
    with Server(without_bots(world)) as server, ExitStack() as stack:
        http = server.http(key := server.key(can="admin"))
        with locked(world, "sqlite", "askgate"):
            statuses = stack.enter_context(crowd(server, key, [freeze] * CROWD))
            for _ in range(3):  # By the last, every freeze has got as far as it can.
                assert http.get("/v1/asks").status_code == 200
        assert statuses() == {200}


def test_redeems_that_wait_for_a_platform_hold_up_nothing(world, box, clock):
    world.configure(limits={"asks_per_minute": 1000})
    with Server(world) as server:
        http = server.ready().http(key := server.key())
        body = {"route": "slack-dm", "gate": {"title": "Deploy"}}
        gate = http.post("/v1/asks", json=body).json()["id"]
        box.slack.click("ana", world.card("slack", gate), "Yes")
        assert http.get(f"/v1/asks/{gate}?wait=30").json()["approved"]
        clock.skip(10)
        box.slack.fail("conversations.replies", 500, times=None)
        redeem = (f"POST /v1/asks/{gate}/redeem", '{"route": "slack-dm", "action": "Deploy"}')

        def waiting():
            with server.engine.database.read() as tx:
                return tx.run(select(func.max(asks.c.catch_up))).scalar() or 0

        with crowd(server, key, [redeem] * CROWD) as statuses:
            world.until(lambda: waiting() >= CROWD)
            assert http.get("/readyz").is_success
            assert http.post(f"/v1/asks/{gate}/revoke").is_success
            assert statuses() == {409}


def test_readyz_answers_when_the_database_does_not(world, cluster):
    without_bots(world).configure(database=cluster.new_database())
    with Server(world) as server, world.client.engine.database.write() as tx:
        tx.run(text("LOCK askgate_events"))
        response = server.http(key="").get("/readyz")
    assert response.status_code == 503 and "did not respond" in response.text
