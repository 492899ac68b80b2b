"""Finds the words that show which way a reply leans, in whichever languages they are written.

A pack's `signs:` are laid over its `words:` only here, so that no sign can help a reply to confirm.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

from askgate.core.reader import packs
from askgate.core.reader.lexicon import Lexicon, Phrase, Role, lexicon, own_tag, pack_entries
from askgate.core.reader.patterns import expand
from askgate.core.reader.tokens import FRIENDLY, fold, tokenize, without_accents

_LONGEST_STEM = 16
_SHORTEST_ROOT = 2
# Shorter Latin words and stems often mean something else abroad: "die", the "fall" of "fallback".
_SHORTEST_STRAY = 5
_MAY_HAVE_A_STEM = frozenset({Role.NOUN, Role.DOUBT, Role.CORRECTION, Role.ORDINARY})


class _Signs(NamedTuple):
    words: Lexicon
    stems: Mapping[str, Role]

    def split(self, tokens: Sequence[str]) -> list[Phrase]:
        return [self._by_stem(phrase) for phrase in self.words.split(tokens)]

    def knows_any(self, tokens: Sequence[str]) -> bool:
        """Most languages are ruled out without a split. All of them know a `:shortcode:`."""
        words = self.words.respell(tokens)
        listed = not self.words.words.isdisjoint(words) or any(":" in word for word in words)
        may = listed or any(not self.stems.keys().isdisjoint(_stems(word)) for word in words)
        return may and _known(self.split(tokens)) > 0

    def _by_stem(self, phrase: Phrase) -> Phrase:
        for stem in _stems(phrase.text) if phrase.roles <= _MAY_HAVE_A_STEM else ():
            if role := self.stems.get(stem):
                text = stem[:-1] if stem.endswith("*") else phrase.text
                return phrase._replace(text=text, roles=frozenset({role}))
        return phrase


@lru_cache(maxsize=256)  # Every language in turn meets the same words.
def _stems(word: str) -> tuple[str, ...]:
    """Its beginnings and then its endings, longest first, as a pack would list them."""
    starts = range(min(len(word), _LONGEST_STEM), 1, -1)
    ends = range(min(len(word) - _SHORTEST_ROOT, _LONGEST_STEM), 1, -1)
    return (*(f"{word[:size]}*" for size in starts), *(f"*{word[-size:]}" for size in ends))


@lru_cache(maxsize=4)  # A reply's leaning and its hesitation both need them.
def find_signs(text: str, language: str) -> Sequence[Phrase]:
    """The reply as the language that knows most of it reads it. Others read what that leaves."""
    tokens, own = tokenize(text), own_tag(language)
    tags = list(dict.fromkeys([own, packs.ENGLISH, *packs.languages()]))
    distinct = list(dict.fromkeys(tokens))
    tags = tags[:2] + [tag for tag in tags[2:] if _signs(tag).knows_any(distinct)]
    splits = {tag: _signs(tag).split(tokens) for tag in tags}
    best = max(tags, key=lambda tag: _known(splits[tag]) * (2 if tag in tags[:2] else 1))
    phrases = splits.pop(best)
    for tag in splits:
        phrases = list(_filled(phrases, _signs(tag), expected=tag in (own, packs.ENGLISH)))
    return tuple(phrases)


def _known(phrases: Sequence[Phrase]) -> int:
    native = (p for p in phrases if p.roles - {Role.PAST} and not p.borrowed)
    return sum(sum(map(str.isalpha, phrase.text)) for phrase in native)


def _filled(phrases: Sequence[Phrase], other: _Signs, *, expected: bool) -> Iterator[Phrase]:
    """The phrases, with those that mean nothing so far read in another language."""
    for is_unread, run in groupby(phrases, _is_unread):
        if not is_unread:
            yield from run
            continue
        unread, start = list(run), 0
        for phrase in other.split([word.text for word in unread]):
            telling = expected or len(phrase.text) >= _SHORTEST_STRAY or not phrase.text.isascii()
            if phrase.roles and telling:
                yield phrase
            else:
                yield from unread[start : start + phrase.length]
            start += phrase.length


def _is_unread(phrase: Phrase) -> bool:
    # Only the English pack lists emoji.
    return phrase.roles <= {Role.PAST} or (phrase.text in FRIENDLY and not phrase.is_(Role.VERDICT))


@cache
def _signs(tag: str) -> _Signs:
    words = lexicon(tag, picking=False)
    if tag not in packs.languages():
        return _Signs(words, {})
    pack = packs.load_pack(tag)
    entries = list(pack_entries(pack.get("signs", {})))
    entries += [(text, Role.AGAINST, 0) for text in expand(pack["words"].get("take_back", ""))]
    entries += [(text, Role.PRAISE, 0) for text in expand(pack["words"].get("no_objection", ""))]
    entries += [(packs.phrase(tag, key), Role.AGAINST, 0) for key in ("take_back", "revoke")]
    stems = {fold(text): role for text, role, _ in entries if "*" in text}
    stems = {without_accents(stem): role for stem, role in stems.items()} | stems
    return _Signs(words.extended(entry for entry in entries if "*" not in entry[0]), stems)
