import pytest

from askgate.core.cards.files import describe, measure, shown
from tests.support.files import BINARY, picture

LOGIN = "postgres://app:hunter2secret@db/app"


@pytest.mark.parametrize(
    ("data", "seen"),
    [
        (f"can't reach {LOGIN} `x $(y".encode(), "can't reach postgres://app:••••••@db/app `x $(y"),
        (b"postgres://app:hun\x1b[1mter2\x1b[0m@db", "postgres://app:••••••@db"),
        (b"\x1b[01;31m\x1b[Kred\x1b[m\x1b[K \x1b[2Jgone", "red ⟨U+001B⟩[2Jgone"),
        (b"one\r\ntwo\r\n", "one\r\ntwo\r\n"),
        (b"rm -rf /\rls\n", "rm -rf /⟨U+000D⟩ls\n"),
        (f"url: {LOGIN}".encode("utf-16"), "url: postgres://app:••••••@db/app"),
        (
            b"a stray caf\xe9 and a \0 change nothing",
            "a stray caf⟨U+DCE9⟩ and a ⟨U+0000⟩ change nothing",
        ),
    ],
)
def test_text_is_shown_masked_and_spelled_out(data, seen):
    assert shown("build.log", data).decode() == seen
    assert "hunter2" not in describe("me", "build.log", data).ending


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
