"""What each kind of caller may see of an ask, and do to it."""

from dataclasses import replace
from functools import partial

import pytest

from askgate.clients.local import LocalClient
from askgate.core import codec
from askgate.core.bot import Address, Inbound
from askgate.core.engine import arrivals, asking, feed, files, keys, queries, replying
from askgate.core.errors import (
    AskgateError,
    ConfigError,
    Conflict,
    Forbidden,
    InvalidInput,
    NotFound,
    Unavailable,
)
from askgate.core.model.asks import Decision, Report, Status
from askgate.core.model.callers import ABILITIES, Caller, local_caller
from askgate.core.model.config import Person, Route
from askgate.core.model.destinations import SESSION
from askgate.core.model.replies import NO_CARD, Decided, Tap, Token, Typed, Verb
from askgate.core.overview import history, listings, waiting
from askgate.core.parsing.requests import parse_request
from askgate.core.rules import approvals
from askgate.core.store.tables import runs
from tests.core.rules.desk import (
    ELSEWHERE,
    FOLLOW_UP,
    NO,
    ON_CALL,
    PEOPLE,
    QUESTION,
    SECRET,
    SLACK,
    Desk,
    account,
    by_key,
)

CONFIRM, CANCEL = Decided(decision=Decision.CONFIRM), Decided(decision=Decision.CANCEL)


def caller(can, name="other", **facts):
    return Caller(id=f"key:{name}", label=name, abilities=tuple(can.split()), **facts)


def person(who, **facts):
    return caller("answer", who, person=who, **facts)


def works(command, *arguments, unless=NotFound):
    try:
        command(*arguments)
    except unless:
        return False
    return True


ALL = "default anas bos dm"
SEEN = [  # Of ci's asks, one on each route. dee requested them all.
    (caller("ask", "ci"), ALL),
    (caller("ask", "ci", routes=("bos",)), "bos"),
    (caller("answer", "ci", person="cy", at_console=True), ""),
    (caller("ask"), ""),
    (caller("ask", person="ana"), ""),
    (caller("audit"), ALL),
    (caller("admin"), ALL),
    (caller("audit", routes=("bos",)), "bos"),
    (person("ana"), "anas dm"),
    (person("ana", routes=("dm",)), "dm"),
    (person("ana", at_console=True), "anas dm"),
    (person("cy", at_console=True), ""),
    (person("gone"), ""),
    (person("dee", routes=("default", "anas", "bos")), "bos"),
    (person("dee", at_console=True), "anas bos dm"),
]


def test_every_way_of_looking_shows_a_caller_the_same_asks(office):
    engine, asks, uploads = office.engine, {}, {}
    for route in ALL.split():
        uploads[route] = files.upload(engine, office.ci, route, b"text").id
        body = {"attachments": [uploads[route]]} | ({} if route == "bos" else QUESTION)
        asks[route] = office.ask(route, requested_by="dee", **body)
    listings.catch_up(engine)
    for who, routes in SEEN:
        seen = [route for route in asks if works(queries.get, engine, who, asks[route])]
        listed = [ask.route for ask in reversed(queries.list_asks(engine, who).asks)]
        assert seen == listed == routes.split(), who
        found = history.search(engine, who, history.Filters(), None, 9).turns
        assert {turn.record.request.route for turn in found} == set(seen), who
        inbox = waiting.inbox(engine, who, 0, 9).turns
        assert {turn.record.request.route for turn in inbox} <= set(seen), who
        if who.id != office.ci.id:
            assert seen == [r for r in asks if works(files.fetch, engine, who, uploads[r])], who


def test_a_question_in_a_dm_is_not_in_the_console_of_anyone_else(office):
    ask = office.ask("dm", **QUESTION)
    assert works(queries.get, office.engine, person("ana", at_console=True), ask)
    assert not works(queries.get, office.engine, person("bo", at_console=True), ask)


def test_the_inbox_holds_what_waits_for_them(office):
    routes = {"live": Route(to=(SLACK,), approvers=(ON_CALL,), responders=(ON_CALL,))}
    office.configure(routes=office.config.routes | routes)
    office.put_on_call("bo")
    gate, question = office.ask("live"), office.ask("live", **QUESTION)
    office.approve(office.ask("anas")), office.ask("default", **QUESTION)

    def inbox(who):
        return [turn.record.id for turn in waiting.inbox(office.engine, who, 0, 9).turns]

    assert inbox(person("bo")) == inbox(caller("audit", routes=("live",))) == [gate, question]
    assert inbox(person("ana")) == inbox(person("bo", routes=("anas",))) == []


def test_the_chart_counts_only_a_callers_own_gates_and_routes(office):
    office.approve(office.ask("anas")), office.ask("bos")
    listings.catch_up(office.engine)
    for who, count in (
        (caller("audit"), 2),
        (caller("audit", routes=("bos",)), 1),
        (office.ci, 2),
        (person("ana"), 1),
        (person("cy"), 0),
        (caller("ask", person="ana"), 0),
    ):
        (day,) = history.trend(office.engine, who, history.Filters(), 1).days
        assert day.outcomes.total() == count, who


@pytest.mark.both_databases
def test_the_charts_days_change_exactly_at_midnight(office):
    midnight = office.now + 12 * 3600
    for office.now in (midnight - 0.7, midnight - 0.2, midnight):
        office.ask()
    listings.catch_up(office.engine)
    days = history.trend(office.engine, caller("audit"), history.Filters(), 2).days
    assert [day.outcomes.total() for day in days] == [2, 1]


def test_events_go_to_their_own_caller_and_to_auditors_of_their_route(office):
    office.ask("anas", run_id="run_1"), office.ask("bos", caller("ask"), run_id="run_1")

    def routes(who):
        return [event.route for event in feed.list_events(office.engine, who, 0).events]

    assert routes(caller("audit")) == ["anas", "bos"]
    assert routes(office.ci) == routes(caller("audit", routes=("anas",))) == ["anas"]
    assert routes(caller("ask", "ci", routes=("bos",))) == []
    assert not works(routes, caller("answer", "ci"), unless=Forbidden)


def test_only_its_uploader_attaches_a_file_or_gets_its_secrets_back(office):
    engine, text = office.engine, f"token {SECRET}".encode()
    file = files.upload(engine, office.ci, "env", text).id
    assert not works(files.fetch, engine, caller("audit"), file)
    assert files.fetch(engine, office.ci, file)[1] == text
    with pytest.raises(InvalidInput, match="no upload of other"):
        office.ask(caller=caller("ask"), attachments=[file])
    office.ask("bos", attachments=[file]), office.ask("anas", attachments=[file])
    assert SECRET.encode() not in files.fetch(engine, person("ana"), file)[1]


def test_only_its_caller_relays_redeems_or_reports_and_an_admin_can_only_stop_it(office):
    engine, ask = office.engine, office.approve(office.ask())
    owners_only = (
        lambda who: asking.relay(engine, who, ask),
        lambda who: asking.redeem(engine, who, ask, "anas", "go"),
        lambda who: asking.report(engine, who, ask, Report(status="failed")),
    )
    stops = (
        lambda who: asking.cancel(engine, who, ask),
        lambda who: asking.revoke(engine, who, ask),
    )
    for who, error, commands in (
        (caller("ask"), NotFound, owners_only + stops),
        (caller("admin", routes=("bos",)), NotFound, owners_only + stops),
        (caller("audit"), Forbidden, owners_only + stops),
        (person("ana"), Forbidden, owners_only + stops),
        (caller("admin"), Forbidden, owners_only),
    ):
        assert not any(works(command, who, unless=error) for command in commands)
    assert asking.cancel(engine, caller("admin"), ask).approved
    assert asking.revoke(engine, caller("admin"), ask).revoked_by == "other"


def test_a_revoke_stops_an_open_gate_and_says_when_it_is_too_late(office):
    engine, spent = office.engine, office.approve(office.ask())
    stopped = asking.revoke(engine, office.ci, office.ask())
    assert (stopped.status, stopped.revoked_by) == ("cancelled", None)
    assert asking.redeem(engine, office.ci, spent, "anas", "go", "")
    assert not works(asking.redeem, engine, office.ci, spent, "anas", "go", "", unless=Conflict)
    assert not works(asking.revoke, engine, office.ci, spent, unless=Conflict)
    assert not works(asking.revoke, engine, office.ci, office.ask(**QUESTION), unless=InvalidInput)


def test_nothing_is_granted_while_the_config_is_broken_but_a_gate_can_be_stopped(office):
    engine, approved, held = (
        office.engine,
        office.approve(office.ask()),
        office.ask(role="subagent"),
    )
    waits, office.is_broken = office.ask(), True
    for command in (
        lambda: asking.redeem(engine, office.ci, approved, "anas", "go"),
        lambda: asking.relay(engine, office.ci, held),
        lambda: replying.reply(engine, person("ana"), waits, CONFIRM),
        lambda: office.key("new"),
    ):
        assert not works(command, unless=ConfigError)
    assert not asking.revoke(engine, office.ci, approved).approved


def test_a_skill_runs_gate_is_redeemed_only_by_the_run(office):
    engine, request = office.engine, parse_request({"route": "anas", "gate": {"title": "go"}})
    with engine.database.write() as tx:
        ask = asking.create_in(engine, tx, office.ci, request, skill=asking.FromSkill()).record.id
    office.approve(ask)
    assert not works(asking.redeem, engine, office.ci, ask, "anas", "go", unless=Conflict)
    assert asking.redeem(engine, office.ci, ask, "anas", "go", by_run=True)


def test_a_redeem_first_hears_a_no_that_is_on_its_way(office, monkeypatch):
    engine, ask, order = office.engine, office.approve(office.ask()), []
    office.now += 60
    engine.start_bots = order.append

    def catch_up(engine, ask_id, seconds):
        order.append(seconds)
        replying.reply(engine, person("ana"), ask_id, CANCEL)

    monkeypatch.setattr(asking, "await_catch_up", catch_up)
    with pytest.raises(Conflict, match="revoked"):
        asking.redeem(engine, office.ci, ask, "anas", "go")
    assert order == [["slack"], 8]


def test_a_reply_that_is_stored_but_not_applied_holds_back_a_yes_and_a_redeem(office, monkeypatch):
    monkeypatch.setattr(approvals, "LONGEST_CATCH_UP", 0)
    engine, approved, waits = office.engine, office.approve(office.ask()), office.ask()
    heard = Inbound(
        kind="text", bot="slack", key="1", user="U01", name="", back=Address(chat="C01")
    )
    with engine.database.write() as tx:
        parked = arrivals.Parked(inbound=heard, asks=(approved, waits), at=office.now)
        arrivals.park(tx, parked, False)
    assert not works(asking.redeem, engine, office.ci, approved, "anas", "go", unless=Unavailable)
    assert not works(replying.reply, engine, person("ana"), waits, CONFIRM, unless=Unavailable)
    assert replying.reply(engine, person("ana"), waits, CANCEL).decision == "cancel"


def test_a_reply_counts_only_from_a_person_whom_the_route_names_or_the_askers_session(office):
    engine, in_chat, in_session = office.engine, office.ask(), office.ask("default")
    own_page = replace(office.ci, at_console=True)
    for who, ask, error in (
        (caller("ask"), in_chat, NotFound),
        (person("bo"), in_chat, NotFound),
        (office.ci, in_chat, Forbidden),
        (caller("ask", "ci", person="ana"), in_chat, Forbidden),
        (local_caller(), in_chat, Forbidden),
        (caller("admin"), in_session, Forbidden),
        (own_page, in_session, Forbidden),
    ):
        assert not works(replying.reply, engine, who, ask, CONFIRM, unless=error), who
    assert replying.reply(engine, office.ci, in_session, CONFIRM).approved
    both = caller("ask answer", "ci", person="ana")
    assert replying.reply(engine, both, in_chat, CONFIRM).answered_by == ["ana"]


def test_only_the_databases_own_user_answers_with_no_person_behind_it(office):
    engine, ask, answer = office.engine, office.ask("bos", **QUESTION), {"answer": "EU"}
    for who in (office.ci, caller("admin")):
        assert not works(replying.reply, engine, who, ask, answer, unless=Forbidden)
    assert replying.reply(engine, local_caller(), ask, answer).answer == "EU"


def test_revoking_a_key_ends_its_approvals_and_those_that_it_voted_for(office):
    engine = office.engine
    office.key("ci"), office.key("ana", "answer", person="ana"), office.key("other")
    own, voted = office.ask(), office.approve(office.ask(caller=caller("ask")))
    keys.revoke(engine, "ci")
    assert queries.get(engine, local_caller(), own).status == "cancelled"
    assert queries.get(engine, local_caller(), voted).approved
    keys.revoke(engine, "ana")
    assert not works(asking.redeem, engine, caller("ask"), voted, "anas", "go", unless=Conflict)


def test_revoking_a_key_ends_its_gates_before_anyone_looks(office):
    (
        office.key("ci"),
        office.ask(),
        keys.rotate(office.engine, "ci"),
        keys.revoke(office.engine, "ci"),
    )
    events = feed.list_events(office.engine, local_caller(), 0).events
    names = ["key.added", "ask.opened", "key.rotated", "key.revoked", "ask.cancelled"]
    assert [event.name for event in events] == names


def test_a_run_and_its_events_are_seen_by_its_caller_and_auditors_and_stopped_by_admins(office):
    row = {"route": "anas", "status": "running", "created_at": 0, "leased_until": 0, "fence": 0}
    with office.engine.database.write() as tx:
        for name in ("ci", "other"):
            tx.run(
                runs.insert(), id=f"run_{name}", caller=f"key:{name}", head="", document="", **row
            )
            tx.emit("", "run.started", {}, route="anas", ask_id=None, run_id=f"run_{name}")
    office.ask(caller=caller("ask"), run_id="run_ci")
    events = feed.list_events(office.engine, office.ci, 0).events
    assert [(event.name, event.run_id) for event in events] == [("run.started", "run_ci")]
    for who, sees, changes in (
        (office.ci, True, True),
        (caller("ask", "ci", routes=("bos",)), False, False),
        (caller("ask"), False, False),
        (caller("audit"), True, False),
        (caller("admin"), True, True),
        (caller("admin", routes=("bos",)), False, False),
    ):
        check = partial(LocalClient(office.runtime, who).runs._require, "run_ci")
        assert works(check) == sees, who
        assert works(partial(check, to_change=True), unless=(NotFound, Forbidden)) == changes, who


def test_a_member_of_a_live_group_sees_its_asks_also_those_that_went_to_the_session_too(office):
    office.configure(routes={"live": Route(to=(SESSION, SLACK), responders=(ON_CALL,))})
    office.put_on_call("bo")
    ask = office.ask("live", **QUESTION)
    assert [works(queries.get, office.engine, person(who), ask) for who in ("ana", "bo")] == [0, 1]


def test_a_press_in_the_console_is_not_ordered_as_if_it_were_in_their_dm(office):
    with office.engine.database.read() as tx:
        turn = office.engine.load(tx, codec.dump(Desk(to=(account("ana"),)).ask))
    sender = queries.as_person(person("ana", at_console=True), turn)
    assert (sender.via, sender.destination) == ("console", None)
    assert queries.as_person(person("ana"), turn).via == "key"


def test_a_refused_reply_raises_with_the_cause(office):
    engine, ana = office.engine, person("ana")
    gate, held = office.ask(requested_by="dee"), office.ask("default", role="subagent")
    for who, ask, sent, error in (
        (ana, gate, {"answer": "yes"}, InvalidInput),
        (ana, gate, Decided(decision=Decision.SKIP), InvalidInput),
        (office.ci, held, CONFIRM, "is held"),
        (caller("audit"), held, CONFIRM, "may not reply"),
        (person("dee"), gate, CONFIRM, f"^{gate}: "),
        (ana, gate, Typed(text="cancel"), None),
        (ana, gate, CONFIRM, "is answered"),
    ):
        if error is None:
            assert not replying.reply(engine, who, ask, sent).approved
            continue
        kind, why = (AskgateError, error) if isinstance(error, str) else (error, None)
        with pytest.raises(kind, match=why):
            replying.reply(engine, who, ask, sent)


def test_a_list_is_filtered_and_paged(office):
    old, new = office.ask("anas", run_id="a", expires=10), office.ask("bos", run_id="b")
    office.now += 10

    def listed(**filters):
        return [ask.id for ask in queries.list_asks(office.engine, office.ci, **filters).asks]

    assert listed(status=Status.EXPIRED, limit=1) == listed(run_id="a") == [old]
    assert listed(route="bos") == listed(status=Status.OPEN) == listed(limit=1) == [new]
    assert listed(cursor=queries.list_asks(office.engine, office.ci, limit=1).cursor) == [old]
    for cursor in ("x", "٣", "1" * 19):
        with pytest.raises(InvalidInput):
            listed(cursor=cursor)


def test_a_list_in_a_chat_holds_only_what_they_could_answer_from_there():
    question, gate = Desk(QUESTION, to=(SLACK,)), Desk()
    eve = question.sender("eve")
    assert waiting.is_for(question.turn, replace(eve, destination=None), SLACK)
    assert not waiting.is_for(question.turn, eve, ELSEWHERE)
    for desk in (Desk(QUESTION, to=(SESSION,)), Desk(FOLLOW_UP)):
        assert not waiting.is_for(desk.turn, by_key("ana"))
    gate.tap("ana"), gate.say("dee", NO)
    waits = [who for who in (*PEOPLE, "eve") if waiting.is_for(gate.turn, gate.sender(who))]
    assert waits == ["bo", "cy", "dee"]
    gate.configure(people=PEOPLE | {"dee": Person(name="dee")})
    assert not waiting.is_for(gate.turn, gate.sender("dee"))


def test_words_against_a_gate_pause_it_though_they_come_with_its_approve_button(office):
    press = Tap(token=Token(NO_CARD, Verb.CONFIRM), text="no, stop")
    ask = replying.reply(office.engine, person("ana", at_console=True), office.ask(), press)
    assert ask.paused_by == ["ana"] and not ask.votes


def test_an_admin_may_also_audit_but_neither_ask_nor_answer():
    assert [each for each in ABILITIES if caller("admin").can(each)] == ["audit", "admin"]


def test_a_wildcard_in_a_name_counts_nobody_elses_gates(office):
    office.approve(office.ask()), listings.catch_up(office.engine)
    assert not history.trend(office.engine, person("a_a"), history.Filters(), 1).days[0].outcomes


def test_a_file_that_does_not_exist_is_neither_fetched_nor_attached(office):
    assert not works(files.fetch, office.engine, caller("admin"), "file_0")
    with pytest.raises(InvalidInput, match="no upload"):
        office.ask(attachments=["file_0"])


def test_a_search_is_filtered_and_paged(office, monkeypatch):
    monkeypatch.setattr(history, "_BATCH", 2)
    asks = [office.ask(route) for route in ("anas", "bos", "anas", "anas", "anas")]
    listings.catch_up(office.engine)
    search = partial(history.search, office.engine, office.ci, history.Filters(route="anas"))
    first = search(None, 3)
    found = [turn.record.id for turn in (*first.turns, *search(first.cursor, 3).turns)]
    assert found == [asks[n] for n in (4, 3, 2, 0)]


def test_a_redeem_is_repeated_under_its_attempt(office):
    ask = office.approve(office.ask())
    assert all(asking.redeem(office.engine, office.ci, ask, "anas", "go", "a") for _ in range(2))
