# Needs only Python 3.11+, git and make: uv is fetched into .uv/, and it builds .venv/ from uv.lock.
PYTHON ?= python3
UV := .uv/bin/uv
RUN := $(UV) run --quiet --frozen

.PHONY: play serve test lint

play: $(UV)
	@$(RUN) --no-dev rollick

serve: $(UV)
	@$(RUN) --no-dev rollick serve

test: $(UV)
	$(RUN) --all-extras pytest --numprocesses auto

lint: $(UV)
	$(UV) lock --check
	$(RUN) --all-extras ruff check
	$(RUN) --all-extras ruff format --check
	$(RUN) --all-extras mypy
	$(RUN) --all-extras lint-imports

$(UV):
	@echo "Setting up, this once..."
	@$(PYTHON) -m venv .uv
	@.uv/bin/python -m pip install --quiet --disable-pip-version-check uv
