"""The HTTP API as any client sees it: keys, rights, limits and long polls."""

import asyncio
import json
import re
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from askgate import Conflict, InvalidInput, NotFound
from askgate.core.engine import keys
from askgate.core.runs.values import RunRequest
from tests.support.server import Server, without_bots
from tests.support.world import PEOPLE, ROOT

QUESTION = {"questions": [{"text": "Which region?", "options": ["EU", "US"]}]}
SECRET = "ghp_" + "a1" * 18
MCP = {"accept": "application/json, text/event-stream"}


@pytest.fixture
def server(world):
    with Server(without_bots(world, other={"to": "session"})) as running:
        yield running


def problem(response, status):
    assert response.status_code == response.json()["status"] == status, response.text
    assert response.headers["content-type"] == "application/problem+json"
    return response.json()["detail"]


def create(http, body=QUESTION, **more):
    response = http.post("/v1/asks", json=body | more)
    assert response.status_code == 201, response.text
    return response.headers["location"]


def test_everything_but_the_probes_and_the_description_needs_a_key(server):
    revoked = server.key("gone")
    keys.revoke(server.engine, "gone")
    paths = server.http("").get("/openapi.json").json()["paths"] | {"/mcp": ["post", "get"]}
    for http in (server.http(""), server.http("agk_wrong"), server.http(revoked)):
        for path in paths.keys() - {"/healthz", "/readyz"}:
            for method in paths[path]:
                response = http.request(method, path, content=b"not json")
                assert problem(response, 401) and response.headers["www-authenticate"] == "Bearer"
        assert http.get("/healthz").is_success and http.get("/readyz").is_success
    page = http.get("/docs").text
    assert "POST /v1/asks/{id}/redeem" in page and not re.search("<script|<link|src=", page)


@pytest.mark.both_databases
def test_keys_are_hashed_checked_and_never_reused(server):
    secret = server.key("ci")
    with server.engine.database.read() as tx:
        assert secret[4:] not in str(
            tx.connection.exec_driver_sql("SELECT * FROM askgate_keys").all()
        )
    assert keys.revoke(server.engine, "ci") == keys.revoke(server.engine, "ci")
    with pytest.raises(Conflict, match="taken"):
        server.key("CI")
    with pytest.raises(NotFound, match="Did you mean 'ci'"):
        keys.revoke(server.engine, "cii")
    bad = {"name": "a b", "can": "answer", "person": "anna", "routes": ["nowhere"]}
    for name, value in [*bad.items(), ("can", "fly"), ("can", ""), ("person", "")]:
        with pytest.raises(InvalidInput):
            server.key(**{name: value})


def test_a_key_reaches_only_its_own_asks_and_routes(server):
    owner, other, auditor = server.http(routes=["default"]), server.http(), server.http(can="audit")
    gate = create(owner, {"gate": {"title": f"use {SECRET}"}, "context": SECRET})
    problem(owner.post("/v1/asks", json=QUESTION | {"route": "other"}), 403)
    problem(auditor.post("/v1/asks", json=QUESTION), 403)
    problem(server.http(can="audit", routes=["other"]).get(gate), 404)
    problem(other.get(gate), 404)
    assert other.get("/v1/asks").json()["asks"] == other.get("/v1/events").json()["events"] == []
    redemption = {"route": "default", "action": f"use {SECRET}"}
    verbs = {"replies": {"text": "yes"}, "cancel": {}, "relay": {}, "redeem": redemption}
    for verb, body in verbs.items():
        problem(other.post(f"{gate}/{verb}", json=body), 404)
        problem(auditor.post(f"{gate}/{verb}", json=body), 403)

    assert owner.get(gate).json()["gate"]["action"] == redemption["action"]
    seen = [auditor.get(path) for path in (gate, f"{gate}?wait=0.01", "/v1/asks", "/v1/events")]
    seen.append(server.http(can="admin").post(f"{gate}/cancel"))
    assert all("use ghp_" in each.text and SECRET not in each.text for each in seen)
    assert owner.get(gate).json()["status"] == "cancelled"


def test_a_key_answers_as_its_person_while_the_config_lists_them(world):
    world.configure(routes={"pair": {"to": "slack:C01", "approvers": ["ana", "bo"], "quorum": 2}})
    with Server(world) as server:
        owner, yes = server.http(), {"decision": "confirm"}
        ana, again, bo, cy = (
            server.http(can="answer", person=p) for p in ["ana", "ana", "bo", "cy"]
        )
        action = f"TOKEN={SECRET} make deploy"
        gate = create(owner, {"route": "pair", "gate": {"title": "Deploy", "action": action}})
        question = create(owner, route="slack")
        world.until(lambda: owner.get(gate).json()["cards"][0]["state"] == "delivered")
        problem(owner.post(f"{gate}/replies", json=yes), 403)
        problem(cy.post(f"{gate}/replies", json=yes), 404)
        for http in (ana, again):
            voted = http.post(f"{gate}/replies", json=yes)
            assert voted.json()["status"] == "open" and SECRET not in voted.text
        assert bo.post(f"{gate}/replies", json=yes).json()["answered_by"] == ["ana", "bo"]
        problem(bo.post(f"{gate}/redeem", json={"route": "pair", "action": action}), 403)
        assert owner.post(f"{gate}/redeem", json={"route": "pair", "action": action}).is_success

        assert cy.get(question).is_success
        world.configure(people={n: PEOPLE[n] for n in ("ana", "bo")}, groups={"sre": ["ana", "bo"]})
        problem(cy.post(f"{question}/replies", json={"text": "1"}), 404)


def test_bad_input_is_refused_in_words(server):
    http = server.http()
    for body, words in {
        b"": "not valid JSON",
        b"\xff": "UTF-8",
        b"[1]": "mapping",
        b'{"route": "a", "route": "b"}': "twice",
        b"[" * 100_000: "32 levels",
        b'{"gate": {"titel": "x"}}': "Did you mean 'title'",
        b'{"gate": {"title": "x"}, "metadata": NaN}': "finite",
    }.items():
        assert words in problem(http.post("/v1/asks", content=body), 422)
    for path in ("/v1/asks", "/mcp"):
        assert "1 MB" in problem(http.post(path, content=b" " * 1_000_001), 413)
        assert "1 MB" in problem(http.post(path, content=iter([b" " * 600_000] * 2)), 413)
    for query in ("asks?status=x", "asks?cursor=x", "asks/a?wait=-1", f"events?after={10**30}"):
        problem(http.get(f"/v1/{query}"), 422)
    problem(http.get("/v1/nothing"), 404)
    problem(http.get(f"{create(http)}/cancel"), 405)


def test_the_rate_limit_is_per_key_spares_repeats_and_covers_mcp(server, world):
    world.configure(limits={"asks_per_minute": 1})
    http = server.http()
    first, repeat = (
        http.post("/v1/asks", json=QUESTION, headers={"idempotency-key": key})
        for key in ("job", '"job"')
    )
    assert first.json()["id"] == repeat.json()["id"]
    refused = http.post("/v1/asks", json=QUESTION)
    assert "1 asks a minute" in problem(refused, 429) and int(refused.headers["retry-after"]) > 0
    problem(http.post("/v1/runs", json={"skill": "any"}), 429)
    params = {"name": "ask_user_async", "arguments": {"question": "Name?"}}
    call = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}
    assert "1 asks a minute" in http.post("/mcp", json=call, headers=MCP).text
    assert "ask_" in server.http().post("/mcp", json=call, headers=MCP).text
    assert len(world.client.page().asks) == 2


@pytest.mark.both_databases
def test_asks_and_events_are_paged_without_gaps(server):
    http = server.http()
    made = [create(http).rpartition("/")[2] for _ in range(101)]
    first = http.get("/v1/asks").json()
    rest = http.get("/v1/asks", params={"cursor": first["cursor"]}).json()
    assert [ask["id"] for ask in first["asks"] + rest["asks"]] == made[::-1] and not rest["cursor"]
    opened, page = [], {"cursor": 0}
    while (page := http.get("/v1/events", params={"after": page["cursor"]}).json())["events"]:
        opened += [event["ask_id"] for event in page["events"] if event["name"] == "ask.opened"]
    assert opened == made
    http.post(f"/v1/asks/{made[0]}/cancel")
    (event,) = http.get("/v1/events", params={"after": page["cursor"]}).json()["events"]
    assert event["name"] == "ask.cancelled"


def test_long_polls_hold_no_thread_and_are_all_woken(server, world):
    key, count = server.key(), 200
    http = server.http(key)
    path, threads = create(http), threading.active_count()

    async def poll():
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        with closing(writer):
            writer.write(f"GET {path}?wait=60 HTTP/1.0\nAuthorization: Bearer {key}\n\n".encode())
            return json.loads((await reader.read()).partition(b"\r\n\r\n")[2])["answers"]

    async def poll_all():
        return await asyncio.gather(*(poll() for _ in range(count)))

    with ThreadPoolExecutor(1) as pool:
        answers = pool.submit(asyncio.run, poll_all())
        world.until(lambda: server.waiting() == count)
        assert threading.active_count() < threads + count / 2
        http.post(f"{path}/replies", json={"text": "2"})
        assert answers.result() == [{"answer": "US"}] * count


def test_revoking_a_key_ends_its_long_poll_with_no_data(server, world):
    owner, auditor = server.http(), server.http(server.key("watcher", can="audit"))
    path = create(owner)
    with ThreadPoolExecutor(1) as pool:
        poll = pool.submit(auditor.get, f"{path}?wait=60")
        world.until(server.waiting)
        keys.revoke(server.engine, "watcher")
        owner.post(f"{path}/replies", json={"text": "2"})
        problem(poll.result(), 401)


def test_no_get_changes_anything(server, world):
    http = server.http(can="ask,admin")
    gate = create(http, {"gate": {"title": "Deploy"}})
    http.post(f"{gate}/replies", json={"text": "yes"})
    ids = [path.rpartition("/")[2] for path in (gate, create(http), create(http, role="subagent"))]

    def stored():
        with closing(sqlite3.connect(world.folder / "askgate.db")) as database:
            return list(database.iterdump())

    before = stored()
    for path in [*http.get("/openapi.json").json()["paths"], "/slack/events", "/telegram/webhook"]:
        for ask_id in ids:
            query = {"wait": 0.001, "decision": "confirm", "route": "default", "action": "Deploy"}
            assert http.get(path.format(id=ask_id), params=query).status_code < 500
    assert stored() == before


def test_a_run_asks_is_carried_on_and_is_cancelled(stage, world):
    region = {"key": "region", "input_parameter": "region", **QUESTION["questions"][0]}
    stage.skill("Done.", inputs={"region": {"type": "string"}}, clarifying_questions=[region])
    with Server(without_bots(world)) as server:
        client, request = server.client(), RunRequest(skill="job")
        run = client.runs.start(request, "once")
        assert run.status == "clarification_required"
        assert client.runs.start(request, "once").id == client.runs.resume(run.id).id == run.id
        with pytest.raises(NotFound):
            server.client().runs.get(run.id)
        client.reply(run.ask_id, {"text": "US"})
        assert asyncio.run(client.runs.watch(run.id, 90)).outputs == {"result": "Done."}
        assert client.runs.wait(run.id).inputs == {"region": "US"}
        assert client.runs.cancel(client.runs.start(request).id).status == "cancelled"
        command = world.run("run", "job", stdin="1\n", env=server.env())
        assert (command.status, command.stdout) == (0, "Done.\n")


def test_the_manual_names_every_route_and_metric(server):
    manual, http = (ROOT / "docs/http.md").read_text(), server.http()
    metrics = set(re.findall(r"# TYPE (askgate_\w+)", http.get("/metrics").text))
    names = [*http.get("/openapi.json").json()["paths"], *metrics]
    assert [name for name in names if name.removesuffix("_created") not in manual] == []
