"""What a Slack client makes of a message: the text on screen, the pings and the controls."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from askgate.sandbox.values import Button, Json

_ANGLED = re.compile(r"<([^<>|\s][^<>|]*)(?:\|([^<>]*))?>")
_BARE_MENTION = re.compile(r"(?<![\w/&])(?:@\w+|#[a-z][\w-]*)")
_STYLED = re.compile(r"```(.+?)```|`([^`\n]+)`|(?<!\w)([*_~])(?=\S)([^\n]+?)(?<=\S)\3(?!\w)", re.S)
_CHILDREN = ("label", "text", "fields", "description", "accessory", "element", "elements")
_FOLD = 300


@dataclass
class Client:
    """What Slack does not document. An app has to work either way."""

    keeps_newlines: bool = True  # In `plain_text`.
    keeps_selections: bool = True  # Over an update that leaves their ids alone.
    folds_sections: bool = False  # Long ones, unless they have `expand`.


def escape(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def _unstyle(text: str) -> str:
    return _STYLED.sub(lambda match: match[1] or match[2] or _unstyle(match[4]), text)


def controls(blocks: list[Json]) -> Iterator[Json]:
    """Each interactive element, with its block's id added."""
    for block in blocks:
        inside = block["elements"] if block["type"] == "actions" else []
        for element in [*inside, block.get("accessory"), block.get("element")]:
            if element:
                yield element | {"block_id": block["block_id"]}


def buttons(blocks: list[Json]) -> list[Button]:
    return [
        Button(element["text"]["text"], element.get("value") or element["action_id"], element)
        for element in controls(blocks)
        if element["type"] == "button"
    ]


class Screen:
    """Reads one message. `names` maps user ids to the names that mentions show."""

    def __init__(self, message: Json, names: Mapping[str, str], client: Client) -> None:
        self._names, self._client = names, client
        self.pings: list[str] = []
        # Beside blocks the text is not shown, but it still notifies.
        self.text = self._mrkdwn(
            message.get("text", ""),
            link_names=bool(message.get("link_names")) or message.get("parse") == "full",
            styled=message.get("mrkdwn", True),
        )
        if message.get("blocks"):
            self.text = self._read(message["blocks"])
        self.pings = list(dict.fromkeys(self.pings))

    def _read(self, node: Any) -> str:
        if isinstance(node, list):
            return "\n".join(filter(None, map(self._read, node)))
        match node.get("type"):
            case "section" if self._client.folds_sections and not node.get("expand"):
                text = self._read(node | {"expand": True})
                return text if len(text) <= _FOLD else f"{text[:_FOLD]}… Show more"
            case "plain_text" if not self._client.keeps_newlines:
                return str(node["text"]).replace("\n", " ")
            case "plain_text" | "text":
                return str(node["text"])
            case "mrkdwn":
                return self._mrkdwn(node["text"], link_names=not node.get("verbatim"))
            case "rich_text_section" | "rich_text_preformatted" | "rich_text_quote":
                return "".join(map(self._read, node["elements"]))
            case "rich_text_list":
                ordered, indent = node["style"] == "ordered", "    " * node.get("indent", 0)
                return "\n".join(
                    f"{indent}{f'{number}.' if ordered else '•'} {self._read(item)}"
                    for number, item in enumerate(node["elements"], node.get("offset", 0) + 1)
                )
            case "user":
                return self._resolve(f"@{node['user_id']}", None)
            case "broadcast":
                return self._resolve(f"!{node['range']}", None)
            case "link":
                return self._resolve(node["url"], node.get("text"))
            case "emoji":
                return f":{node['name']}:"
            case "button":
                return ""
        parts = (*_CHILDREN, "placeholder", "options", "hint")
        return self._read([node[part] for part in parts if part in node])

    def _mrkdwn(self, text: str, *, link_names: bool, styled: bool = True) -> str:
        if link_names:
            self.pings += _BARE_MENTION.findall(_ANGLED.sub(" ", text))
        text = _ANGLED.sub(lambda match: self._resolve(match[1], match[2]), text)
        text = _unstyle(text) if styled else text
        return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")

    def _resolve(self, target: str, label: str | None) -> str:
        if target.startswith("!date^"):
            return label or ""
        if target[0] in "@!#":
            self.pings.append(f"<{target}>")
            sigil = "#" if target[0] == "#" else "@"
            return sigil + self._names.get(target[1:], target[1:])
        if label and label != target:
            self.pings.append(f"<{target}|{label}>")
        return label or target
