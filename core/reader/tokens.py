"""Turns raw chat text into tokens: words, numbers, emoji and single marks.

Nothing that could carry meaning is thrown away. A mark or emoji that is not listed here becomes a
token that no pack explains, and so keeps the reply from being a yes.
"""

import re
import unicodedata

ELLIPSIS = "..."
MENTION = "@"
# Arabic's doubling sign is optional, but where it is written it tells "postpone" from "yes".
SHADDA = "\u0651"
BREAKS = frozenset([*".,!;:\n()-–—¡。、،؛।۔።։", ELLIPSIS])
QUESTION_MARKS = frozenset([*"?¿؟‽՞፧⸮❓❔", ":question:", ":grey_question:"])
# These may stand beside an answer, and are never one themselves.
FRIENDLY = frozenset(
    [*"👍👌✅✔☑🚀🙏🙂😊😀😃😄😁☺🎉💯👏🙌💪🤝❤💚🟢🚢🆗✨🫡", "+1", ":)", ":-)", ":d", "=)"]
) | {
    f":{name}:"
    for name in re.findall(
        r"\S+",
        """+1 thumbsup thumbs_up ok_hand white_check_mark heavy_check_mark ballot_box_with_check
        rocket pray slightly_smiling_face simple_smile blush grinning smiley smile grin relaxed
        tada 100 clap raised_hands muscle handshake heart green_heart large_green_circle ship
        shipit ok sparkles saluting_face""",
    )
}

_LAYOUT = BREAKS | {">", "```"}
_QUOTED = re.compile(r"^[ \t]*(?:>>>(?s:.*)|>.*)", re.MULTILINE)
_COMPARISON = re.compile(r"[ \t]*>[=\d]")
# As in Slack, the tildes must hug the text and stand clear of other words: in "ok~ wait~" and
# "ok ~5 min, not ~10" nothing is struck out.
_STRUCK = re.compile(r"(?<![^\s,.;:!(*_，。])~~?[^~\s](?:[^~]*[^~\s])?~~?(?![^\W_])")
_MENTION = re.compile(r"<[@!][^<>]{1,200}>|(?<![\w.])@\w[\w.-]*")
_SKIN_TONE = re.compile(r":skin-tone-\d:")
_DIGIT_NAMES = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_KEYCAPS = {f":{name}:": str(digit) for digit, name in enumerate(_DIGIT_NAMES)}
_WAVE = re.compile(r"(?<=\w)[~〜]{1,9}(?=\s|$)")
_APOSTROPHE = re.compile(r"(?<=\w)['’‘ʼʻ`׳״](?=\w)")
_HYPHEN = re.compile(r"(?<=[^\W\d])[-‐](?=[^\W\d])")
_RUN = re.compile(r"\S{1,256}")

# Scripts written without spaces, and Hangul, whose spacing varies, are read a character at a time.
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3005\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
# `\w` leaves out combining marks, without which Indic words fall apart.
_MARKS = "".join(c for c in map(chr, range(0x300, 0x1E00)) if unicodedata.category(c)[0] == "M")
_TOKEN = re.compile(
    rf"""(?<![0-9])\+1(?![0-9]) | [0-9]+(?:[.:/][0-9]+)*
    | (?<!\w):[a-z0-9_+-]{{1,60}}: | (?::-?\)|=\)|:d\b|:-?\(|\)-?:) | \.{{2,}} | `{{3}}
    | [{_UNSPACED}] | (?:[^\W\d_{_UNSPACED}]|(?![{_UNSPACED}])[{_MARKS}])+ | \n | [^\s*_`]""",
    re.VERBOSE,
)

_UNWRITTEN = [
    *(0x00AD, 0x0307, 0x061C, 0x200B, 0x200D, 0x200E, 0x200F, 0x2060),
    *(0x20E3, 0xFE0E, 0xFE0F, 0xFEFF),
    *range(0x05B0, 0x05BE),  # Hebrew vowel points
    *(0x05C1, 0x05C2, 0x093C, 0x0640, 0x0670),
    *(*range(0x064B, 0x0651), 0x0652),  # Arabic vowel signs
    *range(0x1F3FB, 0x1F400),  # skin tones
]
_SPELLING = str.maketrans("أإآٱىیةکёँ\u200c", "ااااييهكеं ") | dict.fromkeys(_UNWRITTEN)
_STROKES = str.maketrans("ıđłø", "idlo", SHADDA)
_LATIN_ACCENT = re.compile("(?<=[a-z])[\u0300-\u0333]+")


def own_words(text: str, card: str | None = "") -> str:
    """The reply without what it strikes out, or quotes from the card (from anywhere, if None).

    Any other line that starts with ">" may be the person's own: ">5 replicas will kill the db".
    """
    shown = _gist(card) if card and ">" in text else ""

    def unquoted(quote: re.Match[str]) -> str:
        quotes_card = not _COMPARISON.match(quote[0]) and _gist(quote[0]) in (shown or " ")
        return "" if card is None or quotes_card else quote[0]

    return _STRUCK.sub(" ", _QUOTED.sub(unquoted, text)).strip()


def fold(text: str) -> str:
    """One spelling for text that differs only in case, width, digits or optional signs."""
    if text.isascii():
        return text.lower()
    text = "".join(map(_fold_character, text))
    # Normalising is quadratic in a run of combining marks, so it gets bounded pieces.
    text = _RUN.sub(lambda run: unicodedata.normalize("NFKC", run[0]), text)
    return text.casefold().translate(_SPELLING)


def tokenize(text: str) -> list[str]:
    text = _SKIN_TONE.sub("", _MENTION.sub(f" {MENTION} ", fold(text)))
    text = _HYPHEN.sub(" ", _APOSTROPHE.sub("", _WAVE.sub("!", text)))
    tokens = _TOKEN.findall(text)
    return [ELLIPSIS if token[:2] == ".." else _KEYCAPS.get(token, token) for token in tokens]


def without_accents(word: str) -> str:
    """A word as it is typed on a keyboard that lacks its accents."""
    if word.isascii():
        return word
    bare = _LATIN_ACCENT.sub("", unicodedata.normalize("NFD", word.translate(_STROKES)))
    return unicodedata.normalize("NFC", bare)


def _gist(text: str) -> str:
    """Whole words between spaces, whatever their case, spacing and formatting."""
    return " ".join(["", *(token for token in tokenize(text) if token not in _LAYOUT), ""])


def _fold_character(character: str) -> str:
    if character.isdecimal():
        return str(unicodedata.decimal(character))
    if character == "\u037e":  # The Greek question mark would normalise to a semicolon.
        return "?"
    if unicodedata.category(character) == "So" and unicodedata.decomposition(character):
        return "\ufffd"  # Emoji such as 🉑 would normalise to a word.
    return character
