"""Files and paths that are loaded or clearly refused, never a crash."""

from pathlib import Path

import pytest

from askgate import Askgate
from askgate.core.config.files import load_config
from askgate.core.errors import ConfigError, InvalidInput
from askgate.core.parsing.documents import read_bytes
from askgate.core.skills.catalog import read_skills
from askgate.core.skills.loader import load

NAMES = [f"p{number}" for number in range(5000)]
TEAM = f"people: {{{', '.join(f'{name}: ' for name in NAMES)}}}\n"
TEAM += f"groups:\n  g: [{', '.join(NAMES)}]\n"


def loaded(text):
    Path("team.yaml").write_text(text)
    return load_config(Path("team.yaml").absolute())


def test_a_large_group_may_be_repeated():
    repeats = f"  all: [{'g,' * 100_000}]\nroutes: {{r: {{to: session, responders: all}}}}"
    assert loaded(TEAM + repeats).routes["r"].responders == tuple(NAMES)


def test_large_groups_cannot_be_combined_without_end():
    with pytest.raises(ConfigError, match=r"groups\.g\d+: groups expand past the limit"):
        loaded(TEAM + "".join(f"  g{number}: [g, p0]\n" for number in range(3000)))


@pytest.mark.parametrize(
    "text",
    [
        r'database: "sqlite:///a\0b"',
        r'skills: ["~a\0b"]',
        r'tools: {t: {command: ["a\0b"]}}',
        r'tools: {t: {command: a, env: {"A\0": b}}}',
        "skills: ${FOLDER}",
    ],
)
def test_a_nul_in_the_config_or_its_variables(text):
    Path(".env").write_text("FOLDER=a\0b")
    with pytest.raises(ConfigError, match=r"team\.yaml:1: holds a NUL"):
        loaded(text)


@pytest.mark.parametrize("name", ["a\0b", "~a\0b", "a\ud800"])
@pytest.mark.parametrize("use", [Askgate, load_config, read_bytes, lambda p: read_skills([p])])
def test_a_path_that_no_file_can_have(use, name):
    with pytest.raises(InvalidInput, match="is not a path"):
        use(Path(name))


@pytest.mark.parametrize("name", ["~no-such-user/a.yaml", "a" * 5000], ids=len)
def test_a_config_variable_that_leads_nowhere(monkeypatch, name):
    monkeypatch.setenv("ASKGATE_CONFIG", name)
    with pytest.raises(ConfigError, match="Cannot read"):
        Askgate()


@pytest.mark.parametrize("head", ["Name: Shown\nname: job", "name: job\nName: A\nNAME: B"])
def test_a_skills_exact_key_wins_over_other_spellings(head):
    Path("SKILL.md").write_text(f"---\n{head}\n---\nDo it.")
    entry = load(Path("SKILL.md"))
    assert entry.skill.name == "job" and "Name: is ignored" in entry.warnings[0]
