import re

import httpx
import pytest

from tests.support.server import Server
from tests.support.world import PEOPLE

CODE = re.compile(r"\b\w{4}-\w{4}-\w{4}\b")


class Browser:
    """One person's, without the drawing."""

    def __init__(self, url):
        self.http = httpx.Client(base_url=f"{url}/console", timeout=60)

    def get(self, path="", **query):
        return self.http.get(path, params=query)

    def post(self, path, **form):
        page = self.get("/sign-in" if path.startswith("/sign-in") else "")
        csrf = re.search(r'name="csrf" value="(\w+)"', page.text)
        return self.http.post(path, data={"csrf": csrf and csrf[1]} | form)

    def sign_in(self, code):
        return self.post("/sign-in", code=code)

    @property
    def is_signed_in(self):
        return self.get().status_code == 200

    def buttons(self, ask):
        found = re.findall(
            r'name="press" value="(.*?)".*?>(.*?)<', self.get(f"/asks/{ask.id}").text
        )
        return {label.replace("&#39;", "'"): token for token, label in found}

    def press(self, ask, label, **form):
        return self.post(f"/asks/{ask.id}", press=self.buttons(ask)[label], **form)


class Site:
    def __init__(self, world, server):
        self.world, self.server, self.url, self.browsers = world, server, server.url, []

    def code(self, person):
        telegram, dm = self.world.box.telegram, str(PEOPLE[person]["telegram"])

        def codes():
            return [code for each in telegram.messages(dm) for code in CODE.findall(each.text)]

        before = len(codes())
        telegram.command(person, dm, "login")
        return self.world.until(lambda: codes()[before:])[0]

    def browser(self):
        self.browsers.append(Browser(self.url))
        return self.browsers[-1]

    def of(self, person=None, key=None):
        browser = self.browser()
        assert browser.sign_in(key or self.code(person)).status_code == 303
        return browser


@pytest.fixture
def site(world):
    """cy is its auditor."""
    with Server(world) as server:
        world.configure(
            console={"url": server.url, "auditors": ["cy"]},
            routes={
                "pair": {"to": "slack:C01", "approvers": ["ana", "bo"], "quorum": 2},
                "anas": {"to": "slack:C02", "approvers": ["ana"]},
            },
        )
        yield (opened := Site(world, server.ready()))
        for browser in opened.browsers:
            browser.http.close()
