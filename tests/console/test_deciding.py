"""The console obeys the rules of chat, and the cards follow."""

import pytest


@pytest.mark.both_databases
def test_a_gate_is_approved_objected_to_taken_back_and_revoked(site, world):
    ask, ana, bo = world.gate(route="pair"), site.of("ana"), site.of("bo")
    card = world.card("slack", ask)
    assert "Open in the console" in card.text and f"{site.url}/console/asks/{ask.id}" in str(
        card.wire
    )
    assert ana.press(ask, "Approve", words="tests pass").status_code == 303
    world.until(lambda: "1 of 2" in card.text and "tests pass" in card.text)
    assert ask.id not in ana.get().text and ask.id in bo.get().text
    ana.press(ask, "Take back")
    ana.press(ask, "Object", words="wrong version")
    bo.press(ask, "Approve")
    world.until(lambda: "Paused by ana" in card.text and "wrong version" in card.text)
    world.box.slack.click("ana", card, "Yes")
    assert world.ended(ask).answered_by == ["bo", "ana"]
    bo.press(ask, "Revoke", words="too late today")
    world.until(lambda: "revoked by bo" in card.text and not card.buttons)
    story = bo.get(f"/asks/{ask.id}").text.partition("Timeline")[2]
    for words in ("ana approved", "tests pass", "ana objected", "bo revoked", "too late today"):
        assert words in story
    assert bo.buttons(ask) == {} and world.run("audit", "verify").status == 0


def test_one_person_is_one_vote_wherever_they_give_it(site, world):
    ask = world.gate(route="pair")
    browsers = [site.of("ana"), site.of(key=site.server.key(can="answer", person="ana"))]
    press = browsers[0].buttons(ask)["Approve"]
    world.box.slack.click("ana", world.card("slack", ask), "Yes")
    for browser in browsers:
        browser.post(f"/asks/{ask.id}", press=press)
    assert (world.settled(ask).status, len(world.get(ask).votes)) == ("open", 1)


def test_a_page_from_before_their_own_objection_does_not_approve(site, world):
    ask, ana = world.gate(route="anas"), site.of("ana")
    stale = ana.buttons(ask)["Approve"]
    world.box.slack.say("ana", "C02", "hold on", reply_to=world.card("slack", ask))
    world.until(lambda: world.get(ask).paused_by)
    assert "before your objection" in ana.post(f"/asks/{ask.id}", press=stale).text
    ana.press(ask, "Approve")
    assert world.ended(ask).approved


def test_words_against_the_gate_pause_it_whichever_button_they_came_with(site, world):
    ask, ana = world.gate(route="anas"), site.of("ana")
    ana.press(ask, "Approve", words="no, do not deploy this")
    assert (world.settled(ask).status, world.get(ask).paused_by) == ("open", ["ana"])


def test_the_routes_policy_holds_and_a_refusal_keeps_what_was_typed(site, world):
    strict = {"to": "slack:C01", "approvers": "sre", "self_approval": False, "reason": "required"}
    world.configure(routes={"strict": strict})
    ask, ana, bo = world.gate(route="strict", requested_by="ana"), site.of("ana"), site.of("bo")
    press, path = bo.buttons(ask)["Approve"], f"/asks/{ask.id}"
    assert "Approve" not in ana.buttons(ask)
    refused = ana.post(path, press=press, words="looks fine")
    assert refused.status_code == 422 and ">looks fine</textarea>" in refused.text
    assert "needs a reason" in bo.press(ask, "Approve").text
    assert "what should change" in bo.press(ask, "Ask for a change").text
    world.client.freeze("strict", "Incident")
    assert "frozen" in bo.post(path, press=press, words="looks fine").text
    assert world.get(ask).votes == [] and "Incident" in site.of("cy").get("/status").text
    bo.press(ask, "Ask for a change", words="staging first")
    assert (world.ended(ask).decision, world.get(ask).comment) == ("adjust", "staging first")


def test_questions_are_answered_whole_or_not_at_all(site, world):
    questions = [
        {"text": "Which regions?", "options": ["EU", "US", "Asia"], "multi_select": True},
        {"text": "How many?", "type": "integer", "max": 9},
    ]
    ask, ana = world.create(route="slack-dm", questions=questions), site.of("ana")
    wrong = ana.press(ask, "Send answer", pick0=["0", "2"], text1="12")
    assert "“How many?” takes" in wrong.text and wrong.text.count(" checked") == 2
    ana.press(ask, "Send answer", pick0=["0", "2"], text1="3")
    assert world.ended(ask).answers == {"q1": ["EU", "Asia"], "q2": "3"}
    assert "Answered by ana" in world.card("slack", ask).text
