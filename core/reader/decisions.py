"""Reads a typed reply to a gate, in any language, as a decision or as "still open".

Each language reads the reply by itself, so words from several never add up to a yes. The ask's
language decides if it knows every word, then English; otherwise the languages that do must agree.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from askgate.core.reader import packs
from askgate.core.reader.assent import partable
from askgate.core.reader.clauses import BRIEF, REFUSING, Clause, first, parse
from askgate.core.reader.intents import Intent, Verdict, judge
from askgate.core.reader.labels import find_label
from askgate.core.reader.leaning import Leaning, lean
from askgate.core.reader.lexicon import Lexicon, Phrase, Role, lexicon, other_lexicons, own_tag
from askgate.core.reader.shorthand import with_thumbs, without_shorthand
from askgate.core.reader.signs import find_signs
from askgate.core.reader.tokens import ELLIPSIS, MENTION, own_words, tokenize

_ALWAYS = {Intent.CHANGE: "adjust", Intent.STOP: "cancel"}
_DECISIONS = {
    "required": _ALWAYS | {Intent.NO: "cancel"},
    "optional": _ALWAYS | {Intent.NO: "cancel", Intent.SKIP: "skip"},
    "offer": _ALWAYS | {Intent.NO: "decline", Intent.SKIP: "decline"},
}
# A yes that ends on one of these is unfinished or, for ";" in Greek, a question.
_TRAILING_OFF = {ELLIPSIS, ";", ":", "-", "–", "—", "("}
# Trying other splits is quadratic, so only a short reply gets it.
_LONGEST_RESPLIT = 30
_SHORT = 5
_DISAGREE = "languages disagree on it, and the ask's does not settle it"


@dataclass(frozen=True)
class Reading:
    """`decision` is None when the gate stays open; `reason` says why, in English.

    Without a decision, `leans` is "no" for an objection, "yes" for an offer and None for a remark.
    """

    decision: str | None
    reason: str
    leans: Literal["yes", "no"] | None = None


_OWN_STANDING = {
    "take_back": Reading(None, "it takes a yes back, so it leans no", "no"),
    "no_objection": Reading(None, "it ends an objection, so it leans yes", "yes"),
}


class _Attempt(NamedTuple):
    phrases: Sequence[Phrase]
    own_language: bool
    known: int
    unknown: int

    @property
    def verdict(self) -> Verdict:
        """Only on demand, since most attempts lose on their counts."""
        return judge(self.phrases, own_language=self.own_language)


def read_decision(
    text: str, language: str = "en", kind: str = "required", *, card: str = ""
) -> Reading:
    """`card` is the text that the card showed, which the reply may quote."""
    if kind not in _DECISIONS:
        raise ValueError(f"A gate's kind is required, optional or offer, not {kind!r}.")
    said = without_shorthand(own_words(text, card))
    intent, reason = read_intent(said, language)
    if intent is Intent.YES:
        return Reading("confirm", reason)
    # "Cancel my approval" and "不再反对" hold the words of a refusal, and are none.
    if own_standing := _OWN_STANDING.get(find_label(said, language) or ""):
        return own_standing
    signs = find_signs(with_thumbs(said), language)
    leaning = lean(signs)
    if intent in (Intent.CHANGE, Intent.NO, Intent.STOP) and _is_chatter(signs, leaning, intent):
        reason = "a nit, a report or a turn of phrase does not end a gate"
    elif decision := _DECISIONS[kind].get(intent):
        return Reading(decision, reason)
    elif intent is Intent.SKIP:
        return Reading(None, "a required step cannot be skipped, so it leans no", "no")
    elif intent is Intent.OBJECTION:
        return Reading(None, f"{reason}, so it leans no", "no")
    if leaning:
        return Reading(None, f"{reason}; {leaning.sign[:40]!r} leans {leaning.side}", leaning.side)
    return Reading(None, reason)


def _is_chatter(signs: Sequence[Phrase], leaning: Leaning | None, intent: Intent) -> bool:
    """Whether what looks like a refusal or a change is a nit, a report, or an idiom."""
    reply = parse(signs)
    length = sum(word.length for word in reply.words)
    if first(reply.words[:1], Role.DEMUR):
        return length > (BRIEF if intent is Intent.CHANGE else _SHORT)
    if signs[0].is_(*REFUSING):
        return False
    if intent is Intent.CHANGE and not reply.refused and any(map(_reports, reply.clauses)):
        return True
    if intent is Intent.NO and not reply.refused:
        # "I don't want to…" opens many a sentence that refuses nothing.
        rambles = length > BRIEF and any(len(clause) > _SHORT for clause in reply.clauses[:1])
        if rambles or any(first(clause[:1], Role.VERDICT) for clause in reply.clauses[1:]):
            return True
    objects = leaning is not None and leaning.side == "no"
    return bool(first(signs, Role.NIT) or (first(signs, Role.HARMLESS) and not objects))


def _reports(clause: Clause) -> bool:
    """True of "switched to a map instead", which tells what was done."""
    return bool(first(clause[:3], Role.PAST) and first(clause[1:], Role.INSTEAD))


@lru_cache(maxsize=64)  # A question's labels are read again for each reply.
def read_intent(text: str, language: str) -> Verdict:
    """What a person's own words mean, whatever the kind of gate."""
    tokens = tokenize(text)
    if not tokens:
        return Verdict(Intent.UNRELATED, "nothing was said outside quoted or struck-out text")
    if tokens[0] == MENTION:
        return Verdict(Intent.UNRELATED, "it is addressed to someone else")
    verdict = _across_languages(tokens, own_tag(language))
    # "!ok" is a programmer's "not ok".
    if verdict.intent is Intent.YES and tokens[0] == "!":
        return Verdict(Intent.OBJECTION, "it negates a yes")
    if verdict.intent is Intent.YES and tokens[-1] in _TRAILING_OFF:
        return Verdict(Intent.UNSURE, "its punctuation leaves the yes in doubt")
    return verdict


def _across_languages(tokens: Sequence[str], tag: str) -> Verdict:
    own = _attempt(lexicon(tag, picking=False), tokens, own_language=True)
    if not own.unknown:
        return own.verdict
    # Everyone may write English, so "ok so" is unfinished even though German could explain it.
    english = _attempt(lexicon(packs.ENGLISH, picking=False), tokens, own_language=False)
    if not english.unknown:
        return english.verdict
    others = [
        _attempt(other, tokens, own_language=False)
        for other in other_lexicons(tag, tokens, picking=False)
    ]
    complete = [attempt.verdict for attempt in others if not attempt.unknown]
    complete += _cldr_verdicts(tokens, claimed=bool(complete))
    meanings = {v.intent: v for v in reversed(complete) if v.intent is not Intent.UNRELATED}
    if meanings.keys() == {Intent.NO, Intent.STOP}:
        return meanings[Intent.NO]
    if len(meanings) > 1:
        refused = meanings.keys() - {Intent.YES, Intent.UNSURE}
        return Verdict(Intent.OBJECTION if refused else Intent.UNSURE, _DISAGREE)
    if meanings:
        return meanings.popitem()[1]
    # No language knows every word, so this is not a yes; the one that knows most reads it. A
    # stray short word is no evidence of a language, so another must know a fair part.
    rivals = [attempt for attempt in others if attempt.known * 3 >= attempt.unknown]
    return max([own, *rivals], key=lambda attempt: attempt.known).verdict


def _attempt(words: Lexicon, tokens: Sequence[str], *, own_language: bool) -> _Attempt:
    def intent(phrases: Sequence[Phrase]) -> Intent:
        return judge(phrases, own_language=own_language).intent

    phrases = words.split(tokens)
    if len(phrases) < len(tokens) <= _LONGEST_RESPLIT:
        # In "that does work", the phrase "that does" took a word that "does work" needed.
        others = words.resplits(tokens, partable(parse(phrases).words))
        agreeing = next((other for other in others if intent(other) is Intent.YES), None)
        if agreeing and intent(phrases) is Intent.UNRELATED:
            phrases = agreeing
    native = (p for p in phrases if p.roles and not p.borrowed and not p.is_(Role.BREAK))
    known = sum(len(phrase.text.replace(" ", "")) for phrase in native)
    unknown = sum(len(phrase.text) for phrase in phrases if not phrase.roles)
    return _Attempt(phrases, own_language, known, unknown)


def _cldr_verdicts(tokens: Sequence[str], *, claimed: bool) -> list[Verdict]:
    """How a bare word reads in the languages that have no pack.

    A word that a pack has `claimed`, for whatever meaning, gets no yes from here.
    """
    word = " ".join(token for token in tokens if token not in (".", "!", "।", "።"))
    yeses, noes = _cldr_words()
    verdicts = [Verdict(Intent.NO, f"{word!r} is a no")] if word in noes else []
    if word in yeses and not claimed:
        verdicts.append(Verdict(Intent.YES, f"{word!r} is a bare yes"))
    return verdicts


@cache
def _cldr_words() -> tuple[frozenset[str], frozenset[str]]:
    """The yeses and noes that mean the same whatever the ask's language."""
    cldr = packs.load_cldr()
    pairs = [[" ".join(tokenize(word)) for word in pair] for pair in cldr["words"].values()]
    local = {" ".join(tokenize(word)) for word in cldr["local"].split(",")}
    yeses = {yes for yes, _ in pairs if len(yes) > 2 or (len(yes) > 1 and yes[0] > "\u036f")}
    return frozenset(yeses - local), frozenset({no for _, no in pairs if len(no) > 1} - local)
