"""Input past a limit, given to processes that have little memory; and a disk with no room."""

import json
import resource
import subprocess
import sys
from contextlib import suppress
from http.client import HTTPConnection
from pathlib import Path

import pytest

from askgate.sandbox.host import Sandbox
from benchmarks.faults.fleet import Fleet, route

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="Uses Linux's resource limits."),
    pytest.mark.no_shortcuts,  # What a server loads on first use must fit under its cap too.
]

MEGABYTE = 2**20
HUGE = 8192 * MEGABYTE
# CPU time stands in for "quickly", since it does not depend on the machine's load.
CAPS = {resource.RLIMIT_AS: 400 * MEGABYTE, resource.RLIMIT_CPU: 15}


def question(**fields):
    return {"questions": [{"text": "Which?", "options": ["a"]} | fields]}


def nested(depth, value=0, key="k"):
    return nested(depth - 1, {key: value}, key) if depth else value


PAST_A_LIMIT = {
    "questions": ({"questions": question()["questions"] * 21}, "limit of 20"),
    "options": (question(options=list(range(101))), "limit of 100"),
    "label": (question(options=["x" * 501]), "limit of 500"),
    "text": (question(text="x" * 10_001), "limit of 10,000"),
    "context": (question() | {"context": "x" * 10_001}, "limit of 10,000"),
    "action": ({"gate": {"title": "T", "action": "x" * 100_001}}, "limit of 100,000"),
    "depth": (question() | {"metadata": nested(32)}, "limit of 32"),
    "deep and wide": (question() | {"metadata": nested(29, [0] * 490_000, "k" * 80)}, "1 MB"),
}
ALIAS_BOMB = "inputs:\n- &a0 [x, x]\n" + "".join(
    f"- &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 20)
)
DOCUMENTS = {
    "size": (None, "limit of 1 MB"),
    "depth": ("inputs: " + "[" * 900_000 + "\n", "limit of 32"),
    "aliases": (ALIAS_BOMB, "aliases expand past the limit"),
}
READERS = {
    "ask.yaml": ("ask", "--file", "ask.yaml"),
    "askgate.yaml": ("list",),
    "SKILL.md": ("skills", "check", "SKILL.md"),
}


def compact(body):
    return json.dumps(body, separators=(",", ":"))


def run(*arguments, caps=CAPS, stdin=subprocess.DEVNULL):
    # The child sets its own limits, as preexec_fn is unsafe beside threads.
    limits = "".join(f"resource.setrlimit({name}, ({cap}, {cap}));" for name, cap in caps.items())
    code = f"import resource; {limits} from askgate.__main__ import main; main()"
    command = [sys.executable, "-B", "-c", code, *arguments]
    done = subprocess.run(command, stdin=stdin, capture_output=True, text=True, timeout=150)
    assert "Traceback" not in done.stderr, done.stderr[-2000:]
    return done


def assert_refused(done, words):
    assert words in " ".join((done.stdout + done.stderr).split())
    assert done.returncode == 2


def sparse(name):
    with open(name, "wb") as file:
        file.truncate(HUGE)
    return name


@pytest.mark.parametrize("name", READERS)
@pytest.mark.parametrize("limit", DOCUMENTS)
def test_a_file_past_a_limit_is_refused(name, limit):
    text, words = DOCUMENTS[limit]
    if text is None:
        sparse(name)
    else:
        Path(name).write_text(f"---\n{text}---\nSteps." if name == "SKILL.md" else text)
    assert_refused(run(*READERS[name]), words)


def test_invalid_yaml_on_a_long_line_is_refused():
    Path("askgate.yaml").write_text(f'a: "{"[" * 900_000}" x: y\n')
    assert_refused(run("list"), "invalid YAML")


def test_an_action_file_past_the_limit_is_refused():
    assert_refused(run("gate", "Deploy", "--action-file", sparse("plan")), "limit of 1 MB")


def test_standard_input_past_the_limit_is_refused():
    with open(sparse("input"), "rb") as stdin:
        assert_refused(run("ask", "--file", "-", stdin=stdin), "limit of 1 MB")


def test_a_batch_line_past_the_limit_gets_one_error():
    Path("lines").write_text(" " * 3 * MEGABYTE + '{"text": "yes"}\n{"text": "no"}\n')
    with open("lines", "rb") as stdin:
        long, short = map(json.loads, run("read-reply", "--batch", stdin=stdin).stdout.splitlines())
    assert (long["decision"], short["decision"]) == (None, "cancel")
    assert "limit of 1 MB" in long["error"]


def test_variables_cannot_blow_up_the_config():
    Path(".env").write_text(f"A={'x' * 500_000}\n")
    Path("askgate.yaml").write_text(f"language: {'${A}' * 100_000}\n")
    assert_refused(run("list"), "limit")


@pytest.fixture(scope="module")
def capped(tmp_path_factory):
    """A server that may map 300 MB more than it has at rest."""
    folder = tmp_path_factory.mktemp("capped")
    with Sandbox() as box, Fleet(box, folder, f"sqlite:///{folder}/askgate.db", size=1) as fleet:
        (node,) = fleet.nodes
        fleet.gate(node, "Warm up")
        for platform in ("slack", "telegram"):
            fleet.card(platform, "Warm up")
        pages = int(Path(f"/proc/{node.process.pid}/statm").read_text().split()[0])
        cap = pages * resource.getpagesize() + 300 * MEGABYTE
        resource.prlimit(node.process.pid, resource.RLIMIT_AS, (cap, cap))
        yield fleet


def post(fleet, path, body, **headers):
    connection = HTTPConnection("127.0.0.1", fleet.nodes[0].port, timeout=90)
    with suppress(ConnectionError):  # The server may answer and close before it has all of it.
        connection.request("POST", path, body, headers | {"authorization": f"Bearer {fleet.key}"})
    with connection.getresponse() as response:
        status, detail = response.status, json.load(response).get("detail")
    connection.close()
    return status, detail


@pytest.mark.parametrize("limit", PAST_A_LIMIT)
def test_an_ask_past_a_limit_is_refused(capped, limit):
    body, words = PAST_A_LIMIT[limit]
    status, detail = post(capped, "/v1/asks", compact(body | {"route": route()}))
    assert status == 422
    assert words in detail


def test_a_reply_past_the_limit_is_refused(capped):
    path = capped.gate(capped.nodes[0], "Long reply")
    status, detail = post(capped, f"{path}/replies", compact({"text": "yes " * 2501}))
    assert (status, "limit of 10,000" in detail) == (422, True)


def test_a_body_of_nothing_but_nesting_is_refused(capped):
    status, detail = post(capped, "/v1/asks", "[" * 999_999)
    assert (status, "limit of 32" in detail) == (422, True)


@pytest.mark.parametrize("path", ["/v1/asks", "/v1/runs", "/slack/events", "/telegram/webhook"])
def test_a_body_past_the_limit_is_refused(capped, path):
    assert post(capped, path, b"{", **{"content-length": str(HUGE)})[0] == 413


def test_a_streamed_body_larger_than_memory_is_refused(capped):
    assert post(capped, "/v1/asks", (bytes(MEGABYTE) for _ in range(400)))[0] == 413


def test_a_command_on_a_full_disk_gives_an_error_and_no_id():
    ask = ("ask", "Which?", "-o", "a", "--detach")
    first = run(*ask, caps={}).stdout.strip()
    # Room for SQLite's index of its log, so that it is the commit that fails.
    full = {resource.RLIMIT_FSIZE: 32 * 1024}
    done = run(*ask, "--context", "x" * 10_000, caps=full)
    assert (done.returncode, done.stdout) == (1, "")
    assert "disk" in done.stderr
    listed = run("list", "--json", caps={}).stdout
    assert first in listed
    assert "x" * 100 not in listed


@pytest.mark.parametrize("over_http", [False, True], ids=["sockets", "http"])
def test_a_server_on_a_full_disk_acknowledges_nothing_and_recovers(box, tmp_path, over_http):
    database = tmp_path / "askgate.db"
    with Fleet(box, tmp_path, f"sqlite:///{database}", size=1, over_http=over_http) as fleet:
        (node,) = fleet.nodes
        if over_http:
            fleet.push_to(node)
        box.until(lambda: fleet.request(node, "GET", "/readyz")[0] == 200, 60)
        approved, open_ = fleet.gate(node, "Approved"), fleet.gate(node, "Open", route=route(0, 2))
        assert box.slack.click("ana", fleet.card("slack", "Approved"), "Yes").ok
        slack, telegram = (fleet.card(platform, "Open") for platform in ("slack", "telegram"))
        redeem = ("POST", f"{approved}/redeem", {"route": route(), "action": "Approved"})

        def allow(size):
            resource.prlimit(
                node.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY)
            )

        # Every commit appends to SQLite's log. The node's own log is shorter, and goes on.
        allow(Path(f"{database}-wal").stat().st_size)
        taps = [
            box.telegram.click("ana", telegram, "Yes", wait=False),
            box.slack.click("cy", slack, "Cancel", wait=False),
        ]
        typed = box.slack.say("bo", slack.chat, "yes", reply_to=slack)
        box.until(lambda: node.said().count("A Slack delivery will be retried") > 1, 60)
        box.until(
            lambda: "from telegram will" in node.said() or "telegram: The d" in node.said(), 60
        )
        new = {"route": route(), "gate": {"title": "Never stored"}}
        for request in (("POST", "/v1/asks", new), redeem, ("POST", f"{open_}/cancel")):
            assert fleet.request(node, *request)[0] == 503
        assert not any(ack.ok for ack in (*taps, typed.ack))
        box.until(lambda: fleet.request(node, "GET", "/readyz")[0] == 503, 60)

        allow(resource.RLIM_INFINITY)
        ended = fleet.request(node, "GET", f"{open_}?wait=50")[1]
        assert (ended["decision"], sorted(ended["answered_by"])) == ("confirm", ["ana", "bo"])
        assert fleet.request(node, *redeem)[0] == 200
        assert len(fleet.request(node, "GET", "/v1/asks")[1]["asks"]) == 2
