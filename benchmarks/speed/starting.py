"""How long a new process takes, which a hook pays on every tool call."""

import json
import os
import socket
import subprocess
import sys
import time
import uuid
from collections.abc import Iterator
from pathlib import Path

from askgate.sandbox.host import Sandbox
from benchmarks.speed.crowds import serving
from benchmarks.speed.rounds import Result, interleave, ratio, timed
from tests.support.postgres import Cluster

ASKGATE = Path(sys.executable).with_name("askgate")
CALL = {
    "hook_event_name": "PreToolUse",
    "session_id": "s",
    "cwd": "/",
    "tool_name": "Bash",
    "tool_input": {"command": "make deploy"},
    "tool_use_id": "t",
}
IDLE = 6  # A listener has usually had nothing to do for a while.


def _hook_to_first_request() -> float:
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(30)
        remote = {"ASKGATE_URL": f"http://127.0.0.1:{server.getsockname()[1]}", "ASKGATE_KEY": "k"}
        started = time.perf_counter()
        with subprocess.Popen(
            [ASKGATE, "hook", "claude"], stdin=subprocess.PIPE, env=os.environ | remote, text=True
        ) as hook:
            assert hook.stdin
            hook.stdin.write(json.dumps(CALL))
            hook.stdin.close()
            with server.accept()[0] as connection:
                assert connection.recv(4)
                elapsed = time.perf_counter() - started
                hook.kill()
    return elapsed


def _config(path: Path, box: Sandbox) -> Path:
    settings = {"slack": box.slack.settings(), "routes": {"default": {"to": "slack:U01"}}}
    path.write_text(json.dumps(settings | {"database": f"sqlite:///{path.stem}.db"}))
    return path


def _hook_to_card(config: Path, box: Sandbox) -> float:
    time.sleep(IDLE)
    before, started = len(box.slack.messages()), time.perf_counter()
    command = [ASKGATE, "hook", "claude", "--config", config]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, text=True
    ) as hook:
        try:
            assert hook.stdin
            hook.stdin.write(json.dumps(CALL | {"tool_use_id": uuid.uuid4().hex}))
            hook.stdin.close()
            box.until(lambda: len(box.slack.messages()) > before, 30)
            return time.perf_counter() - started
        finally:
            hook.terminate()


def measure(folder: Path, cluster: Cluster) -> Iterator[Result]:
    def run(*command: str | Path) -> None:
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)

    # Or askgate would be compiled at each start, and the installed libraries would not.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with Sandbox() as served, Sandbox() as unserved:
        heard = _config(folder / "heard.yaml", served)
        alone = _config(folder / "alone.yaml", unserved)
        with serving(heard):
            times = interleave(
                langgraph=timed(lambda: run(sys.executable, "-c", "import langgraph.graph"), 1),
                sqlmodel=timed(lambda: run(sys.executable, "-c", "import sqlmodel"), 1),
                help=timed(lambda: run(ASKGATE, "--help"), 1),
                hook=_hook_to_first_request,
                heard=lambda: _hook_to_card(heard, served),
                alone=lambda: _hook_to_card(alone, unserved),
            )
    for name, what, most in (
        ("help", "askgate --help", 0.4),
        ("hook", "The remote hook, to its request", 0.4),
        ("heard", "The local hook, to its card, with a listener", 0.5),
        ("alone", "The local hook, to its card, with none", 0),
        ("sqlmodel", "import sqlmodel", 0),
    ):
        measure = f"{what}, over import langgraph.graph"
        yield ratio(measure, times[name], times["langgraph"], most=most)
