"""Each parser as a function of bytes that raises only if the parser is at fault, with examples."""

from benchmarks.faults.parsers import cards, documents, payloads, policies, words
from benchmarks.faults.parsers.targets import AWKWARD, TARGETS

__all__ = ["AWKWARD", "TARGETS", "cards", "documents", "payloads", "policies", "words"]
