"""Imports askgate once, and forks a copy of itself for each command that `warm_starts` sends."""

import atexit
import gc
import io
import os
import pickle
import runpy
import socket
import sys
import threading
from contextlib import suppress
from importlib import import_module

LONGEST_MESSAGE = 2**17
_MODULES = """
    alembic.command askgate.bots.slack.bot askgate.bots.telegram.bot askgate.cli.main
    askgate.clients.local askgate.clients.remote askgate.server.service askgate.core.store.postgres
    askgate.core.store.sqlite sqlalchemy.dialects.sqlite httpcore
"""


def preload():
    gc.disable()
    for name in _MODULES.split():
        import_module(name)
    from askgate.core import codec
    from askgate.core.model.asks import Ask
    from askgate.core.model.records import Record
    from askgate.core.reader import packs, signs

    for kind in (Ask, Record):
        codec._adapter(kind)
    for tag in packs.languages():
        signs._signs(tag)
    assert threading.active_count() == 1, "A fork would lose the threads that an import started."
    gc.freeze()
    gc.enable()


def next_child(line):
    """Returns only in a new process, whose parent has ended so that the test can adopt it."""
    line.send(b"ready")
    while True:
        request, streams, _, _ = socket.recv_fds(line, LONGEST_MESSAGE, 3)
        if not request:
            os._exit(0)
        heard, told = os.pipe()
        if not (parent := os.fork()):
            if os.fork():
                os._exit(0)
            command, cwd, env, new_session = pickle.loads(request)
            if new_session:
                os.setsid()
            os.write(told, b"%d" % os.getpid())
            os.close(heard)
            os.close(told)
            line.close()
            return command, cwd, env, streams
        for descriptor in (told, *streams):
            os.close(descriptor)
        os.waitpid(parent, 0)
        line.send(os.read(heard, 20))
        os.close(heard)


def take_streams(descriptors):
    """As the interpreter sets them up, which depends on what they are."""
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        os.dup2(descriptors[number], number)
        os.close(descriptors[number])
        old = getattr(sys, name)
        direct = number > 0 and old.write_through
        raw = open(number, "wb" if number else "rb", 0 if direct else -1, closefd=False)  # noqa: SIM115
        getattr(raw, "raw", raw).name = old.name
        by_line = not direct and (number == 2 or raw.isatty())
        new = io.TextIOWrapper(raw, old.encoding, old.errors, "\n", by_line, direct)
        new.mode = old.mode
        setattr(sys, name, new)
        setattr(sys, f"__{name}__", new)


def leave(status):
    """The interpreter's exit, short of freeing every module, which would copy all their memory."""
    threading._shutdown()
    atexit._run_exitfuncs()
    with suppress(OSError, ValueError):  # The interpreter then reports it as usual.
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(status)


def main():
    preload()
    command, cwd, env, streams = next_child(socket.socket(fileno=int(sys.argv[1])))
    take_streams(streams)
    os.chdir(cwd)
    os.environb.clear()
    os.environb.update(env)
    sys.path.insert(0, cwd)
    sys.argv = command
    try:
        runpy.run_module(command[0], run_name="__main__", alter_sys=True)
    except SystemExit as end:
        if isinstance(end.code, int):
            leave(end.code)
        raise


if __name__ == "__main__":
    main()
