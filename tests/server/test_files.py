"""Files in the database and over HTTP."""

import os
import socket

import pytest
from sqlalchemy import event

from askgate import Conflict, InvalidInput, NotFound
from askgate.core import limits
from askgate.core.upkeep.prune import prune
from tests.support.files import BINARY, digest, gate_with, upload
from tests.support.server import Server, without_bots
from tests.support.upkeep import faults, sql

SECRET = "export GH=ghp_" + "a1" * 18


@pytest.fixture
def server(world):
    with Server(without_bots(world, session={"to": "session"})) as running:
        yield running


def stored(world):
    return sql(world, "SELECT count(*) FROM askgate_files")[0][0]


@pytest.mark.both_databases
def test_ten_full_files_go_in_by_one_server_and_out_by_another(world, server):
    key, data = server.key(), b"PK\x03\x04" + os.urandom(limits.FILE_BYTES - 5)
    client = server.client(key)
    ids = [client.upload(f"{n}.zip", data + bytes([n])).id for n in range(10)]
    with Server(world) as other:
        second, statements = other.client(key), []
        event.listen(
            other.engine.database.engine,
            "before_cursor_execute",
            lambda connection, cursor, statement, *_: statements.append(statement),
        )
        ask = gate_with(second, ids)
        assert second.reply(ask.id, {"text": "yes"}).approved and second.page().asks
        digests = [digest(data + bytes([n])) for n in reversed(range(10))]
        assert second.redeem(ask.id, "session", "terraform apply", None, digests)
        assert statements and not any("askgate_files.data" in each for each in statements)
        assert second.download(ask.attachments[9].id) == data + b"\x09"
        assert any("askgate_files.data" in each for each in statements)
    assert sql(world, "SELECT length(document) FROM askgate_asks")[0][0] < 10_000


@pytest.mark.parametrize("key", ["valid", "none"])
def test_an_upload_is_refused_before_any_of_it_is_read(server, key):
    login = f"Authorization: Bearer {server.key()}\r\n" if key == "valid" else ""
    length = f"Content-Length: {limits.FILE_BYTES + (key == 'valid')}\r\n"
    with socket.create_connection(("127.0.0.1", server.port), 30) as line:
        line.sendall(f"POST /v1/files?name=a HTTP/1.1\r\nHost: x\r\n{login}{length}\r\n".encode())
        assert line.recv(12).endswith(b"413" if key == "valid" else b"401")


def test_bad_uploads_are_refused_in_words(world, server):
    http, endless = server.http(), (bytes(1 << 20) for _ in range(11))
    assert "10 MB" in http.post("/v1/files?name=a", content=endless).json()["detail"]
    for query in ("", "?name=", "?name=a%0Ab", f"?name={'a' * 256}"):
        assert http.post(f"/v1/files{query}", content=b"x").status_code == 422
    assert server.http(can="audit").post("/v1/files?name=a", content=b"x").status_code == 403
    with pytest.raises(Exception, match="unknown or revoked"):
        server.client("agk_" + "x" * 40).upload("a", bytes(limits.FILE_BYTES))
    assert stored(world) == 0


def test_only_those_who_may_see_the_ask_get_its_files_and_only_its_caller_gets_secrets(world):
    with Server(world) as server:
        owner, stranger = server.client(), server.client()
        (file,) = upload(owner, run_sh=SECRET)
        auditor, approver = server.client(can="audit"), server.client(can="answer", person="ana")
        for client in (stranger, auditor, approver):
            with pytest.raises(NotFound):
                client.download(file)
        with pytest.raises(InvalidInput, match="no upload of"):
            gate_with(stranger, [file])
        world.configure(routes={"own": {"to": "slack:C01", "approvers": "ana"}})
        gate_with(owner, [file], "own")
        assert owner.download(file) == SECRET.encode()
        assert auditor.download(file) == approver.download(file) == "export GH=ghp_••••••".encode()
        others = (
            server.client(can="answer", person="bo"),
            server.client(can="audit", routes=["slack"]),
        )
        for client in (stranger, *others):
            with pytest.raises(NotFound):
                client.download(file)


def test_a_page_among_the_files_is_served_as_inert_bytes(server):
    http = server.http()
    file = http.post('/v1/files?name=../a";b.html', content=b"<script>").json()
    got = http.get(f"/v1/files/{file['id']}")
    assert got.content == b"<script>" and got.headers["content-type"] == "application/octet-stream"
    assert got.headers["content-disposition"] == "attachment; filename*=UTF-8''a__b.html"


@pytest.mark.parametrize(
    ("given", "why"),
    [
        ([], "also covers plan.txt, plan.bin"),
        (["plan"], "also covers plan.bin"),
        (["plan", "plan"], "shown as plan.bin has changed"),
        (["other", BINARY], "shown as plan.txt has changed"),
        (["plan", BINARY, "more"], "was not shown"),
    ],
)
def test_an_approval_is_spent_only_on_exactly_its_files(world, given, why):
    client = world.client
    ask = gate_with(client, upload(client, plan_txt="plan", plan_bin=BINARY))
    client.reply(ask.id, {"text": "yes"})
    with pytest.raises(Conflict, match=why):
        client.redeem(ask.id, "session", "terraform apply", "try", [digest(d) for d in given])
    assert client.redeem(
        ask.id, "session", "terraform apply", "try", [digest(BINARY), digest("plan")]
    )
    with pytest.raises(Conflict):  # Nor does repeating the attempt let other files through.
        client.redeem(ask.id, "session", "terraform apply", "try", [digest(d) for d in given])


def test_the_trail_shows_up_a_digest_that_was_swapped_in_the_database(world):
    ask = gate_with(world.client, upload(world.client, plan_txt="plan"))
    assert faults(world) == {}
    change = "UPDATE askgate_asks SET document = replace(document, :old, :new)"
    sql(world, change, old=digest("plan"), new=digest("other"))
    assert "attachments" in faults(world)[ask.id]


@pytest.mark.both_databases
def test_files_go_with_their_last_ask_and_unused_ones_after_a_day(world):
    client = world.client

    def pruned(age):
        return prune(client.engine.database, client.engine.config(), age).counts["files"]

    both, once, _ = upload(client, both_txt="1", once_txt="2", unused_txt="3")
    first, second = gate_with(client, [both, once]), gate_with(client, [both])
    client.cancel(first.id)
    world.clock.skip(60)
    assert (pruned(30), stored(world)) == (1, 2)
    world.clock.skip(86400)
    upload(client, later_txt="4")  # An upload clears stale ones too.
    assert stored(world) == 2 and client.download(both) == b"1"
    client.cancel(second.id)
    world.clock.skip(86401)
    assert (pruned(30), stored(world)) == (2, 0)


def test_unused_uploads_cannot_fill_the_database(world):
    ids = [world.client.upload(f"{n}.txt", b"x").id for n in range(100)]
    with pytest.raises(Conflict, match="100 uploads that no ask uses"):
        world.client.upload("more.txt", b"x")
    gate_with(world.client, ids[:1])
    assert world.client.upload("more.txt", b"x")
