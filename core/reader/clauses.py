"""A reply's phrases grouped into clauses, and whether it opens with a yes or with a no."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import dropwhile, groupby

from askgate.core.reader.assent import is_assent
from askgate.core.reader.lexicon import Phrase, Role

Clause = Sequence[Phrase]

# In tokens. A longer reply is discussion, where "only" and "instead" are everyday words.
BRIEF = 21
AGREEING = (Role.YES, Role.GOOD, Role.YES_ALONE)
REFUSING = (Role.NO, Role.STOP, Role.SKIP)
_PREAMBLE = (Role.POLITE, Role.LEAD, Role.BUT, Role.CORRECTION, Role.REQUEST, Role.WANT)
# What may stand around a refusal without making it part of some other sentence.
PADDING = (
    *(*REFUSING, *AGREEING, *_PREAMBLE, Role.NOT, Role.OBJECT),
    *(Role.SUBJECT, Role.COPULA, Role.LINK, Role.DEGREE, Role.TAIL, Role.ECHO),
    *(Role.ASIDE, Role.ARTICLE),
)
_COMMA = Phrase(",", frozenset({Role.BREAK}))


@dataclass(frozen=True)
class Reply:
    phrases: Sequence[Phrase]
    words: Sequence[Phrase]
    clauses: Sequence[Clause]
    agreed: bool
    refused: bool


def parse(phrases: Sequence[Phrase]) -> Reply:
    # In "no because…" the reason is a clause of its own, as if a comma had been typed.
    phrases = [q for p in phrases for q in ((_COMMA, p) if p.is_(Role.BECAUSE) else (p,))]
    runs = [_settled(list(run)) for _, run in groupby(phrases, lambda p: p.is_(Role.BREAK))]
    clauses = [run for run in runs if not run[0].is_(Role.BREAK)]
    openings = [opening for clause in clauses if (opening := past_courtesy(clause))]
    # The "no" of "to answer your question: no" refuses nothing.
    prefaced = any(len(each) > 1 and has_content(each) for each in openings[:1])
    return Reply(
        phrases=[phrase for run in runs for phrase in run],
        words=[phrase for clause in clauses for phrase in clause],
        clauses=clauses,
        agreed=any(map(_opens_with_yes, openings[:1])),
        refused=any(map(_opens_with_no, openings[: 1 if prefaced else 2])),
    )


def first(phrases: Sequence[Phrase], *roles: Role) -> Phrase | None:
    return next((phrase for phrase in phrases if phrase.is_(*roles)), None)


def head(clause: Clause) -> Phrase:
    """The first word past any "please", "so" or "can you"."""
    return next((phrase for phrase in clause if not phrase.is_(*_PREAMBLE)), clause[-1])


def has_content(clause: Clause) -> bool:
    return any(not phrase.is_(*PADDING) for phrase in clause)


def past_courtesy(clause: Clause) -> Clause:
    return list(dropwhile(_is_courtesy, clause))


def before_negation(clause: Clause) -> Clause:
    """The words that no negation governs."""
    for index, phrase in enumerate(clause):
        if phrase.is_(Role.NOT) and len(clause) > 1:
            return clause[:index]
    return clause


def _settled(run: list[Phrase]) -> list[Phrase]:
    """Spanish "si" is a yes only as a whole clause, and Indonesian "ya" only at its start."""
    if len(run) == 1 and run[0].is_(Role.YES_CLAUSE):
        return [run[0]._replace(roles=frozenset({Role.YES}))]
    polite = frozenset({Role.POLITE})
    return [run[0], *(p._replace(roles=polite) if p.is_(Role.PARTICLE) else p for p in run[1:])]


def _is_courtesy(phrase: Phrase) -> bool:
    return phrase.is_(Role.POLITE, Role.LEAD, Role.CORRECTION) and not phrase.is_(
        *AGREEING, Role.NO
    )


def _opens_with_yes(clause: Clause) -> bool:
    if len(clause) > 1 and clause[1].is_(Role.NOT, Role.NO):
        return False  # "tamam değil", "absolutely wrong"
    # "Good morning" and "right after lunch" only start like a yes.
    if clause[0].is_(Role.YES) or is_assent(clause, own_language=False):
        return True
    but = first(clause, Role.BUT)
    return but is not None and is_assent(clause[: clause.index(but)], own_language=False)


def _opens_with_no(clause: Clause) -> bool:
    """True of "no" and "no I want…", but not of "no tests ran" or "não quero…"."""
    opening, *rest = clause
    if opening.is_(Role.BUT) and rest:
        opening, *rest = rest
    if not opening.is_(Role.NO):
        return False
    if not rest or opening.is_(Role.NOT):
        return all(phrase.is_(Role.POLITE, Role.NO) for phrase in rest)
    return rest[0].is_(*PADDING, Role.CHANGE, Role.INSTEAD, Role.SCOPE, Role.DETAIL)
