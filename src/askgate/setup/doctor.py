"""`askgate doctor`: try everything that the config names. It posts nothing and spends nothing."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path

from askgate.clients.base import connect, server_url
from askgate.clients.transport import Transport
from askgate.core.config.files import find_config, load_config
from askgate.core.config.offline import load_offline
from askgate.core.errors import AskgateError, ConfigError, Unavailable
from askgate.core.model.config import Config
from askgate.core.platform import PLATFORMS
from askgate.core.secrets import redact
from askgate.core.setup.checks import Checks
from askgate.core.store.database import Database, open_database
from askgate.core.workers import census, leases
from askgate.setup.findings import Finding, attempt
from askgate.setup.groups import check_groups
from askgate.setup.identities import check_issuers, check_requesters
from askgate.setup.reach import check_reach
from askgate.setup.skills import check_skill_files, check_skills


def examine(named: Path | None) -> Iterator[Finding]:
    """Looks where every other command would: at a server if one is named, else at the config."""
    if url := server_url(named):
        yield from _server(url)
        return
    try:
        config = load_config(find_config(named))
    except AskgateError as error:
        yield Finding("config", "fail", redact(str(error)))
        return
    yield from _files(config)
    with ExitStack() as stack:
        database = None
        try:
            opened = stack.enter_context(closing(open_database(config.database)))
            with opened.write():
                database = opened
            yield Finding("database", "ok", redact(database.name))
        except AskgateError as error:
            yield Finding("database", "fail", redact(str(error)))
        yield from _bots(config, database, stack)
        yield from check_groups(config, database)
    yield from check_requesters(config)
    yield from check_issuers(config)
    yield from check_skills(config)


def examine_offline(named: Path | None) -> Iterator[Finding]:
    """Only what the files say: no server, platform, calendar, database or secret is needed."""
    try:
        if (path := find_config(named)) is None:
            raise ConfigError("There is no askgate.yaml here. Name the config with --config.")
        config, unset = load_offline(path)
    except AskgateError as error:
        yield Finding("config", "fail", redact(str(error)))
        return
    yield Finding("config", "ok", str(path))
    if variables := dict.fromkeys(name for names in unset.values() for name in names):
        yield Finding("variables", "ok", f"Not set, so not checked: {', '.join(variables)}")
    if not any(place.lower().startswith(("people", "identities")) for place in unset):
        yield from check_requesters(config)
    if not any("skills" in place.lower() for place in unset):
        yield from check_skill_files(config)


def _files(config: Config) -> Iterator[Finding]:
    if not config.path:
        yield Finding(
            "config", "warn", "None, so asks stay in the terminal. `askgate init` writes one."
        )
        return
    yield Finding("config", "ok", str(config.path))
    env = config.path.parent / ".env"
    if os.name == "posix" and env.is_file() and env.stat().st_mode & 0o077:
        yield Finding("secrets", "warn", f"Other users can open {env}. Run `chmod 600` on it.")


def _bots(config: Config, database: Database | None, stack: ExitStack) -> Iterator[Finding]:
    working: dict[str, Checks] = {}
    for bot, settings in config.platforms.items():
        checks = stack.enter_context(closing(PLATFORMS[bot].make_checks(settings)))
        yield (found := attempt(f"{bot} token", checks.token))
        if found.status != "ok":
            continue
        working[bot] = checks
        yield from (attempt(f"{bot} {name}", each) for name, each in checks.permissions().items())
        transport = [attempt(f"{bot} {name}", each) for name, each in checks.transport().items()]
        yield from transport
        if database and all(found.status == "ok" for found in transport):
            yield _listener(bot, database, checks)
    yield from check_reach(config, working)


def _listener(bot: str, database: Database, checks: Checks) -> Finding:
    name = f"{bot} listener"

    def own() -> Finding | None:
        with database.read() as tx:
            lease = leases.listener(tx, bot)
        if lease and lease.problem:
            problem = f"A running askgate reports: {lease.problem} If this lasts, see its log."
            return Finding(name, "fail", problem)
        return Finding(name, "ok", "A running askgate is listening") if lease else None

    if found := own():  # A probe would interrupt our own listener, and take it for a rival.
        rivals = found.status == "ok" and census.request(database, bot)
        return Finding(name, "fail", rivals) if rivals else found
    if checks.needs_server:
        return Finding(name, "warn", "Replies come by HTTP, and only `askgate serve` hears them.")
    found = attempt(name, checks.sole_listener)
    if found.status != "ok" and own():
        return Finding(name, "ok", "An askgate began to listen during this check")
    return found


def _server(url: str) -> Iterator[Finding]:
    def ready() -> str:
        connect().close()  # Says so if the key is missing.
        try:
            Transport(url, os.environ.get("ASKGATE_KEY")).get(dict, "/readyz")
        except Unavailable as error:
            raise Unavailable(f"{error} Run `askgate doctor` on the server for more.") from None
        return f"{url} is ready"

    def key() -> str:
        with closing(connect()) as client:
            client.page()
        return "Accepted"

    yield (found := attempt("server", ready))
    if found.status == "ok":
        yield attempt("key", key)
