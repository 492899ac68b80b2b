"""The styles within a part. They can change how text looks, and do nothing else.

Invariant: each line is styled by itself, so a part may be cut between any two lines.
"""

import re
from collections.abc import Iterator
from itertools import groupby

from askgate.core.model.views import Part

Span = tuple[str, str]  # Text, and "bold", "italic", "strike", "code" or nothing.

CALL = "call"  # A title that is a tool's name, a colon and its main argument.
FIELDS = "fields"  # Lines of a label and its value in JSON.
MARKED = "marked"  # Markdown that keeps every mark.
PLAN = "plan"  # Markdown less the marks that open a line, where no program gives them a meaning.
OWN = (CALL, FIELDS, MARKED, PLAN)

# Patterns compile on first use.
_FIELD = r'((?:[^\s":…]|"(?:[^"\\]|\\.)*+")++:(?= |$)|(?:\S+ )?in(?= ")|\S+$)( ?)(.*)'
HEADING = r"#{1,6} +(\S.*)"
ITEM = r"(?:[-*+]|\d{1,3}[.)]) +"
# Without its `#`, a command that was commented out would seem to run.
_WORDS = r"(?![a-z]|[A-Z]+ [A-Z]+ )\w(?:[^;|<>=$\\-]|(?<! )-|- )*+"
_INLINE = r"""(?x)
    (?<!`)(?P<ticks>`{1,8}+(?!`))(?P<code>.+?)(?<!`)(?P=ticks)(?!`)
    | (?<!\S)\[(?P<label>[^\[\]`*]++)\](?P<target>\([^()]*+\))
    | \]\([^()]*+\) | \]:.* | <[^<>]*+> | ://\S++ | \\.
    | (?<![^\s(])(?:
        \*\*(?P<bold>(?=[\w`])[^*]++)(?<=\S)\*\*
        | (?P<mark>[*_])(?P<italic>[^\W_][^*_`]*+)(?<=\S)(?P=mark)
        | ~~(?P<strike>\w[^~]*+)~~
    )(?=[.,:;!?)]*+(?!\S))
"""


def split_title(title: Part) -> list[Part]:
    """A title that stands in for the action, as the parts that draw it."""
    if title.syntax != CALL:
        return [Part(title.text, "code", syntax=title.syntax)]
    tool, _, subject = title.text.partition(": ")
    code = Part(subject, "code", syntax="bash" if tool == "Bash" else None)
    return [part for part in (Part(tool, "title"), code) if part.text]


def spans(part: Part, inline: bool = True) -> list[Span]:
    """Nothing for a part that is all in one style. Without `inline`, only headings have one."""
    if part.kind != "markdown" and part.syntax not in (FIELDS, MARKED, PLAN):
        return []
    found: list[Span] = []
    for line in part.text.split("\n"):
        if part.syntax == FIELDS:
            field = re.fullmatch(_FIELD, line) if inline else None
            found += (
                zip(field.groups(), ("bold", "", "code"), strict=True) if field else [(line, "")]
            )
        else:
            found += _markdown(line, part.syntax, inline)
        found.append(("\n", ""))
    runs = groupby((span for span in found[:-1] if span[0]), key=lambda span: span[1])
    return [("".join(text for text, _ in run), style) for style, run in runs]


def _markdown(line: str, syntax: str | None, inline: bool) -> Iterator[Span]:
    """A link is never made, so its address shows and its label cannot lie."""
    if heading := re.fullmatch(HEADING, line):
        tidy = not syntax or (syntax == PLAN and re.fullmatch(_WORDS, heading[1]))
        yield heading[1] if tidy else line, "bold"
        return
    done = 0
    for match in re.finditer(_INLINE, line) if inline else ():
        style = match.lastgroup
        if not style or (syntax and style in ("italic", "strike")):
            continue
        before, done = line[done : match.start()], match.end()
        yield before, ""
        if style == "target":
            yield match[0] if syntax == MARKED else f"{match['label']} {match[style]}", ""
            continue
        # A shell runs what is in backticks, and stars after a command choose files.
        opens = style == "bold" and re.fullmatch(rf" *(?:{ITEM})?", line[: match.start()])
        bare = not syntax or (syntax == PLAN and opens and "/" not in match[style])
        yield match[style] if bare and match[style].strip() else match[0], style
    yield line[done:], ""
