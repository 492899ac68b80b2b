"""Live groups, freezes, and keys that expire."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "askgate_rosters",
        sa.Column("source", sa.String(), primary_key=True),
        sa.Column("due_at", sa.Double(), nullable=False),
        sa.Column("reading_since", sa.Double(), nullable=True),
        sa.Column("document", sa.Text(), nullable=False),
    )
    op.create_table(
        "askgate_freezes",
        sa.Column("route", sa.String(), primary_key=True),
        sa.Column("document", sa.Text(), nullable=False),
    )
    op.add_column("askgate_keys", sa.Column("expires_at", sa.Double(), nullable=True))
