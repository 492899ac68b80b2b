"""The body of a reply from outside chat."""

from dataclasses import dataclass
from typing import Annotated, Any

from askgate.core.codec import mended
from askgate.core.model.asks import Answer, Decision
from askgate.core.model.inputs import ANSWERS, TEXT, choice
from askgate.core.parsing.nodes import Node
from askgate.core.parsing.shapes import build, declared

ONE_OF = ("text", "answers", "decision")


@dataclass(frozen=True, kw_only=True)
class ReplyBody:
    """Holds one of `ONE_OF`, or none if its text was blank."""

    text: Annotated[str | None, TEXT, "As it would be typed in chat."] = None
    answers: Annotated[
        dict[str, Answer] | None,
        ANSWERS,
        "Each question's key, and a value, a list of values or free text.",
    ] = None
    decision: Annotated[Decision | None, choice(Decision)] = None
    comment: Annotated[str | None, TEXT, "The reason for a `decision`, or the change."] = None


def parse_reply_body(body: Any) -> ReplyBody:
    root = Node(mended(body))  # Refused, it might be an objection that nobody heard.
    given = root.fields(*declared(ReplyBody))
    if sum(bool(given[name]) for name in ONE_OF) != 1:
        root.fail("A reply holds exactly one of `text`, `answers` and `decision`.")
    if given["comment"] and not given["decision"]:
        given["comment"].fail("goes with a `decision`. Add one, or send the words as `text`.")
    if given["decision"]:
        given["decision"].name()  # Refuses a blank one.
    return build(ReplyBody, given)
