"""A stand-in for Claude Code. It runs its installed hooks, and applies the rules it is given."""

import json
import re
import shlex
import subprocess
from fnmatch import fnmatchcase
from pathlib import Path

from typer.testing import CliRunner

from askgate.cli.main import app
from askgate.integrations.hooks import asks
from askgate.integrations.hooks.names import session_name
from askgate.integrations.hooks.protocol import Session, ToolCall


def tool_call(tool, arguments, cwd="/c", subagent=None, **more):
    session = Session(id="s", cwd=cwd, agent=subagent, subagent=subagent)
    return ToolCall(tool=tool, arguments=arguments, session=session, id="t", **more)


def request_for(call, route="default"):
    return asks.request_for(call, asks.about("Claude Code", call.session, route, 60))


def install(*words, typed=None):
    return CliRunner().invoke(app, ["install", *words], input=typed, catch_exceptions=False)


def suggestion(*contents, tool="Bash"):
    rules = [{"toolName": tool} | ({} if c is None else {"ruleContent": c}) for c in contents]
    return {"type": "addRules", "behavior": "allow", "destination": "localSettings", "rules": rules}


class Claude:
    """One session."""

    def __init__(self, session_id):
        self.id, self.name = session_id, session_name(session_id)
        self.hooks = json.loads((Path.home() / ".claude/settings.json").read_text())["hooks"]
        self.rules, self.processes = [], []

    def start(self, event, **fields):
        """The process of the one hook that matches."""
        tool = fields.get("tool_name", "")
        groups = (g for g in self.hooks[event] if re.search(g.get("matcher", ""), tool))
        [handler] = [handler for group in groups for handler in group["hooks"]]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        process = subprocess.Popen(shlex.split(handler["command"]), text=True, **pipes)
        common = {"hook_event_name": event, "session_id": self.id, "cwd": "/code/api"}
        with process.stdin:
            process.stdin.write(json.dumps(common | fields))
        process.stdin = None
        self.processes.append(process)
        return process

    def fire(self, event, **fields):
        return self.output(self.start(event, **fields))

    def output(self, process):
        said, errors = process.communicate(timeout=60)
        assert (process.returncode, errors) == (0, "")
        return json.loads(said)

    def is_allowed(self, command):
        return any(fnmatchcase(f"{command} ", rule.replace(":*", " *")) for rule in self.rules)

    def prompt(self, command, **more):
        offered = [
            suggestion(" ".join(command.split()[:2]) + ":*"),
            {"type": "setMode", "mode": "bypassPermissions", "destination": "session"},
        ]
        call = {"tool_name": "Bash", "tool_input": {"command": command}}
        return self.start("PermissionRequest", **call, permission_suggestions=offered, **more)

    def decision(self, prompt):
        decision = self.output(prompt)["hookSpecificOutput"]["decision"]
        for update in decision.get("updatedPermissions", ()):
            assert (update["type"], update["destination"]) == ("addRules", "session")
            self.rules += [rule["ruleContent"] for rule in update["rules"]]
        return decision["behavior"]

    def ran(self, command, **more):
        call = {"tool_name": "Bash", "tool_input": {"command": command}, "tool_response": {}}
        assert self.fire("PostToolUse", **call, **more) == {}

    def close(self):
        for process in self.processes:
            process.kill()
            process.wait()
            process.stdout.close()
            process.stderr.close()
