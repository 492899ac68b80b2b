"""Whether a config's skills could run. No tool is started, and no model token is spent."""

import asyncio
from collections.abc import Iterator
from functools import partial

import httpx

from askgate.core import network
from askgate.core.errors import ConfigError, Unavailable, suggest
from askgate.core.model.config import Config, ModelSettings
from askgate.core.setup.checks import Doubt
from askgate.core.skills.catalog import find_skill, list_skills
from askgate.setup.findings import Finding, attempt
from askgate.skill_runner.checks import check_model, find_program

_TIMEOUT = 10


def check_skill_files(config: Config) -> Iterator[Finding]:
    entries = list_skills(config)
    for entry in entries:
        if entry.error:
            yield Finding("skills", "fail", entry.error)
        yield from (Finding("skills", "warn", warning) for warning in entry.warnings)
    if not any(entry.error for entry in entries):
        yield Finding("skills", "ok", f"{len(entries)} load")
    offered = [(name, skill) for name, route in config.routes.items() for skill in route.skills]
    for route, skill in offered:
        yield attempt(f"route {route}", partial(_offered, config, skill))


def check_skills(config: Config) -> Iterator[Finding]:
    yield from check_skill_files(config)
    for name, tool in config.tools.items():
        if tool.command:
            yield attempt(f"tool {name}", partial(find_program, config, name))
    if config.model or config.skills or any(route.skills for route in config.routes.values()):
        yield attempt("model", partial(_model, config))


def _offered(config: Config, skill: str) -> str:
    return f"Offers {find_skill(config, skill).slug}"


def _model(config: Config) -> str:
    check_model(config)
    assert config.model is not None
    if config.model.provider == "openai" and config.model.base_url:
        return _served(config.model, config.model.base_url)
    return f"{config.model.provider} is installed and has a key, which was not tried"


async def _get(url: str, headers: dict[str, str]) -> httpx.Response:
    async with network.client_for(url, _TIMEOUT) as client:
        return await client.get(url, headers=headers)


def _served(model: ModelSettings, base_url: str) -> str:
    headers = {"Authorization": f"Bearer {model.api_key}"} if model.api_key else {}
    try:
        response = asyncio.run(_get(f"{base_url.rstrip('/')}/models", headers))
    except ConnectionError as error:
        raise Unavailable(
            f"Cannot reach {base_url}: {error}. Start that server, or check `model.base_url`."
        ) from None
    if response.status_code == 401:
        raise ConfigError(f"{base_url} rejected the key (401). Check `model.api_key`.")
    if response.is_server_error:
        raise Unavailable(f"{base_url} answered {response.status_code}. Look at its log.")
    try:
        names = [str(each["id"]) for each in response.json()["data"]]
    except (ValueError, LookupError, TypeError):
        raise Doubt(
            f"{base_url} lists no models (HTTP {response.status_code}). "
            "Check `model.base_url`, which usually ends in /v1."
        ) from None
    if model.name not in names and f"{model.name}:latest" not in names:
        # Some servers take any name.
        raise Doubt(f"{base_url} does not list {model.name!r}. {suggest(model.name, names)}")
    return f"{base_url} serves {model.name}"
