"""A language's phrases by role, and the split of a reply into them.

The longest phrase wins, so an idiom ("no idea", "yeah right") hides the words inside it.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import StrEnum, auto
from functools import cache, lru_cache
from typing import NamedTuple

from askgate.core.reader import packs
from askgate.core.reader.patterns import expand
from askgate.core.reader.tokens import (
    BREAKS,
    FRIENDLY,
    QUESTION_MARKS,
    SHADDA,
    tokenize,
    without_accents,
)


class Role(StrEnum):
    """The keys of a pack's `words:` and `signs:`, which docs/languages.md explains."""

    YES = auto()
    YES_CLAUSE = auto()
    YES_ALONE = auto()
    YES_LOCAL = auto()
    PARTICLE = auto()
    SUBJECT = auto()
    COPULA = auto()
    LINK = auto()
    DEGREE = auto()
    GOOD = auto()
    TAIL = auto()
    ARTICLE = auto()
    NOUN = auto()
    ECHO = auto()
    ASIDE = auto()
    POLITE = auto()
    LEAD = auto()
    NO = auto()
    STOP = auto()
    SKIP = auto()
    NOT = auto()
    OBJECT = auto()
    CHANGE = auto()
    INSTEAD = auto()
    SCOPE = auto()
    VALUE = auto()
    DETAIL = auto()
    WANT = auto()
    CORRECTION = auto()
    REASON = auto()
    BECAUSE = auto()
    BUT = auto()
    REQUEST = auto()
    DOUBT = auto()
    IF = auto()
    QUESTION = auto()
    ORDINARY = auto()
    PICK = auto()
    COUNTER = auto()
    AND = auto()
    THROUGH = auto()
    ALL = auto()
    LAST = auto()
    DONT_KNOW = auto()
    CONTINUE = auto()
    WITHDRAW = auto()
    TAKE_BACK = auto()
    NO_OBJECTION = auto()
    # Signs, which only make a reply lean.
    WAIT = auto()
    AGAINST = auto()
    FAULT = auto()
    NEED = auto()
    CONDITION = auto()
    DEMAND = auto()
    ORDER = auto()
    NIT = auto()
    CURE = auto()
    PAST = auto()
    DEMUR = auto()
    HARMLESS = auto()
    VERDICT = auto()
    PRAISE = auto()
    # Not word lists: these come from `ordinals:`, `numbers:` and the reply's own marks.
    ORDINAL = auto()
    NUMBER = auto()
    BREAK = auto()
    QUESTION_MARK = auto()


class Phrase(NamedTuple):
    """A stretch of a reply. With no roles, it is a word that the language does not explain."""

    text: str
    roles: frozenset[Role]
    length: int = 1
    number: int = 0
    borrowed: bool = False

    def is_(self, *roles: Role) -> bool:
        return not self.roles.isdisjoint(roles)


# People mix these English words into every language: "ok, pode seguir", "LGTM, merci".
_BORROWED = frozenset({Role.YES, Role.POLITE, Role.NO, Role.STOP, Role.SKIP, Role.DOUBT})
# A lead-in such as "go with" must not swallow the words of a decision, so it is kept apart.
_PICKING = frozenset({Role.PICK, Role.COUNTER, Role.AND, Role.THROUGH, Role.ALL, Role.LAST})
_ONLY_WHOLE_REPLIES = frozenset({Role.CONTINUE, Role.WITHDRAW, Role.TAKE_BACK, Role.NO_OBJECTION})
_LABEL_ROLES = {
    "confirm": Role.YES,
    "adjust": Role.CHANGE,
    "cancel": Role.STOP,
    "cancel_skill": Role.STOP,
    "skip": Role.SKIP,
    "decline": Role.NO,
    "dont_know": Role.DONT_KNOW,
}
_STRETCH = re.compile(r"(.)\1{2,}")
_DOUBLED_END = re.compile(r"(?<=.)(.)\1$")
_MAY_BE_RESPELLED = re.compile(rf"{SHADDA}|(.)\1(?:\1|$)")


class Lexicon:
    def __init__(
        self,
        entries: Iterable[tuple[str, Role, int]],
        *,
        prefixes: Sequence[str] = (),
        borrowed: "Lexicon | None" = None,
    ) -> None:
        self._phrases: dict[str, Phrase] = {}
        self._prefixes = prefixes
        self._borrowed = borrowed
        for text, role, number in entries:
            _add(self._phrases, " ".join(tokenize(text)), frozenset({role}), number)
        self._phrases = self._unaccented() | self._phrases
        self._index()

    def extended(self, entries: Iterable[tuple[str, Role, int]]) -> "Lexicon":
        """A copy with more phrases, and with no mere `reason`: "to wait" would hide "wait"."""
        wider = Lexicon(entries, prefixes=self._prefixes, borrowed=self._borrowed)
        for text, phrase in self._phrases.items():
            if phrase.roles != {Role.REASON}:
                _add(wider._phrases, text, phrase.roles, phrase.number)
        wider._index()
        return wider

    def _index(self) -> None:
        self._starts = {start for text in self._phrases for start in _starts(text)}
        self.words = frozenset(word for text in self._phrases for word in text.split())

    def split(self, tokens: Sequence[str]) -> list[Phrase]:
        words = self.respell(tokens)
        phrases: list[Phrase] = []
        position = 0
        while position < len(words):
            phrases.append(self.phrase_at(words, position))
            position += phrases[-1].length
        return phrases

    def resplits(
        self, tokens: Sequence[str], may_part: Callable[[Phrase], bool]
    ) -> Iterator[list[Phrase]]:
        """The splits in which one phrase of several words is cut in two."""
        start = 0
        for phrase in self.split(tokens):
            if may_part(phrase):
                for cut in range(start + 1, start + phrase.length):
                    yield self.split(tokens[:cut]) + self.split(tokens[cut:])
            start += phrase.length

    def phrase_at(self, words: Sequence[str], position: int) -> Phrase:
        """The longest phrase that starts here, else the single token."""
        found = self._longest(words, position)
        loan = self._borrowed._longest(words, position) if self._borrowed else None
        if loan and loan.roles & _BORROWED and (found is None or loan.length > found.length):
            # A borrowed "ok" stays `good` too, so that it is no firmer than in English.
            return loan._replace(roles=loan.roles & (_BORROWED | {Role.GOOD}), borrowed=True)
        return found or _unlisted(words[position])

    def respell(self, tokens: Sequence[str]) -> list[str]:
        """Undo stretched letters ("yesss") and attached prefixes. Typos stay as they are."""
        return [
            self._respell(token) if self._prefixes or _MAY_BE_RESPELLED.search(token) else token
            for token in tokens
        ]

    def _respell(self, word: str) -> str:
        if not self._knows(word):
            word = word.replace(SHADDA, "") or word
        if len(word) < 3 or self._knows(word) or not word.isalpha():
            return word
        single = _STRETCH.sub(r"\1", word)
        spellings = [single, _STRETCH.sub(r"\1\1", word)]
        # One extra letter is a stretch on "yess" and "noo", but elsewhere makes another word.
        if self._is_yes_or_no(shorter := _DOUBLED_END.sub(r"\1", single)):
            spellings.append(shorter)
        spellings += [word.removeprefix(prefix) for prefix in self._prefixes]
        # One letter is too little to go on: "yyy" and "kkk" are not a stretched "y" and "k".
        return next((each for each in spellings if len(each) > 1 and self._knows(each)), word)

    def _is_yes_or_no(self, word: str) -> bool:
        return self.phrase_at([word], 0).is_(Role.YES, Role.NO)

    def _knows(self, word: str) -> bool:
        return word in self.words or (self._borrowed is not None and word in self._borrowed.words)

    def _longest(self, words: Sequence[str], position: int) -> Phrase | None:
        found, text = None, words[position]
        while text in self._starts:
            found = self._phrases.get(text, found)
            position += 1
            if position == len(words):
                break
            text = f"{text} {words[position]}"
        return found

    def _unaccented(self) -> dict[str, Phrase]:
        """Spellings without accents. One that two meanings share (đúng, dừng) is a doubt."""
        bare: dict[str, Phrase] = {}
        for text, phrase in self._phrases.items():
            plain = without_accents(text)
            if plain in bare and bare[plain].roles != phrase.roles:
                shared = bare[plain].roles & phrase.roles
                phrase = phrase._replace(roles=shared or frozenset({Role.DOUBT}))
            bare[plain] = phrase
        return bare


@cache
def lexicon(tag: str, *, picking: bool) -> Lexicon:
    """The lexicon of a full pack, or the two CLDR words of a language that has none."""
    english = None if tag == packs.ENGLISH else lexicon(packs.ENGLISH, picking=False)
    if tag not in packs.languages():
        yes, no = packs.load_cldr()["words"][tag]
        return Lexicon([(yes, Role.YES, 0), (no, Role.NO, 0)], borrowed=english)
    pack = packs.load_pack(tag)
    left_out = _ONLY_WHOLE_REPLIES if picking else _ONLY_WHOLE_REPLIES | _PICKING
    entries = [entry for entry in pack_entries(pack["words"]) if entry[1] not in left_out]
    entries += _counted(pack["ordinals"], Role.ORDINAL)
    entries += _counted(pack["numbers"], Role.NUMBER)
    labels = packs.load_phrases(tag)["labels"]
    entries += [(labels[key], role, 0) for key, role in _LABEL_ROLES.items()]
    return Lexicon(entries, prefixes=expand(pack.get("prefixes", "")), borrowed=english)


def own_tag(language: str) -> str:
    """The tag of the lexicon that reads first for an ask in this language."""
    if pack := packs.resolve_language(language):
        return pack
    return packs.base_language(language) if packs.known_language(language) else packs.ENGLISH


def other_lexicons(own: str, tokens: Sequence[str], *, picking: bool) -> Iterator[Lexicon]:
    """Every other full pack that knows a word of the reply, English first."""
    distinct = list(set(tokens))
    for tag in dict.fromkeys([packs.ENGLISH, *packs.languages()]):
        other = lexicon(tag, picking=picking)
        if tag != own and not other.words.isdisjoint(other.respell(distinct)):
            yield other


def pack_entries(words: Mapping[str, str]) -> Iterator[tuple[str, Role, int]]:
    for name, patterns in words.items():
        for text in expand(patterns):
            yield text, Role(name), 0
            if "\u200c" in text:  # Persian's half-space is typed as a space or not at all.
                yield text.replace("\u200c", ""), Role(name), 0


def _counted(patterns: str, role: Role) -> Iterator[tuple[str, Role, int]]:
    for number, pattern in enumerate(patterns.split(","), start=1):
        for text in expand(pattern):
            yield text, role, number


def _add(phrases: dict[str, Phrase], text: str, roles: frozenset[Role], number: int) -> None:
    if known := phrases.get(text):
        roles, number = roles | known.roles, number or known.number
    phrases[text] = Phrase(text, roles, text.count(" ") + 1, number)


def _starts(text: str) -> Iterator[str]:
    while text:
        yield text
        text = text.rpartition(" ")[0]


@lru_cache(maxsize=256)  # Every language in turn meets the same tokens.
def _unlisted(token: str) -> Phrase:
    if token in BREAKS or token in FRIENDLY:
        return Phrase(token, frozenset({Role.BREAK}))
    if token in QUESTION_MARKS:
        return Phrase(token, frozenset({Role.BREAK, Role.QUESTION_MARK}))
    return Phrase(token, frozenset({Role.NUMBER} if token[0].isdecimal() else ()))
