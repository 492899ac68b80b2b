"""One request, with all that a page needs to answer it."""

from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode, urlsplit

from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from askgate.console.door import Door, csrf_token
from askgate.console.drawing import TEMPLATES
from askgate.core.codec import digest
from askgate.core.engine.base import Engine
from askgate.core.errors import InvalidInput
from askgate.core.model.callers import Caller


def cookie_name(address: str) -> str:
    """A browser shares cookies between a host's ports, so each console has its own."""
    return f"askgate_{digest(address)[:8]}"


@dataclass
class Visit:
    engine: Engine
    door: Door
    request: Request
    address: str
    form: QueryParams
    caller: Caller | None = None

    @property
    def viewer(self) -> Caller:
        assert self.caller is not None
        return self.caller

    @property
    def base(self) -> str:
        return urlsplit(self.address).path

    @property
    def cookie(self) -> str:
        return self.request.cookies.get(cookie_name(self.address), "")

    @property
    def is_a_refresh(self) -> bool:
        """The page's script asks again, for the parts that can change."""
        return "x-seen" in self.request.headers

    def query(self, name: str) -> str:
        text = self.request.query_params.get(name, "").strip()
        if len(text) > 200 or not text.isprintable():
            raise InvalidInput(f"The filter “{name}” must be one line of 200 characters at most.")
        return text

    def cursor(self, name: str) -> int | None:
        if (text := self.query(name)) and not (
            text.isascii() and text.isdecimal() and len(text) < 19
        ):
            raise InvalidInput("That link to a further page is broken. Start from the first page.")
        return int(text) if text else None

    def url(self, path: str = "", **query: object) -> str:
        given = {name: value for name, value in query.items() if value}
        return self.base + path + (f"?{urlencode(given)}" if given else "")

    def page(self, template: str, status: int = 200, /, **values: Any) -> Response:
        common: dict[str, Any] = {
            "url": self.url,
            "viewer": self.caller,
            "csrf": csrf_token(self.cookie),
            "read_only": self.door.is_read_only,
        }
        return HTMLResponse(TEMPLATES.get_template(template).render(common | values), status)

    def redirect(self, path: str = "", **query: object) -> Response:
        return RedirectResponse(self.url(path, **query), 303)

    def set_cookie(self, response: Response, name: str, value: str, seconds: float) -> None:
        """Lax, so that a link in a chat finds them signed in."""
        secure = self.address.startswith("https:") or self.request.url.scheme == "https"
        response.set_cookie(
            name, value, int(seconds), path=self.base, secure=secure, httponly=True, samesite="lax"
        )
