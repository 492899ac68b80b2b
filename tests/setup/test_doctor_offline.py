"""`askgate doctor --offline`, as a pull request runs it."""

import pytest
from typer.testing import CliRunner

from askgate.cli.main import app

CONFIG = """
database: ${DATABASE_URL}
listen: ${HOST}:${PORT}
language: ${TONGUE}
slack: {bot_token: "${BOT}", app_token: "${APP}", api_url: "${API}/api", pacing: "${PACING}"}
telegram: {token: "${TELEGRAM}"}
people:
  ana: {slack: "${ANA}", telegram: "${ANA_ID}", aliases: ["${ANA_MAIL}"]}
  bo: {slack: "${BO}", telegram: "${BO_ID}"}
groups:
  security: [ana, bo]
  sre: {slack: "${SRE}"}
  oncall: {ical: "${ONCALL}"}
routes:
  deploys:
    to: ["slack:${CHANNEL}", "${CHAT}"]
    approvers: [sre, oncall, "${LEAD}"]
    quorum: ${QUORUM}
    expires: ${EXPIRES}
    hours: ${HOURS}
model: {name: "${MODEL}", api_key: "${MODEL_KEY}"}
webhooks:
  - {url: "${HOOK}", secret: "${HOOK_SECRET}"}
  - {github_repo: "${REPO}", token: "${PAT}"}
"""


def check(tmp_path, text):
    (tmp_path / "askgate.yaml").write_text(text)
    return CliRunner().invoke(app, ["doctor", "--offline"])


def test_it_needs_no_variable_and_leaves_no_file(tmp_path, monkeypatch):
    monkeypatch.setenv("BOT", "")  # As for a fork's pull request.
    result = check(tmp_path, CONFIG)
    assert result.exit_code == 0, result.stdout
    assert "not checked: DATABASE_URL, HOST, PORT, TONGUE, BOT," in result.stdout
    assert check(tmp_path, "database: sqlite:///here.db").exit_code == 0
    assert [path.name for path in tmp_path.iterdir()] == ["askgate.yaml"]


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("  bo: {", "  cy: {", ":11: groups.security[1]: unknown person or group 'bo'"),
        ("expires:", "expirs:", "Did you mean 'expires'"),
        ("${EXPIRES}", "soon", "routes.deploys.expires"),
        ("slack:${CHANNEL}", "slak:${CHANNEL}", "unknown destination"),
        ('app_token: "${APP}", ', "", "needs `app_token`"),
        ("    quorum:", "    skills: [no-such-skill]\n    quorum:", "no-such-skill"),
    ],
)
def test_it_finds_what_would_break(tmp_path, old, new, problem):
    result = check(tmp_path, CONFIG.replace(old, new))
    assert result.exit_code == 1 and problem in result.stdout, result.stdout


def test_no_config_is_a_failure():
    result = CliRunner().invoke(app, ["doctor", "--offline"])
    assert result.exit_code == 1 and "--config" in result.stdout
