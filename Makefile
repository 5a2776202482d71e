PYTHON ?= python3
BIN := .venv/bin

.PHONY: run demo browser test check bench pictures

run: .venv/has-bot
	@$(BIN)/kampfrunde

demo: .venv/has-demo
	@$(BIN)/kampfrunde demo

browser: .venv/has-demo
	@$(BIN)/kampfrunde demo --browser --leer

test: .venv/has-dev
	$(BIN)/pytest -q -n auto

check: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/has-dev .venv/d20
	$(BIN)/python -m tests.bench $(PARTS)

pictures: .venv/has-dev .venv/has-pictures
	$(BIN)/python -m tests.pictures $(SCENES)

.venv/d20: | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --target $@ d20==1.1.2

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || { \
		echo "kampfrunde braucht Python 3.11 oder neuer, etwa so: make run PYTHON=python3.12"; false; }
	$(PYTHON) -m venv .venv

.venv/has-bot: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/has-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[$*]'
	@touch $@ .venv/has-bot
