"""The console's sign-ins, and the index that lists are searched in."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "askgate_sign_ins",
        sa.Column("digest", sa.String(), primary_key=True),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("person", sa.String()),
        sa.Column("account", sa.String()),
        sa.Column("key_digest", sa.String()),
        sa.Column("expires_at", sa.Double(), nullable=False),
    )
    op.create_table(
        "askgate_listings",
        sa.Column(
            "seq",
            sa.BigInteger().with_variant(sa.Integer, "sqlite"),
            primary_key=True,
            autoincrement=False,
        ),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("route", sa.String(), nullable=False),
        sa.Column("caller", sa.String(), nullable=False),
        sa.Column("outcome", sa.String(), nullable=False),
        sa.Column("requester", sa.String()),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("decided_in", sa.Double()),
        sa.Column("people", sa.Text(), nullable=False),
        sa.Column("words", sa.Text(), nullable=False),
    )
    op.create_index("askgate_listings_requester", "askgate_listings", ["requester", "seq"])
