"""Which caller a signed token's claims stand for."""

from dataclasses import replace

import pytest

from askgate.core import limits
from askgate.core.errors import Forbidden
from askgate.core.model.callers import Caller
from askgate.core.model.identities import Identity
from askgate.core.rules.identities import caller_for

NOW = 1_800_000_000
CI = Identity(
    issuer="https://ci.example",
    claims={"repository_id": ("42",), "protected": ("true",)},
    requester="github:{actor}",
    routes=("deploys",),
)
CLAIMS = {
    "iss": "https://ci.example",
    "aud": "askgate",
    "exp": NOW + 1,
    "repository_id": "42",
    "protected": "true",
    "actor": "ana",
}


def caller(identity=CI, **changes):
    other = replace(CI, issuer="https://other.example", claims={})
    return caller_for({"other": other, "ci": identity}, CLAIMS | changes, NOW)


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"iss": "https://ci.example/"},
        {"aud": ["other", "askgate"]},
        {"repository_id": 42, "protected": True},
        {"iat": NOW + 60, "nbf": NOW + 60},
        {"iat": NOW - 86400},
        {"event_name": "push"},
    ],
)
def test_a_token_that_fits_may_only_ask_and_only_on_its_routes(changes):
    expected = Caller(id="identity:ci", label="ci", requester="github:ana", routes=("deploys",))
    assert caller(**changes) == expected


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"iss": "https://ci.example.evil"}, "trusts no tokens"),
        ({"aud": "other"}, "ASKGATE_AUDIENCE"),
        ({"repository_id": "43"}, "repository_id '43'. Compare"),
        ({"repository_id": {"42": 1}}, "no repository_id"),
        ({"protected": None}, "no protected"),
        ({"exp": NOW}, "expired"),
        *(({"exp": odd}, "no valid `exp`") for odd in (None, "9", True, -1, 1e11, float("nan"))),
        ({"iat": NOW + 61}, "not valid yet"),
        ({"nbf": NOW + 61}, "not valid yet"),
        ({"iat": NOW - 86401}, "more than a day old"),
        ({"event_name": "pull_request_target"}, "A fork"),
        ({"event_name": "workflow_run"}, "A fork"),
        *(({"actor": odd}, "no usable `actor`") for odd in (None, " ana", "a\nna")),
        ({"actor": "a" * limits.NAME}, "too long"),
    ],
)
def test_any_other_is_refused_with_the_cause(changes, why):
    with pytest.raises(Forbidden, match=why):
        caller(**changes)


def test_an_identity_may_list_an_event_that_a_fork_can_set_off():
    identity = replace(CI, claims={"event_name": ("workflow_run",)}, requester=None)
    assert caller(identity, event_name="workflow_run").requester is None


def test_a_token_that_fits_two_identities_is_neither():
    with pytest.raises(Forbidden, match="several identities: a, b"):
        caller_for({"a": CI, "b": CI}, CLAIMS, NOW)
