"""Whose yes counts on a gate, what it still lacks, and who could give that."""

from dataclasses import replace

from askgate.core.model.asks import Status
from askgate.core.model.groups import GROUP
from askgate.core.model.records import Sender, Voice
from askgate.core.parsing.seating import Voter
from askgate.core.rules import access, policy
from askgate.core.rules.policy import Missing
from askgate.core.rules.turn import Turn


def needs_reason(turn: Turn) -> bool:
    return any(terms.needs_reason for terms in turn.terms)


def as_trusted(turn: Turn, sender: Sender) -> Sender:
    """Without the groups that cannot be checked. An approval already given does not need them."""
    if not sender.groups or turn.record.status is not Status.OPEN:
        return sender
    return replace(sender, groups=tuple(filter(turn.groups.is_trusted, sender.groups)))


def standing_votes(turn: Turn) -> list[Voice]:
    """The yeses of people who may still give one, by ways that are still trusted."""
    return [
        vote
        for vote in turn.record.votes
        if access.may_confirm(turn, as_trusted(turn, vote.by))
        and vote.by.account not in turn.revoked_keys
        and (vote.text or not needs_reason(turn))
    ]


def offers_rule(turn: Turn) -> bool:
    return bool(turn.record.rule and turn.current and turn.current.standing)


def grants_rule(turn: Turn) -> bool:
    """Whether its approval also allows its standing rule. One plain yes among the votes says no."""
    ask = turn.record
    allowed = offers_rule(turn) if ask.redeemed_at is None else ask.granted_rule
    return ask.approved and allowed and all(vote.standing for vote in ask.votes)


def has_voted(turn: Turn, sender: Sender) -> bool:
    return any(vote.by.is_(sender) for vote in standing_votes(turn))


def _worst(turn: Turn, voters: list[Voter]) -> Missing:
    found = [policy.missing(terms, voters) for terms in reversed(turn.terms)]
    return max(found, key=lambda each: each.count)


def _voters(turn: Turn) -> list[Voter]:
    return [(vote.by.who, *as_trusted(turn, vote.by).groups) for vote in standing_votes(turn)]


def missing(turn: Turn) -> Missing:
    return _worst(turn, _voters(turn))


def awaited(turn: Turn) -> list[str]:
    """Those whose yes or answer would still count."""
    done: set[str | None] = {vote.by.who for vote in standing_votes(turn)}
    if not turn.record.request.gate:
        return access.deciders(turn)
    if access.bars_self_approval(turn):
        done.add(access.requester(turn))
    deciders = (who for who in access.deciders(turn) if who not in done)
    return [who for who in deciders if not access.may_be_a_double(turn, who)]


def wanted(turn: Turn) -> list[str]:
    """Those of them who could give something that is still missing."""
    seats = missing(turn).seats if turn.record.request.gate else ()
    helpful = set(turn.groups.expand(name for each in seats for name in each.members))
    return [who for who in awaited(turn) if who in helpful or not helpful]


def can_ever_be_met(turn: Turn) -> bool:
    """An escalation may add approvers, and a live group may come to hold anyone."""
    later = replace(turn, record=replace(turn.record, escalated=True))
    named = (name for terms in later.terms for name in terms.deciders)
    live = {name for name in named if name.startswith(GROUP) and name in turn.config.groups}
    # Groups that were added after the gate was made bring in nobody whom it did not name.
    groups, added = turn.groups, live.isdisjoint(later.terms[0].deciders)
    if added and all(groups.is_trusted(name) and groups.members(name) for name in live):
        voters = ([who, *groups.of(who)] for who in awaited(later))
        return not _worst(later, [*_voters(later), *voters])
    asker = access.requester(turn) if access.bars_self_approval(turn) else None
    people = [[name, *live] for name in turn.config.people if name != asker]
    most = max(each.count for terms in later.terms for each in (*terms.quorums, *terms.seats))
    strangers = [live] * min(
        most * (len(later.terms[0].seats) + len(later.terms[-1].seats) + 1), 500
    )
    return not _worst(later, [*people, *strangers])
