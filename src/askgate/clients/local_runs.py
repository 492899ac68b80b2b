"""Skill runs for a client that opens the database itself, under its caller's rights."""

import asyncio
import os
import time
from collections.abc import Callable, Iterator
from functools import partial

from askgate.clients.local import LocalClient
from askgate.core.engine import queries
from askgate.core.errors import Forbidden
from askgate.core.model.callers import LOCAL
from askgate.core.model.destinations import SESSION
from askgate.core.parsing.nodes import Node
from askgate.core.platform import PLATFORMS
from askgate.core.runs import answers, rows, starting
from askgate.core.runs.notices import has_unsent_notices
from askgate.core.runs.records import RunRecord
from askgate.core.runs.requests import parse_run_request
from askgate.core.runs.values import Run, RunRequest, RunStatus
from askgate.core.store.signals import EVENTS
from askgate.core.workers.waiting import wait_for, watch_for
from askgate.runtime import LAST_SENDS, Runtime
from askgate.skill_runner import runner
from askgate.skill_runner.checks import check_run
from askgate.skill_runner.scheduler import Scheduler

# A topic to listen on, a way to look, when to stop, and for how long.
_Stage = tuple[str, Callable[[], Run], Callable[[Run], bool], float | None]


def schedule(runtime: Runtime) -> None:
    """Carry on every run that can go on, until the runtime closes."""
    scheduler = Scheduler(runtime.engine, LocalRuns(LocalClient(runtime)).resume)
    runtime.before_close("runs", scheduler.join)
    runtime.work("runs", scheduler.dispatch, EVENTS)
    runtime.start((), listen=False)  # The timers, which expire the runs' questions.


class LocalRuns:
    def __init__(self, client: LocalClient) -> None:
        self._client, self._caller = client, client.caller
        self._runtime, self._engine = client.runtime, client.engine

    def start(self, request: RunRequest, idempotency_key: str | None = None) -> Run:
        claimed = os.environ.get("ASKGATE_REQUESTED_BY") if self._caller.id == LOCAL else None
        run = starting.start(
            self._engine,
            self._caller,
            parse_run_request(vars(request)),
            check_run,
            idempotency_key,
            Node(claimed, path="ASKGATE_REQUESTED_BY").optional_name(),
        )
        return self.get(run.id)

    def get(self, run_id: str) -> Run:
        before = self._require(run_id)
        return self._delivered(answers.current(self._engine, run_id), before)

    def resume(self, run_id: str) -> Run:
        before = self._require(run_id, to_change=True)
        run = answers.current(self._engine, run_id)
        if (call := run.next_call) and call.ask_id:  # Its cards are to show how the call goes.
            self._delivered(run, call.ask_id)
        runner.carry_on(self._engine, run_id, self._runtime.closing.is_set)
        return self._delivered(answers.current(self._engine, run_id), before)

    def cancel(self, run_id: str) -> Run:
        before = self._require(run_id, to_change=True)
        return self._delivered(answers.cancel(self._engine, run_id, self._caller.id), before)

    def wait(self, run_id: str, timeout: float | None = None) -> Run:
        run = self._before_waiting(run_id)
        for stage in self._stages(run, timeout):
            run = wait_for(self._engine.database.signals, *stage)
        return run

    async def watch(self, run_id: str, timeout: float | None = None) -> Run:
        run = await asyncio.to_thread(self._before_waiting, run_id)
        for stage in self._stages(run, timeout):
            run = await watch_for(self._engine.database.signals, *stage)
        return run

    def _before_waiting(self, run_id: str) -> Run:
        run = self.get(run_id)
        if run.ask_id:
            with self._engine.database.read() as tx:
                places = self._engine.peek(tx, run.ask_id).record.policy.to
            self._runtime.start(() if places == (SESSION,) else PLATFORMS, listen=True)
        return run

    def _stages(self, run: Run, timeout: float | None) -> Iterator[_Stage]:
        """First for the ask that it waits for, whose end is no event of the run's; then for it."""
        read, started = partial(self.get, run.id), time.monotonic()
        if run.ask_id:
            yield run.ask_id, read, lambda now: now.ask_id != run.ask_id, timeout
        left = timeout and max(0, started + timeout - time.monotonic())
        yield run.id, read, lambda now: now.status is not RunStatus.RUNNING, left

    def _require(self, run_id: str, *, to_change: bool = False) -> str | None:
        """Check the caller's rights, and return the ask that the run was last seen to wait for."""
        with self._engine.database.read() as tx:
            row = rows.row(tx, run_id)
        caller = self._caller
        owns = row.caller == caller.id and caller.can("ask", row.route)
        if not (owns or caller.can("audit", row.route)):
            raise rows.not_found(run_id)
        if to_change and not (owns or caller.can("admin", row.route)):
            raise Forbidden(f"{run_id} belongs to another caller. Use the key that started it.")
        ask_id: str | None = row.ask_id
        return ask_id

    def _delivered(self, run: RunRecord, earlier_ask: str | None) -> Run:
        """See to it that its cards and its result go out, at the latest when the client closes."""
        for ask_id in filter(None, {earlier_ask, run.ask_id}):
            self._client.deliver(queries.get(self._engine, run.asker, ask_id))
        told = (*run.notified, *([run.origin.destination] if run.origin else ()))
        for bot in {place.platform for place in told if run.status.ended}:
            self._runtime.start([bot], listen=False)
            self._runtime.before_close(f"{bot} results", partial(self._flush, bot))
        return run.as_run()

    def _flush(self, bot: str) -> None:
        deadline = time.monotonic() + LAST_SENDS
        while bot in self._runtime.stations and (left := deadline - time.monotonic()) > 0:
            with self._engine.database.read() as tx:
                if not has_unsent_notices(tx, bot, left):
                    return
            time.sleep(0.02)
