"""Copy a live database to a new file. It is not migrated first, so this can precede an upgrade."""

import os
import shutil
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

from askgate.core.errors import ConfigError, InvalidInput, Unavailable
from askgate.core.secrets import redact

_PATIENCE = 30.0


def back_up(url: str, target: Path) -> None:
    """`target` appears only once it is complete, and only its owner can read it."""
    taken = InvalidInput(f"{target} exists, and a backup never overwrites. Name a new file.")
    if os.path.lexists(target):
        raise taken
    try:
        with tempfile.TemporaryDirectory(prefix=".askgate-backup-", dir=target.parent) as folder:
            draft = Path(folder, "draft")
            draft.touch(0o600)
            (_copy_sqlite if url.startswith("sqlite:") else _dump_postgres)(url, draft)
            with draft.open("rb+") as written:
                os.fsync(written.fileno())
            # Claim the name first: a rename alone would replace a file made meanwhile.
            target.touch(0o600, exist_ok=False)
            draft.replace(target)
    except FileExistsError:
        raise taken from None
    except OSError as error:
        raise InvalidInput(
            f"Cannot write {target}: {error.strerror}. "
            "Name a file in a folder that exists, is writable and has room."
        ) from None


def _copy_sqlite(url: str, draft: Path) -> None:
    path = Path(url.removeprefix("sqlite:///")).resolve()
    # So that closing it cannot checkpoint without the writers' file lock.
    read_only = f"{path.as_uri()}?mode=ro"
    try:
        with (
            closing(sqlite3.connect(read_only, timeout=_PATIENCE, uri=True)) as source,
            closing(sqlite3.connect(draft)) as copy,
        ):
            source.backup(copy)  # In one step, which writers neither wait for nor restart.
            copy.execute("PRAGMA journal_mode=DELETE")
            (verdict,) = copy.execute("PRAGMA quick_check(1)").fetchone()
    except sqlite3.Error as error:
        verdict = error
    if verdict != "ok":
        raise Unavailable(
            f"Cannot back up {path}: {verdict}. Check the database, and that the disk has room."
        )


def _dump_postgres(url: str, draft: Path) -> None:
    from askgate.core.store.postgres import Postgres

    database = Postgres(url, None)
    parameters = dict(database.parameters)

    from psycopg.conninfo import make_conninfo

    if not (program := shutil.which("pg_dump")):
        raise ConfigError(
            "Backing up PostgreSQL needs pg_dump. Install a PostgreSQL client as new as the server."
        )
    # Any user of the machine can read a command line.
    if parameters.pop("sslpassword", None):
        raise ConfigError(
            "pg_dump could take `sslpassword` only on its command line. "
            "Move it from the database URL to a PostgreSQL service file."
        )
    if database.shares_sessions():  # pg_dump's empty search_path would stay, for other clients.
        raise ConfigError(
            "pg_dump cannot go through a pooler in transaction mode, such as PgBouncer. "
            "Back up with a config whose `database` leads straight to PostgreSQL."
        )
    secret = {"PGPASSWORD": parameters.pop("password")} if "password" in parameters else {}
    command = [program, "--format=custom", "--no-password", "--table=askgate_*"]
    command += [f"--file={draft}", f"--dbname={make_conninfo(**parameters)}"]
    done = subprocess.run(
        command, env=os.environ | secret, capture_output=True, text=True, errors="replace"
    )
    if done.returncode:
        raise Unavailable(
            f"pg_dump failed: {redact(' '.join(done.stderr.split()))}. No backup was written."
        )
