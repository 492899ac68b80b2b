"""The server's log: a JSON object a line, with no secret, header, query or body in it."""

import json
import logging
import os
import sys
import time

from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from askgate.core.cards.text import visible
from askgate.core.model.events import moment
from askgate.core.secrets import redact, safe_logger
from askgate.server.exchange import problem

log = safe_logger("askgate.http")

_ROUTINE = ("/healthz", "/readyz", "/metrics")


class _JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": moment(record.created).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        # The handler's Redactor has already turned any exception into clean text.
        return json.dumps(entry | ({"traceback": record.exc_text} if record.exc_text else {}))


def configure() -> None:
    """A terminal gets plain lines instead."""
    if not os.environ.get("ASKGATE_LOG"):
        logging.getLogger("askgate").setLevel(logging.INFO)
    # These log whole URLs, and a webhook's may be a secret.
    for name in ("httpx", "httpcore"):
        logging.getLogger(name).setLevel(logging.WARNING)
    logging.captureWarnings(True)
    plain = logging.Formatter("%(asctime)s %(message)s", "%H:%M:%S")
    for handler in logging.getLogger().handlers:
        handler.setFormatter(plain if sys.stderr.isatty() else _JsonLines())


class RequestLog:
    """Logs and counts each request, and turns a bug into a problem that reveals nothing."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        began, status = time.monotonic(), 0

        async def noting(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._app(scope, receive, noting)
        except ClientDisconnect:
            return None
        except Exception:
            log.exception("A request failed.")
            if not status:
                await problem(500, "The server failed. See its log.")(scope, receive, noting)
        return _record(scope, status, time.monotonic() - began)


def _record(scope: Scope, status: int, seconds: float) -> None:
    pattern = getattr(scope.get("route"), "path", "other")
    scope["app"].state.metrics.requests.labels(pattern, status).inc()
    is_routine = status == 304 or (pattern in _ROUTINE and status == 200)
    level = logging.DEBUG if is_routine else logging.INFO
    if log.isEnabledFor(level):
        method, path = scope["method"], visible(redact(scope["path"])[:200]).replace("\n", " ")
        fields = {"method": method, "path": path, "status": status, "ms": round(seconds * 1000)}
        fields["key"] = scope.get("state", {}).get("key")
        log.log(level, "%s %s %s", method, path, status, extra={"fields": fields})
