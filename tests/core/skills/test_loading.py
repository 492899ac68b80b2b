"""Reading SKILL.md files as people save them, and the skills that ship."""

import json
import re
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from askgate.cli.main import app
from askgate.core.errors import InvalidInput
from askgate.core.model.config import Config
from askgate.core.runs.requests import parse_pairs, parse_run_request
from askgate.core.skills.catalog import find_skill, list_skills, read_skills, shipped_folder
from askgate.core.skills.loader import load
from tests.support.world import ROOT

TIDY = """---
name: Café Report
version: 1.10
inputs:
  weeks: {type: integer, default: 4}
clarifying_questions:
  - {text: How many?, options: [4, 12], input_parameter: weeks}
allowed-tools: [github]
---
# Steps

Write it.
"""


@pytest.fixture
def write(tmp_path):
    def written(content, folder="job"):
        path = tmp_path / folder / "SKILL.md"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return written


def head(text):
    return f"---\nname: job\n{text}\n---\nDo it.\n"


@pytest.mark.parametrize(
    "variant",
    [
        TIDY.encode("utf-8-sig"),
        TIDY.encode("utf-16"),
        TIDY.encode("utf-16-be"),
        TIDY.replace("\n", "\r\n"),
        TIDY.replace("\n", "\r"),
        TIDY.replace("[github]", "github"),
        TIDY.replace("  - {text", "  {text"),
        "\n\n" + TIDY.replace("---\n", "---  \n"),
    ],
    ids=["bom", "utf-16", "utf-16-be", "crlf", "cr", "one tool", "one question", "padded"],
)
def test_a_skill_loads_the_same_however_it_was_saved(write, variant):
    tidy = load(write(TIDY))
    assert (tidy.slug, tidy.skill.version, tidy.warnings) == ("café-report", "1.10", [])
    assert tidy.skill.inputs["weeks"].default == 4
    assert load(write(variant)).skill == tidy.skill


def test_other_tools_keys_and_spellings_pass_in_silence(write):
    entry = load(
        write(
            head(
                "license: MIT\nmetadata: {a: [1]}\ninputs: [topic, {name: n, type: integer}]\n"
                "allowed-tools: Read, Bash(git add:*) github/get_issue"
            )
        )
    )
    assert entry.warnings == []
    assert {name: each.type for name, each in entry.skill.inputs.items()} == {
        "topic": "string",
        "n": "integer",
    }
    assert entry.skill.allowed_tools == ("Read", "Bash(git add:*)", "github/get_issue")
    assert entry.skill.allows("github", "get_issue")
    assert not entry.skill.allows("github", "delete_repo")


@pytest.mark.parametrize(
    ("text", "description"),
    [
        ("description: Use when: it rains", "Use when: it rains"),
        ("description: `x` builds it", "`x` builds it"),
        ("description: Use when: it rains\n  or snows", "Use when: it rains or snows"),
        ("argument-hint: [a] [b]\ndescription: |\n  text: kept: as is", "text: kept: as is"),
    ],
)
def test_prose_that_is_not_valid_yaml_is_read_as_text(write, text, description):
    entry = load(write(head(text)))
    assert entry.skill.description == description
    (warning,) = entry.warnings
    assert "SKILL.md:3:" in warning and "quotes" in warning


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (head("allow_midrun_clarifications: true"), ":3: .* mean 'allow_mid_run_clarification'"),
        (head("input: {}"), ":3: input: is ignored. Did you mean 'inputs'"),
        (head("allowed_tools: x"), "was read as 'allowed-tools'"),
        (head("inputs:\n  a: {requird: true}"), ":4: inputs.a.requird: .* mean 'required'"),
        (TIDY.replace("parameter: weeks", "parameter: week"), ":7: .* mean 'weeks'"),
        ("# Only a playbook\n", ":1: has no frontmatter"),
        ("---\nname: job\n---\n", "has no playbook"),
    ],
)
def test_warnings(write, text, warning):
    entry = load(write(text))
    assert not entry.skill.allow_mid_run_clarification
    assert re.search(warning, *entry.warnings)


@pytest.mark.parametrize(
    ("content", "error"),
    [
        ("", ":1: is empty"),
        ("---\nname: job\nDo it.", ":1: the frontmatter never ends"),
        (head("x: y").encode() + b"\x97", ":6: this is not UTF-8"),
        ("---\n- a\n---\nDo it.", ":1: expected a mapping"),
        (head("name: again"), ":3: 'name' is given twice"),
        (head("description: a: b\n  inputs: {}"), ":3: invalid YAML"),
        (head("allow_mid_run_clarification: maybe"), ":3: .* expected true or false"),
        (head("max_clarification_questions: 0"), ":3: .* 1 or more"),
        (head("inputs:\n  a: {type: strng}"), ":4: .* Did you mean 'string'"),
        (head("inputs:\n  a: {type: number, default: lots}"), ":4: .* expected a number"),
        (head("clarifying_questions:\n  - text: Which?"), "needs `options`"),
        (TIDY.replace("[4, 12]", "[4, many]"), "expected a whole number.* not 'many'"),
        (TIDY.replace("options:", "multi_select: true, options:"), "`type: array`"),
        (head("x: " + "[" * 40 + "]" * 40 + "\ninputs: " + "[" * 40), "limit of 32"),
        (head("") + "x" * 1_000_000, "limit of 1 MB"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_errors_name_the_place_and_the_cause(write, content, error):
    entry = load(write(content))
    assert entry.skill is None
    assert "SKILL.md" in entry.error
    assert re.search(error, entry.error)


def test_a_broken_skill_hides_no_other_and_a_repeated_slug_is_a_warning(write, tmp_path):
    write(head("inputs: {a: wrong}").replace("job", "a"), "all/a")
    write(head(""), "all/b")
    write(head(""), "all/c/deeper")
    (tmp_path / "all/c/loop").symlink_to(tmp_path / "all")
    broken, first, second = read_skills([tmp_path / "all", tmp_path / "all/b/SKILL.md"])
    assert broken.error and first.skill and second.skill
    assert "has the slug 'job' too" in second.warnings[0]

    def check(*paths):
        return CliRunner().invoke(app, ["skills", "check", *paths])

    assert check("all/b", "all/c/deeper/SKILL.md").exit_code == 0
    assert [check(path).exit_code for path in ("all", "missing")] == [2, 2]
    assert "all/a/SKILL.md:3" in json.loads(check("all", "--json").stdout)[0]["error"]


def test_a_configured_skill_replaces_a_shipped_one_even_when_broken(write, tmp_path):
    config = Config(database="", skills=(tmp_path / "own",))
    write("Ours.", "own/regional-report")
    assert find_skill(config, "Regional Report").playbook == "Ours."
    write("", "own/regional-report")
    with pytest.raises(InvalidInput, match="does not load"):
        find_skill(config, "regional-report")
    with pytest.raises(InvalidInput, match="Unknown skill"):
        find_skill(replace(config, skills=()), str(tmp_path / "own/regional-report"))


def test_the_shipped_skills_are_listed_by_default_with_no_warning():
    assert [entry.warnings for entry in list_skills(Config(database=""))] == [[]] * 4
    listed = CliRunner().invoke(app, ["skills", "list"]).stdout.splitlines()
    assert [line.split()[0] for line in listed] == [
        *("asking-people", "draft-announcement", "regional-report", "summarise-topic")
    ]


def test_the_playbook_for_agents_names_only_commands_and_flags_that_exist():
    text = (shipped_folder() / "asking-people/SKILL.md").read_text().replace("\\\n", "")
    uses = re.findall(r"(?:^|`)askgate (\w+)([^`\n]*)", text.partition("## When")[2], re.MULTILINE)
    assert len(uses) >= 6
    for command, rest in uses:
        shown = CliRunner().invoke(app, [command, "--help"])
        assert shown.exit_code == 0
        assert all(flag in shown.stdout for flag in re.findall(r"--[\w-]+", rest))


def test_the_manuals_skills_load(write):
    manual = (ROOT / "docs/skills.md").read_text()
    entries = [load(write(text)) for text in re.findall(r"```markdown\n(.*?)```", manual, re.S)]
    assert [(entry.error, entry.warnings) for entry in entries] == [(None, [])] * 2


@pytest.mark.parametrize(
    ("body", "error"),
    [
        ({}, "skill: is missing"),
        ({"skill": "a", "inputs": [1]}, "inputs: expected a mapping"),
        ({"skill": "a", "inputs": {"n": float("nan")}}, "not a JSON value"),
        ({"skill": "a", "input": {}}, "Did you mean 'inputs'"),
    ],
)
def test_a_malformed_request_to_run_is_refused(body, error):
    with pytest.raises(InvalidInput, match=error):
        parse_run_request(body)


def test_inputs_are_typed_as_name_and_value():
    assert parse_pairs(["a=1=2", "b=x", "b=y"]) == {"a": "1=2", "b": ["x", "y"]}
    with pytest.raises(InvalidInput, match="NAME=VALUE"):
        parse_pairs(["emea"])
