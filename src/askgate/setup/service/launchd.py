"""A launchd agent, on macOS."""

import os
import plistlib
import re
import shlex
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from askgate.core.errors import Unavailable
from askgate.setup.service.manager import Manager, call, output_of

_LABEL = "local.askgate"
_TO_STOP = 30


class Launchd(Manager):
    name = "launchd"
    how_to_set = "with `launchctl setenv`, which lasts until you log out"

    def __init__(self) -> None:
        self.file = Path.home() / f"Library/LaunchAgents/{_LABEL}.plist"
        self._log_file = Path.home() / "Library/Logs/askgate.log"
        self.log = shlex.join(["tail", str(self._log_file)])
        self._domain = f"gui/{os.getuid()}"
        self._target = f"{self._domain}/{_LABEL}"

    def check(self) -> None:
        try:
            call("launchctl", "print", self._domain)
        except Unavailable as error:
            raise Unavailable(
                f"launchd has no desktop session for this user. {error} Log in at the Mac's own "
                "screen and try again without sudo, or run `askgate serve` yourself."
            ) from None

    def render(self, command: Sequence[str], variables: Mapping[str, str]) -> bytes:
        return plistlib.dumps(
            {
                "Label": _LABEL,
                "ProgramArguments": list(command),
                "EnvironmentVariables": dict(variables),
                "RunAtLoad": True,
                "KeepAlive": True,
                "ExitTimeOut": _TO_STOP,
                "StandardErrorPath": str(self._log_file),
            }
        )

    def command_in(self, content: bytes) -> object:
        with suppress(Exception):  # plistlib has no one error for a broken file.
            return plistlib.loads(content)["ProgramArguments"]
        return None

    def start(self) -> None:
        self._unload()
        with suppress(OSError):
            self._log_file.parent.mkdir(exist_ok=True)
        call("launchctl", "enable", self._target)
        call("launchctl", "bootstrap", self._domain, str(self.file))

    def remove(self) -> None:
        self._unload()
        self.delete()

    def pid(self) -> int | None:
        found = re.search(r"^\s*pid = (\d+)$", self._loaded() or "", re.MULTILINE)
        return int(found[1]) if found else None

    def _loaded(self) -> str | None:
        return output_of("launchctl", "print", self._target)

    def _unload(self) -> None:
        """`bootout` can return, even with an error, while the job is still on its way out."""
        output_of("launchctl", "bootout", self._target)
        deadline = time.monotonic() + _TO_STOP + 5
        while self._loaded() is not None:
            if time.monotonic() > deadline:
                raise Unavailable(f"It did not stop. Try `launchctl bootout {self._target}`.")
            time.sleep(0.2)
