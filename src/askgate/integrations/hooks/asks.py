"""A tool call as an ask, and the ask's outcome as a verdict."""

import os
from collections.abc import Sequence
from typing import Any

from askgate.core import codec, limits
from askgate.core.cards.text import clip, prose
from askgate.core.errors import InvalidInput
from askgate.core.model.asks import Ask, Decision, Request, Status
from askgate.core.parsing.nodes import Node
from askgate.core.parsing.requests import parse_request
from askgate.integrations.hooks import standing
from askgate.integrations.hooks.actions import action, subject
from askgate.integrations.hooks.names import session_name
from askgate.integrations.hooks.protocol import PLAN_TOOL, QUESTION_TOOL, Session, ToolCall, Verdict
from askgate.integrations.hooks.repository import repository_name
from askgate.integrations.hooks.standing import Rule


def about(host: str, session: Session, route: str, expires: float) -> dict[str, Any]:
    """What all the asks of a session say about themselves."""
    places = [host, repository_name(session.cwd)]
    places += [f"subagent {session.subagent}"] if session.subagent else []
    return {
        "route": route,
        "role": "main",  # The host itself asks, also about a subagent's call, so it is never held.
        "run_id": session.id,
        "session": session.id and session_name(session.id),
        "source": clip(prose(" · ".join(places)), limits.LABEL),
        "expires": expires,
    }


def request_for(call: ToolCall, body: dict[str, Any], rules: Sequence[Rule] = ()) -> Request:
    if call.tool == QUESTION_TOOL:
        return parse_request(body | {"questions": _questions(call)})
    title = ": ".join(filter(None, (call.tool, clip(prose(subject(call)), 100))))
    gate = {"title": title, "action": action(call), "standing": standing.shown(rules)}
    requester = os.environ.get("ASKGATE_REQUESTED_BY")
    return parse_request(body | {"gate": gate, "requested_by": requester})


def idempotency_key(call: ToolCall, request: Request) -> str | None:
    """With no call id, a key made of the input would let one approval cover a later, equal call."""
    return call.id and f"claude:{codec.digest(f'{call.id} {codec.dump(request)}')}"


def _questions(call: ToolCall) -> list[dict[str, Any]]:
    listed = Node(call.arguments.get("questions"), path="questions")
    questions = [
        {
            "text": _get(node, "question").text(),
            "header": _get(node, "header").value,
            "options": [_option(option) for option in _get(node, "options").items()],
            "multi_select": _get(node, "multiSelect").value,
            "allow_free_text": True,
        }
        for node in listed.items()
    ]
    if not questions or len({question["text"] for question in questions}) < len(questions):
        raise InvalidInput("questions: give at least one, each with a text of its own.")
    return questions


def _option(node: Node) -> Any:
    if not isinstance(node.value, dict):
        return node.value
    more = (_get(node, key).optional_text() for key in ("description", "preview"))
    return {"label": _get(node, "label").value, "description": "\n".join(filter(None, more))}


def _get(node: Node, key: str) -> Node:
    """Keys that a later host adds are ignored."""
    return node.entries().get(key, Node(None, path=f"{node.path}.{key}"))


def verdict_for(call: ToolCall, ask: Ask, rules: Sequence[Rule] = ()) -> Verdict:
    """For an ask that people ended, or that never reached them."""
    who = ", ".join(ask.answered_by)
    if ask and ask.gate:
        # With the input, so that what was shown is what runs.
        stands = ask.standing and rules and ask.gate.standing == standing.shown(rules)
        granted = standing.permissions(rules) if stands else None
        return Verdict("allow", f"Approved by {who} ({ask.id}).", call.arguments, granted)
    if ask:
        return Verdict("allow", f"Answered by {who} ({ask.id}).", _answered(call, ask))
    if ask.status is Status.UNDELIVERABLE:
        reason = f"Nobody could be asked: {ask.reason} Tell the user."
    elif ask.declined:
        reason = f"{who} does not know. Choose the safest reasonable option, and say that you did."
    elif ask.decision is Decision.ADJUST:
        reason = f"Not approved as it is. {who} asks for this change: {ask.comment}"
    elif ask.decision is Decision.CONFIRM:
        reason = ask.reason or f"{ask.id} was superseded, so its approval does not count."
    elif ask.decision:
        said = f" They said: {ask.comment}" if ask.comment else ""
        reason = f"Refused by {who}. Do not try it again, or reach its effect another way.{said}"
        if call.tool == PLAN_TOOL:
            reason = f"{who} does not accept this plan. Keep planning, and start none of it.{said}"
    else:
        reason = f"{ask.id} was cancelled, with no answer. Stop the work that depends on it."
        reason += f" {ask.reason}" if ask.reason else ""
    return Verdict("deny", reason)


def timed_out(ask: Ask, hands_over: bool) -> Verdict:
    late = f"Nobody answered {ask.id} in time."
    if errors := [f"{card.destination}: {card.error}" for card in ask.cards if card.error]:
        late += f" Delivery had trouble ({'; '.join(errors)})."
    if hands_over:
        return Verdict("ask", late)
    return Verdict("deny", f"{late} That is no answer and no permission. Do not assume one.")


def objection(ask: Ask) -> Verdict:
    """Never handed to the terminal, where nobody would see why it was paused."""
    words = [f"{each.person}: {each.text}" for each in ask.remarks if each.person in ask.paused_by]
    return Verdict(
        "deny", " ".join([f"Paused by {', '.join(ask.paused_by)}. Do not go on.", *words])
    )


def _answered(call: ToolCall, ask: Ask) -> dict[str, Any]:
    """Only the questions are kept, so that no answer written by the model passes for a person's."""
    answers = {
        question.text: answer if isinstance(answer, str) else ", ".join(answer)
        for question in ask.questions
        for answer in [ask.answers[question.key]]
    }
    kept = {key: call.arguments[key] for key in ("questions", "metadata") if key in call.arguments}
    return kept | {"answers": answers}
