PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip install --quiet

.PHONY: run test lint test-real test-gateways bench growth leaks soak rewriting storing students weights table lock

# `make run UPSTREAM=https://api.openai.com/v1 ARGS="--policy monitor"`, or the demo without UPSTREAM.
run: $(VENV)/.serve
	$(BIN)/proxy $(if $(UPSTREAM),serve --upstream "$(UPSTREAM)",demo) $(ARGS)

test: $(VENV)/.dev
	PATH="$(abspath $(BIN)):$(abspath .venv-tools/bin):$$PATH" $(BIN)/pytest $(ARGS)

lint: $(VENV)/.train
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	PYTHONPATH=src $(BIN)/lint-imports --no-cache

# Downloads SmolLM2-360M-Instruct, and puts a proxy before it that is installed from a fresh wheel.
test-real: $(VENV)/.train
	rm -rf build/lib build/wheel
	$(BIN)/python -m build --wheel --no-isolation --outdir build/wheel . >/dev/null
	$(PYTHON) -m venv --clear .venv-wheel
	.venv-wheel/bin/python -m pip install --quiet -c requirements/serve.txt build/wheel/*.whl
	EVENHAND_PYTHON="$(abspath .venv-wheel/bin/python)" $(BIN)/pytest -m real -s $(ARGS)

test-gateways: $(VENV)/.dev .venv-litellm/.installed .venv-portkey/node_modules
	$(BIN)/pytest -m gateways $(ARGS)

bench: $(VENV)/.dev .venv-litellm/.installed
	$(BIN)/python -m benchmarks.speed --litellm .venv-litellm/bin/litellm $(ARGS)

growth leaks soak rewriting storing: $(VENV)/.dev
	$(BIN)/python -m benchmarks.$@ $(ARGS)

# These need EVENHAND_DATA: see models/MODEL_CARD.md.
weights: $(VENV)/.train
	$(BIN)/python -m evenhand.detectors.training "$(EVENHAND_DATA)/train" build/stages $(ARGS)

students: $(VENV)/.train
	$(BIN)/python -m benchmarks.students $(if $(wildcard build/stages),"$(EVENHAND_DATA)/train" build/stages)

table: $(VENV)/.dev
	$(BIN)/python -m benchmarks.detector_table "$(EVENHAND_DATA)"

# Needs uv.
lock:
	uv pip compile --quiet --universal --python-version 3.11 --no-annotate --custom-compile-command "make lock" \
		pyproject.toml -o requirements/serve.txt
	uv pip compile --quiet --universal --python-version 3.11 --no-annotate --custom-compile-command "make lock" \
		pyproject.toml --extra postgres -c requirements/serve.txt -o requirements/postgres.txt
	uv pip compile --quiet --universal --python-version 3.11 --no-annotate --custom-compile-command "make lock" \
		pyproject.toml --extra dev -c requirements/serve.txt -o requirements/dev.txt

$(VENV)/.serve: pyproject.toml requirements/serve.txt
	$(PYTHON) -m venv $(VENV)
	$(PIP) -r requirements/serve.txt
	$(PIP) --no-deps -e .
	touch $@

$(VENV)/.dev: $(VENV)/.serve requirements/dev.txt
	$(PIP) -r requirements/dev.txt
	touch $@

$(VENV)/.train: $(VENV)/.dev requirements/train.txt
	$(PIP) -r requirements/train.txt -c requirements/dev.txt
	touch $@

.venv-litellm/.installed: requirements/litellm.txt
	$(PYTHON) -m venv .venv-litellm
	.venv-litellm/bin/python -m pip install --quiet -r requirements/litellm.txt
	touch $@

.venv-portkey/node_modules:
	npm install --silent --ignore-scripts --no-package-lock --prefix .venv-portkey @portkey-ai/gateway@1.15.2
