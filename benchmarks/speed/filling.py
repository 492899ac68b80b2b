"""Fill a database with copies of one real open ask, which is far quicker than asking each."""

from contextlib import closing
from pathlib import Path
from typing import Any

from sqlalchemy import select, text

from askgate.core.engine import asking
from askgate.core.model.callers import local_caller
from askgate.core.parsing.requests import parse_request
from askgate.core.store.tables import asks, events, messages
from askgate.runtime import Runtime

_BATCH = 5_000


def fill(config: Path, body: dict[str, Any], count: int) -> str:
    """Gives the first one's id. Each copy has its events, and no card is left to send."""
    with closing(Runtime.open(config)) as runtime:
        database = runtime.engine.database
        with database.write() as tx:
            first = asking.create_in(runtime.engine, tx, local_caller(), parse_request(body))
        with database.write() as tx:
            tx.run(messages.delete())
            rows = {table: tx.run(select(table)).mappings().all() for table in (asks, events)}
        own = first.record.id
        for start in range(1, count, _BATCH):
            ids = [f"ask_{number:012}" for number in range(start, min(start + _BATCH, count))]
            with database.write() as tx:
                for table, originals in rows.items():
                    serial = table.primary_key.columns.keys()
                    copies = [
                        {
                            name: value.replace(own, each) if isinstance(value, str) else value
                            for name, value in row.items()
                            if name not in serial
                        }
                        for each in ids
                        for row in originals
                        if own in row.values()
                    ]
                    tx.connection.execute(table.insert(), copies)
        with database.write() as tx:
            tx.run(text("ANALYZE"))
    return own
