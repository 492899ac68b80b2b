"""What the bot says around a card: hints, refusals, prompts and reminders."""

from typing import Any

from askgate.core import limits
from askgate.core.cards import standing, status
from askgate.core.cards.body import expectation, heading, question_parts, session_name
from askgate.core.cards.text import clip, prose
from askgate.core.model.records import Card, Record, Voice
from askgate.core.model.replies import Token, Verb
from askgate.core.model.views import Button, Dialog, Mention, Part, View
from askgate.core.parsing.typed_answers import span
from askgate.core.reader.packs import phrase
from askgate.core.rules import tally
from askgate.core.rules.turn import Phrase, Prompt, Turn


def told_text(ask: Record, language: str, told: Phrase) -> str:
    gate = ask.request.gate
    values = {name: clip(prose(value), 80) for name, value in told.values.items()}
    if number := values.pop("number", None):
        values["expected"] = expectation(ask.request.questions[int(number)], language)
    if "question" in values and ask.request.session:
        values["question"] = f"{session_name(ask)} · {values['question']}"
    text = phrase(
        language,
        told.key,
        how=status.gate_instructions(gate, language) if gate else "",
        yes=phrase(language, "confirm"),
        other=phrase(language, "other"),
        onward=phrase(language, "continue"),
        lift=phrase(language, "no_objection"),
        take_back=phrase(language, "take_back"),
        agree=phrase(language, "send"),
        button=phrase(language, "reply"),
        limit=limits.TEXT,
        **values,
    )
    if "about" in values and len(ask.request.questions) > 1:
        title = question_parts(ask, language, int(values["about"]))[0].text
        text = f"{clip(title, 200)}\n{text}"
    return f"{text} ({clip(prose(told.values['why']), 300)})" if "why" in values else text


def prompt_parts(ask: Record, language: str, prompt: Prompt) -> list[Part]:
    if prompt.kind == "change":
        return [Part(phrase(language, "ask_change", withdraw=phrase(language, "no_objection")))]
    if prompt.kind == "reason":
        return [Part(phrase(language, "ask_reason"))]
    if ask.request.follow_up:
        return [Part(heading(ask, 200)), Part(phrase(language, "how_follow_up"), "note")]
    if prompt.kind == "text":
        question = ask.request.questions[prompt.question]
        takes = [Part(expectation(question, language), "note")] if question.type != "text" else []
        how = Part(phrase(language, "how_text"), "note")
        return [Part(clip(prose(question.text), 200)), *takes, how]
    how = Part(status.instructions(ask, language, prompt.question), "note")
    return [*question_parts(ask, language, prompt.question), how]


def dialog(ask: Record, language: str, prompt: Prompt) -> Dialog:
    typed: dict[str, Any] = {}
    if prompt.kind == "change":
        title, label = "adjust", phrase(language, "what_change")
    elif prompt.kind == "reason":
        title, label = "accept", phrase(language, "what_reason")
    elif ask.request.follow_up:
        title, label = "reply", session_name(ask) or heading(ask, 300)
    else:
        question = ask.request.questions[prompt.question]
        title, label = "answer", clip(prose(question.text), 300) + span(question)
        typed = {"type": question.type, "min": question.min, "max": question.max}
    return Dialog(
        title=phrase(language, title).rstrip("…"),
        label=label,
        submit=phrase(language, "accept" if prompt.kind == "reason" else "send"),
        close=phrase(language, "close"),
        **typed,
    )


def offer_text(language: str, offered: Voice) -> str:
    words = clip(prose(offered.text or phrase(language, "confirm")), 80)
    return phrase(language, "offer", words=words, accept=phrase(language, "accept"))


def offer(ask: Record, card: Card, offered: Voice) -> View:
    token = str(Token(card.id, Verb.ACCEPT, 0, offered.number))
    button = Button(phrase(card.language, "accept"), token, "primary")
    mention = Mention(offered.by.account, offered.by.name)
    return View(
        body=(
            Part(heading(ask, 200), "strong"),
            Part(offer_text(card.language, offered)),
        ),
        rows=((button,),) if card.style == "auto" else (),
        mentions=() if card.destination.is_direct else (mention,),
        plain=card.style == "plain",
    )


def reminder(turn: Turn, card: Card) -> View:
    """Names those who could still decide and have not, or says that an instruction was lost."""
    ask = turn.record
    if ask.request.follow_up:
        text = f"⚠️ {heading(ask, 200)}\n{phrase(card.language, 'session_gone')}"
        pinged = (
            () if card.destination.is_direct else standing.mentions(turn, card, ask.answered_by)
        )
        return View(body=(Part(text),), mentions=pinged, plain=card.style == "plain")
    paused = (pause.by.who for pause in ask.pauses)
    text = phrase(card.language, "reminder", title=heading(ask, 200))
    return View(
        body=(Part(f"⏰ {text}"),),
        mentions=standing.mentions(turn, card, (*paused, *tally.wanted(turn))),
        plain=card.style == "plain",
    )
