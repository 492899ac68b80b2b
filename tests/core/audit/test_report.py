import csv
import io
import json

import pytest
from sqlalchemy import select

from askgate import AskgateError, Conflict, Forbidden, InvalidInput
from askgate.core.audit import report
from askgate.core.store.tables import asks
from tests.support.server import Server, without_bots
from tests.support.upkeep import approved, askgate, faults, redeemed, sql
from tests.support.world import PEOPLE

DAY = 86400
TOKEN = "ghp_" + "a" * 30


def rows(world, *flags, **env):
    lines = askgate(world, "audit", "report", "--json", *flags, **env).stdout.splitlines()
    return [json.loads(line) for line in lines]


def said(stands):
    return [(each["kind"], each["who"], each["reason"]) for each in stands]


def report_result(world, ask, **data):
    with world.client.engine.database.write() as tx:
        head = tx.run(select(asks.c.head).where(asks.c.id == ask.id)).scalar_one()
        tx.emit(head, "ask.result", data, route=ask.route, ask_id=ask.id)


@pytest.mark.both_databases
def test_one_row_tells_who_approved_why_how_fast_and_how_it_went(world, clock):
    prod = {"action": "*prod*", "require": {"sre": 1, "security": 1}, "reason": "required"}
    without_bots(world).configure(
        slack=world.box.slack.settings() | {"pacing": False},
        people=PEOPLE | {"dee": {"slack": "U04"}},
        groups={"sre": ["ana", "bo"], "security": ["cy", "dee"]},
        routes={
            "deploys": {
                "to": "slack:C02",
                "approvers": "sre",
                "when": [prod | {"self_approval": False}],
            }
        },
    )
    with Server(world) as server:
        bo, cy = (server.ready().client(can="answer", person=name) for name in ("bo", "cy"))
        links = {"url": "https://ci.example.com/7", "source": "acme/api", "metadata": {"n": 7}}
        staging = world.gate(action="deploy staging")
        gate = world.gate(action="deploy PROD", requested_by="github:ana-s", **links)
        cy.reply(gate.id, {"text": "wait, the tests are red"})
        clock.skip(600)
        bo.reply(gate.id, {"decision": "confirm", "comment": "CHG-1"})
        cy.reply(gate.id, {"decision": "confirm", "comment": "green now"})
        world.ended(gate)
        world.client.freeze("deploys", "incident")
        with pytest.raises(Conflict):
            world.client.redeem(gate.id, "deploys", "deploy PROD")
        world.client.unfreeze("deploys")
        world.client.redeem(gate.id, "deploys", "deploy PROD")
        assert faults(world) == {}
        report_result(world, gate, status="running", detail=None, url="https://ci.example.com/8")
        report_result(world, gate, status="failed", detail="exit 3", url=None)

        (row,) = rows(world, "--action", "*prod*", "--since", "90d")
        expected = links | {
            "id": gate.id,
            "requester": "ana",
            "requester_verified": False,
            "could_approve": ["bo", "cy", "dee"],
            "needed": 2,
            "require": {"sre": 1, "security": 1},
            "outcome": "approved",
            "approved_by": ["bo", "cy"],
            "result": "failed",
            "result_detail": "exit 3",
            "result_url": "https://ci.example.com/8",
        }
        assert {key: row[key] for key in expected} == expected
        assert said(row["votes"]) == [("confirm", "bo", "CHG-1"), ("confirm", "cy", "green now")]
        assert said(row["objections"]) == [("paused", "cy", "wait, the tests are red")]
        assert 600 <= row["seconds_to_decide"] < 700 and "incident" in row["refused_redeems"][0]
        assert rows(world)[0]["could_approve"] == ["ana", "bo"]

        env = server.env(can="audit")
        for flags in ([], ["--format", "csv"], ["--person", "github:cy-s", "--since", "1d"]):
            local = askgate(world, "audit", "report", *flags).stdout
            assert askgate(world, "audit", "report", *flags, **env).stdout == local
            assert "bo: CHG-1" in local and (staging.id in local) == ("--person" not in flags)
    table = askgate(world, "audit").stdout
    for part in ('could_approve=["bo", "cy", "dee"]', 'matched=["*prod*"]', 'reason="incident"'):
        assert part in table


def test_a_live_group_is_named_with_its_members_then(world, clock):
    without_bots(world).configure(
        slack=world.box.slack.settings() | {"pacing": False},
        groups={"oncall": {"slack": "S01"}},
        routes={"deploys": {"to": "slack:C02", "approvers": "oncall"}},
    )
    world.box.slack.set_group("S01", ["ana"])
    world.client.policy("deploys")
    gate = world.gate()
    world.box.slack.set_group("S01", ["dee"])
    clock.skip(600)
    world.until(lambda: "ana" not in world.client.policy("deploys").needs[0].people)
    world.box.slack.click("dee", world.card("slack", gate), "Yes")
    world.ended(gate)
    (row,) = rows(world)
    assert row["could_approve"] == ["ana", "group:oncall", "slack:U04"]
    assert (row["approved_by"], row["votes"][0]["groups"]) == (["slack:U04"], ["oncall"])
    assert 'groups={"oncall": ["slack:U04"]}' in askgate(world, "audit").stdout


def test_each_way_to_end_and_the_totals(world, clock):
    clock.stop()

    def decided(seconds, text, **more):
        gate = world.gate(route="session", **more)
        clock.skip(seconds)
        return world.client.reply(gate.id, {"text": text})

    world.ask(route="session")
    decided(10, "yes", requested_by="a stranger")
    decided(20, "no, not on a Friday")
    world.client.revoke(decided(40, "yes").id, "wrong build")
    world.client.redeem(decided(7200, "yes").id, "session", "make deploy")
    old = world.gate(route="session")
    world.start(route="session", gate={"title": "Again", "action": "make", "supersedes": old.id})
    world.client.cancel(world.gate(route="session").id)
    world.gate(route="session", role="subagent")
    found = rows(world)
    assert [row["outcome"] for row in found] == [
        *("approved", "refused", "revoked", "approved", "superseded", "open", "cancelled", "held")
    ]
    assert found[0]["requester"] == "a stranger" and found[0]["could_approve"] == ["session"]
    assert "Friday" in found[1]["objections"][0]["reason"] and not found[1]["approved_by"]
    assert said(found[2]["objections"]) == [("revoked", "local", "wrong build")]
    assert askgate(world, "audit", "report").stdout.splitlines()[-3:] == [
        "Gates: 8 (approved 2, refused 1, revoked 1, superseded 1, open 1, cancelled 1, held 1).",
        "Results: not used 1, used 1.",
        "Time to decide, of 4 decided: median 30s, 90th percentile 2h.",
    ]


def test_a_skipped_or_declined_gate_is_a_refused_one(world):
    for kind, decision in (("optional", "skip"), ("offer", "decline")):
        gate = world.start(route="session", gate={"title": "Warm the cache", "kind": kind})
        world.client.reply(gate.id, {"decision": decision})
    assert [(row["outcome"], row["objections"][0]["kind"]) for row in rows(world)] == [
        ("refused", "skip"),
        ("refused", "decline"),
    ]


@pytest.mark.parametrize(("size", "scanned"), [(1, 1000), (2, 1000), (100, 1), (2, 3)])
def test_pages_hold_each_gate_once_and_whole(world, monkeypatch, size, scanned):
    monkeypatch.setattr(report, "PAGE", size)
    monkeypatch.setattr(report, "_GATES", report._GATES.limit(size))
    monkeypatch.setattr(report, "_MOST_SCANNED", scanned)
    gates = [world.gate(route="session", role=role) for role in ("subagent", None) * 3]
    world.ask(route="session", metadata={"digest": "of a question"})
    for gate in reversed(gates):
        world.client.relay(gate.id)
        world.client.reply(gate.id, {"text": "yes"})
    assert [(row["id"], row["outcome"]) for row in rows(world)] == [
        (gate.id, "approved") for gate in gates
    ]


def test_dates_choose_by_the_asking_and_a_pruned_gate_keeps_its_row(world, clock):
    clock.skip(-100 * DAY)
    old = world.gate(route="session", metadata={"sha": "abc"})
    clock.skip(2 * DAY)
    world.client.reply(old.id, {"text": "yes"})
    clock.skip(98 * DAY)
    new = redeemed(world)
    day, before = old.created_at.date().isoformat(), rows(world)
    assert [row["outcome"] for row in rows(world, "--since", day, "--until", day)] == ["approved"]
    assert [row["id"] for row in rows(world, "--since", "99d")] == [new.id]
    assert old.id not in askgate(world, "audit", "--since", "99d", "report").stdout
    assert "asks: 1" in askgate(world, "db", "prune").stdout
    assert rows(world) == before
    assert "'*prod*'" in askgate(world, "audit", "report", "--action", "make").stderr
    for flags in (["--action", ""], ["--since", "last quarter"], ["--json", "--format", "csv"]):
        with pytest.raises(InvalidInput):
            askgate(world, "audit", "report", *flags)
    sql(world, "UPDATE askgate_events SET data = '[]' WHERE name = 'ask.voted'")
    with pytest.raises(AskgateError, match="audit verify"):
        rows(world)


@pytest.mark.parametrize("words", ["=1+1", "a;@SUM(A1)", "a\n-1\nbo: ok", "\x1b[2J\x9b\u202e\rok"])
def test_words_cannot_act_on_a_terminal_or_a_spreadsheet(world, words):
    more = {"metadata": words, "source": "=1", "requested_by": "+1"}
    gate = world.gate(title=words, action=words, route="session", **more)
    world.client.reply(gate.id, {"decision": "cancel", "comment": words})
    report_result(world, gate, status="failed", detail=words, url=None)
    table, sheet = (
        askgate(world, "audit", "report", "--format", form).stdout for form in ("table", "csv")
    )
    assert (table + sheet).replace("\n", "").isprintable() and len(table.splitlines()) == 6
    for separator in ",;":
        for row in csv.reader(io.StringIO(sheet), delimiter=separator):
            assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in row)
    (row,) = csv.DictReader(io.StringIO(sheet))
    assert "\n" not in row["objections"]


def test_the_trail_masks_its_references_and_verify_holds_the_ask_to_them(world):
    metadata = {"db_password": "hunter2", "runs": [{"log": f"used {TOKEN}"}], TOKEN: 1}
    metadata |= {TOKEN + "b": 2, "headers": {"Authorization": "Bearer hunter2"}}
    more = {"url": f"https://ci.example.com/?t={TOKEN}", "source": TOKEN, "metadata": metadata}
    gate, bare = world.gate(route="session", **more), approved(world)
    trail = askgate(world, "audit", "--json").stdout
    assert TOKEN not in trail and "hunter2" not in trail and "ci.example.com" in trail
    assert faults(world) == {}
    edit = "UPDATE askgate_asks SET document = replace(document, :old, :new) WHERE id = :id"
    sql(world, edit, id=gate.id, old="used", new="made")
    sql(world, edit, id=gate.id, old="ci.example", new="cd.example")
    sql(world, edit, id=bare.id, old='"source":null', new='"source":"acme"')
    assert {id: problem.rpartition(": ")[2] for id, problem in faults(world).items()} == {
        gate.id: "url, metadata.",
        bare.id: "source.",
    }


def test_a_key_gets_a_report_of_its_own_routes_or_none(world):
    without_bots(world, other={"to": "session"})
    world.gate(route="default")
    other = world.gate(route="other")
    with Server(world) as server:
        confined = server.env(can="audit", routes=["other"])
        assert [row["id"] for row in rows(world, **confined)] == [other.id]
        for flags, env in ((["--route", "default"], confined), ([], server.env(can="ask"))):
            with pytest.raises(Forbidden):
                rows(world, *flags, **env)
        refused = server.http(can="audit").get("/v1/report?since=soon")
        assert (refused.status_code, refused.json()["detail"][:6]) == (422, "since:")
