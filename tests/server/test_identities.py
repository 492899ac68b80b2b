"""Callers that show a CI system's ID token, checked against a loopback issuer."""

import asyncio
import hmac
import json
import logging
from concurrent.futures import ThreadPoolExecutor

import httpx
import jwt
import pytest
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from jwt.utils import base64url_encode

from askgate.clients.base import connect
from askgate.clients.remote import RemoteClient
from askgate.core.config.files import parse_config
from askgate.core.errors import (
    ConfigError,
    Conflict,
    Forbidden,
    InvalidInput,
    NotFound,
    Unavailable,
)
from askgate.core.parsing.requests import parse_request
from askgate.sandbox.model import Call
from askgate.setup.doctor import examine
from askgate.setup.identities import check_requesters
from tests.support.issuer import Issuer, private_key
from tests.support.server import Server, without_bots
from tests.support.stub import Stub

DISCOVERY = "/.well-known/openid-configuration"
DEPLOYS = {"to": "slack:C01", "approvers": "sre", "self_approval": False}


def gate(route="default", **more):
    return parse_request({"route": route, "gate": {"title": "Deploy", "action": "deploy"}} | more)


@pytest.fixture
def issuer(world):
    with Issuer(world.clock) as running:
        world.configure(identities={"api-ci": running.identity()})
        yield running


@pytest.fixture
def server(world, issuer):
    with Server(without_bots(world)) as running:
        yield running


def show(server, token, path="/v1/asks"):
    headers = {"authorization": f"Bearer {token}"}
    return httpx.get(server.url + path, headers=headers, verify=False, timeout=60)


def assembled(header, claims, sign=lambda signed: b""):
    signed = b".".join(base64url_encode(json.dumps(part).encode()) for part in (header, claims))
    return (signed + b"." + base64url_encode(sign(signed))).decode()


def test_bad_tokens_are_refused_on_every_door_and_never_logged(server, issuer, clock, caplog):
    caplog.set_level(logging.DEBUG)
    pem = private_key(0).public_key().public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo)
    head, _, signature = issuer.token().split(".")
    now = int(clock())
    with Issuer(clock) as other:
        cases = [
            (issuer.token(repository_id="7"), "repository_id '7'"),
            (issuer.token(repository_id=None), "no repository_id"),
            (issuer.token(ref="refs/heads/main2"), "ref 'refs/heads/main2'"),
            (issuer.token(aud="vault"), "ASKGATE_AUDIENCE"),
            (issuer.token(aud=None), "no aud"),
            (other.token(), "trusts no tokens"),
            (issuer.token(iss=[issuer.url]), "trusts no tokens"),
            (assembled({"alg": "none", "kid": "key-0"}, issuer.claims()), "must be signed"),
            (assembled({"alg": ["RS256"]}, issuer.claims()), "must be signed"),
            (assembled({"alg": "ES256", "kid": "key-0"}, issuer.claims()), "signature"),
            (assembled({"alg": "RS256", "kid": []}, issuer.claims()), "well-formed"),
            (assembled({"alg": "RS256"}, []), "well-formed"),
            (
                assembled(
                    {"alg": "HS256", "kid": "key-0"},
                    issuer.claims(),
                    lambda signed: hmac.digest(pem, signed, "sha256"),
                ),
                "must be signed",
            ),
            (issuer.token(key=1, headers={"kid": "key-0", "jku": other.url}), "signature"),
            (f"{head}.{issuer.token(actor='bo-s').split('.')[1]}.{signature}", "signature"),
            *((issuer.token(exp=exp), "`exp`") for exp in (None, "9", float("nan"), 10**400)),
            (issuer.token(exp=now - 1), "expired"),
            (issuer.token(nbf=now + 600), "not valid yet"),
            (issuer.token(iat=now - 90_000), "a day old"),
            *((issuer.token(actor=actor), "`actor`") for actor in (None, "a\nb", "ana-s ", {})),
            (issuer.token(event_name="pull_request_target"), "claims.event_name"),
            (issuer.token(event_name="workflow_run"), "claims.event_name"),
            ("a.b.c", "well-formed"),
        ]
        for token, cause in cases:
            for path in ("/v1/asks", "/v1/asks/ask_0?wait=5", "/mcp"):
                response = show(server, token, path)
                assert (response.status_code, cause in response.text) == (401, True), response.text
                assert "4242" not in response.text and token not in response.text
        assert not other.requests
    assert show(server, issuer.token(aud=["x", "askgate"], repository_id=4242)).status_code == 200
    assert issuer.reads() == 1
    assert not any(token.split(".")[2] in caplog.text for token in issuer.minted)


def test_a_token_fits_exactly_one_identity_and_has_only_its_rights(server, issuer, world):
    events = {"repository_id": "4242", "event_name": ["push", "workflow_run"]}
    identities = {
        "api-ci": issuer.identity(),
        "after": issuer.identity(claims=events, routes="other"),
    }
    world.configure(identities=identities, routes={"other": {"to": "session"}})
    with pytest.raises(Forbidden, match="several identities: after, api-ci"):
        server.client(issuer.token(event_name="push")).page()
    ask = server.client(issuer.token()).create(gate("other"))
    after = server.client(issuer.token(event_name="workflow_run"))
    assert after.create(gate("other")).id != ask.id
    with pytest.raises(Forbidden, match="may not ask"):
        after.create(gate())
    with pytest.raises(Forbidden, match="may not admin"):
        after.freeze("other", "no")
    for stranger in (after, server.client(server.key("api-ci"))):
        with pytest.raises(NotFound):
            stranger.get(ask.id)


@pytest.mark.both_databases
def test_the_requester_is_proven_and_a_later_token_is_the_same_caller(world, issuer):
    world.configure(routes={"deploys": DEPLOYS})
    with Server(world) as server:
        ask = server.client(issuer.token()).create(gate("deploys", requested_by="cy"), "once")
        assert ask.requested_by == "github:ana-s"
        assert "Asked by api-ci · for ana ·" in world.card("slack", ask).text
        with pytest.raises(Forbidden):
            server.client(can="answer", person="ana").reply(ask.id, {"decision": "confirm"})
        world.clock.skip(7200)
        later = server.client(issuer.token(actor="dependabot[bot]"))
        assert later.create(gate("deploys", requested_by="bo"), "once").id == ask.id
        assert later.create(gate("deploys")).requested_by == "github:dependabot[bot]"
        server.ready().client(can="answer", person="cy").reply(ask.id, {"decision": "confirm"})
        assert later.wait(ask.id, 30).approved and later.redeem(ask.id, "deploys", "deploy")
        opened = world.last_event(ask, "opened")
        assert (opened["caller"], opened["requester"]) == ("identity:api-ci", "ana")
        assert opened["requester_verified"]


def test_mcp_takes_a_token_and_every_token_shares_one_rate_limit(server, issuer, world):
    world.configure(limits={"asks_per_minute": 1})
    call = {"name": "request_approval", "arguments": {"title": "Deploy", "action": "deploy"}}
    response = server.http(issuer.token()).post(
        "/mcp",
        json={"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call},
        headers={"accept": "application/json, text/event-stream"},
    )
    (ask,) = server.client(issuer.token()).page().asks
    assert ask.id in response.text and ask.requested_by == "github:ana-s"
    again = server.http(issuer.token(actor="bo-s")).post("/v1/asks", json={"gate": {"title": "x"}})
    assert again.status_code == 429


@pytest.mark.parametrize("actor", ["ana-s", "dependabot[bot]"])
def test_a_skill_runs_gates_have_the_tokens_requester(stage, issuer, world, actor):
    world.configure(routes={"deploys": DEPLOYS})
    stage.skill(Call("request_approval", {"title": "Deploy"}), tools="request_approval")
    with Server(world) as server:
        run = stage.start(route="deploys", client=server.client(issuer.token(actor=actor)))
        later = server.client(issuer.token(actor="cy-s"))
        ask = later.get(later.runs.resume(run.id).ask_id)
        assert ask.requested_by == f"github:{actor}"
        assert world.last_event(ask, "opened")["requester_verified"]


def test_a_new_key_is_learned_at_once_and_a_withdrawn_one_forgotten(server, issuer, clock):
    issuer.lifetime = 3000
    assert show(server, first := issuer.token()).status_code == 200
    issuer.rotate()
    assert show(server, second := issuer.token()).status_code == 200
    clock.skip(5)
    assert show(server, first).status_code == 401
    issuer.rotate()
    clock.skip(301)
    assert show(server, second).status_code == 401


def test_unknown_key_ids_neither_flood_the_issuer_nor_shut_out_a_new_key(server, issuer, clock):
    clock.stop()
    assert show(server, good := issuer.token()).status_code == 200
    unknown = (issuer.token(headers={"kid": str(number)}) for number in range(20))
    assert [show(server, token).status_code for token in unknown] == [401] + [503] * 19
    assert (issuer.reads(), show(server, good).status_code) == (2, 200)
    issuer.rotate()
    assert show(server, issuer.token()).status_code == 503
    clock.skip(4)
    assert show(server, issuer.token()).status_code == 200


def test_an_issuer_that_is_down_is_a_503_once_its_keys_are_too_old(server, issuer, clock):
    for down, seconds, status in (
        *((True, 0, 503), (False, 4, 200)),
        *((True, 600, 200), (True, 4, 200), (True, 3600, 503), (False, 4, 200)),
    ):
        issuer.down = down
        clock.skip(seconds)
        assert show(server, issuer.token()).status_code == status


def test_an_issuer_that_hangs_stalls_nobody_else(server, issuer, world):
    with Issuer(world.clock) as slow, ThreadPoolExecutor(50) as threads:
        world.configure(identities={"api-ci": issuer.identity(), "slow": slow.identity()})
        slow.responsive.clear()
        stuck = [threads.submit(show, server, slow.token()) for _ in range(50)]  # Past the pool.
        world.until(lambda: slow.requests)
        assert show(server, server.key()).is_success and show(server, issuer.token()).is_success
        assert not any(each.done() for each in stuck)
        slow.responsive.set()
        assert {each.result().status_code for each in stuck} == {200}
        assert slow.reads() == 1


def test_doctor_says_what_is_wrong_with_an_issuer(issuer, world):
    def finding():
        return next(each for each in examine(world.path) if each.check.startswith("issuer"))

    def ok(body):
        return 200, json.dumps(body).encode(), {}

    without_bots(world)
    assert finding().status == "ok"
    secret = jwt.algorithms.RSAAlgorithm.to_jwk(private_key(0), as_dict=True)
    unusable = [5, {"kty": "oct", "k": "YQ"}, {"kty": "RSA", "alg": [1]}, {"kty": "RSA"}, secret]
    with Stub() as elsewhere:
        for path, answer, cause in (
            (DISCOVERY, (302, b"", {"location": elsewhere.url}), "HTTP 302"),
            (DISCOVERY, ok({"issuer": issuer.url, "jwks_uri": elsewhere.url}), "own host"),
            (DISCOVERY, ok({"issuer": elsewhere.url}), "calls itself"),
            (DISCOVERY, (200, b"[" * 100_000, {}), "no JSON object"),
            ("/jwks", (200, b" " * 2_000_000, {}), "past the limit"),
            ("/jwks", ok({"keys": unusable}), "no public key"),
            ("/jwks", None, "Cannot read"),
        ):
            issuer.overrides = {path: answer}
            found = finding()
            assert found.status == "fail" and cause in found.detail
        assert not elsewhere.requests


def test_doctor_warns_of_approvers_who_could_approve_their_own_jobs(issuer, world):
    identities = {
        "fine": issuer.identity(),
        "lab": issuer.identity(requester="gitlab:{user_login}"),
        "nameless": {"issuer": issuer.url, "claims": {"sub": "x"}},
    }
    world.configure(identities=identities, routes={"deploys": DEPLOYS})
    config = parse_config(world.path.read_text(), world.path)
    lab, nameless = check_requesters(config)
    assert "ana, bo, cy could approve" in lab.detail and "Add `requester`" in nameless.detail


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"claims": None}, "every token"),
        ({"claims": {"aud": "askgate"}}, "every token"),
        ({"claims": {"sub": []}}, "missing or empty"),
        ({"claims": {"sub": ""}}, "missing or empty"),
        ({"issuer": "https://gitlab.com/", "claims": {"ref": "main"}}, "Add project_id"),
        ({"issuer": ""}, "missing or empty"),
        *(
            ({"issuer": url}, "https://")
            for url in ("http://ci.example", "https://[", "https://a@ci.example", "ci.example")
        ),
        *(({"requester": text}, "in braces") for text in ("github:actor", "{{actor}}", "{a}{")),
        ({"routes": []}, "names none"),
        ({"routes": "defualt"}, "Did you mean 'default'"),
    ],
)
def test_an_unsafe_identity_is_refused(settings, cause, tmp_path):
    identity = {"issuer": "https://ci.example", "claims": {"sub": "x"}} | settings
    with pytest.raises(InvalidInput, match=cause):
        parse_config(json.dumps({"identities": {"ci": identity}}), tmp_path / "askgate.yaml")


@pytest.mark.parametrize("narrowed", [False, True])
def test_the_gates_of_an_identity_end_with_it(server, issuer, world, narrowed):
    client = server.client(issuer.token())
    waiting, approved = client.create(gate()), client.create(gate())
    assert client.reply(approved.id, {"decision": "confirm"}).approved
    with ThreadPoolExecutor() as threads:
        poll = threads.submit(show, server, issuer.token(), f"/v1/asks/{waiting.id}?wait=30")
        world.until(server.waiting)
        left = {"api-ci": issuer.identity(routes="other")} if narrowed else None
        world.configure(identities=left, routes={"other": {"to": "session"}})
        assert poll.result().status_code == 401
    world.until(lambda: "ask.revoked" in world.events(approved))
    world.configure(identities={"api-ci": issuer.identity()})
    ended = client.get(waiting.id)
    assert ended.status == "cancelled" and "identity that asked" in ended.reason
    with pytest.raises(Conflict, match="revoked"):
        client.redeem(approved.id, "default", "deploy")


def wait(client, ask, awaited):
    return asyncio.run(client.watch(ask.id, 60)) if awaited else client.wait(ask.id, 60)


@pytest.mark.parametrize("awaited", [False, True])
def test_a_wait_outlasts_its_token(server, issuer, world, monkeypatch, awaited):
    for name, value in (issuer.job_env() | {"ASKGATE_URL": server.url}).items():
        monkeypatch.setenv(name, value)
    renewing, fixed = connect(), connect(key=issuer.token())
    ask = renewing.create(gate())
    with ThreadPoolExecutor() as threads:
        waits = [threads.submit(wait, client, ask, awaited) for client in (renewing, fixed)]
        world.until(lambda: server.waiting() == 2)
        world.clock.skip(400)
        server.client(issuer.token()).reply(ask.id, {"decision": "confirm"})
        assert waits[0].result().approved
        with pytest.raises(Forbidden, match=f"token has expired.*askgate wait {ask.id}"):
            waits[1].result()
    world.clock.skip(400)
    assert renewing.redeem(ask.id, "default", "deploy")


def test_a_job_that_gets_no_usable_token_is_told_why(server, issuer, world, monkeypatch):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    with pytest.raises(ConfigError, match="id-token: write"):
        RemoteClient(server.url, None)
    for name, value in issuer.job_env().items():
        monkeypatch.setenv(name, value)
    monkeypatch.setenv("ASKGATE_AUDIENCE", "https://a.example/?b&c")
    with pytest.raises(Forbidden, match=r"aud 'https://a\.example/\?b&c'"):
        RemoteClient(server.url, None).page()
    for answer in ((500, b"", {}), (200, b'{"value": 5}', {}), None):
        issuer.overrides = {"/token": answer}
        with pytest.raises(Unavailable, match="no ID token"):
            RemoteClient(server.url, None).wait("ask_0", 0)
    issuer.overrides = {"/token": (403, b"", {})}
    with pytest.raises(ConfigError, match="id-token: write"):
        RemoteClient(server.url, None).page()
