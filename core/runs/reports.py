"""Tell the cards of a gated tool call how it went. What the tool returned is never posted."""

from askgate.core.engine import asking
from askgate.core.engine.base import Engine
from askgate.core.errors import AskgateError
from askgate.core.model.asks import Report
from askgate.core.runs.records import Call, RunRecord
from askgate.core.secrets import safe_logger

log = safe_logger("askgate.runs")

RUNNING, SUCCEEDED = Report(status="running"), Report(status="succeeded")
FAILED = Report(status="failed", detail="the tool returned an error")
UNKNOWN = Report(status="failed", detail="the tool gave no result, and may have taken effect")


def report(engine: Engine, run: RunRecord, call: Call, how: Report) -> None:
    try:
        if call.ask_id:
            asking.report(engine, run.asker, call.ask_id, how)
    except AskgateError as error:
        log.warning("%s: its result was not reported. %s", call.ask_id, error)
