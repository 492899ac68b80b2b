"""Let a server on this machine post a hook's ask, while the hook loads the database. Internal.

It only saves time. The hook then creates the same ask under the same key, and waits and redeems for
itself, so a message that is lost or garbled costs nothing.
"""

import json
import os
import select
import sys
import threading
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs

from askgate.clients.base import Client
from askgate.core.codec import digest
from askgate.core.errors import AskgateError
from askgate.core.model.asks import Request
from askgate.core.parsing.requests import parse_request

if TYPE_CHECKING:
    from askgate.core.model.config import Config

_MOST_BYTES = 60_000  # What a pipe holds.
_LONGEST_WAIT_MS = 2000


def _pipe(config: "Config") -> Path:
    """Only its user can reach it, who could open the database anyway."""
    name = digest(f"{config.path} {config.database}")[:32]
    return platformdirs.user_state_path("askgate") / "listening" / name


def offer(config_path: str | None, request: Request, key: str) -> None:
    from askgate.core.config.files import find_config, load_config

    if sys.platform == "win32":
        return
    with suppress(OSError, AskgateError):  # As when no server has the other end open.
        pipe = _pipe(load_config(find_config(config_path, trust_cwd=False)))
        if len(line := f"\n{json.dumps([key, asdict(request)])}\n".encode()) <= _MOST_BYTES:
            with open(os.open(pipe, os.O_WRONLY | os.O_NONBLOCK), "wb", buffering=0) as end:
                end.write(line)


class Taker:
    """The server's end."""

    def __init__(self, client: Client, config: "Config") -> None:
        self._client, self._end, self._reading = client, -1, threading.Lock()
        if sys.platform != "win32":
            with suppress(OSError):
                (pipe := _pipe(config)).parent.mkdir(0o700, parents=True, exist_ok=True)
                with suppress(FileExistsError):
                    os.mkfifo(pipe, 0o600)
                self._end = os.open(pipe, os.O_RDWR | os.O_NONBLOCK)

    def step(self) -> float:
        with self._reading:
            if (end := self._end) < 0:
                return 3600
            poll, lines = select.poll(), list[bytes]()
            poll.register(end, select.POLLIN)
            with suppress(BlockingIOError):  # Another server on this config was quicker.
                lines = os.read(end, 1 << 20).split(b"\n") if poll.poll(_LONGEST_WAIT_MS) else []
        for line in filter(None, lines):
            # The hook reports what is wrong.
            with suppress(ValueError, TypeError, RecursionError, AskgateError):
                key, body = json.loads(line)
                self._client.create(parse_request(body), key)
        return 0

    def close(self) -> None:
        if (end := self._end) >= 0:
            self._end = -1
            with suppress(BlockingIOError):
                os.write(end, b"\n")  # Which ends the wait in `step`.
            with self._reading:
                os.close(end)
