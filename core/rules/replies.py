"""The one way in for replies: first whether it may count at all, then what it means."""

from askgate.core import limits
from askgate.core.model.asks import Answer, Status
from askgate.core.model.records import Card, Record, Sender
from askgate.core.model.replies import NO_CARD, Decided, Tap, Typed, Utterance, Verb
from askgate.core.rules import access, confirming, deliveries, follow_ups, gates, questions, typed
from askgate.core.rules.intents import STOPPING, intent_of
from askgate.core.rules.turn import Turn
from askgate.core.secrets import mask

Reply = Tap | Typed | Decided | dict[str, Answer]


def utterance(turn: Turn, sender: Sender, card: Card | None, sent: Typed) -> Utterance:
    """What must be read, to give this text its `meaning`."""
    request, text = turn.record.request, sent.text.strip()
    language = card.language if card else request.language or turn.config.language
    if request.gate:
        return Utterance(text=text, language=language, gate=request.gate, context=request.context)
    draft, number = typed.place_in_ask(turn.record, sender, sent)
    return Utterance(
        text=text,
        language=language,
        context=request.context,
        question=request.questions[number],
        writing=draft.writing == number,
        offered=bool(draft.offered),
    )


def stops_a_gate(ask: Record, sender: Sender, reply: Reply) -> bool:
    """Such a reply never waits for its turn, and is never too late while the gate is live."""
    if not ask.request.gate or isinstance(reply, dict):
        return False
    return intent_of(ask, sender, reply).act in STOPPING


def needs_files(turn: Turn, sender: Sender, card: Card, sent: Typed) -> bool:
    """Files are fetched only for an answer that could count."""
    ask = turn.record
    return (
        typed.takes_files(ask, sender, sent)
        and access.has_a_say(turn, turn.groups.stamp(sender))
        and deliveries.was_shown(card, typed.place_in_ask(ask, sender, sent)[1], sent)
    )


def apply_reply(turn: Turn, sender: Sender, card: Card | None, reply: Reply) -> None:
    ask, gate = turn.record, turn.record.request.gate
    text = reply.text if isinstance(reply, Tap | Typed) else None
    words = None if text is None else mask(text[: limits.TEXT])
    sender = turn.groups.stamp(sender)
    if turn.rosters and not isinstance(reply, dict) and (then := reply.sent_at or reply.heard_at):
        sender = turn.groups.stamp_late(sender, then, stops=stops_a_gate(ask, sender, reply))
    allowed = access.has_a_say(turn, sender)
    takes_replies = ask.takes_replies
    heard_at = (None if isinstance(reply, dict) else reply.heard_at) or turn.now
    if gate and isinstance(reply, Typed):
        gates.overhear(turn, sender, reply)
    if isinstance(reply, Typed) and reply.manner and not (allowed and reply.after_card):
        pass  # Another bot's message, or an edit of something older, was not said to us.
    elif not allowed:
        turn.refuse(sender, "not_allowed", words)
    elif ask.request.follow_up and (not takes_replies or ask.is_overdue(heard_at)):
        turn.refuse(sender, "late_follow_up", words)
        turn.tell("late_follow_up")  # However often, since each is an instruction that was lost.
    elif not takes_replies:
        _late(turn, sender, reply, words)
    elif ask.is_overdue(heard_at) and not stops_a_gate(ask, sender, reply):
        turn.refuse(sender, "late_expired", words)
    elif text and len(text) > limits.TEXT and not (gate and isinstance(reply, Typed)):
        turn.refuse(sender, "too_long", None)
    elif isinstance(reply, Tap) and reply.token.card != (card.id if card else NO_CARD):
        turn.refuse(sender, "bad_button", None)
    elif gate and not isinstance(reply, dict):
        gates.reply(turn, sender, card, reply)
    elif isinstance(reply, Typed) and reply.manner and not typed.takes_files(ask, sender, reply):
        turn.refuse(sender, "unread" if reply.manner == "unread" else "indirect", words)
    elif ask.request.follow_up:
        follow_ups.reply(turn, sender, card, reply)
    elif ask.request.questions and not isinstance(reply, Decided):
        questions.reply(turn, sender, card, reply)
    else:
        turn.refuse(sender, "bad_button", None)
    confirming.settle(turn)
    if ask.status.ended and turn.told and turn.told.key == "counted" and takes_replies:
        turn.told = None  # The card says so.


def _late(turn: Turn, sender: Sender, reply: Reply, words: str | None) -> None:
    """Only a repeat of their own deciding reply is told that it counted."""
    ask = turn.record
    if ask.request.gate and not isinstance(reply, dict):
        repeat = intent_of(ask, sender, reply).decision == ask.decision and not ask.revoked_by
    else:
        repeat = _same_tap(ask, reply)
    theirs = sender.is_at_a_screen and sender.name in ask.answered_by
    if repeat and theirs and ask.status is Status.ANSWERED:
        turn.tell_sparingly(sender, "already_counted")
        return
    turn.refuse(sender, _too_late(ask), words)
    if stops_a_gate(ask, sender, reply):  # They must hear that they failed, however often.
        turn.tell(_too_late(ask))


def _same_tap(ask: Record, reply: Reply) -> bool:
    if isinstance(reply, dict):  # The console's form, whose every answer is a list.
        stored = {
            key: [each] if isinstance(each, str) else each for key, each in ask.answers.items()
        }
        return stored == {key: each for key, each in reply.items() if each}
    if not isinstance(reply, Tap):
        return False
    token, question = reply.token, ask.request.questions[0]
    if token.verb is Verb.PICK and len(ask.request.questions) == 1:
        picked = [option.value for option in question.options[token.index : token.index + 1]]
        return picked == [ask.answers.get(question.key)]
    return token.verb is (Verb.DONT_KNOW if ask.declined else Verb.CONTINUE)


def _too_late(ask: Record) -> str:
    if ask.superseded_by:
        return "late_superseded"
    if ask.redeemed_at is not None:
        return "late_redeemed"
    return {Status.ANSWERED: "late_answered", Status.EXPIRED: "late_expired"}.get(
        ask.status, "late_closed"
    )
