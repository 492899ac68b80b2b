"""A platform that askgate has never heard of is set up, checked and trusted like the others."""

import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from typer.testing import CliRunner

from askgate import AskgateError, InvalidInput
from askgate.cli.main import app
from askgate.core.config.files import load_config, user_config_path
from askgate.core.model.destinations import ADDRESSING
from askgate.core.platform import PLATFORMS
from askgate.setup import manifests
from askgate.setup.doctor import examine
from tests.support.toy import toy_in
from tests.support.toy_service import CHANNEL, TOKEN
from tests.support.world import ROUTES


@pytest.fixture
def toy(world):
    world.configure(slack=None, telegram=None, routes=dict.fromkeys(ROUTES))
    with toy_in(world) as service:
        yield service


def findings(world):
    return {each.check: each.status for each in examine(world.path)}


def test_a_channel_with_a_numeric_id_takes_no_gate_without_approvers(world, toy):
    assert CHANNEL.isdigit()
    with pytest.raises(AskgateError, match="approvers"):
        world.gate(route="toy")
    assert toy.messages() == []


def test_a_dm_with_no_number_in_its_id_takes_one(world, toy):
    ask = world.gate(route="toy-dm")
    toy.click("ana", world.card("toy", ask), "Yes")
    assert world.ended(ask).approved


def test_typed_replies_follow_its_own_order_of_messages(world, toy):
    ask = world.ask(route="toy-dm")
    card, reply = world.card("toy", ask), toy.say("ana", "p-ana", "US")
    assert reply.id < card.id  # As text, the reply would seem to have come first.
    assert world.ended(ask).answer == "US"


def test_doctor_checks_it(world, toy):
    found = findings(world)
    assert set(found.values()) == {"ok"}
    assert {"toy token", "toy listener", f"toy:{CHANNEL}", "toy:p-ana", "people"} < set(found)
    assert toy.messages() == []


def test_doctor_finds_its_faults(world, toy):
    people = world.settings["people"] | {"gone": {"toy": "p-gone"}}
    world.configure(people=people, routes={"lost": {"to": "toy:404"}})
    assert [k for k, v in findings(world).items() if v != "ok"] == ["toy:404", "person gone"]
    world.configure(toy={"token": "toy-revoked"})
    assert [k for k, v in findings(world).items() if v != "ok"] == ["toy token"]


def test_init_pairs_it(world, toy, capsys):
    arguments = ["init", "toy", "--bot-token", TOKEN, "--wait", "30s"]
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(app, arguments, standalone_mode=False)
        code = world.until(lambda: re.search(r"Send !(\w+)", capsys.readouterr().err))[1]
        toy.command("bo", CHANNEL, code, wait=False)
        toy.click("bo", world.card("toy"), "Yes")
        assert not running.result(60)
    config = load_config(user_config_path())
    route = config.routes["default"]
    assert (route.to, route.approvers) == ((f"toy:{CHANNEL}",), ("bo",))
    assert (config.person("toy:p-bo").name, config.platforms) == ("bo", {"toy": TOKEN})
    assert "`!whoami`" in config.path.read_text() and TOKEN not in config.path.read_text()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["init"], "`askgate init toy`"),
        (["init", "toy"], "Set TOY_TOKEN"),
        (["init", "toy", "--bot-token", "toy-wrong"], "Toy rejected"),
        (["init", "toy", "--app-token", "x"], "Only Slack has"),
        (["init", "--to", "toy:404", "--bot-token", TOKEN], "knows no 404"),
        (["manifest", "toy", "--url", "https://gate.example.org"], "only for"),
    ],
)
def test_a_mistake_names_its_fix(toy, arguments, message):
    with pytest.raises(AskgateError, match=message):
        app(arguments, standalone_mode=False)
    assert not user_config_path().exists()


def test_manifest_prints_its_file(toy):
    printed = CliRunner().invoke(app, ["manifest", "toy", "--json"]).stdout
    assert json.loads(printed) == {"name": "askgate"}


def test_it_is_forgotten_afterwards(world):
    with toy_in(world):
        assert "toy" in manifests.NAMES
    assert "toy" not in {*PLATFORMS, *ADDRESSING, *manifests.NAMES}
    with pytest.raises(InvalidInput):
        app(["init", "toy"], standalone_mode=False)
