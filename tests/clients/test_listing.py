import json

import pytest

from askgate import Askgate, InvalidInput
from askgate.clients.remote import RemoteClient
from askgate.core import codec
from tests.support.server import Server, without_bots
from tests.support.stub import Stub
from tests.support.upkeep import askgate


@pytest.fixture
def other(world):
    """An ask on that route, behind one on another."""
    without_bots(world, other={"to": "session"})
    ask = world.ask(route="other")
    world.ask()
    return ask.id


def test_asks_are_listed_by_route_and_no_filter_is_ignored(world, other):
    with Server(world) as server:
        key = server.key(can="audit")
        for env in ({}, server.env(key)):
            listed = askgate(world, "list", "--route", "other", "--json", **env).stdout
            assert [ask["id"] for ask in json.loads(listed)] == [other]
        for place in ({"config": world.path}, {"url": server.url, "key": key}):
            with Askgate(**place) as team:
                assert [ask.id for ask in team.list(route="other", status="open")] == [other]
                assert team.list(route="gone") == []
                with pytest.raises(InvalidInput, match="route"):
                    team.list(route="")
        http = server.http(key)
        assert [ask["id"] for ask in http.get("/v1/asks?route=other").json()["asks"]] == [other]
        for path, words in {
            "asks?routes=other": "'routes'. Did you mean 'route'?",
            "asks?route=other&route=default": "more than once",
            "asks?route=%00": "printable",
            "events?route=other": "Use one of: after.",
            "report?cursor=1": "'cursor'",
        }.items():
            refused = http.get(f"/v1/{path}")
            assert refused.status_code == 422 and words in refused.json()["detail"]
        assert server.http(key="").get("/v1/asks?routes=other").status_code == 401


def test_a_server_that_ignores_the_route_cannot_widen_the_list(world, other):
    everything = codec.dump(world.client.page()).encode()
    with Stub(lambda request: (200, everything, {})) as older:
        page = RemoteClient(older.url, "agk_key").page(route="other")
    assert [ask.id for ask in page.asks] == [other]
