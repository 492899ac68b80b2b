"""The foot of a card: how to reply and where things stand, or how it ended."""

from askgate.core.cards.files import short_name
from askgate.core.cards.text import clip, prose
from askgate.core.model.asks import Answer, Decision, Gate, Question, Status
from askgate.core.model.records import Draft, Record
from askgate.core.model.views import Part, utc
from askgate.core.reader.packs import phrase
from askgate.core.rules.follow_ups import was_lost

_SIGNS = {Decision.ADJUST: "✏️", Decision.SKIP: "⏭"}
_BARE = 6
_SHORT = 300  # Longer words go last, since they may run on into the replies.


def outcome(ask: Record, language: str) -> list[Part]:
    """What was decided, by whom and when. The first part fits any footer.

    An approval that stands is drawn by `use.approval` instead.
    """
    names = clip(prose(", ".join(ask.answered_by)), 300)
    reason = clip(prose(ask.reason or ""), 200)
    time = Part(utc(ask.ended_at or 0), "note", at=ask.ended_at)
    replaced = [Part(f"↪️ {phrase(language, 'ended_superseded')}")] if ask.superseded_by else []
    if ask.request.follow_up:
        return _follow_up(ask, language, names, reason)
    if ask.answers:
        several = len(ask.request.questions) > 1
        answers = "\n".join(
            f"✅ {_name(question) + ' → ' if several else ''}{_labels(question, answer)}"
            for question in ask.request.questions
            if (answer := ask.answers.get(question.key))
        )
        answers += "".join(f"\n📎 {short_name(f)}" for f in ask.files if f.name not in answers)
        by = Part(f"{phrase(language, 'ended_answered', names=names)} · {time.text}", "note")
        return [Part(answers, "strong"), by] if len(answers) < _SHORT else [by, Part(answers)]
    if replaced and ask.decision in (None, Decision.CONFIRM):
        return [*replaced, time]
    if ask.decision:
        sign, key = _SIGNS.get(ask.decision, "⛔"), f"ended_{ask.decision}"
    elif ask.status is Status.ANSWERED:
        sign, key = ("🤷", "ended_dont_know") if ask.declined else ("⏭", "ended_skip")
    elif ask.status is Status.CANCELLED:
        sign, key = (
            "⛔",
            "ended_cancel" if names else "ended_closed" if ask.reason else "ended_withdrawn",
        )
    else:
        sign, key = "⌛" if ask.status is Status.EXPIRED else "⛔", f"ended_{ask.status}"
    verdict = Part(f"{sign} {phrase(language, key, names=names, reason=reason)}", "strong")
    if ask.revoked_by:
        revoked = phrase(language, "ended_revoked", name=clip(prose(ask.revoked_by), 60))
        why = (ask.reason or "").partition(f"{ask.revoked_by}: ")[2]
        words = [Part(f"“{clip(prose(why), 200)}”")] if why else []
        return [Part(f"⛔ {revoked}", "strong"), *words, *replaced, time]
    # A bare "no" adds nothing to the verdict.
    telling = ask.decision is Decision.ADJUST or len(ask.comment or "") > _BARE
    words = [Part(f"“{prose(ask.comment)}”")] if ask.comment and telling else []
    if len(ask.comment or "") < _SHORT:
        return [verdict, *words, *replaced, time]
    return [verdict, *replaced, time, *words]


def _follow_up(ask: Record, language: str, names: str, reason: str) -> list[Part]:
    if not ask.answers:
        return [Part(reason or phrase(language, "follow_up_closed"), "note")]
    words = Part(f"💬 {clip(names, 60)}: “{clip(prose(str(*ask.answers.values())), 200)}”")
    if was_lost(ask):
        return [words, Part(f"⚠️ {phrase(language, 'session_gone')}", "strong")]
    return [words, Part(phrase(language, "passed_on"), "note")] if ask.redeemed_at else [words]


def _name(question: Question) -> str:
    return clip(prose(question.header or question.text), 60)


def _labels(question: Question, answer: Answer) -> str:
    labels = {option.value: option.label for option in question.options}
    values = [answer] if isinstance(answer, str) else answer
    return prose(", ".join(labels.get(value, value) for value in values))


def progress(ask: Record, language: str, draft: Draft, batch: range, picks: bool) -> list[Part]:
    """Whose draft the card follows, and the part of it that the controls do not show."""
    lines = []
    for number in batch:
        question = ask.request.questions[number]
        chosen = draft.picks.get(number, []) if picks or number in draft.passed else []
        values = [question.options[index].label for index in chosen]
        values += [draft.texts[number]] if number in draft.texts else []
        if values:
            lines.append(f"✓ ({number + 1}) {clip(prose(', '.join(values)), 40)}")
    if not lines and not batch.start:
        return []
    owner = phrase(language, "answering", name=clip(prose(draft.name), 40))
    return [Part("\n".join([owner, *lines]))]


def quoted(language: str, *labels: str) -> str:
    return ", ".join(f"“{phrase(language, label)}”" for label in labels)


def gate_instructions(gate: Gate, language: str) -> str:
    return phrase(language, "how_gate", words=quoted(language, *gate.decisions))


def instructions(ask: Record, language: str, number: int) -> str:
    """How to answer where there are no buttons."""
    if ask.request.gate:
        return gate_instructions(ask.request.gate, language)
    question = ask.request.questions[number]
    how = "how_text" if not question.options else "how_many" if question.multi_select else "how_one"
    words = [
        *(["other"] if question.options and question.allow_free_text else []),
        *([] if question.required else ["skip"]),
        "dont_know",
        "cancel_skill" if ask.in_skill else "cancel",
    ]
    return f"{phrase(language, how)} {phrase(language, 'how_else', words=quoted(language, *words))}"
