"""`askgate serve`: its logs, and stopping it."""

import json
import re
import signal
import socket
import sqlite3
from contextlib import closing

import httpx
import pytest

from askgate import Unavailable
from askgate.server.service import Service


def test_the_command_logs_json_without_secrets_and_stops_cleanly(world, box):
    serve = world.spawn("serve", "--listen", "127.0.0.1:0", env={"ASKGATE_LOG": "debug"})
    key = world.run("keys", "add", "ci", "--can", "ask,audit").stdout.removesuffix("\n")
    assert re.fullmatch(r"agk_\w+", key)
    url = world.until(lambda: re.search(r"Listening on (http://[\d.:]+)", serve.stderr), 90)[1]
    with pytest.raises(Unavailable, match="--listen"):
        Service(world.client.runtime, "127.0.0.1", httpx.URL(url).port)

    with httpx.Client(base_url=url, headers={"authorization": f"Bearer {key}"}, timeout=90) as http:
        world.until(lambda: http.get("/readyz").is_success)
        body = {"route": "deploys", "gate": {"title": "Deploy"}}
        path = http.post("/v1/asks", json=body).headers["location"]
        http.get(f"/v1/asks/{key}?key={key}")
        with closing(socket.create_connection(("127.0.0.1", http.base_url.port))) as poll:
            poll.sendall(f"GET {path}?wait=60 HTTP/1.0\nAuthorization: Bearer {key}\n\n".encode())
            http.get(path)
            serve.popen.send_signal(signal.SIGTERM)
            assert b'"status":"open"' in poll.makefile("rb").read()
    assert serve.status == 0 and not serve.stdout
    entries = [json.loads(line) for line in serve.stderr.splitlines()]
    assert any(e.get("key") == "ci" and e["status"] == 201 for e in entries)
    assert [entry for entry in entries if entry["level"] == "error"] == []
    for secret in (key, box.telegram.token, box.slack.bot_token, box.slack.app_token):
        assert secret not in serve.stderr
    with closing(sqlite3.connect(world.folder / "askgate.db")) as database:
        assert database.execute("SELECT * FROM askgate_leases").fetchall() == []
    assert world.run("keys", "revoke", "ci", "--json").json["revoked_at"]
