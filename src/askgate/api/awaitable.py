"""`AsyncAskgate`: a thin layer over `Askgate`. Commands borrow a thread; waits hold none."""

from asyncio import to_thread
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, Self, Unpack

from askgate.api.blocking import Askgate, Asks, Paths, seconds
from askgate.api.keywords import Duration, GateDetails, QuestionDetails
from askgate.clients import attaching, follow_through
from askgate.clients.attaching import Attachment, Source
from askgate.clients.base import Client
from askgate.clients.withdrawing import withdrawn_if_cancelled
from askgate.core.model.asks import Answer, Ask, Status
from askgate.core.model.notes import Note
from askgate.core.model.policy import Policy


class AsyncAskgate:
    """Has the methods of `Askgate`, as coroutines."""

    def __init__(
        self, config: str | Path | None = None, *, url: str | None = None, key: str | None = None
    ) -> None:
        self._team = Askgate(config, url=url, key=key)
        self.requires_approval = self._team.requires_approval

    @property
    def _client(self) -> Client:
        return self._team._client

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.close()

    async def close(self) -> None:
        await to_thread(self._team.close)

    async def ask(
        self,
        text: str | None = None,
        *,
        wait: bool = True,
        timeout: Duration | None = None,
        **details: Unpack[QuestionDetails],
    ) -> Ask:
        limit = seconds(timeout)
        ask = await to_thread(self._team.ask, text, wait=False, **details)
        return await self._finish(ask, limit) if wait and ask.status is not Status.HELD else ask

    async def gate(
        self,
        title: str,
        *,
        wait: bool = True,
        timeout: Duration | None = None,
        **details: Unpack[GateDetails],
    ) -> Ask:
        limit = seconds(timeout)
        files = await to_thread(attaching.sources, details.get("attachments"))
        given: dict[str, Any] = {"notify": not wait, **details, "attachments": files}
        create = partial(self._team.gate, title, wait=False, **given)
        if not wait and details.get("idempotency_key"):
            return await to_thread(create)  # Meant to outlive this task, and can be found again.

        async def finish(ask: Ask) -> Ask:
            waits = wait and ask.status is not Status.HELD
            return await self._finish(ask, limit, files) if waits else ask

        return await withdrawn_if_cancelled(self._client, create, finish)

    async def wait(
        self,
        ask_id: str,
        timeout: Duration | None = None,
        *,
        attachments: Sequence[Attachment] | None = None,
    ) -> Ask:
        files = await to_thread(attaching.sources, attachments)
        return await self._finish(await self.get(ask_id), seconds(timeout), files)

    async def notify(
        self,
        text: str,
        *,
        route: str | None = None,
        source: str | None = None,
        attachments: Sequence[Attachment] | None = None,
        idempotency_key: str | None = None,
    ) -> Note:
        return await to_thread(
            self._team.notify,
            text,
            route=route,
            source=source,
            attachments=attachments,
            idempotency_key=idempotency_key,
        )

    async def get(self, ask_id: str) -> Ask:
        return await to_thread(self._team.get, ask_id)

    async def list(
        self, *, status: str | None = None, run_id: str | None = None, route: str | None = None
    ) -> Asks:
        return await to_thread(self._team.list, status=status, run_id=run_id, route=route)

    async def reply(
        self,
        ask_id: str,
        *,
        text: str | None = None,
        answers: Mapping[str, Answer] | None = None,
        decision: str | None = None,
        comment: str | None = None,
    ) -> Ask:
        return await to_thread(
            self._team.reply, ask_id, text=text, answers=answers, decision=decision, comment=comment
        )

    async def relay(self, ask_id: str) -> Ask:
        return await to_thread(self._team.relay, ask_id)

    async def cancel(self, ask_id: str, *, reason: str | None = None) -> Ask:
        return await to_thread(self._team.cancel, ask_id, reason=reason)

    async def revoke(self, ask_id: str, *, reason: str | None = None) -> Ask:
        return await to_thread(self._team.revoke, ask_id, reason=reason)

    async def redeem(
        self,
        ask_id: str,
        *,
        route: str,
        action: str,
        attempt: str | None = None,
        attachments: Sequence[Attachment] | None = None,
    ) -> Ask:
        return await to_thread(
            self._team.redeem,
            ask_id,
            route=route,
            action=action,
            attempt=attempt,
            attachments=attachments,
        )

    async def read_file(self, file_id: str) -> bytes:
        return await to_thread(self._team.read_file, file_id)

    async def save_files(self, ask_id: str, folder: str | Path) -> Paths:
        return await to_thread(self._team.save_files, ask_id, folder)

    async def result(
        self, ask_id: str, status: str, *, detail: str | None = None, url: str | None = None
    ) -> Ask:
        return await to_thread(self._team.result, ask_id, status, detail=detail, url=url)

    async def policy(self, route: str, *, action: str | None = None) -> Policy:
        return await to_thread(self._team.policy, route, action=action)

    async def freeze(self, route: str, *, reason: str, duration: Duration | None = None) -> Policy:
        return await to_thread(self._team.freeze, route, reason=reason, duration=duration)

    async def unfreeze(self, route: str) -> Policy:
        return await to_thread(self._team.unfreeze, route)

    async def _finish(self, ask: Ask, timeout: float | None, files: Sequence[Source] = ()) -> Ask:
        ask = await follow_through.watch(self._client, ask, timeout)
        return await to_thread(follow_through.redeem_if_approved, self._client, ask, files=files)
