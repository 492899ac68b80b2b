"""The manual's workflows and pipeline, run with ID tokens in place of a key."""

import re
import shlex

import pytest
import yaml

from tests.manifests.test_github_action import Step, expand
from tests.support.issuer import Issuer
from tests.support.server import Server
from tests.support.world import ROOT

PAGE = (ROOT / "docs/ci.md").read_text()
BLOCKS = list(map(yaml.safe_load, re.findall(r"```yaml\n(.*?)```", PAGE, re.S)))


def block(key, value=None):
    return next(each for each in BLOCKS if key in each and value in (None, each[key]))


@pytest.fixture
def issuer(world):
    with Issuer(world.clock) as running:
        identities = block("identities")["identities"]
        world.configure(
            routes={"deploys": {"to": "slack:C01", "approvers": "sre", "self_approval": False}},
            identities={name: each | {"issuer": running.url} for name, each in identities.items()},
        )
        yield running


def test_the_overnight_workflow_redeems_with_another_token(world, issuer, monkeypatch):
    def run(workflow, **claims):
        for name, value in issuer.job_env(**claims).items():
            monkeypatch.setenv(name, value)
        (job,) = block("name", workflow)["jobs"].values()
        inputs = next(step["with"] for step in job["steps"] if "askgate" in step.get("uses", ""))
        step = Step({name: expand(text, values) for name, text in inputs.items() if name != "key"})
        assert step.finish() == 0, step.log
        assert not any(token in step.log for token in issuer.minted)
        return step.outputs

    with Server(world) as server:
        values = {"vars.ASKGATE_URL": server.url, "github.sha": "abc"}
        ask = world.client.get(run("Request a deploy", actor="cy-s")["id"])
        assert ask.requested_by == "github:cy-s"
        server.ready()
        world.box.slack.click("bo", world.card("slack", ask), "Yes")
        assert world.ended(ask).approved
        world.clock.skip(8 * 3600)
        values["github.event.client_payload.ask_id"] = ask.id
        values["github.event.client_payload.metadata.sha"] = "abc"
        second = run("Deploy", actor="release-bot", event_name="repository_dispatch")
        assert second["approved"] == "true"


def test_a_gitlab_job_whose_token_expires_leaves_its_gate_to_the_next(world, issuer):
    job = block("deploy")["deploy"]
    ((variable, wanted),) = job["id_tokens"].items()
    claims = {"project_id": "77", "ref": "main", "ref_protected": "true", "user_login": "eve"}
    script = world.folder / "deploy.sh"
    script.write_text("#!/bin/sh\necho deployed\n")
    script.chmod(0o755)
    _, *arguments = shlex.split(job["script"][0])
    with Server(world) as server:

        def env():
            return {"ASKGATE_URL": server.url, variable: issuer.token(**wanted, **claims)}

        first = world.spawn(*arguments, env=env())
        world.until(server.ready().waiting, 90)
        (ask,) = world.client.page().asks
        card = world.card("slack", ask)
        assert "for gitlab:eve" in card.text
        world.clock.skip(400)
        world.box.slack.click("bo", card, "Yes")
        assert (first.status, first.stdout) == (1, "")
        assert "token has expired" in first.stderr and ask.id in first.stderr
        assert world.ended(ask).approved
        command = arguments[arguments.index("--") :]
        second = world.run("redeem", ask.id, "--route", "deploys", *command, env=env())
        assert (second.status, second.stdout) == (0, "deployed\n")
