"""What a gate's card says, and that it stays true as the config changes."""

import json
from contextlib import closing

import pytest
import yaml

from askgate.clients.local import LocalClient
from askgate.runtime import Runtime
from tests.support.world import PEOPLE


def test_it_names_the_route_those_awaited_and_the_deadline(chat, world):
    chat.route(approvers="sre", quorum=2, self_approval=False, expires="2h")
    ask, card = chat.gate(route="-own", requested_by="cy", source="ci")
    text = card.text
    assert text.index(f"ci · route {chat.name}-own") < text.index("make deploy")
    assert "Can approve: ana, bo\n" in text
    chat.click("ana", card, "Yes")
    at = world.settled(ask).expires_at
    assert "Can approve: bo\n" in card.text and f"Expires {at:%Y-%m-%d %H:%M} UTC" in card.text
    local = {"slack": "<!date^{}^", "telegram": '<tg-time unix=\\"{}'}[chat.name]
    assert local.format(int(at.timestamp())) in json.dumps(card.payload)


@pytest.mark.parametrize("style", ["auto", "text"])
def test_a_long_action_and_long_words_crowd_nothing_off_the_card(chat, world, style):
    chat.route(approvers="sre", quorum=2, expires="2h", style=style)
    ask, card = chat.gate(action="echo <&>\n" * 900, route="-own", source="s" * 250)
    for person in ("ana", "bo", "cy"):
        chat.tells(person, card, "hold on " + "<&> " * 900, ask)
    for words in ("Asked by", "route", "Paused by ana", "Paused by cy", "Can approve", "Expires"):
        assert words in card.text
    assert "No objection" in (card.buttons if style == "auto" else card.text)


def test_a_closed_adjust_dialog_shows_as_a_pause(world, box):
    ask, card = world.gate(), world.card("slack")
    box.slack.click("cy", card, "Adjust")
    box.slack.close_modal("cy")
    for person in ("ana", "bo"):
        box.slack.click(person, card, "Yes")
    assert world.settled(ask).paused_by == ["cy"]
    assert "Paused, waiting for a change from cy" in card.text and "still needed" not in card.text


def test_a_refused_card_keeps_who_had_voted(chat, world):
    chat.route(approvers="sre", quorum=2)
    ask, card = chat.gate(route="-own")
    chat.click("ana", card, "Yes")
    chat.click("bo", card, "Cancel")
    world.ended(ask)
    assert "Cancelled by bo" in card.text and "Had said yes: ana" in card.text


def test_a_removed_persons_vote_and_pause_go_and_do_not_come_back(chat, world):
    chat.route(approvers="sre", quorum=2)
    ask, card = chat.gate(route="-own")
    chat.click("ana", card, "Yes")
    world.settled(ask)
    chat.route(approvers=["bo", "cy"], quorum=2)
    world.until(lambda: "0 of 2" in card.text)
    chat.route(approvers="sre", quorum=2)
    world.until(lambda: "Can approve: ana, bo, cy" in card.text)
    chat.click("ana", card, "Adjust")
    for person in ("bo", "cy"):
        chat.click(person, card, "Yes")
    assert world.settled(ask).status == "open"
    chat.route(approvers=["bo", "cy"], quorum=2)
    world.until(lambda: "Approved by bo, cy" in card.text)


@pytest.mark.parametrize(
    ("policy", "reason"), [(None, "no longer in the config"), ({"approvers": "ana"}, "Too few")]
)
def test_a_gate_that_can_no_longer_be_approved_is_cancelled(chat, world, policy, reason):
    chat.route(approvers="sre", quorum=2)
    ask, card = chat.gate(route="-own")
    world.configure(routes={ask.route: policy and policy | {"to": chat.destination}})
    world.until(lambda: not card.buttons)
    ended = world.get(ask)
    assert ended.status == "cancelled" and reason in ended.reason and reason in card.text


def test_so_is_a_question_and_an_approval_is_void_when_their_route_goes(chat, world):
    question, asked = chat.ask()
    gate, card = chat.gate()
    chat.click("ana", card, "Yes")
    world.ended(gate)
    world.stop()
    world.configure(routes={question.route: None, gate.route: None})
    world.listen()
    world.until(lambda: not asked.buttons and not card.buttons)
    assert world.get(question).status == "cancelled" and not world.get(gate).approved


def test_an_escalation_to_come_keeps_a_gate_open(chat, world):
    later = {"after": "1h", "approvers": "cy"}
    chat.route(approvers=["ana", "bo"], quorum=2, escalate=later)
    ask, card = chat.gate(route="-own")
    world.configure(people={name: PEOPLE[name] for name in ("ana", "cy")} | {"bo": {}})
    chat.route(approvers=["ana", "cy"], quorum=2, escalate=later)
    world.until(lambda: "Can approve: ana\n" in card.text)
    assert world.get(ask).status == "open"


def test_another_config_on_the_same_database_ends_nothing(world, tmp_path):
    older = tmp_path / "older.yaml"
    older.write_text(world.path.read_text())
    world.configure(routes={"new": {"to": "slack:C01", "approvers": "sre"}})
    ask = world.gate(route="new")
    auditors = tmp_path / "auditor.yaml"
    auditors.write_text(f"database: {world.settings['database']}")
    for path in (older, auditors):
        with closing(LocalClient(Runtime.open(path, world.clock))) as other:
            assert other.get(ask.id).status == "open"


def test_a_stale_copy_of_the_config_lifts_no_pause(world, box, tmp_path):
    ask, card = world.gate(route="slack-gate"), world.card("slack")
    box.slack.say("cy", "C01", "hold on", reply_to=card).ack.wait()
    box.slack.click("ana", card, "Yes")
    stale = tmp_path / "stale.yaml"
    stale.write_text(yaml.safe_dump(world.settings | {"groups": {"sre": ["ana", "bo"]}}))
    with closing(LocalClient(Runtime.open(stale, world.clock))) as other:
        assert other.get(ask.id).paused_by == ["cy"]


def test_a_lapsed_approval_is_history_which_no_change_of_config_rewrites(world, box, clock):
    ask = world.gate(route="slack-gate")
    box.slack.click("ana", world.card("slack"), "Yes")
    world.ended(ask)
    clock.skip(2 * 86400)
    world.configure(groups={"sre": ["bo", "cy"]})
    assert world.get(ask).approved and "ask.revoked" not in world.events(ask)


def test_a_secret_in_a_remark_does_not_reach_the_caller(chat, world):
    ask, card = chat.gate()
    token = "ghp_" + "a1B2" * 9
    (remark,) = chat.tells("ana", card, f"fyi the token is {token}", ask).remarks
    assert remark.text.startswith("fyi") and token not in remark.text
