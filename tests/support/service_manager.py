"""Stands in for systemctl, loginctl and launchctl, by the name it is given first.

It runs the command in the unit or the plist as a child, with only that file's variables. Its
state is a folder of marks, which tests may set and read.
"""

import os
import plistlib
import re
import shlex
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

STATE = Path(os.environ.get("STAND_IN", ""))


def read_unit(text):
    """The command and variables, by the rules of systemd.service(5)."""

    def words(line, special):
        assert not re.search(special, re.sub(rf"({special})\1", "", line)), "systemd expands that"
        return [re.sub(rf"({special})\1", r"\1", word) for word in shlex.split(line)]

    pairs = [words(line, "%")[0] for line in re.findall(r"^Environment=(.*)", text, re.M)]
    command = words(re.search(r"^ExecStart=(.*)", text, re.M)[1], "[%$]")
    return command, dict(pair.split("=", 1) for pair in pairs)


def pid(state=STATE):
    with suppress(OSError):
        number = (state / "pid").read_text()
        if Path(f"/proc/{number}/cmdline").read_bytes():  # A zombie's is empty.
            return int(number)
    return 0


def stop(state=STATE):
    if number := pid(state):
        os.kill(number, signal.SIGTERM)
    while pid(state):
        time.sleep(0.02)
    (state / "pid").unlink(missing_ok=True)


def start(command, variables):
    stop()
    own = {name: os.environ[name] for name in ("HOME", "PYTHONPATH") if name in os.environ}
    command = ["/bin/sleep", "60"] if (STATE / "deaf").exists() else command
    with open(STATE / "log", "ab") as log:
        child = subprocess.Popen(command, env=own | variables, cwd="/", stdout=log, stderr=log)
    (STATE / "pid").write_text(str(child.pid))


def main():
    loaded, domain = STATE / "loaded", f"gui/{os.getuid()}"
    if (STATE / "down").exists():
        sys.exit("Failed to connect to bus: No medium found")
    match " ".join(sys.argv[1:3]), *sys.argv[3:]:
        case "systemctl --user", "show-environment" | "daemon-reload":
            pass
        case "systemctl --user", "enable", file:
            loaded.write_text(file)
        case "systemctl --user", "disable", "askgate.service":
            loaded.unlink()
        case "systemctl --user", "restart", "askgate.service":
            start(*read_unit(Path(loaded.read_text()).read_text()))
        case "systemctl --user", "stop", "askgate.service":
            stop()
        case "systemctl --user", "show", "askgate.service", name, "--value":
            known = ("loaded", "enabled") if loaded.exists() else ("not-found", "")
            values = {"LoadState": known[0], "UnitFileState": known[1], "MainPID": pid()}
            print(values[name.removeprefix("--property=")])
        case "loginctl show-user", _, "--property=Linger":
            print("Linger=yes" if (STATE / "linger").exists() else "Linger=no")
        case "launchctl print", target if target == domain:
            pass
        case "launchctl enable", _:
            pass
        case "launchctl bootstrap", target, file if target == domain and not loaded.exists():
            job = plistlib.loads(Path(file).read_bytes())
            loaded.write_text(f"{domain}/{job['Label']}")
            start(job["ProgramArguments"], job["EnvironmentVariables"])
        case "launchctl print", target if loaded.exists() and target == loaded.read_text():
            print(f"{target} = {{\n" + (f"\tpid = {pid()}\n" if pid() else "") + "}")
        case "launchctl bootout", target if loaded.exists() and target == loaded.read_text():
            stop()
            loaded.unlink()
        case _:
            sys.exit(f"Refused: {sys.argv[1:]}")


if __name__ == "__main__":
    main()
