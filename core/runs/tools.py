"""askgate's own tools as the model is offered them, and the asks that their calls stand for."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from askgate.core.codec import digest
from askgate.core.model.asks import Gate, Question, Request
from askgate.core.model.inputs import Schema
from askgate.core.parsing.schemas import lean, object_of
from askgate.core.parsing.tool_calls import ASK_ASYNC, CLARIFY, read_arguments, read_request
from askgate.core.runs.interfaces import Tool
from askgate.core.runs.records import RunRecord
from askgate.core.skills.values import REQUEST_APPROVAL, Parameter

READ_FILE = "read_skill_file"
FINISH = "final_result"
_OWN = (CLARIFY, ASK_ASYNC, REQUEST_APPROVAL, READ_FILE, FINISH)
_AS_STRINGS = {"markdown": "In Markdown.", "date": "As YYYY-MM-DD."}  # JSON Schema has neither.

# The schemas show less than is accepted. What to do with a result is said in that result.
_TEXT = {"type": "string"}
_QUESTION = lean(Question, "text", "options", "multi_select", options={"items": _TEXT})
_CLARIFY = Tool(
    name=CLARIFY,
    description="Ask a person, and get their answer.",
    schema=object_of(
        "questions", questions={"type": "array", "items": object_of("text", **_QUESTION)}
    ),
)
_ASK_ASYNC = Tool(
    name=ASK_ASYNC,
    description="Ask the owner one question that blocks the work. It may take days. Do not ask "
    "what you can look up, or for approval.",
    schema=object_of("question", question=_TEXT, context=_TEXT, choices=_QUESTION["options"]),
)
_REQUEST_APPROVAL = Tool(
    name=REQUEST_APPROVAL,
    description="Ask people to approve one action or text. Go ahead only if it is approved.",
    schema=object_of(
        "title",
        "action",
        **lean(Gate, "title", "action", "kind", action="All of it, exactly."),
        context=_TEXT,
    ),
)
_READ_FILE = Tool(
    name=READ_FILE,
    description="Read one of this skill's files.",
    schema=object_of("path", path=_TEXT, offset={"type": "integer"}),
)
_ACCEPTED = {
    tool.name: (*tool.schema["properties"], "context")
    for tool in (_CLARIFY, _ASK_ASYNC, _REQUEST_APPROVAL)
}


def offered(run: RunRecord, from_servers: Sequence[Tool]) -> dict[str, Tool]:
    """A server's tool keeps its name, unless that is taken or a provider would refuse it."""
    tools = {tool.name: tool for tool in own_tools(run)}
    allowed = [t for t in from_servers if t.server and run.skill.allows(t.server, t.name)]
    uses = Counter([*_OWN, *(tool.name for tool in allowed)])
    for tool in allowed:
        name = tool.name if uses[tool.name] == 1 else f"{tool.server}_{tool.name}"
        if name in (*tools, *_OWN) or not re.fullmatch(r"[A-Za-z0-9_-]{1,64}", name):
            unique = digest(f"{tool.server} {tool.name}")[:8]
            name = f"{re.sub(r'[^A-Za-z0-9_-]', '_', name)[:55]}_{unique}"
        tools[name] = tool
    return tools


def own_tools(run: RunRecord) -> Iterator[Tool]:
    skill = run.skill
    if skill.allow_mid_run_clarification:
        yield _CLARIFY
    if run.request.autopilot:
        yield _ASK_ASYNC
    if REQUEST_APPROVAL in skill.allowed_tools:
        yield _REQUEST_APPROVAL
    if run.files:
        yield _READ_FILE
    if skill.outputs:
        yield Tool(
            name=FINISH,
            description="End the run with its outputs. Call it alone, when all else is done.",
            schema={
                "type": "object",
                "properties": {name: _schema(each) for name, each in skill.outputs.items()},
                "required": [name for name, each in skill.outputs.items() if each.required],
            },
        )


def _schema(output: Parameter) -> Schema:
    description = output.description or ""
    if form := _AS_STRINGS.get(output.type):
        return {"type": "string", "description": f"{description} {form}".strip()}
    items: Schema = {"items": {}} if output.type == "array" else {}
    return {"type": output.type, "description": description, **items}


def as_request(name: str, arguments: dict[str, Any], route: str) -> Request:
    """The model gives the words and nothing else: never the route, the expiry or the requester."""
    given = read_arguments(name, arguments, _ACCEPTED[name])
    return read_request(name, given, {"route": route, "context": given["context"].value})
