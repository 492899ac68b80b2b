"""Who sees what, and that what they see is only text."""

import csv
import io

import pytest

from askgate.clients import attaching
from askgate.core.parsing.requests import parse_request
from askgate.core.upkeep.prune import prune
from tests.sandbox.pictures import png

TOKEN = "ghp_" + "a1" * 18


def with_files(client, *files, **body):
    return client.create(attaching.attach(client, parse_request(body), attaching.sources(files)))


def test_one_person_gets_nothing_of_anothers(site, world):
    secret = {"title": "Anas own", "action": "make it"}
    gate = with_files(world.client, ("plan.txt", "hidden"), route="anas", gate=secret)
    hers = [gate, world.ask("Anas DM?", route="slack-dm"), world.ask("Anas room?", route="slack")]
    own, bo = world.gate(route="pair"), site.of("bo")
    file = f"files/{gate.attachments[0].id}"
    missing = bo.get("/asks/ask_000000000000")
    for path in (*(each.id for each in hers), f"{gate.id}/{file}"):
        assert (bo.get(f"/asks/{path}").status_code, bo.get(f"/asks/{path}").text) == (
            404,
            missing.text,
        )
    assert bo.get(f"/asks/{own.id}/{file}").status_code == 404
    for ask in hers:
        assert bo.post(f"/asks/{ask.id}", press="console.x.0.0").status_code == 404
    assert "Anas" not in bo.get().text + bo.get("/history").text + bo.get("/history", q="anas").text
    assert [bo.get(each).status_code for each in ("/status", "/history.csv")] == [403, 403]
    assert site.of("ana").get(f"/asks/{gate.id}/{file}").text == "hidden"


def test_an_auditor_sees_all_and_decides_none_and_a_key_keeps_to_its_routes(site, world):
    ask, other = world.gate("Anas own", route="anas"), world.gate("Of the pair", route="pair")
    cy = site.of("cy")
    assert "Anas own" in cy.get("/history").text and cy.buttons(ask) == {}
    assert "not among" in cy.post(f"/asks/{ask.id}", press="console.y.0.0").text
    assert world.get(ask).votes == []
    confined = site.of(key=site.server.key(can="audit", routes=["pair"]))
    for path in ("", "/history", "/history.csv"):
        assert other.id in confined.get(path).text and ask.id not in confined.get(path).text


def test_a_requester_sees_what_they_asked_for(site, world):
    ask, bo = world.gate("For bo", route="anas", requested_by="github:bo-s"), site.of("bo")
    waiting, _, asked = bo.get().text.partition("What you asked for")
    assert ask.id in asked and ask.id not in waiting
    assert list(bo.buttons(ask)) == ["Object", "Refuse"]


def test_text_stays_text_secrets_stay_masked_and_no_file_runs(site, world):
    script = "<script>alert(1)</script>"
    ask = with_files(
        world.client,
        *[(f"a.{kind}", f"<svg onload=alert(1)>{script} {TOKEN}") for kind in ("html", "svg")],
        ("b.html", png(4, 4)),
        route="anas",
        gate={"title": script, "action": f"curl -H 'Authorization: Bearer {TOKEN}' x\u202e"},
        context=f"{script} {TOKEN}",
        source=script,
    )
    ana = site.of("ana")
    ana.press(ask, "Object", words=f"{script} {TOKEN}")
    for path in ("", "/history", f"/asks/{ask.id}"):
        page = ana.get(path).text
        assert "&lt;script&gt;" in page
        assert not any(each in page for each in ("<script>", "<svg onload", TOKEN, "\u202e"))
    assert ask.id not in ana.get("/history", q=TOKEN[:12]).text
    html, svg, picture = (ana.get(f"/asks/{ask.id}/files/{each.id}") for each in ask.attachments)
    for got in (html, svg):
        assert got.headers["content-type"] == "application/octet-stream" and TOKEN not in got.text
        assert got.headers["content-disposition"].startswith("attachment")
    assert picture.headers["content-type"] == "image/png"
    assert all("sandbox" in got.headers["content-security-policy"] for got in (html, picture))


@pytest.mark.both_databases
def test_history_filters_pages_counts_and_forgets_what_is_pruned(site, world, clock):
    for number in range(55):
        ask = world.start(route="session", gate={"title": f"Job {number} 100%_done"})
    clock.skip(90)
    world.client.reply(ask.id, {"decision": "cancel"})
    cy = site.of("cy")
    first = cy.get("/history").text
    assert first.count("Job ") == 50 and "1 stopped" in first and "54 waiting" in first
    assert ">1m 3" in first.partition("Time to decide")[2]
    older = first.partition("?before=")[2].partition('"')[0]
    assert cy.get("/history", before=older).text.count("Job ") == 5
    for query, count in (
        ({"outcome": "refused"}, 1),
        ({"q": "JOB %_DONE"}, 50),
        ({"q": "_%"}, 0),
        ({"route": "pair"}, 0),
        ({"until": "2001-01-01"}, 0),
    ):
        assert cy.get("/history", **query).text.count(">Job ") == count, query
    for query in ({"since": "soon"}, {"before": "9" * 30}, {"q": "\0"}):
        assert cy.get("/history", **query).status_code == 422
    rows = list(csv.DictReader(io.StringIO(cy.get("/history.csv").content.decode("utf-8-sig"))))
    assert (len(rows), rows[-1]["outcome"]) == (55, "refused")
    clock.skip(3600)
    prune(site.server.engine.database, site.server.engine.config(), 60)
    assert "stopped" not in cy.get("/history").text
