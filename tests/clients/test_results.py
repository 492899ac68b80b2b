"""Results as callers report them: by hand, and from gated functions."""

import asyncio
import itertools
import sys
import threading
from collections import Counter
from contextlib import suppress

import pytest
from sqlalchemy import text

from askgate import Askgate, AsyncAskgate, Conflict, Forbidden, InvalidInput, NotFound, Unavailable
from askgate.core.audit.verify import verify
from askgate.core.parsing.requests import parse_request
from tests.support.server import Server, without_bots
from tests.support.stub import Stub

GATE = {"gate": {"title": "Deploy"}}


@pytest.fixture
def server(world):
    with Server(without_bots(world)) as running:
        yield running


def spent(client):
    ask = client.create(parse_request(GATE))
    client.reply(ask.id, {"decision": "confirm"})
    return client.redeem(ask.id, "default", "Deploy")


@pytest.mark.parametrize("remote", [False, True])
def test_no_order_of_reports_hides_an_ending_or_a_failure(world, server, remote):
    client, ranks = server.client() if remote else world.client, ["running", "succeeded", "failed"]
    for order in itertools.permutations(ranks):
        ask, best = spent(client), []
        for number, status in enumerate(order * 2):
            best.append(max((order * 2)[: number + 1], key=ranks.index))
            with suppress(Conflict):
                client.result(ask.id, status, f"is {status}")
            result = client.get(ask.id).result
            assert (result.status, result.detail) == (best[-1], f"is {best[-1]}")
        assert world.events(ask).count("ask.result") == len(set(best))
    with pytest.raises(Conflict, match="final"):
        client.result(ask.id, "succeeded")


@pytest.mark.both_databases
def test_a_later_report_adds_to_the_last_and_the_trail_vouches_for_it(world):
    client = without_bots(world).client
    ask = spent(client)
    client.result(ask.id, "running", "1 of 5", "https://ci.example/7")
    failed = client.result(ask.id, "failed").result
    assert (failed.detail, failed.url) == (None, "https://ci.example/7")
    told = client.result(ask.id, "failed", "host 2").result
    assert told.detail == "host 2" and client.result(ask.id, "failed").result == told
    assert not list(verify(client.engine.database, Counter()))
    with client.engine.database.write() as tx:
        tx.run(text("UPDATE askgate_asks SET document = replace(document, 'failed', 'succeeded')"))
    assert "result" in next(verify(client.engine.database, Counter())).problem


def test_only_its_caller_reports_and_only_once_it_is_redeemed(server):
    key = server.key()
    owner, http = server.client(key), server.http(key)
    ask = owner.create(parse_request(GATE))
    for _ in range(2):
        with pytest.raises(Conflict, match="not been redeemed"):
            owner.result(ask.id, "succeeded")
        if not owner.get(ask.id).approved:
            owner.reply(ask.id, {"decision": "confirm"})
    owner.redeem(ask.id, "default", "Deploy")
    for rights, error in (({}, NotFound), ({"can": "admin"}, Forbidden)):
        with pytest.raises(error):
            server.client(**rights).result(ask.id, "failed")
    question = owner.create(parse_request({"questions": [{"text": "Which?", "options": ["a"]}]}))
    with pytest.raises(InvalidInput, match="is a question"):
        owner.result(question.id, "failed")
    path = f"/v1/asks/{ask.id}/result"
    for body in ({}, [], {"status": "ok"}, {"status": "failed", "url": "javascript:x"}):
        assert http.post(path, json=body).status_code == 422
    result = http.post(path, json={"status": "failed"}).json()["result"]
    assert result.keys() == {"status", "detail", "url", "at"}


def test_a_server_without_the_route_is_not_asked_again():
    body = b'{"type": "about:blank", "detail": "There is no POST at this path."}'
    with (
        Stub(lambda _: (404, body, {})) as older,
        pytest.raises(Unavailable, match="upgrade the server"),
    ):
        Askgate(url=older.url, key="k").result("ask_1", "failed")
    assert len(older.requests) == 1


def test_the_command_line_and_async_python_report(world, server):
    key = server.key()
    ask = spent(server.client(key))

    async def begin():
        async with AsyncAskgate(url=server.url, key=key) as team:
            return await team.result(ask.id, "running", url="https://ci.example/7")

    assert asyncio.run(begin()).result.status == "running"
    done = world.run("result", ask.id, "failed", "--detail", "x", "--json", env=server.env(key))
    assert (done.status, done.json["result"]["detail"]) == (0, "x") and "failed" in done.stderr


@pytest.fixture
def team(world, server, monkeypatch):
    """Its terminal says yes to everything."""
    (world.folder / "yeses").write_text("yes\n" * 20)
    with (
        (world.folder / "yeses").open() as yeses,
        Askgate(url=server.url, key=server.key()) as team,
    ):
        monkeypatch.setattr(sys, "stdin", yeses)
        yield team


def last(team):
    result = team.list()[0].result
    return result and (result.status, result.detail)


def test_a_gated_function_reports_its_end_and_never_its_output(world, team):
    @team.requires_approval()
    def divide(by):
        world.until(lambda: last(team) == ("running", None))
        return 6 // by if by >= 0 else sys.exit(0)

    assert divide(2) == 3 and last(team) == ("succeeded", None)
    with pytest.raises(ZeroDivisionError):
        divide(0)
    assert last(team) == ("failed", "ZeroDivisionError")
    with pytest.raises(SystemExit):
        divide(-1)
    assert last(team) == ("succeeded", None)


def test_a_gated_generator_has_not_succeeded_until_it_ends(team):
    @team.requires_approval()
    def halves():
        return 6 // (yield "ready")

    for sent, error, result in (
        (2, StopIteration, ("succeeded", None)),
        (0, ZeroDivisionError, ("failed", "ZeroDivisionError")),
    ):
        steps = halves()
        assert last(team) is None and next(steps) == "ready"
        with pytest.raises(error):
            steps.send(sent)
        assert last(team) == result


def test_gated_coroutines_and_async_generators_report(team):
    @team.requires_approval()
    async def work(seconds):
        begun.set()
        return await asyncio.sleep(seconds, "done")

    @team.requires_approval()
    async def stream():
        with suppress(KeyError):
            yield (yield 1)
        yield 3

    async def go():
        assert await work(0) == "done" and last(team) == ("succeeded", None)
        begun.clear()
        task = asyncio.create_task(work(99))
        await begun.wait()
        task.cancel()
        await asyncio.wait([task])
        assert task.cancelled() and last(team) == ("failed", "CancelledError")
        items = stream()
        assert [await anext(items), await items.asend(2), await items.athrow(KeyError())] == [
            1,
            2,
            3,
        ]
        assert await anext(items, None) is None and last(team) == ("succeeded", None)
        await anext(items := stream())
        await items.aclose()
        assert last(team) == ("failed", "GeneratorExit")

    begun = asyncio.Event()
    asyncio.run(go())


def test_a_gated_function_returns_while_the_database_is_locked(world, server, team):
    locked, returned = threading.Event(), threading.Event()

    def hold():
        with server.engine.database.write():
            locked.set()
            returned.wait(60)

    @team.requires_approval()
    def work():
        threading.Thread(target=hold).start()
        return locked.wait(60)

    assert work() and last(team) != ("succeeded", None)
    returned.set()
    world.until(lambda: last(team) == ("succeeded", None))
