"""Put a card together from the ask's current state, within one platform's limits."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile, product, takewhile

from askgate.core.cards import controls, standing, status, use
from askgate.core.cards.body import body, byline, heading, unsigned_body
from askgate.core.cards.entries import console_link
from askgate.core.cards.excerpts import joined, shortened
from askgate.core.cards.notes import file_views
from askgate.core.cards.paging import paginate
from askgate.core.cards.text import clip, prose
from askgate.core.model.asks import Status
from askgate.core.model.destinations import SESSION
from askgate.core.model.records import Card, Record
from askgate.core.model.views import Field, Limits, Part, View
from askgate.core.parsing.file_names import safe_name
from askgate.core.reader.packs import phrase
from askgate.core.rules import drafts
from askgate.core.rules.turn import Turn

ENDED = -1  # The step whose pages hold the rest of a long outcome.


@dataclass(frozen=True)
class Layout:
    view: View
    step: int
    overflow: dict[int, list[View]]  # Step: the pages and files that go under the card.


def questions_at(ask: Record, card: Card, step: int) -> range:
    return drafts.batch_of(ask, step) if card.style == "auto" else range(1)


def lay_out(turn: Turn, card: Card, limits: Limits) -> Layout:
    ask, plain = turn.record, card.style == "plain"
    if card.style != "auto":
        step = 0
    elif ask.status.ended:
        step = card.step
    else:
        step = drafts.current_batch(ask, ask.drafts.get(ask.driver or "")).start
    batch = questions_at(ask, card, step)
    (first, *rest), cut = _pages(ask, card, batch, limits)
    below = [*numbered_pages(rest, plain), *_enclosed(ask, cut, step, plain)]
    fields: list[Field] = []
    rows: list[controls.Row] = []
    is_shared = ask.status is Status.OPEN and not card.destination.is_direct
    pinged = standing.mentions(turn, card, ask.policy.mention) if is_shared else ()
    room = limits.footer - sum(limits.size(each.name) + 1 for each in pinged)
    link = console_link(turn.config, ask, card.language)
    linked = (Part("", "note", link=link),) if link else ()
    room -= limits.size(f"{link.label}: {link.url}" if plain else link.label) + 2 if link else 0
    if gate := ask.request.gate:
        first = _with_byline(ask, card, first)
        room += limits.body - sum(limits.size(part.text) + 2 for part in first)
        whole = not below or card.overflow.get(0, False)
        footer = _gate_footer(turn, card, limits, room, whole)
        rows = controls.gate_rows(turn, card, gate, whole) if card.style == "auto" else []
    elif ask.status.ended:
        footer = status.outcome(ask, card.language)
    else:
        fields, rows = _controls(ask, card, batch, limits)
        footer = _standing(turn, card, batch, limits)
    if rest:
        # A field goes under its question only if all of that question is on this page.
        split = rest[0][0].question
        first = tuple(replace(p, question=None) if p.question == split else p for p in first)
    more = Part(f"⤵ {phrase(card.language, 'continued')}", "note")
    foot, *tail = paginate(footer, limits, room)
    tail = tail if ask.status.ended else []
    is_question = ask.request.questions and not ask.request.follow_up
    view = View(
        body=(*first, more) if rest or cut else first,
        fields=tuple(fields),
        rows=tuple(row for row in rows if row),
        exits=controls.exits(ask, card) if rows and is_question else (),
        footer=(*foot, more, *linked) if tail else (*foot, *linked),
        mentions=pinged,
        ref=ask.id,
        lead=heading(ask, 150) if ask.request.session else None,
        plain=plain,
    )
    pages = {step: below, ENDED: numbered_pages(tail, plain)}
    return Layout(view, step, {key: views for key, views in pages.items() if views})


def numbered_pages(pages: Sequence[tuple[Part, ...]], plain: bool) -> list[View]:
    """The messages that follow a first one."""
    return [
        View(body=page, footer=(Part(f"{number}/{len(pages) + 1}", "note"),), plain=plain)
        for number, page in enumerate(pages, 2)
    ]


def _enclosed(ask: Record, cut: View | None, step: int, plain: bool) -> list[View]:
    views = [replace(cut, plain=plain)] if cut else []
    if cut and cut.file and any(safe_name(each.name) == cut.file.name for each in ask.attachments):
        views = [replace(views[0], file=replace(cut.file, name=f"{ask.id}-{cut.file.name}"))]
    return [*views, *file_views(ask.attachments if step == 0 else (), plain)]


def _pages(
    ask: Record, card: Card, batch: range, limits: Limits
) -> tuple[list[tuple[Part, ...]], View | None]:
    """With the file that holds whatever was cut short."""
    questions = ask.request.questions
    unlisted = []
    if questions and card.style == "auto":
        one_tap = drafts.is_one_tap(ask)
        if one_tap or limits.forms:
            unlisted = [
                number
                for number in batch
                if controls.says_it_all(questions[number], card.language, not one_tap)
            ]
    sections = body(ask, card.language, batch, unlisted)
    pages = paginate(joined(sections), limits, limits.body)
    if len(pages) > 1 and ask.formatted:
        parts, cut = shortened(sections, card.language, limits)
        return paginate(parts, limits, limits.body), cut
    if ask.status.ended and questions and len(pages) == 1:
        # With the controls gone, list all that was on offer if there is room.
        for numbers in (range(len(questions)), batch):
            record = paginate(joined(body(ask, card.language, numbers)), limits, limits.body)
            if len(record) == 1:
                return record, None
    return pages, None


def _with_byline(ask: Record, card: Card, first: tuple[Part, ...]) -> tuple[Part, ...]:
    """Under the title. It is added after paging, so that pages already posted stay right."""
    whole = first[-1].kind == "byline"
    who = first[-1].text if whole else clip(byline(ask, card.language), 120)
    route = phrase(card.language, "on_route", route=clip(prose(ask.request.route), 40))
    parts, line = first[:-1] if whole else first, Part(f"{who} · {route}", "note")
    place = 2 if ask.request.session else 1
    if not whole and len(parts) <= place:  # The title may run on.
        place -= 1
    return (*parts[:place], line, *parts[place:])


def _gate_footer(turn: Turn, card: Card, limits: Limits, room: int, whole: bool) -> list[Part]:
    """As full as fits. Only the words that ended it may run on into the replies."""
    ask, language = turn.record, card.language
    verdict = status.outcome(ask, language) if ask.status.ended and not ask.approved else []
    last = [] if ask.status.ended else standing.deadline(turn, language)
    if not (whole or ask.status.ended):
        key = "cannot_approve_here" if card.state == "failed" else "arriving"
        last.insert(0, Part(f"{'⚠️' if card.state == 'failed' else '⏳'} {phrase(language, key)}"))
    if card.style != "auto":
        last += _typed_controls(turn, card)
    for link, size in product((True, False), standing.SIZES):
        if ask.approved:
            verdict = use.approval(turn, language, size, link)
        middle = [*standing.progress(turn, language, size), *standing.said(turn, language, size)]
        footer = [
            *takewhile(_is_headline, verdict),
            *middle,
            *dropwhile(_is_headline, verdict),
            *last,
        ]
        if len(paginate(footer, limits, room)) == 1:
            return footer
    return footer if ask.is_live else verdict


def _is_headline(part: Part) -> bool:
    return part.kind != "note"


def _typed_controls(turn: Turn, card: Card) -> list[Part]:
    ask, language = turn.record, card.language
    how = [] if ask.status.ended else [status.instructions(ask, language, 0)]
    if words := ", ".join(f"“{each.label}”" for each in controls.further_buttons(turn, card)):
        how.append(phrase(language, "how_else" if how else "how_gate", words=words))
    return [Part(" ".join(how), "note")] if how else []


def _controls(
    ask: Record, card: Card, batch: range, limits: Limits
) -> tuple[list[Field], list[controls.Row]]:
    if card.style != "auto":
        return [], []
    if drafts.is_one_tap(ask):
        return [], controls.one_tap_rows(ask, card)
    if limits.forms:
        return controls.form(ask, card, batch)
    return [], controls.toggle_rows(ask, card, batch, ask.drafts.get(ask.driver or ""))


def _standing(turn: Turn, card: Card, batch: range, limits: Limits) -> list[Part]:
    ask, language = turn.record, card.language
    if ask.request.follow_up:
        return [Part(phrase(language, "how_follow_up"), "note")]
    parts: list[Part] = []
    draft = ask.drafts.get(ask.driver or "")
    if card.style != "auto" and draft and draft.passed:
        # A reply to the card is for the question that is now being asked, so it says which.
        parts += status.progress(ask, language, draft, drafts.current_batch(ask, draft), True)
        return [*parts, _pointer(ask, drafts.next_question(ask, draft))]
    if card.style != "auto":
        return [*parts, Part(status.instructions(ask, language, 0), "note")]
    if drafts.is_one_tap(ask):
        return (
            [] if ask.request.questions[0].options else [Part(phrase(language, "how_text"), "note")]
        )
    if draft:
        parts += status.progress(
            ask, language, draft, batch, picks=ask.form > 0 or not limits.forms
        )
    if not limits.forms and len(batch) > 1:
        parts.append(_pointer(ask, controls.focus_of(draft, batch)[0]))
    return parts


def _pointer(ask: Record, number: int) -> Part:
    questions = ask.request.questions
    name = clip(prose(questions[number].header or questions[number].text), 60)
    return Part(f"👇 ({number + 1}/{len(questions)}) {name}", "strong")


def numbered_text(turn: Turn, language: str, number: int) -> str:
    """One question, or the gate, as text with no limits: for a terminal or an agent's own chat."""
    ask = turn.record
    parts = joined(unsigned_body(ask, language, [number]))
    if ask.status.ended:
        parts += use.approval(turn, language) if ask.approved else status.outcome(ask, language)
    if ask.request.gate and ask.takes_replies:
        here = Card(id="", destination=SESSION, language=language, style="text")
        parts += [
            *standing.progress(turn, language, standing.SIZES[0]),
            *_typed_controls(turn, here),
        ]
    elif not ask.status.ended:
        parts.append(Part(status.instructions(ask, language, number)))
    indented = (
        replace(part, text="    " + part.text.replace("\n", "\n    "))
        if part.kind == "code"
        else part
        for part in parts
    )
    return "\n".join(part.text for part in indented)
