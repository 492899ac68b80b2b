"""Searches every order of sending, losing and hearing replies to a gate, on the real rules.

    python -m benchmarks.orders [--depth N] [--scene NAME] [--without SAFEGUARD]

The depth is the number of replies sent after a scene's opening. Exits 1 on a fault, with a trace.
"""

import argparse
import gc
import sys
import time
from contextlib import nullcontext

from benchmarks.orders.sabotage import WITHOUT
from benchmarks.orders.scenes import SCENES
from benchmarks.orders.search import search, trace


def run(scenes, depth):
    states, findings, faults = 0, set(), set()
    print(f"{'scene':<22}{'replies':>8}{'states':>13}{'CPU s':>8}")
    for scene in scenes:
        began = time.process_time()
        result = search(scene, depth)
        replies, seconds = max(0, depth + scene.deeper), time.process_time() - began
        print(f"{scene.name:<22}{replies:>8}{result.states:>13,}{seconds:>8.1f}", flush=True)
        for fault in result.faults:
            print(f"  {fault}", *trace(scene, result.found[fault], fault), sep="\n    ")
        states += result.states
        findings.update(result.found)
        faults.update(result.faults)
        gc.collect()
    print(f"{'all':<30}{states:>13,}{time.process_time():>8.1f}")
    print("Reached:", *sorted(findings), sep="\n  ")
    return bool(faults)


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--depth", type=int, default=2)
    parser.add_argument("--scene", action="append", choices=[scene.name for scene in SCENES])
    parser.add_argument("--without", choices=WITHOUT, help="remove a safeguard first")
    options = parser.parse_args()
    scenes = [scene for scene in SCENES if not options.scene or scene.name in options.scene]
    gc.disable()  # A scene keeps all of its gates, so collecting during one frees nothing.
    with WITHOUT[options.without]() if options.without else nullcontext():
        sys.exit(run(scenes, options.depth))


if __name__ == "__main__":
    main()
