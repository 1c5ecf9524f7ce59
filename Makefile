PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
COMPILE := uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --no-header --no-annotate

# The tests start the program hundreds of times, and would compile it each time.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play talk serve test test-real lint bench fit lock
.PRECIOUS: $(VENV)/%.installed

play: $(VENV)/play.installed
	@$(BIN)/companion play $(ARGS)

talk: $(VENV)/voice.installed
	@$(BIN)/companion play --mode table $(ARGS)

serve: $(VENV)/web.installed
	@$(MAKE) --silent $(VENV)/voice.installed || echo "The voice packages did not install, so pages have no microphone."
	@$(BIN)/companion serve $(ARGS)

test: $(VENV)/test.installed
	$(BIN)/python -m pytest -n auto --dist worksteal -m "not real" $(ARGS)

# Whisper, audio devices, llama.cpp and Chromium. A test whose part is missing skips with the reason.
test-real: $(VENV)/ci.installed
	$(BIN)/python -m pytest -m real $(ARGS)

lint: $(VENV)/ci.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/test.installed
	$(BIN)/python -m tests.benchmarks $(ARGS)

fit: $(VENV)/ci.installed
	$(BIN)/python -m training.fit

# Needs uv. The smaller sets take their versions from the whole one, so they can share an environment.
lock:
	$(COMPILE) --all-extras --group test --group ci -o requirements/ci.txt
	$(COMPILE) -c requirements/ci.txt -o requirements/play.txt
	$(COMPILE) -c requirements/ci.txt --extra voice --extra piper -o requirements/voice.txt
	$(COMPILE) -c requirements/ci.txt --extra web -o requirements/web.txt
	$(COMPILE) -c requirements/ci.txt --extra web --group test -o requirements/test.txt

$(VENV)/ready: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "companion needs Python 3.11 or later: name one, as in make play PYTHON=python3.12")'
	@echo "Making a Python environment in $(VENV)."
	@$(PYTHON) -m venv $(VENV)
	@$(INSTALL) --no-deps --editable .
	@touch $@

$(VENV)/%.installed: requirements/%.txt $(VENV)/ready
	@echo "Installing the packages in $< (once)."
	@$(INSTALL) --requirement $<
	@touch $@
