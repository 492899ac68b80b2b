"""The parts of an engineer's reply that are not words: links, hashes, tickets and votes."""

import re

# No pack explains this, so a reply that holds a reference is never a bare yes.
_REFERENCE = " \ufffc "
_REFERENCES = re.compile(
    r"""\bhttps?://[!#-;=?-{}~]*[\w/=]
    | \b(?=[a-f]{0,39}\d)[0-9a-f]{7,40}\b(?<!\d{7})
    | \b[A-Z]{2,10}-\d{2,}\b | (?<!\w)\#\d+""",
    re.VERBOSE | re.ASCII,
)
# Alone or after a Gerrit label, and not the end of "us-east-1" or the start of "-1.5".
_VOTE = r"(?:(?<![\w/.+-])|(?<=review)|(?<=verified)|(?<=workflow)){}[12](?![\w/%]|[.,:]\d)"
_AGAINST = re.compile(_VOTE.format("[-−–]"), re.IGNORECASE)
_FOR = re.compile(_VOTE.format("[+＋]"), re.IGNORECASE)


def without_shorthand(text: str) -> str:
    """Its digits are no values, and the "?" and "fail" of a link are not the person's words."""
    return _AGAINST.sub(" 👎 ", _REFERENCES.sub(_REFERENCE, text))


def with_thumbs(text: str) -> str:
    """Only for leaning: beside a yes, "+2" could also ask for two more."""
    return _FOR.sub(" 👍 ", text)
