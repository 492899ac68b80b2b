"""Apply one tap or message to the ask that it belongs to, or find that it has to wait."""

from dataclasses import dataclass, replace

from askgate.core.bot import Response
from askgate.core.engine import arrivals
from askgate.core.engine.base import Engine
from askgate.core.engine.interpreter import Interpreter
from askgate.core.inbound.chat_commands import listing
from askgate.core.inbound.matching import Match, ask_with_card, match
from askgate.core.inbound.responding import Responder
from askgate.core.model.asks import Decision
from askgate.core.model.replies import Tap, Token, Typed, Verb
from askgate.core.model.views import Part
from askgate.core.reader.packs import phrase
from askgate.core.rules import lifecycle
from askgate.core.rules.intents import own
from askgate.core.rules.replies import apply_reply, needs_files, stops_a_gate
from askgate.core.rules.turn import Turn
from askgate.core.store.database import Stored


@dataclass(frozen=True)
class Wait:
    """It must be parked: for a card that is not recorded yet, for its files, or behind another."""

    asks: tuple[str, ...]
    for_a_card: bool
    for_files: bool = False


class Chatter:
    """It has nothing to do with any ask, and is not remembered."""


Outcome = Response | Wait | Chatter


@dataclass(frozen=True)
class Applier:
    engine: Engine
    interpreter: Interpreter
    responder: Responder
    language: str

    def apply(self) -> Outcome:
        tx, inbound = self.responder.tx, self.responder.inbound
        if (token := Token.parse(inbound.token or "")) and token.verb is Verb.BRING:
            return self._bring(token.card)
        found = match(self.engine, tx, inbound, self.responder.sender)
        wait = self._wait(found)
        # A plain message in a DM may be for the card that is awaited, even if that never comes.
        meant = list(dict.fromkeys([*(row.ask_id for row in found.rows), *found.awaited]))
        is_placed = len(meant) == 1 and not (wait and wait.for_a_card)
        if len(found.rows) == 1 and (inbound.parent or is_placed):
            if found.follow_ups and not wait and self._may_be_an_instruction(found.rows[0]):
                self._pause_in_doubt([*found.rows, *found.others])
                return self._say("which_session")
            outcome = self._apply_to(found, wait)
            if isinstance(outcome, Response):
                self._pause_in_doubt(list(found.others))
            return outcome
        if wait:
            return wait
        paused = self._pause_in_doubt([*found.rows, *found.others])
        if found.rows:
            turns = [self.engine.peek(tx, ask_id) for ask_id in meant]
            return self.responder.say(listing(self.language, "which_ask", turns))
        if paused:
            return Response()
        if inbound.kind == "tap":
            return self._say("bad_button")
        if inbound.place.is_direct and (inbound.files or not inbound.manner):
            idle = "which_session" if found.follow_ups else "nothing_pending"
            return self._say("not_a_card" if inbound.parent else idle)
        return Chatter()

    def hear_part(self, rows: list[Stored]) -> None:
        """One message of a paste, read alone. It leaves a pause of theirs as it is."""
        tx, sender = self.responder.tx, self.responder.sender
        asks = ((row, self.engine.peek(tx, row.ask_id).record) for row in rows)
        self._pause_in_doubt([row for row, ask in asks if not own(ask.pauses, sender)])

    def _may_be_an_instruction(self, row: Stored) -> bool:
        """As a change to this gate, its words would go to the session that asked for the gate."""
        sender, reply = self.responder.sender, self.responder.reply(row)
        turn = self.engine.peek(self.responder.tx, row.ask_id)
        ask = turn.record
        was_asked = any(
            own(each, sender) for each in (ask.owing, [p for p in ask.pauses if p.adjusting])
        )
        if was_asked or not (ask.request.gate and isinstance(reply, Typed)):
            return False
        meant = self.interpreter.understood(turn, sender, ask.card(row.card_id), reply).meaning
        return (
            not meant.label and meant.leans != "yes" and meant.decision in (None, Decision.ADJUST)
        )

    def _bring(self, card_id: str) -> Response:
        responder = self.responder
        if (ask_id := ask_with_card(responder.tx, responder.inbound.bot, card_id)) is None:
            return self._say("bad_button")
        with self.engine.turn(responder.tx, ask_id, strict=True) as turn:
            lifecycle.bring(turn, responder.sender, responder.inbound.place)
        return self._say(turn.told.key) if turn.told else Response()

    def _say(self, key: str) -> Response:
        return self.responder.say([Part(phrase(self.language, key))])

    def _wait(self, found: Match) -> Wait | None:
        tx = self.responder.tx
        matched, since = [row.ask_id for row in found.rows], self.responder.parked_at or tx.now
        asks = (*matched, *found.awaited, *(row.ask_id for row in found.others))
        patient = since == tx.now or tx.now < since + arrivals.patience(tx, asks)
        awaits = bool(found.awaited) and (patient or not matched)
        behind = patient and any(arrivals.has_parked(tx, each, before=since) for each in matched)
        return Wait(asks, awaits) if awaits or behind else None

    def _apply_to(self, found: Match, wait: Wait | None) -> Response | Wait:
        row, inbound = found.rows[0], self.responder.inbound
        reply, unfetched = self.responder.reply(row), inbound.fetched is None
        with self.engine.turn(self.responder.tx, row.ask_id, strict=True) as turn:
            card = turn.record.card(row.card_id)
            sender = replace(self.responder.sender, destination=card.destination)
            if isinstance(reply, Typed):
                among_sessions = found.follow_ups or bool(turn.record.request.session)
                stray = among_sessions and not inbound.parent
                reply = self.interpreter.understood(turn, sender, card, reply)
                # "Looks good" may be about the news. A bare yes is about what asks for one.
                buried = found.below == "question" or (
                    found.below == "news" and reply.meaning.label != "confirm"
                )
                reply = replace(reply, aside=reply.aside or buried, stray=stray)
            elif reply:
                reply = self.interpreter.weighed(turn, sender, card, reply)
            if reply is None:
                turn.refuse(sender, "bad_button", None)
            elif wait and not stops_a_gate(turn.record, sender, reply):
                return wait
            elif unfetched and isinstance(reply, Typed) and needs_files(turn, sender, card, reply):
                return Wait((row.ask_id,), for_a_card=False, for_files=True)
            else:
                apply_reply(turn, sender, card, reply)
        return self.responder.follow_up(turn, card, tapped=isinstance(reply, Tap))

    def _pause_in_doubt(self, rows: list[Stored]) -> list[Turn]:
        """A no that may be for these asks decides none, but pauses each gate among them."""
        paused = []
        for row in sorted(rows, key=lambda each: each.ask_id):  # One order, or locks could cross.
            reply = self.responder.reply(row)
            with self.engine.turn(self.responder.tx, row.ask_id, strict=True) as turn:
                ask, card = turn.record, turn.record.card(row.card_id)
                if not (isinstance(reply, Typed) and ask.request.gate and ask.is_live):
                    continue
                sender = replace(self.responder.sender, destination=card.destination)
                reply = self.interpreter.understood(turn, sender, card, reply)
                reply = replace(reply, manner=reply.manner or "unaddressed")
                if stops_a_gate(ask, sender, reply):
                    apply_reply(turn, sender, card, reply)
                    paused += [turn] if any(each.by.is_(sender) for each in ask.pauses) else []
        if paused:
            self.responder.say(listing(self.language, "paused_in_doubt", paused))
        return paused
