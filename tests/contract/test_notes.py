import pytest
from sqlalchemy import func, select

from askgate import Askgate, InvalidInput, NotFound
from askgate.clients import attaching, notifying
from askgate.core.store.tables import files
from askgate.core.upkeep.prune import prune
from tests.support.server import Server


def notify(client, text, route, *attached, key=None, patience=30):
    body = {"text": text, "route": route, "source": "nightly"}
    return notifying.send(client, body, attaching.sources(attached), key, patience)


def test_a_note_is_formatted_masked_and_no_ask(chat, world):
    note = notify(world.client, f"**Imported** <!channel> @all ghp_{'a' * 36}", chat.name)
    [message] = chat.sent()
    assert [(each.destination, each.state) for each in note.deliveries] == [
        (chat.destination, "delivered")
    ]
    assert message.text.startswith("🔔 nightly · From ") and "Imported <!channel>" in message.text
    assert "aaaa" not in message.text and not message.buttons and not world.client.page().asks


@pytest.mark.both_databases
def test_it_outlives_an_outage_and_a_restart_and_goes_once(chat, world):
    chat.platform.fail(chat.post, 500, None)
    first = notify(world.client, "Backup done", chat.name, key="k", patience=0)
    world.client.runtime.close()  # Without the last chance that a client gives its messages.
    world.stop()
    chat.platform.heal()
    world.clock.skip(120)
    again = notify(world.client, "Backup done", chat.name, key="k")
    assert (again.id, again.deliveries[0].state) == (first.id, "delivered")
    assert len(chat.sent()) == 1


def test_a_long_note_is_one_message_and_files_which_are_pruned_with_it(chat, world):
    text = "\n".join(f"line {number}" for number in range(2000))
    notify(world.client, text, chat.name, ("report.csv", "a,b"))
    message, *others = chat.sent()
    assert "line 0" in message.text and "line 1999" in message.text and len(others) == 2
    engine = world.client.engine
    for days, left in ((2, 1), (40, 0)):
        world.clock.skip(days * 86400)
        prune(engine.database, engine.config(), 30 * 86400)
        with engine.database.read() as tx:
            assert tx.run(select(func.count()).select_from(files)).scalar() == left


def test_a_card_passes_every_note_that_waits(chat, world):
    paced = world.settings[chat.name] | {"pacing": True}
    world.configure(**{chat.name: paced})
    for number in range(30):
        notify(world.client, f"note {number}", chat.name, patience=0)
    before = len(chat.sent())
    _, card = chat.ask()
    assert chat.sent().index(card) <= before + 1 < 20


def test_a_yes_below_a_note_that_asks_something_is_only_offered(chat, world):
    first, _ = chat.gate(route="-dm")
    notify(world.client, "The import is done.", f"{chat.name}-dm")
    chat.platform.say("ana", chat.dm, "yes")
    assert world.ended(first).approved
    world.client.redeem(first.id, first.route, first.gate.action)
    second, _ = chat.gate(route="-dm")
    notify(world.client, "Was the report useful?", f"{chat.name}-dm")
    chat.platform.say("ana", chat.dm, "yes")
    chat.hears("ana", "has not counted")
    assert world.get(second).status == "open"


def test_the_command_line_says_whether_it_arrived(world):
    sent = world.run("notify", "-", "--route", "telegram", "--json", stdin="From a pipe")
    assert sent.status == 0 and sent.json["deliveries"][0]["state"] == "delivered"
    assert "From a pipe" in world.box.telegram.messages()[0].text
    world.configure(routes={"gone": {"to": ["telegram:-999", "session"]}})
    lost = world.run("notify", "Hello there", "--route", "gone")
    assert lost.status == 1 and "telegram:-999 did not get" in lost.stderr
    assert "Hello there" in lost.stderr


def test_through_a_server_a_key_keeps_to_its_routes_and_files(world):
    with Server(world) as server:
        with Askgate(url=server.url, key=server.key(routes=["slack"])) as team:
            team.notify("See this", route="slack", attachments=[("a.txt", "private")])
            with pytest.raises(InvalidInput, match="text"):
                team.notify(" ", route="slack")
        world.until(lambda: len(world.box.slack.messages()) == 2)
        other = server.http(routes=["slack"])
        assert other.post("/v1/notes", json={"text": "x", "route": "telegram"}).status_code == 403
        with server.engine.database.read() as tx:
            file_id = tx.run(select(files.c.id)).scalar()
        stolen = {"text": "x", "route": "slack", "attachments": [file_id]}
        assert "no upload of" in other.post("/v1/notes", json=stolen).json()["detail"]
        with pytest.raises(NotFound):
            server.client().download(file_id)
