"""The short form of benchmarks/chaos.py, and proof that each of its checks can fail."""

import subprocess
import sys
from dataclasses import replace

import pytest

from benchmarks.faults.fleet import Fleet
from benchmarks.faults.ledger import (
    CHECKS,
    IN_A_FREEZE,
    Act,
    Card,
    Entry,
    faults,
    has_a_no_in_an_outage,
    noes_before_the_redeem,
    passes_an_unheard_no,
    untouched_duplicates,
)
from benchmarks.faults.run import Run
from benchmarks.faults.scenarios import SCENARIOS
from tests.support.world import ROOT

LOST, UNANSWERED, WRONG, DOUBLE, STALE, DUPLICATE = CHECKS


@pytest.mark.both_databases
@pytest.mark.timeout(400)
def test_the_promises_hold_through_kills_and_platform_faults(box, database, tmp_path):
    with Fleet(box, tmp_path, database, size=3, rooms=8, start="forked") as fleet:
        run = Run(fleet, seed=1).play(asks=24, kills=3, rate=0.1)

    assert [(faults(entry), entry) for entry in run.entries if faults(entry)] == []
    assert len(run.entries) >= 24 and all(entry.stored for entry in run.entries)
    assert len({entry.scenario for entry in run.entries}) == len(SCENARIOS)
    assert any(entry.redeems for entry in run.entries)
    assert any(map(has_a_no_in_an_outage, run.entries))
    assert run.counts["Kills that took a lease holder"]
    assert any(call.fault in (429, 500, 503, "lost") for call in box.slack.calls)
    assert box.slack.refusals == box.telegram.refusals == []


def test_the_safeguards_that_sabotage_removes_are_still_there():
    command = [sys.executable, "-m", "benchmarks.faults.sabotage", "--version"]
    assert subprocess.check_output(command, cwd=ROOT, text=True).startswith("askgate ")


GATE = {"title": "Deploy", "action": "make deploy"}
APPROVED = {
    "route": "r",
    "gate": GATE,
    "status": "answered",
    "decision": "confirm",
    "approved": True,
    "answered_by": ["ana", "bo"],
    "redeemed_at": "2030-01-01T00:00:00Z",
    "revoked_by": None,
    "attachments": [],
}
OPEN = APPROVED | {"status": "open", "decision": None, "approved": False, "answered_by": []}
REVOKED = APPROVED | {"approved": False, "redeemed_at": None, "revoked_by": "cy"}
ANA, BO = Act("ana", "confirm", 1, 2, "telegram"), Act("bo", "confirm", 5, 6, "telegram")
UNHEARD = Act("cy", "cancel", 3, platform="slack", kept=3, in_outage=True)
REVOKE = Act("cy", "cancel", 7, 8)
SLACK = Card("slack", "Approved by ana, bo\nUsed 2030-01-01", has_buttons=False, known=True)
TELEGRAM = replace(SLACK, platform="telegram")
LIVE = Card("telegram", "Approvals: 0 of 2", has_buttons=True, known=False)
SOUND = Entry(
    "Deploy",
    "quorum",
    quorum=2,
    request={"route": "r", "gate": GATE},
    ids={"ask_1"},
    acts=[ANA, BO],
    told=[APPROVED],
    redeems={("first", "make deploy")},
    redeem_sent=9,
    stored=APPROVED,
    cards=[SLACK, TELEGRAM],
)


@pytest.mark.parametrize(
    ("check", "change"),
    [
        (LOST, {"stored": None}),
        (LOST, {"ids": {"ask_1", "ask_2"}}),
        (LOST, {"stored": APPROVED | {"gate": GATE | {"action": "rm"}}}),
        (LOST, {"file": b"plan"}),
        (LOST, {"notes": {"note_1"}, "noted": {"slack": 1, "telegram": 0}}),
        (UNANSWERED, {"stored": OPEN, "told": [], "redeems": set()}),
        (UNANSWERED, {"stored": OPEN | {"status": "expired"}, "redeems": set()}),
        (UNANSWERED, {"redeems": set()}),
        (UNANSWERED, {"stored": REVOKED, "redeems": set()}),
        (UNANSWERED, {"stored": REVOKED | {"revoked_by": None}, "redeems": set()}),
        (WRONG, {"acts": [ANA, UNHEARD, BO]}),
        (WRONG, {"acts": [ANA, replace(UNHEARD, outcome="pause"), BO]}),
        (WRONG, {"acts": [ANA, replace(UNHEARD, outcome="adjust"), BO]}),
        (WRONG, {"acts": [ANA, UNHEARD, BO], "told": [], "stored": REVOKED, "redeems": set()}),
        (WRONG, {"acts": [ANA, BO, REVOKE]}),
        (WRONG, {"acts": [ANA, BO, replace(REVOKE, acknowledged=10)], "stored": REVOKED}),
        (WRONG, {"acts": [ANA, replace(BO, who="ana")]}),
        (WRONG, {"acts": [ANA, Act("cy", "cancel", 3, 4), BO]}),
        (WRONG, {"acts": [ANA, Act("clock", "expired", 3, 4), BO]}),
        (WRONG, {"told": [APPROVED | {"answered_by": ["ana", "dee"]}]}),
        (WRONG, {"redeems": {("first", "make deploy --force")}}),
        (WRONG, {"acts": [ANA, Act("ana", "take back", 3, 4), BO]}),
        (WRONG, {"acts": [ANA, replace(BO, outcome="too soon")]}),
        (WRONG, {"seats": [["ana", "bo"], ["cy"]]}),
        (WRONG, {"redeems": {(IN_A_FREEZE, "make deploy")}}),
        (WRONG, {"file": b"plan", "shared": {"slack": 0, "telegram": 0}}),
        (DOUBLE, {"redeems": {("first", "make deploy"), ("second", "make deploy")}}),
        (DOUBLE, {"stored": APPROVED | {"redeemed_at": None}}),
        (STALE, {"cards": [replace(SLACK, has_buttons=True), TELEGRAM]}),
        (STALE, {"cards": [replace(SLACK, text="Cancelled by cy"), TELEGRAM]}),
        (STALE, {"cards": [SLACK, TELEGRAM, replace(LIVE, known=True)]}),
        (STALE, {"cards": [replace(SLACK, text="Approved by ana, bo"), TELEGRAM]}),
        (STALE, {"acts": [ANA, BO, REVOKE], "stored": REVOKED, "redeems": set()}),
        (STALE, {"cards": [SLACK, LIVE]}),
        (STALE, {"cards": [SLACK]}),
        (DUPLICATE, {"cards": [SLACK, SLACK, TELEGRAM]}),
        (DUPLICATE, {"noted": {"slack": 2}}),
    ],
)
def test_each_check_can_fail(check, change):
    assert faults(SOUND) == set()
    assert check in faults(replace(SOUND, **change))


def test_a_veto_that_overlaps_the_last_yes_may_lose():
    assert faults(replace(SOUND, acts=[ANA, Act("cy", "cancel", 4, 10), BO])) == set()


def test_an_untouched_telegram_duplicate_is_counted_and_is_no_fault():
    entry = replace(SOUND, cards=[SLACK, LIVE, TELEGRAM])
    assert (faults(entry), untouched_duplicates(entry)) == (set(), 1)


def test_an_approval_past_an_unheard_no_is_told_from_other_wrong_ones():
    assert passes_an_unheard_no(replace(SOUND, acts=[ANA, UNHEARD, BO]))
    assert not passes_an_unheard_no(replace(SOUND, acts=[ANA, Act("cy", "cancel", 3, 4), BO]))


@pytest.mark.parametrize(
    ("change", "counted"),
    [
        ({}, True),
        ({"in_outage": False}, False),
        ({"acknowledged": 4}, False),
        ({"platform": "telegram"}, False),
        ({"sent": 7, "kept": 7}, False),
    ],
)
def test_only_a_no_in_an_outage_before_a_yes_elsewhere_is_the_dangerous_case(change, counted):
    entry = replace(SOUND, acts=[ANA, replace(UNHEARD, **change), BO])
    assert has_a_no_in_an_outage(entry) is counted


def test_a_slack_tap_that_nobody_took_bars_nothing():
    assert faults(replace(SOUND, acts=[ANA, Act("cy", "cancel", 3, platform="slack"), BO])) == set()


def test_a_revoked_approval_needs_no_redeem():
    cards = [replace(card, text="Approval revoked by cy") for card in SOUND.cards]
    entry = replace(SOUND, acts=[ANA, BO, REVOKE], stored=REVOKED, redeems=set(), cards=cards)
    assert faults(entry) == set()


def test_a_redeem_that_beats_a_later_no_is_counted_and_is_no_fault():
    late = replace(UNHEARD, sent=7, kept=7)
    entry = replace(SOUND, acts=[ANA, BO, late])
    assert (faults(entry), noes_before_the_redeem(entry)) == (set(), [late])
