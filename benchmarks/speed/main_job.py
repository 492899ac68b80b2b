"""The whole job in a chat: ask, card, tap, the caller has the answer, the card is closed.

Each contender is a process with a sandbox of its own. The person taps as soon as the card is there.
"""

import multiprocessing
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from askgate import Askgate
from askgate.sandbox.host import Sandbox
from benchmarks.speed import bare_bots
from benchmarks.speed.rounds import Result, interleave, ratio, timed, write_config
from tests.support.postgres import Cluster

JOBS = 30
CHATS = {"slack": "C100", "telegram": "-5000"}
_LOOK = 0.0002


def chat_settings(box: Sandbox, *platforms: str) -> dict[str, Any]:
    """The config for a route `chat` to these platforms, on which ana approves."""
    box.slack.add_channel(CHATS["slack"])
    box.telegram.add_group(CHATS["telegram"])
    return {name: getattr(box, name).settings() | {"pacing": False} for name in platforms} | {
        "people": {"ana": {"slack": "U01", "telegram": 1001}},
        "routes": {"chat": {"to": [f"{x}:{CHATS[x]}" for x in platforms], "approvers": "ana"}},
    }


def _with_askgate(config: Path, kind: str, pipe: Connection) -> None:
    with Askgate(config) as team:
        while title := pipe.recv():
            if kind == "gate":
                pipe.send("Yes" if team.gate(title, action="deploy", route="chat") else "No")
            else:
                pipe.send(team.ask(title, options=bare_bots.OPTIONS, route="chat").answer)


def _until(predicate: Callable[[], object]) -> None:
    end = time.monotonic() + 30
    while not predicate():
        assert time.monotonic() < end, "The job is stuck."
        time.sleep(_LOOK)


@contextmanager
def _contender(name: str, kind: str, folder: Path) -> Iterator[Callable[[], float]]:
    ours, theirs = multiprocessing.Pipe()
    with Sandbox() as box:
        platform, chat, settings = getattr(box, name), CHATS[name], chat_settings(box, name)
        if kind == "bare":
            program, given = getattr(bare_bots, name), (settings[name], chat)
        else:
            config = write_config(folder, f"{name}-{kind}", **settings)
            program, given = _with_askgate, (config, kind)

        def job() -> None:
            before = len(platform.messages(chat))
            ours.send(f"Go on with step {before}?")
            _until(lambda: len(platform.messages(chat)) > before and platform.connected)
            card = platform.messages(chat)[before]
            platform.click("ana", card, "Yes", wait=False)
            assert ours.recv() == "Yes"
            _until(lambda: not card.buttons)

        process = multiprocessing.get_context("spawn").Process(
            target=program, args=(*given, theirs)
        )
        process.start()
        try:
            yield timed(job, JOBS)
        finally:
            process.kill()
            process.join()


def measure(folder: Path, cluster: Cluster) -> Iterator[Result]:
    for name in CHATS:
        with ExitStack() as stack:
            kinds = ("bare", "question", "gate")
            times = interleave(
                **{x: stack.enter_context(_contender(name, x, folder)) for x in kinds}
            )
        over = f"on {name.title()}, over a bare bot's"
        yield ratio(f"A question {over}", times["question"], times["bare"], most=3)
        yield ratio(f"A gate, heard out and redeemed, {over}", times["gate"], times["bare"])
