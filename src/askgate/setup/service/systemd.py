"""A systemd user unit."""

import json
import os
import re
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from askgate.core.errors import Unavailable
from askgate.setup.service.manager import Manager, call, output_of

_UNIT = "askgate.service"
# The second line marks the file as ours, and saves reading systemd's quoting back.
_TEXT = """\
# `askgate service install` rewrites this file. Add to it with `systemctl --user edit askgate`.
# Command: {json}
[Unit]
Description=askgate: listen for answers in chat
StartLimitIntervalSec=0

[Service]
ExecStart={command}
{variables}Restart=always
RestartSec=5
SuccessExitStatus=143
TimeoutStopSec=30

[Install]
WantedBy=default.target
"""


def _systemctl(*words: str) -> str:
    return call("systemctl", "--user", *words)


def _quoted(word: str) -> str:
    return '"' + re.sub(r'["\\]', r"\\\g<0>", word).replace("%", "%%") + '"'


class Systemd(Manager):
    name = "systemd"
    log = "journalctl --user -u askgate"
    how_to_set = "with an Environment= line in `systemctl --user edit askgate`"

    def __init__(self) -> None:
        folder = Path(os.environ.get("XDG_CONFIG_HOME", ""))
        folder = folder if folder.is_absolute() else Path.home() / ".config"
        self.file = folder / "systemd/user" / _UNIT

    def check(self) -> None:
        if sys.platform == "win32":
            raise Unavailable(
                "`askgate service` needs systemd or launchd. On Windows, have Task Scheduler run "
                "`askgate serve` at logon."
            )
        try:
            _systemctl("show-environment")
        except Unavailable as error:
            raise Unavailable(
                f"There is no launchd here, and no systemd for this user. {error}\n"
                "  In a container, or with another init system: have that run `askgate serve`.\n"
                "  In WSL: put systemd=true under [boot] in /etc/wsl.conf, and restart WSL.\n"
                "  After su or sudo: log in as this user instead."
            ) from None

    def render(self, command: Sequence[str], variables: Mapping[str, str]) -> bytes:
        # systemd refuses quotes and backslashes in a program's path, and has no escape for its $.
        shell = (
            ["/bin/sh", "-c", 'exec "$@"', "sh"] if re.search(r"""["'\\$]""", command[0]) else []
        )
        return _TEXT.format(
            json=json.dumps(command),
            command=" ".join(_quoted(word).replace("$", "$$") for word in (*shell, *command)),
            variables="".join(f"Environment={_quoted(f'{k}={v}')}\n" for k, v in variables.items()),
        ).encode()

    def command_in(self, content: bytes) -> object:
        with suppress(ValueError):
            return json.loads(content.partition(b"\n# Command: ")[2].partition(b"\n")[0])
        return None

    def start(self) -> None:
        # By path, since systemd may not share this shell's XDG_CONFIG_HOME.
        _systemctl("enable", str(self.file))
        _systemctl("daemon-reload")
        _systemctl("restart", _UNIT)

    def remove(self) -> None:
        if self._show("LoadState") != "not-found":  # As after an install that failed halfway.
            _systemctl("stop", _UNIT)
            _systemctl("disable", _UNIT)
        self.delete()
        _systemctl("daemon-reload")

    def pid(self) -> int | None:
        pid = self._show("MainPID")
        return (int(pid) or None) if pid.isdecimal() else None

    def warnings(self) -> list[str]:
        found = []
        if self._show("UnitFileState") != "enabled":
            found.append("It will not start at login. Run `askgate service install` again.")
        linger = output_of("loginctl", "show-user", str(os.getuid()), "--property=Linger")
        if (linger or "").strip() != "Linger=yes":
            found.append("It stops when you log out. To keep it on, run `loginctl enable-linger`.")
        return found

    def _show(self, name: str) -> str:
        return _systemctl("show", _UNIT, f"--property={name}", "--value").strip()
