"""Who is at the console. A code or a key buys a sign-in, and only hashes of either are stored.

Invariant: rights are worked out on every request, from the config and the keys as they are then.
"""

import re
import secrets
from dataclasses import replace

from sqlalchemy import bindparam, func, select

from askgate.core.codec import digest
from askgate.core.engine import keys, outside
from askgate.core.engine.base import Engine
from askgate.core.errors import Forbidden
from askgate.core.model.callers import CONSOLE, Caller
from askgate.core.model.config import Config
from askgate.core.rules.groups import Groups
from askgate.core.store.database import Stored, Transaction
from askgate.core.store.tables import sign_ins

CODE_LIFE, LIFE = 300.0, 12 * 3600.0
MOST_CODES = 5  # That one person can have had sent within a code's life.

_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # None that is mistaken for another.
_CODE, _SIGNED_IN, _ASKED = "code", "signed in", "asked"
_LIVE = sign_ins.c.expires_at > bindparam("now")
_THIS = (sign_ins.c.digest == bindparam("given"), sign_ins.c.kind == bindparam("as_kind"))
_FIND = select(sign_ins).where(*_THIS, _LIVE)
_DELETE = sign_ins.delete().where(*_THIS)
_ASKED_FOR = select(func.count()).where(
    sign_ins.c.kind == _ASKED, sign_ins.c.person == bindparam("who"), _LIVE
)


def _store(tx: Transaction, secret: str, kind: str, life: float, **whose: str | None) -> None:
    tx.run(sign_ins.delete().where(~_LIVE), now=tx.now)
    tx.run(sign_ins.insert(), digest=digest(secret), kind=kind, expires_at=tx.now + life, **whose)


def may_have_a_code(tx: Transaction, person: str) -> bool:
    """Counts this request, if it is allowed."""
    tx.lock(f"codes {person}")
    if tx.run(_ASKED_FOR, who=person, now=tx.now).scalar_one() >= MOST_CODES:
        return False
    _store(tx, secrets.token_hex(16), _ASKED, CODE_LIFE, person=person)
    return True


def new_code(tx: Transaction, person: str, account: str) -> str:
    """Made as its message is sent, so that the outbox never holds it."""
    code = "".join(secrets.choice(_LETTERS) for _ in range(12))
    _store(tx, code, _CODE, CODE_LIFE, person=person, account=account)
    return "-".join(re.findall("....", code))


def sign_in(engine: Engine, given: str) -> str | None:
    """The secret for a cookie, if this is a code or a key that works."""
    given, secret = given.strip(), secrets.token_urlsafe(32)
    if given.startswith("agk_"):
        if _of_key(engine, digest(given)) is None:
            return None
        with engine.database.write() as tx:
            _store(tx, secret, _SIGNED_IN, LIFE, key_digest=digest(given))
        return secret
    code = re.sub(r"[\s-]", "", given.upper()).translate(str.maketrans("OIL", "011"))
    which = {"given": digest(code), "as_kind": _CODE}
    with engine.database.read() as tx:  # So that a guess takes no write lock.
        row = tx.run(_FIND, now=tx.now, **which).first()
    if row is None or _of_person(engine, row) is None:
        return None
    with engine.database.write() as tx:
        if not tx.run(_DELETE, **which).rowcount:
            return None
        _store(tx, secret, _SIGNED_IN, LIFE, person=row.person, account=row.account)
    return secret


def viewer(engine: Engine, secret: str) -> Caller | None:
    with engine.database.read() as tx:
        row = tx.run(_FIND, given=digest(secret), as_kind=_SIGNED_IN, now=tx.now).first()
    if row is None:
        return None
    caller = _of_key(engine, row.key_digest) if row.key_digest else _of_person(engine, row)
    if caller is None:
        sign_out(engine, secret)
    return caller


def sign_out(engine: Engine, secret: str) -> None:
    with engine.database.write() as tx:
        tx.run(_DELETE, given=digest(secret), as_kind=_SIGNED_IN)


def end_outdated(engine: Engine) -> None:
    """So that putting someone back in the config does not bring back their sign-ins."""
    with engine.database.read() as tx:
        rows = tx.run(select(sign_ins).where(sign_ins.c.account.is_not(None))).all()
    config = engine.config(strict=True)
    if gone := [row.digest for row in rows if not _is_listed(config, row)]:
        with engine.database.write() as tx:
            tx.run(sign_ins.delete().where(sign_ins.c.digest.in_(gone)))


def _of_key(engine: Engine, key_digest: str) -> Caller | None:
    try:
        caller = keys.caller_with(engine, key_digest)
    except Forbidden:
        return None
    if caller is None or (caller.person and caller.person not in engine.config(strict=True).people):
        return None
    return replace(caller, at_console=True)


def _is_listed(config: Config, row: Stored) -> bool:
    """The account that got the code must still be theirs, in case it was taken out as stolen."""
    return row.person in config.people and row.account in config.people[row.person].accounts


def _of_person(engine: Engine, row: Stored) -> Caller | None:
    config = engine.config(strict=True)
    if config.console is None or not _is_listed(config, row):
        return None
    with engine.database.read() as tx:
        groups = Groups(config, outside.read_rosters(tx, config, config.groups), tx.now)
    if groups.is_deactivated(row.person):
        return None
    names = {row.person, *filter(groups.is_trusted, groups.of(row.person))}
    return Caller(
        id=CONSOLE + row.account,
        label=row.person,
        abilities=("answer", "audit") if names & set(config.console.auditors) else ("answer",),
        person=row.person,
        at_console=True,
    )
