"""Run every measure, or those named. Exits 1 if one misses its target."""

import os
import sys
import tempfile
from pathlib import Path

from benchmarks.speed import (
    console,
    crowds,
    cycles,
    fairness,
    idling,
    main_job,
    reporting,
    starting,
    waking,
)
from tests.support.postgres import Cluster, binaries

MEASURES = {
    "sqlite": cycles.on_sqlite,
    "postgres": cycles.on_postgres,
    "main-job": main_job.measure,
    "waking": waking.measure,
    "open-asks": crowds.open_asks,
    "idle": idling.measure,
    "long-polls": crowds.long_polls,
    "fairness": fairness.measure,
    "long-queue": fairness.long_queue,
    "report": reporting.measure,
    "start": starting.measure,
    "console": console.measure,
}


def main() -> None:
    names = sys.argv[1:] or list(MEASURES)
    if set(names) - set(MEASURES):
        sys.exit(f"Name any of: {', '.join(MEASURES)}.")
    if not binaries():
        sys.exit("The benchmark starts its own PostgreSQL. Install the server's binaries.")
    os.environ["LANGSMITH_TRACING"] = "false"
    missed = False
    with tempfile.TemporaryDirectory() as folder, Cluster(durable=True) as cluster:
        for name in names:
            for result in MEASURES[name](Path(folder), cluster):
                verdict = (
                    f"{result.target} {'met' if result.met else 'MISSED'}" if result.target else ""
                )
                figure = f"{result.value:.4g}{result.unit}"
                print(f"{result.measure:80} {figure:>8}  {verdict:14} {result.detail}", flush=True)
                missed |= not result.met
    sys.exit(missed)


if __name__ == "__main__":
    main()
