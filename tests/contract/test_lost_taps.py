"""After a gap in listening, the cards that were open say once, and quietly, to tap again."""

import json

import pytest
from sqlalchemy import select

from askgate.core.store.tables import marks, messages

LINE = "tap again"


def listen_after(world, chat, seconds):
    world.stop()
    world.clock.skip(seconds)
    world.listen([chat.name])


def flagged(world):
    with world.client.engine.database.read() as tx:
        return set(tx.run(select(messages.c.ask_id).where(messages.c.tap_again)).scalars())


@pytest.mark.both_databases
def test_open_cards_say_it_once(chat, world):
    (ask, card), (gate, gate_card), (ended, _) = chat.ask(), chat.gate(), chat.ask()
    world.settled(world.client.cancel(ended.id))
    listen_after(world, chat, 200)
    world.until(lambda: LINE in card.text and LINE in gate_card.text)
    assert flagged(world) == {ask.id, gate.id} and len(chat.sent()) == 3

    listen_after(world, chat, 200)
    _, fresh = chat.ask()
    chat.click("ana", card, "EU")
    assert world.ended(ask).answer == "EU"
    assert LINE not in card.text + fresh.text and (card.edits, gate_card.edits) == (2, 1)


def test_a_short_gap_is_not_mentioned(chat, world):
    chat.ask()
    listen_after(world, chat, {"slack": 8, "telegram": 140}[chat.name])
    assert not flagged(world)


def test_a_step_of_the_clock_is_no_gap(chat, world, clock):
    chat.ask()
    clock.skip(600)

    def heard():
        with world.client.engine.database.read() as tx:
            mark = select(marks.c.value).where(marks.c.name == f"{chat.name} heard")
            return json.loads(tx.run(mark).scalar())[0] > tx.now - 60

    world.until(heard)
    assert not flagged(world)


def test_only_a_card_that_was_out_during_the_gap_says_it(chat, world, clock):
    question = {"route": chat.name, "questions": {"text": "Which?", "options": ["EU", "US"]}}
    brief = world.open(brief=True)
    early = world.settled(world.start(**question))
    clock.skip(200)
    world.settled(world.start(**question))
    assert not brief.runtime.stations[chat.name]._listening
    world.listen([chat.name])
    assert flagged(world) == {early.id}


def test_a_deleted_card_is_not_posted_again_for_it(chat, world):
    (_, deleted), (_, kept) = chat.ask(), chat.ask()
    chat.platform.delete(deleted)
    listen_after(world, chat, 200)
    world.until(lambda: LINE in kept.text)
    _, later = chat.ask()
    assert chat.sent() == [kept, later]
