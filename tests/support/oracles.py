"""Second opinions on the sandbox's traffic, from libraries that were written elsewhere."""

_BLOCKKIT_CLASSES = {
    "plain_text": "Text",
    "mrkdwn": "Text",
    "text": "RichTextEl",
    "link": "RichLinkEl",
    "user": "RichUserEl",
    "broadcast": "RichBroadcastEl",
    "emoji": "RichEmojiEl",
    "datepicker": "DatePicker",
}
# Objects with no `type` are known by the field that holds them.
_BLOCKKIT_FIELDS = {
    "options": "Option",
    "initial_option": "Option",
    "initial_options": "Option",
    "confirm": "Confirm",
    "style": "RichStyle",
}


def _lift(node, field=None):
    from blockkit import core

    if isinstance(node, list):
        return [_lift(each, field) for each in node]
    if not isinstance(node, dict):
        return node
    fields = {name: _lift(value, name) for name, value in node.items() if name != "type"}
    if not (kind := node.get("type")):
        return getattr(core, _BLOCKKIT_FIELDS[field])(**fields)
    if kind == "number_input":  # blockkit takes numbers, and makes Slack's strings of them.
        for bound in fields.keys() & {"initial_value", "min_value", "max_value"}:
            fields[bound] = (float if "." in fields[bound] else int)(fields[bound])
    name = _BLOCKKIT_CLASSES.get(kind) or kind.title().replace("_", "")
    return core.Text(type=kind, **fields) if name == "Text" else getattr(core, name)(**fields)


def check_slack(slack) -> int:
    """Validate each message and view that the bot sent with blockkit; return how many."""
    from blockkit import Message

    checked = 0
    for call in list(slack.calls):
        params = call.params
        try:
            if "view" in params:
                _lift(params["view"]).build()
            elif params.get("initial_comment"):
                Message(text=params["initial_comment"]).build()
            elif params.keys() & {"text", "blocks"}:
                Message(text=params.get("text"), blocks=_lift(params.get("blocks"))).build()
            else:
                continue
        except Exception as error:
            raise AssertionError(f"blockkit rejects {call.method}: {error}\n{params}") from error
        checked += 1
    return checked


def _unknown_fields(value) -> list[str]:
    """aiogram keeps fields that it does not know, where a misspelling would hide."""
    if isinstance(value, list):
        return [name for each in value for name in _unknown_fields(each)]
    if not hasattr(value, "model_extra"):
        return []
    return [*(value.model_extra or {}), *_unknown_fields(list(vars(value).values()))]


def check_telegram(telegram) -> int:
    """Validate each call, result and update with aiogram's types; return how many."""
    from aiogram import methods, types
    from pydantic import TypeAdapter, ValidationError

    subjects = [("an update", types.Update, update) for update in list(telegram.sent)]
    for call in list(telegram.calls):
        if call.method == "download":  # A plain GET, not a method.
            continue
        method = getattr(methods, call.method[0].upper() + call.method[1:], None)
        assert method, f"aiogram knows no method {call.method}"
        subjects.append((call.method, method, call.params))
        if isinstance(call.result, dict):
            subjects.append((f"the result of {call.method}", method.__returning__, call.result))
    adapters = {shape: TypeAdapter(shape) for shape in {shape for _, shape, _ in subjects}}
    for what, shape, value in subjects:
        try:
            unknown = _unknown_fields(adapters[shape].validate_python(value))
        except ValidationError as error:
            raise AssertionError(f"aiogram rejects {what}: {error}\n{value}") from error
        assert not unknown, f"aiogram knows no field {unknown} in {what}: {value}"
    return len(subjects)
