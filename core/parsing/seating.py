"""Give each seat a different person. Both checking a config and counting votes need this."""

from collections.abc import Collection, Sequence

from askgate.core.model.policy import Seats

Voter = Collection[str]  # The names that one person goes by: their own, and their live groups'.


def fits(voter: Voter, members: Collection[str]) -> bool:
    return not members or any(name in members for name in voter)


def seat(seats: Sequence[Seats], voters: Sequence[Voter]) -> tuple[int, list[Seats]]:
    """How many seats must stay empty, and the kinds in which one more person would help."""
    seated: list[list[Voter]] = [[] for _ in seats]

    def place(voter: Voter, kinds: Sequence[int], tried: set[int], *, really: bool) -> bool:
        for kind in kinds:
            if kind in tried:
                continue
            tried.add(kind)
            taken = seated[kind]
            if len(taken) < seats[kind].count:
                taken += [voter] if really else []
                return True
            for number, other in enumerate(taken):
                if place(other, kinds_of(other), tried, really=really):
                    taken[number] = voter if really else other
                    return True
        return False

    def kinds_of(voter: Voter) -> list[int]:
        return [kind for kind, each in enumerate(seats) if fits(voter, each.members)]

    filled = sum(place(voter, kinds_of(voter), set(), really=True) for voter in voters)
    open_seats = [each for kind, each in enumerate(seats) if place((), [kind], set(), really=False)]
    return sum(each.count for each in seats) - filled, open_seats
