"""The faults that are aimed: kills at the worst moments."""

import time

from benchmarks.faults.fleet import PLATFORMS, until

_POST = {"slack": "chat.postMessage", "telegram": "sendMessage"}
_EDIT = {"slack": "chat.update", "telegram": "editMessageText"}
_BETWEEN_TAKEOVERS = 1.5  # The bots work for this long before their holder is killed again.
_AMBUSH, _MOST_AMBUSHES = 3.0, 40


def _sender_after_a_post(run, platform):
    """The platform has the message, and the sender will never learn so."""
    return _spring(run, platform, _POST, "slow")


def _sender_before_an_edit(run, platform):
    """The edit lands after its sender's death."""
    return _spring(run, platform, _EDIT, "late")


def _spring(run, platform, methods, kind):
    fault = getattr(run.box, platform).fail(methods[platform], kind, seconds=2)
    if not until(lambda: fault.hits, _AMBUSH, 0.005):
        fault.release()
        return None
    return run.fleet.holders().get(f"{platform} send")


def _listener_during_a_reply(run, platform):
    node = run.fleet.holders().get(f"{platform} listen")
    run.replied[platform].clear()
    return node if run.replied[platform].wait(_AMBUSH) else None


def _node_during_a_write(run):
    """One with no lease, since every takeover stops the bots for seconds."""
    nodes = _spare(run.fleet)
    return until(lambda: next((n for n in nodes if "POST" in n.requests), None), _AMBUSH, 0.001)


def _spare(fleet):
    holders = fleet.holders().values()
    return [node for node in fleet.up() if node not in holders and not node.stopped]


_AT_CALLERS = "Kills: a node serving a write"
_AT_HOLDERS = {
    "Kills: a sender whose post had landed": _sender_after_a_post,
    "Kills: a listener as a reply arrived": _listener_during_a_reply,
    "Kills: a sender whose edit was on its way": _sender_before_an_edit,
}


def kill(run, number, rng):
    """Kill one working node: two times in five a lease holder, else one that serves a caller."""
    fleet = run.fleet
    for _ in range(_MOST_AMBUSHES):
        fleet.refill()
        if number % 5 in (0, 2):
            turn = 2 * (number // 5) + number % 5 // 2
            name, aim = list(_AT_HOLDERS.items())[turn % len(_AT_HOLDERS)]
            until(fleet.working, 30)
            time.sleep(_BETWEEN_TAKEOVERS)
            node = aim(run, PLATFORMS[turn % len(PLATFORMS)])
        else:
            until(lambda: len(fleet.up()) > 1 and _spare(fleet), 15, 0.1)
            name, node = _AT_CALLERS, _node_during_a_write(run)
        if node:
            break
    else:
        raise RuntimeError("No node was found at work. See the logs.")
    time.sleep(rng.uniform(0, 0.01))
    _kill(run, node, name)


def _kill(run, node, name):
    holders = run.fleet.holders().values()
    if node.port:  # Or the other killer came first.
        node.kill()
        run.count("Kills")
        run.count(name)
        run.count("Kills that took a lease holder", node in holders)
    run.fleet.refill()


def hunt(run, seconds, stop):
    """Kill a node that serves a write this often, whatever else is going on."""
    while not stop.wait(seconds):
        if len(run.fleet.up()) > 2 and (node := _node_during_a_write(run)):
            _kill(run, node, _AT_CALLERS)
