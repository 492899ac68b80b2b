"""Read a whole config from its parsed document."""

import base64
import binascii
import re
import shlex
from pathlib import Path

from askgate.core.config.identities import read_identities
from askgate.core.config.policies import check_one_vote_each
from askgate.core.config.routes import (
    Members,
    expand,
    read_members,
    read_people,
    read_route,
    read_sources,
)
from askgate.core.errors import suggest
from askgate.core.model.config import (
    Config,
    ConsoleSettings,
    ModelSettings,
    Route,
    ToolSettings,
    WebhookSettings,
)
from askgate.core.model.destinations import SESSION
from askgate.core.model.events import EVENT_NAMES
from askgate.core.parsing.host_forms import FORMS
from askgate.core.parsing.nodes import Node
from askgate.core.parsing.settings import optional_secret, required_secret, settings_fields
from askgate.core.platform import PLATFORMS
from askgate.core.secrets import protect


def keys() -> tuple[str, ...]:
    return (
        *("database", "listen", "language", *PLATFORMS, "people", "groups", "routes"),
        *("identities", "skills", "model", "tools", "webhooks", "hosts", "console", "limits"),
    )


def read_config(root: Node, path: Path) -> Config:
    given = root.fields(*keys(), any_case=True)
    people = read_people(given["people"])
    members = read_members(given["groups"], people)
    platforms = [platform for platform in PLATFORMS if given[platform]]
    routes = {
        name: read_route(node, members, platforms)
        for name, node in given["routes"].entries().items()
    } or {"default": Route()}
    groups = read_sources(given["groups"], platforms)
    for name, node in given["routes"].entries().items():
        check_one_vote_each(node, routes[name], people, groups)
    limits = given["limits"].fields("asks_per_minute", any_case=True)
    return Config(
        path=path,
        database=_database(given["database"], path.parent),
        listen=read_listen(given["listen"]) if given["listen"] else Config.listen,
        language=given["language"].language() or Config.language,
        platforms={name: PLATFORMS[name].read_settings(given[name]) for name in platforms},
        people=people,
        groups=groups,
        members={name: each for name, each in members.items() if name not in people},
        routes=routes,
        identities=read_identities(given["identities"], lambda node: _route_name(node, routes)),
        skills=tuple(_path(item.text(), path.parent) for item in given["skills"].items()),
        model=_model(given["model"]) if given["model"] else None,
        tools={name: _tool(node, routes) for name, node in given["tools"].entries().items()},
        webhooks=tuple(_webhook(node, routes) for node in given["webhooks"].items()),
        hosts={host.lower(): _form(node) for host, node in given["hosts"].entries().items()},
        console=_console(given["console"], members) if "console" in given else None,
        asks_per_minute=limits["asks_per_minute"].count(Config.asks_per_minute),
    )


def _path(text: str, folder: Path) -> Path:
    try:
        return folder / Path(text).expanduser()
    except RuntimeError:
        return folder / text


def _database(node: Node, folder: Path) -> str:
    url = (node.optional_text() or "sqlite:///askgate.db").strip()
    scheme, _, rest = url.partition("://")
    if scheme.lower() == "sqlite" and rest.startswith("/") and rest[1:] not in ("", ":memory:"):
        return f"sqlite:///{_path(rest[1:], folder)}"
    if scheme.lower() in ("postgres", "postgresql", "postgresql+psycopg"):
        return f"postgresql://{rest}"
    return node.fail("expected sqlite:///PATH or postgresql://USER:PASSWORD@HOST/NAME.")


def read_listen(node: Node) -> tuple[str, int]:
    host, _, port = node.name().rpartition(":")
    if not re.fullmatch(r"[0-9]{1,5}", port) or int(port) > 65535:
        node.fail("expected HOST:PORT, such as 127.0.0.1:8750.")
    return host.strip("[]") or Config.listen[0], int(port)


def _console(node: Node, members: Members) -> ConsoleSettings:
    given = settings_fields(node, ConsoleSettings)
    url = given["url"].url() or given["url"].fail("is missing. Give the server's address.")
    if not re.fullmatch(r"https?://[\w.:\[\]-]+(/[\w./~-]*)?", url, re.ASCII) or len(url) > 200:
        given["url"].fail(
            "expected the server's address alone, such as https://askgate.example.com."
        )
    return ConsoleSettings(
        url=url.rstrip("/").removesuffix("/console") + "/console",
        auditors=expand(given["auditors"], members),
    )


def _model(node: Node) -> ModelSettings:
    given = settings_fields(node, ModelSettings)
    return ModelSettings(
        provider=(given["provider"].optional_name() or "openai").lower(),
        name=given["name"].name(),
        base_url=given["base_url"].url(),
        api_key=optional_secret(given["api_key"]),
    )


def _route_name(node: Node, routes: dict[str, Route]) -> str:
    if (name := node.name()) not in routes:
        node.fail(f"unknown route {name!r}. {suggest(name, routes)}")
    return name


def _tool(node: Node, routes: dict[str, Route]) -> ToolSettings:
    given = settings_fields(node, ToolSettings)
    command = [item.text() for item in given["command"].items()]
    if isinstance(given["command"].value, str):
        try:
            command = shlex.split(command[0])
        except ValueError:
            given["command"].fail("has an unclosed quote. Write the words as a list.")
    if bool(command) == bool(given["url"]):
        node.fail("needs either `command` or `url`.")
    route = _route_name(given["approval_route"], routes) if "approval_route" in given else None
    if route and (SESSION in routes[route].to or not routes[route].takes_gates):
        given["approval_route"].fail("must go to chat and have `approvers`, or go to one DM.")
    return ToolSettings(
        command=tuple(command),
        url=given["url"].url(),
        env={name: value.text() for name, value in given["env"].entries().items()},
        headers={name: protect(value.text()) for name, value in given["headers"].entries().items()},
        approval_route=route,
    )


def _webhook(node: Node, routes: dict[str, Route]) -> WebhookSettings:
    given = settings_fields(node, WebhookSettings)
    url, repo = given["url"].url(), given["github_repo"].optional_name()
    if bool(url) == bool(repo):
        node.fail("needs either `url` and `secret`, or `github_repo` and `token`.")
    if repo and not re.fullmatch(r"[\w.-]+/[\w.-]+", repo):
        given["github_repo"].fail("expected OWNER/NAME.")
    return WebhookSettings(
        url=url,
        secret=_signing_secret(given["secret"]) if url else None,
        github_repo=repo,
        token=required_secret(given["token"]) if repo else None,
        api_url=(given["api_url"].url() or WebhookSettings.api_url).rstrip("/"),
        routes=tuple(_route_name(item, routes) for item in given["routes"].items()),
        events=tuple(item.choice(EVENT_NAMES) or item.name() for item in given["events"].items()),
    )


def _signing_secret(node: Node) -> str:
    secret = required_secret(node)
    try:
        key = base64.b64decode(secret.removeprefix("whsec_").rstrip("=") + "==")
    except binascii.Error:
        key = b""
    if len(key) < 24:
        node.fail("expected whsec_ and 24 or more bytes in base64: `openssl rand -base64 32`.")
    return secret


def _form(node: Node) -> str:
    if (form := node.name()) not in FORMS:
        node.fail(f"unknown form {form!r}. {suggest(form, FORMS)}")
    return form
