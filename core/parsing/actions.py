"""The exact text that stands for a call, which is what people approve and what is redeemed."""

from collections.abc import Mapping
from dataclasses import asdict, is_dataclass
from datetime import date, time, timedelta
from decimal import Decimal
from enum import Enum
from json import dumps
from pathlib import PurePath
from typing import Any
from uuid import UUID

from askgate.core.errors import InvalidInput


def call_action(name: str, arguments: Mapping[str, Any]) -> str:
    """A function's or tool's name, and its arguments as JSON with sorted keys."""
    try:
        shown = dumps(
            arguments, sort_keys=True, ensure_ascii=False, allow_nan=False, default=_plain
        )
    except (TypeError, ValueError, RecursionError) as error:
        raise InvalidInput(
            f"The arguments of {name} cannot be shown exactly: {error}. "
            "Pass values that JSON can hold."
        ) from None
    return f"{name} {shown}"


def _plain(value: Any) -> Any:
    """Only types whose text says all there is to them."""
    if isinstance(value, PurePath | UUID | Decimal | date | time | timedelta):
        return str(value)
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, set | frozenset):
        return sorted(value)
    if is_dataclass(value) and not isinstance(value, type):
        return asdict(value)
    if hasattr(type(value), "model_fields"):
        return _model_values(value)
    raise TypeError(f"{type(value).__name__} is not a JSON value")


def _model_values(model: Any) -> dict[str, Any]:
    """Not model_dump(), which leaves out whatever the model chooses to hide."""
    values = {name: getattr(model, name) for name in type(model).model_fields}
    for kind in ("extra", "private"):
        more = getattr(model, f"__pydantic_{kind}__", None) or {}
        if twice := values.keys() & more.keys():
            raise ValueError(f"{type(model).__name__} has two values for {min(twice)!r}")
        values |= more
    return values
