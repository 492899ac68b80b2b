"""A model's Markdown as neutral parts and styled spans. It can style text, and do nothing else."""

from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from askgate.core.cards.text import prose
from askgate.core.model.views import Part

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

Span = tuple[str, frozenset[str]]

_STYLES = {"strong": "bold", "em": "italic", "s": "strike"}


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark", {"html": False}).enable(["strikethrough", "table"])


def markdown_parts(text: str) -> list[Part]:
    """Headings, code and tables become parts of their own; the rest keeps its source lines."""
    lines = prose(text).split("\n")
    tokens = _parser().parse("\n".join(lines))
    parts, done = [], 0
    for index, token in enumerate(tokens):
        if token.level or not token.map:
            continue
        start, end = token.map
        if token.type == "heading_open":
            part = Part("".join(span for span, _ in spans(tokens[index + 1].content)), "title")
        elif token.type in ("fence", "code_block"):
            part = Part(token.content.rstrip("\n"), "code")
        elif token.type == "table_open":
            part = Part("\n".join(lines[start:end]), "code")
        else:
            continue
        parts += [Part("\n".join(lines[done:start]).strip("\n"), "markdown"), part]
        done = end
    parts.append(Part("\n".join(lines[done:]).strip("\n"), "markdown"))
    return [part for part in parts if part.text.strip()]


def spans(text: str) -> Iterator[Span]:
    """A link shows its address beside its label, so the label cannot lie."""
    styles: set[str] = set()
    target = ""
    for token in _parser().parseInline(text)[0].children or ():
        name, _, edge = token.type.partition("_")
        if name in _STYLES:
            (styles.add if edge == "open" else styles.discard)(_STYLES[name])
        elif name == "link" and edge == "open":
            # The parser percent-encodes, which could make the text outgrow its page.
            href = _parser().normalizeLinkText(str(token.attrs["href"]))
            target = "" if token.markup == "autolink" else f" ({href})"
        elif name == "link" and target:
            yield target, frozenset()
        elif name == "image":
            yield f"{token.content} ({token.attrs['src']})", frozenset()
        elif name in ("softbreak", "hardbreak"):
            yield "\n", frozenset()
        elif token.content:
            yield token.content, frozenset({"code"} if name == "code" else styles)
