"""A model makes a call again, after its host cut the first one off."""

import asyncio
from contextlib import suppress
from pathlib import Path

import pytest

from askgate.integrations.mcp.calls import Settings
from askgate.integrations.mcp.server import build_server
from tests.integrations.test_mcp import DEPLOY, REGION, click, connected, over_http
from tests.integrations.test_mcp import anyio_backend as anyio_backend
from tests.support.server import Server

pytestmark = pytest.mark.anyio
DAY = 86400


def process(world, scope="one", folder="."):
    settings = Settings(wait=60, scope=scope, folder=Path(folder), clock=world.clock)
    return connected(build_server(lambda _: world.client, settings))


async def cut_off(agent, world, label="Yes", tool="request_approval", call=DEPLOY):
    """The ask, once someone has pressed this button with no call waiting."""
    waiting = await agent.waiting(tool, **call)
    waiting.cancel()
    with suppress(asyncio.CancelledError):
        await waiting
    [ask] = (await agent.call("list_asks", status="open"))["asks"][:1]
    await click(world, label, ask["id"])
    return await world.client.watch(ask["id"], 30)


def repeat(agent, **more):
    return agent.call("request_approval", **DEPLOY | more, wait_seconds=0)


async def pause(world, ask):
    card = world.card("slack", ask)
    world.box.slack.say("bo", card.chat, "wait", reply_to=card)
    await asyncio.to_thread(world.until, lambda: world.get(ask).paused_by)


async def test_the_repeat_gets_the_approval_once_also_past_midnight(world, clock):
    clock.skip(DAY - clock() % DAY - 300)
    async with process(world) as agent:
        ask = await cut_off(agent, world)
        clock.skip(600)
        got, later = await repeat(agent), await repeat(agent)
    assert (got["id"], got["approved"], got["action"]) == (ask.id, True, "make deploy")
    assert (later["status"], len(world.client.page().asks)) == ("open", 2)


@pytest.mark.parametrize(
    ("first", "second", "folder", "approved"),
    [
        ("a", "a", ".", True),
        ("a", "b", ".", False),
        ("a", "a", "other", False),
        (None, None, ".", False),
    ],
)
async def test_only_the_same_run_outlives_a_restart(world, first, second, folder, approved):
    async with process(world) as agent:
        ask = await cut_off(agent, world, call=DEPLOY | ({"run_id": first} if first else {}))
    async with process(world, "two", folder) as agent:
        got = await repeat(agent, **{"run_id": second} if second else {})
    assert (got["approved"], got["id"] == ask.id) == (approved, approved)
    assert bool(world.get(ask).redeemed_at) == approved


@pytest.mark.parametrize("how", ["lapsed", "superseded", "stricter", "spent"])
async def test_an_approval_that_cannot_be_used_leads_to_one_new_card(world, clock, how):
    async with process(world) as agent:
        ask = await cut_off(agent, world)
        if how == "lapsed":
            clock.skip(2 * DAY)
        elif how == "superseded":
            await repeat(agent, action="make other", supersedes=ask.id)
        elif how == "stricter":
            world.configure(routes={"slack-gate": {"to": "slack:C01", "approvers": "bo"}})
        else:
            world.client.redeem(ask.id, ask.route, ask.gate.action)
        new, again = await repeat(agent), await repeat(agent)
    assert (new["status"], new["approved"], again["id"]) == ("open", False, new["id"])


async def test_a_revision_can_be_requested_again_once_it_is_spent(world):
    async with process(world) as agent:
        call = DEPLOY | {"action": "make less", "supersedes": (await repeat(agent))["id"]}
        await cut_off(agent, world, call=call)
        assert (await repeat(agent, **call))["approved"]
        assert (await repeat(agent, **call))["status"] == "open"


async def test_a_pause_is_not_got_round_even_once_the_approval_has_lapsed(world, clock):
    async with process(world) as agent:
        ask = await cut_off(agent, world)
        await pause(world, ask)
        for got in (await repeat(agent), await repeat(agent)):
            assert (got["id"], got["approved"], got["paused_by"]) == (ask.id, False, ["bo"])
        clock.skip(2 * DAY)
        new = await repeat(agent)
    assert (new["status"], new["paused_by"]) == ("open", ["bo"])


async def test_an_old_yes_does_not_outlive_a_later_no_to_the_same_action(world):
    async with process(world) as agent:
        await cut_off(agent, world)
        await cut_off(agent, world, "Cancel", call=DEPLOY | {"context": "In other words."})
        got = await repeat(agent)
    assert (got["status"], got["approved"]) == ("open", False)


async def test_an_approval_waits_out_a_freeze(world):
    async with process(world) as agent:
        ask = await cut_off(agent, world)
        world.client.freeze(ask.route, "Incident")
        assert "Incident" in (await repeat(agent))["reason"]
        world.client.unfreeze(ask.route)
        assert (await repeat(agent))["approved"]


@pytest.mark.parametrize("revoked", [False, True])
async def test_an_unheard_no_is_told_once(world, revoked):
    async with process(world) as agent:
        ask = await cut_off(agent, world, "Yes" if revoked else "Cancel")
        if revoked:
            world.client.revoke(ask.id)
        told, new = await repeat(agent), await repeat(agent)
    assert (told["id"], told["approved"], new["status"]) == (ask.id, False, "open")
    assert told["next"].startswith("Refused.")


async def test_an_unheard_answer_is_told_once(world):
    async with process(world) as agent:
        await cut_off(agent, world, "US", "ask_clarifying_question", REGION)
        for answers in ({"answer": "US"}, {}):
            got = await agent.call("ask_clarifying_question", **REGION, wait_seconds=0)
            assert got["answers"] == answers


async def test_over_http_it_takes_the_same_key_and_a_run_id(world):
    with Server(world) as one, Server(world) as two:
        key = one.ready().key()
        async with (
            over_http(one, key) as agent,
            over_http(two, key) as moved,
            over_http(two, one.key(can="ask,audit")) as auditor,
        ):
            ask = await cut_off(agent, world, call=DEPLOY | {"run_id": "a"})
            assert (await repeat(auditor, run_id="a"))["status"] == "open"
            got = await repeat(moved, run_id="a")
            assert (got["id"], got["approved"]) == (ask.id, True)
            nameless = await cut_off(agent, world)
            assert (await repeat(agent))["status"] == "open"
            assert (await agent.call("wait_for_answer", id=nameless.id))["approved"]


async def test_a_pause_is_not_got_round_over_http_without_a_run_id(world):
    with Server(world) as server:
        async with over_http(server.ready(), server.key()) as agent:
            await pause(world, await cut_off(agent, world))
            new = await repeat(agent)
    assert (new["status"], new["paused_by"]) == ("open", ["bo"])
