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
from askgate.core.engine import sign_ins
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
        self._cookies: dict[str, str] = {}
        box.slack.patience = box.telegram.patience = PATIENCE

    def turn_on_console(self, url: str) -> None:
        path = self.client.engine.config().path
        assert path is not None
        console = {"url": url, "auditors": [name.title() for name in PEOPLE]}
        draft = path.with_suffix(".new")
        draft.write_text(json.dumps(json.loads(path.read_text()) | {"console": console}))
        draft.replace(path)

    def signed_in(self, person: str) -> str:
        """A console cookie for whoever the visitor is playing. The page has no DM for a code."""
        engine, secret = self.client.engine, self._cookies.get(person)
        if not (secret and sign_ins.viewer(engine, secret)):
            account = engine.config().people[person.title()].accounts[0]
            with engine.database.write() as tx:
                code = sign_ins.new_code(tx, person.title(), account)
            secret = self._cookies[person] = sign_ins.sign_in(engine, code) or ""
        return secret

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
