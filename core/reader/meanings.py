"""What typed text means to the rules. Slow at first, since it loads the word lists."""

import re
from functools import cache

from askgate.core import limits
from askgate.core.model.asks import Decision, Question
from askgate.core.model.destinations import ADDRESSING
from askgate.core.model.replies import Meaning, Utterance
from askgate.core.reader.choices import named_option, read_choice, read_label
from askgate.core.reader.clauses import first
from askgate.core.reader.decisions import read_decision
from askgate.core.reader.lexicon import Role
from askgate.core.reader.packs import ENGLISH, load_pack, phrase
from askgate.core.reader.patterns import expand
from askgate.core.reader.signs import find_signs
from askgate.core.secrets import mask

_GLANCE = 100
_UNSURE = (Role.DOUBT, Role.DONT_KNOW, Role.CORRECTION, Role.WAIT, Role.AGAINST)
_HESITANT = (*_UNSURE, Role.QUESTION, Role.REQUEST, Role.SCOPE, Role.IF)


def read_meaning(said: Utterance) -> Meaning:
    if len(said.text) > limits.TEXT:
        return Meaning()
    if said.question:
        return _as_answer(said, said.question)
    assert said.gate is not None
    text, language, gate = said.text, said.language, said.gate
    card = _card(gate.title, said.context, gate.action)
    reading = read_decision(text, language, gate.kind, card=card)
    words = re.findall(r"\w+", text.casefold())
    return Meaning(
        label=read_label(text, language, card=card),
        decision=Decision(reading.decision) if reading.decision else None,
        leans=reading.leans,
        only_acknowledges=_english("acknowledgements").issuperset(words),
        hesitates=not reading.decision and _hesitates(text, words, language),
        waives=_waived(text, language),
    )


def warm_up() -> None:
    """Load every language now. It takes most of a second, for which other replies would queue."""
    read_decision("no, wait")


def at_a_glance(said: Utterance) -> Meaning | None:
    """The meaning of a short reply that only names an option, which is never slow to find."""
    if not said.question or said.writing or len(said.text) > _GLANCE:
        return None
    picks = named_option(said.text, _options(said.question))
    return Meaning(picks=picks) if len(picks) == 1 else None


def _hesitates(text: str, words: list[str], language: str) -> bool:
    signs = find_signs(text, language)
    return bool(first(signs, *_HESITANT)) or not _english("stalling").isdisjoint(words)


@cache
def _english(section: str) -> frozenset[str]:
    return frozenset(expand(load_pack(ENGLISH)[section]))


def _card(*texts: str | None) -> str:
    """What a reply may quote without making it their own words."""
    return mask("\n".join(filter(None, texts)))


def _is_phrase(text: str, language: str, key: str, **values: str) -> bool:
    spellings = (phrase(tag, key, **values).casefold() for tag in (language, ENGLISH))
    return text.rstrip(".!").casefold() in spellings


def _waived(text: str, language: str) -> str | None:
    for platform in ADDRESSING.values():
        if _is_phrase(text, language, "approve_without", platform=platform.title):
            return platform.name
    return None


def _as_answer(said: Utterance, question: Question) -> Meaning:
    text, language = said.text, said.language
    picks = _picks(question, text, language, _card(said.context, question.header, question.text))
    if picks and (not said.writing or _is_exactly(question, picks, text)):
        return Meaning(picks=picks)
    agrees = said.offered and (
        read_label(text, language) == "other" or read_decision(text, language).decision == "confirm"
    )
    return Meaning(
        label=_label(question, text, language),
        agrees=agrees,
        sends=_is_phrase(text, language, "send"),
        yes_is_an_option=question.allow_free_text and bool(_picks(question, "yes", "en")),
    )


def _picks(question: Question, text: str, language: str, card: str = "") -> tuple[int, ...] | None:
    if not text or not question.options:
        return None
    options = _options(question)
    if question.type != "text":  # "1,000" must not pick the option 1.
        return named_option(text, options)[:1]
    return read_choice(text, options, multi=question.multi_select, language=language, card=card)


def _options(question: Question) -> list[tuple[str, str]]:
    return [(option.value, option.label) for option in question.options]


def _is_exactly(question: Question, picks: tuple[int, ...], text: str) -> bool:
    option = question.options[picks[0]]
    return text.casefold() in (option.label.casefold(), option.value.casefold())


def _label(question: Question, text: str, language: str) -> str | None:
    """Where any words could be the answer, "done" is one: only a button's own words press it."""
    if not text:
        return "continue"
    label = read_label(text, language)
    if label in (None, "dont_know") or not question.allow_free_text:
        return label
    own = {phrase(tag, label or "").rstrip("…").casefold() for tag in (language, "en")}
    return label if text.rstrip("….!").casefold() in own else None
