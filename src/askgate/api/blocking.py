"""`Askgate`: ask people from Python."""

import atexit
import os
from collections.abc import Callable, Mapping, Sequence
from datetime import timedelta
from pathlib import Path
from typing import Any, Self, Unpack

from askgate.api import gated_functions, stand_ins
from askgate.api.keywords import Duration, FunctionDetails, GateDetails, QuestionDetails
from askgate.clients import attaching, follow_through, notifying, saving
from askgate.clients.attaching import Attachment, Source
from askgate.clients.base import Client, connect
from askgate.clients.withdrawing import withdrawn_if_interrupted
from askgate.core.errors import InvalidInput
from askgate.core.model.asks import Answer, Ask, Gate, Question, Status
from askgate.core.model.notes import Note
from askgate.core.model.policy import Policy
from askgate.core.parsing.durations import parse_duration
from askgate.core.parsing.nodes import Node
from askgate.core.parsing.requests import parse_request
from askgate.core.parsing.shapes import declared

Asks = list[Ask]
Paths = list[Path]


def seconds(duration: Duration | None) -> float | None:
    if isinstance(duration, timedelta):
        duration = duration.total_seconds()
    return None if duration is None else parse_duration(duration)


class Askgate:
    """Opens the database of `config`, or talks to the server at `url`. Safe across threads."""

    def __init__(
        self, config: str | Path | None = None, *, url: str | None = None, key: str | None = None
    ) -> None:
        self._own = stand_ins.current() or connect(config, url, key)
        atexit.register(self.close)

    @property
    def _client(self) -> Client:
        return stand_ins.current() or self._own

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Send the cards still queued, for ten seconds at most, and stop."""
        atexit.unregister(self.close)
        self._own.close()

    def ask(
        self,
        text: str | None = None,
        *,
        wait: bool = True,
        timeout: Duration | None = None,
        **details: Unpack[QuestionDetails],
    ) -> Ask:
        """Ask one question, or several as `questions`. The result is true if it has answers."""
        limit = seconds(timeout)
        body: dict[str, Any] = dict(details)
        question = _take(body, Question)
        if "questions" not in body:
            body["questions"] = [
                {"text": text, "allow_free_text": not question.get("options")} | question
            ]
        elif text is not None or question:
            raise InvalidInput("Give either one question's text and options, or `questions`.")
        ask = self._create(body)
        return self._finish(ask, limit) if wait and ask.status is not Status.HELD else ask

    def gate(
        self,
        title: str,
        *,
        wait: bool = True,
        timeout: Duration | None = None,
        **details: Unpack[GateDetails],
    ) -> Ask:
        """Ask for approval, wait, and redeem it. The result is true only if the action may run."""
        limit = seconds(timeout)
        body: dict[str, Any] = dict(details)
        gate = {"title": title} | _take(body, Gate)
        files = attaching.sources(body.pop("attachments", None))
        ask = self._create({"notify": not wait} | body | {"gate": gate, "attachments": files})
        if not wait or ask.status is Status.HELD:
            return ask
        with withdrawn_if_interrupted(self._client, ask):
            return self._finish(ask, limit, files)

    def wait(
        self,
        ask_id: str,
        timeout: Duration | None = None,
        *,
        attachments: Sequence[Attachment] | None = None,
    ) -> Ask:
        """Wait until an ask ends, and redeem an approved gate. A timeout leaves it open.

        A gate with files is redeemed only if they are given again, unchanged.
        """
        files = attaching.sources(attachments)
        return self._finish(self._client.get(ask_id), seconds(timeout), files)

    def notify(
        self,
        text: str,
        *,
        route: str | None = None,
        source: str | None = None,
        attachments: Sequence[Attachment] | None = None,
        idempotency_key: str | None = None,
    ) -> Note:
        """Tell people something. It is stored when this returns, and goes out in its turn."""
        body = {"text": text, "route": route, "source": source}
        files = attaching.sources(attachments)
        note = notifying.send(self._client, body, files, idempotency_key)
        notifying.show_in_terminal(note, text, files)
        return note

    def get(self, ask_id: str) -> Ask:
        """Only look. A gate read this way is never true."""
        return self._client.get(ask_id)

    def list(
        self, *, status: str | None = None, run_id: str | None = None, route: str | None = None
    ) -> Asks:
        """Newest first."""
        wanted = Node(status, path="status").choice(tuple(Status))
        return follow_through.all_asks(
            self._client, Status(wanted) if wanted else None, run_id, route=route
        )

    def reply(
        self,
        ask_id: str,
        *,
        text: str | None = None,
        answers: Mapping[str, Answer] | None = None,
        decision: str | None = None,
        comment: str | None = None,
    ) -> Ask:
        """Pass on a reply. Text that cannot be read leaves the ask open, with a `hint`."""
        body = {
            "text": text,
            "answers": answers and dict(answers),
            "decision": decision,
            "comment": comment,
        }
        return self._client.reply(ask_id, {k: v for k, v in body.items() if v is not None})

    def relay(self, ask_id: str) -> Ask:
        """Put a subagent's held ask to people."""
        return self._client.relay(ask_id)

    def cancel(self, ask_id: str, *, reason: str | None = None) -> Ask:
        """Withdraw an ask. One that has ended keeps its outcome."""
        return self._client.cancel(ask_id, reason)

    def revoke(self, ask_id: str, *, reason: str | None = None) -> Ask:
        """Void an approval, or cancel a gate that is still open. Raises if it was redeemed."""
        return self._client.revoke(ask_id, reason)

    def redeem(
        self,
        ask_id: str,
        *,
        route: str,
        action: str,
        attempt: str | None = None,
        attachments: Sequence[Attachment] | None = None,
    ) -> Ask:
        """Spend an approval, once, for exactly this route, action and files. Raises if refused.

        A file may be given as its SHA-256 instead.
        """
        given: Any = attachments if isinstance(attachments, list | tuple) else [attachments]
        digests = [str(each) for each in given if attaching.is_digest(each)]
        files = attaching.sources([e for e in given if e and not attaching.is_digest(e)])
        return attaching.redeem(self._client, ask_id, route, action, attempt, files, digests)

    def read_file(self, file_id: str) -> bytes:
        """One of an ask's `files` or `attachments`."""
        return self._client.download(file_id)

    def save_files(self, ask_id: str, folder: str | Path) -> Paths:
        """Put an answer's `files` in a folder, under safe names and over no other file."""
        return saving.save(self._client, self._client.get(ask_id).files, Path(folder))

    def result(
        self, ask_id: str, status: str, *, detail: str | None = None, url: str | None = None
    ) -> Ask:
        """Show on a redeemed gate's cards that its action is running, succeeded or failed."""
        return self._client.result(ask_id, status, detail, url)

    def policy(self, route: str, *, action: str | None = None) -> Policy:
        """Who must approve this action on this route, and why."""
        return self._client.policy(route, action)

    def freeze(self, route: str, *, reason: str, duration: Duration | None = None) -> Policy:
        """Let no yes count and nothing be redeemed on a route, for so long or until `unfreeze`."""
        return self._client.freeze(route, reason, seconds(duration))

    def unfreeze(self, route: str) -> Policy:
        return self._client.unfreeze(route)

    def requires_approval(
        self,
        *,
        title: str | None = None,
        timeout: Duration | None = None,
        **details: Unpack[FunctionDetails],
    ) -> Callable[[gated_functions.F], gated_functions.F]:
        """Gate each call of a function, sync or async. A call not approved raises `NotApproved`."""
        return gated_functions.decorator(
            lambda: self._client, self._create, title, seconds(timeout), details
        )

    def _create(self, body: dict[str, Any]) -> Ask:
        key = body.pop("idempotency_key", None)
        if isinstance(body.get("expires"), timedelta):
            body["expires"] = seconds(body["expires"])
        if "gate" in body and not body.get("requested_by"):
            body["requested_by"] = os.environ.get("ASKGATE_REQUESTED_BY")
        files = attaching.sources(body.pop("attachments", None))
        return self._client.create(attaching.attach(self._client, parse_request(body), files), key)

    def _finish(self, ask: Ask, timeout: float | None, files: Sequence[Source] = ()) -> Ask:
        return follow_through.redeem_if_approved(
            self._client, follow_through.wait(self._client, ask, timeout), files=files
        )


def _take(body: dict[str, Any], shape: type) -> dict[str, Any]:
    return {name: body.pop(name) for name in declared(shape) if name in body}
