"""What a reply does to a gate, from its opening until its approval is spent."""

from dataclasses import replace

from askgate.core.model.asks import Decision, Status
from askgate.core.model.records import Card, Sender, Voice
from askgate.core.model.replies import Decided, Tap, Typed
from askgate.core.rules import (
    access,
    approvals,
    circumstances,
    colleagues,
    confirming,
    deliveries,
    stances,
    tally,
)
from askgate.core.rules.intents import FORWARD, Act, Intent, intent_of, is_a_statement, own
from askgate.core.rules.stances import said
from askgate.core.rules.turn import Prompt, Turn

Reply = Tap | Typed | Decided

_TO_GIVE_REASON = 600.0  # Later words may be about anything.


def _voice(turn: Turn, sender: Sender, sent: Reply, intent: Intent) -> Voice:
    return Voice(
        by=sender,
        at=sent.heard_at or turn.now,
        sent_at=sent.sent_at,
        message_id=sent.message_id if isinstance(sent, Typed) else None,
        text=intent.words,
        in_thread=isinstance(sent, Typed) and sent.in_thread,
        bare=isinstance(sent, Typed) and intent.decision is Decision.CONFIRM,
        backlog=sent.backlog,
        standing=intent.standing,
    )


def overhear(turn: Turn, sender: Sender, typed: Typed) -> None:
    """Anyone's words in the thread bear on what the next yes there means."""
    is_a_bot = typed.manner == "app" and sender.person is None
    if typed.in_thread and turn.record.is_live and not is_a_bot:
        intent = intent_of(turn.record, sender, typed)
        voice = _voice(turn, sender, typed, intent)
        explains = intent.act is Act.REMARK and _is_the_reason(turn, voice, typed)
        yes = explains or intent.act in (Act.YES, Act.OFFER, Act.ACCEPT)
        colleagues.note_line(turn, voice, yes)


def reply(turn: Turn, sender: Sender, card: Card | None, sent: Reply) -> None:
    """For someone who may object, while the gate is live."""
    intent = intent_of(turn.record, sender, sent)
    act, voice = _act(turn, sender, intent), _voice(turn, sender, sent, intent)
    owed = _owes_a_reason(turn, voice, sent)
    if owed and intent.act in (Act.REMARK, Act.OFFER):
        act = Act.YES if _is_the_reason(turn, voice, sent) else Act.OFFER
        voice = replace(voice, standing=act is Act.YES and owed.standing)
    elif owed and act is Act.REFUSE and len((voice.text or "").split()) > 2:
        act = Act.OBJECT
    elif isinstance(sent, Tap) and sent.objects and act in (*FORWARD, Act.TAKE_BACK):
        owed = voice if act in (Act.YES, Act.ACCEPT) else None
        act, voice = Act.OBJECT, replace(voice, text=sent.text)
    elif isinstance(sent, Tap) and sent.hesitates and act is Act.YES:
        act = Act.OFFER if _would_count(turn, sender) else act
    if act is Act.NOTHING:
        _refuse(turn, voice, "bad_button")
    elif _is_too_early(card, sent, act):
        _refuse(turn, voice, "too_early")
    elif act in FORWARD:
        _go_on(turn, act, voice, sent)
    elif act is Act.REMARK:
        if voice.text:
            stances.remark(turn, voice)
        voted = turn.record.status is Status.OPEN and tally.has_voted(turn, sender)
        hint = "remarked" if turn.record.status is Status.OPEN else "remarked_late"
        turn.tell_sparingly(
            sender, "vote_stands" if voted else "indirect" if _manner(sent) else hint
        )
    elif act is Act.REVOKE:
        approvals.revoke(turn, sender.name, voice.text, **said(voice))
    elif act is Act.REFUSE:
        _end(turn, voice, intent)
    elif colleagues.is_overtaken(turn, voice, objects=act is not Act.TAKE_BACK):
        if voice.text:
            stances.remark(turn, voice)
        turn.tell_sparingly(sender, "outdated")
    else:
        _step_back(turn, act, voice)
        if owed and act is Act.OBJECT:  # A reason often names a fault: "fixes the outage".
            stances.offer(turn, voice)


def _owes_a_reason(turn: Turn, voice: Voice, sent: Reply) -> Voice | None:
    """Their yes, if these words come in answer to being asked why they approve."""
    asked = own(turn.record.owing, voice.by)
    if asked is None or _manner(sent) or not isinstance(sent, Typed):
        return None
    here = asked.by.destination == voice.by.destination and voice.at <= asked.at + _TO_GIVE_REASON
    return asked if here and is_a_statement(voice.text or "") else None


def _is_the_reason(turn: Turn, voice: Voice, sent: Reply) -> bool:
    """Otherwise they may be stalling, or answering a colleague, and it takes a tap to say."""
    ask, asked = turn.record, own(turn.record.owing, voice.by)
    if not (asked and isinstance(sent, Typed) and _owes_a_reason(turn, voice, sent)):
        return False
    since = (each for each in ask.remarks if each.at >= asked.at and not each.by.is_(voice.by))
    to_the_prompt = sent.question is not None
    offered = own(ask.offers, voice.by)
    hesitated = offered and not offered.bare and is_a_statement(offered.text or "")
    unsure = sent.meaning.hesitates or hesitated or (any(since) and not to_the_prompt)
    return not (unsure or _is_in_doubt(turn, voice, sent))


def _act(turn: Turn, sender: Sender, intent: Intent) -> Act:
    """What the intent comes to, for this person and at this point in the gate's life."""
    ask, act = turn.record, intent.act
    strict = "any" in (ask.policy.pause_on, turn.current and turn.current.pause_on)
    if act is Act.REMARK and strict:
        return Act.OBJECT
    if act is Act.OFFER and not _would_count(turn, sender):
        return Act.REMARK
    if ask.status is not Status.OPEN:
        if act is Act.REFUSE or (act is Act.TAKE_BACK and own(ask.votes, sender)):
            return Act.REVOKE
        return Act.OBJECT if act is Act.START_ADJUST else act
    if act is Act.REVOKE:
        return Act.OBJECT
    only_requested = not access.may_reply(turn, sender) and intent.decision is not Decision.CANCEL
    return Act.OBJECT if only_requested and act in (Act.REFUSE, Act.START_ADJUST) else act


def _manner(sent: Reply) -> str | None:
    return sent.manner if isinstance(sent, Typed) else None


def _refuse(turn: Turn, voice: Voice, reason: str) -> None:
    turn.refuse(voice.by, reason, said(voice)["words"])


def _is_too_early(card: Card | None, sent: Reply, act: Act) -> bool:
    """Part of an action is enough to stop it, but only all of it to approve it."""
    if isinstance(sent, Typed):
        stops = sent.after_card and act not in FORWARD
        return not stops and not deliveries.was_shown(card, 0, sent)
    approves = act in (Act.YES, Act.ACCEPT, Act.WAIVE)
    return approves and card is not None and 0 not in card.shown


def _go_on(turn: Turn, act: Act, voice: Voice, sent: Reply) -> None:
    """Everything that brings a gate nearer to running."""
    ask, sender = turn.record, voice.by
    number = sent.token.index if isinstance(sent, Tap) else None
    offered = own(ask.offers, sender)
    # Whatever button they pressed was drawn after the noes up to its number had been heard.
    if not stances.follows_own_no(turn, voice, number or 0):
        _refuse(turn, voice, "out_of_order")
    elif act is Act.NO_OBJECTION:
        turn.tell("unpaused" if stances.unpause(turn, voice) else "nothing_to_withdraw")
    elif (closed := circumstances.closed_for(turn, voice)) and ask.status is Status.OPEN:
        stances.excuse_reason(turn, sender)
        _refuse(turn, voice, "yes_frozen" if closed.freeze else "yes_outside_hours")
    elif act is Act.WAIVE:
        _waive(turn, voice, sent)
    elif act is Act.ACCEPT and offered and number in (None, offered.number):
        for each in (offered, voice):
            colleagues.mark_as_yes(ask, each)
        from_dialog = sent.text if isinstance(sent, Tap) else None
        reason = (from_dialog or "").strip() or (None if offered.bare else offered.text)
        _yes(turn, replace(voice, text=offered.text, in_thread=False), reason, sent)
    elif act is Act.ACCEPT:
        _refuse(turn, voice, "already_counted" if own(ask.votes, sender) else "no_offer")
    elif act is Act.OFFER or (_is_in_doubt(turn, voice, sent) and _would_count(turn, sender)):
        stances.offer(turn, voice)
    else:
        _yes(turn, voice, None if voice.bare else voice.text, sent)


def _is_in_doubt(turn: Turn, voice: Voice, sent: Reply) -> bool:
    """Whether a typed yes may be meant for something other than the gate."""
    ask = turn.record
    if not isinstance(sent, Typed) or voice.by.via != "chat":
        return False
    more_to_note = ask.reminded or ask.pauses or any(not r.by.is_(voice.by) for r in ask.remarks)
    noted = sent.meaning.only_acknowledges and bool(more_to_note)
    return sent.aside or noted or colleagues.may_answer_one(ask, voice)


def _would_count(turn: Turn, sender: Sender) -> bool:
    ask = turn.record
    votes = ask.status is Status.OPEN and access.may_confirm(turn, sender)
    return bool(own(ask.pauses, sender)) or (votes and not tally.has_voted(turn, sender))


def _yes(turn: Turn, voice: Voice, reason: str | None, sent: Reply) -> None:
    ask, sender = turn.record, tally.as_trusted(turn, voice.by)
    if ask.status is Status.OPEN and access.may_confirm(turn, sender):
        explained = is_a_statement(reason or "") or tally.has_voted(turn, sender)
        if explained or not tally.needs_reason(turn):
            stances.vote(turn, replace(voice, by=sender), reason)
        elif isinstance(sent, Decided):
            _refuse(turn, voice, "no_reason")
        else:
            turn.prompt = Prompt("reason")
            if not (isinstance(sent, Tap) and sent.has_dialog):
                stances.owe_reason(turn, voice)
    elif stances.unpause_by_yes(turn, voice):
        turn.tell("unpaused")
    elif ask.status is Status.OPEN:
        _refuse_approving(turn, voice)
    elif own(ask.votes, sender) and sender.is_at_a_screen:
        turn.tell_sparingly(sender, "already_counted")
    else:
        _refuse(turn, voice, "late_answered")


def _refuse_approving(turn: Turn, voice: Voice) -> None:
    barred = access.is_requester(turn, voice.by) and access.bars_self_approval(turn)
    if barred or not access.may_reply(turn, voice.by):
        _refuse(turn, voice, "own_gate" if barred else "not_allowed")
    elif access.may_be_a_double(turn, voice.by.who):
        _refuse(turn, voice, "two_accounts")
    else:
        _refuse(turn, voice, "group_unchecked" if voice.by.groups else "not_allowed")


def _waive(turn: Turn, voice: Voice, sent: Reply) -> None:
    closing = turn.record.closing
    if not access.may_confirm(turn, tally.as_trusted(turn, voice.by)):
        _refuse_approving(turn, voice)
    elif turn.record.status is not Status.OPEN:
        _refuse(turn, voice, "late_answered")
    elif isinstance(sent, Tap):
        names = dict(enumerate(confirming.platforms(turn.record)))
        current = closing is not None and closing.number == sent.token.index
        confirming.waive(turn, voice, names.get(sent.token.question) if current else None)
    elif isinstance(sent, Typed):
        confirming.waive(turn, voice, sent.meaning.waives)


def _step_back(turn: Turn, act: Act, voice: Voice) -> None:
    if act is Act.TAKE_BACK:
        turn.tell("taken_back" if own(turn.record.votes, voice.by) else "nothing_to_take_back")
        stances.say_no(turn, voice, "taken_back")
    elif act is Act.START_ADJUST:
        stances.pause(turn, replace(voice, text=None, adjusting=True))
        turn.prompt = Prompt("change")
    else:
        voted = own(turn.record.votes, voice.by)
        stances.pause(turn, voice)
        ends_at_once = voted and not access.may_object(turn, access.as_now(turn, voice.by))
        turn.tell_sparingly(voice.by, "taken_back" if ends_at_once else "paused")


def _end(turn: Turn, voice: Voice, intent: Intent) -> None:
    ask = turn.record
    stances.withdraw_vote(turn, voice, "objected")
    turn.emit("voted", decision=intent.decision, **said(voice))
    ask.decision, ask.comment, ask.answered_by = intent.decision, voice.text, [voice.by.name]
    turn.move(Status.ANSWERED, decision=ask.decision, answered_by=ask.answered_by)
