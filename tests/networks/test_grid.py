"""An Enterprise Grid is one team, and Slack Connect's strangers are not in it."""

import re

import pytest

from askgate.setup.doctor import examine
from tests.support.world import PEOPLE, lose


@pytest.fixture
def slack(world, box):
    """bo is in a sister workspace, and cy is known by the organisation's id."""
    box.slack.join_grid("T02")
    box.slack.add_person("bo", "U02", team="T02")
    box.slack.add_person("cy", "U03", team="E01")
    box.slack.add_person("dee", "U04", team="T02")
    people = PEOPLE | {"guest": {"slack": "U99"}}
    world.configure(
        people=people,
        groups={"sre": list(people)},
        telegram=None,
        routes=dict.fromkeys(world.settings["routes"])
        | {"default": {"to": "slack:C01"}, "deploys": {"to": "slack:C01", "approvers": "sre"}},
    )
    return box.slack


@pytest.mark.parametrize("person", ["bo", "cy"])
def test_a_colleague_clicks_writes_and_commands(world, slack, person):
    ask, card = world.gate(), world.card("slack")
    assert f"You are {person}" in slack.command(person, "C01", "whoami").text
    slack.click(person, card, "Adjust")
    slack.submit(person, "the blue cluster")
    assert world.ended(ask).comment == "the blue cluster"
    ask = world.gate()
    slack.say(person, "C01", "yes", reply_to=world.card("slack", ask))
    assert world.ended(ask).approved


def test_a_stranger_stays_out_even_if_listed(world, slack):
    ask, card = world.gate(), world.card("slack")
    for label in ("Yes", "Cancel"):
        slack.click("guest", card, label)
        slack.say("guest", "C01", label, reply_to=card).ack.wait()
    assert world.settled(ask).status == "open"
    assert [each.check for each in examine(world.path) if each.status != "ok"] == ["person guest"]


def test_a_no_that_is_only_in_the_history_is_heard_once_its_writer_is_known(world, box, slack):
    ask, card = world.gate(), world.card("slack")
    slack.patience = 0.3
    lose(box, lambda: slack.say("bo", "C01", "no", reply_to=card))
    outage = slack.fail("users.info", 503, None)
    slack.click("ana", card, "Yes")
    world.until(lambda: outage.hits > 2)
    assert world.get(ask).status == "open"
    outage.release()
    assert world.ended(ask).decision == "cancel"


@pytest.mark.parametrize("fault", [503, 429, "missing_scope", "user_not_found"])
def test_with_no_lookup_a_listed_persons_click_stops_but_never_approves(world, slack, fault):
    ask, card = world.gate(), world.card("slack")
    slack.fail("users.info", fault, None)
    slack.patience = 0.3
    assert not slack.click("bo", card, "Yes").ok
    slack.patience = 10
    slack.click("dee", card, "Cancel")
    assert world.settled(ask).status == "open"
    slack.click("bo", card, "Cancel")
    assert world.ended(ask).decision == "cancel"


def test_with_lookups_refused_words_can_only_pause(world, slack):
    ask, card = world.gate(), world.card("slack")
    slack.fail("users.info", "missing_scope", None)
    for text in ("yes", "no"):
        slack.say("bo", "C01", text, reply_to=card).ack.wait()
    ask = world.settled(ask)
    assert (ask.status, list(ask.paused_by)) == ("open", ["bo"])


def test_with_no_lookup_a_stranger_cannot_end_an_open_question(world, slack):
    ask, card = world.ask(), world.card("slack")
    slack.fail("users.info", 503, None)
    slack.add_person("unlisted", "U98", team="T99")
    assert slack.click("unlisted", card, "Cancel").ok
    assert world.settled(ask).status == "open"


def test_init_pairs_with_someone_from_a_sister_workspace(world, slack):
    tokens = slack.settings()
    flags = [word for key in tokens for word in (f"--{key.replace('_', '-')}", tokens[key])]
    init = world.spawn("--config", world.folder / "new/askgate.yaml", "init", "slack", *flags)
    code = world.until(lambda: re.search(r"/askgate ([a-z2-9]{10})\b", init.stderr), 90)[1]
    assert "Send the code" in slack.command("guest", "C01", code).text
    assert "Paired" in slack.command("bo", "C01", code).text
    card = world.card("slack")
    world.until(lambda: slack.click("bo", card, "Yes").ok)
    assert init.status == 0
