"""Waiting for an ask to end."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from askgate import Unavailable

QUESTION = {"route": "session", "questions": {"text": "Which?", "options": ["EU", "US"]}}


@pytest.mark.both_databases
def test_a_reply_through_one_connection_wakes_a_waiter_on_another(world, monkeypatch):
    monkeypatch.setattr("askgate.core.workers.waiting._LOOK_AGAIN", 3600)
    ask, waiter = world.start(**QUESTION), world.open()
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(waiter.wait, ask.id, 100)
        world.until(lambda: ask.id in waiter.engine.database.signals._listeners)
        world.client.reply(ask.id, {"text": "2"})
        assert waiting.result(30).answer == "US"


def test_a_wait_rides_out_a_database_restart(world, cluster):
    world.configure(database=cluster.new_database())
    ask = world.start(**QUESTION)
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(world.client.wait, ask.id, 100)
        cluster.stop()
        try:
            with pytest.raises(Unavailable, match="reachable"):
                world.start(**QUESTION)
        finally:
            cluster.start()
        world.open().reply(ask.id, {"text": "1"})
        assert waiting.result(60).answer == "EU"
