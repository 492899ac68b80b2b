"""An approved command behaves as if it had replaced askgate, and its result is reported."""

import os
import re
import select
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from askgate.core.parsing.requests import parse_request
from askgate.core.store.tables import leases
from tests.support.server import Server, without_bots

# Names each signal that it gets, and obeys what it reads.
PROBE = """
import os, select, signal, sys
if "own-group" in sys.argv:
    os.setpgid(0, 0)
heard, hearing = os.pipe()
os.set_blocking(hearing, False)
signal.set_wakeup_fd(hearing)
for name in ("INT", "TERM", "HUP", "USR1", "USR2"):
    signal.signal(getattr(signal, "SIG" + name), lambda *_: None)
say = lambda *words: os.write(1, f"<{' '.join(map(str, words))}>\\n".encode())
say("pid", os.getpid())
while True:
    if heard in select.select([heard, 0], [], [])[0]:
        say(signal.Signals(os.read(heard, 1)[0]).name)
    else:
        say("got", eval(os.read(0, 999) or "os._exit(9)"))
"""


class Screen:
    def __init__(self, output, keys):
        self.output, self.keys, self.text = output, keys, ""

    def next(self):
        """The next thing said in angle brackets."""
        while not (found := re.search(r"<([\w ]+)>", self.text)):
            assert select.select([self.output], [], [], 30)[0], self.text
            self.text += (more := os.read(self.output, 4096).decode())
            assert more, self.text
        self.text = self.text[found.end() :]
        return found[1]

    def type(self, keys):
        os.write(self.keys, keys.encode())

    def after(self, keys):
        self.type(keys)
        return self.next()


class Jobs:
    def __init__(self, world, server):
        self.world, self.server, key = world, server, server.key()
        self.client, self.env = server.client(key), os.environ | server.env(key)
        self.started = []
        Path("probe.py").write_text(PROBE)

    def approved(self, *command):
        """The words that redeem a new approval of this command."""
        gate = {"title": "Deploy", "action": shlex.join(command)}
        self.ask = self.client.create(parse_request({"gate": gate}))
        self.client.reply(self.ask.id, {"decision": "confirm"})
        redeem = ("redeem", self.ask.id, "--route", "default", "--")
        return [sys.executable, "-m", "askgate", *redeem, *command]

    def start(self, words, **options):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        process = subprocess.Popen(words, env=self.env, start_new_session=True, **pipes | options)
        self.started.append(process)
        return process

    def probe(self, **options):
        process = self.start(self.approved(sys.executable, "probe.py"), **options)
        screen = Screen(process.stdout.fileno(), process.stdin.fileno())
        return process, screen, int(screen.next().split()[1])

    def result(self):
        def ended():
            return (result := self.client.get(self.ask.id).result) and result.status != "running"

        self.world.until(ended)
        result = self.client.get(self.ask.id).result
        return result.status, result.detail


@pytest.fixture
def jobs(world):
    with Server(without_bots(world)) as server:
        yield (jobs := Jobs(world, server))
        for process in jobs.started:
            with process:
                process.kill()


def state(pid):
    ps = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True)
    return ps.stdout.strip()[:1]


def test_each_signal_arrives_once_and_a_death_by_one_is_askgates_too(jobs):
    process, screen, pid = jobs.probe()
    for send in (os.kill, os.killpg):
        for name in ("SIGTERM", "SIGHUP", "SIGINT", "SIGUSR1"):
            send(process.pid, getattr(signal, name))
            assert screen.next() == name
            process.send_signal(signal.SIGUSR2)  # It would come after a second copy.
            assert screen.next() == "SIGUSR2"
    screen.type("os.kill(os.getpid(), signal.SIGSTOP)\n")
    assert os.WSTOPSIG(os.waitpid(process.pid, os.WUNTRACED)[1]) == signal.SIGSTOP
    os.kill(pid if sys.platform == "linux" else process.pid, signal.SIGCONT)
    assert screen.next() == "got None"
    process.send_signal(signal.SIGALRM)
    assert process.wait(30) == -signal.SIGALRM
    assert jobs.result() == ("failed", "killed by SIGALRM")


@pytest.mark.parametrize("kill", [os.kill, os.killpg])
def test_a_killed_askgate_takes_its_command_along_and_the_result_says_so(jobs, kill):
    process, _, pid = jobs.probe()
    jobs.world.until(lambda: jobs.client.get(jobs.ask.id).result)
    kill(process.pid, signal.SIGKILL)
    jobs.world.until(lambda: state(pid) in ("", "Z"))
    assert jobs.result() == ("failed", "askgate was killed before the command ended")


def test_descriptors_are_the_commands_alone_and_a_lost_server_changes_nothing(jobs):
    ours, theirs = os.pipe()
    process, screen, _ = jobs.probe(pass_fds=[theirs])
    os.close(theirs)
    assert screen.after(f"os.write({theirs}, b'x')\n") == "got 1"
    assert screen.after(f"os.close({theirs})\n") == "got None"
    with open(ours) as pipe:
        assert pipe.read() == "x"
    jobs.server.stop()
    screen.type("os._exit(0)\n")
    assert process.wait(30) == 0 and b"may not show its result" in process.stderr.read()


def test_it_inherits_what_it_would_have_without_askgate(jobs):
    if sys.platform != "linux":
        pytest.skip("It reads /proc.")
    look = ("grep", "-E", "^Sig(Blk|Ign)", "/proc/self/status")
    shell = ("bash", "-c", "trap '' HUP INT CHLD; exec \"$@\" 0<&-", "bash")
    plain, gated = (jobs.start([*shell, *words]) for words in (look, jobs.approved(*look)))
    assert (gated.stdout.read(), gated.wait()) == (plain.stdout.read(), 0)
    assert jobs.result() == ("succeeded", None)


@pytest.mark.parametrize("group", ["same-group", "own-group"])
@pytest.mark.parametrize("gated", [False, True])
def test_job_control_is_the_same_with_and_without_askgate(jobs, gated, group):
    command = [sys.executable, "probe.py", group]
    ours, theirs = os.openpty()
    jobs.env |= {"PS1": "<status $?>", "TERM": "dumb"}
    login = "import os; os.login_tty(0); os.execlp('bash', 'bash', '--norc', '--noediting')"
    jobs.started.append(subprocess.Popen([sys.executable, "-c", login], stdin=theirs, env=jobs.env))
    os.close(theirs)
    screen = Screen(ours, ours)
    try:
        assert screen.next() == "status 0"
        line = shlex.join(jobs.approved(*command) if gated else command)
        pid = int(screen.after(f"set -o pipefail; {line} | (trap '' INT; cat)\n").split()[1])
        assert screen.after("1 + 1\n") == "got 2"
        assert screen.after("\x03") == "SIGINT"
        assert screen.after("\x1a") == f"status {128 + signal.SIGTSTP}" and state(pid) == "T"
        screen.type("fg\n")
        jobs.world.until(lambda: state(pid) != "T")
        assert screen.after("2 + 2\n") == "got 4"
        assert screen.after("os._exit(7)\n") == "status 7"
    finally:
        os.close(ours)
    assert not gated or jobs.result() == ("failed", "exit status 7")


def test_with_no_server_the_cards_get_the_result_and_no_lease_is_held_meanwhile(world, box):
    wait = "echo secret output; while [ ! -e go ]; do sleep 0.05; done; exit 3"
    Path("deploy.sh").write_text(wait)
    process = world.spawn("gate", "Deploy", "--route", "telegram-gate", "--", "sh", "deploy.sh")
    card = world.card("telegram")
    box.telegram.click("ana", card, "Yes")
    world.until(lambda: "Running as of" in card.text)

    def held():
        with world.client.engine.database.read() as tx:
            return tx.run(leases.select()).all()

    world.until(lambda: not held())
    Path("go").touch()
    assert (process.status, process.stdout) == (3, "secret output\n")
    world.until(lambda: "❌ Failed" in card.text)
    assert "exit status 3" in card.text and "secret" not in card.text
