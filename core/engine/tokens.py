"""From a bearer token to its caller. No message here may quote the token."""

import jwt

from askgate.core.engine.base import Engine
from askgate.core.engine.issuers import ALGORITHMS, Issuer
from askgate.core.errors import Forbidden
from askgate.core.model.callers import Caller
from askgate.core.rules import identities
from askgate.core.rules.identities import Claims


def is_token(secret: str) -> bool:
    return secret.count(".") == 2


class Tokens:
    """While the config is broken, the last good one still lets callers wait and withdraw."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._issuers: dict[str, Issuer] = {}

    def signed_claims(self, token: str, now: float, *, has_waited: bool) -> Claims:
        """Raises `issuers.Reading` instead of waiting for the issuer."""
        try:
            parts = jwt.decode_complete(token, options={"verify_signature": False})
        except jwt.PyJWTError:
            raise Forbidden("This token is not a well-formed JWT. Copy it again.") from None
        claims: Claims = parts["payload"]
        if parts["header"].get("alg") not in ALGORITHMS:
            raise Forbidden(f"A token must be signed with {' or '.join(ALGORITHMS)}.")
        identity, *_ = identities.of_issuer(self._engine.config().identities, claims).values()
        issuer = self._issuers.setdefault(identity.issuer, Issuer(identity.issuer))
        if (key := issuer.key(parts["header"].get("kid"), now, has_waited=has_waited)) is None:
            raise Forbidden("This token's issuer does not list its signing key. Get a new token.")
        try:
            # The signature only: PyJWT would check the times by this machine's clock.
            signatures = jwt.PyJWS(options={"enforce_minimum_key_length": True})
            signatures.decode(token, key, ALGORITHMS)
        except jwt.PyJWTError:
            raise Forbidden("This token's signature is not valid. Get a new token.") from None
        return claims

    def caller_for(self, claims: Claims, now: float) -> Caller:
        return identities.caller_for(self._engine.config().identities, claims, now)
