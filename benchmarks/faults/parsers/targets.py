"""The register of parsers, and what their checks share."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from askgate.core import codec

AWKWARD = [
    *"\0\t\r\n \"'`~*_&!?|<>()[]{},.:-#%\\0９²\u202e\u200b\ufeff\x85\u0651\x1bİ👍",
    *("null", "1e999", "NaN", "-0", "9" * 30, "\\ud800", "\\0", "<<", "${A}", "---\n", "not "),
]


class Target(NamedTuple):
    check: Callable[[bytes], None]
    examples: list[bytes]  # What mutation starts from.
    words: Callable[[], list[str]]  # What it puts in, since coverage cannot see into a word list.
    longest: int


TARGETS: dict[str, Target] = {}


def target(*examples, words=list, longest=2048):
    def register(check):
        TARGETS[check.__name__] = Target(check, [e.encode() for e in examples], words, longest)
        return check

    return register


def text_of(data):
    return data.decode(errors="replace")


def json_of(data):
    with suppress(ValueError, RecursionError):
        return json.loads(text_of(data))


def assert_storable(value):
    if value is not None:
        assert codec.load(type(value), codec.dump(value)) == value, "the store would change it"
