"""The pages that list: the inbox, the history with its report, and the status."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import chain

from starlette.responses import Response, StreamingResponse

from askgate.console.chart import chart
from askgate.console.drawing import lines_of
from askgate.console.visit import Visit
from askgate.core.audit import report
from askgate.core.audit.report_formats import csv_lines
from askgate.core.audit.search import Search, parse_search
from askgate.core.cards import entries
from askgate.core.cards.body import byline, heading
from askgate.core.errors import Forbidden, InvalidInput, Unavailable
from askgate.core.model.events import moment
from askgate.core.overview import health, listings, waiting
from askgate.core.overview.history import Filters, search, trend
from askgate.core.rules.turn import Turn

_PAGE, _ASKED, _DAYS = 50, 10, 30
_FILTERS = ("q", "route", "outcome", "kind", "person", "since", "until")


@dataclass(frozen=True)
class Row:
    id: str
    title: str
    by: str
    route: str
    outcome: str
    result: str | None
    state: str
    at: float
    age: str


def _rows(page: waiting.Page) -> list[Row]:
    def row(turn: Turn) -> Row:
        ask = turn.record
        state = entries.state(turn, "en") if ask.is_live else []
        return Row(
            id=ask.id,
            title=heading(ask, 160),
            by=byline(ask, "en"),
            route=ask.request.route,
            outcome=entries.outcome_of(ask),
            result=ask.result.status if ask.result else None,
            state=" · ".join(line.text for part in state for line in lines_of(part)),
            at=ask.created_at,
            age=entries.age(turn.now - ask.created_at),
        )

    return list(map(row, page.turns))


def _is_listed(visit: Visit) -> bool:
    """False while older asks are still being indexed."""
    with suppress(Unavailable):
        return listings.catch_up(visit.engine)
    return False


def inbox(visit: Visit) -> Response:
    engine, viewer, after = visit.engine, visit.viewer, visit.cursor("after")
    page, asked = waiting.inbox(engine, viewer, after or 0, _PAGE), waiting.Page([])
    if viewer.person and not after:
        _is_listed(visit)
        asked = search(engine, viewer, Filters(requester=viewer.person), None, _ASKED)
    values = {"waiting": _rows(page), "cursor": page.cursor, "asked": _rows(asked), "after": after}
    return visit.page("inbox.html", **values, is_theirs=viewer.can("answer"))


def _search(visit: Visit) -> Search:
    given = {name: visit.query(name) or None for name in ("since", "until", "route", "person")}
    with visit.engine.database.read() as tx:
        return parse_search(moment(tx.now), "", **given).among(visit.engine.config())


def history(visit: Visit) -> Response:
    engine, viewer, config = visit.engine, visit.viewer, visit.engine.config()
    given, before = {name: visit.query(name) for name in _FILTERS}, visit.cursor("before")
    routes = (
        config.routes if viewer.can("audit") else waiting.routes_for(config, viewer.person or "")
    )
    values = {
        "given": given,
        "before": before,
        "outcomes": entries.OUTCOMES,
        "routes": [name for name in routes if not viewer.routes or name in viewer.routes],
        "is_whole": _is_listed(visit),
    }
    try:
        dates, person = _search(visit), config.person(given["person"])
    except InvalidInput as error:
        return visit.page("history.html", 422, **values, problem=str(error))
    filters = Filters(
        words=given["q"],
        route=given["route"],
        outcome=given["outcome"],
        kind=given["kind"],
        person=person.name if person else given["person"],
        since=dates.since.timestamp() if dates.since else None,
        until=dates.until.timestamp() if dates.until else None,
    )
    page = search(engine, viewer, filters, before, _PAGE)
    drawn = None if before else chart(trend(engine, viewer, filters, _DAYS))
    found = {"rows": _rows(page), "cursor": page.cursor, "chart": drawn}
    return visit.page("history.html", **values, **found, problem=None)


def _require_auditor(visit: Visit) -> None:
    if not visit.viewer.can("audit"):
        raise Forbidden("This is for auditors, whom `console.auditors` in the config names.")


def report_csv(visit: Visit) -> Response:
    _require_auditor(visit)
    database, viewer, wanted = visit.engine.database, visit.viewer, _search(visit)
    first = report.page(database, viewer, wanted, 0)  # So that a refusal is a page, and no file.
    rows = report.rows(
        lambda after: report.page(database, viewer, wanted, after) if after else first
    )
    return StreamingResponse(
        chain(["\ufeff"], (f"{line}\r\n" for line in csv_lines(rows))),  # Or Excel misreads UTF-8.
        headers={"content-disposition": 'attachment; filename="askgate-report.csv"'},
        media_type="text/csv",
    )


def status(visit: Visit) -> Response:
    _require_auditor(visit)
    return visit.page("status.html", health=health.health(visit.engine, visit.viewer))
