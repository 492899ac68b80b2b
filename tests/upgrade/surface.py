"""Print the public surface of whichever `askgate` is imported, in the form of `shapes.py`.

It is a process of its own, since it calls the command line's entry point, which takes over
signals and logging.
"""

import dataclasses
import enum
import inspect
import io
import json
import os
import sys
import tempfile
from contextlib import redirect_stderr, redirect_stdout
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from unittest.mock import patch

import typer

import askgate
from askgate.__main__ import main as entry_point
from askgate.cli.main import app
from askgate.sandbox.host import Sandbox
from tests.support.server import Server, without_bots
from tests.support.world import Clock, World
from tests.upgrade.saved import by_line
from tests.upgrade.shapes import REQUIRED, STEP, of_command, of_function, of_schema

ADAPTERS = ("langgraph", "openai_agents", "pydantic_ai")
UNDESCRIBED_ROUTES = (
    ("GET", "/docs"),
    ("GET", "/openapi.json"),
    ("POST", "/slack/events"),
    ("POST", "/telegram/webhook"),
)
PROTOCOLS = ("__enter__", "__exit__", "__aenter__", "__aexit__", "__bool__")


def run(*words):
    """A command's exit status and its output."""
    with (
        patch.object(sys, "argv", ["askgate", *words]),
        redirect_stdout(io.StringIO()) as out,
        redirect_stderr(io.StringIO()),
    ):
        try:
            entry_point()
        except SystemExit as end:
            return int(end.code or 0), out.getvalue().strip()
    return 0, out.getvalue().strip()


def python():
    found = {}
    names = [f"askgate.integrations.{name}" for name in ADAPTERS]
    names += ["askgate.testing"] if find_spec("askgate.testing") else []  # The first had none.
    for module in (askgate, *map(import_module, names)):
        for name in module.__all__:
            path, value = f"python{STEP}{module.__name__}.{name}", getattr(module, name)
            if inspect.isclass(value):
                found |= _class(path, value)
            else:
                found |= of_function(path, value) if callable(value) else {path: []}
    return found


def _class(path, cls):
    bases = [base for base in cls.__mro__[1:-1] if not base.__module__.startswith("askgate")]
    bases += [base for base in cls.__mro__[1:] if base.__name__ in askgate.__all__]
    found = {path: sorted(f"a {b.__name__}" for b in bases if not issubclass(b, enum.Enum))}
    if issubclass(cls, enum.Enum):
        return found | {path + STEP + each.name: [f"value {each.value}"] for each in cls}
    if issubclass(cls, Exception):
        return found
    found |= of_function(f"{path}{STEP}()", cls)
    if dataclasses.is_dataclass(cls):
        found |= {path + STEP + field.name: [] for field in dataclasses.fields(cls)}
    # A client may get methods as it is made.
    subject = cls() if hasattr(cls, "close") else cls
    for name in dir(subject):
        if name in PROTOCOLS:
            found[path + STEP + name] = []
        elif not name.startswith("_"):
            member, place = getattr(subject, name), path + STEP + name
            found |= of_function(place, member) if callable(member) else {place: []}
    return found


def routes(http):
    document, found = http.get("/openapi.json").json(), {}
    for address, operations in document["paths"].items():
        for method, operation in operations.items():
            path = f"http{STEP}{method.upper()} {address}"
            found[path] = []
            for each in operation.get("parameters", ()):
                place = f"{path}{STEP}{each['in']} {each['name']}"
                found |= of_schema(place, each["schema"], document)
                found[place] += [REQUIRED] * each.get("required", False)
            if body := operation.get("requestBody"):
                (schema,) = (content["schema"] for content in body["content"].values())
                found |= of_schema(f"{path}{STEP}body", schema, document)
                found[f"{path}{STEP}body"] += [REQUIRED] * body.get("required", False)
            for status, response in operation["responses"].items():
                for media, content in response.get("content", {}).items():
                    place = f"{path}{STEP}{status}"
                    if media == "application/problem+json":
                        place = f"http{STEP}problem"
                    found |= of_schema(place, content.get("schema", {}), document, output=True)
    for method, address in UNDESCRIBED_ROUTES:
        if method in http.patch(address).headers.get("allow", ""):
            found[f"http{STEP}{method} {address}"] = []
    return found


def mcp_tools(http):
    request = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}
    accept = {"accept": "application/json, text/event-stream"}
    text, found = http.post("/mcp", json=request, headers=accept).text, {}
    for tool in json.loads(text[text.index("{") :])["result"]["tools"]:
        schema = tool["inputSchema"]
        found |= of_schema(f"mcp{STEP}{tool['name']}", schema, schema)
    return found


def config():
    """The schema that editors get. It also lists the events, as what a webhook may ask for."""
    schema = json.loads(run("manifest", "schema", "--json")[1])
    found = of_schema("config", schema, schema)
    names = found[STEP.join(("config", "webhooks", "[]", "events", "[]"))]
    return found | {f"event{STEP}{name.removeprefix('is ')}": [] for name in names}


def exit_statuses(expired):
    """Each outcome is brought about, since scripts rely on what a number means."""

    def after(text, *asking):
        ask_id = run(*asking, "--detach")[1]
        run("answer", ask_id, text)
        return run("wait", ask_id)[0], run("wait", ask_id)[0]

    question, gate = ("ask", "Where?", "-o", "EU", "-o", "US"), ("gate", "Deploy")
    approved, spent = after("yes", *gate)
    withdrawn = run(*question, "--detach")[1]
    run("cancel", withdrawn)
    statuses = {
        "answered": after("EU", *question)[0],
        "I don't know": after("I don't know", *question)[0],
        "approved": approved,
        "already spent": spent,
        "adjust": after("yes, but only staging", *gate)[0],
        "cancel": after("cancel", *gate)[0],
        "skip": after("skip", *gate, "--kind", "optional")[0],
        "decline": after("no", *gate, "--kind", "offer")[0],
        "withdrawn": run("wait", withdrawn)[0],
        "expired": run("wait", expired)[0],
        "detached question": run(*question, "--detach")[0],
        "detached gate": run(*gate, "--detach")[0],
        "held": run(*question, "--role", "subagent")[0],
        "no such ask": run("show", "ask_000000000000")[0],
        "no such route": run(*gate, "--route", "nowhere")[0],
        "no such flag": run(*gate, "--nothing")[0],
    }
    return {f"exit{STEP}{name}": [f"status {status}"] for name, status in statuses.items()}


def read(folder):
    clock = Clock()
    clock.skip(-3600)  # What expires in a minute on this clock has expired for the commands.
    with Sandbox() as box:
        world = without_bots(World(folder, box, clock, f"sqlite:///{folder}/askgate.db"))
        os.environ.pop("ASKGATE_URL", None)
        os.environ["ASKGATE_CONFIG"] = str(world.path)
        with Server(world) as server:
            http = server.http()
            served = routes(http) | mcp_tools(http)
            body = {"gate": {"title": "Deploy"}, "expires": "1m"}
            expired = http.post("/v1/asks", json=body).json()["id"]
        commands = of_command("cli", typer.main.get_command(app))
        return python() | commands | served | config() | exit_statuses(expired)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        print(by_line(dict(sorted(read(Path(temporary)).items()))), end="")
