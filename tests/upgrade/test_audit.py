"""Today's report on a release's trail, and a release's `audit` on today's."""

import json

import pytest

from tests.support.server import Server, without_bots
from tests.support.upkeep import askgate, faults, sql
from tests.support.world import PEOPLE
from tests.upgrade import saved
from tests.upgrade.releases import FIXTURES, RELEASES


@pytest.mark.both_databases
@pytest.mark.parametrize("name", RELEASES)
def test_the_report_covers_the_gates_that_a_release_stored(world, name):
    notes = saved.restore(world, FIXTURES / name, "")
    gates = {ask["id"]: ask for key, ask in notes.items() if key.startswith("ask ") and ask["gate"]}
    first = next(iter(gates.values()))
    first["source"] = "acme"  # No scene gave a gate one, and that release's trail has none.
    edit = "UPDATE askgate_asks SET document = replace(document, :old, :new) WHERE id = :id"
    sql(world, edit, id=first["id"], old='"source":null', new='"source":"acme"')
    assert faults(world) == {}
    lines = askgate(world, "audit", "report", "--json").stdout.splitlines()
    rows = {row["id"]: row for row in map(json.loads, lines)}
    assert len(lines) == len(gates)
    for id, ask in gates.items():
        row, same = rows[id], ("url", "source", "metadata", "redeemed_at", "ended_at")
        assert [row[key] for key in same] == [ask[key] for key in same]
        assert row["could_approve"] and (row["outcome"] == "approved") == ask["approved"]
        if ask["approved"]:
            assert [vote["name"] for vote in row["votes"]] == ask["answered_by"]
    assert f"Gates: {len(gates)} " in askgate(world, "audit", "report").stdout


def test_a_releases_audit_reads_the_journal(release, world):
    without_bots(world).gate(route="default", metadata={"n": 1})
    world.client.freeze("default", "incident")
    world.configure(people=PEOPLE | {"dee": {"slack": "U04"}})
    world.ask()
    with Server(world) as server:
        env = release.env | server.env(can="audit") | {"ASKGATE_CONFIG": "missing.yaml"}
        for run in [world.spawn("audit", "--format", f, env=env) for f in ("table", "csv")]:
            assert run.status == 0, run.stderr
            assert "route.frozen" in run.stdout and "config.changed" in run.stdout
