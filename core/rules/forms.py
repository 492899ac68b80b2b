"""Keep a person's draft and their own screen in step, where the platform holds their selections.

A platform may keep or drop selections when a card is redrawn, and cannot clear a radio button. So
when a draft changes behind a form, the form is issued anew: under a new number, which its controls
carry, and with the draft's picks selected.
"""

from askgate.core.model.records import Draft, Record
from askgate.core.model.replies import Tap
from askgate.core.rules import drafts
from askgate.core.rules.turn import Turn


def select(turn: Turn, draft: Draft, tap: Tap) -> None:
    """A field's whole selection. Ticks that their screen has yet to show are kept."""
    ask, number = turn.record, tap.token.question
    picks = (tap.form or {}).get(number, [])
    unseen = set(draft.picks.get(number, ())) if _is_behind(draft, tap, number) else set()
    if unseen - set(picks) and ask.request.questions[number].multi_select:
        drafts.set_picks(ask, draft, number, [*picks, *unseen])
        show_own(turn)
    else:
        _take(ask, draft, number, picks)
        if tap.token.index < ask.form:  # The form that is on its way lacks this.
            drafts.reissue(ask)


def submit(ask: Record, draft: Draft, batch: range, tap: Tap, followed: bool) -> bool:
    """Take what their screen has selected. False if it is in doubt what they saw or meant.

    `followed` says that the card was showing this draft.
    """
    agreed, is_current = True, 0 < ask.form == tap.token.index
    for number, picks in (tap.form or {}).items():
        if number not in batch or sorted(picks) == draft.picks.get(number, []):
            continue
        if number in draft.passed and not is_current:
            continue  # They typed the answer after this screen was drawn.
        if not picks and is_current and followed and not _is_behind(draft, tap, number):
            continue  # The card lists their picks, whatever became of its controls.
        if picks and _is_their_own(ask, draft, tap, number, picks):
            _take(ask, draft, number, picks)  # The event that told of it was lost.
        else:
            agreed = False
    return agreed


def show_own(turn: Turn) -> None:
    drafts.reissue(turn.record)
    turn.tell("own_picks")


def _take(ask: Record, draft: Draft, number: int, picks: list[int]) -> None:
    drafts.set_picks(ask, draft, number, picks)
    del draft.shown_from[number]


def _is_behind(draft: Draft, tap: Tap, number: int) -> bool:
    return draft.shown_from.get(number, 0) > tap.token.index


def _is_their_own(ask: Record, draft: Draft, tap: Tap, number: int, picks: list[int]) -> bool:
    """Rather than what is left of an answer that they replaced, or what a colleague picked."""
    written = number in draft.texts and not ask.request.questions[number].multi_select
    others = (each.picks.get(number) for each in ask.drafts.values())
    preselected = tap.token.index > 0 and sorted(picks) in others
    return not (written or preselected or _is_behind(draft, tap, number))
