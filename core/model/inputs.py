"""The forms that a field of an input can take.

A field is declared once, as `Annotated[type, form, "description"]` in a dataclass. Its parsing and
its JSON Schemas follow from that. Both people and models read the description.
"""

from typing import Any, NamedTuple, get_args

from askgate.core import limits

Schema = dict[str, Any]


class Form(NamedTuple):
    name: str  # Picks its reader in `parsing/shapes.py`.
    schema: Schema


def text(limit: int) -> Form:
    return Form("text", {"type": "string", "minLength": 1, "maxLength": limit})


def choice(kind: Any) -> Form:
    return Form("choice", {"type": "string", "enum": list(get_args(kind) or kind)})


def list_of(limit: int) -> Form:
    return Form("list", {"type": "array", "maxItems": limit})


TEXT, LABEL, ACTION = text(limits.TEXT), text(limits.LABEL), text(limits.ACTION)
NAME = Form("name", text(limits.NAME).schema)
LANGUAGE = Form("language", NAME.schema)
URL = Form("url", text(limits.URL).schema | {"pattern": "^https?://"})
FLAG = Form("flag", {"type": "boolean"})
DURATION = Form("duration", {"type": ["string", "number"]})
BOUND = Form("bound", {"type": ["string", "number"]})
NAMES = Form("names", list_of(limits.FILES).schema | {"items": NAME.schema})
JSON = Form("json", {})
MAPPING = Form("json", {"type": "object"})
OBJECT = Form("object", {})
_VALUES = list_of(limits.OPTIONS + 1).schema | {"items": TEXT.schema}
ANSWERS = Form(
    "answers", MAPPING.schema | {"additionalProperties": {"anyOf": [TEXT.schema, _VALUES]}}
)
