"""Changes the code in small ways, one at a time, and lists the changes that no test notices.

    python -m benchmarks.mutants [FILE...] [--again] [--with-bots] [--seconds N]

The tests first run with no mutant, to see what each reaches. Each mutant then meets the tests that
reach its change, until one fails or its time is used up. Results go to the log as they come.
"""

import argparse
import json
import os
import random
import sys
import tempfile
from collections import Counter, defaultdict
from itertools import groupby
from pathlib import Path

import pytest

from benchmarks.mutants.forks import Forks
from benchmarks.mutants.scope import AREAS, ROOT, TESTS, TOO_SLOW, WITH_BOTS
from benchmarks.mutants.units import short, units


class Run:
    def __init__(self, options):
        self.options, self.tests, self.results = options, {}, {}
        found = [(area, unit) for area in AREAS for path in AREAS[area] for unit in units(path)]
        self.units = [unit for _, unit in found]
        self.mutants = {
            mutant: area
            for area, unit in found
            for mutant in unit.mutants
            if unit.path in (options.files or [unit.path])
        }
        self.reaching, self.killers = defaultdict(list), defaultdict(set)
        if not options.again:
            options.log.write_text("")
        for line in options.log.read_text().splitlines():
            self.note(**json.loads(line))

    def note(self, test=None, mutant=None, **facts):
        (self.tests if test else self.results)[test or mutant] = facts

    def save(self, **facts):
        self.note(**facts)
        with self.options.log.open("a") as log:
            print(json.dumps(facts), file=log)

    def work(self, forks):
        new = [t for t in forks.tests if self.tests.get(t, {}).get("outcome") in (None, "failed")]
        for _, names in groupby(new, lambda name: name.partition("::")[0]):
            for facts in forks.probe(list(names), self.units):
                self.save(**facts)
                if facts["outcome"] == "failed":
                    print(f"Left out, as it fails with no mutant: {facts['test']}", flush=True)
        for name in forks.tests:
            if self.tests[name]["outcome"] == "passed":
                for probe in self.tests[name]["reached"]:
                    self.reaching[probe].append(name)
        alive = [mutant for mutant in self.mutants if not self.is_killed(mutant)]
        random.Random(1).shuffle(alive)  # So that a run that is cut short is a fair sample.
        for mutant in sorted(alive, key=lambda mutant: mutant.name in self.results):
            tried = self.results.get(mutant.name, {}).get("tried", [])
            chosen = dict(self.choose(mutant, set(tried)))
            if kill := chosen and forks.attempt(mutant, chosen):
                self.save(mutant=mutant.name, by=kill[0], how=kill[1])
                self.is_killed(mutant)
            elif chosen or mutant.name not in self.results:
                self.save(mutant=mutant.name, tried=[*tried, *map(short, chosen)])

    def is_killed(self, mutant):
        """Also remembers its killer, for its neighbours."""
        if killer := self.results.get(mutant.name, {}).get("by"):
            for place in (mutant.unit, (mutant.unit, mutant.old.lineno)):
                self.killers[place].add(killer)
        return bool(killer)

    def choose(self, mutant, tried):
        """Cheap tests first, and those that killed near by or reach what few others there do."""
        unit, rarity, spent = mutant.unit, Counter(), 0.0
        near = [unit] if mutant.needs else [each for each in self.units if each.path == unit.path]
        for probe in {m.needs for each in near for m in each.mutants}:
            for name in self.reaching[probe]:
                rarity[name] += 1 / len(self.reaching[probe])

        def promise(name):
            kills = 30 * (name in self.killers[unit, mutant.old.lineno])
            kills += 5 * (name in self.killers[unit])
            return (1 + kills + 50 * rarity[name]) / self.tests[name]["cpu"]

        names = self.reaching[mutant.needs] if mutant.needs else rarity
        for name in sorted(names, key=promise, reverse=True):
            if spent < self.options.seconds and short(name) not in tried:
                spent += self.tests[name]["cpu"]
                yield name, self.tests[name]

    def report(self):
        counts = defaultdict(Counter)
        for mutant, area in self.mutants.items():
            if result := self.results.get(mutant.name):
                for each in (area, "all"):
                    counts[each].update(["made", "killed" * ("by" in result), result.get("how")])
                if "by" not in result:
                    print(mutant.name.replace(" ", f":{mutant.old.lineno} ", 1))
        for area in (area for area in (*AREAS, "all") if area in counts):
            made, killed, hung = (counts[area][each] for each in ("made", "killed", "hang"))
            print(
                f"{area:<8}{killed:>5} of {made:>4} killed, {killed / made:.1%}; {hung} by a hang"
            )


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("files", nargs="*", metavar="FILE", help="default: all in scope.py")
    parser.add_argument("--again", action="store_true", help="try further tests on the survivors")
    parser.add_argument(
        "--with-bots", action="store_true", help="add slower tests, through the sandbox"
    )
    parser.add_argument("--seconds", type=float, default=4, help="of CPU, for a mutant's tests")
    parser.add_argument("--log", type=Path, default=ROOT / ".mutants.jsonl")
    options = parser.parse_args()
    known = {target.partition(":")[0] for targets in AREAS.values() for target in targets}
    if unknown := set(options.files) - known:
        parser.error(f"{unknown.pop()} is not in benchmarks/mutants/scope.py.")
    if options.again and not options.log.exists():
        parser.error(f"there is no {options.log} to go on from. Leave out --again.")
    options.log = options.log.resolve()
    os.chdir(ROOT)
    run = Run(options)
    with tempfile.TemporaryDirectory() as folder:
        flags = ["-qqs", "--timeout=0", f"--basetemp={folder}", "-k", f"not ({TOO_SLOW})"]
        tests = TESTS + WITH_BOTS * options.with_bots
        status = pytest.main([*flags, *tests], plugins=[Forks(Path(folder), run.work)])
    run.report()
    sys.exit(status)


if __name__ == "__main__":
    main()
