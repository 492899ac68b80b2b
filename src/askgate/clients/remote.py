"""The client of `askgate serve`. It imports no database, bot or model library."""

import asyncio
import os
import re
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import fields, is_dataclass, replace
from functools import partial
from hashlib import sha256
from typing import Any, Generic, TypeVar

from askgate.clients.problems import Unauthorized
from askgate.clients.transport import Transport
from askgate.core.errors import InvalidInput, NotFound, Unavailable
from askgate.core.model.asks import Ask, AskPage, File, RedeemedAsk, Request, Status
from askgate.core.model.events import EventPage
from askgate.core.model.notes import Note, NoteRequest
from askgate.core.model.policy import Policy
from askgate.core.model.report import ReportPage
from askgate.core.parsing.nodes import Node
from askgate.core.parsing.requests import Redemption
from askgate.core.runs.values import Run, RunRequest, RunStatus

T = TypeVar("T", Ask, Run)

_LONG_POLL = 25.0  # Below the idle timeout of most proxies.
_BETWEEN_POLLS = 0.5
# A hook or a detached run sends these unasked, and can do without them on an older server.
_EXTRAS = ("session", "standing", "notify")


def _fresh_id() -> str:
    return os.urandom(16).hex()


def _given(value: Any) -> Any:
    """Without its defaults, which an older server may not know."""
    if isinstance(value, tuple):
        return [_given(each) for each in value]
    if not is_dataclass(value):
        return value
    pairs = ((field, getattr(value, field.name)) for field in fields(value))
    return {field.name: _given(each) for field, each in pairs if each != field.default}


def _without_extras(body: dict[str, Any]) -> dict[str, Any]:
    kept = {name: value for name, value in body.items() if name not in _EXTRAS}
    return kept | {"gate": _without_extras(body["gate"])} if "gate" in body else kept


def _checked(noun: str, id: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9_-]{1,80}", id):
        raise NotFound(f"There is no {noun} {id[:80]!r}. Check the id.")
    return f"/v1/{noun}s/{id}"


class _Resource(Generic[T]):
    """What asks and runs have in common. An answer about another id is never passed on."""

    def __init__(self, transport: Transport, kind: type[T]) -> None:
        self._transport, self._noun = transport, kind.__name__.lower()
        self._kind: type[T] = kind

    def create(self, request: Request | RunRequest, key: str | None) -> T:
        """With a key, even one that the caller never sees, a retry cannot ask twice."""
        post = partial(
            self._transport.post,
            self._kind,
            f"/v1/{self._noun}s",
            repeatable=True,
            idempotency_key=_fresh_id() if key is None else key,
        )
        try:
            return post(body := _given(request))
        except InvalidInput as refusal:
            if not re.search(rf"\b(?:{'|'.join(_EXTRAS)})\b.*unknown key", str(refusal)):
                raise
        return post(_without_extras(body))

    def get(self, id: str) -> T:
        return self._about(id, self._transport.get(self._kind, self._path(id)))

    def post(
        self, id: str, verb: str, body: dict[str, Any] | None = None, *, once: bool = False
    ) -> T:
        path = f"{self._path(id)}/{verb}"
        return self._about(id, self._transport.post(self._kind, path, body, repeatable=not once))

    def wait(self, id: str, done: Callable[[T], bool], timeout: float | None) -> T:
        polls = _Polls(timeout)
        while True:
            try:
                found = self._about(
                    id, self._transport.poll(self._kind, self._path(id), polls.next())
                )
                if done(found) or polls.over():
                    return found
            except Unavailable:
                if polls.over():
                    raise
            except Unauthorized as refusal:
                raise self._shut_out(id, refusal) from None
            time.sleep(polls.pause())

    async def watch(self, id: str, done: Callable[[T], bool], timeout: float | None) -> T:
        polls = _Polls(timeout)
        while True:
            try:
                found = await self._transport.poll_async(self._kind, self._path(id), polls.next())
                if done(self._about(id, found)) or polls.over():
                    return found
            except Unavailable:
                if polls.over():
                    raise
            except Unauthorized as refusal:
                raise self._shut_out(id, refusal) from None
            await asyncio.sleep(polls.pause())

    def _shut_out(self, id: str, refusal: Unauthorized) -> Unauthorized:
        verb = "wait" if self._kind is Ask else "resume"
        return Unauthorized(
            f"{refusal} With a new key or token of the same caller, `askgate {verb} {id}` "
            "carries on."
        )

    def _path(self, id: str) -> str:
        return _checked(self._noun, id)

    def _about(self, id: str, found: T) -> T:
        if found.id != id:
            raise self._transport.not_askgate(f"it named another {self._noun}")
        return found


class _Polls:
    """The timing of one wait. A server that is away is waited for too, without haste."""

    def __init__(self, timeout: float | None) -> None:
        self._began = time.monotonic()
        self._deadline = self._began + (float("inf") if timeout is None else timeout)

    def next(self) -> float:
        self._began = time.monotonic()
        return max(0, min(self._deadline - self._began, _LONG_POLL))

    def over(self) -> bool:
        return time.monotonic() >= self._deadline

    def pause(self) -> float:
        return max(0, min(self._began + _BETWEEN_POLLS, self._deadline) - time.monotonic())


class RemoteRuns:
    def __init__(self, transport: Transport) -> None:
        self._runs = _Resource(transport, Run)

    def start(self, request: RunRequest, idempotency_key: str | None = None) -> Run:
        return self._runs.create(request, idempotency_key)

    def get(self, run_id: str) -> Run:
        return self._runs.get(run_id)

    def resume(self, run_id: str) -> Run:
        run = self._runs.post(run_id, "resume")
        while run.status is RunStatus.RUNNING:
            # Briefly, since a poll that arrives just after the pause waits for the next one.
            with suppress(Unavailable):
                run = self._runs.wait(run_id, lambda now: now.status is not RunStatus.RUNNING, 1)
        return run

    def wait(self, run_id: str, timeout: float | None = None) -> Run:
        return self._runs.wait(run_id, _moved_on(self.get(run_id)), timeout)

    async def watch(self, run_id: str, timeout: float | None = None) -> Run:
        before = await asyncio.to_thread(self.get, run_id)
        return await self._runs.watch(run_id, _moved_on(before), timeout)

    def cancel(self, run_id: str) -> Run:
        return self._runs.post(run_id, "cancel")


def _moved_on(before: Run) -> Callable[[Run], bool]:
    return lambda run: run.status.ended or run.ask_id not in (None, before.ask_id)


class RemoteClient:
    def __init__(self, url: str, key: str | None, audience: str | None = None) -> None:
        """With no key, it uses its GitHub job's ID token for `audience`."""
        self._transport = Transport(url, key, audience)
        self._asks = _Resource(self._transport, Ask)
        self.runs = RemoteRuns(self._transport)

    def create(self, request: Request, idempotency_key: str | None = None) -> Ask:
        return self._asks.create(request, idempotency_key)

    def notify(self, request: NoteRequest, idempotency_key: str | None = None) -> Note:
        key = _fresh_id() if idempotency_key is None else idempotency_key
        return self._transport.post(
            Note, "/v1/notes", _given(request), repeatable=True, idempotency_key=key
        )

    def upload(self, name: str, data: bytes) -> File:
        file = self._transport.upload(File, "/v1/files", data, name=Node(name, path="name").name())
        if file.sha256 != sha256(data).hexdigest():
            raise self._transport.not_askgate("it stored other bytes than were sent")
        return file

    def download(self, file_id: str) -> bytes:
        return self._transport.get(bytes, _checked("file", file_id))

    def get(self, ask_id: str) -> Ask:
        return self._asks.get(ask_id)

    def wait(self, ask_id: str, timeout: float | None = None) -> Ask:
        return self._asks.wait(ask_id, lambda ask: ask.status.ended, timeout)

    async def watch(self, ask_id: str, timeout: float | None = None) -> Ask:
        return await self._asks.watch(ask_id, lambda ask: ask.status.ended, timeout)

    def page(
        self,
        status: Status | None = None,
        run_id: str | None = None,
        cursor: str | None = None,
        route: str | None = None,
    ) -> AskPage:
        run_id = None if run_id is None else Node(run_id, path="run_id").name()
        route = None if route is None else Node(route, path="route").name()
        page = self._transport.get(
            AskPage, "/v1/asks", status=status, run_id=run_id, cursor=cursor, route=route
        )
        # A server of the first release ignores `route`.
        return replace(page, asks=[ask for ask in page.asks if route in (None, ask.route)])

    def reply(self, ask_id: str, body: dict[str, Any]) -> Ask:
        # A second "1" would answer the next question.
        return self._asks.post(ask_id, "replies", body, once=True)

    def relay(self, ask_id: str) -> Ask:
        return self._asks.post(ask_id, "relay")

    def cancel(self, ask_id: str, reason: str | None = None) -> Ask:
        return self._asks.post(ask_id, "cancel", {"reason": reason} if reason else None)

    def revoke(self, ask_id: str, reason: str | None = None) -> Ask:
        return self._asks.post(ask_id, "revoke", {"reason": reason} if reason else None)

    def redeem(
        self,
        ask_id: str,
        route: str,
        action: str,
        attempt: str | None = None,
        attachments: Sequence[str] = (),
    ) -> RedeemedAsk:
        """The attempt id lets the server tell a retry from a second use."""
        given = Redemption(
            route=route, action=action, attempt=attempt or _fresh_id(), attachments=(*attachments,)
        )
        ask = self._asks.post(ask_id, "redeem", _given(given))
        if ask.follow_up and ask.run_id == action and ask.redeemed_at:
            return RedeemedAsk(**vars(ask))
        covered = ask.gate and (ask.route, ask.gate.action) == (route, action)
        same = sorted(f.sha256 for f in ask.attachments) == sorted(map(str.lower, attachments))
        if not (covered and same and ask.approved and ask.redeemed_at):
            raise self._transport.not_askgate("it showed no redeemed approval of this action")
        return RedeemedAsk(**vars(ask))

    def result(
        self, ask_id: str, status: str, detail: str | None = None, url: str | None = None
    ) -> Ask:
        return self._asks.post(ask_id, "result", {"status": status, "detail": detail, "url": url})

    def policy(self, route: str, action: str | None = None) -> Policy:
        return self._about_route("policy", {"route": route, "action": action})

    def freeze(self, route: str, reason: str, duration: float | None = None) -> Policy:
        return self._about_route("freeze", {"route": route, "reason": reason, "duration": duration})

    def unfreeze(self, route: str) -> Policy:
        return self._about_route("unfreeze", {"route": route})

    def _about_route(self, verb: str, body: dict[str, Any]) -> Policy:
        return self._transport.post(Policy, f"/v1/{verb}", body, repeatable=True)

    def events(self, after: int) -> EventPage:
        return self._transport.get(EventPage, "/v1/events", after=str(after))

    def report(self, filters: dict[str, str | None], after: int) -> ReportPage:
        return self._transport.get(ReportPage, "/v1/report", **filters, after=str(after))

    def close(self) -> None:
        """No connection outlives its request."""
