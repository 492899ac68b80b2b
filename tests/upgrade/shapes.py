"""Interfaces as flat maps from a path to its facts, and what one such map has lost of another.

    {"cli > askgate redeem > --route": ["required", "takes a value"]}

A path or a fact, once released, has to stay. `required` is the reverse: it may go, but not come.
"""

import inspect
from functools import partial, reduce
from operator import getitem
from typing import Unpack, get_args, get_origin

STEP = " > "
REQUIRED = "required"
_ANY, _OBJECT = "anything", "object"


def losses(released, today):
    found = []
    for path, facts in released.items():
        if path not in today:
            if _parent(path) in today or _parent(path) not in released:
                found.append(f"{path}: is gone")
            continue
        lost = [fact for fact in facts if fact != REQUIRED and not _holds(fact, today[path])]
        found += [f"{path}: has lost {fact!r}" for fact in lost]
    for path, facts in today.items():
        demanded = REQUIRED in facts and REQUIRED not in released.get(path, ())
        if demanded and _was_in_use(_parent(path), released, today):
            found.append(f"{path}: is now required")
    return found


def _was_in_use(path, released, today):
    """What is new may demand what it likes, and so may an object where only text could stand."""
    if path not in released:
        return False
    return _OBJECT not in today[path] or bool({_OBJECT, _ANY} & set(released[path]))


def _parent(path):
    return path.rpartition(STEP)[0]


def _holds(fact, facts):
    if fact.startswith("is ") and not any(other.startswith("is ") for other in facts):
        fact = "string"  # A list of choices may give way to any text.
    return fact in facts or _ANY in facts or (fact == "integer" and "number" in facts)


def of_function(path, function):
    """A `**details: Unpack[...]` counts as the keywords that it stands for."""
    found = {path: ["async" if inspect.iscoroutinefunction(function) else "sync"]}
    parameters = inspect.signature(function, eval_str=True).parameters.values()
    for position, each in enumerate((p for p in parameters if p.name != "self"), 1):
        if get_origin(each.annotation) is Unpack:
            (keywords,) = get_args(each.annotation)
            for name in keywords.__annotations__:
                needed = [REQUIRED] * (name in keywords.__required_keys__)
                found[path + STEP + name] = ["keyword", *needed]
        elif each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            facts = ["keyword"] * (each.kind is not each.POSITIONAL_ONLY)
            facts += [f"position {position}"] * (each.kind is not each.KEYWORD_ONLY)
            facts += [REQUIRED] * (each.default is each.empty)
            if isinstance(each.default, bool):
                facts.append(f"default {each.default}")
            found[path + STEP + each.name] = facts
    return found


def of_command(path, command):
    found, position = {path: []}, 0
    for each in command.params:
        facts = [REQUIRED] * each.required + ["repeats"] * (each.multiple or each.nargs == -1)
        if each.param_type_name == "argument":
            position += 1
            found[f"{path}{STEP}argument {position}"] = facts
        else:
            facts.append("takes no value" if each.is_flag else "takes a value")
            found |= {path + STEP + name: facts for name in (*each.opts, *each.secondary_opts)}
    for name, subcommand in getattr(command, "commands", {}).items():
        found |= of_command(path + STEP + name, subcommand)
    return found


def of_schema(path, schema, document, *, output=False):
    """The fields of a JSON Schema, whatever its `$ref`s in `document` are called.

    A field that an output requires is one that is always there, and has to stay so.
    """
    if "$ref" in schema:
        target = reduce(getitem, schema["$ref"].split("/")[1:], document)
        beside = {key: value for key, value in schema.items() if key != "$ref"}
        return of_schema(path, target | beside, document, output=output)
    of = partial(of_schema, document=document, output=output)
    demand = "always there" if output else REQUIRED
    choices = [*schema.get("anyOf", ()), *schema.get("oneOf", ())]
    forms = [of(path, choice) for choice in choices if choice.keys() != {"required"}]
    found = _either(path, forms, demand)
    values = schema.get("enum", [schema["const"]] if "const" in schema else [])
    found[path] += [f"is {value}" for value in values]
    if "type" in schema and (output or not values):
        found[path] += [schema["type"]] if isinstance(schema["type"], str) else schema["type"]
    elif not (found[path] or output):
        found[path].append(_ANY)
    for name, field in schema.get("properties", {}).items():
        found |= of(path + STEP + name, field)
        found[path + STEP + name] += [demand] * (name in schema.get("required", ()))
    for keyword, step in (("items", "[]"), ("additionalProperties", "*")):
        if isinstance(schema.get(keyword), dict):
            found |= of(path + STEP + step, schema[keyword])
    return {place: sorted(set(facts)) for place, facts in found.items()}


def _either(path, forms, demand):
    """All that any form has. A field is demanded only if every form that could hold it does so."""
    found = {path: []}
    for form in forms:
        for place, facts in form.items():
            rivals = [other for other in forms if _OBJECT in other.get(_parent(place), ())]
            by_all = all(demand in other.get(place, ()) for other in rivals)
            found.setdefault(place, []).extend(fact for fact in facts if fact != demand or by_all)
    return found
