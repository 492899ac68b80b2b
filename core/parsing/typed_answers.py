"""Whole numbers, numbers and dates as people write them, each brought to one spelling.

Nothing is guessed: what people in two countries would read differently is a `Misfit`.
"""

import re
import unicodedata
from contextlib import suppress
from datetime import date
from decimal import Decimal

from askgate.core.model.asks import AnswerType, Question

EXAMPLES = {
    "integer": "a whole number, such as 12",
    "number": "a number, such as 12 or 0.5",
    "date": "a date, such as 2027-03-31",
}
_LONGEST = 60
_POINT_LANGUAGES = ("en", "he", "hi", "ja", "ko", "sw", "zh")  # In these 3.142 is not 3142.
_SIGNS = str.maketrans("−–٫٬’", "--.''")
_PLAIN = r"(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d{1,2})?"
_GROUPED = r"(?P<whole>[1-9]\d{0,2}(?P<mark>[ _',.])\d{3}(?:(?P=mark)\d{3})*)"
_FRACTION = r"(?:(?!(?P=mark))[.,](?P<fraction>\d+))?"
_MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july", "august"),
    *("september", "october", "november", "december"),
)


class Misfit(Exception):
    def __init__(self, *readings: str) -> None:
        self.readings = readings  # Two, if it could mean either.


def fitted(question: Question, text: str, language: str | None = None) -> str:
    """The answer that this text stands for. Without a `language`, a program or a picker gave it."""
    if question.type == "text":
        return text
    value = canonical(question.type, text, language)
    low, high = question.min or value, question.max or value
    if not (is_in_order(question.type, low, value) and is_in_order(question.type, value, high)):
        raise Misfit
    return value


def is_in_order(kind: AnswerType, low: str, high: str) -> bool:
    return low <= high if kind == "date" else Decimal(low) <= Decimal(high)


def span(question: Question) -> str:
    """Its limits, in no language."""
    if question.min and question.max:
        return f" (≥ {question.min}, ≤ {question.max})"
    return f" (≥ {question.min})" if question.min else f" (≤ {question.max})" * bool(question.max)


def canonical(kind: AnswerType, text: str, language: str | None = None) -> str:
    if len(text) > _LONGEST:
        raise Misfit
    # Only digits and full-width forms are folded: NFKC would make 10² into 102.
    folded = (
        str(unicodedata.decimal(each)) if each.isdecimal() else _narrow(each) for each in text
    )
    text = " ".join("".join(folded).translate(_SIGNS).lower().split())
    if kind == "date":
        return _date(text.removesuffix("."))
    sign, digits = (text[0], text[1:]) if text.startswith(("-", "+")) else ("", text)
    value = _spelled(sign + _number(digits, sign, kind, language))
    if (kind == "integer" and "." in value) or len(value) > _LONGEST:
        raise Misfit
    return value


def _narrow(character: str) -> str:
    return chr(ord(character) - 0xFEE0) if "！" <= character <= "～" else character


def _spelled(number: str) -> str:
    text = f"{Decimal(number):f}"
    text = text.rstrip("0").rstrip(".") if "." in text else text
    return "0" if text == "-0" else text


def _number(text: str, sign: str, kind: AnswerType, language: str | None) -> str:
    if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", text):
        usual = kind == "number" and text[-1] != "0" and (language or "")[:2] in _POINT_LANGUAGES
        if "," in text or (language and not usual):
            decimal = _spelled(sign + text.replace(",", "."))
            thousands = _spelled(sign + re.sub("[.,]", "", text))
            raise Misfit(thousands, decimal if text[-1] == "0" else f"{decimal}0")
    if language and kind == "integer" and re.fullmatch(r"\d*[.,]\d{3,}", text):
        raise Misfit  # Thousands with a mark out of place, rather than a fraction of zero.
    if re.fullmatch(_PLAIN, text):
        return text
    if grouped := re.fullmatch(_GROUPED + _FRACTION, text):
        return f"{grouped['whole'].replace(grouped['mark'], '')}.{grouped['fraction'] or 0}"
    if re.fullmatch(r"\d+,\d+", text):
        return text.replace(",", ".")
    raise Misfit


def _date(text: str) -> str:
    if found := re.fullmatch(r"(\d{4}) ?[-/.年년] ?(\d\d?) ?[-/.月월] ?(\d\d?)[日일]?", text):
        orders = [found.group(1, 2, 3)]
    elif found := re.fullmatch(r"(\d\d?) ?[-/.] ?(\d\d?) ?[-/.] ?(\d{4})", text):
        orders = [found.group(3, 2, 1), found.group(3, 1, 2)]
    else:
        orders = _with_a_month(text)
    days = set()
    for order in orders:
        with suppress(ValueError):
            days.add(date(*map(int, order)).isoformat())
    if len(days) != 1:
        raise Misfit(*sorted(days))
    return days.pop()


def _with_a_month(text: str) -> list[tuple[str, ...]]:
    day, month, year = r"(?P<day>\d\d?)(?:st|nd|rd|th)?", r"(?P<month>[a-z]{3,9})\.?", r"(\d{4})"
    for shape in (f"{day}[ -](?:of )?{month},?[ -]{year}", f"{month} {day},? {year}"):
        if found := re.fullmatch(shape, text):
            named = (n for n, name in enumerate(_MONTHS, 1) if name.startswith(found["month"]))
            return [(found[3], str(number), found["day"]) for number in named]
    return []
