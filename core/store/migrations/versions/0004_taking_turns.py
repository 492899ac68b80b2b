"""The outbox's ranks and lanes, when a wait began, and which cards may have lost a tap."""

import time

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

_TABLE = "askgate_messages"


def upgrade() -> None:
    for column in (
        sa.Column("rank", sa.Integer(), nullable=False, server_default="1"),
        sa.Column("lane", sa.String(), nullable=False, server_default=""),
        sa.Column("deferred_at", sa.Double(), nullable=True),
        sa.Column("heard_since", sa.Double(), nullable=True),
        sa.Column("tap_again", sa.Boolean(), nullable=False, server_default=sa.false()),
    ):
        op.add_column(_TABLE, column)
    op.drop_index(f"{_TABLE}_due_at", _TABLE)
    for name, columns, condition in (
        ("queue", ["bot", "chat", "rank", "lane", "due_at", "seq"], "due_at IS NOT NULL"),
        ("undrawn", ["bot", "due_at"], "due_at IS NOT NULL AND drawn < wanted"),
        ("deferred_at", ["bot", "deferred_at"], "deferred_at IS NOT NULL"),
        ("heard_since", ["bot", "heard_since"], "heard_since IS NOT NULL"),
    ):
        where = sa.text(condition)
        op.create_index(
            f"{_TABLE}_{name}", _TABLE, columns, sqlite_where=where, postgresql_where=where
        )
    op.execute(f"UPDATE {_TABLE} SET rank = 0 WHERE due_at IS NOT NULL AND message_id IS NOT NULL")
    open_cards = sa.text(
        f"UPDATE {_TABLE} SET heard_since = :now WHERE role = 'card' AND message_id IS NOT NULL "
        "AND ask_id IN (SELECT id FROM askgate_asks WHERE status = 'open')"
    )
    op.get_bind().execute(open_cards, {"now": time.time()})
