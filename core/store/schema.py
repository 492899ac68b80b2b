"""Bring a database to this release's schema. One from a newer release is refused, untouched."""

from pathlib import Path
from threading import Lock

from sqlalchemy import Connection, inspect, select, text

from askgate.core.errors import ConfigError

VERSION_TABLE = "askgate_version"
# Listed here so that a current database needs no Alembic.
REVISIONS = ("0001", "0002", "0003", "0004", "0005", "0006", "0007", "0008")
# As a column of any query, so that a running process notices a migration at no extra cost.
REVISION = (
    select(text("version_num")).select_from(text(VERSION_TABLE)).scalar_subquery().label("revision")
)

_ALEMBIC = Lock()  # It keeps the connection it works on in module globals.


def is_current(connection: Connection) -> bool:
    if not inspect(connection).has_table(VERSION_TABLE):
        return False
    revision = connection.scalar(select(REVISION))
    refuse_newer(revision)
    return bool(revision == REVISIONS[-1])


def refuse_newer(revision: str | None) -> None:
    if revision is not None and revision not in REVISIONS:
        raise ConfigError(
            f"The database has schema {revision}, from a newer askgate; this one knows up to "
            f"{REVISIONS[-1]}. Upgrade askgate. Nothing was changed."
        )


def upgrade(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    folder = str(Path(__file__).parent / "migrations")
    config.set_main_option("script_location", folder.replace("%", "%%"))
    with _ALEMBIC:
        command.upgrade(config, "head")
