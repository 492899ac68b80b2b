"""A message's files, as the page is told of them and as it may fetch them."""

from urllib.parse import quote

from starlette.responses import Response

from askgate.sandbox.media import measure
from askgate.sandbox.values import Json, SharedFile

_PREVIEW_LINES, _PREVIEW_BYTES = 5, 2000


def describe(file: SharedFile) -> Json:
    """The page asks for this several times a second, so it holds only a file's beginning."""
    shown: Json = {"name": file.name, "size": len(file.data)}
    if file.picture and (measured := measure(file.data)):
        return shown | {"picture": dict(zip(("type", "width", "height"), measured, strict=True))}
    head = file.data[:_PREVIEW_BYTES]
    text = head.decode(errors="replace").removesuffix("\ufffd")  # The cut may split a character.
    if "\0" in text or "\ufffd" in text:
        return shown
    lines = text.splitlines()
    more = len(lines) > _PREVIEW_LINES or len(head) < len(file.data)
    return shown | {"preview": "\n".join(lines[:_PREVIEW_LINES]), "more": more}


def download(file: SharedFile) -> Response:
    """Never under the file's own type: HTML or SVG would run with the page's origin."""
    headers = {
        "Cache-Control": "no-store",
        "Content-Disposition": f"attachment; filename*=UTF-8''{quote(file.name, safe='')}",
        "Content-Security-Policy": "default-src 'none'; sandbox",
        "Cross-Origin-Resource-Policy": "same-origin",
        "X-Content-Type-Options": "nosniff",
    }
    return Response(file.data, headers=headers, media_type="application/octet-stream")
