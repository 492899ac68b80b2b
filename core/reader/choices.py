"""Reads a typed reply to a question as the options it picks."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import count, islice, product
from string import ascii_uppercase

from askgate.core.reader.decisions import read_intent
from askgate.core.reader.intents import Intent
from askgate.core.reader.labels import find_label
from askgate.core.reader.lexicon import Role, lexicon, other_lexicons, own_tag
from askgate.core.reader.picks import Menu, read_picks
from askgate.core.reader.tokens import BREAKS, ELLIPSIS, fold, own_words, tokenize

_STARTS_WITH_NUMBER = re.compile(r"\W{0,3}\d")
_FIRST_CLAUSE = re.compile(r"[^,;:(，、،—–]*")


def markers(labels: Sequence[str]) -> list[str]:
    """What stands before each option: numbers, or letters if a number could mean a label."""
    folded = [fold(label).strip() for label in labels]
    if not any(_STARTS_WITH_NUMBER.match(label) for label in folded):
        return [str(number) for number in range(1, len(labels) + 1)]
    taken = set(folded)
    return list(islice((each for each in _letters() if each.lower() not in taken), len(labels)))


def read_choice(
    text: str,
    options: Sequence[tuple[str, str]],
    *,
    multi: bool = False,
    language: str = "en",
    card: str = "",
) -> tuple[int, ...] | None:
    """The indexes of the (value, label) options picked, in the card's order, or None."""
    marks = markers([label for _, label in options])
    # The raw text goes first, since a label may itself look like a quote: "> 100 ms".
    if exact := _exact(text.strip(), options, marks):
        return exact if len(exact) == 1 else None
    sides = _yes_and_no(options, language)
    # A yes may release something, so beside one only the card's own lines count as quoted.
    said = own_words(text, card if sides else None)
    if said != text.strip() and (exact := _exact(said, options, marks)):
        return exact if len(exact) == 1 else None
    tokens = tokenize(said)
    if not tokens or tokens[-1] == ELLIPSIS or not options:
        return None

    plain = bool(sides) and _telling_words(options).isdisjoint(tokens)
    if plain and (side := sides.get(read_intent(said, language).intent)) is not None:
        # "No, 3" under Yes / No / Later is not a plain no.
        return (side,) if not any(token.isdecimal() for token in tokens) else None

    menu = Menu(options, marks, multi=multi, yes_is_an_option=bool(sides))
    tag = own_tag(language)
    own = lexicon(tag, picking=True)
    if picks := read_picks(tokens, menu, own, number_words=True):
        return picks
    # What the ask's language understood, or heard as an objection, no other may read as a pick.
    phrases = own.split(tokens)
    understood = all(p.roles or p.text in menu.words for p in phrases)
    if understood or any(p.is_(Role.NO, Role.NOT, Role.DOUBT) for p in phrases):
        return None
    # Number words are too often something else abroad (due, once, sei, ten) to be read there.
    readings = {
        read_picks(tokens, menu, other, number_words=other is lexicon("en", picking=True))
        for other in other_lexicons(tag, tokens, picking=True)
    } - {None}
    return readings.pop() if len(readings) == 1 else None


def named_option(text: str, options: Sequence[tuple[str, str]]) -> tuple[int, ...]:
    """The options that the reply names just as it stands. It needs no word list."""
    return _exact(text.strip(), options, markers([label for _, label in options]))


def read_label(text: str, language: str = "en", *, card: str = "") -> str | None:
    """The key of the card label, in any language, that the whole reply is."""
    return find_label(own_words(text, card), language)


def _exact(typed: str, options: Sequence[tuple[str, str]], marks: Sequence[str]) -> tuple[int, ...]:
    """The options that the reply names outright. What the card shows outranks a hidden value."""
    labels = [label for _, label in options]
    buttons = [f"{mark}. {label}" for mark, label in zip(marks, labels, strict=True)]
    values = [value for value, _ in options]
    spellings: tuple[Callable[[str], str], ...] = (str.strip, _loosely)
    for names in (labels, marks, buttons, values):
        for spell in spellings:
            wanted = spell(typed)
            found = tuple(index for index, name in enumerate(names) if spell(name) == wanted)
            if wanted and found:
                return found
    return ()


def _loosely(text: str) -> str:
    folded = fold(text)
    return " ".join((text if "\ufffd" in folded else folded).split())


def _yes_and_no(options: Sequence[tuple[str, str]], language: str) -> dict[Intent, int]:
    """Which option is the yes and which the no, if there is exactly one of each."""
    if len(options) > 4:
        return {}
    openings = (_FIRST_CLAUSE.findall(label)[0] for _, label in options)
    intents = [read_intent(opening, language).intent for opening in openings]
    if intents.count(Intent.YES) != 1 or intents.count(Intent.NO) != 1:
        return {}
    return {intent: intents.index(intent) for intent in (Intent.YES, Intent.NO)}


def _telling_words(options: Sequence[tuple[str, str]]) -> set[str]:
    """The "keep" of "No, keep it": beside it, a yes or a no may mean the other option."""
    rests = [set(tokenize(_FIRST_CLAUSE.sub("", label, count=1))) for _, label in options]
    return set.union(*rests) - set.intersection(*rests) - BREAKS


def _letters() -> Iterator[str]:
    for length in count(1):
        yield from map("".join, product(ascii_uppercase, repeat=length))
