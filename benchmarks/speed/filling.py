"""Fill a database with copies of one real open ask, which is far quicker than asking each."""

from contextlib import closing
from pathlib import Path
from typing import Any

from sqlalchemy import BigInteger, Text, cast, func, literal, select, text

from askgate.core.engine import asking
from askgate.core.model.callers import local_caller
from askgate.core.parsing.requests import parse_request
from askgate.core.store.tables import asks, events, messages
from askgate.runtime import Runtime

_TWELVE_DIGITS = 10**11
_WITH_THE_ID = ("id", "ask_id", "document")


def fill(config: Path, body: dict[str, Any], count: int) -> str:
    """Gives the first one's id. Each copy has its events, and no card is left to send."""
    with closing(Runtime.open(config)) as runtime:
        database = runtime.engine.database
        with database.write() as tx:
            first = asking.create_in(runtime.engine, tx, local_caller(), parse_request(body))
        own = first.record.id
        with database.write() as tx:
            tx.run(messages.delete())
            start = select(cast(1, BigInteger).label("n")).cte("numbers", recursive=True)
            numbers = start.union_all(select(start.c.n + 1).where(start.c.n < count - 1))
            new_id = literal("ask_") + cast(numbers.c.n + _TWELVE_DIGITS, Text)
            for table, mine in ((asks, asks.c.id == own), (events, events.c.ask_id == own)):
                columns = [each for each in table.c if not each.primary_key]
                values = [
                    func.replace(each, own, new_id) if each.name in _WITH_THE_ID else each
                    for each in columns
                ]
                copies = select(*values).select_from(numbers.join(table, mine))
                tx.run(table.insert().from_select(columns, copies.order_by(numbers.c.n)))
        with database.write() as tx:
            tx.run(text("ANALYZE"))
    return own
