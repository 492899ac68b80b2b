"""Rename the columns that every command reads.

The first release checks the schema only as it starts. After these renames, one of its processes
that is still running can load no ask or run, send nothing and renew no lease, so it fails closed.
"""

from alembic import op

revision = "0002"
down_revision = "0001"

_RENAMES = (
    ("askgate_asks", "record", "document"),
    ("askgate_runs", "record", "document"),
    ("askgate_runs", "held_until", "leased_until"),
    ("askgate_messages", "held_until", "not_before"),
    ("askgate_leases", "holder", "process"),
)


def upgrade() -> None:
    for table, old, new in _RENAMES:
        op.alter_column(table, old, new_column_name=new)
