"""An OpenID issuer on loopback, with real signatures, and a GitHub runner's token service.

with Issuer(world.clock) as issuer:
    world.configure(identities={"api-ci": issuer.identity(routes=["deploys"])})
    server.client(issuer.token(actor="bo-s"))         # None leaves a claim out
    world.run("list", env={"ASKGATE_URL": server.url} | issuer.job_env())
"""

import json
import threading
import time
from functools import cache
from urllib.parse import parse_qs, urlsplit

import jwt
from cryptography.hazmat.primitives.asymmetric import rsa
from jwt.algorithms import RSAAlgorithm

from tests.support.stub import Stub

GRANT = "runner-grant-0123456789"
CLAIMS = {
    "aud": "askgate",
    "sub": "repo:acme/api:ref:refs/heads/main",
    "repository": "acme/api",
    "repository_id": "4242",
    "ref": "refs/heads/main",
    "event_name": "workflow_dispatch",
    "actor": "ana-s",  # `github:ana-s` is ana's alias in a `World`.
}


@cache
def private_key(number):
    return rsa.generate_private_key(65537, 2048)


class Issuer(Stub):
    def __init__(self, clock=time.time):
        super().__init__(self._answer)
        self.clock, self.lifetime = clock, 300
        self.published = [0]  # The numbers of its keys. The last one signs.
        self.overrides = {}  # A path, and the (status, body, headers) to give instead, or None.
        self.down = False
        self.responsive = threading.Event()  # Clear it to make every request hang.
        self.responsive.set()
        self.minted, self._job = [], {}

    def __exit__(self, *exception):
        self.responsive.set()
        super().__exit__(*exception)

    def identity(self, **settings):
        """An entry of `identities` that its tokens fit."""
        claims = {"repository_id": "4242", "ref": "refs/heads/main"}
        return {"issuer": self.url, "claims": claims, "requester": "github:{actor}"} | settings

    def claims(self, **changes):
        now = int(self.clock())
        own = {"iss": self.url, "iat": now, "nbf": now, "exp": now + self.lifetime}
        claims = CLAIMS | own | {"jti": str(len(self.minted))} | changes
        return {name: value for name, value in claims.items() if value is not None}

    def token(self, *, key=None, headers=None, **changes):
        key = self.published[-1] if key is None else key
        headers = {"kid": f"key-{key}"} | (headers or {})
        payload = json.dumps(self.claims(**changes)).encode()
        self.minted.append(jwt.PyJWS().encode(payload, private_key(key), "RS256", headers))
        return self.minted[-1]

    def rotate(self):
        self.published = [self.published[-1] + 1]

    def job_env(self, **changes):
        """What a job with `id-token: write` is given. Its tokens have these claims."""
        self._job = changes
        return {
            "ACTIONS_ID_TOKEN_REQUEST_URL": f"{self.url}/token?api-version=2.0",
            "ACTIONS_ID_TOKEN_REQUEST_TOKEN": GRANT,
        }

    def reads(self):
        """How often its keys were fetched."""
        return sum(request.path == "/jwks" for request in self.requests)

    def _answer(self, request):
        self.responsive.wait(60)
        url = urlsplit(request.path)
        if self.down or url.path in self.overrides:
            return None if self.down else self.overrides[url.path]
        if url.path == "/.well-known/openid-configuration":
            body = {"issuer": self.url, "jwks_uri": f"{self.url}/jwks"}
        elif url.path == "/jwks":
            body = {"keys": [self._jwk(number) for number in self.published]}
        elif url.path != "/token":
            return 404, b"", {}
        elif request.headers.get("authorization") != f"Bearer {GRANT}":
            return 401, b"", {}
        else:
            body = {"value": self.token(aud=parse_qs(url.query)["audience"][0], **self._job)}
        return 200, json.dumps(body).encode(), {"content-type": "application/json"}

    def _jwk(self, number):
        public = RSAAlgorithm.to_jwk(private_key(number).public_key(), as_dict=True)
        return public | {"kid": f"key-{number}", "alg": "RS256", "use": "sig"}
