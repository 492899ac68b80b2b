"""The tables. Times are seconds since the epoch; documents are JSON text.

A change here needs a migration: a test compares the two.
"""

from typing import Any

from sqlalchemy import BigInteger, Double, Index, Integer, LargeBinary, MetaData, Table, Text, text
from sqlalchemy.orm import registry
from sqlmodel import Field, SQLModel

metadata = MetaData()

_SERIAL: Any = BigInteger().with_variant(Integer, "sqlite")
_NEVER_REUSE_IDS = {"sqlite_autoincrement": True}


def _sparse(table: str, *columns: str, unique: bool = False) -> Index:
    """An index of only the rows where its last column is set."""
    where = text(f"{columns[-1]} IS NOT NULL")
    name = f"{table}_{columns[-1]}"
    return Index(name, *columns, unique=unique, sqlite_where=where, postgresql_where=where)


def _partial(name: str, where: str, columns: str) -> Index:
    return Index(name, *columns.split(), sqlite_where=text(where), postgresql_where=text(where))


class _Row(SQLModel, registry=registry(metadata=metadata)):
    """Has its own metadata, so these tables never join those of the program that imports us."""


class AskRow(_Row, table=True):
    __tablename__ = "askgate_asks"
    __table_args__ = (
        Index("askgate_asks_id", "id", unique=True),
        Index("askgate_asks_status", "status", "seq"),
        _sparse("askgate_asks", "caller", "idempotency_key", unique=True),
        _sparse("askgate_asks", "due_at"),
        _sparse("askgate_asks", "run_id"),
        _sparse("askgate_asks", "unspent_until"),
        _sparse("askgate_asks", "catch_up"),
    )

    seq: int | None = Field(primary_key=True, sa_type=_SERIAL)
    id: str
    caller: str
    idempotency_key: str | None
    fingerprint: str | None
    route: str
    run_id: str | None
    status: str
    created_at: float = Field(sa_type=Double)
    ended_at: float | None = Field(sa_type=Double)
    due_at: float | None = Field(sa_type=Double)
    unspent_until: float | None = Field(sa_type=Double)  # Set while it can be redeemed.
    catch_up: int | None  # The number of its closing, while that waits to hear a platform.
    head: str  # The hash of its last event, which shows up a trail cut short.
    document: str = Field(sa_type=Text)


class EventRow(_Row, table=True):
    __tablename__ = "askgate_events"
    __table_args__ = (
        _sparse("askgate_events", "ask_id"),
        _sparse("askgate_events", "run_id"),
        _NEVER_REUSE_IDS,
    )

    id: int | None = Field(primary_key=True, sa_type=_SERIAL)
    name: str
    at: float = Field(sa_type=Double)
    ask_id: str | None
    run_id: str | None
    route: str
    data: str = Field(sa_type=Text)
    hash: str


class MessageRow(_Row, table=True):
    """The outbox, and afterwards the map from a platform's message to its card."""

    __tablename__ = "askgate_messages"
    __table_args__ = (
        # Narrowed so that PostgreSQL cannot prefer it to the queue's index, and scan a flood.
        _partial("askgate_messages_undrawn", "due_at IS NOT NULL AND drawn < wanted", "bot due_at"),
        _partial("askgate_messages_queue", "due_at IS NOT NULL", "bot chat rank lane due_at seq"),
        _sparse("askgate_messages", "bot", "chat", "root"),
        _sparse("askgate_messages", "bot", "chat", "unsure_since"),
        _sparse("askgate_messages", "ask_id"),
        _sparse("askgate_messages", "card_id"),
        _sparse("askgate_messages", "note_id"),
        _sparse("askgate_messages", "follows"),
        _sparse("askgate_messages", "bot", "deferred_at"),
        _sparse("askgate_messages", "bot", "heard_since"),
        _NEVER_REUSE_IDS,
    )

    seq: int | None = Field(primary_key=True, sa_type=_SERIAL)
    bot: str
    chat: str
    ask_id: str | None
    card_id: str | None
    role: str
    content: str = Field(sa_type=Text)
    follows: int | None = Field(sa_type=BigInteger)  # Not due until that message has been sent.
    created_at: float = Field(sa_type=Double)
    due_at: float | None = Field(sa_type=Double)
    not_before: float = Field(sa_type=Double)  # By a claim or a backoff.
    claim: str | None
    attempts: int
    unsure_since: float | None = Field(sa_type=Double)  # A write began; its result is unknown.
    doubt_until: float | None = Field(sa_type=Double)  # An old edit may land until then.
    wanted: int  # It needs drawing while this is ahead of `drawn`.
    drawn: int
    digest: str | None  # Of what it last showed.
    message_id: str | None
    root: str | None  # The message that replies to it name as their parent.
    rank: int
    lane: str  # Whose turn it uses.
    deferred_at: float | None = Field(sa_type=Double)  # When `not_before` was set.
    heard_since: float | None = Field(sa_type=Double)  # Of an open card, until a gap in listening.
    tap_again: bool  # It was open through such a gap.
    note_id: str | None


class InboxRow(_Row, table=True):
    """Platform deliveries already handled, and replies that wait for their card to be recorded."""

    __tablename__ = "askgate_inbox"
    __table_args__ = (_sparse("askgate_inbox", "parked_at"),)

    key: str = Field(primary_key=True)
    at: float = Field(sa_type=Double)
    parked_at: float | None = Field(sa_type=Double)
    parked: str | None = Field(sa_type=Text)


class ParkedRow(_Row, table=True):
    """Each ask that a parked reply may belong to."""

    __tablename__ = "askgate_parked"
    __table_args__ = (Index("askgate_parked_order", "ask_id", "at"),)

    key: str = Field(primary_key=True)
    ask_id: str = Field(primary_key=True)
    bot: str
    at: float = Field(sa_type=Double)
    awaits_card: bool  # Otherwise it only waits behind another.


class MarkRow(_Row, table=True):
    """What has been done once for all processes."""

    __tablename__ = "askgate_marks"

    name: str = Field(primary_key=True)
    value: str


class RosterRow(_Row, table=True):
    """What the source of a live group last said."""

    __tablename__ = "askgate_rosters"

    source: str = Field(primary_key=True)  # A digest, since a calendar's address is a secret.
    due_at: float = Field(sa_type=Double)  # When it is next to be read, by any process.
    reading_since: float | None = Field(sa_type=Double)
    document: str = Field(sa_type=Text)


class FreezeRow(_Row, table=True):
    __tablename__ = "askgate_freezes"

    route: str = Field(primary_key=True)
    document: str = Field(sa_type=Text)


class FileRow(_Row, table=True):
    """Never updated, since SQLite would write its bytes again."""

    __tablename__ = "askgate_files"

    id: str = Field(primary_key=True)
    owner: str
    document: str = Field(sa_type=Text)
    data: bytes = Field(sa_type=LargeBinary)  # Last, so that reading the others skips it.


class FileUseRow(_Row, table=True):
    __tablename__ = "askgate_file_uses"
    __table_args__ = (Index("askgate_file_uses_ask", "ask_id", "at"),)

    file_id: str = Field(primary_key=True)
    ask_id: str = Field(primary_key=True)
    at: float = Field(sa_type=Double)


class LeaseRow(_Row, table=True):
    __tablename__ = "askgate_leases"

    name: str = Field(primary_key=True)
    process: str
    until: float = Field(sa_type=Double)
    problem: str | None


class KeyRow(_Row, table=True):
    __tablename__ = "askgate_keys"
    __table_args__ = (Index("askgate_keys_digest", "digest", unique=True),)

    name: str = Field(primary_key=True)
    digest: str
    person: str | None
    abilities: str
    routes: str
    created_at: float = Field(sa_type=Double)
    revoked_at: float | None = Field(sa_type=Double)
    expires_at: float | None = Field(sa_type=Double)


class SignInRow(_Row, table=True):
    """A console's one-time code, a request for one, or a browser that is signed in."""

    __tablename__ = "askgate_sign_ins"

    digest: str = Field(primary_key=True)
    kind: str
    person: str | None
    account: str | None
    key_digest: str | None
    expires_at: float = Field(sa_type=Double)


class ListingRow(_Row, table=True):
    __tablename__ = "askgate_listings"
    __table_args__ = (Index("askgate_listings_requester", "requester", "seq"),)

    seq: int = Field(primary_key=True, sa_type=_SERIAL, sa_column_kwargs={"autoincrement": False})
    kind: str
    route: str
    caller: str
    outcome: str
    requester: str | None
    created_at: float = Field(sa_type=Double)
    decided_in: float | None = Field(sa_type=Double)
    people: str = Field(sa_type=Text)  # Whoever requested it or had a word in it.
    words: str = Field(sa_type=Text)  # Masked, and in lower case.


class RunRow(_Row, table=True):
    __tablename__ = "askgate_runs"
    __table_args__ = (
        Index("askgate_runs_status", "status"),
        _sparse("askgate_runs", "caller", "idempotency_key", unique=True),
        _sparse("askgate_runs", "ask_id"),
        _sparse("askgate_runs", "due_at"),
    )

    id: str = Field(primary_key=True)
    caller: str
    idempotency_key: str | None
    fingerprint: str | None
    route: str
    status: str
    ask_id: str | None
    created_at: float = Field(sa_type=Double)
    ended_at: float | None = Field(sa_type=Double)
    due_at: float | None = Field(sa_type=Double)  # Set while it can go on.
    leased_until: float = Field(sa_type=Double)
    fence: int  # Rises with each lease, so a process that lost its lease cannot write.
    head: str
    document: str = Field(sa_type=Text)


class TombstoneRow(_Row, table=True):
    """What is left of a pruned ask or run."""

    __tablename__ = "askgate_tombstones"
    __table_args__ = (_sparse("askgate_tombstones", "kind", "caller", "idempotency_key"),)

    id: str = Field(primary_key=True)
    kind: str  # "ask" or "run"
    caller: str
    idempotency_key: str | None
    ended_at: float = Field(sa_type=Double)
    head: str  # Empty once its trail has been pruned too.


class WebhookCursorRow(_Row, table=True):
    __tablename__ = "askgate_webhook_cursors"

    target: str = Field(primary_key=True)
    position: int = Field(sa_type=BigInteger)


class WebhookSendRow(_Row, table=True):
    __tablename__ = "askgate_webhook_sends"
    __table_args__ = (_sparse("askgate_webhook_sends", "due_at"),)

    target: str = Field(primary_key=True)
    event_id: int = Field(primary_key=True, sa_type=BigInteger)
    due_at: float | None = Field(sa_type=Double)
    attempts: int
    error: str | None


def _table(row: type[_Row]) -> Table:
    return metadata.tables[str(row.__tablename__)]


asks = _table(AskRow)
events = _table(EventRow)
messages = _table(MessageRow)
inbox = _table(InboxRow)
parked = _table(ParkedRow)
marks = _table(MarkRow)
rosters = _table(RosterRow)
freezes = _table(FreezeRow)
files = _table(FileRow)
file_uses = _table(FileUseRow)
leases = _table(LeaseRow)
keys = _table(KeyRow)
sign_ins = _table(SignInRow)
listings = _table(ListingRow)
runs = _table(RunRow)
tombstones = _table(TombstoneRow)
webhook_cursors = _table(WebhookCursorRow)
webhook_sends = _table(WebhookSendRow)
