"""The routes of /v1/files."""

import asyncio
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Query, Request, Response
from starlette.requests import ClientDisconnect

from askgate.clients.problems import TooLarge
from askgate.core import limits
from askgate.core.engine import files
from askgate.core.errors import InvalidInput
from askgate.core.model.asks import File
from askgate.core.parsing.file_names import safe_name
from askgate.core.parsing.nodes import Node
from askgate.server.exchange import Caller, read_body, respond
from askgate.server.threads import among

router = APIRouter(prefix="/v1/files", generate_unique_id_function=lambda route: route.name)

_LONGEST_UPLOAD = 240
_BYTES = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
_INERT = {
    "cache-control": "no-store",
    "x-content-type-options": "nosniff",
    "content-security-policy": "sandbox; default-src 'none'",
}


@router.post(
    "",
    status_code=201,
    response_model=File,
    openapi_extra={"requestBody": {"content": _BYTES}},
)
async def upload_file(
    client: Caller,
    request: Request,
    name: Annotated[str, Query(min_length=1, max_length=limits.NAME)],
) -> Response:
    """Store up to 10 MB, for an ask's `attachments`. The same name and bytes get the same id."""
    client.caller.require("ask")
    name = Node(name, path="name").name()
    async with request.app.state.transfers:
        try:
            async with asyncio.timeout(_LONGEST_UPLOAD):  # Or a stalled one would keep its place.
                data = await read_body(request, limits.FILE_BYTES)
        except (TimeoutError, ClientDisconnect):
            raise InvalidInput("The file did not arrive whole in time. Send it again.") from None
        except TooLarge:
            raise TooLarge("The file is past the limit of 10 MB. Attach a smaller one.") from None
        file = await among("files")(client.upload)(name, data)
    return respond(file, 201, location=f"/v1/files/{file.id}")


@router.get("/{id}", response_class=Response, responses={200: {"content": _BYTES}})
@among("files")
def get_file(client: Caller, id: str) -> Response:
    """A file of an ask that this key may see. Only its uploader gets an attached text unmasked."""
    file, data = files.fetch(client.engine, client.caller, id)
    named = {"content-disposition": f"attachment; filename*=UTF-8''{quote(safe_name(file.name))}"}
    return Response(data, 200, _INERT | named, "application/octet-stream")
