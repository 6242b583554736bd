# make demo, make test, make bench, and a target for each pair of sqlmpi.toml.
VENV ?= .venv
BIN = $(VENV)/bin
# Without an environment of its own, a checkout uses the sqlmpi on the PATH, or else installs one.
SQLMPI ?= $(if $(wildcard $(VENV)),$(BIN)/sqlmpi,$(if $(shell command -v sqlmpi),sqlmpi,$(BIN)/sqlmpi))
INSTALLED = $(if $(filter $(BIN)/sqlmpi,$(SQLMPI)),$(VENV)/installed)

.PHONY: demo test test-quick lint bench demo-models
demo: | $(INSTALLED)
	$(SQLMPI) demo

test: $(VENV)/installed-dev
	$(BIN)/pytest -n auto

QUICK = core blocking/test_learners.py files/test_layout.py register/test_register_entities.py test_scripts.py
SLOW = commands training anonymise
test-quick: $(VENV)/installed-dev
	$(BIN)/pytest -n auto $(QUICK:%=tests/%) $(SLOW:%=--ignore=tests/core/test_%.py)

lint: $(VENV)/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# SHARED holds the census generator, the public sets and the Splink scripts: docs/benchmarks.md.
# WORK keeps the generated data. PEER is a Python that has Splink; by default one is installed.
SHARED ?= ../shared
WORK ?= build/bench
PEER ?= $(abspath $(VENV))/splink/bin/python
BENCHMARKS ?= census interfaces bare_files column_types anonymous public_sets blocking blocking_census monitoring review register entities
BESIDE_SPLINK = census public_sets register
bench: $(BENCHMARKS:%=bench-%)
$(BESIDE_SPLINK:%=bench-%): $(shell command -v $(PEER) || echo $(PEER))
bench-%: $(VENV)/installed-dev
	$(BIN)/python benchmarks/$*.py $(SHARED) --work $(WORK) $(if $(filter $*,$(BESIDE_SPLINK)),--peer $(PEER))

demo-models: | $(INSTALLED)
	rm -rf build/demo models/demo
	$(SQLMPI) demo build/demo
	mkdir -p models && cp -r build/demo/models models/demo

$(abspath $(VENV))/splink/bin/python: | $(VENV)/installed
	python3 -m venv $(VENV)/splink
	$(@D)/pip install --quiet numpy pandas pyarrow duckdb splink==5.0.0 || { rm -r $(VENV)/splink; false; }

$(VENV)/installed: pyproject.toml
	python3 -m venv $(VENV)
	$(BIN)/pip install --quiet --editable .
	@touch $@

$(VENV)/installed-dev: $(VENV)/installed
	$(BIN)/pip install --quiet --editable '.[dev]'
	@touch $@

include templates/make/pairs.mk
