"""A gate is confirmed only once every platform that it is on has been heard out."""

import pytest

from askgate import Conflict, Unavailable
from askgate.core.store import tables
from askgate.core.workers.leases import TERM
from tests.support.server import Server
from tests.support.world import lose

BOTH = {"to": ["slack:C01", "telegram:-1001"], "approvers": "sre"}


@pytest.fixture
def both(world):
    """Open a gate on both platforms."""

    def gate(expires=None, **policy):
        world.configure(routes={"both": BOTH | policy})
        ask = world.gate(route="both", expires=expires)
        return ask, world.card("slack", ask), world.card("telegram", ask)

    return gate


def deafen(world, platform):
    world.client.runtime.stations[platform].stop_listening()
    if platform == "slack":
        world.until(lambda: not world.box.slack.connected)


def looks(box):
    calls = (*box.slack.calls, *box.telegram.calls)
    return [call for call in calls if call.method.startswith(("conversations.r", "getWebhook"))]


def test_a_yes_does_not_overtake_a_veto_typed_while_nobody_listened(world, box):
    ask, card = world.gate(route="slack-gate"), world.card("slack")
    world.stop()
    box.slack.say("ana", card.chat, "no", reply_to=card)
    limited = box.slack.fail("conversations.replies", 429, None)
    world.listen()
    world.until(lambda: limited.hits)
    assert box.slack.click("bo", card, "Yes").ok
    limited.release()
    assert world.ended(ask).decision == "cancel"


@pytest.mark.both_databases
@pytest.mark.parametrize(
    ("text", "decision"), [("no", "cancel"), ("no, use staging instead", "adjust")]
)
def test_nor_does_a_yes_on_the_other_platform(world, box, both, text, decision):
    ask, slack, telegram = both()
    deafen(world, "slack")
    box.slack.say("ana", "C01", text, reply_to=slack)
    box.telegram.click("bo", telegram, "Yes")
    assert world.ended(ask).decision == decision


def test_a_listeners_lease_is_no_proof_that_it_hears(world, box, clock, both):
    ask, slack, telegram = both()
    deafen(world, "slack")
    with world.client.engine.database.write() as tx:
        tx.run(tables.leases.insert(), name="slack listen", process="frozen", until=tx.now + TERM)
    box.slack.say("ana", "C01", "hold on", reply_to=slack)
    box.telegram.click("bo", telegram, "Yes")
    assert world.get(ask).status == "open"
    clock.skip(TERM)
    assert world.settled(ask).paused_by == ["ana"]


def test_a_click_that_is_still_on_the_socket_is_waited_for(world, box, both):
    ask, slack, telegram = both()
    world.ask(route="slack")
    stuck = box.slack.fail("users.info", "late")
    box.slack.say("dee", "C01", "hm", reply_to=world.card("slack"))
    world.until(lambda: stuck.hits)
    box.slack.click("ana", slack, "Cancel", wait=False)
    before = len(looks(box))
    box.telegram.click("bo", telegram, "Yes")
    world.until(lambda: len(looks(box)) >= before + 2)
    assert world.ended(ask).decision == "cancel"


def test_a_yes_in_slack_waits_for_telegrams_queue(world, box, both):
    ask, slack, telegram = both()
    deafen(world, "telegram")
    box.telegram.say("ana", "-1001", "no", reply_to=telegram)
    box.slack.click("bo", slack, "Yes")
    world.until(lambda: "Telegram cannot be checked" in slack.text)
    assert [vote.person for vote in world.get(ask).votes] == ["bo"]
    world.listen()
    assert world.ended(ask).decision == "cancel"


def stall_on_telegram(world, box, both):
    """The last yes comes in Slack, while Telegram can neither be heard nor checked."""
    ask, slack, _ = both()
    deafen(world, "telegram")
    outage = box.telegram.fail("getWebhookInfo", 503, None)
    box.slack.click("bo", slack, "Yes")
    world.until(lambda: "Telegram cannot be checked" in slack.text)
    return ask, slack, outage


@pytest.mark.both_databases
@pytest.mark.parametrize("listens_again", [True, False])
def test_a_stalled_gate_needs_a_person_once_telegram_may_have_dropped_a_tap(
    world, box, clock, both, listens_again
):
    ask, slack, outage = stall_on_telegram(world, box, both)
    clock.skip(151)
    if listens_again:
        world.listen()
    outage.release()
    world.until(lambda: "drops taps" in slack.text or world.get(ask).approved)
    assert world.get(ask).status == "open"
    world.until(lambda: "Approve without Telegram" in slack.buttons)
    box.slack.click("cy", slack, "Approve without Telegram")
    assert world.ended(ask).approved and "ask.approved_without" in world.events(ask)


@pytest.mark.parametrize("detour", ["pause", "freeze"])
def test_starting_the_catch_up_again_does_not_lift_that(world, box, clock, both, detour):
    ask, slack, outage = stall_on_telegram(world, box, both)
    clock.skip(200)
    world.listen()
    outage.release()
    world.until(lambda: "drops taps" in slack.text)
    if detour == "pause":
        box.slack.say("cy", "C01", "hold on", reply_to=slack)
        world.until(lambda: "No objection" in slack.buttons)
        box.slack.click("cy", slack, "No objection")
    else:
        world.client.freeze("both", "incident")
        world.until(lambda: "drops taps" not in slack.text)
        world.client.unfreeze("both")
    world.until(lambda: "drops taps" in slack.text or world.get(ask).approved)
    assert world.get(ask).status == "open"


def test_an_outage_counts_from_the_last_poll_and_not_from_when_it_is_noticed(
    world, box, clock, both
):
    ask, slack, telegram = both()
    outage = box.telegram.fail("getWebhookInfo", 503, None)
    hung = box.telegram.fail("getUpdates", "late", None)
    box.telegram.command("dee", "1004", "whoami", wait=False)
    world.until(lambda: hung.hits)
    box.slack.click("bo", slack, "Yes")
    world.until(lambda: "Telegram cannot be checked" in slack.text)
    clock.skip(151)
    world.client.runtime.stations["telegram"]._health._proven_at -= 151  # It ignores `clock`.
    world.until(lambda: "tap again" in telegram.text)
    for fault in (hung, outage):
        fault.release()
    world.until(lambda: "drops taps" in slack.text or world.get(ask).approved)
    assert world.get(ask).status == "open"


def test_after_a_shorter_outage_it_is_confirmed_by_itself(world, box, clock, both):
    ask, _, outage = stall_on_telegram(world, box, both)
    clock.skip(100)
    world.listen()
    outage.release()
    assert world.ended(ask).approved


def test_so_is_a_gate_whose_card_came_late_in_the_outage(world, box, clock, both):
    world.listen()
    deafen(world, "telegram")
    clock.skip(200)
    world.configure(routes={"both": BOTH})
    ask = world.settled(world.start(route="both", gate={"title": "Deploy"}))
    outage = box.telegram.fail("getWebhookInfo", 503, None)
    box.slack.click("bo", world.card("slack", ask), "Yes")
    clock.skip(30)
    world.listen()
    outage.release()
    assert world.ended(ask).approved


def test_and_one_whose_last_yes_came_after_it(world, box, clock, both):
    ask, slack, telegram = both()
    deafen(world, "telegram")
    clock.skip(200)
    world.listen()
    world.until(lambda: "tap again" in telegram.text)
    box.slack.click("bo", slack, "Yes")
    assert world.ended(ask).approved


def test_the_oldest_of_many_threads_is_read_first_for_its_gate(world, box, both):
    ask, slack, telegram = both()
    others = [world.start(route="slack-gate", gate={"title": f"Other {n}"}) for n in range(60)]
    for other in others:
        world.settled(other)
    world.stop()
    box.slack.say("ana", "C01", "no", reply_to=slack)
    world.configure(slack=world.settings["slack"] | {"pacing": True})
    box.slack.enforce_rates = True
    world.listen()
    world.until(lambda: len(looks(box)) >= 35)
    box.telegram.click("bo", telegram, "Yes")
    assert world.ended(ask).decision == "cancel"
    assert not any(call.error for call in looks(box))


@pytest.mark.parametrize("typed", [False, True])
def test_an_approver_may_go_on_without_a_platform_after_twenty_seconds(
    world, box, clock, both, typed
):
    ask, slack, telegram = both()
    box.slack.fail("conversations.replies", 503, None)
    box.telegram.click("bo", telegram, "Yes")
    world.until(
        lambda: (
            "Slack cannot be checked" in telegram.text and "service_unavailable" in telegram.text
        )
    )
    box.telegram.say("bo", "-1001", "Approve without Slack", reply_to=telegram)
    world.until(lambda: "ask.reply_refused" in world.events(ask))
    assert not any("without" in label for label in telegram.buttons)
    clock.skip(3600)
    world.until(lambda: "Approve without Slack" in telegram.buttons)
    box.telegram.click("dee", telegram, "Approve without Slack")
    assert world.get(ask).status == "open"
    if typed:
        box.telegram.say("cy", "-1001", "approve without slack", reply_to=telegram)
    else:
        box.telegram.click("cy", telegram, "Approve without Slack")
    assert world.ended(ask).answered_by == ["bo"]
    assert "ask.approved_without" in world.events(ask) and "without checking Slack" in slack.text


def test_going_without_a_platform_passes_no_pause(world, box, clock, both):
    ask, _, telegram = both()
    box.slack.fail("conversations.replies", 503, None)
    box.telegram.click("bo", telegram, "Yes")
    clock.skip(21)
    world.until(lambda: "Approve without Slack" in telegram.buttons)
    stale = telegram.data("Approve without Slack")
    box.telegram.say("ana", "-1001", "hold on", reply_to=telegram)
    box.telegram.press("bo", telegram, stale)
    assert world.settled(ask).paused_by == ["ana"]


@pytest.mark.parametrize(("quorum", "status"), [(1, "answered"), (2, "expired")])
def test_a_yes_keeps_its_time_and_lends_none_to_a_late_one(world, box, clock, both, quorum, status):
    ask, _, telegram = both(expires="10s", quorum=quorum)
    outage = box.slack.fail("conversations.replies", 503, None)
    yes = telegram.data("Yes")
    box.telegram.press("bo", telegram, yes)
    clock.skip(11)
    box.telegram.press("cy", telegram, yes)
    outage.release()
    ended = world.ended(ask)
    assert ended.status == status and [vote.person for vote in ended.votes] == ["bo"]


def test_a_dm_with_one_approver_needs_no_catching_up(chat, world, box):
    ask, card = chat.gate(route="-dm")
    before = len(looks(box))
    chat.click("ana", card, "Yes")
    assert world.get(ask).approved and len(looks(box)) == before


def test_but_a_yes_from_a_backlog_waits_for_what_is_behind_it(chat, world):
    ask, _ = chat.gate(route="-dm")
    world.stop()
    chat.platform.say("ana", chat.dm, "yes")
    chat.platform.say("ana", chat.dm, "no")
    world.listen()
    assert world.ended(ask).decision == "cancel"


def test_a_refreshed_socket_delays_no_yes(world, box):
    busy = world.ask(route="slack")
    ask = world.gate()
    stuck = box.slack.fail("conversations.replies", "late", None, chat="C01")
    box.slack.disconnect()
    world.until(lambda: stuck.hits and box.slack.connected)
    for person in ("ana", "bo"):
        box.slack.click(person, world.card("slack", ask), "Yes")
    assert world.ended(ask).approved and world.get(busy).status == "open"


@pytest.mark.parametrize(("text", "decision"), [(None, "confirm"), ("no", "cancel")])
def test_a_reply_by_key_waits_inside_its_request(world, box, both, text, decision):
    ask, slack, _ = both()
    with Server(world) as server:
        if text:
            lose(box, lambda: box.slack.say("ana", "C01", text, reply_to=slack))
        replied = server.client(can="answer", person="bo").reply(ask.id, {"decision": "confirm"})
    assert replied.decision == decision


def test_a_yes_that_is_heard_late_does_not_undo_a_later_objection(world, box, both):
    ask, slack, telegram = both()
    deafen(world, "slack")
    box.slack.say("ana", "C01", "yes", reply_to=slack)
    box.telegram.say("ana", "-1001", "hold on", reply_to=telegram)
    world.until(lambda: world.get(ask).paused_by)
    world.listen()
    world.until(lambda: "before your objection" in "".join(box.slack.told("ana")))
    assert (world.get(ask).paused_by, world.get(ask).votes) == (["ana"], [])


def test_nor_does_an_undated_tap_but_a_fresh_one_does(world, box, both):
    ask, slack, telegram = both()
    deafen(world, "telegram")
    early = box.telegram.click("ana", telegram, "Yes", wait=False)
    box.slack.say("ana", "C01", "hold on", reply_to=slack)
    world.until(lambda: "Paused" in telegram.text)
    world.listen()
    assert "before your objection" in early.wait().text
    box.telegram.click("ana", telegram, "Yes")
    assert world.ended(ask).approved


def test_an_objection_that_its_own_writer_has_since_overruled_does_not_pause(world, box, both):
    ask, slack, _ = both()
    lose(box, lambda: box.slack.say("ana", "C01", "hold on", reply_to=slack))
    box.slack.click("ana", slack, "Yes")
    ended = world.ended(ask)
    assert ended.approved and [each.text for each in ended.remarks] == ["hold on"]


def test_a_redeem_hears_what_was_typed_since_the_approval(chat, world, clock):
    ask, card = chat.gate()
    chat.click("bo", card, "Yes")
    world.ended(ask)
    world.stop()
    clock.skip(3600)
    chat.reply("ana", card, "no, stop")
    with pytest.raises(Conflict, match="Revoked by ana"):
        world.client.redeem(ask.id, ask.route, "make deploy")


def test_a_redeem_goes_ahead_if_a_platform_stays_away_and_says_so(world, box, clock):
    ask = world.gate(route="slack-gate")
    box.slack.click("bo", world.card("slack"), "Yes")
    world.ended(ask)
    clock.skip(3600)
    box.slack.fail("conversations.replies", 503, None)
    assert world.client.redeem(ask.id, ask.route, "make deploy")
    assert world.last_event(ask, "redeemed")["unheard"] == ["slack"]
    world.until(lambda: "Used without checking Slack" in world.card("slack").text)


def test_a_platform_that_was_heard_long_before_the_approval_is_heard_again(world, box, clock, both):
    ask, slack, telegram = both()
    outage = box.telegram.fail("getWebhookInfo", 503, None)
    deafen(world, "telegram")
    box.slack.click("bo", slack, "Yes")
    world.until(lambda: "Telegram cannot be checked" in telegram.text)
    clock.skip(100)
    lose(box, lambda: box.slack.say("ana", "C01", "no", reply_to=slack))
    outage.release()
    assert world.ended(ask).approved
    with pytest.raises(Conflict, match="Revoked by ana"):
        world.client.redeem(ask.id, ask.route, "make deploy")


def test_a_redeem_never_passes_a_reply_that_is_stored_but_parked(world, box):
    ask = world.gate(route="telegram-dm")
    box.telegram.click("ana", world.card("telegram"), "Yes")
    world.ended(ask)
    box.telegram.fail("sendMessage", "lost")
    box.telegram.fail("sendMessage", 503, None)
    world.card("telegram", world.start(route="telegram-dm", gate={"title": "Other"}))
    box.telegram.say("ana", "1001", "no, stop").ack.wait()
    with pytest.raises(Unavailable, match="still being handled"):
        world.client.redeem(ask.id, ask.route, "make deploy")
    assert world.get(ask).redeemed_at is None
