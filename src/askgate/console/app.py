"""The console as an ASGI application: its routes, and the checks that come before every page."""

import re
import secrets
from collections.abc import Callable
from importlib.resources import files

from anyio import CapacityLimiter, to_thread
from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from askgate.console import asks, lists
from askgate.console.door import Door, Tries, csrf_token, is_own_form
from askgate.console.visit import Visit, cookie_name
from askgate.core.codec import digest
from askgate.core.engine import feed, sign_ins
from askgate.core.engine.base import Engine
from askgate.core.errors import AskgateError, ConfigError, Forbidden, InvalidInput, NotFound
from askgate.core.secrets import safe_logger

log = safe_logger("askgate.console")

PATHS = ("/console", "/console/{rest:path}")

_ASK = r"/asks/(ask_\w{1,40})"
_ROUTES: dict[tuple[str, str], Callable[..., Response]] = {
    ("GET", ""): lists.inbox,
    ("GET", "/history"): lists.history,
    ("GET", r"/history\.csv"): lists.report_csv,
    ("GET", "/status"): lists.status,
    ("GET", _ASK): asks.show,
    ("POST", _ASK): asks.press,
    ("GET", rf"{_ASK}/files/(file_\w{{1,40}})"): asks.file,
}
_STATIC = {"console.css": "text/css", "console.js": "text/javascript", "icon.svg": "image/svg+xml"}
_HEADERS = {
    "content-security-policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'none'",
    "x-frame-options": "DENY",
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "cache-control": "no-store",
}
_BEFORE_COOKIE = "askgate_sign_in"  # So that the sign-in form has a token too.
_MOST_BYTES = 1_000_000
_THREADS = 16
_STALE = 30  # Seconds after which a page is drawn again, though no event has come.


class Console:
    def __init__(self, engine: Engine, door: Door) -> None:
        self._engine, self._door, self._tries = engine, door, Tries()
        self._pages, self._posts = CapacityLimiter(_THREADS), CapacityLimiter(_THREADS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, body = Request(scope, receive), bytearray()
        async for chunk in request.stream():
            body += chunk
            if len(body) > _MOST_BYTES:
                break
        # A reply may sit out a catch-up, which must not keep others from their pages.
        threads = self._posts if request.method == "POST" else self._pages
        response = await to_thread.run_sync(self._answer, request, body, limiter=threads)
        for name, value in _HEADERS.items():
            response.headers.setdefault(name, value)
        await response(scope, receive, send)

    def _answer(self, request: Request, body: bytearray) -> Response:
        path = request.scope["path"].removeprefix("/console").rstrip("/")
        if kind := _STATIC.get(name := path.removeprefix("/static/")):
            data = files("askgate.console").joinpath("static", name).read_bytes()
            return Response(data, headers={"cache-control": "max-age=300"}, media_type=kind)
        visit = Visit(self._engine, self._door, request, "/console", QueryParams())
        try:
            visit.address = self._door.address()
            if len(body) > _MOST_BYTES:
                raise InvalidInput("That is past the limit of 1 MB. Go back, and shorten it.")
            visit.form = QueryParams(body.decode("ascii", "replace"))
            return self._sign_in(visit) if path == "/sign-in" else self._signed_in(visit, path)
        except AskgateError as error:
            return _refusal(visit, error)

    def _signed_in(self, visit: Visit, path: str) -> Response:
        visit.caller = self._door.viewer(visit.cookie) if visit.cookie else None
        if visit.caller is None:
            asked = re.fullmatch(_ASK, path, re.ASCII)
            lost = asked and visit.request.method == "POST"
            return visit.redirect("/sign-in", ask=asked and asked[1], lost=int(bool(lost)))
        if (method := visit.request.method) == "POST":
            _check_form(visit, visit.cookie)
            if path == "/sign-out":
                self._door.sign_out(visit.cookie)
                response = visit.redirect("/sign-in")
                visit.set_cookie(response, cookie_name(visit.address), "", 0)
                return response
            if self._door.is_read_only:
                raise Forbidden("This console only shows. Answer in chat, or on the server's.")
        for (takes, pattern), page in _ROUTES.items():
            if takes == method and (found := re.fullmatch(pattern, path, re.ASCII)):
                return _unless_seen(visit, page, *found.groups())
        raise NotFound("There is no such page.")

    def _sign_in(self, visit: Visit) -> Response:
        """Its page is the same whichever ask it leads on to, and whether or not that exists."""
        request, problem, status = visit.request, None, 200
        before = request.cookies.get(_BEFORE_COOKIE) or secrets.token_urlsafe(24)
        ask = visit.query("ask") if re.fullmatch(_ASK, f"/asks/{visit.query('ask')}") else None
        given = visit.query("code") if self._door.is_read_only else ""
        if visit.query("lost"):
            problem = "Your sign-in had ended, so that was not recorded. Sign in, and do it again."
        if request.method == "POST":
            _check_form(visit, before)
            given = visit.form.get("code", "")
        if given:
            address = request.client.host if request.client else ""
            if not self._tries.take(address):
                problem, status = "Too many wrong tries. Wait a minute, and try again.", 429
            elif secret := self._door.sign_in(given):
                self._tries.was_right(address)
                response = visit.redirect(f"/asks/{ask}" if ask else "")
                visit.set_cookie(response, cookie_name(visit.address), secret, sign_ins.LIFE)
                return response
            else:
                problem, status = "That did not work. A code works once, for five minutes.", 401
        values = {"problem": problem, "ask": ask, "csrf": csrf_token(before)}
        response = visit.page("sign_in.html", status, **values)
        visit.set_cookie(response, _BEFORE_COOKIE, before, sign_ins.LIFE)
        return response


def _check_form(visit: Visit, cookie: str) -> None:
    site = visit.request.headers.get("sec-fetch-site")
    if not is_own_form(cookie, visit.form.get("csrf", ""), site):
        raise Forbidden("That form was out of date, so nothing was done. Reload its page.")


def _unless_seen(visit: Visit, page: Callable[..., Response], *ids: str) -> Response:
    """A page that keeps itself current costs one small query while nothing happens."""
    if not visit.is_a_refresh:
        return page(visit, *ids)
    with visit.engine.database.read() as tx:
        seen = digest(f"{visit.cookie} {feed.latest(tx)} {tx.now // _STALE}")[:16]
    is_same = visit.request.headers["x-seen"] == seen
    response = Response(status_code=304) if is_same else page(visit, *ids)
    response.headers["x-seen"] = seen
    return response


def _refusal(visit: Visit, error: AskgateError) -> Response:
    known = {NotFound: (404, "Not found"), Forbidden: (403, "Not allowed")}
    known |= {} if isinstance(error, ConfigError) else {InvalidInput: (422, "That did not work")}
    if (found := known.get(type(error))) is None:
        log.warning("%s", error)  # It may name paths, hosts and people.
        said = "askgate cannot read its config or its database. Try again, or see the server's log."
        return visit.page("error.html", 503, heading="Not available", problem=said)
    return visit.page("error.html", found[0], heading=found[1], problem=str(error))
