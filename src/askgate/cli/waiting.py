"""What a command does between asking and exiting."""

import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from askgate.cli.output import Exit, emit, emit_json, exit_status, report, summary
from askgate.clients import follow_through, saving
from askgate.clients.attaching import Source
from askgate.clients.base import Client
from askgate.clients.withdrawing import withdrawn_if_interrupted
from askgate.core.cards.text import visible
from askgate.core.errors import AskgateError, Unavailable
from askgate.core.model.asks import Ask, Status
from askgate.core.model.destinations import SESSION
from askgate.core.parsing.durations import format_duration
from askgate.stderr import note

_FIRST_ATTEMPT = 3.0
_QUIET_LOG = 300.0  # How often a log that is not a terminal hears that we still wait.


def see_through(
    client: Client, ask: Ask, timeout: float | None, files: Sequence[Source] = ()
) -> Ask:
    """Wait for the end, and redeem an approved gate. An interrupted gate is withdrawn."""
    try:
        with withdrawn_if_interrupted(client, ask):
            return follow_through.redeem_if_approved(
                client, wait(client, ask, timeout), files=files
            )
    except KeyboardInterrupt:
        with suppress(AskgateError):
            note(f"\n{summary(client.get(ask.id))}")
        raise


def wait(client: Client, ask: Ask, timeout: float | None) -> Ask:
    only_here = [card.destination for card in ask.cards] == [SESSION]
    if follow_through.is_for_terminal(ask):
        ask, timeout = follow_through.ask_in_terminal(client, ask, timeout)
        if only_here:
            return ask
    elif only_here and ask.status is Status.OPEN:
        note(ask.prompt)
    started = time.monotonic()
    with _progress() as show:
        while not ask.status.ended:
            waited = time.monotonic() - started
            show(_whereabouts(ask), waited)
            left = float("inf") if timeout is None else max(0, timeout - waited)
            # Look often while cards are on their way, to say how that goes.
            sending = any(card.state == "pending" for card in ask.cards)
            try:
                ask = client.wait(ask.id, min(left, 1 if sending or sys.stderr.isatty() else 20))
            except Unavailable as error:
                if not left:
                    raise
                show(str(error), waited)
            if not left:
                break
    return ask


def _whereabouts(ask: Ask) -> str:
    places = [
        f"{card.destination} ({card.error or card.state})"
        if card.state != "delivered"
        else card.destination
        for card in ask.cards
    ]
    where = f"in {', '.join(places)}" if places else "to be relayed"
    paused = f", paused by {', '.join(ask.paused_by)}" if ask.paused_by else ""
    return f"Waiting for {ask.id} {where}{paused}"


@contextmanager
def _progress() -> Iterator[Callable[[str, float], None]]:
    if sys.stderr.isatty():
        from rich.console import Console
        from rich.text import Text

        with Console(stderr=True).status("") as spinner:
            yield lambda text, waited: spinner.update(
                Text(f"{visible(text)} · {format_duration(waited)}")
            )
        return
    last = ("", 0.0)

    def log(text: str, waited: float) -> None:
        nonlocal last
        if text != last[0] or waited - last[1] > _QUIET_LOG:
            note(f"{text} · {format_duration(waited)}")
            last = (text, waited)

    yield log


def save_files(client: Client, ask: Ask, folder: Path | None) -> list[Path]:
    if folder is None:
        if ask.files:
            note(f"The answer has files. Fetch them with `askgate show {ask.id} --save-to DIR`.")
        return []
    paths = saving.save(client, ask.files, folder)
    for path in paths:
        note(f"Saved {path}")
    return paths


def _once_sent(client: Client, ask: Ask) -> Ask:
    """Stay for each card's first attempt, so that a job learns now that nobody can be asked."""
    deadline = time.monotonic() + _FIRST_ATTEMPT
    with suppress(Unavailable):
        while ask.status is Status.OPEN and time.monotonic() < deadline:
            arrived = any(card.state == "delivered" for card in ask.cards)
            if arrived or all(card.error for card in ask.cards):
                break
            time.sleep(0.1)
            ask = client.get(ask.id)
    return ask


def conclude(
    client: Client,
    ask: Ask,
    timeout: float | None,
    detach: bool,
    json_wanted: bool,
    quiet: bool = False,
    files: Sequence[Source] = (),
    save_to: Path | None = None,
) -> Exit:
    """Finish a command that has just asked."""
    if not detach and ask.status is not Status.HELD:
        ask = see_through(client, ask, timeout, files)
        report(ask, json_wanted, quiet=quiet, saved=save_files(client, ask, save_to))
        return exit_status(ask)
    if (ask := _once_sent(client, ask)).status is Status.UNDELIVERABLE:
        report(ask, json_wanted)
        return Exit.ERROR
    if json_wanted:
        emit_json(ask)
    else:
        if ask.status is Status.HELD or follow_through.is_at_session(ask):
            note(ask.prompt)
        emit(ask.id)
    if ask.status is Status.HELD:
        note(summary(ask))
    return Exit.OK if detach and not ask.gate else Exit.OPEN
