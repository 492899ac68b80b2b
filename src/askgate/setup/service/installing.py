"""Install the service. All that can be checked is checked before anything is changed."""

import socket
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from askgate.clients.base import server_url
from askgate.core.config.files import find_config, load_config
from askgate.core.config.sections import read_listen
from askgate.core.errors import ConfigError, InvalidInput, Unavailable
from askgate.core.parsing.nodes import Node
from askgate.setup.service import environment
from askgate.setup.service.manager import Manager
from askgate.setup.service.state import State, examine, flag_in

REMOTE = "ASKGATE_URL names a server, which does the listening, so no service is needed here."
_STEADY = 5.0  # A service that cannot start has ended by then.


def install(
    manager: Manager,
    named: Path | None,
    listen: str | None,
    seconds: float,
    note: Callable[[str], None],
) -> State:
    """Waits up to `seconds` for it to listen. If it does not, it stays installed and tries on."""
    if server_url(named):
        raise ConfigError(f"{REMOTE} To install one anyway, name its config with --config.")
    path = find_config(named)
    if path is None or not (config := load_config(path)).platforms:
        missing = f"{path} has no bot" if path else "There is no config"
        raise ConfigError(f"{missing}, so there is nothing to listen to. Run `askgate init`.")
    address = config.listen if listen is None else read_listen(Node(listen, path="--listen"))
    # -P, or an `askgate` folder in the working directory would be imported.
    command = [sys.executable, "-P", "-m", "askgate", "serve", "--config", str(path)]
    command += ["--listen", listen] if listen else []
    variables = environment.copied()
    for text in (*command, *variables.values()):
        if any(char < " " or "\ud800" <= char <= "\udfff" for char in text):
            raise InvalidInput(
                f"A service cannot be given {text!r}: it has a control character or is not UTF-8. "
                "Rename it."
            )
    manager.check()
    before = manager.installed()
    if not (before and manager.pid() and _port_of(before) in (None, address[1])):
        _check_free(*address)
    warnings = list(environment.warnings(path, config, manager.how_to_set))
    if before and (old := flag_in(before, "--config")) != str(path):
        warnings.append(f"There is one service for each user, so it no longer listens for {old}.")
    manager.write(command, variables)
    manager.start()
    note("Started. Waiting for it to listen.")
    state = _await_listening(manager, seconds)
    return replace(state, warnings=warnings + state.warnings)


def _port_of(command: list[str]) -> int | None:
    """The port that the installed service holds, if that can still be told."""
    try:
        if listen := flag_in(command, "--listen"):
            return read_listen(Node(listen))[1]
        return load_config(Path(flag_in(command, "--config") or "")).listen[1]
    except InvalidInput:
        return None


def _check_free(host: str, port: int) -> None:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except (OSError, TypeError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (")[0]
        raise Unavailable(
            f"The service could not use {host}:{port}: {cause}. Stop any `askgate serve` that is "
            "there, or choose another port with `askgate service install --listen PORT`."
        ) from None


def _await_listening(manager: Manager, seconds: float) -> State:
    deadline, pid, since = time.monotonic() + seconds, None, 0.0
    while True:
        state, now = examine(manager), time.monotonic()
        if state.pid != pid:
            pid, since = state.pid, now
        # Another process's connection says nothing of the service, which has to stay up instead.
        proven = "service" in state.heard_by.values() or now > since + _STEADY
        if (state.listening and proven) or now >= deadline:
            return state
        time.sleep(0.25)
