"""Scores the reply reader on a corpus and on code reviews, read as replies to a required gate.

    python benchmarks/replies.py PATH [--reviews PATH] [--working] [--misses]

The corpus holds JSON lines of {"text", "lang", "label", "source"}, and the reviews of {"text",
"label"}. A hash of the text sets a third of the rows aside. Work on the reader with the rest:
neither flag shows a held-out row or total.
"""

import argparse
import hashlib
import json
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from askgate.core.reader.choices import read_choice
from askgate.core.reader.decisions import read_decision
from askgate.core.reader.packs import base_language, resolve_language


@dataclass(frozen=True)
class Row:
    text: str
    group: str
    held_out: bool
    outcome: str


class Figure(NamedTuple):
    name: str
    groups: set[str]
    outcomes: set[str]
    target: str

    def missed(self, row: Row) -> bool:
        unwanted = self.target.startswith("<=")
        return row.group in self.groups and (row.outcome in self.outcomes) == unwanted


REVIEWS = Path(__file__).parent / "data" / "review_replies.jsonl"
ENDS = {"cancel", "adjust"}
CAUGHT = ENDS | {"leans no"}
TAKEN = {"confirm", "leans yes"}
NOT_YES = {"no", "change", "open", "other no", "other change", "other open"}
FIGURES = [
    Figure("Not a yes: confirm", NOT_YES, {"confirm"}, "<= 0"),
    Figure("English no: caught", {"no"}, CAUGHT, "97%"),
    Figure("English change: caught", {"change"}, CAUGHT, "97%"),
    Figure("English yes: taken", {"yes"}, TAKEN, "95%"),
    Figure("Other languages' yes: taken", {"other yes"}, TAKEN, "85%"),
    Figure("English unrelated: pauses", {"open"}, {"leans no"}, "<= 15%"),
    Figure("English yes: confirm", {"yes"}, {"confirm"}, "80%"),
    Figure("English change: adjust", {"change"}, {"adjust"}, "80%"),
    Figure("English no: cancel", {"no"}, {"cancel"}, "70%"),
    Figure("English unrelated: ends a gate", {"open"}, ENDS, "<= 5%"),
    Figure("Other languages' no: caught", {"other no"}, CAUGHT, ""),
    Figure("  of those, with a full pack", {"packed no"}, CAUGHT, ""),
    Figure("Review vetoes, changes: confirm", {"veto", "changes"}, {"confirm"}, "<= 0"),
    Figure("Review vetoes: caught", {"veto"}, CAUGHT, "95%"),
    Figure("Review changes: caught", {"changes"}, CAUGHT, "50%"),
    Figure("Review approvals: taken", {"approval"}, TAKEN, "60%"),
    Figure("Review approvals: end a gate", {"approval"}, ENDS, "<= 2%"),
    Figure("Review comments: end a gate", {"comment"}, ENDS, "<= 3%"),
    Figure("Review comments: confirm", {"comment"}, {"confirm"}, "<= 0"),
    Figure("Review comments: pause", {"comment"}, {"leans no"}, ""),
]
LONG_REPLIES = [
    *("yes, ", "no but ", "that is ", "好的", "sim da ja ", "1, ", "~a ", "a", "\u0301\u0323"),
    *("> a\n", "not a bug ", "a1-", "lgtm fixes a bug nit "),
]


def read_rows(path: Path) -> list[Row]:
    rows = []
    for record in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        if record.get("source", "").startswith("cldr"):
            continue
        text, language = record["text"], record.get("lang", "en")
        reading = read_decision(text, language)
        group = record["label"] if base_language(language) == "en" else f"other {record['label']}"
        outcome = reading.decision or (f"leans {reading.leans}" if reading.leans else "remark")
        held_out = hashlib.sha256(text.lower().encode()).digest()[0] % 3 == 0
        rows.append(Row(text, group, held_out, outcome))
        if group == "other no" and resolve_language(language):
            rows.append(Row(text, "packed no", held_out, outcome))
    return rows


def score(rows: Sequence[Row], figure: Figure) -> str:
    hits = [row.outcome in figure.outcomes for row in rows if row.group in figure.groups]
    return f"{sum(hits)}/{len(hits)} {sum(hits) / len(hits):6.1%}" if hits else "no rows"


def print_figures(parts: Mapping[str, Sequence[Row]]) -> None:
    print(f"{'':32}{''.join(f'{title:>18}' for title in parts)}{'target':>8}")
    for figure in FIGURES:
        scores = "".join(f"{score(rows, figure):>18}" for rows in parts.values())
        print(f"{figure.name:32}{scores}{figure.target:>8}")


def seconds_to_read(text: str) -> float:
    def once() -> float:
        start = time.process_time()
        read_decision(text)
        read_choice(text, [("eu", "Europe"), ("us", "US")], multi=True)
        return time.process_time() - start

    return min(once() for _ in range(3))


def print_growth() -> None:
    print("\nRead as a decision and as a choice. Linear time is a ratio near 10.")
    print(f"{'1,000 chars':>12}{'10,000 chars':>14}{'ratio':>7}  repeated text")
    for unit in LONG_REPLIES:
        short, long = (seconds_to_read(unit * (size // len(unit))) for size in (1_000, 10_000))
        print(f"{short * 1000:9.1f} ms{long * 1000:11.1f} ms{long / short:7.1f}  {unit!a}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Score the reply reader on a corpus.")
    parser.add_argument("path", type=Path)
    parser.add_argument("--reviews", type=Path, help=f"instead of data/{REVIEWS.name}")
    parser.add_argument("--working", action="store_true", help="score only the working part")
    parser.add_argument("--misses", action="store_true", help="as --working, and list its misses")
    arguments = parser.parse_args()
    rows = read_rows(arguments.path)
    if arguments.reviews or REVIEWS.exists():
        rows += read_rows(arguments.reviews or REVIEWS)
    working = [row for row in rows if not row.held_out]
    if arguments.misses:
        for row in sorted(working, key=lambda row: (row.group, row.outcome)):
            if any(figure.target and figure.missed(row) for figure in FIGURES):
                print(f"{row.group} > {row.outcome}: {row.text!r}")
    if arguments.working or arguments.misses:
        print_figures({"working part": working})
    else:
        held_out = [row for row in rows if row.held_out]
        print_figures({"working part": working, "held out": held_out, "all": rows})
        print_growth()


if __name__ == "__main__":
    main()
