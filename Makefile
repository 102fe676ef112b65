# Needs only Python 3.11 or later and make. Everything else goes into .venv/ and node_modules/.
PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal

.PHONY: play site phrases check test lint browser bench-tools clean

play: .venv/has-site
	$(BIN)/candlebre serve --config site.toml $(ARGS)

site: .venv/has-site
	$(BIN)/candlebre build site --config site.toml $(ARGS)

# Brings the translations' catalogues up to date with the source, and lists what they lack.
phrases: .venv/has-site
	$(BIN)/python -m candlebre.tools.languages

# The linters, and the tests that need no browser and build neither the site nor a kit.
check: lint
	$(PYTEST) tests -m "not builds" $(ARGS)

test: .venv/has-test
	@$(MAKE) --no-print-directory -j2 lint browser
	$(PYTEST) $(ARGS)

lint: .venv/has-test
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m tests.support.javascript

browser: .venv/has-test
	$(BIN)/python -m e2e.harness

bench-tools: .venv/has-bench browser

clean:
	rm -rf .venv node_modules build dist

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("This needs Python 3.11 or later. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

# Installs one extra of pyproject.toml, and Node.js too if this machine has none that will do.
# The version is that of tools/node.py, which cannot be imported before the install.
NODE_EXTRA = $(shell { command -v npm && node -e 'process.exit(+(parseInt(process.versions.node) < 18))'; } >/dev/null 2>&1 || echo ,node)
# The tests also compile the trainer.
.venv/has-test: CC_EXTRA = $(shell command -v cc >/dev/null || echo ,cc)
.venv/has-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[$*$(NODE_EXTRA)$(CC_EXTRA)]"
	@touch $@
