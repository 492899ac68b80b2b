"""From a bearer key or a token to a caller, and what the server adds for it."""

import asyncio
import json

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import rsa
from jwt.algorithms import RSAAlgorithm

from askgate.clients.problems import RateLimited, Unauthorized
from askgate.core.engine import keys
from askgate.core.engine.issuers import Reading, read_keys
from askgate.core.errors import Conflict, Forbidden, InvalidInput, NotFound, Unavailable
from askgate.core.model.callers import Caller
from askgate.core.model.identities import Identity
from askgate.core.parsing.requests import parse_request
from askgate.server.access import Access
from tests.core.rules.desk import QUESTION, SECRET
from tests.support.issuer import Issuer, private_key


@pytest.fixture
def client(office):
    """As the server does it: if the issuer is being read, wait and try once more."""
    access = Access(office.runtime)

    def client(secret, scheme="Bearer"):
        try:
            return access.client_for(f"{scheme} {secret}", False)
        except Reading as reading:
            reading.done.result(10)
            return access.client_for(f"{scheme} {secret}")

    return client


@pytest.fixture
def issuer(office):
    with Issuer(lambda: office.now) as running:
        identity = Identity(issuer=running.url, claims={"ref": ("refs/heads/main",)})
        office.configure(identities={"ci": identity})
        yield running


def test_a_key_has_exactly_the_rights_that_it_was_made_with(office, client):
    plain, bound = office.key("ci"), office.key("a", "answer", person="slack:U01", routes=["anas"])
    assert client(plain).caller == office.ci
    assert client(f" {bound} ", " bearer").caller == Caller(
        id="key:a", label="a", abilities=("answer",), person="ana", routes=("anas",)
    )
    for secret, scheme in ((plain[:-1], "Bearer"), ("", "Bearer"), (plain, "Basic")):
        with pytest.raises(Unauthorized):
            client(secret, scheme)


def test_a_key_whose_rights_are_unclear_or_whose_name_was_used_is_not_made(office):
    office.key("Ci"), keys.revoke(office.engine, "Ci")
    with pytest.raises(Conflict):
        office.key("cI")
    for name, can, rights in (
        ("a:b", "ask", {}),
        ("a", "", {}),
        ("a", "ask all", {}),
        ("a", "answer", {}),
        ("a", "ask", {"person": "eve"}),
        ("a", "ask", {"routes": ["unknown"]}),
    ):
        with pytest.raises(InvalidInput):
            office.key(name, can, **rights)


def test_rotating_and_revoking_end_that_keys_secret_and_no_other(office, client):
    engine, first, other = office.engine, office.key("ci"), office.key("other")
    second = keys.rotate(engine, "ci")
    assert keys.caller_for(engine, first) is None and client(second).caller == office.ci
    revoked = keys.revoke(engine, "ci")
    office.now += 1
    assert keys.caller_for(engine, second) is None and keys.revoke(engine, "ci") == revoked
    assert client(other).caller.label == "other" and revoked.revoked_at
    for name, error in (("ci", Conflict), ("unknown", NotFound)):
        with pytest.raises(error):
            keys.rotate(engine, name)


def test_a_key_expires_on_time_unless_a_rotation_renews_it(office, client):
    engine = office.engine
    office.key("ci", expires="1h")
    office.now += 3599
    secret = keys.rotate(engine, "ci")
    assert client(secret)
    office.now += 1
    with pytest.raises(Unauthorized, match="expired"):
        client(secret)
    with pytest.raises(InvalidInput, match="expired"):
        keys.rotate(engine, "ci")
    assert client(keys.rotate(engine, "ci", "1h")) and not keys.list_keys(engine)[0].expired


@pytest.mark.parametrize("watching", [False, True])
def test_a_wait_gives_nothing_once_its_key_has_ended(office, client, watching):
    own, ask = client(office.key("ci")), office.ask()
    keys.rotate(office.engine, "ci")
    with pytest.raises(Unauthorized):
        asyncio.run(own.watch(ask, 0)) if watching else own.wait(ask, 0)


@pytest.mark.parametrize("field", ["title", "action", "standing", "context"])
def test_secrets_go_back_only_to_the_key_that_sent_them(office, client, field):
    texts = dict.fromkeys(("title", "action", "standing"), "go") | {field: f"go --token {SECRET}"}
    ask = office.ask(context=texts.pop("context", None), gate=texts)
    own, other = client(office.key("ci")), client(office.key("a", "answer admin", person="ana"))
    assert SECRET in repr(own.get(ask))
    looks = (other.get(ask), other.page(), other.wait(ask, 0), other.reply(ask, {"text": "hmm"}))
    assert SECRET not in repr((*looks, other.cancel(ask), other.revoke(ask)))


def test_each_key_has_its_own_allowance_and_a_repeat_is_free(office, client):
    office.configure(asks_per_minute=2)
    request, own, other = parse_request(QUESTION), client(office.key("a")), client(office.key("b"))
    for key in ("1", "1", "2", "2"):
        own.create(request, key)
    other.create(request, "1"), other.create(request)
    for each, key in ((own, None), (own, "3"), (other, "2")):
        with pytest.raises(RateLimited) as refusal:
            each.create(request, key)
        assert 0 < refusal.value.retry_after <= 30


def test_a_token_counts_only_with_the_signature_of_its_issuers_key(client, issuer):
    good = issuer.token()
    assert client(good).caller.id == "identity:ci"
    head, body, signature = good.split(".")
    for token, why in (
        ("a.b.c", "well-formed"),
        (f"eyJhbGciOiJub25lIn0.{body}.", "must be signed"),  # {"alg":"none"}
        (f"{head}.{issuer.token(actor='bo').split('.')[1]}.{signature}", "not valid"),
        (issuer.token(headers={"kid": "other"}), "does not list"),
        (issuer.token(ref="other"), "No identity"),
    ):
        with pytest.raises(Unauthorized, match=why):
            client(token)


def test_a_wait_gives_nothing_once_its_identity_has_changed(office, client, issuer):
    own = client(issuer.token())
    ask = office.ask(caller=own.caller)
    office.configure(identities={"other": office.config.identities["ci"]})
    with pytest.raises(Unauthorized):
        own.wait(ask, 0)


@pytest.mark.parametrize("direction", [1, -1], ids=["later", "after the clock went back"])
def test_a_withdrawn_key_passes_for_five_minutes_or_an_hour_of_downtime(
    office, client, issuer, direction
):
    def passes(seconds):
        office.now += direction * seconds
        try:
            return bool(client(issuer.token()))
        except (Forbidden, Unavailable):
            return False

    assert passes(0)
    issuer.down = True
    assert passes(3599) and not passes(1)
    issuer.down = False
    assert passes(3)
    issuer.overrides["/jwks"] = listing(public_key() | {"kid": "new"})
    assert passes(299) and not passes(1)


def public_key():
    return RSAAlgorithm.to_jwk(private_key(0).public_key(), as_dict=True) | {"kid": "key-0"}


def listing(*found):
    return 200, json.dumps({"keys": found}).encode(), {}


def test_only_public_signing_keys_from_the_issuers_own_host_are_taken(issuer):
    private = RSAAlgorithm.to_jwk(private_key(0), as_dict=True)
    unfit = [{"kty": "oct", "k": "YQ"}, public_key() | {"use": "enc"}, private, 5]
    issuer.overrides["/jwks"] = listing(*unfit, public_key() | {"kid": "fit"})
    assert list(asyncio.run(read_keys(issuer.url))) == ["fit"]
    with Issuer() as other:
        for found, why in (
            ({"issuer": other.url, "jwks_uri": f"{issuer.url}/jwks"}, "calls itself"),
            ({"issuer": f"{issuer.url}/", "jwks_uri": f"{other.url}/jwks"}, "own host"),
        ):
            issuer.overrides["/.well-known/openid-configuration"] = (
                200,
                json.dumps(found).encode(),
                {},
            )
            with pytest.raises(Unavailable, match=why):
                asyncio.run(read_keys(issuer.url))


@pytest.mark.filterwarnings("ignore:The RSA key")
def test_a_token_signed_with_a_key_that_is_too_short_is_refused(client, issuer):
    weak = rsa.generate_private_key(65537, 1024)
    issuer.overrides["/jwks"] = listing(RSAAlgorithm.to_jwk(weak.public_key(), as_dict=True))
    with pytest.raises(Unauthorized, match="not valid"):
        client(jwt.encode(issuer.claims(), weak, "RS256"))


def test_an_issuers_answer_must_be_a_small_json_object_with_keys(issuer):
    for answer, why in (
        ((404, *listing(public_key())[1:]), "HTTP 404"),
        ((200, b" " * 2_000_000, {}), "past the limit"),
        ((200, b"[]", {}), "no JSON object"),
        ((200, b'{"keys": 5}', {}), "no public key"),
    ):
        issuer.overrides["/jwks"] = answer
        with pytest.raises(Unavailable, match=why):
            asyncio.run(read_keys(issuer.url))


def test_a_token_is_not_called_bad_while_its_issuer_cannot_be_asked(office, client, issuer):
    unknown = issuer.token(headers={"kid": "other"})
    client(issuer.token())
    for seconds, down, error, why, reads in (
        (0, False, Unauthorized, "does not list", 2),
        (2, False, Unavailable, "not known yet", 2),
        (1, True, Unavailable, "cannot read", 2),
        (3, False, Unauthorized, "does not list", 3),
    ):
        office.now, issuer.down = office.now + seconds, down
        with pytest.raises(error, match=why):
            client(unknown)
        assert issuer.reads() == reads


def test_a_database_fault_is_not_described_to_someone_without_a_key(client, monkeypatch):
    def fail(*_):
        raise Unavailable("Cannot reach db.internal")

    monkeypatch.setattr(keys, "caller_for", fail)
    with pytest.raises(Unavailable, match="See its log"):
        client("anything")


def test_a_questions_context_is_masked_for_other_keys_too(office, client):
    ask = office.ask(context=f"use {SECRET}", **QUESTION)
    assert SECRET not in repr(client(office.key("a", "audit")).get(ask))
