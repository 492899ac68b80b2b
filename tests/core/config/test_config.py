import pytest

from askgate import ConfigError
from askgate.core.config.files import ConfigFile, find_config, load_config, user_config_path

CLEAN = """\
language: no
slack: {bot_token: "${BOT}", app_token: xapp-1}
telegram: {token: "1:a"}
people:
  ana: {slack: U01, telegram: 1001, aliases: ["github:ana-s"]}
  bo: {slack: U02}
groups:
  sre: [ana, bo]
routes:
  deploys:
    to: ["slack:C02", "telegram:-1001/42"]
    approvers: [sre]
    quorum: 2
    remind: 30m
"""


@pytest.fixture
def load(tmp_path):
    (tmp_path / ".env").write_text("BOT=xoxb-from-dotenv\n")

    def load(text, encoding="utf-8"):
        (tmp_path / "askgate.yaml").write_bytes(text.encode(encoding))
        return load_config(tmp_path / "askgate.yaml")

    return load


def test_a_config_is_read_with_its_defaults(load, tmp_path):
    config = load(CLEAN)
    route = config.routes["deploys"]
    assert (route.approvers, route.quorum, route.remind) == (("ana", "bo"), 2, 1800)
    assert (route.expires, route.redeem_within, route.self_approval) == (None, 86400, True)
    assert config.language == "no" and config.person("GitHub:Ana-S").name == "ana"
    assert config.database == f"sqlite:///{tmp_path / 'askgate.db'}"
    assert config.platforms["slack"].bot_token == "xoxb-from-dotenv" and "xoxb" not in repr(config)


def test_the_environment_outranks_dotenv_and_never_becomes_yaml(load, monkeypatch):
    monkeypatch.setenv("BOT", "x},routes:{")
    assert load(CLEAN).platforms["slack"].bot_token == "x},routes:{"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_encodings_and_line_ends_make_no_difference(load, encoding):
    assert load(CLEAN.replace("\n", "\r\n"), encoding) == load(CLEAN)


@pytest.mark.parametrize(
    ("clean", "untidy"),
    [
        ("slack: {bot", "Slack: {bot"),
        ('"slack:C02"', "SLACK:C02"),
        ('"slack:C02"', "slack: C02"),
        ("{slack: U02}", "{Slack: 'U02'}"),
        ("1001,", '"1001",'),
        ("approvers: [sre]", "approvers: sre"),
        ("quorum: 2", 'quorum: "2"'),
        ("30m", "30 min"),
        ("30m", "0.5 Hours"),
        ("language: no", "---\nlanguage: 'no'"),
    ],
)
def test_untidy_spellings_make_no_difference(load, clean, untidy):
    assert load(CLEAN.replace(clean, untidy)) == load(CLEAN)


@pytest.mark.parametrize(
    ("clean", "broken", "line", "message"),
    [
        ("approvers:", "aprovers:", 12, "Did you mean 'approvers'"),
        ("[sre]", "[sree]", 12, "Did you mean 'sre'"),
        ("[sre]", "[]", 12, "names nobody"),
        ("[sre]", "", 12, "is empty"),
        ("[ana, bo]", "[ana, bob]", 8, "Did you mean 'bo'"),
        ("quorum: 2", "quorum: 3", 13, "can't be met"),
        ("quorum: 2", "quorum: 0", 13, "whole number"),
        ("quorum: 2", "quorum:", 13, "empty"),
        ("quorum: 2", "quorum: 2\n    quorum: 1", 14, "given twice"),
        ("quorum: 2", "self_approval: nope", 13, "true or false"),
        ("U02", "U01", 6, "already belongs to ana"),
        ("U02", "'@bo'", 6, "member id"),
        ("slack:C02", "slack:#ops", 11, "channel id"),
        ("slack:C02", "slak:C02", 11, "Did you mean 'slack'"),
        ("slack:C02", "session", 11, "anyone at `session`"),
        ('telegram: {token: "1:a"}', "", 11, "`telegram:` section"),
        ("30m", "soon", 14, "not a duration"),
        ("30m", "30", 14, "unit"),
        ("${BOT}", "${NOPE}", 2, "NOPE is not set"),
        ("  bo:", "\tbo:", 6, "not tabs"),
        ("language: no", "language:\xa0no", 2, "no-break space"),
        ("language: no", "language: @no", 1, "starts with '@'"),
        ("language: no", "model: {name: ${M}}", 1, "quote the variable"),
        ("language: no", "```yaml", 1, "Markdown fence"),
        ("language: no", "database: mysql://x", 1, "sqlite:///PATH"),
        ("language: no", "tools: {gh: {command: x, approval_route: deplos}}", 1, "'deploys'"),
    ],
)
def test_a_mistake_is_named_with_its_line(load, clean, broken, line, message):
    with pytest.raises(ConfigError) as raised:
        load(CLEAN.replace(clean, broken))
    assert f"askgate.yaml:{line}: " in str(raised.value) and message in str(raised.value)


def test_where_the_config_is_looked_for(tmp_path, monkeypatch):
    assert find_config() is None and load_config(None).routes["default"].to == ("session",)
    user_config_path().parent.mkdir(parents=True)
    user_config_path().touch()
    (tmp_path / "askgate.yaml").touch()
    assert find_config() == tmp_path / "askgate.yaml"
    assert find_config(trust_cwd=False) == user_config_path()
    monkeypatch.setenv("ASKGATE_CONFIG", "named.yaml")
    assert find_config() == tmp_path / "named.yaml"
    assert find_config("flag.yaml") == tmp_path / "flag.yaml"
    with pytest.raises(ConfigError, match="Cannot read"):
        load_config(find_config())


def test_an_edit_applies_at_once_and_a_broken_one_grants_nothing(load, tmp_path):
    load(CLEAN)
    current = ConfigFile(tmp_path / "askgate.yaml")
    load(CLEAN.replace("    quorum: 2\n", ""))
    assert current().routes["deploys"].quorum == 1
    for broken in ("routes: [", ""):
        (tmp_path / "askgate.yaml").write_text(broken)
        with pytest.raises(ConfigError):
            current()
