"""Send events to the config's webhooks, at least once each.

A target's cursor moves in the transaction that queues its events, so none is skipped. A send is
claimed by putting its due time past its timeout, so no two servers make it at once, and one that
dies leaves it to the next. Each target has its own worker: a dead one delays no other.
"""

import asyncio
import json
import time
from collections import Counter
from datetime import UTC, datetime
from typing import Any
from urllib.parse import urlsplit

import httpx
from sqlalchemy import ColumnElement, case, func, select
from standardwebhooks import Webhook

from askgate.core import network
from askgate.core.codec import digest
from askgate.core.engine import feed, journal
from askgate.core.engine.base import Engine
from askgate.core.engine.queries import PAGE
from askgate.core.errors import ConfigError, NotFound
from askgate.core.model.asks import ENDINGS
from askgate.core.model.config import Config, WebhookSettings
from askgate.core.model.events import Event
from askgate.core.model.records import Record
from askgate.core.secrets import redact, safe_logger
from askgate.core.store.database import Transaction
from askgate.core.store.tables import events
from askgate.core.store.tables import webhook_cursors as cursors
from askgate.core.store.tables import webhook_sends as sends

log = safe_logger("askgate.webhooks")

# The schedule that Standard Webhooks suggests.
_RETRIES = (5, 300, 1800, *(hours * 3600 for hours in (2, 5, 10, 14, 20, 24)))
_TIMEOUT = 15.0
_CLAIM = 2 * _TIMEOUT
_LONGEST_PAUSE = 3600
_LOOK_AHEAD = 2.0
_LONGEST_WAIT = case(
    {0: 0.0} | {tried: max(_CLAIM, float(wait)) for tried, wait in enumerate(_RETRIES, 1)},
    value=sends.c.attempts,
    else_=_CLAIM,
)


def targets(config: Config) -> dict[str, WebhookSettings]:
    """Named by address, so that a new secret or filter keeps the queue. URLs may be secret."""
    found, seen = {}, Counter[str]()
    for hook in config.webhooks:
        address = digest(_address(hook))[:24]
        seen[address] += 1
        found[f"{address}-{seen[address]}"] = hook
    return found


def backlog(tx: Transaction, config: Config) -> tuple[int, int]:
    """How many sends are waiting, and how many were given up."""
    counts = select(func.count(sends.c.due_at), func.count())
    waiting, total = tx.run(counts.where(sends.c.target.in_(list(targets(config))))).one()
    return waiting, total - waiting


class Sender:
    def __init__(self, engine: Engine, target: str) -> None:
        """A target that is new starts from now."""
        self._engine, self._target = engine, target
        self._cursor = select(cursors.c.position).where(cursors.c.target == target)
        self._paused_until = self._look_at = 0.0
        with engine.database.write() as tx:
            tx.lock(f"webhook {target}")
            if tx.run(self._cursor).first() is None:
                tx.run(cursors.insert(), target=target, position=feed.latest(tx))
            self._scanned: int = tx.run(self._cursor).scalar_one()

    def step(self) -> float:
        """Queue what is new and make one send. Returns how long to sleep."""
        if (hook := targets(self._engine.config()).get(self._target)) is None:
            return 1
        self._bring_back()
        queued = self._queue(hook)
        sent = time.monotonic() >= self._paused_until and self._send_next(hook)
        return 0 if queued or sent else 1

    def _bring_back(self) -> None:
        """A send that is due later than its own wait allows was dated by a clock that was fast."""
        if time.monotonic() < self._look_at:
            return
        self._look_at = time.monotonic() + _LOOK_AHEAD
        with self._engine.database.read() as tx:
            latest = _LONGEST_WAIT + tx.now
            ahead = (sends.c.target == self._target, sends.c.due_at > latest + 1)
            if tx.run(select(sends.c.event_id).where(*ahead).limit(1)).first() is None:
                return
        with self._engine.database.write() as tx:
            tx.run(sends.update().where(*ahead).values(due_at=latest))

    def _queue(self, hook: WebhookSettings) -> bool:
        with self._engine.database.read() as tx:
            page = feed.read(tx, self._scanned, *filters(hook))
        # Saved now and then even if nothing matched, since `db prune` keeps what lies past it.
        if page.events or page.cursor // PAGE > self._scanned // PAGE:
            with self._engine.database.write() as tx:
                tx.lock(f"webhook {self._target}")
                position = tx.run(self._cursor).scalar_one()
                row = {"target": self._target, "due_at": tx.now, "attempts": 0}
                for event in page.events:
                    if event.id > position:
                        tx.run(sends.insert(), event_id=event.id, **row)
                own = cursors.update().where(cursors.c.target == self._target)
                tx.run(own, position=max(position, page.cursor))
        self._scanned = page.cursor
        return bool(page.events)

    def _send_next(self, hook: WebhookSettings) -> bool:
        database, own = self._engine.database, sends.c.target == self._target
        oldest = select(sends).where(own).order_by(sends.c.event_id).limit(1)
        with database.read() as tx:
            if tx.run(oldest.where(sends.c.due_at <= tx.now)).first() is None:
                return False
        with database.write() as tx:
            due = oldest.where(sends.c.due_at <= tx.now).with_for_update(skip_locked=True)
            if (row := tx.run(due).first()) is None:
                return False
            this, attempts = own & (sends.c.event_id == row.event_id), row.attempts + 1
            tx.run(sends.update().where(this), due_at=tx.now + _CLAIM, attempts=attempts)
            pruned = not (found := feed.read(tx, 0, events.c.id == row.event_id).events)
            ask = None if pruned else self._ask(tx, found[0])
        error, again = (None, False) if pruned else self._post(hook, found[0], ask)
        with database.write() as tx:
            if error is None:
                tx.run(sends.delete().where(this))
                return True
            again = again and attempts <= len(_RETRIES)
            due_at = tx.now + _RETRIES[attempts - 1] if again else None
            tx.run(sends.update().where(this), due_at=due_at, error=error)
        place = hook.github_repo or urlsplit(_address(hook)).hostname
        fate = "will be retried" if again else "is given up"
        log.warning("The webhook of event %s to %s %s: %s", row.event_id, place, fate, error)
        return True

    def _ask(self, tx: Transaction, event: Event) -> Record | None:
        try:
            return self._engine.peek(tx, event.ask_id).record if event.ask_id else None
        except NotFound:
            return None

    def _post(
        self, hook: WebhookSettings, event: Event, ask: Record | None
    ) -> tuple[str | None, bool]:
        """What went wrong, if anything, and whether trying again may help."""
        body, headers = (_dispatch if hook.github_repo else _signed)(hook, event, ask)
        try:
            response = asyncio.run(_request(_address(hook), body, headers))
        except (ConnectionError, ConfigError) as error:
            return redact(str(error)), True
        if response.status_code == 429:
            asked = response.headers.get("retry-after", "")[:9]
            pause = int(asked) if asked.isdecimal() else _RETRIES[0]
            self._paused_until = time.monotonic() + min(pause, _LONGEST_PAUSE)
        error_text = None if response.is_success else f"HTTP {response.status_code}"
        return error_text, response.status_code != 410


async def _request(url: str, body: str, headers: dict[str, str]) -> httpx.Response:
    """Under one deadline, which a target cannot stretch by answering slowly. Its body is unread."""
    headers |= {"content-type": "application/json", "user-agent": "askgate"}
    async with (
        network.client_for(url, _TIMEOUT) as client,
        client.stream("POST", url, content=body, headers=headers) as response,
    ):
        return response


def _address(hook: WebhookSettings) -> str:
    return hook.url or f"{hook.api_url}/repos/{hook.github_repo}/dispatches"


def filters(hook: WebhookSettings) -> list[ColumnElement[bool]]:
    # Each dispatch can start a workflow, so by default a repository hears only of endings.
    names = hook.events or (tuple(ENDINGS) if hook.github_repo else ())
    # A target that names none may count on each event having an ask or a run.
    only = [events.c.name.in_(names) if names else ~journal.IN_JOURNAL]
    return [*only, events.c.route.in_((*hook.routes, ""))] if hook.routes else only


def _subject(event: Event, ask: Record | None) -> dict[str, Any]:
    metadata = ask.request.metadata if ask else None
    return {
        "ask_id": event.ask_id,
        "run_id": event.run_id,
        "route": event.route,
        "metadata": metadata,
    }


def _signed(hook: WebhookSettings, event: Event, ask: Record | None) -> tuple[str, dict[str, str]]:
    data = event.data | _subject(event, ask)
    body = json.dumps({"type": event.name, "timestamp": event.at.isoformat(), "data": data})
    subject = event.ask_id or event.run_id or f"{event.at:%Y%m%d%H%M%S%f}"
    message_id, now = f"msg_{subject}_{event.id}", datetime.now(UTC)
    return body, {
        "webhook-id": message_id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": Webhook(hook.secret or "").sign(message_id, now, body),
    }


def _dispatch(
    hook: WebhookSettings, event: Event, ask: Record | None
) -> tuple[str, dict[str, str]]:
    """GitHub takes ten properties at most, so this leaves out the event's own."""
    payload = _subject(event, ask)
    if ask:
        payload |= {"status": ask.status, "decision": ask.decision, "approved": ask.approved}
    return json.dumps({"event_type": event.name, "client_payload": payload}), {
        "authorization": f"Bearer {hook.token}",
        "accept": "application/vnd.github+json",
        "x-github-api-version": "2022-11-28",
    }
