"""`askgate demo` as a command, and its page's endpoints."""

import os
import pty
import re
import signal
import socket
import subprocess
import sys
from dataclasses import replace

import httpx
import pytest

from askgate.demo import release, transcript
from askgate.demo.cast import OffScript
from askgate.demo.page import serve
from askgate.demo.scene import Scene
from askgate.demo.stage import open_stage
from askgate.demo.tour import STEPS
from tests.support.world import Process


@pytest.fixture
def scratch(tmp_path):
    (tmp_path / "scratch").mkdir()
    return tmp_path / "scratch"


def test_with_no_terminal_it_plays_itself_whatever_the_user_has_set(tmp_path, scratch):
    (tmp_path / "askgate.yaml").write_text("not: [a config")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        nowhere = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        settings = dict.fromkeys(("ASKGATE_URL", "http_proxy", "HTTPS_PROXY"), nowhere) | {
            "ASKGATE_CONFIG": str(tmp_path / "askgate.yaml"),
            "ASKGATE_REQUESTED_BY": "someone-else",
            "SKILL_CLARIFICATION_TIMEOUT_SECONDS": "soon",
            "TMPDIR": str(scratch),
        }
        demo = Process(["demo"], env=settings)
        try:
            status, out, errors = demo.status, demo.stdout, demo.stderr
        finally:
            demo.close()
    assert (status, errors) == (0, "Starting the bots…\n")
    assert "→ answer: US" in out
    assert "Only Dee sees: You are not among" in out
    assert "→ go ahead: ./deploy api 1.4 --traffic 10%" in out
    assert "Paused by Cy" in out and "→ revoked by: Ana" in out
    assert "plan.txt" in out and "│ ✅ Succeeded" in out
    assert "scripted model" in out and "→ status: completed" in out
    assert "someone-else" not in out
    assert not list(scratch.iterdir()) and not (tmp_path / "home").exists()


def test_a_step_that_goes_another_way_is_an_error():
    astray = replace(STEPS[0], script=lambda cast: cast.tap("bo", "slack", "EU"))
    with open_stage() as stage, pytest.raises(OffScript, match="answer: EU"):
        transcript.play(stage, [astray], print)


@pytest.mark.parametrize(("window", "outcome"), [(0, "yes"), (600, "no")])
def test_an_approval_is_used_at_its_window_unless_the_step_is_left(
    stage, monkeypatch, window, outcome
):
    monkeypatch.setattr(release, "WINDOW", window)
    scene = Scene(stage, next(s for s in STEPS if s.name == "Objection"), lambda *_: None)
    for person in ("ana", "bo"):
        scene.cast.tap(person, "slack", "Yes")
    scene.cast.caller_prints("approved by" if window else "go ahead")
    scene.close()
    assert scene.printed[-1] == f"go ahead: {outcome}"


def test_at_a_terminal_it_serves_the_page_until_ctrl_c(scratch):
    ours, theirs = pty.openpty()
    demo = subprocess.Popen(
        [sys.executable, "-m", "askgate", "demo"],
        stdin=theirs,
        stdout=theirs,
        stderr=theirs,
        env=os.environ | {"TMPDIR": str(scratch), "BROWSER": "echo opened %s"},
    )
    os.close(theirs)
    try:
        shown = b""
        while not (opened := re.search(rb"opened (http://127\.0\.0\.1:\d+/)", shown)):
            shown += os.read(ours, 1000)
        assert b"The tour is at " + opened[1] in shown
        assert "local stand-in" in httpx.get(opened[1].decode(), timeout=30).text
        demo.send_signal(signal.SIGINT)
        assert demo.wait(60) == 0
    finally:
        demo.kill()
        demo.wait()
        os.close(ours)
    assert not list(scratch.iterdir())


def test_the_endpoints_refuse_other_sites_and_bad_input():
    with open_stage() as stage, serve(stage) as url, httpx.Client(base_url=url, timeout=60) as web:
        own, port = {"Origin": url.rstrip("/")}, httpx.URL(url).port
        card = stage.box.until(stage.box.telegram.messages, 30)[0]
        tap = {"person": "bo", "platform": "telegram", "message": card.id, "data": card.data("US")}

        renamed = {"Host": f"other.example:{port}", "Origin": f"http://other.example:{port}"}
        others = ("http://other.example", f"http://127.0.0.1:{port + 1}", "null")
        for headers in (renamed, *({"Origin": origin} for origin in others)):
            assert web.get("/", headers=headers).status_code == 403
            assert web.get("/state", headers=headers).status_code == 403
            assert web.post("/tap", json=tap, headers=headers).status_code == 403
        assert web.post("/tap", json=tap).status_code == 403
        assert web.get("/tap").status_code == 405
        assert web.get("/", headers={"Host": f"localhost:{port}"}).status_code == 200

        for path, body, words in (
            ("/tap", tap | {"person": "eve"}, "unknown value 'eve'"),
            ("/tap", tap | {"message": "999"}, "no such message"),
            ("/tap", [], "expected a mapping"),
            ("/say", {"person": "bo", "platform": "slack", "text": "x" * 3001}, "limit of 3,000"),
            ("/dialog", {"person": "bo", "text": "late"}, "no longer open"),
            ("/start", {"step": 99}, f"{len(STEPS)} steps"),
        ):
            refused = web.post(path, json=body, headers=own)
            assert (refused.status_code, words in refused.text) == (400, True), refused.text
        for number in ("0", "1", "x"):
            file = {"platform": "telegram", "message": card.id, "number": number}
            assert "no such file" in web.get("/file", params=file).text
        assert "not valid JSON" in web.post("/tap", content=b"{", headers=own).text
        assert stage.list()[0].status == "open"

        assert web.post("/tap", json=tap, headers=own).status_code == 204
        assert stage.list()[0].answer == "US"
