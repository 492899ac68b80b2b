"""What the CLI, the Python API, MCP and hooks need, whether the engine is here or on a server."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Protocol

from askgate.core.errors import ConfigError
from askgate.core.model.asks import Ask, AskPage, File, RedeemedAsk, Request, Status
from askgate.core.model.notes import Note, NoteRequest
from askgate.core.model.policy import Policy
from askgate.core.runs.values import Run, RunRequest


class Runs(Protocol):
    def start(self, request: RunRequest, idempotency_key: str | None = None) -> Run:
        """Store the run, and open its pre-run questions if it has any. Calls no model."""

    def get(self, run_id: str) -> Run: ...

    def resume(self, run_id: str) -> Run:
        """Carry a run on, if it can go on, until it pauses or ends."""

    def wait(self, run_id: str, timeout: float | None = None) -> Run:
        """The run once it has ended or waits for a new ask, or as it is after `timeout`."""

    async def watch(self, run_id: str, timeout: float | None = None) -> Run:
        """As `wait`, holding no thread."""

    def cancel(self, run_id: str) -> Run: ...


class Client(Protocol):
    @property
    def runs(self) -> Runs: ...

    def create(self, request: Request, idempotency_key: str | None = None) -> Ask: ...

    def notify(self, request: NoteRequest, idempotency_key: str | None = None) -> Note:
        """Store a note. A repeat with the same key sends nothing, and says how it went."""

    def upload(self, name: str, data: bytes) -> File: ...

    def download(self, file_id: str) -> bytes: ...

    def get(self, ask_id: str) -> Ask: ...

    def wait(self, ask_id: str, timeout: float | None = None) -> Ask:
        """The ask once it has ended, or as it is after `timeout`. Never redeems."""

    async def watch(self, ask_id: str, timeout: float | None = None) -> Ask:
        """As `wait`, holding no thread."""

    def page(
        self,
        status: Status | None = None,
        run_id: str | None = None,
        cursor: str | None = None,
        route: str | None = None,
    ) -> AskPage: ...

    def reply(self, ask_id: str, body: dict[str, Any]) -> Ask:
        """`body` holds one of `text`, `answers` and `decision`, the last with any `comment`."""

    def relay(self, ask_id: str) -> Ask: ...

    def cancel(self, ask_id: str, reason: str | None = None) -> Ask: ...

    def revoke(self, ask_id: str, reason: str | None = None) -> Ask:
        """Void an unspent approval, or cancel a gate that has none yet. Raises if it is spent."""

    def redeem(
        self,
        ask_id: str,
        route: str,
        action: str,
        attempt: str | None = None,
        attachments: Sequence[str] = (),
    ) -> RedeemedAsk:
        """Spend an approval, or raise. `attachments` are the SHA-256 digests of its files."""

    def result(
        self, ask_id: str, status: str, detail: str | None = None, url: str | None = None
    ) -> Ask:
        """Say how a redeemed action is going, or went. Repeating it is harmless."""

    def policy(self, route: str, action: str | None = None) -> Policy: ...

    def freeze(self, route: str, reason: str, duration: float | None = None) -> Policy: ...

    def unfreeze(self, route: str) -> Policy: ...

    def close(self) -> None: ...


def server_url(config: str | Path | None) -> str | None:
    """The server that the environment names. An explicit config outranks it."""
    return None if config else os.environ.get("ASKGATE_URL") or None


def connect(
    config: str | Path | None = None,
    url: str | None = None,
    key: str | None = None,
    *,
    trust_cwd: bool = True,
    brief: bool = False,
) -> Client:
    """A server if one is named, else the database.

    A `brief` process will exit soon, so it takes a bot's connection only once it waits.
    """
    if config and url:
        raise ConfigError("Give either a config or a server URL, not both.")
    if url := url or server_url(config):
        from askgate.clients.remote import RemoteClient

        return RemoteClient(url, key or os.environ.get("ASKGATE_KEY"))
    if key:
        raise ConfigError("A key is for a server. Give its `url` too, or set ASKGATE_URL.")
    from askgate.clients.local import LocalClient
    from askgate.core.config.files import find_config
    from askgate.runtime import Runtime

    return LocalClient(Runtime.open(find_config(config, trust_cwd=trust_cwd)), brief=brief)
