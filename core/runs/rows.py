"""Load and save a run's row. Every change of status is stored with its event.

Whoever locks both an ask and a run takes the ask first, as the engine does when an ask ends.
"""

import json

from sqlalchemy import bindparam, select

from askgate.core import codec
from askgate.core.errors import Conflict, NotFound
from askgate.core.runs.notices import post_ending
from askgate.core.runs.records import VERSION, RunRecord
from askgate.core.runs.values import RunStatus
from askgate.core.store.database import Stored, Transaction
from askgate.core.store.tables import runs

_SELECT = select(runs).where(runs.c.id == bindparam("run"))
_LOCK = _SELECT.with_for_update()
_INSERT = runs.insert()
_UPDATE = runs.update().where(runs.c.id == bindparam("run"))


def not_found(run_id: str) -> NotFound:
    return NotFound(f"There is no run {run_id[:80]!r}. Use the id that `askgate run` printed.")


def row(tx: Transaction, run_id: str, *, lock: bool = False) -> Stored:
    found = tx.run(_LOCK if lock else _SELECT, run=run_id).first() if run_id.isprintable() else None
    if found is None:
        raise not_found(run_id)
    return found


def record(stored: Stored) -> RunRecord:
    if (version := json.loads(stored.document).get("version")) != VERSION:
        raise Conflict(
            f"{stored.id} has a checkpoint of version {version}, and this askgate reads version "
            f"{VERSION}. Upgrade askgate to carry it on."
        )
    return codec.load(RunRecord, stored.document)


def insert(tx: Transaction, run: RunRecord, key: str | None, fingerprint: str | None) -> None:
    tx.run(
        _INSERT,
        id=run.id,
        caller=run.caller.id,
        idempotency_key=key,
        fingerprint=fingerprint,
        route=run.request.route,
        created_at=run.created_at,
        fence=0,
        **_moved(tx, run, ""),
    )


def save(tx: Transaction, run: RunRecord, before: Stored) -> None:
    """Store a run whose row is locked. A pause or an ending also ends the lease on it."""
    if (run.status, run.ask_id) == (before.status, before.ask_id):
        tx.run(_UPDATE, run=run.id, document=codec.dump(run))
    else:
        tx.run(_UPDATE, run=run.id, fence=before.fence + 1, **_moved(tx, run, before.head))


def _moved(tx: Transaction, run: RunRecord, head: str) -> dict[str, object]:
    if run.status.ended:
        run.ended_at = tx.now
        post_ending(tx, run)
    facts = {
        "skill": run.skill.slug,
        "caller": run.caller.id,
        "ask_id": run.ask_id,
        "error": run.error,
    }
    data = {name: value for name, value in facts.items() if value}
    return {
        "status": run.status.value,
        "ask_id": run.ask_id,
        "ended_at": run.ended_at,
        "due_at": tx.now if run.status is RunStatus.RUNNING else None,
        "leased_until": 0,
        "head": tx.emit(head, f"run.{run.status}", data, route=run.request.route, run_id=run.id),
        "document": codec.dump(run),
    }
