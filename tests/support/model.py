"""Skills, a scripted model and a real MCP server for the tests of runs."""

import json
import sys
from pathlib import Path

import pytest
import yaml

from askgate.core.runs.requests import parse_run_request
from askgate.sandbox.model import Call, ScriptedModel

SERVER = Path(__file__).with_name("tool_server.py")


def question(key="format", *options, **more):
    return {"key": key, "text": f"Which {key}?", "options": options or ("short", "long")} | more


def clarify(*questions):
    return Call("ask_clarifying_question", {"questions": questions or [question()]})


def echo(prompt):
    """A last line that hands every tool result to the test."""
    return json.dumps(prompt.results)


def results(run):
    assert run.status == "completed", run
    texts = json.loads(run.outputs["result"])
    return [_fields(json.loads(text)) if text.startswith("{") else text for text in texts]


def _fields(result):
    """Without the sentence that repeats them for the model."""
    return {name: value for name, value in result.items() if name != "next"}


class Stage:
    def __init__(self, world, model):
        self.world, self.model = world, model
        self.folder, self.ledger = world.folder / "skills", world.folder / "ledger.jsonl"
        self.folder.mkdir()
        world.configure(skills=["skills"], model=model.settings())

    @property
    def runs(self):
        return self.world.client.runs

    def skill(self, *script, playbook="Do the job.", tools=None, asks=True, **keys):
        """Write the skill `job`, and what the model will say."""
        head = {"name": "job", "allow_mid_run_clarification": asks, "allowed-tools": tools} | keys
        (self.folder / "job").mkdir(exist_ok=True)
        (self.folder / "job/SKILL.md").write_text(f"---\n{yaml.safe_dump(head)}---\n{playbook}\n")
        self.model.script = list(script)

    def stdio(self):
        return {"command": [sys.executable, str(SERVER)], "env": {"LEDGER": str(self.ledger)}}

    def called(self):
        lines = self.ledger.read_text().splitlines() if self.ledger.exists() else []
        return [json.loads(line) for line in lines]

    def start(self, skill="job", route="session", client=None, key=None, **body):
        request = parse_run_request({"skill": skill, "route": route} | body)
        return (client or self.world.client).runs.start(request, key)

    def go(self, *arguments, **body):
        return self.runs.resume(self.start(*arguments, **body).id)

    def answer(self, run, text):
        self.world.client.reply(run.ask_id, {"text": text})
        return self.runs.resume(run.id)

    def ask(self, run):
        return self.world.client.get(run.ask_id)

    def card(self, run, platform="slack"):
        """The card that the run waits on, once it takes replies."""
        self.world.client.wait(run.ask_id, 0)
        self.world.until(lambda: getattr(self.world.box, platform).connected)
        self.world.settled(self.ask(run))
        return self.world.card(platform, run.ask_id)

    def press(self, run, label, person="ana"):
        ask = self.ask(run)
        self.world.box.slack.click(person, self.card(run), label)
        self.world.ended(ask)
        return self.runs.resume(run.id)

    def ended(self, run):
        self.world.until(lambda: self.runs.get(run.id).status.ended, 90)
        return self.runs.get(run.id)


@pytest.fixture
def stage(world):
    with ScriptedModel() as model:
        yield Stage(world, model)
        world.close()
