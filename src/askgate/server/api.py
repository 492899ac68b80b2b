"""The routes of /v1. Each parses, calls the caller's client, and answers.

A route's docstring is its description in OpenAPI.
"""

from datetime import UTC, datetime
from typing import Annotated

from anyio import move_on_after, to_thread
from fastapi import APIRouter, Query, Request, Response

from askgate.core import codec
from askgate.core.audit import report
from askgate.core.audit.search import parse_search
from askgate.core.engine import feed
from askgate.core.model.asks import Ask, AskPage, Report, Status
from askgate.core.model.events import EventPage
from askgate.core.model.notes import Note, NoteRequest
from askgate.core.model.policy import Policy
from askgate.core.model.report import ReportPage
from askgate.core.parsing.requests import (
    Freezing,
    PolicyQuery,
    Redemption,
    Unfreezing,
    mend_questions,
    parse_request,
)
from askgate.core.parsing.shapes import parse
from askgate.core.runs.requests import parse_run_request
from askgate.core.runs.values import Run
from askgate.core.store.tables import runs
from askgate.server.exchange import LISTING, Body, Caller, IdempotencyKey, OptionalBody, respond
from askgate.server.schemas import takes
from askgate.server.threads import among

router = APIRouter(prefix="/v1", generate_unique_id_function=lambda route: route.name)

_LONGEST_WAIT = 60
_LONGEST_RESUME = 10
_MAY_SAY_WHY = takes("Withdrawal", required=False)
After = Annotated[int, Query(ge=0, lt=10**18)]
Wait = Annotated[
    float, Query(ge=0, description=f"Seconds to wait. More than {_LONGEST_WAIT} counts as that.")
]


def _reason(body: object) -> str | None:
    """Nothing amiss in a body may keep an ask from being stopped."""
    reason = body.get("reason") if isinstance(body, dict) else None
    return reason if isinstance(reason, str) else None


@router.post(
    "/asks", status_code=201, response_model=Ask, openapi_extra=takes("NewAsk", idempotent=True)
)
@among("writes")
def create_ask(client: Caller, body: Body, key: IdempotencyKey) -> Response:
    """Put questions or a gate to people. It is stored by the time this returns."""
    ask = client.create(parse_request(mend_questions(body)), key)
    return respond(ask, 201, location=f"/v1/asks/{ask.id}")


@router.get("/asks", response_model=AskPage, dependencies=LISTING)
def list_asks(
    client: Caller,
    status: Status | None = None,
    run_id: str | None = None,
    cursor: str | None = None,
    route: str | None = None,
) -> Response:
    """Newest first. A page may be short; only a null `cursor` means the end."""
    return respond(client.page(status, run_id, cursor, route))


@router.get("/asks/{id}", response_model=Ask)
async def get_ask(client: Caller, request: Request, id: str, wait: Wait = 0) -> Response:
    """The ask once it has ended, or as it is after `wait`. This never redeems a gate."""
    if wait:
        async with request.app.state.polls.until_ended():
            return respond(await client.watch(id, min(wait, _LONGEST_WAIT)))
    return respond(await to_thread.run_sync(client.wait, id, 0))


@router.post("/asks/{id}/replies", response_model=Ask, openapi_extra=takes("Reply"))
@among("waits")
def reply(client: Caller, id: str, body: Body) -> Response:
    """Reply as the key's person, or as the session. Unreadable text leaves it open, with a hint."""
    return respond(client.reply(id, body))


@router.post("/asks/{id}/cancel", response_model=Ask, openapi_extra=_MAY_SAY_WHY)
@among("writes")
def cancel_ask(client: Caller, id: str, body: OptionalBody) -> Response:
    """Withdraw an ask. One that has ended keeps its outcome."""
    return respond(client.cancel(id, _reason(body)))


@router.post("/asks/{id}/revoke", response_model=Ask, openapi_extra=_MAY_SAY_WHY)
@among("writes")
def revoke(client: Caller, id: str, body: OptionalBody) -> Response:
    """Void an approval that is not redeemed yet. A gate that is still open is cancelled."""
    return respond(client.revoke(id, _reason(body)))


@router.post("/asks/{id}/relay", response_model=Ask)
@among("writes")
def relay(client: Caller, id: str) -> Response:
    """Put a subagent's held ask to people."""
    return respond(client.relay(id))


@router.post("/asks/{id}/redeem", response_model=Ask, openapi_extra=takes("Redemption"))
@among("waits")
def redeem(client: Caller, id: str, body: Body) -> Response:
    """Spend an approval, once. Run the action only after a 200 from here."""
    return respond(client.redeem(id, **vars(parse(Redemption, body))))


@router.post("/asks/{id}/result", response_model=Ask, openapi_extra=takes("Report"))
@among("writes")
def report_result(client: Caller, id: str, body: Body) -> Response:
    """Say how a redeemed action is going, or went. It may be repeated, and `failed` is final."""
    return respond(client.result(id, **vars(parse(Report, codec.mended(body)))))


@router.post(
    "/notes", status_code=201, response_model=Note, openapi_extra=takes("NewNote", idempotent=True)
)
@among("writes")
def notify(client: Caller, body: Body, key: IdempotencyKey) -> Response:
    """Tell people something. A repeat with the same key sends nothing, and says how it went."""
    return respond(client.notify(parse(NoteRequest, codec.mended(body)), key), 201)


@router.post(
    "/runs", status_code=201, response_model=Run, openapi_extra=takes("NewRun", idempotent=True)
)
@among("writes")
def start_run(client: Caller, body: Body, key: IdempotencyKey) -> Response:
    """Start a skill. The server carries it on whenever it can go on."""
    client.count_ask(runs, key)
    run = client.runs.start(parse_run_request(body), key)
    return respond(run, 201, location=f"/v1/runs/{run.id}")


@router.get("/runs/{id}", response_model=Run)
async def get_run(client: Caller, request: Request, id: str, wait: Wait = 0) -> Response:
    """The run once it has ended or waits for a new ask, or as it is after `wait`."""
    if wait:
        async with request.app.state.polls.until_ended():
            await client.runs.watch(id, min(wait, _LONGEST_WAIT))
        await to_thread.run_sync(client.check_key)
    return respond(await to_thread.run_sync(client.runs.get, id))


@router.post("/runs/{id}/resume", response_model=Run)
async def resume_run(client: Caller, request: Request, id: str) -> Response:
    """Carry a run on now, if it can go on. After ten seconds it comes back as `running`."""
    with move_on_after(_LONGEST_RESUME):
        resume, limiter = client.runs.resume, request.app.state.resumes
        return respond(
            await to_thread.run_sync(resume, id, abandon_on_cancel=True, limiter=limiter)
        )
    return respond(await among("writes")(client.runs.get)(id))


@router.post("/runs/{id}/cancel", response_model=Run)
@among("writes")
def cancel_run(client: Caller, id: str) -> Response:
    """Abort a run, and withdraw the ask that it waits for."""
    return respond(client.runs.cancel(id))


@router.post("/policy", response_model=Policy, openapi_extra=takes("PolicyQuery"))
@among("waits")
def policy(client: Caller, body: Body) -> Response:
    """Who must approve an action on a route, and why. This changes nothing."""
    return respond(client.policy(**vars(parse(PolicyQuery, body))))


@router.post("/freeze", response_model=Policy, openapi_extra=takes("Freezing"))
@among("writes")
def freeze(client: Caller, body: Body) -> Response:
    """Until it is lifted, no yes counts on the route and nothing is redeemed. For an admin."""
    return respond(client.freeze(**vars(parse(Freezing, body))))


@router.post("/unfreeze", response_model=Policy, openapi_extra=takes("Unfreezing"))
@among("writes")
def unfreeze(client: Caller, body: Body) -> Response:
    """Lift a freeze. For an admin."""
    return respond(client.unfreeze(parse(Unfreezing, body).route))


@router.get("/events", response_model=EventPage, dependencies=LISTING)
def list_events(client: Caller, after: After = 0) -> Response:
    """Oldest first. Pass the page's `cursor` as the next `after`."""
    return respond(feed.list_events(client.engine, client.caller, after))


@router.get("/report", response_model=ReportPage, dependencies=LISTING)
def report_gates(
    client: Caller,
    since: str | None = None,
    until: str | None = None,
    route: str | None = None,
    person: str | None = None,
    action: str | None = None,
    after: After = 0,
) -> Response:
    """A row for each gate, oldest first. Pass each `cursor` as `after`, until it is null."""
    search = parse_search(
        datetime.now(UTC), since=since, until=until, route=route, person=person, action=action
    ).among(client.engine.config())
    return respond(report.page(client.engine.database, client.caller, search, after))
