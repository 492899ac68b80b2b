"""Whose message goes next. Queues are filled while nothing sends, so only their order matters."""

from dataclasses import replace

import pytest

from askgate.core.bot import Rate
from askgate.core.delivery.pacing import Pacer
from askgate.core.delivery.turns import Lane, Turns
from askgate.core.engine import asking
from askgate.core.engine.outbox import Rank
from askgate.core.model.callers import Caller, local_caller
from askgate.core.parsing.requests import parse_request
from askgate.core.reader.decisions import read_decision

FLOOD, OTHER = (Caller(id=f"key:{name}", label=name) for name in ("flood", "other"))


def queue(world, caller, count=1, route="slack", gate=False):
    what = (
        {"gate": {"title": "Deploy"}}
        if gate
        else {"questions": {"text": "Which?", "options": ["EU", "US"]}}
    )
    request = parse_request({"route": route} | what)
    return [asking.create(world.client.engine, caller, request).id for _ in range(count)]


def send(world, count):
    """The asks that the next writes to Slack are about, in order."""
    before = len(world.box.slack.calls)

    def writes():
        calls = world.box.slack.calls[before:]
        return [str(call.params) for call in calls if call.method.startswith("chat.")]

    world.client.runtime.start(["slack"], listen=False)
    world.until(lambda: len(writes()) >= count)
    return [text[text.index("ask_") :][:16] for text in writes()[:count]]


def post(world, caller, count, **how):
    ids = queue(world, caller, count, **how)
    send(world, count)
    world.stop()
    return ids


@pytest.mark.both_databases
def test_callers_take_turns_however_many_routes_they_use(world):
    flood = queue(world, FLOOD, 4) + queue(world, FLOOD, 4, route="slack-gate", gate=True)
    first, second = queue(world, OTHER, 2)
    assert send(world, 6) == [flood[0], first, flood[4], second, flood[1], flood[5]]


@pytest.mark.parametrize("differs", ["user", "process", "kind"])
def test_callers_without_a_key_take_turns_too(world, differs):
    flood = queue(world, local_caller(), 5, "slack-gate")
    if differs == "process":
        world.run("ask", "Mine?", "--option", "a", "--route", "slack-gate", "--detach")
        assert "Mine?" in world.box.slack.messages()[1].text
        return
    caller = replace(local_caller(), label="bo@laptop") if differs == "user" else local_caller()
    (mine,) = queue(world, caller, 1, "slack-gate", gate=differs == "kind")
    assert send(world, 3) == [flood[0], mine, flood[1]]


@pytest.mark.both_databases
def test_closing_goes_first_and_starves_no_new_card(world):
    old = post(world, FLOOD, 7)
    flood = queue(world, FLOOD, 3)
    for ask_id in old:
        asking.cancel(world.client.engine, FLOOD, ask_id)
    assert send(world, 9) == [old[0], flood[0], *old[1:5], flood[1], *old[5:]]


def test_a_pause_and_the_answer_to_it_pass_a_flood(world, box):
    read_decision("wait")  # Loading the reader could outlast the request that is held.
    gate = world.gate(route="slack-gate")
    card, held = world.card("slack", gate), box.slack.fail("chat.postMessage", "late")
    queue(world, FLOOD, 8)
    world.until(lambda: held.hits)
    box.slack.say("bo", card.chat, "wait", reply_to=card).ack.wait()
    before = len(box.slack.calls)
    held.release()
    world.until(lambda: len(box.slack.messages()) >= 10)
    writes = [call.method for call in box.slack.calls[before:] if call.method.startswith("chat.")]
    assert set(writes[:2]) == {"chat.update", "chat.postEphemeral"} and "⏸" in card.text


def serve(lanes, count):
    turns, served = Turns(), []
    for _ in range(count):
        served.append(turns.choose(None, lanes))
        turns.served(None, served[-1], lanes)
    return served


def test_a_flood_over_many_chats_gets_one_turn_in_two_and_reaches_each_chat():
    flood = [Lane(f"chat{n}", Rank.NORMAL, "flood", n) for n in range(50)]
    other = Lane("quiet", Rank.NORMAL, "other", 99)
    served = serve([*flood, other, Lane("chat0", Rank.IDLE, "old", 0)], 100)
    assert served[::2] == flood and set(served[1::2]) == {other}


def test_a_full_minute_never_stalls_a_group_for_long():
    now, rates, writes = [0.0], (Rate(3, 3), Rate(20, 60, longest_wait=4)), []
    pacer = Pacer(lambda: now[0])
    for _ in range(200):
        wait = pacer.delay("a", rates)
        assert wait <= 4
        now[0] += wait
        pacer.wrote("a", rates)
        writes.append(now[0])
    assert min(late - early for early, late in zip(writes, writes[20:], strict=False)) >= 60
    assert writes[5] == 3 and writes[-1] < 600


def test_a_note_waits_for_every_card_but_not_for_a_flood():
    turns, order = Turns(), []
    ready = [Lane("chat", Rank.NOTE, "notes", 0), Lane("chat", Rank.NORMAL, "flood", 1)]
    for _ in range(18):
        turns.served("chat", lane := turns.choose("chat", ready), ready)
        order.append(lane.name)
    assert order == (["flood"] * 8 + ["notes"]) * 2
