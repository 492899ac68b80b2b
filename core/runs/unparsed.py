"""Spot a tool call that came as text, as when a server cannot parse its model's own syntax."""

import re
from collections.abc import Collection

_FENCED = re.compile(r"```(\w*)\n?(.*?)```", re.DOTALL)
_CODE = re.compile(r"```.*?```|`[^`\n]*`", re.DOTALL)
_MARK = (
    r"(?:<[|｜]?(?:tool|function)[_▁]?(?:calls?|use|code)(?:[_▁]\w{1,20})?[|｜]?>"
    r"|\[TOOL_(?:CALLS|REQUEST)\]|<\|python_tag\|>)"
)
# A mark in the middle of a sentence, with no call after it, is only being talked about.
_MARKED = re.compile(
    rf"\A{_MARK}|{_MARK}\s*(?:[{{\[<]|[\w.-]+\s?[({{\[<]|\Z)|</tool_call>\Z"
    r"|<function=[\w.-]+>|<invoke name=",
    re.IGNORECASE,
)


def is_unparsed_call(text: str, tools: Collection[str]) -> bool:
    """A result may show a call as code, so code counts only if it calls one of these tools."""
    text = text.strip()
    if fenced := _FENCED.fullmatch(text):
        if fenced[1] in ("tool_call", "tool_code"):
            return True
        text = fenced[2].strip()
    if _MARKED.search(_CODE.sub("code", text)):
        return True
    if not (names := "|".join(map(re.escape, tools))):
        return False
    named = re.search(rf"""["'](?:name|tool|function)["']\s*:\s*["'](?:{names})["']""", text)
    with_arguments = re.search(r"""["'](?:arguments|parameters|args|input)["']\s*:""", text)
    last = text.rstrip("`\n ").endswith(("}", "]"))
    spoken = re.fullmatch(rf"\[?(?:functions\.)?(?:{names})\s*[({{].*[)}}]\]?", text, re.DOTALL)
    return bool((named and with_arguments and last) or spoken)
