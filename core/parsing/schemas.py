"""JSON Schemas of the declared inputs. They only describe: the parsers do the checking."""

from askgate.core.model.inputs import Schema
from askgate.core.parsing.shapes import declared

_FOR_MODELS = ("type", "description", "enum", "maxItems")  # Providers differ on the other keywords.


def object_of(*required: str, **properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "required": list(required)}


def for_api(shape: type, *required: str, **more: Schema) -> Schema:
    """With every limit. `more` adds to a field, such as what a list holds, or adds a field."""
    properties = {name: _field(shape, name) for name in declared(shape)}
    properties |= {name: properties.get(name, {}) | extra for name, extra in more.items()}
    needs = {"required": list(required)} if required else {}
    return {"type": "object", "properties": properties, "additionalProperties": False, **needs}


def for_model(shape: type, *names: str, **more: str | Schema) -> dict[str, Schema]:
    """The named fields, or all, as a tool's arguments. Text in `more` replaces a description."""
    fields = {name: _field(shape, name) for name in names or declared(shape)}
    found = {name: {k: f[k] for k in _FOR_MODELS if k in f} for name, f in fields.items()}
    for name, extra in more.items():
        found[name] |= {"description": extra} if isinstance(extra, str) else extra
    return found


def lean(shape: type, *names: str, **more: str | Schema) -> dict[str, Schema]:
    """As `for_model`, with only the descriptions in `more`: a long schema loses small models."""
    fields = for_model(shape, *names, **more)
    return {
        name: {k: v for k, v in field.items() if k in ("type", "enum") or _adds(more.get(name), k)}
        for name, field in fields.items()
    }


def _adds(extra: str | Schema | None, keyword: str) -> bool:
    return keyword in (("description",) if isinstance(extra, str) else extra or ())


def _field(shape: type, name: str) -> Schema:
    form, about, default = declared(shape)[name]
    schema = form.schema | ({"description": about} if about else {})
    return schema | ({"default": default} if isinstance(default, str | bool) else {})
