"""An ask as its caller sees it."""

from dataclasses import fields
from datetime import datetime

from askgate.core.cards import notices
from askgate.core.cards.layout import numbered_text
from askgate.core.model.asks import Ask, Asked, CardStatus, Result, Said, Status
from askgate.core.model.destinations import SESSION
from askgate.core.model.events import moment
from askgate.core.model.records import Reported, Voice
from askgate.core.parsing.host_forms import native_form
from askgate.core.rules import drafts, tally
from askgate.core.rules.turn import Turn
from askgate.core.secrets import mask

_ASKED = {each.name for each in fields(Asked)}


def result(turn: Turn, who: str = SESSION) -> Ask:
    """`prompt` is the question that `who` would answer next."""
    ask, request = turn.record, turn.record.request
    language = request.language or ask.policy.language or turn.config.language
    draft = ask.drafts.get(who)
    hint = notices.told_text(ask, language, turn.told) if turn.told else None
    if turn.prompt and turn.prompt.kind != "question":
        hint = notices.prompt_parts(ask, language, turn.prompt)[-1].text
    if offered := next((each for each in turn.offers if each.by.who == who), None):
        hint = notices.offer_text(language, offered)
    fresh = ask.status is Status.OPEN and SESSION in ask.policy.to and not (draft and draft.passed)
    return Ask(
        **{name: value for name, value in vars(request).items() if name in _ASKED},
        attachments=[each.public for each in ask.attachments],
        files=ask.files,
        id=ask.id,
        status=ask.status,
        created_at=moment(ask.created_at),
        expires_at=_moment(ask.expires_at),
        ended_at=_moment(ask.ended_at),
        answers=ask.answers,
        declined=ask.declined,
        decision=ask.decision,
        approved=ask.approved,
        comment=ask.comment,
        answered_by=ask.answered_by,
        redeemed_at=_moment(ask.redeemed_at),
        superseded_by=ask.superseded_by,
        reason=ask.reason,
        prompt=numbered_text(turn, language, drafts.next_question(ask, draft)),
        native=native_form(request, turn.config.hosts) if fresh and request.host else None,
        hint=hint,
        votes=list(map(_said, ask.votes if ask.status.ended else tally.standing_votes(turn))),
        remarks=list(map(_said, ask.remarks)),
        paused_by=[pause.by.name for pause in ask.pauses],
        revoked_by=ask.revoked_by,
        standing=tally.grants_rule(turn),
        result=_reported(ask.result) if ask.result else None,
        cards=[
            CardStatus(destination=card.destination, state=card.state, error=card.error)
            for card in ask.cards
        ],
    )


def _moment(seconds: float | None) -> datetime | None:
    return None if seconds is None else moment(seconds)


def _reported(last: Reported) -> Result:
    return Result(status=last.status, detail=last.detail, url=last.url, at=moment(last.at))


def _said(voice: Voice) -> Said:
    return Said(
        person=voice.by.name, at=_moment(voice.at or None), text=voice.text and mask(voice.text)
    )
