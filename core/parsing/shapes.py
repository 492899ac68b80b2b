"""Read a document into a dataclass, by the form that each of its fields declares."""

from dataclasses import MISSING, fields
from functools import cache
from typing import Any, TypeVar, cast, get_args

from askgate.core import limits
from askgate.core.model.inputs import MAPPING, Form
from askgate.core.parsing.documents import check_depth
from askgate.core.parsing.nodes import Fields, Node

T = TypeVar("T")


@cache
def declared(shape: type) -> dict[str, tuple[Form, str, Any]]:
    """Each field's form, description and default."""
    found = {}
    for field in fields(shape):
        _, form, *about = get_args(field.type)
        default = field.default if field.default_factory is MISSING else field.default_factory()
        found[field.name] = (form, "".join(about), default)
    return found


def parse(shape: type[T], body: Any) -> T:
    return build(shape, Node(body).fields(*declared(cast(type, shape))))


def build(shape: type[T], given: Fields, **parsed: Any) -> T:
    """`parsed` has the fields that the caller made itself, as it must for a list or an object."""
    for name, (_, _, default) in declared(cast(type, shape)).items():
        if name not in parsed and (given.get(name) or default is MISSING):
            parsed[name] = read(shape, name, given[name])
    return shape(**parsed)


def read(shape: type, name: str, node: Node) -> Any:
    form, _, default = declared(shape)[name]
    match form.name:
        case "text":
            return (node.optional_text if default is None else node.text)(form.schema["maxLength"])
        case "name":
            return node.optional_name() if default is None else node.name()
        case "flag":
            return node.flag(default)
        case "choice":
            choices = {str(each): each for each in form.schema["enum"]}
            typed = node.choice(choices) or (node.name() if default is MISSING else "")
            return choices.get(typed, default)
        case "json":
            check_depth(node.value, node.path)
            return node.json() if form != MAPPING or node.entries() else {}
        case "answers":
            lists = {key: each.items(limits.OPTIONS + 1) for key, each in node.entries().items()}
            return {key: [item.text() for item in items] for key, items in lists.items()}
        case "list":
            return node.items(form.schema["maxItems"])
    return getattr(node, form.name)()  # Any other form is read by the method of its name.
