"""An action that is a tool call, as `call_action` or the Claude Code hook writes one."""

import re
from typing import Any

from askgate.core.cards.arguments import argument_parts, read_object
from askgate.core.cards.listings import box, changed_line, counts
from askgate.core.cards.styles import CALL
from askgate.core.model.views import Part

# Patterns compile on first use.
_STRING = r'"(?:[^"\\\n]|\\.)*+"'
_FUNCTION = r"([\w.-]{1,128}) (\{.*)"
_HOOK = rf"([\w-]{{1,128}}) (in {_STRING})(?:\n|\Z)"
_FIELD = rf"(?:([\w-]++)|({_STRING})):(?: (.+))?"
# The argument in the hook's title, for tools where its name goes without saying.
_SUBJECTS = {
    **dict.fromkeys(("Edit", "MultiEdit", "Read", "Write"), "file_path"),
    **dict.fromkeys(("Bash", "bash", "Shell"), "command"),
    "NotebookEdit": "notebook_path",
    "WebFetch": "url",
}


def fits_title(text: str) -> bool:
    """One line only: where a title has no box, a second could pass for a line of the card."""
    return 0 < len(text) <= 300 and text.isprintable()


def reminder(title: str) -> str:
    """Enough for a notification, of a title that the action repeats."""
    words = " ".join(title.split())
    return (words[:30].rsplit(" ", 1)[0] if len(words) > 30 else words) + " …"


def call_parts(title: str, action: str) -> list[Part] | None:
    """With the title, since what that says is not said again."""
    if (call := re.fullmatch(_FUNCTION, action)) and (arguments := read_object(call[2])):
        if re.search(r"\\(?:\$\(|`)", action):
            return None  # With its backslashes halved, what a shell would run would look escaped.
        lead = "" if title == f"Run {call[1]}" or title.partition(": ")[2] == call[1] else call[1]
        return [Part(title, "title"), *argument_parts(arguments, lead)]
    if (hook := re.match(_HOOK, action)) and (given := _hook_input(action[hook.end() :])):
        return _hook_parts(title, hook[1], hook[2], *given)
    return None


def _hook_input(text: str) -> tuple[dict[str, Any], list[str]] | None:
    """The arguments, and the lines of any edits."""
    arguments: dict[str, Any] = {}
    lines = text.split("\n") if text else []
    for number, line in enumerate(lines):
        if line in ("@@", "@@ edit 1"):
            return arguments, lines[number:]
        if not (field := re.fullmatch(_FIELD, line)):
            return None
        key = field[2] or f'"{field[1]}"'
        read = read_object(f"{{{key}: {field[3] or 0}}}")
        if not read or len(read) > 1 or read.keys() <= arguments.keys():
            return None
        if not field[3]:
            return arguments | dict.fromkeys(read, "\n".join(lines[number + 1 :])), []
        arguments |= read
    return arguments, []


def _hook_parts(
    title: str, tool: str, place: str, arguments: dict[str, Any], edits: list[str]
) -> list[Part]:
    head, key = Part(title, "title"), _SUBJECTS.get(tool, "")
    in_title, named = None, title.partition(": ")[0] == tool
    subject, said = arguments.get(key), title[len(tool) + 2 :].removesuffix("…")
    if key and named and isinstance(subject, str) and " ".join(subject.split()).startswith(said):
        if fits_title(subject):
            head, in_title = Part(f"{tool}: {box(subject).text}", "title", syntax=CALL), key
        elif said:
            head = Part(f"{tool}: {reminder(said)}", "title")
    parts = argument_parts(arguments, place if named else f"{tool} {place}", in_title)
    return [head, *parts, *_diff(edits)]


def _diff(lines: list[str]) -> list[Part]:
    if not lines:
        return []
    added, removed = (sum(line.startswith(sign) for line in lines) for sign in ("+ ", "- "))
    text = "\n".join(changed_line(line, 2) for line in lines)
    text = re.sub(r"(?m)\A@@\n(?=\s*\S)|^(@@ edit \d+)\n@@$", r"\1", text)  # These part nothing.
    return [counts(added, removed), Part(text, "code", syntax="diff")]
