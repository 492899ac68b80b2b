"""What the design allows, judged from the true order of sending. It imports none of the rules.

`log` holds the replies as they were sent, and bit i of `heard` says whether log[i] has arrived.
"""

from benchmarks.orders.scenes import SLACK

_YESES = ("yes", "accept")
_LIFTS = (*_YESES, "no objection")
_FINAL = ("refusal", "revoke")
_NOES = ("objection", "take back", *_FINAL)
_FRESH = 5.0

# How a no can go unheard without a fault in the rules.
SLACK_TAP = "limit: a Slack tap cannot be read back"
WAIVED = "limit: approved without that platform"
AT_ONCE = "limit: a redeem within 5 s does not catch up"
TIMED_OUT = "limit: a redeem goes ahead after 8 s"

DOUBTFUL_YES = "fault: a yes that may answer a colleague ended an objection"


class Oracle:
    """Each method yields its findings: a fault, a known limit or a good outcome."""

    def __init__(self, log):
        self.log = log
        self.noes = [(at, reply) for at, reply in enumerate(log) if reply.kind in _NOES]

    def _may_answer_a_colleague(self, at, heard):
        def in_thread(reply):
            return reply.typed and reply.platform == SLACK

        yes = self.log[at]
        if yes.kind != "yes" or not in_thread(yes):
            return False
        others = [i for i in range(at) if in_thread(self.log[i]) and self.log[i].who != yes.who]
        return bool(others) and heard >> others[-1] & 1 and self.log[others[-1]].kind not in _LIFTS

    def _said(self, who, kinds, since, heard, clearly=True):
        return any(
            reply.who == who
            and reply.kind in kinds
            and heard >> at & 1
            and not (clearly and self._may_answer_a_colleague(at, heard))
            for at, reply in enumerate(self.log[since + 1 :], since + 1)
        )

    def _waived(self, platform, since, heard):
        return any(
            reply.without == platform and heard >> at & 1 and at > since
            for at, reply in enumerate(self.log)
        )

    def _standing(self, heard, voters, undoing):
        """The noes in the way of these people's approval. Kinds in `undoing` remove a vote."""
        for at, no in self.noes:
            if (
                no.kind in _FINAL
                or (no.kind == "objection" and not self._said(no.who, _LIFTS, at, heard))
                or (
                    no.kind in undoing
                    and no.who in voters
                    and not self._said(no.who, _YESES, at, heard)
                )
            ):
                yield at, no

    def after_hearing(self, gate, heard):
        """What holds at all times, so that a fault shows before it has led to an approval."""
        if not gate.is_live:
            return
        for at, no in self.noes:
            if not heard >> at & 1:
                continue
            if no.kind in _FINAL:
                yield "fault: the gate outlived a refusal or a revoke"
            elif gate.is_open and no.who in gate.voters:
                if not self._said(no.who, _YESES, at, heard):
                    yield "fault: a vote stands after a later no"
            elif no.kind == "objection" and no.who not in gate.pausers:
                if not self._said(no.who, _LIFTS, at, heard, clearly=False):
                    yield "fault: an objection does not pause, and nothing later lifted it"
                elif not self._said(no.who, _LIFTS, at, heard):
                    yield DOUBTFUL_YES

    def approval(self, gate, heard, last):
        """`last`: the latest-sent yes or lifting that counted, and when one last did, in waits."""
        scene, voters, (place, waits) = gate.scene, set(gate.ask.answered_by), last
        clear = {who for who in voters & set(scene.approvers) if self._said(who, _YESES, -1, heard)}
        if clear != voters or len(clear) < scene.quorum:
            yield "fault: approved without a quorum of clear yeses"
        if scene.undo and gate.waits == waits:
            yield "fault: approved within the undo time"
        for at, no in self._standing(heard, voters, ("objection", "take back")):
            if heard >> at & 1:
                yield "fault: approved past a no that was heard"
            elif at > place:
                continue
            elif not no.can_be_read_back:
                yield SLACK_TAP
            elif self._waived(no.platform, place, heard):
                yield WAIVED
            else:
                yield "fault: approved past a no sent before the last yes"
        yield "approved"
        if any(no.kind == "objection" and heard >> at & 1 for at, no in self.noes):
            yield "approved after an objection was lifted"
        if gate.ask.waived:
            yield "approved without a platform"

    def redeem(self, before, heard, sent, began, timed_out):
        """It succeeded. It was called at the time `began`, when `sent` replies had been sent."""
        ask = before.ask
        if not before.is_confirmed or ask.redeemed_at is not None or ask.revoked_by:
            yield "fault: redeemed twice, after a revoke or with no approval"
            return
        for at, no in self._standing(heard, ask.answered_by, ("take back",)):
            if heard >> at & 1:
                yield "fault: redeemed past a no that was heard"
            elif at >= sent:
                continue
            elif not no.can_be_read_back:
                yield SLACK_TAP
            elif began <= ask.ended_at + _FRESH:
                yield AT_ONCE
            elif timed_out:
                yield TIMED_OUT
            else:
                yield "fault: redeemed past a no sent before the redeem began"
        yield "redeemed"
