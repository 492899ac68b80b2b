PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin

# The tests start many processes, and each would compile the source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test test-live lint bench

demo: $(VENV)/.base
	@$(BIN)/askgate demo

# More workers than cores, since about half of a test's time is waiting.
test: $(VENV)/.dev
	$(BIN)/pytest -n 6 --dist worksteal

# Posts to real chats, on each platform whose tokens are exported.
test-live: $(VENV)/.base
	@$(BIN)/python -m tests.live

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

bench: $(VENV)/.bench
	$(BIN)/python -m benchmarks.speed

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "askgate needs Python 3.11 or later. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.base: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install -q -c constraints.txt -e .
	@touch $@

$(VENV)/.dev $(VENV)/.bench: $(VENV)/.%: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install -q -c constraints.txt -e '.[$*]'
	@touch $@
