"""Who is let into the console, for how long, and with which rights."""

import re
from dataclasses import replace

import pytest
from starlette.testclient import TestClient

from askgate.console import door
from askgate.console.app import Console
from askgate.core.engine import keys, queries, sign_ins
from askgate.core.engine.sign_ins import sign_in, viewer
from askgate.core.errors import ConfigError
from askgate.core.model.callers import Caller
from askgate.core.model.config import ConsoleSettings, Person
from askgate.core.model.groups import TRUSTED_FOR
from tests.core.rules.desk import PEOPLE, account

WITHOUT_ANA = {name: person for name, person in PEOPLE.items() if name != "ana"}


def test_a_code_buys_one_sign_in_as_its_person_and_is_no_sign_in_itself(office):
    engine, code, other = office.engine, office.code("ana"), office.code("bo")
    assert re.fullmatch(r"\w{4}-\w{4}-\w{4}", code)
    assert viewer(engine, code.replace("-", "")) is sign_in(engine, "0" * 12) is None
    assert viewer(engine, sign_in(engine, f" {code.lower()} ")) == Caller(
        id="console:slack:U01", label="ana", abilities=("answer",), person="ana", at_console=True
    )
    assert sign_in(engine, code) is None and sign_in(engine, other)


def test_of_two_who_give_one_code_at_once_only_one_is_let_in(office, monkeypatch):
    engine, code, check, first = office.engine, office.code("ana"), sign_ins._of_person, []

    def overtaken(*arguments):
        monkeypatch.setattr(sign_ins, "_of_person", check)
        first.append(sign_in(engine, code))
        return check(*arguments)

    monkeypatch.setattr(sign_ins, "_of_person", overtaken)
    assert sign_in(engine, code) is None and first[0]


@pytest.mark.parametrize("by_key", [False, True])
def test_a_code_lasts_five_minutes_and_a_sign_in_twelve_hours(office, by_key):
    engine, first, second = office.engine, office.code("ana"), office.code("ana")
    office.now += 299
    secret = sign_in(engine, f" {office.key('ci')} " if by_key else first)
    office.now += 1
    assert sign_in(engine, second) is None
    office.now += 12 * 3600 - 2
    assert viewer(engine, secret).at_console
    office.now += 1
    assert viewer(engine, secret) is None


def test_each_person_gets_five_codes_in_five_minutes(office):
    def allowed(who):
        with office.engine.database.write() as tx:
            return sign_ins.may_have_a_code(tx, who)

    office.code("ana")
    assert [allowed("ana") for _ in range(6)] == [True] * 5 + [False] and allowed("bo")
    office.now += 300
    assert allowed("ana")


@pytest.mark.parametrize(
    "change",
    [
        lambda office: office.configure(people=WITHOUT_ANA),
        lambda office: office.configure(people=PEOPLE | {"ana": Person(name="ana")}),
        lambda office: office.configure(console=None),
        lambda office: office.put_on_call("bo", deactivated=(account("ana"),)),
    ],
    ids=["person", "account", "console", "deactivated"],
)
def test_a_sign_in_and_a_code_end_with_what_vouched_for_them(office, change):
    engine, config, code = office.engine, office.config, office.code("ana")
    secret = sign_in(engine, office.code("ana"))
    change(office)
    assert viewer(engine, secret) is sign_in(engine, code) is None
    office.config = config
    office.put_on_call("bo")
    assert viewer(engine, secret) is None


def test_a_sign_in_does_not_return_with_a_person_who_was_out_of_the_config_meanwhile(office):
    engine = office.engine
    given = (office.code("ana"), office.code("bo"), office.key("ci"))
    secrets = [sign_in(engine, each) for each in given]
    office.configure(people=WITHOUT_ANA)
    sign_ins.end_outdated(engine)
    office.configure(people=PEOPLE)
    assert [bool(viewer(engine, each)) for each in secrets] == [False, True, True]


@pytest.mark.parametrize(
    "change",
    [
        lambda office: keys.revoke(office.engine, "a"),
        lambda office: keys.rotate(office.engine, "a"),
        lambda office: setattr(office, "now", office.now + 60),
        lambda office: office.configure(people=WITHOUT_ANA),
    ],
    ids=["revoked", "rotated", "expired", "person"],
)
def test_a_keys_sign_in_ends_with_the_key_or_its_person(office, change):
    engine, key = office.engine, office.key("a", "audit", person="ana", expires="1m")
    secret = sign_in(engine, key)
    assert viewer(engine, secret) == replace(keys.caller_for(engine, key), at_console=True)
    change(office)
    assert viewer(engine, secret) is sign_in(engine, key) is None


def test_nobody_is_let_in_while_the_config_is_broken(office):
    engine = office.engine
    given = (office.code("ana"), office.key("a", "audit", person="ana"))
    secrets, office.is_broken = [sign_in(engine, each) for each in given], True
    for secret in secrets:
        with pytest.raises(ConfigError):
            viewer(engine, secret)


def test_an_auditor_is_named_or_in_a_group_that_can_be_checked(office):
    secrets = {who: sign_in(office.engine, office.code(who)) for who in ("ana", "bo", "cy")}

    def auditors():
        return [who for who, each in secrets.items() if viewer(office.engine, each).can("audit")]

    office.put_on_call("bo")
    assert auditors() == ["bo", "cy"]
    office.now += TRUSTED_FOR
    assert auditors() == ["cy"]


def test_the_owners_door_takes_its_own_code_once_and_grants_only_looking():
    own = door.OwnerDoor("root")
    assert own.sign_in("wrong") is own.viewer("") is own.viewer(own.code) is None
    secret = own.sign_in(own.code)
    assert own.viewer(secret).abilities == ("audit",) and own.sign_in(own.code) is None
    own.sign_out(secret)
    assert own.viewer(secret) is None


def test_a_form_needs_the_token_of_its_own_cookie_and_no_other_site():
    token = door.csrf_token("cookie")
    assert "cookie" not in token
    assert all(door.is_own_form("cookie", token, site) for site in (None, "same-origin", "none"))
    assert not any(door.is_own_form("cookie", token, site) for site in ("same-site", "cross-site"))
    assert not door.is_own_form("other", token, None)
    assert not door.is_own_form("", door.csrf_token(""), None)


def test_wrong_tries_are_limited_for_each_address_and_in_all(clock, monkeypatch):
    clock.stop()
    monkeypatch.setattr(door, "time", type("Time", (), {"monotonic": clock}))
    tries = door.Tries()
    assert all(tries.take("a") for _ in range(10)) and tries.take("b")
    tries.was_right("c"), tries.was_right("a")
    assert tries.take("a") and not tries.take("a")
    assert sum(tries.take(str(number)) for number in range(400)) == 300 - 11
    clock.skip(59)
    assert not tries.take("d")
    clock.skip(2)
    assert tries.take("a")


class Browser(TestClient):
    def __init__(self, office, entrance=None, **options):
        console = Console(office.engine, entrance or door.TeamDoor(office.engine))
        super().__init__(console, follow_redirects=False, **options)

    def submit(self, path, page="", **form):
        token = re.search(r'name="csrf" value="(\w+)"', self.get(f"/console{page}").text)[1]
        return self.post(f"/console{path}", data={"csrf": token} | form)

    def sign_in(self, code):
        return self.submit("/sign-in", "/sign-in", code=code)

    def status(self, path=""):
        return self.get(f"/console{path}").status_code


def test_pages_are_only_for_those_who_are_signed_in_and_may_see_them(office):
    browser, own, other = Browser(office), office.ask("anas"), office.ask("bos")
    paths = ("", f"/asks/{own}", f"/asks/{other}", "/history.csv", "/status")
    assert [browser.status(path) for path in paths] == [303] * 5
    assert browser.sign_in("wrong").status_code == 401
    browser.sign_in(office.code("ana"))
    assert [browser.status(path) for path in paths] == [200, 200, 404, 403, 403]
    cookies = dict(browser.cookies)
    assert browser.submit("/sign-out").status_code == 303
    assert Browser(office, cookies=cookies).status() == 303


def test_nothing_changes_but_by_a_post_of_our_own_form(office):
    browser, ask, code = Browser(office), office.ask(), office.code("ana")
    browser.get("/console/sign-in", params={"code": code})
    assert browser.post("/console/sign-in", data={"code": code}).status_code == 403
    assert browser.status() == browser.sign_in(code).status_code == 303
    press = {"press": "console.x.0.0"}
    assert browser.post(f"/console/asks/{ask}", data=press).status_code == 403
    browser.request("GET", f"/console/asks/{ask}", data=press), browser.status("/sign-out")
    assert queries.get(office.engine, office.ci, ask).status == "open"
    browser.submit(f"/asks/{ask}", **press)
    assert queries.get(office.engine, office.ci, ask).decision == "cancel"


def test_the_owners_console_only_shows(office):
    browser, ask = Browser(office, own := door.OwnerDoor("root")), office.ask()
    browser.get("/console/sign-in", params={"code": own.code})
    assert browser.status(f"/asks/{ask}") == 200
    assert "only shows" in browser.submit(f"/asks/{ask}", press="console.x.0.0").text


def test_guessing_is_limited_but_signing_in_is_not(office):
    browser, key = Browser(office), office.key("ci")
    tries = [key, *["wrong"] * 10, key]
    assert [browser.sign_in(each).status_code for each in tries] == [303, *[401] * 10, 429]


@pytest.mark.parametrize(
    ("url", "scheme", "secure"),
    [("http", "http", False), ("https", "http", True), ("http", "https", True)],
)
def test_a_cookie_is_hidden_from_scripts_other_paths_and_plain_http(office, url, scheme, secure):
    office.configure(console=ConsoleSettings(url=f"{url}://testserver/console"))
    page = Browser(office, base_url=f"{scheme}://testserver").get("/console/sign-in")
    flags = set(page.headers["set-cookie"].split("; "))
    assert flags >= {"HttpOnly", "Path=/console", "SameSite=lax"} and ("Secure" in flags) == secure


def test_each_browser_gets_a_sign_in_form_of_its_own(office):
    pages = [Browser(office).get("/console/sign-in") for _ in range(2)]
    assert [page.status_code for page in pages] == [200, 200] and pages[0].text != pages[1].text


def test_a_filter_or_a_cursor_that_is_not_plain_is_refused(office):
    browser = Browser(office)
    browser.sign_in(office.code("ana"))
    queries = ("x" * 201, "1%0A1", "x", "٣", "1" * 19, "1" * 18)
    assert [browser.status(f"?after={query}") for query in queries] == [422] * 5 + [200]


def test_signing_in_leads_on_only_to_the_ask_that_they_came_for(office):
    browser, key = Browser(office), office.key("ci")
    for method, query in (("GET", "?ask=ask_1"), ("POST", "?ask=ask_1&lost=1")):
        led = browser.request(method, "/console/asks/ask_1").headers["location"]
        assert led == f"/console/sign-in{query}"
        assert ("not recorded" in browser.get(led).text) == (method == "POST")
    for ask, path in (("ask_1", "/console/asks/ask_1"), ("../../elsewhere", "/console")):
        assert (
            browser.submit(f"/sign-in?ask={ask}", "/sign-in", code=key).headers["location"] == path
        )


def test_an_auditor_can_also_answer_and_get_the_report_while_there_is_a_console(office):
    browser, ask = Browser(office), office.ask()
    assert viewer(office.engine, sign_in(office.engine, office.code("cy"))).can("answer")
    browser.sign_in(office.key("a", "audit"))
    assert browser.status("/history.csv") == browser.status(f"/asks/{ask}") == 200
    office.configure(console=None)
    assert browser.status(f"/asks/{ask}") == 404
