"""Telegram's rules for a message's text, HTML and keyboard."""

import re
from typing import Any

from askgate.sandbox.values import Button, Json, Violation, utf16_length

MAX_TEXT, MAX_CAPTION, MAX_RAW_BYTES, MAX_ENTITIES = 4096, 1024, 32_768, 100
MAX_BUTTONS, MAX_ROW, MAX_DATA_BYTES, MAX_PLACEHOLDER = 100, 8, 64, 64

_TAGS = {
    **dict.fromkeys(("b", "strong"), "bold"),
    **dict.fromkeys(("i", "em"), "italic"),
    **dict.fromkeys(("u", "ins"), "underline"),
    **dict.fromkeys(("s", "strike", "del"), "strikethrough"),
    **dict.fromkeys(("span", "tg-spoiler"), "spoiler"),
    **{name: name for name in ("code", "pre", "blockquote")},
    "a": "text_link",
    "tg-time": "date_time",
}
_NAMED = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
_REFERENCE = re.compile(r"&(?:(lt|gt|amp|quot)(?![a-zA-Z])|#(\d{1,7})|#x([0-9a-fA-F]{1,6}));?")
_ATTRIBUTE = re.compile(r"""\s+([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([\w.-]+)))?""")
_TAG = re.compile(rf"<(/?)([\w-]*)((?:{_ATTRIBUTE.pattern})*)\s*>")
_LIVE = re.compile(
    r"(?P<url>https?://[^\s<>]+)"
    r"|(?P<mention>(?<![\w@])@[a-zA-Z]\w{2,31}\b)"
    r"|(?P<bot_command>(?<![\w/<>])/[a-zA-Z0-9_]{1,64}(?:@\w+)?(?![\w/<>]))"
)


def bad_request(problem: str) -> Violation:
    return Violation(f"Bad Request: {problem}", 400)


def _decode(text: str) -> str:
    """Any other `&` stays as it is."""

    def character(match: re.Match[str]) -> str:
        if match[1]:
            return _NAMED[match[1]]
        code = int(match[2]) if match[2] else int(match[3], 16)
        return chr(code) if 0 < code < 0x10FFFF else match[0]

    return _REFERENCE.sub(character, text)


def _open(name: str, attributes: str, offset: int) -> Json:
    found = {m[0].lower(): _decode("".join(m[1:])) for m in _ATTRIBUTE.findall(attributes)}
    if name not in _TAGS or (name == "span" and found.get("class") != "tg-spoiler"):
        raise bad_request(f'can\'t parse entities: Unsupported start tag "{name}"')
    entity = {"type": _TAGS[name], "offset": offset}
    if name == "a":
        entity["url"] = found.get("href", "")
    if name == "code" and found.get("class", "").startswith("language-"):
        entity["language"] = found["class"].removeprefix("language-")
    if name == "tg-time":
        if not found.get("unix", "").isdecimal():
            raise bad_request("can't parse entities: Invalid unix time")
        entity |= {"unix_time": int(found["unix"]), "date_time_format": found.get("format", "")}
    if name == "blockquote" and "expandable" in found:
        entity["type"] = "expandable_blockquote"
    return entity


def _with_languages(entities: list[Json]) -> list[Json]:
    """A `code` that names a language and fills a `pre` merges into it. Others lose the name."""
    kept: list[Json] = []
    for entity in entities:
        language = entity.pop("language", None)
        if language and kept and kept[-1] == entity | {"type": "pre"}:
            kept[-1]["language"] = language
        else:
            kept.append(entity)
    return kept


def _parse_html(html: str) -> tuple[str, list[Json]]:
    text, position = "", 0
    entities: list[Json] = []
    unclosed: list[tuple[str, Json]] = []
    while (start := html.find("<", position)) >= 0:
        text += _decode(html[position:start])
        if not (tag := _TAG.match(html, start)):
            raise bad_request(f"can't parse entities: Unclosed start tag at offset {start}")
        name, position = tag[2].lower(), tag.end()
        if not tag[1]:
            entities.append(_open(name, tag[3], utf16_length(text)))
            unclosed.append((name, entities[-1]))
        elif unclosed and name in ("", unclosed[-1][0]):
            entity = unclosed.pop()[1]
            entity["length"] = utf16_length(text) - entity["offset"]
        else:
            raise bad_request(f'can\'t parse entities: Unmatched end tag "{name}"')
    if unclosed:
        problem = f'Can\'t find end tag corresponding to start tag "{unclosed[-1][0]}"'
        raise bad_request(f"can't parse entities: {problem}")
    return text + _decode(html[position:]), _with_languages(entities)


def with_live_entities(text: str, entities: list[Json]) -> list[Json]:
    """Add the links, mentions and commands that Telegram finds by itself outside code."""
    inert = [each for each in entities if each["type"] in ("code", "pre", "text_link")]
    found = []
    for match in _LIVE.finditer(text):
        start, length = utf16_length(text[: match.start()]), utf16_length(match[0])
        if not any(e["offset"] - length < start < e["offset"] + e["length"] for e in inert):
            found.append({"type": match.lastgroup, "offset": start, "length": length})
    return sorted(entities + [e for e in found if e not in entities], key=lambda e: e["offset"])


def parse(params: Json) -> Json:
    """The `text` and `entities` of the message that these parameters describe."""
    text, entities = params.get("text", ""), params.get("entities", [])
    if len(text.encode()) > MAX_RAW_BYTES:
        raise bad_request("text is too long")
    if mode := params.get("parse_mode"):
        if mode.lower() != "html":
            raise bad_request("unsupported parse_mode")
        text, entities = _parse_html(text)
    # Outer white space is dropped, and entities move with the text.
    lead = utf16_length(text) - utf16_length(text.lstrip())
    text, kept = text.strip(), []
    if not text:
        raise bad_request("message text is empty")
    if len(text) > MAX_TEXT:
        raise bad_request("message is too long")
    for entity in entities:
        start = max(entity["offset"] - lead, 0)
        end = min(entity["offset"] + entity["length"] - lead, utf16_length(text))
        if end > start:
            kept.append(entity | {"offset": start, "length": end - start})
    entities = with_live_entities(text, kept[:MAX_ENTITIES])
    return {"text": text, "entities": entities} if entities else {"text": text}


def as_caption(content: Json) -> Json:
    """A text and its entities, under the names that they have beside a file."""
    names = {"text": "caption", "entities": "caption_entities"}
    return {names[name]: value for name, value in content.items() if value}


def parse_caption(params: Json) -> Json:
    """As `parse`, for the caption, which may be left out."""
    if not params.get("caption", "").strip():
        return {"text": ""}
    content = parse(
        params | {"text": params["caption"], "entities": params.get("caption_entities", [])}
    )
    if len(content["text"]) > MAX_CAPTION:
        raise bad_request("message caption is too long")
    return content


def pings(message: Json) -> list[str]:
    units, found = message["text"].encode("utf-16-le"), []
    for entity in message.get("entities", []):
        start = 2 * entity["offset"]
        covered = units[start : start + 2 * entity["length"]].decode("utf-16-le", "replace")
        if entity["type"] in ("mention", "bot_command"):
            found.append(covered)
        elif entity["type"] == "text_mention":
            found.append(f"tg://user?id={entity['user']['id']}")
        elif entity["type"] == "text_link" and entity["url"] != covered:
            found.append(entity["url"])
    return found


def keyboard(markup: Any) -> list[Button]:
    """Check a `reply_markup`, and return its inline buttons."""
    if not isinstance(markup, dict):
        raise bad_request("can't parse reply keyboard markup JSON object")
    if len(markup.get("input_field_placeholder", "")) > MAX_PLACEHOLDER:
        raise bad_request("input field placeholder is too long")
    rows = markup.get("inline_keyboard", [])
    if sum(map(len, rows)) > MAX_BUTTONS or any(len(row) > MAX_ROW for row in rows):
        raise bad_request("reply markup is too long")
    buttons = [button for row in rows for button in row]
    for button in buttons:
        if not button.get("text", "").strip():
            raise bad_request("can't parse inline keyboard button: text must be non-empty")
        if "url" in button:
            if not re.match(r"(https?|tg)://\S+$", button["url"]):
                raise bad_request("BUTTON_URL_INVALID")
        elif not 1 <= len(button.get("callback_data", "").encode()) <= MAX_DATA_BYTES:
            raise bad_request("BUTTON_DATA_INVALID")
    return [Button(each["text"], each.get("callback_data", ""), each) for each in buttons]
