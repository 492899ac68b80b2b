"""An ask as a model should read it: the facts, and what to do next.

Invariant: `approved` is true only in the result of the call that redeemed the approval.
"""

from typing import Any

from askgate.clients.follow_through import is_at_session
from askgate.clients.notifying import is_for_session
from askgate.core.model.asks import Ask, Decision, RedeemedAsk, Status
from askgate.core.model.notes import Note
from askgate.core.parsing.sentences import answers_in_words

_NO_ANSWER = "There is no answer and no permission."
_BY_DECISION = {
    Decision.ADJUST: "Not approved: they want the change in `comment`. Revise the action, and "
    "call request_approval with `supersedes` set to this id.",
    Decision.CANCEL: "Refused. Do not take this action or reach its effect another way. Stop, "
    "and report that.",
    Decision.SKIP: "Not approved. Skip this step, and carry on with the rest.",
    Decision.DECLINE: "Declined. Carry on without it.",
}
_BY_STATUS = {
    Status.HELD: "Held: nobody has seen this, and it is not permission. If you are a subagent, "
    "stop and hand this id and `prompt` to the main session. The main session calls relay_ask.",
    Status.OPEN: f"Still open. {_NO_ANSWER} Call wait_for_answer with this id; do not ask anew.",
    Status.CANCELLED: f"Cancelled. {_NO_ANSWER} Stop the work that depends on it.",
    Status.EXPIRED: f"Nobody answered in time. {_NO_ANSWER} Report that, rather than guess.",
    Status.UNDELIVERABLE: f"Nobody saw this. {_NO_ANSWER} Tell the user the `reason`.",
}


def describe(ask: Ask) -> dict[str, Any]:
    facts: dict[str, Any] = {"id": ask.id, "status": ask.status.value}
    if ask.gate:
        facts |= {"approved": isinstance(ask, RedeemedAsk), "decision": ask.decision}
        facts |= {"action": ask.gate.action} if facts["approved"] else {}
    else:
        facts |= {"answers": ask.answers, "declined": ask.declined}
    to_show = ask.status is Status.HELD or (ask.status is Status.OPEN and is_at_session(ask))
    extras = {
        "run_id": ask.run_id,
        "comment": ask.comment,
        "answered_by": ask.answered_by,
        "superseded_by": ask.superseded_by,
        "paused_by": ask.paused_by,
        "revoked_by": ask.revoked_by,
        "remarks": [{"person": each.person, "text": each.text} for each in ask.remarks],
        "files": [vars(each) for each in ask.files],
        "reason": ask.reason,
        "hint": ask.hint,
        "prompt": to_show and ask.prompt,
        "native": ask.native,
        "delivery_errors": {card.destination: card.error for card in ask.cards if card.error},
    }
    return {"next": _next(ask)} | facts | {name: value for name, value in extras.items() if value}


def describe_note(note: Note) -> dict[str, Any]:
    errors = {each.destination: each.error for each in note.deliveries if each.error}
    how = "It is on its way. Carry on; no answer will come."
    if errors or is_for_session(note):
        how = "It did not reach everyone in chat. Tell the user yourself."
    return {"next": how, "id": note.id} | ({"delivery_errors": errors} if errors else {})


def _next(ask: Ask) -> str:
    if isinstance(ask, RedeemedAsk):
        return "Approved. Take exactly this `action`, once."
    if ask.superseded_by:
        return f"Replaced by {ask.superseded_by}. This one permits nothing."
    if ask.status is Status.OPEN and is_at_session(ask):
        how = (
            f"Call your {ask.native['tool']} tool with `native.input` (or show `prompt`)"
            if ask.native
            else "Show `prompt` to the user as it is"
        )
        return f"{how}, and pass their reply to submit_reply. Until then: {_NO_ANSWER.lower()}"
    if ask.status in _BY_STATUS:
        return _BY_STATUS[ask.status]
    if ask.decision in _BY_DECISION:
        return _BY_DECISION[ask.decision]
    if ask.revoked_by:
        return _BY_DECISION[Decision.CANCEL]
    if ask.paused_by:
        return "Not permission: someone has objected. Stop, and report their `remarks`."
    if ask.redeemed_at:
        return (
            "Not permission: an earlier call collected this approval. If you never received it "
            "and the action has not run, call request_approval again."
        )
    if ask.gate and ask.reason:
        return "Not permission: the approval cannot be used. See `reason`."
    if ask.gate:
        return "Not permission yet. Call wait_for_answer with this id to collect the approval."
    if ask.declined:
        return "They do not know. Choose the safest reasonable option, and say that you chose it."
    words = answers_in_words(ask.questions, ask.answers)
    if ask.files:
        words += f" They sent `files`; `askgate show {ask.id} --save-to DIR` saves them."
    return f"{words} Carry on, and do not ask this again. An answer is not approval of an action."
