"""No one message can block a queue, or spoil what is stored."""

import json
import subprocess
import sys
from collections import Counter

import pytest
from sqlalchemy import select

from askgate.core.audit.verify import verify
from askgate.core.engine import arrivals
from askgate.core.model.events import chain_hash
from askgate.core.reader import meanings
from askgate.core.store.tables import asks, events
from tests.contract.conftest import Chat
from tests.support.server import Server, without_bots

HALF = "\ud83d"
FREE = {"options": [], "allow_free_text": True}


@pytest.fixture
def buggy_reader(monkeypatch):
    """A bug that only one message brings out."""
    read = meanings.read_meaning
    monkeypatch.setattr(
        "askgate.core.engine.interpreter.read_meaning",
        lambda said: 1 / 0 if said.text == "boom" else read(said),
    )


@pytest.mark.both_databases
@pytest.mark.parametrize("platform", ["slack", "telegram"])
def test_half_an_emoji_and_a_nul_are_replaced(world, platform):
    chat = Chat(world, platform)
    gate, card = chat.gate()
    assert chat.platform.press("ana", card, f"a\0{HALF}").ok
    assert chat.tells("bo", card, f"wait {HALF}", gate).paused_by
    ask, card = chat.ask(**FREE)
    chat.reply("ana", card, f"a{HALF} b\0 😀")
    assert world.ended(ask).answer == "a\ufffd b\ufffd 😀"
    assert list(verify(world.client.engine.database, Counter())) == []


def test_a_reply_or_a_reason_from_outside_chat_is_not_refused_for_it(world):
    ask = world.ask(route="session", **FREE)
    assert world.client.reply(ask.id, {"answers": {"answer": HALF}}).answer == "\ufffd"
    gate = world.gate(route="session")
    assert world.client.reply(gate.id, {"text": f"stop {HALF}"}).decision == "cancel"
    assert world.client.cancel(world.gate(route="session").id, HALF).reason == "\ufffd"


def test_a_question_with_one_is_asked_by_every_way_in_and_a_gate_is_refused(world):
    question = {"questions": [{"text": f"Which {HALF} 😀 \\ud83d?", "options": ["EU", "US"]}]}
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}}
    hello |= {"clientInfo": {"name": "test", "version": "1"}}
    call = {"name": "ask_clarifying_question", "arguments": question | {"wait_seconds": 0}}
    start, ask = (
        json.dumps({"jsonrpc": "2.0", "id": method, "method": method, "params": params})
        for method, params in (("initialize", hello), ("tools/call", call))
    )
    headers = {"content-type": "application/json", "accept": "application/json, text/event-stream"}
    with Server(without_bots(world)) as server:
        http = server.http()
        assert http.post("/v1/asks", content=json.dumps(question)).status_code == 201
        assert http.post("/mcp", content=ask, headers=headers).status_code == 200
        gate = http.post("/v1/asks", content=json.dumps({"gate": {"title": HALF}}))
        assert "not valid Unicode" in gate.json()["detail"]
    world.spawn("ask", "Which \udcff 😀 \\ud83d?", "--detach")
    command = [sys.executable, "-m", "askgate", "--config", world.path, "mcp"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as mcp:
        mcp.stdin.write(f"{start}\n{ask}\n".encode())
        mcp.stdin.flush()
        world.until(lambda: len(world.client.page().asks) == 4, 60)
    asked = {each.questions[0].text for each in world.client.page().asks}
    assert asked == {"Which \ufffd 😀 \\ud83d?"}


@pytest.mark.both_databases
def test_a_trail_that_already_holds_one_is_read_and_verifies(world):
    ask = without_bots(world).ask()
    with world.client.engine.database.write() as tx:
        head = tx.run(select(asks.c.head)).scalar()
        row = {"name": "ask.reply_refused", "at": tx.now, "ask_id": ask.id, "run_id": None}
        row |= {"route": "default", "data": r'{"by": "bo", "words": "hm \ud83d \u0000"}'}
        tx.run(events.insert(), hash=chain_hash(head, **row), **row)
        tx.run(asks.update().values(head=chain_hash(head, **row)))
    with Server(world) as server:
        page = server.http(can="audit").get("/v1/events").json()
    [refused] = [each for each in page["events"] if each["name"] == "ask.reply_refused"]
    assert refused["data"]["words"] == "hm \ufffd \0"
    assert list(verify(world.client.engine.database, Counter())) == []


def test_a_message_that_raises_pauses_its_gate_and_blocks_nothing(chat, world, buggy_reader):
    gate, card = chat.gate()
    ask, question = chat.ask()
    world.stop()
    chat.reply("bo", card, "boom")
    chat.reply("bo", question, "boom")
    chat.reply("ana", question, "EU")
    world.listen()
    assert world.ended(ask).answer == "EU"
    assert world.until(lambda: world.get(gate).paused_by)


def test_a_parked_reply_that_raises_blocks_no_other(world, box, buggy_reader):
    chat = Chat(world, "telegram")
    hold = box.telegram.fail("sendMessage", "slow")
    world.listen()
    ask = world.start(route="telegram", questions={"text": "Which?", "options": ["EU", "US"]})
    card = world.card("telegram")
    chat.reply("bo", card, "boom")
    chat.reply("ana", card, "US").ack.wait()
    hold.release()
    assert world.ended(ask).answer == "US"
    assert world.last_event(ask, "reply_refused")["reason"] == "unread"


def test_a_message_that_cannot_even_pause_is_kept_and_holds_its_gate(world, monkeypatch):
    chat = Chat(world, "telegram")
    gate, card = chat.gate()
    ask, question = chat.ask()
    monkeypatch.setattr("askgate.core.rules.stances.pause", None)
    assert chat.reply("bo", card, "wait").ack.wait().ok
    chat.click("ana", card, "Yes")
    chat.click("ana", question, "EU")
    assert world.ended(ask).answer == "EU" and world.get(gate).status == "open"
    with world.client.engine.database.read() as tx:
        assert arrivals.has_parked(tx, gate.id)
    monkeypatch.undo()
    world.clock.skip(30)
    assert world.settled(gate).paused_by


def test_a_thread_that_cannot_be_read_holds_only_its_own_gate(world, box):
    chat = Chat(world, "slack")
    other, other_card = chat.gate("Restart")
    spoiled, card = chat.gate()
    world.stop()
    chat.reply("bo", card, "hm").wire["files"] = "not a list of files"
    chat.reply("ana", card, "yes")
    chat.reply("ana", other_card, "yes")
    world.listen()
    assert world.ended(other).approved
    assert world.settled(spoiled).status == "open" and "ask.voted" in world.events(spoiled)


def test_a_thread_that_keeps_failing_does_not_keep_others_unread(world, box):
    ask, card = world.ask(route="slack"), world.card("slack")
    world.gate()
    world.stop()
    box.slack.say("ana", "C01", "US", reply_to=card)
    box.slack.fail("conversations.replies", 503, times=1000, chat="C02")
    world.listen()
    assert world.ended(ask).answer == "US"
