"""Recognises a card's own labels when they are typed instead of pressed."""

from collections.abc import Iterable
from functools import cache

from askgate.core.reader import packs
from askgate.core.reader.patterns import expand
from askgate.core.reader.tokens import BREAKS, tokenize, without_accents

_WITH_EQUIVALENTS = ("dont_know", "continue", "withdraw", "take_back", "no_objection")


def find_label(text: str, language: str) -> str | None:
    typed = _spelling(text)
    own = packs.resolve_language(language) or packs.ENGLISH
    if key := _labels(own).get(typed):
        return key
    keys = {_labels(tag)[typed] for tag in packs.languages() if typed in _labels(tag)}
    return keys.pop() if len(keys) == 1 else None


@cache
def _labels(tag: str) -> dict[str, str]:
    pack = packs.load_pack(tag)
    entries: Iterable[tuple[str, str]] = [
        *((key, text) for key in _WITH_EQUIVALENTS for text in expand(pack["words"].get(key, ""))),
        *packs.load_phrases(tag)["labels"].items(),
    ]
    exact = {_spelling(text): key for key, text in entries}
    return {without_accents(text): key for text, key in exact.items()} | exact


def _spelling(text: str) -> str:
    # A question mark stays, and so does a mark between words: "Cancel?" and "No, objection".
    tokens = tokenize(text)
    words = [index for index, token in enumerate(tokens) if token not in BREAKS]
    return "".join(tokens[words[0] : words[-1] + 1]) if words else ""
