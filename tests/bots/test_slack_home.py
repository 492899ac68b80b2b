from askgate.core.engine import asking
from askgate.core.model.callers import local_caller
from askgate.core.parsing.requests import parse_request
from tests.support.oracles import check_slack


def home(world, person):
    world.box.slack.open_home(person)
    return world.until(lambda: world.box.slack.homes.get(person))


def test_it_follows_what_waits_and_what_was_asked_and_shows_nobody_elses(world):
    world.configure(routes={"anas": {"to": "slack:C02", "approvers": "ana"}})
    world.listen(["slack"])
    ana, bo, dee = (home(world, person) for person in ("ana", "bo", "dee"))
    assert "Nothing is waiting" in ana.text
    ask = world.gate("Rotate keys", route="anas", requested_by="bo")
    world.ask("In her DM?", route="slack-dm")
    world.until(lambda: "2. In her DM?" in ana.text and "What you asked for\n1. Rotate" in bo.text)
    assert "DM?" not in bo.text and "Rotate" not in dee.text
    world.box.slack.click("ana", ana, "1. Show here")
    world.until(lambda: world.card("slack", ask).chat == "U01")
    world.box.slack.click("ana", world.card("slack", ask), "Yes")
    world.until(lambda: "Rotate" not in ana.text and "Approved by ana" in bo.text)
    assert check_slack(world.box.slack) and world.box.slack.refusals == []


def test_five_hundred_asks_fit_it_and_both_pending_lists(world):
    long = {"route": "deploys", "source": "s" * 500, "requested_by": "ana"}
    world.box.slack.fail("chat.postMessage", 429, None, retry_after=600)
    world.box.telegram.fail("sendMessage", 429, None, "-1001", retry_after=600)
    world.configure(console={"url": "https://gate.example.org/" + "p" * 150})
    for number in range(500):
        gate = {"title": f"Job {number} " + "<😀>" * 200}
        asking.create(world.client.engine, local_caller(), parse_request(long | {"gate": gate}))
    world.listen()
    page = home(world, "ana")
    assert "1. Job 0 " in page.text and "Not listed here: 470." in page.text
    assert "Not listed here: 480." in world.box.slack.command("ana", "U01", "pending").text
    world.box.telegram.command("ana", "1001", "pending")
    world.until(lambda: any("here: 480." in m.text for m in world.box.telegram.messages("1001")))
    assert sum(len(each.buttons) for each in world.box.telegram.messages("1001")) == 20
    assert world.box.slack.refusals == world.box.telegram.refusals == []
