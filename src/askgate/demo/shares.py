"""The share of traffic that a comment asks for. An agent would have its model read this."""

import re

_FRACTIONS = {
    "all": 100,
    "three quarters": 75,
    "half": 50,
    "a quarter": 25,
    "a fifth": 20,
    "a tenth": 10,
}
_NUMBER = r"\d+(?:\.\d+|,\d\d?)?|\.\d+"
_PERCENT = re.compile(rf"(?<![\w.,/–−-])({_NUMBER}) ?(?:%|per ?cent\b)")
# Not "half an hour", "half a percent" or "first of all".
_FRACTION = re.compile(
    rf"(?<!of )\b({'|'.join(_FRACTIONS)})"
    r"(?=\W*$|,| (?:of )?(?:the )?(?:traffic|users)\b| (?:first|please|only)\b)"
)
# Beside one of these, the share that is named may not be the one that is wanted.
_DOUBT = re.compile(
    r"\b(?:no|not|never|but|except|less|more|fewer|by|too|under|below|over|above|instead|from"
    r"|between|or|if|unless|and a half|(?:half|quarters?|fifth|tenth) of \d+|double|twice)\b"
    r"|n['’]t\b|[<>+]|(?<![\d.])\d+ to \d"
)


def share_in(comment: str | None) -> str | None:
    """None unless it names one share, plainly: a wrong guess would be put up for approval."""
    text = (comment or "").strip().lower()
    numbers = [text] if re.fullmatch(r"\d+", text) else _PERCENT.findall(text)
    shares = {float(each.replace(",", ".")) for each in numbers}
    shares |= {_FRACTIONS[each] for each in _FRACTION.findall(text)}
    if len(shares) != 1 or text.count("%") > len(numbers) or _DOUBT.search(text):
        return None
    (share,) = shares
    return f"{share:g}%" if 0 < share <= 100 else None
