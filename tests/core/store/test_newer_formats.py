"""A running process does not act on what a later release stored under it."""

import json

import pytest
from pydantic import TypeAdapter
from sqlalchemy import text

from askgate import ConfigError
from askgate.core.codec import canonical, digest
from askgate.core.model.records import VERSION, Record
from askgate.core.workers import leases


def sql(world, statement, **values):
    with world.client.engine.database.write() as tx:
        found = tx.run(text(statement), **values)
        return found.scalar() if found.returns_rows else None


def rewrite(world, change):
    stored = json.loads(sql(world, "SELECT document FROM askgate_asks"))
    change(stored)
    sql(world, "UPDATE askgate_asks SET document = :new", new=json.dumps(stored))


LATER = {
    "version": lambda world: rewrite(world, lambda ask: ask.update(version=VERSION + 1)),
    "field": lambda world: rewrite(world, lambda ask: ask["policy"].update(second_factor=True)),
    "schema": lambda world: sql(world, "UPDATE askgate_version SET version_num = '9999'"),
}


@pytest.mark.both_databases
@pytest.mark.parametrize("later", LATER)
@pytest.mark.parametrize("approved", [False, True])
def test_nothing_is_approved_redeemed_or_rewritten(world, later, approved):
    client, ask = world.client, world.gate(route="session")
    if approved:
        client.reply(ask.id, {"decision": "confirm"})
    LATER[later](world)
    before = sql(world, "SELECT document FROM askgate_asks")
    for command in (
        lambda: client.reply(ask.id, {"text": "yes"}),
        lambda: client.redeem(ask.id, "session", "make deploy"),
        lambda: client.cancel(ask.id),
        lambda: client.wait(ask.id, 0),
    ):
        with pytest.raises(ConfigError, match="Upgrade askgate"):
            command()
    assert sql(world, "SELECT document FROM askgate_asks") == before


def test_a_record_of_the_second_format_opens_and_keeps_its_layout(world):
    ask = world.gate(action='send {"to": "bo"}', route="session")
    assert 'to: "bo"' in ask.prompt

    def as_it_was(stored):
        stored["version"] = 2
        for name in ("formatted", "attachments", "files", "files_changed"):
            del stored[name]
        del stored["request"]["attachments"]

    rewrite(world, as_it_was)
    assert 'send {"to": "bo"}' in world.client.reply(ask.id, {"text": "yes"}).prompt
    assert world.client.redeem(ask.id, "session", 'send {"to": "bo"}')


def test_an_outdated_process_gives_up_its_bots(world):
    world.listen(["telegram"])
    LATER["schema"](world)

    def listener():
        with world.client.engine.database.read() as tx:
            return leases.listener(tx, "telegram")

    world.until(lambda: listener() is None)


def test_the_stored_fields_change_only_with_the_version():
    classes = TypeAdapter(Record).json_schema()
    shapes = {"Record": classes} | classes["$defs"]
    fields = {name: sorted(shape.get("properties", ())) for name, shape in shapes.items()}
    assert (VERSION, digest(canonical(fields))[:12]) == (4, "6e492e6c231f"), fields
