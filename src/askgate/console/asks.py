"""One ask: its page, its buttons and its files."""

from dataclasses import dataclass, replace
from urllib.parse import quote

from starlette.datastructures import QueryParams
from starlette.responses import Response

from askgate.console.drawing import lines_of
from askgate.console.visit import Visit
from askgate.core import codec, limits
from askgate.core.cards import entries, standing, status, use
from askgate.core.cards.body import byline, expectation, heading, unsigned_body
from askgate.core.cards.excerpts import joined
from askgate.core.cards.files import picture_type, shown
from askgate.core.cards.listings import syntax_of
from askgate.core.cards.styles import split_title
from askgate.core.cards.text import exact, prose
from askgate.core.engine import replying
from askgate.core.engine.queries import as_person, may_see
from askgate.core.errors import (
    ConfigError,
    Conflict,
    Forbidden,
    InvalidInput,
    NotFound,
    Unavailable,
)
from askgate.core.model.asks import Answer, File
from askgate.core.model.records import Kept, Record
from askgate.core.model.replies import NO_CARD, Tap, Token, Verb
from askgate.core.model.views import Part
from askgate.core.overview.choices import choices, missing_words, own_standing
from askgate.core.overview.timeline import timeline
from askgate.core.parsing.file_names import safe_name
from askgate.core.rules import lifecycle
from askgate.core.rules.turn import Turn
from askgate.core.store import files

_MOST_SHOWN = 400_000  # Bytes of attached text on the page itself.
_INERT = "sandbox; default-src 'none'; frame-ancestors 'none'"


@dataclass(frozen=True)
class Shown:
    file: File
    is_picture: bool = False
    text: Part | None = None


def _find(visit: Visit, ask_id: str) -> Turn:
    """One that they may not see is no different from one that does not exist."""
    try:
        with visit.engine.database.read() as tx:
            turn = visit.engine.peek(tx, ask_id)
        if may_see(visit.viewer, turn):
            lifecycle.tick(turn)  # `peek` gives a copy, so this stores nothing.
            return turn
    except NotFound:
        pass
    raise NotFound("There is no such ask, or it is not one that you may see.")


def show(visit: Visit, ask_id: str, problem: str | None = None, code: int = 200) -> Response:
    turn = _find(visit, ask_id)
    ask, gate, sender = turn.record, turn.record.request.gate, as_person(visit.viewer, turn)
    offered = choices(turn, sender) if sender else []
    is_a_form = bool(offered and not gate)
    with visit.engine.database.read() as tx:
        steps = timeline(tx, ask_id)
    return visit.page(
        "ask.html",
        code,
        ask=ask,
        title=heading(ask, 200),
        by=byline(ask, "en"),
        outcome=entries.outcome_of(ask),
        parts=[] if visit.is_a_refresh else _content(ask, is_a_form),
        exact=gate and Part(exact(gate.action), "code"),
        digest=gate and codec.digest(gate.action),
        attachments=[_shown(visit, ask, each) for each in ask.attachments],
        state=[line for part in _state(turn) for line in lines_of(part)],
        own=own_standing(turn, sender) if sender else "",
        choices=offered,
        version=" ".join(str(each.token) for each in offered),
        is_a_form=is_a_form,
        expectation=lambda question: expectation(question, "en"),
        steps=steps,
        form=visit.form,
        problem=problem,
        longest=limits.TEXT,
    )


def _content(ask: Record, is_a_form: bool) -> list[Part]:
    """All that its cards show, uncut, less what the page has in other places."""
    request, count = replace(ask.request, session=None), len(ask.request.questions)
    whole = replace(ask, request=request, attachments=[], formatted=True)
    parts = joined(unsigned_body(whole, "en", range(count or 1)))
    if request.gate and parts[0].syntax:  # Its title stands in for the action.
        parts[:1] = [part for part in split_title(parts[0]) if part.kind == "code"]
    elif request.follow_up or (request.gate and parts[0].text in heading(ask, 200)):
        del parts[0]
    return [part for part in parts if not (is_a_form and part.question is not None)]


def _state(turn: Turn) -> list[Part]:
    ask, parts = turn.record, []
    if ask.status.ended:
        parts = use.approval(turn, "en") if ask.approved else status.outcome(ask, "en")
    if ask.request.gate and ask.takes_replies:
        parts += standing.progress(turn, "en", standing.SIZES[0])
    return parts if ask.status.ended else [*parts, *standing.deadline(turn, "en")]


def _shown(visit: Visit, ask: Record, file: Kept) -> Shown:
    so_far = ask.attachments[: ask.attachments.index(file) + 1]
    fits = sum(each.size for each in so_far if each.kind == "text") <= _MOST_SHOWN
    if file.kind != "text" or not fits or visit.is_a_refresh:
        return Shown(file, file.kind == "picture")
    text = shown(file.name, _data(visit, file)).decode(errors="replace").replace("\r\n", "\n")
    return Shown(file, text=Part(text.removesuffix("\n"), "code", syntax=syntax_of(text)))


def _data(visit: Visit, file: File) -> bytes:
    with visit.engine.database.read() as tx:
        return files.data(tx, file.id) or b""


def file(visit: Visit, ask_id: str, file_id: str) -> Response:
    """Only what is a picture by its bytes is shown. All else is a download, and runs nowhere."""
    ask = _find(visit, ask_id).record
    found = next((each for each in (*ask.attachments, *ask.files) if each.id == file_id), None)
    if found is None:
        raise NotFound("That ask has no such file.")
    data = shown(found.name, _data(visit, found))
    kind, name = picture_type(data), quote(safe_name(prose(found.name)))
    headers = {
        "content-disposition": f"{'inline' if kind else 'attachment'}; filename*=UTF-8''{name}",
        "content-security-policy": _INERT,
    }
    return Response(data, 200, headers, kind or "application/octet-stream")


def press(visit: Visit, ask_id: str) -> Response:
    turn, token = _find(visit, ask_id), Token.parse(visit.form.get("press", ""))
    ask, words = turn.record, _typed(visit.form.get("words", ""))
    try:
        if token is None or token.card != NO_CARD or ask.request.follow_up:
            raise InvalidInput("That button does not belong to this ask.")
        if not ask.request.gate and token.verb is Verb.CONTINUE:
            replying.reply(visit.engine, visit.viewer, ask_id, _answers(ask, visit.form))
        elif lacking := missing_words(turn, token.verb, words):
            raise InvalidInput(lacking)
        else:
            tap = Tap(token=token, text=words or None, has_dialog=True)
            replying.reply(visit.engine, visit.viewer, ask_id, tap)
    except ConfigError:
        raise
    except (InvalidInput, Forbidden, Conflict) as refusal:
        return show(visit, ask_id, _in_plain_words(ask, str(refusal)), 422)
    except Unavailable:
        return show(visit, ask_id, "askgate is busy, so that was not recorded. Try again.", 503)
    return visit.redirect(f"/asks/{ask_id}")


def _typed(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\0", "").strip()


def _answers(ask: Record, form: QueryParams) -> dict[str, Answer]:
    answers: dict[str, Answer] = {}
    for number, question in enumerate(ask.request.questions):
        picked = form.getlist(f"pick{number}")
        values = [each.value for n, each in enumerate(question.options) if str(n) in picked]
        if len(text := _typed(form.get(f"text{number}", ""))) > limits.TEXT:
            raise InvalidInput(f"An answer can have {limits.TEXT:,} characters. Shorten it.")
        answers[question.key] = [*values, text] if text else values
    return answers


def _in_plain_words(ask: Record, refusal: str) -> str:
    """The engine words its refusals for programs."""
    for question in ask.request.questions:
        refusal = refusal.replace(f"answers: {question.key!r}", f"“{question.text[:80]}”")
    if " may not reply to " in refusal:
        return "You are not among the people who can decide this."
    return prose(refusal.removeprefix(f"{ask.id}: ").replace(ask.id, "This"))
