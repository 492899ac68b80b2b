"""`askgate service`, against stand-ins for systemctl, loginctl and launchctl."""

import json
import os
import plistlib
import pty
import select
import shlex
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from askgate import AskgateError
from askgate.cli.commands import service as commands
from askgate.cli.main import app
from askgate.setup.service.state import find_manager
from askgate.setup.service.systemd import Systemd
from tests.support import service_manager
from tests.support.postgres import free_port
from tests.support.world import missing

AWKWARD = """my 100%h $HOME ${X} "it's" \\ é;"""
ANALYZE = shutil.which("systemd-analyze")


class Machine:
    """Nothing but the stand-ins is on its PATH, so no real service can be touched."""

    def __init__(self, folder, tools):
        self.state = folder
        folder.mkdir()
        for tool in tools:
            words = shlex.join([sys.executable, "-IS", service_manager.__file__, tool])
            (folder / tool).write_text(f'#!/bin/sh\nexec {words} "$@"\n')
            (folder / tool).chmod(0o755)

    def mark(self, name):
        (self.state / name).touch()

    @property
    def pid(self):
        return service_manager.pid(self.state)

    @property
    def file(self):
        return find_manager().file


@pytest.fixture
def machine(request, tmp_path, monkeypatch):
    if not os.path.isdir("/proc/self"):
        pytest.skip("The stand-ins need /proc.")
    tools = {"systemd": ["systemctl", "loginctl"], "launchd": ["launchctl"], "neither": []}
    made = Machine(tmp_path / "manager", tools[getattr(request, "param", "systemd")])
    for name in ("PATH", "STAND_IN"):
        monkeypatch.setenv(name, str(made.state))
    for name in ("SSL_CERT_FILE", "SSL_CERT_DIR", "TELEGRAM_BOT_TOKEN"):
        monkeypatch.delenv(name, raising=False)
    yield made
    service_manager.stop(made.state)


both = pytest.mark.parametrize("machine", ["systemd", "launchd"], indirect=True)


@pytest.fixture
def config(world, box, monkeypatch):
    world.path = world.folder / AWKWARD / "askgate.yaml"
    world.path.parent.mkdir()
    world.path.with_name(".env").write_text(f"BOT={box.telegram.token}\n")
    world.configure(
        listen=f"127.0.0.1:{free_port()}", telegram=world.settings["telegram"] | {"token": "${BOT}"}
    )
    monkeypatch.setenv("ASKGATE_CONFIG", str(world.path))
    return world.path


def run(*words):
    return CliRunner().invoke(app, ["service", *map(str, words)], catch_exceptions=False)


def run_json(*words):
    done = run(*words, "--json")
    return done.exit_code, json.loads(done.stdout)


@both
def test_the_installed_command_hears_a_tap_and_is_gone_after_uninstall(machine, config, world, box):
    assert run("status").exit_code == 4
    status, state = run_json("install", "--wait", "90s")
    assert (status, state["pid"], state["config"]) == (0, machine.pid, str(config))
    assert state["heard_by"] == {"slack": "service", "telegram": "service"}
    for secret in (box.telegram.token, box.slack.bot_token, box.slack.app_token):
        assert secret not in machine.file.read_text()

    world.open(brief=True)  # It never listens.
    ask = world.start(route="slack", questions={"text": "Where?", "options": ["EU", "US"]})
    box.slack.click("ana", world.card("slack", ask), "US")
    assert world.ended(ask).answer == "US"
    assert "✓ slack: Listening\n" in run("status").stdout

    service_manager.stop(machine.state)
    status, state = run_json("status")
    assert (status, state["installed"], state["running"]) == (3, True, False)
    assert [run_json("uninstall")[1]["removed"] for _ in range(2)] == [True, False]
    assert not machine.file.exists() and not (machine.state / "loaded").exists()


@both
def test_installing_again_replaces_a_service_that_holds_the_port(machine, config, world):
    machine.mark("deaf")
    run("install", "--wait", "1s")
    first, other = machine.pid, shutil.copy(config, config.with_name("other.yaml"))
    assert "does not listen for" in run("status", "--config", other).stdout
    with socket.create_server(world.client.engine.config().listen):
        status, state = run_json("install", "--wait", "1s", "--config", other)
    assert machine.pid not in (0, first) and state["config"] == str(other)
    assert f"no longer listens for {config}" in state["warnings"][0]
    assert (status, state["running"], state["listening"]) == (1, True, False)
    assert "slack: No process is listening." in state["problems"]
    assert run("uninstall").exit_code == machine.pid == 0


def test_status_says_who_listens_and_what_is_broken(machine, config, world):
    machine.mark("deaf")
    assert "loginctl enable-linger" in run("install", "--wait", "1s").stdout
    machine.mark("linger")
    world.listen()
    status, state = run_json("status")
    assert (status, state["warnings"], set(state["heard_by"].values())) == (0, [], {"other"})
    world.stop()
    config.write_text("routes: [")
    (machine.state / "loaded").unlink()
    done = run("status")
    assert done.exit_code == 1 and "journalctl" in done.stderr
    assert f"✗ {config}" in done.stdout and "will not start at login" in done.stdout
    assert run("uninstall").exit_code == 0 and not machine.file.exists()


@pytest.mark.parametrize("folder", ["plain", "my 100%h é", AWKWARD])
def test_systemd_accepts_the_unit_wherever_the_program_is(folder, tmp_path):
    if not ANALYZE:
        missing("systemd")
    program, unit = tmp_path / folder / "python", tmp_path / "askgate.service"
    program.parent.mkdir()
    program.write_text('#!/bin/sh\nprintf "%s\\n" "$@" "$NO_PROXY"\n')
    program.chmod(0o755)
    unit.write_bytes(Systemd().render([str(program), "--config", AWKWARD], {"NO_PROXY": AWKWARD}))
    env = {"XDG_RUNTIME_DIR": str(tmp_path), "HOME": str(tmp_path)}
    done = subprocess.run([ANALYZE, "--user", "verify", unit], env=env, capture_output=True)
    assert done.returncode == 0 and b"askgate" not in done.stdout + done.stderr, done.stderr
    command, variables = service_manager.read_unit(unit.read_text())
    printed = subprocess.check_output(command, env=variables).decode()
    assert printed.splitlines() == ["--config", AWKWARD, AWKWARD]


@pytest.mark.parametrize("machine", ["launchd"], indirect=True)
def test_the_plist_has_no_secret_and_what_only_this_shell_has_is_named(
    machine, config, world, monkeypatch
):
    machine.mark("deaf")
    world.configure(slack=world.settings["slack"] | {"app_token": "${APP}"}, model={"name": "m"})
    config.write_text(config.read_text() + "# ${HOME}\n")
    shell = {"APP": "xapp-hidden", "BOT": "1:hidden", "HTTPS_PROXY": "http://me:hidden@127.0.0.1:1"}
    for name, value in (shell | {"no_proxy": "127.0.0.1", "SSL_CERT_FILE": "ca.pem"}).items():
        monkeypatch.setenv(name, value)
    said = run("install", "--wait", "1s", "--listen", "0").stdout
    for words in ("needs APP", "the BOT in", "model's key", "HTTPS_PROXY holds a login"):
        assert words in said
    assert "Copied from this shell: SSL_CERT_FILE, no_proxy." in said and "needs HOME" not in said
    assert "hidden" not in said + machine.file.read_text()
    job = plistlib.loads(machine.file.read_bytes())
    assert job["RunAtLoad"] and job["KeepAlive"] and Path(job["ProgramArguments"][0]).is_absolute()
    assert job["ProgramArguments"][-5:] == ["serve", "--config", str(config), "--listen", "0"]
    assert job["EnvironmentVariables"]["SSL_CERT_FILE"] == str(world.folder / "ca.pem")


def test_what_cannot_work_is_refused_before_anything_is_written(machine, config, monkeypatch):
    def refused(why, *words):
        with pytest.raises(AskgateError, match=why):
            run("install", *words)
        assert not machine.file.exists() and not machine.pid

    with socket.create_server(("127.0.0.1", 0)) as taken:
        refused("already in use.*--listen", "--listen", taken.getsockname()[1])
    refused("expected HOST:PORT", "--listen", "here")
    refused("control character", "--config", shutil.copy(config, config.with_name("a\nb.yaml")))
    config.write_text("language: en\n")
    refused("has no bot.*askgate init")
    monkeypatch.delenv("ASKGATE_CONFIG")
    refused("no config.*askgate init")
    monkeypatch.setenv("ASKGATE_URL", "http://127.0.0.1:1")
    refused("no service is needed")
    assert "no service is needed" in run("status").stdout


@pytest.mark.parametrize(
    ("machine", "fix"),
    [("neither", "container"), ("systemd", "wsl.conf"), ("launchd", "Log in at the Mac")],
    indirect=["machine"],
)
def test_without_a_manager_the_error_has_the_fix(machine, config, world, fix):
    machine.mark("down")
    done = world.run("service", "install")
    assert done.status == 1 and fix in done.stderr and "`askgate serve`" in done.stderr
    assert run("status").exit_code == 4 and run("uninstall").exit_code == 0


@both
def test_a_file_that_someone_else_wrote_is_left_alone(machine, config):
    machine.file.parent.mkdir(parents=True)
    machine.file.write_text("[Service]\nExecStart=/bin/true\n")
    for command in ("install", "status", "uninstall"):
        with pytest.raises(AskgateError, match="Move it away"):
            run(command)
    assert machine.file.read_text() == "[Service]\nExecStart=/bin/true\n"


@pytest.fixture
def terminal():
    main, child = pty.openpty()
    yield main, child
    os.close(main)
    os.close(child)


@pytest.mark.parametrize("typed", ["y\n", "\n"])
def test_init_offers_it_in_a_terminal(machine, box, terminal, typed):
    (main, child), screen = terminal, bytearray()
    Path("a.yaml").write_text(f"listen: 127.0.0.1:{free_port()}\n")
    settings = box.slack.settings()
    flags = [f"--{key.replace('_', '-')}={value}" for key, value in settings.items()]
    init = [sys.executable, "-m", "askgate", "init", "--to=slack:U01", "--no-test", *flags]

    def asked():
        while select.select([main], [], [], 0)[0]:
            screen.extend(os.read(main, 4096))
        return screen.endswith(b"[y/N] ")

    process = subprocess.Popen([*init, "--config=a.yaml"], stdin=child, stdout=child, stderr=child)
    try:
        box.until(asked, 60)
        os.write(main, typed.encode())
        assert process.wait(60) == 0
    finally:
        process.kill()
        process.wait()
    # On a busy machine, init stops waiting before the service has started.
    box.until(lambda: run("status").exit_code != 1, 90)
    assert run("status").exit_code == (0 if typed == "y\n" else 4)


def test_a_script_gets_no_offer_or_one_that_lapses(machine, config, terminal, monkeypatch, capsys):
    commands.offer(config)
    assert capsys.readouterr() == ("", "")
    main, child = terminal
    os.write(main, b"y\n")  # Meant for an earlier prompt.
    with open(child, closefd=False) as keys, open(child, "w", closefd=False) as screen:
        with monkeypatch.context() as patch:
            patch.setattr(commands, "_TO_ANSWER", 0.1)
            patch.setattr(sys, "stdin", keys)
            patch.setattr(sys, "stderr", screen)
            commands.offer(config)
        assert b"[y/N]" in os.read(main, 4096) and not machine.file.exists()
