import os
import pty
import re
import subprocess
import sys

import httpx
import pytest
from sqlalchemy import select

from askgate.core.engine import keys
from askgate.core.store.tables import messages, sign_ins
from tests.console.conftest import CODE, Browser
from tests.support.server import Server
from tests.support.world import PEOPLE


@pytest.mark.both_databases
def test_a_code_works_once_is_never_stored_and_its_session_works_on_any_server(site, world):
    code, browser = site.code("ana"), site.browser()
    with site.server.engine.database.read() as tx:
        stored = str([tx.run(select(table)).all() for table in (messages, sign_ins)])
    assert code not in stored and code.replace("-", "") not in stored
    cookie = browser.sign_in(f" {code.lower()} ").headers["set-cookie"]
    assert "HttpOnly" in cookie and "SameSite=lax" in cookie and "Secure" not in cookie
    assert site.browser().sign_in(code).status_code == 401
    with Server(world) as other:
        page = httpx.get(f"{other.url}/console", cookies=dict(browser.http.cookies))
    assert "Waiting for you" in page.text
    kept = dict(browser.http.cookies)
    browser.post("/sign-out")
    assert httpx.get(f"{site.url}/console", cookies=kept).status_code == 303


def test_codes_and_sessions_expire(site, clock):
    browser, code = site.of("ana"), site.code("ana")
    clock.skip(301)
    assert site.browser().sign_in(code).status_code == 401 and browser.is_signed_in
    clock.skip(12 * 3600)
    assert not browser.is_signed_in


@pytest.mark.parametrize(("platform", "group"), [("slack", "C01"), ("telegram", "-1001")])
def test_a_code_is_never_shown_in_a_group_nor_given_to_a_stranger(site, world, platform, group):
    chats = getattr(world.box, platform)
    chats.command("dee", group, "login")
    chats.command("ana", group, "login")
    [sent] = world.until(lambda: [each for each in chats.messages() if CODE.search(each.text)])
    assert sent.chat == str(PEOPLE["ana"][platform])
    assert not CODE.search(str(chats.told("ana") + chats.told("dee")))
    assert (
        "bo" not in site.of(key=CODE.search(sent.text)[0]).get().text.split('class="me"')[1][:200]
    )


def test_asking_for_codes_and_guessing_them_are_limited(site, world):
    codes = [site.code("ana") for _ in range(5)]
    world.box.telegram.command("ana", "1001", "login")
    world.until(lambda: "several codes" in world.box.telegram.messages()[-1].text)
    browser = site.browser()
    statuses = [browser.sign_in(each).status_code for each in ["AAAA-AAAA-AAAA"] * 10 + codes[:1]]
    assert statuses == [401] * 10 + [429]


def test_a_session_ends_with_its_person_its_account_or_its_key(site, world):
    people, engine = world.settings["people"], site.server.engine
    names = ("revoked", "rotated")
    by_key = [site.of(key=site.server.key(name, "answer", "ana")) for name in names]
    ana, cy, cys_key = (
        site.of("ana"),
        site.of("cy"),
        site.of(key=site.server.key("c", "audit", "cy")),
    )
    keys.revoke(engine, "revoked")
    keys.rotate(engine, "rotated")
    assert not any(each.is_signed_in for each in by_key) and ana.is_signed_in
    world.configure(
        people={"ana": {"slack": "U01"}, "bo": people["bo"]},
        groups={"sre": ["ana", "bo"]},
        console={"url": site.url},
    )
    assert not (ana.is_signed_in or cy.is_signed_in or cys_key.is_signed_in)
    world.configure(people=people)
    assert not (ana.is_signed_in or cy.is_signed_in)


def test_every_change_needs_its_own_sessions_token(site, world):
    ask, ana, bo = world.gate(route="pair"), site.of("ana"), site.of("bo")
    path, press = f"/asks/{ask.id}", ana.buttons(ask)["Approve"]
    own, other = (re.search(r'"csrf" value="(\w+)', each.get().text)[1] for each in (ana, bo))
    tries = [
        ana.http.post(path, data={"press": press}),
        ana.http.post(path, data={"press": press, "csrf": other}),
        ana.http.post(
            path, data={"press": press, "csrf": own}, headers={"sec-fetch-site": "same-site"}
        ),
        site.browser().http.post("/sign-in", data={"code": site.code("bo")}),
    ]
    assert [each.status_code for each in tries] == [403] * 4
    ana.get(path, press=press, csrf=own)
    assert world.get(ask).votes == []


def test_the_sign_in_page_reveals_nothing_and_leads_only_to_an_ask(site, world):
    ask, browser = world.gate("Secret plan", route="pair"), site.browser()
    real, unreal = (
        browser.http.get(f"/asks/{each}", follow_redirects=True) for each in (ask.id, "ask_0")
    )
    assert real.text.replace(ask.id, "ask_0") == unreal.text and "Secret" not in real.text
    policy = real.headers["content-security-policy"]
    assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy and real.headers["cache-control"] == "no-store"
    for asked, expected in ((ask.id, f"/console/asks/{ask.id}"), ("//example.com", "/console")):
        done = browser.post(f"/sign-in?ask={asked}", code=site.code("ana"))
        assert done.headers["location"] == expected


def test_behind_https_and_a_path_cookies_are_secure_and_without_a_console_there_is_none(
    site, world
):
    world.configure(console={"url": "https://gate.example.org/tools/"})
    page = site.browser().get("/sign-in")
    assert "Secure" in page.headers["set-cookie"] and "/tools/console/static/" in page.text
    world.configure(console=None)
    assert site.browser().get("/sign-in").status_code == 404


def test_the_owners_console_serves_the_browser_that_it_opens(world):
    """A text browser, or any command in BROWSER, returns only once it has had its page."""
    world.gate("Deploy the thing", route="session")
    browser = world.folder / "browser.py"
    browser.write_text(
        "import httpx, sys\n"
        "page = httpx.Client(follow_redirects=True, trust_env=False).get(sys.argv[1], timeout=60)\n"
        "print('shown' if 'Deploy the thing' in page.text else 'missing', 'in the browser')\n"
    )
    env = {"ASKGATE_CONFIG": str(world.path), "BROWSER": f"{sys.executable} {browser} %s"}
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "askgate", "console"]
    console = subprocess.Popen(command, stdout=theirs, stderr=theirs, env=os.environ | env)
    os.close(theirs)
    try:
        said = b""
        while b"in the browser" not in said and b"Traceback" not in said:
            said += os.read(ours, 1000)
        assert b"shown in the browser" in said
    finally:
        console.kill()
        console.wait()
        os.close(ours)


def test_the_owners_console_takes_its_link_once_and_only_shows(world):
    ask = world.gate("Deploy the thing", route="slack-gate")
    process = world.spawn("console")
    link = world.until(lambda: process.stdout.strip(), 60)
    browser, stranger = (Browser(link.partition("/console")[0]) for _ in range(2))
    with browser.http, stranger.http:
        assert not stranger.is_signed_in
        assert "Deploy the thing" in browser.http.get(link, follow_redirects=True).text
        assert stranger.http.get(link).status_code == 401
        assert browser.buttons(ask) == {} and browser.get("/status").status_code == 200
        assert browser.post(f"/asks/{ask.id}", press="console.x.0.0").status_code == 403
    assert world.get(ask).status == "open"
