PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo run test goldens docs picture lint

demo: .venv/installed  ## Watch the real service answer the example issues
	@$(BIN)/python -m tests.demo

run: .venv/installed  ## Start the service
	@$(BIN)/buildmedic serve

test: .venv/installed-dev  ## Run the tests
	$(BIN)/python -m tests.standin.openapi
	$(BIN)/pytest -q -n 2 --dist loadfile

goldens: .venv/installed-dev  ## Rewrite the golden comments
	$(BIN)/pytest -q tests/goldens --snapshot-update

docs: .venv/installed  ## Rewrite the config's schema and the docs' tables of keys
	$(BIN)/python -m tests.docs.keys

picture: .venv/installed-dev  ## Remake docs/replay.png; it needs chromium
	$(BIN)/python -m tests.docs.picture

lint: .venv/installed-dev  ## Check style, types and imports
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Python starts outside this folder, or pyenv would insist on .python-version, which is for hosts.
.venv/installed: pyproject.toml requirements.txt
	@cd .. && $(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "buildmedic needs Python 3.11 or later: try make PYTHON=python3.12")'
	test -x $(BIN)/pip || (cd .. && $(PYTHON) -m venv "$(CURDIR)/.venv")
	$(BIN)/pip install -q -r requirements.txt -e .
	@touch $@

.venv/installed-dev: .venv/installed requirements-dev.txt
	$(BIN)/pip install -q -r requirements-dev.txt
	@touch $@
