"""An on-call calendar on loopback."""

import threading
from contextlib import suppress
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count

SECRET = "private-9f3a7c1e55d2"
_uids = count()


def stamp(at):
    return datetime.fromtimestamp(at, UTC).strftime("%Y%m%dT%H%M%SZ")


def event(*lines):
    return "\r\n".join(["BEGIN:VEVENT", f"UID:{next(_uids)}", *lines, "END:VEVENT"])


def shift(name, start, end, *more):
    summary = f"SUMMARY:On Call - {name} - Primary"
    return event(f"DTSTART:{stamp(start)}", f"DTEND:{stamp(end)}", summary, *more)


def calendar(*parts):
    return "\r\n".join(["BEGIN:VCALENDAR", "VERSION:2.0", *parts, "END:VCALENDAR", ""]).encode()


class Feed:
    """Set `status`, `headers` and `body`. While `drips`, the response's head never ends."""

    def __init__(self):
        self.status, self.headers, self.body, self.drips = 200, {}, calendar(), False
        self.requests, self._closed, feed = [], threading.Event(), self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                feed.requests.append(self)
                with suppress(OSError):
                    feed._answer(self)

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}/{SECRET}/oncall.ics"

    def _answer(self, request):
        status = 200 if request.path == "/moved" else self.status
        request.wfile.write(f"HTTP/1.1 {status} {request.path}\r\nX-Padding: ".encode())
        while self.drips and not self._closed.wait(0.05):
            request.wfile.write(b".")
        headers = "".join(f"\r\n{name}: {value}" for name, value in self.headers.items())
        request.wfile.write(f"{headers}\r\n\r\n".encode() + self.body)

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closed.set()
        self._server.shutdown()
        self._server.server_close()
