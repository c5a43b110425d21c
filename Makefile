PYTHON ?= python3
HOST ?= 127.0.0.1
PORT ?= 8000
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable

.PHONY: run test test-browser lint schema constraints

run: .venv/has-server
	$(BIN)/hearts serve --host $(HOST) --port $(PORT)

test: .venv/has-test
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal $(ARGS)

# Playwright's event loop and Django's test database cannot share a process.
test-browser: .venv/has-test .venv/has-browser
	HEARTS_BROWSER_TESTS=1 $(BIN)/pytest tests/browser $(ARGS)

lint: .venv/has-lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run --settings tests.settings

schema: .venv/has-server
	$(BIN)/hearts spectacular --validate --fail-on-warn --file docs/openapi.yaml

# Pins what pyproject.toml asks for, keeping the versions that are already pinned.
constraints: .venv/has-lint
	$(BIN)/uv pip compile pyproject.toml --quiet --all-extras --universal --python-version 3.11 \
		--no-annotate --no-header --output-file constraints.txt $(ARGS)

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/has-server: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing into .venv; the first time takes a minute."
	$(INSTALL) .
	@touch $@

.venv/has-%: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing into .venv; the first time takes a minute."
	$(INSTALL) '.[$*]'
	@touch $@
