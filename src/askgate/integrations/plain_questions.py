"""A question whose asker gets back bare text, and may test it with `if`. Internal.

Invariant: a refusal comes back as "". A checkpointer keeps only plain values, so no false value
could carry the words. Where they may be a refusal or an answer, the person is asked which.
"""

import re
from collections.abc import Iterator, Sequence

from askgate.core.cards.text import clip
from askgate.core.model.asks import Ask, Decision, Gate
from askgate.core.model.replies import Utterance
from askgate.core.reader.meanings import read_meaning
from askgate.integrations.gated_calls import Pending

_PLAIN = "text"
_STOP, _GO = "Stop", "Go ahead"
_QUOTED = 1000
# Nobody tests the answer to one of these with `if`.
_OPEN = r"(?i)\W*(?:please )?(?:wh(?:at|ich|en|ere|o|om|ose|y)|how|enter|choose|describe)\b"


def question(place: tuple[object, ...], asked: str) -> Pending:
    return Pending((*place, _PLAIN), {"questions": [{"text": asked, "allow_free_text": True}]})


def checks(pending: Sequence[Pending], asks: Sequence[Ask]) -> list[Pending]:
    """A second question for each reply that is unclear."""
    return [
        Pending((*each.place, "check"), {"questions": [_check(ask)]})
        for each, ask in zip(pending, asks, strict=True)
        if each.place[-1] == _PLAIN and _refuses(ask) is None
    ]


def text(ask: Ask, checked: Iterator[Ask]) -> str:
    """`checked` holds the asks made from `checks`, in their order."""
    if (refuses := _refuses(ask)) is None:
        refuses = next(checked).answer != _GO
    return "" if refuses else str(ask.answer)


def _check(ask: Ask) -> dict[str, object]:
    asked, said = (clip(str(each), _QUOTED) for each in (ask.title, ask.answer))
    which = f"The reply to “{asked}” was “{said}”. Should the work stop, or go ahead?"
    return {"text": which, "options": [_STOP, _GO]}


def _refuses(ask: Ask) -> bool | None:
    """None if it is unclear: "please keep it" and "next Tuesday" both read as objections."""
    if not ask.answer:
        return True
    gate = Gate(title=ask.title, action=ask.title)
    meaning = read_meaning(
        Utterance(text=str(ask.answer), language=ask.language or "en", gate=gate)
    )
    if meaning.decision in (Decision.CONFIRM, Decision.CANCEL):
        return meaning.decision is Decision.CANCEL
    if re.match(_OPEN, ask.title):
        return False
    return None if meaning.decision or meaning.leans == "no" or meaning.hesitates else False
