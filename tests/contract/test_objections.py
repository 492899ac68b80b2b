"""Objections pause a gate, and remarks are kept."""

import pytest

from askgate import Conflict


@pytest.mark.parametrize(
    "words",
    ["no, wait", "hold on", "-1", "NACK", "👎", "the tests are red", "ok but not before Friday"],
)
def test_an_objection_pauses_until_its_writer_lifts_it(chat, world, words):
    ask, card = chat.gate()
    chat.tells("cy", card, words, ask)
    chat.click("ana", card, "Yes")
    chat.click("bo", card, "No objection")
    paused = world.settled(ask)
    assert (paused.status, paused.paused_by) == ("open", ["cy"])
    shown = ":-1:" if (chat.name, words) == ("slack", "👎") else words
    assert f"Paused by cy: “{shown}”" in card.text and "still needed" not in card.text
    assert world.last_event(ask, "paused")["words"] == shown and chat.hears("cy", "You have paused")
    chat.click("cy", card, "No objection")
    assert world.ended(ask).answered_by == ["ana"]


def test_a_refusal_stays_one_whatever_reason_follows(chat, world):
    ask, card = chat.gate()
    ended = chat.tells("cy", card, "No. We are in a freeze until Monday", ask)
    assert ended.decision == "cancel" and "freeze until Monday" in ended.comment
    assert "freeze until Monday" in card.text


@pytest.mark.parametrize(("press", "decision"), [("Yes", "confirm"), ("Cancel", "cancel")])
def test_a_decision_ends_ones_own_pause(chat, world, press, decision):
    ask, card = chat.gate()
    chat.tells("cy", card, "hold on", ask)
    chat.click("cy", card, press)
    assert world.ended(ask).decision == decision


@pytest.mark.parametrize("words", ["no wait, stop", "I take back my approval", "hold on"])
def test_a_voters_objection_removes_their_vote(chat, world, words):
    chat.route(approvers="sre", quorum=2)
    ask, card = chat.gate(route="-own")
    chat.click("ana", card, "Yes")
    stale = card.data("Yes")
    assert chat.tells("ana", card, words, ask).votes == []
    chat.platform.press("bo", card, stale)
    assert not world.settled(ask).approved and "ask.vote_withdrawn" in world.events(ask)


@pytest.mark.parametrize("how", ["through_app", "edit", "voice", "too_long"])
def test_words_that_can_never_be_a_yes_still_pause(chat, world, how):
    ask, card = chat.gate()
    if how == "edit":
        chat.platform.edit(chat.reply("cy", card, "looking"), "no")
    elif how == "too_long":
        chat.reply("cy", card, "the log says " * 800)
    else:
        chat.reply("cy", card, "" if how == "voice" else "no", **{how: True})
    chat.click("ana", card, "Yes")
    paused = world.settled(ask)
    assert (paused.status, paused.paused_by) == ("open", ["cy"])


def test_so_does_the_comment_on_a_forward(world, box):
    ask, card = world.gate(route="slack-gate"), world.card("slack")
    box.slack.say("cy", "C01", "Disk full on db1", reply_to=card, forward=True, comment="no")
    box.slack.click("ana", card, "Yes")
    assert world.settled(ask).paused_by == ["cy"]


def test_such_words_neither_approve_nor_lift_a_pause(chat, world):
    ask, card = chat.gate()
    objection = chat.reply("cy", card, "hold on")
    for words in ("yes", "No objection"):
        chat.reply("cy", card, words, through_app=True)
        chat.platform.edit(objection, words)
    chat.hears("cy", "cannot answer")
    chat.drain()
    assert (world.settled(ask).paused_by, world.get(ask).votes) == (["cy"], [])


def test_a_remark_is_kept_and_shown_on_every_card(world, box):
    ask = world.gate()
    slack, telegram = world.card("slack"), world.card("telegram")
    box.slack.say("cy", "C02", "this is for the Acme launch", reply_to=slack).ack.wait()
    seen = world.settled(ask)
    assert [(each.person, each.text) for each in seen.remarks] == [
        ("cy", "this is for the Acme launch")
    ]
    assert seen.paused_by == [] and "ask.remarked" in world.events(ask)
    assert all("cy: “this is for the Acme launch”" in card.text for card in (slack, telegram))


def test_a_route_can_let_any_remark_pause(chat, world):
    chat.route(approvers="sre", pause_on="any")
    ask, card = chat.gate(route="-own")
    assert chat.tells("cy", card, "this is for the Acme launch", ask).paused_by == ["cy"]


def test_those_who_may_not_decide_neither_pause_nor_end_it(chat, world):
    ask, card = chat.gate()
    for words in ("hold on", "no"):
        seen = chat.tells("dee", card, words, ask)
    assert (seen.status, seen.paused_by, seen.remarks) == ("open", [], [])
    assert len(chat.hears("dee", "not among the people")) == 2


@pytest.mark.parametrize("words", ["hold on", "use staging instead"])
def test_the_requester_can_pause_and_lift_but_not_approve(chat, world, words):
    chat.route(approvers=["ana", "bo"])
    ask, card = chat.gate(route="-own", requested_by="cy")
    assert chat.tells("cy", card, words, ask).paused_by == ["cy"]
    seen = chat.tells("cy", card, "yes", ask)
    assert (seen.status, seen.paused_by, seen.votes) == ("open", [], [])


def test_a_paused_approval_is_not_redeemed_and_not_spent(chat, world):
    ask, card = chat.gate()
    chat.click("ana", card, "Yes")
    world.ended(ask)
    chat.tells("ana", card, "hold on", ask)
    with pytest.raises(Conflict, match="paused by ana"):
        world.client.redeem(ask.id, ask.route, "make deploy")
    assert "Paused by ana" in card.text and card.buttons == ["No objection", "Revoke"]
    chat.click("ana", card, "No objection")
    assert world.client.redeem(ask.id, ask.route, "make deploy")


def test_every_button_has_typed_words_in_numbered_text(chat, world):
    chat.route(approvers="sre", quorum=2, style="text")
    ask, card = chat.gate(route="-own")

    def types(person, words):
        assert f"“{words}”" in card.text and card.buttons == []
        return chat.tells(person, card, words, ask)

    types("ana", "Yes")
    assert types("ana", "Take back").votes == []
    chat.tells("cy", card, "hold on", ask)
    assert types("cy", "No objection").paused_by == []
    for person in ("ana", "bo"):
        chat.tells(person, card, "approved, CHG-1234", ask)
        chat.tells(person, card, "Approve", ask)
    assert world.ended(ask).approved
    assert types("cy", "Revoke").revoked_by == "cy"


def test_at_the_session_a_pause_and_an_offer_come_as_hints(world):
    ask, client = world.gate(route="session"), world.client
    paused = client.reply(ask.id, {"text": "hold on"})
    assert "No objection" in paused.hint and "Paused by" in paused.prompt
    offered = client.reply(ask.id, {"text": "approved, CHG-1234"})
    assert offered.paused_by and "“Approve”" in offered.hint
    ended = client.reply(ask.id, {"text": "Approve"})
    assert ended.approved and ended.votes[0].text == "approved, CHG-1234"


def test_the_first_words_of_a_pause_stay_on_the_card(chat, world):
    ask, card = chat.gate()
    for words in ("hold on, it drops the users table", "wait", "wait", "wait", "never mind"):
        seen = chat.tells("cy", card, words, ask)
    assert seen.paused_by == ["cy"] and "Paused by cy: “hold on, it drops" in card.text


def test_striking_out_ones_yes_removes_the_vote_but_mending_a_typo_does_not(chat, world):
    chat.route(approvers="sre", quorum=2)
    ask, card = chat.gate(route="-own")
    yes = chat.reply("ana", card, "yes")
    chat.platform.edit(yes, "Yes.")
    chat.hears("ana", "Your yes stands")
    chat.platform.edit(yes, "~yes~")
    world.until(lambda: world.get(ask).votes == [])


@pytest.mark.parametrize(("action", "paused_by"), [("make deploy", ["cy"]), ("make backup", [])])
def test_asking_again_does_not_bury_an_objection(chat, world, action, paused_by):
    first, card = chat.gate()
    chat.tells("cy", card, "hold on, no backup yet", first)
    second, card = chat.gate(action=action, supersedes=first.id)
    assert second.paused_by == paused_by and "no backup yet" in card.text
    assert world.run("audit", "verify").status == 0


def test_a_pause_outlasts_a_change_of_its_persons_name(chat, world):
    ask, card = chat.gate()
    chat.tells("cy", card, "hold on", ask)
    chat.click("ana", card, "Yes")
    people = {name.replace("cy", "cyrus"): each for name, each in world.settings["people"].items()}
    world.configure(people=people, groups={"sre": list(people)})
    assert world.settled(ask).paused_by == ["cy"]
    chat.click("cy", card, "No objection")
    assert world.ended(ask).approved
