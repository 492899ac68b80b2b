"""Slack spreads events over every open socket, even that of a process which has stopped."""

import os
import signal

import pytest

from benchmarks.faults.fleet import Fleet

pytestmark = pytest.mark.timeout(300)

GATES = 8


def freeze(fleet, node):
    """Outside any write, where it would block every other process."""
    with fleet.engine.database.write():
        node.process.send_signal(signal.SIGSTOP)
        os.waitpid(node.process.pid, os.WUNTRACED)


def refuse_then_approve(box, database, folder, module):
    """For each gate, whether the frozen socket swallowed its no, and how it ended."""
    slack, sockets = box.slack, box.slack.delivery.sockets
    # The two sockets then get people's events in turn, and no retry makes up for a lost one.
    slack.echo, slack.delivery.retry_delays = False, ()
    slack.delivery.event_timeout = 60  # On a busy machine, a slow answer is not a swallowed one.
    with Fleet(box, folder, database, size=2, module=module) as fleet:
        box.until(fleet.working, 60)
        frozen = fleet.holders()["slack listen"]
        (live,) = (node for node in fleet.nodes if node is not frozen)
        (deaf,) = sockets.values()
        freeze(fleet, frozen)
        box.until(lambda: "slack: listening" in live.said() and len(sockets) == 2, 60)
        box.until(lambda: set(fleet.holders().values()) == {live} and fleet.working(), 60)

        # Asked after the takeover, whose own re-reading of threads would hide a missing catch-up.
        paths = [fleet.gate(live, f"Deploy {number}") for number in range(GATES)]
        cards = [fleet.card("slack", f"Deploy {number}") for number in range(GATES)]
        swallowed = []
        for card in cards:
            before = set(deaf)
            no = slack.say("ana", card.chat, "no", reply_to=card)
            box.until(lambda no=no, before=before: no.ack.ok or set(deaf) - before, 60)
            swallowed.append(not no.ack.ok)

        for card in cards:
            yes = next(button.data for button in card.past_buttons if button.label == "Yes")
            # Slack never repeats a tap, so one that the frozen socket takes is pressed again.
            assert any(slack.press("bo", card, yes, wait=False).wait(1).ok for _ in range(60))
        ends = [fleet.request(live, "GET", f"{path}?wait=50")[1] for path in paths]
        assert len(sockets) == 2
    return swallowed, ends


def test_no_refused_gate_is_approved_behind_a_frozen_holder(box, database, tmp_path):
    swallowed, ends = refuse_then_approve(box, database, tmp_path, "askgate")

    assert sum(swallowed) == GATES // 2
    assert [(ask["approved"], ask["decision"], ask["answered_by"]) for ask in ends] == [
        (False, "cancel", ["ana"])
    ] * GATES


def test_without_the_catch_up_each_swallowed_no_is_passed(box, database, tmp_path):
    swallowed, ends = refuse_then_approve(box, database, tmp_path, "benchmarks.faults.no_catch_up")

    assert sum(swallowed) == GATES // 2
    assert [ask["approved"] for ask in ends] == swallowed
