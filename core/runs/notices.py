"""What chats are told of a run's end. A model's words can style text, and do nothing else."""

import json
from collections.abc import Iterator

from sqlalchemy import bindparam, select

from askgate.core.bot import Address
from askgate.core.cards.arguments import argument_parts, read_object, to_json
from askgate.core.cards.listings import box
from askgate.core.cards.markdown import markdown_parts
from askgate.core.cards.text import prose
from askgate.core.engine import notes, outbox
from askgate.core.model.notes import NOTE
from askgate.core.model.views import Part, View
from askgate.core.reader.packs import phrase
from askgate.core.runs import again
from askgate.core.runs.records import RunRecord
from askgate.core.runs.values import TIMEOUTS
from askgate.core.store.database import Transaction
from askgate.core.store.tables import messages

_UNSENT = select(messages.c.seq).where(
    messages.c.bot == bindparam("bot"),
    messages.c.ask_id.is_(None),
    messages.c.due_at.is_not(None),
    messages.c.not_before <= bindparam("deadline"),
)


def post_ending(tx: Transaction, run: RunRecord) -> None:
    if not (run.origin or run.notified):
        return
    key, language = f"run_{run.status}", run.request.language or "en"
    ending = Part(prose(phrase(language, key, skill=run.skill.name, error=run.error)))
    view = View(body=(ending, *_outputs(run)), footer=(Part(run.id, "note"),))
    whole = outbox.Whole("result.txt", _as_written(run), language)
    for place in run.notified:
        notes.queue(tx, NOTE + run.id, run.caller, place, view, whole)
    if origin := run.origin:
        to = Address(chat=origin.destination.chat, topic=origin.destination.topic)
        outbox.send(tx, origin.destination.platform, to, view, under=origin.under, whole=whole)


def _as_written(run: RunRecord) -> str:
    texts = (
        (f"# {name}\n\n" if len(run.outputs) > 1 else "")
        + (value if isinstance(value, str) else json.dumps(value, indent=2, ensure_ascii=False))
        for name, value in run.outputs.items()
    )
    return prose("\n\n".join(texts))


def _outputs(run: RunRecord) -> Iterator[Part]:
    if run.origin and run.error in TIMEOUTS and (command := again.command(run)):
        yield Part(phrase(run.request.language or "en", "run_usage", example="").strip())
        yield box(prose(command))
    for name, value in run.outputs.items():
        # Any other value has its name as a label.
        if len(run.outputs) > 1 and (isinstance(value, str) or _is_object(value)):
            yield Part(prose(name), "title")
        declared = run.skill.outputs.get(name)
        if not isinstance(value, str):
            text = prose(to_json(value if _is_object(value) else {name: value}))
            yield from argument_parts(named) if (named := read_object(text)) else [box(text)]
        elif declared and declared.type == "string":
            yield Part(prose(value))
        else:
            yield from markdown_parts(value)


def _is_object(value: object) -> bool:
    return isinstance(value, dict) and bool(value)


def has_unsent_notices(tx: Transaction, bot: str, within: float) -> bool:
    """Whether messages that belong to no ask, such as results, could still go out in time."""
    return tx.run(_UNSENT, bot=bot, deadline=tx.now + within).first() is not None
