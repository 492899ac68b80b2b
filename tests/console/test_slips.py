"""What must hold when the config changes, a form goes twice, or words and button disagree."""

import re

import pytest

from tests.support.world import PEOPLE

AGAINST = "no, do not deploy this"


def test_an_objection_survives_a_rename(site, world):
    ask = world.gate(route="slack-gate")
    site.of("ana").press(ask, "Object", words="hold on")
    site.of("bo").press(ask, "Approve")
    people = {name.replace("ana", "ana-s"): accounts for name, accounts in PEOPLE.items()}
    routes = {"pair": None, "anas": None}
    world.configure(people=people, groups={"sre": ["ana-s", "bo", "cy"]}, routes=routes)
    world.get(ask)
    assert world.settled(ask).paused_by == ["ana"]


def test_a_yes_goes_with_the_account_that_was_sent_the_code(site, world):
    ask = world.gate(route="pair")
    site.of("ana").press(ask, "Approve")
    assert world.get(ask).votes
    world.configure(people=PEOPLE | {"ana": {"slack": "U01"}})
    site.of("bo").press(ask, "Approve")
    assert [vote.person for vote in world.settled(ask).votes] == ["bo"]


@pytest.mark.parametrize(("first", "then"), [("Object", "No objection"), ("Approve", "Take back")])
def test_words_against_it_pause_with_any_button(site, world, first, then):
    ask, ana = world.gate(route="pair"), site.of("ana")
    ana.press(ask, first)
    ana.press(ask, then, words=AGAINST)
    assert world.get(ask).paused_by == ["ana"] and AGAINST in ana.get(f"/asks/{ask.id}").text


def test_words_against_it_waive_no_platform(site, world):
    ask, ana = world.gate(route="slack-gate"), site.of("ana")
    world.box.slack.fail("conversations.replies", 500, None)
    world.box.slack.click("bo", world.card("slack", ask), "Yes")
    world.until(lambda: world.get(ask).votes)
    world.clock.skip(25)
    ana.press(ask, "Approve without Slack", words=AGAINST)
    assert (world.get(ask).approved, world.get(ask).paused_by) == (False, ["ana"])


def test_a_yes_with_a_doubt_or_a_condition_takes_a_second_press(site, world):
    ana = site.of("ana")
    for words in ("staging only", "only if the tests pass", "-1", "is this the right version?"):
        ana.press(ask := world.gate(route="anas"), "Approve", words=words)
        assert world.get(ask).votes == [], words
        ana.press(ask, "Approve with those words")
        assert [vote.text for vote in world.ended(ask).votes] == [words]


def test_so_it_does_in_slacks_box_for_a_reason(world):
    world.configure(routes={"why": {"to": "slack:C01", "approvers": "ana", "reason": "required"}})
    ask = world.gate(route="why")
    world.box.slack.click("ana", world.card("slack", ask), "Yes")
    world.box.slack.submit("ana", "staging only")
    offer = world.until(lambda: world.box.slack.ephemerals("ana"))[-1]
    assert world.settled(ask).votes == [] and offer.buttons


def test_a_live_groups_member_still_sees_what_has_ended(site, world):
    world.box.slack.set_group("S01", ["ana", "bo"])
    world.configure(
        groups=world.settings["groups"] | {"team": {"slack": "S01"}},
        routes={"live": {"to": "slack:C01", "approvers": "team"}},
    )
    ask, ana = world.gate(route="live"), site.of("ana")
    late = world.until(lambda: ana.buttons(ask))["Object"]
    site.of("bo").press(ask, "Approve")
    world.client.redeem(world.ended(ask).id, "live", "make deploy")
    assert "did not count" in ana.post(f"/asks/{ask.id}", press=late).text
    assert ask.id in ana.get("/history").text
    world.configure(console=world.settings["console"] | {"auditors": []})
    assert site.of("cy").get(f"/asks/{ask.id}").status_code == 404


def test_a_form_that_goes_twice_does_not_say_that_it_failed(site, world):
    ana = site.of("ana")
    for label in ("Approve", "Refuse", "Send answer"):
        ask = world.ask(route="slack-dm") if "answer" in label else world.gate(route="anas")
        form = {"press": ana.buttons(ask)[label], "pick0": "0"}
        assert [ana.post(f"/asks/{ask.id}", **form).status_code for _ in "12"] == [303, 303]
    assert ana.post(f"/asks/{ask.id}", **form | {"pick0": "1"}).status_code == 422


def test_an_objection_after_the_sign_in_ended_is_said_to_be_lost(site, world):
    ask, ana = world.gate(route="pair"), site.of("ana")
    csrf = re.search(r'name="csrf" value="(\w+)"', ana.get().text)[1]
    form = {"csrf": csrf, "press": ana.buttons(ask)["Object"]}
    world.clock.skip(12 * 3600 + 1)
    page = ana.http.post(f"/asks/{ask.id}", data=form, follow_redirects=True)
    assert "not recorded" in page.text and world.get(ask).paused_by == []


def test_the_chart_counts_nothing_unseen_and_takes_any_date(site, world):
    world.start(route="session", gate={"title": "Secret"}, requested_by="bo")
    bo = site.of("bo")
    assert "1 waiting" not in bo.get("/history", q="secret").text
    assert "1 waiting" in site.of("cy").get("/history", q="secret").text
    assert bo.get("/history", until="0001-01-01").status_code == 200
