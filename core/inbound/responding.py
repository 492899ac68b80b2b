"""The exchange with the person who just tapped or typed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from askgate.core.bot import Inbound, Response, Traits
from askgate.core.cards import notices
from askgate.core.engine import outbox
from askgate.core.inbound.matching import may_be_above
from askgate.core.model.records import Card, Sender
from askgate.core.model.replies import Fetched, Sent, Tap, Token, Typed
from askgate.core.model.views import Mention, Part, View
from askgate.core.rules.turn import Prompt, Turn
from askgate.core.store.database import Stored, Transaction


@dataclass(frozen=True)
class Responder:
    tx: Transaction
    inbound: Inbound
    sender: Sender
    traits: Traits
    parked_at: float | None = None  # If set, the platform has long had its acknowledgement.

    def reply(self, row: Stored) -> Tap | Typed | None:
        """What they sent to this message, for the rules. None is a button that is not ours."""
        inbound, place = self.inbound, self.inbound.place
        when = vars(Sent(sent_at=inbound.sent_at, heard_at=self.parked_at, backlog=inbound.backlog))
        if inbound.manner == "unread":
            return Typed(text="", manner="unread", after_card=True, **when)
        if inbound.kind != "text":
            token, dialog = Token.parse(inbound.token or ""), self._has_dialogs
            if token is None:
                return None
            return Tap(token=token, form=inbound.form, text=inbound.text, has_dialog=dialog, **when)
        return Typed(
            text=inbound.text or "",
            manner=inbound.manner,
            message_id=inbound.message_id,
            question=outbox.content(row).question if inbound.parent else None,
            after_card=may_be_above(row, inbound),
            in_thread=self.traits.threads and not place.is_direct,
            pasted=inbound.pasted,
            attached=inbound.fetched or Fetched() if inbound.files else None,
            aside=row.role == "notice",
            **when,
        )

    @property
    def _has_dialogs(self) -> bool:
        return self.parked_at is None and self.traits.rich.forms

    def say(
        self, parts: Sequence[Part], ask_id: str | None = None, card: Card | None = None
    ) -> Response:
        """Tell them something, as privately as the platform allows."""
        inbound = self.inbound
        if not parts:
            return Response()
        if self.parked_at is None and inbound.kind in self.traits.inline:
            is_rich = any(part.link or part.button for part in parts)
            text = "\n".join(part.text for part in parts)
            return Response(text=text, view=View(body=tuple(parts)) if is_rich else None)
        to = replace(inbound.back, only_for=inbound.user)
        view = View(body=tuple(parts), plain=bool(card and card.style == "plain"))
        outbox.send(
            self.tx, inbound.bot, to, view, ask_id=ask_id, card_id=card.id if card else None
        )
        return Response()

    def follow_up(self, turn: Turn, card: Card, *, tapped: bool) -> Response:
        """Pass on what the rules had to tell them or to ask them."""
        ask, language = turn.record, card.language
        if turn.prompt and tapped and self._has_dialogs:
            return Response(dialog=notices.dialog(ask, language, turn.prompt))
        told = [Part(notices.told_text(ask, language, turn.told))] if turn.told else []
        response = self.say(told, ask.id, card)
        if turn.prompt:
            self._prompt(turn, card, turn.prompt)
        return response

    def _prompt(self, turn: Turn, card: Card, prompt: Prompt) -> None:
        shared = not card.destination.is_direct
        view = View(
            body=tuple(notices.prompt_parts(turn.record, card.language, prompt)),
            mentions=(Mention(self.sender.account, self.sender.name),) if shared else (),
            plain=card.style == "plain",
            wants_reply=True,
        )
        outbox.send(
            self.tx,
            self.inbound.bot,
            self.inbound.back,
            view,
            ask_id=turn.record.id,
            card_id=card.id,
            question=prompt.question,
            shows=(prompt.question,) if prompt.kind == "question" else (),
        )
