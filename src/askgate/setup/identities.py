"""`askgate doctor`'s checks of `identities`."""

import asyncio
from collections.abc import Iterator
from functools import partial

from askgate.core.model.config import Config
from askgate.core.model.identities import Identity
from askgate.setup.findings import Finding, attempt


def check_issuers(config: Config) -> Iterator[Finding]:
    """This contacts each of them."""
    for issuer in dict.fromkeys(each.issuer for each in config.identities.values()):
        yield attempt(f"issuer {issuer}", partial(_keys, issuer))


def _keys(issuer: str) -> str:
    from askgate.core.engine.issuers import read_keys

    return f"{len(asyncio.run(read_keys(issuer)))} signing key(s)"


def check_requesters(config: Config) -> Iterator[Finding]:
    """Whether approvers would be known again in their own jobs. This needs no network."""
    for name, identity in config.identities.items():
        if doubt := _doubt(config, identity):
            yield Finding(f"identity {name}", "warn", doubt)


def _doubt(config: Config, identity: Identity) -> str | None:
    routes = (config.routes[name] for name in identity.routes or config.routes)
    strict = [
        route
        for route in routes
        if not route.self_approval or any(entry.self_approval is False for entry in route.when)
    ]
    if not strict:
        return None
    if identity.requester is None:
        return "Its jobs can name anyone as the requester, and so self-approve. Add `requester`."
    prefix = identity.requester.partition("{")[0]
    named = dict.fromkeys(name for route in strict for name in route.named)
    unknown = [
        person.name
        for person in filter(None, map(config.people.get, named))
        if not any(
            handle.casefold().startswith(prefix.casefold())
            for handle in (person.name, *person.accounts, *person.aliases)
        )
    ]
    if not unknown:
        return None
    return (
        f"{', '.join(unknown[:20])} could approve their own jobs, having no alias that starts "
        f"with {prefix!r}. Add it to their `aliases`."
    )
