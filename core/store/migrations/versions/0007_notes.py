"""The note that a message is part of."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("askgate_messages", sa.Column("note_id", sa.String()))
    where = sa.text("note_id IS NOT NULL")
    op.create_index(
        "askgate_messages_note_id",
        "askgate_messages",
        ["note_id"],
        sqlite_where=where,
        postgresql_where=where,
    )
