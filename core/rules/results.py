"""How a redeemed action went, by its caller's word.

Invariant: a result only moves from running to succeeded to failed. So in whatever order reports
and their retries arrive, none hides an ending, or a failure.
"""

from dataclasses import replace

from askgate.core.errors import Conflict, InvalidInput
from askgate.core.model.asks import Report
from askgate.core.model.records import Reported
from askgate.core.rules.turn import Turn
from askgate.core.secrets import mask


def report(turn: Turn, given: Report) -> None:
    ask, last = turn.record, turn.record.result
    if not ask.request.gate:
        raise InvalidInput(f"{ask.id} is a question. Only a gate has a result.")
    if ask.redeemed_at is None:
        raise Conflict(f"{ask.id} has not been redeemed, so it has no result. Redeem it first.")
    if last and given.status == "running" != last.status:
        return
    if last and (last.status, given.status) == ("failed", "succeeded"):
        raise Conflict(f"{ask.id} has failed, and that is final. Ask again to run it again.")
    detail, url = given.detail and mask(given.detail), given.url and mask(given.url)
    if last:
        detail = detail or (last.detail if last.status == given.status else None)
        url = url or last.url
    new = Reported(status=given.status, detail=detail, url=url, at=turn.now)
    if last is None or new != replace(last, at=turn.now):
        ask.result, turn.redraw = new, True
        turn.emit("result", status=new.status, detail=detail, url=url)
