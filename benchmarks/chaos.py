"""Holds askgate to its promises while its processes are killed and the platforms misbehave.

    python benchmarks/chaos.py [--database sqlite|postgres] [--asks N] [--kills N] [--seed N]
    python benchmarks/chaos.py --asks 1 --kills 200 --cold         kills with no pause between
    python benchmarks/chaos.py --sabotage --asks 120 --kills 3     every check must fail
    python benchmarks/chaos.py --no-catch-up --asks 120 --kills 3  some unheard no must be passed
    python benchmarks/chaos.py --takeover 10                       times that many takeovers

Exits 1 if a promise is broken. After that or a traceback, it keeps the database and the logs.
"""

import argparse
import logging
import shutil
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from pprint import pformat
from statistics import median

if not __package__:
    sys.path[0] = str(Path(__file__).resolve().parents[1])

from askgate.sandbox.host import Sandbox
from benchmarks.faults import ledger
from benchmarks.faults.fleet import Fleet, until
from benchmarks.faults.run import Run
from benchmarks.faults.takeover import DUTIES, take_over
from tests.support.postgres import Cluster

NODES, ROOMS, TAKEOVER_TARGET = 5, 40, 15
PASSED, DANGEROUS = "Approved past an unheard no", "A no typed in an outage, then a yes elsewhere"
CASES = {
    PASSED: ledger.passes_an_unheard_no,
    "A no still unheard at the last yes": ledger.unheard_noes,
    DANGEROUS: ledger.has_a_no_in_an_outage,
    "Approvals revoked": lambda entry: entry.stored and entry.stored["revoked_by"],
    "Slack duplicates, from a suspended sender or not": ledger.has_slack_duplicates,
    "Redeemed after a no was sent": ledger.noes_before_the_redeem,
}


def chaos(fleet, cluster, options):
    patience = 30 if options.sabotage else 600 if options.paced else 120
    run = Run(fleet, options.seed, cluster).play(
        options.asks, options.kills, options.rate, patience, options.pace, options.hunt
    )
    broken = [(ledger.faults(entry), entry) for entry in run.entries if ledger.faults(entry)]
    failures = Counter(check for checks, _ in broken for check in checks)
    fleet.config.with_name("suspects.txt").write_text(pformat(broken, width=160))
    figures = {check: failures[check] for check in ledger.CHECKS}
    figures |= {name: sum(bool(has(e)) for e in run.entries) for name, has in CASES.items()}
    figures["Untouched Telegram duplicates"] = sum(map(ledger.untouched_duplicates, run.entries))
    figures["Asks acknowledged"] = sum(bool(entry.ids) for entry in run.entries)
    ends = Counter(
        ledger.outcome(entry.stored)
        if entry.stored["gate"]
        else f"question {entry.stored['status']}"
        for entry in run.entries
        if entry.stored
    )
    figures |= {f"Ended as: {name}": number for name, number in sorted(ends.items())}
    for name, number in (figures | dict(sorted(run.counts.items()))).items():
        print(f"{name:<56}{number:>8,}")
    if options.sabotage:
        return len(failures) == len(ledger.CHECKS)
    if options.no_catch_up:
        return 0 < figures[PASSED] <= figures["Wrong approvals"]
    # A run that never met the dangerous case has shown nothing about it.
    return not failures and figures["Asks acknowledged"] == len(run.entries) and figures[DANGEROUS]


def takeovers(fleet, rounds):
    times = []
    for number in range(rounds):
        until(lambda: len(fleet.up()) == NODES, 60)
        times.append(take_over(fleet, number))
    slowest = 0
    for duty in DUTIES:
        seconds = [each.get(duty, float("inf")) for each in times]
        print(f"{duty:<56}median {median(seconds):4.1f} s, longest {max(seconds):4.1f} s")
        slowest = max(slowest, *seconds)
    return slowest <= TAKEOVER_TARGET


def measure(database, options):
    folder, began = Path(tempfile.mkdtemp(prefix="askgate-chaos-")), time.monotonic()
    print(f"{database}, seed {options.seed}, in {folder}", flush=True)
    with ExitStack() as stack:
        cluster = stack.enter_context(Cluster(durable=True)) if database == "postgres" else None
        url = cluster.new_database() if cluster else f"sqlite:///{folder / 'askgate.db'}"
        module = "benchmarks.faults.sabotage" if options.sabotage else "askgate"
        module = "benchmarks.faults.no_catch_up" if options.no_catch_up else module
        box = stack.enter_context(Sandbox())
        how = {"paced": options.paced, "start": "cold" if options.cold else "forked"}
        fleet = stack.enter_context(Fleet(box, folder, url, NODES, ROOMS, module, **how))
        if options.takeover:
            passed = takeovers(fleet, options.takeover)
        else:
            passed = chaos(fleet, cluster, options)
    print(f"{'Passed' if passed else 'FAILED'} in {time.monotonic() - began:.0f} s\n", flush=True)
    crashed = any("Traceback" in log.read_text(errors="replace") for log in folder.glob("*.log"))
    if passed and not (crashed or options.keep):
        shutil.rmtree(folder)
    return passed


def main():
    logging.getLogger("asyncio").setLevel(logging.ERROR)  # It warns of each write to a dead node.
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--database", choices=["sqlite", "postgres"], help="default: both")
    parser.add_argument("--asks", type=int, default=2000, help="at least")
    parser.add_argument("--kills", type=int, default=100, help="at least")
    parser.add_argument(
        "--rate", type=float, default=0.05, help="share of calls and updates spoilt"
    )
    parser.add_argument("--pace", type=float, default=7, help="asks a second")
    parser.add_argument("--hunt", type=float, metavar="SECONDS", help="between further kills")
    parser.add_argument("--cold", action="store_true", help="start each node afresh, not by a fork")
    parser.add_argument("--paced", action="store_true", help="with pacing and rate limits on")
    parser.add_argument("--seed", type=int, default=1)
    removed = parser.add_mutually_exclusive_group()
    removed.add_argument("--sabotage", action="store_true", help="run with safeguards removed")
    removed.add_argument("--no-catch-up", action="store_true", help="remove only the catch-up")
    parser.add_argument("--takeover", type=int, metavar="ROUNDS")
    parser.add_argument("--keep", action="store_true", help="keep the logs of a run that passes")
    options = parser.parse_args()
    if min(options.asks, options.kills) < 1:
        parser.error("--asks and --kills must be 1 or more")
    databases = [options.database] if options.database else ["sqlite", "postgres"]
    passed = [measure(database, options) for database in databases]
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
