"""A caller's own files: sending them with an ask, and holding an approval to them. Internal."""

import os
import re
import stat
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass, field, replace
from hashlib import sha256
from pathlib import Path

from askgate.clients.base import Client
from askgate.core import limits
from askgate.core.errors import AskgateError, Conflict, InvalidInput
from askgate.core.model.asks import RedeemedAsk, Request
from askgate.core.parsing.documents import checked_path
from askgate.core.parsing.nodes import Node

Attachment = str | os.PathLike[str] | tuple[str, str | bytes]  # A path, or a name and its content.


@dataclass(frozen=True)
class Source:
    name: str
    content: Path | bytes
    approved: dict[str, str] = field(default_factory=dict, compare=False)  # Digests, by gate.

    def read(self) -> bytes:
        return _read(self.content) if isinstance(self.content, Path) else self.content


def sources(given: Iterable[Attachment | Source] | None) -> list[Source]:
    """Checks every size before a byte is sent."""
    if isinstance(given, str | os.PathLike):
        given = [given]
    if not isinstance(given := given or (), Iterable) or isinstance(given, bytes | dict):
        raise InvalidInput("attachments: expected a list of paths, or of (name, content) pairs.")
    items = Node(list(given), path="attachments").items(limits.FILES)
    return list(dict.fromkeys(map(_source, items)))


def _source(item: Node) -> Source:
    match item.value:
        case Source() as source:
            return source
        case (str(name), str() | bytes() as content):
            data = content.encode(errors="replace") if isinstance(content, str) else content
            _check_size(name, len(data))
            return Source(Node(name, path=item.path).name(), data)
        case str() | os.PathLike():
            return from_path(Path(item.value), Path(item.value).name)
    return item.fail("expected a path, or a (name, content) pair.")


def from_path(path: Path, name: str) -> Source:
    path = checked_path(path).absolute()  # Links stay, so that one pointed elsewhere is noticed.
    try:
        found = path.stat()
    except OSError as error:
        raise InvalidInput(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    if stat.S_ISDIR(found.st_mode):
        raise InvalidInput(f"{path} is a folder. Attach its files, or an archive of it.")
    _check_size(str(path), found.st_size)
    name = "".join(each if each.isprintable() else "\ufffd" for each in name)
    # A pipe can be read only once, and nothing can change it afterwards.
    return Source(name, path if stat.S_ISREG(found.st_mode) else _read(path))


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise InvalidInput(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    _check_size(str(path), len(data))
    return data


def _check_size(name: str, size: int) -> None:
    if size > limits.FILE_BYTES:
        raise InvalidInput(f"{name} is past the limit of 10 MB. Attach a smaller file.")


def attach(client: Client, request: Request, files: Sequence[Source]) -> Request:
    if len(request.attachments) + len(files) > limits.FILES:
        raise InvalidInput(f"An ask takes {limits.FILES} attachments at most. Attach fewer.")
    ids = [*request.attachments, *(client.upload(each.name, each.read()).id for each in files)]
    if len(set(ids)) < len(ids):
        raise InvalidInput("Two attachments have the same name and content. Attach one of them.")
    return replace(request, attachments=tuple(ids)) if files else request


def is_digest(given: object) -> bool:
    return isinstance(given, str) and bool(re.fullmatch(r"[0-9a-fA-F]{64}", given))


def redeem(
    client: Client,
    ask_id: str,
    route: str,
    action: str,
    attempt: str | None,
    files: Sequence[Source],
    digests: Sequence[str] = (),
) -> RedeemedAsk:
    """Spend an approval only if these files are what was shown, and still are afterwards."""
    now = _digests(ask_id, files)
    if len(files) > 1:
        _refuse_swapped(client, ask_id, files, now)
    redeemed = client.redeem(ask_id, route, action, attempt, [*now, *digests])
    for file, digest in zip(files, now, strict=True):
        file.approved[ask_id] = digest
    check_again(files, lambda: nullcontext(client))  # Redeeming can take seconds.
    return redeemed


def check_again(
    files: Sequence[Source], connect: Callable[[], AbstractContextManager[Client]]
) -> None:
    """Raise if a file has changed since it was redeemed, and have the cards say so."""
    for file in files:
        for ask_id, digest in file.approved.items():
            with suppress(Conflict):
                if _digests(ask_id, [file]) == [digest]:
                    continue
            for each in files:
                each.approved.clear()
            with suppress(AskgateError), connect() as client:
                client.result(ask_id, "failed", "not run, since a file changed")
            raise Conflict(
                f"{file.name} changed after {ask_id} was redeemed, so nothing may run. Ask again."
            )


def _digests(ask_id: str, files: Sequence[Source]) -> list[str]:
    try:
        return [sha256(each.read()).hexdigest() for each in files]
    except InvalidInput as error:
        raise Conflict(f"Cannot redeem {ask_id}: {error}") from None


def _refuse_swapped(client: Client, ask_id: str, files: Sequence[Source], now: list[str]) -> None:
    """The engine sees only digests, which two files that changed places would still have."""
    shown = client.get(ask_id).attachments
    if sorted(now) != sorted(each.sha256 for each in shown):
        return
    names = [each.name for each in shown]
    for place, (file, digest) in enumerate(zip(files, now, strict=True)):
        namesakes = [each.sha256 for each in shown if each.name == file.name]
        if names.count(file.name) > 1:  # Only their order tells them apart.
            namesakes = [shown[place].sha256]
        if namesakes and digest not in namesakes:
            raise Conflict(
                f"Cannot redeem {ask_id}: {file.name} now holds what was shown as another file. "
                "Name the files in the order that they were attached, or ask again."
            )
