"""Carry a run on in this process. The model and MCP libraries load only once a run is leased."""

from collections.abc import Callable
from contextlib import ExitStack, suppress

from askgate.core.engine.base import Engine
from askgate.core.errors import AskgateError
from askgate.core.model.config import Config
from askgate.core.runs import answers, reports
from askgate.core.runs.interfaces import RunFailure
from askgate.core.runs.lease import Interrupted, RunLease, leased
from askgate.core.runs.values import RunStatus
from askgate.core.secrets import redact, safe_logger
from askgate.skill_runner.checks import check_run, tools_folder

log = safe_logger("askgate.runs")


def carry_on(engine: Engine, run_id: str, stopping: Callable[[], bool]) -> None:
    """Return once the run has paused or ended, or at once if it waits or is leased elsewhere."""
    run = answers.current(engine, run_id)
    if run.status is not RunStatus.RUNNING or stopping():
        return
    config = engine.config(strict=True)
    check_run(config, run)
    with suppress(Interrupted), leased(engine.database, run_id) as lease:
        if lease is None:
            return
        try:
            _work(engine, config, lease, lambda: lease.lost or stopping())
            return
        except RunFailure as failure:
            lease.run.fail(failure.error, redact(str(failure)))
        except (AskgateError, Interrupted):
            raise  # The database or the config is away for now. The checkpoint stands.
        except Exception as error:
            # Left as it is, the run would be taken up and crash again for ever.
            log.exception("%s failed.", run_id)
            lease.run.fail("internal_error", redact(f"{type(error).__name__}: {error}"))
        lease.save()


def _work(engine: Engine, config: Config, lease: RunLease, interrupted: Callable[[], bool]) -> None:
    run = lease.run
    if (call := run.next_call) and call.started:
        reports.report(engine, run, call, reports.UNKNOWN)
        raise RunFailure(
            "tool_outcome_unknown",
            f"The process ended while {call.server} ran {call.tool}. Check whether it took effect.",
        )
    from anyio.from_thread import start_blocking_portal

    from askgate.core.runs.loop import Loop
    from askgate.skill_runner.model import LibraryModel
    from askgate.skill_runner.servers import McpServers

    assert config.model is not None
    with ExitStack() as stack:
        portal = stack.enter_context(start_blocking_portal())
        model = LibraryModel(config.model, portal, interrupted)
        stack.callback(model.close)
        servers = McpServers(portal)
        stack.callback(servers.close)
        for name in run.servers:
            servers.connect(name, config.tools[name], tools_folder(config))
        Loop(engine, lease, model, servers).go(interrupted)
