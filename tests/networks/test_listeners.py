"""Faults that leave a listener looking well: a dead token, a second connection, a mute error."""

import time
from contextlib import closing

import pytest

from askgate.bots.slack import rivals
from askgate.bots.slack.socket import open_socket
from askgate.core import station
from askgate.core.station import inbound_problem
from askgate.setup.doctor import examine
from tests.support.server import Server
from tests.support.toy import ToyBot, toy_in
from tests.support.world import World

TOKENS = {"slack": ("bot_token", "xoxb-2-new-token"), "telegram": ("token", "7000:new-token")}
QUESTION = [{"text": "Which region?", "options": ["EU", "US"]}]


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    for name in ("_WATCH", "_TRY_TOKEN", "_RETRY_TOKEN"):
        monkeypatch.setattr(station, name, 0.1)
    monkeypatch.setattr(rivals, "_AFTER_CLOSING", 0.3)


def problem(world, bot):
    return inbound_problem(world.client.engine, bot) or ""


def answer(world, bot, ask):
    world.clock.skip(20)  # Past the card's backoff.
    card = world.card(bot, ask)
    world.until(lambda: not problem(world, bot) and getattr(world.box, bot).connected)
    getattr(world.box, bot).click("ana", card, "EU")
    return world.ended(ask).answer


@pytest.mark.parametrize("bot", TOKENS)
def test_asks_wait_for_a_rotated_token_which_needs_no_restart(world, box, bot):
    (key, new), platform = TOKENS[bot], getattr(box, bot)
    (world.folder / ".env").write_text(f"TOKEN={getattr(platform, key)}")
    world.configure(**{bot: world.settings[bot] | {key: "${TOKEN}"}})
    with Server(world) as server:
        probe = server.ready().http("")
        setattr(platform, key, new)
        world.until(lambda: "rejected the token" in probe.get("/readyz").text)
        assert probe.get("/readyz").status_code == 503
        ask = world.start(route=bot, questions=QUESTION)
        world.until(lambda: "token" in (world.get(ask).cards[0].error or ""))
        assert world.get(ask).status == "open"
        (world.folder / ".env").write_text(f"TOKEN={new}")
        server.ready()
        assert answer(world, bot, ask) == "EU"


@pytest.mark.parametrize("bot", TOKENS)
def test_a_process_with_the_old_token_makes_way(world, box, clock, database, tmp_path, bot):
    world.listen([bot])
    setattr(getattr(box, bot), *TOKENS[bot])
    ask = world.start(route=bot, questions=QUESTION)
    world.until(lambda: "token" in problem(world, bot))
    (tmp_path / "mended").mkdir()
    with closing(World(tmp_path / "mended", box, clock, database)) as mended:
        mended.listen([bot])
        assert answer(mended, bot, ask) == "EU"


def test_a_no_is_still_heard_while_slack_refuses_the_token(world, box):
    ask, card = world.gate(route="slack-gate"), world.card("slack")
    box.slack.bot_token = "xoxb-2-new-token"
    world.until(lambda: "token" in problem(world, "slack"))
    assert box.slack.click("ana", card, "Cancel").ok
    assert world.get(ask).decision == "cancel"


def listener(world):
    return next(each for each in examine(world.path) if each.check == "slack listener")


def opened(box):
    return sum(call.method == "apps.connections.open" for call in box.slack.calls)


def test_a_program_that_was_connected_first_is_logged(world, box, caplog):
    with open_socket(box.slack.delivery.socket_url()):
        world.until(lambda: box.slack.connected)
        world.listen(["slack"])
        world.until(lambda: "Another program is connected" in caplog.text)
        assert not problem(world, "slack")


def test_doctor_finds_one_that_came_after_its_own_listener(world, box):
    world.listen(["slack"])
    with open_socket(box.slack.delivery.socket_url()):
        world.until(lambda: len(box.slack.delivery.sockets) == 2)
        found = listener(world)
        assert found.status == "fail" and "Another program is connected" in found.detail
    world.until(lambda: len(box.slack.delivery.sockets) == 1)
    assert listener(world).status == "ok"


def test_its_own_overlap_is_no_rival(world, box, caplog):
    ask, card = world.ask(route="slack"), world.card("slack")
    box.slack.delivery.refresh()
    world.until(lambda: opened(box) == 3)  # The second connection, and then the count.
    assert listener(world).status == "ok" and "Another program" not in caplog.text
    box.slack.click("ana", card, "EU")
    assert world.ended(ask).answer == "EU"


@pytest.mark.parametrize("error", [TimeoutError(), OSError(" ")])
def test_a_listener_that_dies_without_a_word_is_not_ready_and_backs_off(world, monkeypatch, error):
    tries = []

    def listen(self, inbox, stop):
        tries.append(time.monotonic())
        raise error

    monkeypatch.setattr(ToyBot, "listen", listen)
    monkeypatch.setattr(station, "_RECONNECT", (0, 0, 0.3, 60))
    with toy_in(world):
        world.client.runtime.start(["toy"], listen=True)
        world.until(lambda: len(tries) == 4 and problem(world, "toy") == type(error).__name__)
        assert tries[3] - tries[2] >= 0.3
        world.stop()
