"""The manual's step that reports a result."""

import re

import yaml

from askgate.core.parsing.requests import parse_request
from tests.manifests.test_github_action import Step, expand
from tests.support.server import Server, without_bots
from tests.support.world import ROOT


def test_it_reports_the_jobs_status_and_a_refusal_does_not_fail_the_job(world):
    blocks = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/ci.md").read_text(), re.S)
    inputs = yaml.safe_load(next(each for each in blocks if "job.status" in each))["with"]
    with Server(without_bots(world)) as server:
        client = server.client(key := server.key())
        ask = client.create(parse_request({"gate": {"title": "Deploy"}}))
        client.reply(ask.id, {"decision": "confirm"})
        client.redeem(ask.id, "default", "Deploy")
        values = {"vars.ASKGATE_URL": server.url, "secrets.ASKGATE_KEY": key}
        values["steps.gate.outputs.id"] = ask.id
        for status, code, words in (
            ("cancelled", 0, "Result: failed"),
            ("success", 0, "was not reported"),
            ("great", 1, "unknown value"),
        ):
            values["job.status"] = status
            step = Step({name: expand(value, values) for name, value in inputs.items()})
            assert step.finish() == code and words in step.log
        result = client.get(ask.id).result
    assert result.detail == "the job was cancelled"
    assert result.url == "https://github.com/acme/api/actions/runs/7"
