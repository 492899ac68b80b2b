"""Carry a leased run on until it pauses or ends.

Invariants: every response and every tool result is stored before anything acts on it, so nothing
finished is repeated. A server's tool starts only after its gate is redeemed and `started` is
stored. The calls of one turn go in order, so a run waits for one ask at a time.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from askgate.core import limits
from askgate.core.engine import asking
from askgate.core.engine.base import Engine
from askgate.core.errors import ConfigError, Conflict, InvalidInput
from askgate.core.model.asks import Decision, Request
from askgate.core.parsing.actions import call_action
from askgate.core.parsing.documents import parse_json
from askgate.core.parsing.nodes import Node
from askgate.core.parsing.requests import parse_request
from askgate.core.parsing.tool_calls import ASK_ASYNC, read_arguments
from askgate.core.runs import prompts, questions, reports, tools
from askgate.core.runs.answers import answered, refuse, result
from askgate.core.runs.interfaces import Conversation, Model, RunFailure, Servers
from askgate.core.runs.lease import Interrupted, RunLease
from askgate.core.runs.recall import recall
from askgate.core.runs.records import Call, Step
from askgate.core.runs.unparsed import is_unparsed_call
from askgate.core.runs.values import RunStatus
from askgate.core.secrets import redact
from askgate.core.skills.bundle import read_bundled
from askgate.core.skills.values import REQUEST_APPROVAL

MOST_ROUNDS = 100
MOST_TOKENS = 2_000_000
MOST_QUESTIONS = 20  # Calls that ask them.
MOST_MISTAKES = 4  # Responses in a row.
MOST_CHARACTERS = 100_000  # Of one tool result.


class Loop:
    def __init__(self, engine: Engine, lease: RunLease, model: Model, servers: Servers) -> None:
        self._engine, self._lease, self._run = engine, lease, lease.run
        self._model, self._servers = model, servers

    def go(self, interrupted: Callable[[], bool]) -> None:
        run = self._run
        while run.status is RunStatus.RUNNING:
            if interrupted():
                raise Interrupted
            if call := run.next_call:
                self._take_call(call)
            elif run.steps and not run.steps[-1].calls and not run.steps[-1].correction:
                self._take_text(run.steps[-1])
            else:
                self._ask_model()
            if not run.ask_id:  # A pause was stored with its ask.
                self._lease.save()

    def _ask_model(self) -> None:
        run, config = self._run, self._engine.config()
        self._check_caps()
        route = config.routes.get(run.request.route)
        language = run.request.language or (route and route.language) or config.language
        offered = tools.offered(run, self._servers.tools)
        step = self._model.respond(
            Conversation(
                instructions=prompts.instructions(run, language),
                task=prompts.task(run),
                steps=run.steps,
                tools=offered,
            )
        )
        for call in step.calls:
            if (tool := offered.get(call.name)) is None:
                known = ", ".join(offered) or "none"
                _mistake(call, f"There is no tool {call.name[:80]!r}. Your tools: {known}.")
            elif tool.server:
                call.server, call.tool = tool.server, tool.name
        run.steps.append(step)

    def _check_caps(self) -> None:
        steps = self._run.steps
        recent = steps[-MOST_MISTAKES:]
        if len(recent) == MOST_MISTAKES and all(step.mistaken for step in recent):
            last = recent[-1]
            ending = last.correction or last.calls[-1].name == tools.FINISH
            raise RunFailure(
                "invalid_output" if ending else "invalid_tool_call",
                f"The model did not mend this in {MOST_MISTAKES} tries: "
                f"{last.correction or last.calls[-1].result}",
            )
        if len(steps) >= MOST_ROUNDS:
            raise RunFailure("too_many_rounds", f"The model was called {MOST_ROUNDS} times.")
        if sum(step.tokens for step in steps) >= MOST_TOKENS:
            raise RunFailure("usage_limit", f"The run used over {MOST_TOKENS:,} tokens.")

    def _take_text(self, step: Step) -> None:
        try:
            if step.cut_off:
                raise InvalidInput("The reply was cut off at the token limit. Give a shorter one.")
            offered = tools.offered(self._run, self._servers.tools)
            if is_unparsed_call(step.text, offered):
                raise InvalidInput(
                    "That tool call came as plain text, so it did not run. Make it again as a real "
                    f"tool call with valid JSON, or give the result. Your tools: "
                    f"{', '.join(offered) or 'none'}."
                )
            self._complete(prompts.outputs_from_text(self._run.skill, step.text))
        except InvalidInput as problem:
            step.correction = str(problem)

    def _complete(self, outputs: dict[str, Any]) -> None:
        self._run.outputs = outputs
        self._run.end(RunStatus.COMPLETED)

    def _take_call(self, call: Call) -> None:
        run = self._run
        try:
            node = Node(parse_json(call.arguments or "{}", "The arguments"), path="arguments")
            node.entries()  # Refuses anything but a mapping.
            arguments = node.json() or {}
            if call.server and call.tool:
                self._call_server(call, call.server, call.tool, arguments)
            elif call.name == tools.READ_FILE:
                call.result = self._read(arguments)
            elif call.name == tools.FINISH:
                if len(run.steps[-1].calls) > 1:
                    raise InvalidInput("Call it alone, once you have seen the other results.")
                self._complete(prompts.outputs_from_call(run.skill, arguments))
            elif call.name != REQUEST_APPROVAL:
                self._ask(call, tools.as_request(call.name, arguments, run.request.route))
            elif self._approved(call, tools.as_request(call.name, arguments, run.request.route)):
                advice = "Approved. Go ahead with exactly what you showed, once."
                call.result = result(next=advice, approved=True, decision=Decision.CONFIRM)
        except ConfigError:
            raise
        except InvalidInput as problem:
            _mistake(call, str(problem))

    def _read(self, arguments: dict[str, Any]) -> str:
        try:
            given = read_arguments(tools.READ_FILE, arguments, ("path", "offset"))
            start = 0 if given["offset"].value in (0, "0") else given["offset"].count(0)
            text = redact(read_bundled(self._run.skill, given["path"].name()))
        except InvalidInput as problem:
            files = self._run.files
            example = result(path=files[0])
            raise InvalidInput(f"{problem} Files: {', '.join(files)}. Example: {example}") from None
        if len(text) <= (end := start + MOST_CHARACTERS):
            return text[start:]
        return f"{text[start:end]}\n[Cut short. Go on with offset {end}.]"

    def _ask(self, call: Call, request: Request) -> None:
        known = recall(self._run, request)
        if new := tuple(each for each in request.questions if each.key not in known):
            self._pause(call, replace(request, questions=new))
        else:
            call.result = answered(request, known, "This was asked before. ")

    def _call_server(self, call: Call, server: str, tool: str, arguments: dict[str, Any]) -> None:
        # Read now, so that a gate added to the config since the run began applies to it.
        if (settings := self._engine.config(strict=True).tools.get(server)) is None:
            raise RunFailure("tool_unavailable", f"`tools` in the config no longer has {server}.")
        if (route := settings.approval_route) or call.ask_id:
            title = f"{server}: {tool}"[: limits.NAME]
            gate = {"title": title, "action": call_action(tool, arguments)}
            if not self._approved(call, replace(parse_request({"gate": gate}), route=route or "")):
                return
        call.started = True
        self._lease.save()
        reports.report(self._engine, self._run, call, reports.RUNNING)
        how = reports.UNKNOWN
        try:
            text, worked = self._servers.call(server, tool, arguments)
            how = reports.SUCCEEDED if worked else reports.FAILED
        finally:
            reports.report(self._engine, self._run, call, how)
        cut = len(text) - MOST_CHARACTERS
        call.result = text if cut <= 0 else f"{text[:-cut]}\n[{cut:,} more characters were cut.]"

    def _approved(self, call: Call, request: Request) -> bool:
        """True once this call has spent an approval. Until then the run pauses, or is told no."""
        run, gate = self._run, request.gate
        assert gate is not None
        if call.ask_id is None:
            alike = [c for c in run.calls if c.ask_id and c.name == call.name]
            adjusted = alike[-1].ask_id if alike and alike[-1].decision is Decision.ADJUST else None
            self._pause(call, replace(request, gate=replace(gate, supersedes=adjusted)))
            return False
        try:
            asking.redeem(
                self._engine,
                run.asker,
                call.ask_id,
                request.route,
                gate.action,
                call.attempt,
                by_run=True,
            )
        except Conflict as refusal:
            refuse(run, "Not approved. See `error`.", error=str(refusal))
            return False
        return True

    def _pause(self, call: Call, request: Request) -> None:
        run = self._run
        asked = sum(bool(each.ask_id and not each.decision) for each in run.calls)
        if request.questions and asked >= MOST_QUESTIONS:
            raise RunFailure("too_many_rounds", f"The run had already asked {asked} times.")
        unattended = call.name == ASK_ASYNC
        status = RunStatus.AWAITING_USER if unattended else RunStatus.AWAITING_INPUT
        try:
            self._lease.save(lambda tx: questions.pause(self._engine, tx, run, request, status))
        except ConfigError:
            raise
        except (InvalidInput, Conflict) as refusal:  # The route's doing, not the model's.
            raise RunFailure("undeliverable", str(refusal)) from None


def _mistake(call: Call, problem: str) -> None:
    call.result, call.mistaken = result(error=problem), True
