"""Files in tool calls. A model may be talked into anything, so it can attach little."""

import os
from base64 import b64encode
from collections.abc import Iterator
from pathlib import Path

from mcp import types

from askgate.clients.attaching import Source, from_path, sources
from askgate.clients.base import Client
from askgate.core import limits
from askgate.core.errors import InvalidInput
from askgate.core.parsing.documents import checked_path
from askgate.core.parsing.nodes import Node

_PICTURES = {b"\x89PNG": "png", b"\xff\xd8\xff": "jpeg", b"GIF8": "gif"}
_MOST_PICTURE_BYTES, _MOST_TEXT_BYTES = 3_700_000, 20_000  # What hosts and models take.


def attachments(given: Node, folder: Path | None) -> list[Source]:
    """Paths under `folder`; or with none, texts."""
    items = given.items(limits.FILES)
    if folder:
        return list(dict.fromkeys(visible_file(item.text(), folder) for item in items))
    if any(not isinstance(item.value, dict) for item in items):
        given.fail('this server reads no paths. Give each as {"name": ..., "text": ...}.')
    fields = (item.fields("name", "text") for item in items)
    return sources([(f["name"].name(), f["text"].text(limits.DOCUMENT_BYTES)) for f in fields])


def visible_file(given: str, folder: Path) -> Source:
    """Named by its path from the folder, by which it is found again for redeeming."""
    root = folder.resolve()
    path = checked_path(root / given)
    if root in (Path(root.anchor), Path.home().resolve()):
        raise InvalidInput(
            f"attachments: askgate was started in {root}, which is no project's folder, so it "
            "attaches nothing. Put the text in `context`, or start the host in the project."
        )
    # Both as it was written, where `..` counts as hidden, and as its links lead.
    for each in (path, Path(os.path.realpath(path))):
        if not each.is_relative_to(root) or any(p[0] == "." for p in each.relative_to(root).parts):
            raise InvalidInput(
                f"attachments: {given[:200]!r} is hidden or outside {root}. "
                "Only visible files in that folder can be attached."
            )
    if not os.path.isfile(path):
        raise InvalidInput(f"attachments: {given[:200]!r} is not a file in {root}. Check the path.")
    return from_path(path, path.relative_to(root).as_posix())


def contents(client: Client, files: list[dict[str, object]]) -> Iterator[types.ContentBlock]:
    """What a model can take in of an answer's files."""
    for file in files:
        if not isinstance(size := file["size"], int) or size > _MOST_PICTURE_BYTES:
            continue
        data = client.download(str(file["id"]))
        if kind := next((_PICTURES[each] for each in _PICTURES if data.startswith(each)), None):
            yield types.ImageContent(data=b64encode(data).decode(), mime_type=f"image/{kind}")
        elif size <= _MOST_TEXT_BYTES and b"\0" not in data:
            text = data.decode(errors="replace")
            yield types.TextContent(text=f"The file {file['name']} that they sent:\n{text}")
