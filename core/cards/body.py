"""The text of a card: everything the caller wrote.

Invariant: for one step it depends on the request alone, so pages already posted stay right.
"""

import difflib
from collections.abc import Collection, Iterable
from functools import lru_cache

from askgate.core.cards import actions, files
from askgate.core.cards.excerpts import Section, joined
from askgate.core.cards.markdown import markdown_parts
from askgate.core.cards.text import clip, exact, prose, uncoloured
from askgate.core.model.asks import Gate, Question
from askgate.core.model.records import Record
from askgate.core.model.views import Part
from askgate.core.parsing.typed_answers import span
from askgate.core.reader.choices import markers
from askgate.core.reader.packs import phrase
from askgate.core.secrets import MASK

_MOST_DIFFED_LINES = 1000  # difflib is quadratic.


def body(
    ask: Record, language: str, questions: Iterable[int], unlisted: Collection[int] = ()
) -> list[Section]:
    """`unlisted` questions have controls that show their options in full."""
    sections = unsigned_body(ask, language, questions, unlisted)
    return [*sections, Section([Part(byline(ask, language), "byline")])]


def unsigned_body(
    ask: Record, language: str, questions: Iterable[int], unlisted: Collection[int] = ()
) -> list[Section]:
    request, numbers = ask.request, list(questions)
    context, attached, last = [], [], []
    if request.follow_up:
        return _last_words(ask, language)
    if request.context and 0 in numbers:
        text = prose(uncoloured(request.context) if ask.formatted else request.context)
        context = [Section([Part(text)], "context.txt")] if text.strip() else []
    if 0 in numbers:
        attached = [Section(files.listed(ask.attachments, language))]
    if request.gate:
        title, *action = _gate(ask, request.gate, language)
        sections = [title, *context, *action, *attached]
        if ask.rule:
            offer = phrase(language, "standing_rule", button=phrase(language, "standing"))
            sections.append(Section([Part(offer), Part(exact(ask.rule), "code")]))
    else:
        asked = (question_parts(ask, language, n, n not in unlisted) for n in numbers)
        sections = [*context, *attached, *map(Section, asked)]
    if request.url and 0 in numbers:
        url = prose(request.url)
        last.append(Part(url, "link" if url == request.url else "text"))
    if any(MASK in part.text for part in (*joined(sections), *last)):
        last.append(Part(phrase(language, "masked"), "note"))
    return [Section(_session(ask)), *sections, Section(last)]


def _session(ask: Record) -> list[Part]:
    return [Part(f"🤖 {name}", "strong")] if (name := session_name(ask)) else []


def session_name(ask: Record) -> str:
    return clip(prose(ask.request.session or ""), 60)


def heading(ask: Record, size: int) -> str:
    """Its title wherever it is named away from its card."""
    return clip(" · ".join(filter(None, (session_name(ask), prose(ask.request.title)))), size)


def _last_words(ask: Record, language: str) -> list[Section]:
    text = uncoloured(ask.request.context or "")
    return [
        Section([Part(f"🤖 {heading(ask, 200)}", "strong")]),
        Section(markdown_parts(text), "message.txt", prose(text)),
        Section(files.listed(ask.attachments, language)),
    ]


def expectation(question: Question, language: str) -> str:
    return phrase(language, f"type_{question.type}") + span(question)


def question_parts(ask: Record, language: str, number: int, listed: bool = True) -> list[Part]:
    questions = ask.request.questions
    return list(_question(questions[number], language, number, len(questions), listed))


@lru_cache(32)  # Every look at an ask lays it out again.
def _question(question: Question, language: str, number: int, of: int, listed: bool) -> list[Part]:
    place = f"({number + 1}/{of}) " if of > 1 else ""
    optional = "" if question.required else f" ({phrase(language, 'optional')})"
    lead, *rest = (prose(text) for text in (question.header, question.text) if text)
    parts = [Part(f"{place}{lead}{optional}", "title", number)]
    parts += [Part(text, "text", number) for text in rest]
    if listed and question.options:
        parts.append(Part("\n".join(_option_lines(question)), "text", number))
    if question.type != "text":
        parts.append(Part(expectation(question, language), "note", number))
    if question.allow_files:
        parts.append(Part(f"📎 {phrase(language, 'files_welcome')}", "note", number))
    return parts


def _option_lines(question: Question) -> Iterable[str]:
    marks = markers([option.label for option in question.options])
    for mark, option in zip(marks, question.options, strict=True):
        line = " — ".join(prose(text) for text in (option.label, option.description) if text)
        # Indented, so that a label's second line cannot pass for another option.
        yield f"{mark}. {line}".replace("\n", "\n    ")


def _gate(ask: Record, gate: Gate, language: str) -> list[Section]:
    title, *action = actions.formatted(gate, language) if ask.formatted else actions.verbatim(gate)
    whole = exact(gate.action)
    sections = [Section([title], "title.txt"), Section(action, "action.txt", whole)]
    if ask.previous_action is not None:
        same = ask.previous_action == gate.action
        sections.append(
            Section([Part(phrase(language, "unchanged" if same else "changes"), "note")])
        )
        if not same:
            changes = _difference(exact(ask.previous_action), whole)
            sections.append(Section([Part(changes or MASK, "code")], "changes.txt"))
    if ask.files_changed:
        sections.append(Section([Part(phrase(language, "files_changed"), "strong")]))
    return sections


def _difference(before: str, after: str) -> str:
    old, new = before.split("\n"), after.split("\n")
    while old and new and old[-1] == new[-1]:
        old.pop(), new.pop()
    same = next((n for n, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), 0)
    old, new = old[same:], new[same:]
    if len(old) + len(new) > _MOST_DIFFED_LINES:
        return "\n".join([*(f"- {line}" for line in old), *(f"+ {line}" for line in new)])
    lines = list(difflib.unified_diff(old, new, n=0, lineterm=""))[2:]
    return "\n".join(f"{line[0]} {line[1:]}" for line in lines if line[0] != "@")


def byline(ask: Record, language: str) -> str:
    request = ask.request
    facts = [phrase(language, "note_from" if request.follow_up else "asked_by", name=ask.asker)]
    if ask.requester_verified:
        facts.append(phrase(language, "requested_by", name=ask.requester))
    elif request.requested_by:
        facts.append(phrase(language, "claimed_by", name=ask.requester or request.requested_by))
    facts += [request.source] if request.source else []
    return prose(" · ".join(facts))
