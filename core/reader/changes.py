"""Finds the sign that a reply asks for something different.

The weaker a sign, the more context it needs, so that chatter does not end a gate: "instead" counts
anywhere, a change verb as a command, and a mere number only after "no" or "actually".
"""

from itertools import dropwhile, takewhile

from askgate.core.reader.clauses import (
    AGREEING,
    BRIEF,
    PADDING,
    REFUSING,
    Clause,
    Reply,
    before_negation,
    first,
    has_content,
    head,
    past_courtesy,
)
from askgate.core.reader.lexicon import Phrase, Role

_VALUES = (Role.SCOPE, Role.VALUE, Role.NUMBER, Role.ORDINAL)
_EXPLAINING = (Role.REASON, Role.BECAUSE, Role.IF)
_NEAR = 6
_LONGEST_WITHOUT_A_VALUE = 12
_OPENS_A_LIMIT = (*REFUSING, Role.NOT, Role.DETAIL)
_OPENS_A_CORRECTION = (Role.ECHO, Role.ASIDE, Role.YES_ALONE, Role.DETAIL, Role.SCOPE)


def change_sign(reply: Reply) -> Phrase | None:
    corrects = any(first(clause, Role.CORRECTION) for clause in reply.clauses[:3])
    contrasts = corrects or first(reply.words, Role.BUT) is not None
    if not reply.refused and _discusses(reply, corrects=corrects):
        return None
    turned_down = reply.refused or (len(reply.clauses) > 1 and _turns_down(reply.clauses[0]))
    # "I changed my mind, cancel it" offers nothing in its place.
    offers = any(not word.is_(*PADDING, Role.INSTEAD) for word in reply.words)
    explained = False
    for clause in reply.clauses:
        # Under a negation, "need" and "change" say what is not wanted.
        stated = before_negation(clause)
        tells = first(clause, *_EXPLAINING) is not None
        explained = explained or tells or _describes(clause)
        sign = command(stated)
        if not sign and offers and (turned_down or not (tells or _narrates(clause))):
            sign = first(stated, Role.INSTEAD)
        if not sign and not tells:
            if turned_down:
                sign = _wish(stated) if explained else _alternative(stated) or _detail(stated)
            elif reply.agreed:
                sign = None if _narrates(clause) else _narrowing(clause, contrasts=contrasts)
            elif corrects:
                sign = _correction(stated)
        if sign:
            return sign
    return None


def _discusses(reply: Reply, *, corrects: bool) -> bool:
    """Whether it is too long to be an order, or holds what may be someone else's words."""
    # Approvals often go on to muse, and second thoughts to explain themselves.
    rethinks = corrects or first(reply.clauses[0], Role.INSTEAD)
    longest = BRIEF * 2 // 3 if reply.agreed else BRIEF * 3 // 2 if rethinks else BRIEF
    if not (rethinks or first(reply.words, Role.VALUE, Role.NUMBER, Role.ORDINAL)):
        longest = min(longest, _LONGEST_WITHOUT_A_VALUE)
    quotes = any(clause[0].text == ">" for clause in reply.clauses)
    return quotes or sum(word.length for word in reply.words) > longest


def _describes(clause: Clause) -> bool:
    """True of "the demo is at 3", whose number is part of a reason and not a new value."""
    said = list(dropwhile(lambda phrase: phrase.is_(Role.ARTICLE, Role.LEAD), clause))
    subject = list(takewhile(lambda phrase: not phrase.roles, said))
    return clause[0].text == ">" or bool(subject and first(said[len(subject) :][:1], Role.COPULA))


def _narrates(clause: Clause) -> bool:
    """True of "I used a set instead of it", which only tells: a subject, then free words."""
    said = list(dropwhile(lambda phrase: phrase.is_(*AGREEING, Role.BUT, Role.LEAD), clause))
    if not first(said[:1], Role.SUBJECT, Role.ARTICLE, Role.OBJECT):
        return False
    if said[0].is_(Role.ARTICLE) and said[-1].is_(Role.INSTEAD):
        return False  # "the replica instead"
    asks = first(said, Role.WANT, Role.REQUEST, Role.VALUE, Role.NUMBER, Role.ORDINAL)
    acts = first(said[1:2], Role.CHANGE) or any(not word.roles for word in said[1:3])
    return bool(acts) and not (asks or said[0].is_(Role.DETAIL))


def command(clause: Clause) -> Phrase | None:
    """A change verb that opens its clause, unless it is a noun: "change looks big"."""
    if not clause or not (verb := head(clause)).is_(Role.CHANGE):
        return None
    after = clause[clause.index(verb) + 1 :][:2]
    after = after[1:] if first(after[1:], Role.COPULA) and not after[0].roles else after[:1]
    noun = any(p.is_(Role.COPULA, Role.LINK, Role.GOOD) and not p.is_(Role.OBJECT) for p in after)
    return None if noun else verb


def _turns_down(clause: Clause) -> bool:
    """A refusal that is not a plain no: "never mind", "that's wrong", "not quite right"."""
    negated = first(clause, Role.NOT) and first(clause, Role.GOOD)
    return bool(negated or first(clause, Role.NO, Role.STOP)) and not has_content(clause)


def _wish(clause: Clause) -> Phrase | None:
    return first(clause, Role.WANT, Role.REQUEST) if first(clause, *_VALUES) else None


def _alternative(clause: Clause) -> Phrase | None:
    wish = first(clause, Role.WANT) if has_content(clause) else None
    return first(clause, Role.CHANGE, *_VALUES) or wish


def _detail(clause: Clause) -> Phrase | None:
    """The "on" of "no, run it on staging"."""
    names_something = any(phrase.roles <= {Role.NOUN} for phrase in clause)
    return first(clause, Role.DETAIL) if names_something else None


def _correction(clause: Clause) -> Phrase | None:
    """After "actually" or "sorry": a wish or an order, but not "sorry, back in 5"."""
    if not clause or not has_content(clause):
        return None
    if wish := _wish(clause) or (first(clause, Role.DETAIL) and first(clause, Role.WANT)):
        return wish
    if head(clause).is_(Role.SUBJECT, Role.OBJECT, Role.LINK) and not head(clause).is_(Role.DETAIL):
        # "It's for 3" puts the proposal right, and "it is on line 12" does not.
        return first(list(takewhile(lambda phrase: phrase.roles, clause)), *_VALUES)
    return first(clause, Role.DETAIL, *_VALUES) if head(clause).is_(*_OPENS_A_CORRECTION) else None


def _narrowing(clause: Clause, *, contrasts: bool) -> Phrase | None:
    """What turns a yes into a change: "yes, only staging", "yes but not the database"."""
    if verb := first(before_negation(clause), Role.CHANGE):
        return verb if contrasts or has_content(clause[clause.index(verb) + 1 :]) else None
    if not has_content(clause):
        return None
    rest = past_courtesy(list(dropwhile(lambda phrase: phrase.is_(*AGREEING, Role.BUT), clause)))
    if contrasts:
        # "But not the database" leaves something out, and "but I didn't test it" does not.
        opening = [phrase for phrase in rest[:1] if phrase.length == 1]
        return first(rest[:_NEAR], *_VALUES) or first(opening, *_OPENS_A_LIMIT)
    leaves_out = (Role.SKIP, Role.NOT) if len(rest) == 2 else (Role.SKIP,)
    return first(rest[:1], *leaves_out) or (
        None if first(rest[:1], Role.SUBJECT) else first(rest, Role.SCOPE)
    )
