"""What callers may send. Past a limit an input is refused; below it, it is delivered whole."""

QUESTIONS = 20
OPTIONS = 100
LABEL = 500
TEXT = 10_000
ACTION = 100_000
NAME = 255
URL = 2_000
DOCUMENT_BYTES = 1_000_000
DEPTH = 32
FILES = 10
FILE_BYTES = 10 * 1024 * 1024
