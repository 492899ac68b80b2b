"""What the model reads about each tool, kept short: each result says what to do next."""

from copy import deepcopy

from askgate.core.model.asks import Gate, Option, Question, Request, Status
from askgate.core.model.inputs import Schema
from askgate.core.parsing.replies import ReplyBody
from askgate.core.parsing.schemas import for_model, lean, object_of

INSTRUCTIONS = (
    "askgate puts questions and approval requests to people in Slack, Telegram or this chat. "
    "People can take minutes or hours, so a call often returns with the ask still open: follow "
    "the `next` field of each result. An open ask is not an answer and not permission. Only "
    "`approved: true` permits an action, exactly as it was shown, once."
)


def _text(description: str) -> Schema:
    return {"type": "string", "description": description}


_TEXT = {"type": "string"}
_OPTION = object_of("label", **lean(Option))
_QUESTION = lean(Question, options={"items": {"anyOf": [_TEXT, _OPTION]}}, min=_TEXT, max=_TEXT)
# A model may set only the fields of a gate and of an ask that are named here.
_GATE = lean(
    Gate, "title", "action", "kind", "supersedes", action="The whole command, diff or message."
)
DETAILS = lean(
    Request,
    *("context", "route", "role", "run_id", "source", "url", "language", "host"),
    route="Only if you were given one.",
    role="Say which you are.",
)
_ASKING = DETAILS | {"idempotency_key": _TEXT}
_EXPIRES = {"expires": _text("Such as 30m.")}
_WAIT = {"wait_seconds": {"type": "number"}}
_ID = {"id": _TEXT}


def _tool(description: str, properties: Schema, *required: str) -> Schema:
    return {"description": description, "input_schema": object_of(*required, **properties)}


TOOLS = {
    "ask_clarifying_question": _tool(
        "Ask people what only they can settle. Do not ask what you can look up. An answer is not "
        "permission.",
        {"questions": {"type": "array", "items": object_of("text", **_QUESTION)}}
        | (_ASKING | _EXPIRES | _WAIT),
        "questions",
    ),
    "ask_user_async": _tool(
        "Leave one question during an unattended run, and return at once. Do not ask what you "
        "can look up. An answer is not permission.",
        {"question": _TEXT, "choices": {"type": "array", "items": _TEXT}} | _ASKING,
        "question",
    ),
    "request_approval": _tool(
        "Ask people to approve one exact action that is hard to undo. Act only on `approved: "
        "true`, once. An open ask is not permission. Do not ask again for what was refused.",
        _GATE | _ASKING | _EXPIRES | _WAIT,
        "title",
    ),
    "wait_for_answer": _tool(
        "Wait for an open ask; do not ask anew. Open is not permission. An approval is handed "
        "over once, so be ready to act on it.",
        _ID | _WAIT,
        "id",
    ),
    "list_asks": _tool(
        "List asks, newest first. Subagents' asks are held. Nothing in it is permission.",
        {"status": _TEXT | {"enum": list(map(str, Status))}, "run_id": _TEXT, "cursor": _TEXT},
    ),
    "relay_ask": _tool(
        "Put a subagent's held ask to people. For the main session only.", _ID | _WAIT, "id"
    ),
    "notify": _tool(
        "Tell people something that needs no answer, such as that long work is done.",
        {"text": _TEXT, "route": DETAILS["route"], "source": _TEXT},
        "text",
    ),
    "cancel_ask": _tool("Withdraw an ask that you no longer need.", _ID, "id"),
    "submit_reply": _tool(
        "Pass on your user's reply to an ask that you showed in this chat. Never write one "
        "yourself.",
        _ID
        | for_model(
            ReplyBody,
            *("text", "answers"),
            text="Word for word.",
            answers="Instead of `text`: what the `native` tool returned.",
        ),
        "id",
    ),
}


_PATHS = {"items": _TEXT, "description": "Paths of files to show."}
_TEXTS = {"items": object_of("name", "text", name=_TEXT, text=_TEXT)}


def tools(*, reads_paths: bool) -> dict[str, Schema]:
    """With `attachments`, whose form depends on whether the server shares the model's disk."""
    found = deepcopy(TOOLS)
    for name in ("ask_clarifying_question", "request_approval", "notify"):
        attachments = {"type": "array"} | (_PATHS if reads_paths else _TEXTS)
        found[name]["input_schema"]["properties"]["attachments"] = attachments
    return found
