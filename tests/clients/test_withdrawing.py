"""A cancelled task withdraws its gate, and never makes the event loop wait for that."""

import asyncio
import threading

import anyio
import pytest

from askgate import Askgate, AsyncAskgate, Unavailable
from askgate.clients.local import LocalClient

# With a host, a gate waits for that host's chat, and so needs no bot and reads no stdin.
DETAILS = {"route": "session", "host": "codex"}


class Stall:
    """Stops a client's method until the test lets it go, which takes a loop that is running."""

    def __init__(self, monkeypatch, name, error=None):
        self._reached, self.go = threading.Event(), threading.Event()
        method = getattr(LocalClient, name)

        def stalled(*arguments):
            assert threading.current_thread() is not threading.main_thread(), "It blocks the loop."
            self._reached.set()
            assert self.go.wait(60)
            if error:
                raise error
            return method(*arguments)

        monkeypatch.setattr(LocalClient, name, stalled)

    async def reached(self):
        assert await asyncio.to_thread(self._reached.wait, 60)


def method(team):
    return team.gate("Deploy", **DETAILS)


def function(team):
    @team.requires_approval(**DETAILS)
    async def deploy():
        pytest.fail("It ran.")

    return deploy()


def detached(team, **more):
    return team.gate("Deploy", wait=False, **DETAILS, **more)


def statuses_after(world, scene):
    async def main():
        async with AsyncAskgate(world.path) as team:
            await scene(team)

    asyncio.run(main())
    with Askgate(world.path) as team:
        return [ask.status for ask in team.list()]


async def waiting(world, team):
    signals = team._client.engine.database.signals
    await asyncio.to_thread(world.until, lambda: any("ask_" in t for t in list(signals._listeners)))


async def cancel(task, times):
    for _ in range(times):
        assert task.cancel()
        await asyncio.sleep(0)


async def ends_cancelled(task):
    await asyncio.wait([task])
    assert task.cancelled()


@pytest.mark.parametrize("again", [0, 3])
@pytest.mark.parametrize("call", [method, function])
def test_cancelled_while_waiting(world, monkeypatch, call, again):
    withdrawal = Stall(monkeypatch, "cancel")

    async def scene(team):
        task = asyncio.create_task(call(team))
        await waiting(world, team)
        await cancel(task, 1)
        await withdrawal.reached()
        await cancel(task, again)
        assert not task.done()
        withdrawal.go.set()
        await ends_cancelled(task)

    assert statuses_after(world, scene) == ["cancelled"]


@pytest.mark.parametrize("times", [1, 3])
@pytest.mark.parametrize("call", [method, function, detached])
@pytest.mark.parametrize(("error", "left"), [(None, ["cancelled"]), (Unavailable("Down."), [])])
def test_cancelled_during_creation(world, monkeypatch, call, times, error, left):
    creation = Stall(monkeypatch, "create", error)

    async def scene(team):
        task = asyncio.create_task(call(team))
        await creation.reached()
        await cancel(task, times)
        creation.go.set()
        await ends_cancelled(task)

    assert statuses_after(world, scene) == left


def test_a_detached_gate_that_can_be_found_again_stays_open(world, monkeypatch):
    creation = Stall(monkeypatch, "create")

    async def scene(team):
        task = asyncio.create_task(detached(team, idempotency_key="deploy-7"))
        await creation.reached()
        await cancel(task, 1)
        creation.go.set()
        await ends_cancelled(task)
        await detached(team, idempotency_key="deploy-7")

    assert statuses_after(world, scene) == ["open"]


def test_a_withdrawal_that_fails_still_lets_the_task_be_cancelled(world, monkeypatch):
    Stall(monkeypatch, "cancel", Unavailable("Down.")).go.set()

    async def scene(team):
        task = asyncio.create_task(method(team))
        await waiting(world, team)
        await cancel(task, 1)
        await ends_cancelled(task)

    assert statuses_after(world, scene) == ["open"]


def test_a_scope_that_cancels_every_await(world):
    async def scene(team):
        async with anyio.create_task_group() as group:
            group.start_soon(method, team)
            await waiting(world, team)
            group.cancel_scope.cancel()

    assert statuses_after(world, scene) == ["cancelled"]


def test_a_loop_that_stops_with_a_gate_waiting(world):
    async def main(team):
        task = asyncio.create_task(function(team))
        await waiting(world, team)
        return task

    with Askgate(world.path) as team:
        assert asyncio.run(main(team)).cancelled()
        assert [ask.status for ask in team.list()] == ["cancelled"]
