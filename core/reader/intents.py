"""What a reply means in one language: a yes, a no, a stop, a skip, a change, or none of them.

Only a yes must be explained to the last word. The others end a gate without running anything, so
they need a clear sign in the right place and may carry free words, such as a reason.
"""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from askgate.core.reader.assent import is_assent, is_outright_yes
from askgate.core.reader.changes import change_sign
from askgate.core.reader.clauses import (
    AGREEING,
    PADDING,
    REFUSING,
    Clause,
    Reply,
    before_negation,
    first,
    head,
    parse,
)
from askgate.core.reader.lexicon import Phrase, Role

_HEDGING = (Role.DOUBT, Role.DONT_KNOW, Role.IF)
_TERSE = 7


class Intent(Enum):
    YES = auto()
    NO = auto()
    STOP = auto()
    SKIP = auto()
    CHANGE = auto()
    OBJECTION = auto()
    UNSURE = auto()
    UNRELATED = auto()


class Verdict(NamedTuple):
    intent: Intent
    reason: str


def judge(phrases: Sequence[Phrase], *, own_language: bool) -> Verdict:
    reply = parse(phrases)
    if not reply.words:
        return Verdict(Intent.UNRELATED, "emoji or punctuation alone is not an answer")
    marked = first(phrases, Role.QUESTION_MARK) is not None
    if not marked and is_assent(reply.phrases, own_language=own_language):
        return Verdict(Intent.YES, "a clear yes, with every word accounted for")

    asks = marked or any(head(clause).is_(Role.QUESTION) for clause in reply.clauses)
    hedges = [word for word in reply.words if word.is_(*_HEDGING)]
    if sign := change_sign(reply):
        # "Wait, make it 3" is no doubt, and "can you make it 3?" is no question.
        firm = all(hedge.is_(Role.CORRECTION) and not reply.agreed for hedge in hedges)
        requested = not reply.agreed and first(reply.words, Role.REQUEST) is not None
        if reply.refused or (firm and (requested or not asks)):
            return Verdict(Intent.CHANGE, f"{sign.text!r} is a sign of a change")
    if (asks or hedges) and (refusal := _refusal_before_a_reason(reply)):
        return refusal
    if asks:
        return Verdict(Intent.UNSURE, "it asks a question")
    if hedges:
        return Verdict(Intent.UNSURE, f"{hedges[0].text!r} is a doubt or a condition")
    return _refusal(reply) or _unread(reply.words)


def _refusal_before_a_reason(reply: Reply) -> Verdict | None:
    """The "no" of "no, we are frozen until Monday", but not of "no?" or "no, wait"."""
    if len(reply.clauses) < 2:
        return None
    opening, following, *_ = reply.clauses
    mark = next(p for p in reply.phrases if p.is_(Role.BREAK))
    # A full stop closes the refusal, unless all that follows is "wait".
    closed = mark.text in ".!\n。" and len(following) > 1
    near = [*opening, mark] if closed else [*opening, mark, following[0], head(following)]
    hedge = first(near, *_HEDGING, Role.QUESTION_MARK)
    if hedge or head(opening).is_(Role.QUESTION) or first(opening, Role.REQUEST):
        return None
    return _refusal(reply) if _clause_refusal(opening) else None


def _refusal(reply: Reply) -> Verdict | None:
    found: dict[Intent, str] = {}
    opening = True
    # Past other matter, "then exit" or "didn't run it" is part of a story.
    terse = sum(word.length for word in reply.words) <= _TERSE
    for clause in reply.clauses:
        if opening and _negates_a_stop(clause):
            return Verdict(Intent.UNSURE, "it negates a stop or a skip")
        intent = _clause_refusal(clause) if opening or terse else None
        opening = opening and (intent is not None or all(p.is_(*PADDING) for p in clause))
        if intent is not None and not _negates_a_stop(clause):
            found.setdefault(intent, " ".join(phrase.text for phrase in clause[:6]))
    if reply.refused and (no := first(reply.words, Role.NO)):
        found.setdefault(Intent.NO, no.text)
    if not found:
        return None
    if found.keys() == {Intent.NO} and (reply.agreed or any(map(_says_yes, reply.clauses))):
        return Verdict(Intent.UNSURE, "it holds both a yes and a no")
    intent = next(each for each in (Intent.STOP, Intent.SKIP, Intent.NO) if each in found)
    return Verdict(intent, f"{found[intent]!r} is a {intent.name.lower()}")


def _clause_refusal(clause: Clause) -> Intent | None:
    free = [phrase for phrase in clause if not phrase.is_(*PADDING, Role.NOUN)]
    for role, intent in ((Role.STOP, Intent.STOP), (Role.SKIP, Intent.SKIP)):
        if first(clause, role) and (not free or _commands(clause, role, free)):
            return intent
    negations = sum(phrase.is_(Role.NOT) for phrase in clause)
    if negations == 1 and len(clause) > 1 and clause[0].is_(Role.NOT) and clause[1].is_(Role.WANT):
        return Intent.NO
    if free or (negations and any(p.is_(Role.NO) and not p.is_(Role.NOT) for p in clause[1:])):
        return None  # "not wrong" is no refusal
    denies = negations == 1 and first(clause, *AGREEING, Role.ECHO, Role.ASIDE, Role.WANT)
    return Intent.NO if denies or first(clause, Role.NO) else None


def _commands(clause: Clause, role: Role, free: Sequence[Phrase]) -> bool:
    """True of "cancel the rollout" and "bot please stop", but not of "the bus stop is closed"."""
    verb = head(clause)
    if verb.is_(role):
        after = clause[clause.index(verb) + 1 :]
        return len(after) == 1 or first(after[:1], Role.OBJECT, Role.ARTICLE) is not None
    named = len(free) == 1 and free[0] is clause[0] and not free[0].roles
    asked = first(clause, Role.REQUEST, Role.POLITE, Role.WANT, Role.LEAD) is not None
    # Only a one-word command can also be a noun.
    return named and (asked or any(p.is_(role) and p.length > 1 for p in clause))


def _negates_a_stop(clause: Clause) -> bool:
    stops = first(clause, Role.STOP, Role.SKIP) is not None
    return stops and first(clause, Role.NOT) is not None


def _says_yes(clause: Clause) -> bool:
    """Whether it holds an outright yes; the "that's fine" of "no, that's fine" is not one."""
    if head(clause).is_(Role.QUESTION):
        return False
    if first(clause, Role.NOT):
        clause = [] if clause[-1].is_(Role.NOT) else before_negation(clause)
    if first(clause, *REFUSING) and not clause[-1].is_(Role.YES):
        return False
    return any(map(is_outright_yes, clause))


def _unread(words: Sequence[Phrase]) -> Verdict:
    if unknown := next((phrase for phrase in words if not phrase.roles), None):
        return Verdict(Intent.UNRELATED, f"{unknown.text[:40]!r} is not accounted for")
    if len(words) > 1 and (negation := first(words, Role.NOT, Role.NO, Role.BUT)):
        return Verdict(Intent.UNSURE, f"{negation.text!r} leaves the meaning unclear")
    return Verdict(Intent.UNRELATED, "its words do not add up to an answer")
