"""Attempts made at the same moment."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from askgate import AskgateError


def race(count, attempt):
    """What each of `count` simultaneous attempts returned, or the error it raised."""
    start = Barrier(count)

    def run(number):
        start.wait()
        try:
            return attempt(number)
        except AskgateError as error:
            return error

    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(run, range(count)))
