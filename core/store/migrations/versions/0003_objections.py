"""Indexes for gates that wait to be heard out or redeemed, and for parked replies."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("askgate_asks", sa.Column("unspent_until", sa.Double(), nullable=True))
    op.add_column("askgate_asks", sa.Column("catch_up", sa.Integer(), nullable=True))
    op.drop_column("askgate_leases", "rereading")
    for table, column in (
        ("askgate_asks", "unspent_until"),
        ("askgate_asks", "catch_up"),
        ("askgate_messages", "card_id"),
    ):
        where = sa.text(f"{column} IS NOT NULL")
        op.create_index(
            f"{table}_{column}", table, [column], sqlite_where=where, postgresql_where=where
        )
    op.create_table(
        "askgate_marks",
        sa.Column("name", sa.String(), primary_key=True),
        sa.Column("value", sa.String(), nullable=False),
    )
    _list_parked()
    _mark_unspent()


def _list_parked() -> None:
    table = op.create_table(
        "askgate_parked",
        sa.Column("key", sa.String(), primary_key=True),
        sa.Column("ask_id", sa.String(), primary_key=True),
        sa.Column("bot", sa.String(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("awaits_card", sa.Boolean(), nullable=False),
    )
    op.create_index("askgate_parked_order", "askgate_parked", ["ask_id", "at"])
    query = sa.text("SELECT key, parked FROM askgate_inbox WHERE parked_at IS NOT NULL")
    for key, document in op.get_bind().execute(query).all():
        reply = json.loads(document)
        row = {"key": key, "bot": reply["inbound"]["bot"], "at": reply["at"], "awaits_card": True}
        op.bulk_insert(table, [row | {"ask_id": ask_id} for ask_id in set(reply["asks"])])


def _mark_unspent() -> None:
    query = sa.text(
        "SELECT id, document FROM askgate_asks "
        "WHERE status = 'answered' AND document LIKE :approved AND document LIKE :unspent"
    )
    marks = {"approved": '%"decision":"confirm"%', "unspent": '%"redeemed_at":null%'}
    update = sa.text("UPDATE askgate_asks SET unspent_until = :until WHERE id = :id")
    for ask_id, document in op.get_bind().execute(query, marks).all():
        ask = json.loads(document)
        if ask["decision"] == "confirm" and not (ask["redeemed_at"] or ask["superseded_by"]):
            until = ask["ended_at"] + ask["policy"]["redeem_within"]
            op.get_bind().execute(update, {"until": until, "id": ask_id})
