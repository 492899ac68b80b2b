"""Every sequence of replies up to a depth, and for each, every order of all else that can happen.

Only sending costs depth. A lost reply is one that is never heard, so losing needs no step.
"""

from collections import defaultdict, deque
from dataclasses import dataclass, field
from typing import NamedTuple

from benchmarks.orders import gate as rules
from benchmarks.orders.gate import Gate
from benchmarks.orders.oracle import Oracle
from benchmarks.orders.scenes import PEOPLE, PLATFORMS, TELEGRAM, Reply

_IDLE = (None, None)


class Call(NamedTuple):
    """A redeem in progress."""

    sent: int  # How many replies had been sent when it began.
    began: float
    timed_out: bool | None = None  # None while it waits.


class State(NamedTuple):
    gate: Gate
    heard: int = 0  # A bit for each reply.
    last: tuple = (-1, 0)  # See Oracle.approval.
    readings: tuple = _IDLE  # Each platform's catch-up: its number, and what it has yet to hear.
    redeems: tuple = ()  # A Call for each that has begun, or None once it has ended.


class Moment:
    """What can happen after these replies have been sent, and before the next is."""

    def __init__(self, log):
        self.log, self.oracle, self._judged = log, Oracle(log), {}
        self.owed = [
            sum(1 << at for at, r in enumerate(log) if r.platform == each and r.can_be_read_back)
            for each in PLATFORMS
        ]

    def steps(self, state):
        """Yields what happens, the next state and the oracle's findings."""
        gate, heard, last, readings, redeems = state
        if not gate.is_live:
            if gate.after(rules.redeem)[1]:
                yield ("redeem",), state, [*self.oracle.redeem(gate, heard, 0, 0, False)]
            return
        yield from self._hearings(state)
        if gate.unheard or readings != _IDLE:
            yield from self._catch_ups(state)
        if gate.waits < gate.scene.waits:
            new, _ = gate.after(rules.wait)
            found = self._ending(gate, new, heard, last)
            yield ("wait",), State(new, heard, last, readings, redeems), found
        if gate.is_confirmed:
            yield from self._redeems(state)
            new, _ = gate.after(rules.revoke)
            yield ("the caller revokes",), State(new), ["revoked"]

    def _ending(self, old, new, heard, last):
        if not old.is_open or new.is_open:
            return []
        if new.is_confirmed:
            return [*self.oracle.approval(new, heard, last)]
        return [new.ask.status.value if new.ask.decision is None else "refused"]

    def _hearings(self, state):
        gate, before, counted_last, readings, redeems = state
        queue_is_blocked = False
        for at, reply in enumerate(self.log):
            if before >> at & 1:
                continue
            if reply.platform == TELEGRAM:
                if queue_is_blocked:
                    continue
                queue_is_blocked = True
            new, counted = gate.after(rules.hear, reply, at, gate.scene.skew)
            heard, last = before | 1 << at, counted_last
            if counted and gate.is_open:
                last = max(last[0], at), gate.waits if gate.scene.undo else 0
            view = new.is_open, new.is_live, new.voters, new.pausers, heard
            if (found := self._judged.get(view)) is None:
                found = self._judged[view] = [*self.oracle.after_hearing(new, heard)]
            if new.is_open != gate.is_open:
                found = found + self._ending(gate, new, heard, last)
            owing = readings
            if readings != _IDLE:
                owing = tuple([each and (each[0], each[1] & ~heard) for each in readings])
            yield ("heard:", reply), State(new, heard, last, owing, redeems), found

    def _catch_ups(self, state):
        """Reading back is hearing, so a catch-up succeeds only once nothing it owes is unheard."""
        gate, heard, last, readings, redeems = state
        for place, platform in enumerate(PLATFORMS):
            reading, other = readings[place], readings[1 - place]
            if reading is None:
                if platform in gate.unheard:
                    begun = gate.catch_up, self.owed[place] & ~heard
                    now = (other, begun) if place else (begun, other)
                    yield ("catch-up begins:", platform), State(gate, heard, last, now, redeems), ()
                continue
            now = (other, None) if place else (None, other)
            if not reading[1]:
                new, _ = gate.after(rules.caught_up, platform, reading[0], None)
                found = self._ending(gate, new, heard, last)
                yield ("catch-up ends:", platform), State(new, heard, last, now, redeems), found
            if gate.scene.failures:
                new, _ = gate.after(rules.caught_up, platform, reading[0], "down")
                found = self._ending(gate, new, heard, last)
                yield ("catch-up fails:", platform), State(new, heard, last, now, redeems), found

    def _redeems(self, state):
        """As `asking.redeem`: start a catch-up, wait until none is wanted or time is up, spend."""
        gate, heard, last, readings, redeems = state

        def having(gate, place, call):
            return State(
                gate, heard, last, readings, (*redeems[:place], call, *redeems[place + 1 :])
            )

        def spend(gate, place, call):
            new, spent = gate.after(rules.redeem)
            found = [*self.oracle.redeem(gate, heard, *call)] if spent else ()
            name = f"redeem {place + 1}", "succeeds" if spent else "is refused"
            return name, having(new, place, None), found

        if (place := len(redeems)) < gate.scene.redeems:
            new, must_wait = gate.after(rules.begin_redeem)
            if must_wait:
                call = Call(len(self.log), gate.now)
                yield (f"redeem {place + 1} begins",), having(new, place, call), ()
            else:
                yield spend(new, place, Call(len(self.log), gate.now, False))
        for place, call in enumerate(redeems):
            if call and call.timed_out is not None:
                yield spend(gate, place, call)
            elif call and (not gate.unheard or gate.now > call.began):
                woken = call._replace(timed_out=bool(gate.unheard))
                if gate.scene.redeems > 1:  # Another can begin before this one has the lock.
                    yield (f"redeem {place + 1} stops waiting",), having(gate, place, woken), ()
                else:
                    yield spend(gate, place, woken)


@dataclass
class Result:
    states: int = 0
    found: dict = field(default_factory=dict)  # Each finding, and the shortest log that has it.

    @property
    def faults(self):
        return [finding for finding in self.found if _is_fault(finding)]


def _is_fault(finding):
    return finding.startswith("fault")


def _opening(scene):
    log, state = (), State(Gate.open(scene))
    for step in scene.opening:
        if isinstance(step, Reply):
            log = (*log, step._replace(waits=state.gate.waits))
        word = "heard" if isinstance(step, Reply) else step.replace(" ", "-")
        while following := [s for n, s, _ in Moment(log).steps(state) if n[0].startswith(word)]:
            state = following[0]
            if word == "wait":
                break
    return log, state


def _senders(scene, log):
    """Approvers who have sent nothing yet are interchangeable, so the first stands for them all."""
    silent = [who for who in scene.approvers if all(reply.who != who for reply in log)]
    return [who for who in PEOPLE if who not in silent[1:]]


def search(scene, depth):
    result = Result()

    def explore(log, seeds, left):
        steps, seen, todo = Moment(log).steps, set(seeds), seeds
        while todo:
            for _, state, findings in steps(todo.pop()):
                for finding in findings:
                    if finding not in result.found or len(log) < len(result.found[finding]):
                        result.found[finding] = log
                if findings and any(map(_is_fault, findings)):
                    continue  # What follows a fault would only repeat it under other names.
                if not state.gate.is_live:
                    state = State(state.gate)  # Nothing that is still on its way matters.
                if state not in seen:
                    seen.add(state)
                    todo.append(state)
        result.states += len(seen)
        if left <= 0:
            return
        by_gate, sendable = defaultdict(list), defaultdict(list)
        for state in seen:
            if state.gate.is_live:
                by_gate[state.gate].append(state)
        for who in _senders(scene, log):
            for gate, states in by_gate.items():
                for reply in gate.replies(who):
                    sendable[reply] += states
        for reply in sorted(sendable, key=str):
            explore((*log, reply), sendable[reply], left - 1)

    log, state = _opening(scene)
    explore(log, [state], depth + scene.deeper)
    return result


def trace(scene, log, finding):
    """The fewest steps that lead to a finding, by sending the replies in `log`."""
    opened, state = _opening(scene)
    lines = tuple(f"(opening) {step}" for step in scene.opening)
    todo, seen = deque([(len(opened), state, lines)]), set()
    while todo:
        sent, state, lines = todo.popleft()
        if (sent, state) in seen:
            continue
        seen.add((sent, state))
        for name, following, findings in Moment(log[:sent]).steps(state):
            longer = (*lines, " ".join(map(str, name)))
            if finding in findings:
                return longer
            todo.append((sent, following, longer))
        if sent < len(log) and log[sent] in state.gate.replies(log[sent].who):
            todo.append((sent + 1, state, (*lines, str(log[sent]))))
    raise AssertionError(f"These replies do not lead to {finding!r}.")
