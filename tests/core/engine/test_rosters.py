"""Reading live groups: when, by whom, at what cost, and what is told of a failure."""

import logging
from collections import Counter
from dataclasses import replace

import pytest
from prometheus_client.parser import text_string_to_metric_families

from askgate.core.model.groups import Roster, Shift
from askgate.core.rules.groups import differ
from askgate.setup.doctor import examine
from tests.support.feeds import SECRET, Feed, calendar, shift
from tests.support.server import Server
from tests.support.world import PEOPLE


@pytest.fixture(autouse=True)
def team(world, box):
    box.slack.set_group("S01", ["ana", "dee"])
    world.configure(telegram=None, routes=dict.fromkeys(world.settings["routes"]))
    use(world, team={"slack": "S01"})


def use(world, **groups):
    routes = {name: {"to": "slack:C01", "approvers": name} for name in (*groups, "ana")}
    world.configure(groups=world.settings["groups"] | groups, routes=routes)


def members(client, route="team"):
    return client.policy(route).needs[0].people


def calls(box):
    return Counter(call.method for call in box.slack.calls)


def findings(world):
    return {each.check: f"{each.status}: {each.detail}" for each in examine(world.path)}


@pytest.mark.both_databases
def test_processes_share_one_read_a_minute(world, box, clock):
    clients = [world.open() for _ in range(3)]
    assert [members(each) for each in clients] == [["ana", "dee"]] * 3
    box.slack.set_group("S01", ["bo"])
    clock.skip(61)
    world.until(lambda: calls(box)["usergroups.list"] > 1)
    assert [members(each) for each in clients] == [["bo"]] * 3
    assert calls(box)["usergroups.list"] == 2


def test_a_route_with_no_live_group_reads_none(world, box):
    ask = world.gate(route="ana")
    box.slack.click("ana", world.card("slack", ask), "Yes")
    assert world.client.redeem(world.ended(ask).id, "ana", "make deploy")
    assert members(world.client, "ana") == ["ana"] and not calls(box)["usergroups.list"]


def test_whoever_listens_reads_for_the_asks_of_others(world, box, clock):
    card = world.card("slack", world.gate(route="team"))
    world.stop()
    box.slack.set_group("S01", ["bo"])
    clock.skip(3600)
    world.listen(["slack"])
    world.until(lambda: "Can approve: bo" in card.text)


def test_only_a_change_that_matters_soon_counts():
    old = Roster(shifts=(Shift(members=("ana",), start=1, end=5000),), read_at=1000)

    def changes(*more, **fields):
        return differ(old, replace(old, shifts=(*old.shifts, *more), **fields), 1060)

    assert not changes(read_at=1060) and not changes(problem="Down.")
    assert not changes(Shift(members=("bo",), start=5000), Shift(members=("cy",), end=9))
    assert changes(Shift(members=("bo",), start=1200))
    assert changes(deactivated=("slack:U01",)) and changes(read_at=None)


def test_many_large_groups_stay_within_the_rate_limits(world, box, clock):
    names = [f"person{number}" for number in range(200)]
    for number, name in enumerate([*names, "robot", "gone"]):
        box.slack.add_person(name, f"U1{number:03}")
    box.slack.users["robot"]["is_bot"] = box.slack.users["gone"]["deleted"] = True
    groups = {f"g{number}": {"slack": f"S1{number}"} for number in range(25)}
    for source in groups.values():
        box.slack.set_group(source["slack"], [*names, "robot", "gone", "guest"])
    use(world, **groups)
    box.slack.enforce_rates = True
    clock.stop()
    for _ in range(2):
        assert all(members(world.client, name) == names for name in groups)
        clock.skip(61)
    assert box.slack.refusals == [] and calls(box)["users.list"] == 1


def test_without_the_directory_members_come_in_as_they_are_looked_up(world, box, clock):
    names = [f"person{number}" for number in range(70)]
    for number, name in enumerate(names):
        box.slack.add_person(name, f"U1{number:03}")
    box.slack.set_group("S01", names)
    box.slack.fail("users.list", 429, None)
    assert len(members(world.client)) == 60
    clock.skip(61)
    assert members(world.client) == names


def test_only_a_user_group_needs_the_new_scope(world, box, caplog):
    box.slack.scopes.remove("usergroups:read")
    policy, fix = world.client.policy("team"), "lacks usergroups:read. Paste `askgate manifest"
    assert policy.unchecked_groups == ["team"] and fix in policy.group_problems["team"]
    assert fix in caplog.text and fix in findings(world)["group team"]
    world.configure(groups={"sre": ["ana"]}, routes={"team": None})
    assert all(each.startswith("ok") for each in findings(world).values())


def test_a_token_that_is_changed_in_dotenv_is_picked_up(world, box, clock):
    dotenv = world.folder / ".env"
    dotenv.write_text(f"BOT={box.slack.bot_token}")
    world.configure(slack=world.settings["slack"] | {"bot_token": "${BOT}"})
    assert members(world.client) == ["ana", "dee"]
    box.slack.bot_token = "xoxb-2-a-new-token"
    dotenv.write_text(f"BOT={box.slack.bot_token}")
    box.slack.set_group("S01", ["bo"])
    clock.skip(61)
    assert members(world.client) == ["bo"]


def test_a_slow_source_delays_no_other_and_is_left_to_the_next_process(world, box, clock):
    with Feed() as feed:
        feed.drips, feed.body = True, calendar(shift("bo", clock() - 60, clock() + 3600))
        use(world, oncall={"ical": feed.url})
        world.client.runtime.follow_groups(["group:oncall"], patience=0)
        world.until(lambda: feed.requests)
        assert members(world.client) == ["ana", "dee"]
        world.stop()
        feed.drips = False
        assert members(world.client, "oncall") == ["bo"]


def test_doctor_and_a_failing_feed_keep_its_address_secret(world, clock, caplog):
    caplog.set_level(logging.DEBUG)
    with Feed() as feed:
        names = ("ANA@example.com", "bob", "Cy Young", feed.url)
        feed.body = calendar(*(shift(name, clock() - 60, clock() + 9000) for name in names))
        world.configure(people=PEOPLE | {"ana": {"slack": "U01", "aliases": "ana@example.com"}})
        use(world, oncall={"ical": feed.url})
        ask = world.gate(route="oncall")
        found = findings(world)
        assert found["group team"] == "ok: 2 now: ana, dee"
        assert found["group oncall"].startswith("warn: 1 now: ana. The calendar names 'Cy Young',")
        feed.status = 410
        clock.skip(61)
        policy = world.client.policy("oncall")
        assert policy.needs[0].people == ["ana"] and "HTTP 410" in policy.group_problems["oncall"]
        failed = findings(world)["group oncall"]
        assert failed.startswith("fail: The calendar answered HTTP 410.") and "until" in failed
    stored = b"".join(path.read_bytes() for path in world.folder.glob("askgate.db*"))
    told = f"{found} {failed} {policy} {caplog.text} {world.card('slack', ask).text} {stored}"
    assert "HTTP 410" in caplog.text and SECRET not in told


def test_a_server_reads_unasked_and_its_metrics_say_what_is_wrong(world, box, clock):
    with Server(world) as server:
        http = server.http()

        def scrape():
            families = text_string_to_metric_families(http.get("/metrics").text)
            found = {sample.name: sample.value for each in families for sample in each.samples}
            names = ("oldest_open_ask_age_seconds", "config_broken", "stale_groups")
            return [found[f"askgate_{name}"] for name in names]

        world.until(lambda: scrape() == [0, 0, 0])
        world.start(route="team", gate={"title": "Deploy"})
        box.slack.fail("usergroups.list", "ratelimited", None)
        clock.skip(1000)
        world.path.write_text("routes: [")
        age, broken, stale = scrape()
        assert (age >= 1000, broken, stale) == (True, 1, 1)
