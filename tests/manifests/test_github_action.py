"""The composite action's last step, run by bash as a runner would run it."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from tempfile import mkdtemp

import pytest
import yaml

from tests.support.server import Server
from tests.support.stub import Stub
from tests.support.world import ROOT

FOLDER = ROOT / "manifests/github-action"
ACTION = yaml.safe_load((FOLDER / "action.yml").read_text())
HOSTILE = "--x $(touch ran) `touch ran`\"'; touch ran #\n::error::x\nEOF\napproved=true"


def expand(text, values):
    return re.sub(r"\$\{\{ (.*?) }}", lambda found: values[found[1]], str(text))


class Step:
    def __init__(self, inputs):
        assert inputs.keys() <= ACTION["inputs"].keys()
        actor, step = {"github.triggering_actor": "ana-s"}, ACTION["runs"]["steps"][-1]
        values = {
            f"inputs.{name}": inputs.get(name, expand(spec.get("default", ""), actor))
            for name, spec in ACTION["inputs"].items()
        }
        temp = Path(mkdtemp(dir=Path.cwd()))
        (temp / "askgate").symlink_to(sys.prefix)
        self._output = temp / "output"
        self._output.touch()
        env = {name: expand(value, values) for name, value in step["env"].items()}
        env |= {"RUNNER_TEMP": temp, "GITHUB_ACTION_PATH": FOLDER, "GITHUB_OUTPUT": self._output}
        env |= {"GITHUB_SERVER_URL": "https://github.com", "GITHUB_REPOSITORY": "acme/api"}
        self.process = subprocess.Popen(
            ["bash", "-e", "-c", step["run"]],
            env=os.environ | env | {"GITHUB_RUN_ID": "7"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    def finish(self):
        self.log = self.process.communicate(timeout=90)[0]
        assert re.fullmatch(r"::stop-commands::(\w+)\n.*::\1::\n", self.log, re.S), self.log
        assert "Traceback" not in self.log and not Path("ran").exists()
        found = re.findall(r"(\w+)<<(\w+)\n(.*?)\n\2\n", self._output.read_text(), re.S)
        self.outputs = {name: value for name, _, value in found}
        return self.process.returncode


@pytest.fixture
def server(world):
    world.configure(routes={"deploys": {"to": "slack:C01", "approvers": "sre"}})
    with Server(world) as running:
        yield running


def test_no_expression_reaches_a_shell():
    assert not any("${{" in step.get("run", "") for step in ACTION["runs"]["steps"])


def test_hostile_inputs_and_answers_stay_text(server, world):
    common = {"url": server.url, "key": server.key(), "context": HOSTILE, "requested-by": "$(id)"}
    gate = Step(common | {"route": "deploys", "title": HOSTILE, "action": HOSTILE})
    question = Step(common | {"route": "slack", "question": HOSTILE})
    refused = [Step(common | {name: HOSTILE, "title": "x"}) for name in ("route", "detach")]
    refused.append(Step(common | {"url": "", "title": "x"}))
    assert [step.finish() for step in refused] == [1, 1, 1]

    ana = server.client(can="answer", person="ana")
    world.until(lambda: [a.cards[0].state for a in ana.page().asks] == ["delivered"] * 2, 90)
    for ask in ana.page().asks:
        assert ask.title == ask.context == HOSTILE and ask.source == "acme/api"
        ana.reply(ask.id, {"decision": "confirm"} if ask.gate else {"answers": {"answer": HOSTILE}})
    assert (gate.finish(), gate.outputs["approved"]) == (0, "true")
    assert (question.finish(), question.outputs["approved"]) == (0, "false")
    assert question.outputs["answer"] == HOSTILE
    assert question.outputs.keys() == ACTION["outputs"].keys()


def test_a_cancelled_job_withdraws_its_gate(server, world):
    step = Step({"url": server.url, "key": server.key(), "route": "deploys", "title": "Deploy"})
    assert any("Waiting for" in line for line in step.process.stdout)
    step.process.terminate()
    step.process.communicate(timeout=90)
    assert step.process.returncode != 0
    assert world.client.page().asks[0].status == "cancelled"


def test_the_manuals_workflows_detach_and_then_redeem_once(server, world):
    blocks = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/ci.md").read_text(), re.S)
    workflows = {each.get("name"): each for each in map(yaml.safe_load, blocks)}
    values = {
        "vars.ASKGATE_URL": server.url,
        "secrets.ASKGATE_KEY": server.key(),
        "github.sha": "abc",
    }

    def run(name):
        (job,) = workflows[name]["jobs"].values()
        inputs = next(step["with"] for step in job["steps"] if "askgate" in step.get("uses", ""))
        return Step({name: expand(value, values) for name, value in inputs.items()})

    with Stub() as github:
        server.stop()
        world.configure(webhooks=[{"github_repo": "acme/api", "token": "t", "api_url": github.url}])
        server.start()
        request = run("Request a deploy")
        assert (request.finish(), request.outputs["approved"]) == (0, "false")
        server.ready()
        world.box.slack.click("bo", world.card("slack", request.outputs["id"]), "Yes")
        payload = json.loads(world.until(lambda: github.requests)[0].body)["client_payload"]
    values["github.event.client_payload.ask_id"] = payload["ask_id"]
    sha = payload["metadata"]["sha"]
    for claimed, status in (("another", 1), (sha, 0), (sha, 1)):
        values["github.event.client_payload.metadata.sha"] = claimed
        assert run("Deploy").finish() == status


def test_the_requester_of_a_detached_gate_hears_how_it_ended(server, world):
    common = {"url": server.ready().url, "key": server.key(), "route": "deploys"}
    asking = Step(common | {"title": "Nightly", "detach": "true"})
    assert asking.finish() == 0
    server.client(can="answer", person="bo").reply(asking.outputs["id"], {"decision": "cancel"})
    assert "Nightly" in world.until(lambda: world.box.slack.messages("U01"))[0].text


def test_a_later_job_redeems_only_with_the_same_files(server, world):
    Path("my plan.txt").write_text("one")
    common = {"url": server.url, "key": server.key(), "route": "deploys", "action": "apply"}
    common["attach"] = "my plan.txt\n"
    asking = Step(common | {"title": "Apply", "detach": "true"})
    assert asking.finish() == 0
    card = world.card("slack")
    world.until(lambda: "Yes" in card.buttons)
    server.client(can="answer", person="ana").reply(asking.outputs["id"], {"decision": "confirm"})
    for text, status in (("two", 1), ("one", 0)):
        Path("my plan.txt").write_text(text)
        assert Step(common | {"redeem": asking.outputs["id"]}).finish() == status
