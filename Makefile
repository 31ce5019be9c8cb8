PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test test-all lint bundle site notebooks

play: .venv/.for-play
	$(BIN)/bonsai $(ARGS)

test: lint js/site/node_modules/.package-lock.json
	$(BIN)/python -m tests.browser.chromium
	$(BIN)/pytest -n 2 --dist loadgroup $(ARGS)

test-all: lint js/site/node_modules/.package-lock.json
	$(BIN)/python -m tests.browser.chromium
	$(BIN)/pytest -n 2 --dist loadgroup -m "" $(ARGS)

lint: .venv/.for-tests js/node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	cd js && npm run --silent check

bundle: .venv/.for-tests js/node_modules/.package-lock.json
	$(BIN)/python -m js.page_types
	cd js && npm run --silent build

site: .venv/.for-play js/node_modules/.package-lock.json js/site/node_modules/.package-lock.json
	$(BIN)/python -m js.site.build $(ARGS)

notebooks: .venv/.for-tests
	$(BIN)/python -m notebooks._source.build $(ARGS)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Bonsai needs Python 3.11 or later: try make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.for-play: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --prefer-binary --editable ".[lab]"
	touch $@

.venv/.for-tests: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --prefer-binary --editable ".[dev]"
	touch $@

%/node_modules/.package-lock.json: %/package-lock.json
	@command -v npm >/dev/null || { echo "Checking or building the page needs Node 20 or later."; exit 1; }
	cd $* && npm ci --no-audit --no-fund
