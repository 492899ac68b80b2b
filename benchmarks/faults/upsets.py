"""The faults that strike at random, each in a loop of its own until `stop`."""

import signal
from contextlib import suppress

from askgate.core.errors import Unavailable
from benchmarks.faults.fleet import PLATFORMS, until


def disturb(run, rng, stop):
    """Cut connections and replay old updates."""
    while not stop.wait(rng.uniform(0.1, 0.9)):
        name = rng.choice(PLATFORMS)
        platform = getattr(run.box, name)
        if not until(lambda platform=platform: platform.connected, 0.5, 0.005):
            continue
        if rng.random() < 0.75:
            with suppress(LookupError):  # Nobody has done anything yet.
                platform.redeliver(wait=False)
                run.count(f"{name}: updates replayed later")
        else:
            platform.disconnect(*[None] if name == "slack" and rng.random() < 0.5 else [])
            run.count(f"{name}: connections dropped")


def lose_events(run, rng, stop):
    """Slack never sends one typed message in ten, and does not retry. It is in its thread."""
    delivery = run.box.slack.delivery
    deliver = delivery.event

    async def lossy(payload, *more):
        typed = "user" in payload["event"] and "bot_id" not in payload["event"]
        if typed and not stop.is_set() and rng.random() < 0.1:
            run.count("slack: events lost")
            return False
        return await deliver(payload, *more)

    delivery.event = lossy


def suspend(run, rng, stop):
    """SIGSTOP a lease holder wherever it is, for longer than its leases and its claims last."""
    while not stop.wait(rng.uniform(20, 60)):
        if not (holders := list(run.fleet.holders().values())):
            continue
        node = rng.choice(holders)
        with run.suspension():
            node.stopped = True
            node.process.send_signal(signal.SIGSTOP)
            stop.wait(rng.uniform(7, 14))
            node.process.send_signal(signal.SIGCONT)
            node.stopped = False


def step_the_clock(run, rng, stop):
    """Forwards or back by up to a minute, and some seconds later to the true time again."""
    fleet = run.fleet

    def set_off(seconds):
        with suppress(Unavailable):
            fleet.clock.set_off(fleet.engine.database, seconds)
            run.count("Clock steps")
            return True

    while not stop.wait(rng.uniform(15, 45)):
        seconds = rng.choice([-1, 1]) * rng.uniform(2, 60)
        until(lambda seconds=seconds: set_off(seconds), 60)
        stop.wait(rng.uniform(5, 20))
        until(lambda: set_off(0), 60)


UPSETS = (disturb, lose_events, suspend, step_the_clock)
