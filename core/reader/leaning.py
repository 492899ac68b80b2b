"""Which way a reply leans when it decides nothing: an objection, an offer, or neither.

A wrong leaning costs one tap and a missed objection can cost the gate, so single words are enough,
and a sign of objection beats a sign of approval. Only a verdict softens what stands beside it.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from askgate.core.reader.assent import is_outright_yes
from askgate.core.reader.changes import command
from askgate.core.reader.clauses import (
    AGREEING,
    BRIEF,
    REFUSING,
    Clause,
    before_negation,
    first,
    head,
    parse,
)
from askgate.core.reader.lexicon import Phrase, Role

_FIRM = (Role.WAIT, Role.AGAINST)
_NEGATIVE = (*REFUSING, Role.NOT, Role.FAULT)
_QUALIFYING = (Role.IF, Role.SCOPE, Role.CONDITION)
_WISHING = (Role.WANT, Role.REQUEST, Role.CORRECTION)
_VALUES = (Role.VALUE, Role.NUMBER)
_FAVOURING = (*AGREEING, Role.YES_CLAUSE, Role.VERDICT, Role.PRAISE)
_BENIGN = (Role.HARMLESS, Role.VERDICT, Role.PRAISE)
_CHEERING = (Role.ECHO, Role.POLITE, Role.LEAD, Role.DEGREE, Role.TAIL, Role.SUBJECT, Role.COPULA)
# Negated, these hold a gate wherever they stand: "not ready", "can't merge", "not on Friday".
_GOING = (*_FAVOURING, Role.ECHO, Role.CURE, Role.ORDER, Role.VALUE)
_OPENING = 3
_TERSE = 6
_SHORT_ORDER = 9
_SHORT_WISH = 13


class Leaning(NamedTuple):
    side: Literal["yes", "no"]
    sign: str


class _Mood(NamedTuple):
    """What the whole reply says, which each of its signs is weighed against."""

    favours: bool
    approves: bool
    brief: bool
    terse: bool
    cures: bool


def lean(phrases: Sequence[Phrase]) -> Leaning | None:
    sentences = list(_sentences(phrases))
    favour = [sign for sentence in sentences for sign in _favour(sentence)]
    verdicts = [_verdict(sentence) for sentence in sentences]
    length = sum(phrase.length for phrase in phrases)
    mood = _Mood(
        favours=bool(favour),
        approves=any(verdicts),
        brief=length <= BRIEF,
        terse=length <= _TERSE,
        cures=any(verdicts) and first(phrases, Role.CURE) is not None,
    )
    # "The code looks good" may be the praise before a refusal. A bare "looks good" is not.
    muses = not mood.brief and any(head(each).is_(*_FAVOURING) for each in verdicts if each)
    after_a_nit = False
    for sentence, verdict in zip(sentences, verdicts, strict=True):
        aside = after_a_nit or (muses and not verdict)
        if sign := _objection(sentence, mood, aside=aside):
            return Leaning("no", sign.text)
        after_a_nit = mood.approves and (after_a_nit or first(sentence, Role.NIT) is not None)
    return Leaning("yes", favour[0].text) if favour else None


def _sentences(phrases: Sequence[Phrase]) -> Iterator[list[Phrase]]:
    sentence: list[Phrase] = []
    for phrase in phrases:
        sentence.append(phrase)
        if phrase.text in ".!\n。।۔" or phrase.is_(Role.QUESTION_MARK):
            yield sentence
            sentence = []
    yield sentence


def _favour(sentence: Sequence[Phrase]) -> Iterator[Phrase]:
    """Words of approval, other than in the question "is it ok?" or as in "the right cluster"."""
    runs = [list(run) for _, run in groupby(sentence, lambda p: p.is_(Role.BREAK))]
    if len(runs) > 1 and first(runs[-1], Role.QUESTION_MARK):
        runs = runs[:-2]
    for run in runs:
        if head(run).is_(Role.QUESTION) or run[0].is_(Role.REQUEST):
            return
        # With nothing else said, "deploy it" and "vamos" are as near to a yes as "nice".
        if all(phrase.is_(*_CHEERING) for phrase in run) and not first(run, Role.HARMLESS):
            yield from (phrase for phrase in run if phrase.is_(Role.ECHO))
        for before, phrase in zip([None, *run], run, strict=False):
            described = before and before.is_(Role.ARTICLE) and not before.is_(Role.SUBJECT)
            # "Approve" and "go" are orders to someone else unless they open their clause.
            if phrase.is_(Role.HARMLESS) or (before and phrase.is_(Role.YES_ALONE)):
                continue
            if phrase.is_(Role.VERDICT, Role.PRAISE) or (phrase.is_(*_FAVOURING) and not described):
                yield phrase


def _verdict(sentence: Sequence[Phrase]) -> Clause | None:
    """The clause that says "LGTM" or "go ahead". A mere "yeah" may be agreeing with a complaint."""
    favour = set(_favour(sentence))
    # A thumb is punctuation to the grammar, and so in no clause.
    thumbs = [[sign] for sign in sentence if sign in favour and sign.is_(Role.BREAK)]
    for clause in (*parse(sentence).clauses, *thumbs):
        for index, word in enumerate(before_negation(clause)):
            outright = is_outright_yes(word) and word.length > 1 and index < _OPENING
            if word in favour and (outright or word.is_(Role.VERDICT)):
                return clause
    return None


def _objection(sentence: Sequence[Phrase], mood: _Mood, *, aside: bool) -> Phrase | None:
    """An `aside` is the small print of an approval, where a negation is mostly description."""
    if sign := first(sentence, *_FIRM):
        return sign
    clauses = parse(list(_past_labels(sentence, mood))).clauses
    last_nit = max((i for i, clause in enumerate(clauses) if first(clause, Role.NIT)), default=-1)
    nit = last_nit >= 0
    aside = aside or any(map(_concedes, clauses)) or (nit and mood.approves)
    for index, clause in enumerate(clauses):
        nit = nit and not (index > last_nit and first(clause, Role.BUT))
        if clause[0].is_(Role.NIT):
            continue
        words = _claims(clause, mood) if mood.favours else clause
        sign = _negative(words, aside=aside)
        words = [word for word in words if not word.is_(*_BENIGN)]
        if _concedes(clause):
            words = [word for word in words if not word.is_(Role.BUT)]
        if not sign and words and not nit:
            sign = _reservation(words, mood) or _request(words, mood)
        elif not sign and mood.favours:
            # A nit excuses a reservation, but not the condition of "LGTM if you fix the nit".
            sign = first(words, Role.CONDITION) or (
                first(words, Role.IF) if _verdict(clause) else None
            )
        if sign:
            return sign
    return None


def _past_labels(sentence: Sequence[Phrase], mood: _Mood) -> Iterator[Phrase]:
    """Leaves out the clause after "nit:", and joins "previously," to the clause that it dates."""
    labelled = False
    may_label = mood.approves or first(sentence[:_OPENING], Role.NIT) is not None
    for before, phrase in zip([None, *sentence], sentence, strict=False):
        if phrase.is_(Role.BREAK):
            labelled = bool(may_label and before and before.is_(Role.NIT)) and phrase.text in ":-–—"
            if before and before.is_(Role.CURE) and before.is_(Role.PAST):
                continue
        if phrase.is_(Role.BREAK) or not labelled:
            yield phrase


def _concedes(clause: Clause) -> bool:
    """True of "I only skimmed it but it looks good", where the verdict has the last word."""
    but = next((index for index, word in enumerate(clause, 1) if word.is_(Role.BUT)), 0)
    rest = clause[but:]
    plain = all(word.is_(*_CHEERING, *_FAVOURING, Role.ARTICLE, Role.NOUN) for word in rest)
    return bool(but and plain and _verdict(rest))


def _claims(clause: Clause, mood: _Mood) -> Clause:
    """The clause without the faults that an approval says are gone: "fixes the crash"."""
    kept: list[Phrase] = []
    cured = negated = False
    for index, word in enumerate(clause):
        before, following = clause[max(index - 1, 0)], clause[index + 1 : index + 1 + _OPENING]
        if word.is_(Role.BUT) or (word.is_(Role.FAULT) and before.is_(Role.LEAD)):
            cured = False  # "fixes the crash and breaks login"
        if not negated and _denies_a_fault(word, following, mood, opens=index == 0):
            cured = True
        elif not (cured and _describes(word, following)):
            kept.append(word)
            negated = negated or (word.is_(Role.NOT) and not word.is_(*_BENIGN))
        cures = word.is_(Role.CURE) or (word.is_(Role.PAST) and mood.cures)
        cured = cured or (cures and not negated)
    return kept


def _denies_a_fault(word: Phrase, following: Clause, mood: _Mood, *, opens: bool) -> bool:
    """True of "no more crashes" and "it can't break", but not of the order "don't kill it"."""
    if word.is_(Role.CURE):
        return first(following, Role.FAULT) is not None
    negates = word.is_(Role.NO) or (word.is_(Role.NOT) and not opens)
    fault = any(each.is_(Role.FAULT) and not each.is_(Role.NO) for each in following[:1])
    return mood.approves and negates and fault and not word.is_(Role.FAULT)


def _describes(word: Phrase, following: Clause) -> bool:
    if word.is_(Role.NOT):
        return not first(following, *_GOING)
    return word.is_(Role.FAULT, Role.DEMAND, Role.IF) and not word.is_(Role.CONDITION)


def _negative(clause: Clause, *, aside: bool) -> Phrase | None:
    """A refusal, a fault or a negation. In an aside, a negation must be an order or deny a yes."""
    opening = head(clause) if clause else None
    last_going = max((i for i, word in enumerate(clause) if word.is_(*_GOING)), default=0)
    for index, word in enumerate(clause):
        if not word.is_(*_NEGATIVE) or (word.is_(*_BENIGN) and not word.is_(Role.CURE)):
            continue
        mild = aside and word.is_(Role.NOT, Role.SKIP) and not word.is_(Role.FAULT)
        if not mild or index < last_going or (word is opening and word.length == 1):
            return word
    return None


def _reservation(clause: Clause, mood: _Mood) -> Phrase | None:
    """What limits a yes. Deep in a long reply, an "if" or an "only" is just explanation."""
    if head(clause).is_(Role.QUESTION) and not mood.favours:
        return None
    if sign := first(clause, Role.BUT, Role.NEED):
        return sign
    rest = [word for word in clause if not word.is_(*AGREEING)] or clause
    if mood.favours and mood.brief:
        return first(clause, *_QUALIFYING, Role.INSTEAD) or command(rest)
    if head(rest).is_(*_QUALIFYING):
        return head(rest)
    # Too long to be a change, "ok, and use staging instead" must still be heard.
    sign = command(rest) or first(clause[-1:], Role.INSTEAD)
    return sign or (first(clause, Role.CONDITION) if mood.favours else None)


def _request(clause: Clause, mood: _Mood) -> Phrase | None:
    """Asking for work or for something else, which holds a gate unless the reply approves."""
    if mood.approves:
        return None
    opening = head(clause)
    if opening.is_(Role.QUESTION):
        return first(clause, Role.DEMAND, Role.INSTEAD)
    if sign := first(clause, Role.DEMAND, Role.INSTEAD) or first([opening], Role.ORDER):
        return sign
    valued = 1 < sum(word.length for word in clause) <= _SHORT_WISH and first(clause, *_VALUES)
    if valued and (sign := first(clause, *_WISHING)):
        return sign
    if mood.favours:
        return None
    # An order with its particulars: "3 replicas", "run it on staging".
    rest = clause[clause.index(opening) + 1 :]
    particular = valued or (len(clause) <= _SHORT_ORDER and first(rest, Role.DETAIL))
    orders = opening.is_(Role.DETAIL, Role.NUMBER) or clause[0].is_(Role.WANT)
    if orders and particular:
        return clause[0]
    if len(clause) > _SHORT_ORDER:
        return None
    return first(clause, Role.CHANGE) or (first(clause[1:], Role.VALUE) if mood.terse else None)
