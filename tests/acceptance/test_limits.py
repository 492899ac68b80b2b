"""Input past a limit, given to processes that have little memory; and a disk with no room."""

import json
import mmap
import re
import resource
import subprocess
import sys
from base64 import urlsafe_b64encode
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlencode
from uuid import uuid4

import httpx
import pytest
import yaml

from askgate.core import limits
from askgate.core.engine import keys
from askgate.sandbox.host import Sandbox
from benchmarks.faults.fleet import Fleet, chats, route
from tests.support.stub import Stub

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
    setup = "".join(f"resource.setrlimit({name}, ({cap}, {cap}));" for name, cap in caps.items())
    code = f"import resource; {setup} from askgate.__main__ import main; main()"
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


@pytest.mark.parametrize(("flag", "limit"), [("--action-file", "1 MB"), ("--attach", "10 MB")])
def test_a_gates_file_past_the_limit_is_refused(flag, limit):
    assert_refused(run("gate", "Deploy", flag, sparse("plan")), f"limit of {limit}")


@pytest.mark.parametrize(
    ("command", "limit"),
    [
        ("ask --file -", "1 MB"),
        ("notify -", "1 MB"),
        ("notify Done --attach /dev/stdin", "10 MB"),
        ("hook claude", "32 MB"),  # Its status of 2 denies the call.
    ],
)
def test_standard_input_past_the_limit_is_refused(command, limit):
    with open(sparse("input"), "rb") as stdin:
        assert_refused(run(*command.split(), stdin=stdin), f"limit of {limit}")


def test_mcp_skips_a_line_past_the_limit_and_reads_the_next():
    with open("lines", "wb") as file:
        file.seek(400 * MEGABYTE)
        file.write(b'\n{"jsonrpc": "2.0", "id": 7, "method": 1}\n')
    with open("lines", "rb") as stdin:
        done = run("mcp", stdin=stdin)
    assert "limit of 8 MB" in done.stderr
    assert json.loads(done.stdout.splitlines()[-1])["id"] == 7


def test_a_hook_denies_a_call_that_it_has_no_memory_for():
    call = '{"hook_event_name": "PreToolUse", "tool_name": "T", "tool_input": {"a": [%s[]]}}'
    Path("call").write_text(call % ("{}," * 10_000_000))
    with open("call", "rb") as stdin:
        assert_refused(run("hook", "claude", stdin=stdin), "denied")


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
    with Sandbox() as box, ExitStack() as stack:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("XDG_STATE_HOME", str(folder))  # Where it listens to hooks.
            fleet = stack.enter_context(Fleet(box, folder, f"sqlite:///{folder}/db", size=1))
        (node,) = fleet.nodes
        fleet.gate(node, "Warm up")
        for platform in ("slack", "telegram"):
            fleet.card(platform, "Warm up")
        pages = int(Path(f"/proc/{node.process.pid}/statm").read_text().split()[0])
        cap = pages * resource.getpagesize() + 300 * MEGABYTE
        resource.prlimit(node.process.pid, resource.RLIMIT_AS, (cap, cap))
        yield fleet
        assert "Traceback" not in node.said(), node.said()[-2000:]


def configure(fleet, **sections):
    config, draft = yaml.safe_load(fleet.config.read_text()), fleet.config.with_suffix(".new")
    config |= {name: config.get(name, {}) | more for name, more in sections.items()}
    draft.write_text(yaml.safe_dump(config))
    draft.replace(fleet.config)


def post(fleet, path, body, **headers):
    with closing(HTTPConnection("127.0.0.1", fleet.nodes[0].port, timeout=90)) as connection:
        with suppress(ConnectionError):  # The server may answer and close before it has all of it.
            connection.request(
                "POST", path, body, {"authorization": f"Bearer {fleet.key}"} | headers
            )
        with connection.getresponse() as response:
            # A refusal of the headers has no length, and may end in a reset.
            return response.status, response.read().decode() if response.length else ""


def opened(fleet, **question):
    """A question for ana in room 0, by its path."""
    configure(fleet, routes={"ana": {"to": f"slack:{chats(0)['slack']}", "responders": "ana"}})
    body = {"route": "ana", "questions": [question]}
    return f"/v1/asks/{fleet.request(fleet.nodes[0], 'POST', '/v1/asks', body)[1]['id']}"


def status_of(fleet, path):
    return fleet.request(fleet.nodes[0], "GET", path)[1]["status"]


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


@pytest.mark.parametrize(
    "path",
    [
        *("/v1/asks", "/v1/runs", "/slack/events", "/telegram/webhook", "/mcp", "/v1/notes"),
        *("/v1/files?name=a", "/v1/freeze", "/v1/policy", "/v1/asks/ask_0/result"),
    ],
)
def test_a_body_past_the_limit_is_refused(capped, path):
    assert post(capped, path, b"{", **{"content-length": str(HUGE)})[0] == 413


@pytest.mark.parametrize("path", ["/v1/asks", "/v1/files?name=a"])
def test_a_streamed_body_larger_than_memory_is_refused(capped, path):
    assert post(capped, path, (bytes(MEGABYTE) for _ in range(400)))[0] == 413


@pytest.mark.parametrize(
    ("path", "body", "words"),
    [
        ("/v1/notes", {"text": "x" * 100_001}, "limit of 100,000"),
        ("/v1/notes", {"text": "x", "attachments": list("abcdefghijk")}, "limit of 10"),
        ("/v1/freeze", {"reason": "x" * 10_001}, "limit of 10,000"),
        ("/v1/policy", {"action": "x" * 100_001}, "limit of 100,000"),
        (f"/v1/files?name={'x' * 256}", {}, "255"),
    ],
    ids=["note", "attachments", "freeze", "policy", "file name"],
)
def test_a_field_past_a_limit_is_refused(capped, path, body, words):
    status, detail = post(capped, path, compact(body | {"route": route()}))
    assert (status, words in detail) == (422, True)


def test_a_large_script_with_a_binary_tail_fits_in_memory(capped):
    script = b"#!/bin/sh\n".ljust(5 * MEGABYTE, b"\x01")
    assert post(capped, "/v1/files?name=install.run", script)[0] == 201


def test_mcp_refuses_too_many_attachments(capped):
    files = [{"name": str(number), "text": "x"} for number in range(20_000)]
    params = {"name": "notify", "arguments": {"text": "x", "route": route(), "attachments": files}}
    call = compact({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params})
    kinds = {"accept": "application/json, text/event-stream", "content-type": "application/json"}
    url, key = f"http://127.0.0.1:{capped.nodes[0].port}/mcp", f"Bearer {capped.key}"
    answer = httpx.post(url, content=call, headers=kinds | {"authorization": key}, timeout=90)
    assert "limit of 10." in answer.text


@pytest.mark.parametrize("verb", ["cancel", "revoke"])
@pytest.mark.parametrize("fault", ["long reason", "stray key", "huge body"])
def test_nothing_amiss_in_its_body_keeps_a_call_from_stopping_the_gate(capped, verb, fault):
    path = capped.gate(capped.nodes[0], f"Stopped by {verb} with a {fault}")
    body, headers = {
        "long reason": (compact({"reason": "x" * 10_001}), {}),
        "stray key": (compact({"why": "x", "reason": []}), {}),
        "huge body": (b"{", {"content-length": str(HUGE)}),
    }[fault]
    assert post(capped, f"{path}/{verb}", body, **headers)[0] == 200
    assert status_of(capped, path) == "cancelled"


@pytest.mark.parametrize("number", ["9" * 10_000, "1e99", "1e" + "9" * 50], ids=len)
def test_a_number_past_the_limit_is_no_answer(capped, number):
    path = opened(capped, text="How many?", type="integer")
    approver = {"authorization": f"Bearer {key_of(capped, 'ana')}"}
    body = compact({"answers": {"answer": number}})
    status, detail = post(capped, f"{path}/replies", body, **approver)
    assert (status, "whole number" in detail, status_of(capped, path)) == (422, True, "open")


def key_of(fleet, person):
    return keys.add(fleet.engine, f"{person}-{uuid4().hex}", can=["answer"], person=person)


def test_a_file_from_chat_past_the_limit_is_no_answer(capped):
    path, slack = opened(capped, text="The log?", allow_files=True), capped.box.slack
    card = capped.card("slack", "The log?")
    slack.say("ana", card.chat, "", card, files=[("a.log", bytes(limits.FILE_BYTES + 1))])
    capped.box.until(lambda: any("10 MB" in told for told in slack.told("ana")), 60)
    assert status_of(capped, path) == "open"


def test_the_console_refuses_forms_and_filters_past_their_limits(capped):
    url, key = f"http://127.0.0.1:{capped.nodes[0].port}", key_of(capped, "ana")
    configure(capped, console={"url": url})
    status, page = post(capped, "/console/sign-in", (bytes(MEGABYTE) for _ in range(400)))
    assert (status, "limit of 1 MB" in page) == (422, True)
    assert post(capped, "/console/sign-in", "a&" * 499_999)[0] == 403
    gate, question = capped.gate(capped.nodes[0], "Long"), opened(capped, text="Why?", type="date")
    with httpx.Client(base_url=f"{url}/console", timeout=90) as browser:

        def submit(path, **fields):
            page = browser.get(path).text
            form = dict(re.findall(r'name="(csrf|press)" value="(.*?)"', page)[::-1])
            return browser.post(path, content=urlencode(form | fields))

        assert submit("/sign-in", code=key).status_code == 303
        for path, field in ((gate, "words"), (question, "text0")):
            refused = submit(path.removeprefix("/v1"), **{field: "x" * 900_000})
            assert refused.status_code == 422
            assert re.search("10,?000 characters", refused.text)
            assert status_of(capped, path) == "open"
        for name in ("q", "since", "before"):
            refused = browser.get("/history", params={name: "9" * 60_000})
            assert (refused.status_code, "200 characters" in refused.text) == (422, True)


def bearer(claims):
    parts = ('{"alg": "RS256"}', claims, "unsigned")
    token = b".".join(urlsafe_b64encode(part.encode()).rstrip(b"=") for part in parts)
    return {"authorization": f"Bearer {token.decode()}"}


def test_a_token_past_the_limits_is_refused(capped):
    assert post(capped, "/v1/asks", "{}", **bearer("[" * 45_000))[0] == 401
    assert post(capped, "/v1/asks", "{}", **bearer(" " * MEGABYTE))[0] == 400


def test_a_key_set_and_a_calendar_larger_than_memory_are_not_read(capped):
    with open(sparse("endless"), "rb") as file:
        endless = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)

    def answer(request):
        discovery = compact({"issuer": source.url, "jwks_uri": f"{source.url}/keys"}).encode()
        return 200, discovery if "openid" in request.path else endless, {}

    with Stub(answer) as source:
        identity = {"issuer": source.url, "claims": {"sub": "job"}}
        configure(capped, identities={"ci": identity}, groups={"duty": {"ical": source.url}})
        assert post(capped, "/v1/asks", "{}", **bearer(compact({"iss": source.url})))[0] == 503
        for words in ("keys is past the limit of 1 MB", "calendar is past the limit of 4 MB"):
            capped.box.until(lambda words=words: words in capped.nodes[0].said(), 60)


def test_the_hooks_pipe_outlasts_a_line_past_its_limits(capped):
    (pipe,) = capped.config.parent.glob("askgate/listening/*")
    ask = compact(["key", {"route": route(), "gate": {"title": "By the pipe"}}])
    with pipe.open("wb") as end:
        end.writelines(b"x" * MEGABYTE for _ in range(400))
    pipe.write_text(f"\n{'[' * 3000}\n{ask}\n")
    capped.card("slack", "By the pipe")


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
        approved, open_ = (
            fleet.gate(node, "Approved"),
            fleet.gate(node, "Open", route=route(0, "quorum2")),
        )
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
