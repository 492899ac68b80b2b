"""What can be checked of the deployment files without Docker or systemd."""

import json
import re
import tomllib

import yaml
from typer.testing import CliRunner

from askgate.cli.main import app
from tests.support.world import ROOT

DEPLOY = ROOT / "manifests/deploy"
DOCKERFILE = (DEPLOY / "Dockerfile").read_text()


def test_they_start_commands_that_exist():
    image = json.loads(re.search(r"^CMD (.*)", DOCKERFILE, re.M)[1])
    unit = re.search(r"^ExecStart=\S+ (.*)", (DEPLOY / "askgate.service").read_text(), re.M)[1]
    for words in (image, unit.split()):
        assert CliRunner().invoke(app, [*words, "--help"]).exit_code == 0


def test_the_image_is_built_from_all_that_the_wheel_holds():
    build = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["hatch"]["build"]
    allowed = re.findall(r"^!(.*)", (DEPLOY / "Dockerfile.dockerignore").read_text(), re.M)
    assert {path.split("/")[0] for path in build["targets"]["wheel"]["only-include"]} < {*allowed}
    assert all((ROOT / path).exists() for path in allowed)


def test_the_image_can_back_up_the_database_beside_it():
    services = yaml.safe_load((DEPLOY / "compose.yaml").read_text())["services"]
    build = services["askgate"]["build"]
    assert (DEPLOY / build["context"] / build["dockerfile"]).read_text() == DOCKERFILE
    assert f"postgresql-client-{services['postgres']['image'].partition(':')[2]} " in DOCKERFILE
