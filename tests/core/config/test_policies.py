"""Policies that cannot work are refused as the config is read."""

import pytest
import yaml

from askgate import ConfigError
from askgate.core.config.files import load_config

FEED = "webcal://calendar.example/private-9f3a7c1e55d2/oncall.ics"


def load(tmp_path, groups=None, **route):
    config = {
        "slack": {"bot_token": "xoxb-1", "app_token": "xapp-1"},
        "people": {"ana": {"slack": "U01"}, "bo": {"slack": "U02"}, "cy": {"telegram": 1003}},
        "groups": {"sre": ["ana", "bo"], "lead": ["ana"], "all": {"slack": "S01"}} | (groups or {}),
        "routes": {"deploys": {"to": "slack:C01"} | route},
    }
    (tmp_path / "askgate.yaml").write_text(yaml.safe_dump(config, sort_keys=False))
    return load_config(tmp_path / "askgate.yaml")


def when(**entry):
    return {"approvers": "sre", "when": [{"action": "*"} | entry]}


@pytest.mark.parametrize(
    ("route", "problem"),
    [
        ({"require": {"sre": 3}}, "each seat needs a different person"),
        ({"require": {"sre": 2, "lead": 1}}, "too few in sre, lead"),
        ({"require": {"sree": 1}}, "unknown person or group 'sree'"),
        ({"require": {"sre": 0}}, "1 or more"),
        ({"require": {"sre": None}}, "with a number"),
        ({"require": []}, "must ask for 1 to 50"),
        ({"approvers": "sre", "hours": []}, "names no time"),
        ({"approvers": "sre", "reason": True}, "optional"),
        ({"approvers": "sre", "mention": "@here"}, "unknown person or group"),
        (when(), "demands nothing"),
        (when(action=[], refuse="No."), "Give a glob"),
        (when(action="“*prod*”", refuse="No."), "curly quotes"),
        (when(action="*prod\u200b*", refuse="No."), r"invisible character U\+200B"),
        ({"hours": "Mon-Fri 9:00-5:30 UTC"}, "17:30 for the same day, or 05:30"),
        (when(approvers="cy"), "unknown key"),
        (when(quorum=3), "can't be met"),
        (when(quorum=1) | {"quorum": 2}, "can only tighten"),
        (when(self_approval=True) | {"self_approval": False}, "can only tighten"),
        (when(reason="optional") | {"reason": "required"}, "can only tighten"),
        ({"when": [{"action": "*", "require": "sre"}]}, "needs `approvers`"),
        ({"approvers": ["all", "cy"], "quorum": 2}, "cy has no slack account"),
        (when(require=["all", "cy"]), "cy has no slack account"),
        ({"groups": {"x": {"slack": "@sre"}}}, "a user group's id"),
        ({"groups": {"x": {"slack": "S01", "ical": FEED}}}, "one of: slack, ical"),
        ({"groups": {"x": {"ical": "ftp://calendar.example/private-9f3a"}}}, "starts with https"),
    ],
)
def test_it_names_the_line_and_the_cause(tmp_path, route, problem):
    with pytest.raises(ConfigError, match=rf"askgate.yaml:\d+: .*{problem}") as error:
        load(tmp_path, **route)
    assert "private-" not in str(error.value)


def test_require_names_approvers_and_a_live_group_may_be_any_size(tmp_path):
    groups = {"oncall": {"ical": FEED}, "both": ["cy", "oncall"]}
    config = load(tmp_path, groups, require={"both": 3, "lead": 1}, quorum=9)
    assert config.routes["deploys"].approvers == ("cy", "group:oncall", "ana")
    assert config.groups["group:oncall"].address.startswith("https://")
    assert "private-" not in repr(config)


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        ("Mon\xa09:00\u202f–\u202f17:00 UTC", 9, 17),
        ("9:00-05:00 UTC", 9, 5),
        ("22:00-6:00 UTC", 22, 6),
    ],
)
def test_hours_may_be_pasted_or_run_through_the_night(tmp_path, text, start, end):
    (window,) = load(tmp_path, hours=text).routes["deploys"].hours
    assert (window.start, window.end) == (start * 60, end * 60)
