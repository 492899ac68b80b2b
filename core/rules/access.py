"""Who may reply. A reply must satisfy both the ask's stored policy and the current config."""

from dataclasses import replace

from askgate.core.model.config import Route
from askgate.core.model.destinations import SESSION
from askgate.core.model.groups import CALENDAR
from askgate.core.model.records import Card, Sender
from askgate.core.parsing.seating import fits
from askgate.core.rules.policy import missing
from askgate.core.rules.turn import Turn

_A_BOT = "[bot]"  # How GitHub ends an app's name, which no person's can.


def listed(turn: Turn, route: Route) -> tuple[str, ...]:
    """The people and live groups that this route names for the ask; none leaves it to the chat."""
    ask = turn.record
    if ask.request.gate:
        return turn.terms[0 if route is ask.policy else -1].deciders
    if ask.request.follow_up:
        return tuple(dict.fromkeys((*route.responders, *route.approvers)))
    if route.responders and ask.escalated and route.escalate:
        return tuple(dict.fromkeys((*route.responders, *route.escalate.approvers)))
    return route.responders


def may_reply(turn: Turn, sender: Sender) -> bool:
    ask, current = turn.record, turn.current
    if current is None or not _is_known(turn, sender):
        return False
    own_run = sender.via == "local" and ask.in_skill and ask.caller == sender.account
    if own_run and not ask.request.gate:
        return True
    if ask.origin:
        return sender.person == ask.origin.person
    return _allows(turn, ask.policy, sender) and _allows(turn, current, sender)


def _is_known(turn: Turn, sender: Sender) -> bool:
    if sender.outsider or turn.groups.is_deactivated(sender.who):
        return False
    if sender.person is None:  # Once listed, they could vote again from another account.
        return not (sender.groups and turn.config.person(sender.account))
    person = turn.config.person(sender.chat_account or sender.person)
    return person is not None and person.name == sender.person


def _allows(turn: Turn, route: Route, sender: Sender) -> bool:
    ask = turn.record
    if sender.via == "session":
        return route.to == (SESSION,) if ask.request.gate else SESSION in route.to
    if names := listed(turn, route):
        return fits((sender.who, *sender.groups), names)
    if ask.request.gate or ask.request.follow_up:
        person = turn.config.person(sender.person)
        accounts = person.accounts if person else (sender.account,)
        return route.takes_gates and route.to[0] in accounts
    further = route.escalate.to if ask.escalated and route.escalate else ()
    return not sender.is_at_a_screen or sender.destination in (*route.to, *further)


def requester(turn: Turn) -> str | None:
    """By their name in `people`, also if they were listed or renamed after they asked."""
    ask = turn.record
    people = map(turn.config.person, (*ask.requester_handles, ask.requester))
    return next((person.name for person in people if person), ask.requester)


def is_requester(turn: Turn, sender: Sender) -> bool:
    is_named = sender.person is not None and sender.person == requester(turn)
    return is_named and _is_known(turn, sender)


def bars_self_approval(turn: Turn) -> bool:
    return not (turn.current and all(terms.self_approval for terms in turn.terms))


def may_confirm(turn: Turn, sender: Sender) -> bool:
    # With no known requester, anyone could be approving their own gate.
    own = requester(turn) in (None, sender.who)
    barred = (own and bars_self_approval(turn)) or may_be_a_double(turn, sender.who)
    return may_reply(turn, sender) and not barred


def may_be_a_double(turn: Turn, who: str) -> bool:
    """An unlisted account, and a listed person with none on its platform, may be one human."""
    deciding = {name for terms in turn.terms for name in terms.deciders} if turn.rosters else ()
    kinds = {turn.config.groups[group].kind for group in turn.rosters if group in deciding}
    if not (platforms := kinds - {CALENDAR}):
        return False
    if who in turn.config.people:
        several = any(missing(terms, ()).count > 1 for terms in turn.terms)
        return several and not platforms <= {each.platform for each in turn.groups.accounts_of(who)}
    asker = requester(turn) if bars_self_approval(turn) else None
    if asker is None or asker.endswith(_A_BOT):
        return False
    return not platforms <= {each.platform for each in turn.groups.accounts_of(asker)}


def may_object(turn: Turn, sender: Sender) -> bool:
    """Whoever could cancel a gate may also pause or revoke it."""
    return may_reply(turn, sender) or is_requester(turn, sender) or _is_named_anew(turn, sender)


def has_a_say(turn: Turn, sender: Sender) -> bool:
    """A yes or a pause can outlast a handover, so its giver can still take it back."""
    if not turn.record.request.gate:
        return may_reply(turn, sender)
    voices = () if sender.outsider else (*turn.record.votes, *turn.record.pauses)
    spoke = any(voice.by.groups and voice.by.is_(sender) for voice in voices)
    return spoke or may_object(turn, sender)


def _is_named_anew(turn: Turn, sender: Sender) -> bool:
    """A stored policy cannot know a renamed person, or a live group that has become a list."""
    config, current = turn.config, turn.current
    if current is None or not _is_known(turn, sender):
        return False
    named = listed(turn, turn.record.policy)
    outdated = any(name not in config.people and name not in config.groups for name in named)
    return outdated and _allows(turn, current, sender)


def as_now(turn: Turn, sender: Sender) -> Sender:
    """The same account, under the name and in the groups that it has now."""
    if sender.chat_account:
        person = turn.config.person(sender.chat_account)
        sender = replace(sender, person=person.name if person else None)
    return turn.groups.stamp(sender)


def may_keep(turn: Turn, card: Card) -> bool:
    """A copy in someone's DM follows the ask only while they have a say in it."""
    place = card.destination
    if place in turn.record.policy.places or not place.is_direct:
        return True
    owner = as_now(turn, Sender(via="chat", account=place, name=place))
    return has_a_say(turn, owner)


def deciders(turn: Turn) -> list[str]:
    """The people whom both the stored policy and the config now name for this ask."""
    groups, config = turn.groups, turn.config
    lists = (listed(turn, route) for route in (turn.record.policy, turn.current) if route)
    first, *others = [groups.expand(names) for names in lists if names] or [[]]
    still = set(first).intersection(*others)
    return [who for who in first if who in still and (who in config.people or ":" in who)]
