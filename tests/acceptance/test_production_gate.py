"""A team's production gate, from a CI token to the auditor's row, on two servers."""

import json
import re

import pytest
import yaml

from tests.support import feeds
from tests.support.issuer import Issuer
from tests.support.server import Server
from tests.support.world import PEOPLE

CONFIG = """
groups:
  oncall: {{ical: "{calendar}"}}
  security: [cy, dee]
routes:
  deploys:
    to: ["slack:C02", "telegram:-1001"]
    approvers: [oncall]
    mention: [oncall]
    when:
      - action: "*prod*"
        require: {{oncall: 1, security: 1}}
        reason: required
        self_approval: false
identities:
  api-ci:
    issuer: {issuer}
    claims: {{repository_id: "4242", ref: refs/heads/main}}
    requester: "github:{{actor}}"
    routes: [deploys]
"""
DEPLOY = ("--", "sh", "-c", "touch ran-on-prod; exit 7")


@pytest.fixture
def database(cluster):
    return cluster.new_database()


def test_a_production_deploy(world, box, clock):
    with Issuer(clock) as issuer, feeds.Feed() as feed:
        feed.body = feeds.calendar(feeds.shift("bo", clock() - 3600, clock() + 3600))
        world.settings["routes"] = {}
        people = PEOPLE | {"dee": {"slack": "U04"}}
        sections = yaml.safe_load(CONFIG.format(calendar=feed.url, issuer=issuer.url))
        world.configure(people=people, **sections)
        with Server(world) as one, Server(world) as other:
            deploy(world, box, issuer, one.ready(), other.ready())


def deploy(world, box, issuer, one, other):
    first_job, second_job = ({"ASKGATE_URL": s.url} | issuer.job_env() for s in (one, other))
    flags = ("--route", "deploys", "--requested-by", "dee", "--url", "https://ci.example.com/7")
    ask_id = world.run("gate", "Deploy api", *flags, "--detach", *DEPLOY, env=first_job).stdout
    ask_id = ask_id.strip()
    slack, telegram = cards = [world.card(name, ask_id) for name in ("slack", "telegram")]
    world.until(lambda: "oncall: bo" in slack.text and "security: cy or dee" in slack.text)
    assert "for ana" in slack.text and "<@U02>" in json.dumps(slack.payload)

    auditor = other.client(can="audit")
    for person in ("cy", "dee"):
        box.slack.click(person, slack, "Yes")
        box.slack.submit(person, f"reviewed by {person}")
    assert auditor.get(ask_id).status == "open"
    box.telegram.click("bo", telegram, "Yes")
    (prompt,) = world.until(lambda: [m for m in box.telegram.messages() if "Why" in m.text])
    box.telegram.say("bo", "-1001", "CHG-1234", reply_to=prompt)
    assert auditor.wait(ask_id, 30).approved

    admin = one.env(can="admin")
    assert world.run("freeze", "deploys", "--reason", "Incident 7", env=admin).status == 0
    redeem = ("redeem", ask_id, "--route", "deploys", *DEPLOY)
    frozen = world.run(*redeem, env=second_job)
    assert frozen.status == 1 and "Incident 7" in frozen.stderr
    assert not (world.folder / "ran-on-prod").exists()
    world.until(lambda: all("Frozen" in card.text for card in cards))
    assert world.run("unfreeze", "deploys", env=admin).status == 0
    assert world.run(*redeem, env=second_job).status == 7
    assert (world.folder / "ran-on-prod").exists()
    world.until(lambda: all(re.search("❌ Failed.*7", card.text, re.S) for card in cards))

    report = ("audit", "report", "--since", "90d", "--action", "*prod*", "--format", "jsonl")
    row = world.run(*report, env=other.env(can="audit")).json
    assert (row["requester"], row["requester_verified"]) == ("ana", True)
    assert [(vote["who"], vote["reason"], vote["groups"]) for vote in row["votes"]] == [
        ("cy", "reviewed by cy", []),
        ("dee", "reviewed by dee", []),
        ("bo", "CHG-1234", ["oncall"]),
    ]
    assert (row["outcome"], row["result"], row["url"]) == ("approved", "failed", flags[-1])
    assert "Incident 7" in row["refused_redeems"][0] and row["seconds_to_decide"] > 0
    assert world.run("audit", "verify").status == 0
