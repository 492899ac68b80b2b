"""Which of the host's suggestions a card may offer."""

import pytest

from askgate.integrations.hooks import standing
from tests.support.hosts import suggestion, tool_call


def offered(*suggestions, tool="Bash", **arguments):
    return standing.session_rules(tool_call(tool, arguments, suggestions=suggestions))


@pytest.mark.parametrize(
    "content",
    [
        *(
            "npm test:*",
            "git status *",
            "ls -la:*",
            "git log --oneline *",
            "npm run build:*",
            "python -m pytest *",
        ),
        *("uv run pytest:*", "./gradlew test*", "CI=1 make lint:*", "bash deploy.sh staging"),
    ],
)
def test_a_narrow_rule_is_passed_on_as_it_is_shown(content):
    rules = offered(suggestion(content))
    assert standing.shown(rules) == f"Bash({content})"
    assert standing.permissions(rules) == [suggestion(content) | {"destination": "session"}]


@pytest.mark.parametrize(
    "content",
    [
        *(None, "", " ", "*", ":*", "* --help", "b*", "bash:*", "/bin/sh -c *", "BASH.exe *"),
        *("A=1 *", "A=1 zsh:*", "sudo apt:*", "env:*", "xargs:*", "ssh prod:*", "find . *"),
        *("python3.12:*", "python -m *", "python -c:*", "node -e *", "npx:*", "uv run:*", "git:*"),
        *("uv run python *", "npm exec:*", "docker run alpine:*", "kubectl exec pod *"),
        *(
            "uv run --with x:*",
            "python -W ignore:*",
            "kubectl -n prod:*",
            "pdm run:*",
            "mise exec:*",
        ),
        *("docker compose:*", "git config:*", "pixi run python:*"),
        *("ls; *", "echo $(*", "ls\n:*", "ls\u202e:*", "x" * 400, 7),
    ],
)
def test_a_rule_for_a_whole_shell_is_never_offered(content):
    assert offered(suggestion(content)) == []


def test_nothing_but_allow_rules_for_this_tool_is_offered():
    rule = suggestion("ls:*")
    others = [
        {"type": "setMode", "mode": "acceptEdits", "destination": "session"},
        {"type": "addDirectories", "directories": ["/"], "destination": "session"},
        rule | {"type": "replaceRules"},
        rule | {"behavior": "deny"},
        suggestion("//**", tool="Read"),
        "nonsense",
    ]
    assert offered(*others) == []
    rule["rules"][0]["mode"] = "bypassPermissions"
    assert offered(*others, rule, rule) == [{"toolName": "Bash", "ruleContent": "ls:*"}]


@pytest.mark.parametrize(
    ("tool", "content", "arguments", "is_offered"),
    [
        ("mcp__github__get_issue", None, {"number": 1}, True),
        ("mcp__desktop__run", None, {"command": "ls"}, False),
        ("WebFetch", "domain:example.com", {}, True),
        ("WebFetch", "domain:*", {}, False),
        ("Read", "//code/api/**", {}, True),
        ("Read", "//**", {}, False),
        ("Edit", None, {}, False),
        ("Edit", "//c/src/**", {}, True),
        ("Edit", "//home/**", {}, False),
        ("Edit", ".claude/**", {}, False),
        ("Edit", ".c*/**", {}, False),
        ("Edit", "?claude/*", {}, False),
    ],
)
def test_other_tools(tool, content, arguments, is_offered):
    assert bool(offered(suggestion(content, tool=tool), tool=tool, **arguments)) == is_offered
