"""Today's code takes over a release's database and chats, as `scenes.py` left them."""

import json

import pytest
from standardwebhooks import Webhook

from tests.support.model import clarify, echo
from tests.support.server import Server
from tests.support.stub import Stub
from tests.support.upkeep import askgate
from tests.upgrade import saved
from tests.upgrade.releases import FIXTURES, RELEASES

DOWNTIME = 120  # Past the killed server's leases and backoffs.
# These move on as soon as a server starts.
IN_MOTION = ("parked", "vetoed", "unsent")


class Upgraded:
    def __init__(self, world, server, hook, notes):
        self.world, self.hook, self.notes = world, hook, notes
        self.until, self.box = world.until, world.box
        self.keys = {name: server.http(key) for name, key in notes["keys"].items()}

    def path(self, name):
        return f"/v1/asks/{self.notes[f'ask {name}']['id']}"

    def get(self, name):
        return self.keys["auditor"].get(self.path(name)).raise_for_status().json()

    def ended(self, name):
        self.until(lambda: self.get(name)["ended_at"])
        return self.get(name)

    def post(self, name, verb, key="ci", **body):
        return self.keys[key].post(f"{self.path(name)}/{verb}", json=body or None)

    def redeem(self, name, key="ci", **more):
        body = {"route": self.get(name)["route"], "action": "make deploy"} | more
        return self.post(name, "redeem", key, **body).status_code

    def cards(self, platform, name):
        ask_id = self.notes[f"ask {name}"]["id"]
        sent = getattr(self.box, platform).messages()
        return [message for message in sent if message.past_buttons and ask_id in message.text]

    def press(self, platform, person, name, label):
        """With the token that the card first had here, however it has been redrawn since."""
        (card,) = self.until(lambda: self.cards(platform, name))
        token = next(button.data for button in card.past_buttons if button.label.endswith(label))
        assert getattr(self.box, platform).press(person, card, token).ok

    def verify(self):
        result = askgate(self.world, "audit", "verify", "--json")
        assert result.exit_code == 0, result.stdout
        return json.loads(result.stdout)


@pytest.fixture(params=RELEASES)
def restored(request, world, stage, clock):
    with Stub() as hook:
        notes = saved.restore(world, FIXTURES / request.param, hook.url)
        webhook = {"url": hook.url, "secret": saved.WEBHOOK_SECRET, "routes": ["hooked"]}
        world.configure(webhooks=[webhook | {"events": ["ask.answered"]}])
        stage.skill(clarify(), echo)
        clock.skip(DOWNTIME)
        yield hook, notes


@pytest.fixture
def team(world, restored):
    with Server(world) as server:
        yield Upgraded(world, server.ready(), *restored)


def as_far_as(released, today):
    """Today's value, without the fields that have been added since."""
    if isinstance(released, dict) and isinstance(today, dict) and released:
        return {key: as_far_as(released[key], today[key]) for key in released if key in today}
    if isinstance(released, list) and isinstance(today, list):
        return [*map(as_far_as, released, today), *today[len(released) :]]
    return today


@pytest.mark.both_databases
def test_what_was_stored_reads_the_same(team):
    notes, auditor = team.notes, team.keys["auditor"]
    names = [key.removeprefix("ask ") for key in notes if key.startswith("ask ")]
    for name in set(names) - set(IN_MOTION):
        # Wording is free to change, and a card that could not be redrawn now can.
        loose = ("prompt", "cards") if name == "undrawn" else ("prompt",)
        released = {k: v for k, v in notes[f"ask {name}"].items() if k not in loose}
        assert as_far_as(released, team.get(name)) == released, name
    run = auditor.get(f"/v1/runs/{notes['run']['id']}").json()
    assert as_far_as(notes["run"], run) == notes["run"]
    events = auditor.get("/v1/events").json()["events"][: len(notes["events"])]
    assert as_far_as(notes["events"], events) == notes["events"]
    assert team.verify().items() >= {"intact": True, "asks": len(names), "runs": 1}.items()

    for name, body in notes["requests"].items():
        path, known = ("runs", notes["run"]) if name == "run" else ("asks", notes[f"ask {name}"])
        repeat = team.keys["ci"].post(f"/v1/{path}", json=body, headers={"Idempotency-Key": name})
        assert repeat.json().get("id") == known["id"], (name, repeat.text)

    assert team.keys["revoked"].get("/v1/asks").status_code == 401
    assert team.keys["confined"].get(team.path("approved")).status_code == 404
    for key, route, status in (
        ("confined", "session", 201),
        ("confined", "slack", 403),
        ("auditor", "session", 403),
    ):
        body = {"route": route, "gate": {"title": "New"}}
        assert team.keys[key].post("/v1/asks", json=body).status_code == status, key


def test_parked_replies_keep_their_order_while_slack_is_slow_to_show_their_card(world, restored):
    world.box.slack.fail("conversations.history", "late", seconds=1)
    with Server(world) as server:
        team = Upgraded(world, server, *restored)
        assert team.ended("vetoed")["decision"] == "cancel"
        assert team.ended("parked")["answered_by"] == ["ana", "bo"]


@pytest.mark.both_databases
def test_everything_unfinished_is_carried_to_its_end(team):
    for finish in (
        parked_replies,
        unsent_messages,
        pending_webhook,
        posted_buttons,
        typed_reply,
        held_ask,
        half_voted_gate,
        pending_adjust,
        draft,
        approvals,
        paused_run,
        deadline,
    ):
        finish(team)
    asks = team.keys["auditor"].get("/v1/asks").json()["asks"]
    assert {ask["status"] for ask in asks} == {"answered", "expired"}
    messages = team.box.slack.messages() + team.box.telegram.messages()
    team.until(lambda: not any({"Yes", "EU"} & set(message.buttons) for message in messages))
    assert team.box.slack.refusals == team.box.telegram.refusals == []
    assert team.verify()["records"] > len(team.notes["events"])


def parked_replies(team):
    assert sorted(team.ended("parked")["answered_by"]) == ["ana", "bo"]
    team.ended("vetoed")
    assert len(team.cards("slack", "parked")) == 1
    assert team.redeem("parked") == 200


def unsent_messages(team):
    for platform in saved.PLATFORMS:
        (stale,) = team.cards(platform, "undrawn")
        team.until(lambda stale=stale: "EU" not in stale.buttons)
        team.until(lambda platform=platform: team.cards(platform, "unsent"))
    team.press("telegram", "ana", "unsent", "US")
    assert team.ended("unsent")["answers"] == {"region": "US"}


def pending_webhook(team):
    (request,) = team.until(lambda: team.hook.requests)
    event = Webhook(saved.WEBHOOK_SECRET).verify(request.body, dict(request.headers))
    assert request.headers["webhook-id"] == team.notes["webhook-id"]
    assert (event["type"], event["data"]["metadata"]) == ("ask.answered", {"sha": "abc"})


def posted_buttons(team):
    for platform in saved.PLATFORMS:
        team.press(platform, "bo", f"open question in {platform}", "US")
        assert team.ended(f"open question in {platform}")["answers"] == {"region": "US"}
        team.press(platform, "dee", f"open gate in {platform}", "Yes")  # No approver.
    team.press("slack", "bo", "open gate in slack", "Cancel")
    team.press("telegram", "bo", "open gate in telegram", "Yes")
    for platform, decision, redeemed in (("slack", "cancel", 409), ("telegram", "confirm", 200)):
        gate = team.ended(f"open gate in {platform}")
        assert (gate["decision"], gate["answered_by"]) == (decision, ["bo"])
        assert team.redeem(f"open gate in {platform}") == redeemed


def typed_reply(team):
    (card,) = team.cards("slack", "typed")
    team.box.slack.say("cy", card.chat, "2", reply_to=card)
    assert team.ended("typed")["answers"] == {"region": "US"}


def held_ask(team):
    assert team.cards("slack", "held") == []
    assert team.post("held", "relay").json()["status"] == "open"
    team.press("slack", "ana", "held", "EU")
    assert team.ended("held")["answers"] == {"region": "EU"}


def half_voted_gate(team):
    team.press("telegram", "ana", "half-voted", "Yes")  # She has voted, in Slack.
    assert team.redeem("half-voted") == 409
    team.post("half-voted", "replies", "cy-phone", decision="confirm").raise_for_status()
    assert team.ended("half-voted")["answered_by"] == ["ana", "cy"]
    assert team.redeem("half-voted") == 200


def pending_adjust(team):
    team.press("telegram", "cy", "adjusting", "Yes")
    (card,) = team.cards("telegram", "adjusting")
    prompt = next(each for each in team.box.telegram.messages() if each.reply_to == card.id)
    team.box.telegram.say("bo", prompt.chat, "only staging", reply_to=prompt)
    gate = team.ended("adjusting")
    assert (gate["decision"], gate["comment"]) == ("adjust", "only staging")


def draft(team):
    team.press("telegram", "ana", "draft", "Large")
    team.press("telegram", "ana", "draft", "Continue")
    assert team.ended("draft")["answers"] == {"region": "US", "size": "Large"}


def approvals(team):
    assert team.redeem("approved", action="make other") == 409
    assert [team.redeem("approved"), team.redeem("approved")] == [200, 409]
    assert team.redeem("spent", attempt="second") == 409
    assert team.redeem("spent", attempt="first") == 200  # The retry of a lost response.
    assert team.world.client.redeem(team.get("local")["id"], "session", "make deploy")


def paused_run(team):
    team.press("slack", "ana", "run", "long")
    path = f"/v1/runs/{team.notes['run']['id']}"
    team.until(lambda: team.keys["ci"].get(path).json()["ended_at"], 90)
    run = team.keys["ci"].get(path).json()
    assert run["status"] == "completed", run
    (told,) = json.loads(run["outputs"]["result"])
    assert "long" in told


def deadline(team):
    assert team.get("expiring")["status"] == "open"
    team.world.clock.skip(3600)
    assert team.ended("expiring")["status"] == "expired"
