"""The `requires_approval` decorator."""

import asyncio
import functools
import inspect
from collections.abc import Callable
from typing import Any, TypeVar, cast

from askgate.api.keywords import FunctionDetails
from askgate.api.revisions import Revisions
from askgate.clients import attaching, follow_through
from askgate.clients.base import Client
from askgate.clients.reporting import Reporting
from askgate.clients.withdrawing import withdrawn_if_cancelled, withdrawn_if_interrupted
from askgate.core.errors import AskgateError
from askgate.core.model.asks import Ask, Status
from askgate.core.parsing.actions import call_action

F = TypeVar("F", bound=Callable[..., Any])


class NotApproved(AskgateError):
    """A gated call did not run. `ask` says why; after an adjust, its `comment` has the change."""

    def __init__(self, ask: Ask) -> None:
        super().__init__(ask)
        self.ask = ask

    def __str__(self) -> str:
        why = self.ask.reason or self.ask.comment
        state = "revoked" if self.ask.revoked_by else self.ask.decision or self.ask.status
        outcome = f"{self.ask.id} is not approved ({state})"
        return f"{outcome}: {why}" if why else f"{outcome}."


def decorator(
    client_now: Callable[[], Client],
    create: Callable[[dict[str, Any]], Ask],
    title: str | None,
    timeout: float | None,
    details: FunctionDetails,
) -> Callable[[F], F]:
    def decorate(function: F) -> F:
        signature = inspect.signature(function)
        name = function.__qualname__.rpartition("<locals>.")[2]

        def action(args: Any, kwargs: Any) -> str:
            bound = signature.bind(*args, **kwargs)
            bound.apply_defaults()
            shown = dict(bound.arguments)
            if "." in name and (first := next(iter(shown), None)) in ("self", "cls"):
                del shown[first]
            return call_action(name, shown)

        def open_gate(client: Client, args: Any, kwargs: Any) -> Ask:
            body: dict[str, Any] = dict(details)
            if callable(key := body.get("idempotency_key")):
                body["idempotency_key"] = key(*args, **kwargs)
            gate = {"title": title or f"Run {name}", "kind": body.pop("kind", None)}
            body["gate"] = gate | {"action": action(args, kwargs)}
            ask = Revisions(client, [body]).open(0, create)
            if ask.status is Status.HELD:
                raise NotApproved(ask)
            return ask

        def release(client: Client, ask: Ask, args: Any, kwargs: Any) -> None:
            files = attaching.sources(details.get("attachments")) if ask.approved else []
            # Worked out again, since an argument may have been changed during the wait.
            if not (
                ask := follow_through.redeem_if_approved(client, ask, action(args, kwargs), files)
            ):
                raise NotApproved(ask)

        @functools.wraps(function)
        def gated(*args: Any, **kwargs: Any) -> Any:
            client = client_now()
            ask = open_gate(client, args, kwargs)
            with withdrawn_if_interrupted(client, ask):
                release(client, follow_through.wait(client, ask, timeout), args, kwargs)
            return Reporting(client, ask.id).call(function, args, kwargs)

        @functools.wraps(function)
        async def gated_async(*args: Any, **kwargs: Any) -> Any:
            client = client_now()

            async def finish(ask: Ask) -> str:
                ask = await follow_through.watch(client, ask, timeout)
                await asyncio.to_thread(release, client, ask, args, kwargs)
                return ask.id

            opening = functools.partial(open_gate, client, args, kwargs)
            ask_id = await withdrawn_if_cancelled(client, opening, finish)
            async with Reporting(client, ask_id):
                return await function(*args, **kwargs)

        return cast(F, gated_async if inspect.iscoroutinefunction(function) else gated)

    return decorate
