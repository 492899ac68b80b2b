"""The server's probes and metrics."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from prometheus_client.parser import text_string_to_metric_families

from askgate.core.parsing.requests import parse_request
from tests.support.server import Server, without_bots


@pytest.mark.parametrize("status", [409, 401])
def test_readiness_follows_telegram(world, box, status):
    box.telegram.fail("getUpdates", status, None)
    with Server(world) as server:
        probe = server.http("")
        words = {409: "telegram: .*(409|[Aa]nother|Conflict)", 401: "telegram: .*token"}[status]
        world.until(lambda: re.search(words, probe.get("/readyz").text))
        assert (probe.get("/readyz").status_code, probe.get("/healthz").status_code) == (503, 200)
        box.telegram.heal()
        server.ready()


@pytest.mark.parametrize("database", ["postgres"], indirect=True)
def test_a_database_outage_is_reported_and_ridden_out(world, cluster):
    with Server(without_bots(world)) as server, ThreadPoolExecutor(1) as pool:
        client, http = server.client(), server.http()
        gate = client.create(parse_request({"gate": {"title": "Deploy"}}))
        wait = pool.submit(client.wait, gate.id, 120)
        world.until(server.waiting)
        cluster.stop()
        try:
            for response in (http.get("/readyz"), http.post("/v1/asks", json={})):
                assert response.status_code == 503 and "database" in response.text
                assert str(cluster.port) not in response.text
            assert http.get("/healthz").is_success
        finally:
            cluster.start()
        server.ready()
        world.until(lambda: http.get("/v1/asks").is_success)
        client.reply(gate.id, {"text": "yes"})
        assert wait.result().approved


def test_metrics(world, box, clock):
    box.slack.fail("chat.postMessage", "not_in_channel", None)
    box.telegram.fail("sendMessage", 500, None)
    with Server(world) as server:
        client, http = server.ready().client(), server.http()
        own, refused, _ = (
            client.create(parse_request({"route": route, "gate": {"title": "Deploy"}}))
            for route in ("session", "slack-gate", "telegram-gate")
        )
        assert client.wait(refused.id, 60).status == "undeliverable"
        clock.skip(1000)
        client.reply(own.id, {"text": "yes"})

        def scrape():
            return {
                (sample.name.removeprefix("askgate_"), *sample.labels.values()): sample.value
                for family in text_string_to_metric_families(http.get("/metrics").text)
                for sample in family.samples
            }

        world.until(lambda: scrape()["delivery_retrying", "telegram"])
        expected = {
            ("open_asks",): 1,
            ("delivery_backlog", "telegram"): 1,
            ("delivery_failures_total",): 1,
            ("time_to_answer_seconds_bucket", "900.0"): 0,
            ("time_to_answer_seconds_bucket", "3600.0"): 1,
            ("events_total", "ask.opened"): 3,
            ("http_requests_total", "/v1/asks", "201"): 3,
        }
        found = scrape()
        assert {name: found[name] for name in expected} == expected
