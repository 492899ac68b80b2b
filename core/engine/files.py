"""Callers' files: uploading them, giving them to an ask, and who may fetch them."""

from collections.abc import Sequence

from askgate.core import limits
from askgate.core.cards.files import describe, shown
from askgate.core.engine.base import Engine
from askgate.core.engine.queries import may_see
from askgate.core.errors import Conflict, InvalidInput, NotFound
from askgate.core.model.asks import File
from askgate.core.model.callers import Caller
from askgate.core.model.records import Kept
from askgate.core.parsing.nodes import Node
from askgate.core.store import files
from askgate.core.store.database import Database, Transaction

FROM_CHAT = ""  # The owner of what people sent, which no caller can attach.
_MOST_UNUSED = 100


def upload(engine: Engine, caller: Caller, name: str, data: bytes) -> File:
    caller.require("ask")
    name = Node(name, path="name").name()
    if len(data) > limits.FILE_BYTES:
        raise InvalidInput(f"{name} is past the limit of 10 MB. Attach a smaller file.")
    file = describe(caller.id, name, data)
    drop_unused(engine.database)
    with engine.database.write() as tx:
        if files.others_held(tx, caller.id, file.id) >= _MOST_UNUSED:
            raise Conflict(
                f"{caller.label} has {_MOST_UNUSED} uploads that no ask uses. Attach some of "
                "them to an ask, or wait: each is removed a day after it came."
            )
        files.save(tx, caller.id, file, data)
    return file.public


def drop_unused(database: Database, *, thoroughly: bool = False) -> int:
    """Remove stale uploads; `thoroughly`, also the files of asks that were pruned."""
    with database.read() as tx:
        found = files.stale(tx) + (files.orphans(tx) if thoroughly else [])
    gone = 0
    for file_id in found:
        with database.write() as tx:
            gone += files.drop_if_unused(tx, file_id)
    return gone


def attach(tx: Transaction, caller: Caller, ask_id: str, file_ids: Sequence[str]) -> list[Kept]:
    found = {}
    for file_id in sorted(file_ids):  # One order, or locks could cross.
        tx.lock(file_id)
        known = files.about(tx, file_id)
        if known is None or known[0] != caller.id:
            raise InvalidInput(
                f"attachments: {file_id!r} is no upload of {caller.label}. Send the file to "
                "POST /v1/files and give its id. An upload that no ask uses is kept for a day."
            )
        found[file_id] = known[1]
        files.use(tx, file_id, ask_id)
    return [found[file_id] for file_id in file_ids]


def fetch(engine: Engine, caller: Caller, file_id: str) -> tuple[File, bytes]:
    """An attached text goes back exactly only to its uploader. Others get what the chats got."""
    with engine.database.read() as tx:
        known = files.about(tx, file_id)
        allowed = known is not None and (
            known[0] == caller.id
            or any(may_see(caller, engine.peek(tx, each)) for each in files.asks_with(tx, file_id))
        )
        data = files.data(tx, file_id) if allowed else None
    if known is None or data is None:
        raise NotFound(f"There is no file {file_id[:80]!r}. An ask lists the ids of its files.")
    owner, file = known
    return file.public, data if owner in (caller.id, FROM_CHAT) else shown(file.name, data)
