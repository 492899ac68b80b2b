"""Which secrets are hidden on cards, in logs and in the trail."""

import sqlite3
import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from askgate.core.cards.text import exact, prose
from askgate.core.rules import drafts, lifecycle, stances
from askgate.core.secrets import MASK, Original, mask, redact
from tests.support import released_masks
from tests.support.upkeep import faults, sql

SECRET = "Zq7" * 12


@pytest.mark.parametrize("hide", [mask, redact])
@pytest.mark.parametrize(
    "template",
    [
        "curl -H 'Authorization: Bearer {}' x",
        '{{"authorization": "basic {}"}}',
        "psql postgres://app:{}@db/prod",
        "export T=ghp_{}",
        "token=xoxb-{}",
        r'"one\nghp_{}"',
        "https://api.telegram.org/bot123456789:AA{}/getMe",
        "OPENAI_API_KEY=sk-proj-{}",
        "aws_secret_access_key = {}a/+b",
        "PGPASSWORD={} psql",
        "alter role \"app\" with encrypted password '{}';",
    ],
)
def test_known_secret_shapes_are_masked(template, hide):
    assert hide(template.format(SECRET)) == template.replace("a/+b", "").format(MASK)


@pytest.mark.parametrize(
    "code", ["; rm -rf /", "$(rm -rf /)", "`reboot`", " && reboot", "|sh", "\nreboot", ",rm,", "=="]
)
@pytest.mark.parametrize(
    "lead", ["Authorization: Bearer ", "https://a:", "ghp_", "xoxb-", "whsec_", "PGPASSWORD="]
)
def test_a_mask_never_hides_code(lead, code):
    for text in (f"{lead}{SECRET}{code}@host", f"{lead}{code}{SECRET}@host"):
        assert code in mask(text)


@pytest.mark.parametrize(
    "text",
    [
        "AUTHORIZATION=token drop-prod-db",
        "rm Authorization: Bearer var/lib/x",
        "ssh://git@host:22/a@b",
        "rm task-ant-" + SECRET,
        "password=" + SECRET,
        "AUTH=Authorization:Bearer unlink notes.txt",
        "{env,DB=postgres://app:pw,rm,-f,notes.txt,x@db} migrate",
        "PATH=x://a:b:evil:@ make",
        "PGPASSWORD=notes.txt; rm $PGPASSWORD",
        "PGPASSWORD= rm x",
        "Reset the password 'alice'",
        "ALTER USER a PASSWORD 'it''s'",
        "ALTER USER a PASSWORD 'x\\'; DROP TABLE t; --'",
        f"SELECT $ghp_{SECRET}$",
    ],
)
def test_lookalikes_are_left_alone(text):
    assert mask(text) == text


def left_by(statements):
    database = sqlite3.connect(":memory:")
    database.executescript("CREATE TABLE t (n); INSERT INTO t VALUES ('a'), ('b');" + statements)
    return database.execute("SELECT * FROM t").fetchall()


@pytest.mark.parametrize(
    "statements",
    [
        "DELETE FROM t WHERE n = 'ALTER USER a PASSWORD 'OR'1'",
        "DELETE FROM t WHERE n = 'it''s; ALTER USER a PASSWORD 'OR' 1'",
        "/* ' */ DELETE FROM t WHERE n = '; ALTER USER a PASSWORD 'OR' 1'",
        "SELECT 'ALTER USER a PASSWORD ''x'''; DELETE FROM t",
        "/* ALTER USER a PASSWORD 'x*/DELETE/**/FROM/**/t/*' */",
        f"DELETE FROM t AS agk_{SECRET}-- WHERE n = 'a'",
    ],
)
def test_sql_does_what_the_card_shows(statements):
    assert left_by(mask(statements)) == left_by(statements) == []


@pytest.mark.parametrize(
    "text",
    ["PGPASSWORD='a Zq7$'", 'PGPASSWORD=a"b Zq7"; $PGPASSWORD', "PASSWORD 'a''; Zq7'"],
)
def test_logs_hide_passwords_that_cards_must_show(text):
    assert "Zq7" not in redact(text)
    assert redact("PGPASSWORD=$FROM_VAULT") == "PGPASSWORD=$FROM_VAULT"


PIECES = ["Authorization:Bearer ", "Authorization: Basic ", "x://a:", "ghp_", "whsec_", "agk_"]
PIECES += ["PGPASSWORD=", "ALTER USER a PASSWORD '", "aws_secret_access_key= ", "AKIA" + "A" * 16]
PIECES += [*[SECRET] * 6, "Zq7Z", "--", MASK, *"@'\" ,=!:$\n"]


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.lists(st.sampled_from(PIECES), min_size=3, max_size=12).map("".join))
def test_logs_hide_no_less_than_before_and_any_masked_copy_is_known(text):
    before = released_masks.mask(text)
    left = iter(before.replace("•", ""))
    assert all(each in left for each in redact(text).replace("•", ""))
    for copy in (before, mask(text)):
        assert Original(text) == copy
        assert Original(f"{text};") != copy


def test_a_released_trail_verifies_until_it_is_edited(world, monkeypatch):
    texts = [
        "use A=Authorization:Bearer unlink or x://a:b,c@d",  # Masked then, and not now.
        "use PGPASSWORD=hunter2 and ALTER USER a PASSWORD 'hunter2'",  # Now, and not then.
        f"use PGPASSWORD=ghp_{SECRET} whsec_{SECRET}== agk_{SECRET}--a",  # Otherwise.
    ]

    def write(text):
        ask = world.ask(text, options=(), allow_free_text=True, route="session")
        world.client.reply(ask.id, {"text": text})
        gate = world.gate(text, "make", "session")
        assert world.client.reply(gate.id, {"decision": "adjust", "comment": text}).comment == text
        return {ask.id: "on: title, answers.", gate.id: "on: title, comment."}

    expected = {}
    for text in texts:
        assert mask(text) != released_masks.mask(text)
        expected |= write(text)
        with monkeypatch.context() as patch:
            for module in (drafts, lifecycle, stances):
                patch.setattr(module, "mask", released_masks.mask)
            expected |= write(text)
    assert faults(world) == {}
    sql(world, "UPDATE askgate_asks SET document = replace(document, 'use ', 'drop ')")
    found = faults(world)
    assert found.keys() == expected.keys()
    assert all(expected[id] in found[id] for id in found)


def test_a_mask_stands_for_a_value_and_only_in_the_copy():
    assert Original("ghp_a; rm x") != f"ghp_{MASK}"
    assert Original(f"Deploy {MASK}") != Original("Deploy prod")


@pytest.mark.parametrize(
    "unit",
    [
        *("a", "a ", "'", '"', "\\", "$(", "`", "{", "[", "1", "\n", "<<a ", "\u200d", "é\ufe0f"),
        *("eval ", "ssh -l ", "sudo -u ", "sh -c a;", "$(a)", '$("', "://a:", "eyJ", "-eyJa."),
        *("PGPASSWORD=", "PGPASSWORD='", "ALTER USER ", "password '", "ALTER USER a PASSWORD 'a';"),
    ],
    ids=ascii,
)
def test_masking_is_linear(unit):
    text = f"T=ghp_{SECRET} " + unit * (100_000 // len(unit))
    started = time.process_time()
    exact(text), prose(text), redact(text)
    assert time.process_time() - started < 5  # Quadratic takes minutes.
