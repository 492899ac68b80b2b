"""The manual's examples run, and what it lists is what there is."""

import io
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from typer.main import get_command

import askgate
from askgate.cli.main import app
from askgate.core.rules.turn import TRANSITIONS
from tests.support.world import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.S)


def commands(group=None, path=()):
    for name, command in getattr(group or get_command(app), "commands", {}).items():
        yield (*path, name), command
        yield from commands(command, (*path, name))


@pytest.mark.parametrize("page", [page.name for page in PAGES if blocks(page, "console")])
def test_console_examples_print_what_is_shown(page):
    for block in blocks(f"docs/{page}", "yaml"):
        if named := re.match(r"# (\S+\.yaml)\n", block):
            Path(named[1]).write_text(block)
    lines = "".join(blocks(f"docs/{page}", "console")).splitlines()
    script = "\n".join(line[2:] for line in lines if line.startswith("$ "))
    path = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    done = subprocess.run(
        ["bash", "-c", script], env=os.environ | path, capture_output=True, text=True
    )
    assert done.stdout.splitlines() == [line for line in lines if not line.startswith("$ ")]


@pytest.mark.parametrize(
    ("page", "typed", "printed"),
    [
        ("README.md", "2\nyes\n", "exporting to US\n"),
        ("docs/python.md", "yes\n", "dropping users\n"),
    ],
)
def test_python_examples_run(page, typed, printed, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    for block in blocks(page, "python"):
        exec(block, {})
    assert capsys.readouterr().out == printed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```", "", page.read_text(), flags=re.S)
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]
    assert page.name == "README.md" or f"docs/{page.name}" in PAGES[0].read_text()


def test_every_command_has_an_example_and_every_flag_is_in_the_manual():
    manual = "".join(page.read_text() for page in PAGES)
    for path, command in commands():
        assert f"askgate {' '.join(path)}" in command.help or hasattr(command, "commands"), path
        for option in command.params:
            flags = [name for name in option.opts if name.startswith("-")]
            assert not flags or any(flag in manual for flag in flags), (path, flags)


def test_the_public_names_are_the_documented_ones():
    page = (ROOT / "docs/python.md").read_text()
    methods = [name for name in vars(askgate.Askgate) if not name.startswith("_")]
    assert [name for name in askgate.__all__ if f"`{name}" not in page] == []
    assert [name for name in methods if f"`{name}(" not in page] == []
    with_async = askgate.AsyncAskgate()
    assert [name for name in methods if not hasattr(with_async, name)] == []


def test_the_state_diagram_is_the_transition_table():
    drawn = re.findall(r"(\w+) --> (\w+)", blocks("docs/architecture.md", "mermaid")[0])
    assert drawn == [(start, end) for start, ends in TRANSITIONS.items() for end in ends]
