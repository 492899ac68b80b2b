"""The action's step. It runs with the askgate of its own commit, so it may use its internals."""

import os
import signal
import sys
from typing import Any

from askgate.cli import waiting
from askgate.cli.options import timeout
from askgate.cli.output import exit_status, summary
from askgate.clients import attaching
from askgate.clients.remote import RemoteClient
from askgate.core.errors import AskgateError, InvalidInput
from askgate.core.model.asks import Ask, Request, Status
from askgate.core.parsing.documents import parse_json
from askgate.core.parsing.nodes import Node
from askgate.core.parsing.requests import parse_request
from askgate.core.secrets import redact
from askgate.stderr import note

RUN = "{GITHUB_SERVER_URL}/{GITHUB_REPOSITORY}/actions/runs/{GITHUB_RUN_ID}"
# What `job.status` and a step's `outcome` can be.
ENDINGS = {
    "success": ("succeeded", None),
    "failure": ("failed", None),
    "cancelled": ("failed", "the job was cancelled"),
    "skipped": ("failed", "the step was skipped"),
}


def given(name: str) -> str | None:
    """An input that was left out arrives as an empty string."""
    return os.environ.get(f"INPUT_{name.upper().replace('-', '_')}") or None


def required(name: str) -> str:
    return given(name) or Node(None, path=name).text()


def lines(name: str) -> list[str]:
    return [line.strip() for line in (given(name) or "").split("\n") if line.strip()]


def request(detach: bool) -> Request:
    body: dict[str, Any] = {name: given(name) for name in ("context", "expires")}
    body |= {"route": required("route"), "requested_by": given("requested-by")}
    body["metadata"] = parse_json(given("metadata") or "null", "metadata")
    if repository := os.environ.get("GITHUB_REPOSITORY"):
        body |= {"source": repository, "url": RUN.format_map(os.environ)}
    if given("title"):
        gate = {"title": given("title"), "action": given("action")}
        return parse_request(body | {"gate": gate, "notify": detach})
    options = lines("options")
    question = {"text": given("question"), "options": options, "allow_free_text": not options}
    return parse_request(body | {"questions": [question]})


def report(client: RemoteClient) -> int:
    """Only wrong inputs fail the step: a deploy that worked must not turn red over its report."""
    status, detail = ENDINGS.get(required("result"), (required("result"), None))
    url = RUN.format_map(os.environ) if os.environ.get("GITHUB_REPOSITORY") else None
    try:
        note(summary(client.result(required("id"), status, given("detail") or detail, url)))
    except InvalidInput:
        raise
    except AskgateError as error:
        note(f"askgate: the result was not reported. {redact(str(error))}")
    return 0


def write_outputs(ask: Ask) -> None:
    outputs = {
        name: getattr(ask, name) for name in ("id", "status", "decision", "comment", "answer")
    }
    outputs["approved"] = "true" if ask.gate and ask else "false"
    end = os.urandom(16).hex()  # So that no answer can close its own value and set another.
    with open(os.environ["GITHUB_OUTPUT"], "a", encoding="utf-8") as file:
        file.writelines(f"{name}<<{end}\n{value or ''}\n{end}\n" for name, value in outputs.items())


def step() -> int:
    if sum(bool(given(name)) for name in ("title", "question", "redeem", "result")) != 1:
        raise InvalidInput(
            "Give exactly one of the inputs `title`, `question`, `redeem` and `result`."
        )
    client = RemoteClient(required("url"), given("key"), given("audience"))
    detach, wait = Node(given("detach"), path="detach").flag(False), timeout(given("wait"))
    if given("result"):
        return report(client)
    ask: Ask
    files = attaching.sources(lines("attach"))
    if ask_id := given("redeem"):
        ask = attaching.redeem(client, ask_id, required("route"), required("action"), None, files)
    else:
        asked = attaching.attach(client, request(detach), files)
        ask = client.create(asked, given("idempotency-key"))
        if not detach and ask.status is not Status.HELD:
            ask = waiting.see_through(client, ask, wait, files)
    note(summary(ask))
    write_outputs(ask)
    return 0 if detach and ask.status is Status.OPEN else exit_status(ask)


def main() -> int:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # The runner obeys log lines that start with `::`, and these quote inputs and people.
    resume = os.urandom(16).hex()
    note(f"::stop-commands::{resume}")
    try:
        return step()
    except AskgateError as error:
        note(f"askgate: {redact(str(error))}")
        return 1
    except KeyboardInterrupt:
        return 130
    finally:
        note(f"::{resume}::")


if __name__ == "__main__":
    sys.exit(main())
