import csv
import io
import json
import threading
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from askgate import AskgateError, ConfigError, Conflict, InvalidInput
from askgate.core.audit.agreement import _standing
from askgate.core.codec import digest
from askgate.core.parsing.requests import parse_request
from tests.support.server import Server
from tests.support.upkeep import approved, askgate, faults, paused_run, redeemed, sql

DAY = 86400


def records(world, *flags, **env):
    lines = askgate(world, "audit", "--json", *flags, **env).stdout.splitlines()
    return [json.loads(line) for line in lines]


def test_the_trail_tells_who_approved_what_and_in_which_words(world):
    gate = world.gate(requested_by="github:cy-s")
    slack, telegram = (world.card(name, gate) for name in ("slack", "telegram"))
    world.box.slack.click("dee", slack, "Yes")
    world.box.slack.say("ana", slack.chat, "lgtm", reply_to=slack)
    world.box.telegram.click("bo", telegram, "Yes")
    world.ended(gate)
    world.client.redeem(gate.id, "deploys", "make deploy")
    with pytest.raises(Conflict):
        world.client.redeem(gate.id, "deploys", "make deploy")
    world.ask(route="session")

    opened, *rest = records(world, "--route", "deploys")
    assert (opened["data"]["digest"], opened["data"]["policy"]["quorum"]) == (
        digest("make deploy"),
        2,
    )
    assert [each["name"] for each in rest[-2:]] == ["ask.redeemed", "ask.redeem_refused"]
    rows = list(csv.DictReader(io.StringIO(askgate(world, "audit", "--format", "csv").stdout)))
    assert {(r["name"], r["person"], r["account"], r["words"]) for r in rows if r["account"]} == {
        ("ask.reply_refused", "", "slack:U04", ""),
        ("ask.voted", "ana", "slack:U01", "lgtm"),
        ("ask.voted", "bo", "telegram:1002", ""),
    }
    table = askgate(world, "audit").stdout
    assert all(part in table for part in ('action="make deploy"', 'words="lgtm"', "quorum=2"))
    for handle in ("ana", "github:ana-s", "telegram:1001"):
        hers = records(world, "--person", handle)
        assert [(r["name"], r["data"].get("person")) for r in hers] == [
            ("ask.opened", None),
            ("ask.voted", "ana"),
        ]
    assert faults(world) == {}


def test_dates_and_durations_bound_the_trail(world, clock):
    clock.skip(-10 * DAY)
    old = world.ask(route="session")
    clock.skip(10 * DAY)
    new = world.ask(route="session")
    day = old.created_at.date().isoformat()

    def found(*flags):
        return {each["ask_id"] for each in records(world, *flags)}

    assert found("--since", "7d") == found("--since", new.created_at.isoformat()) == {new.id}
    assert found("--until", "1 week") == found("--since", day, "--until", day) == {old.id}
    assert found("--since", "0001-01-01T00:00+14:00", "--until", "9999-12-31") == {old.id, new.id}
    assert "No records" in askgate(world, "audit", "--route", "nowhere").stderr
    for flags in (
        ["--since", "yesterday"],
        ["--since", str(datetime.now(UTC).year)],
        ["--since", "1d", "--until", "2d"],
        ["--person", ""],
        ["--format", "xml"],
        ["--route", "deploys", "verify"],
    ):
        with pytest.raises(InvalidInput):
            askgate(world, "audit", *flags)


@pytest.mark.parametrize(
    "words", ["=1+1", "+1", "-1", "@SUM(A1)", "＝1", "a;=1", "a\n=1", "\x1b[2J\x9b\u202e\rok"]
)
def test_words_cannot_act_on_a_terminal_or_a_spreadsheet(world, words):
    ask = world.ask(words, options=(), allow_free_text=True, route="session")
    world.client.reply(ask.id, {"text": words})
    shown = {form: askgate(world, "audit", "--format", form).stdout for form in ("table", "csv")}
    assert all(text.replace("\n", "").isprintable() for text in shown.values())
    assert len(shown["table"].splitlines()) == 1 + len(records(world))
    for separator in ",;":
        for row in csv.reader(io.StringIO(shown["csv"]), delimiter=separator):
            assert not any(cell.lstrip().startswith(tuple("=+-@＝")) for cell in row)
    assert records(world)[-1]["data"]["words"] == words


def in_record(**changes):
    def edit(world, ask):
        [(text,)] = sql(world, "SELECT document FROM askgate_asks WHERE id = :id", id=ask.id)
        record = json.loads(text)
        for path, value in changes.items():
            *parents, name = path.split("__")
            place = record
            for parent in parents:
                place = place[parent]
            place[name] = value
        change = "UPDATE askgate_asks SET document = :text WHERE id = :id"
        sql(world, change, text=json.dumps(record), id=ask.id)

    return edit


def by_sql(statement):
    return lambda world, ask: sql(world, statement.replace("$ID", f"'{ask.id}'"))


def one_record(change, name):
    return by_sql(f"{change} WHERE ask_id = $ID AND name = 'ask.{name}'")


FORGED_VOTE = {
    "by": {"via": "chat", "account": "slack:U01", "name": "ana", "person": "ana"},
    "at": 1,
}
TAMPERING = [
    (one_record("UPDATE askgate_events SET data = '{}'", "voted"), "(ask.voted) was edited"),
    (one_record("UPDATE askgate_events SET at = at - 1", "redeemed"), "was edited"),
    (one_record("UPDATE askgate_events SET id = -id", "voted"), "or moved"),
    (one_record("DELETE FROM askgate_events", "voted"), "before it is missing"),
    (one_record("DELETE FROM askgate_events", "opened"), "before it is missing"),
    (one_record("DELETE FROM askgate_events", "redeemed"), "cut short"),
    (by_sql("DELETE FROM askgate_events WHERE ask_id = $ID"), "whole trail is missing"),
    (by_sql("DELETE FROM askgate_asks WHERE id = $ID"), "was deleted"),
    (by_sql("UPDATE askgate_asks SET status = 'open' WHERE id = $ID"), "on: status."),
    (by_sql("UPDATE askgate_asks SET document = 'x' WHERE id = $ID"), "cannot be read"),
    (
        by_sql(
            "UPDATE askgate_asks SET head = (SELECT hash FROM askgate_events "
            "WHERE ask_id = $ID AND name = 'ask.answered') WHERE id = $ID"
        ),
        "past the stored ask",
    ),
    (in_record(request__gate__action="make clean"), "on: action."),
    (in_record(decision="cancel"), "on: decision."),
    (in_record(redeemed_at=None), "on: redemption."),
    (in_record(policy__redeem_within=10**9), "on: policy."),
    (in_record(answered_by=["ana"]), "on: who answered."),
    (in_record(votes=[FORGED_VOTE]), "on: votes."),
    (in_record(answers={"answer": "EU"}), "on: answers."),
]


@pytest.mark.both_databases
def test_verify_names_each_ask_that_was_tampered_with_and_no_other(world):
    redeemed(world)
    expected = {}
    for tamper, problem in TAMPERING:
        tamper(world, ask := redeemed(world))
        expected[ask.id] = problem
    cut, deleted = paused_run(world), paused_run(world)
    world.client.runs.cancel(cut.id)
    sql(world, "DELETE FROM askgate_events WHERE name = 'run.cancelled'")
    sql(world, "DELETE FROM askgate_runs WHERE id = :id", id=deleted.id)
    expected |= {cut.id: "cut short", deleted.id: "run was deleted"}

    done = askgate(world, "audit", "verify", "--json")
    found = {fault["id"]: fault["problem"] for fault in json.loads(done.stdout)["faults"]}
    assert (done.exit_code, found.keys()) == (1, expected.keys())
    for id, problem in expected.items():
        assert problem in found[id]


def test_a_record_that_cannot_be_read_points_to_verify(world):
    ask = redeemed(world)
    sql(world, "UPDATE askgate_events SET data = '{', at = 'noon' WHERE name = 'ask.voted'")
    with pytest.raises(AskgateError, match="audit verify"):
        askgate(world, "audit")
    assert askgate(world, "audit", "verify").stdout.startswith(f"{ask.id}: Record")


@pytest.mark.both_databases
def test_every_honest_outcome_verifies_while_others_write(world, clock):
    client, secret = world.client, "ghp_" + "a" * 30
    for reply in ("EU", "I don't know", "cancel", f"use {secret}"):
        client.reply(world.ask(route="session", allow_free_text=True).id, {"text": reply})
    for reply in ({"text": "no"}, {"decision": "cancel"}, {"text": f"yes, but use {secret}"}):
        gate = client.reply(world.gate(secret, secret, "session").id, reply)
    client.cancel(world.gate(route="session", supersedes=gate.id).id)
    world.gate(route="session", supersedes=approved(world).id)
    client.relay(world.ask(route="session", role="subagent").id)
    world.ask(route="session", role="subagent")
    late = world.ask(route="session", expires=60)
    clock.skip(61)
    assert world.get(late).status == "expired"
    client.runs.cancel(paused_run(world).id)

    writer = threading.Thread(target=lambda: [redeemed(world) for _ in range(25)])
    writer.start()
    while writer.is_alive():
        assert faults(world) == {}
    done = askgate(world, "audit", "verify", "--json")
    [(stored,)] = sql(world, "SELECT count(*) FROM askgate_events")
    intact = {"intact": True, "asks": 39, "runs": 1, "records": stored, "faults": []}
    assert (done.exit_code, json.loads(done.stdout)) == (0, intact)


def test_a_long_trail_is_read_whole_here_and_from_a_server(world):
    world.configure(
        slack=None,
        telegram=None,
        routes=dict.fromkeys(world.settings["routes"]) | {"session": {"to": "session"}},
    )
    request = parse_request({"route": "session", "gate": {"title": "Deploy"}})
    ids = [world.client.create(request).id for _ in range(101)]
    sql(world, "UPDATE askgate_asks SET head = 'x' WHERE id = :id", id=max(ids))
    assert list(faults(world)) == [max(ids)]
    with Server(world) as server:
        remote = records(world, ASKGATE_CONFIG="absent.yaml", **server.env(can="audit"))
    assert remote == records(world)
    assert [each["ask_id"] for each in remote if each["name"] == "ask.opened"] == ids


@pytest.mark.parametrize("command", ["audit verify", "db prune", "db backup copy.db"])
def test_commands_on_the_database_never_open_a_wrong_one(world, command):
    with pytest.raises(ConfigError, match="needs the database itself"):
        askgate(world, *command.split(), ASKGATE_URL=world.box.slack.settings()["api_url"])
    with pytest.raises(ConfigError, match="no database at"):
        askgate(world, *command.split())
    assert not list(world.folder.glob("*.db"))


def test_a_yes_that_the_first_release_kept_beside_its_voters_refusal_verifies():
    def voted(decision):
        data = {"decision": decision, "person": "ana", "account": "slack:U01"}
        return SimpleNamespace(name="ask.voted", data=json.dumps(data))

    trail = [voted("confirm"), voted("cancel")]
    assert _standing(trail, "ask.voted", "ask.vote_withdrawn") == {("ana", "slack:U01")}
