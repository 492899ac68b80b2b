"""JSON Schemas of request bodies, for OpenAPI only: the core's parsers do the checking."""

from askgate.core.model.asks import Gate, Option, Question, Report, Request
from askgate.core.model.inputs import LABEL, NAME, Schema
from askgate.core.model.notes import NoteRequest
from askgate.core.parsing.replies import ONE_OF, ReplyBody
from askgate.core.parsing.requests import Freezing, PolicyQuery, Redemption, Unfreezing, Withdrawal
from askgate.core.parsing.schemas import for_api
from askgate.core.runs.values import RunRequest


def ref(name: str) -> Schema:
    return {"$ref": f"#/components/schemas/{name}"}


def _exactly_one(*names: str) -> Schema:
    return {"oneOf": [{"required": [name]} for name in names]}


_GATE, _OPTION = for_api(Gate, "title"), {"anyOf": [LABEL.schema, for_api(Option)]}

SCHEMAS: dict[str, Schema] = {
    "NewAsk": for_api(
        Request,
        questions={"items": ref("NewQuestion"), "minItems": 1},
        gate=ref("NewGate"),
        supersedes=_GATE["properties"]["supersedes"],
    )
    | _exactly_one("questions", "gate")
    | {"examples": [{"questions": [{"text": "Which region?", "options": ["EU", "US"]}]}]},
    "NewQuestion": for_api(Question, "text", options={"items": _OPTION}),
    "NewGate": _GATE,
    "Reply": for_api(ReplyBody) | _exactly_one(*ONE_OF),
    "Redemption": for_api(Redemption, "route", "action"),
    "Report": for_api(Report, "status"),
    "Withdrawal": for_api(Withdrawal),
    "PolicyQuery": for_api(PolicyQuery, "route"),
    "Freezing": for_api(Freezing, "route", "reason"),
    "Unfreezing": for_api(Unfreezing, "route"),
    "NewNote": for_api(NoteRequest, "text"),
    "NewRun": for_api(RunRequest, "skill"),
    "Problem": {
        "type": "object",
        "description": "RFC 9457 problem details.",
        "required": ["type", "title", "status", "detail"],
        "properties": {
            "type": {"type": "string"},
            "title": {"type": "string"},
            "status": {"type": "integer"},
            "detail": {"type": "string", "description": "The cause, and what to do."},
        },
    },
}


def takes(body: str, *, idempotent: bool = False, required: bool = True) -> Schema:
    """The part of an operation's description that FastAPI cannot infer."""
    content = {"application/json": {"schema": ref(body)}}
    key = {
        "name": "Idempotency-Key",
        "in": "header",
        "description": "The same key and body return what the first request made.",
        "schema": NAME.schema,
    }
    headers = {"parameters": [key]} if idempotent else {}
    return {"requestBody": {"required": required, "content": content}, **headers}
