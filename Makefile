# Every target sets up what it needs, in .venv/ and node_modules/.

PYTHON ?= python3
PORT ?= 8000
HOST = 127.0.0.1
BIN = .venv/bin
LIGHTHOUSE = lighthouse@12.8.2
DOMAIN_TESTS = tests/domain

# Tools that load the settings never make or read your key, and see only our editions.
TOOL = CUPCAKES_SECRET_KEY=a-key-for-development-tools-only CUPCAKES_SECRET_KEY_FILE= \
	CUPCAKES_DATA_DIR=.tools/no-data CUPCAKES_EDITIONS_DIR= CUPCAKES_EDITIONS=

.PHONY: help run dev test lint format messages bench train habits pictures image-test pins clean browser

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-11s %s\n", $$1, $$2 }' Makefile

run: .venv/has-requirements ## Serve the game (PORT=8123, HOST=0.0.0.0)
	@exec $(BIN)/python -m cupcakes_site --host "$(HOST)" --port "$(PORT)"

dev: .venv/has-requirements ## Serve with debug on, reloading on every change
	CUPCAKES_DEBUG=1 $(BIN)/python manage.py runserver "$(HOST):$(PORT)"

# Coverage slows all that runs under it, so only the rules' own tests are measured.
# Three processes keep two cores busy, since browser tests spend much of their time waiting.
test: browser ## Run the tests
	$(BIN)/pytest --quiet $(DOMAIN_TESTS) --cov
	$(BIN)/pytest --quiet --numprocesses 3 --dist worksteal --ignore $(DOMAIN_TESTS)

lint: .venv/has-requirements-lint node_modules/.bin/biome ## Run the linters and the type checker
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/lint-imports --no-cache --no-logo
	$(TOOL) $(BIN)/mypy
	$(BIN)/djlint templates --lint
	node_modules/.bin/biome check --error-on-warnings
	node lab/floor/check.js
	$(BIN)/hadolint Dockerfile

format: .venv/has-requirements-lint node_modules/.bin/biome ## Format Python, JavaScript and CSS
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	node_modules/.bin/biome check --write

messages: .venv/has-requirements ## Refresh every .po file (needs gettext; ARGS="-l it" adds Italian)
	$(TOOL) $(BIN)/python manage.py makemessages $(or $(ARGS),--all) --no-obsolete --no-wrap \
		--add-location file --ignore lab --ignore node_modules --ignore tests

bench: browser node_modules/.bin/lighthouse ## Run the benchmarks
	PATH="$(CURDIR)/node_modules/.bin:$$PATH" $(TOOL) $(BIN)/python -m lab.bench $(ARGS)

train: .venv/has-requirements-test ## Train the coach
	$(TOOL) $(BIN)/python -m lab.train $(ARGS)

habits: .venv/has-requirements-test ## Measure the playing habits that the tips compare
	$(TOOL) $(BIN)/python -m lab.habits $(ARGS)

pictures: browser ## Remake the pictures
	$(TOOL) $(BIN)/python -m lab.pictures $(ARGS)

image-test: .venv/has-requirements-test ## Build the image with buildah and play on it (as root)
	$(BIN)/pytest tests/hosting/image.py

# The outputs keep their versions unless ARGS=--upgrade.
PIN = uv pip compile --quiet --universal --python-version 3.11 --no-annotate \
	--custom-compile-command "make pins" $(ARGS)
pins: ## Pin what pyproject.toml asks for (needs uv)
	$(PIN) pyproject.toml -o requirements.txt
	$(PIN) --group test -c requirements.txt -o requirements-test.txt
	$(PIN) --group lint -c requirements.txt -c requirements-test.txt -o requirements-lint.txt

clean: ## Remove all that these targets made, but not your key
	rm -rf .venv .tools node_modules cupcakes_site/collected dist
	rm -rf .coverage .hypothesis .mypy_cache .pytest_cache .ruff_cache

browser: .venv/has-requirements-test
	@$(BIN)/python -c 'from tests.support.browser import install_if_missing; install_if_missing()'

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Python 3.11 or later is needed. Name one, as in: make run PYTHON=python3.12"; exit 1; }
	$(PYTHON) -m venv .venv

.venv/has-requirements-test: .venv/has-requirements
.venv/has-requirements-lint: .venv/has-requirements-test
.venv/has-%: %.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --requirement $*.txt
	@touch $@

NPM_INSTALL = npm install --no-save --no-package-lock --no-audit --no-fund --loglevel error
NEED_NPM = command -v npm >/dev/null || \
	{ echo "$(@F) needs Node.js 20 or later, with npm. Install them and try again."; exit 1; }

node_modules/.bin/biome: package.json
	@$(NEED_NPM)
	$(NPM_INSTALL)
	@touch $@

node_modules/.bin/lighthouse:
	@$(NEED_NPM)
	$(NPM_INSTALL) $(LIGHTHOUSE)
