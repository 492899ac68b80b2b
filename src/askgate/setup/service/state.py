"""Whether the service is installed, running, and hearing each bot."""

import os
import shutil
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from askgate.core.config.files import load_config
from askgate.core.errors import AskgateError
from askgate.core.secrets import redact
from askgate.core.store.database import open_database
from askgate.core.workers import leases
from askgate.setup.service.launchd import Launchd
from askgate.setup.service.manager import Manager
from askgate.setup.service.systemd import Systemd


@dataclass(frozen=True, kw_only=True)
class State:
    manager: str
    file: str
    log: str
    installed: bool = False
    running: bool = False
    listening: bool = False
    config: str | None = None
    pid: int | None = None
    # For each bot that is heard: "service", or "other" while another process has its connection.
    heard_by: dict[str, str] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def find_manager() -> Manager:
    return Launchd() if shutil.which("launchctl") else Systemd()


def flag_in(command: list[str], flag: str) -> str | None:
    return command[command.index(flag) + 1] if flag in command[:-1] else None


def examine(manager: Manager) -> State:
    file = str(manager.file)
    if (command := manager.installed()) is None:
        return State(manager=manager.name, file=file, log=manager.log)
    manager.check()
    config, pid = flag_in(command, "--config"), manager.pid()
    heard_by, problems = _listeners(Path(config or ""), pid)
    if not os.path.exists(command[0]):
        problems.append(f"{command[0]} is gone. Run `askgate service install` again.")
    return State(
        manager=manager.name,
        file=file,
        log=manager.log,
        installed=True,
        running=bool(pid),
        listening=bool(pid and not problems),
        config=config,
        pid=pid,
        heard_by=heard_by,
        problems=problems,
        warnings=manager.warnings(),
    )


def _listeners(path: Path, pid: int | None) -> tuple[dict[str, str], list[str]]:
    """The leases say it, since a process can be up while its connection is down."""
    try:
        config = load_config(path)
        with closing(open_database(config.database)) as database, database.read() as tx:
            held = {bot: leases.listener(tx, bot) for bot in config.platforms}
    except AskgateError as error:
        return {}, [redact(str(error))]
    heard_by, problems = {}, [] if held else [f"{path} has no bot. Run `askgate init`."]
    for bot, lease in held.items():
        if lease is None or lease.problem:
            problems.append(f"{bot}: {leases.listening_problem(lease)}")
        else:
            heard_by[bot] = "service" if lease.process.startswith(f"{pid}-") else "other"
    return heard_by, problems
