"""What each tool does, one method a tool.

A call that is cancelled while it waits changes nothing: the ask stays open, and an approval stays
unspent. One cancelled during the redeem loses the approval, which is the safe way to be wrong.
"""

import time
from asyncio import to_thread
from collections.abc import Awaitable, Callable, MutableMapping
from dataclasses import dataclass, field, replace
from math import inf
from pathlib import Path
from typing import Any

from askgate.clients import attaching, follow_through, notifying
from askgate.clients.base import Client
from askgate.core.errors import Conflict, Forbidden, InvalidInput
from askgate.core.model.asks import Ask, RedeemedAsk, Status
from askgate.core.parsing.host_forms import read_native
from askgate.core.parsing.nodes import Fields
from askgate.core.parsing.replies import ReplyBody
from askgate.core.parsing.shapes import read
from askgate.core.parsing.tool_calls import APPROVAL, ASK_ASYNC, CLARIFY, read_request
from askgate.integrations.mcp.files import attachments, visible_file
from askgate.integrations.mcp.repeats import Memory, Repeats
from askgate.integrations.mcp.results import describe, describe_note
from askgate.integrations.mcp.tools import DETAILS

Result = dict[str, Any]

_PROGRESS_EVERY = 5.0
_INLINE = {"attachments": "inline"}  # Marks an ask whose files exist nowhere else.


@dataclass(frozen=True, kw_only=True)
class Settings:
    wait: float = 24.0  # With the work around it, within 25 s; the strictest hosts allow 30.
    defaults: dict[str, str | None] = field(default_factory=dict)  # For fields of an ask.
    scope: str = ""  # Names this process. Without a `run_id`, repeats are found only within it.
    question_tool: str | None = None  # The host's own name for `ask_user`.
    folder: Path | None = None  # Where a model may attach files from. Without one, it gives text.
    clock: Callable[[], float] = time.time


@dataclass(kw_only=True)
class Call:
    client: Client
    given: Fields
    settings: Settings
    started: float
    origin: object  # What a host's notice of cancelling would name.
    key: str | None  # Its authorization, if it came over HTTP.
    memory: Memory
    progress: Callable[[float, None, str], Awaitable[None]]
    waiters: MutableMapping[str, "Call"]  # The newest call that waits for each ask.

    def __post_init__(self) -> None:
        wanted = self.given["wait_seconds"]
        at_once = wanted.value in (0, "0")  # `duration` would refuse it.
        self._wait = 0 if at_once else min(self.settings.wait, wanted.duration() or inf)

    async def ask_clarifying_question(self) -> Result:
        return await self._follow(await self._create(CLARIFY))

    async def ask_user_async(self) -> Result:
        return self._describe(await self._create(ASK_ASYNC))

    async def request_approval(self) -> Result:
        return await self._follow(await self._create(APPROVAL))

    async def wait_for_answer(self) -> Result:
        return await self._see_through(await to_thread(self.client.get, self._id))

    async def list_asks(self) -> Result:
        status = self.given["status"].choice([each.value for each in Status])
        page = await to_thread(
            self.client.page,
            Status(status) if status else None,
            self.given["run_id"].optional_name(),
            self.given["cursor"].optional_name(),
        )
        asks = [{"title": ask.title} | self._describe(ask, is_heard=False) for ask in page.asks]
        return {"asks": asks, "cursor": page.cursor}

    async def relay_ask(self) -> Result:
        return await self._follow(await to_thread(self.client.relay, self._id))

    async def notify(self) -> Result:
        given = {name: self.given[name].value for name in ("text", "route", "source")}
        given["route"] = given["route"] or self.settings.defaults.get("route")
        files = await to_thread(attachments, self.given["attachments"], self.settings.folder)
        note = await to_thread(notifying.send, self.client, given, files, None, min(self._wait, 3))
        return describe_note(note)

    async def cancel_ask(self) -> Result:
        return self._describe(await to_thread(self.client.cancel, self._id))

    async def submit_reply(self) -> Result:
        ask = await to_thread(self.client.get, self._id)
        if ask.status is Status.HELD:
            raise Conflict(f"{ask.id} is held. Call relay_ask first.")
        # The engine would take some of these, from a person at the command line or with a key.
        if not follow_through.is_at_session(ask):
            raise Forbidden(f"{ask.id} is for people in chat to answer. Call wait_for_answer.")
        if bool(self.given["text"]) == bool(self.given["answers"]):
            raise InvalidInput("Give either `text` or `answers`.")
        reply: dict[str, Any] = {"text": self.given["text"].value}
        if self.given["answers"]:
            answers = read(ReplyBody, "answers", self.given["answers"])
            reply = {"answers": read_native(ask, answers)}
        ask = await to_thread(self.client.reply, ask.id, reply)
        return self._describe(await to_thread(self._redeem, ask))

    def _redeem(self, ask: Ask) -> Ask:
        """Files are read again from the folder. Text that came in a call cannot have changed."""
        if isinstance(ask, RedeemedAsk) or ask.reason:  # This call has tried already.
            return ask
        inline = isinstance(ask.metadata, dict) and _INLINE.items() <= ask.metadata.items()
        folder = None if inline else self.settings.folder
        if not (ask.approved and ask.redeemed_at is None and (folder or inline)):
            return follow_through.redeem_if_approved(self.client, ask)  # Refused, if it has files.
        try:
            files = [
                visible_file(each.name, folder)
                if folder
                else attaching.Source(each.name, self.client.download(each.id))
                for each in ask.attachments
            ]
        except InvalidInput as error:
            return replace(ask, reason=f"A file that it covers cannot be checked. {error}")
        return follow_through.redeem_if_approved(self.client, ask, files=files)

    def _describe(self, ask: Ask, *, is_heard: bool = True) -> Result:
        if is_heard:
            self.memory.tell(ask)
        if ask.native and ask.native["tool"] == "ask_user" and self.settings.question_tool:
            ask = replace(ask, native=ask.native | {"tool": self.settings.question_tool})
        return describe(ask)

    @property
    def _id(self) -> str:
        return self.given["id"].name()

    async def _create(self, tool: str) -> Ask:
        details = {name: node.value for name in (*DETAILS, "expires") if (node := self.given[name])}
        request = read_request(tool, self.given, self.settings.defaults | details)
        if given := self.given["attachments"]:
            files = await to_thread(attachments, given, self.settings.folder)
            request = await to_thread(attaching.attach, self.client, request, files)
            request = request if self.settings.folder else replace(request, metadata=_INLINE)
        if key := self.given["idempotency_key"].optional_name():
            return await to_thread(self.client.create, request, key)
        repeats = Repeats(
            client=self.client,
            memory=self.memory,
            redeem=self._redeem,
            scope=self.settings.scope,
            place=str(self.settings.folder),
            key=self.key,
            now=self.settings.clock(),
        )
        return await to_thread(repeats.ask_for, request)

    async def _follow(self, ask: Ask) -> Result:
        """An ask for this chat comes back at once, since the model has to show it."""
        if ask.status is Status.OPEN and follow_through.is_at_session(ask):
            return self._describe(ask)
        return await self._see_through(ask)

    async def _see_through(self, ask: Ask) -> Result:
        self.waiters[ask.id] = self
        while ask.status is Status.OPEN:
            waited = time.monotonic() - self.started
            left = max(0, self._wait - waited)
            await self.progress(waited, None, f"Waiting for an answer to {ask.id}")
            ask = await self.client.watch(ask.id, min(left, _PROGRESS_EVERY))
            if left <= _PROGRESS_EVERY:
                break
        # Some hosts drop a call without saying so. The one that they sent since is the live one.
        if is_live := self.waiters.get(ask.id) is self:
            ask = await to_thread(self._redeem, ask)
        return self._describe(ask, is_heard=is_live)
