"""Send a message that is a file, and see it arrive. If it cannot, its text goes as pages.

Invariant: such a message counts as sent only once the platform shows the file in the chat.
"""

from contextlib import suppress
from dataclasses import replace

from askgate.core import codec, limits
from askgate.core.bot import Bot, DeliveryError, Posted, Shares, Upload
from askgate.core.cards.files import short_name, shown
from askgate.core.cards.text import clip, prose
from askgate.core.delivery import outcomes
from askgate.core.delivery.jobs import Job, locked
from askgate.core.engine import outbox
from askgate.core.engine.base import Engine
from askgate.core.model.views import Enclosure, Part
from askgate.core.parsing.file_names import safe_name
from askgate.core.reader.packs import phrase
from askgate.core.rules import deliveries
from askgate.core.secrets import mask, safe_logger
from askgate.core.store import files
from askgate.core.store.signals import OUTBOX

log = safe_logger("askgate.delivery")

# How long a scan may take. Text gives up sooner, since it has another way to go.
_TEXT_PATIENCE, _PATIENCE = 30.0, 300.0
_TEXT_ATTEMPTS = 4
_MOST_BYTES = 4 * limits.FILE_BYTES


def share(engine: Engine, bot: Bot, job: Job, file: Enclosure) -> None:
    """Raises a `DeliveryError` if the same should be tried again."""
    if not isinstance(bot, Shares):
        return _do_without(engine, job, file, f"{bot.name} takes no files.")
    what = outbox.content(job.row)
    ticket, since = what.ticket, what.uploaded_at
    try:
        if ticket is None:
            ticket = bot.upload(job.to, _load(engine, file))
            since = _note_upload(engine, job, ticket)
        posted = bot.shared(job.to, ticket)
    except DeliveryError as error:
        tired = error.failure == "unsure" and job.row.attempts >= _TEXT_ATTEMPTS and file.has_pages
        if (error.may_pass or error.failure == "moved") and not tired:
            raise
        return _do_without(engine, job, file, str(error))
    return _look_again(engine, job, file, posted, job.at - since)


def _load(engine: Engine, file: Enclosure) -> Upload:
    name = safe_name(mask(file.name))
    if file.id is None:
        return Upload(name, (file.text or "").encode(), False)
    with engine.database.read() as tx:
        data = files.data(tx, file.id)
    if data is None:
        raise DeliveryError("refused", "The file is no longer in the database.")
    if len(data := shown(file.name, data)) > _MOST_BYTES:
        raise DeliveryError("refused", "With its control characters spelled out, it is too large.")
    return Upload(name, data, file.is_picture)


def _note_upload(engine: Engine, job: Job, ticket: str) -> float:
    """So that whoever carries on after a crash looks for this copy, and sends no second."""
    with locked(engine, job.row.seq, job.row.ask_id) as (tx, _, row):
        if row and row.claim == job.claim:
            what = replace(outbox.content(row), ticket=ticket, uploaded_at=tx.now)
            outbox.update(tx, row.seq, content=codec.dump(what))
        return tx.now


def _look_again(
    engine: Engine, job: Job, file: Enclosure, posted: Posted | None, waited: float
) -> None:
    if posted:
        outcomes.sent(engine, job, posted)
    elif waited > (_TEXT_PATIENCE if file.has_pages else _PATIENCE):
        _do_without(engine, job, file, "It was uploaded, but never appeared in the chat.")
    else:
        outcomes.put_off(engine, job, min(0.1 + max(waited, 0) / 2, 3))


def _do_without(engine: Engine, job: Job, file: Enclosure, why: str) -> None:
    log.warning("%s:%s: %s was not sent as a file. %s", job.row.bot, job.row.chat, file.name, why)
    text = None
    if file.id and file.has_pages:
        with suppress(DeliveryError):
            text = _load(engine, file).data.decode(errors="replace")
    with locked(engine, job.row.seq, job.row.ask_id) as (tx, turn, row):
        if row is None or row.claim != job.claim:
            return
        what, body = replace(outbox.content(row), ticket=None), job.view.body
        if text is not None and len(text) <= 2 * limits.ACTION:
            body = (*body, Part(text.replace("\r\n", "\n"), "code"))
        elif file.id and turn:
            card = turn.record.card(row.card_id)
            name = next(short_name(each) for each in turn.record.attachments if each.id == file.id)
            key = "unsent_gate_file" if turn.record.request.gate else "unsent_file"
            told = phrase(card.language, key, name=name)
            body = (Part(f"⚠️ {told}"), Part(clip(prose(why), 400), "note"))
            if turn.record.request.gate:  # Nobody may approve what they were not shown.
                outbox.drop_followers(tx, row)
                what = replace(what, shows=(), step=None)
                deliveries.fail(turn, card, f"{name} could not be sent. {why}")
        elif file.id:
            name = clip(prose(file.name), 80)
            told = phrase(engine.config().language, "unsent_file", name=name)
            body = (Part(f"⚠️ {told}"), Part(clip(prose(why), 400), "note"))
            what = replace(what, error=f"{name} could not be sent. {why}")
        what = replace(what, view=replace(job.view, body=body, file=None))
        outbox.update(tx, row.seq, content=codec.dump(what), **outcomes.IDLE)
        tx.topics.add(OUTBOX)
