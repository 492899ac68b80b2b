"""Reads a call's parameters from its query and its JSON, form or multipart body."""

import contextlib
import json
from collections.abc import Collection, Iterator
from email import message_from_string
from urllib.parse import parse_qsl

from starlette.requests import Request

from askgate.sandbox.values import Json, SharedFile


def _parts(content_type: str, body: bytes) -> Iterator[tuple[str, str | SharedFile]]:
    # The email parser reads only the headers: it takes seconds over a large file's lines.
    boundary = message_from_string(f"content-type: {content_type}").get_boundary()
    for part in (b"\r\n" + body).split(f"\r\n--{boundary}".encode())[1:-1]:
        head, _, data = part.partition(b"\r\n\r\n")
        headers = message_from_string(head.decode().lstrip())
        name, filename = (
            headers.get_param("name", "", "content-disposition"),
            headers.get_filename(),
        )
        yield str(name), data.decode() if filename is None else SharedFile(filename, data)


async def read_params(
    request: Request, encoded: Collection[str]
) -> tuple[Json, dict[str, SharedFile]]:
    """The parameters and the uploads. Fields named in `encoded` may hold JSON as text."""
    params: Json = dict(request.query_params)
    body, content_type = await request.body(), request.headers.get("content-type", "")
    try:
        if content_type.startswith("multipart/"):
            params.update(_parts(content_type, body))
        elif "json" in content_type:
            params.update(json.loads(body or "{}"))
        else:
            params.update(parse_qsl(body.decode(), True))
    except (TypeError, ValueError):
        return {}, {}  # The method then refuses the call for what it lacks.
    uploads = {name: value for name, value in params.items() if isinstance(value, SharedFile)}
    # Parameters are logged, so they only describe a file.
    params |= {name: f"{file.name} ({len(file.data)} bytes)" for name, file in uploads.items()}
    for name, value in params.items():
        if name in encoded and isinstance(value, str):
            with contextlib.suppress(ValueError):
                params[name] = json.loads(value)
    return {name: value for name, value in params.items() if value is not None}, uploads
