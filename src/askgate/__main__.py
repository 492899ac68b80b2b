"""The entry point. A hook goes round Typer, since a host takes a usage error as no objection."""

import atexit
import gc
import sys


def main() -> None:
    gc.set_threshold(20_000)  # Imports make many objects and little garbage.
    atexit.register(gc.freeze)  # A last collection would take a sixth of a short command's time.
    words = sys.argv[1:]
    first = words[0] if words else ""
    at = 2 if first == "--config" else 1 if first.startswith("--config=") else 0
    if words[at : at + 1] == ["hook"] and not {"-h", "--help"} & set(words):
        from askgate.integrations.hooks.hook import run

        run(words[:at] + words[at + 1 :])
    try:
        from askgate.cli.main import main as cli

        cli()
    except KeyboardInterrupt:  # Before Typer has started, which ends the same way.
        sys.exit(130)


if __name__ == "__main__":
    main()
