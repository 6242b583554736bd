# A make target for each pair of the project file, `all` and `register`.
#   make PAIR DATA=folder YEAR=2015           links on DuckDB, into $(OUT)/PAIR.parquet
#   make PAIR ENGINE=oracle DB=user@database  runs the rendered script through sqlplus
SQLMPI ?= sqlmpi
PROJECT ?= sqlmpi.toml
ENGINE ?= duckdb
OUT ?= out

quote = '$(subst ','\'',$(1))'
option = $(if $(2),$(1) $(call quote,$(2)))
INPUTS = --project $(call quote,$(PROJECT)) $(call option,--data,$(DATA)) \
	$(call option,--models,$(MODELS)) $(foreach each,$(YEAR),--year $(call quote,$(each)))
# Without DB, make uses the database that every command does, or else one that lies in $(OUT).
IN_OUT := $(if $(DB)$(SQLMPI_DB),,$(filter-out $(abspath sqlmpi.duckdb),$(abspath $(wildcard $(OUT)/sqlmpi.duckdb))))
DATABASE = $(call option,--db,$(or $(DB),$(if $(IN_OUT),$(OUT)/sqlmpi.duckdb)))$(if \
	$(and $(IN_OUT),$(wildcard sqlmpi.duckdb)),$(error Both sqlmpi.duckdb and $(OUT)/sqlmpi.duckdb \
	exist, and verdicts given in one would not reach the other. Name the right one with DB=))
PAIRS := $(shell python3 -c 'import sys, tomllib; \
	pairs = tomllib.loads(open(sys.argv[1], encoding="utf-8-sig").read()).get("pairs", ()); \
	print(*filter(str.isidentifier, pairs))' $(call quote,$(PROJECT)))

# The pairs share a database, which takes one writer at a time.
.NOTPARALLEL:
.SECONDEXPANSION:
.PHONY: all register $(PAIRS)
all:

ifeq ($(ENGINE),duckdb)
# The stamp changes when a pair's files, model or settings do. Training writes a model, so the
# stamp is taken again after the run.
stamp = $(SQLMPI) stamp $(1) '$(OUT)/{pair}.stamp' $(INPUTS) $(DATABASE)
define link
@mkdir -p $(OUT)
$(SQLMPI) run $(1) $(INPUTS) $(DATABASE) $(call option,--memory,$(MEMORY)) --out '$(OUT)/{pair}.parquet'
@$(call stamp,$(1)) >/dev/null && touch $(1:%=$(OUT)/%.parquet)
endef
$(PAIRS): %: $(OUT)/%.parquet
# Make remembers what a folder held, and would not see the stamps that are written later.
$(PAIRS:%=$(OUT)/%.stamp): ;
$(OUT)/%.parquet: $$(shell $$(call stamp,$$*) 2>/dev/null) | $(INSTALLED)
	$(call link,$*)
# The pairs that are out of date share one run, which reads each source once.
STALE = $(shell $(call stamp,$(PAIRS)) >/dev/null 2>&1 || { echo $(PAIRS); exit; }; for pair in $(PAIRS); do \
	[ -e $(OUT)/$$pair.parquet ] && [ -z "$$(find $(OUT)/$$pair.stamp -newer $(OUT)/$$pair.parquet)" ] || echo $$pair; done)
link_any = $(if $(1),$(call link,$(1)))
all: | $(INSTALLED)
	$(call link_any,$(STALE))
register: | $(INSTALLED)
	@mkdir -p $(OUT)
	$(SQLMPI) register $(INPUTS) $(DATABASE) $(call option,--memory,$(MEMORY)) \
		--out $(OUT)/register.parquet --residents $(OUT)/residents.parquet \
		--matrix $(OUT)/matrix.parquet
else ifeq ($(ENGINE),oracle)
# Make cannot see whether a table has changed, so this always runs. The script is written whole
# before it starts. sqlplus takes the first line of a pipe for the password, and exits with 0 after
# its own SP2- errors.
SQLPLUS ?= sqlplus
all: $(PAIRS)
LOGIN = $(patsubst oracle://%,%,$(or $(DB),$(SQLMPI_DB)))
register $(PAIRS): SHELL := bash
register $(PAIRS): | $(INSTALLED)
	$(if $(LOGIN),,$(error ENGINE=oracle needs DB=user@database, or DB=/@name for a wallet))
	@mkdir -p $(OUT)
	$(SQLMPI) render $@ $(INPUTS) > $(OUT)/$@.sql
	@set -o pipefail; login=$(call quote,$(LOGIN)); secret=$$SQLMPI_ORACLE_PASSWORD; \
	if [[ $${login%@*} == */* ]]; then secret=; \
	elif [[ -z $$secret && -t 0 ]]; then IFS= read -rsp "Password for $$login: " secret; echo; fi; \
	{ [[ -z $$secret ]] || printf '"%s"\n' "$$secret"; cat $(OUT)/$@.sql; } \
		| $(SQLPLUS) -S -L "$$login" | tee $(OUT)/$@.log
	@! grep -q '^SP2-' $(OUT)/$@.log
else
all register $(PAIRS): | $(INSTALLED)
	$(error ENGINE is duckdb or oracle)
endif
