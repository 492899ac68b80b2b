"""Files, and the asks that use them."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "askgate_files",
        sa.Column("id", sa.String(), primary_key=True),
        sa.Column("owner", sa.String(), nullable=False),
        sa.Column("document", sa.Text(), nullable=False),
        sa.Column("data", sa.LargeBinary(), nullable=False),
    )
    op.create_table(
        "askgate_file_uses",
        sa.Column("file_id", sa.String(), primary_key=True),
        sa.Column("ask_id", sa.String(), primary_key=True),
        sa.Column("at", sa.Double(), nullable=False),
    )
    op.create_index("askgate_file_uses_ask", "askgate_file_uses", ["ask_id", "at"])
