# Needs only Python 3.11+, git and make: uv is fetched into .uv/, and it builds .venv/ from uv.lock.
PYTHON ?= python3
UV := .uv/bin/uv
RUN := $(UV) run --quiet --frozen
PYTEST := $(RUN) --all-extras pytest --numprocesses auto
SOURCES := pyproject.toml uv.lock hatch_build.py $(shell find src -name __pycache__ -prune -o -type f -print)
# `make fast` installs a compiled copy. Playing keeps it until the source changes; the checks never do.
FAST := $(firstword $(wildcard .venv/lib/*/site-packages/rollick/_engine*))
PLAY = $(if $(FAST),$(if $(shell find $(SOURCES) -newer $(FAST)),,UV_NO_SYNC=1)) $(RUN) --no-dev rollick

.PHONY: play serve fast dist test test-slow lint check gallery

play: $(UV)
	@$(PLAY)

serve: $(UV)
	@$(PLAY) serve

fast: build/compiled
	@$(UV) sync --quiet --frozen --inexact --no-dev --no-install-project
	@$(UV) pip install --quiet --python .venv --no-deps --reinstall build/compiled/*.whl
	@.venv/bin/rollick --version

dist: build/compiled
	@rm -rf dist
	$(UV) build --quiet
	@cp build/compiled/*.whl dist && ls dist

build/compiled: $(SOURCES) | $(UV)
	@echo "Compiling the engine, which takes a few minutes..."
	@rm -rf $@ $@.part
	@ROLLICK_COMPILE=1 $(UV) build --quiet --wheel --out-dir $@.part
	@mv $@.part $@

test: $(UV)
	$(PYTEST) -m 'not (slow or gallery)'

test-slow: $(UV)
	$(PYTEST) -m 'slow or gallery'

lint: $(UV)
	$(UV) lock --check
	$(RUN) --all-extras ruff check
	$(RUN) --all-extras ruff format --check
	$(RUN) --all-extras mypy
	$(RUN) --all-extras lint-imports

check: lint test test-slow

gallery: $(UV)
	$(RUN) --all-extras python -m tests.gallery

# Debian's and Ubuntu's Python cannot put pip in a virtual environment, so a uv or any pip will do.
# The last step makes the target, so a run that was cut short is simply started again.
FETCH := install --quiet --disable-pip-version-check --no-user --target .uv/setup/got uv
$(UV): export PIP_REQUIRE_VIRTUALENV := false
$(UV): export PIP_ROOT_USER_ACTION := ignore
$(UV):
	@echo "Setting up, this once..."
	@rm -rf .uv/setup && mkdir -p .uv/bin .uv/setup/got
	@if $(PYTHON) -m venv .uv/setup/env >/dev/null 2>&1; then .uv/setup/env/bin/python -m pip $(FETCH); \
	elif uv --version >/dev/null 2>&1; then mkdir .uv/setup/got/bin && ln -s "$$(command -v uv)" .uv/setup/got/bin/uv; \
	elif $(PYTHON) -m pip --version >/dev/null 2>&1; then $(PYTHON) -m pip $(FETCH); \
	elif pip3 --version >/dev/null 2>&1; then pip3 $(FETCH); \
	elif pip --version >/dev/null 2>&1; then pip $(FETCH); \
	else \
		echo "Setting up needs uv, pip or Python's ensurepip, and none is here." >&2; \
		echo "On Debian or Ubuntu, run: sudo apt install python3-venv" >&2; exit 1; \
	fi
	@mv -f .uv/setup/got/bin/uv $@ && rm -rf .uv/setup
