"""Text that is shown character for character: commands, SQL, diffs and files."""

import re

from askgate.core.cards.text import spelled
from askgate.core.model.views import Part

# Patterns compile on first use.
_SQL = r"""(?x)\s*+(?:--[^\n]*+\s*+|/\*[^*]*+\*/\s*+)*+
    (?: (?:ALTER|BEGIN|CREATE|DELETE|DROP|GRANT|INSERT|REVOKE|SELECT|SET|TRUNCATE|UPDATE|WITH)[\s;]
      | (?i:(?:alter|create|drop|truncate)\s++(?:table|index|unique|view|schema|database|type)\s
          | (?:delete\s++from|insert\s++into|update\s++[\w."]++\s++set|select)\s | begin(?=;)
        )[^;]*+;
    )"""
_SHELL = r"""(?x)\#![^\n]{0,40}sh\b | \s*+(?:\#[^\n]*+\s*+)*+
    (?: (?:\.{0,2}|~)/\w | [A-Z_]++=\S
      | (?:aws|bash|cargo|cat|cd|chmod|cp|curl|docker|echo|export|gcloud|gh|git|helm|kubectl|ls
          |make|mv|npm|npx|pip|psql|python3?|rm|set|sh|ssh|sudo|systemctl|terraform|uv|yarn)[ ]
      | [a-z][\w.-]*+(?=[ ])[^\n]{0,200}?[ ](?:--?[a-zA-Z]|&&|\|)
    )"""
_DIFF = r"(?m)^--- [^\n]*+\n\+\+\+ [^\n]*+\n@@ |\A(?:diff --git |@@ -\d)"
_HUNK = r"@@ -\d+(?:,(\d{1,9}))? \+\d+(?:,(\d{1,9}))? @@"
_NEWLINE = "⏎"
_SHORT = {"sh": "bash", "py": "python", "js": "javascript", "ts": "typescript", "yml": "yaml"}
_NAMES = (*_SHORT.values(), "css", "diff", "go", "html", "java", "json", "sql", "toml")
LANGUAGES = {name: name for name in _NAMES} | _SHORT  # By a file's ending or a fence's info string.


def syntax_of(text: str) -> str | None:
    """A guess, so it must decide no more than colours and fonts."""
    if "@@" in text and re.search(_DIFF, text):
        return "diff"
    return "sql" if re.match(_SQL, text) else "bash" if re.match(_SHELL, text) else None


def box(text: str, syntax: str | None = None) -> Part:
    """With signs for the white space at its ends, which chats trim or draw as nothing."""
    text = text.replace(_NEWLINE, spelled(_NEWLINE))
    inner = text.rstrip("\n")
    end = _NEWLINE * (len(text) - len(inner))
    start = _NEWLINE if inner.startswith("\n") else ""
    return Part(start + (inner if end else _last_blank(inner)) + end, "code", syntax=syntax)


def listing(text: str, syntax: str | None = None) -> list[Part]:
    syntax = syntax or syntax_of(text)
    if syntax != "diff":
        return [box(text, syntax)]
    lines = [changed_line(line, 1) for line in text.split("\n")]
    return [*_hunk_counts(lines), box("\n".join(lines), syntax)]


def changed_line(line: str, margin: int) -> str:
    """Or a change to the blanks at its end would look like no change."""
    return line[:margin] + _last_blank(line[margin:]) if line.startswith(("+", "-")) else line


def counts(added: int, removed: int) -> Part:
    return Part(f"+{added} −{removed}", "strong")


def _last_blank(text: str) -> str:
    return text[:-1] + spelled(text[-1]) if text.endswith((" ", "\t")) else text


def _hunk_counts(lines: list[str]) -> list[Part]:
    """None unless the hunks add up. Only their headers tell a removed `-- x` from a file's name."""
    added = removed = old = new = 0
    for line in lines:
        sign = line[:1]
        if old or new:
            added, removed = added + (sign == "+"), removed + (sign == "-")
            old, new = old - (sign not in ("+", "\\")), new - (sign not in ("-", "\\"))
            if old < 0 or new < 0 or sign not in " +-\\":
                return []
        elif hunk := re.match(_HUNK, line):
            old, new = (int(size or 1) for size in hunk.groups())
        elif sign in ("+", "-") and not line.startswith(("+++ ", "--- ")):
            return []
    return [counts(added, removed)] if added + removed and not old + new else []
