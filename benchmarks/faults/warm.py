"""Imported by the process that nodes are forked from, to do once what each of them would."""

from tests.support.fork_server import preload

preload()
