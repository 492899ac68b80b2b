"""Channels, where people can tap but not type."""

from dataclasses import replace

from askgate.core.model.replies import Token, Verb
from askgate.core.model.views import Button, View

LIMITS = (
    "People cannot type in a channel, so its cards have no Adjust or Other… and cannot take an "
    "answer in words. Use a group for those."
)
_TYPED = {Verb.ADJUST, Verb.OTHER}


def _verb(button: Button) -> Verb | None:
    token = Token.parse(button.token)
    return token.verb if token else None


def _verbs(view: View) -> set[Verb | None]:
    return {_verb(button) for row in view.rows for button in row}


def invites_typing(view: View) -> bool:
    return view.wants_reply or needs_typing(view) or bool(_verbs(view) & _TYPED)


def needs_typing(view: View) -> bool:
    """Whether it is a card that no tap could answer."""
    verbs = _verbs(view)
    return bool(view.ref and not verbs) or (
        Verb.OTHER in verbs and not verbs & {Verb.PICK, Verb.FOCUS}
    )


def for_tapping(view: View) -> View:
    rows = tuple(tuple(each for each in row if _verb(each) not in _TYPED) for row in view.rows)
    return replace(view, rows=rows, wants_reply=False)
