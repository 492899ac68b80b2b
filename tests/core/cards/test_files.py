import pytest

from askgate.core.cards.files import describe, measure, shown
from tests.support.files import BINARY, SUMMARY, picture, plan

LOGIN = "postgres://app:hunter2secret@db/app"


@pytest.mark.parametrize(
    ("data", "seen"),
    [
        (f"can't reach {LOGIN} `x $(y".encode(), "can't reach postgres://app:••••••@db/app `x $(y"),
        (b"postgres://app:hun\x1b[1mter2\x1b[0m@db", "postgres://app:••••••@db"),
        (b"\x1b[01;31m\x1b[Kred\x1b[m\x1b[K \x1b[2Jkept \x1b]0;x", "red kept ⟨U+001B⟩]0;x"),
        (b"50%\x1b[2Kghp_" + b"a1" * 18, "50%ghp_••••••"),
        (f"url: {LOGIN}".encode("utf-16-le"), "url: postgres://app:••••••@db/app"),
        (b"one\r\ntwo\r\n", "one\r\ntwo\r\n"),
        (b"rm -rf /\rls\n", "rm -rf /⟨U+000D⟩ls\n"),
        (f"url: {LOGIN}".encode("utf-16"), "url: postgres://app:••••••@db/app"),
        (
            b"so a stray \0 changes nothing at all",
            "so a stray ⟨U+0000⟩ changes nothing at all",
        ),
    ],
)
def test_text_is_shown_masked_and_spelled_out(data, seen):
    assert shown("build.log", data).decode() == seen
    assert "hunter2" not in describe("me", "build.log", data).ending


def test_text_in_an_older_encoding_is_masked_and_otherwise_left_readable():
    words = ("привет " * 9).encode("cp1251")
    assert shown("a.log", words + LOGIN.encode()) == words + "postgres://app:••••••@db/app".encode()


@pytest.mark.parametrize("name", ["run.sh", "change.sql"])
def test_code_keeps_its_colour_codes_since_they_change_what_runs(name):
    data, seen = b"echo \x1b[m# a comment?; rm x", "echo ⟨U+001B⟩[m# a comment?; rm x"
    assert shown(name, data).decode() == describe("me", name, data).ending == seen


def test_a_script_loses_not_even_a_byte_order_mark_or_a_carriage_return():
    assert shown("a.sh", b"\xef\xbb\xbf#; rm x \\\r\n").decode() == "⟨U+FEFF⟩#; rm x \\⟨U+000D⟩\n"


def test_no_secret_slips_between_the_pieces_of_a_long_text():
    assert b"hunter2" not in shown("a.log", f"{LOGIN} {LOGIN}\n".encode() * 5000)


@pytest.mark.parametrize(("name", "opening"), [("run.sh", ""), ("run", "#!/bin/sh\n")])
def test_in_a_script_no_mask_hides_what_runs(name, opening):
    runs, passes = (f"{opening}{word}ghp_{'a1' * 18} x".encode() for word in ("", "deploy "))
    assert shown(name, runs) == runs and b"a1a1" not in shown(name, passes)


@pytest.mark.parametrize("data", [BINARY, picture(), b"%PDF-1.4\n" + LOGIN.encode(), bytes(99)])
def test_other_files_go_untouched(data):
    assert shown("a.txt", data) == data and describe("me", "a.txt", data).kind != "text"


def test_the_ending_reaches_past_blank_lines_to_a_plans_summary():
    trailer = ["─" * 77, "Saved the plan to: p", "To apply it, run:\n    terraform apply p"]
    text = "\n\n".join([plan(), *trailer]) + "\n" * 30
    assert SUMMARY in describe("me", "plan.txt", text.encode()).ending


def test_sizes():
    sizes = [measure("en", 1, size) for size in (999, 1000, 9_960, 999_499, 999_500, 10 << 20)]
    assert sizes == ["999 B", "1.0 kB", "10 kB", "999 kB", "1.0 MB", "10 MB"]
