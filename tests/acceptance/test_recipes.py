"""The policy page's recipes do what their comments say."""

import re
from contextlib import suppress

import pytest
import yaml

from askgate import Forbidden, InvalidInput
from askgate.core.engine import replying
from askgate.core.model.callers import Caller
from tests.support.world import ROOT

PAGE = (ROOT / "docs/policy.md").read_text()
TEAM, *RECIPES = re.findall(r"```yaml\n(.*?)```", PAGE, re.S)


def approves(world, action, requester, voters):
    ask = world.gate(action=action, route="recipe", requested_by=requester)
    yes = replying.parse_reply({"decision": "confirm", "comment": "CHG-1"})
    for name in voters.split(", "):
        key = Caller(id=f"key:{name}", label=name, abilities=("answer",), person=name)
        with suppress(Forbidden):
            replying.reply(world.client.engine, key, ask.id, yes)
    return world.settled(ask).approved


@pytest.mark.parametrize("recipe", RECIPES, ids=range(len(RECIPES)))
def test_a_recipe(world, recipe):
    team, route = yaml.safe_load(TEAM), yaml.safe_load(recipe) | {"to": "slack:C02"}
    world.configure(people=team["people"], groups=team["groups"], routes={"recipe": route})
    (asks_for, action), *cases = re.findall(r"^# (.*?): (.*)", recipe, re.M)
    assert cases
    for expected, given in cases:
        if expected == "refused":
            with pytest.raises(InvalidInput, match="refuses this action"):
                world.gate(action=given, route="recipe")
        else:
            assert approves(world, action, asks_for.split()[0], given) is (expected == "enough")
