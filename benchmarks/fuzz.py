"""Fuzzes askgate's parsers with atheris, each in a process of its own.

    python benchmarks/fuzz.py [PARSER...] [--seconds N | --inputs N] [--seed N]
    python benchmarks/fuzz.py [PARSER...] --growth N

With --growth it times N kinds of repetitive input at two sizes instead, and needs no atheris.
Exits 1 if a parser fails or is slower than linear, after printing the input.
"""

import argparse
import random
import re
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

if not __package__:
    sys.path[0] = str(Path(__file__).resolve().parents[1])

_SECONDS_AN_INPUT = 60
# Loops over word lists: tracing them takes half a reader's time, and any reply covers them.
_UNTRACED = [
    f"askgate.core.reader.{n}" for n in ("clauses", "lexicon", "packs", "patterns", "signs")
]
_SIZES = (20, 80)  # Times the longest input of a fuzzing run. A reply then nears its limit.
_WORST_RATIO = 9  # Linear time gives 4, and quadratic 16.
_MEASURABLE = 0.02


def fuzz(name, options):
    """Never returns: libFuzzer ends the process."""
    import atheris

    with atheris.instrument_imports(include=["askgate"], exclude=_UNTRACED):
        from benchmarks.faults.parsers import AWKWARD, TARGETS
    target = TARGETS[name]
    for number, example in enumerate(target.examples):
        (options.corpus / str(number)).write_bytes(example)
        target.check(example)  # Loads the language packs, which would count as a slow input.
    words, chance = target.words() or AWKWARD, random.Random(options.seed)

    def mutate(data, longest, seed):
        if seed % 2:
            return atheris.Mutate(data, longest)
        pieces = re.findall(rb"[\w\x80-\xff]+|.", data, re.DOTALL)
        at, gap = chance.randint(0, len(pieces)), chance.choice(["", " "])
        word = chance.choice(words if chance.randrange(4) else AWKWARD)
        pieces[at : at + chance.randrange(3)] = [f"{gap}{word}{gap}".encode()]
        return b"".join(pieces)[:longest]

    flags = {"runs": options.inputs} if options.inputs else {"max_total_time": options.seconds}
    flags |= {
        "seed": options.seed,
        "max_len": target.longest,
        "timeout": _SECONDS_AN_INPUT,
        "print_final_stats": 1,
        "exact_artifact_path": options.corpus / "failure",
    }
    arguments = [f"-{flag}={value}" for flag, value in flags.items()]
    atheris.Setup(
        [sys.argv[0], str(options.corpus), *arguments], target.check, custom_mutator=mutate
    )
    atheris.Fuzz()


def survives(name, options):
    before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
    with tempfile.TemporaryDirectory() as corpus:
        flags = [f"--{flag}={getattr(options, flag)}" for flag in ("seconds", "inputs", "seed")]
        done = subprocess.run(
            [sys.executable, __file__, name, *flags, f"--corpus={corpus}"],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
        )
        if done.returncode:
            failure = Path(corpus, "failure")
            given = failure.read_bytes() if failure.exists() else None
            print(f"{done.stdout[-3000:]}\n{name} FAILED on {given!r}", flush=True)
            return False
    inputs = int(re.findall(r"number_of_executed_units: (\d+)", done.stdout)[-1])
    edges = int(re.findall(r"cov: (\d+)", done.stdout)[-1])
    spent = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before
    print(f"{name:<20}{inputs:>12,} inputs{edges:>8,} edges{spent:>6.0f} s of CPU", flush=True)
    return True


def is_linear(name, options):
    """Each input is an example with one short piece repeated somewhere in it."""
    from benchmarks.faults.parsers import AWKWARD, TARGETS

    target, chance, slow = TARGETS[name], random.Random(options.seed), 0

    def seconds(before, piece, after, size):
        start = time.process_time()
        target.check(before + piece * (size // len(piece)) + after)
        return time.process_time() - start

    for example in target.examples:
        target.check(example)
    for number in range(options.growth):
        example = chance.choice(target.examples)
        at = chance.randrange(len(example))
        piece = example[at : at + chance.choice([1, 2, 3, 5, 8])]
        piece = AWKWARD[number].encode() if number < len(AWKWARD) else piece
        # Three times, since one may be noise; at other sizes, since a reading may be cached.
        for more in (0, 32, 64):
            sizes = (times * target.longest + more for times in _SIZES)
            small, large = (seconds(example[:at], piece, example[at:], size) for size in sizes)
            if large < max(_MEASURABLE, _WORST_RATIO * small):
                break
        else:
            slow += 1
            print(
                f"{name}: {piece!r} after {example[:at]!r} takes {small:.3f} s, then {large:.3f} s"
            )
    print(f"{name:<20}{slow} of {options.growth} grow faster than their size", flush=True)
    return not slow


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parsers", nargs="*", metavar="PARSER", help="default: all")
    parser.add_argument("--seconds", type=int, default=45, help="for each parser")
    parser.add_argument("--inputs", type=int, default=0, help="for each parser, however long")
    parser.add_argument("--growth", type=int, default=0, metavar="N")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--corpus", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.corpus:
        fuzz(options.parsers[0], options)
    from benchmarks.faults.parsers import TARGETS

    if set(options.parsers) - TARGETS.keys():
        parser.error(f"the parsers are: {', '.join(TARGETS)}")
    passes = is_linear if options.growth else survives
    passed = [passes(name, options) for name in options.parsers or TARGETS]
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
