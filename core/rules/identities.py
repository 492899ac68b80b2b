"""Which caller a token's claims stand for, once its signature has been checked.

Anyone can get a signed token from a public issuer, so a refusal quotes nothing from the config.
"""

import json
import re
from collections.abc import Mapping
from typing import Any

from askgate.core import limits
from askgate.core.errors import Forbidden
from askgate.core.model.callers import Caller
from askgate.core.model.identities import IDENTITY, PLACEHOLDER, Identity

Claims = Mapping[str, Any]

_SKEW = 60.0  # By which an issuer's clock may be ahead.
_OLDEST = 86400.0
# These run with the base repository's claims, though a stranger's pull request set them off.
_RISKY_EVENTS = ("pull_request_target", "workflow_run")


def of_issuer(identities: Mapping[str, Identity], claims: Claims) -> dict[str, Identity]:
    issuer = _text(claims.get("iss")).rstrip("/")
    if found := {name: each for name, each in identities.items() if each.issuer == issuer}:
        return found
    raise Forbidden(
        f"The server trusts no tokens with {_quoted(claims, 'iss')}. "
        "Add that issuer under `identities` in its config, or use a key."
    )


def caller_for(identities: Mapping[str, Identity], claims: Claims, now: float) -> Caller:
    _check_times(claims, now)
    misfits = {name: _misfits(each, claims) for name, each in of_issuer(identities, claims).items()}
    fitting = [name for name, wrong in misfits.items() if not wrong]
    if not fitting:
        raise Forbidden(_why_not(min(misfits.values(), key=len), claims))
    if len(fitting) > 1:  # To pick one would let an edit of the config change who owns a gate.
        raise Forbidden(
            f"This token fits several identities: {', '.join(fitting)}. Give each its own "
            "`audience`, or `claims` that tell them apart."
        )
    identity = identities[name := fitting[0]]
    requester = identity.requester and _requester(identity.requester, claims)
    return Caller(id=IDENTITY + name, label=name, requester=requester, routes=identity.routes)


def _check_times(claims: Claims, now: float) -> None:
    def moment(name: str, default: float | None = None) -> float:
        value = claims.get(name, default)
        if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value < 1e11:
            raise Forbidden(f"This token has no valid `{name}`. Use an ID token of your CI system.")
        return value

    if now >= moment("exp"):
        raise Forbidden("This token has expired. Get a new one from its issuer.")
    if now + _SKEW < max(moment("iat", now), moment("nbf", now)):
        raise Forbidden("This token is not valid yet. Check the server's and the issuer's clocks.")
    if now > moment("iat", now) + _OLDEST:
        raise Forbidden("This token is more than a day old. Get a new one from its issuer.")


def _misfits(identity: Identity, claims: Claims) -> list[str]:
    wrong = [] if identity.audience in _texts(claims.get("aud")) else ["aud"]
    for name, allowed in identity.claims.items():
        if _texts(claims.get(name)).isdisjoint(allowed):
            wrong.append(name)
    if "event_name" not in identity.claims and claims.get("event_name") in _RISKY_EVENTS:
        wrong.append("event_name")
    return wrong


def _why_not(wrong: list[str], claims: Claims) -> str:
    fix = "Compare it with `identities` in the server's config."
    if wrong == ["aud"]:
        fix = "Ask for the identity's `audience`: in GitHub Actions, set ASKGATE_AUDIENCE."
    elif wrong == ["event_name"] and claims.get("event_name") in _RISKY_EVENTS:
        fix = "A fork can set that event off, so an identity must list it in `claims.event_name`."
    return f"No identity takes a token with {', '.join(_quoted(claims, n) for n in wrong)}. {fix}"


def _requester(template: str, claims: Claims) -> str:
    def fill(match: re.Match[str]) -> str:
        value = _text(claims.get(match[1]))
        if not value or value != value.strip() or not value.isprintable():
            raise Forbidden(
                f"This token has no usable `{match[1]}` to name its requester by. "
                "Check the identity's `requester` in the server's config."
            )
        return value

    if len(requester := PLACEHOLDER.sub(fill, template)) > limits.NAME:
        raise Forbidden("This token's requester is too long. Make `requester` of shorter claims.")
    return requester


def _text(value: object) -> str:
    """Issuers differ on whether ids and flags are strings."""
    return value if isinstance(value, str) else json.dumps(value) if isinstance(value, int) else ""


def _texts(value: object) -> set[str]:
    return set(map(_text, value if isinstance(value, list) else [value]))


def _quoted(claims: Claims, name: str) -> str:
    value = ", ".join(sorted(_texts(claims.get(name))))
    return f"{name} {value[:120]!r}" if value else f"no {name}"
