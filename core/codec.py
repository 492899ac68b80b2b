"""Dataclasses to and from JSON, for the store and the wire."""

import json
import re
from functools import cache
from hashlib import sha256
from typing import TYPE_CHECKING, Any, TypeVar, cast

if TYPE_CHECKING:
    from pydantic import TypeAdapter

T = TypeVar("T")

_HALF = re.compile(r"[\ud800-\udfff]")
_ESCAPES = re.compile(
    r"\\(?:\\|ud[89ab]\w\w\\ud[c-f]\w\w|(?P<half>ud[89a-f][0-9a-f]{2}))", re.IGNORECASE
)


@cache
def _adapter(kind: type) -> "TypeAdapter[Any]":
    from pydantic import TypeAdapter

    return TypeAdapter(kind)


def load(kind: type[T], text: str | bytes, *, strict: bool = False) -> T:
    """Unknown fields are ignored, unless `strict`."""
    adapter = _adapter(cast(type, kind))
    return cast(T, adapter.validate_json(text, extra="forbid" if strict else None))


def dump(value: object) -> str:
    return _adapter(cast(type, type(value))).dump_json(value).decode()


def as_json(value: object, *, exclude_defaults: bool = False) -> Any:
    """`value` as plain dicts, lists and scalars."""
    adapter = _adapter(cast(type, type(value)))
    return adapter.dump_python(value, mode="json", exclude_defaults=exclude_defaults)


def mended(value: T) -> T:
    """Text, or JSON that holds some, with U+FFFD for each half of an emoji. UTF-8 has none."""
    if isinstance(value, str) and _HALF.search(value):
        return cast(T, value.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace"))
    if isinstance(value, dict):
        return cast(T, {mended(key): mended(each) for key, each in value.items()})
    return cast(T, [mended(each) for each in value]) if isinstance(value, list) else value


def mended_json(text: str) -> str:
    """The same for JSON that is not parsed yet, where only an escape can spell such a half."""
    return _ESCAPES.sub(lambda escape: "\\ufffd" if escape["half"] else escape[0], text)


def parse(text: str) -> Any:
    """Stored JSON, in which the first release could leave half an emoji."""
    return json.loads(mended_json(text))


def canonical(value: object) -> str:
    """One spelling for each JSON value."""
    return json.dumps(
        value, sort_keys=True, ensure_ascii=False, separators=(",", ":"), allow_nan=False
    )


def fingerprint(value: object) -> str:
    """Stored with idempotency keys. Defaults are left out, so a field added later changes none."""
    return digest(canonical(as_json(value, exclude_defaults=True)))


def digest(text: str) -> str:
    return sha256(text.encode(errors="surrogatepass")).hexdigest()
