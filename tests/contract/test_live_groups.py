"""Gates and questions whose people come from a calendar or a Slack user group."""

import pytest

from askgate import ConfigError, Conflict
from askgate.core.engine import asking
from askgate.core.model.callers import Caller
from askgate.core.parsing.requests import parse_request
from askgate.setup.doctor import examine
from tests.support.feeds import Feed, calendar, shift
from tests.support.world import PEOPLE

HOUR = 3600


@pytest.fixture
def feed(world, clock):
    """ana is on call for another ten minutes, and then bo."""
    with Feed() as feed:
        feed.handover = int(clock()) + 600
        feed.body = calendar(
            shift("ana", feed.handover - HOUR, feed.handover),
            shift("bo", feed.handover, feed.handover + 9 * HOUR),
        )
        world.configure(groups=world.settings["groups"] | {"oncall": {"ical": feed.url}})
        yield feed


@pytest.fixture
def team(world, box):
    """dee is in the user group, and not in `people`."""
    box.slack.set_group("S01", ["ana", "bo", "dee"])
    world.configure(groups=world.settings["groups"] | {"team": {"slack": "S01"}})


def gate(chat, requested_by=None, **policy):
    chat.route(**policy)
    return chat.gate(route="-own", requested_by=requested_by)


def slack_gate(world, **policy):
    world.configure(routes={"own": {"to": ["slack:C01", "telegram:-1001"]} | policy})
    ask = world.gate(route="own")
    return ask, world.card("slack", ask)


def voters(world, ask):
    return [vote.person for vote in world.settled(ask).votes]


def redeem(world, ask):
    return world.client.redeem(ask.id, ask.route, "make deploy")


def test_after_a_handover_only_the_new_person_decides_or_cancels(chat, world, clock, feed):
    ask, card = gate(chat, approvers="oncall", mention="oncall")
    other, second = chat.gate(route="-own")
    assert "Can approve: ana" in card.text and card.pings == [chat.ping("ana")]
    chat.click("bo", card, "Yes")
    chat.hears("bo", "not among the people")
    feed.status = 500  # The handover is already stored.
    clock.skip(601)
    world.until(lambda: "Can approve: bo" in card.text)
    chat.click("ana", card, "Yes")
    chat.click("ana", second, "Cancel")
    assert world.settled(ask).status == world.settled(other).status == "open"
    chat.click("bo", card, "Yes")
    chat.click("bo", second, "Cancel")
    assert world.ended(other).decision == "cancel"
    assert world.ended(ask).answered_by == ["bo"] and redeem(world, ask)
    relied_on = world.last_event(ask, "voted")["membership"]["oncall"]
    assert (relied_on["source"], relied_on["members"]) == ("ical", ["bo"])


def test_a_vote_outlasts_a_handover_and_can_be_taken_back(chat, world, clock, feed):
    kept, card = gate(chat, require=["oncall", "cy"])
    taken, second = chat.gate(route="-own")
    for each in (card, second):
        chat.click("ana", each, "Yes")
    assert voters(world, kept) == voters(world, taken) == ["ana"]
    clock.skip(601)
    chat.click("ana", second, "Take back")
    assert voters(world, taken) == []
    chat.click("cy", card, "Yes")
    assert world.ended(kept).answered_by == ["ana", "cy"]
    chat.tells("ana", card, "wait, the tests are red", kept)
    with pytest.raises(Conflict, match="ana"):
        redeem(world, kept)


def test_a_pause_ends_at_the_handover_but_releases_nothing(chat, world, clock, feed):
    approved, first = gate(chat, approvers=["oncall", "cy"])
    chat.click("cy", first, "Yes")
    world.ended(approved)
    assert chat.tells("ana", first, "hold on", approved).paused_by
    ask, card = chat.gate(route="-own")
    chat.tells("ana", card, "hold on", ask)
    chat.click("cy", card, "Yes")
    assert voters(world, ask) == ["cy"]
    clock.skip(601)
    world.until(lambda: "Can approve: bo, cy" in card.text and "⏸" not in card.text)
    now = world.settled(ask)
    assert (now.status, now.paused_by, now.votes) == ("open", [], [])
    with pytest.raises(Conflict, match="ana had paused it"):
        redeem(world, approved)
    chat.click("bo", card, "Yes")
    assert world.ended(ask).approved


def test_a_voter_who_objects_after_the_handover_is_not_promised_a_pause(chat, world, clock, feed):
    ask, card = gate(chat, require=["oncall", "cy"])
    chat.click("ana", card, "Yes")
    assert voters(world, ask) == ["ana"]
    clock.skip(601)
    now = chat.tells("ana", card, "wait, the tests are red", ask)
    assert (now.votes, now.paused_by) == ([], []) and "the tests are red" in card.text
    chat.hears("ana", "Your yes no longer counts")


def test_what_was_sent_before_a_handover_is_judged_as_of_then(chat, world, clock, feed):
    ask, card = gate(chat, approvers="oncall")
    other, second = chat.gate(route="-own")
    world.stop()
    world.until(lambda: chat.name != "slack" or not chat.platform.connected)
    chat.reply("bo", card, "yes")
    chat.reply("ana", second, "cancel")
    clock.skip(601)
    world.client.wait(ask.id, 0)
    assert world.ended(other).decision == "cancel"
    world.until(lambda: "ask.reply_refused" in world.events(ask))
    assert world.get(ask).status == "open"


def test_an_empty_group_keeps_the_gate_open_until_someone_joins(chat, world, box, clock, team):
    box.slack.set_group("S01", ["ana"], disabled=True)
    ask, card = gate(chat, approvers="team")
    assert "nobody at present" in card.text
    chat.click("ana", card, "Yes")
    assert world.settled(ask).status == "open"
    box.slack.set_group("S01", ["bo"])
    clock.skip(61)
    world.until(lambda: "Can approve: bo" in card.text)
    chat.click("bo", card, "Yes")
    assert world.ended(ask).approved


def test_a_stale_group_can_object_but_not_confirm_and_recovers(chat, world, box, clock, team):
    ask, card = gate(chat, approvers="team")
    box.slack.fail("usergroups.list", 500, None)
    clock.skip(15 * 60 + 1)
    world.until(lambda: "members of team cannot be checked" in card.text)
    chat.click("ana", card, "Yes")
    chat.hears("ana", "your yes did not count")
    assert chat.tells("bo", card, "hold on", ask).paused_by == ["bo"]
    found = next(each for each in examine(world.path) if each.check == "group team")
    assert found.status == "fail" and "Slack answered" in found.detail
    plain, second = chat.gate()
    chat.click("ana", second, "Yes")
    assert world.ended(plain).approved
    box.slack.heal()
    clock.skip(61)
    world.until(lambda: "cannot be checked" not in card.text)
    chat.click("bo", card, "Yes")
    assert world.ended(ask).answered_by == ["bo"]


def test_deactivation_voids_a_vote_long_after_they_left_the_group(chat, world, box, clock, team):
    ask, card = gate(chat, approvers="team", quorum=2)
    chat.click("ana", card, "Yes")
    box.slack.set_group("S01", ["bo", "cy"])
    clock.skip(61)
    world.until(lambda: "bo, cy" in card.text)
    assert voters(world, ask) == ["ana"]
    box.slack.deactivate("ana")
    clock.skip(61)
    world.until(lambda: "Approvals: 0 of 2" in card.text)
    assert world.last_event(ask, "vote_withdrawn")["person"] == "ana"


def test_someone_removed_from_people_loses_their_vote(chat, world, feed):
    ask, card = gate(chat, require=["oncall", "cy"])
    chat.click("ana", card, "Yes")
    assert voters(world, ask) == ["ana"]
    groups = world.settings["groups"] | {"sre": ["bo", "cy"]}
    world.configure(people={name: PEOPLE[name] for name in ("bo", "cy")}, groups=groups)
    chat.click("cy", card, "Yes")
    assert voters(world, ask) == ["cy"] and "oncall: nobody at present" in card.text


def test_responders_escalation_and_commands_follow_a_group(chat, world, clock, team):
    later = {"after": "10m", "approvers": "team"}
    chat.route(responders="team", approvers="cy", escalate=later, skills=["regional-report"])
    question, form = chat.ask(route="-own")
    ask, card = chat.gate(route="-own")
    for person, text, answer in [
        ("bo", "pending", "Which region?"),
        ("bo", "skills", "• regional-report"),
        ("cy", "skills", "cannot run any skill"),
    ]:
        chat.platform.command(person, chat.group, text)
        chat.hears(person, answer)
    chat.click("cy", form, "EU")
    chat.click("bo", form, "US")
    assert world.ended(question).answered_by == ["bo"]
    chat.click("bo", card, "Yes")
    assert world.settled(ask).status == "open"
    clock.skip(601)
    chat.click("bo", card, "Yes")
    assert world.ended(ask).answered_by == ["bo"]


def test_a_user_group_is_pinged_as_one_in_slack_and_by_name_elsewhere(chat, team):
    _, card = gate(chat, approvers="cy", mention="team")
    by_name = [chat.ping("ana"), chat.ping("bo")]
    assert card.pings == (["<!subteam^S01>"] if chat.name == "slack" else by_name)


@pytest.mark.both_databases
def test_a_redeem_in_a_new_process_sees_a_deactivation(world, box, clock, team):
    ask, card = slack_gate(world, approvers="team")
    assert "Can approve: ana, bo, dee" in card.text
    box.slack.click("dee", card, "Yes")
    assert world.ended(ask).answered_by == ["dee"]
    assert "slack:U04" in world.last_event(ask, "voted")["membership"]["team"]["members"]
    world.stop()
    box.slack.deactivate("dee")
    clock.skip(HOUR)
    with pytest.raises(Conflict, match="no longer satisfy"):
        redeem(world, ask)


def test_an_unlisted_voter_who_is_then_listed_counts_once(world, box, team):
    ask, card = slack_gate(world, approvers="team", quorum=2)
    box.slack.click("dee", card, "Yes")
    world.configure(people=PEOPLE | {"dee": {"slack": "U04", "telegram": 1004}})
    box.telegram.click("dee", world.card("telegram", ask), "Yes")
    box.slack.click("dee", card, "Yes")
    assert voters(world, ask) == ["dee"] and world.get(ask).status == "open"


def test_one_human_with_two_accounts_has_one_vote(world, box, clock, team, feed):
    world.configure(people=PEOPLE | {"deirdre": {"telegram": 1004}})
    feed.body = calendar(shift("deirdre", clock() - HOUR, clock() + HOUR))
    ask, card = slack_gate(world, require=["oncall", "team"])
    box.slack.click("dee", card, "Yes")
    box.telegram.click("dee", world.card("telegram", ask), "Yes")
    world.until(lambda: any("two accounts" in each for each in box.telegram.told("dee")))
    assert world.settled(ask).status == "open"
    with pytest.raises(ConfigError, match="deirdre has no slack account"):
        slack_gate(world, require=["deirdre", "team"])


def test_where_one_yes_is_enough_a_second_account_is_no_matter(world, box, team):
    world.configure(people=PEOPLE | {"deirdre": {"telegram": 1004}})
    when = [{"action": "*", "hours": "Mon-Sun 00:00-24:00 UTC"}]
    ask, _ = slack_gate(world, approvers=["team", "deirdre"], when=when)
    box.telegram.click("dee", world.card("telegram", ask), "Yes")
    assert world.ended(ask).approved


@pytest.mark.parametrize(
    ("requester", "counts"),
    [("deirdre", False), ("github:dee", False), ("ana", True), ("github:renovate[bot]", True)],
)
def test_an_unlisted_member_might_be_the_requester(world, box, team, requester, counts):
    route = {"to": "slack:C01", "approvers": "team", "self_approval": False}
    world.configure(people=PEOPLE | {"deirdre": {"telegram": 1004}}, routes={"own": route})
    world.listen(["slack"])
    world.client.policy("own")
    caller = Caller(**vars(world.client.caller) | {"requester": requester})
    request = parse_request({"route": "own", "gate": {"title": "Deploy"}})
    ask = world.settled(asking.create(world.client.engine, caller, request))
    box.slack.click("dee", world.card("slack", ask), "Yes")
    assert world.settled(ask).approved is counts
    assert counts or "two accounts" in box.slack.told("dee")[-1]
