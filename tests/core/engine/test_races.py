"""What the engine settles between callers, and against the clock."""

import pytest

from askgate import Conflict, InvalidInput
from askgate.core.parsing.requests import parse_request
from tests.support.races import race

QUESTION = {"route": "session", "questions": {"text": "Which?", "options": ["EU", "US"]}}


@pytest.mark.both_databases
def test_one_idempotency_key_makes_one_ask(world):
    clients = [world.open() for _ in range(2)]
    asks = race(8, lambda n: clients[n % 2].create(parse_request(QUESTION), "deploy-7"))
    assert len({ask.id for ask in asks}) == 1
    with pytest.raises(InvalidInput, match="asked something else"):
        clients[0].create(parse_request(QUESTION | {"context": "more"}), "deploy-7")


@pytest.mark.both_databases
def test_of_racing_replies_one_counts(world):
    ask, clients = world.start(**QUESTION), [world.open() for _ in range(2)]
    results = race(8, lambda n: clients[n % 2].reply(ask.id, {"text": str(1 + n % 2)}))
    (winner,) = (result for result in results if not isinstance(result, Conflict))
    assert world.get(ask).answer == winner.answer


@pytest.mark.both_databases
def test_of_sixteen_racing_redeems_one_succeeds(world):
    ask = world.start(route="session", gate={"title": "Deploy"})
    world.client.reply(ask.id, {"decision": "confirm"})
    clients = [world.open() for _ in range(4)]
    results = race(16, lambda n: clients[n % 4].redeem(ask.id, "session", "Deploy", f"try-{n}"))
    (winner,) = (n for n, result in enumerate(results) if not isinstance(result, Conflict))
    assert world.client.redeem(ask.id, "session", "Deploy", f"try-{winner}")
    assert world.events(ask).count("ask.redeemed") == 1


@pytest.mark.parametrize(
    ("route", "action", "skip", "problem"),
    [
        ("session", "Deploy ", 0, "not the action"),
        ("deploys", "Deploy", 0, "asked on route"),
        ("session", "Deploy", 86401, "lapsed"),
    ],
)
def test_a_redeem_must_match_and_be_in_time(world, clock, route, action, skip, problem):
    ask = world.start(route="session", gate={"title": "Deploy"})
    with pytest.raises(Conflict, match="not approved"):
        world.client.redeem(ask.id, "session", "Deploy")
    world.client.reply(ask.id, {"text": "yes"})
    clock.skip(skip)
    with pytest.raises(Conflict, match=problem):
        world.client.redeem(ask.id, route, action)
    assert world.get(ask).redeemed_at is None


@pytest.mark.both_databases
def test_a_deadline_holds_with_no_worker_running(world, clock):
    world.configure(routes={"brief": {"to": "session", "expires": "1m"}})
    ask = world.start(**QUESTION | {"route": "brief", "expires": "1d"})
    clock.skip(61)
    assert [each.id for each in world.client.page(status=type(ask.status).EXPIRED).asks] == [ask.id]
    with pytest.raises(Conflict, match="expired"):
        world.client.reply(ask.id, {"text": "1"})
    assert world.events(ask).count("ask.expired") == 1
