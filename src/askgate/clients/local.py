"""The client that opens the database itself, and runs the workers for the asks it touches."""

import asyncio
import textwrap
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Any, TypeVar

from askgate.clients.base import Runs
from askgate.core import codec, limits
from askgate.core.delivery.courier import has_unsent
from askgate.core.engine import asking, files, notes, queries, replying, reviewing, routes
from askgate.core.errors import AskgateError, Unavailable
from askgate.core.model.asks import (
    Ask,
    AskPage,
    CardStatus,
    File,
    RedeemedAsk,
    Report,
    Request,
    Status,
)
from askgate.core.model.callers import Caller, local_caller
from askgate.core.model.destinations import SESSION, Destination
from askgate.core.model.notes import NOTE, Note, NoteRequest
from askgate.core.model.policy import Policy
from askgate.core.parsing.requests import Freezing, Withdrawal
from askgate.core.parsing.shapes import parse
from askgate.core.platform import PLATFORMS
from askgate.core.secrets import safe_logger
from askgate.core.station import inbound_problem
from askgate.core.workers.waiting import wait_for, watch_for
from askgate.runtime import LAST_SENDS, Runtime

log = safe_logger("askgate")
A = TypeVar("A", bound=Ask)

_MOST_REMEMBERED = 500
_FOR_A_WHOLE_READ = 22.0


def _platforms(cards: Sequence[CardStatus]) -> set[str]:
    return {Destination(card.destination).platform for card in cards} - {SESSION}


def _checked(reason: str | None) -> str | None:
    """Cut and not refused, so that the ask still stops. Half a secret would escape its mask."""
    if isinstance(reason, str) and len(reason) > limits.TEXT:
        reason = textwrap.shorten(reason[: 2 * limits.TEXT], limits.TEXT, placeholder="…")
    return parse(Withdrawal, {"reason": codec.mended(reason)}).reason


def has_ended(ask: Ask) -> bool:
    return ask.status.ended


class LocalClient:
    def __init__(
        self, runtime: Runtime, caller: Caller | None = None, *, brief: bool = False
    ) -> None:
        """Closing the client closes the runtime, so a server leaves its clients open."""
        self.runtime, self.engine = runtime, runtime.engine
        self.caller, self._brief = caller or local_caller(), brief
        self._touched: dict[str, None] = {}

    @cached_property
    def runs(self) -> Runs:
        from askgate.clients.local_runs import LocalRuns

        return LocalRuns(self)

    def create(self, request: Request, idempotency_key: str | None = None) -> Ask:
        self.runtime.config_log.before_asking()
        self.runtime.follow_groups(self._groups_on(request.route))
        ask = self.deliver(asking.create(self.engine, self.caller, request, idempotency_key))
        if request.gate and request.gate.supersedes:
            self.deliver(self.get(request.gate.supersedes))
        return ask

    def notify(self, request: NoteRequest, idempotency_key: str | None = None) -> Note:
        note = notes.notify(self.engine, self.caller, request, idempotency_key)
        self._see_off(note.id, _platforms(note.deliveries), listen=False)
        return note

    def upload(self, name: str, data: bytes) -> File:
        return files.upload(self.engine, self.caller, name, data)

    def download(self, file_id: str) -> bytes:
        return files.fetch(self.engine, self.caller, file_id)[1]

    def get(self, ask_id: str) -> Ask:
        ask = queries.get(self.engine, self.caller, ask_id)
        # Looking may have expired it, and then its cards are out of date.
        stale = (
            _platforms(ask.cards)
            and ask.status.ended
            and has_unsent(self.engine, [ask_id], LAST_SENDS)
        )
        return self.deliver(ask) if stale else ask

    def wait(self, ask_id: str, timeout: float | None = None) -> Ask:
        read, ended = self._before_waiting(ask_id)
        if ended is not None:
            return ended
        return self.deliver(
            wait_for(self.engine.database.signals, ask_id, read, has_ended, timeout)
        )

    async def watch(self, ask_id: str, timeout: float | None = None) -> Ask:
        read, ended = await asyncio.to_thread(self._before_waiting, ask_id)
        if ended is not None:
            return ended
        ask = await watch_for(self.engine.database.signals, ask_id, read, has_ended, timeout)
        return await asyncio.to_thread(self.deliver, ask)

    def page(
        self,
        status: Status | None = None,
        run_id: str | None = None,
        cursor: str | None = None,
        route: str | None = None,
    ) -> AskPage:
        return queries.list_asks(self.engine, self.caller, status, run_id, cursor, route)

    def reply(self, ask_id: str, body: dict[str, Any]) -> Ask:
        reply = replying.parse_reply(body)
        return self.deliver(replying.reply(self.engine, self.caller, ask_id, reply))

    def relay(self, ask_id: str) -> Ask:
        self._follow_groups_of(ask_id)
        return self.deliver(asking.relay(self.engine, self.caller, ask_id))

    def cancel(self, ask_id: str, reason: str | None = None) -> Ask:
        return self.deliver(asking.cancel(self.engine, self.caller, ask_id, _checked(reason)))

    def revoke(self, ask_id: str, reason: str | None = None) -> Ask:
        return self.deliver(asking.revoke(self.engine, self.caller, ask_id, _checked(reason)))

    def redeem(
        self,
        ask_id: str,
        route: str,
        action: str,
        attempt: str | None = None,
        attachments: Sequence[str] = (),
    ) -> RedeemedAsk:
        self._follow_groups_of(ask_id)
        return self.deliver(
            asking.redeem(self.engine, self.caller, ask_id, route, action, attempt, attachments)
        )

    def result(
        self, ask_id: str, status: str, detail: str | None = None, url: str | None = None
    ) -> Ask:
        given = parse(Report, codec.mended({"status": status, "detail": detail, "url": url}))
        return self.deliver(asking.report(self.engine, self.caller, ask_id, given))

    def policy(self, route: str, action: str | None = None) -> Policy:
        self.runtime.follow_groups(self._groups_on(route), _FOR_A_WHOLE_READ)
        return routes.policy(self.engine, self.caller, route, action)

    def freeze(self, route: str, reason: str, duration: float | None = None) -> Policy:
        given = parse(Freezing, {"route": route, "reason": reason, "duration": duration})
        frozen = routes.freeze(self.engine, self.caller, route, given.reason, given.duration)
        self._deliver_all(route)
        return frozen

    def unfreeze(self, route: str) -> Policy:
        lifted = routes.unfreeze(self.engine, self.caller, route)
        self._deliver_all(route)
        return lifted

    def _groups_on(self, name: str) -> tuple[str, ...]:
        route = self.engine.config().routes.get(name)
        return route.live_groups if route else ()

    def _follow_groups_of(self, ask_id: str) -> None:
        self.runtime.follow_groups(self.runtime.rosters.groups_of(ask_id))

    def _deliver_all(self, route: str) -> None:
        for ask_id in reviewing.live_on(self.engine, route)[-_MOST_REMEMBERED:]:
            self.deliver(queries.get(self.engine, self.caller, ask_id))

    def deliver(self, ask: A) -> A:
        """See to it that this ask's cards go out, at the latest when the client closes."""
        listen = not self._brief and ask.status is Status.OPEN
        self._see_off(ask.id, _platforms(ask.cards), listen=listen)
        return ask

    def _see_off(self, ask_or_note: str, platforms: set[str], *, listen: bool) -> None:
        if platforms:
            self._touched[ask_or_note] = None
            for oldest in list(self._touched)[:-_MOST_REMEMBERED]:
                self._touched.pop(oldest, None)
            self.runtime.start(platforms, listen=listen)

    def close(self) -> None:
        self.runtime.close(list(self._touched), self._warn_if_unheard)

    def _before_waiting(self, ask_id: str) -> tuple[Callable[[], Ask], Ask | None]:
        read = partial(queries.get, self.engine, self.caller, ask_id)
        try:
            self._follow_groups_of(ask_id)
            ask = self.get(ask_id)
        except Unavailable:
            self.runtime.start(listen=True)
            return read, None
        if ask.status.ended:
            return read, ask
        # A held ask has no cards yet, and an escalation may add some on another platform.
        route = self.engine.config().routes.get(ask.route)
        grows = ask.status is Status.HELD or (route and route.escalate)
        self.runtime.start(PLATFORMS if grows else _platforms(ask.cards), listen=True)
        return read, None

    def _warn_if_unheard(self) -> None:
        try:
            unheard = {name for name in self.runtime.stations if inbound_problem(self.engine, name)}
            for ask_id in [each for each in self._touched if unheard and not each.startswith(NOTE)]:
                ask = queries.get(self.engine, self.caller, ask_id)
                if ask.status is Status.OPEN and unheard & _platforms(ask.cards):
                    in_run = (ask.run_id or "").startswith("run_")
                    log.warning(
                        "%s is still open, and nothing is listening for its answer. "
                        "Run `askgate %s` or `askgate serve`.",
                        ask_id,
                        f"resume {ask.run_id}" if in_run else f"wait {ask_id}",
                    )
                    return
        except AskgateError as error:
            log.warning("%s", error)
