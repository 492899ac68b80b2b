"""What a release offered may grow, but not shrink."""

import json
import subprocess
import sys
from typing import Annotated, Required, TypedDict, Unpack

import pytest
import typer

from tests.support.world import ROOT
from tests.upgrade.releases import FIXTURES, RELEASES
from tests.upgrade.shapes import losses, of_command, of_function, of_schema


def snapshot(name):
    return json.loads((FIXTURES / name / "surface.json").read_text())


def test_nothing_that_was_released_is_lost():
    command = [sys.executable, "-m", "tests.upgrade.surface"]
    today = json.loads(subprocess.check_output(command, cwd=ROOT))
    assert [f"{name}: {loss}" for name in RELEASES for loss in losses(snapshot(name), today)] == []


@pytest.mark.parametrize("name", RELEASES)
def test_a_loss_would_be_noticed_in_every_part(name):
    released = snapshot(name)
    for path in (
        "python > askgate.Ask > answered_by",
        "python > askgate.AsyncAskgate > requires_approval > kind",
        "python > askgate.integrations.langgraph.decide > run_id",
        "cli > keys > add > --person",
        "http > POST /v1/asks > body > gate > kind",
        "http > GET /v1/asks/{id} > 200 > cards > [] > state",
        "http > POST /slack/events",
        "mcp > request_approval > action",
        "config > routes > * > escalate > after",
        "event > ask.redeemed",
    ):
        today = {key: facts for key, facts in released.items() if key != path}
        assert losses(released, today) == [f"{path}: is gone"]
    renumbered = released | {"exit > expired": ["status 0"]}
    assert losses(released, renumbered) == ["exit > expired: has lost 'status 13'"]


class Keywords(TypedDict, total=False):
    route: str


class Demanding(TypedDict, total=False):
    route: Required[str]


def function(title, wait=True, **more: Unpack[Keywords]): ...
def demanding(title, wait=True, **more: Unpack[Demanding]): ...
async def awaitable(title, wait=True, *, route=None): ...


@pytest.mark.parametrize(
    ("changed", "lost"),
    [
        (lambda title="", wait=True, route=None, new=None: 0, []),
        (lambda title, wait=True: 0, ["f > route: is gone"]),
        (lambda title, *, wait=True, route=None: 0, ["f > wait: has lost 'position 2'"]),
        (lambda title, /, wait=True, route=None: 0, ["f > title: has lost 'keyword'"]),
        (lambda title, wait=False, route=None: 0, ["f > wait: has lost 'default True'"]),
        (lambda title, wait=True, route=None, *, new: 0, ["f > new: is now required"]),
        (demanding, ["f > route: is now required"]),
        (awaitable, ["f: has lost 'sync'"]),
    ],
)
def test_changes_to_a_function(changed, lost):
    assert losses(of_function("f", function), of_function("f", changed)) == lost


def test_changes_to_a_command():
    def shape(callback):
        app = typer.Typer()
        app.command()(callback)
        return of_command("c", typer.main.get_command(app))

    def released(title: str, tag: list[str] = (), route: str = "", wait: str = ""): ...
    def grown(name: str, tag: list[str] = (), route: str = "", wait: str = "", new: str = ""): ...
    def shrunk(title: str, more: str, route: Annotated[str, typer.Option()], tag: str = ""): ...

    assert losses(shape(released), shape(grown)) == []
    assert losses(shape(released), shape(shrunk)) == [
        "c > --tag: has lost 'repeats'",
        "c > --wait: is gone",
        "c > argument 2: is now required",
        "c > --route: is now required",
    ]


def fields(*required, **properties):
    return {"type": "object", "properties": properties, "required": required}


TEXT, AB = {"type": "string"}, {"type": "string", "enum": ["a", "b"]}


@pytest.mark.parametrize(
    ("before", "after", "output", "lost"),
    [
        (fields("x", x=AB), fields(x=TEXT, new=fields("y", y=TEXT)), False, []),
        (TEXT, {"anyOf": [TEXT, fields("y", y=TEXT)]}, False, []),
        (fields(x=TEXT), {"oneOf": [fields(x=TEXT), fields("y", y=TEXT)]}, False, []),
        (AB, {"$ref": "#/$defs/renamed"}, False, []),
        (fields(x=TEXT), fields("x", x=TEXT), False, ["s > x: is now required"]),
        (fields(), {"anyOf": [TEXT, fields("y", y=TEXT)]}, False, ["s > y: is now required"]),
        (fields(x=fields(y=TEXT)), fields(), False, ["s > x: is gone"]),
        (TEXT, AB, False, ["s: has lost 'string'"]),
        ({}, TEXT, False, ["s: has lost 'anything'"]),
        (AB, AB | {"enum": ["a"]}, False, ["s: has lost 'is b'"]),
        (AB, AB | {"enum": ["a"]}, True, ["s: has lost 'is b'"]),
        (fields(x=TEXT), fields("x", "y", x=TEXT, y=TEXT), True, []),
        (fields("x", x=TEXT), fields(x=TEXT), True, ["s > x: has lost 'always there'"]),
    ],
)
def test_changes_to_a_schema(before, after, output, lost):
    document = {"$defs": {"renamed": AB}}
    released, today = (of_schema("s", each, document, output=output) for each in (before, after))
    assert losses(released, today) == lost
