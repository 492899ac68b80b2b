"""Gates in chat: what approves, and all that does not."""

import json
import re

import pytest

from askgate import Conflict


@pytest.mark.both_databases
def test_two_of_three_across_platforms(world, box):
    ask = world.gate(requested_by="github:cy-s")
    slack, telegram = world.card("slack"), world.card("telegram")
    assert "for cy (as claimed)" in slack.text
    box.slack.click("ana", slack, "Yes")
    box.telegram.click("ana", telegram, "Yes")  # The same person, by another account.
    assert world.settled(ask).status == "open"
    for card in (slack, telegram):
        assert "1 of 2 (ana) · still needed: 1" in card.text
    box.telegram.say("bo", "-1001", "sim, pode seguir", reply_to=telegram, topic="42")
    ended = world.ended(ask)
    assert (ended.approved, ended.answered_by, bool(ended)) == (True, ["ana", "bo"], False)
    for card in (slack, telegram):
        assert "Approved by ana, bo" in card.text and card.buttons == ["Revoke"]


@pytest.mark.parametrize(
    ("kind", "buttons", "press", "decision"),
    [
        ("required", ["Yes", "Adjust", "Cancel"], "Cancel", "cancel"),
        ("optional", ["Yes", "Adjust", "Skip", "Cancel"], "Skip", "skip"),
        ("offer", ["Yes", "Adjust", "No", "Cancel"], "No", "decline"),
    ],
)
def test_one_refusal_ends_a_gate_whatever_its_tally(chat, world, kind, buttons, press, decision):
    chat.route(approvers="sre", quorum=2)
    ask, card = chat.gate(route="-own", kind=kind)
    assert card.buttons == buttons
    chat.click("ana", card, "Yes")
    chat.click("bo", card, press)
    ended = world.ended(ask)
    assert (ended.decision, ended.approved, ended.answered_by) == (decision, False, ["bo"])


def test_only_the_clicked_gate_is_decided(chat, world):
    older, _ = chat.gate("Older")
    newer, card = chat.gate("Newer")
    chat.click("ana", card, "Yes")
    assert world.ended(newer).approved and world.get(older).status == "open"


def test_a_late_click_approves_nothing(chat, world, clock):
    old, card = chat.gate("Old", expires="60s")
    yes = card.data("Yes")
    clock.skip(61)
    chat.platform.press("ana", card, yes)
    chat.hears("ana", "has expired")
    new, _ = chat.gate("New")
    chat.platform.press("ana", card, yes)
    assert (world.settled(old).status, world.get(new).status) == ("expired", "open")
    assert "Expired" in card.text and "Approved" not in card.text


def test_three_quick_clicks_are_one_vote(chat, world):
    chat.route(approvers="sre", quorum=2)
    ask, card = chat.gate(route="-own")
    acks = [chat.click("ana", card, "Yes", wait=False) for _ in range(3)]
    assert all(ack.wait().ok for ack in acks)
    assert world.settled(ask).status == "open" and "1 of 2" in card.text
    assert set(chat.platform.told("ana")) == {"You have already replied, and that counts once."}
    assert world.events(ask).count("ask.voted") == 1


def test_none_of_these_approve(chat, world):
    other, other_card = chat.gate("Another")
    ask, card = chat.gate()
    chat.click("dee", card, "Yes")
    chat.reply("dee", card, "yes")
    chat.reply("ana", card, "yes", bot=True)
    chat.reply("ana", card, "yes", forward=True)
    chat.platform.edit(chat.reply("ana", card, "hmm"), "yes")
    chat.platform.react("ana", card, "+1" if chat.name == "slack" else "👍")
    for text in ("👍", ":+1::skin-tone-3:", "yes?", "yes if the tests pass", "> yes", "~yes~"):
        chat.reply("ana", card, text)
    token = card.data("Yes")
    for forged in (other_card.data("Yes"), token.replace(".y.", ".p."), token[1:], "yes"):
        chat.platform.press("ana", card, forged)
    if chat.name == "telegram":
        chat.reply("ana", card, "yes", anonymous=True)
        for kind in ("strikethrough", "blockquote"):
            chat.reply("ana", card, "yes", entities=[{"type": kind, "offset": 0, "length": 3}])
    chat.drain()
    assert (world.settled(ask).status, world.get(other).status) == ("open", "open")
    assert world.get(ask).votes == [] and chat.hears("ana", "could not read that")
    assert "ask.reply_refused" in world.events(ask)
    chat.click("ana", card, "Yes")
    assert world.ended(ask).approved


def test_a_guest_from_another_workspace_decides_nothing_even_if_listed(world, box):
    world.configure(
        people=world.settings["people"] | {"guest": {"slack": "U99"}},
        routes={"shared": {"to": "slack:C01", "approvers": ["guest", "ana"]}},
    )
    for ask, label in ((world.gate(route="shared"), "Yes"), (world.ask(route="slack"), "EU")):
        card = world.card("slack", ask)
        box.slack.say("guest", "C01", label, reply_to=card)
        box.slack.click("guest", card, label)
        assert world.settled(ask).status == "open"


def test_the_requester_can_cancel_but_not_confirm(chat, world):
    chat.route(approvers=["ana", "bo"], self_approval=False)
    ask, card = chat.gate(route="-own", requested_by="ana")
    chat.click("ana", card, "Yes")
    chat.hears("ana", "someone else has to approve")
    assert world.get(ask).status == "open"
    ask, card = chat.gate(route="-own", requested_by="cy")  # Not an approver at all.
    chat.click("cy", card, "Adjust")
    assert world.until(lambda: world.get(ask).paused_by) == ["cy"]
    chat.click("cy", card, "Cancel")
    assert world.ended(ask).decision == "cancel"


def test_both_the_stored_and_the_current_policy_apply(chat, world):
    chat.route(approvers=["ana", "bo", "cy"], quorum=2)
    ask, card = chat.gate(route="-own")
    chat.click("ana", card, "Yes")
    dee = {"dee": {chat.name: chat.account("dee")}}
    world.configure(people=world.settings["people"] | dee)
    chat.route(approvers=["bo", "cy", "dee"], quorum=1)
    chat.click("dee", card, "Yes")  # Added since.
    chat.click("bo", card, "Yes")  # Ana was removed since, and the quorum was two.
    assert world.settled(ask).status == "open"
    chat.click("cy", card, "Yes")
    assert world.ended(ask).answered_by == ["bo", "cy"]


def test_adjust_then_supersede(chat, world):
    chat.route(approvers="sre", quorum=2)
    first, card = chat.gate(action="deploy --all\nnotify", route="-own")
    chat.click("ana", card, "Yes")
    chat.write("bo", card, "Adjust", "only staging")
    ended = world.ended(first)
    assert (ended.decision, ended.comment) == ("adjust", "only staging")
    assert "“only staging”" in card.text
    second, new = chat.gate(action="deploy --staging\nnotify", route="-own", supersedes=first.id)
    assert "- deploy --all\n+ deploy --staging" in new.text and "0 of 2" in new.text
    assert world.settled(first).superseded_by == second.id and "Replaced" in card.text


def test_a_superseded_approval_cannot_be_redeemed(chat, world):
    first, card = chat.gate()
    chat.click("ana", card, "Yes")
    world.ended(first)
    chat.gate(action="make deploy-2", supersedes=first.id)
    assert not world.settled(first).approved
    with pytest.raises(Conflict, match="superseded"):
        world.client.redeem(first.id, first.route, "make deploy")


def test_a_pressed_adjust_blocks_until_it_is_withdrawn(chat, world):
    ask, card = chat.gate()
    chat.click("bo", card, "Adjust")
    chat.click("ana", card, "Yes")
    world.settled(ask)
    chat.reply("bo", card, "ok")  # To "what should change?", this is not a yes.
    chat.platform.press("ana", card, card.data("No objection"))
    assert world.settled(ask).status == "open" and "change from bo" in card.text
    chat.click("bo", card, "No objection")
    assert world.ended(ask).answered_by == ["ana"]


def test_a_yes_with_a_change_is_an_adjust(chat, world):
    ask, card = chat.gate()
    chat.reply("ana", card, "yes, but only staging")
    ended = world.ended(ask)
    assert (ended.decision, ended.comment) == ("adjust", "yes, but only staging")


@pytest.mark.parametrize("action", ["<>&" * 996 + "<>", 'grep -r "a_b[0]" (src) *.py ``` `x`'])
def test_the_action_is_shown_exactly_open_and_closed(chat, world, action):
    ask, card = chat.gate(action=action)
    assert action in card.text
    chat.click("ana", card, "Yes")
    world.ended(ask)
    assert action in card.text and "Approved" in card.text


def test_no_yes_counts_before_the_last_line_is_visible(chat, world):
    action = "echo harmless\n" * 360 + "rm -rf /srv/data"
    chat.forbid_files()
    first = chat.platform.fail(chat.post, "slow")
    world.listen()
    ask = world.start(route=f"{chat.name}-gate", gate={"title": "Tidy", "action": action})
    card = world.card(chat.name)
    outage = chat.platform.fail(chat.post, 429, times=None, retry_after=0)
    first.release()
    world.until(lambda: outage.hits)
    assert "Yes" not in card.buttons
    chat.platform.press("ana", card, card.data("Cancel").replace(".x.", ".y."))
    chat.reply("ana", card, "yes")
    chat.drain()
    chat.platform.heal()
    world.until(lambda: "Yes" in card.buttons)
    assert any("rm -rf /srv/data" in message.text for message in chat.sent())
    world.until(lambda: world.events(ask).count("ask.reply_refused") == 2)
    chat.click("ana", card, "Yes")
    assert world.ended(ask).approved


def test_hidden_characters_show_and_secrets_do_not(chat, world, caplog):
    caplog.set_level("DEBUG")
    action = "curl -H 'Authorization: Bearer s3cr3tvalue99' "
    action += "https://me:hunter2pw@x.example \u202e\u200b; rm x"
    ask, card = chat.gate(action=action)
    assert "⟨U+202E⟩⟨U+200B⟩; rm x" in card.text and "Secret values are hidden" in card.text
    chat.click("ana", card, "Yes")
    world.ended(ask)
    assert world.client.redeem(ask.id, ask.route, action)
    seen = str([call.params for call in chat.platform.calls]) + caplog.text
    assert "s3cr3tvalue99" not in seen and "hunter2pw" not in seen


def test_a_reminder_names_those_who_have_not_voted_once(chat, world, clock):
    chat.route(approvers="sre", quorum=2, remind="30m", self_approval=False)
    ask, card = chat.gate(route="-own", requested_by="cy")
    chat.click("ana", card, "Yes")
    world.settled(ask)
    world.stop()
    clock.skip(1801)
    world.listen()
    reminder = world.until(lambda: [m for m in chat.sent() if "Still waiting" in m.text])[0]
    assert reminder.pings == [chat.ping("bo")]
    clock.skip(7200)
    world.settled(ask)
    assert world.events(ask).count("ask.reminded") == 1


def test_escalation_adds_places_and_people(chat, world, clock):
    chat.route(
        approvers="bo", escalate={"after": "2h", "to": f"{chat.name}:{chat.dm}", "approvers": "ana"}
    )
    ask, card = chat.gate(route="-own")
    chat.click("ana", card, "Yes")
    assert world.settled(ask).status == "open"
    clock.skip(7201)
    world.until(lambda: chat.platform.messages(chat.dm))
    chat.click("ana", world.card(chat.name), "Yes")
    assert world.ended(ask).answered_by == ["ana"]
    assert "Approved by ana" in card.text


def test_pending_lists_what_waits_for_that_person(chat, world):
    chat.route(approvers=["ana", "bo"], quorum=2)
    _, card = chat.gate("Voted on", route="-own")
    chat.click("ana", card, "Yes")
    chat.gate("In this chat")
    world.gate("Elsewhere")
    chat.platform.command("ana", chat.group, "pending")
    listed = chat.hears("ana", "Waiting for you")[0]
    assert "In this chat" in listed and "In other chats: 1" in listed
    assert "Voted on" not in listed and "Elsewhere" not in listed
    chat.platform.command("ana", chat.dm, "pending")
    chat.hears("ana", "2. Elsewhere")
    chat.platform.command("dee", chat.group, "pending")
    chat.hears("dee", "Nothing is waiting")


def test_whoami_gives_the_line_to_add(chat, world):
    world.listen()
    chat.platform.command("dee", chat.group, "whoami")
    line = f"dee: {{{chat.name}: {chat.account('dee')}}}"
    assert chat.destination in chat.hears("dee", line)[0]


def test_while_adjusting_an_emoji_or_a_question_waits_and_a_stop_stops(chat, world):
    ask, card = chat.gate()
    chat.click("bo", card, "Adjust")
    for text in ("👍", ":+1:", "what does this do?", "stop"):
        chat.reply("bo", card, text)
    assert world.ended(ask).decision == "cancel"


def test_a_misspelt_yes_stays_open_and_gets_a_hint(chat, world):
    ask, card = chat.gate()
    chat.reply("ana", card, "aprove")
    chat.hears("ana", "could not read that")
    assert world.get(ask).status == "open"


def test_a_click_after_a_restart_counts(chat, world):
    ask, card = chat.gate()
    world.stop()
    world.listen()
    chat.click("ana", card, "Yes")
    assert world.ended(ask).approved and len(chat.sent()) == 1


def test_a_card_gives_a_link_scanner_only_the_askers_own_link(chat, world):
    url = "https://ci.example/runs/7"
    ask, card = chat.gate(url=url)
    posted = card.payload
    chat.click("ana", card, "Yes")
    world.ended(ask)
    assert set(re.findall(r"https?://[\w./-]+", json.dumps([posted, card.payload]))) == {url}
    if chat.name == "slack":
        assert (posted["unfurl_links"], posted["unfurl_media"]) == (False, False)
    else:
        assert all(each["link_preview_options"]["is_disabled"] for each in (posted, card.payload))


@pytest.mark.parametrize(("button", "decision"), [("Yes", "confirm"), ("Cancel", "cancel")])
def test_a_tap_counts_though_the_cards_posting_is_not_yet_recorded(chat, world, button, decision):
    world.listen({chat.name})
    posting = chat.platform.fail(chat.post, "slow")
    ask = world.start(route=f"{chat.name}-gate", gate={"title": "Deploy", "action": "make deploy"})
    chat.click("ana", world.card(chat.name, ask), button)
    posting.release()
    assert not any("does not belong" in text for text in chat.said("ana"))
    assert world.ended(ask).decision == decision
