"""A throwaway team: the sandbox, a temporary config and database, and both real bots."""

import json
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from askgate.api.blocking import Askgate
from askgate.clients.local import LocalClient
from askgate.clients.local_runs import schedule
from askgate.core.delivery.courier import has_unsent
from askgate.core.model.callers import LOCAL, Caller
from askgate.core.station import inbound_problem
from askgate.demo.model import SCRIPT
from askgate.runtime import Runtime
from askgate.sandbox.host import Sandbox
from askgate.sandbox.model import ScriptedModel
from askgate.sandbox.platform import Platform
from askgate.sandbox.values import PEOPLE

CHATS = {"slack": "C01", "telegram": "-2002"}
PATIENCE = 60.0

_CALLER = Caller(id=LOCAL, label="release-agent")


class Stage(Askgate):
    """The Python API as any caller has it, and the chats that its cards go to."""

    def __init__(self, box: Sandbox, client: LocalClient) -> None:
        # One client, so that the page, the caller and the bots wake each other at once.
        self.box, self.client, self._own = box, client, client
        self.platforms: dict[str, Platform] = {"slack": box.slack, "telegram": box.telegram}
        box.slack.patience = box.telegram.patience = PATIENCE

    def settle(self) -> None:
        """Wait until every card shows what it should."""
        asks = [ask.id for ask in self.client.page().asks]
        self.box.until(lambda: not has_unsent(self.client.engine, asks, PATIENCE), PATIENCE)


@contextmanager
def open_stage() -> Iterator[Stage]:
    with (
        tempfile.TemporaryDirectory(prefix="askgate-demo-") as folder,
        Sandbox() as box,
        ScriptedModel(*SCRIPT) as model,
    ):
        config = Path(folder, "askgate.yaml")
        config.write_text(json.dumps(_settings(box) | {"model": model.settings()}))
        with closing(LocalClient(Runtime.open(config), _CALLER)) as client:
            client.runtime.start(listen=True)
            schedule(client.runtime)
            box.until(lambda: not any(inbound_problem(client.engine, n) for n in CHATS), PATIENCE)
            yield Stage(box, client)


def _settings(box: Sandbox) -> dict[str, Any]:
    both = [f"{platform}:{chat}" for platform, chat in CHATS.items()]
    slack, telegram = box.slack.users, box.telegram.users
    return {
        "slack": box.slack.settings() | {"pacing": False},
        "telegram": box.telegram.settings() | {"pacing": False},
        "people": {
            name.title(): {"slack": slack[name]["id"], "telegram": telegram[name]["id"]}
            for name in PEOPLE
        },
        "routes": {
            "default": {"to": both},
            "deploys": {"to": both, "approvers": ["Ana", "Bo", "Cy"], "quorum": 2},
            "infra": {"to": both, "approvers": ["Ana", "Bo", "Cy"]},
        },
    }
